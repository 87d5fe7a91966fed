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
    grid::{Cell, Dir, Grid},
    reading,
};
use std::rc::Rc;
use toml::{
    de::{DeTable, DeValue},
    Spanned,
};

type Value<'a> = Spanned<DeValue<'a>>;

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
        Some(reading::line_at(&self.text, field.2))
    }

    fn refuse(&mut self, offset: usize, fault: Fault) {
        if self.flaws.len() < MOST_FLAWS {
            let line = fault.line.unwrap_or_else(|| reading::line_at(&self.text, offset));
            let mut fault = fault.on_line(line);
            fault.guard = self.guard;
            self.flaws.push(fault.into());
        }
    }

    fn level(&mut self, text: Rc<str>) -> Result<Draft, Fault> {
        if text.len() > MAX_BYTES {
            return Err(too_long());
        }
        self.text = text.clone();
        let file = reading::toml_table(&text)?;
        // A newer format may have any fields, so nothing else is said about it.
        if let Some(value) = file.get("format") {
            let (found, line) = (self.digits(value), reading::line_at(&text, value.span().start));
            if found.parse().is_ok_and(|found: u64| found > FORMAT) {
                return Err(Fault::new("fault.newer_format")
                    .with("found", found)
                    .with("known", FORMAT)
                    .on_line(line));
            }
            reading::number("format", &found, FORMAT, FORMAT).map_err(|fault| fault.on_line(line))?;
        }
        self.check_fields(&file, 0, LEVEL_FIELDS, &["map"]);
        let tiles = file.get("map").and_then(|map| self.map(map));
        let mut draft = Draft::new(tiles.unwrap_or_else(|| Grid::new(1, 1, Tile::Floor)));
        draft.name = file.get("name").and_then(|name| self.string("name", name)).unwrap_or_default().into();
        draft.stones = self.number(&file, "stones").unwrap_or(draft.stones);
        draft.warm_turns = self.number(&file, "warm_turns").unwrap_or(draft.warm_turns);
        draft.undo = self.switch(&file, "undo");
        draft.preview = self.switch(&file, "preview");
        if let Some(value) = file.get("princess") {
            if let Some(table) =
                self.expect(value.get_ref().as_table(), value, "princess", "fault.ninja.princess")
            {
                self.check_fields(table, 0, &["trigger"], &[]);
                draft.princess = Some(self.number(table, "trigger").unwrap_or(DEFAULT_TRIGGER));
            }
        }
        if let Some(value) = file.get("guard") {
            let list = self.expect(value.get_ref().as_array(), value, "guard", "fault.ninja.guard_list");
            for (index, value) in list.into_iter().flatten().enumerate() {
                self.guard = Some(index + 1);
                draft.guards.extend(self.one_guard(value));
            }
        }
        Ok(draft)
    }

    fn check_fields(&mut self, table: &DeTable, offset: usize, known: &[&'static str], needed: &[&str]) {
        let mut meant = Vec::new();
        for key in table.keys() {
            let (name, offset) = (key.get_ref().as_ref(), key.span().start);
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
            if table.get(field).is_none() && !meant.iter().any(|name| name == field) {
                self.refuse(offset, Fault::new("fault.ninja.missing").with("field", field));
            }
        }
    }

    fn map(&mut self, value: &Value) -> Option<Grid<Tile>> {
        let map = self.string("map", value)?;
        // TOML drops a line break that follows the opening quotes, so count back from the closing ones.
        let first = reading::line_at(&self.text, value.span().start);
        let top = reading::line_at(&self.text, value.span().end).checked_sub(map.matches('\n').count());
        let mut rows = Vec::new();
        for (index, row) in map.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty()) {
            self.row_lines.push(top.filter(|&top| top >= first).map_or(first, |top| top + index));
            rows.push(row);
        }
        let width = rows.first().map_or(0, |row| row.chars().count());
        if rows.is_empty() || width.max(rows.len()) > MAX_SIDE as usize {
            self.refuse(value.span().start, bad_size(width, rows.len()));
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

    fn one_guard(&mut self, value: &Value) -> Option<Guard> {
        let table = self.expect(value.get_ref().as_table(), value, "guard", "fault.ninja.guard_list")?;
        if table.get("kind").is_none() {
            let any = [
                "kind", "at", "path", "facing", "radius", "range", "regrow", "forgets", "cells", "on",
                "slant",
            ];
            self.check_fields(table, value.span().start, &any, &["kind"]);
        }
        let kind = Kind::ALL[self.word(table, "kind", &Kind::NAMES)?];
        let (fields, needed) = GUARD_FIELDS[kind as usize];
        self.check_fields(table, value.span().start, fields, &fields[..needed]);
        let at = table.get("at").and_then(|at| self.cell("at", at)).unwrap_or_default();
        let mut guard = Guard::new(kind, at);
        if let Guard::Rotating { facing, .. } | Guard::Chaser { facing, .. } | Guard::Sniper { facing, .. } =
            &mut guard
        {
            *facing = self.word(table, "facing", &Dir::NAMES).map_or(*facing, |index| Dir::ALL[index]);
        }
        match &mut guard {
            Guard::Static { radius, regrow, .. } => {
                *radius = self.number(table, "radius").unwrap_or(*radius);
                *regrow = self.number(table, "regrow");
            }
            Guard::Rotating { range, .. } => *range = self.number(table, "range").unwrap_or(*range),
            Guard::Blinking { cells, on, .. } => {
                (*cells, *on) = (self.cells(table, "cells"), self.switch(table, "on"))
            }
            Guard::Patrolling { path } => *path = self.cells(table, "path"),
            Guard::Mirror { slant, .. } => *slant = Slant::ALL[self.word(table, "slant", &Slant::NAMES)?],
            Guard::Chaser { radius, .. } => *radius = self.number(table, "radius").unwrap_or(*radius),
            Guard::Sniper { .. } => {}
            Guard::Suspicion { range, forgets, .. } => {
                *range = self.number(table, "range").unwrap_or(*range);
                *forgets = self.number(table, "forgets");
            }
        }
        Some(guard)
    }

    fn expect<T>(&mut self, found: Option<T>, value: &Value, field: &str, key: &'static str) -> Option<T> {
        if found.is_none() {
            self.refuse(value.span().start, Fault::new(key).with("field", field));
        }
        found
    }

    fn string<'v>(&mut self, field: &str, value: &'v Value) -> Option<&'v str> {
        self.expect(value.get_ref().as_str(), value, field, "fault.ninja.text")
    }

    fn word(&mut self, table: &DeTable, field: &str, words: &[&str]) -> Option<usize> {
        let value = table.get(field)?;
        let word = self.string(field, value)?;
        reading::one_of(word, words).map_err(|fault| self.refuse(value.span().start, fault)).ok()
    }

    /// Every switch is on unless the file says otherwise.
    fn switch(&mut self, table: &DeTable, field: &str) -> bool {
        let read = |value: &Value| self.expect(value.get_ref().as_bool(), value, field, "fault.ninja.switch");
        table.get(field).and_then(read).unwrap_or(true)
    }

    /// An integer in decimal, or anything else as the file has it.
    fn digits(&self, value: &Value) -> String {
        let written = || self.text.get(value.span()).unwrap_or_default().to_owned();
        integer(value).map_or_else(written, |number| number.to_string())
    }

    fn number(&mut self, table: &DeTable, field: &str) -> Option<u8> {
        let value = table.get(field)?;
        let digits = self.digits(value);
        let number = digits.parse().or_else(|_| check_number(field, &digits));
        number.map_err(|fault| self.refuse(value.span().start, fault)).ok()
    }

    fn cell(&mut self, field: &str, value: &Value) -> Option<Cell> {
        let coordinate = |value| integer(value).and_then(|number| i32::try_from(number).ok());
        let cell = match value.get_ref().as_array().map(|pair| &pair[..]) {
            Some([x, y]) => coordinate(x).zip(coordinate(y)).map(|(x, y)| Cell::new(x, y)),
            _ => None,
        };
        // Near the board is near enough for a draft, and far cells would overflow distances.
        let near = |cell: &Cell| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= 999;
        self.expect(cell.filter(near), value, field, "fault.ninja.cell")
    }

    fn cells(&mut self, table: &DeTable, field: &str) -> Vec<Cell> {
        let Some(value) = table.get(field) else { return Vec::new() };
        let lists =
            value.get_ref().as_array().filter(|list| list.iter().all(|item| item.get_ref().is_array()));
        let list = self.expect(lists, value, field, "fault.ninja.cells");
        list.into_iter().flatten().filter_map(|item| self.cell(field, item)).collect()
    }
}

fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

fn unknown_tile(symbol: char) -> Fault {
    let other_case = [symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase()];
    let meant = other_case.into_iter().find(|&known| Tile::from_symbol(known).is_some());
    let fault = Fault::new("fault.ninja.tile").with("symbol", symbol).with("symbols", Tile::SYMBOLS);
    fault.suggesting(meant.map(String::from))
}
