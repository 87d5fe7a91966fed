//! The guards as a level places them.

use crate::rules::{
    fields::Writer,
    grid::{Cell, Dir},
    named::named_enum,
};

named_enum! {
    /// Share codes count on this order.
    pub enum Kind {
        Static = "static",
        Rotating = "rotating",
        Blinking = "blinking",
        Patrolling = "patrolling",
        Mirror = "mirror",
        Chaser = "chaser",
        Sniper = "sniper",
        Suspicion = "suspicion",
    }
}

impl Kind {
    pub fn is_walker(self) -> bool {
        matches!(self, Self::Patrolling | Self::Chaser)
    }

    pub fn hears_stones(self) -> bool {
        matches!(self, Self::Rotating | Self::Patrolling | Self::Chaser)
    }
}

named_enum! {
    pub enum Slant {
        /// `/`
        Rising = "rising",
        /// `\`
        Falling = "falling",
    }
}

impl Slant {
    pub fn reflect(self, heading: Dir) -> Dir {
        let rising = [Dir::Right, Dir::Up, Dir::Left, Dir::Down][heading as usize];
        match self {
            Self::Rising => rising,
            Self::Falling => rising.opposite(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guard {
    Static { at: Cell, radius: u8, regrow: Option<u8> },
    Rotating { at: Cell, facing: Dir, range: u8 },
    Blinking { at: Cell, cells: Vec<Cell>, on: bool },
    Patrolling { path: Vec<Cell> },
    Mirror { at: Cell, slant: Slant },
    Chaser { at: Cell, facing: Dir, radius: u8 },
    Sniper { at: Cell, facing: Dir },
    Suspicion { at: Cell, range: u8, forgets: Option<u8> },
}

impl Guard {
    /// With the format's defaults. A patroller's path has only its first corner yet.
    pub fn new(kind: Kind, at: Cell) -> Self {
        let facing = Dir::Down;
        match kind {
            Kind::Static => Self::Static { at, radius: 2, regrow: None },
            Kind::Rotating => Self::Rotating { at, facing, range: 2 },
            Kind::Blinking => Self::Blinking { at, cells: Vec::new(), on: true },
            Kind::Patrolling => Self::Patrolling { path: vec![at] },
            Kind::Mirror => Self::Mirror { at, slant: Slant::Rising },
            Kind::Chaser => Self::Chaser { at, facing, radius: 3 },
            Kind::Sniper => Self::Sniper { at, facing },
            Kind::Suspicion => Self::Suspicion { at, range: 3, forgets: None },
        }
    }

    #[inline(always)]
    pub fn kind(&self) -> Kind {
        match self {
            Self::Static { .. } => Kind::Static,
            Self::Rotating { .. } => Kind::Rotating,
            Self::Blinking { .. } => Kind::Blinking,
            Self::Patrolling { .. } => Kind::Patrolling,
            Self::Mirror { .. } => Kind::Mirror,
            Self::Chaser { .. } => Kind::Chaser,
            Self::Sniper { .. } => Kind::Sniper,
            Self::Suspicion { .. } => Kind::Suspicion,
        }
    }

    /// Where it starts.
    pub fn at(&self) -> Cell {
        match self {
            Self::Patrolling { path } => path.first().copied().unwrap_or_default(),
            Self::Static { at, .. }
            | Self::Rotating { at, .. }
            | Self::Blinking { at, .. }
            | Self::Mirror { at, .. }
            | Self::Chaser { at, .. }
            | Self::Sniper { at, .. }
            | Self::Suspicion { at, .. } => *at,
        }
    }

    /// The way it faces at the start; `None` for the kinds that face no way.
    pub fn facing(&self) -> Option<Dir> {
        match self {
            Self::Rotating { facing, .. } | Self::Chaser { facing, .. } | Self::Sniper { facing, .. } => {
                Some(*facing)
            }
            Self::Patrolling { path } => Dir::toward(*path.first()?, *path.get(1)?),
            Self::Static { .. } | Self::Blinking { .. } | Self::Mirror { .. } | Self::Suspicion { .. } => {
                None
            }
        }
    }

    /// The numbers that it has, by their names in a file.
    pub fn numbers(&self) -> Vec<(&'static str, u8)> {
        let (reach, timer) = match *self {
            Self::Static { radius, regrow, .. } => (("radius", radius), regrow.map(|n| ("regrow", n))),
            Self::Rotating { range, .. } => (("range", range), None),
            Self::Chaser { radius, .. } => (("radius", radius), None),
            Self::Suspicion { range, forgets, .. } => (("range", range), forgets.map(|n| ("forgets", n))),
            Self::Blinking { .. } | Self::Patrolling { .. } | Self::Mirror { .. } | Self::Sniper { .. } => {
                return Vec::new()
            }
        };
        timer.map_or_else(|| vec![reach], |timer| vec![reach, timer])
    }

    pub(super) fn write(&self, file: &mut Writer) {
        file.text("kind", self.kind().name());
        if let Self::Patrolling { path } = self {
            return file.cells("path", path);
        }
        file.value("at", self.at());
        if let Some(facing) = self.facing() {
            file.text("facing", facing.name());
        }
        for (field, number) in self.numbers() {
            file.value(field, number);
        }
        match self {
            Self::Blinking { cells, on, .. } => {
                file.cells("cells", cells);
                file.value("on", on);
            }
            Self::Mirror { slant, .. } => file.text("slant", slant.name()),
            _ => {}
        }
    }

    /// Every cell of one full round of a patrol, in order; empty for other guards. The corners
    /// must be on the board.
    pub fn route(&self) -> Vec<Cell> {
        let Self::Patrolling { path } = self else { return Vec::new() };
        let mut here = self.at();
        let mut route = vec![here];
        for &corner in path {
            while let Some(dir) = Dir::toward(here, corner) {
                here = here.step(dir);
                route.push(here);
            }
        }
        if here != self.at() {
            for back in (0..route.len() - 1).rev() {
                route.push(route[back]);
            }
        }
        route.pop();
        route
    }
}
