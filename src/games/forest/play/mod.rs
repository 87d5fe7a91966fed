//! One game, from its countdown to its end.

pub mod chase;
mod controls;
mod hud;
mod pad;
mod picture;

use self::chase::Chase;
use self::pad::Pad;
use super::{help::ForestHelp, moonlight, panels, sounds, trails, view::ForestView, words, Action};
use crate::{
    art::geometry::Rect,
    playthrough::{Play, PlayAction, PlayActions, PlayNext, PlayScreen, Playthrough, Tale, Timing},
    rules::{
        forest::{feel, Forest, Mode, Setup, FULL_SPEED},
        game::{Game, Status},
        time::{Micros, MILLISECOND},
    },
    scene::{dialog::Dialog, AnyScene, Context, Next, Rows},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        input::{Input, Key},
        keymap::Command,
        painter::Ui,
        view::View,
    },
};

/// The most that one frame counts for: less than any wolf's delay, so that none ever jumps.
const LONGEST_FRAME: Micros = 190 * MILLISECOND;
/// After a frame this long the player has lost sight of the chase, and it pauses.
const STALL: Micros = 500 * MILLISECOND;
/// Seconds from the end to its panel: time to see what happened, and to stop pressing keys.
const AFTER_CATCH: f32 = 1.2;
const AFTER_WIN: f32 = 1.8;

#[derive(Default)]
pub struct ForestTale {
    /// A size of board that was asked for, which later levels keep. `None` follows the window.
    pub(super) compact: Option<bool>,
    /// Whether it is Moonlight, which is ranked by score.
    pub(super) is_scored: bool,
    /// A friend's score on this board.
    pub(super) challenge: Option<u64>,
    /// Where the game that has just ended stands among the ten best, from 1.
    pub(super) place: Option<usize>,
    pub(super) chase: Chase,
    /// Where the pad was last drawn, if it was.
    pub(super) pad_place: std::cell::Cell<Option<Rect>>,
}

pub(super) fn wants_compact(view: View) -> bool {
    view.logical_short_side < feel().compact_below_px as f32
}

impl ForestTale {
    /// With no seed, a random board.
    pub(super) fn start(
        level: u32,
        seed: Option<u64>,
        compact: Option<bool>,
        context: &mut Context,
    ) -> Box<dyn AnyScene> {
        let seed = seed.unwrap_or_else(|| context.fresh_seed());
        let setup = Setup::new(seed, level, compact.unwrap_or(wants_compact(context.view)));
        Playthrough::open(Self { compact, ..Self::default() }, setup, context).into()
    }

    /// A trail, or Moonlight.
    pub(super) fn start_on(setup: Setup, context: &mut Context) -> Box<dyn AnyScene> {
        Playthrough::open(<Self as Tale>::new(&setup), setup, context).into()
    }
}

impl PlayScreen for ForestTale {
    type Game = Forest;
    type View = ForestView;
    type Action = Action;

