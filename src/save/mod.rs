//! What is remembered, and its format.
