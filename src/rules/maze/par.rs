//! Par: the fewest keystrokes that win a maze.
//!
//! The search is Dijkstra's over tile × key held. The last motion need not be part of that state:
//! `.` can only follow the motion that it repeats, so a command and its dots are one edge. Dots help
//! only after a counted step, as every other motion either costs one key or goes nowhere the second
//! time. `.` with a new count is never cheaper than that count with `h`, `j`, `k`, `l` or `G`.

use super::{
    board::{Board, Spot},
    motion::{Command, Motion},
};
use crate::rules::grid::{Cell, Dir, Grid};

/// One command of a par run, with the dots that follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub keys: String,
    pub to: Spot,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Par {
    pub keystrokes: u32,
    pub legs: Vec<Leg>,
}

/// The best known way to a spot.
#[derive(Clone, Copy)]
pub struct Arrival {
    /// Keystrokes, then motions: of two equally short runs, `2l` reads better than `ll`.
    cost: (u32, u32),
    from: Spot,
    command: Command,
    dots: u8,
}

/// Without the key, then with it.
pub type Arrivals = [Option<Arrival>; 2];

impl Par {
    /// The keys of one par run.
    pub fn solution(&self) -> String {
        self.legs.iter().map(|leg| leg.keys.as_str()).collect()
    }

    pub(super) fn find(board: &Board) -> Self {
        let arrivals = search(board);
        let mut legs = Vec::new();
        let mut to = board.goal();
        while let Some(arrival) = arrivals[to.at][usize::from(to.has_key)].filter(|_| to != board.start()) {
            legs.push(Leg { keys: arrival.command.to_string() + &".".repeat(arrival.dots.into()), to });
            to = arrival.from;
        }
        legs.reverse();
        Self { keystrokes: legs.iter().map(|leg| leg.keys.len() as u32).sum(), legs }
    }
}

fn search(board: &Board) -> Grid<Arrivals> {
    let mut arrivals = Grid::new(board.width(), board.height(), Arrivals::default());
    // Costs are small whole numbers, so a list for each one stands in for a heap.
    let mut due = vec![vec![board.start()]];
    let mut commands = Vec::new();
    let mut keystrokes = 0;
    while let Some(spots) = due.get_mut(keystrokes as usize).map(std::mem::take) {
        for from in spots {
            let spent = arrivals[from.at][usize::from(from.has_key)].map_or((0, 0), |arrival| arrival.cost);
            if from == board.goal() {
                return arrivals;
            } else if spent.0 < keystrokes {
                continue;
            }
            list_commands(board, from.at, &mut commands);
            for &command in commands.iter().filter(|&&command| board.allowed.permits(command)) {
                let repeats = board.allowed.repeat && matches!(command.motion, Motion::Step(_));
                let most_dots = if repeats && command.count.is_some() { u8::MAX } else { 0 };
                let mut here = from;
                for dots in 0..=most_dots {
                    let to = board.walk(here, command).to;
                    if to == here || here == board.goal() || to == board.start() {
                        break;
                    }
                    here = to;
                    let extra = u32::from(dots);
                    let cost = (spent.0 + command.keystrokes() + extra, spent.1 + 1 + extra);
                    let best = &mut arrivals[to.at][usize::from(to.has_key)];
                    if best.is_none_or(|best| cost.0 < best.cost.0) {
                        due.resize(due.len().max(cost.0 as usize + 1), Vec::new());
                        due[cost.0 as usize].push(to);
                    }
                    if best.is_none_or(|best| cost < best.cost) {
                        *best = Some(Arrival { cost, from, command, dots });
                    }
                }
            }
        }
        keystrokes += 1;
    }
    arrivals
}

/// The commands worth trying at `at`, plainest first. A count that aims past a wall stops where one
/// that aims at the wall does, and is never shorter, except that `1G` may be.
fn list_commands(board: &Board, at: Cell, commands: &mut Vec<Command>) {
    commands.clear();
    let mut add = |motion, count: Option<i32>| commands.push(Command::new(motion, count.map(|n| n as u16)));
    let reach = Dir::ALL.map(|dir| board.reach(at, dir));
    for (dir, to_the_wall) in
        Dir::ALL.into_iter().zip([Motion::Top, Motion::LineEnd, Motion::Bottom, Motion::LineStart])
    {
        if reach[dir as usize] > 0 {
            add(Motion::Step(dir), None);
            add(to_the_wall, None);
        }
        for count in 2..=reach[dir as usize] {
            add(Motion::Step(dir), Some(count));
        }
    }
    for row in at.y - reach[Dir::Up as usize]..=at.y + reach[Dir::Down as usize] {
        add(Motion::Bottom, Some(row));
    }
    add(Motion::Bottom, Some(1));
}
