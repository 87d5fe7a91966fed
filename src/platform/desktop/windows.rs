//! What miniquad leaves undone on Windows, done by hearing the window's messages before it does.

use super::{files, Screen};
use crate::{
    platform::{keys::KeyReader, window::TITLE},
    ui::input::Event,
};
use macroquad::miniquad::window;
use std::{cell::RefCell, ffi::OsString, os::windows::ffi::OsStringExt, path::PathBuf, ptr::null_mut};
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM},
    Graphics::{
        Gdi::{
            GetDC, GetDeviceCaps, GetMonitorInfoW, MonitorFromWindow, ReleaseDC, WindowFromDC, LOGPIXELSX,
            MONITORINFO, MONITOR_DEFAULTTONEAREST,
        },
        OpenGL::wglGetCurrentDC,
    },
    System::Console::{AttachConsole, GetConsoleCP, ATTACH_PARENT_PROCESS},
    UI::{
        HiDpi::{GetDpiForWindow, SetProcessDpiAwarenessContext, DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2},
        Input::KeyboardAndMouse::{
            GetKeyState, MapVirtualKeyW, ReleaseCapture, SetCapture, ToUnicode, MAPVK_VSC_TO_VK, VK_CONTROL,
        },
        Shell::{DefSubclassProc, DragFinish, DragQueryFileW, SetWindowSubclass, HDROP},
        WindowsAndMessaging::*,
    },
};

pub use window::{clipboard_get as paste, clipboard_set as copy};

/// The keys that a US keyboard has C and X on.
const COPY_AND_CUT_SCAN_CODES: [LPARAM; 2] = [0x2E, 0x2D];
const WALK_SCAN_CODES: [(char, u32); 4] = [('a', 0x1E), ('s', 0x1F), ('d', 0x20), ('w', 0x11)];
/// Asks `ToUnicode` not to use up a dead key that is waiting.
const KEEP_DEAD_KEYS: u32 = 1 << 2;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// `gridtales.exe` has no console of its own, so its commands print in the one that started it.
pub fn attach_console() {
    // SAFETY: with no such console it only fails. Streams that were redirected stay so.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows it in a box, unless there is a console to read it in.
pub fn alert(message: &str) {
    let [message, title] = [message, TITLE].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    // SAFETY: both texts end in a zero.
    unsafe {
        if GetConsoleCP() == 0 {
            MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_TOPMOST);
        }
    }
}

pub fn opening_title() -> String {
    TITLE.to_owned()
}

/// The room that the taskbar and a window's own frame leave.
pub fn screen() -> Screen {
    let mut area = RECT::default();
    // SAFETY: the pointer is to the type that this question asks for, and the context is released.
    unsafe {
        // Until this is said, Windows pretends that every screen has 96 dots to the inch, and stretches the picture.
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0);
        let context = GetDC(null_mut());
        let density = GetDeviceCaps(context, LOGPIXELSX as i32) as f32 / 96.0;
        ReleaseDC(null_mut(), context);
        let border = 2 * GetSystemMetrics(SM_CXSIZEFRAME);
        let height = area.bottom - area.top - border - GetSystemMetrics(SM_CYCAPTION);
        Screen { width: area.right - area.left - border, height, density }
    }
}

pub struct Window {
    handle: HWND,
    /// Where it was before it filled the screen.
    windowed: Option<WINDOWPLACEMENT>,
}

impl Window {
    pub fn attach() -> Self {
        // An input method would eat the letters that are meant for the game.
        window::set_ime_enabled(false);
        // SAFETY: miniquad has made its window's OpenGL context current on this thread.
        unsafe {
            let handle = WindowFromDC(wglGetCurrentDC());
            SetWindowSubclass(handle, Some(intercept), 0, 0);
            Self { handle, windowed: None }
        }
    }

