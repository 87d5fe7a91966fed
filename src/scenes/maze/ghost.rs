//! The best run of this very maze, run again beside the player.

use super::runner::Runner;
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, motion::seconds},
    rules::{
        game::Game,
        maze::{Event, Maze, Walk},
        run::Run,
        time::Micros,
    },
    ui::painter::Ui,
};

pub struct Ghost {
    /// The walks still to come with their times, the next one last.
    walks: Vec<(Micros, Walk)>,
    runner: Runner,
    now: Micros,
}

impl Ghost {
    pub fn of(run: &Run<Maze>) -> Self {
        let (mut maze, mut walks) = (Maze::start(run.setup()), Vec::new());
        for input in run.inputs() {
            for event in maze.apply(input) {
                if let Event::Walked { walk, .. } = event {
                    walks.push((maze.elapsed(), walk));
                }
            }
        }
        walks.reverse();
        Self { walks, runner: Runner::standing(maze.board().entrance), now: 0 }
    }

    /// Brings it to where it was at this time on the game's clock.
    pub fn keep_up(&mut self, now: Micros, glides: bool) {
        while let Some((time, walk)) = self.walks.pop_if(|next| next.0 <= now) {
            self.run_until(time);
            self.runner.follow(&walk);
        }
        self.run_until(now);
        if !glides {
            self.runner.advance(1.0, &mut |_| {});
        }
    }

    fn run_until(&mut self, time: Micros) {
        self.runner.advance(seconds(time - self.now), &mut |_| {});
        self.now = time;
    }

    pub fn draw(&self, ui: &mut Ui, camera: &Camera) {
        if self.runner.is_moving() {
            ui.animate();
        } else if let Some((time, _)) = self.walks.last() {
            ui.redraw_in(seconds(time - self.now));
        }
        let sprite = Sprite::named("maze_hero").frame(self.runner.frame()).flipped(self.runner.faces_left);
        let (rect, pale) = (camera.rect(self.runner.at()), Color::hex(0x9fdcf7));
        ui.rounded(rect.inset(-camera.scale, -camera.scale), camera.scale, pale.faded(0.35));
        ui.tinted(sprite, rect, pale.faded(0.65));
    }
}
