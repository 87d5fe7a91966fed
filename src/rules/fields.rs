//! TOML, read as a tree of fields that know their lines, and written by `toml_writer`.
//!
//! Deriving `Deserialize` would stop at a file's first fault, word it only in English, and add 45 KB to the page.

use super::{fault::Fault, grid::Cell, reading};
use std::fmt;
use toml::{
    de::{DeTable, DeValue},
    Spanned,
};
use toml_writer::{ToTomlValue, TomlStringBuilder, TomlWrite, WriteTomlValue};

pub struct Document<'a> {
    source: &'a str,
    root: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Fault> {
        let root = DeTable::parse(source).map_err(|error| syntax_fault(source, &error))?;
        Ok(Self { source, root: root.into_inner() })
    }

    /// Refuses a `format` above `known` before anything else, since a newer format may have any fields.
    pub fn of_format(source: &'a str, known: u64) -> Result<Self, Fault> {
        let document = Self::parse(source)?;
        if let Some(format) = document.root().get("format") {
            if let Some(found) = format.digits().parse::<u64>().ok().filter(|&found| found > known) {
                return Err(format.place(Fault::newer_format(found, known)));
            }
        }
        Ok(document)
    }

    pub fn root(&self) -> Table<'_> {
        Table { source: self.source, entries: &self.root, start: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    source: &'a str,
    entries: &'a DeTable<'a>,
    /// The offset of its heading.
    pub start: usize,
}

impl<'a> Table<'a> {
    /// In the order of their names.
    pub fn fields(self) -> impl Iterator<Item = Field<'a>> {
        self.entries.iter().map(move |(key, value)| Field { source: self.source, name: key.get_ref(), value })
    }

    pub fn get(self, name: &str) -> Option<Field<'a>> {
        self.fields().find(|field| field.name == name)
    }

    pub fn need(self, name: &str) -> Result<Field<'a>, Fault> {
        let missing = || Fault::new("fault.missing_field").with("field", name);
        self.get(name).ok_or_else(|| missing().on_line(reading::line_at(self.source, self.start)))
    }

    /// Refuses any field that is not `known`, and suggests what was meant.
    pub fn only(self, known: &[&str]) -> Result<Self, Fault> {
        match self.fields().find(|field| !known.contains(&field.name)) {
            Some(field) => Err(field.place(reading::unknown_word(field.name, known))),
            None => Ok(self),
        }
    }

    /// A switch that is left out is off.
    pub fn switch(self, name: &str) -> Result<bool, Fault> {
        self.get(name).map_or(Ok(false), |field| field.fit(field.as_switch()))
    }

    /// A list that is left out is empty.
    pub fn list(self, name: &str) -> Result<Vec<Field<'a>>, Fault> {
        self.get(name).map_or(Ok(Vec::new()), |field| field.fit(field.as_list()))
    }
}

/// A value in a file. The `as_` methods give `None` for a value of another type, and the others a fault.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: &'a str,
    /// An item of a list has the list's.
    pub name: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    /// The offset of the value.
    pub fn start(self) -> usize {
        self.value.span().start
    }

    pub fn line(self) -> usize {
        reading::line_at(self.source, self.start())
    }

    /// Puts a fault on this field's line.
    pub fn place(self, fault: Fault) -> Fault {
        fault.on_line(self.line())
    }

    /// The value as the file spells it.
    pub fn written(self) -> &'a str {
        self.source.get(self.value.span()).unwrap_or_default()
    }

    /// An integer in decimal, or anything else as the file spells it.
    pub fn digits(self) -> String {
        self.as_integer().map_or_else(|| self.written().to_owned(), |number| number.to_string())
    }

    pub fn as_integer(self) -> Option<i64> {
        let integer = self.value.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn as_switch(self) -> Option<bool> {
        self.value.get_ref().as_bool()
    }

    pub fn as_list(self) -> Option<Vec<Self>> {
        Some(self.value.get_ref().as_array()?.iter().map(|value| Self { value, ..self }).collect())
    }

    pub fn as_table(self) -> Option<Table<'a>> {
        Some(Table { source: self.source, entries: self.value.get_ref().as_table()?, start: self.start() })
    }

    pub fn as_cell(self) -> Option<Cell> {
        let [x, y] = self.as_list()?[..] else { return None };
        Some(Cell::new(x.as_integer()?.try_into().ok()?, y.as_integer()?.try_into().ok()?))
    }

    pub fn text(self) -> Result<&'a str, Fault> {
        self.fit(self.as_text())
    }

    pub fn table(self) -> Result<Table<'a>, Fault> {
        self.fit(self.as_table())
    }

    pub fn cell(self) -> Result<Cell, Fault> {
        self.fit(self.as_cell())
    }

    pub fn count(self) -> Result<u32, Fault> {
        self.fit(self.as_integer().and_then(|number| number.try_into().ok()))
    }

    /// It may be quoted, since TOML's integers stop short of the largest seeds.
    pub fn number(self, low: u64, high: u64) -> Result<u64, Fault> {
        let digits = self.as_text().map_or_else(|| self.digits(), str::to_owned);
        reading::number(self.name, &digits, low, high).map_err(|fault| self.place(fault))
    }

    /// Which of `words` it is.
    pub fn one_of(self, words: &[&str]) -> Result<usize, Fault> {
        reading::one_of(self.text()?, words).map_err(|fault| self.place(fault))
    }

    fn fit<T>(self, value: Option<T>) -> Result<T, Fault> {
        value.ok_or_else(|| self.place(Fault::new("fault.unfit_value").with("field", self.name)))
    }
}

