//! Linux, Windows and macOS.

mod display;
mod files;
mod geometry;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod os;
mod pads;

#[cfg(windows)]
pub use os::attach_console;

use super::{
    folder::Folder,
    gamepad::PadReport,
    listener::{self, Listener},
    pace::{self, Pace},
    recorder::Recorder,
    window,
};
use crate::{
    app::App,
    art::atlas::Sprite,
    launch::Launch,
    rules::{fault::Fault, time::Micros},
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
use geometry::{Geometry, Screen};
use macroquad::{
    conf::Conf,
    miniquad::{conf::Icon, window as native},
};
use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    process::ExitCode,
    sync::mpsc::Receiver,
};

pub struct System {
    lang: Option<Lang>,
    data_dir: PathBuf,
    /// Where exported files go, and where picking one starts.
    exports: PathBuf,
    record: Option<PathBuf>,
    recorder: Option<Recorder>,
    window: os::Window,
    /// As it was last written down.
    geometry: Geometry,
    /// In device pixels, as of the last frame.
    size: (f32, f32),
    /// Whether a text field is on screen.
    typing: bool,
    listener: Listener,
    pads: Receiver<PadReport>,
    pace: Pace,
}

pub fn start(Launch { lang, data_dir, record, place }: Launch) -> ExitCode {
    let downloads = dirs::download_dir().or_else(dirs::home_dir).filter(|_| data_dir.is_none());
    let data_dir = data_dir.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("gridtales"));
    let exports = downloads.unwrap_or_else(|| data_dir.join("exports"));
    let geometry = Geometry::read(&data_dir);
    let open_system = move || {
        let mut window = os::Window::attach();
        window.set_fullscreen(geometry.fullscreen);
        let (size, pads) = (native::screen_size(), pads::watch(window.waker()));
        display::opened();
        let (listener, pace) = (Listener::new(), Pace::new(window.waker()));
        System {
            lang,
            data_dir,
            exports,
            record,
            recorder: None,
            window,
            geometry,
            size,
            typing: false,
            listener,
            pads,
            pace,
        }
    };
    display::open(lang.unwrap_or_else(system_lang), || {
        window::run(configuration(geometry), place, open_system)
    })
}

fn configuration(geometry: Geometry) -> Conf {
    fn icon<const BYTES: usize>() -> [u8; BYTES] {
        Sprite::named("app_icon").square_pixels((BYTES / 4).isqrt()).try_into().expect("the icon is square")
    }
    let mut configuration = window::configuration();
    let window = &mut configuration.miniquad_conf;
    window.window_title = os::opening_title();
    [window.window_width, window.window_height] = geometry.size_on(&os::screen());
    window.icon = Some(Icon { small: icon(), medium: icon(), big: icon() });
    window.platform.linux_wm_class = "gridtales";
    if let Some(update_on) = &mut configuration.update_on {
        update_on.key_down = listener::HEARS_KEYS;
    }
    configuration
}

fn system_lang() -> Lang {
    sys_locale::get_locales().find_map(|tag| Lang::from_tag(&tag)).unwrap_or_default()
}

impl System {
    pub fn stopwatch() -> Micros {
        pace::stopwatch()
    }

    pub fn store(&self) -> Box<dyn Store> {
        Box::new(Folder::new(self.data_dir.clone()).watched(self.window.waker()))
    }

    pub fn host(&self) -> Host {
        Host {
            system: settings::System {
                lang: system_lang(),
                asked_lang: self.lang,
                can_quit: true,
                can_fullscreen: true,
                ..Default::default()
            },
            touch: false,
            mirrored: false,
            recording: self.record.is_some(),
            address: String::new(),
            seed: RandomState::new().hash_one(()),
            stopwatch: Self::stopwatch,
        }
    }

    /// Device pixels to a logical pixel.
    pub fn density(&self) -> f32 {
        self.window.density()
    }

    /// Device pixels hidden by notches and bars, clockwise from the top.
    pub fn insets(&self) -> [f32; 4] {
        [0.0; 4]
    }

