//! The forest's numbers: their names, their limits, and `levels/forest.toml`.

use crate::rules::{
    fault::Fault,
    fields::{self, Field},
    reading,
    time::{Micros, MILLISECOND},
};
use serde::Deserialize;
use std::{collections::BTreeMap, sync::OnceLock};

/// A table of numbers as a file has it. Any may be quoted, since TOML's own stop short of the largest seeds.
pub(super) type Entries = BTreeMap<String, Field<String>>;

/// One number as a file gives it: its key, its lowest and highest values, and where it goes.
/// A key that ends in `_ms` is kept in microseconds.
pub(super) struct Slot<'a>(pub &'static str, pub u64, pub u64, pub &'a mut u64);

impl Slot<'_> {
    pub(super) fn unit(&self) -> u64 {
        if self.0.ends_with("_ms") {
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
            Slot("size", 10, 24, &mut self.size),
            Slot("trees", 0, 120, &mut self.trees),
            Slot("flowers", 1, 150, &mut self.flowers),
            Slot("red_step_ms", 20, 2000, &mut self.red_step),
            Slot("wolves", 1, 3, &mut self.wolves),
            Slot("wolf_step_ms", 100, 2000, &mut self.wolf_step),
            Slot("ambusher_step_ms", 100, 2000, &mut self.ambusher_step),
            Slot("ambush_cells", 0, 24, &mut self.ambush_cells),
            Slot("ambush_patience_ms", 0, MINUTE_MS, &mut self.ambush_patience),
            Slot("wake_percent", 80, 100, &mut self.wake_percent),
            Slot("wake_limit", 0, 8, &mut self.wake_limit),
            Slot("stun_ms", 0, MINUTE_MS, &mut self.stun),
            Slot("bomb_cooldown_ms", 0, 10 * MINUTE_MS, &mut self.bomb_cooldown),
            Slot("bomb_every_ms", 1000, 10 * MINUTE_MS, &mut self.bomb_every),
            Slot("bombs_on_board", 0, 9, &mut self.bombs_on_board),
            Slot("blast_cells", 0, 24, &mut self.blast_cells),
            Slot("cloak_ms", 0, MINUTE_MS, &mut self.cloak),
            Slot("cloak_cooldown_ms", 0, 10 * MINUTE_MS, &mut self.cloak_cooldown),
            Slot("cloak_earliest_ms", 1, 10 * MINUTE_MS, &mut self.cloak_earliest),
            Slot("cloak_latest_ms", 1, 10 * MINUTE_MS, &mut self.cloak_latest),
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
            Slot("from", 1, u64::MAX, &mut stage.from),
            Slot("compact_size", 10, 24, &mut stage.compact_size),
            Slot("compact_trees", 0, 120, &mut stage.compact_trees),
            Slot("compact_ambusher_step_ms", 100, 2000, &mut stage.compact_ambusher_step),
        ]);
        fill(&mut slots, level, text)?;
        table.stages.push(stage.clone());
    }
    let feel = &mut table.feel;
    let mut slots = [
        Slot("compact_below_px", 0, 9999, &mut feel.compact_below_px),
        Slot("early_presses", 0, 9, &mut feel.early_presses),
        Slot("hold_ms", 1, MINUTE_MS, &mut feel.hold),
        Slot("bubble_ms", 1, MINUTE_MS, &mut feel.bubble),
        Slot("blast_ms", 1, MINUTE_MS, &mut feel.blast),
        Slot("scorch_ms", 1, MINUTE_MS, &mut feel.scorch),
        Slot("look_ms", 1, MINUTE_MS, &mut feel.look),
    ];
    fill(&mut slots, &file.window, text)?;
    Ok(table)
}

/// Puts each entry into its slot, and returns the keys that it found.
pub(super) fn fill(slots: &mut [Slot], entries: &Entries, text: &str) -> Result<Vec<&'static str>, Fault> {
    let names: Vec<_> = slots.iter().map(|slot| slot.0).collect();
    let mut found = Vec::new();
    for (key, field) in entries {
        let slot =
            &mut slots[reading::one_of(key, &names).map_err(|fault| fault.on_line(field.line(text)))?];
        *slot.3 = in_range(slot.0, field, slot.1, slot.2, text)? * slot.unit();
        found.push(slot.0);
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
    slots.iter().map(|slot| format!("{} = {}\n", slot.0, *slot.3 / slot.unit())).collect()
}
