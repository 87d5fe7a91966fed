//! Trails: drawn boards, with their own wolves, a time to beat and a golden flower.

mod file;
mod map;
mod planks;

pub(super) use self::file::TrailFile;
use self::map::Map;
use super::{Forest, Numbers, Setup, Tuning, Wolf};
use crate::rules::{
    game::Status,
    grid::Grid,
    random::Random,
    time::{Micros, SECOND},
};
use std::rc::Rc;

pub const TRAILS: u32 = STORY.len() as u32;
/// Red can be out of every wolf's reach on a trail, so something else must end a game left alone.
pub(super) const TIME_LIMIT: Micros = 600 * SECOND;

macro_rules! story {
    ($($name:literal)*) => { [$(embedded!("levels/forest/", $name, ".toml")),*] };
}

const STORY: [&str; 12] = story! {
    "01-over-the-brook"
    "02-hollow-logs"
    "03-the-mire"
    "04-rotten-planks"
    "05-let-them-lie"
    "06-tall-grass"
    "07-the-rounds"
    "08-the-charge"
    "09-after-dark"
    "10-the-den"
    "11-the-flood"
    "12-grannys-door"
};

/// A trail that exists is valid.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The time to beat for the second medal.
    pub time: Micros,
    pub dark: bool,
    map: Map,
    wolves: Vec<Wolf>,
    pub(super) numbers: Numbers,
    pub(super) tuning: Tuning,
}

/// For reaching the house, for doing it in time, and for bringing the golden flower.
pub type Medals = [bool; 3];

impl Trail {
    /// The story's trails, in order.
    fn story() -> Rc<[Rc<Self>]> {
        thread_local! {
            static READ: Rc<[Rc<Trail>]> = STORY.map(|text| Trail::read(text).expect("it is tested").into()).into();
        }
        READ.with(Rc::clone)
    }

    /// `number` is from 1 to [`TRAILS`].
    pub fn of_story(number: u32) -> Rc<Self> {
        Self::story()[number.clamp(1, TRAILS) as usize - 1].clone()
    }

    /// Its place in the story, from 1, unless it is somebody's own.
    pub fn number(&self) -> Option<u32> {
        Self::story().iter().position(|trail| **trail == *self).map(|index| index as u32 + 1)
    }

    /// What a game on this trail has earned: nothing, until it is won.
    pub fn medals(&self, game: &Forest) -> Medals {
        let house = game.status == Status::Won;
        [house, house && game.now <= self.time, house && game.has_golden]
    }
}

impl Forest {
    pub(super) fn on_trail(setup: &Setup, trail: &Trail, random: Random) -> Self {
        let map = trail.map.clone();
        Self {
            wolves: trail.wolves.clone(),
            flowers: map.flowers,
            bombs: map.bombs,
            berries: map.berries,
            cloak: map.cloak,
            cake: map.cake,
            golden: Some(map.golden),
            seen: trail.dark.then(|| Grid::new(map.board.width(), map.board.height(), false)),
            deadline: Some(TIME_LIMIT),
            ..Self::empty(setup, map.board, map.red, random)
        }
    }
}
