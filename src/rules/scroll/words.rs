//! What a reader sees at a cell: the word that it is in, or a bracket and its partner.

use super::{cursor::Cursor, Command, Motion, Text};
use crate::rules::grid::Cell;

/// A longer run of letters is data, and not a word that anyone reads.
const LONGEST_WORD: usize = 80;

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The first cell and the letters of the word that `cell` is in.
pub fn word_at(text: &Text, cell: Cell) -> Option<(Cell, &[char])> {
    text.get(cell).filter(|&letter| is_in_word(letter))?;
    let (line, x) = (text.line(cell.y), cell.x as usize);
    let is_in_word = |letter: &&char| is_in_word(**letter);
    let start = x - line[..x].iter().rev().take(LONGEST_WORD).take_while(is_in_word).count();
    let end = x + line[x..].iter().take(LONGEST_WORD).take_while(is_in_word).count();
    (end - start < LONGEST_WORD).then(|| (Cell::new(start as i32, cell.y), &line[start..end]))
}

pub fn starts_word(text: &Text, cell: Cell) -> bool {
    is_word_edge(text, cell, -1)
}

pub fn ends_word(text: &Text, cell: Cell) -> bool {
    is_word_edge(text, cell, 1)
}

fn is_word_edge(text: &Text, cell: Cell, outward: i32) -> bool {
    let is_in_word = |x| text.get(Cell::new(x, cell.y)).is_some_and(is_in_word);
    is_in_word(cell.x) && !is_in_word(cell.x + outward)
}

/// Whether `word` is in a list that has a space between its words.
pub fn is_among(word: &[char], list: &str) -> bool {
    list.split(' ').any(|known| known.len() == word.len() && known.chars().eq(word.iter().copied()))
}

pub fn is_bracket(letter: char) -> bool {
    "()[]{}".contains(letter)
}

/// Where `%` goes from a bracket.
pub fn partner(text: &Text, bracket: Cell) -> Option<Cell> {
    let mut cursor = Cursor { place: bracket.into(), ..Cursor::default() };
    cursor.run(text, &Command::new(Motion::Bracket, None));
    Some(cursor.at()).filter(|&cell| cell != bracket)
}
