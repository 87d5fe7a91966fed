//! Waits for gamepads on a thread of its own, so that one at rest costs nothing.

use crate::platform::gamepad::PadState;
use gilrs::{Axis, Button, Gilrs, GilrsBuilder};
use std::sync::mpsc::{channel, Receiver};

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
pub fn watch(wake: impl Fn() + Send + 'static) -> Receiver<PadState> {
    let (sender, states) = channel();
    std::thread::spawn(move || {
        // Force feedback has a thread that never rests.
        let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut last = PadState::default();
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else { continue };
            let state = read(&gilrs, gilrs.gamepad(event.id).vendor_id().unwrap_or_default());
            if (state.buttons, state.stick) != (last.buttons, last.stick) {
                if sender.send(state).is_err() {
                    return;
                }
                last = state;
                wake();
            }
        }
    });
    states
}

fn read(gilrs: &Gilrs, vendor: u16) -> PadState {
    let mut state = PadState { vendor, ..PadState::default() };
    for (_, pad) in gilrs.gamepads() {
        for (bit, button) in BUTTONS.into_iter().enumerate() {
            state.buttons |= u32::from(pad.is_pressed(button)) << bit;
        }
        let (right, down) = (pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
        if right.hypot(down) > DEAD_ZONE {
            state.stick = [right, down].map(|lean| (lean * 10.0).round() as i32);
        }
    }
    state
}
