//! One game, from its countdown to its end.

pub mod chase;
mod controls;
mod hud;
mod pad;
mod picture;

use self::chase::Chase;
use self::pad::Pad;
use super::{
    card,
    moonlight::{self, scores},
    panels, records, sounds,
    trails::{self, progress},
    view::ForestView,
    words, Action,
};
use crate::{
    art::geometry::Rect,
    launch::Place,
    playthrough::{
        self, Card, Label, Measure, Panel, Phase, Play, PlayAction, PlayActions, PlayEvent, PlayNext, Rank,
        Tale,
    },
    rules::{
        fault::Fault,
        forest::{feel, Forest, Mode, Setup, FULL_SPEED},
        game::{Game, Status},
        time::{Micros, MILLISECOND},
    },
    scene::{dialog::Dialog, AnyScene, Context, Next, Transition},
    ui::{
        input::{Input, Key},
        keymap::Command,
        locale::Lang,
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
    /// A size of board that is not the window's own, which later levels keep. `None` follows the window.
    pub(super) compact: Option<bool>,
    /// A friend's score on this board.
    pub(super) challenge: Option<u64>,
    /// Where the game that has just ended stands among the ten best, from 1.
    pub(super) place: Option<usize>,
    /// Whether the player has taken Granny's cake for the next try.
    takes_cake: bool,
    pub(super) chase: Chase,
    /// Where the pad was last drawn, if it was.
    pub(super) pad_place: std::cell::Cell<Option<Rect>>,
}

pub(super) fn wants_compact(view: View) -> bool {
    view.logical_short_side < feel().compact_below_px as f32
}

impl Tale for ForestTale {
    type Game = Forest;
    type View = ForestView;
    type Action = Action;
    const CARD: Card = card::CARD;

    fn new(origin: &Place, _: &Setup) -> Self {
        Self { challenge: origin.option("score").and_then(|score| score.parse().ok()), ..Self::default() }
    }

    /// Without `compact`, the window decides the size of a level.
    fn open(board: &Place, context: &mut Context) -> Result<Box<dyn AnyScene>, Fault> {
        let setup = board.setup::<Forest>(context.fresh_seed())?;
        let origin = match (board, setup.level(), board.option("score")) {
            (Place::Game { options, .. }, Some(level), _) => {
                return Ok(Self::start(level, Some(setup.seed), options.switch("compact")?, context))
            }
            (.., Some(score)) => moonlight_link(&setup).with("score", score),
            (Place::Game { .. }, ..) => playthrough::origin::<Forest>(&setup, context),
            _ => board.clone(),
        };
        Ok(playthrough::start_as(Self::new(&origin, &setup), setup, origin, context))
    }

    fn label(&self, lang: Lang, setup: &Setup, game: &Forest) -> Label {
        let (title, category) = (words::title(lang, setup), records::category(setup));
        Label {
            progress: format!("{title}, {}", words::tally(lang, game)),
            title,
            ghost: Some(format!("{}.{category}", setup.edition())),
            category: Some(category),
            measure: if game.night.is_some() { Measure::Points } else { Measure::Time },
        }
    }

    fn rank(&self, play: &Play<Self>) -> Option<Rank> {
        match &play.game().night {
            Some(night) => Some(Rank::Points(night.score)),
            None => play.is_won().then_some(Rank::Time(play.game().now)),
        }
    }

    fn update(
        &mut self,
        event: PlayEvent<Self>,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> PlayNext<Self> {
        match event {
            PlayEvent::Begun(_) => self.begin(play, context),
            PlayEvent::Shown if play.phase() == Phase::Playing => return self.take_control(play, context),
            PlayEvent::Shown => {}
            PlayEvent::Tick(elapsed) => return self.tick(elapsed, play, context),
            PlayEvent::Input(Input::Settings) => {
                // The player loses sight of the chase, so it goes on only after another countdown.
                if play.phase() == Phase::Playing && play.game().is_playing() {
                    self.chase.age = 0;
                }
                let Some(level) = play.setup().level() else { return Next::Pass };
                let flowers = (play.game().picked(), play.game().numbers.flowers);
                let rows =
                    move |actions| Transition::Settings(panels::settings_rows(actions, level, flowers));
                return Next::Ask(Box::new(rows));
            }
            PlayEvent::Input(input) => return self.input(input, play, context),
            PlayEvent::Chosen(action) => return self.choose(action, play, context),
            PlayEvent::Ended => self.keep_result(play, context),
        }
        Next::Stay
    }

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        self.draw_level(ui, actions, play);
    }

    fn panel<'a>(&'a self, ui: &mut Ui, actions: &'a PlayActions<Self>, play: &'a Play<Self>) -> Panel<'a> {
        let outcome = match &play.setup().mode {
            _ if play.phase() == Phase::Paused => {
                let buttons = panels::pause_buttons(ui, actions, play);
                return Panel::with(buttons)
                    .below(|form| panels::fill_pause(form, play.setup(), play.game()));
            }
            &Mode::Level(level) => Panel::with(panels::outcome_buttons(ui, actions, play, level))
                .above(move |form| panels::fill_result(form, play, level)),
            Mode::Trail(trail) => Panel::with(trails::result::buttons(ui, actions, play))
                .above(|form| trails::result::fill(form, play, trail)),
            Mode::Moonlight(_) => Panel::with(moonlight::result::buttons(ui, actions))
                .above(|form| moonlight::result::fill(form, self, play)),
        };
        outcome.below(|form| panels::seed_note(form, play.setup()))
    }
}

