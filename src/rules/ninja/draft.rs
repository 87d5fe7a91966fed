//! A level as it is written or edited. It may break any rule; `Draft::build` says which.

use super::{guard::Guard, tile::Tile};
use crate::rules::{
    fields::Writer,
    grid::{Cell, Grid},
};

/// The newest format of a level file. Format 2 adds Red, the knight and wolves.
pub const FORMAT: u64 = 2;
pub const MAX_SIDE: i32 = 32;
pub const MAX_GUARDS: usize = 32;
pub const MAX_WOLVES: usize = 4;
pub const MAX_STONES: u8 = 9;
pub const MAX_DOORS: usize = 16;
pub const MAX_NUMBER: u8 = 99;
/// Of a level's text as UTF-8.
pub const MAX_BYTES: usize = 64 * 1024;
pub const DEFAULT_TRIGGER: u8 = 4;
/// The looks that a level may ask for, in the order of the story's acts.
pub const TILESETS: [&str; 6] = ["garden", "hedges", "cellar", "ramparts", "palace", "tower"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    pub author: String,
    pub briefing: String,
    /// Any text, so that a level made for a later version's tileset still opens.
    pub tileset: String,
    pub stones: u8,
    pub undo: bool,
    pub preview: bool,
    pub warm_turns: u8,
    pub tiles: Grid<Tile>,
    pub guards: Vec<Guard>,
    /// Her trigger distance, if the level has her.
    pub princess: Option<u8>,
}

impl Draft {
    /// These tiles, no guards and the format's defaults.
    pub fn new(tiles: Grid<Tile>) -> Self {
        let [name, author, briefing, tileset] = Default::default();
        Self {
            name,
            author,
            briefing,
            tileset,
            stones: 0,
            undo: true,
            preview: true,
            warm_turns: 1,
            tiles,
            guards: Vec::new(),
            princess: None,
        }
    }

    /// The fields that change no rule, by their names in a file. An empty one is not set.
    pub fn texts(&self) -> [(&'static str, &str); 4] {
        [
            ("name", &self.name),
            ("author", &self.author),
            ("briefing", &self.briefing),
            ("tileset", &self.tileset),
        ]
    }

    /// The place of its tileset in [`TILESETS`], if it names one of them.
    pub fn tileset_index(&self) -> Option<usize> {
        TILESETS.iter().position(|name| name.eq_ignore_ascii_case(self.tileset.trim()))
    }

    /// The cells whose tile is `wanted`, in reading order.
    pub fn find(&self, wanted: &dyn Fn(Tile) -> bool) -> Vec<Cell> {
        self.tiles.cells().filter(|&cell| wanted(self.tiles[cell])).collect()
    }

    /// The oldest format of a level file that holds it. Ids in the save are checksums of the written level.
    pub fn format(&self) -> u64 {
        self.tiles.cells().map(|cell| self.tiles[cell].format()).max().unwrap_or(1)
    }

    /// Whether every row of its map is somewhere in `file`. This is far quicker than reading the file.
    pub(super) fn may_be_in(&self, file: &str) -> bool {
        self.map_rows().iter().all(|row| file.contains(row))
    }

    fn map_rows(&self) -> Vec<String> {
        self.tiles.rows(|cell| self.tiles[cell].symbol())
    }

    /// The level file, which `Draft::read` reads back to an equal draft, valid or not.
    pub fn to_toml(&self) -> String {
        let mut file = Writer::default();
        file.value("format", self.format());
        self.write(&mut file, "");
        file.finish()
    }

    /// All but the format and the defaults. `parent` goes before the names of its tables.
    pub(super) fn write(&self, file: &mut Writer, parent: &str) {
        for (field, text) in self.texts().into_iter().filter(|(_, text)| !text.is_empty()) {
            file.text(field, text);
        }
        if self.stones != 0 {
            file.value("stones", self.stones);
        }
        for (field, _) in [("undo", self.undo), ("preview", self.preview)].into_iter().filter(|(_, on)| !on) {
            file.value(field, false);
        }
        if self.warm_turns != 1 {
            file.value("warm_turns", self.warm_turns);
        }
        file.map("map", &self.map_rows());
        for guard in &self.guards {
            file.heading(&format!("\n[[{parent}guard]]"));
            guard.write(file);
        }
        if let Some(trigger) = self.princess {
            file.heading(&format!("\n[{parent}princess]"));
            file.value("trigger", trigger);
        }
    }
}
