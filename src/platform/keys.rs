//! Turns what any platform knows about a keystroke into the app's `Press`.
//!
//! A key is called by the Latin letter that it types. On a layout with no Latin letters, it is called by
//! the letter that a US keyboard has in its place.

use crate::ui::{
    input::{Event, Key, Press},
    keymap::WASD,
};

/// A US keyboard's keys that are not letters, without Shift and with it.
const US_SYMBOLS: [&str; 2] = ["`1234567890-=[]\\;',./", "~!@#$%^&*()_+{}|:\"<>?"];

/// A key going down, as a platform reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stroke {
    /// The platform's number for the key, which its release will have. None for composed text.
    pub code: Option<u32>,
    /// Set for Enter, the arrows and the other keys that are the same on every layout.
    pub named: Option<Key>,
    /// What the key in this place types on a US keyboard, with no Shift.
    pub position: Option<char>,
    /// What it types on the player's layout with no modifier, if the platform can say.
    pub unshifted: Option<char>,
    /// What it typed, or would have typed without Ctrl.
    pub text: Option<char>,
    /// True too where the platform does not mark repeats.
    pub may_repeat: bool,
    pub shift: bool,
    /// Ctrl or Command, but not AltGr.
    pub ctrl: bool,
    /// Alt or AltGr.
    pub alt: bool,
}

impl Stroke {
    /// What is printed on the key, as far as this stroke shows it.
    fn legend(&self) -> Option<char> {
        let typed = self.text.filter(|text| !self.alt && (!self.shift || text.is_alphabetic()));
        self.unshifted
            .or(typed)
            .filter(|legend| !legend.is_control())
            .and_then(|legend| legend.to_lowercase().next())
    }

    fn as_on_us_keyboard(&self) -> Option<char> {
        let position = self.position?;
        Some(match US_SYMBOLS[0].find(position) {
            Some(index) => US_SYMBOLS[usize::from(self.shift)].as_bytes()[index].into(),
            // Some alphabets have no capitals to show Caps Lock by.
            None if self
                .text
                .is_some_and(|text| text.is_uppercase() || self.shift && !text.is_lowercase()) =>
            {
                position.to_ascii_uppercase()
            }
            None => position,
        })
    }
}

#[derive(Default)]
pub struct KeyReader {
    /// What each key that is down was pressed as, for its release to match whatever Shift has done since.
    held: Vec<(u32, Key)>,
    /// Whether the last letter typed was of another alphabet.
    non_latin: bool,
    /// What the app was last told of the walking keys.
    walk_keys: Option<[char; 4]>,
}

/// The blocks up to Latin Extended-B, and the one with Vietnamese.
fn is_latin(letter: char) -> bool {
    matches!(letter, '\0'..='\u{24F}' | '\u{1E00}'..='\u{1EFF}')
}

impl KeyReader {
    /// Notes what the layout has in a place. Where a platform can't say beforehand, each stroke shows it.
    pub fn learn(&mut self, position: char, legend: char, events: &mut Vec<Event>) {
        if position.is_ascii_alphabetic() && legend.is_alphabetic() {
            self.non_latin = !is_latin(legend);
        }
        let before = self.walk_keys.unwrap_or(WASD);
        let mut keys = if self.non_latin { WASD } else { before };
        if let Some(index) = WASD.iter().position(|&place| place == position && !self.non_latin) {
            // No two have one letter, even while only some are known.
            let other = keys.iter().position(|&key| key == legend).unwrap_or(index);
            keys.swap(index, other);
            keys[index] = legend;
        }
        if keys != before {
            self.walk_keys = Some(keys);
            events.push(Event::WalkKeys(keys));
        }
    }

    pub fn press(&mut self, stroke: Stroke, events: &mut Vec<Event>) {
        if let Some((position, legend)) = stroke.position.zip(stroke.legend()) {
            // A shortcut may go by a Latin layout when typing does not.
            if !stroke.ctrl || !is_latin(legend) {
                self.learn(position, legend, events);
            }
        }
        let key = self.key_of(&stroke);
        let text = stroke.text.filter(|text| !stroke.ctrl && !text.is_control() && key != Key::Modifier);
        let held = self.held.iter().position(|held| Some(held.0) == stroke.code);
        let repeat = held.is_some() && stroke.may_repeat;
        if let Some((_, old)) = held.map(|index| self.held.remove(index)).filter(|held| held.1 != key) {
            events.push(Event::Release(old));
        }
        let ctrl = stroke.ctrl && key != Key::Escape;
        let latin = stroke.as_on_us_keyboard().filter(|_| self.non_latin && !stroke.alt && text.is_some());
        events.push(Event::Press(Press { key, text, latin, repeat, shift: stroke.shift, ctrl }));
        match stroke.code {
            Some(code) => self.held.push((code, key)),
            None => events.push(Event::Release(key)),
        }
    }

    pub fn release(&mut self, code: u32, events: &mut Vec<Event>) {
        let released = self.held.extract_if(.., |held| held.0 == code);
        events.extend(released.map(|(_, key)| Event::Release(key)));
    }

    /// No releases will follow for the keys that are down.
    pub fn lose_focus(&mut self, events: &mut Vec<Event>) {
        self.held.clear();
        events.push(Event::FocusLost);
    }

