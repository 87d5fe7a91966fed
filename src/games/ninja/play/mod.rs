//! A level in play: its controls, its hint and its picture.

mod buttons;
mod controls;
mod hud;
mod layout;
mod message;
mod music;
mod panels;
mod screen;
mod targets;

#[cfg(test)]
pub use controls::next_target;

use super::{
    badges::Badge,
    mode::Mode,
    progress,
    words::{self, Words},
};
use crate::{
    art::camera::Camera,
    playthrough::Play,
    rules::{
        game::{Game, Status},
        grid::Cell,
        ninja::{campaign::StoryLevel, Advice, Event, Hint, Input as Move, Level},
    },
    save::Save,
    scene::{AnyScene, Context},
    sound::Effect,
    ui::{
        keymap::Command,
        locale::{tr, Lang},
        view::View,
    },
};
use std::rc::Rc;
use targets::Targets;

/// The solver's work in one slice: about a quarter of a millisecond.
const SLICE: u32 = 1000;
/// Seconds from the story's last move to its ending.
const DAZZLE_TIME: f32 = 2.4;

#[derive(Clone, Copy, Hash)]
pub enum NinjaAction {
    Do(Command),
    /// To the next level, whether this one was won or is being skipped.
    Onward,
    /// To the side level that this win offers.
    Detour,
    Guide,
    NextHero,
    /// The answer to the question before the first hint.
    AcceptHints,
    /// Takes a copy of the level into the editor.
    Edit,
}

impl From<Command> for NinjaAction {
    fn from(command: Command) -> Self {
        Self::Do(command)
    }
}

/// What the message line says, in place of the briefing.
#[derive(Clone, Copy, PartialEq)]
enum Note {
    Event(Event),
    Text(&'static str),
    Advice(Advice),
}

pub struct NinjaTale {
    pub(super) mode: Mode,
    targets: Targets,
    /// Whether the player has agreed to what a hint costs on this level.
    hints_accepted: bool,
    /// Whether the Guide's cards for anything new are still to come, before the first move.
    cards_due: bool,
    /// Until then, the message says how to.
    has_changed_hero: bool,
    /// The run that the last restart ended, which undo brings back.
    given_up: Option<Box<Play<Self>>>,
    hint: Option<Hint>,
    note: Option<Note>,
    /// The cursor, while a stone is being aimed.
    aim: Option<Cell>,
    /// The cell under the mouse or a finger.
    pointed: Option<Cell>,
    /// A far cell that was tapped, which the camera shows if the board does not fit.
    looked_at: Option<Cell>,
}

impl NinjaTale {
    /// Without `par`, it is found while the level is played.
    fn in_mode(mode: Mode, par: Option<usize>) -> Self {
        Self {
            mode,
            targets: Targets::known(par.or(mode.par()), mode.challenge()),
            hints_accepted: false,
            cards_due: false,
            has_changed_hero: false,
            given_up: None,
            hint: None,
            note: None,
            aim: None,
            pointed: None,
            looked_at: None,
        }
    }

    /// Plays a level, after the Guide's card for whatever in it the player has not met yet.
    pub(super) fn start(
        mode: Mode,
        level: Rc<Level>,
        par: Option<usize>,
        context: &mut Context,
    ) -> Box<dyn AnyScene> {
        let (tale, origin) =
            (Self { cards_due: mode != Mode::Test, ..Self::in_mode(mode, par) }, mode.origin(&level));
        mode.entry().start(tale, level, origin, context)
    }

    /// `None` while par is not known.
    pub(super) fn stars(&self, play: &Play<Self>) -> Option<usize> {
        self.targets.par.map(|par| progress::stars_for(play.game().turn(), par, play.attempt.helped))
    }

    pub(super) fn keep_win(&mut self, play: &Play<Self>, save: &mut Save) {
        // What is kept for good must not depend on how far the search had got.
        if self.mode.progress_id().is_some() || play.daily().is_some() {
            self.targets.finish();
        }
        let mut badges = Badge::offered(self.targets.challenge);
        badges.retain(|badge| {
            badge.is_earned_by(play.run(), self.targets.par.unwrap_or(0), play.attempt.helped)
        });
        self.mode.keep_win(save, self.stars(play).unwrap_or(1), &badges);
    }

    /// The story's last level, if this run has reached its end.
    pub(super) fn ends_story(&self, play: &Play<Self>) -> Option<&'static StoryLevel> {
        match self.mode {
            Mode::Story(level) if play.game().state().is_ending() => Some(level),
            _ => None,
        }
    }

