//! Reads the events that the page has queued. The numbers are those of `web/src/queue.js`.

use super::page::{self, Question};
use crate::{
    art::geometry::Point,
    rules::grid::{Cell, Dir},
    ui::input::{Event, Input, Key, Phase, Press, Tool},
};

/// Letters and digits go by their ASCII codes, which are all higher.
const NAMED_KEYS: [Key; 14] = [
    Key::Other,
    Key::Modifier,
    Key::Arrow(Dir::Up),
    Key::Arrow(Dir::Right),
    Key::Arrow(Dir::Down),
    Key::Arrow(Dir::Left),
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Tab,
    Key::Backspace,
    Key::Delete,
    Key::PageUp,
    Key::PageDown,
];
const PHASES: [Phase; 4] = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel];

/// `notices` gets the locale keys of what the player should be told.
pub fn drain(events: &mut Vec<Event>, notices: &mut Vec<&'static str>) {
    let mut event = [0; 4];
    while page::next_event(&mut event) {
        let [kind, a, b, c] = event;
        let key = NAMED_KEYS.get(a as usize).copied().unwrap_or(Key::Letter((a as u8).into()));
        events.push(match kind {
            0..=3 => {
                let tool = if a < 0 { Tool::Mouse } else { Tool::Finger(a as u64) };
                Event::Pointer(tool, PHASES[kind as usize], Point::new(b as f32, c as f32))
            }
            4 => {
                let text = char::from_u32(b as u32).filter(|typed| !typed.is_control());
                Event::Press(Press { key, text, repeat: c & 1 != 0, shift: c & 2 != 0, ctrl: c & 4 != 0 })
            }
            5 => Event::Release(key),
            6 => Event::Wheel(a as f32),
            7 => Event::FocusLost,
            8 => Event::FocusGained,
            9 => Event::Focus(a as u32),
            10 => Event::Activate(a as u32),
            11 => Event::Direct(Input::Cell(Cell::new(a, b))),
            12 => Event::Direct(Input::Pasted(page::text(Question::Attachment))),
            13 => Event::Direct(Input::File {
                name: page::text(Question::Attachment),
                bytes: page::bytes(Question::Attachment).ok().flatten().unwrap_or_default(),
            }),
            _ => {
                notices.push(if kind == 14 { "files.copied" } else { "files.clipboard_empty" });
                continue;
            }
        });
    }
}
