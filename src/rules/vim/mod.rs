//! Vim's text, motions and keys, with no game in them. Real Vim and Neovim judge it in `tests`.

pub mod brackets;
pub mod buffer;
pub mod cursor;
pub mod landing;
pub mod letters;
pub mod matches;
pub mod motion;
pub mod prompt;
mod stops;
#[cfg(test)]
pub mod tests;
pub mod text;
pub mod typing;
mod window;

pub use window::Window;

use super::named::named_enum;

named_enum! {
    /// Whose defaults the keys follow.
    #[derive(Default)]
    pub enum Editor {
        #[default]
        Vim = "vim",
        Neovim = "neovim",
    }
}
