//! Trails: drawn boards, with their own wolves, a time to beat and a golden flower.

use super::{
    actors::{Wolf, WolfKind},
    numbers::{self, Numbers, Tuning},
    trail_map::Map,
};
use crate::rules::{
    checksum::checksum,
    fault::Fault,
    fields::{Document, Field, Table, Writer},
    grid::{Cell, Dir},
    reading,
    time::{Micros, MILLISECOND, SECOND},
};
use std::{rc::Rc, sync::LazyLock};

const FORMAT: u64 = 1;
const MOST_WOLVES: usize = 8;
const MOST_CORNERS: usize = 16;
pub const TRAILS: u32 = STORY.len() as u32;
/// Red can be out of every wolf's reach on a trail, so something else must end a game left alone.
pub const TIME_LIMIT: Micros = 600 * SECOND;

macro_rules! story {
    ($($name:literal)*) => { [$(embedded!("levels/forest/", $name, ".toml")),*] };
}

const STORY: [&str; 12] = story! {
    "01-over-the-brook"
    "02-hollow-logs"
    "03-the-mire"
    "04-the-charge"
    "05-let-them-lie"
    "06-tall-grass"
    "07-the-rounds"
    "08-rotten-planks"
    "09-after-dark"
    "10-the-den"
    "11-the-flood"
    "12-grannys-door"
};

/// A trail that exists is valid.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The time to beat for the second medal.
    pub time: Micros,
    pub dark: bool,
    number: Option<u32>,
    pub(super) map: Map,
    pub(super) wolves: Vec<Wolf>,
    pub(super) numbers: Numbers,
    pub(super) tuning: Tuning,
}

/// The `built_in` table of a story trail's file. It is no part of a [`Trail`], so no run holds it.
pub struct BuiltIn {
    /// The name of the woods' colours and trees.
    pub look: String,
    /// The sprite that stands for the trail on the map, and its frame.
    pub emblem: String,
    pub emblem_frame: usize,
    /// The [`Trail::checksum`] of each form that it has had, the present one last.
    pub editions: Vec<u32>,
}

impl BuiltIn {
    fn read(text: &str) -> Result<Self, Fault> {
        let document = Document::parse(text)?;
        let table = document.root().need("built_in")?.table()?.only(&[
            "look",
            "emblem",
            "emblem_frame",
            "editions",
        ])?;
        Ok(Self {
            look: table.need("look")?.text()?.into(),
            emblem: table.need("emblem")?.text()?.into(),
            emblem_frame: table.get("emblem_frame").map_or(Ok(0), Field::count)? as usize,
            editions: table.list("editions")?.into_iter().map(Field::count).collect::<Result<_, _>>()?,
        })
    }
}

/// For reaching the house, for doing it in time, and for bringing the golden flower.
pub type Medals = [bool; 3];

impl Trail {
    /// `number` is from 1 to [`TRAILS`].
    pub fn of_story(number: u32) -> Rc<Self> {
        thread_local! {
            static READ: [Rc<Trail>; STORY.len()] = STORY.map(|text| Trail::read(text).expect("it is tested").into());
        }
        READ.with(|trails| trails[number.clamp(1, TRAILS) as usize - 1].clone())
    }

