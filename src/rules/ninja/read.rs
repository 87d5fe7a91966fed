//! Reads a level file, gathering every fault with its line.

use super::{
    draft::{Draft, DEFAULT_TRIGGER, FORMAT, MAX_BYTES, MAX_SIDE},
    guard::{Guard, Kind, Slant},
    level::Level,
    tile::Tile,
    validate::{bad_size, check_number, too_long, Flaw},
};
use crate::rules::{
    fault::Fault,
    fields::{self, Field, Table},
    grid::{Cell, Dir, Grid},
    reading,
};
use serde::Deserialize;
use std::rc::Rc;

#[derive(Deserialize)]
struct LevelFile {
    format: Option<Field<i64>>,
    name: Option<Field<String>>,
    stones: Option<Field<i64>>,
    undo: Option<Field<bool>>,
    preview: Option<Field<bool>>,
    warm_turns: Option<Field<i64>>,
    map: Option<Field<String>>,
    guard: Option<Field<Vec<Field<Table<GuardFile>>>>>,
    princess: Option<Field<Table<PrincessFile>>>,
}

/// The fields of every kind; [`GUARD_FIELDS`] says which kind takes which.
#[derive(Deserialize)]
struct GuardFile {
    kind: Option<Field<String>>,
    at: Option<Field<Cell>>,
    path: Option<Cells>,
    facing: Option<Field<String>>,
    radius: Option<Field<i64>>,
    range: Option<Field<i64>>,
    regrow: Option<Field<i64>>,
    forgets: Option<Field<i64>>,
    cells: Option<Cells>,
    on: Option<Field<bool>>,
    slant: Option<Field<String>>,
}

type Cells = Field<Vec<Field<Cell>>>;

#[derive(Deserialize)]
struct PrincessFile {
    trigger: Option<Field<i64>>,
}

const LEVEL_FIELDS: &[&str] =
    &["format", "name", "stones", "undo", "preview", "warm_turns", "map", "guard", "princess"];
/// For each kind: its fields, and how many of them, from the first, it must have.
const GUARD_FIELDS: [(&[&str], usize); 8] = [
    (&["kind", "at", "radius", "regrow"], 2),
    (&["kind", "at", "facing", "range"], 3),
    (&["kind", "at", "cells", "on"], 3),
    (&["kind", "path"], 2),
    (&["kind", "at", "slant"], 3),
    (&["kind", "at", "facing", "radius"], 2),
    (&["kind", "at", "facing"], 3),
    (&["kind", "at", "range", "forgets"], 2),
];
/// A text with more than this is no level at all, and the rest would help nobody.
const MOST_FLAWS: usize = 100;

impl Draft {
    /// Refuses only what a draft cannot hold; the rest is for [`Draft::build`] to judge.
    pub fn read(text: &str) -> Result<Self, Vec<Flaw>> {
        let (draft, reader) = Reader::read(text);
        draft.filter(|_| reader.flaws.is_empty()).ok_or(reader.flaws)
    }
}

impl Level {
    /// The level in a file's text, or its flaws (at least one), each with its line.
    pub fn read(text: &str) -> Result<Rc<Self>, Vec<Flaw>> {
        let (draft, reader) = Reader::read(text);
        match draft {
            Some(draft) if reader.flaws.is_empty() => draft.build().map_err(|mut flaws| {
                flaws.iter_mut().for_each(|flaw| flaw.fault.line = reader.line_of(flaw));
                flaws
            }),
            _ => Err(reader.flaws),
        }
    }
}

#[derive(Default)]
struct Reader {
    text: Rc<str>,
    /// The guard being read, counted from 1.
    guard: Option<usize>,
    flaws: Vec<Flaw>,
    /// Where each field that was read begins: guard, name and offset.
    fields: Vec<(Option<usize>, &'static str, usize)>,
    row_lines: Vec<usize>,
}

impl Reader {
    fn read(text: &str) -> (Option<Draft>, Self) {
        let mut reader = Self::default();
        let clean =
            if text.len() > 2 * MAX_BYTES { Err(too_long()) } else { reading::decode(text.as_bytes()) };
        let draft = clean.and_then(|text| reader.level(text.into()));
        (draft.map_err(|fault| reader.flaws.push(fault.into())).ok(), reader)
    }

    fn line_of(&self, flaw: &Flaw) -> Option<usize> {
        if let ("map", Some(cell)) = (flaw.field, flaw.cell) {
            return self.row_lines.get(cell.y as usize).copied();
        }
        let field = self.fields.iter().find(|field| (field.0, field.1) == (flaw.fault.guard, flaw.field))?;
        Some(reading::line_at(&*self.text, field.2))
    }

    fn refuse(&mut self, offset: usize, fault: Fault) {
        if self.flaws.len() < MOST_FLAWS {
            let line = fault.line.unwrap_or_else(|| reading::line_at(&*self.text, offset));
            let mut fault = fault.on_line(line);
            fault.guard = self.guard;
            self.flaws.push(fault.into());
        }
    }

