//! What Moonlight adds to a game: a score, lives, and garlands of flowers that grow along winding paths.

use super::{
    actors::WolfKind,
    board::{Board, Tile},
    input::{Event, Feat},
    numbers::NightNumbers,
};
use crate::rules::{
    grid::{Cell, Dir},
    random::Random,
    time::Micros,
};
use std::rc::Rc;

/// Any nearer, and Red would run onto a garland before she had seen it.
const LEAST_STEPS_AWAY: u32 = 3;
/// How many times likelier a garland is to grow straight on than to take each turn.
const STRAIGHTNESS: usize = 4;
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
    pub(super) fn new(numbers: Rc<NightNumbers>, garland_random: Random) -> Self {
        Self {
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
            garland_random,
            numbers,
        }
    }

    /// How long until the chain breaks.
    pub fn chain_left(&self, now: Micros) -> Micros {
        self.chain_ends.map_or(0, |end| end.saturating_sub(now))
    }

    pub(super) fn next_due(&self) -> Option<Micros> {
        self.chain_ends.into_iter().chain(self.wolf_due).min()
    }

    pub(super) fn break_chain_if_due(&mut self, now: Micros, events: &mut Vec<Event>) {
        if self.chain_ends.take_if(|end| *end == now).is_some() {
            self.chain = 1;
            events.push(Event::ChainBroken);
        }
    }

    /// Whether one more wolf joins now, after so many `wolves`.
    pub(super) fn take_due_wolf(&mut self, now: Micros, wolves: usize) -> bool {
        let is_due = self.wolf_due == Some(now);
        if is_due {
            self.wolf_due = (wolves + 1 < PACK.len()).then_some(now + self.numbers.wolf_every);
        }
        is_due
    }

    pub(super) fn lose_life(&mut self) {
        (self.lives, self.chain, self.chain_ends) = (self.lives - 1, 1, None);
    }

    fn earn(&mut self, at: Cell, points: u64, feat: Feat, events: &mut Vec<Event>) {
        self.score += points;
        events.push(Event::Scored { at, points, feat });
    }

    pub(super) fn note_footprint(&mut self, cell: Cell, now: Micros) {
        self.footprints.retain(|&(_, left)| now - left <= self.numbers.shave_within);
        self.footprints.push((cell, now));
    }

    /// Returns whether the flower was the last of its garland.
    pub(super) fn score_flower(&mut self, at: Cell, now: Micros, events: &mut Vec<Event>) -> bool {
        let chain = self.chain;
        self.earn(at, self.numbers.flower_points * chain, Feat::Flower { chain }, events);
        self.chain = (chain + 1).min(self.numbers.longest_chain);
        self.chain_ends = Some(now + self.numbers.chain_lasts);
        self.flowers_picked += 1;
        self.may_shave = true;
        self.garlands.iter_mut().for_each(|garland| garland.pick(at));
        let Some(index) = self.garlands.iter().position(Garland::is_finished) else { return false };
        if self.garlands.remove(index).is_in_order() {
            self.whole_garlands += 1;
            self.earn(at, self.numbers.garland_points, Feat::Garland, events);
        }
        true
    }

    /// A wolf has just stepped onto `at`.
    pub(super) fn score_close_shave(&mut self, at: Cell, now: Micros, events: &mut Vec<Event>) {
        let is_fresh = |left: Micros| now - left <= self.numbers.shave_within;
        if self.may_shave && self.footprints.iter().any(|&(cell, left)| cell == at && is_fresh(left)) {
            self.may_shave = false;
            self.close_shaves += 1;
            self.earn(at, self.numbers.shave_points * self.chain, Feat::CloseShave, events);
        }
    }

    pub(super) fn score_blast(&mut self, at: Cell, wolves: usize, events: &mut Vec<Event>) {
        self.earn(at, self.numbers.blast_points()[wolves - 1], Feat::Blast { wolves }, events);
    }

    /// Opens garlands near Red until there are enough.
    pub(super) fn open_garlands(
        &mut self,
        board: &Board,
        red: Cell,
        bombs: &[Cell],
        flowers: &mut Vec<Cell>,
        events: &mut Vec<Event>,
    ) {
        let (numbers, steps) = (&self.numbers, board.distances(red, Tile::carries_red));
        let (shortest, longest) = (numbers.shortest_garland as i32, numbers.longest_garland as i32);
        for _ in self.garlands.len()..numbers.garlands as usize {
            let steps = |cell: Cell| steps.at(cell).unwrap_or(0);
            // Clear of other garlands, so that the eye can tell them apart.
            let is_clear = |cell: Cell| {
                steps(cell) >= LEAST_STEPS_AWAY
                    && board.spots.binary_search(&cell).is_ok()
                    && !bombs.contains(&cell)
                    && flowers.iter().all(|flower| flower.distance(cell) > 1)
            };
            let mut heads: Vec<Cell> = board.cells().filter(|&cell| is_clear(cell)).collect();
            self.garland_random.shuffle(&mut heads);
            // Farther heads are tried only when there is no room near her.
            heads.sort_by_cached_key(|&head| numbers.garland_within.max(steps(head).into()));
            let length = self.garland_random.between(shortest, longest) as usize;
            let mut paths =
                heads.into_iter().map(|head| grow(head, length, &is_clear, &mut self.garland_random));
            if let Some(cells) = paths.find(|path| path.len() >= shortest as usize) {
                events.push(Event::GarlandOpened(cells[0]));
                for &cell in &cells {
                    flowers.insert(flowers.partition_point(|&flower| flower < cell), cell);
                }
                self.garlands.push(Garland { cells, picked: Vec::new() });
            }
        }
    }
}

/// Where wolves come from: the corners, and the middle of each side.
pub fn dens(size: i32) -> Vec<Cell> {
    let (mid, last) = (size / 2, size - 1);
    let dens = [(0, 0), (last, last), (last, 0), (0, last), (mid, 0), (mid, last), (0, mid), (last, mid)];
    dens.map(|(x, y)| Cell::new(x, y)).to_vec()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Garland {
    /// All of its cells from end to end, picked or not.
    pub cells: Vec<Cell>,
    /// Those picked, in the order of their picking.
    picked: Vec<Cell>,
}

impl Garland {
    /// Whether it has been picked from one end with no flower skipped, so far.
    pub fn is_in_order(&self) -> bool {
        let count = self.picked.len();
        self.picked.iter().eq(&self.cells[..count])
            || self.picked.iter().eq(self.cells.iter().rev().take(count))
    }

    fn pick(&mut self, cell: Cell) {
        if self.cells.contains(&cell) && !self.picked.contains(&cell) {
            self.picked.push(cell);
        }
    }

    fn is_finished(&self) -> bool {
        self.picked.len() == self.cells.len()
    }
}

/// A path of up to `length` cells that never runs beside itself.
fn grow(head: Cell, length: usize, is_clear: &dyn Fn(Cell) -> bool, random: &mut Random) -> Vec<Cell> {
    let (mut path, mut tip, mut heading) = (vec![head], head, None);
    while path.len() < length {
        let mut ways = Dir::ALL.to_vec();
        ways.extend(heading.iter().flat_map(|&dir| [dir; STRAIGHTNESS - 1]));
        ways.retain(|&dir| {
            let next = tip.step(dir);
            is_clear(next) && path.iter().all(|&cell| cell == tip || cell.distance(next) > 1)
        });
        let Some(&dir) = random.pick(&ways) else { break };
        (tip, heading) = (tip.step(dir), Some(dir));
        path.push(tip);
    }
    path
}
