//! The options that the games declare, as flags of `play` and `sim`.

use crate::rules::registry::{self, RulesEntry};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

/// Those given, by name. The values stay text, since a page's address shares the code that reads them.
#[derive(Default)]
pub struct GameOptions(pub Vec<(&'static str, String)>);

/// A flag for each name, however many games take it.
fn flags() -> Vec<(&'static str, Arg)> {
    let (games, mut flags) = (registry::list::<RulesEntry>(), Vec::<(&str, Arg)>::new());
    for spec in games.iter().flat_map(|game| game.options) {
        if flags.iter().any(|flag| flag.0 == spec.name) {
            continue;
        }
        let mut helps: Vec<(Vec<&str>, &str)> = Vec::new();
        for game in &games {
            for own in game.options.iter().filter(|own| own.name == spec.name) {
                match helps.iter_mut().find(|help| help.1 == own.help) {
                    Some(help) => help.0.push(game.name),
                    None => helps.push((vec![game.name], own.help)),
                }
            }
        }
        let help: Vec<_> =
            helps.iter().map(|(games, help)| format!("For {}: {help}", games.join(", "))).collect();
        let flag = Arg::new(spec.name).long(spec.name).help(help.join("\n"));
        flags.push(match spec.value {
            Some(value) => (spec.name, flag.value_name(value)),
            None => (spec.name, flag.action(ArgAction::Set).num_args(0).default_missing_value("")),
        });
    }
    flags
}

impl Args for GameOptions {
    fn augment_args(command: Command) -> Command {
        command.args(flags().into_iter().map(|flag| flag.1))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = |(name, _)| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(flags().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}
