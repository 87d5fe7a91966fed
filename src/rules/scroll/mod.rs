//! Scrolls: a cursor on real text runs from rune to rune, and every motion lands where Vim's does.

mod command;
mod hop;
pub mod library;
mod par;
mod runes;
mod setup;
mod sight;
mod skills;
#[cfg(test)]
mod tests;

pub use hop::{costliest_habit, Habit, Hop};
pub use motion::{Command, Family, Motion};
pub use par::Answer;
pub use setup::{Mode, Setup, RUNES, SPRINT_TIME};
pub use sight::{SIGHT_COLUMNS, SIGHT_LINES};
pub use skills::{Skills, Tally};
pub use text::{Text, MOST_BYTES};

use super::{
    daily::{self, Date},
    fault::Fault,
    game::{Game, Status},
    grid::Cell,
    json::Object,
    keys::{self, Input},
    options::{Options, Usage},
    time::Micros,
    vim::{brackets, cursor, landing, letters, matches, motion, text, typing, Window},
};
use runes::Runes;
use typing::{Typed, Typing};

/// A sprint ends early with this many runes, which nobody can type, so that a run's size has a limit.
const MOST_SPRINT_RUNES: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key waits for the rest of its command.
    Pending,
    /// This key meant nothing here, and took what was pending with it.
    Dropped(char),
    /// The lesson has not taught this family yet.
    Barred(Family),
    /// A command ran, though it may have gone nowhere.
    Moved {
        command: Command,
        from: Cell,
        to: Cell,
    },
    /// This key was the first too many in its hop.
    OverPar,
    /// The rune of the hop with this index was taken.
    Took(usize),
    Won,
}

#[derive(Clone, Debug)]
pub struct Scroll {
    setup: Setup,
    window: Window,
    typing: Typing,
    runes: Runes,
    finished: Vec<Hop>,
    /// None once the game is won.
    hop: Option<Hop>,
    next_rune: Option<Cell>,
    keystrokes: u32,
    par: u32,
    elapsed: Micros,
}

impl Scroll {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn text(&self) -> &Text {
        &self.setup.text
    }

    pub fn at(&self) -> Cell {
        self.window.at()
    }

    /// The hop to the lit rune.
    pub fn hop(&self) -> Option<&Hop> {
        self.hop.as_ref()
    }

    pub fn finished(&self) -> &[Hop] {
        &self.finished
    }

    pub fn target(&self) -> Option<Cell> {
        self.hop().map(|hop| hop.rune)
    }

    /// The rune that will light up after this one.
    pub fn next_rune(&self) -> Option<Cell> {
        self.next_rune
    }

    pub fn keystrokes(&self) -> u32 {
        self.keystrokes
    }

    /// The sum for the hops begun.
    pub fn par(&self) -> u32 {
        self.par
    }

    /// How many hops in a row, up to the last one finished, were at par or under.
    pub fn streak(&self) -> usize {
        self.finished.iter().rev().take_while(|hop| hop.over_par() == 0).count()
    }

    pub fn elapsed(&self) -> Micros {
        self.elapsed
    }

    pub fn time_left(&self) -> Option<Micros> {
        (self.setup.mode == Mode::Sprint).then(|| SPRINT_TIME - self.elapsed)
    }

    /// The keys that wait for the rest of their command, as Vim's `showcmd` and search line have them.
    pub fn pending(&self) -> String {
        self.typing.pending()
    }

    /// The find or search whose argument is being typed, and the argument so far.
    pub fn awaited(&self) -> Option<(Motion, &str)> {
        self.typing.awaited()
    }

    /// A par answer from where the cursor is now. It is searched for on each call.
    pub fn best(&self) -> Option<Answer> {
        self.target().map(|rune| par::best(self.text(), &self.window.cursor, rune, self.setup.taught()))
    }

    fn rune_count(&self) -> usize {
        if self.setup.mode == Mode::Sprint {
            MOST_SPRINT_RUNES
        } else {
            RUNES
        }
    }

