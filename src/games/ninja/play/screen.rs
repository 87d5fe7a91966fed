//! What the playthrough asks of a level in play.

use super::{panels, NinjaAction, NinjaTale, DAZZLE_TIME};
use crate::{
    art::geometry::Rect,
    games::ninja::{
        board::NinjaView,
        guide::{self, GuideCard},
        mode::Mode,
        progress,
        story_card::StoryCard,
        words,
    },
    playthrough::{Play, PlayAction, PlayActions, PlayNext, PlayScreen, Timing},
    rules::{
        game::{Game, Status},
        ninja::{Level, Ninja},
        time::Micros,
    },
    scene::{AnyScene, Context, Next},
    sound::Effect,
    ui::{
        button::Button,
        form::Form,
        input::{Input, Key},
        locale::tr,
        painter::Ui,
    },
};
use std::rc::Rc;

/// In letters: how much of a player's own briefing the pause shows.
const LONGEST_BRIEFING: usize = 600;
/// Seconds from the last move to the outcome.
const CHEER_TIME: f32 = 0.8;

impl PlayScreen for NinjaTale {
    type Game = Ninja;
    type View = NinjaView;
    type Action = NinjaAction;

    const TIMING: Timing = Timing::Turns;

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        self.draw_all(play, ui, actions);
    }

    fn prepare(&mut self, play: &mut Play<Self>, context: &mut Context) {
        self.mode = self.mode.given(&context.save);
        play.view.skin = self.mode.skin(play.setup());
        self.targets.look_for(play.setup(), matches!(self.mode, Mode::Pack(_)));
        if let (Mode::Story(_) | Mode::Side(_), Some(label)) = (self.mode, self.mode.label()) {
            context.save.put(progress::LAST_PLAYED, &label);
        }
        (self.hint, self.note, self.aim, self.pointed, self.looked_at) = (None, None, None, None, None);
    }

    fn take_control(&mut self, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        context.busy |= self.targets.is_pending() || self.hint.is_some();
        if std::mem::take(&mut self.cards_due) {
            let topics = guide::new_topics(play.setup(), &mut context.save);
            if !topics.is_empty() {
                return Next::push(GuideCard::first_time(topics, play.view.skin));
            }
        }
        self.introduce(play, context);
        Next::Stay
    }

    fn abandon(&mut self, play: Play<Self>, context: &mut Context) {
        context.play(Effect::Undo);
        let (game, playing) = (play.game(), play.game().status() == Status::Playing);
        if playing && game.turn() > 0 {
            self.mode.count_failure(&mut context.save);
        }
        if game.turn() > 0 {
            self.given_up = (playing || game.can_undo() && !self.is_over(&play)).then(|| Box::new(play));
        }
    }

    fn tick(&mut self, _: Micros, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        self.search(play, context);
        Next::Stay
    }

    fn input(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        self.take_input(play, input, context)
    }

    fn choose(
        &mut self,
        action: NinjaAction,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> PlayNext<Self> {
        self.act(play, action, context)
    }

    fn remember(&self) -> String {
        self.mode.name()
    }

    fn recall(&mut self, remembered: &str, _: &Rc<Level>) {
        if let (Mode::Shared, Some(mode)) = (self.mode, Mode::from_name(remembered)) {
            self.mode = mode;
        }
    }

    fn pause_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, _: &Play<Self>) -> Vec<Button> {
        panels::pause_buttons(ui, actions, self.mode)
    }

    fn fill_pause(&self, form: &mut Form, play: &Play<Self>) {
        panels::fill_badges(form, self);
        // Beside the board there may be room for only its start.
        if !play.setup().briefing.trim().is_empty() {
            form.note(&words::shortened(&play.setup().briefing, LONGEST_BRIEFING));
        }
    }

    fn leave_button(&self, ui: &Ui, actions: &PlayActions<Self>) -> Button {
        let leave = PlayAction::Leave.button::<Self>(ui, actions);
        match self.mode {
            Mode::Test => leave.label(tr!(ui.lang, "editor.back")).icon("icon_pencil").key(Key::Letter('t')),
            _ => leave,
        }
    }

    fn is_over(&self, play: &Play<Self>) -> bool {
        play.is_won() || self.ends_story(play).is_some()
    }

    fn ending_seconds(&self, play: &Play<Self>) -> f32 {
        if play.is_won() {
            CHEER_TIME
        } else {
            DAZZLE_TIME
        }
    }

    fn epilogue(&self, play: &Play<Self>) -> Option<Box<dyn AnyScene>> {
        self.ends_story(play).map(|_| StoryCard::ending().into())
    }

    fn draw_outcome(&self, ui: &mut Ui, _: &PlayActions<Self>, play: &Play<Self>) -> Rect {
        self.draw_won_board(play, ui)
    }

    fn fill_result(&self, form: &mut Form, play: &Play<Self>) {
        panels::fill_result(form, play, self.stars(play).zip(self.targets.par));
        panels::fill_badges(form, self);
    }

    fn outcome_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, _: &Play<Self>) -> Vec<Button> {
        let back_to_editor = (self.mode == Mode::Test).then(|| self.leave_button(ui, actions));
        back_to_editor.into_iter().chain(panels::outcome_buttons(ui, actions, self.mode)).collect()
    }
}
