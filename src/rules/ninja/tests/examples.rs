//! The levels in `tests/examples/`, whose states the rules must give exactly.

use super::*;
use serde_json::Value;

#[test]
fn every_example_gives_its_states() {
    let alone = ["blinking", "chaser", "mirrors", "princess", "sniper-stone", "suspicion-door", "wilting"];
    let together = ["together-knight", "together-princess", "together-shadow", "together-shelter"];
    for name in alone.into_iter().chain(together) {
        let mut history = History::<Ninja>::new(&Level::read(&example(&format!("{name}.toml"))).unwrap());
        let mut states = vec![history.game().sim_line(None).value()];
        for line in example(&format!("{name}.in")).lines() {
            history.apply(&Input::parse(line).unwrap());
            states.push(history.game().sim_line(None).value());
        }
        let expected = example(&format!("{name}.out"));
        assert_eq!(states.len(), expected.lines().count());
        for (index, (state, line)) in states.iter().zip(expected.lines()).enumerate() {
            assert_eq!(*state, serde_json::from_str::<Value>(line).unwrap(), "{name}.out line {}", index + 1);
        }
    }
}
