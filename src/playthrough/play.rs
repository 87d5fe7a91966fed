//! The run in play, its picture and its ghost, as a game sees them.

use super::{BoardView, Setup, Tale};
use crate::{
    art::motion::seconds,
    launch::Place,
    rules::{
        daily::Date,
        game::{Game, GameInput, Status},
        run::{Run, Script},
        time::Micros,
    },
    scene::Context,
    sound::{Mood, Tune},
    ui::painter::Ui,
};
use std::fmt::Write;

type Input<T> = <<T as Tale>::Game as Game>::Input;
type Events<T> = Vec<<<T as Tale>::Game as Game>::Event>;

/// How long the end stays in view, unless the game says otherwise.
const ENDING_SECONDS: f32 = 0.9;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    Briefing,
    /// Also the moment after the end, until the outcome.
    #[default]
    Playing,
    Paused,
    Outcome,
}

/// What goes with a run in any game.
#[derive(Clone, Default)]
pub struct Attempt {
    /// Where the board came from.
    pub origin: Place,
    /// What Share gives.
    pub link: Option<Place>,
    /// Whether the player had help, such as a hint. In the daily tale that ranks below any win without.
    pub helped: bool,
    /// In place of the card's.
    pub tune: Option<Tune>,
    pub mood: Mood,
    /// Once the run has ended: for how many seconds that stays in view. A game that can go on, as by an
    /// undo, makes it `None`.
    pub ending: Option<f32>,
    pub(super) phase: Phase,
    /// Seconds since the run ended for good.
    pub(super) overtime: Option<f32>,
    /// Whether there have been events since the playthrough last looked.
    pub(super) changed: bool,
}

impl Attempt {
    pub(super) fn new(origin: Place, link: Option<Place>) -> Self {
        Self { origin, link, ending: Some(ENDING_SECONDS), ..Self::default() }
    }
}

pub struct Play<T: Tale> {
    run: Run<T::Game>,
    pub view: T::View,
    pub attempt: Attempt,
    pub(super) ghost: Option<Ghost<T>>,
    journal: Journal,
}

/// The text of the run, which is wanted after every move, and so grows by a line or two at a time.
#[derive(Default)]
struct Journal {
    text: String,
    /// How many inputs will not change, and where in `text` they end. The last input may, as a wait can grow.
    settled_inputs: usize,
    settled_bytes: usize,
}

impl<T: Tale> Play<T> {
    pub(super) fn new(setup: Setup<T>, attempt: Attempt) -> Self {
        let run = Run::new(setup);
        let view = T::View::new(run.setup(), run.game());
        Self { run, view, attempt, ghost: None, journal: Journal::default() }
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

    pub fn phase(&self) -> Phase {
        self.attempt.phase
    }

    /// The day whose challenge this is.
    pub fn daily(&self) -> Option<Date> {
        self.attempt.origin.day()
    }

    /// Seconds since the run ended, if it has.
    pub fn overtime(&self) -> Option<f32> {
        self.attempt.overtime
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
            self.attempt.changed = true;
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
    pub fn restore(&mut self, mut earlier: Self) {
        (earlier.attempt.phase, earlier.attempt.changed) = (self.phase(), true);
        *self = earlier;
    }

    pub(super) fn advance_view(&mut self, seconds: f32, context: &mut Context) {
        self.view.advance(seconds, self.run.game(), context);
    }

    /// The run without the player's own text.
    pub(super) fn text(&mut self) -> &str {
        let journal = &mut self.journal;
        if journal.text.is_empty() {
            journal.text = Run::<T::Game>::bare_heading(self.run.setup());
        } else {
            journal.text.truncate(journal.settled_bytes);
        }
        journal.settled_bytes = journal.text.len();
        for (index, input) in self.run.inputs().iter().enumerate().skip(journal.settled_inputs) {
            (journal.settled_inputs, journal.settled_bytes) = (index, journal.text.len());
            let _ = writeln!(journal.text, "{input}");
        }
        &journal.text
    }
}

/// An earlier run, played in step with the present one.
pub struct Ghost<T: Tale> {
    pub game: T::Game,
    pub view: T::View,
    /// Its clock when it ended.
    pub finish: Micros,
    /// Those still to play, last first.
    inputs: Vec<Input<T>>,
    now: Micros,
}

impl<T: Tale> Ghost<T> {
    pub fn of(Script { setup, mut inputs }: Script<T::Game>) -> Self {
        let finish = inputs.iter().filter_map(|input| input.kind().as_wait()).fold(0, Micros::saturating_add);
        let game = T::Game::start(&setup);
        inputs.reverse();
        Self { view: T::View::new(&setup, &game), game, finish, inputs, now: 0 }
    }

    /// The time until it next moves, if it will.
    pub(super) fn next_move_in(&self) -> Option<Micros> {
        self.inputs.last().map(|input| input.kind().as_wait().unwrap_or(0))
    }

    /// Plays one input on the way to this time on the game's clock, and returns whether it is there.
    pub fn step_toward(&mut self, now: Micros, context: &mut Context) -> bool {
        let (next, left) = (self.inputs.pop(), now.saturating_sub(self.now));
        let wait = next.as_ref().map_or(Micros::MAX, |input| input.kind().as_wait().unwrap_or(0));
        let has_arrived = wait > left;
        let input = match next {
            Some(_) if has_arrived => {
                self.inputs.extend(GameInput::wait(wait - left));
                GameInput::wait(left)
            }
            next => next,
        };
        self.now += wait.min(left);
        context.silently(|context| {
            self.view.advance(seconds(wait.min(left)), &self.game, context);
            if let Some(input) = input {
                let events = self.game.apply(&input);
                self.view.observe(&input, &events, &self.game, context);
            }
        });
        has_arrived
    }
}
