//! Reads a level file or a pack file, gathering every fault with its line.

use super::{
    draft::{Draft, DEFAULT_TRIGGER, FORMAT, MAX_BYTES, MAX_SIDE},
    guard::{Guard, Kind, Slant},
    level::Level,
    pack::{all, faults, too_many_levels, Pack, PackLevel},
    tile::Tile,
    validate::{bad_size, check_number, too_long, Flaw},
};
use crate::rules::{
    fault::Fault,
    fields::{Document, Field, Table},
    grid::{Cell, Dir, Grid},
    reading,
};
use std::rc::Rc;

const LEVEL_FIELDS: &[&str] = &[
    "format",
    "name",
    "author",
    "briefing",
    "tileset",
    "stones",
    "undo",
    "preview",
    "warm_turns",
    "map",
    "guard",
    "princess",
    "built_in",
];
/// A text with more than this is no level at all, and the rest would help nobody.
const MOST_FLAWS: usize = 100;
/// Fewer than in a level's own file, as there may be a hundred levels.
const MOST_FLAWS_OF_A_LEVEL: usize = 5;

impl Draft {
    /// Refuses only what a draft cannot hold; the rest is for [`Draft::build`] to judge.
    pub fn read(text: &str) -> Result<Self, Vec<Flaw>> {
        level_file(text).map_err(|fault| vec![fault.into()])?.draft()
    }
}

impl Level {
    /// The level in a file's text, or its flaws (at least one), each with its line.
    pub fn read(text: &str) -> Result<Rc<Self>, Vec<Flaw>> {
        level_file(text).map_err(|fault| vec![fault.into()])?.level()
    }
}

impl Pack {
    /// Refuses only what a pack of drafts cannot hold. Each fault has its line and its level's number.
    pub fn read(text: &str) -> Result<Self, Vec<Fault>> {
        let (pack, entries) = pack_file(text).map_err(faults)?;
        Ok(Self { levels: all(entries.into_iter().map(|entry| entry.draft().map_err(faults)))?, ..pack })
    }

    /// As [`Pack::read`], for a pack that can be played whole.
    pub fn read_playable(text: &str) -> Result<Self, Vec<Fault>> {
        let (pack, entries) = pack_file(text).map_err(faults)?;
        let levels = entries.iter().map(|entry| entry.draft.clone()).collect();
        all(pack.build_each(entries)?.into_iter())?;
        Ok(Self { levels, ..pack })
    }

    /// Each level on its own, so that a bad one does not hide the others. There is at least one.
    pub fn read_levels(text: &str) -> Result<Vec<PackLevel>, Vec<Fault>> {
        let (pack, entries) = pack_file(text).map_err(faults)?;
        pack.build_each(entries)
    }

    fn build_each(&self, entries: Vec<LevelEntry>) -> Result<Vec<PackLevel>, Vec<Fault>> {
        if entries.is_empty() {
            return Err(vec![Fault::new("fault.pack.empty")]);
        }
        let build = |mut entry: LevelEntry| {
            self.credit(&mut entry.draft);
            entry.level().map_err(faults)
        };
        Ok(entries.into_iter().map(build).collect())
    }
}

/// A level as far as it could be read, and where its parts are in the text.
struct LevelEntry {
    draft: Draft,
    reader: Reader,
}

impl LevelEntry {
    fn draft(self) -> Result<Draft, Vec<Flaw>> {
        if self.reader.flaws.is_empty() {
            Ok(self.draft)
        } else {
            Err(self.reader.flaws)
        }
    }

    fn level(self) -> Result<Rc<Level>, Vec<Flaw>> {
        let Self { draft, reader } = self;
        if !reader.flaws.is_empty() {
            return Err(reader.flaws);
        }
        draft.build().map_err(|mut flaws| {
            if reader.level.is_some() {
                flaws.truncate(MOST_FLAWS_OF_A_LEVEL);
            }
            for flaw in &mut flaws {
                (flaw.fault.line, flaw.fault.level) = (reader.line_of(flaw), reader.level);
            }
            flaws
        })
    }
}

fn level_file(text: &str) -> Result<LevelEntry, Fault> {
    let text = clean(text, MAX_BYTES, too_long())?;
    let document = Document::of_format(&text, FORMAT)?;
    let format = check_format(document.root(), FORMAT)?;
    Ok(Reader::new(&text, None).entry(document.root(), format))
}

