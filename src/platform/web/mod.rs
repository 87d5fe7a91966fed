//! The browser. Our plugin for miniquad's loader hears all input, and asks for a frame only when there is cause.

mod events;
mod mirror;
pub mod page;
mod storage;

use super::{gamepad::PadReport, window};
use crate::{
    app::App,
    launch::{Launch, Place},
    rules::time::Micros,
    save::Store,
    scene::{
        context::{Host, Request},
        Context,
    },
    ui::{
        input::Event,
        locale::{tr, Lang},
        settings,
    },
};
use mirror::Mirror;
use page::{News, Preference, Question};

pub struct System {
    lang: Option<Lang>,
    inbox: events::Inbox,
    mirror: Mirror,
    reloaded: Option<Vec<String>>,
    /// As the page was last told it.
    place: String,
    frame_start: Micros,
}

pub fn start() {
    take_words();
    // The page's address, and after a reload that of each screen that was open.
    let mut addresses: Vec<String> = page::text(Question::Launch).split('\n').map(String::from).collect();
    let Launch { lang, place, .. } = Launch::from_address(&addresses.remove(0));
    let place = if addresses.is_empty() { place } else { Place::Title };
    let system = System {
        lang,
        inbox: Default::default(),
        mirror: Mirror::default(),
        reloaded: Some(addresses).filter(|addresses| !addresses.is_empty()),
        place: String::new(),
        frame_start: 0,
    };
    window::run(window::configuration(), place, || system);
}

fn take_words() {
    while let Some((code, files)) = page::text(Question::Words).split_once('\n') {
        if let Some(lang) = Lang::from_tag(code) {
            lang.supply(files.into());
        }
    }
}

fn follow_preferences(system: &mut settings::System) {
    system.reduced_motion = page::prefers(Preference::ReducedMotion);
    system.high_contrast = page::prefers(Preference::HighContrast);
}

impl System {
    pub fn stopwatch() -> Micros {
        (page::stopwatch() * 1000.0) as Micros
    }

    pub fn store(&self) -> Box<dyn Store> {
        Box::new(storage::LocalStorage)
    }

    pub fn host(&self) -> Host {
        let lang = Lang::from_tag(&page::text(Question::Language)).unwrap_or_default();
        let mut system = settings::System {
            lang,
            asked_lang: self.lang,
            can_fullscreen: page::prefers(Preference::CanFullscreen),
            ..Default::default()
        };
        follow_preferences(&mut system);
        Host {
            system,
            touch: page::prefers(Preference::Touch),
            mirrored: true,
            recording: false,
            address: page::text(Question::Home),
            seed: u64::from(page::random()) << 32 | u64::from(page::random()),
            stopwatch: Self::stopwatch,
        }
    }

    /// miniquad's figure stays as it was at the start, whatever the zoom or the monitor.
    pub fn density(&self) -> f32 {
        page::density()
    }

    pub fn insets(&self) -> [f32; 4] {
        [0, 1, 2, 3].map(|side| page::inset(side))
    }

    pub fn is_hidden(&self) -> bool {
        page::is_hidden()
    }

    pub fn shows_last_frame(&self) -> bool {
        page::shows_last_frame()
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        self.frame_start = Self::stopwatch();
        events.extend(self.reloaded.take().map(Event::Navigate));
        take_words();
        events::drain(events, &mut self.inbox);
    }

    pub fn pad_reports(&mut self) -> Vec<PadReport> {
        std::mem::take(&mut self.inbox.pad_reports)
    }

    /// Every answer comes later, as an event.
    pub fn serve(&mut self, request: Request, context: &mut Context) -> Option<Event> {
        match request {
            Request::Copy(text) => page::send(News::Copy, &text),
            Request::Paste => page::send(News::Paste, ""),
            Request::Export { name, text } => {
                context.toast(tr!(context.lang, "files.saved", path = name));
                page::send(News::Download, &format!("{name}\n{text}"))
            }
            Request::Open(_) => page::send(News::PickFile, ""),
            Request::ToggleFullscreen => page::send(News::ToggleFullscreen, ""),
            Request::Play(_) | Request::Record(_) | Request::Quit => false,
        };
        None
    }

    pub fn present(&mut self, app: &mut App) {
        follow_preferences(&mut app.context.host.system);
        let settings::Settings { lang, chosen_lang, .. } = app.context.settings;
        if lang != chosen_lang {
            page::send(News::WantWords, chosen_lang.code());
        }
        for notice in self.inbox.notices.drain(..) {
            app.context.toast(tr!(app.context.lang, notice));
        }
        self.mirror.update(app, Self::stopwatch().saturating_sub(self.frame_start) > window::LONG_FRAME);
        let lang = app.context.host.system.asked_lang.map_or("", Lang::code);
        let place = format!("{lang}\n{}", app.addresses().join("\n"));
        if place != self.place {
            page::send(News::Place, &place);
            self.place = place;
        }
    }

    pub fn wake_in(&mut self, seconds: Option<f32>) {
        page::wake_in(seconds.map_or(-1.0, |seconds| seconds.max(0.0)));
    }
}
