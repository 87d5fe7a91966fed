//! The trails' screens: their map, Granny's word before each, the medals, and the ending.

pub mod ending;
pub mod map;
pub mod progress;
pub mod result;
mod route;
pub mod start;

use crate::{rules::forest::TRAILS, scene::AnyScene};

/// What follows a trail that has been won.
pub fn after(number: u32) -> Box<dyn AnyScene> {
    if number < TRAILS {
        start::TrailStart::new(number + 1).into()
    } else {
        ending::Ending::default().into()
    }
}
