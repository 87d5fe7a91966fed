//! Reads a pack file's own fields, and gives each `[[level]]` a reader of its own.

use super::{clean, parse, LevelEntry, LevelFile, Reader, MOST_FLAWS};
use crate::rules::{
    fault::Fault,
    fields::{Field, Table},
    ninja::{pack::too_many_levels, Flaw, Pack},
    reading,
};
use serde::Deserialize;
use toml::Spanned;

/// Fewer than in a level's own file, as there may be a hundred levels.
const MOST_FLAWS_OF_A_LEVEL: usize = 5;

#[derive(Deserialize)]
struct PackFile {
    format: Option<Field<i64>>,
    name: Option<Field<String>>,
    author: Option<Field<String>>,
    level: Option<Field<Vec<Spanned<Table<LevelFile>>>>>,
}

/// The pack without its levels, and those. An error is a flaw of the pack as a whole.
pub fn pack(text: &str) -> Result<(Pack, Vec<LevelEntry>), Vec<Flaw>> {
    let only = |fault: Fault| vec![fault.into()];
    let text = clean(text, Pack::MAX_BYTES, reading::too_large(Pack::MAX_BYTES)).map_err(only)?;
    let table: Table<PackFile> = parse(&text).map_err(|fault| only(with_level_at_line(fault, &text)))?;
    let (file, mut reader) =
        (&table.fields, Reader { text: text.clone(), most_flaws: MOST_FLAWS, ..Reader::default() });
    reader.check_format(&file.format).map_err(only)?;
    reader.check_fields(&table, 0, &["format", "name", "author", "level"], &["level"]);
    let (name, author) = (reader.text_field("name", &file.name), reader.text_field("author", &file.author));
    let levels = reader.value("level", &file.level, "fault.pack.level_list").map_or(&[][..], Vec::as_slice);
    if let Some(extra) = levels.get(Pack::MAX_LEVELS) {
        reader.refuse(extra.span().start, too_many_levels());
    }
    if !reader.flaws.is_empty() {
        return Err(reader.flaws);
    }
    let entries = levels.iter().enumerate().map(|(index, level)| {
        let (offset, level, number) = (level.span().start, level.get_ref(), Some(index + 1));
        let mut reader = Reader {
            text: text.clone(),
            level: number,
            most_flaws: MOST_FLAWS_OF_A_LEVEL,
            ..Reader::default()
        };
        if let Err(fault) = reader.check_format(&level.fields.format) {
            reader.refuse(offset, fault);
        }
        reader.entry(level, offset)
    });
    Ok((Pack { name, author, levels: Vec::new() }, entries.collect()))
}

/// A text that is not TOML has no tables, so its level is found by counting the headings above the fault.
fn with_level_at_line(mut fault: Fault, text: &str) -> Fault {
    let above = text.lines().take(fault.line.unwrap_or(0));
    fault.level = Some(above.filter(|line| line.trim_start().starts_with("[[level]]")).count())
        .filter(|&count| count > 0);
    fault
}
