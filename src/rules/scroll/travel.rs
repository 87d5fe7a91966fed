//! The runes on a player's own text: short hops to the places where people go, mixed with errands.

use super::{
    fluent,
    rune::{Errand, Rune},
    syntax::{Syntax, Token},
    words, Text,
};
use crate::rules::{grid::Cell, random::Random, vim::matches::Pattern};

/// A rune does not return to the cell of any of this many before it, unless that is its errand.
const REMEMBERED: usize = 10;
/// How many places in sight are tried for an errand.
const TRIES: usize = 60;
/// A name with more uses than this is not worth an errand.
const MOST_USES: usize = 200;
/// How far below its `let` a variable is taken to be the same one.
const SCOPE_LINES: i32 = 40;
const BLOCK_LINES: std::ops::RangeInclusive<i32> = 3..=80;

const DEFINERS: &str = "fn def func function class struct enum trait interface type define";
const DECLARERS: &str = "let const var val static";

/// What a short hop goes to.
#[derive(Clone, Copy)]
enum Spot {
    WordStart,
    WordEnd,
    LineEdge,
    Mark,
    Anywhere,
}

impl Spot {
    const SHARES: [Self; 10] = {
        use Spot::*;
        [WordStart, WordStart, WordStart, WordStart, WordEnd, LineEdge, LineEdge, Mark, Mark, Anywhere]
    };

    fn is_at(self, text: &Text, cell: Cell) -> bool {
        match self {
            Self::WordStart => words::starts_word(text, cell),
            Self::WordEnd => words::ends_word(text, cell),
            Self::LineEdge => cell == text.first_non_blank(cell.y) || cell.x == text.last_column(cell.y),
            Self::Mark => text.get(cell).is_some_and(|letter| "()[]{}\"'=,".contains(letter)),
            Self::Anywhere => true,
        }
    }
}

pub fn runes(text: &Text, syntax: &Syntax, start: Cell, seed: u64, count: usize) -> Vec<Rune> {
    let random = Random::new(seed, 0);
    let top = syntax.first_line_of_code(text).min(start.y);
    let mut travel = Travel { text, syntax, random, top, at: start, runes: Vec::new(), downward: true };
    // The first hop is a short one, to get one's bearings.
    travel.hop();
    while travel.runes.len() < count {
        let mut trips = [None, None, Some(Errand::Definition), Some(Errand::NextUse), Some(Errand::BlockEnd)];
        travel.random.shuffle(&mut trips);
        for trip in trips {
            if trip.and_then(|errand| travel.run_errand(errand)).is_none() {
                travel.hop();
            }
        }
    }
    travel.runes.truncate(count);
    travel.runes
}

struct Travel<'a> {
    text: &'a Text,
    syntax: &'a Syntax,
    random: Random,
    /// Hops keep below this line if they can, and so out of the header.
    top: i32,
    at: Cell,
    runes: Vec<Rune>,
    /// Hops drift down the text, and from its end back up.
    downward: bool,
}

