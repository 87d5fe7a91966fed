//! Turns a gamepad's state, as any platform reports it, into presses, repeats and releases.

use crate::{
    rules::{grid::Dir, time::Micros},
    ui::{
        input::{Event, Key, Press},
        pad::{PadButton, PadMaker},
    },
};

/// By their numbers in the Gamepad API's standard layout, which leaves 10 and 11 for the sticks' clicks.
const BUTTONS: [(u32, PadButton); 14] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftBumper),
    (5, PadButton::RightBumper),
    (6, PadButton::LeftTrigger),
    (7, PadButton::RightTrigger),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Direction(Dir::Up)),
    (13, PadButton::Direction(Dir::Down)),
    (14, PadButton::Direction(Dir::Left)),
    (15, PadButton::Direction(Dir::Right)),
];
/// In tenths of its travel: how far the stick goes to point somewhere, and how far back to stop.
const PUSHED: i32 = 6;
const STILL_PUSHED: i32 = 4;
/// A held direction repeats as a key does.
const FIRST_REPEAT: Micros = 350_000;
const NEXT_REPEAT: Micros = 120_000;

/// All connected pads, taken as one. A platform reports it only when it changes, so a pad at rest costs no frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// The USB vendor of the one that was used last.
    pub vendor: u16,
    /// A bit for each button that is down, numbered as in `BUTTONS`.
    pub buttons: u32,
    /// In tenths, rightward and downward. Zero within the dead zone, where a worn stick trembles.
    pub stick: [i32; 2],
}

#[derive(Default)]
pub struct PadReader {
    held: Vec<Key>,
    stick: Option<Dir>,
    /// The direction that was pressed last, if it is still held, and when it next repeats.
    repeating: Option<(Key, Micros)>,
}

fn press(key: Key, repeat: bool) -> Event {
    Event::Press(Press { repeat, ..Press::of(key) })
}

impl PadReader {
    pub fn follow(&mut self, state: PadState, now: Micros, events: &mut Vec<Event>) {
        let lean = |dir: Dir| dir.offset().0 * state.stick[0] + dir.offset().1 * state.stick[1];
        let furthest = Dir::ALL.into_iter().max_by_key(|&dir| lean(dir)).filter(|&dir| lean(dir) >= PUSHED);
        // Near a diagonal the stick keeps its direction, rather than flickering between two.
        let holds = |&dir: &Dir| {
            lean(dir) >= STILL_PUSHED && furthest.is_none_or(|other| lean(other) <= lean(dir) + 1)
        };
        self.stick = self.stick.filter(holds).or(furthest);

        let maker = match state.vendor {
            0x054C => PadMaker::PlayStation,
            0x057E => PadMaker::Nintendo,
            _ => PadMaker::Xbox,
        };
        let is_down = |&(bit, button): &(u32, PadButton)| {
            state.buttons >> bit & 1 == 1 || Some(button) == self.stick.map(PadButton::Direction)
        };
        let down: Vec<Key> =
            BUTTONS.into_iter().filter(is_down).map(|(_, button)| Key::Pad(maker, button)).collect();
        events.extend(self.held.iter().filter(|key| !down.contains(key)).map(|&key| Event::Release(key)));
        self.repeating.take_if(|(key, _)| !down.contains(key));
        for &key in down.iter().filter(|key| !self.held.contains(key)) {
            events.push(press(key, false));
            if matches!(key, Key::Pad(_, PadButton::Direction(_))) {
                self.repeating = Some((key, now + FIRST_REPEAT));
            }
        }
        self.held = down;
    }

    /// Call in each frame. Returns the time until it should be called again, if there is any need.
    pub fn repeat(&mut self, now: Micros, events: &mut Vec<Event>) -> Option<Micros> {
        let (key, due) = self.repeating.as_mut()?;
        if now >= *due {
            events.push(press(*key, true));
            *due = now + NEXT_REPEAT;
        }
        Some(*due - now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn direction(dir: Dir) -> Key {
        Key::Pad(PadMaker::Xbox, PadButton::Direction(dir))
    }

    #[test]
    fn a_wavering_stick_presses_once_for_each_way_that_it_is_meant() {
        let (mut reader, mut events) = (PadReader::default(), Vec::new());
        for stick in [[5, 0], [6, 0], [5, 0], [7, 7], [6, 7], [7, 6], [3, 9], [0, 0]] {
            reader.follow(PadState { stick, ..PadState::default() }, 0, &mut events);
        }
        let stroke = |dir| [press(direction(dir), false), Event::Release(direction(dir))];
        assert_eq!(events, [stroke(Dir::Right), stroke(Dir::Down)].concat());
    }

    #[test]
    fn only_a_held_direction_repeats_or_asks_for_frames() {
        let (mut reader, mut events) = (PadReader::default(), Vec::new());
        reader.follow(PadState { vendor: 0x054C, buttons: 1, stick: [0; 2] }, 0, &mut events);
        assert_eq!(reader.repeat(FIRST_REPEAT, &mut events), None);
        assert_eq!(events, [press(Key::Pad(PadMaker::PlayStation, PadButton::South), false)]);

        reader.follow(PadState { buttons: 1 << 12, ..PadState::default() }, 0, &mut events);
        events.clear();
        assert_eq!(reader.repeat(1, &mut events), Some(FIRST_REPEAT - 1));
        assert_eq!(reader.repeat(FIRST_REPEAT, &mut events), Some(NEXT_REPEAT));
        assert_eq!(events, [press(direction(Dir::Up), true)]);
        // Unplugged.
        reader.follow(PadState::default(), FIRST_REPEAT, &mut events);
        assert_eq!(reader.repeat(Micros::MAX, &mut events), None);
    }
}
