//! One connection to the X server, used by one thread at a time.

use super::Screen;
use std::{
    ffi::{c_long, CStr, CString},
    ptr::{null, null_mut},
};
use x11_dl::xlib::{self, Atom, Display, Window, XErrorEvent, XEvent, Xlib, XID};

pub struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
}

// SAFETY: Xlib ties a connection to no thread, and this one is not `Sync`.
unsafe impl Send for Connection {}

/// Any window may vanish at any time, ours included, and Xlib's own answer to that is to exit.
extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> i32 {
    0
}

// SAFETY, for each call below: the display is open, and every pointer is to a live value of the right type.
impl Connection {
    /// Panics as miniquad would, for `display::open` to explain.
    pub fn open() -> Self {
        let xlib = Xlib::open().unwrap_or_else(|error| panic!("{error}"));
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XSetErrorHandler)(Some(ignore_error));
            (xlib.XOpenDisplay)(null())
        };
        assert!(!display.is_null(), "XOpenDisplay() failed");
        Self { xlib, display }
    }

    pub fn screen(&self) -> Screen {
        let Self { xlib, display } = self;
        unsafe {
            let number = (xlib.XDefaultScreen)(*display);
            let dpi = (xlib.XGetDefault)(*display, c"Xft".as_ptr(), c"dpi".as_ptr());
            let dpi = (!dpi.is_null()).then(|| CStr::from_ptr(dpi).to_string_lossy().parse::<f32>().ok());
            Screen {
                width: (xlib.XDisplayWidth)(*display, number),
                height: (xlib.XDisplayHeight)(*display, number),
                density: dpi.flatten().map_or(1.0, |dpi| dpi / 96.0),
            }
        }
    }

    pub fn root(&self) -> Window {
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// A property that is a list of atoms.
    pub fn atoms(&self, window: Window, property: &CStr) -> Vec<Atom> {
        let (mut kind, mut format, mut count, mut left, mut list) = (0, 0, 0, 0, null_mut());
        let (get, property) = (self.xlib.XGetWindowProperty, self.atom(property));
        unsafe {
            get(
                self.display,
                window,
                property,
                0,
                64,
                0,
                xlib::XA_ATOM,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut list,
            );
            self.take_list(list.cast(), count as usize)
        }
    }

    /// Copies and frees what Xlib has allocated. `list` is null, or holds `count` items.
    unsafe fn take_list(&self, list: *mut XID, count: usize) -> Vec<XID> {
        if list.is_null() {
            return Vec::new();
        }
        let items = std::slice::from_raw_parts(list, count).to_vec();
        (self.xlib.XFree)(list.cast());
        items
    }

    pub fn send(&self, window: Window, mask: c_long, mut event: XEvent) {
        unsafe {
            (self.xlib.XSendEvent)(self.display, window, xlib::False, mask, &mut event);
            (self.xlib.XFlush)(self.display);
        }
    }

    pub fn find_window(&self, title: &str) -> Option<Window> {
        // A window manager may be moving it into its frame during any one search.
        (0..3).find_map(|_| self.find_under(self.root(), title))
    }

    /// The deepest match, since a window manager's frame may borrow the title.
    fn find_under(&self, window: Window, title: &str) -> Option<Window> {
        let below = self.children(window).into_iter().rev().find_map(|child| self.find_under(child, title));
        below.or_else(|| self.has_title(window, title).then_some(window))
    }

    fn children(&self, window: Window) -> Vec<Window> {
        let (mut root, mut parent, mut list, mut count) = (0, 0, null_mut(), 0);
        unsafe {
            (self.xlib.XQueryTree)(self.display, window, &mut root, &mut parent, &mut list, &mut count);
            self.take_list(list, count as usize)
        }
    }

    fn has_title(&self, window: Window, title: &str) -> bool {
        let mut name = null_mut();
        unsafe {
            (self.xlib.XFetchName)(self.display, window, &mut name);
            if name.is_null() {
                return false;
            }
            let matches = CStr::from_ptr(name).to_bytes() == title.as_bytes();
            (self.xlib.XFree)(name.cast());
            matches
        }
    }

    pub fn set_title(&self, window: Window, title: &str) {
        let Self { xlib, display } = self;
        let (text, length) = (CString::new(title).unwrap_or_default(), title.len() as i32);
        let kind = self.atom(c"UTF8_STRING");
        unsafe {
            (xlib.XStoreName)(*display, window, text.as_ptr());
            (xlib.XSetIconName)(*display, window, text.as_ptr());
            for name in [c"_NET_WM_NAME", c"_NET_WM_ICON_NAME"].map(|name| self.atom(name)) {
                let mode = xlib::PropModeReplace;
                (xlib.XChangeProperty)(*display, window, name, kind, 8, mode, title.as_ptr(), length);
            }
            (xlib.XFlush)(*display);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
