//! A line of text under edit, with its caret and selection. Positions are byte offsets.

use crate::{
    rules::grid::Dir,
    ui::input::{Key, Press},
};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Text,
    Digits,
}

pub struct Line {
    text: String,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// In characters.
    pub longest: usize,
    pub content: Content,
}

impl Line {
    /// All of `text` is selected, so that typing replaces it. It is kept whole even if it is too long.
    pub fn new(text: &str, longest: usize, content: Content) -> Self {
        let longest = longest.max(text.chars().count());
        Self { text: text.to_owned(), caret: text.len(), anchor: 0, longest, content }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    /// Every place where the caret can stand, which is never between a letter and its accents.
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        self.text.grapheme_indices(true).map(|(start, _)| start).chain([self.text.len()])
    }

    pub fn move_to(&mut self, stop: usize, selecting: bool) {
        self.caret = stop;
        if !selecting {
            self.anchor = stop;
        }
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.text.len());
    }

    /// What lies between spaces.
    fn words(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        let words = self.text.split(' ').scan(0, |start, word| {
            let range = *start..*start + word.len();
            *start = range.end + 1;
            Some(range)
        });
        words.filter(|word| !word.is_empty())
    }

    pub fn select_word(&mut self) {
        if let Some(word) = self.words().take_while(|word| word.start <= self.caret).last() {
            (self.anchor, self.caret) = (word.start, word.end);
        }
    }

    /// Puts as much of `typed` as is allowed in place of the selection. Returns whether that was all of it.
    pub fn insert(&mut self, typed: &str) -> bool {
        let mut room = self.longest - (self.text.chars().count() - self.selected().chars().count());
        let (mut taken, mut all) = (String::new(), true);
        for letter in typed.graphemes(true) {
            let letter = if letter.contains(['\n', '\r', '\t']) { " " } else { letter };
            let allowed = match self.content {
                Content::Text => !letter.contains(char::is_control),
                Content::Digits => letter.bytes().all(|byte| byte.is_ascii_digit()),
            };
            all &= allowed;
            if allowed {
                let Some(left) = room.checked_sub(letter.chars().count()) else {
                    all = false;
                    break;
                };
                room = left;
                taken += letter;
            }
        }
        // A refused key must not wipe out the selection.
        if all || !taken.is_empty() {
            let selection = self.selection();
            self.text.replace_range(selection.clone(), &taken);
            self.move_to(selection.start + taken.len(), false);
        }
        all
    }

    /// Erases the selection, or else what lies between the caret and `stop`.
    fn erase_to(&mut self, stop: usize) {
        if self.selection().is_empty() {
            self.caret = stop;
        }
        self.insert("");
    }

    pub fn backspace(&mut self) {
        self.erase_to(self.stop_before(false));
    }

    fn stop_before(&self, by_word: bool) -> usize {
        let word_starts = self.words().map(|word| word.start);
        let is_before = |stop: &usize| *stop < self.caret;
        if by_word { word_starts.take_while(is_before).last() } else { self.stops().rfind(is_before) }
            .unwrap_or(0)
    }

    fn stop_after(&self, by_word: bool) -> usize {
        let mut word_ends = self.words().map(|word| word.end);
        let is_after = |stop: &usize| *stop > self.caret;
        if by_word { word_ends.find(is_after) } else { self.stops().find(is_after) }
            .unwrap_or(self.text.len())
    }

    /// Acts on a key that moves, selects or erases. Returns false for any other.
    pub fn edit_key(&mut self, Press { key, shift, ctrl, .. }: Press) -> bool {
        let collapses = !shift && !ctrl && !self.selection().is_empty();
        match key {
            Key::Arrow(Dir::Left) if collapses => self.move_to(self.selection().start, false),
            Key::Arrow(Dir::Right) if collapses => self.move_to(self.selection().end, false),
            Key::Arrow(Dir::Left) => self.move_to(self.stop_before(ctrl), shift),
            Key::Arrow(Dir::Right) => self.move_to(self.stop_after(ctrl), shift),
            Key::Home => self.move_to(0, shift),
            Key::End => self.move_to(self.text.len(), shift),
            Key::Backspace => self.erase_to(self.stop_before(ctrl)),
            Key::Delete => self.erase_to(self.stop_after(ctrl)),
            Key::Letter('a') if ctrl => self.select_all(),
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::Random;

    const LEFT: Key = Key::Arrow(Dir::Left);
    const RIGHT: Key = Key::Arrow(Dir::Right);

    /// With the selection in brackets, which are empty at the caret.
    fn shown(line: &Line) -> String {
        let Range { start, end } = line.selection();
        format!("{}[{}]{}", &line.text[..start], line.selected(), &line.text[end..])
    }

    fn after(line: &mut Line, key: Key, shift: bool, ctrl: bool) -> String {
        assert!(line.edit_key(Press { shift, ctrl, ..Press::of(key) }));
        shown(line)
    }

    #[test]
    fn keys_move_select_and_erase_by_letters_and_by_words() {
        let line = &mut Line::new("Ao sen cũ", 40, Content::Text);
        assert_eq!(shown(line), "[Ao sen cũ]");
        assert_eq!(after(line, RIGHT, false, false), "Ao sen cũ[]");
        assert_eq!(after(line, LEFT, true, false), "Ao sen c[ũ]");
        assert_eq!(after(line, LEFT, false, true), "Ao sen []cũ");
        assert_eq!(after(line, LEFT, true, true), "Ao [sen ]cũ");
        assert_eq!(after(line, Key::Delete, false, false), "Ao []cũ");
        assert_eq!(after(line, Key::End, true, false), "Ao [cũ]");
        assert_eq!(after(line, Key::Home, false, false), "[]Ao cũ");
        assert_eq!(after(line, Key::Backspace, false, false), "[]Ao cũ");
        assert_eq!(after(line, Key::Delete, false, true), "[] cũ");
        assert_eq!(after(line, Key::Letter('a'), false, true), "[ cũ]");
    }

    #[test]
    fn a_letter_with_its_accents_and_a_joined_emoji_each_go_as_one() {
        let line = &mut Line::new("e\u{323}\u{302}👩‍🚀", 40, Content::Text);
        after(line, Key::End, false, false);
        assert_eq!(after(line, Key::Backspace, false, false), "e\u{323}\u{302}[]");
        assert_eq!(after(line, LEFT, false, false), "[]e\u{323}\u{302}");
    }

    #[test]
    fn a_paste_becomes_one_line_and_is_cut_between_letters() {
        let line = &mut Line::new("", 8, Content::Text);
        assert!(line.insert("a\r\nб\t兎"));
        assert!(!line.insert("\u{7}xye\u{302}z"));
        assert_eq!(shown(line), "a б 兎xy[]");
    }

    #[test]
    fn a_number_takes_only_digits_and_a_refused_key_changes_nothing() {
        let line = &mut Line::new("42", 20, Content::Digits);
        assert!(!line.insert("x"));
        assert_eq!(shown(line), "[42]");
        line.insert("seed 1,234");
        assert_eq!(shown(line), "1234[]");
    }

    #[test]
    fn any_editing_keeps_the_selection_inside_the_text_and_the_text_within_its_limit() {
        let keys = [LEFT, RIGHT, Key::Home, Key::End, Key::Backspace, Key::Delete];
        let pieces = ["a", " ", "ệ", "\u{301}", "\u{200D}", "🐇", "🇻🇳", "\r\n", "hai từ"];
        let (mut random, mut line) = (Random::new(1, 0), Line::new("", 12, Content::Text));
        for _ in 0..5000 {
            match random.below(5) {
                0 | 1 => _ = line.insert(pieces[random.below(pieces.len())]),
                2 => line.select_word(),
                _ => _ = after(&mut line, keys[random.below(6)], random.below(2) == 0, random.below(4) == 0),
            }
            assert!(line.text.get(line.selection()).is_some() && line.text.chars().count() <= 12);
        }
    }
}
