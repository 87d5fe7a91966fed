//! A level being played: its state, with undo and redo.

use super::{
    action::{Action, Input, Refusal},
    event::{self, Capture, Cause, Event},
    level::Level,
    packed::Packing,
    state::State,
};
use crate::rules::{
    fault::Fault,
    game::{Game, Status},
};
use std::rc::Rc;

/// Every turn is kept for undo, so endless input has to end somewhere: sooner on a crowded level.
const MOST_TURNS: usize = 1_000_000;
const HISTORY_WORDS: usize = 8 << 20;

#[derive(Clone, Debug)]
pub struct Ninja {
    level: Rc<Level>,
    state: State,
    packing: Packing,
    /// The state before each turn, packed.
    history: Vec<u32>,
    /// The action of each turn, then those that can be redone.
    actions: Vec<Action>,
    refused: bool,
}

impl Ninja {
    pub fn level(&self) -> &Rc<Level> {
        &self.level
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// How many actions were taken and not undone.
    pub fn turn(&self) -> usize {
        self.history.len() / self.packing.words
    }

    /// The actions that led here, without those undone.
    pub fn actions(&self) -> &[Action] {
        &self.actions[..self.turn()]
    }

    /// Whether the last input was refused.
    pub fn refused(&self) -> bool {
        self.refused
    }

    pub fn can_undo(&self) -> bool {
        self.level.undo && self.turn() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.turn() < self.actions.len()
    }

    /// The state as it was when the turn count was `turn`, which is not above [`Ninja::turn`].
    pub fn state_at(&self, turn: usize) -> State {
        let mut state = self.state.clone();
        if turn < self.turn() {
            self.packing.unpack(&self.level, &self.history[turn * self.packing.words..], &mut state);
        }
        state
    }

    /// How the ninja was caught, if it was.
    pub fn capture(&self) -> Option<Capture> {
        let (level, state, at) = (&self.level, &self.state, self.state.at);
        let (cause, guard) = if state.status != Status::Caught {
            return None;
        } else if let Some(guard) = state.guard_at(at) {
            (Cause::Touch, Some(guard))
        } else if state.ring > 0 && at.distance(level.goal()) <= state.ring.into() {
            (Cause::Princess, None)
        } else if state.lit.contains(at) {
            (Cause::Light, state.guard_lighting(level, at))
        } else {
            (
                Cause::Warmth,
                (0..self.turn()).rev().find_map(|turn| self.state_at(turn).guard_lighting(level, at)),
            )
        };
        Some(Capture { cause, guard })
    }

    fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let after = self.state.after(&self.level, action)?;
        let mut events = event::of_turn(&self.level, &self.state, action, &after);
        self.packing.pack(&self.level, &self.state, &mut self.history);
        self.state = after;
        events.extend(self.capture().map(Event::Caught));
        Ok(events)
    }

    fn try_input(&mut self, input: Input) -> Result<Vec<Event>, Refusal> {
        let turn = self.turn();
        match input {
            Input::Act(action) => {
                let events = self.act(action)?;
                self.actions.truncate(turn);
                self.actions.push(action);
                Ok(events)
            }
            _ if !self.level.undo => Err(Refusal::UndoOff),
            Input::Redo => self.act(*self.actions.get(turn).ok_or(Refusal::NothingToRedo)?),
            Input::Undo => {
                let earlier = turn.checked_sub(1).ok_or(Refusal::NothingToUndo)?;
                self.state = self.state_at(earlier);
                self.history.truncate(earlier * self.packing.words);
                Ok(vec![Event::Undone])
            }
        }
    }
}

impl Game for Ninja {
    const NAME: &'static str = "ninja";
    type Setup = Rc<Level>;
    type Input = Input;
    type Event = Event;

    fn start(level: &Rc<Level>) -> Self {
        let (state, packing) = (State::start(level), Packing::new(level));
        Self {
            level: level.clone(),
            state,
            packing,
            history: Vec::new(),
            actions: Vec::new(),
            refused: false,
        }
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        let result = self.try_input(*input);
        self.refused = result.is_err();
        result.unwrap_or_else(|refusal| vec![Event::Refused(refusal)])
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn check_size(&self) -> Result<(), Fault> {
        let most = MOST_TURNS.min(HISTORY_WORDS / self.packing.words);
        (self.turn() <= most)
            .then_some(())
            .ok_or_else(|| Fault::new("fault.too_many_turns").with("limit", most))
    }

    fn parse_input(line: &str) -> Result<Input, Fault> {
        Input::parse(line)
    }

    fn write_setup(level: &Rc<Level>) -> String {
        level.to_toml()
    }

    fn read_setup(toml: &str) -> Result<Rc<Level>, Fault> {
        Level::read(toml).map_err(|mut flaws| flaws.swap_remove(0).fault)
    }
}
