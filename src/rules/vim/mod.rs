//! Vim's text, motions and keys, with no game in them.

pub mod brackets;
pub mod cursor;
pub mod landing;
pub mod letters;
pub mod matches;
pub mod motion;
mod stops;
pub mod text;
pub mod typing;

use super::keys::{BACKSPACE, ENTER, ESCAPE};
