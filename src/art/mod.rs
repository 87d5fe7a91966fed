//! Sprites, the font and the list of quads that a frame is made of. Nothing here needs a window.

pub mod atlas;
pub mod camera;
pub mod canvas;
pub mod color;
pub mod damage;
pub mod font;
pub mod geometry;
pub mod minimap;
pub mod motion;
pub mod particles;
#[cfg(test)]
pub mod raster;
pub mod scene_file;
mod sheet;
