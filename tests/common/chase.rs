//! Plays the forest in the real window, a key press at a time, from what it has recorded.

use super::desktop::Desktop;
use serde_json::Value;
use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

type Cell = (i64, i64);
const KEYS: [(&str, Cell); 4] = [("Up", (0, -1)), ("Right", (1, 0)), ("Down", (0, 1)), ("Left", (-1, 0))];

fn cell(json: &Value) -> Cell {
    (json[0].as_i64().unwrap(), json[1].as_i64().unwrap())
}

/// The `map` of `sim`'s first line.
pub struct Board<'a>(pub &'a Value);

impl Board<'_> {
    fn tile(&self, (x, y): Cell) -> Option<u8> {
        self.0.get(y as usize)?.as_str()?.as_bytes().get(x as usize).copied()
    }

    /// The cells within reach, nearest first, each with its distance and the first key toward it.
    fn flood(&self, from: Cell, open: impl Fn(Cell, usize) -> bool) -> Vec<(Cell, usize, &'static str)> {
        let (mut found, mut queue) = (vec![(from, 0, "")], VecDeque::from([(from, 0, None)]));
        while let Some(((x, y), steps, first)) = queue.pop_front() {
            for (key, (dx, dy)) in KEYS {
                let next = (x + dx, y + dy);
                if open(next, steps + 1) && found.iter().all(|seen| seen.0 != next) {
                    found.push((next, steps + 1, first.unwrap_or(key)));
                    queue.push_back((next, steps + 1, first.or(Some(key))));
                }
            }
        }
        found
    }

    fn steps_from_wolf(&self, state: &Value) -> HashMap<Cell, usize> {
        let flood = self.flood(cell(&state["wolves"][0]["at"]), |next, _| self.tile(next) == Some(b'.'));
        flood.into_iter().map(|(cell, steps, _)| (cell, steps)).collect()
    }

    /// Toward the nearest flower, or then the house, that she reaches well before the wolf; or else away.
    pub fn careful_key(&self, state: &Value) -> &'static str {
        let (wolf, flowers) = (self.steps_from_wolf(state), state["flowers"].as_array().unwrap());
        let is_goal = |at: Cell| match flowers[..] {
            [] => self.tile(at) == Some(b'H'),
            _ => flowers.iter().any(|flower| cell(flower) == at),
        };
        let is_safe = |next, steps| wolf.get(&next).map_or(is_goal(next), |&its| 3 * its > steps + 5);
        let ways = self.flood(cell(&state["at"]), is_safe);
        let way = ways[1..]
            .iter()
            .find(|way| is_goal(way.0))
            .or(ways[1..].iter().max_by_key(|way| wolf.get(&way.0)));
        way.map_or("Up", |way| way.2)
    }

    pub fn key_toward_wolf(&self, state: &Value) -> &'static str {
        let ways = self.flood(cell(&state["at"]), |next, _| self.tile(next) == Some(b'.'));
        ways.iter().find(|way| way.0 == cell(&state["wolves"][0]["at"])).unwrap().2
    }
}

/// Presses the keys that `choose` gives until the level ends, and returns how it did.
pub fn play(desktop: &mut Desktop, choose: impl Fn(&Value) -> &'static str) -> Value {
    desktop.wait_for("the level to end", |desktop| {
        let (before, state) = (desktop.recorded(), desktop.state()?);
        if state["status"] != "playing" {
            return Some(state["status"].clone());
        }
        desktop.press(&[choose(&state)]);
        let pressed = Instant::now();
        while desktop.recorded() == before && pressed.elapsed() < Duration::from_millis(500) {
            std::thread::sleep(Duration::from_millis(5));
        }
        // A frame that a busy machine stalled has paused the chase. Esc would pause one that is running.
        if desktop.recorded() == before {
            desktop.press(&["Return"]);
        }
        None
    })
}
