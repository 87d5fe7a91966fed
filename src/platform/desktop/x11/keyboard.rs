//! Hears the window's keys, its focus and its being uncovered, on a thread of its own.
//!
//! miniquad names keys by the first layout that is installed, not the active one, and has no dead keys.

use super::{composer::Composer, connection::Connection, waker::Waker};
use crate::{
    platform::keys::{KeyReader, Stroke},
    rules::grid::Dir,
    ui::input::{Event, Key},
};
use std::{
    ffi::c_long,
    ptr::null_mut,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::Sender,
    },
};
use x11_dl::xlib::{self, Window, XEvent, XKeyEvent};
use xkeysym::Keysym;

/// Each row of a US keyboard, after the key code of its first key.
const ROWS: [(u32, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];
/// A, S, D and W.
const WALK_CODES: [u32; 4] = [38, 39, 40, 25];
const HEARD: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask
    | xlib::PointerMotionMask
    | xlib::StructureNotifyMask;

pub struct Keyboard {
    connection: Connection,
    window: Window,
    composer: Composer,
    reader: KeyReader,
}

// SAFETY: the composer belongs to the connection, and moves with it.
unsafe impl Send for Keyboard {}

// SAFETY, for each call below: the display is open, and every pointer is to a live value of the right type.
impl Keyboard {
    pub fn new(window: Window) -> Self {
        let connection = Connection::open();
        let composer = Composer::open(&connection, window, false);
        hide_copy_and_cut(&connection, window);
        let Connection { xlib, display } = &connection;
        unsafe {
            (xlib.XkbSetDetectableAutoRepeat)(*display, xlib::True, null_mut());
            (xlib.XSelectInput)(*display, window, HEARD);
            (xlib.XSync)(*display, xlib::False);
        }
        Self { connection, window, composer, reader: KeyReader::default() }
    }

    /// Returns when the window has gone. `typing` says whether there is a text field on screen.
    pub fn listen(mut self, sender: &Sender<Event>, waker: &Waker, typing: &AtomicBool) {
        let mut events = Vec::new();
        self.learn_layout(self.active_layout(), &mut events);
        loop {
            // A release shows nothing new, so it waits for the next frame.
            let shows = events.iter().any(|event| !matches!(event, Event::Release(_)));
            events.drain(..).for_each(|event| drop(sender.send(event)));
            if shows {
                waker.wake();
            } else {
                waker.nudge();
            }
            let mut event = XEvent { pad: [0; 24] };
            unsafe { (self.connection.xlib.XNextEvent)(self.connection.display, &mut event) };
            if typing.load(Relaxed) != self.composer.is_for_text {
                self.composer.close(&self.connection);
                self.composer = Composer::open(&self.connection, self.window, !self.composer.is_for_text);
            }
            // A dead key and the key after it are swallowed, and come back as one press with no key code.
            let (kind, is_swallowed) =
                (event.get_type(), unsafe { (self.connection.xlib.XFilterEvent)(&mut event, 0) } != 0);
            match kind {
                xlib::KeyPress if is_swallowed => {}
                xlib::KeyPress => self.press(event, &mut events),
                xlib::KeyRelease => self.reader.release(XKeyEvent::from(event).keycode, &mut events),
                xlib::FocusIn | xlib::FocusOut => self.focus(event.into(), &mut events),
                xlib::MappingNotify => unsafe {
                    (self.connection.xlib.XRefreshKeyboardMapping)(&mut event.mapping);
                },
                xlib::Expose => waker.wake(),
                xlib::DestroyNotify => return,
                _ => {}
            }
        }
    }

    fn active_layout(&self) -> i32 {
        let Connection { xlib, display } = &self.connection;
        let (mut window, mut place, mut state) = ([0; 2], [0; 4], 0);
        let ([root, child], [a, b, c, d]) = (&mut window, &mut place);
        unsafe { (xlib.XQueryPointer)(*display, self.window, root, child, a, b, c, d, &mut state) };
        layout_of(state)
    }

    fn unshifted(&self, code: u32, layout: i32) -> Option<char> {
        let Connection { xlib, display } = &self.connection;
        Keysym::new(unsafe { (xlib.XkbKeycodeToKeysym)(*display, code as u8, layout, 0) } as u32).key_char()
    }

    fn learn_layout(&mut self, layout: i32, events: &mut Vec<Event>) {
        for code in WALK_CODES {
            if let Some((position, legend)) = position_of(code).zip(self.unshifted(code, layout)) {
                self.reader.learn(position, legend, events);
            }
        }
    }

    fn focus(&mut self, event: xlib::XFocusChangeEvent, events: &mut Vec<Event>) {
        // A grab, such as for a volume key, only borrows the keyboard. The pointer's events come with others.
        if matches!(event.mode, xlib::NotifyGrab | xlib::NotifyUngrab) || event.detail == xlib::NotifyPointer
        {
            return;
        }
        if event.type_ == xlib::FocusIn {
            events.push(Event::FocusGained);
        } else {
            self.reader.lose_focus(events);
        }
    }

    fn press(&mut self, event: XEvent, events: &mut Vec<Event>) {
        let xlib = &self.connection.xlib;
        let mut key = XKeyEvent::from(event);
        let has = |mask| key.state & mask != 0;
        let stroke = Stroke {
            may_repeat: true,
            shift: has(xlib::ShiftMask),
            ctrl: has(xlib::ControlMask | xlib::Mod4Mask),
            alt: has(xlib::Mod1Mask),
            ..Stroke::default()
        };
        if key.keycode == 0 {
            for text in self.composer.text(&self.connection, &mut key).chars() {
                self.reader.press(Stroke { text: Some(text), ..stroke }, events);
            }
            return;
        }
        let (mut typed, layout) = (0, layout_of(key.state));
        unsafe { (xlib.XLookupString)(&mut key, null_mut(), 0, &mut typed, null_mut()) };
        let typed = Keysym::new(typed as u32);
        let stroke = Stroke {
            code: Some(key.keycode),
            named: named_key(typed),
            position: position_of(key.keycode),
            unshifted: self.unshifted(key.keycode, layout),
            text: typed.key_char(),
            ..stroke
        };
        self.learn_layout(layout, events);
        self.reader.press(stroke, events);
    }
}

/// macroquad's GUI empties the clipboard on Ctrl+C and Ctrl+X. Grabbed, they reach only this connection.
fn hide_copy_and_cut(Connection { xlib, display }: &Connection, window: Window) {
    let locks = [0, xlib::LockMask, xlib::Mod2Mask, xlib::LockMask | xlib::Mod2Mask];
    for (letter, lock) in [Keysym::c, Keysym::x].into_iter().flat_map(|key| locks.map(|lock| (key, lock))) {
        let (modifiers, mode) = (xlib::ControlMask | lock, xlib::GrabModeAsync);
        // SAFETY: the display is open.
        unsafe {
            // A code of 0, for a letter that no key has, would grab every key.
            if let code @ 1.. = (xlib.XKeysymToKeycode)(*display, letter.raw().into()) {
                (xlib.XGrabKey)(*display, code.into(), modifiers, window, xlib::False, mode, mode);
            }
        }
    }
}

/// Two bits of an event's state number the active layout.
fn layout_of(state: u32) -> i32 {
    (state >> 13 & 3) as i32
}

fn position_of(code: u32) -> Option<char> {
    ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)? as usize))
}

fn named_key(keysym: Keysym) -> Option<Key> {
    Some(match keysym {
        Keysym::Up | Keysym::KP_Up => Key::Arrow(Dir::Up),
        Keysym::Right | Keysym::KP_Right => Key::Arrow(Dir::Right),
        Keysym::Down | Keysym::KP_Down => Key::Arrow(Dir::Down),
        Keysym::Left | Keysym::KP_Left => Key::Arrow(Dir::Left),
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::space => Key::Space,
        Keysym::Escape => Key::Escape,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        Keysym::F9 => Key::Mute,
        Keysym::F11 => Key::Fullscreen,
        _ if keysym.is_modifier_key() => Key::Modifier,
        _ => return None,
    })
}
