//! One typeface, and how it puts an accented letter together from a letter and marks.

use super::{
    glyph::{self, Drawing, Glyph},
    marks::{decompose, is_above, is_mark, COVERED},
};
use crate::art::atlas::Packer;
use std::{borrow::Cow, collections::HashMap, iter, sync::OnceLock};

const MISSING: char = '\u{FFFD}';
const GRAVE: char = '\u{300}';
const ACUTE: char = '\u{301}';
const CIRCUMFLEX: char = '\u{302}';
const HOOK: char = '\u{309}';
const OGONEK: char = '\u{328}';
/// The rows by which capitals are taller than small letters.
const ASCENDER: i32 = 2;
const SPACE_WIDTH: i32 = 2;

/// Each character of the first string is drawn as the one in the same place of the second.
const LOOKALIKES: [(&str, &str); 3] =
    [("АВЕЅІЈКМНОРСТХ", "ABESIJKMHOPCTX"), ("аеѕіјкорсухћ", "aesijĸopcyxħ"), ("Ð\u{AD}‐‑‒―‚", "Đ---–—,")];

/// What takes one place in a line: a character and its marks.
#[derive(Clone)]
pub(super) struct Letter {
    /// Each with its offset from the letter's left edge and the top of the capitals.
    pub glyphs: Vec<(Glyph, i32, i32)>,
    pub width: i32,
}

pub(super) struct Face {
    /// By their decomposed form, so that it makes no difference how a text spells them.
    drawings: HashMap<Vec<char>, Drawing>,
    /// Put together once, when first drawn. Text with combining marks is put together each time.
    prepared: HashMap<char, OnceLock<Letter>>,
}

fn lookalike(character: char) -> char {
    let mut pairs = LOOKALIKES.iter().flat_map(|(from, to)| from.chars().zip(to.chars()));
    pairs.find(|&(from, _)| from == character).map_or(character, |(_, to)| to)
}

impl Face {
    pub fn load(source: &str, packer: &mut Packer) -> Self {
        let drawings = glyph::read(source, packer).into_iter();
        let drawings = drawings.map(|(name, drawing)| (decompose(&name.to_string()), drawing)).collect();
        let prepared = COVERED.into_iter().flatten().map(|character| (character, OnceLock::new())).collect();
        Self { drawings, prepared }
    }

    /// The letters of a line, with a marked box for each one that the face lacks.
    pub fn letters<'a>(&'a self, mut text: &'a str) -> impl Iterator<Item = Cow<'a, Letter>> {
        iter::from_fn(move || {
            let first = text.chars().next()?;
            let rest = text[first.len_utf8()..].trim_start_matches(is_mark);
            let letter = &text[..text.len() - rest.len()];
            text = rest;
            let compose = || self.compose(letter).unwrap_or_else(|| self.missing());
            Some(match self.prepared.get(&first) {
                Some(prepared) if letter.len() == first.len_utf8() => {
                    Cow::Borrowed(prepared.get_or_init(compose))
                }
                _ => Cow::Owned(compose()),
            })
        })
    }

    fn drawing(&self, character: char) -> Option<&Drawing> {
        self.drawings.get([character].as_slice())
    }

    fn missing(&self) -> Letter {
        Builder::new(self.drawing(MISSING).expect("each font draws the box"), 0).letter
    }

    /// None if the face lacks the character or one of its marks.
    pub fn compose(&self, letter: &str) -> Option<Letter> {
        let mut parts = decompose(letter);
        if parts[0].is_whitespace() {
            return Some(Letter { glyphs: Vec::new(), width: SPACE_WIDTH });
        }
        if is_mark(parts[0]) {
            return None;
        }
        parts[0] = lookalike(parts[0]);
        let mark_above = parts.iter().copied().any(is_above);
        // Some letters, such as ơ, are drawn with their first mark.
        let (drawn, base) = match (parts.get(..2).and_then(|pair| self.drawings.get(pair)), parts[0]) {
            (Some(marked), _) => (2, marked),
            (None, 'i') if mark_above => (1, self.drawing('ı')?),
            (None, 'j') if mark_above => (1, self.drawing('ȷ')?),
            (None, base) => (1, self.drawing(base)?),
        };
        let mut builder = Builder::new(base, if parts[0].is_lowercase() { ASCENDER } else { 0 });
        for (index, &mark) in parts.iter().enumerate().skip(drawn) {
            // No language stacks more, and a tower of marks would cover the lines above.
            if index > 3 {
                return None;
            }
            let drawing = self.drawing(mark)?;
            let centered = (base.width - drawing.width + i32::from(mark != GRAVE)).div_euclid(2);
            match mark {
                GRAVE | ACUTE | HOOK if parts[index - 1] == CIRCUMFLEX => builder.add_beside_last(drawing),
                OGONEK => builder.add(drawing, (base.width - drawing.width).max(0), drawing.top),
                _ if is_above(mark) => builder.add_above(drawing, centered),
                _ => builder.add(drawing, (base.width - drawing.width) / 2, drawing.top),
            }
        }
        Some(builder.letter)
    }
}

struct Builder {
    letter: Letter,
    /// The pixels of all that has been added, in the order that it was.
    ink: Vec<(i32, i32)>,
    /// The top of the letter's body, which marks stay clear of even where it is open, as in u.
    body_top: i32,
}

impl Builder {
    fn new(base: &Drawing, body_top: i32) -> Self {
        let letter = Letter { glyphs: Vec::new(), width: base.width };
        let mut builder = Self { letter, ink: Vec::new(), body_top };
        builder.add(base, 0, base.top);
        builder
    }

    fn add(&mut self, drawing: &Drawing, left: i32, top: i32) {
        self.letter.glyphs.push((drawing.glyph, left, top));
        self.ink.extend(drawing.ink.iter().map(|(x, y)| (left + x, top + y)));
    }

    /// Lowers a mark as far as it goes without touching anything, even at a corner.
    fn add_above(&mut self, mark: &Drawing, left: i32) {
        let lowest = self.body_top - 2 - (mark.bottom - mark.top);
        let clearances = mark.ink.iter().flat_map(|&(x, y)| {
            let beneath = self.ink.iter().filter(move |ink| (ink.0 - left - x).abs() <= 1);
            beneath.map(move |ink| ink.1 - 2 - y)
        });
        self.add(mark, left, clearances.fold(lowest, i32::min));
    }

    /// Vietnamese writes a tone to the right of a circumflex, which also saves height.
    fn add_beside_last(&mut self, mark: &Drawing) {
        let right_edge = self.ink.last().map_or(0, |ink| ink.0);
        let foot = mark.ink.last().map_or(0, |ink| ink.0);
        self.add_above(mark, right_edge + 1 - foot);
    }
}