impl Travel<'_> {
    fn go(&mut self, cell: Cell, errand: Option<Errand>) {
        self.runes.push(Rune { cell, errand });
        self.at = cell;
        self.downward = cell.y < self.top + 3 || (self.downward && cell.y < self.text.line_count() - 3);
    }

    fn is_recent(&self, cell: Cell) -> bool {
        self.runes.iter().rev().take(REMEMBERED).any(|rune| rune.cell == cell)
    }

    /// The cells in sight that `spot` picks out, in a random order but with those in the drift's way first.
    fn places(&mut self, spot: Spot) -> Vec<Cell> {
        let cells = self.text.rune_cells_in_sight(self.at);
        let mut cells: Vec<Cell> =
            cells.filter(|&cell| spot.is_at(self.text, cell) && !self.is_recent(cell)).collect();
        self.random.shuffle(&mut cells);
        // Most moves in real work are to a line close by.
        let reach = [0, 2, 4, 8][self.random.below(4)];
        let lines = if self.downward == (self.random.below(5) > 0) { 0..=reach } else { -reach..=0 };
        cells.sort_by_cached_key(|cell| {
            2 * u64::from(cell.y < self.top) + u64::from(!lines.contains(&(cell.y - self.at.y)))
        });
        cells
    }

    fn hop(&mut self) {
        let (text, spot) = (self.text, Spot::SHARES[self.random.below(Spot::SHARES.len())]);
        let places = self.places(spot);
        let in_code = places.iter().filter(|&&cell| {
            self.is_plain(text.first_non_blank(cell.y)) && self.syntax.token(text, cell) != Token::Comment
        });
        let mut cells = in_code.chain(&places).copied().chain(text.rune_cells_in_sight(self.at));
        // Where nothing is in sight, the runes go on from the next place that has some.
        let cell = cells.find(|&cell| text.can_hold_rune(cell)).or_else(|| {
            let mut later = text.cells_from(self.at.y).chain(text.cells_from(0));
            later.find(|&cell| cell != self.at && text.can_hold_rune(cell))
        });
        self.go(cell.expect("a text for runes has two cells that hold one"), None);
    }

    /// Hops to where the errand begins, and runs it. From afar it comes back.
    fn run_errand(&mut self, errand: Errand) -> Option<()> {
        let places = self.places(if errand == Errand::BlockEnd { Spot::LineEdge } else { Spot::WordStart });
        let (from, to) = [self.at].into_iter().chain(places).take(TRIES).find_map(|from| {
            let to = match errand {
                Errand::Definition => self.definition(from),
                Errand::NextUse => {
                    self.uses(from)?.into_iter().find(|cell| (cell.y, cell.x) > (from.y, from.x))
                }
                _ => self.block_end(from),
            }?;
            let suits = to.y != from.y && !self.is_recent(to) && self.text.can_hold_rune(to);
            (suits && self.is_plain(to) && self.text.can_hold_rune(from)).then_some((from, to))
        })?;
        if from != self.at {
            self.go(from, None);
        }
        let downward = self.downward;
        self.go(to, Some(errand));
        if errand != Errand::BlockEnd && !fluent::is_on_screen(from, to) {
            self.downward = downward;
            self.go(from, Some(Errand::Back));
        }
        Some(())
    }

    fn is_plain(&self, cell: Cell) -> bool {
        matches!(self.syntax.token(self.text, cell), Token::Plain | Token::Keyword)
    }

    /// Every use of the name that starts at `cell`, if it is one that a person would follow.
    fn uses(&self, cell: Cell) -> Option<Vec<Cell>> {
        let (start, name) = words::word_at(self.text, cell)?;
        let fewest_letters = if self.syntax.is_code() { 3 } else { 5 };
        let is_name = start == cell && name.len() >= fewest_letters && !name[0].is_ascii_digit();
        if !is_name || self.syntax.token(self.text, cell) != Token::Plain {
            return None;
        }
        let mut pattern = Pattern::literal(name);
        pattern.whole_word = true;
        let matches = self.text.matches(&pattern);
        (matches.len() <= MOST_USES).then(|| matches.iter().map(|&offset| self.text.cell(offset)).collect())
    }

    /// Where the name at `cell` is defined, if there is no doubt of it.
    fn definition(&self, cell: Cell) -> Option<Cell> {
        let before = &self.text.line(cell.y)[..cell.x as usize];
        // `other.name` and `Other::name` may well be defined in some other file.
        let is_member = matches!(before, [.., '.'] | [.., ':', ':'] | [.., '-', '>']);
        let is_own_member = ["self.", "this.", "Self::"].iter().any(|owner| ends_with(before, owner));
        if !self.syntax.is_code() || (is_member && !is_own_member) {
            return None;
        }
        let uses = self.uses(cell)?.into_iter().filter(|&other| self.is_plain(other));
        let mut definitions = uses.filter_map(|other| Some((other, self.scope(other)?)));
        let (only, scope) = definitions.next().filter(|_| definitions.next().is_none())?;
        let is_called = self.after_word(cell).first() == Some(&'(');
        let is_in_scope = match scope {
            Scope::File => !is_member,
            Scope::Method => is_member && is_called,
            Scope::Local => !is_member && (1..=SCOPE_LINES).contains(&(cell.y - only.y)),
        };
        is_in_scope.then_some(only)
    }

    /// What follows the word that starts at `cell`, in its line.
    fn after_word(&self, cell: Cell) -> &[char] {
        let length = words::word_at(self.text, cell).map_or(0, |(_, word)| word.len());
        &self.text.line(cell.y)[cell.x as usize + length..]
    }

    /// How far the name at `cell` reaches, if it is being defined there.
    fn scope(&self, cell: Cell) -> Option<Scope> {
        let (line, after) = (self.text.line(cell.y), self.after_word(cell));
        let before = &line[..cell.x as usize];
        let follows = |list: &str| {
            let word = words::word_at(self.text, Cell::new(cell.x - 2, cell.y))
                .filter(|_| before.last() == Some(&' '));
            word.is_some_and(|(_, word)| words::is_among(word, list))
        };
        let is_indented = self.text.first_non_blank(cell.y).x > 0;
        let is_assigned = matches!(after, [' ', '=', ' ', ..] | [':', ' ', ..]);
        // As in C: `static int name(void)`, with a body to follow.
        let heads_a_body = !is_indented
            && after.first() == Some(&'(')
            && before.iter().all(|&letter| words::is_in_word(letter) || " *".contains(letter))
            && (line.last() == Some(&'{') || self.text.get(Cell::new(0, cell.y + 1)) == Some('{'));
        // `struct name *other` only uses the name.
        let is_a_type_in_use =
            follows("struct enum") && !matches!(after, [] | [' ', '{', ..] | ['<' | '(' | ';', ..]);
        if follows(DEFINERS) && !is_a_type_in_use {
            Some(if is_indented { Scope::Method } else { Scope::File })
        } else if is_assigned && (follows(DECLARERS) || ends_with(before, "let mut ")) {
            Some(if is_indented { Scope::Local } else { Scope::File })
        } else {
            (heads_a_body || (cell.x == 0 && after.starts_with(&[' ', '=', ' ']))).then_some(Scope::File)
        }
    }

    /// From the `{` that ends a line to its partner, or from a `:` to the last line that is indented under it.
    fn block_end(&self, cell: Cell) -> Option<Cell> {
        let text = self.text;
        if !self.syntax.is_code() || cell.x != text.last_column(cell.y) || !self.is_plain(cell) {
            return None;
        }
        let end = match text.get(cell)? {
            '{' => words::partner(text, cell)?,
            ':' if self.syntax.is_python() && text.get(text.first_non_blank(cell.y)) != Some(')') => {
                let indent = |y: i32| text.column(text.first_non_blank(y));
                let lines = (cell.y + 1..text.line_count()).take(*BLOCK_LINES.end() as usize + 1);
                let written = lines.filter(|&y| text.indent(y) < text.length(y));
                text.first_non_blank(written.take_while(|&y| indent(y) > indent(cell.y)).last()?)
            }
            _ => return None,
        };
        BLOCK_LINES.contains(&(end.y - cell.y)).then_some(end)
    }
}

#[derive(Clone, Copy)]
enum Scope {
    File,
    Method,
    Local,
}

fn ends_with(letters: &[char], end: &str) -> bool {
    letters.iter().rev().copied().take(end.len()).eq(end.chars().rev())
}
