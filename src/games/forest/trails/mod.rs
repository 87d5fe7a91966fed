//! The trails' screens: their map, Granny's word before each, the medals, and the ending.

pub mod ending;
pub mod map;
pub mod progress;
pub mod result;
mod route;
pub mod start;

use crate::{launch::Place, rules::forest::TRAILS};

/// What follows a trail that has been won.
pub fn after(number: u32) -> Place {
    if number < TRAILS {
        super::TRAIL.of(number + 1)
    } else {
        super::ENDING.place()
    }
}
