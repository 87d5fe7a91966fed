//! The forest's numbers, with their names and limits. The files that they come from explain each:
//! `levels/forest.toml`, `levels/trails.toml` and `levels/moonlight.toml`.

use crate::rules::{
    fault::Fault,
    fields::{Document, Table, Writer},
    reading,
    time::MILLISECOND,
};
use std::{ops::RangeInclusive, sync::LazyLock};

/// One number as a file gives it, and where it goes. A key that ends in `_ms` is kept in microseconds.
pub struct Slot<'a> {
    pub key: &'static str,
    pub range: RangeInclusive<u64>,
    pub value: &'a mut u64,
}

impl Slot<'_> {
    pub fn unit(&self) -> u64 {
        if self.key.ends_with("_ms") {
            MILLISECOND
        } else {
            1
        }
    }
}

/// Puts each field of `table` into its slot. Those named in `others` are the caller's to read.
pub fn fill(mut slots: Vec<Slot>, table: Table, others: &[&str]) -> Result<(), Fault> {
    let names: Vec<_> = slots.iter().map(|slot| slot.key).chain(others.iter().copied()).collect();
    for field in table.fields() {
        let index = reading::one_of(field.name, &names).map_err(|fault| field.place(fault))?;
        if let Some(slot) = slots.get_mut(index) {
            *slot.value = field.number(*slot.range.start(), *slot.range.end())? * slot.unit();
        }
    }
    Ok(())
}

pub fn write(slots: Vec<Slot>, file: &mut Writer) {
    for slot in slots {
        file.value(slot.key, *slot.value / slot.unit());
    }
}

fn fill_from_built_in(slots: Vec<Slot>, text: &str) {
    Document::parse(text).and_then(|file| fill(slots, file.root(), &[])).expect("the tests read this file");
}

/// Declares a struct of `field: "key" in range` lines, with a slot for each. Runs list them in this order.
macro_rules! numbers {
    ($(#[$doc:meta])* $name:ident { $($field:ident: $key:literal in $range:expr,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $(pub $field: u64,)+
        }

        impl $name {
            pub fn slots(&mut self) -> Vec<Slot<'_>> {
                vec![$(Slot { key: $key, range: $range, value: &mut self.$field }),+]
            }
        }
    };
}

const MINUTE_MS: u64 = 60_000;
const MOST_POINTS: u64 = 100_000;

numbers! {
    /// What one level is played with. The limits bound the work that generating a board, or one `wait`, can take.
    Numbers {
        size: "size" in 10..=24,
        trees: "trees" in 0..=120,
        flowers: "flowers" in 1..=150,
        red_step: "red_step_ms" in 20..=2000,
        wolves: "wolves" in 1..=3,
        wolf_step: "wolf_step_ms" in 100..=2000,
        ambusher_step: "ambusher_step_ms" in 100..=2000,
        ambush_cells: "ambush_cells" in 0..=24,
        ambush_patience: "ambush_patience_ms" in 0..=MINUTE_MS,
        wake_percent: "wake_percent" in 80..=100,
        wake_limit: "wake_limit" in 0..=8,
        stun: "stun_ms" in 0..=MINUTE_MS,
        bomb_cooldown: "bomb_cooldown_ms" in 0..=10 * MINUTE_MS,
        bomb_every: "bomb_every_ms" in 1000..=10 * MINUTE_MS,
        bombs_on_board: "bombs_on_board" in 0..=9,
        blast_cells: "blast_cells" in 0..=24,
        cloak: "cloak_ms" in 0..=MINUTE_MS,
        cloak_cooldown: "cloak_cooldown_ms" in 0..=10 * MINUTE_MS,
        cloak_earliest: "cloak_earliest_ms" in 1..=10 * MINUTE_MS,
        cloak_latest: "cloak_latest_ms" in 1..=10 * MINUTE_MS,
    }
}

impl Numbers {
    pub fn of_level(level: u32, compact: bool) -> Self {
        let stages = &LEVELS.stages;
        let (stage, numbers) =
            stages.iter().rfind(|(stage, _)| stage.from <= level.into()).unwrap_or(&stages[0]);
        let mut numbers = numbers.clone();
        if compact {
            (numbers.size, numbers.trees) = (stage.compact_size, stage.compact_trees);
            numbers.ambusher_step = stage.compact_ambusher_step;
        }
        numbers
    }

    pub fn has_bombs(&self) -> bool {
        self.stun > 0
    }

    pub fn has_cloak(&self) -> bool {
        self.cloak > 0
    }
}

numbers! {
    /// What a `[[level]]` of `levels/forest.toml` has besides its [`Numbers`].
    Stage {
        from: "from" in 1..=u64::MAX,
        compact_size: "compact_size" in 10..=24,
        compact_trees: "compact_trees" in 0..=120,
        compact_ambusher_step: "compact_ambusher_step_ms" in 100..=2000,
    }
}

numbers! {
    /// How the window plays and shows the game.
    Feel {
        compact_below_px: "compact_below_px" in 0..=9999,
        early_presses: "early_presses" in 0..=9,
        hold: "hold_ms" in 1..=MINUTE_MS,
        bubble: "bubble_ms" in 1..=MINUTE_MS,
        blast: "blast_ms" in 1..=MINUTE_MS,
        scorch: "scorch_ms" in 1..=MINUTE_MS,
        look: "look_ms" in 1..=MINUTE_MS,
    }
}

pub fn feel() -> &'static Feel {
    &LEVELS.feel
}

#[derive(Default)]
struct Levels {
    stages: Vec<(Stage, Numbers)>,
    feel: Feel,
}

