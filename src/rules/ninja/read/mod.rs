//! Reads a level file or a pack file, gathering every fault with its line.

mod guard;
mod map;
mod pack;

pub(super) use pack::pack;

use super::{
    draft::{Draft, DEFAULT_TRIGGER, FORMAT, MAX_BYTES},
    level::Level,
    tile::Tile,
    validate::{check_number, too_long, Flaw},
};
use crate::rules::{
    fault::Fault,
    fields::{self, Field, Table},
    grid::Grid,
    reading,
};
use guard::GuardFile;
use serde::{de::DeserializeOwned, Deserialize};
use std::rc::Rc;

#[derive(Deserialize)]
struct LevelFile {
    format: Option<Field<i64>>,
    name: Option<Field<String>>,
    author: Option<Field<String>>,
    briefing: Option<Field<String>>,
    tileset: Option<Field<String>>,
    stones: Option<Field<i64>>,
    undo: Option<Field<bool>>,
    preview: Option<Field<bool>>,
    warm_turns: Option<Field<i64>>,
    map: Option<Field<String>>,
    guard: Option<Field<Vec<Field<Table<GuardFile>>>>>,
    princess: Option<Field<Table<PrincessFile>>>,
}

#[derive(Deserialize)]
struct PrincessFile {
    trigger: Option<Field<i64>>,
}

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
];
/// A text with more than this is no level at all, and the rest would help nobody.
const MOST_FLAWS: usize = 100;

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

/// A level as far as it could be read, and where its parts are in the text.
pub(super) struct LevelEntry {
    pub draft: Draft,
    reader: Reader,
}

impl LevelEntry {
    pub fn draft(self) -> Result<Draft, Vec<Flaw>> {
        if self.reader.flaws.is_empty() {
            Ok(self.draft)
        } else {
            Err(self.reader.flaws)
        }
    }

    pub fn level(self) -> Result<Rc<Level>, Vec<Flaw>> {
        let Self { draft, reader } = self;
        if !reader.flaws.is_empty() {
            return Err(reader.flaws);
        }
        draft.build().map_err(|mut flaws| {
            if reader.level.is_some() {
                flaws.truncate(reader.most_flaws);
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
    let table: Table<LevelFile> = parse(&text)?;
    let reader = Reader { text, most_flaws: MOST_FLAWS, ..Reader::default() };
    reader.check_format(&table.fields.format)?;
    Ok(reader.entry(&table, 0))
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

fn parse<T: DeserializeOwned>(text: &str) -> Result<Table<T>, Fault> {
    fields::refuse_newer(text, FORMAT)?;
    fields::from_toml(text)
}

#[derive(Default)]
struct Reader {
    text: Rc<str>,
    /// The level of a pack and the guard being read, counted from 1.
    level: Option<usize>,
    guard: Option<usize>,
    flaws: Vec<Flaw>,
    most_flaws: usize,
    /// Where each field that was read begins: guard, name and offset.
    fields: Vec<(Option<usize>, &'static str, usize)>,
    row_lines: Vec<usize>,
}

impl Reader {
    fn line_of(&self, flaw: &Flaw) -> Option<usize> {
        if let ("map", Some(cell)) = (flaw.field, flaw.cell) {
            return self.row_lines.get(cell.y as usize).copied();
        }
        let field = self.fields.iter().find(|field| (field.0, field.1) == (flaw.fault.guard, flaw.field))?;
        Some(reading::line_at(&*self.text, field.2))
    }

    fn refuse(&mut self, offset: usize, fault: Fault) {
        if self.flaws.len() < self.most_flaws {
            let line = fault.line.unwrap_or_else(|| reading::line_at(&*self.text, offset));
            let mut fault = fault.on_line(line);
            (fault.level, fault.guard) = (self.level, self.guard);
            self.flaws.push(fault.into());
        }
    }

    fn check_format(&self, format: &Option<Field<i64>>) -> Result<(), Fault> {
        let Some(format) = format else { return Ok(()) };
        let checked = reading::number("format", &self.digits(format), FORMAT, FORMAT);
        checked.map(drop).map_err(|fault| fault.on_line(format.line(&self.text)))
    }

    /// Reads the level whose table begins at `offset`.
    fn entry(mut self, table: &Table<LevelFile>, offset: usize) -> LevelEntry {
        self.check_fields(table, offset, LEVEL_FIELDS, &["map"]);
        LevelEntry { draft: self.draft(&table.fields), reader: self }
    }

    fn draft(&mut self, file: &LevelFile) -> Draft {
        let tiles = file.map.as_ref().and_then(|map| self.map(map));
        let mut draft = Draft::new(tiles.unwrap_or_else(|| Grid::new(1, 1, Tile::Floor)));
        draft.name = self.text_field("name", &file.name);
        draft.author = self.text_field("author", &file.author);
        draft.briefing = self.text_field("briefing", &file.briefing);
        draft.tileset = self.text_field("tileset", &file.tileset);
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

    fn text_field(&mut self, name: &str, field: &Option<Field<String>>) -> String {
        self.value(name, field, "fault.ninja.text").cloned().unwrap_or_default()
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
}