/// Names what a word processor did to the text, if that is the cause. Otherwise quotes the line.
fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let curly = text.lines().position(has_curly_delimiter).map(|index| index + 1);
    let number = curly.unwrap_or_else(|| reading::line_at(text, error.span().map_or(0, |span| span.start)));
    let line = text.lines().nth(number - 1).unwrap_or_default().trim_ascii();
    let fault = match line.chars().find(|&letter| reading::is_invisible(letter) && letter != '\t') {
        _ if curly.is_some() => Fault::new("fault.curly_quotes"),
        _ if line.starts_with("```") => Fault::new("fault.code_fence"),
        Some(letter) => reading::invisible(letter),
        None => Fault::new("fault.toml").with("detail", error.message()),
    };
    fault.with("text", line).on_line(number)
}

/// Whether a value begins or ends with a curly quote. Inside a string or a comment they are welcome.
fn has_curly_delimiter(line: &str) -> bool {
    const CURLY: [char; 5] = ['“', '”', '„', '‘', '’'];
    let code = line.split('#').next().unwrap_or_default().trim();
    match code.split_once('=') {
        Some((_, value)) => value.trim_start_matches([' ', '[']).starts_with(CURLY) || value.ends_with(CURLY),
        None => code.chars().count() == 3 && code.contains(CURLY),
    }
}

/// Ids in the save are checksums of written setups, so what this writes for a given setup must not change.
#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn value(&mut self, key: &str, value: impl WriteTomlValue) {
        self.line(key, &value.to_toml_value());
    }

    /// Always on one line, in double quotes.
    pub fn text(&mut self, key: &str, text: &str) {
        self.value(key, TomlStringBuilder::new(text).as_basic());
    }

    /// One string, with a line for each row.
    pub fn map(&mut self, key: &str, rows: &[String]) {
        self.value(key, TomlStringBuilder::new(&(rows.join("\n") + "\n")).as_ml_basic());
    }

    /// A long list has no spaces, which could push a file that was read over its size limit.
    pub fn cells(&mut self, key: &str, cells: &[Cell]) {
        const MOST_SPACED: usize = 32;
        let list = cells.to_toml_value();
        self.line(key, &if cells.len() > MOST_SPACED { list.replace(' ', "") } else { list });
    }

    /// A list with a string on each line.
    pub fn lines(&mut self, key: &str, text: &str) {
        let item = |line| TomlStringBuilder::new(line).as_basic().to_toml_value() + ",\n";
        self.line(key, &format!("[\n{}]", text.lines().map(item).collect::<String>()));
    }

    /// Such as `[princess]` or `[[guard]]`.
    pub fn heading(&mut self, heading: &str) {
        self.0.extend([heading, "\n"]);
    }

    pub fn finish(self) -> String {
        self.0
    }

    fn line(&mut self, key: &str, value: &str) {
        self.0.extend([key, " = ", value, "\n"]);
    }
}

impl WriteTomlValue for Cell {
    fn write_toml_value<W: TomlWrite + ?Sized>(&self, writer: &mut W) -> fmt::Result {
        writer.value([self.x, self.y])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<(String, Vec<u32>), Fault> {
        let document = Document::parse(text)?;
        let file = document.root().only(&["name", "sizes"])?;
        let sizes = file.list("sizes")?.into_iter().map(Field::count).collect::<Result<_, _>>()?;
        Ok((file.need("name")?.text()?.to_owned(), sizes))
    }

    #[test]
    fn any_text_reads_back_as_written() {
        let text: String = ('\0'..'\u{A1}').chain("\"\"\" \\t Đêm".chars()).collect();
        let mut file = Writer::default();
        file.text("name", &text);
        file.lines("lines", &text);
        let written = file.finish();
        let document = Document::parse(&written).unwrap();
        let lines = document.root().list("lines").unwrap();
        assert_eq!(document.root().need("name").unwrap().text(), Ok(&text[..]));
        assert_eq!([lines[0].text().unwrap(), lines[1].text().unwrap()].join("\n"), text);
    }

    #[test]
    fn a_fault_has_its_cause_its_line_and_what_was_meant() {
        let sound = read("name = 'the “Gate”'\nsizes = [1]").unwrap();
        assert_eq!(sound, ("the “Gate”".into(), vec![1]));
        for (text, key, line, value) in [
            ("\nnmae = 'a'", "fault.unknown_word", 2, "nmae"),
            ("sizes = []", "fault.missing_field", 1, "name"),
            ("\nname = 3", "fault.unfit_value", 2, "name"),
            ("name = 'a'\nsizes = [1, -3]", "fault.unfit_value", 2, "sizes"),
            ("sizes = []\nname = “a b”", "fault.curly_quotes", 2, "name = “a b”"),
            ("name = ‘a’\nsizes = ‘b’", "fault.curly_quotes", 1, "name = ‘a’"),
            ("name = “””\n@.X\n“””", "fault.curly_quotes", 1, "name = “””"),
            ("name = \"\"\"\n@.X\n”””\n\nsizes = []\n", "fault.curly_quotes", 3, "”””"),
            ("name = \"a”\nsizes = []", "fault.curly_quotes", 1, "name = \"a”"),
            ("na\u{200B}me = 'a'", "fault.invisible", 1, "U+200B"),
            ("```toml\nname = 'a'\n```", "fault.code_fence", 1, "```toml"),
            ("name =\u{A0}'a'", "fault.invisible", 1, "U+00A0"),
            ("name = 'the “Gate”' 3", "fault.toml", 1, "name = 'the “Gate”' 3"),
        ] {
            let fault = read(text).unwrap_err();
            assert_eq!((fault.key, fault.line), (key, Some(line)), "{text}");
            assert!(fault.values.iter().any(|(_, shown)| shown == value), "{fault:?}");
        }
        assert_eq!(read("nmae = 'a'").unwrap_err().suggestion.as_deref(), Some("name"));
    }
}
