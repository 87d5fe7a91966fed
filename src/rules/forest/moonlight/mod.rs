//! Moonlight: three minutes to score as much as possible, while the wolves gather.

mod garland;
mod score;

pub use self::{garland::Garland, score::Feat};
use super::{
    numbers::NightNumbers, Board, Event, Forest, Numbers, Setup, Tile, Walker, Wolf, WolfKind, WolfState,
};
use crate::rules::{
    grid::{Cell, Grid},
    random::Random,
    time::Micros,
};
use std::rc::Rc;

/// In the order that they join.
pub const PACK: [WolfKind; 4] = [WolfKind::Grey, WolfKind::Brown, WolfKind::Charger, WolfKind::Brown];

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub numbers: Rc<NightNumbers>,
    pub score: u64,
    /// What the next flower is multiplied by.
    pub chain: u64,
    pub lives: u64,
    pub garlands: Vec<Garland>,
    pub flowers_picked: u64,
    pub whole_garlands: u64,
    pub close_shaves: u64,
    chain_ends: Option<Micros>,
    wolf_due: Option<Micros>,
    /// Whether a flower has been picked since the last close shave.
    may_shave: bool,
    /// The cells that Red has just left, and when.
    footprints: Vec<(Cell, Micros)>,
    garland_random: Random,
}

impl Night {
    /// How long until the chain breaks.
    pub fn chain_left(&self, now: Micros) -> Micros {
        self.chain_ends.map_or(0, |end| end.saturating_sub(now))
    }

    pub(super) fn next_due(&self) -> Option<Micros> {
        self.chain_ends.into_iter().chain(self.wolf_due).min()
    }
}

/// Where wolves come from: the corners, and the middle of each side.
fn dens(size: i32) -> Vec<Cell> {
    let (mid, last) = (size / 2, size - 1);
    let dens = [(0, 0), (last, last), (last, 0), (0, last), (mid, 0), (mid, last), (0, mid), (last, mid)];
    dens.map(|(x, y)| Cell::new(x, y)).to_vec()
}

impl Forest {
    pub(super) fn by_moonlight(
        setup: &Setup,
        numbers: &Rc<NightNumbers>,
        mut random: Random,
        item_random: Random,
    ) -> Self {
        let size = numbers.size as i32;
        let middle = Cell::new(size / 2, size / 2);
        let starts = [&dens(size)[..], &[middle]].concat();
        let board = Board::new(Grid::new(size, size, Tile::Grass)).planted(
            numbers.trees as usize,
            &starts,
            &mut random,
        );
        let night = Night {
            numbers: numbers.clone(),
            score: 0,
            chain: 1,
            lives: numbers.lives,
            garlands: Vec::new(),
            flowers_picked: 0,
            whole_garlands: 0,
            close_shaves: 0,
            chain_ends: None,
            wolf_due: Some(0),
            may_shave: false,
            footprints: Vec::new(),
            garland_random: random,
        };
        let (bomb_every, bombs_on_board) = (numbers.bomb_every, numbers.bombs_on_board);
        let mut game = Self {
            numbers: Numbers { bomb_every, bombs_on_board, ..setup.numbers.clone() },
            night: Some(night),
            deadline: Some(numbers.length),
            bomb_due: setup.numbers.has_bombs().then_some(bomb_every),
            ..Self::empty(setup, board, middle, item_random)
        };
        game.pass_night(&mut Vec::new());
        game.open_garlands(&mut Vec::new());
        game
    }

    /// Breaks the chain and brings in a wolf, when either is due.
    pub(super) fn pass_night(&mut self, events: &mut Vec<Event>) {
        let (now, index) = (self.now, self.wolves.len());
        let Some(night) = &mut self.night else { return };
        if night.chain_ends.take_if(|end| *end == now).is_some() {
            night.chain = 1;
            events.push(Event::ChainBroken);
        }
        if night.wolf_due == Some(now) {
            night.wolf_due = (index + 1 < PACK.len()).then_some(now + night.numbers.wolf_every);
            let (delay, regroup) = (night.numbers.wolf_steps()[index], night.numbers.regroup);
            let den = self.farthest_den();
            self.wolves.push(Wolf { next_step: now + regroup, ..Wolf::new(PACK[index], den, delay) });
            events.push(Event::WolfJoined(den));
            self.alert_wolves(events);
        }
    }

    /// Spends a life on a catch by this wolf. Returns whether the game goes on.
    pub(super) fn lose_life(&mut self, wolf: usize, events: &mut Vec<Event>) -> bool {
        let Some(night) = &mut self.night else { return false };
        (night.lives, night.chain, night.chain_ends) = (night.lives - 1, 1, None);
        if night.lives == 0 {
            return false;
        }
        events.push(Event::LifeLost { by: self.wolves[wolf].kind, from: self.wolves[wolf].at() });
        let next_step = self.now + night.numbers.regroup;
        for wolf in std::mem::take(&mut self.wolves) {
            let walker = Walker::new(self.farthest_den());
            self.wolves.push(Wolf {
                walker,
                next_step,
                state: WolfState::Hunting,
                stunned_until: None,
                ..wolf
            });
        }
        self.alert_wolves(events);
        true
    }

    /// Of those that no wolf stands on.
    fn farthest_den(&self) -> Cell {
        let empty = dens(self.board.width()).into_iter().filter(|&den| self.wolf_at(den).is_none());
        empty.max_by_key(|den| den.distance(self.red.at)).expect("there are more dens than wolves")
    }
}
