//! Input events, layout, widgets and translation.

pub mod locale;
