//! In a browser the page hears the input and asks for the frames, so miniquad, which is macroquad's lower
//! layer, is enough. The upper one would add a font engine and a GUI to the download, and start them first.

use super::{configuration, Player, System};
use crate::launch::Target;
use macroquad::miniquad::{self, window, EventHandler, RenderingBackend};

struct Canvas {
    player: Player,
    gl: Box<dyn RenderingBackend>,
}

pub fn run(system: System, target: Target) {
    miniquad::start(configuration(), move || {
        let mut gl = window::new_rendering_backend();
        Box::new(Canvas { player: Player::new(system, target, &mut *gl), gl })
    });
}

impl EventHandler for Canvas {
    fn update(&mut self) {}

    fn draw(&mut self) {
        // No `commit_frame`: it only unbinds what the next frame would bind again.
        self.player.frame(&mut *self.gl);
    }
}
