//! Waits for gamepads on a thread of its own, so that one at rest costs nothing.

use crate::platform::gamepad::{Layout, PadReport, PadState};
use gilrs::{Axis, Button, Gamepad, GilrsBuilder, MappingSource};
use std::{
    collections::HashMap,
    sync::mpsc::{channel, Receiver},
};

/// In the order of the Gamepad API's standard layout.
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];
const DEAD_ZONE: f32 = 0.35;

/// `wake` is called after each change. Where the system offers no pads, there is never one.
pub fn watch(wake: impl Fn() + Send + 'static) -> Receiver<PadReport> {
    let (sender, reports) = channel();
    std::thread::spawn(move || {
        // Force feedback has a thread that never rests.
        let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut last = HashMap::new();
        let mut report = |pad: Gamepad| {
            let state = pad.is_connected().then(|| read(pad));
            if last.insert(pad.id(), state) != Some(state) && sender.send((pad.id().into(), state)).is_ok() {
                wake();
            }
        };
        // No event tells of those that are there already.
        gilrs.gamepads().for_each(|(_, pad)| report(pad));
        loop {
            if let Some(event) = gilrs.next_event_blocking(None) {
                report(gilrs.gamepad(event.id));
            }
        }
    });
    reports
}

fn read(pad: Gamepad) -> PadState {
    // XInput has one layout.
    let is_known = cfg!(windows) || pad.mapping_source() == MappingSource::SdlMappings;
    let layout = if is_known { Layout::Standard } else { Layout::Unknown };
    let mut state = PadState { vendor: pad.vendor_id().unwrap_or_default(), layout, ..PadState::default() };
    for (bit, button) in BUTTONS.into_iter().enumerate() {
        state.buttons |= u32::from(pad.is_pressed(button)) << bit;
    }
    for (axis, lean) in [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)].into_iter().enumerate() {
        if lean.abs() > DEAD_ZONE {
            state.axes[axis] = (lean * 10.0).round() as i8;
        }
    }
    state
}
