//! Translation. Every word on screen comes from `assets/locales/`, as `key = text` lines.

use crate::rules::fault::Fault;
use std::{fmt::Display, sync::OnceLock};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    English,
    Vietnamese,
}

/// An area's languages lie side by side, each after a line that names it, so that their keys compress together.
macro_rules! locale_files {
    ($($area:literal)*) => {
        concat!($(locale_files!($area: "en" "vi")),*)
    };
    ($area:literal: $($code:literal)*) => {
        concat!($("@", $code, "\n", embedded!("assets/locales/", $code, "/", $area, ".txt")),*)
    };
}

const SOURCE: &str = locale_files!("common" "daily" "editor" "faults" "forest" "maze" "ninja" "ninja_story" "replay" "settings");

/// `tr!(lang, "key")` or `tr!(lang, "key", name = value, ...)`.
macro_rules! tr {
    ($lang:expr, $key:expr $(,)?) => {
        $lang.text($key)
    };
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.fill($key, &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}
pub(crate) use tr;

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Vietnamese];
    pub const CODES: [&'static str; Self::ALL.len()] = ["en", "vi"];

    pub fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    /// The language of a tag such as `vi`, `vi-VN` or `vi_VN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Every key with its text, sorted by key.
    pub fn entries(self) -> &'static [(&'static str, &'static str)] {
        static TABLES: [OnceLock<Vec<(&str, &str)>>; Lang::ALL.len()] =
            [const { OnceLock::new() }; Lang::ALL.len()];
        TABLES[self as usize].get_or_init(|| {
            let mut table: Vec<(&str, &str)> = Vec::new();
            let mut is_ours = false;
            for line in SOURCE.lines().filter(|line| !line.starts_with('#')) {
                if let Some(code) = line.strip_prefix('@') {
                    is_ours = code == self.code();
                } else if let Some((key, text)) = is_ours.then(|| line.split_once(" = ")).flatten() {
                    table.insert(table.partition_point(|entry| entry.0 < key), (key, text));
                }
            }
            table
        })
    }

    pub fn lookup(self, key: &str) -> Option<&'static str> {
        let entries = self.entries();
        entries.binary_search_by_key(&key, |entry| entry.0).ok().map(|index| entries[index].1)
    }

    /// Never inlined, since most texts have no values and each call is then shorter.
    #[inline(never)]
    pub fn text(self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// The text of `key` with each `{name}` filled in and `\n` as a line break. When the value
    /// called `n` is 1, `key.one` is used if this language has it.
    pub fn fill(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let value = |name: &str| values.iter().find(|value| value.0 == name).map(|value| value.1.to_string());
        let singular = value("n").filter(|n| n == "1").and_then(|_| self.lookup(&format!("{key}.one")));
        let template = singular.or_else(|| self.lookup(key));
        debug_assert!(template.is_some(), "no {} text for {key}", self.code());
        let template = template.unwrap_or(key).replace("\\n", "\n");
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').unwrap_or((piece, ""));
            debug_assert!(value(name).is_some(), "no value for {name} in {key}");
            text += &value(name).unwrap_or_default();
            text += rest;
        }
        text
    }

    /// A fault as a sentence: where, what, and what was probably meant.
    pub fn explain(self, fault: &Fault) -> String {
        let values: Vec<_> =
            fault.values.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
        let mut text = self.fill(fault.key, &values);
        if let Some(word) = &fault.suggestion {
            text = tr!(self, "fault.did_you_mean", cause = text, word = word);
        }
        if let Some(guard) = fault.guard {
            text = tr!(self, "fault.of_guard", guard = guard, cause = text);
        }
        if let Some(line) = fault.line {
            text = tr!(self, "fault.on_line", line = line, cause = text);
        }
        text
    }
}
