//! The forest's numbers: their names, their limits, and `levels/forest.toml`.

use crate::rules::{
    fault::Fault,
    fields::{self, Field},
    reading,
    time::{Micros, MILLISECOND},
};
use serde::Deserialize;
use std::{collections::BTreeMap, ops::RangeInclusive, sync::OnceLock};

/// A table of numbers as a file has it. Any may be quoted, since TOML's own stop short of the largest seeds.
pub(super) type Entries = BTreeMap<String, Field<String>>;

/// One number as a file gives it, and where it goes. A key that ends in `_ms` is kept in microseconds.
pub(super) struct Slot<'a> {
    pub key: &'static str,
    pub range: RangeInclusive<u64>,
    pub value: &'a mut u64,
}

impl<'a> Slot<'a> {
    pub fn new(key: &'static str, range: RangeInclusive<u64>, value: &'a mut u64) -> Self {
        Self { key, range, value }
    }

    pub fn unit(&self) -> u64 {
        if self.key.ends_with("_ms") {
            MILLISECOND
        } else {
            1
        }
    }
}

const MINUTE_MS: u64 = 60_000;

/// What one level is played with. `levels/forest.toml` explains each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Numbers {
    pub size: u64,
    pub trees: u64,
    pub flowers: u64,
    pub red_step: Micros,
    pub wolves: u64,
    pub wolf_step: Micros,
    pub ambusher_step: Micros,
    pub ambush_cells: u64,
    pub ambush_patience: Micros,
    pub wake_percent: u64,
    pub wake_limit: u64,
    pub stun: Micros,
    pub bomb_cooldown: Micros,
    pub bomb_every: Micros,
    pub bombs_on_board: u64,
    pub blast_cells: u64,
    pub cloak: Micros,
    pub cloak_cooldown: Micros,
    pub cloak_earliest: Micros,
    pub cloak_latest: Micros,
}

impl Numbers {
    pub fn of_level(level: u32, compact: bool) -> Self {
        let stages = &table().stages;
        let stage = stages.iter().rfind(|stage| stage.from <= level.into()).unwrap_or(&stages[0]);
        let numbers = stage.numbers.clone();
        if compact {
            Self {
                size: stage.compact_size,
                trees: stage.compact_trees,
                ambusher_step: stage.compact_ambusher_step,
                ..numbers
            }
        } else {
            numbers
        }
    }

    pub fn has_bombs(&self) -> bool {
        self.stun > 0
    }

    pub fn has_cloak(&self) -> bool {
        self.cloak > 0
    }

    /// The limits bound the work that generating a board, or one `wait`, can take.
    pub(super) fn slots(&mut self) -> Vec<Slot<'_>> {
        vec![
            Slot::new("size", 10..=24, &mut self.size),
            Slot::new("trees", 0..=120, &mut self.trees),
            Slot::new("flowers", 1..=150, &mut self.flowers),
            Slot::new("red_step_ms", 20..=2000, &mut self.red_step),
            Slot::new("wolves", 1..=3, &mut self.wolves),
            Slot::new("wolf_step_ms", 100..=2000, &mut self.wolf_step),
            Slot::new("ambusher_step_ms", 100..=2000, &mut self.ambusher_step),
            Slot::new("ambush_cells", 0..=24, &mut self.ambush_cells),
            Slot::new("ambush_patience_ms", 0..=MINUTE_MS, &mut self.ambush_patience),
            Slot::new("wake_percent", 80..=100, &mut self.wake_percent),
            Slot::new("wake_limit", 0..=8, &mut self.wake_limit),
            Slot::new("stun_ms", 0..=MINUTE_MS, &mut self.stun),
            Slot::new("bomb_cooldown_ms", 0..=10 * MINUTE_MS, &mut self.bomb_cooldown),
            Slot::new("bomb_every_ms", 1000..=10 * MINUTE_MS, &mut self.bomb_every),
            Slot::new("bombs_on_board", 0..=9, &mut self.bombs_on_board),
            Slot::new("blast_cells", 0..=24, &mut self.blast_cells),
            Slot::new("cloak_ms", 0..=MINUTE_MS, &mut self.cloak),
            Slot::new("cloak_cooldown_ms", 0..=10 * MINUTE_MS, &mut self.cloak_cooldown),
            Slot::new("cloak_earliest_ms", 1..=10 * MINUTE_MS, &mut self.cloak_earliest),
            Slot::new("cloak_latest_ms", 1..=10 * MINUTE_MS, &mut self.cloak_latest),
        ]
    }
}

