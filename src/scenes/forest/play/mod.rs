//! One level, from its countdown to its end.

mod picture;

use super::{controls, dialogs, ghost::Ghost, records, stage::Stage, voice, words, Action, Item};
use crate::{
    art::motion::seconds,
    launch::Target,
    rules::{
        daily::{self, Date},
        forest::{feel, Event, Forest, Setup, Steering, FULL_SPEED},
        game::{Game, Status},
        run::Run,
        time::{Micros, MILLISECOND},
    },
    scenes::{daily::ledger, dialog::Dialog, Context, Kind, Next, Scene},
    sound::{Effect, Tune},
    ui::{
        control::Choice,
        input::{Input, Key},
        keymap::Command,
        locale::tr,
        painter::Ui,
        sheets::Common,
        theme::Theme,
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

pub struct ForestPlay {
    run: Run<Forest>,
    /// A size of board that was asked for, which later levels keep. `None` follows the window.
    compact: Option<bool>,
    steering: Steering,
    stage: Stage,
    ghost: Option<Ghost>,
    /// Real time since the countdown began.
    age: Micros,
    /// Whether this run is the paused game in the save.
    saved: bool,
    /// Whether it came from the save, and has yet to show its pause panel.
    opens_paused: bool,
    /// Whether the next frame's time was spent on another screen.
    just_shown: bool,
    wolf_was_near: bool,
    new_best: bool,
    /// The daily tale has one board, and leads to no other level.
    is_daily: bool,
}

pub(super) fn wants_compact(view: View) -> bool {
    view.logical_short_side < feel().compact_below_px as f32
}

impl ForestPlay {
    /// With no seed, a random board.
    pub fn new(level: u32, seed: Option<u64>, compact: Option<bool>, context: &mut Context) -> Self {
        let seed = seed.unwrap_or_else(|| context.fresh_seed());
        let setup = Setup::new(seed, level, compact.unwrap_or(wants_compact(context.view)));
        Self { compact, ..Self::of(Run::new(setup.at_speed(context.settings.forest_speed as u32)), context) }
    }

    /// The day's board; paused where it was left, if the save has it.
    pub fn daily(date: Date, context: &mut Context) -> Self {
        let (setup, paused) = (daily::forest(date), records::run(&context.save, records::PAUSED_DAILY));
        match paused.filter(|run| ledger::date_of_forest(run.setup(), context) == Some(date)) {
            Some(run) => Self::restored(run, context),
            None => Self::new(setup.level, Some(setup.seed), Some(setup.is_compact()), context),
        }
    }

    pub(super) fn restored(run: Run<Forest>, context: &Context) -> Self {
        Self { saved: true, opens_paused: true, ..Self::of(run, context) }
    }

    fn of(run: Run<Forest>, context: &Context) -> Self {
        Self {
            compact: None,
            steering: Steering::default(),
            stage: Stage::new(run.setup().level),
            ghost: records::best_on_board(&context.save, run.setup()).map(|best| Ghost::of(&best)),
            age: 0,
            saved: false,
            opens_paused: false,
            just_shown: true,
            wolf_was_near: false,
            new_best: false,
            is_daily: ledger::date_of_forest(run.setup(), context).is_some(),
            run,
        }
    }

    fn is_under_way(&self) -> bool {
        self.age >= COUNTDOWN && self.run.game().is_playing()
    }

    /// Returns the part of `elapsed` that comes after GO.
    fn count_down(&mut self, elapsed: Micros, context: &mut Context) -> Micros {
        let before = self.age;
        self.age += elapsed;
        if before < COUNTDOWN && self.age >= COUNTDOWN {
            context.play(Effect::Go);
            context.announce(tr!(context.lang, "forest.go"));
        } else if before < GO_ENDS && self.age >= GO_ENDS && self.run.game().now < COUNT {
            self.stage.greet();
        } else if self.age < COUNTDOWN && before.div_ceil(COUNT) != self.age.div_ceil(COUNT) {
            context.play(Effect::Count);
        }
        elapsed.min(self.age.saturating_sub(COUNTDOWN))
    }

    fn follow(&mut self, events: Vec<Event>, context: &mut Context) {
        let game = self.run.game();
        for &event in &events {
            self.stage.observe(event, game);
            voice::sound(event, context);
            voice::announce(event, game, context);
            match event {
                Event::FlowerPicked(_) if game.picked() == FLOWERS_TO_LEARN => {
                    records::learn(&mut context.save, "move")
                }
                Event::Blast { .. } => records::learn(&mut context.save, Item::Bomb.name()),
                Event::Vanished => records::learn(&mut context.save, Item::Cloak.name()),
                Event::Won | Event::Caught => {
                    ledger::note_forest(&self.run, context);
                    self.new_best = records::finish(&mut context.save, &self.run, self.is_daily);
                }
                _ => {}
            }
        }
        let near = voice::wolf_is_near(game);
        if near && !self.wolf_was_near && game.is_playing() {
            context.announce(words::wolves(context.lang, game));
        }
        self.wolf_was_near = near;
        if !events.is_empty() {
            context.record(&self.run);
        }
        if !game.is_playing() {
            self.forget_saved(context);
        }
    }

    fn paused_key(&self) -> &'static str {
        if self.is_daily {
            records::PAUSED_DAILY
        } else {
            records::PAUSED
        }
    }

    /// Saves the game, as something is about to cover it.
    fn hold(&mut self, context: &mut Context) {
        if self.run.game().is_playing() {
            context.save.put(self.paused_key(), &self.run.to_text());
            context.record(&self.run);
            self.saved = true;
        }
    }

    fn forget_saved(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.saved) {
            context.save.remove(self.paused_key());
        }
    }

    fn panel(&self) -> Dialog {
        match self.run.game().status() {
            Status::Playing => dialogs::pause(&self.run),
            Status::Won => dialogs::complete(&self.run, self.new_best, self.is_daily),
            _ => dialogs::game_over(&self.run, self.is_daily),
        }
    }

    fn open_panel(&mut self, context: &mut Context) -> Next {
        self.hold(context);
        Next::push(self.panel())
    }

    fn start(&mut self, level: u32, seed: Option<u64>, compact: Option<bool>, context: &mut Context) -> Next {
        self.forget_saved(context);
        Next::replace(Self { compact: self.compact, ..Self::new(level, seed, compact, context) })
    }
}

