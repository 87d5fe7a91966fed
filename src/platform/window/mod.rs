//! The one loop. There is no frame until there is input, or until the app asks for one.

mod renderer;

use super::{gamepad::PadReader, speaker::Device, utc_offset_minutes, System};
use crate::{
    app::{App, Frame},
    art::motion::seconds,
    launch::Place,
    rules::time::Micros,
    scene::context::Request,
    sound::Jukebox,
    ui::{clock::Clock, input::Event, view::View},
};
use macroquad::{
    conf::{Conf, UpdateTrigger},
    miniquad::{self, conf::Platform, window, RenderingBackend},
};
use renderer::Renderer;

pub const TITLE: &str = "Gridtales";
/// How much of a frame the synthesiser may take.
const SOUND_PER_FRAME: Micros = 3_000;
/// Once a frame has taken this long, whatever can wait is left for the next.
pub const LONG_FRAME: Micros = 6_000;

/// What every platform starts from.
pub fn configuration() -> Conf {
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: TITLE.to_owned(),
            high_dpi: true,
            sample_count: 0,
            icon: None,
            platform: Platform { blocking_event_loop: true, ..Default::default() },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        ..Default::default()
    }
}

/// `open_system` is called once there is a window.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub fn run(configuration: Conf, place: Place, open_system: impl FnOnce() -> System + 'static) {
    use macroquad::window::{get_internal_gl, next_frame};
    // SAFETY: each use ends before the frame does, and nothing else draws meanwhile.
    let gl = || unsafe { get_internal_gl() }.quad_context;
    macroquad::Window::from_config(configuration, async move {
        let mut engine = Engine::new(open_system(), place, gl());
        loop {
            engine.frame(gl());
            next_frame().await;
        }
    });
}

/// The page hears its own input and asks for its own frames, so it needs only macroquad's window layer. The
/// rest would add a font reader and a GUI to the download, and set them up before the first picture.
#[cfg(target_arch = "wasm32")]
pub fn run(configuration: Conf, place: Place, open_system: impl FnOnce() -> System + 'static) {
    struct Page(Engine, Box<dyn RenderingBackend>);

    impl miniquad::EventHandler for Page {
        fn update(&mut self) {}

        fn draw(&mut self) {
            self.0.frame(&mut *self.1);
            self.1.commit_frame();
        }
    }

    miniquad::start(configuration.miniquad_conf, || {
        let mut gl = window::new_rendering_backend();
        Box::new(Page(Engine::new(open_system(), place, &mut *gl), gl))
    });
}

fn view(system: &System) -> View {
    let (width, height) = window::screen_size();
    View::new(width.max(1.0), height.max(1.0), system.density(), system.insets())
}

/// The offset is asked for each time, since it changes with summer time, or on a journey.
fn clock() -> Clock {
    Clock::new((miniquad::date::now() * 1000.0) as u64, &utc_offset_minutes)
}

/// The app, joined to this system's input, screen and speaker.
pub struct Engine {
    pub system: System,
    app: App,
    pads: PadReader,
    renderer: Renderer,
    jukebox: Jukebox<Device>,
    /// For the next frame.
    events: Vec<Event>,
    last_frame: Option<Micros>,
}

impl Engine {
    pub fn new(system: System, place: Place, gl: &mut dyn RenderingBackend) -> Self {
        let mut app = App::new(system.store(), system.host(), view(&system));
        app.open(place, clock());
        let (renderer, jukebox) = (Renderer::new(gl), Jukebox::new());
        Self {
            system,
            app,
            pads: PadReader::default(),
            renderer,
            jukebox,
            events: Vec::new(),
            last_frame: None,
        }
    }

    pub fn frame(&mut self, gl: &mut dyn RenderingBackend) {
        let Self { system, app, pads, renderer, jukebox, events, last_frame } = self;
        system.poll(events);
        let start = System::stopwatch();
        for report in system.pad_reports() {
            pads.follow(report, start, events);
        }
        let next_repeat = pads.repeat(start, events).map(seconds);
        let elapsed = last_frame.map_or(0, |last| start.saturating_sub(last));
        let frame = Frame { view: view(system), elapsed, clock: clock(), events: std::mem::take(events) };
        let mut next_frame = app.frame(frame).into_iter().chain(next_repeat).reduce(f32::min);
        renderer.draw(gl, &app.quads, system.shows_last_frame());

        let (music, effects) = if system.is_hidden() { (0.0, 0.0) } else { app.context.settings.volumes() };
        jukebox.suspend(system.is_hidden());
        jukebox.set_volumes(music, effects);
        jukebox.set_tune(Some(app.tune()));
        jukebox.set_mood(app.mood());
        for request in std::mem::take(&mut app.context.requests) {
            match request {
                Request::Play(effect) => jukebox.play(effect),
                request => events.extend::<Option<Event>>(system.serve(request, &mut app.context)),
            }
        }
        system.present(app);
        // Nothing is synthesised until the first picture is up.
        let deadline = (System::stopwatch() + SOUND_PER_FRAME).min(start + LONG_FRAME);
        let sounding = last_frame.is_none() || jukebox.work(&mut || System::stopwatch() < deadline);
        if sounding || !events.is_empty() || !app.context.toasts.is_empty() {
            next_frame = Some(0.0);
        }
        *last_frame = Some(start);
        system.wake_in(next_frame.into_iter().chain(jukebox.next_work_in()).reduce(f32::min));
    }
}
