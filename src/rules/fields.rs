//! The one way to read TOML: derive `Deserialize`, and call [`from_toml`].
//!
//! A plain struct with `deny_unknown_fields` stops at its first fault. A file that people write
//! should list all of its faults at once: declare it with [`Table`] and [`Field`], which never fail.

use super::{fault::Fault, reading};
use serde::{
    de::{
        value::MapAccessDeserializer, DeserializeOwned, DeserializeSeed, IntoDeserializer, MapAccess, Visitor,
    },
    Deserialize, Deserializer,
};
use std::{fmt, marker::PhantomData, ops::Range};
use toml::Spanned;

/// The fault has its line, and a suggestion for a mistyped field.
pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let parsed = toml::Deserializer::parse(text).map_err(|error| syntax_fault(text, &error))?;
    T::deserialize(parsed).map_err(|error| field_fault(text, &error).on_line(line_of(text, &error)))
}

/// Refuses a `format` above `known`. Call it first, since a newer format may have any fields.
pub fn refuse_newer(text: &str, known: u64) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Stated {
        format: Option<Field<u64>>,
    }
    let Some(format) = from_toml::<Stated>(text)?.format else { return Ok(()) };
    match format.value {
        Some(found) if found > known => Err(Fault::newer_format(found, known).on_line(format.line(text))),
        _ => Ok(()),
    }
}

/// The inside of a TOML string that holds `text`.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '"' | '\\' => escaped.extend(['\\', letter]),
            _ if letter.is_control() => escaped += &format!("\\u{:04X}", u32::from(letter)),
            _ => escaped.push(letter),
        }
    }
    escaped
}

fn line_of(text: &str, error: &toml::de::Error) -> usize {
    reading::line_at(text, error.span().map_or(0, |span| span.start))
}

/// Names what a word processor did to the text, if that is the cause. Otherwise quotes the line.
fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let curly = text.lines().position(has_curly_delimiter).map(|index| index + 1);
    let number = curly.unwrap_or_else(|| line_of(text, error));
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

/// serde gives its cause only in English, with the names of fields between backticks.
fn field_fault(text: &str, error: &toml::de::Error) -> Fault {
    let names: Vec<&str> = error.message().split('`').skip(1).step_by(2).collect();
    match (error.message().split(" `").next(), &names[..]) {
        (Some("unknown field"), [field, known @ ..]) => reading::unknown_word(field, known),
        (Some("missing field"), [field]) => Fault::new("fault.missing_field").with("field", field),
        _ => {
            let span = error.span().unwrap_or_default();
            // A value follows its key and `=`. A table has only its heading.
            let key = text
                .get(..span.start)
                .unwrap_or_default()
                .trim_end()
                .strip_suffix('=')
                .and_then(|key| key.split_whitespace().last());
            let line = text.lines().nth(line_of(text, error) - 1).unwrap_or_default();
            Fault::new("fault.unfit_value").with("field", key.unwrap_or(line.trim()))
        }
    }
}

/// A value and its place in the text.
pub struct Field<T> {
    /// `None` if what is written there is not a `T`.
    pub value: Option<T>,
    pub span: Range<usize>,
}

impl<T> Field<T> {
    pub fn line(&self, text: &str) -> usize {
        reading::line_at(text, self.span.start)
    }

    /// The value as the file spells it.
    pub fn written<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.span.clone()).unwrap_or_default()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = Spanned::<OrNone<T>>::deserialize(deserializer)?;
        Ok(Self { span: spanned.span(), value: spanned.into_inner().0 })
    }
}

struct OrNone<T>(Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OrNone<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(T::deserialize(deserializer).ok()))
    }
}

/// A struct, and every key of the table that it was read from, known or not.
pub struct Table<T> {
    pub fields: T,
    pub keys: Vec<Spanned<String>>,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(TableVisitor(PhantomData))
    }
}

struct TableVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for TableVisitor<T> {
    type Value = Table<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a table")
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Table<T>, M::Error> {
        let mut recorder = KeyRecorder { map, keys: Vec::new() };
        let fields = T::deserialize(MapAccessDeserializer::new(&mut recorder))?;
        Ok(Table { fields, keys: recorder.keys })
    }
}

struct KeyRecorder<M> {
    map: M,
    keys: Vec<Spanned<String>>,
}

impl<'de, M: MapAccess<'de>> MapAccess<'de> for KeyRecorder<M> {
    type Error = M::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, M::Error> {
        let Some(key) = self.map.next_key::<Spanned<String>>()? else { return Ok(None) };
        self.keys.push(key.clone());
        seed.deserialize(key.into_inner().into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, M::Error> {
        self.map.next_value_seed(seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        name: String,
        #[serde(default)]
        sizes: Vec<u8>,
    }

    #[test]
    fn a_fault_has_its_cause_its_line_and_what_was_meant() {
        let sound: Sample = from_toml("name = 'the “Gate”'\nsizes = [1]").unwrap();
        assert_eq!((sound.name.as_str(), sound.sizes), ("the “Gate”", vec![1]));
        for (text, key, line, value) in [
            ("\nnmae = 'a'", "fault.unknown_word", 2, "nmae"),
            ("sizes = []", "fault.missing_field", 1, "name"),
            ("\nname = 3", "fault.unfit_value", 2, "name"),
            ("name = 'a'\nsizes = [1, 300]", "fault.unfit_value", 2, "sizes = [1, 300]"),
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
            let fault = from_toml::<Sample>(text).unwrap_err();
            assert_eq!((fault.key, fault.line), (key, Some(line)), "{text}");
            assert!(fault.values.iter().any(|(_, shown)| shown == value), "{fault:?}");
        }
        assert_eq!(from_toml::<Sample>("nmae = 'a'").unwrap_err().suggestion.as_deref(), Some("name"));
    }
}
