//! macroquad's loop, on desktops and Android.

use super::{configuration, events::Listener, Player, System};
use crate::launch::Target;
use macroquad::{
    conf::{Conf, UpdateTrigger},
    window::{get_internal_gl, next_frame},
};

pub fn run(system: System, target: Target) {
    let update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    });
    let configuration = Conf { miniquad_conf: configuration(), update_on, ..Default::default() };
    macroquad::Window::from_config(configuration, async move {
        // SAFETY: this is macroquad's thread, and each reference is dropped before macroquad draws again.
        let gl = || unsafe { get_internal_gl() }.quad_context;
        let mut listener = Listener::new();
        let mut player = Player::new(system, target, gl());
        loop {
            listener.drain(&mut player.events);
            player.frame(gl());
            next_frame().await;
        }
    });
}