    fn level(&mut self, text: Rc<str>) -> Result<Draft, Fault> {
        if text.len() > MAX_BYTES {
            return Err(too_long());
        }
        if text.trim().is_empty() {
            return Err(Fault::new("fault.empty"));
        }
        self.text = text.clone();
        fields::refuse_newer(&text, FORMAT)?;
        let table: Table<LevelFile> = fields::from_toml(&text)?;
        if let Some(format) = &table.fields.format {
            reading::number("format", &self.digits(format), FORMAT, FORMAT)
                .map_err(|fault| fault.on_line(format.line(&text)))?;
        }
        self.check_fields(&table, 0, LEVEL_FIELDS, &["map"]);
        Ok(self.draft(&table.fields))
    }

    fn draft(&mut self, file: &LevelFile) -> Draft {
        let tiles = file.map.as_ref().and_then(|map| self.map(map));
        let mut draft = Draft::new(tiles.unwrap_or_else(|| Grid::new(1, 1, Tile::Floor)));
        draft.name = self.value("name", &file.name, "fault.ninja.text").cloned().unwrap_or_default();
        draft.stones = self.number("stones", &file.stones).unwrap_or(draft.stones);
        draft.warm_turns = self.number("warm_turns", &file.warm_turns).unwrap_or(draft.warm_turns);
        draft.undo = self.switch("undo", &file.undo);
        draft.preview = self.switch("preview", &file.preview);
        if let Some(princess) = self.value("princess", &file.princess, "fault.ninja.princess") {
            self.check_fields(princess, 0, &["trigger"], &[]);
            draft.princess =
                Some(self.number("trigger", &princess.fields.trigger).unwrap_or(DEFAULT_TRIGGER));
        }
        let guards = self.value("guard", &file.guard, "fault.ninja.guard_list");
        for (index, guard) in guards.into_iter().flatten().enumerate() {
            self.guard = Some(index + 1);
            draft.guards.extend(self.one_guard(guard));
        }
        draft
    }

    fn check_fields<T>(&mut self, table: &Table<T>, offset: usize, known: &[&'static str], needed: &[&str]) {
        let mut meant = Vec::new();
        for key in &table.keys {
            let (name, offset) = (key.get_ref().as_str(), key.span().start);
            let suggestion = match reading::one_of(name, known) {
                Ok(index) if known[index] == name => {
                    self.fields.push((self.guard, known[index], offset));
                    continue;
                }
                Ok(index) => Some(known[index].to_owned()),
                Err(fault) => fault.suggestion.clone(),
            };
            meant.extend(suggestion.clone());
            let fault =
                Fault::new("fault.ninja.unknown_field").with("field", name).with("fields", known.join(", "));
            self.refuse(offset, fault.suggesting(suggestion));
        }
        for &field in needed {
            if table.keys.iter().all(|key| key.get_ref() != field) && !meant.iter().any(|name| name == field)
            {
                self.refuse(offset, Fault::new("fault.ninja.missing").with("field", field));
            }
        }
    }

    fn map(&mut self, value: &Field<String>) -> Option<Grid<Tile>> {
        let map = self.value("map", value, "fault.ninja.text")?;
        // TOML drops a line break that follows the opening quotes, so count back from the closing ones.
        let first = value.line(&self.text);
        let top = reading::line_at(&*self.text, value.span.end).checked_sub(map.matches('\n').count());
        let mut rows = Vec::new();
        for (index, row) in map.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty()) {
            let line = top.filter(|&top| top >= first).map_or(first, |top| top + index);
            if let Some(letter) = row.chars().find(|&letter| reading::is_invisible(letter) && letter != '\t')
            {
                self.refuse(0, reading::invisible(letter).with("text", row).on_line(line));
                return None;
            }
            self.row_lines.push(line);
            rows.push(row);
        }
        let width = rows.first().map_or(0, |row| row.chars().count());
        if rows.is_empty() || width.max(rows.len()) > MAX_SIDE as usize {
            self.refuse(value.span.start, bad_size(width, rows.len()));
            return None;
        }
        let mut tiles = Grid::new(width as i32, rows.len() as i32, Tile::Floor);
        for (y, row) in rows.iter().enumerate() {
            let (line, found) = (self.row_lines[y], row.chars().count());
            if found != width {
                let fault = Fault::new("fault.ninja.ragged").with("found", found).with("width", width);
                self.refuse(0, fault.on_line(line));
            }
            for (x, symbol) in row.chars().take(width).enumerate() {
                match Tile::from_symbol(symbol) {
                    Some(tile) => tiles[Cell::new(x as i32, y as i32)] = tile,
                    None => self.refuse(0, unknown_tile(symbol).on_line(line)),
                }
            }
        }
        Some(tiles)
    }