/// How the window plays and shows the game.
#[derive(Debug, Default)]
pub struct Feel {
    pub compact_below_px: u64,
    pub early_presses: u64,
    pub hold: Micros,
    pub bubble: Micros,
    pub blast: Micros,
    pub scorch: Micros,
    pub look: Micros,
}

pub fn feel() -> &'static Feel {
    &table().feel
}

#[derive(Clone, Default)]
struct Stage {
    from: u64,
    compact_size: u64,
    compact_trees: u64,
    compact_ambusher_step: Micros,
    numbers: Numbers,
}

#[derive(Default)]
struct Table {
    stages: Vec<Stage>,
    feel: Feel,
}

fn table() -> &'static Table {
    static TABLE: OnceLock<Table> = OnceLock::new();
    TABLE.get_or_init(|| read_table(embedded!("levels/forest.toml")).expect("levels/forest.toml is tested"))
}

fn read_table(text: &str) -> Result<Table, Fault> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        level: Vec<Entries>,
        window: Entries,
    }
    let file: File = fields::from_toml(text)?;
    let mut table = Table::default();
    let mut stage = Stage::default();
    for level in &file.level {
        let mut slots = stage.numbers.slots();
        slots.extend([
            Slot::new("from", 1..=u64::MAX, &mut stage.from),
            Slot::new("compact_size", 10..=24, &mut stage.compact_size),
            Slot::new("compact_trees", 0..=120, &mut stage.compact_trees),
            Slot::new("compact_ambusher_step_ms", 100..=2000, &mut stage.compact_ambusher_step),
        ]);
        fill(&mut slots, level, text)?;
        table.stages.push(stage.clone());
    }
    let feel = &mut table.feel;
    let mut slots = [
        Slot::new("compact_below_px", 0..=9999, &mut feel.compact_below_px),
        Slot::new("early_presses", 0..=9, &mut feel.early_presses),
        Slot::new("hold_ms", 1..=MINUTE_MS, &mut feel.hold),
        Slot::new("bubble_ms", 1..=MINUTE_MS, &mut feel.bubble),
        Slot::new("blast_ms", 1..=MINUTE_MS, &mut feel.blast),
        Slot::new("scorch_ms", 1..=MINUTE_MS, &mut feel.scorch),
        Slot::new("look_ms", 1..=MINUTE_MS, &mut feel.look),
    ];
    fill(&mut slots, &file.window, text)?;
    Ok(table)
}

/// Puts each entry into its slot, and returns the keys that it found.
pub(super) fn fill(slots: &mut [Slot], entries: &Entries, text: &str) -> Result<Vec<&'static str>, Fault> {
    let names: Vec<_> = slots.iter().map(|slot| slot.key).collect();
    let mut found = Vec::new();
    for (key, field) in entries {
        let slot =
            &mut slots[reading::one_of(key, &names).map_err(|fault| fault.on_line(field.line(text)))?];
        *slot.value = in_range(slot.key, field, *slot.range.start(), *slot.range.end(), text)? * slot.unit();
        found.push(slot.key);
    }
    Ok(found)
}

/// The number that `field` of the file `text` holds, quoted or not.
pub(super) fn in_range(
    key: &str,
    field: &Field<String>,
    low: u64,
    high: u64,
    text: &str,
) -> Result<u64, Fault> {
    let digits = field.value.as_deref().unwrap_or(field.written(text));
    reading::number(key, digits, low, high).map_err(|fault| fault.on_line(field.line(text)))
}

/// A line of TOML for each.
pub(super) fn write(slots: &[Slot]) -> String {
    slots.iter().map(|slot| format!("{} = {}\n", slot.key, *slot.value / slot.unit())).collect()
}
