//! The one macroquad loop. It sleeps until there is input, or until the app asks for a frame.

mod events;
mod renderer;

use super::System;
use crate::{
    app::{App, Frame},
    art::atlas::Sprite,
    launch::Target,
    rules::time::Micros,
    scenes::context::Request,
    sound::Jukebox,
    ui::{input::Event, view::View},
};
use macroquad::{
    conf::{Conf, UpdateTrigger},
    miniquad::{self, conf::Icon, window},
};
use renderer::Renderer;

const TITLE: &str = "Gridtales";
/// How much of a frame the synthesiser may take.
const SOUND_PER_FRAME: Micros = 3_000;

pub fn run(system: System, target: Target) {
    macroquad::Window::from_config(configuration(), play(system, target));
}

fn configuration() -> Conf {
    fn icon<const BYTES: usize>() -> [u8; BYTES] {
        Sprite::named("app_icon").square_pixels((BYTES / 4).isqrt()).try_into().expect("the icon is square")
    }
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: TITLE.to_owned(),
            window_width: 1280,
            window_height: 800,
            high_dpi: true,
            sample_count: 0,
            icon: System::HAS_WINDOW_ICON.then(|| Icon { small: icon(), medium: icon(), big: icon() }),
            platform: miniquad::conf::Platform {
                blocking_event_loop: true,
                linux_wm_class: "gridtales",
                ..Default::default()
            },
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
        draw_call_vertex_capacity: renderer::QUADS_PER_CALL * 4 + 1,
        draw_call_index_capacity: renderer::QUADS_PER_CALL * 6 + 1,
        ..Default::default()
    }
}

fn view(system: &System) -> View {
    let (width, height) = window::screen_size();
    View::new(width.max(1.0), height.max(1.0), system.density(), system.insets())
}

fn now_ms() -> u64 {
    (miniquad::date::now() * 1000.0) as u64
}

async fn play(mut system: System, target: Target) {
    let mut listener = events::Listener::new();
    let mut renderer = Renderer::new();
    let mut jukebox = Jukebox::new();
    let mut app = App::new(system.store(), system.host(), view(&system));
    app.open(target, now_ms());
    let mut last_frame = None;
    let mut events = Vec::new();
    loop {
        listener.drain(&mut events);
        system.poll(&mut events);
        let start = System::stopwatch();
        let elapsed = last_frame.map_or(0, |last| start.saturating_sub(last));
        let frame =
            Frame { view: view(&system), elapsed, now_ms: now_ms(), events: std::mem::take(&mut events) };
        let mut next_frame = app.frame(frame);
        renderer.draw(&app.quads);

        let (music, effects) = if system.is_hidden() { (0.0, 0.0) } else { app.context.settings.volumes() };
        jukebox.set_volumes(music, effects);
        jukebox.set_tune(Some(app.tune()));
        for request in std::mem::take(&mut app.context.requests) {
            match request {
                Request::Play(effect) => jukebox.play(effect),
                Request::Quit => window::order_quit(),
                request => events.extend::<Option<Event>>(system.serve(request, &mut app.context)),
            }
        }
        system.present(&mut app);
        // Nothing is synthesised until the first picture is up.
        let deadline = System::stopwatch() + SOUND_PER_FRAME;
        let sounding = last_frame.is_none() || jukebox.work(&mut || System::stopwatch() < deadline);
        if sounding || !events.is_empty() || !app.context.toasts.is_empty() {
            next_frame = Some(0.0);
        }
        last_frame = Some(start);
        system.wake_in(next_frame);
        macroquad::window::next_frame().await;
    }
}
