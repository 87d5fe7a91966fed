//! Night Ninja's screens.

mod badges;
mod board;
mod card;
mod editor;
mod endless;
mod generating;
mod guide;
mod map;
mod menu;
mod mode;
mod packs;
mod pictures;
mod play;
mod progress;
mod story;
mod story_card;
mod tale;
#[cfg(test)]
pub mod tests;
mod upgrade;
mod words;

pub use play::NinjaTale;
