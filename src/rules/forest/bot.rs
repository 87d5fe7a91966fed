//! Players for tests. They see what the screen shows and play through the same inputs.

use super::{Forest, Input, Setup, Tile};
use crate::rules::{
    grid::{Cell, Dir, Grid},
    run::Run,
    time::{Micros, SECOND},
};
use std::borrow::Cow;

/// A bot takes every wolf for one that hunts by a shortest path.
#[derive(Clone, Copy)]
pub struct Bot {
    /// It decides this often.
    pub pace: Micros,
    /// How long before any wolf it wants to reach a cell.
    pub margin: Micros,
    /// How many cells it wants to be able to flee to from a flower.
    pub room: usize,
    pub uses_items: bool,
}

/// Plays a level with the careful bot, deciding once every `pace`.
pub fn play(setup: Setup, pace: Micros) -> Run<Forest> {
    Bot::careful(pace).play(setup)
}

/// What the careful bot would do now.
pub fn choose(game: &Forest, pace: Micros) -> Option<Input> {
    Bot::careful(pace).choose(game)
}

impl Bot {
    pub fn careful(pace: Micros) -> Self {
        Self { pace, margin: 0, room: 25, uses_items: true }
    }

    /// Keeps well away from wolves, and picks what that leaves.
    pub fn timid(pace: Micros) -> Self {
        Self { margin: 2 * SECOND, ..Self::careful(pace) }
    }

    /// Goes for any flower that it can reach first.
    pub fn daring(pace: Micros) -> Self {
        Self { room: 8, ..Self::careful(pace) }
    }

    /// Plays to the end, or for five minutes.
    pub fn play(self, setup: Setup) -> Run<Forest> {
        let mut run = Run::<Forest>::new(setup);
        while run.game().is_playing() && run.game().now < 300 * SECOND {
            match self.choose(run.game()) {
                Some(item @ (Input::Bomb | Input::Cloak)) => drop(run.play(item)),
                step => {
                    step.into_iter().for_each(|step| drop(run.play(step)));
                    run.play(Input::Wait(self.pace.max(run.game().red_wait())));
                }
            }
        }
        run
    }

    /// An item to use or a step to take; `None` to stand still.
    pub fn choose(self, game: &Forest) -> Option<Input> {
        let game = &*as_known(game);
        self.choose_by(game, &wolf_arrivals(game), None)
    }

    /// `danger` is how soon a wolf could be on each cell. With nothing safe to pick, it makes for `lure`.
    pub(super) fn choose_by(self, game: &Forest, danger: &Grid<Micros>, lure: Option<Cell>) -> Option<Input> {
        let pace = self.pace;
        let reach = Reach::from(game, game.red.at, 0, pace, danger);
        let pressed = self.uses_items && danger[game.red.at] <= 4 * pace;
        if pressed
            && game.allows(Input::Bomb)
            && game.wolves.iter().any(|wolf| !wolf.is_stunned() && wolf.at().distance(game.red.at) <= 3)
        {
            return Some(Input::Bomb);
        }
        if pressed && game.allows(Input::Cloak) {
            return Some(Input::Cloak);
        }
        let is_item = |cell: &Cell| game.bombs.contains(cell) || game.cloak == Some(*cell);
        let wanted = |cell: &Cell| is_next_flower(game, *cell) || (self.uses_items && is_item(cell));
        let lead = |cell: Cell| danger[cell] - reach.arrival[cell];
        let room = |cell: Cell| Reach::from(game, cell, reach.arrival[cell], pace, danger).cells.len();
        let is_safe = |&cell: &Cell| lead(cell) > self.margin && room(cell) >= self.room;
        let home = game.board.house().filter(|house| reach.cells.contains(house));
        let prize = || reach.cells.iter().copied().filter(wanted).find(is_safe);
        let elsewhere = || {
            let has_lead = |cell: &Cell| lead(*cell) > SECOND / 2;
            lure.and_then(|lure| {
                reach.cells.iter().copied().filter(has_lead).min_by_key(|cell| cell.distance(lure))
            })
        };
        let refuge = || {
            let spots = &game.board.spots;
            let open = reach
                .cells
                .iter()
                .copied()
                .filter(|cell| spots.is_empty() || spots.binary_search(cell).is_ok());
            open.max_by_key(|&cell| danger[cell] - reach.arrival[cell] / 2)
        };
        let goal = home.or_else(prize).or_else(elsewhere).or_else(refuge).or(reach.cells.last().copied())?;
        reach.first_step[goal].map(Input::Step)
    }
}

/// In the dark, a bot takes whatever it has not seen for grass.
pub(super) fn as_known(game: &Forest) -> Cow<'_, Forest> {
    let Some(seen) = &game.seen else { return Cow::Borrowed(game) };
    let mut known = game.clone();
    for cell in seen.cells().filter(|&cell| !seen[cell] && game.board.house() != Some(cell)) {
        known.board.tiles[cell] = Tile::Grass;
    }
    Cow::Owned(known)
}

/// A garland is picked from its ends.
fn is_next_flower(game: &Forest, cell: Cell) -> bool {
    let beside = || cell.neighbours().iter().filter(|next| game.flowers.contains(next)).count();
    game.flowers.contains(&cell) && (game.night.is_none() || beside() < 2)
}

/// How soon a wolf could be on each cell. One that lies still is only in the way.
fn wolf_arrivals(game: &Forest) -> Grid<Micros> {
    let mut soonest = Grid::new(game.board.width(), game.board.height(), Micros::MAX);
    for wolf in &game.wolves {
        soonest[wolf.at()] = 0;
        if !wolf.is_up() && !wolf.is_stunned() {
            continue;
        }
        let held = game.stun_left(wolf).max(game.invisible_left());
        let delay = if wolf.is_stunned() { wolf.delay * 9 / 10 } else { wolf.delay };
        let first = if held > 0 { held + delay } else { wolf.next_step - game.now };
        let distances = game.board.distances(wolf.at(), Tile::carries_wolves);
        for cell in game.board.cells() {
            if let Some(steps) = distances.at(cell).filter(|&steps| steps > 0) {
                soonest[cell] = soonest[cell].min(first + Micros::from(steps - 1) * delay);
            }
        }
    }
    soonest
}

/// The cells that Red could enter and leave again before any wolf, nearest first.
struct Reach {
    cells: Vec<Cell>,
    arrival: Grid<Micros>,
    first_step: Grid<Option<Dir>>,
}

impl Reach {
    fn from(game: &Forest, start: Cell, leaving: Micros, pace: Micros, danger: &Grid<Micros>) -> Self {
        let (width, height) = (game.board.width(), game.board.height());
        let mut reach = Self {
            cells: vec![start],
            arrival: Grid::new(width, height, 0),
            first_step: Grid::new(width, height, None),
        };
        reach.arrival[start] = leaving;
        let mut head = 0;
        while let Some(&cell) = reach.cells.get(head) {
            head += 1;
            for dir in Dir::ALL {
                let (next, time) =
                    (cell.step(dir), reach.arrival[cell] + pace * game.board.tile(cell).drag());
                let tile = game.board.tile(next);
                let open = tile.carries_red() || (tile == Tile::House && game.flowers.is_empty());
                if open && next != start && reach.first_step[next].is_none() && time < danger[next] {
                    reach.arrival[next] = time;
                    reach.first_step[next] = reach.first_step[cell].or(Some(dir));
                    reach.cells.push(next);
                }
            }
        }
        reach
    }
}
