//! The rules that a draft must keep to become a level.

use super::{
    draft::{Draft, MAX_BYTES, MAX_DOORS, MAX_GUARDS, MAX_NUMBER, MAX_SIDE, MAX_STONES, MAX_WOLVES},
    guard::Guard,
    level::Level,
    state::State,
    tile::Tile,
};
use crate::rules::{
    fault::Fault,
    grid::{Cell, Dir},
    reading,
};
use std::rc::Rc;

/// The cells that are marked for one guard, or for the map. The editor checks a draft at every edit,
/// and thousands of flaws would stall it.
const MOST_MARKS: usize = 64;

/// A fault in a level, and where to mark it.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// It has a line only if the level came from a text.
    pub fault: Fault,
    /// It may be off the board, if that is the fault.
    pub cell: Option<Cell>,
    /// The field of the file, or of the fault's guard, that holds it.
    pub(super) field: &'static str,
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Self {
        Self { fault, cell: None, field: "" }
    }
}

pub fn too_long() -> Fault {
    Fault::new("fault.ninja.too_long").with("most", MAX_BYTES / 1024)
}

pub fn bad_size(width: usize, height: usize) -> Fault {
    Fault::new("fault.ninja.size").with("width", width).with("height", height).with("most", MAX_SIDE)
}

/// The values that the number called `field` may have.
pub fn check_number(field: &str, text: &str) -> Result<u8, Fault> {
    let (low, high) = if field == "stones" { (0, MAX_STONES) } else { (1, MAX_NUMBER) };
    reading::number(field, text, low, high.into()).map(|number| number as u8)
}

impl Draft {
    /// The playable level, or its flaws (at least one).
    pub fn build(&self) -> Result<Rc<Level>, Vec<Flaw>> {
        match self.sketch() {
            (Some(level), flaws) if flaws.is_empty() => Ok(level),
            (_, flaws) => Err(flaws),
        }
    }

    /// The flaws, and the level without its unsound guards, for an editor to draw and step through.
    /// There is no level only if the map's size is out of bounds.
    pub fn sketch(&self) -> (Option<Rc<Level>>, Vec<Flaw>) {
        let mut check = Check { draft: self, guard: None, flaws: Vec::new() };
        let (width, height) = (self.tiles.width(), self.tiles.height());
        if width.min(height) < 1 || width.max(height) > MAX_SIDE {
            check.add("map", None, bad_size(width as usize, height as usize));
            return (None, check.flaws);
        }
        check.whole();
        let mut sound = self.clone();
        sound.guards.clear();
        let mut places = Vec::new();
        for (index, guard) in self.guards.iter().enumerate().take(MAX_GUARDS) {
            let before = check.flaws.len();
            check.guard = Some(index);
            check.one_guard(index, guard);
            if check.flaws.len() == before {
                sound.guards.push(guard.clone());
                places.push(index);
            }
        }
        // Light needs a level, so it is judged with the guards that are sound.
        let level = Level::assemble(sound);
        let state = State::start(&level);
        let start = level.start();
        if let Some(index) = state.guard_lighting(&level, start).filter(|_| self.tiles[start] == Tile::Start)
        {
            check.guard = Some(places[index]);
            check.mark("kind", start, "fault.ninja.start_lit");
        }
        (Some(level), check.flaws)
    }
}

struct Check<'a> {
    draft: &'a Draft,
    guard: Option<usize>,
    flaws: Vec<Flaw>,
}

