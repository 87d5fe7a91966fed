//! The part of a text that a route may cross, and what can be found and searched for there.

use super::LONGEST_SEARCH;
use crate::rules::{
    grid::Cell,
    scroll::{
        brackets,
        landing::{self, Find},
        matches::{Matches, Pattern},
        motion::Motion,
        sight,
        text::Text,
        SIGHT_LINES,
    },
};
use std::{
    collections::BTreeMap,
    ops::{Range, RangeInclusive},
    rc::Rc,
};

/// Routes stay within this many columns of the rune, so that a huge line costs no more than a long one.
const COLUMNS: i32 = 500;

/// An index into `Reach::patterns`.
pub type PatternId = u32;

struct Known {
    letters: Vec<char>,
    matches: Matches,
    matches_rune: bool,
}

pub struct Reach<'a> {
    pub text: &'a Text,
    pub rune: Cell,
    pub lines: RangeInclusive<i32>,
    /// From the first cell in reach to the last.
    pub offsets: Range<usize>,
    /// Whether the rune is the first character of a word, and whether it is the last. The text's own ends are both.
    bounds_word: (bool, bool),
    patterns: Vec<Known>,
    ids: BTreeMap<Pattern, PatternId>,
    // The rest are answers, kept because the same questions come up thousands of times.
    letter_ids: BTreeMap<char, PatternId>,
    findable: BTreeMap<i32, Rc<[PatternId]>>,
    searchable: [Option<Rc<[PatternId]>>; LONGEST_SEARCH],
    partners: BTreeMap<Cell, Option<Cell>>,
    star_ids: BTreeMap<usize, PatternId>,
}

impl<'a> Reach<'a> {
    pub fn new(text: &'a Text, rune: Cell) -> Self {
        let (top, bottom) =
            ((rune.y - SIGHT_LINES).max(0), (rune.y + SIGHT_LINES).min(text.line_count() - 1));
        let edge = |x: i32, y: i32| text.offset(Cell::new(x.clamp(0, text.last_column(y)), y)) as usize;
        let is_stop = |stops: &[u32]| {
            [Cell::default(), text.last_cell()].contains(&rune)
                || stops.binary_search(&text.offset(rune)).is_ok()
        };
        Self {
            text,
            rune,
            bounds_word: (
                is_stop(&text.stops().words.starts),
                is_stop(&text.stops().words.ends_and_empty_lines),
            ),
            lines: top..=bottom,
            offsets: edge(rune.x - COLUMNS, top)..edge(rune.x + COLUMNS, bottom) + 1,
            patterns: Vec::new(),
            ids: BTreeMap::new(),
            letter_ids: BTreeMap::new(),
            findable: BTreeMap::new(),
            searchable: Default::default(),
            partners: BTreeMap::new(),
            star_ids: BTreeMap::new(),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.lines.contains(&cell.y) && (cell.x - self.rune.x).abs() <= COLUMNS
    }

    /// The characters of line `y` that are in reach, and `beyond` more.
    fn part_of(&self, y: i32, beyond: usize) -> &'a [char] {
        let line = self.text.line(y);
        let end = line.len().min((self.rune.x + COLUMNS) as usize + 1 + beyond);
        &line[((self.rune.x - COLUMNS - 1).max(0) as usize).min(end)..end]
    }

    pub fn intern(&mut self, pattern: &Pattern) -> PatternId {
        if let Some(&id) = self.ids.get(pattern) {
            return id;
        }
        let (id, matches) = (self.patterns.len() as PatternId, self.text.matches(pattern));
        let matches_rune = matches.binary_search(&self.text.offset(self.rune)).is_ok();
        self.patterns.push(Known { letters: pattern.letters.clone(), matches, matches_rune });
        self.ids.insert(pattern.clone(), id);
        id
    }

    pub fn letter_id(&mut self, letter: char) -> PatternId {
        if !self.letter_ids.contains_key(&letter) {
            let id = self.intern(&Pattern::letter(letter));
            self.letter_ids.insert(letter, id);
        }
        self.letter_ids[&letter]
    }

    pub fn letters(&self, pattern: PatternId) -> &[char] {
        &self.patterns[pattern as usize].letters
    }

    pub fn matches(&self, pattern: PatternId) -> &[u32] {
        &self.patterns[pattern as usize].matches
    }

