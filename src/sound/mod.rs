//! The synthesiser, and what plays when.
