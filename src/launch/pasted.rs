//! What a pasted text or an opened file is.

use super::{Launch, Target};
use crate::rules::{fault::Fault, game::Game, ninja::Ninja, options::Options, registry::RulesEntry, run};

/// A replay, a level, a link or a share code.
pub fn recognise(text: &str, games: &[RulesEntry]) -> Result<Target, Fault> {
    if text.trim_start().starts_with("gridtales") {
        let game = run::game_of(text, &games.iter().map(|game| game.name).collect::<Vec<_>>())?;
        return (games[game].check_run)(text).map(|()| Target::Replay(text.into()));
    }
    if text.lines().any(|line| line.split_once('=').is_some_and(|(name, _)| name.trim() == "map")) {
        return Ninja::read_setup(text)
            .map(|_| Target::Game { game: Ninja::NAME, options: Options::of_file(text) });
    }
    let address =
        if text.contains(['?', '#']) { text.trim().to_owned() } else { format!("#{}", text.trim()) };
    match Launch::from_address_of(&address, games).target {
        Target::Refused(fault) => Err(fault),
        Target::Title => Err(Fault::new("open.nothing")),
        target => Ok(target),
    }
}
