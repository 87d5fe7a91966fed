//! The levels in `tests/examples/`, whose states the rules must give exactly.

use super::*;
use serde_json::{json, Value};

fn as_json(game: &Ninja) -> Value {
    let state = game.state();
    let pairs = |cells: Vec<Cell>| cells.iter().map(|cell| [cell.x, cell.y]).collect::<Vec<_>>();
    json!({
        "turn": game.turn(),
        "status": state.status.name(),
        "refused": game.refused(),
        "at": [state.at.x, state.at.y],
        "stones": state.stones,
        "keys": state.keys().iter().map(|metal| metal.name()).collect::<Vec<_>>(),
        "guards": pairs(state.guards.iter().map(|guard| guard.at).collect()),
        "lit": pairs(state.lit.cells()),
        "warm": pairs(state.warm_cells(game.level())),
    })
}

#[test]
fn every_example_gives_its_states() {
    for name in ["blinking", "chaser", "mirrors", "princess", "sniper-stone", "suspicion-door", "wilting"] {
        let mut history = History::<Ninja>::new(&Level::read(&example(&format!("{name}.toml"))).unwrap());
        let mut states = vec![as_json(history.game())];
        for line in example(&format!("{name}.in")).lines() {
            history.apply(&Input::parse(line).unwrap());
            states.push(as_json(history.game()));
        }
        let expected = example(&format!("{name}.out"));
        assert_eq!(states.len(), expected.lines().count());
        for (index, (state, line)) in states.iter().zip(expected.lines()).enumerate() {
            assert_eq!(*state, serde_json::from_str::<Value>(line).unwrap(), "{name}.out line {}", index + 1);
        }
    }
}
