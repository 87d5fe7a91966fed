//! Draws a Night Ninja board. Play, the Guide, the editor and replays all show it through a [`NinjaView`].

mod actors;
mod framing;

mod light;
mod locator;
mod marks;
mod outcome;
mod party;
mod sight;
mod sounds;
mod tags;
mod terrain;
mod thumbnail;
mod view;

pub use actors::guard_sprite;
pub use framing::frame_level;
pub use light::dazzle;
pub use marks::{cursor, Pointing};
pub use party::{footsteps, hero_sprite, place_of};
pub use sight::{Reacher, Sight};
pub use terrain::{piece_sprite, tile_sprite, Skin};
pub use thumbnail::{minimap, thumbnail};
pub use view::NinjaView;

/// Beats a second. All idle motion keeps to them, so that it shares its frames.
pub const IDLE_RATE: f32 = 1.6;
