//! Red and the wolves.

use crate::rules::{
    grid::{Cell, Dir},
    named::named_enum,
    time::Micros,
};
use std::rc::Rc;

/// Where somebody stands, and the step that led there, which is all that a picture needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub at: Cell,
    /// `None` before the first step.
    pub heading: Option<Dir>,
    pub stepped_at: Micros,
}

impl Walker {
    pub(super) fn new(at: Cell) -> Self {
        Self { at, heading: None, stepped_at: 0 }
    }

    pub(super) fn step(&mut self, dir: Dir, now: Micros) {
        *self = Self { at: self.at.step(dir), heading: Some(dir), stepped_at: now };
    }
}

named_enum! {
    pub enum WolfKind {
        /// Follows Red by a shortest path.
        Grey = "grey",
        /// Aims ahead of her.
        Brown = "brown",
        /// Lies still until it hears her or a bomb.
        Sleeper = "sleeper",
        /// Walks its round, and hunts only while it sees her.
        Pacer = "pacer",
        /// Crouches when it sees her, then runs in a straight line.
        Charger = "charger",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WolfState {
    Hunting,
    /// It has lost Red in tall grass, and goes to where it last saw her.
    Searching,
    Asleep,
    Pacing,
    Crouching(Dir),
    Charging(Dir),
    /// Stunned by a charge, which leaves it no quicker.
    Dazed,
}

impl WolfState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hunting => "hunting",
            Self::Searching => "searching",
            Self::Asleep => "asleep",
            Self::Pacing => "pacing",
            Self::Crouching(_) => "crouching",
            Self::Charging(_) => "charging",
            Self::Dazed => "dazed",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wolf {
    pub kind: WolfKind,
    pub state: WolfState,
    pub walker: Walker,
    pub delay: Micros,
    /// Means nothing while it is asleep or stunned, or Red is invisible: the end of each sets it anew.
    pub next_step: Micros,
    pub stunned_until: Option<Micros>,
    /// How often waking has made it quicker.
    pub rage: u64,
    /// Where it last knew Red to be.
    pub last_seen: Cell,
    /// Every cell of a pacer's round, in order.
    pub round: Rc<[Cell]>,
    /// The index in `round` of the cell that it is making for.
    pub(super) waypoint: usize,
}

impl Wolf {
    pub(super) fn new(kind: WolfKind, at: Cell, delay: Micros) -> Self {
        Self {
            kind,
            state: match kind {
                WolfKind::Sleeper => WolfState::Asleep,
                WolfKind::Pacer => WolfState::Pacing,
                _ => WolfState::Hunting,
            },
            walker: Walker::new(at),
            delay,
            next_step: delay,
            stunned_until: None,
            rage: 0,
            last_seen: at,
            round: Rc::new([]),
            waypoint: 0,
        }
    }

    pub fn at(&self) -> Cell {
        self.walker.at
    }

    pub fn is_stunned(&self) -> bool {
        self.stunned_until.is_some()
    }

    /// Neither stunned nor asleep.
    pub fn is_up(&self) -> bool {
        !self.is_stunned() && self.state != WolfState::Asleep
    }

    /// A pacer's `waypoint`, or the one after if it has got there.
    pub(super) fn next_waypoint(&self) -> usize {
        (self.waypoint + usize::from(self.round[self.waypoint] == self.at())) % self.round.len()
    }

    pub(super) fn stun(&mut self, until: Micros) {
        (self.state, self.stunned_until) = (WolfState::Hunting, Some(until));
    }
}