impl Scene for ForestPlay {
    fn kind(&self) -> Kind {
        Kind::Play(Theme::FOREST, Tune::Forest)
    }

    fn shown(&mut self, context: &mut Context) -> Next {
        let (game, lang) = (self.run.game(), context.lang);
        self.steering = controls::from_held_keys(game, context);
        self.just_shown = true;
        if self.age == 0 {
            let objective = tr!(lang, "forest.objective", n = game.numbers.flowers);
            let level = words::level(lang, self.run.setup().level);
            context.announce(format!("{level}. {objective} {}", words::next_goal(lang, game)));
        }
        // A run is marked with the slowest speed that any of it was played at.
        let speed = context.settings.forest_speed as u32;
        if speed < self.run.setup().speed && game.is_playing() {
            let mut marked = Run::new(self.run.setup().clone().at_speed(speed));
            self.run.inputs().iter().for_each(|&input| drop(marked.play(input)));
            self.run = marked;
        }
        context.record(&self.run);
        if std::mem::take(&mut self.opens_paused) {
            return Next::push(self.panel());
        }
        Next::Stay
    }

    fn tick(&mut self, elapsed: Micros, context: &mut Context) -> Next {
        let stalled = elapsed > STALL;
        if !std::mem::take(&mut self.just_shown) && stalled && self.is_under_way() {
            return self.open_panel(context);
        }
        let elapsed = if stalled && self.is_under_way() { 0 } else { elapsed.min(LONGEST_FRAME) };
        self.stage.advance(seconds(elapsed), self.run.game());
        let chased = self.count_down(elapsed, context);
        if self.is_under_way() {
            let time = chased * context.settings.forest_speed as u64 / u64::from(FULL_SPEED);
            let events = self.steering.advance(time, &mut self.run);
            self.follow(events, context);
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.catch_up(self.run.game().now);
        }
        if self.stage.overtime > if self.run.game().status() == Status::Won { AFTER_WIN } else { AFTER_CATCH }
        {
            return self.open_panel(context);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let (status, under_way) = (self.run.game().status(), self.is_under_way());
        let fresh_key = input.key().filter(|_| !matches!(input, Input::Press(press) if press.repeat));
        match (fresh_key, status) {
            (None, Status::Playing) if *input == Input::FocusLost => return self.open_panel(context),
            (Some(Key::Back), _) => return self.open_panel(context),
            (Some(Key::Escape), Status::Playing) if under_way => return self.open_panel(context),
            (Some(Key::Escape | Key::Enter), Status::Won | Status::Caught) => {
                return self.open_panel(context)
            }
            (Some(key), Status::Caught) if key == context.settings.keys.key(Command::Restart) => {
                return self.choose(&Choice::of(Action::retry(self.is_daily)), context);
            }
            _ if matches!(input.key(), Some(Key::Escape | Key::Back)) => return Next::Stay,
            _ => {}
        }
        let Some(events) = controls::apply(input, &mut self.steering, &mut self.run, under_way, context)
        else {
            return Next::Pass;
        };
        self.follow(events, context);
        Next::Stay
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        if choice.action() == Some(Common::Settings) {
            self.hold(context);
            return Next::push(dialogs::settings(&self.run)());
        }
        let Some(action) = choice.action() else { return Next::Pass };
        let setup = self.run.setup();
        let (level, seed, compact) = (setup.level, setup.seed, setup.is_compact());
        match action {
            Action::Slot(item) | Action::Thumb(item) if self.is_under_way() => {
                let events = self.run.play(item.input());
                self.follow(events, context);
                Next::Stay
            }
            Action::Slot(_) | Action::Thumb(_) | Action::Resume => Next::Stay,
            Action::Pause => self.open_panel(context),
            Action::NewBoard => self.start(level, None, self.compact, context),
            Action::SameBoard => self.start(level, Some(seed), Some(compact), context),
            Action::NextLevel => self.start(level + 1, Some(seed), self.compact, context),
            Action::Restart => self.start(1, None, self.compact, context),
            Action::Share => {
                context.share(&Target::Forest { level, seed: Some(seed), compact: Some(compact) });
                self.open_panel(context)
            }
            Action::Menu => Next::Pop,
        }
    }

    fn draw(&self, ui: &mut Ui) {
        self.draw_level(ui);
    }
}
