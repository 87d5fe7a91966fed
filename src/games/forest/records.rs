//! What the save holds of the forest, besides what it holds of every game.

use crate::{
    playthrough::records::{best_key, board_id},
    rules::{
        forest::{Forest, Mode, Setup, FULL_SPEED, LAST_LEVEL},
        time::Micros,
    },
    save::{Highest, Key, Save},
};

const REACHED: Key<Highest> = Key::new("forest.level");
const KNOWS: Key<Highest> = Key::new("forest.knows");

pub fn reached(save: &Save) -> u32 {
    save.number(&REACHED).unwrap_or(1).clamp(1, LAST_LEVEL.into()) as u32
}

/// Opens the next level, unless an address led to this one ahead of the tale.
pub fn pass(save: &mut Save, level: u32) {
    if level <= reached(save) {
        save.raise(REACHED, u64::from(level) + 1);
    }
}

/// Results compare only within a level and a size of board, a trail, or Moonlight; and assisted or
/// not. Categories sort by level.
pub fn category(setup: &Setup) -> String {
    let board = match (&setup.mode, setup.trail_number()) {
        (Mode::Level(level), _) => format!("{}{}", of_level(*level), setup.numbers().size),
        (Mode::Trail(_), Some(number)) => of_trail(number),
        (Mode::Trail(_), None) => format!("own.{}", board_id::<Forest>(&setup.clone().at_speed(FULL_SPEED))),
        (Mode::Moonlight(_), _) => "moonlight".into(),
    };
    board + if setup.is_assisted() { ".assisted" } else { "" }
}

fn of_trail(number: u32) -> String {
    format!("trail.{number:02}")
}

/// At any speed.
pub fn best_of_trail(save: &Save, number: u32) -> Option<Micros> {
    least(save, &of_trail(number))
}

fn least(save: &Save, category_start: &str) -> Option<u64> {
    save.keys(&best_key::<Forest>(category_start)).filter_map(|key| save.number(key)).min()
}

fn of_level(level: u32) -> String {
    format!("{level:06}.")
}

pub fn best(save: &Save, setup: &Setup) -> Option<Micros> {
    save.number(&best_key::<Forest>(&category(setup)))
}

/// On a board of any size, at any speed.
pub fn best_of_level(save: &Save, level: u32) -> Option<Micros> {
    least(save, &of_level(level))
}

/// `control` is `move` or an item's name.
pub fn knows(save: &Save, control: &str) -> bool {
    save.number(&KNOWS.of(control)).is_some()
}

pub fn learn(save: &mut Save, control: &str) {
    save.raise(KNOWS.of(control), 1);
}