    fn one_guard(&mut self, entry: &Field<Table<GuardFile>>) -> Option<Guard> {
        let table = self.value("guard", entry, "fault.ninja.guard_list")?;
        let file = &table.fields;
        if file.kind.is_none() {
            let any = [
                "kind", "at", "path", "facing", "radius", "range", "regrow", "forgets", "cells", "on",
                "slant",
            ];
            self.check_fields(table, entry.span.start, &any, &["kind"]);
        }
        let kind = Kind::ALL[self.word("kind", &file.kind, &Kind::NAMES)?];
        let (fields, needed) = GUARD_FIELDS[kind as usize];
        self.check_fields(table, entry.span.start, fields, &fields[..needed]);
        let at = file.at.as_ref().and_then(|at| self.cell("at", at)).unwrap_or_default();
        let mut guard = Guard::new(kind, at);
        if let Guard::Rotating { facing, .. } | Guard::Chaser { facing, .. } | Guard::Sniper { facing, .. } =
            &mut guard
        {
            *facing = self.word("facing", &file.facing, &Dir::NAMES).map_or(*facing, |index| Dir::ALL[index]);
        }
        match &mut guard {
            Guard::Static { radius, regrow, .. } => {
                *radius = self.number("radius", &file.radius).unwrap_or(*radius);
                *regrow = self.number("regrow", &file.regrow);
            }
            Guard::Rotating { range, .. } => *range = self.number("range", &file.range).unwrap_or(*range),
            Guard::Blinking { cells, on, .. } => {
                (*cells, *on) = (self.cells("cells", &file.cells), self.switch("on", &file.on))
            }
            Guard::Patrolling { path } => *path = self.cells("path", &file.path),
            Guard::Mirror { slant, .. } => {
                *slant = Slant::ALL[self.word("slant", &file.slant, &Slant::NAMES)?]
            }
            Guard::Chaser { radius, .. } => *radius = self.number("radius", &file.radius).unwrap_or(*radius),
            Guard::Sniper { .. } => {}
            Guard::Suspicion { range, forgets, .. } => {
                *range = self.number("range", &file.range).unwrap_or(*range);
                *forgets = self.number("forgets", &file.forgets);
            }
        }
        Some(guard)
    }

    /// The value of a field that is there. One of the wrong type is refused with the fault `key`.
    fn value<'a, T>(
        &mut self,
        name: &str,
        field: impl Into<Option<&'a Field<T>>>,
        key: &'static str,
    ) -> Option<&'a T> {
        let field = field.into()?;
        if field.value.is_none() {
            self.refuse(field.span.start, Fault::new(key).with("field", name));
        }
        field.value.as_ref()
    }

    fn word(&mut self, name: &str, field: &Option<Field<String>>, words: &[&str]) -> Option<usize> {
        let start = field.as_ref()?.span.start;
        let word = self.value(name, field, "fault.ninja.text")?;
        reading::one_of(word, words).map_err(|fault| self.refuse(start, fault)).ok()
    }

    /// Every switch is on unless the file says otherwise.
    fn switch(&mut self, name: &str, field: &Option<Field<bool>>) -> bool {
        self.value(name, field, "fault.ninja.switch").copied().unwrap_or(true)
    }

    /// An integer in decimal, or anything else as the file has it.
    fn digits(&self, field: &Field<i64>) -> String {
        field.value.map_or_else(|| field.written(&self.text).to_owned(), |number| number.to_string())
    }

    fn number(&mut self, name: &str, field: &Option<Field<i64>>) -> Option<u8> {
        let field = field.as_ref()?;
        let digits = self.digits(field);
        let number = digits.parse().or_else(|_| check_number(name, &digits));
        number.map_err(|fault| self.refuse(field.span.start, fault)).ok()
    }

    fn cell(&mut self, name: &str, field: &Field<Cell>) -> Option<Cell> {
        // A draft may have cells a little off the board, but far ones would overflow distances.
        let cell = field.value.filter(|cell| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= 999);
        if cell.is_none() {
            self.refuse(field.span.start, Fault::new("fault.ninja.cell").with("field", name));
        }
        cell
    }

    fn cells(&mut self, name: &str, field: &Option<Cells>) -> Vec<Cell> {
        let Some(field) = field else { return Vec::new() };
        let is_list = |item: &Field<Cell>| item.written(&self.text).starts_with('[');
        let Some(items) = field.value.as_ref().filter(|items| items.iter().all(is_list)) else {
            self.refuse(field.span.start, Fault::new("fault.ninja.cells").with("field", name));
            return Vec::new();
        };
        items.iter().filter_map(|item| self.cell(name, item)).collect()
    }
}

fn unknown_tile(symbol: char) -> Fault {
    let other_case = [symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase()];
    let meant = other_case.into_iter().find(|&known| Tile::from_symbol(known).is_some());
    let fault = Fault::new("fault.ninja.tile").with("symbol", symbol).with("symbols", Tile::SYMBOLS);
    fault.suggesting(meant.map(String::from))
}
