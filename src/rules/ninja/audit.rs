//! Which parts of a level matter: each is taken away in turn, and the level is solved again.

use super::{
    level::Level,
    solver::{Outcome, Search},
    tile::{Metal, Tile},
};
use crate::rules::grid::Cell;
use std::rc::Rc;

/// What setting up a search costs for each cell of the board, in the solver's units of work.
const SETUP_WORK: u32 = 2;

/// A level with one thing changed. Guards are given by index.
///
/// A level that [ends in light](Level::ends_in_light) can't be won, so every change also takes its princess away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    NoPrincess,
    NoGuards,
    NoGuard(usize),
    WallForGuard(usize),
    OneStoneFewer,
    NoKey(Metal, Cell),
    NoOneWays,
    NoWarmTiles,
    /// Red and the knight let light through.
    NoShadows,
    /// Wolves pay light no heed.
    NoShelter,
    NoWolves,
    /// One of several, by its start.
    NoWolf(Cell),
}

impl Change {
    /// Every change that this level allows.
    pub fn all(level: &Level) -> Vec<Self> {
        let has = |wanted: &dyn Fn(Tile) -> bool| !level.find(wanted).is_empty();
        let mut changes = Vec::new();
        changes.extend((!level.guards.is_empty()).then_some(Self::NoGuards));
        changes.extend((0..level.guards.len()).map(Self::NoGuard));
        for (index, guard) in level.guards.iter().enumerate() {
            changes.extend((!guard.kind().is_walker()).then_some(Self::WallForGuard(index)));
        }
        changes.extend((level.stones > 0).then_some(Self::OneStoneFewer));
        for cell in level.tiles.cells() {
            if let Tile::Key(metal) = level.tiles[cell] {
                changes.push(Self::NoKey(metal, cell));
            }
        }
        changes.extend(has(&|tile| matches!(tile, Tile::OneWay(_))).then_some(Self::NoOneWays));
        changes.extend(has(&|tile| tile == Tile::Warm).then_some(Self::NoWarmTiles));
        changes.extend(level.has_companions().then_some(Self::NoShadows));
        let wolves = level.party.wolves();
        if !wolves.is_empty() {
            changes.extend([Self::NoShelter, Self::NoWolves]);
        }
        if wolves.len() > 1 {
            changes.extend(wolves.iter().copied().map(Self::NoWolf));
        }
        changes
    }

    /// The changed level. Its start may be lit, where a guard or a shadow that is gone had kept it dark.
    pub fn apply(self, level: &Level) -> Rc<Level> {
        let mut draft = level.draft().clone();
        draft.princess.take_if(|_| level.ends_in_light());
        let mut to_floor = Vec::new();
        match self {
            Self::NoPrincess | Self::NoShadows | Self::NoShelter => {}
            Self::NoGuards => draft.guards.clear(),
            Self::NoGuard(index) => drop(draft.guards.remove(index)),
            Self::WallForGuard(index) => draft.tiles[draft.guards.remove(index).at()] = Tile::Wall,
            Self::OneStoneFewer => draft.stones = draft.stones.saturating_sub(1),
            Self::NoKey(_, cell) | Self::NoWolf(cell) => to_floor.push(cell),
            Self::NoOneWays => to_floor = draft.find(&|tile| matches!(tile, Tile::OneWay(_))),
            Self::NoWarmTiles => to_floor = draft.find(&|tile| tile == Tile::Warm),
            Self::NoWolves => to_floor = draft.find(&|tile| tile == Tile::Wolf),
        }
        for cell in to_floor {
            draft.tiles[cell] = Tile::Floor;
        }
        let mut changed = Level::of_draft(draft);
        changed.has_shadows &= self != Self::NoShadows;
        changed.has_shelter &= self != Self::NoShelter;
        Rc::new(changed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// `None` for the level as it is.
    pub change: Option<Change>,
    pub outcome: Outcome,
    pub states: usize,
}

/// Solves the level as it is, then without its princess if it ends in her light, then with each change.
pub struct Audit {
    level: Rc<Level>,
    max_states: usize,
    changes: Vec<Option<Change>>,
    findings: Vec<Finding>,
    search: Option<Search>,
}

impl Audit {
    /// `changes` is [`Change::all`] or a part of it; `max_states` holds for each search.
    pub fn new(level: &Rc<Level>, changes: &[Change], max_states: usize) -> Self {
        let mut all = vec![None];
        all.extend(level.ends_in_light().then_some(Some(Change::NoPrincess)));
        all.extend(changes.iter().copied().map(Some));
        Self { level: level.clone(), max_states, changes: all, findings: Vec::new(), search: None }
    }

    /// Does about `work` more, as [`Search::advance`] counts it. Returns whether all is done.
    pub fn advance(&mut self, mut work: u32) -> bool {
        while let Some(&change) = self.changes.get(self.findings.len()) {
            if work == 0 {
                return false;
            }
            let level = &self.level;
            let search = self.search.get_or_insert_with(|| {
                work = work.saturating_sub(SETUP_WORK * (level.tiles.width() * level.tiles.height()) as u32);
                Search::new(
                    &change.map_or_else(|| level.clone(), |change| change.apply(level)),
                    self.max_states,
                )
            });
            if let Some(outcome) = search.spend(&mut work).cloned() {
                self.findings.push(Finding { change, outcome, states: search.states() });
                self.search = None;
            }
        }
        true
    }

    /// Ends the search that is under way as [`Outcome::Limit`].
    pub fn give_up_search(&mut self) {
        if let Some(search) = self.search.take() {
            let change = self.changes[self.findings.len()];
            self.findings.push(Finding { change, outcome: Outcome::Limit, states: search.states() });
        }
    }

    /// A finished audit of every change.
    #[cfg(test)]
    pub fn complete(level: &Rc<Level>, max_states: usize) -> Self {
        let mut audit = Self::new(level, &Change::all(level), max_states);
        while !audit.advance(u32::MAX) {}
        audit
    }

    /// Those made so far. The first is of the level as it is.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn outcome(&self, change: Change) -> Option<&Outcome> {
        self.findings.iter().find(|finding| finding.change == Some(change)).map(|finding| &finding.outcome)
    }

    /// What changes are compared with: the level itself, without its princess if it ends in her light.
    pub fn baseline(&self) -> Option<&Outcome> {
        self.findings.get(self.level.ends_in_light() as usize).map(|finding| &finding.outcome)
    }

    /// Whether `change` alters par or solvability; `None` if that is not known, or not yet.
    pub fn matters(&self, change: Change) -> Option<bool> {
        match (self.baseline()?, self.outcome(change)?) {
            (Outcome::Limit, _) | (_, Outcome::Limit) => None,
            (baseline, changed) => Some(baseline.par() != changed.par()),
        }
    }

    /// The turns that the guards add to par, where there is one with and without them. Their light
    /// can shelter Red, so it may be negative.
    pub fn turns_added(&self) -> Option<i32> {
        let par = self.baseline()?.par()?;
        let bare = if self.level.guards.is_empty() { par } else { self.outcome(Change::NoGuards)?.par()? };
        Some(par as i32 - bare as i32)
    }
}