    pub fn waker(&self) -> impl Fn() + Send + 'static {
        let handle = self.handle as usize;
        move || wake(handle as HWND)
    }

    pub fn poll(&mut self, keys: &mut KeyReader, events: &mut Vec<Event>) {
        for (position, scan_code) in WALK_SCAN_CODES {
            let mut units = [0; 4];
            // SAFETY: the keyboard's state has its 256 entries, and the room is as long as is said.
            let length = unsafe {
                let key = MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK);
                ToUnicode(key, scan_code, [0; 256].as_ptr(), units.as_mut_ptr(), 4, KEEP_DEAD_KEYS)
            };
            if let Some(legend) = char::from_u32(units[0].into()).filter(|_| length == 1) {
                keys.learn(position, legend, events);
            }
        }
        events.extend(DROPPED.take().iter().filter_map(|path| files::open(path).ok()).map(Event::Direct));
    }

    /// miniquad's figure is the first monitor's.
    pub fn density(&self) -> f32 {
        // SAFETY: the window is open.
        unsafe { GetDpiForWindow(self.handle) as f32 / 96.0 }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.windowed.is_some()
    }

    /// miniquad's own knows one monitor, and keeps the size on leaving.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        let (handle, flags) = (self.handle, SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
        // SAFETY: the window is open, and each structure says how long it is.
        unsafe {
            let bare = GetWindowLongW(handle, GWL_STYLE) & !(WS_OVERLAPPEDWINDOW as i32);
            if fullscreen && self.windowed.is_none() {
                let mut placement =
                    WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
                let mut monitor =
                    MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
                GetWindowPlacement(handle, &mut placement);
                GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &mut monitor);
                let RECT { left, top, right, bottom } = monitor.rcMonitor;
                SetWindowLongW(handle, GWL_STYLE, bare);
                SetWindowPos(handle, null_mut(), left, top, right - left, bottom - top, flags);
                self.windowed = Some(placement);
            } else if let Some(placement) = self.windowed.take_if(|_| !fullscreen) {
                SetWindowLongW(handle, GWL_STYLE, bare | WS_OVERLAPPEDWINDOW as i32);
                SetWindowPlacement(handle, &placement);
                SetWindowPos(handle, null_mut(), 0, 0, 0, 0, flags | SWP_NOMOVE | SWP_NOSIZE);
            }
        }
        wake(handle);
    }

    pub fn set_input_method(&self, on: bool) {
        window::set_ime_enabled(on);
    }

    pub fn before_rest(&self) {}
}

/// macroquad draws a frame when any button goes up, and the game has no use for the middle one.
fn wake(handle: HWND) {
    // SAFETY: any thread may post, and to a window that has gone it only fails.
    unsafe { PostMessageW(handle, WM_MBUTTONUP, 0, 0) };
}

unsafe extern "system" fn intercept(
    handle: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    match message {
        // So that a drag goes on, and ends, outside the window.
        WM_LBUTTONDOWN => _ = SetCapture(handle),
        WM_LBUTTONUP => _ = ReleaseCapture(),
        WM_PAINT | WM_ACTIVATE | WM_CHAR => wake(handle),
        // The window has moved to a monitor of another density, and is told the size that looks the same there.
        WM_DPICHANGED => {
            let RECT { left, top, right, bottom } = *(second as *const RECT);
            SetWindowPos(
                handle,
                null_mut(),
                left,
                top,
                right - left,
                bottom - top,
                SWP_NOZORDER | SWP_NOACTIVATE,
            );
            wake(handle);
            return 0;
        }
        // macroquad's GUI would empty the clipboard. The character that follows says which letter it was.
        WM_KEYDOWN
            if GetKeyState(VK_CONTROL.into()) < 0
                && COPY_AND_CUT_SCAN_CODES.contains(&(second >> 16 & 0x1FF)) =>
        {
            return 0;
        }
        // miniquad would tell nobody of a file, and panic on a folder.
        WM_DROPFILES => {
            DROPPED.with_borrow_mut(|paths| paths.push(first_path(first as HDROP)));
            wake(handle);
            return 0;
        }
        _ => {}
    }
    DefSubclassProc(handle, message, first, second)
}

/// Frees `drop`.
unsafe fn first_path(drop: HDROP) -> PathBuf {
    let length = DragQueryFileW(drop, 0, null_mut(), 0);
    let mut units = vec![0; length as usize + 1];
    DragQueryFileW(drop, 0, units.as_mut_ptr(), length + 1);
    DragFinish(drop);
    OsString::from_wide(&units[..length as usize]).into()
}