/// The pack without its levels, and those. An error is a flaw of the pack as a whole.
fn pack_file(text: &str) -> Result<(Pack, Vec<LevelEntry>), Vec<Flaw>> {
    let only = |fault: Fault| vec![fault.into()];
    let text = clean(text, Pack::MAX_BYTES, reading::too_large(Pack::MAX_BYTES)).map_err(only)?;
    let document =
        Document::of_format(&text, Pack::FORMAT).map_err(|fault| only(with_level_at_line(fault, &text)))?;
    let (file, mut reader) = (document.root(), Reader::new(&text, None));
    let pack_format = check_format(file, Pack::FORMAT).map_err(only)?;
    reader.check_fields(file, &["format", "id", "edition", "name", "author", "level"], &["level"]);
    let (name, author) = (reader.text(file.get("name")), reader.text(file.get("author")));
    let id = reader.text(file.get("id"));
    let edition = file.get("edition").map_or(Ok(0), Field::count).map_err(only)?;
    let levels: Option<Vec<Table>> = reader.value(
        file.get("level"),
        |field| field.as_list()?.into_iter().map(Field::as_table).collect(),
        "fault.pack.level_list",
    );
    let levels = levels.unwrap_or_default();
    if let Some(extra) = levels.get(Pack::MAX_LEVELS) {
        reader.refuse(extra.start, too_many_levels());
    }
    if !reader.flaws.is_empty() {
        return Err(reader.flaws);
    }
    let entries = levels.into_iter().zip(1..).map(|(level, number)| {
        let mut reader = Reader::new(&text, Some(number));
        let format = check_format(level, FORMAT).map_err(|fault| reader.refuse(level.start, fault));
        reader.entry(level, format.unwrap_or(FORMAT).max(pack_format))
    });
    Ok((Pack { id, edition, name, author, levels: Vec::new() }, entries.collect()))
}

/// A text that is not TOML has no tables, so its level is found by counting the headings above the fault.
fn with_level_at_line(mut fault: Fault, text: &str) -> Fault {
    let above = text.lines().take(fault.line.unwrap_or(0));
    fault.level = Some(above.filter(|line| line.trim_start().starts_with("[[level]]")).count())
        .filter(|&count| count > 0);
    fault
}

/// The text with plain line ends, if it is within `limit`.
fn clean(text: &str, limit: usize, too_long: Fault) -> Result<Rc<str>, Fault> {
    // With `\r\n` it may be twice as long.
    if text.len() > 2 * limit {
        return Err(too_long);
    }
    match reading::decode(text.as_bytes())? {
        text if text.len() > limit => Err(too_long),
        text if text.trim().is_empty() => Err(Fault::new("fault.empty")),
        text => Ok(text.into()),
    }
}

fn check_format(table: Table, newest: u64) -> Result<u64, Fault> {
    let Some(format) = table.get("format") else { return Ok(1) };
    reading::number("format", &format.digits(), 1, newest).map_err(|fault| format.place(fault))
}

#[derive(Default)]
struct Reader {
    text: Rc<str>,
    /// The level of a pack and the guard being read, counted from 1.
    level: Option<usize>,
    guard: Option<usize>,
    flaws: Vec<Flaw>,
    /// Where each field that was read begins: guard, name and offset.
    fields: Vec<(Option<usize>, String, usize)>,
    /// The map's offset, and how many lines below that each row is. Lines are counted only for a fault.
    map_start: usize,
    rows_down: Vec<usize>,
}

impl Reader {
    fn new(text: &Rc<str>, level: Option<usize>) -> Self {
        Self { text: text.clone(), level, ..Self::default() }
    }

    fn map_line(&self, down: usize) -> usize {
        reading::line_at(&*self.text, self.map_start) + down
    }

    fn line_of(&self, flaw: &Flaw) -> Option<usize> {
        if let ("map", Some(cell)) = (flaw.field, flaw.cell) {
            return self.rows_down.get(cell.y as usize).map(|&down| self.map_line(down));
        }
        let field =
            self.fields.iter().find(|field| (field.0, &*field.1) == (flaw.fault.guard, flaw.field))?;
        Some(reading::line_at(&*self.text, field.2))
    }

    fn has_room(&self) -> bool {
        self.flaws.len() < if self.level.is_some() { MOST_FLAWS_OF_A_LEVEL } else { MOST_FLAWS }
    }

    fn refuse_row(&mut self, down: usize, fault: Fault) {
        if self.has_room() {
            self.refuse(self.map_start, fault.on_line(self.map_line(down)));
        }
    }

    fn refuse(&mut self, offset: usize, fault: Fault) {
        if self.has_room() {
            let line = fault.line.unwrap_or_else(|| reading::line_at(&*self.text, offset));
            let mut fault = fault.on_line(line);
            (fault.level, fault.guard) = (self.level, self.guard);
            self.flaws.push(fault.into());
        }
    }

