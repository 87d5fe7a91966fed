//! The run in play and its picture, as a game's controls see them.

use super::{ghost::Ghost, journal::Journal, BoardView, PlayScreen, Setup, Timing};
use crate::{
    art::motion::seconds,
    rules::{
        daily::Date,
        game::{Game, GameInput, Status},
        history::History,
        run::Run,
    },
    scene::Context,
    ui::painter::Ui,
};

type Input<T> = <<T as PlayScreen>::Game as Game>::Input;
type Events<T> = Vec<<<T as PlayScreen>::Game as Game>::Event>;

/// By now any motion that an event starts has ended.
pub(super) const SETTLE_SECONDS: f32 = 10.0;

pub struct Play<T: PlayScreen> {
    run: Run<T::Game>,
    journal: Journal,
    pub view: T::View,
    /// The day whose challenge this is.
    pub daily: Option<Date>,
    /// Whether the player had help, such as a hint. In the daily tale that ranks below any win without.
    pub helped: bool,
    pub(super) ghost: Option<Ghost<T>>,
    /// Whether there have been events since the playthrough last looked.
    pub(super) changed: bool,
    /// Seconds since the run ended.
    pub(super) overtime: Option<f32>,
}

impl<T: PlayScreen> Play<T> {
    /// The view is taken through all that `run` has played, so that it shows what it showed then.
    pub(super) fn new(run: Run<T::Game>, daily: Option<Date>, context: &mut Context) -> Self {
        let mut history = History::new(run.setup());
        let mut view = T::View::new(run.setup(), history.game());
        context.silently(|context| {
            for input in run.inputs() {
                let passed = input.kind().as_wait().map_or(0.0, seconds);
                view.advance(passed.min(SETTLE_SECONDS), history.game(), context);
                let events = history.apply(input);
                view.observe(input, &events, history.game(), context);
            }
            if T::TIMING != Timing::RealTime && !run.inputs().is_empty() {
                view.advance(SETTLE_SECONDS, history.game(), context);
            }
        });
        let journal = Journal::default();
        Self { run, journal, view, daily, helped: false, ghost: None, changed: true, overtime: None }
    }

    pub fn run(&self) -> &Run<T::Game> {
        &self.run
    }

    pub fn setup(&self) -> &Setup<T> {
        self.run.setup()
    }

    pub fn game(&self) -> &T::Game {
        self.run.game()
    }

    pub fn is_won(&self) -> bool {
        self.game().status() == Status::Won
    }

    /// Seconds since the run ended, if it has.
    pub fn overtime(&self) -> Option<f32> {
        self.overtime
    }

    /// The best win on this board, in step with the run, unless the player has switched ghosts off.
    pub fn ghost(&self, ui: &Ui) -> Option<&Ghost<T>> {
        self.ghost.as_ref().filter(|_| ui.settings.ghosts)
    }

    /// Gives one input to the rules, and its events to the view.
    pub fn apply(&mut self, input: Input<T>, context: &mut Context) -> Events<T> {
        self.drive(context, |run| run.play(input))
    }

    /// As [`Self::apply`], for controls that make several inputs at once. They may only add to the run.
    pub fn drive(
        &mut self,
        context: &mut Context,
        inputs: impl FnOnce(&mut Run<T::Game>) -> Events<T>,
    ) -> Events<T> {
        let events = inputs(&mut self.run);
        if let Some(input) = self.run.inputs().last().filter(|_| !events.is_empty()) {
            self.view.observe(input, &events, self.run.game(), context);
            self.changed = true;
        }
        events
    }

    /// Plays the same inputs again on a setup that must give the same game.
    pub fn amend_setup(&mut self, setup: Setup<T>) {
        let mut amended = Run::new(setup);
        self.run.inputs().iter().for_each(|input| drop(amended.play(input.clone())));
        (self.run, self.journal) = (amended, Journal::default());
    }

    /// Goes back to a run that was given up.
    pub fn restore(&mut self, earlier: Self) {
        *self = Self { changed: true, ..earlier };
    }

    pub(super) fn text(&mut self) -> &str {
        self.journal.text(&self.run)
    }

    pub(super) fn advance_view(&mut self, seconds: f32, context: &mut Context) {
        self.view.advance(seconds, self.run.game(), context);
    }
}
