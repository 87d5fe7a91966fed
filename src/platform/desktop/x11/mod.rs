//! What miniquad leaves undone on X11, done through connections of our own to the same window.

mod composer;
mod connection;
mod keyboard;
mod waker;

use super::Screen;
use crate::{platform::keys::KeyReader, platform::window::TITLE, ui::input::Event};
use connection::Connection;
use keyboard::Keyboard;
use std::{
    ffi::c_long,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{channel, Receiver},
        Arc,
    },
};
use waker::Waker;
use x11_dl::xlib;

pub use macroquad::miniquad::window::{clipboard_get as paste, clipboard_set as copy};

/// miniquad does not say which window is its own, so it is found by this title, and then renamed.
pub fn opening_title() -> String {
    format!("{TITLE} ({})", std::process::id())
}

/// Called once, before there is a window or a second thread.
pub fn screen() -> Screen {
    // Xlib finds its table of dead keys by the locale.
    // SAFETY: no other thread is running yet.
    unsafe { libc::setlocale(libc::LC_CTYPE, c"".as_ptr()) };
    // Never closed, since a bare X server starts afresh when its last client leaves.
    std::mem::ManuallyDrop::new(Connection::open()).screen()
}

pub struct Window {
    connection: Connection,
    id: xlib::Window,
    waker: Waker,
    keys: Receiver<Event>,
    typing: Arc<AtomicBool>,
}

impl Window {
    pub fn attach() -> Self {
        let connection = Connection::open();
        let id = connection.find_window(&opening_title()).expect("the window could not be found");
        let waker = Waker::start(id);
        let (sender, keys) = channel();
        let keyboard = Keyboard::new(id);
        let typing = Arc::new(AtomicBool::new(false));
        std::thread::spawn({
            let (waker, typing) = (waker.clone(), Arc::clone(&typing));
            move || keyboard.listen(&sender, &waker, &typing)
        });
        connection.set_title(id, TITLE);
        Self { connection, id, waker, keys, typing }
    }

    pub fn density(&self) -> f32 {
        macroquad::miniquad::window::dpi_scale()
    }

    pub fn waker(&self) -> impl Fn() + Send + 'static {
        let waker = self.waker.clone();
        move || waker.wake()
    }

    pub fn poll(&mut self, _: &mut KeyReader, events: &mut Vec<Event>) {
        events.extend(self.keys.try_iter());
    }

    /// The window manager has the last word, and shortcuts of its own.
    pub fn is_fullscreen(&self) -> bool {
        let connection = &self.connection;
        connection.atoms(self.id, c"_NET_WM_STATE").contains(&connection.atom(c"_NET_WM_STATE_FULLSCREEN"))
    }

    /// miniquad can enter it, but not leave.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        let connection = &self.connection;
        let mut event = xlib::XEvent { pad: [0; 24] };
        (event.type_, event.client_message.window, event.client_message.format) =
            (xlib::ClientMessage, self.id, 32);
        event.client_message.message_type = connection.atom(c"_NET_WM_STATE");
        // Add or remove, this state, no second one, at the asking of an ordinary program.
        event.client_message.data =
            [fullscreen.into(), connection.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long, 0, 1, 0].into();
        connection.send(
            connection.root(),
            xlib::SubstructureNotifyMask | xlib::SubstructureRedirectMask,
            event,
        );
    }

    pub fn set_input_method(&self, on: bool) {
        self.typing.store(on, Relaxed);
    }

    pub fn before_rest(&self) {
        self.waker.nudge();
    }
}
