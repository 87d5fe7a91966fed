//! The one list of rules, from which commands, addresses and replays know the games.

use super::{
    fault::Fault,
    forest::Forest,
    game::Game,
    maze::Maze,
    ninja::Ninja,
    options::{OptionSpec, Options},
    run::Script,
    scroll::Scroll,
};

/// Something to be made for each game.
pub trait PerGame {
    fn of<G: Game>() -> Self;
}

pub fn list<T: PerGame>() -> Vec<T> {
    vec![T::of::<Forest>(), T::of::<Ninja>(), T::of::<Maze>(), T::of::<Scroll>()]
}

/// The refusal of an option that came with no game.
pub fn no_game(option: &str) -> Fault {
    let names: Vec<_> = list::<RulesEntry>().iter().map(|game| game.name).collect();
    Fault::new("fault.no_game").with("option", option).with("games", names.join(", "))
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
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            options: G::USAGE.options,
            check_options: |options| G::setup(options, 0).map(drop),
            check_run: |text| Script::<G>::read(text, None).map(drop),
        }
    }

    pub fn takes(&self, option: &str) -> bool {
        self.options.iter().any(|spec| spec.name == option)
    }
}

impl PerGame for RulesEntry {
    fn of<G: Game>() -> Self {
        Self::of::<G>()
    }
}
