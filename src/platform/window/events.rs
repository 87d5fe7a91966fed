//! Turns macroquad's input into the app's events, keeping their order.

use crate::{
    art::geometry::Point,
    rules::grid::Dir,
    ui::input::{Event, Input, Key, Phase, Press, Tool},
};
use macroquad::{
    input::{self, utils},
    miniquad::{window, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase},
};

/// Whether a stroke's character is reported before its key, rather than after.
const CHARACTER_FIRST: bool = cfg!(any(target_os = "linux", target_os = "macos"));
/// Units scrolled for each step of the wheel that the platform reports.
const WHEEL_STEP: f32 = if cfg!(target_os = "linux") {
    56.0
} else if cfg!(target_os = "windows") {
    0.5
} else {
    1.0
};

pub struct Listener {
    subscriber: usize,
}

impl Listener {
    pub fn new() -> Self {
        input::simulate_mouse_with_touch(false);
        Self { subscriber: utils::register_input_subscriber() }
    }

    pub fn drain(&mut self, events: &mut Vec<Event>) {
        utils::repeat_all_miniquad_input(&mut Translator { events, half: None }, self.subscriber);
        // macroquad queues characters for its own polling too, without limit.
        input::clear_input_queue();
    }
}

/// A key and its character arrive as two events. They are joined into one press, or else a key
/// that changes the screen would type into the next one.
struct Translator<'a> {
    events: &'a mut Vec<Event>,
    /// How many events there were just after a press that may still get its other half.
    half: Option<usize>,
}

impl Translator<'_> {
    fn add_half(&mut self, half: Press, comes_first: bool) {
        let waiting = self.half.take() == Some(self.events.len());
        match self.events.last_mut() {
            Some(Event::Press(first)) if waiting && !comes_first => {
                let (key, character) = if CHARACTER_FIRST { (half, *first) } else { (*first, half) };
                *first = Press { text: character.text, ..key };
            }
            _ => {
                self.events.push(Event::Press(half));
                self.half = comes_first.then_some(self.events.len());
            }
        }
    }

    fn point(&mut self, tool: Tool, phase: Phase, x: f32, y: f32) {
        self.events.push(Event::Pointer(tool, phase, Point::new(x, y)));
    }
}

fn stroke(key: Key, mods: KeyMods, repeat: bool) -> Press {
    // Windows reports AltGr as Ctrl with Alt. Android marks no repeats, so any press of a held key is one.
    let ctrl = (mods.ctrl && !mods.alt) || mods.logo;
    Press { key, text: None, repeat: repeat || cfg!(target_os = "android"), shift: mods.shift, ctrl }
}

fn key_of(code: KeyCode) -> Key {
    use KeyCode::*;
    match code {
        Up => Key::Arrow(Dir::Up),
        Right => Key::Arrow(Dir::Right),
        Down => Key::Arrow(Dir::Down),
        Left => Key::Arrow(Dir::Left),
        Enter | KpEnter => Key::Enter,
        Space => Key::Space,
        Escape => Key::Escape,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        Back => Key::Back,
        LeftShift | RightShift | LeftControl | RightControl | LeftAlt | RightAlt | LeftSuper | RightSuper
        | CapsLock => Key::Modifier,
        // miniquad numbers these keys by their ASCII codes.
        _ => match u8::try_from(code as u16) {
            Ok(ascii) if ascii.is_ascii_alphanumeric() => Key::Letter(ascii.to_ascii_lowercase().into()),
            _ => Key::Other,
        },
    }
}

impl EventHandler for Translator<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let press = stroke(key_of(code), mods, repeat);
        self.add_half(press, !CHARACTER_FIRST);
        if press.ctrl && press.key == Key::Letter('v') {
            self.events.extend(window::clipboard_get().map(|text| Event::Direct(Input::Pasted(text))));
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        let press = stroke(Key::Other, mods, repeat);
        // macOS types its arrows and function keys as private-use characters.
        let printable = !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character);
        if printable && !press.ctrl {
            self.add_half(Press { text: Some(character), ..press }, CHARACTER_FIRST);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.push(Event::Release(key_of(code)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Tool::Mouse, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(Tool::Mouse, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad reports the mouse entering the window with no button held as `Unknown` going up.
        match button {
            MouseButton::Left => self.point(Tool::Mouse, Phase::Up, x, y),
            MouseButton::Unknown => self.point(Tool::Mouse, Phase::Cancel, x, y),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(Event::Wheel(-y * WHEEL_STEP));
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
        self.events.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::FocusGained);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_and_its_character_become_one_press_in_the_order_typed() {
        let mut events = Vec::new();
        let mut translator = Translator { events: &mut events, half: None };
        let strokes = [
            (KeyCode::LeftShift, None),
            (KeyCode::Key4, Some('$')),
            (KeyCode::Escape, Some('\x1b')),
            (KeyCode::G, Some('g')),
        ];
        for (code, character) in strokes {
            for is_character in [CHARACTER_FIRST, !CHARACTER_FIRST] {
                match (is_character, character) {
                    (true, Some(character)) => translator.char_event(character, KeyMods::default(), false),
                    (true, None) => {}
                    (false, _) => translator.key_down_event(code, KeyMods::default(), false),
                }
            }
        }
        let expected = [
            (Key::Modifier, None),
            (Key::Letter('4'), Some('$')),
            (Key::Escape, None),
            (Key::Letter('g'), Some('g')),
        ];
        assert_eq!(events, expected.map(|(key, text)| Event::Press(Press { text, ..Press::of(key) })));
    }
}
