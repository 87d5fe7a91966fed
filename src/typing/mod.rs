//! What the games that are played with Vim's keys share: reading those keys, the keypad, the lines round the
//! board, the key trail, the list of lessons and the review.

pub mod coach;
mod controls;
pub mod hud;
pub mod keypad;
pub mod lessons;
pub mod panels;
pub mod review;
pub mod trail;

pub use controls::{Action, Controls, Cue, Expecting};
