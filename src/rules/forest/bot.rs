//! A careful player for tests. It sees what the screen shows and plays through the same inputs.

use super::{Forest, Input, Setup};
use crate::rules::{
    grid::{Cell, Dir, Grid},
    run::Run,
    time::{Micros, SECOND},
};

/// Plays a level to its end, or for five minutes, deciding once every `pace`.
pub fn play(setup: Setup, pace: Micros) -> Run<Forest> {
    let mut run = Run::<Forest>::new(setup);
    while run.game().is_playing() && run.game().now < 300 * SECOND {
        match choose(run.game(), pace) {
            Some(item @ (Input::Bomb | Input::Cloak)) => drop(run.play(item)),
            step => step.into_iter().chain([Input::Wait(pace)]).for_each(|input| drop(run.play(input))),
        }
    }
    run
}

/// An item to use or a step to take; `None` to stand still.
pub fn choose(game: &Forest, pace: Micros) -> Option<Input> {
    let danger = wolf_arrivals(game);
    let reach = Reach::from(game, game.red.at, 0, pace, &danger);
    let pressed = danger[game.red.at] <= 4 * pace;
    if pressed
        && game.allows(Input::Bomb)
        && game.wolves.iter().any(|wolf| !wolf.is_stunned() && wolf.at().distance(game.red.at) <= 3)
    {
        return Some(Input::Bomb);
    }
    if pressed && game.allows(Input::Cloak) {
        return Some(Input::Cloak);
    }
    let wanted =
        |cell: &Cell| game.flowers.contains(cell) || game.bombs.contains(cell) || game.cloak == Some(*cell);
    let room = |cell: Cell| Reach::from(game, cell, reach.arrival[cell], pace, &danger).cells.len();
    let home = Some(game.board.house()).filter(|house| reach.cells.contains(house));
    let prize = || reach.cells.iter().copied().filter(wanted).find(|&cell| room(cell) >= 25);
    let refuge = || {
        let open = reach.cells.iter().copied().filter(|cell| game.board.spots.binary_search(cell).is_ok());
        open.max_by_key(|&cell| danger[cell] - reach.arrival[cell] / 2)
    };
    let goal = home.or_else(prize).or_else(refuge).or(reach.cells.last().copied())?;
    reach.first_step[goal].map(Input::Step)
}

/// How soon a wolf could be on each cell.
fn wolf_arrivals(game: &Forest) -> Grid<Micros> {
    let size = game.board.size();
    let mut soonest = Grid::new(size, size, Micros::MAX);
    for wolf in &game.wolves {
        let held = game.stun_left(wolf).max(game.invisible_left());
        let delay = if wolf.is_stunned() { wolf.delay * 9 / 10 } else { wolf.delay };
        let first = if held > 0 { held + delay } else { wolf.next_step - game.now };
        let distances = game.board.distances(wolf.at());
        for cell in game.board.cells() {
            if let Some(steps) = distances.at(cell) {
                let time = if steps == 0 { 0 } else { first + Micros::from(steps - 1) * delay };
                soonest[cell] = soonest[cell].min(time);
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
        let size = game.board.size();
        let mut reach = Self {
            cells: vec![start],
            arrival: Grid::new(size, size, 0),
            first_step: Grid::new(size, size, None),
        };
        reach.arrival[start] = leaving;
        let mut head = 0;
        while let Some(&cell) = reach.cells.get(head) {
            head += 1;
            for dir in Dir::ALL {
                let (next, time) = (cell.step(dir), reach.arrival[cell] + pace);
                let open =
                    game.board.is_free(next) || (next == game.board.house() && game.flowers.is_empty());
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