fn moonlight_link(setup: &Setup) -> Place {
    Place::Game { game: Forest::NAME, options: Forest::options(setup).unwrap_or_default() }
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
        playthrough::start::<Self>(
            Setup::new(seed, level, compact.unwrap_or(wants_compact(context.view))),
            context,
        )
    }

    fn begin(&mut self, play: &mut Play<Self>, context: &Context) {
        if play.run().inputs().is_empty() {
            let is_offered = |number| progress::has_cake_on_offer(&context.save, number);
            let cake = self.takes_cake && play.setup().trail_number().is_some_and(is_offered);
            play.amend_setup(
                play.setup().clone().at_speed(context.settings.forest_speed as u32).with_cake(cake),
            );
        }
        self.takes_cake = play.setup().cake;
        self.compact =
            Some(play.setup().is_compact()).filter(|&compact| compact != wants_compact(context.view));
        self.chase = Chase::new(self.chase.age > 0 && play.setup().level().is_none());
        play.attempt.tune = sounds::tune(play.game());
        Self::add_score_to_link(play, context);
    }

    /// Moonlight's link dares a friend to beat the player's own score: this one, or until it is over their best.
    fn add_score_to_link(play: &mut Play<Self>, context: &Context) {
        let (setup, Some(night)) = (play.setup(), &play.game().night) else { return };
        let score = if play.game().is_playing() {
            scores::best_on(&context.save, setup.seed)
        } else {
            (!setup.is_assisted()).then_some(night.score)
        };
        play.attempt.link =
            Some(score.into_iter().fold(moonlight_link(setup), |link, score| link.with("score", score)));
    }

    fn keep_result(&mut self, play: &mut Play<Self>, context: &mut Context) {
        let (setup, game, save) = (play.setup(), play.game(), &mut context.save);
        match (&setup.mode, setup.trail_number(), &game.night) {
            (Mode::Level(level), ..) if play.is_won() && play.daily().is_none() => {
                records::pass(save, *level)
            }
            (Mode::Trail(_), Some(number), _) if !play.is_won() => progress::note_loss(save, number),
            (Mode::Trail(trail), Some(number), _) => progress::award(save, number, game.medals(trail)),
            (.., Some(night)) => self.place = scores::enter(save, setup, night.score, context.clock.now_ms),
            _ => {}
        }
        play.attempt.ending = Some(if play.is_won() { AFTER_WIN } else { AFTER_CATCH });
        Self::add_score_to_link(play, context);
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
        play.attempt.helped = play.setup().is_assisted();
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
        play.attempt.tune = sounds::tune(play.game());
        play.attempt.mood = sounds::mood(play.setup(), play.game());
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
            _ if retries && (play.daily().is_some() || play.setup().level().is_none()) => {
                return PlayAction::Retry.into()
            }
            Status::Caught if retries => return Next::Choose(Action::NewBoard),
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
            (Action::RetryWithCake(cake), _) => {
                self.takes_cake = cake;
                return PlayAction::Retry.into();
            }
            (Action::Challenge, _) => return PlayAction::Share.into(),
            (Action::Restart, _) => Self::start(1, None, self.compact, context),
            (Action::NewBoard, Some(level)) => Self::start(level, None, self.compact, context),
            (Action::NewBoard, None) => {
                playthrough::start::<Self>(Setup::of_moonlight(context.fresh_seed()), context)
            }
            (Action::NextLevel, Some(level)) => {
                Self::start(level + 1, Some(setup.seed), self.compact, context)
            }
            (Action::NextLevel, None) => {
                return Next::go_instead(trails::after(setup.trail_number().unwrap_or(0)))
            }
        })
    }
}
