//! Playing one level: of the story, generated, from a file or a link, or for the editor.

mod buttons;
mod controls;
mod dialogs;
mod hud;
mod keeping;
mod layout;
mod message;

#[cfg(test)]
pub use controls::next_target;
pub use dialogs::{Deed, Victory};

use super::{
    board::{self, Skin, Stage},
    generated::Source,
    guide::{self, Card},
    progress, story,
    tale::Tale,
    words::{self, Words},
};
use crate::{
    art::{camera::Camera, motion::seconds},
    rules::{
        game::{Game, Status},
        grid::Cell,
        ninja::{
            campaign, generator::Generated, Action, Advice, Event, Hint, Input as Move, Level, Ninja, Search,
            MAX_STATES,
        },
        run::Run,
        time::Micros,
    },
    save::Save,
    scenes::{Context, Kind, Next, Scene},
    sound::{Effect, Tune},
    ui::{
        control::Choice,
        input::Input,
        locale::{tr, Lang},
        painter::Ui,
        theme::Theme,
        view::View,
    },
};
use std::rc::Rc;

/// The solver's work in one slice: about a quarter of a millisecond.
const SLICE: u32 = 1000;
/// Seconds from the last move to the screen that follows it.
const CHEER_TIME: f32 = 0.8;
const DAZZLE_TIME: f32 = 2.4;

/// What the message line says, in place of the briefing.
#[derive(Clone, Copy, PartialEq)]
enum Note {
    Event(Event),
    Text(&'static str),
    Advice(Advice),
}

pub struct NinjaPlay {
    run: Run<Ninja>,
    board: Stage,
    stage: Option<&'static campaign::Stage>,
    source: Option<Source>,
    par: Option<usize>,
    /// Finds par for a level that came without one.
    par_search: Option<Search>,
    /// The save's key for the game in progress.
    kept: Option<String>,
    /// Whether the editor opened it, and takes the place of the pause.
    trial: bool,
    /// What is still to come before the first move: new Guide cards, or the pause of a resumed game.
    cards_due: bool,
    pause_due: bool,
    hint: Option<Hint>,
    hinted: bool,
    note: Option<Note>,
    /// The cursor, while a stone is being aimed.
    aim: Option<Cell>,
    /// The cell under the mouse or a finger.
    pointed: Option<Cell>,
    /// A far cell that was tapped, which the camera shows if the board does not fit.
    looked_at: Option<Cell>,
    /// What follows the level, and the seconds until it does.
    finale: Option<(Next, f32)>,
}

impl NinjaPlay {
    /// Any level. Nothing is saved, and par is found while it is played.
    pub fn new(level: &Rc<Level>) -> Self {
        Self::of_run(Run::new(level.clone()))
    }

    fn of_run(run: Run<Ninja>) -> Self {
        Self {
            board: Stage::of(run.game(), Skin::of_act(1)),
            par_search: run.setup().princess.is_none().then(|| Search::new(run.setup(), MAX_STATES)),
            run,
            stage: None,
            source: None,
            par: None,
            kept: None,
            trial: false,
            cards_due: false,
            pause_due: false,
            hint: None,
            hinted: false,
            note: None,
            aim: None,
            pointed: None,
            looked_at: None,
            finale: None,
        }
    }

    /// A level from a file or a link, which the menu's Continue brings back.
    pub fn custom(level: &Rc<Level>) -> Self {
        Self { kept: Some(progress::RUN.into()), ..Self::new(level) }
    }

    pub fn story(stage: &'static campaign::Stage) -> Self {
        Self::custom(&stage.level()).in_story(stage)
    }

    fn in_story(self, stage: &'static campaign::Stage) -> Self {
        Self { stage: Some(stage), par: stage.par, par_search: None, ..self }.act(stage.act())
    }

    pub(super) fn generated(source: Source, made: &Generated, save: &Save) -> Self {
        let play =
            Self { source: Some(source), par: Some(made.par), par_search: None, ..Self::new(&made.level) };
        play.act(source.act()).kept_as(&source.run_key(), save).with_cards()
    }

    /// With the look of this act of the story.
    fn act(mut self, act: usize) -> Self {
        self.board.skin = Skin::of_act(act);
        self
    }

    /// The editor's test: Esc, or the T that began it, goes straight back.
    pub fn trial(self) -> Self {
        Self { trial: true, ..self }
    }

    /// First shows the Guide's card for whatever the player has not met yet.
    pub fn with_cards(self) -> Self {
        Self { cards_due: true, ..self }
    }

    /// Where the save holds this level's last run, and its best.
    fn run_keys(&self) -> [String; 2] {
        match self.stage {
            Some(stage) => ["last", "best"].map(|fact| progress::key(fact, stage.number)),
            None => [progress::key("last", "other"), self.source.map(Source::best_key).unwrap_or_default()],
        }
    }

    pub(super) fn stage(&self) -> Option<&'static campaign::Stage> {
        self.stage
    }

    pub(super) fn game(&self) -> &Ninja {
        self.run.game()
    }

    pub(super) fn title(&self, lang: Lang) -> String {
        match (self.source, self.stage, &self.run.setup().name) {
            (Some(source), ..) => source.title(lang),
            (_, Some(stage), _) => story::level_title(lang, stage),
            (.., name) if name.trim().is_empty() => tr!(lang, "ninja.custom"),
            (.., name) => words::short_name(name),
        }
    }