    /// `number` is from 1 to [`TRAILS`].
    pub fn built_in(number: u32) -> &'static BuiltIn {
        static READ: LazyLock<[BuiltIn; STORY.len()]> =
            LazyLock::new(|| STORY.map(|text| BuiltIn::read(text).expect("it is tested")));
        &READ[number.clamp(1, TRAILS) as usize - 1]
    }

    /// Its place in the story, from 1, unless it is somebody's own.
    pub fn number(&self) -> Option<u32> {
        self.number
    }

    pub(super) fn checksum(&self) -> u32 {
        let mut file = Writer::default();
        self.write(&mut file);
        checksum(&file.finish())
    }

    /// Finds the story's trail that has this one among the `editions` that count.
    fn numbered(self, editions: fn(&[u32]) -> &[u32]) -> Self {
        let checksum = self.checksum();
        let is_it = |&number: &u32| editions(&Self::built_in(number).editions).contains(&checksum);
        Self { number: (1..=TRAILS).find(is_it), ..self }
    }

    /// The longest text that is read as a trail.
    pub const MOST_BYTES: usize = 16 << 10;

    pub fn read(text: &str) -> Result<Self, Fault> {
        if text.len() > Self::MOST_BYTES {
            return Err(reading::too_large(Self::MOST_BYTES));
        }
        if text.trim().is_empty() {
            return Err(Fault::new("fault.empty"));
        }
        let trail = Self::of_table(Document::of_format(text, FORMAT)?.root())?;
        Ok(trail.numbered(|editions| &editions[editions.len().saturating_sub(1)..]))
    }

    /// Unlike a file, a run is still of the story's trail once that has been retuned.
    pub(super) fn of_run(table: Table) -> Result<Self, Fault> {
        Ok(Self::of_table(table)?.numbered(|editions| editions))
    }

    fn of_table(file: Table) -> Result<Self, Fault> {
        file.only(&["format", "time_ms", "dark", "map", "numbers", "wolf", "built_in"])?;
        if let Some(format) = file.get("format") {
            format.number(FORMAT, FORMAT)?;
        }
        let drawing = file.need("map")?;
        let map = Map::read(drawing.text()?).map_err(|fault| {
            let rows = drawing.written().trim_start_matches(['"', '\'']).trim_start();
            let before_rows = &drawing.written()[..drawing.written().len() - rows.len()];
            fault.after_lines(drawing.line() - 1 + before_rows.matches('\n').count())
        })?;
        let (mut numbers, mut tuning) = Tuning::usual();
        if let Some(own) = file.get("numbers") {
            numbers::fill(tuning.slots_with(&mut numbers), own.table()?, &[])?;
        }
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
                return Err(drawing.place(fault));
            }
        }
        let mut wolves = Vec::new();
        for wolf in file.list("wolf")? {
            wolves.push(read_wolf(wolf.table()?, &map, &wolves)?);
        }
        let time = file.need("time_ms")?.number(1000, TIME_LIMIT / MILLISECOND)? * MILLISECOND;
        Ok(Self { time, number: None, dark: file.switch("dark")?, map, wolves, numbers, tuning })
    }

    /// The whole trail, with every number spelled out, as the table `trail` of a run.
    pub(super) fn write(&self, file: &mut Writer) {
        file.heading("[trail]");
        file.value("format", FORMAT);
        file.value("time_ms", self.time / MILLISECOND);
        file.value("dark", self.dark);
        file.map("map", &self.map.rows);
        file.heading("[trail.numbers]");
        numbers::write(self.tuning.clone().slots_with(&mut self.numbers.clone()), file);
        for wolf in &self.wolves {
            file.heading("[[trail.wolf]]");
            file.text("kind", wolf.kind.name());
            file.value("at", wolf.at());
            file.value("step_ms", wolf.delay / MILLISECOND);
            if wolf.kind == WolfKind::Pacer {
                file.cells("round", &corners(&wolf.round).collect::<Vec<_>>());
            }
        }
    }
}

fn read_wolf(wolf: Table, map: &Map, others: &[Wolf]) -> Result<Wolf, Fault> {
    wolf.only(&["kind", "at", "step_ms", "round"])?;
    let (kind_field, at_field) = (wolf.need("kind")?, wolf.need("at")?);
    if others.len() == MOST_WOLVES {
        return Err(kind_field.place(Fault::new("fault.trail.wolves").with("most", MOST_WOLVES)));
    }
    let (kind, at) = (WolfKind::ALL[kind_field.one_of(&WolfKind::NAMES)?], at_field.cell()?);
    if !map.board.is_free(at) || at == map.red || others.iter().any(|other| other.at() == at) {
        return Err(at_field.place(Fault::new("fault.trail.wolf_cell").with("cell", at)));
    }
    let delay = wolf.need("step_ms")?.number(100, 5000)? * MILLISECOND;
    let round = match (kind, wolf.get("round")) {
        (WolfKind::Pacer, Some(round)) => {
            let corners = wolf.list("round")?.into_iter().map(Field::cell).collect::<Result<Vec<_>, _>>()?;
            walk_round(at, &corners, map).map_err(|fault| round.place(fault))?
        }
        (WolfKind::Pacer, None) | (_, Some(_)) => {
            return Err(kind_field.place(Fault::new("fault.trail.round")))
        }
        (_, None) => Vec::new(),
    };
    Ok(Wolf { round: round.into(), ..Wolf::new(kind, at, delay) })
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

/// The cells after the first at which a round turns.
fn corners(round: &[Cell]) -> impl Iterator<Item = Cell> + '_ {
    let way_from = |index: usize| Dir::toward(round[index], round[(index + 1) % round.len()]);
    (1..round.len()).filter(move |&index| way_from(index - 1) != way_from(index)).map(|index| round[index])
}
