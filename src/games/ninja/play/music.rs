//! What the tune is told of a level.

use crate::{
    rules::ninja::{Hero, Ninja, Tier},
    sound::Mood,
};

/// Danger is light on two sides of the rabbit, an alerted guard, the princess awake, or a wolf close to Red.
pub fn mood(game: &Ninja) -> Mood {
    let (level, state) = (game.level(), game.state());
    let lit_sides = state.at.neighbours().into_iter().filter(|&cell| state.lit.contains(cell)).count();
    let is_alerted = (0..state.guards.len()).any(|guard| state.tier(level, guard) != Tier::Calm);
    let is_hunted =
        state.cell_of(Hero::Red).is_some_and(|red| state.wolves().iter().any(|wolf| wolf.distance(red) <= 2));
    Mood {
        act: level.draft().tileset_index().unwrap_or(0),
        danger: lit_sides >= 2 || is_alerted || state.ring > 0 || is_hunted,
    }
}