    fn key_of(&self, stroke: &Stroke) -> Key {
        match stroke.named {
            // After a dead key, Space types the accent.
            Some(Key::Space) if stroke.text.is_some_and(|text| text.is_ascii_graphic()) => return Key::Other,
            Some(Key::Enter) if stroke.alt => return Key::Fullscreen,
            Some(key) => return key,
            None => {}
        }
        let legend = stroke.legend();
        // Digits go by place, being shifted on some layouts.
        let is_digit = stroke.position.is_some_and(|position| position.is_ascii_digit());
        let symbol = if self.non_latin || is_digit { stroke.position.or(legend) } else { legend };
        // Vim's other way of saying Esc.
        if stroke.ctrl && (stroke.text == Some('[') || symbol == Some('[')) {
            return Key::Escape;
        }
        match (symbol, stroke.text) {
            (Some(symbol), _) if symbol.is_ascii_alphanumeric() => Key::Letter(symbol),
            // Dvorak has a comma where W is.
            (Some(symbol), _) if stroke.position.is_some_and(|position| position.is_ascii_alphabetic()) => {
                Key::Letter(symbol)
            }
            // The keypad, with Num Lock on.
            (_, Some(digit @ '0'..='9')) => Key::Letter(digit),
            _ => Key::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The key in a US keyboard's `position`, typing `text`.
    fn stroke(position: char, text: char) -> Stroke {
        let (code, shift) = (Some(position.into()), text.is_uppercase());
        Stroke { code, position: Some(position), text: Some(text), shift, ..Stroke::default() }
    }

    fn presses(strokes: &[Stroke]) -> Vec<Press> {
        let (mut reader, mut events) = (KeyReader::default(), Vec::new());
        strokes.iter().for_each(|&stroke| reader.press(stroke, &mut events));
        events
            .iter()
            .filter_map(|event| if let Event::Press(press) = event { Some(*press) } else { None })
            .collect()
    }

    fn keys(strokes: &[Stroke]) -> Vec<Key> {
        presses(strokes).iter().map(|press| press.key).collect()
    }

    #[test]
    fn a_latin_key_is_called_by_its_letter_and_any_other_by_its_place() {
        let german = [stroke('y', 'z'), stroke('z', 'Y')];
        let russian = [stroke('w', 'ц'), stroke('h', 'Р')];
        // Hebrew has punctuation where Q is.
        let hebrew = [stroke('a', 'ש'), stroke('q', '/')];
        let french = [stroke('w', 'z'), stroke('2', 'é')];
        let expected: Vec<Key> = "zywhaqz2".chars().map(Key::Letter).collect();
        assert_eq!(keys(&[german, russian, hebrew, french].concat()), expected);
    }

    #[test]
    fn ctrl_with_a_left_bracket_is_escape() {
        let ctrl = |stroke| Stroke { ctrl: true, ..stroke };
        for strokes in [&[ctrl(stroke('[', '['))][..], &[stroke('a', 'ф'), ctrl(stroke('[', 'х'))]] {
            assert_eq!(presses(strokes).last(), Some(&Press::of(Key::Escape)));
        }
    }

    #[test]
    fn space_after_a_dead_key_is_only_the_accent() {
        let space = Stroke { named: Some(Key::Space), text: Some('^'), ..Stroke::default() };
        assert_eq!(
            presses(&[space]).iter().map(|press| (press.key, press.text)).next(),
            Some((Key::Other, Some('^')))
        );
    }

    #[test]
    fn a_release_names_the_key_that_was_pressed_and_only_a_held_key_repeats() {
        let (mut reader, mut events) = (KeyReader::default(), Vec::new());
        let held = Stroke { may_repeat: true, ..stroke('y', 'z') };
        reader.press(held, &mut events);
        reader.press(held, &mut events);
        reader.release('y'.into(), &mut events);
        reader.press(held, &mut events);
        let [Event::Press(first), Event::Press(second), Event::Release(key), Event::Press(third)] =
            events[..]
        else {
            panic!("{events:?}")
        };
        assert_eq!((first.repeat, second.repeat, key, third.repeat), (false, true, Key::Letter('z'), false));
    }

    #[test]
    fn commands_go_by_place_only_where_the_layout_has_no_latin_letters() {
        let shifted = |stroke| Stroke { shift: true, ..stroke };
        let russian = [stroke('h', 'р'), stroke('g', 'П'), shifted(stroke('4', ';')), stroke('/', '.')];
        let german = [stroke('y', 'z'), shifted(stroke('7', '/'))];
        let presses = presses(&[&russian[..], &german].concat());
        assert_eq!(presses.iter().filter_map(|press| press.command()).collect::<String>(), "hG$/z/");
        assert_eq!(presses.iter().filter_map(|press| press.text).collect::<String>(), "рП;.z/");
    }

    #[test]
    fn the_walking_keys_are_learnt_before_the_press_that_shows_them() {
        let (mut reader, mut events) = (KeyReader::default(), Vec::new());
        // Colemak, then Russian.
        for stroke in [stroke('d', 's'), stroke('s', 'r'), stroke('a', 'a'), stroke('k', 'л')] {
            reader.press(stroke, &mut events);
        }
        let learnt = |event: &Event| {
            if let Event::WalkKeys(keys) = event {
                String::from_iter(keys)
            } else {
                "press".into()
            }
        };
        let expected = ["wsda", "press", "wsra", "press", "press", "wdsa", "press"];
        assert_eq!(events.iter().map(learnt).collect::<Vec<_>>(), expected);
    }
}
