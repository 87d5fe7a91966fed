//! The window, and one frame in it. There is none until there is input, or until the app asks for one.

#[cfg(not(target_arch = "wasm32"))]
mod events;
mod renderer;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod runner;

pub use runner::run;

use super::System;
use crate::{
    app::{App, Frame},
    art::atlas::Sprite,
    launch::Target,
    rules::time::Micros,
    scene::context::Request,
    sound::Jukebox,
    ui::{clock::Clock, input::Event, view::View},
};
use macroquad::miniquad::{
    self,
    conf::{Conf, Icon, Platform},
    window, RenderingBackend,
};
use renderer::Renderer;

const TITLE: &str = "Gridtales";
/// How much of a frame the synthesiser may take.
const SOUND_PER_FRAME: Micros = 3_000;

fn configuration() -> Conf {
    fn icon<const BYTES: usize>() -> [u8; BYTES] {
        Sprite::named("app_icon").square_pixels((BYTES / 4).isqrt()).try_into().expect("the icon is square")
    }
    // Each field is named, since the default brings miniquad's own icon with it.
    Conf {
        window_title: TITLE.to_owned(),
        window_width: 1280,
        window_height: 800,
        high_dpi: true,
        fullscreen: false,
        window_resizable: true,
        sample_count: 0,
        icon: System::HAS_WINDOW_ICON.then(|| Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform { blocking_event_loop: true, linux_wm_class: "gridtales", ..Default::default() },
    }
}

fn view(system: &System) -> View {
    let (width, height) = window::screen_size();
    View::new(width.max(1.0), height.max(1.0), system.density(), system.insets())
}

fn now_ms() -> u64 {
    (miniquad::date::now() * 1000.0) as u64
}

/// Plays the app on this system.
struct Player {
    system: System,
    app: App,
    renderer: Renderer,
    jukebox: Jukebox,
    /// For the next frame.
    events: Vec<Event>,
    last_frame: Option<Micros>,
}

impl Player {
    fn new(system: System, target: Target, gl: &mut dyn RenderingBackend) -> Self {
        let renderer = Renderer::new(gl);
        let mut app = App::new(system.store(), system.host(), view(&system));
        app.open(target, Clock { now_ms: now_ms(), utc_offset_minutes: 0 });
        Self { system, app, renderer, jukebox: Jukebox::new(), events: Vec::new(), last_frame: None }
    }

    fn frame(&mut self, gl: &mut dyn RenderingBackend) {
        let Self { system, app, renderer, jukebox, events, last_frame } = self;
        system.poll(events);
        let start = System::stopwatch();
        let elapsed = last_frame.map_or(0, |last| start.saturating_sub(last));
        let frame = Frame {
            view: view(system),
            elapsed,
            now_ms: now_ms(),
            utc_offset_minutes: 0,
            events: std::mem::take(events),
        };
        let mut next_frame = app.frame(frame);
        renderer.draw(gl, &app.quads);

        let (music, effects) = if system.is_hidden() { (0.0, 0.0) } else { app.context.settings.volumes() };
        jukebox.set_volumes(music, effects);
        jukebox.set_tune(Some(app.tune()));
        for request in std::mem::take(&mut app.context.requests) {
            match request {
                Request::Play(effect) => jukebox.play(effect),
                request => events.extend::<Option<Event>>(system.serve(request, &mut app.context)),
            }
        }
        system.present(app);
        // Nothing is synthesised until the first picture is up.
        let deadline = System::stopwatch() + SOUND_PER_FRAME;
        let sounding = last_frame.is_none() || jukebox.work(&mut || System::stopwatch() < deadline);
        if sounding || !events.is_empty() || !app.context.toasts.is_empty() {
            next_frame = Some(0.0);
        }
        *last_frame = Some(start);
        system.wake_in(next_frame);
    }
}