    fn entry(mut self, file: Table, format: u64) -> LevelEntry {
        self.check_fields(file, LEVEL_FIELDS, &["map"]);
        let tiles = file.get("map").and_then(|map| self.map(map, format));
        let mut draft = Draft::new(tiles.unwrap_or_else(|| Grid::new(1, 1, Tile::Floor)));
        [draft.name, draft.author, draft.briefing, draft.tileset] =
            ["name", "author", "briefing", "tileset"].map(|name| self.text(file.get(name)));
        draft.stones = self.number(file.get("stones")).unwrap_or(draft.stones);
        draft.warm_turns = self.number(file.get("warm_turns")).unwrap_or(draft.warm_turns);
        draft.undo = self.switch(file.get("undo"));
        draft.preview = self.switch(file.get("preview"));
        if let Some(princess) = self.value(file.get("princess"), Field::as_table, "fault.ninja.princess") {
            self.check_fields(princess, &["trigger"], &[]);
            draft.princess = Some(self.number(princess.get("trigger")).unwrap_or(DEFAULT_TRIGGER));
        }
        let guards = self.value(file.get("guard"), Field::as_list, "fault.ninja.guard_list");
        for (guard, number) in guards.into_iter().flatten().zip(1..) {
            self.guard = Some(number);
            draft.guards.extend(self.one_guard(guard));
        }
        LevelEntry { draft, reader: self }
    }

