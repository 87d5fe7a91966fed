//! Names and values from a command line or an address, checked against the games that there are.

use super::{Place, EDITOR, SERIES, TOGETHER};
use crate::rules::{
    daily::Date,
    fault::Fault,
    game::Game,
    ninja::Ninja,
    options::Options,
    reading,
    registry::{self, RulesEntry},
    vim::Editor,
};

/// The names that are no game's own options.
const COMMON: [&str; 4] = ["game", "lang", "daily", TOGETHER];
/// The names by which the page finds its way back to a screen.
const PLACES: [&str; 8] = ["menu", "screen", "subject", EDITOR, "continue", "replay", "ended", SERIES];

pub struct Arguments<'a> {
    games: &'a [RulesEntry],
    common: Options,
    /// Those that only some games take.
    pub options: Options,
}

impl<'a> Arguments<'a> {
    pub fn new(games: &'a [RulesEntry]) -> Self {
        Self { games, common: Options::default(), options: Options::default() }
    }

    /// The known name that `given` spells.
    fn name(&self, given: &str) -> Result<&'static str, Fault> {
        let mut names = COMMON.to_vec();
        for option in self.games.iter().flat_map(|game| game.options) {
            names.extend(Some(option.name).filter(|name| !names.contains(name)));
        }
        match PLACES.into_iter().find(|&place| place == given) {
            Some(place) => Ok(place),
            None => Ok(names[reading::one_of(&given.replace('_', "-"), &names)?]),
        }
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.name(name).is_ok()
    }

    /// A name must be known, and given once.
    pub fn add(&mut self, given: &str, value: &str) -> Result<(), Fault> {
        let name = self.name(given)?;
        // `editor=ninja` is a level editor's place, but with a game it is the option that chooses Vim or Neovim.
        let is_option =
            name == EDITOR && (self.common.get("game").is_some() || Editor::NAMES.contains(&value));
        let is_common = !is_option && (COMMON.contains(&name) || PLACES.contains(&name));
        let options = if is_common { &mut self.common } else { &mut self.options };
        if options.get(name).is_some() {
            return Err(Fault::new("fault.given_twice").with("option", given));
        }
        *options = std::mem::take(options).with(name, value.trim());
        Ok(())
    }

    pub fn lang(&self) -> Option<&str> {
        self.common.get("lang")
    }

    /// The game that the argument called `name` names, if it is given.
    fn named(&self, name: &str) -> Result<Option<&'a RulesEntry>, Fault> {
        let names: Vec<_> = self.games.iter().map(|game| game.name).collect();
        self.common.get(name).map(|game| Ok(&self.games[reading::one_of(game, &names)?])).transpose()
    }

    /// The game that is named, or the mode of it that a switch chooses.
    fn asked_for(&self) -> Result<Option<&'a RulesEntry>, Fault> {
        let (Some(given), commands) = (self.common.get("game"), registry::commands(self.games)) else {
            return Ok(None);
        };
        let command = commands[reading::one_of(given, &commands)?];
        let mut games = self.games.iter().filter(|game| game.command() == command);
        Ok(games.clone().find(|game| game.is_switched_on(&self.options)).or_else(|| games.next()))
    }

    /// The game asked for, once every option is seen to suit it.
    pub fn game(&self) -> Result<Option<&'a RulesEntry>, Fault> {
        let game = self.asked_for()?;
        for name in self.options.names() {
            let fault = match game {
                _ if self.common.get("daily").is_some() => Fault::new("fault.not_with_daily"),
                None => return Err(registry::no_game(name)),
                Some(game) if !game.takes(name) => self.refusal(game, name),
                Some(_) => continue,
            };
            return Err(fault.with("option", name));
        }
        Ok(game)
    }

    /// For an option that `game` does not take.
    fn refusal(&self, game: &RulesEntry, option: &str) -> Fault {
        let mut kin = self.games.iter().filter(|other| other.command() == game.command());
        match kin.find(|other| other.takes(option)).map(|other| other.mode_of) {
            Some(Some(_)) => Fault::new("fault.needs_mode"),
            Some(None) => Fault::new("fault.not_in_mode"),
            None => Fault::new("fault.wrong_game").with("game", game.command()),
        }
    }

    /// Adds what an address says of a board: its series, and that its game has ended.
    pub(super) fn refine(&self, board: Place) -> Place {
        let board =
            self.common.get(SERIES).into_iter().fold(board, |board, series| board.with(SERIES, series));
        match self.common.get("ended") {
            Some(_) => Place::Outcome(board.into()),
            None => board,
        }
    }

    pub fn place(&self) -> Result<Place, Fault> {
        let game = self.game()?;
        let together = self.common.switch(TOGETHER)? == Some(true);
        let is_ninja = game.is_none_or(|game| [Ninja::NAME, TOGETHER].contains(&game.name));
        if together && !(is_ninja && self.common.get("daily").is_some()) {
            return Err(Fault::new("fault.ninja.together"));
        }
        if let Some(date) = self.common.get("daily") {
            let today = ["", "1", "true", "today"].iter().any(|word| date.eq_ignore_ascii_case(word));
            let date = (!today).then(|| Date::parse(date)).transpose()?;
            return Ok(self.refine(Place::Daily {
                game: together.then_some(TOGETHER).or(game.map(|game| game.name)),
                date,
            }));
        }
        if let Some(game) = game {
            (game.check_options)(&self.options)?;
            return Ok(self.refine(Place::Game { game: game.name, options: self.options.clone() }));
        }
        if let Some(game) = self.named(EDITOR)? {
            return Ok(Place::screen(game.name, EDITOR));
        }
        let (game, get) = (self.named("menu")?.map(|game| game.name), |name| self.common.get(name));
        Ok(match (game, get("continue"), get("screen"), get("replay")) {
            (Some(game), Some(key), ..) => self.refine(Place::saved_game(game, key)),
            (_, _, Some(name), _) => {
                Place::Screen { game, name: name.into(), subject: get("subject").unwrap_or_default().into() }
            }
            (.., Some(key)) => Place::Watch(key.into()),
            _ => game.map_or(Place::Title, Place::Menu),
        })
    }
}
