//! What miniquad leaves undone on macOS: the clipboard, and waking its loop.

use super::Screen;
use crate::{
    platform::{keys::KeyReader, window::TITLE},
    ui::input::Event,
};
use macroquad::miniquad::{
    native::apple::{
        apple_util::{nsstring_to_string, str_to_nsstring},
        frameworks::{nil, NSPoint, ObjcId},
    },
    window,
};
use objc::{class, msg_send, rc::autoreleasepool, runtime::NO, sel, sel_impl};

/// `NSEventTypeApplicationDefined`, which nothing acts on.
const APPLICATION_DEFINED: u64 = 15;
/// `NSWindowStyleMaskFullScreen`.
const FULLSCREEN_STYLE: u64 = 1 << 14;

pub fn opening_title() -> String {
    TITLE.to_owned()
}

/// macOS sizes windows in logical pixels, and fits them to the screen itself.
pub fn screen() -> Screen {
    Screen { width: i32::MAX, height: i32::MAX, density: 1.0 }
}

// SAFETY, for each message below: the class has that method, with those types.

pub fn copy(text: &str) {
    autoreleasepool(|| unsafe {
        let pasteboard: ObjcId = msg_send![class!(NSPasteboard), generalPasteboard];
        let _: isize = msg_send![pasteboard, clearContents];
        let strings: ObjcId = msg_send![class!(NSArray), arrayWithObject: str_to_nsstring(text)];
        let _: objc::runtime::BOOL = msg_send![pasteboard, writeObjects: strings];
    });
}

pub fn paste() -> Option<String> {
    autoreleasepool(|| unsafe {
        let pasteboard: ObjcId = msg_send![class!(NSPasteboard), generalPasteboard];
        let text: ObjcId = msg_send![pasteboard, stringForType: str_to_nsstring("public.utf8-plain-text")];
        (text != nil).then(|| nsstring_to_string(text))
    })
}

/// The loop looks at its requests only after an event, which any thread may post.
fn wake() {
    window::schedule_update();
    autoreleasepool(|| unsafe {
        let event: ObjcId = msg_send![class!(NSEvent),
            otherEventWithType: APPLICATION_DEFINED
            location: NSPoint { x: 0.0, y: 0.0 }
            modifierFlags: 0_u64
            timestamp: 0.0_f64
            windowNumber: 0_isize
            context: nil
            subtype: 0_i16
            data1: 0_isize
            data2: 0_isize];
        let application: ObjcId = msg_send![class!(NSApplication), sharedApplication];
        let () = msg_send![application, postEvent: event atStart: NO];
    });
}

fn native_window() -> ObjcId {
    unsafe { msg_send![window::apple_view(), window] }
}

pub struct Window;

impl Window {
    pub fn attach() -> Self {
        Self
    }

    pub fn density(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn waker(&self) -> impl Fn() + Send + 'static {
        wake
    }

    pub fn poll(&mut self, _: &mut KeyReader, _: &mut Vec<Event>) {}

    pub fn has_focus(&self) -> bool {
        let is_key: objc::runtime::BOOL = unsafe { msg_send![native_window(), isKeyWindow] };
        is_key != NO
    }

    /// Asked of the window, since its green button changes this too.
    pub fn is_fullscreen(&self) -> bool {
        let style: u64 = unsafe { msg_send![native_window(), styleMask] };
        style & FULLSCREEN_STYLE != 0
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        // Not at once, which would draw a frame inside this one.
        if fullscreen != self.is_fullscreen() {
            let () = unsafe {
                msg_send![native_window(), performSelector: sel!(toggleFullScreen:) withObject: nil afterDelay: 0.0_f64]
            };
        }
    }

    /// miniquad's view takes no part in macOS's input methods.
    pub fn set_input_method(&self, _: bool) {}

    pub fn before_rest(&self) {}
}
