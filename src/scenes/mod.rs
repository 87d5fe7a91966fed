//! A struct per screen.