    fn camera_in(&self, play: &Play<Self>, view: View) -> Camera {
        let area = layout::Layout::new(&view).board;
        match self.looked_at.filter(|_| self.aim.is_none()) {
            Some(cell) => play.view.camera_on(&view, area, cell.into()),
            None => play.view.camera(&view, area),
        }
    }

    /// Gives one input to the rules, and says what came of it.
    fn make_move(&mut self, play: &mut Play<Self>, input: Move, context: &mut Context) {
        let events = play.apply(input, context);
        let (game, words) = (play.game(), words_of(play, context.lang));
        context.announce(words.report(game, &events, previews(play, &context.save)));
        let worth_saying = events.iter().rev().find(|&&event| words.event(event).is_some());
        self.note = game.capture().map(Event::Caught).or(worth_saying.copied()).map(Note::Event);
        self.looked_at = None;
        if !game.refused() {
            (self.hint, self.aim, self.pointed) = (None, None, None);
        }
    }

    /// Before the first move, undo takes back the restart.
    fn undo(&mut self, play: &mut Play<Self>, context: &mut Context) {
        if let Some(earlier) = self.given_up.take_if(|_| play.game().turn() == 0) {
            play.restore(*earlier);
            if play.game().status() == Status::Playing {
                (self.hint, self.aim) = (None, None);
                context.play(Effect::Undo);
                return self.say(play, Note::Text("ninja.restart_undone"), context);
            }
        }
        self.make_move(play, Move::Undo, context);
    }

    fn introduce(&self, play: &Play<Self>, context: &mut Context) {
        let (lang, game) = (context.lang, play.game());
        let [place, goal] = [game.state().at, game.level().goal()].map(|cell| words::place(lang, cell));
        let around = words_of(play, lang).surroundings(previews(play, &context.save));
        let whereabouts = if game.level().has_companions() {
            let words = words_of(play, lang);
            let chosen = words::sentence(&words.whereabouts());
            format!("{chosen} {} {}", words.others().join(" "), tr!(lang, "together.say.gate", goal = goal))
        } else {
            tr!(lang, "ninja.say.start", place = place, goal = goal)
        };
        let title = self.mode.title(lang, game.level());
        context.announce(format!("{title}. {} {whereabouts} {around}", self.briefing(lang, game.level())));
    }

    fn search(&mut self, play: &mut Play<Self>, context: &mut Context) {
        if let Some(hint) = &mut self.hint {
            let mut advice = None;
            context.work(&mut || {
                advice = hint.advance(SLICE);
                advice.is_some()
            });
            if let Some(advice) = advice {
                play.attempt.helped |= matches!(advice, Advice::Play(..) | Advice::Undo(_) | Advice::Restart);
                (self.hint, self.note) = (None, Some(Note::Advice(advice)));
                if let Advice::Play(action, _) = advice {
                    play.view.chosen = action.movement().map_or(play.view.chosen, |(hero, _)| hero);
                }
                context.play(Effect::Hint);
                context.announce(words::advice(context.lang, play.setup(), advice));
                context.busy |= self.targets.is_pending();
            }
        } else if self.targets.is_pending() {
            context.work(&mut || self.targets.advance(SLICE));
        }
    }
}

fn words_of(play: &Play<NinjaTale>, lang: Lang) -> Words<'_> {
    Words {
        lang,
        level: play.setup(),
        state: play.game().state(),
        sight: &play.view.sight,
        hero: play.view.chosen,
    }
}

fn previews(play: &Play<NinjaTale>, save: &Save) -> bool {
    play.setup().preview && save.number(&progress::PREVIEW) != Some(0)
}

#[cfg(test)]
fn still_view(level: &Rc<Level>) -> super::board::NinjaView {
    super::board::NinjaView::of(&crate::rules::ninja::Ninja::start(level), super::board::Skin::of_act(1))
}

/// Where a level's board is drawn when play starts.
#[cfg(test)]
pub fn first_camera(level: &Rc<Level>, view: View) -> Camera {
    still_view(level).camera(&view, layout::Layout::new(&view).board)
}

/// Where a level's board is drawn beside the outcome.
#[cfg(test)]
pub fn won_camera(level: &Rc<Level>, view: View) -> Camera {
    let picture = still_view(level);
    picture.overview(&view, layout::board_and_panel(&view, level).0)
}
