//! What the save holds of the forest, besides what it holds of every game.

use crate::{
    playthrough::records::best_key,
    rules::{
        forest::{Forest, Setup, LAST_LEVEL},
        time::Micros,
    },
    save::Save,
};

pub const FIRST_RELEASE_GAMES: [&str; 2] = ["forest.game", "forest.game.daily"];
const REACHED: &str = "forest.level";

pub fn reached(save: &Save) -> u32 {
    save.number(REACHED).unwrap_or(1).clamp(1, LAST_LEVEL.into()) as u32
}

/// Opens the next level, unless an address led to this one ahead of the tale.
pub fn pass(save: &mut Save, level: u32) {
    if level <= reached(save) {
        save.raise(REACHED, u64::from(level) + 1);
    }
}

/// Times compare only within a level, a size of board, and assisted or not. Categories sort by level.
pub fn category(setup: &Setup) -> String {
    let mark = if setup.is_assisted() { ".assisted" } else { "" };
    format!("{}{}{mark}", of_level(setup.level), setup.numbers().size)
}

fn of_level(level: u32) -> String {
    format!("{level:06}.")
}

pub fn best(save: &Save, setup: &Setup) -> Option<Micros> {
    save.number(&best_key::<Forest>(&category(setup)))
}

/// On a board of any size, at any speed.
pub fn best_of_level(save: &Save, level: u32) -> Option<Micros> {
    save.keys(&best_key::<Forest>(&of_level(level))).filter_map(|key| save.number(key)).min()
}

fn knows_key(control: &str) -> String {
    format!("forest.knows.{control}")
}

/// `control` is `move` or an item's name.
pub fn knows(save: &Save, control: &str) -> bool {
    save.number(&knows_key(control)).is_some()
}

pub fn learn(save: &mut Save, control: &str) {
    save.raise(&knows_key(control), 1);
}