    fn light_next_rune(&mut self) {
        self.hop = self.next_rune.take().map(|rune| {
            self.window.reveal(rune.y);
            Hop::new(
                self.window.cursor.clone(),
                rune,
                par::best(self.text(), &self.window.cursor, rune, self.setup.taught()),
            )
        });
        self.par += self.hop.as_ref().map_or(0, Hop::par);
        if self.finished.len() + 1 < self.rune_count() {
            self.next_rune = Some(self.runes.next(&self.setup));
        }
    }

    fn press(&mut self, key: char, events: &mut Vec<Event>) {
        let Some(hop) = &mut self.hop else { return };
        if let Some(lines) = keys::as_resize(key) {
            self.window.resize(&self.setup.text, lines);
            return self.window.reveal(hop.rune.y);
        }
        // These pause and quit, which is the window's business.
        if matches!(key, 'p' | 'q') && self.typing.is_idle() {
            return;
        }
        self.keystrokes = self.keystrokes.saturating_add(1);
        hop.count_key(key);
        match self.typing.press(key) {
            Typed::Pending => events.push(Event::Pending),
            Typed::Nothing => events.push(Event::Dropped(key)),
            Typed::Command(command) if command.needs() > self.setup.taught() => {
                events.push(Event::Barred(command.needs()));
            }
            Typed::Command(command) => {
                let from = self.window.at();
                self.window.run(&self.setup.text, &command);
                self.typing.note(command.motion, &self.window.cursor);
                hop.note(command.clone());
                events.push(Event::Moved { command, from, to: self.window.at() });
            }
        }
        if hop.over_par() == 1 {
            events.push(Event::OverPar);
        }
        if self.window.at() == hop.rune {
            events.push(Event::Took(self.finished.len()));
            self.finished.extend(self.hop.take());
            self.light_next_rune();
            events.extend(self.hop.is_none().then_some(Event::Won));
        }
    }

    fn let_pass(&mut self, time: Micros, events: &mut Vec<Event>) {
        if self.hop.is_none() {
            return;
        }
        self.elapsed = self.elapsed.saturating_add(time.min(self.time_left().unwrap_or(time)));
        if self.time_left() == Some(0) {
            (self.hop, self.next_rune, self.typing) = (None, None, Typing::default());
            events.push(Event::Won);
        }
    }
}

impl Game for Scroll {
    const NAME: &'static str = "scroll";
    const USAGE: Usage = command::USAGE;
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
        library::by_seed(daily::seed(date, 3), Mode::Practice)
    }

    fn start(setup: &Setup) -> Self {
        let mut runes = Runes::new(setup);
        let mut scroll = Self {
            setup: setup.clone(),
            window: Window::new(&setup.text, setup.cursor()),
            typing: Typing::new(&setup.text),
            next_rune: Some(runes.next(setup)),
            runes,
            finished: Vec::new(),
            hop: None,
            keystrokes: 0,
            par: 0,
            elapsed: 0,
        };
        scroll.light_next_rune();
        scroll
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        match input {
            Input::Keys(keys) => keys.chars().for_each(|key| self.press(key, &mut events)),
            Input::Wait(time) => self.let_pass(*time, &mut events),
        }
        events
    }

    /// A scroll can't be lost: lasting a sprint's minute wins it.
    fn status(&self) -> Status {
        if self.hop.is_some() {
            Status::Playing
        } else {
            Status::Won
        }
    }

    fn write_setup(setup: &Setup) -> String {
        setup.to_toml()
    }

    fn read_setup(toml: &str, own_text: Option<&str>) -> Result<Setup, Fault> {
        Setup::from_toml(toml, own_text)
    }

    fn sim_line(&self, first: Option<&Setup>) -> Object {
        command::sim_line(self, first)
    }

    fn clock(&self) -> Micros {
        self.elapsed
    }
}
