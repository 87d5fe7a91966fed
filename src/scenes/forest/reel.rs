//! The forest in the replay viewer.

use super::{layout::Layout, stage::Stage, voice, words};
use crate::{
    art::geometry::Rect,
    rules::{
        forest::{Forest, Input, Setup},
        game::{Game, Status},
        run::Run,
        time::{Micros, SECOND},
    },
    scenes::{
        replay::{Film, Pace, Reel},
        Context,
    },
    ui::{
        locale::{tr, Lang},
        painter::Ui,
    },
};
use std::rc::Rc;

const PACE: Pace = Pace { shortest: 1, longest: Micros::MAX, stride: Some(SECOND / 10), marks: 512 };
/// Seconds after the end, by which its picture is at rest.
const AFTERMATH: f32 = 5.0;

#[derive(Clone)]
struct ForestReel {
    setup: Setup,
    moves: Rc<Vec<Input>>,
    game: Forest,
    stage: Stage,
}

pub fn film(run: &Run<Forest>) -> Film {
    let (mut moves, mut clocks, mut clock) = (Vec::new(), Vec::new(), 0);
    for &input in run.inputs() {
        if let Input::Wait(time) = input {
            clock = time.saturating_add(clock);
        } else {
            moves.push(input);
            clocks.push(clock);
        }
    }
    let setup = run.setup().clone();
    let (game, stage) = (Forest::start(&setup), Stage::new(setup.level));
    Film::new(Box::new(ForestReel { setup, moves: moves.into(), game, stage }), PACE, &clocks, run.game().now)
}

impl ForestReel {
    fn apply(&mut self, input: Input, context: &mut Context) {
        if self.game.is_playing() {
            for event in self.game.apply(&input) {
                self.stage.observe(event, &self.game);
                voice::sound(event, context);
            }
        }
    }
}

impl Reel for ForestReel {
    fn copy(&self) -> Box<dyn Reel> {
        Box::new(self.clone())
    }

    fn wait_until(&mut self, clock: Micros, context: &mut Context) {
        self.apply(Input::Wait(clock - self.game.now), context);
    }

    fn make_move(&mut self, index: usize, context: &mut Context) {
        self.apply(self.moves[index], context);
    }

    fn animate(&mut self, seconds: f32, _: &mut Context) {
        if self.stage.overtime < AFTERMATH {
            self.stage.advance(seconds, &self.game);
        }
    }

    fn draw(&self, ui: &mut Ui, area: Rect) {
        self.stage.draw(ui, &Layout::new(ui.view, area, self.game.board.size(), false), &self.game, None);
        if self.stage.overtime > 0.0 && self.stage.overtime < AFTERMATH {
            ui.animate();
        }
    }

    fn title(&self, lang: Lang) -> String {
        words::level(lang, self.setup.level)
    }

    fn status(&self, lang: Lang) -> String {
        let time = words::clock(self.game.now);
        let mut status = tr!(lang, "replay.flowers", flowers = words::flowers(&self.game), time = time);
        if self.setup.is_assisted() {
            status += &format!(" · {}%", self.setup.speed);
        }
        status
    }

    fn describe(&self, lang: Lang) -> String {
        match self.game.status() {
            Status::Playing => {
                format!("{} {}", words::next_goal(lang, &self.game), words::wolves(lang, &self.game))
            }
            Status::Won => tr!(lang, "forest.completed", level = self.setup.level),
            _ => tr!(lang, "forest.caught"),
        }
    }
}
