//! Draws a Night Ninja board. Play, the Guide, the editor and replays all show it through a [`Stage`].

mod actors;
mod marks;
mod sight;
mod stage;
mod terrain;

pub use actors::guard_sprite;
pub use marks::{cursor, Pointing};
pub use sight::{Reacher, Sight};
pub use stage::{effects, Stage};
pub use terrain::{tile_sprite, Skin};
