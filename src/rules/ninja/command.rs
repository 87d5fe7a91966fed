//! How commands and addresses start this game, and what `sim` prints of it.

use super::{campaign, code, side::SideLevel, Level, Ninja, Pack};
use crate::rules::{
    fault::Fault,
    game::Game,
    json::Object,
    options::{OptionSpec, Options, Usage},
    reading,
};
use std::rc::Rc;

pub(super) const USAGE: Usage = Usage {
    options: &[OptionSpec { name: "level", value: Some("N"), help: "1 to 12, 4a to 9f, or a share code" }],
    inputs: "up, right, down, left, wait, throw X Y, undo, redo",
};

pub(super) fn level_of(options: &Options) -> Result<Rc<Level>, Fault> {
    let level = options.get("level").unwrap_or("1");
    match (&options.file, SideLevel::labelled(level)) {
        // A pack begins with its first level.
        (Some(file), _) if Pack::is_pack(file) => {
            let first = Pack::read_levels(file).and_then(|mut levels| levels.swap_remove(0));
            first.map_err(|mut faults| faults.swap_remove(0))
        }
        (Some(file), _) => Ninja::read_setup(file, None),
        (None, Some(side)) => Ok(side.level()),
        (None, None) if code::is_code(level) => code::read(level),
        (None, None) => {
            let number = reading::number("level", level, 1, campaign::LEVELS.len() as u64)?;
            Ok(campaign::LEVELS[number as usize - 1].level())
        }
    }
}

pub(super) fn options_of(level: &Rc<Level>) -> Options {
    let story = campaign::find(level).map(|entry| entry.number.to_string());
    let name =
        story.or_else(|| SideLevel::find(level).map(SideLevel::label)).unwrap_or_else(|| code::write(level));
    Options::default().with("level", name)
}

pub(super) fn sim_line(game: &Ninja) -> Object {
    let state = game.state();
    Object::new()
        .with("turn", &game.turn())
        .with("status", game.status().name())
        .with("refused", &game.refused())
        .with("at", &state.at)
        .with("stones", &state.stones)
        .with("keys", &Vec::from_iter(state.keys().iter().map(|metal| metal.name().to_owned())))
        .with("guards", &Vec::from_iter(state.guards.iter().map(|guard| guard.at)))
        .with("lit", &state.lit.cells())
        .with("warm", &state.warm_cells(game.level()))
}
