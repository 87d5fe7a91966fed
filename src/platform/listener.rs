//! Turns macroquad's input into the app's events, keeping their order.

use super::keys::{KeyReader, Stroke};
use crate::{
    art::geometry::Vec2,
    rules::grid::Dir,
    ui::input::{Event, Input, Key, Phase, Tool},
};
#[cfg(not(target_os = "android"))]
use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// On X11 miniquad says neither where a key is nor what the active layout calls it, so `x11` hears them.
pub const HEARS_KEYS: bool = !cfg!(target_os = "linux");
/// Units scrolled for each step of the wheel that the platform reports.
const WHEEL_STEP: f32 = if cfg!(target_os = "linux") {
    56.0
} else if cfg!(target_os = "windows") {
    0.5
} else {
    1.0
};

#[cfg(not(target_os = "android"))]
pub struct Listener {
    subscriber: usize,
    pub keys: KeyReader,
}

#[cfg(not(target_os = "android"))]
impl Listener {
    pub fn new() -> Self {
        input::simulate_mouse_with_touch(false);
        Self { subscriber: utils::register_input_subscriber(), keys: KeyReader::default() }
    }

    pub fn drain(&mut self, events: &mut Vec<Event>) {
        translate(&mut self.keys, events, |to| utils::repeat_all_miniquad_input(to, self.subscriber));
        // macroquad queues characters for its own polling too, without limit.
        input::clear_input_queue();
    }
}

/// `repeat` makes the calls that miniquad has made since the last frame.
pub fn translate(keys: &mut KeyReader, events: &mut Vec<Event>, repeat: impl FnOnce(&mut Translator)) {
    let mut translator = Translator { events, keys: HEARS_KEYS.then_some(keys), stroke: None };
    repeat(&mut translator);
    translator.finish_stroke();
}

/// Puts the clipboard's text after each Ctrl+V.
pub fn add_pastes(events: &mut Vec<Event>, clipboard: impl Fn() -> Option<String>) {
    for event in std::mem::take(events) {
        let pastes = matches!(event, Event::Press(press) if press.ctrl && press.key == Key::Letter('v'));
        events.push(event);
        if pastes {
            events.extend(clipboard().map(|text| Event::Direct(Input::Pasted(text))));
        }
    }
}

/// On Windows, macOS and Android a key comes first, then its character. They are joined into one press,
/// or else a key that changes the screen would type into the next one.
pub struct Translator<'a> {
    events: &'a mut Vec<Event>,
    keys: Option<&'a mut KeyReader>,
    /// A key that may still get its character.
    stroke: Option<Stroke>,
}

impl Translator<'_> {
    fn finish_stroke(&mut self) {
        if let (Some(mut stroke), Some(keys)) = (self.stroke.take(), &mut self.keys) {
            // With Num Lock on, the keypad types digits.
            stroke.named.take_if(|_| stroke.text.is_some_and(|text| text.is_ascii_digit()));
            // Ctrl may leave a key with no character at all.
            if stroke.ctrl && stroke.text.is_none() {
                stroke.text = stroke.position;
            }
            keys.press(stroke, self.events);
        }
    }

    fn push(&mut self, event: Event) {
        self.finish_stroke();
        self.events.push(event);
    }

    fn point(&mut self, tool: Tool, phase: Phase, x: f32, y: f32) {
        self.push(Event::Pointer(tool, phase, Vec2::new(x, y)));
    }
}

fn stroke_with(mods: KeyMods, repeat: bool) -> Stroke {
    Stroke {
        may_repeat: repeat || cfg!(target_os = "android"),
        shift: mods.shift,
        // Windows reports AltGr as Ctrl with Alt.
        ctrl: (mods.ctrl && !mods.alt) || mods.logo,
        alt: mods.alt,
        ..Stroke::default()
    }
}

fn named_key(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    Some(match code {
        Up | Kp8 => Key::Arrow(Dir::Up),
        Right | Kp6 => Key::Arrow(Dir::Right),
        Down | Kp2 => Key::Arrow(Dir::Down),
        Left | Kp4 => Key::Arrow(Dir::Left),
        Enter | KpEnter => Key::Enter,
        Space => Key::Space,
        Escape => Key::Escape,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        PageUp | Kp9 => Key::PageUp,
        Home | Kp7 => Key::Home,
        End | Kp1 => Key::End,
        PageDown | Kp3 => Key::PageDown,
        F9 => Key::Mute,
        F11 => Key::Fullscreen,
        Back => Key::Back,
        LeftShift | RightShift | LeftControl | RightControl | LeftAlt | RightAlt | LeftSuper | RightSuper
        | CapsLock | NumLock => Key::Modifier,
        _ => return None,
    })
}

