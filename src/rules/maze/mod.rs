//! VIM Maze: key, then exit, with Vim's motions.

mod board;
mod carve;
mod lesson;
mod motion;
mod par;
mod review;
mod score;
mod setup;
#[cfg(test)]
mod tests;

pub use super::keys::{Input, ESCAPE};
pub use board::{Board, Spot, Walk};
pub use lesson::Lesson;
pub use motion::{Allowed, Command, Motion};
pub use par::Par;
pub use review::{Review, Stretch};
pub use score::Score;
pub use setup::{Motions, Setup, Size, DEFAULT_TIME_LIMIT};

use super::{
    daily::{self, Date},
    fault::Fault,
    game::{Game, Status},
    grid::Cell,
    json::Object,
    options::{Options, Usage},
    time::{Micros, Millis},
};
use motion::{Typed, Typing};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A digit or a first `g` waits for the rest of its motion.
    Pending,
    /// This key meant nothing here, and took what was pending with it.
    Dropped(char),
    /// The lesson does not allow this command.
    Barred(Command),
    /// A motion ran, though it may have gone nowhere. `repeated` if `.` asked for it.
    Walked {
        walk: Walk,
        repeated: bool,
    },
    GotKey,
    /// The exit was stepped on without the key.
    ExitLocked,
    Won,
    TimeRanOut,
}

#[derive(Clone, Debug)]
pub struct Maze {
    board: Rc<Board>,
    par: Rc<Par>,
    is_lesson: bool,
    time_limit: Option<Micros>,
    spot: Spot,
    typing: Typing,
    keystrokes: u32,
    elapsed: Micros,
    status: Status,
}

impl Maze {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn par(&self) -> &Par {
        &self.par
    }

    pub fn is_lesson(&self) -> bool {
        self.is_lesson
    }

    pub fn at(&self) -> Cell {
        self.spot.at
    }

    pub fn has_key(&self) -> bool {
        self.spot.has_key
    }

    pub fn keystrokes(&self) -> u32 {
        self.keystrokes
    }

    pub fn over_par(&self) -> u32 {
        self.keystrokes().saturating_sub(self.par().keystrokes)
    }

    pub fn elapsed(&self) -> Micros {
        self.elapsed
    }

    pub fn time_left(&self) -> Option<Micros> {
        self.time_limit.map(|limit| limit - self.elapsed)
    }

    /// The keys that wait for the rest of their motion, as Vim's `showcmd` has them.
    pub fn pending(&self) -> String {
        self.typing.pending()
    }

    /// The shortest walk to the key in tiles, until it is held.
    pub fn to_key(&self) -> Option<u32> {
        self.board.to_key.at(self.at()).filter(|_| !self.has_key())
    }

    pub fn to_exit(&self) -> u32 {
        self.board.to_exit.at(self.at()).unwrap_or(0)
    }

    /// The score, once the maze is won.
    pub fn score(&self) -> Option<Score> {
        (self.status == Status::Won).then(|| Score::new(self.board.area(), self.elapsed, self.keystrokes))
    }

    fn press(&mut self, key: char, events: &mut Vec<Event>) {
        // These pause and quit, which is the window's business.
        if self.status != Status::Playing || matches!(key, 'p' | 'q') {
            return;
        }
        self.keystrokes = self.keystrokes.saturating_add(1);
        match self.typing.press(key, self.board.allowed) {
            Typed::Pending => events.push(Event::Pending),
            Typed::Nothing => events.push(Event::Dropped(key)),
            Typed::Barred(command) => events.push(Event::Barred(command)),
            Typed::Run { command, repeated } => {
                let walk = self.board.walk(self.spot, command);
                self.spot = walk.to;
                events.push(Event::Walked { walk, repeated });
                if walk.passed_locked_exit {
                    events.push(Event::ExitLocked);
                }
                if walk.to.has_key && !walk.from.has_key {
                    events.push(Event::GotKey);
                }
                if walk.to == self.board.goal() {
                    self.status = Status::Won;
                    events.push(Event::Won);
                }
            }
        }
    }

    fn let_pass(&mut self, time: Micros, events: &mut Vec<Event>) {
        if self.status != Status::Playing {
            return;
        }
        self.elapsed = self.elapsed.saturating_add(time.min(self.time_left().unwrap_or(time)));
        if self.time_left() == Some(0) {
            self.status = Status::Timeout;
            events.push(Event::TimeRanOut);
        }
    }
}

impl Game for Maze {
    const NAME: &'static str = "maze";
    const USAGE: Usage = setup::USAGE;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn setup(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        Setup::from_options(options, fresh_seed)
    }

    fn options(setup: &Setup) -> Option<Options> {
        setup.options()
    }

    fn daily(date: Date) -> Setup {
        Setup::Random {
            size: Size::MEDIUM,
            seed: daily::seed(date, 1),
            time_limit: DEFAULT_TIME_LIMIT,
            motions: Motions::All,
        }
    }

    fn start(setup: &Setup) -> Self {
        let board = setup.board();
        Self {
            par: Rc::new(Par::find(&board)),
            spot: board.start(),
            board: Rc::new(board),
            is_lesson: setup.seed().is_none(),
            time_limit: setup.time_limit(),
            typing: Typing::default(),
            keystrokes: 0,
            elapsed: 0,
            status: Status::Playing,
        }
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        match input {
            Input::Keys(keys) => keys.chars().for_each(|key| self.press(key, &mut events)),
            Input::Wait(time) => self.let_pass(*time, &mut events),
        }
        events
    }

    fn status(&self) -> Status {
        self.status
    }

    fn write_setup(setup: &Setup) -> String {
        setup.to_toml()
    }

    fn read_setup(toml: &str, _: Option<&str>) -> Result<Setup, Fault> {
        Setup::from_toml(toml)
    }

    fn sim_line(&self, first: Option<&Setup>) -> Object {
        let line = Object::new()
            .with("status", self.status().name())
            .with("at", &self.at())
            .with("ms", &Millis(self.elapsed()))
            .with("has_key", &self.has_key())
            .with("keystrokes", &self.keystrokes())
            .with("pending", &self.pending())
            .with("to_key", &self.to_key())
            .with("to_exit", &self.to_exit())
            .with("score", &self.score().map(|score| score.points));
        let Some(setup) = first else { return line };
        line.with("seed", &setup.seed().map(|seed| seed.to_string()))
            .with("map", &self.board().rows())
            .with("key", &self.board().key)
            .with("exit", &self.board().exit)
            .with("par", &self.par().keystrokes)
            .with("solution", &self.par().solution())
    }

    fn clock(&self) -> Micros {
        self.elapsed
    }
}
