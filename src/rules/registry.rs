//! The one list of rules, from which commands, addresses and replays know the games.

use super::{
    daily::Date,
    fault::Fault,
    forest::Forest,
    game::Game,
    maze::Maze,
    ninja::Ninja,
    options::{OptionSpec, Options},
    run::Run,
    scroll::Scroll,
};
use serde::Serialize;

/// Something to be made for each game.
pub trait PerGame {
    fn of<G: Playable>() -> Self;
}

pub fn list<T: PerGame>() -> Vec<T> {
    vec![T::of::<Forest>(), T::of::<Ninja>(), T::of::<Maze>(), T::of::<Scroll>()]
}

/// The refusal of an option that came with no game.
pub fn no_game(option: &str) -> Fault {
    let names: Vec<_> = list::<RulesEntry>().iter().map(|game| game.name).collect();
    Fault::new("fault.no_game").with("option", option).with("games", names.join(", "))
}

/// A game as commands, addresses and the daily tale reach it.
pub trait Playable: Game + 'static {
    const OPTIONS: &'static [OptionSpec];
    /// Its `sim` inputs, for `--help`.
    const INPUTS: &'static str;

    /// `fresh_seed` stands in for a seed that is not given.
    fn setup(options: &Options, fresh_seed: u64) -> Result<Self::Setup, Fault>;

    /// The options that give this setup again, if any do.
    fn options(setup: &Self::Setup) -> Option<Options>;

    /// The same for everyone on that day, in every version.
    fn daily(date: Date) -> Self::Setup;

    /// What every line of `sim` has.
    fn fields(&self) -> impl Serialize;

    /// What never changes, and is only on the first line.
    fn first_fields(&self, _setup: &Self::Setup) -> impl Serialize {}
}

/// What it takes to read a command or an address that names a game.
#[derive(Clone, Copy)]
pub struct RulesEntry {
    pub name: &'static str,
    pub options: &'static [OptionSpec],
    pub check_options: fn(&Options) -> Result<(), Fault>,
    pub check_run: fn(&str) -> Result<(), Fault>,
}

impl RulesEntry {
    pub const fn of<G: Playable>() -> Self {
        Self {
            name: G::NAME,
            options: G::OPTIONS,
            check_options: |options| G::setup(options, 0).map(drop),
            check_run: |text| Run::<G>::from_text(text).map(drop),
        }
    }

    pub fn takes(&self, option: &str) -> bool {
        self.options.iter().any(|spec| spec.name == option)
    }
}

impl PerGame for RulesEntry {
    fn of<G: Playable>() -> Self {
        Self::of::<G>()
    }
}
