//! A bot that plays without thinking ahead. A level that it wins is no puzzle.

use crate::rules::{
    game::Status,
    grid::Cell,
    ninja::{Action, Level, State},
    paths::Distances,
};

/// Whether a bot can win that always takes a safe action which leaves the heroes nearest to the gate:
/// by the walk or by rows and columns, with waiting or without, and however it breaks ties.
pub fn a_greedy_bot_wins(level: &Level) -> bool {
    let (tiles, room) = (&level.tiles, level.room(((1u32 << level.doors.len()) - 1) as u16));
    let steps = Distances::flood(tiles.width(), tiles.height(), level.goal(), &|cell| room.contains(cell));
    let measures: [&dyn Fn(Cell) -> u32; 2] =
        [&|cell| steps.at(cell).unwrap_or_default(), &|cell| cell.distance(level.goal()) as u32];
    measures.iter().any(|measure| wins(level, measure, false) || wins(level, measure, true))
}

fn wins(level: &Level, measure: &dyn Fn(Cell) -> u32, waits: bool) -> bool {
    let far = |state: &State| state.heroes().filter_map(|hero| state.cell_of(hero)).map(measure).sum::<u32>();
    // It meets so few states that a list serves as the set.
    let (mut seen, mut done) = (vec![State::start(level)], 0);
    while let Some(state) = seen.get(done) {
        let mut actions = Vec::new();
        state.list_actions(level, &mut actions);
        actions.retain(|&action| action.movement().is_some() || waits && action == Action::Wait);
        let after = actions.into_iter().filter_map(|action| state.after(level, action).ok());
        let safe = Vec::from_iter(after.filter(|next| next.status != Status::Caught));
        let nearest = safe.iter().map(far).min();
        for next in safe {
            if Some(far(&next)) == nearest && !seen.contains(&next) {
                seen.push(next);
            }
        }
        done += 1;
    }
    seen.iter().any(|state| state.status == Status::Won)
}
