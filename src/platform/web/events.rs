//! Reads the events that the page has queued. The numbers are those of `web/src/queue.js`.

use super::page::{self, Question};
use crate::{
    art::geometry::Vec2,
    platform::{
        gamepad::{Layout, PadReport, PadState},
        keys::{KeyReader, Stroke},
    },
    rules::grid::{Cell, Dir},
    ui::input::{Event, Input, Key, Phase, Tool},
};

const NAMED_KEYS: [Key; 14] = [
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
    Key::Mute,
];
const LAYOUTS: [Layout; 4] = [Layout::Standard, Layout::TriggerAxes, Layout::LinuxXbox, Layout::Unknown];
const PHASES: [Phase; 4] = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel];

/// What the page's events leave behind, besides the app's own.
#[derive(Default)]
pub struct Inbox {
    keys: KeyReader,
    pub pad_reports: Vec<PadReport>,
    /// The locale keys of toasts still to be shown.
    pub notices: Vec<&'static str>,
}

pub fn drain(events: &mut Vec<Event>, Inbox { keys, pad_reports, notices }: &mut Inbox) {
    let mut event = [0; 7];
    while page::next_event(&mut event) {
        let [kind, values @ ..] = event;
        let [a, b, c, ..] = values;
        match kind {
            0..=3 => {
                let tool = match a {
                    -2 => Tool::RightButton,
                    ..0 => Tool::Mouse,
                    _ => Tool::Finger(a as u64),
                };
                events.push(Event::Pointer(tool, PHASES[kind as usize], Vec2::new(b as f32, c as f32)));
            }
            4 => keys.press(stroke(values), events),
            5 => keys.release(a as u32, events),
            6 => events.push(Event::Wheel(a as f32)),
            7 => keys.lose_focus(events),
            8 => events.push(Event::FocusGained),
            9 => events.push(Event::Focus(a as u32)),
            10 => events.push(Event::Activate(a as u32)),
            11 => events.push(Event::Direct(Input::Cell(Cell::new(a, b)))),
            12 => events.push(Event::Direct(Input::Pasted(page::text(Question::Attachment)))),
            13 => events.push(Event::Direct(Input::File {
                name: page::text(Question::Attachment),
                bytes: page::bytes(Question::Attachment).ok().flatten().unwrap_or_default(),
            })),
            14 => notices.push("files.copied"),
            15 => notices.push("files.clipboard_empty"),
            16 => pad_reports.push((a as usize, pad_state(values))),
            17 => {
                if let Some((position, legend)) = char::from_u32(a as u32).zip(char::from_u32(b as u32)) {
                    keys.learn(position, legend, events);
                }
            }
            18 => events.push(Event::Navigate(
                page::text(Question::Attachment).split('\n').map(String::from).collect(),
            )),
            19 => events.push(Event::StorageExpires),
            20 => events.push(Event::Direct(Input::Edited(page::text(Question::Attachment)))),
            21 => notices.push("files.no_language"),
            _ => {}
        }
    }
}

/// A pad that has gone has no layout. Each axis is a byte.
fn pad_state([_, layout, vendor, buttons, low_axes, high_axes]: [i32; 6]) -> Option<PadState> {
    let axes = std::array::from_fn(|axis| [low_axes, high_axes][axis / 4].to_le_bytes()[axis % 4] as i8);
    Some(PadState {
        vendor: vendor as u16,
        layout: *LAYOUTS.get(layout as usize)?,
        buttons: buttons as u32,
        axes,
    })
}

/// What is absent is negative.
fn stroke([named, code, position, unshifted, text, flags]: [i32; 6]) -> Stroke {
    let character = |value: i32| char::from_u32(value as u32);
    Stroke {
        code: code.try_into().ok(),
        named: NAMED_KEYS.get(named as usize).copied(),
        position: character(position),
        unshifted: character(unshifted),
        text: character(text),
        may_repeat: flags & 1 != 0,
        shift: flags & 2 != 0,
        ctrl: flags & 4 != 0,
        alt: flags & 8 != 0,
    }
}
