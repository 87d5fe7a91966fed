//! What the board always shows of the guards' minds. The picture and the screen reader both use it.

use crate::rules::{
    grid::Cell,
    ninja::{Action, CellSet, Guard, Hero, Kind, Level, State},
};

/// A diamond of cells round a centre.
#[derive(Clone, Copy)]
pub struct Reach {
    pub centre: Cell,
    pub radius: i32,
    pub of: Reacher,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reacher {
    Chaser,
    /// A static guard's light, once it has regrown.
    Regrowth,
    /// Where the princess wakes.
    Princess,
}

impl Reach {
    pub fn contains(&self, cell: Cell) -> bool {
        self.centre.distance(cell) <= self.radius
    }
}

#[derive(Clone)]
pub struct Sight {
    /// The guards a turn on, if the ninja stays.
    pub next: State,
    pub reaches: Vec<Reach>,
    pub routes: CellSet,
    /// By suspicion guards.
    pub watched: CellSet,
    /// Where a blinking or rotating guard will shine next.
    pub aimed: CellSet,
    /// Red's and the knight's.
    pub shadows: CellSet,
    /// The state a turn on if all wait, on a level with wolves.
    pub after_wait: Option<State>,
}

impl Sight {
    pub fn of(level: &Level, state: &State) -> Self {
        let none = CellSet::default();
        let next = state.guards_next(level);
        let shadows = if level.has_companions() { state.shadows(level) } else { none };
        let after_wait = state.wolves().first().and_then(|_| state.after(level, Action::Wait).ok());
        let mut sight =
            Self { next, reaches: Vec::new(), routes: none, watched: none, aimed: none, shadows, after_wait };
        let mut reach =
            |centre, radius: u8, of| sight.reaches.push(Reach { centre, radius: radius.into(), of });
        for (index, guard) in level.guards.iter().enumerate() {
            match *guard {
                Guard::Chaser { radius, .. } => reach(state.guards[index].at, radius, Reacher::Chaser),
                Guard::Static { at, radius, regrow: Some(_) } => reach(at, radius, Reacher::Regrowth),
                _ => {}
            }
            if matches!(guard.kind(), Kind::Blinking | Kind::Rotating) {
                sight.aimed.extend(&sight.next.light_of(level, index).cells());
            }
            sight.routes.extend(level.route(index));
            sight.watched.extend(&state.view_of(level, index).cells());
        }
        if let Some(trigger) = level.princess.filter(|_| state.ring == 0 && !state.is_home(Hero::Red)) {
            reach(level.goal(), trigger, Reacher::Princess);
        }
        sight
    }
}
