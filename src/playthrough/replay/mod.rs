//! Playing a recorded run of any game back.

mod moves;
mod timeline;

pub use timeline::{Timeline, NOTCHES};

use super::{BoardView, Setup, Tale, Timing};
use crate::{
    art::geometry::Rect,
    rules::{
        fault::Fault,
        game::{Game, GameInput, Status},
        history::History,
        run::Run,
        time::{Micros, MILLISECOND, SECOND},
    },
    scene::Context,
    ui::{locale::Lang, painter::Ui},
};
use moves::Moves;
use std::rc::Rc;
use timeline::Pace;

const TURN: Micros = 400 * MILLISECOND;
/// For a run in which no time passed, such as a par run.
const TIME_A_KEY: Micros = 450 * MILLISECOND;
/// How many moves before and after a moment its picture is given.
const MOVES_IN_VIEW: usize = 128;

/// The moves of a run round one moment, and how many of these have been made.
pub struct Progress<'a, G: Game> {
    pub moves: &'a [G::Input],
    pub made: usize,
}

/// A game and its picture at one moment of a run.
pub trait Playback {
    fn copy(&self) -> Box<dyn Playback>;
    /// Lets the game's own clock, if it has one, run on to this time.
    fn wait_until(&mut self, clock: Micros, context: &mut Context);
    fn make_next_move(&mut self, context: &mut Context);
    /// Moves the picture on, and not the rules.
    fn animate(&mut self, seconds: f32, context: &mut Context);
    /// Fills the window, with the board in `area`.
    fn draw(&self, ui: &mut Ui, area: Rect);
    fn title(&self, lang: Lang) -> String;
    fn status(&self, lang: Lang) -> String;
    fn describe(&self, lang: Lang) -> String;
}

/// What all moments of one replay share.
struct Recording<T: Tale> {
    tale: T,
    setup: Setup<T>,
    moves: Moves<<T::Game as Game>::Input>,
}

struct Moment<T: Tale> {
    recording: Rc<Recording<T>>,
    made: usize,
    history: History<T::Game>,
    view: T::View,
}

impl Timeline {
    pub(super) fn of<T: Tale>(text: &str) -> Result<Self, Fault> {
        let run = Run::<T::Game>::from_text(text)?;
        let (mut moves, mut clocks, mut clock) = (Moves::new(), Vec::new(), 0);
        for input in run.inputs() {
            match input.kind().as_wait() {
                Some(time) => clock = time.saturating_add(clock),
                None => moves.extend(input.split()),
            }
            clocks.resize(moves.len(), clock);
        }
        let (setup, end) = (run.setup().clone(), run.game().clock());
        let pace = match T::TIMING {
            // Few snapshots, since each may hold all of an undo history.
            Timing::Turns => Pace { shortest: TURN, longest: TURN, stride: None, snapshots: 4 },
            // Long thoughts are cut short.
            Timing::Clocked => {
                let shortest = if end == 0 { TIME_A_KEY } else { 60 * MILLISECOND };
                Pace { shortest, longest: 2 * SECOND, stride: None, snapshots: 128 }
            }
            Timing::RealTime => {
                Pace { shortest: 1, longest: Micros::MAX, stride: Some(SECOND / 10), snapshots: 512 }
            }
        };
        let history = History::new(&setup);
        let view = T::View::new(&setup, history.game());
        let recording = Rc::new(Recording { tale: T::new(&setup), setup, moves });
        let is_finished = run.game().status() != Status::Playing;
        Ok(Self::new(Box::new(Moment { recording, made: 0, history, view }), pace, &clocks, end, is_finished))
    }
}

impl<T: Tale> Moment<T> {
    fn apply(&mut self, input: &<T::Game as Game>::Input, context: &mut Context) {
        // Only an undo can follow the end, and only where there is no clock.
        if T::TIMING == Timing::Turns || self.history.game().status() == Status::Playing {
            let events = self.history.apply(input);
            self.view.observe(input, &events, self.history.game(), context);
        }
    }
}

impl<T: Tale> Playback for Moment<T> {
    fn copy(&self) -> Box<dyn Playback> {
        let (recording, history, view) = (self.recording.clone(), self.history.clone(), self.view.clone());
        Box::new(Self { recording, made: self.made, history, view })
    }

    fn wait_until(&mut self, clock: Micros, context: &mut Context) {
        if let Some(wait) = GameInput::wait(clock.saturating_sub(self.history.game().clock())) {
            self.apply(&wait, context);
        }
    }

    fn make_next_move(&mut self, context: &mut Context) {
        let recording = self.recording.clone();
        self.apply(recording.moves.get(self.made), context);
        self.made += 1;
    }

    fn animate(&mut self, seconds: f32, context: &mut Context) {
        self.view.advance(seconds, self.history.game(), context);
    }

    fn draw(&self, ui: &mut Ui, area: Rect) {
        let (all, first) = (&self.recording.moves, self.made.saturating_sub(MOVES_IN_VIEW));
        let moves: Vec<_> =
            (first..all.len().min(self.made + MOVES_IN_VIEW)).map(|index| all.get(index).clone()).collect();
        self.view.draw_replay(
            ui,
            area,
            self.history.game(),
            Progress { moves: &moves, made: self.made - first },
        );
    }

    fn title(&self, lang: Lang) -> String {
        self.recording.tale.title(lang, &self.recording.setup)
    }

    fn status(&self, lang: Lang) -> String {
        self.view.status(lang, &self.recording.setup, self.history.game())
    }

    fn describe(&self, lang: Lang) -> String {
        self.view.describe(lang, &self.recording.setup, self.history.game())
    }
}