impl Check<'_> {
    fn add(&mut self, field: &'static str, cell: Option<Cell>, mut fault: Fault) {
        fault.guard = self.guard.map(|index| index + 1);
        self.flaws.push(Flaw { fault, cell, field });
    }

    fn mark(&mut self, field: &'static str, cell: Cell, key: &'static str) {
        // A long route may meet the same wall thousands of times.
        let guard = self.guard.map(|index| index + 1);
        let own = self.flaws.iter().rev().take_while(|flaw| flaw.fault.guard == guard);
        let told = |(count, flaw): (usize, &Flaw)| {
            count + 1 == MOST_MARKS || flaw.cell == Some(cell) && flaw.fault.key == key
        };
        if !own.enumerate().any(told) {
            self.add(field, Some(cell), Fault::new(key).with("cell", cell));
        }
    }

    fn number(&mut self, field: &'static str, cell: Option<Cell>, value: u8) {
        if let Err(fault) = check_number(field, &value.to_string()) {
            self.add(field, cell, fault);
        }
    }

    fn whole(&mut self) {
        let draft = self.draft;
        self.number("stones", None, draft.stones);
        self.number("warm_turns", None, draft.warm_turns);
        self.number("trigger", None, draft.princess.unwrap_or(1));
        for (wanted, none, another) in [
            (Tile::Start, "fault.ninja.no_start", "fault.ninja.second_start"),
            (Tile::Goal, "fault.ninja.no_goal", "fault.ninja.second_goal"),
        ] {
            match draft.find(&|tile| tile == wanted).split_first() {
                None => self.add("map", None, Fault::new(none)),
                Some((_, others)) => others.iter().for_each(|&cell| self.mark("map", cell, another)),
            }
        }
        let (red, wolves) = (draft.find(&|tile| tile == Tile::Red), draft.find(&|tile| tile == Tile::Wolf));
        for &cell in red.iter().skip(1) {
            self.mark("map", cell, "fault.ninja.second_red");
        }
        for &cell in draft.find(&|tile| tile == Tile::Knight).iter().skip(1) {
            self.mark("map", cell, "fault.ninja.second_knight");
        }
        for &wolf in wolves.iter().skip(MAX_WOLVES).take(MOST_MARKS) {
            self.add("map", Some(wolf), Fault::new("fault.ninja.wolves").with("most", MAX_WOLVES));
        }
        if let (None, Some(&wolf)) = (red.first(), wolves.first()) {
            self.mark("map", wolf, "fault.ninja.wolf_without_red");
        }
        for &door in draft.find(&|tile| matches!(tile, Tile::Door(_))).iter().skip(MAX_DOORS) {
            self.add("map", Some(door), Fault::new("fault.ninja.doors").with("most", MAX_DOORS));
        }
        let listed = |guard: &Guard| match guard {
            Guard::Patrolling { path: cells } | Guard::Blinking { cells, .. } => cells.len(),
            _ => 0,
        };
        // Only long lists or long texts can fill a file, and most drafts need not be written out.
        let bulk = draft.texts().iter().map(|text| text.1.len()).sum::<usize>()
            + draft.guards.iter().map(listed).sum::<usize>();
        if bulk > MAX_BYTES / 16 && draft.to_toml().len() > MAX_BYTES {
            self.add("map", None, too_long());
        }
        if let Some(extra) = draft.guards.get(MAX_GUARDS) {
            self.guard = Some(MAX_GUARDS);
            self.add("kind", Some(extra.at()), Fault::new("fault.ninja.guards").with("most", MAX_GUARDS));
        }
    }

    fn one_guard(&mut self, index: usize, guard: &Guard) {
        let (draft, at) = (self.draft, guard.at());
        let mut field = "at";
        match guard {
            Guard::Patrolling { path } => {
                field = "path";
                if !self.route(path) {
                    return;
                }
            }
            Guard::Blinking { cells, .. } => {
                self.on_board("cells", cells);
            }
            _ => {}
        }
        if self.on_board(field, &[at]) && !draft.tiles[at].is_plain() {
            self.mark(field, at, "fault.ninja.not_floor");
        }
        if draft.guards[..index].iter().any(|other| other.at() == at) {
            self.mark(field, at, "fault.ninja.shared_cell");
        }
        for (field, value) in guard.numbers() {
            self.number(field, Some(at), value);
        }
    }

    fn on_board(&mut self, field: &'static str, cells: &[Cell]) -> bool {
        let outside = cells.iter().find(|&&cell| !self.draft.tiles.contains(cell));
        if let Some(&cell) = outside {
            self.mark(field, cell, "fault.ninja.off_board");
        }
        outside.is_none()
    }

    /// Returns whether the corners are on the board and enough.
    fn route(&mut self, path: &[Cell]) -> bool {
        if path.len() < 2 {
            self.add("path", path.first().copied(), Fault::new("fault.ninja.short_path"));
            return false;
        }
        if !self.on_board("path", path) {
            return false;
        }
        let mut clear = Level::standing_room(self.draft);
        for pair in path.windows(2) {
            let (mut cell, to) = (pair[0], pair[1]);
            if (cell.x == to.x) == (cell.y == to.y) {
                self.mark(
                    "path",
                    to,
                    if cell == to { "fault.ninja.same_corner" } else { "fault.ninja.slanted" },
                );
                continue;
            }
            while let Some(dir) = Dir::toward(cell, to) {
                cell = cell.step(dir);
                if !clear.contains(cell) {
                    self.mark("path", cell, "fault.ninja.route_blocked");
                    clear.insert(cell);
                }
            }
        }
        true
    }
}