static LEVELS: LazyLock<Levels> =
    LazyLock::new(|| read_levels(embedded!("levels/forest.toml")).expect("the tests read this file"));

fn read_levels(text: &str) -> Result<Levels, Fault> {
    let document = Document::parse(text)?;
    let file = document.root().only(&["level", "window"])?;
    let (mut levels, mut stage, mut numbers) = (Levels::default(), Stage::default(), Numbers::default());
    for level in file.list("level")? {
        fill(stage.slots().into_iter().chain(numbers.slots()).collect(), level.table()?, &[])?;
        levels.stages.push((stage.clone(), numbers.clone()));
    }
    fill(levels.feel.slots(), file.need("window")?.table()?, &[])?;
    Ok(levels)
}

numbers! {
    /// What trails and Moonlight add to a level's numbers.
    Tuning {
        berry: "berry_ms" in 0..=60_000,
        berry_step: "berry_step_ms" in 20..=2000,
        cake_stun: "cake_stun_ms" in 100..=60_000,
        grass_cells: "grass_cells" in 1..=17,
        sight_cells: "sight_cells" in 1..=17,
        hearing_cells: "hearing_cells" in 1..=17,
        bomb_hearing_cells: "bomb_hearing_cells" in 0..=17,
        waking: "waking_ms" in 100..=5000,
        pacer_hunt_percent: "pacer_hunt_percent" in 30..=100,
        crouch: "crouch_ms" in 100..=5000,
        charge_step: "charge_step_ms" in 40..=2000,
        daze: "daze_ms" in 100..=60_000,
    }
}

impl Tuning {
    /// The numbers of `levels/trails.toml`, which Moonlight starts from too.
    pub fn usual() -> (Numbers, Self) {
        let (mut numbers, mut tuning) = (Numbers::default(), Self::default());
        fill_from_built_in(tuning.slots_with(&mut numbers), embedded!("levels/trails.toml"));
        (numbers, tuning)
    }

    /// Those of a level's numbers that mean the same on any board, and its own.
    pub fn slots_with<'a>(&'a mut self, numbers: &'a mut Numbers) -> Vec<Slot<'a>> {
        const OF_SEEDED_BOARDS: [&str; 10] = [
            "size",
            "trees",
            "flowers",
            "wolves",
            "wolf_step_ms",
            "ambusher_step_ms",
            "bomb_every_ms",
            "bombs_on_board",
            "cloak_earliest_ms",
            "cloak_latest_ms",
        ];
        let shared = numbers.slots().into_iter().filter(|slot| !OF_SEEDED_BOARDS.contains(&slot.key));
        shared.chain(self.slots()).collect()
    }
}

numbers! {
    /// What Moonlight adds to a trail's numbers. The limits keep a board possible and a game short.
    NightNumbers {
        size: "size" in 13..=24,
        trees: "trees" in 0..=33,
        length: "length_ms" in 1000..=600_000,
        lives: "lives" in 1..=5,
        wolf_every: "wolf_every_ms" in 1000..=600_000,
        first_wolf_step: "first_wolf_step_ms" in 100..=2000,
        second_wolf_step: "second_wolf_step_ms" in 100..=2000,
        third_wolf_step: "third_wolf_step_ms" in 100..=2000,
        fourth_wolf_step: "fourth_wolf_step_ms" in 100..=2000,
        regroup: "regroup_ms" in 100..=10_000,
        bomb_every: "bomb_every_ms" in 1000..=600_000,
        bombs_on_board: "bombs_on_board" in 0..=9,
        garlands: "garlands" in 1..=4,
        shortest_garland: "shortest_garland" in 2..=8,
        longest_garland: "longest_garland" in 8..=12,
        garland_within: "garland_within_steps" in 3..=24,
        flower_points: "flower_points" in 0..=MOST_POINTS,
        longest_chain: "longest_chain" in 1..=99,
        chain_lasts: "chain_ms" in 100..=60_000,
        garland_points: "garland_points" in 0..=MOST_POINTS,
        shave_points: "shave_points" in 0..=MOST_POINTS,
        shave_within: "shave_ms" in 0..=2000,
        one_wolf_points: "one_wolf_points" in 0..=MOST_POINTS,
        two_wolves_points: "two_wolves_points" in 0..=MOST_POINTS,
        three_wolves_points: "three_wolves_points" in 0..=MOST_POINTS,
        four_wolves_points: "four_wolves_points" in 0..=MOST_POINTS,
    }
}

impl NightNumbers {
    pub fn usual() -> (Self, Numbers, Tuning) {
        let (mut night, (mut numbers, mut tuning)) = (Self::default(), Tuning::usual());
        fill_from_built_in(night.slots_with(&mut numbers, &mut tuning), embedded!("levels/moonlight.toml"));
        (night, numbers, tuning)
    }

    /// All that Moonlight is played with.
    pub fn slots_with<'a>(&'a mut self, numbers: &'a mut Numbers, tuning: &'a mut Tuning) -> Vec<Slot<'a>> {
        tuning.slots_with(numbers).into_iter().chain(self.slots()).collect()
    }

    /// Of each wolf, in the order that they join.
    pub fn wolf_steps(&self) -> [u64; 4] {
        [self.first_wolf_step, self.second_wolf_step, self.third_wolf_step, self.fourth_wolf_step]
    }

    /// For stunning one, two, three and four wolves.
    pub fn blast_points(&self) -> [u64; 4] {
        [self.one_wolf_points, self.two_wolves_points, self.three_wolves_points, self.four_wolves_points]
    }
}
