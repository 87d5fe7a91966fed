//! Draws a Night Ninja board. Play, the Guide, the editor and replays all show it through a [`NinjaView`].

mod actors;
mod light;
mod marks;
mod outcome;
mod sight;
mod sounds;
mod tags;
mod terrain;
mod view;

pub use actors::guard_sprite;
pub use marks::{cursor, Pointing};
pub use sight::{Reacher, Sight};
pub use terrain::{tile_sprite, Skin};
pub use view::NinjaView;
