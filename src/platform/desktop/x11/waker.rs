//! Wakes miniquad's loop by sending its window events. `schedule_update` would not do: the loop looks at
//! requests only after an event, and panics if another thread holds their lock.
//!
//! A resting loop also reads one more event than it has, so an event that was already waiting when it
//! lay down is not acted on until another comes. Hence the nudges: events that do nothing, sent at
//! growing intervals after anything has happened.

use super::connection::Connection;
use std::{
    sync::mpsc::{channel, Receiver, RecvTimeoutError, Sender},
    time::Duration,
};
use x11_dl::xlib::{self, Window, XEvent};

const FIRST_NUDGE: Duration = Duration::from_millis(1);
/// Longer than any frame should take to reach the screen.
const LAST_NUDGE: Duration = Duration::from_millis(2048);

enum Signal {
    Wake,
    Nudge,
}

#[derive(Clone)]
pub struct Waker(Sender<Signal>);

impl Waker {
    pub fn start(window: Window) -> Self {
        let (sender, signals) = channel();
        let connection = Connection::open();
        std::thread::spawn(move || serve(&connection, window, &signals));
        Self(sender)
    }

    /// Asks for a frame.
    pub fn wake(&self) {
        let _ = self.0.send(Signal::Wake);
    }

    /// Sees that the loop acts on the events that it has. It draws nothing if they ask for nothing.
    pub fn nudge(&self) {
        let _ = self.0.send(Signal::Nudge);
    }
}

fn serve(connection: &Connection, window: Window, signals: &Receiver<Signal>) {
    // SAFETY: an event is plain numbers and pointers, and the server reads none of the pointers.
    let mut blank: XEvent = unsafe { std::mem::zeroed() };
    blank.any.window = window;
    // macroquad draws a frame when any button goes up, and the game has no use for the middle one.
    let mut wake = blank;
    (wake.type_, wake.button.button) = (xlib::ButtonRelease, xlib::Button2);
    let mut nudge = blank;
    (nudge.type_, nudge.client_message.format) = (xlib::ClientMessage, 32);
    nudge.client_message.message_type = connection.atom(c"GRIDTALES_NUDGE");

    let mut wait = None;
    loop {
        let signal = match wait {
            Some(wait) => signals.recv_timeout(wait),
            None => signals.recv().map_err(RecvTimeoutError::from),
        };
        // With no mask, an event goes to the client that made the window, and to no other.
        wait = match signal {
            Ok(Signal::Wake) => {
                connection.send(window, xlib::NoEventMask, wake);
                Some(FIRST_NUDGE)
            }
            Ok(Signal::Nudge) => Some(FIRST_NUDGE),
            Err(RecvTimeoutError::Timeout) => {
                connection.send(window, xlib::NoEventMask, nudge);
                wait.map(|wait| wait * 2).filter(|&wait| wait <= LAST_NUDGE)
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}
