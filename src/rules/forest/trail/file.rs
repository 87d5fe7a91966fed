//! A trail as TOML: in its own file, and inside a run.

use super::{map::Map, Trail, TIME_LIMIT};
use crate::rules::{
    fault::Fault,
    fields::{self, Field},
    forest::{
        numbers::{self, Entries},
        Tuning, Wolf, WolfKind,
    },
    grid::{Cell, Dir},
    reading,
    time::MILLISECOND,
};
use serde::Deserialize;
use toml::Spanned;

const FORMAT: u64 = 1;
const MOST_WOLVES: usize = 8;
const MOST_CORNERS: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrailFile {
    format: Option<Field<String>>,
    time_ms: Field<String>,
    #[serde(default)]
    dark: bool,
    map: Spanned<String>,
    #[serde(default)]
    numbers: Entries,
    #[serde(default)]
    wolf: Vec<WolfEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WolfEntry {
    kind: Spanned<String>,
    at: Spanned<Cell>,
    step_ms: Field<String>,
    /// The corners that a pacer walks to in turn, before it goes back to `at`.
    round: Option<Spanned<Vec<Cell>>>,
}

impl Trail {
    /// The longest text that is read as a trail.
    pub const MOST_BYTES: usize = 16 << 10;

    pub fn read(text: &str) -> Result<Self, Fault> {
        if text.len() > Self::MOST_BYTES {
            return Err(reading::too_large(Self::MOST_BYTES));
        }
        if text.trim().is_empty() {
            return Err(Fault::new("fault.empty"));
        }
        fields::refuse_newer(text, FORMAT)?;
        fields::from_toml::<TrailFile>(text)?.build(text)
    }

    /// The whole trail, with every number spelled out, as the TOML table `trail`.
    pub(in crate::rules::forest) fn write(&self) -> String {
        let (time, dark, map) = (self.time / MILLISECOND, self.dark, self.map.rows.join("\n"));
        let mut text = format!("[trail]\nformat = {FORMAT}\ntime_ms = {time}\ndark = {dark}\n");
        text += &format!("map = \"\"\"\n{map}\n\"\"\"\n[trail.numbers]\n");
        text += &numbers::write(&self.tuning.clone().slots(&mut self.numbers.clone()));
        for wolf in &self.wolves {
            let (kind, at, step) = (wolf.kind.name(), wolf.at(), wolf.delay / MILLISECOND);
            text += &format!("[[trail.wolf]]\nkind = \"{kind}\"\nat = {at}\nstep_ms = {step}\n");
            if wolf.kind == WolfKind::Pacer {
                let corners: Vec<String> = corners(&wolf.round).map(|cell| cell.to_string()).collect();
                text += &format!("round = [{}]\n", corners.join(", "));
            }
        }
        text
    }
}

/// The cells after the first at which a round turns.
fn corners(round: &[Cell]) -> impl Iterator<Item = Cell> + '_ {
    let way_from = |index: usize| Dir::toward(round[index], round[(index + 1) % round.len()]);
    (1..round.len()).filter(move |&index| way_from(index - 1) != way_from(index)).map(|index| round[index])
}

fn placed<T>(fault: Fault, value: &Spanned<T>, text: &str) -> Fault {
    fault.on_line(reading::line_at(text, value.span().start))
}

impl TrailFile {
    /// `text` is what it was read from.
    pub fn build(&self, text: &str) -> Result<Trail, Fault> {
        if let Some(format) = &self.format {
            numbers::in_range("format", format, FORMAT, FORMAT, text)?;
        }
        let map = Map::read(self.map.get_ref()).map_err(|fault| {
            let rows = text[self.map.span().start..].trim_start_matches(['"', '\'']).trim_start();
            fault.after_lines(reading::line_at(text, text.len() - rows.len()) - 1)
        })?;
        let (mut numbers, mut tuning) = Tuning::usual();
        numbers::fill(&mut tuning.slots(&mut numbers), &self.numbers, text)?;
        numbers.flowers = map.flowers.len() as u64;
        // To the rest of the game, an item that lasts no time is one that is not there.
        for (symbol, key, lies_here, lasts) in [
            ('B', "stun_ms", !map.bombs.is_empty(), &mut numbers.stun),
            ('C', "cloak_ms", map.cloak.is_some(), &mut numbers.cloak),
        ] {
            if !lies_here {
                *lasts = 0;
            } else if *lasts == 0 {
                let fault = Fault::new("fault.trail.idle_item").with("symbol", symbol).with("key", key);
                return Err(placed(fault, &self.map, text));
            }
        }
        let mut wolves = Vec::new();
        for entry in &self.wolf {
            if wolves.len() == MOST_WOLVES {
                return Err(placed(
                    Fault::new("fault.trail.wolves").with("most", MOST_WOLVES),
                    &entry.kind,
                    text,
                ));
            }
            wolves.push(entry.build(&map, &wolves, text)?);
        }
        let time = numbers::in_range("time_ms", &self.time_ms, 1000, TIME_LIMIT / MILLISECOND, text)?;
        Ok(Trail { time: time * MILLISECOND, dark: self.dark, map, wolves, numbers, tuning })
    }
}

impl WolfEntry {
    fn build(&self, map: &Map, others: &[Wolf], text: &str) -> Result<Wolf, Fault> {
        let kind = reading::one_of(self.kind.get_ref(), &WolfKind::NAMES);
        let kind = WolfKind::ALL[kind.map_err(|fault| placed(fault, &self.kind, text))?];
        let at = *self.at.get_ref();
        if !map.board.is_free(at) || at == map.red || others.iter().any(|other| other.at() == at) {
            return Err(placed(Fault::new("fault.trail.wolf_cell").with("cell", at), &self.at, text));
        }
        let delay = numbers::in_range("step_ms", &self.step_ms, 100, 5000, text)? * MILLISECOND;
        let round = match (kind, &self.round) {
            (WolfKind::Pacer, Some(corners)) => {
                walk_round(at, corners.get_ref(), map).map_err(|fault| placed(fault, corners, text))?
            }
            (WolfKind::Pacer, None) | (_, Some(_)) => {
                return Err(placed(Fault::new("fault.trail.round"), &self.kind, text));
            }
            (_, None) => Vec::new(),
        };
        Ok(Wolf { round: round.into(), ..Wolf::new(kind, at, delay) })
    }
}

/// Every cell from `start`, by way of `corners`, until just before `start` again.
fn walk_round(start: Cell, corners: &[Cell], map: &Map) -> Result<Vec<Cell>, Fault> {
    let (mut round, mut at) = (Vec::new(), start);
    for corner in corners.iter().take(MOST_CORNERS).copied().chain([start]) {
        let blocked = |cell| Fault::new("fault.trail.round_blocked").with("cell", cell);
        if !map.board.is_free(corner) {
            return Err(blocked(corner));
        }
        if corner.x != at.x && corner.y != at.y {
            return Err(Fault::new("fault.trail.slanted").with("cell", corner));
        }
        while let Some(dir) = Dir::toward(at, corner) {
            round.push(at);
            at = at.step(dir);
            if !map.board.is_free(at) {
                return Err(blocked(at));
            }
        }
    }
    if round.is_empty() || corners.len() > MOST_CORNERS {
        return Err(Fault::new("fault.trail.corners").with("most", MOST_CORNERS));
    }
    Ok(round)
}
