//! One level, from its countdown to its end.

mod picture;

use super::{controls, panels, records, sounds, view::ForestView, words, Action, Item};
use crate::{
    playthrough::{Play, PlayAction, PlayActions, PlayNext, PlayScreen, Playthrough, Timing},
    rules::{
        forest::{feel, Event, Forest, Setup, Steering, FULL_SPEED},
        game::{Game, Status},
        run::Run,
        time::{Micros, MILLISECOND},
    },
    scene::{dialog::Dialog, AnyScene, Context, Next, Rows},
    sound::Effect,
    ui::{
        button::Button,
        form::Form,
        input::{Input, Key},
        keymap::Command,
        locale::tr,
        painter::Ui,
        view::View,
    },
};

/// Of 3, 2 and 1 each.
const COUNT: Micros = 800 * MILLISECOND;
pub(super) const COUNTDOWN: Micros = 3 * COUNT;
const GO_ENDS: Micros = COUNTDOWN + COUNT / 2;
/// The most that one frame counts for: less than any wolf's delay, so that none ever jumps.
const LONGEST_FRAME: Micros = 190 * MILLISECOND;
/// After a frame this long the player has lost sight of the chase, and it pauses.
const STALL: Micros = 500 * MILLISECOND;
/// Seconds from the end to its panel: time to see what happened, and to stop pressing keys.
const AFTER_CATCH: f32 = 1.0;
const AFTER_WIN: f32 = 1.8;
/// Picking this many flowers shows that the player knows how to move.
const FLOWERS_TO_LEARN: u64 = 2;

#[derive(Default)]
pub struct ForestTale {
    /// A size of board that was asked for, which later levels keep. `None` follows the window.
    compact: Option<bool>,
    steering: Steering,
    /// Real time since the countdown began.
    age: Micros,
    /// Whether the next frame's time was spent on another screen.
    just_shown: bool,
    wolf_was_near: bool,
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

    fn is_under_way(&self, play: &Play<Self>) -> bool {
        self.age >= COUNTDOWN && play.game().is_playing()
    }

    /// Returns the part of `elapsed` that comes after GO.
    fn count_down(&mut self, elapsed: Micros, play: &mut Play<Self>, context: &mut Context) -> Micros {
        let before = self.age;
        self.age += elapsed;
        if before < COUNTDOWN && self.age >= COUNTDOWN {
            context.play(Effect::Go);
            context.announce(tr!(context.lang, "forest.go"));
        } else if before < GO_ENDS && self.age >= GO_ENDS && play.game().now < COUNT {
            play.view.greet();
        } else if self.age < COUNTDOWN && before.div_ceil(COUNT) != self.age.div_ceil(COUNT) {
            context.play(Effect::Count);
        }
        elapsed.min(self.age.saturating_sub(COUNTDOWN))
    }

    /// The player has lost sight of the chase, so it goes on only after another countdown.
    fn interrupt(&mut self) -> PlayNext<Self> {
        self.age = 0;
        PlayAction::Pause.into()
    }

    fn follow(&mut self, events: &[Event], game: &Forest, context: &mut Context) {
        for &event in events {
            sounds::announce(event, game, context);
            match event {
                Event::FlowerPicked(_) if game.picked() == FLOWERS_TO_LEARN => {
                    records::learn(&mut context.save, "move")
                }
                Event::Blast { .. } => records::learn(&mut context.save, Item::Bomb.name()),
                Event::Vanished => records::learn(&mut context.save, Item::Cloak.name()),
                _ => {}
            }
        }
        let near = sounds::wolf_is_near(game);
        if near && !self.wolf_was_near && game.is_playing() {
            context.announce(words::wolves(context.lang, game));
        }
        self.wolf_was_near = near;
    }
}

/// A run is marked with the slowest speed that any of it was played at.
fn mark_speed(run: &mut Run<Forest>, speed: u32) -> Vec<Event> {
    if speed < run.setup().speed && run.game().is_playing() {
        let mut marked = Run::new(run.setup().clone().at_speed(speed));
        run.inputs().iter().for_each(|&input| drop(marked.play(input)));
        *run = marked;
    }
    Vec::new()
}

impl PlayScreen for ForestTale {
    type Game = Forest;
    type View = ForestView;
    type Action = Action;

    const TIMING: Timing = Timing::RealTime;

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        self.draw_level(ui, actions, play);
    }

    fn adapt(setup: Setup, context: &Context) -> Setup {
        setup.at_speed(context.settings.forest_speed as u32)
    }

    fn prepare(&mut self, _: &mut Play<Self>, _: &mut Context) {
        *self = Self { compact: self.compact, ..Self::default() };
    }

    fn take_control(&mut self, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let (game, lang, speed) = (play.game(), context.lang, context.settings.forest_speed as u32);
        self.steering = controls::from_held_keys(game, context);
        self.just_shown = true;
        if self.age == 0 {
            let objective = tr!(lang, "forest.objective", n = game.numbers.flowers);
            let level = words::level(lang, play.setup().level);
            context.announce(format!("{level}. {objective} {}", words::next_goal(lang, game)));
        }
        play.drive(context, |run| mark_speed(run, speed));
        play.helped = play.setup().is_assisted();
        Next::Stay
    }

    fn tick(&mut self, elapsed: Micros, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let stalled = elapsed > STALL && self.is_under_way(play);
        if !std::mem::take(&mut self.just_shown) && stalled {
            return self.interrupt();
        }
        let chased = self.count_down(if stalled { 0 } else { elapsed.min(LONGEST_FRAME) }, play, context);
        if self.is_under_way(play) {
            let time = chased * context.settings.forest_speed as u64 / u64::from(FULL_SPEED);
            let events = play.drive(context, |run| self.steering.advance(time, run));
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
            Status::Caught if retries && play.daily.is_some() => return PlayAction::Retry.into(),
            Status::Caught if retries => return Next::Choose(Action::NewBoard.into()),
            _ => {}
        }
        let Some(events) = controls::apply(input, &mut self.steering, play, under_way, context) else {
            return Next::Pass;
        };
        self.follow(&events, play.game(), context);
        Next::Stay
    }

    fn choose(&mut self, action: Action, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let (level, seed) = (play.setup().level, play.setup().seed);
        let (level, seed) = match action {
            Action::Slot(item) | Action::Thumb(item) => {
                if self.is_under_way(play) {
                    let events = play.apply(item.input(), context);
                    self.follow(&events, play.game(), context);
                }
                return Next::Stay;
            }
            Action::AskToRestart => {
                return Next::ask(|actions| {
                    Dialog::confirm(
                        "forest.restart.question",
                        "forest.restart",
                        actions.bind(Action::Restart),
                    )
                })
            }
            Action::NewBoard => (level, None),
            Action::NextLevel => (level + 1, Some(seed)),
            Action::Restart => (1, None),
        };
        Next::replace(Self::start(level, seed, self.compact, context))
    }

    fn settings_rows(&self, actions: PlayActions<Self>, play: &Play<Self>) -> Option<Rows> {
        Some(panels::settings_rows(actions, play.setup().level, play.game()))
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
        panels::fill_result(form, play);
    }

    fn outcome_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, play: &Play<Self>) -> Vec<Button> {
        panels::outcome_buttons(ui, actions, play)
    }
}
