//! The [`Tester`], and the checks that span every screen or every game.

mod bench;
mod captures;
mod contract;
mod layout;
mod locales;
mod monkey;
mod mutations;
mod released;
mod repaint;
pub mod save_keys;
mod scenes;
pub mod screens;
mod sources;
mod sprites;
mod structure;
mod tester;
mod tiny_game;

pub use screens::Screen;
pub use tester::{press_of, Tester, FRAME};

use crate::scene::Route;

pub const FOREST: Route = Route::Menu("forest");
pub const NINJA: Route = Route::Menu("ninja");
pub const MAZE: Route = Route::Menu("maze");
pub const EDITOR: Route = Route::Editor("ninja");
