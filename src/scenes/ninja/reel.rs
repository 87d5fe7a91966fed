//! Night Ninja in the replay viewer.

use super::{
    board::{self, Pointing, Skin, Stage},
    story,
    words::{self, Words},
};
use crate::{
    art::geometry::Rect,
    rules::{
        game::{Game, Status},
        ninja::{campaign, Action, Input, Ninja},
        run::Run,
        time::{Micros, MILLISECOND},
    },
    scenes::{
        replay::{Film, Pace, Reel},
        Context,
    },
    ui::{
        locale::{tr, Lang},
        painter::{Ui, GAP},
    },
};
use std::rc::Rc;

const TURN: Micros = 400 * MILLISECOND;
/// Few marks, since each holds all of the undo history.
const PACE: Pace = Pace { shortest: TURN, longest: TURN, stride: None, marks: 4 };

#[derive(Clone)]
struct NinjaReel {
    stage: Option<&'static campaign::Stage>,
    moves: Rc<Vec<Input>>,
    game: Ninja,
    board: Stage,
}

pub fn film(run: &Run<Ninja>) -> Film {
    let (game, moves) = (Ninja::start(run.setup()), run.inputs().to_vec());
    let stage = campaign::STAGES.iter().find(|stage| stage.level() == *run.setup());
    let (board, clocks) =
        (Stage::of(&game, Skin::of_act(stage.map_or(1, |stage| stage.act()))), vec![0; moves.len()]);
    Film::new(Box::new(NinjaReel { stage, moves: moves.into(), game, board }), PACE, &clocks, 0)
}

impl Reel for NinjaReel {
    fn copy(&self) -> Box<dyn Reel> {
        Box::new(self.clone())
    }

    fn make_move(&mut self, index: usize, context: &mut Context) {
        let (events, calm) = (self.game.apply(&self.moves[index]), context.settings.reduced_motion);
        self.board.follow(&self.game, &events, calm);
        board::effects(&events, calm).into_iter().for_each(|effect| context.play(effect));
        if let (Input::Act(Action::Step(dir)), true) = (self.moves[index], self.game.refused()) {
            self.board.lean(dir);
        }
    }

    fn animate(&mut self, seconds: f32, context: &mut Context) {
        self.board.advance(seconds).inspect(|&effect| context.play(effect));
    }

    fn draw(&self, ui: &mut Ui, area: Rect) {
        let camera = self.board.camera(&ui.view, area.inset(GAP / 2.0, GAP / 2.0));
        self.board.skin.grounds(ui, &camera, &[]);
        self.board.draw(ui, &camera, &Pointing::default());
    }

    fn title(&self, lang: Lang) -> String {
        match (self.stage, self.game.level().name.trim()) {
            (Some(stage), _) => story::level_title(lang, stage),
            (_, "") => tr!(lang, "ninja.title"),
            (_, name) => words::short_name(name),
        }
    }

    fn status(&self, lang: Lang) -> String {
        let key = match self.game.status() {
            Status::Playing => "replay.turn",
            Status::Won => "replay.turn.won",
            _ => "replay.turn.caught",
        };
        tr!(lang, key, turn = self.game.turn())
    }

    fn describe(&self, lang: Lang) -> String {
        let (level, state) = (self.game.level(), self.game.state());
        let words = Words { lang, level, state, sight: &self.board.sight };
        let around = self.game.capture().map_or_else(|| words.surroundings(false), |how| words.capture(how));
        format!("{}. {around}", words::place(lang, state.at))
    }
}