impl EventHandler for Translator<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.finish_stroke();
        // miniquad numbers the keys that type by their ASCII codes on a US keyboard.
        let position = u8::try_from(code as u16).ok().filter(u8::is_ascii_graphic);
        self.stroke = Some(Stroke {
            code: Some(code as u32),
            named: named_key(code),
            position: position.map(|ascii| ascii.to_ascii_lowercase().into()),
            ..stroke_with(mods, repeat)
        });
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        let text = match character {
            // Ctrl with a letter or `[` types a control code.
            '\x01'..='\x1b' if mods.ctrl => Some(char::from(character as u8 + b'@').to_ascii_lowercase()),
            // macOS types its arrows and function keys as private-use characters.
            '\u{E000}'..='\u{F8FF}' => None,
            _ => Some(character),
        };
        let key = self.stroke.filter(|key| key.named != Some(Key::Modifier));
        if key.is_none() {
            self.finish_stroke();
        }
        self.stroke = Some(Stroke { text, ..key.unwrap_or(stroke_with(mods, repeat)) });
        self.finish_stroke();
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.finish_stroke();
        if let Some(keys) = &mut self.keys {
            keys.release(code as u32, self.events);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Tool::Mouse, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point(Tool::Mouse, Phase::Down, x, y),
            MouseButton::Right => self.point(Tool::RightButton, Phase::Down, x, y),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad reports the mouse entering the window with no button held as `Unknown` going up.
        match button {
            MouseButton::Left => self.point(Tool::Mouse, Phase::Up, x, y),
            MouseButton::Right => self.point(Tool::RightButton, Phase::Up, x, y),
            MouseButton::Unknown => self.point(Tool::Mouse, Phase::Cancel, x, y),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.push(Event::Wheel(-y * WHEEL_STEP));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(Tool::Finger(id), phase, x, y);
    }

    fn window_minimized_event(&mut self) {
        self.finish_stroke();
        if let Some(keys) = &mut self.keys {
            keys.lose_focus(self.events);
        }
    }

    fn window_restored_event(&mut self) {
        if self.keys.is_some() {
            self.push(Event::FocusGained);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each key, then its character: the order of miniquad's `key_down` on macOS, and of Windows' messages.
    fn typed(mods: KeyMods, strokes: &[(KeyCode, Option<char>)]) -> Vec<(Key, Option<char>)> {
        let (mut events, mut keys) = (Vec::new(), KeyReader::default());
        let mut translator = Translator { events: &mut events, keys: Some(&mut keys), stroke: None };
        for &(code, character) in strokes {
            translator.key_down_event(code, mods, false);
            if let Some(character) = character {
                translator.char_event(character, mods, false);
            }
        }
        translator.finish_stroke();
        let press =
            |event| if let Event::Press(press) = event { Some((press.key, press.text)) } else { None };
        events.into_iter().filter_map(press).collect()
    }

    #[test]
    fn a_key_and_the_character_after_it_become_one_press() {
        let cases = [
            ((KeyCode::LeftShift, None), (Key::Modifier, None)),
            ((KeyCode::Key4, Some('$')), (Key::Letter('4'), Some('$'))),
            ((KeyCode::Escape, Some('\x1b')), (Key::Escape, None)),
            ((KeyCode::Y, Some('z')), (Key::Letter('z'), Some('z'))),
            ((KeyCode::Up, Some('\u{F700}')), (Key::Arrow(Dir::Up), None)),
            ((KeyCode::Kp4, None), (Key::Arrow(Dir::Left), None)),
            ((KeyCode::Kp4, Some('4')), (Key::Letter('4'), Some('4'))),
        ];
        assert_eq!(typed(KeyMods::default(), &cases.map(|case| case.0)), cases.map(|case| case.1));
    }

    #[test]
    fn a_control_code_tells_which_letter_the_layout_has_there() {
        let strokes = [(KeyCode::Y, Some('\x1a')), (KeyCode::LeftBracket, Some('\x1b'))];
        let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
        assert_eq!(typed(ctrl, &strokes), [(Key::Letter('z'), None), (Key::Escape, None)]);
    }
}