    pub fn camera_in(&self, view: View) -> Camera {
        let area = layout::Layout::new(&view).board;
        match self.looked_at.filter(|_| self.aim.is_none()) {
            Some(cell) => self.board.camera_on(&view, area, cell.into()),
            None => self.board.camera(&view, area),
        }
    }

    fn words(&self, lang: Lang) -> Words<'_> {
        Words { lang, level: self.run.setup(), state: self.game().state(), sight: &self.board.sight }
    }

    fn previews(&self, save: &Save) -> bool {
        self.run.setup().preview && save.number(progress::PREVIEW) == Some(1)
    }

    /// Gives one input to the rules, and lets all else follow from its events.
    fn play(&mut self, input: Move, context: &mut Context) {
        self.looked_at = None;
        let events = self.run.play(input);
        let (game, calm) = (self.run.game(), context.settings.reduced_motion);
        self.board.follow(game, &events, calm);
        board::effects(&events, calm).into_iter().for_each(|effect| context.play(effect));
        let words = self.words(context.lang);
        context.announce(words.report(game, &events, self.previews(&context.save)));
        let worth_saying = events.iter().rev().find(|&&event| words.event(event).is_some());
        self.note = game.capture().map(Event::Caught).or(worth_saying.copied()).map(Note::Event);
        context.record(&self.run);
        if game.refused() {
            if let Move::Act(Action::Step(dir)) = input {
                self.board.lean(dir);
            }
            return;
        }
        (self.hint, self.aim, self.pointed) = (None, None, None);
        self.keep(context);
        if self.game().status() != Status::Playing {
            self.conclude(context);
        }
    }

    fn conclude(&mut self, context: &mut Context) {
        context.save.put(&self.run_keys()[0], &self.run.to_text());
        if self.game().status() == Status::Won {
            let victory = self.victory();
            context.announce(tr!(context.lang, "ninja.won"));
            self.finale = Some((self.complete(victory, context), CHEER_TIME));
            self.forget(context);
        } else if let Some(stage) = self.stage.filter(|_| self.game().state().is_ending()) {
            progress::pass(&mut context.save, stage.number);
            self.finale = Some((Next::replace(Tale::ending()), DAZZLE_TIME));
            self.forget(context);
        } else if let Some(stage) = self.stage {
            progress::count_failure(&mut context.save, stage);
        }
    }

    fn restart(&mut self, context: &mut Context) {
        let given_up = self.game().status() == Status::Playing && self.game().turn() > 0;
        if let Some(stage) = self.stage.filter(|_| given_up) {
            progress::count_failure(&mut context.save, stage);
        }
        self.run = Run::new(self.run.setup().clone());
        self.board = Stage::of(self.game(), self.board.skin);
        (self.hint, self.hinted, self.note, self.aim, self.pointed) = (None, false, None, None, None);
        (self.finale, self.looked_at) = (None, None);
        self.keep(context);
        context.record(&self.run);
        context.play(Effect::Undo);
        self.introduce(context);
    }

    fn introduce(&self, context: &mut Context) {
        let (lang, game) = (context.lang, self.game());
        let [place, goal] = [game.state().at, game.level().goal()].map(|cell| words::place(lang, cell));
        let around = self.words(lang).surroundings(self.previews(&context.save));
        let whereabouts = tr!(lang, "ninja.say.start", place = place, goal = goal);
        context.announce(format!("{}. {} {whereabouts} {around}", self.title(lang), self.briefing(lang)));
    }

    fn search(&mut self, context: &mut Context) {
        if let Some(hint) = &mut self.hint {
            let mut advice = None;
            context.work(&mut || {
                advice = hint.advance(SLICE);
                advice.is_some()
            });
            if let Some(advice) = advice {
                self.hinted |= matches!(advice, Advice::Play(..) | Advice::Undo(_) | Advice::Restart);
                (self.hint, self.note) = (None, Some(Note::Advice(advice)));
                context.play(Effect::Hint);
                context.announce(words::advice(context.lang, advice));
                context.busy |= self.par_search.is_some();
                self.keep(context);
            }
        } else if let Some(search) = &mut self.par_search {
            if context.work(&mut || search.advance(SLICE).is_some()) {
                self.par = search.finish().par();
                self.par_search = None;
            }
        }
    }
}

impl Scene for NinjaPlay {
    fn kind(&self) -> Kind {
        Kind::Play(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn shown(&mut self, context: &mut Context) -> Next {
        context.record(&self.run);
        context.busy |= self.par_search.is_some() || self.hint.is_some();
        if std::mem::take(&mut self.pause_due) {
            return Next::push(self.pause(context));
        }
        if std::mem::take(&mut self.cards_due) {
            let topics = guide::new_topics(self.run.setup(), &mut context.save);
            if !topics.is_empty() {
                return Next::push(Card::first_time(topics, self.board.skin));
            }
        }
        // Only a closed "level complete" leads back to a level that is won.
        if self.game().status() == Status::Won && self.finale.is_none() {
            return Next::Pop;
        }
        self.introduce(context);
        Next::Stay
    }

    fn tick(&mut self, elapsed: Micros, context: &mut Context) -> Next {
        self.board.advance(seconds(elapsed)).inspect(|&effect| context.play(effect));
        self.search(context);
        match &mut self.finale {
            Some((_, left)) if *left > seconds(elapsed) => *left -= seconds(elapsed),
            Some(_) => return self.leave_now(),
            None => {}
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        self.take_input(input, context)
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        self.take_choice(choice, context)
    }
}
