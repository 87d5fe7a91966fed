//! What is wrong with a draft, and what the solver makes of it.

use super::{edits, tools::Tool};
use crate::{
    art::color::Color,
    games::ninja::words,
    rules::{
        grid::Cell,
        ninja::{Action, Audit, CellSet, Change, Draft, Flaw, Level, Outcome, Tile},
    },
    ui::locale::{tr, Lang},
};
use std::rc::Rc;

/// The solver's work in one slice: about a quarter of a millisecond.
const SLICE: u32 = 1000;
/// Half the usual limit, since a test game may search at the same time. It holds a search to 44 MB.
pub const MOST_STATES: usize = 1_000_000;
/// Checking whether a key is needed costs a search, so with more keys than this none is checked.
const MOST_KEYS: usize = 8;
/// No more flaws than this are put into words; the board marks them all.
const MOST_FLAWS: usize = 40;
pub const GOOD: Color = Color::MINT;
pub const BAD: Color = Color::CORAL;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Flawed(usize),
    Solving,
    Solved(usize),
    Unsolvable,
    /// The search gave up, which proves nothing.
    Limit,
    /// The princess ends the level. Without her it is won in this many turns.
    Princess(usize),
}

impl Verdict {
    /// In a word or two; or, if `full`, in a sentence.
    pub fn text(self, lang: Lang, full: bool) -> String {
        let (name, n) = match self {
            Self::Flawed(count) => ("flawed", count),
            Self::Solving => ("solving", 0),
            Self::Solved(par) => ("solved", par),
            Self::Unsolvable => ("unsolvable", 0),
            Self::Limit => ("limit", 0),
            Self::Princess(par) => ("ending", par),
        };
        tr!(lang, &format!("editor.{name}{}", if full { ".text" } else { "" }), n = n)
    }

    /// Whether it is certain that the level can't be played to its end.
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Flawed(_) | Self::Unsolvable)
    }

    pub fn badge(self) -> (&'static str, Color) {
        match self {
            Self::Flawed(_) => ("icon_warning", BAD),
            Self::Unsolvable => ("icon_close", BAD),
            Self::Solving => ("icon_wait", Color::PAPER),
            Self::Limit => ("icon_help", Color::GOLD),
            Self::Solved(_) | Self::Princess(_) => ("icon_check", GOOD),
        }
    }
}

/// Something to tell the author, and the cell that it is about.
pub struct Remark {
    pub text: String,
    pub cell: Option<Cell>,
    pub piece: Option<Tool>,
    pub is_flaw: bool,
}

/// The cell of the board that shows a flaw, unless it is of the level as a whole.
fn place_of(flaw: &Flaw, draft: &Draft) -> Option<Cell> {
    let cell = flaw.cell.or(flaw.fault.guard.map(|number| draft.guards[number - 1].at()));
    cell.map(|cell| edits::nearest(draft, cell))
}

pub struct Analysis {
    pub draft: Draft,
    /// The draft without its invalid guards, which can always be drawn.
    pub level: Rc<Level>,
    flaws: Vec<Flaw>,
    pub flawed: CellSet,
    audit: Audit,
    pub done: bool,
}

impl Analysis {
    pub fn new(draft: &Draft) -> Self {
        Self::within(draft, MOST_STATES)
    }

    pub fn within(draft: &Draft, max_states: usize) -> Self {
        let (level, flaws) = draft.sketch();
        let level = level.expect("neither a file nor an edit gives a board of a bad size");
        let few_keys = draft.find(&|tile| matches!(tile, Tile::Key(_))).len() <= MOST_KEYS;
        let mut changes = Change::all(&level);
        changes.retain(|change| few_keys || !matches!(change, Change::NoKey(..)));
        let audit = Audit::new(&level, &changes, max_states);
        let mut flawed = CellSet::default();
        flaws.iter().filter_map(|flaw| place_of(flaw, draft)).for_each(|cell| flawed.insert(cell));
        Self { draft: draft.clone(), done: !flaws.is_empty(), level, flaws, flawed, audit }
    }

    /// Does a slice of the work, and says whether that was all.
    pub fn advance(&mut self) -> bool {
        // If the main search hit its limit there is no par to compare the audit's searches with.
        self.done = self.done || self.audit.advance(SLICE) || self.verdict() == Verdict::Limit;
        self.done
    }