    const TIMING: Timing = Timing::RealTime;
    const HELP: Option<fn() -> Box<dyn AnyScene>> = Some(|| ForestHelp::Controls.into());

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        self.draw_level(ui, actions, play);
    }

    fn adapt(setup: Setup, context: &Context) -> Setup {
        setup.at_speed(context.settings.forest_speed as u32)
    }

    fn prepare(&mut self, play: &mut Play<Self>, _: &mut Context) {
        self.chase = Chase::new(self.chase.age > 0 && play.setup().level().is_none());
    }

    fn remember(&self) -> String {
        self.challenge.map(|score| score.to_string()).unwrap_or_default()
    }

    fn recall(&mut self, remembered: &str, _: &Setup) {
        self.challenge = self.challenge.or(remembered.parse().ok());
    }

    fn tune(&self, play: &Play<Self>) -> Option<Tune> {
        sounds::tune(play.game())
    }

    fn take_control(&mut self, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let (game, lang, speed) = (play.game(), context.lang, context.settings.forest_speed as u32);
        self.chase.steering = controls::from_held_keys(game, context);
        (self.chase.pad, self.chase.just_shown) = (Pad::Idle, true);
        if self.chase.age == 0 {
            let (title, objective) = (words::title(lang, play.setup()), words::objective(lang, play.setup()));
            context.announce(format!("{title}. {objective} {}", words::next_goal(lang, game)));
        }
        // A run is marked with the slowest speed that any of it was played at.
        if speed < play.setup().speed && game.is_playing() {
            play.amend_setup(play.setup().clone().at_speed(speed));
        }
        play.helped = play.setup().is_assisted();
        Next::Stay
    }

    fn tick(&mut self, elapsed: Micros, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let stalled = elapsed > STALL && self.is_under_way(play);
        if !std::mem::take(&mut self.chase.just_shown) && stalled {
            return self.interrupt();
        }
        if let Some(swipe) = self.chase.pad.advance(elapsed) {
            self.control(&swipe, play, context);
        }
        let chased = self.count_down(if stalled { 0 } else { elapsed.min(LONGEST_FRAME) }, play, context);
        if self.is_under_way(play) {
            let stopped = chased.min(self.chase.hit_stop);
            self.chase.hit_stop -= stopped;
            let time = (chased - stopped) * context.settings.forest_speed as u64 / u64::from(FULL_SPEED);
            let events = play.drive(context, |run| self.chase.steering.advance(time, run));
            self.follow(&events, play.game(), context);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let (status, under_way) = (play.game().status(), self.is_under_way(play));
        let retries = matches!(input, Input::Press(press) if !press.repeat)
            && input.key() == Some(context.settings.keys.key(Command::Restart));
        match status {
            Status::Playing if *input == Input::FocusLost => return self.interrupt(),
            Status::Playing if !under_way && input.key() == Some(Key::Escape) => return Next::Stay,
            Status::Playing => {}
            _ if retries && (play.daily.is_some() || play.setup().level().is_none()) => {
                return PlayAction::Retry.into()
            }
            Status::Caught if retries => return Next::Choose(Action::NewBoard.into()),
            _ => {}
        }
        let mut next = Next::Pass;
        for input in self.chase.pad.translate(input, self.pad_place.get()) {
            if self.control(&input, play, context) {
                next = Next::Stay;
            }
        }
        next
    }

    fn choose(&mut self, action: Action, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let setup = play.setup();
        Next::replace(match (action, setup.level()) {
            (Action::Slot(item) | Action::Thumb(item), _) => {
                if self.is_under_way(play) {
                    let events = play.apply(item.input(), context);
                    self.follow(&events, play.game(), context);
                }
                return Next::Stay;
            }
            (Action::AskToRestart, _) => {
                return Next::ask(|actions| {
                    Dialog::confirm(
                        "forest.restart.question",
                        "forest.restart",
                        actions.bind(Action::Restart),
                    )
                })
            }
            (Action::Challenge, _) => return PlayAction::Share.into(),
            (Action::Restart, _) => Self::start(1, None, self.compact, context),
            (Action::NewBoard, Some(level)) => Self::start(level, None, self.compact, context),
            (Action::NewBoard, None) => Self::start_on(Setup::of_moonlight(context.fresh_seed()), context),
            (Action::NextLevel, Some(level)) => {
                Self::start(level + 1, Some(setup.seed), self.compact, context)
            }
            (Action::NextLevel, None) => trails::after(setup.trail_number().unwrap_or(0)),
        })
    }

    fn settings_rows(&self, actions: PlayActions<Self>, play: &Play<Self>) -> Option<Rows> {
        Some(panels::settings_rows(actions, play.setup().level()?, play.game()))
    }

    fn pause_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, play: &Play<Self>) -> Vec<Button> {
        panels::pause_buttons(ui, actions, play)
    }

    fn fill_pause(&self, form: &mut Form, play: &Play<Self>) {
        panels::fill_pause(form, play.setup(), play.game());
    }

    fn ending_seconds(&self, play: &Play<Self>) -> f32 {
        if play.is_won() {
            AFTER_WIN
        } else {
            AFTER_CATCH
        }
    }

    fn fill_result(&self, form: &mut Form, play: &Play<Self>) {
        match &play.setup().mode {
            Mode::Level(level) => panels::fill_result(form, play, *level),
            Mode::Trail(trail) => trails::result::fill(form, play, trail),
            Mode::Moonlight(_) => moonlight::result::fill(form, self, play),
        }
    }

    fn outcome_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, play: &Play<Self>) -> Vec<Button> {
        match play.setup().mode {
            Mode::Level(level) => panels::outcome_buttons(ui, actions, play, level),
            Mode::Trail(_) => trails::result::buttons(ui, actions, play),
            Mode::Moonlight(_) => moonlight::result::buttons(ui, actions),
        }
    }

    fn fill_review(&self, form: &mut Form, _: &PlayActions<Self>, play: &Play<Self>) {
        panels::seed_note(form, play.setup());
    }
}
