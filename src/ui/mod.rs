//! Input events, layout, widgets and translation.

pub mod button;
pub mod celebration;
pub mod clock;
pub mod control;
pub mod dates;
pub mod field;
pub mod focus;
pub mod form;
pub mod input;
pub mod keyboard;
pub mod keymap;
pub mod keys;

pub mod locale;
pub mod pad;
pub mod page;
pub mod painter;
pub mod picture_page;
pub mod pointer;
pub mod scenery;
pub mod settings;
pub mod sheets;
pub mod stars;
pub mod text;
pub mod theme;
pub mod view;