    fn map(&mut self, value: Field, format: u64) -> Option<Grid<Tile>> {
        let map = self.value(Some(value), Field::as_text, "fault.ninja.text")?;
        // TOML drops a line break that follows the opening quotes, so count back from the closing ones.
        let top = value.written().matches('\n').count().checked_sub(map.matches('\n').count());
        self.map_start = value.start();
        let mut rows = Vec::new();
        for (index, row) in map.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty()) {
            let down = top.map_or(0, |top| top + index);
            if let Some(letter) = row.chars().find(|&letter| reading::is_invisible(letter) && letter != '\t')
            {
                self.refuse_row(down, reading::invisible(letter).with("text", row));
                return None;
            }
            self.rows_down.push(down);
            rows.push(row);
        }
        let width = rows.first().map_or(0, |row| row.chars().count());
        if rows.is_empty() || width.max(rows.len()) > MAX_SIDE as usize {
            self.refuse(value.start(), bad_size(width, rows.len()));
            return None;
        }
        let mut tiles = Grid::new(width as i32, rows.len() as i32, Tile::Floor);
        for (y, row) in rows.iter().enumerate() {
            let (down, found) = (self.rows_down[y], row.chars().count());
            if found != width {
                let fault = Fault::new("fault.ninja.ragged").with("found", found).with("width", width);
                self.refuse_row(down, fault);
            }
            for (x, symbol) in row.chars().take(width).enumerate() {
                match Tile::from_symbol(symbol) {
                    Some(tile) if tile.format() > format => {
                        let fault = Fault::new("fault.ninja.tile_format").with("symbol", symbol);
                        self.refuse_row(down, fault.with("format", tile.format()))
                    }
                    Some(tile) => tiles[Cell::new(x as i32, y as i32)] = tile,
                    None => self.refuse_row(down, unknown_tile(symbol, format)),
                }
            }
        }
        Some(tiles)
    }

    fn one_guard(&mut self, entry: Field) -> Option<Guard> {
        let file = self.value(Some(entry), Field::as_table, "fault.ninja.guard_list")?;
        if file.get("kind").is_none() {
            let any = [
                "kind", "at", "path", "facing", "radius", "range", "regrow", "forgets", "cells", "on",
                "slant",
            ];
            self.check_fields(file, &any, &["kind"]);
        }
        let kind = Kind::ALL[self.word(file.get("kind"), &Kind::NAMES)?];
        let (fields, needed) = fields_of(kind);
        self.check_fields(file, fields, &fields[..needed]);
        let mut guard = Guard::new(kind, self.cell(file.get("at")).unwrap_or_default());
        if let Guard::Rotating { facing, .. } | Guard::Chaser { facing, .. } | Guard::Sniper { facing, .. } =
            &mut guard
        {
            *facing = self.word(file.get("facing"), &Dir::NAMES).map_or(*facing, |index| Dir::ALL[index]);
        }
        match &mut guard {
            Guard::Static { radius, regrow, .. } => {
                *radius = self.number(file.get("radius")).unwrap_or(*radius);
                *regrow = self.number(file.get("regrow"));
            }
            Guard::Rotating { range, .. } => *range = self.number(file.get("range")).unwrap_or(*range),
            Guard::Blinking { cells, on, .. } => {
                (*cells, *on) = (self.cells(file.get("cells")), self.switch(file.get("on")))
            }
            Guard::Patrolling { path } => *path = self.cells(file.get("path")),
            Guard::Mirror { slant, .. } => {
                *slant = Slant::ALL[self.word(file.get("slant"), &Slant::NAMES)?]
            }
            Guard::Chaser { radius, .. } => *radius = self.number(file.get("radius")).unwrap_or(*radius),
            Guard::Sniper { .. } => {}
            Guard::Suspicion { range, forgets, .. } => {
                *range = self.number(file.get("range")).unwrap_or(*range);
                *forgets = self.number(file.get("forgets"));
            }
        }
        Some(guard)
    }

    fn check_fields(&mut self, table: Table, known: &[&str], needed: &[&str]) {
        let mut meant = Vec::new();
        for field in table.fields() {
            if known.contains(&field.name) {
                self.fields.push((self.guard, field.name.to_owned(), field.start()));
                continue;
            }
            let suggestion = reading::unknown_word(field.name, known).suggestion.clone();
            meant.extend(suggestion.clone());
            let fault = Fault::new("fault.ninja.unknown_field")
                .with("field", field.name)
                .with("fields", known.join(", "));
            self.refuse(field.start(), fault.suggesting(suggestion));
        }
        for &field in needed {
            if table.get(field).is_none() && !meant.iter().any(|name| name == field) {
                self.refuse(table.start, Fault::new("fault.ninja.missing").with("field", field));
            }
        }
    }

    /// The value of a field that is there. One that `read` can't take is refused with the fault `key`.
    fn value<'a, T>(
        &mut self,
        field: Option<Field<'a>>,
        read: fn(Field<'a>) -> Option<T>,
        key: &'static str,
    ) -> Option<T> {
        let field = field?;
        let value = read(field);
        if value.is_none() {
            self.refuse(field.start(), Fault::new(key).with("field", field.name));
        }
        value
    }

    fn text(&mut self, field: Option<Field>) -> String {
        self.value(field, Field::as_text, "fault.ninja.text").unwrap_or_default().to_owned()
    }

    fn word(&mut self, field: Option<Field>, words: &[&str]) -> Option<usize> {
        let (start, word) = (field?.start(), self.value(field, Field::as_text, "fault.ninja.text")?);
        reading::one_of(word, words).map_err(|fault| self.refuse(start, fault)).ok()
    }

    /// Every switch is on unless the file says otherwise.
    fn switch(&mut self, field: Option<Field>) -> bool {
        self.value(field, Field::as_switch, "fault.ninja.switch").unwrap_or(true)
    }

    fn number(&mut self, field: Option<Field>) -> Option<u8> {
        let (field, digits) = (field?, field?.digits());
        let number = digits.parse().or_else(|_| check_number(field.name, &digits));
        number.map_err(|fault| self.refuse(field.start(), fault)).ok()
    }

    fn cell(&mut self, field: Option<Field>) -> Option<Cell> {
        // A draft may have cells a little off the board, but far ones would overflow distances.
        let near = |field: Field| {
            field.as_cell().filter(|cell| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= 999)
        };
        self.value(field, near, "fault.ninja.cell")
    }

    fn cells(&mut self, field: Option<Field>) -> Vec<Cell> {
        let items = self.value(
            field,
            |field| field.as_list().filter(|items| items.iter().all(|item| item.as_list().is_some())),
            "fault.ninja.cells",
        );
        items.into_iter().flatten().filter_map(|item| self.cell(Some(item))).collect()
    }
}

/// A kind's fields, and how many of them, from the first, it must have.
fn fields_of(kind: Kind) -> (&'static [&'static str], usize) {
    match kind {
        Kind::Static => (&["kind", "at", "radius", "regrow"], 2),
        Kind::Rotating => (&["kind", "at", "facing", "range"], 3),
        Kind::Blinking => (&["kind", "at", "cells", "on"], 3),
        Kind::Patrolling => (&["kind", "path"], 2),
        Kind::Mirror => (&["kind", "at", "slant"], 3),
        Kind::Chaser => (&["kind", "at", "facing", "radius"], 2),
        Kind::Sniper => (&["kind", "at", "facing"], 3),
        Kind::Suspicion => (&["kind", "at", "range", "forgets"], 2),
    }
}

fn unknown_tile(symbol: char, format: u64) -> Fault {
    let symbols: String =
        Tile::ALL.into_iter().filter(|tile| tile.format() <= format).map(Tile::symbol).collect();
    let other_case = [symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase()];
    let meant = other_case.into_iter().find(|&known| Tile::from_symbol(known).is_some());
    let fault = Fault::new("fault.ninja.tile").with("symbol", symbol).with("symbols", symbols);
    fault.suggesting(meant.map(String::from))
}
