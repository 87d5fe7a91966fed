//! What a turn caused, for the picture, the sound and the screen reader to follow.

use super::{
    action::{Action, Refusal},
    level::Level,
    state::{State, Tier},
    tile::{Metal, Tile},
};
use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Light,
    Warmth,
    /// A walker stepped onto the ninja.
    Touch,
    Princess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub cause: Cause,
    /// The guard responsible, as an index; for warmth, the one that last lit the tile.
    pub guard: Option<usize>,
}

/// Guards are given by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Refused(Refusal),
    Stepped(Dir),
    Waited,
    Threw(Cell),
    TookKey(Metal),
    OpenedDoor(Metal),
    Distracted(usize),
    Alerted(usize),
    Calmed(usize),
    Fired(usize),
    PrincessWoke,
    Ducked,
    Caught(Capture),
    Won,
    Undone,
}

/// All but the capture, which needs the turns before.
pub(super) fn of_turn(level: &Level, before: &State, action: Action, after: &State) -> Vec<Event> {
    let mut events = vec![match action {
        Action::Step(dir) => Event::Stepped(dir),
        Action::Wait => Event::Waited,
        Action::Throw(target) => Event::Threw(target),
    }];
    match before.tile(level, after.at) {
        Tile::Key(metal) => events.push(Event::TookKey(metal)),
        Tile::Door(metal) => events.push(Event::OpenedDoor(metal)),
        _ => {}
    }
    if let (Action::Throw(target), false) = (action, before.is_ducking()) {
        events.extend(before.listeners(level, target).into_iter().map(Event::Distracted));
    }
    for guard in 0..after.guards.len() {
        match after.tier(level, guard) {
            tier if tier == before.tier(level, guard) => {}
            Tier::Calm => events.push(Event::Calmed(guard)),
            Tier::Alerted => events.push(Event::Alerted(guard)),
            Tier::Firing => events.push(Event::Fired(guard)),
        }
    }
    if before.ring == 0 && after.ring > 0 {
        events.push(Event::PrincessWoke);
    }
    if after.is_ducking() {
        events.push(Event::Ducked);
    } else if after.status == Status::Won {
        events.push(Event::Won);
    }
    events
}