    pub fn verdict(&self) -> Verdict {
        match (self.audit.findings().first().map(|finding| &finding.outcome), self.audit.baseline()) {
            _ if !self.flaws.is_empty() => Verdict::Flawed(self.flaws.len()),
            (Some(Outcome::Solved(moves)), _) => Verdict::Solved(moves.len()),
            (Some(Outcome::Limit), _) | (_, Some(Outcome::Limit)) => Verdict::Limit,
            (_, Some(Outcome::Solved(moves))) => Verdict::Princess(moves.len()),
            (_, Some(Outcome::Unsolvable)) => Verdict::Unsolvable,
            (_, None) => Verdict::Solving,
        }
    }

    /// A shortest solution, once one is known.
    pub fn route(&self) -> &[Action] {
        match [self.audit.findings().first().map(|finding| &finding.outcome), self.audit.baseline()] {
            [Some(Outcome::Solved(moves)), _] | [_, Some(Outcome::Solved(moves))] => moves,
            _ => &[],
        }
    }

    fn name(&self, lang: Lang, guard: usize) -> String {
        Tool::Place(self.draft.guards[guard].kind()).name(lang)
    }

    /// The flaws; or, for a valid level, what the audit has found so far.
    pub fn remarks(&self, lang: Lang) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for flaw in self.flaws.iter().take(MOST_FLAWS) {
            let mut fault = flaw.fault.clone();
            for (name, value) in &mut fault.values {
                if let ("cell", Some(cell)) = (*name, flaw.cell) {
                    *value = words::place(lang, cell);
                }
            }
            let guard = fault.guard.take().map(|number| number - 1);
            // A file's wording names symbols and cells, where the editor can point.
            let own = lang.lookup(&format!("editor.{}", fault.key));
            let cause = own.map_or_else(|| lang.explain(&fault), str::to_owned);
            let text = guard.map_or(cause.clone(), |guard| format!("{}: {cause}", self.name(lang, guard)));
            let cell = place_of(flaw, &self.draft);
            let piece = guard.map(|guard| Tool::Place(self.draft.guards[guard].kind()));
            remarks.push(Remark { text: words::sentence(&text), cell, piece, is_flaw: true });
        }
        let solvable = !self.route().is_empty();
        for change in self.audit.findings().iter().filter_map(|finding| finding.change) {
            let of_guard = |guard: usize| (self.name(lang, guard), Some(self.draft.guards[guard].at()));
            let of_tile = |tile, cell| (Tool::Paint(tile).name(lang), cell);
            let (name, cell) = match change {
                Change::NoGuard(guard) => of_guard(guard),
                Change::WallForGuard(guard) if solvable => of_guard(guard),
                Change::OneStoneFewer if solvable => (tr!(lang, "editor.last_stone"), None),
                Change::NoKey(metal, cell) => of_tile(Tile::Key(metal), Some(cell)),
                Change::NoWolf(cell) => of_tile(Tile::Wolf, Some(cell)),
                Change::NoWolves => of_tile(Tile::Wolf, None),
                Change::NoWarmTiles => of_tile(Tile::Warm, None),
                Change::NoOneWays => (tr!(lang, "ninja.guide.one_way"), None),
                _ => continue,
            };
            let matters = |change| self.audit.matters(change);
            let key = match (change, matters(change)) {
                (Change::WallForGuard(guard), Some(false))
                    if matters(Change::NoGuard(guard)) == Some(true) =>
                {
                    "editor.only_wall"
                }
                (Change::WallForGuard(_), _) => continue,
                (_, None) => "editor.unknown",
                (_, Some(false)) if solvable => "editor.idle",
                (_, Some(true)) if !solvable => "editor.blocks",
                _ => continue,
            };
            let piece = cell.and_then(|cell| edits::piece_at(&self.draft, cell));
            remarks.push(Remark { text: tr!(lang, key, piece = name), cell, piece, is_flaw: false });
        }
        remarks
    }

    /// The turns that the guards add to par, if there are guards and that is known.
    pub fn turns_added(&self) -> Option<i32> {
        self.audit.turns_added().filter(|_| !self.draft.guards.is_empty())
    }
}
