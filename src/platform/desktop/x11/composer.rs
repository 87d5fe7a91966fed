//! Xlib's input methods, which turn several keys into one piece of text.

use super::connection::Connection;
use std::{
    ffi::{c_char, c_ulong},
    ptr::null_mut,
};
use x11_dl::xlib::{self, Window, XKeyEvent, XIC, XIM};

/// Either pointer is null if the locale has no input method.
pub struct Composer {
    method: XIM,
    context: XIC,
    pub is_for_text: bool,
}

impl Composer {
    /// The player's own input method would eat the letters of play, so it is only for text. Xlib's has dead keys.
    pub fn open(Connection { xlib, display }: &Connection, window: Window, is_for_text: bool) -> Self {
        let names = &[c"", c"@im=none"][usize::from(!is_for_text)..];
        // SAFETY: each name is followed by a value of the type that Xlib reads for it, and null ends the list.
        unsafe {
            let open = |name: &&std::ffi::CStr| {
                (xlib.XSetLocaleModifiers)(name.as_ptr());
                (xlib.XOpenIM)(*display, null_mut(), null_mut(), null_mut())
            };
            let Some(method) = names.iter().map(open).find(|method| !method.is_null()) else {
                return Self { method: null_mut(), context: null_mut(), is_for_text };
            };
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                xlib::XNFocusWindow_0.as_ptr(),
                window,
                null_mut::<c_char>(),
            );
            if !context.is_null() {
                (xlib.XSetICFocus)(context);
            }
            Self { method, context, is_for_text }
        }
    }

    pub fn close(&mut self, Connection { xlib, .. }: &Connection) {
        // SAFETY: each is open unless it is null, and is then forgotten.
        unsafe {
            if !self.context.is_null() {
                (xlib.XDestroyIC)(self.context);
            }
            if !self.method.is_null() {
                (xlib.XCloseIM)(self.method);
            }
        }
        (self.method, self.context) = (null_mut(), null_mut());
    }

    /// What a press with no key code has composed.
    pub fn text(&self, Connection { xlib, .. }: &Connection, key: &mut XKeyEvent) -> String {
        if self.context.is_null() {
            return String::new();
        }
        let (mut bytes, mut keysym, mut status) = ([0_u8; 1024], 0, 0);
        let (into, room) = (bytes.as_mut_ptr().cast(), bytes.len() as i32);
        // SAFETY: the context is open, and the room is as large as is said.
        let length =
            unsafe { (xlib.Xutf8LookupString)(self.context, key, into, room, &mut keysym, &mut status) };
        String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default()).into_owned()
    }
}
