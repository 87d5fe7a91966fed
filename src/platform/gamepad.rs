//! Turns the state of each gamepad, as any platform reports it, into presses, repeats and releases.
//!
//! Wheels, pedals and some keyboards pass for pads and don't rest at zero, so only what a person changes counts.

#[cfg(test)]
mod tests;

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

/// In tenths. Firefox reads a trigger as -10 at rest, but as 0 until it is first pulled.
const TRIGGER_PULLED: i8 = 1;
const MICROSOFT: u16 = 0x045E;

/// How a device numbers its buttons and axes. In all of them the left stick is the first two axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(dead_code, reason = "only the page meets them all")]
pub enum Layout {
    /// As in `BUTTONS`.
    #[default]
    Standard,
    /// Firefox on Linux: standard, but the triggers are axes 4 and 5, and an Xbox pad's X and Y are swapped.
    TriggerAxes,
    /// An Xbox pad as Linux's driver has it, in an older Firefox: the triggers are axes 2 and 5, the D-pad 6 and 7.
    LinuxXbox,
    /// It may be no pad at all. Its buttons are taken as standard.
    Unknown,
}

/// A platform reports it when it finds a device and when it changes, so a pad at rest costs no frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// Its USB vendor.
    pub vendor: u16,
    pub layout: Layout,
    /// A bit for each button that is down.
    pub buttons: u32,
    /// In tenths, rightward and downward. Zero within the dead zone, where a worn stick trembles.
    pub axes: [i8; 8],
}

/// The platform's number for a device, and its state, or `None` if it has gone.
pub type PadReport = (usize, Option<PadState>);

impl PadState {
    /// Numbered as in `BUTTONS`.
    fn standard_buttons(&self) -> u32 {
        let Self { buttons, axes, .. } = *self;
        let moved = |from: u32, to: u32| (buttons >> from & 1) << to;
        let triggers = |left: i8, right: i8| {
            u32::from(left >= TRIGGER_PULLED) << 6 | u32::from(right >= TRIGGER_PULLED) << 7
        };
        let ends = |axis: i8| u32::from(axis < 0) | u32::from(axis > 0) << 1;
        match self.layout {
            Layout::Standard | Layout::Unknown => buttons,
            Layout::TriggerAxes if self.vendor == MICROSOFT => {
                buttons & !0b1100 | moved(2, 3) | moved(3, 2) | triggers(axes[4], axes[5])
            }
            Layout::TriggerAxes => buttons | triggers(axes[4], axes[5]),
            Layout::LinuxXbox => {
                let direction_pad = ends(axes[7]) << 12 | ends(axes[6]) << 14;
                buttons & 0b11_1111 | moved(6, 8) | moved(7, 9) | triggers(axes[2], axes[5]) | direction_pad
            }
        }
    }
}

#[derive(Default)]
struct Device {
    number: usize,
    /// The buttons that have been seen up. Any other has been down since the device was found.
    live_buttons: u32,
    /// Which of the stick's axes are known to rest in the middle.
    live_axes: [bool; 2],
    stick: Option<Dir>,
    down: Vec<Key>,
}

impl Device {
    /// Returns whether anything was pressed.
    fn follow(&mut self, state: PadState) -> bool {
        let buttons = state.standard_buttons() & self.live_buttons;
        self.live_buttons |= !state.standard_buttons();
        // A pedal passes through the middle too, and may read as zero until it first moves. It has no buttons.
        let is_pad = state.layout != Layout::Unknown || (buttons != 0 && self.down.is_empty());
        let [right, down] = [0, 1].map(|axis| {
            self.live_axes[axis] |= is_pad && state.axes[axis] == 0;
            i32::from(state.axes[axis]) * i32::from(self.live_axes[axis])
        });

        let lean = |dir: Dir| dir.offset().0 * right + dir.offset().1 * down;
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
            buttons >> bit & 1 == 1 || Some(button) == self.stick.map(PadButton::Direction)
        };
        let down = BUTTONS.into_iter().filter(is_down).map(|(_, button)| Key::Pad(maker, button)).collect();
        let before = std::mem::replace(&mut self.down, down);
        self.down.iter().any(|key| !before.contains(key))
    }
}

#[derive(Default)]
pub struct PadReader {
    devices: Vec<Device>,
    /// The number of the device that was pressed last, which alone is heard.
    in_use: Option<usize>,
    held: Vec<Key>,
    /// The direction that was pressed last, if it is still held, and when it next repeats.
    repeating: Option<(Key, Micros)>,
}

fn press(key: Key, repeat: bool) -> Event {
    Event::Press(Press { repeat, ..Press::of(key) })
}

impl PadReader {
    pub fn follow(&mut self, (number, state): PadReport, now: Micros, events: &mut Vec<Event>) {
        let known = self.devices.iter().position(|device| device.number == number);
        let mut device =
            known.map_or(Device { number, ..Device::default() }, |at| self.devices.swap_remove(at));
        let Some(state) = state else {
            if self.in_use.take_if(|in_use| *in_use == number).is_some() {
                self.hold(&[], now, events);
                events.push(Event::PadLost);
            }
            return;
        };
        if device.follow(state) && self.in_use.replace(number) != Some(number) {
            self.hold(&[], now, events);
        }
        if self.in_use == Some(number) {
            self.hold(&device.down, now, events);
        }
        self.devices.push(device);
    }

    fn hold(&mut self, down: &[Key], now: Micros, events: &mut Vec<Event>) {
        events.extend(self.held.iter().filter(|key| !down.contains(key)).map(|&key| Event::Release(key)));
        self.repeating.take_if(|(key, _)| !down.contains(key));
        for &key in down.iter().filter(|key| !self.held.contains(key)) {
            events.push(press(key, false));
            if matches!(key, Key::Pad(_, PadButton::Direction(_))) {
                self.repeating = Some((key, now + FIRST_REPEAT));
            }
        }
        self.held = down.to_vec();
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