    /// Swapping buffers loses it.
    pub fn shows_last_frame(&self) -> bool {
        false
    }

    /// Whether the game is out of sight, and so should be silent.
    pub fn is_hidden(&self) -> bool {
        false
    }

    /// Adds all that has happened since the last frame.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        self.window.poll(&mut self.listener.keys, events);
        self.listener.drain(events);
        // miniquad reports a move of the window as a loss of focus, with no gain to follow.
        #[cfg(target_os = "macos")]
        if events.contains(&Event::FocusLost) && self.window.has_focus() {
            events.push(Event::FocusGained);
        }
        listener::add_pastes(events, os::paste);
        events.extend(
            macroquad::input::get_dropped_files().into_iter().filter_map(files::dropped).map(Event::Direct),
        );
        self.pace.begin_frame(events.is_empty());
    }

    /// Each state that a pad has been in since the last frame.
    pub fn pad_reports(&mut self) -> Vec<PadReport> {
        self.pads.try_iter().collect()
    }

    /// Returns the answer, if there is one and it is at hand.
    pub fn serve(&mut self, request: Request, context: &mut Context) -> Option<Event> {
        let lang = context.lang;
        let failed = |path: &PathBuf, cause: std::io::Error| {
            tr!(lang, "files.failed", path = path.display(), cause = cause)
        };
        let outcome = match request {
            Request::Copy(text) => {
                os::copy(&text);
                Err(tr!(lang, "files.copied"))
            }
            Request::Paste => os::paste().map(Input::Pasted).ok_or(tr!(lang, "files.clipboard_empty")),
            Request::Export { name, text } => Err(match files::export(&self.exports, &name, &text) {
                Ok(path) => tr!(lang, "files.saved", path = path.display()),
                Err(cause) => failed(&self.exports, cause),
            }),
            Request::Open(path) => {
                let path = path.map_or_else(|| files::nearest_folder(&self.exports), PathBuf::from);
                files::open(&path).map_err(|cause| failed(&path, cause))
            }
            Request::Record(text) => Err(match self.record(&text).transpose()? {
                Ok(path) => tr!(lang, "files.recording", path = path.display()),
                Err(fault) => {
                    tr!(
                        lang,
                        "files.failed",
                        path = self.record.take()?.display(),
                        cause = lang.explain(&fault)
                    )
                }
            }),
            Request::ToggleFullscreen => {
                self.window.set_fullscreen(!self.window.is_fullscreen());
                return None;
            }
            Request::Quit => {
                native::order_quit();
                return None;
            }
            Request::Play(_) => return None,
        };
        outcome.map_err(|message| context.toast(message)).ok().map(Event::Direct)
    }

    fn record(&mut self, text: &str) -> Result<Option<PathBuf>, Fault> {
        match (&mut self.recorder, &self.record) {
            (_, None) => Ok(None),
            (Some(recorder), _) => recorder.show(text),
            (None, Some(path)) => self.recorder.insert(Recorder::create(path)?).show(text),
        }
    }

    /// After each frame, for a screen reader. miniquad offers the desktop's no way in.
    pub fn present(&mut self, app: &mut App) {
        app.context.announcements.clear();
        self.remember_geometry();
        if self.typing != app.page.field.is_some() {
            self.typing = !self.typing;
            self.window.set_input_method(self.typing);
        }
    }

    fn remember_geometry(&mut self) {
        let (width, height) = native::screen_size();
        // A minimised window measures next to nothing on Windows.
        if std::mem::replace(&mut self.size, (width, height)) == (width, height) || width <= 1.0 {
            return;
        }
        self.geometry.fullscreen = self.window.is_fullscreen();
        if !self.geometry.fullscreen {
            self.geometry.size = [width, height].map(|length| length / self.density());
        }
        self.geometry.write(&self.data_dir);
    }

    pub fn wake_in(&mut self, seconds: Option<f32>) {
        if self.pace.wake_in(seconds) {
            self.window.before_rest();
        }
    }
}
