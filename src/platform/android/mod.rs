//! Android. The activity's thread calls `start`, which returns at once; the game has a thread of its own.

mod activity;
mod handler;
mod visibility;

use super::{
    folder::Folder,
    gamepad::PadReport,
    keys::KeyReader,
    listener,
    pace::{self, Pace},
    window::{self, Engine},
};
use crate::{
    app::App,
    launch::Place,
    rules::time::Micros,
    save::Store,
    scene::{
        context::{Host, Request},
        Context,
    },
    ui::{
        input::{Event, Input},
        locale::{tr, Lang},
        settings,
    },
};
use activity::{facts, RUNNING, VISIBILITY};
use handler::{Handler, Heard};
use macroquad::miniquad;
use std::{
    hash::{BuildHasher, RandomState},
    sync::atomic::Ordering::SeqCst,
};

/// The clipboard's text crosses a buffer of a megabyte that other calls share, at up to two bytes a letter.
const CLIPBOARD_ROOM: usize = 200_000;

pub struct System {
    /// Whether a text field is on screen.
    typing: bool,
    heard: Vec<Heard>,
    keys: KeyReader,
    pace: Pace,
}

pub fn start() {
    miniquad::start(window::configuration().miniquad_conf, || {
        RUNNING.store(true, SeqCst);
        let system = System {
            typing: false,
            heard: Vec::new(),
            keys: KeyReader::default(),
            pace: Pace::new(activity::wake),
        };
        let mut gl = miniquad::window::new_rendering_backend();
        Box::new(Handler::new(Engine::new(system, Place::Title, &mut *gl), gl))
    });
}

fn system_lang() -> Lang {
    facts().languages.split(',').find_map(Lang::from_tag).unwrap_or_default()
}

/// The desktop's `System` says what each method is for.
impl System {
    pub fn stopwatch() -> Micros {
        pace::stopwatch()
    }

    pub fn store(&self) -> Box<dyn Store> {
        Box::new(Folder::new(facts().folder.clone().into()))
    }

    pub fn host(&self) -> Host {
        let (lang, facts) = (system_lang(), facts());
        Host {
            system: settings::System {
                lang,
                reduced_motion: facts.reduced_motion,
                clipboard_room: Some(CLIPBOARD_ROOM),
                ..Default::default()
            },
            touch: true,
            mirrored: false,
            recording: false,
            address: String::new(),
            seed: RandomState::new().hash_one(()),
            stopwatch: Self::stopwatch,
        }
    }

    /// miniquad's own figure is always 1 here.
    pub fn density(&self) -> f32 {
        facts().density
    }

    pub fn insets(&self) -> [f32; 4] {
        facts().insets
    }

    /// Swapping buffers loses it.
    pub fn shows_last_frame(&self) -> bool {
        false
    }

    pub fn is_hidden(&self) -> bool {
        VISIBILITY.is_hidden()
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        listener::translate(&mut self.keys, events, |to| self.heard.drain(..).for_each(|call| call(to)));
        listener::add_pastes(events, activity::paste);
        // The notification shade takes the focus, and does not pause the activity.
        for focused in std::mem::take(&mut facts().focus_changes) {
            if focused {
                events.push(Event::FocusGained);
            } else {
                self.keys.lose_focus(events);
            }
        }
        // miniquad's own word of the pause may reach us a frame later.
        if VISIBILITY.begin_frame() {
            events.push(Event::FocusLost);
        }
        self.pace.begin_frame(events.is_empty());
    }

    pub fn pad_reports(&mut self) -> Vec<PadReport> {
        std::mem::take(&mut facts().pad_reports)
    }

    /// Files go through the clipboard, which needs no permission.
    pub fn serve(&mut self, request: Request, context: &mut Context) -> Option<Event> {
        let copy = |text: &str, done| if activity::copy(text) { done } else { "files.clipboard_full" };
        let message = match request {
            Request::Copy(text) => copy(&text, "files.copied"),
            Request::Export { text, .. } => copy(&text, "files.copied_instead"),
            Request::Paste => match activity::paste() {
                Some(text) => return Some(Event::Direct(Input::Pasted(text))),
                None => "files.clipboard_empty",
            },
            Request::Open(_) => match activity::paste() {
                Some(text) => {
                    context.toast(tr!(context.lang, "files.pasted_instead"));
                    let name = tr!(context.lang, "common.clipboard");
                    return Some(Event::Direct(Input::File { name, bytes: text.into_bytes() }));
                }
                None => "files.pasted_instead",
            },
            Request::Quit => {
                activity::leave();
                return None;
            }
            Request::Play(_) | Request::Record(_) | Request::ToggleFullscreen => return None,
        };
        context.toast(tr!(context.lang, message));
        None
    }

    pub fn present(&mut self, app: &mut App) {
        app.context.announcements.clear();
        app.context.host.system.lang = system_lang();
        if self.typing != app.page.field.is_some() {
            self.typing = !self.typing;
            miniquad::window::show_keyboard(self.typing);
        }
        VISIBILITY.end_frame();
    }

    /// In the background no frame is asked for: with no surface to draw it on, miniquad could only nap.
    pub fn wake_in(&mut self, seconds: Option<f32>) {
        self.pace.wake_in(seconds.filter(|_| !self.is_hidden()));
    }
}

/// The activity has been destroyed, and all was saved when it paused. miniquad and quad-snd keep
/// global state that a second activity would trip over, so that one gets a new process.
impl Drop for System {
    fn drop(&mut self) {
        // SAFETY: it has no preconditions. Unlike `exit`, it runs no destructors under Java's threads.
        unsafe { _exit(std::thread::panicking().into()) }
    }
}

extern "C" {
    fn _exit(status: std::ffi::c_int) -> !;
}