    /// False only if `motion` can't land on the rune from `at`, whatever its count.
    pub fn plain_can_finish(&self, motion: Motion, at: Cell) -> bool {
        let rune = self.rune;
        match motion {
            Motion::Left | Motion::Right | Motion::LineStart | Motion::FirstNonBlank => at.y == rune.y,
            Motion::Down => at.y < rune.y,
            Motion::Up => at.y > rune.y,
            Motion::Word | Motion::Back | Motion::BigWord | Motion::BigBack => self.bounds_word.0,
            Motion::End | Motion::BackEnd | Motion::BigEnd | Motion::BigBackEnd => self.bounds_word.1,
            Motion::LineEnd => rune.x == self.text.last_column(rune.y),
            Motion::Paragraph | Motion::ParagraphBack => rune.x == 0 || rune == self.text.last_cell(),
            _ => true,
        }
    }

    /// Whether `find`, `;` or `,` could land on the rune from anywhere.
    pub fn find_can_finish(&self, find: Find) -> bool {
        let is_at =
            |right: i32| self.text.get(Cell::new(self.rune.x + right, self.rune.y)) == Some(find.letter);
        match find.motion {
            Motion::Till | Motion::TillBack => is_at(1) || is_at(-1),
            _ => is_at(0),
        }
    }

    pub fn search_can_finish(&self, pattern: PatternId) -> bool {
        self.patterns[pattern as usize].matches_rune
    }

    /// The characters that par may look for in line `y`.
    pub fn findable(&mut self, y: i32) -> Rc<[PatternId]> {
        if !self.findable.contains_key(&y) {
            let part = self.part_of(y, 1).iter().copied();
            let mut letters: Vec<char> = part.filter(|&letter| sight::is_findable(letter)).collect();
            letters.sort_by_cached_key(|&letter| u64::from(letter));
            letters.dedup();
            let ids = letters.into_iter().map(|letter| self.letter_id(letter)).collect();
            self.findable.insert(y, ids);
        }
        self.findable[&y].clone()
    }

    /// Every pattern of `length` characters that par may type and that begins in reach.
    pub fn searchable(&mut self, length: usize) -> Rc<[PatternId]> {
        if let Some(ids) = &self.searchable[length - 1] {
            return ids.clone();
        }
        let pieces = self.lines.clone().flat_map(|y| self.part_of(y, length).windows(length));
        let mut pieces: Vec<&[char]> = pieces.filter(|piece| is_searchable(piece)).collect();
        pieces.sort_unstable();
        pieces.dedup();
        let ids = pieces.into_iter().map(|piece| self.intern(&Pattern::literal(piece))).collect();
        self.searchable[length - 1].insert(ids).clone()
    }

    /// The pattern of `length` characters that begins at the rune, if par may type it.
    pub fn searchable_at_rune(&mut self, length: usize) -> Option<PatternId> {
        let piece = self.text.line(self.rune.y)[self.rune.x as usize..].get(..length)?;
        is_searchable(piece).then(|| self.intern(&Pattern::literal(piece)))
    }

    /// Where `%` goes from `at`, unless that is far out of reach.
    pub fn partner(&mut self, at: Cell) -> Option<Cell> {
        let within = if self.contains(at) { self.offsets.clone() } else { 0..self.text.letters().len() };
        *self.partners.entry(at).or_insert_with(|| brackets::partner(self.text, at, within))
    }

    /// What `*` looks for from `at`, and the offset that it starts from. With `must_finish`, only if the rune begins that word.
    pub fn star(&mut self, at: Cell, must_finish: bool) -> Option<(PatternId, u32)> {
        let (word, letters) = (landing::star_word(self.text, at)?, self.text.letters());
        if must_finish && !letters[self.text.offset(self.rune) as usize..].starts_with(&letters[word.clone()])
        {
            return None;
        }
        if !self.star_ids.contains_key(&word.start) {
            let id = self.intern(&landing::star_pattern(self.text, word.clone()));
            self.star_ids.insert(word.start, id);
        }
        Some((self.star_ids[&word.start], word.start as u32))
    }
}

fn is_searchable(piece: &[char]) -> bool {
    piece.iter().all(|&letter| sight::is_searchable(letter))
}
