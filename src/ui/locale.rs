//! Translation. Every word on screen comes from `assets/locales/`, as `key = text` lines.

use crate::rules::fault::Fault;
use std::{collections::HashMap, fmt::Display, sync::OnceLock};

/// The text of each of a language's files.
macro_rules! locale_files {
    ($code:literal) => {
        locale_files!($code:
            "common"
            "course"
            "daily"
            "editor"
            "faults"
            "forest"
            "forest_trails"
            "maze"
            "mending"
            "ninja"
            "ninja_side"
            "ninja_story"
            "ninja_together"
            "play"
            "replay"
            "scroll"
            "settings"
            "together"
            "typing"
        )
    };
    ($code:literal: $($area:literal)*) => {
        &[$(embedded!("assets/locales/", $code, "/", $area, ".txt")),*]
    };
}

macro_rules! languages {
    ($($name:ident = $code:literal $own_name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Lang {
            $($name),+
        }

        impl Lang {
            pub const ALL: [Self; [$($code),+].len()] = [$(Self::$name),+];
            pub const CODES: [&'static str; Self::ALL.len()] = [$($code),+];
            const OWN_NAMES: [&'static str; Self::ALL.len()] = [$($own_name),+];
        }

        const FILES: [&[&str]; Lang::ALL.len()] = [$(locale_files!($code)),+];
    };
}

// Each with its folder in `assets/locales/`, and its name for itself. The first is the default.
languages! {
    English = "en" "English",
    Vietnamese = "vi" "Tiếng Việt",
}

static TABLES: [OnceLock<HashMap<&str, &str>>; Lang::ALL.len()] = [const { OnceLock::new() }; _];

fn entries(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter_map(|line| line.split_once(" = "))
}

impl Default for Lang {
    fn default() -> Self {
        Self::ALL[0]
    }
}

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
    pub fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    /// For the button that switches to it, which needs none of its words.
    pub fn own_name(self) -> &'static str {
        Self::OWN_NAMES[self as usize]
    }

    /// The language of a tag such as `vi`, `vi-VN` or `vi_VN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Every key with its text, in the order of the files.
    pub fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        FILES[self as usize].iter().copied().flat_map(entries)
    }

    /// Gives it its words, where they are not built in.
    #[allow(dead_code, reason = "only the page downloads them")]
    pub fn supply(self, files: String) {
        TABLES[self as usize].get_or_init(|| entries(files.leak()).collect());
    }

    /// This language, or until its words have been supplied, one whose words have.
    pub fn or_any_at_hand(self) -> Self {
        [self].into_iter().chain(Self::ALL).find(|lang| lang.table().is_some()).unwrap_or(self)
    }

    fn table(self) -> Option<&'static HashMap<&'static str, &'static str>> {
        if embeds_languages!() {
            Some(TABLES[self as usize].get_or_init(|| self.entries().collect()))
        } else {
            TABLES[self as usize].get()
        }
    }

    pub fn lookup(self, key: &str) -> Option<&'static str> {
        self.table()?.get(key).copied()
    }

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

    /// What a message calls a file. One with no name was pasted.
    pub fn file_name(self, name: &str) -> String {
        if name.is_empty() {
            tr!(self, "common.clipboard")
        } else {
            name.into()
        }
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
        if let Some(level) = fault.level {
            text = tr!(self, "fault.in_level", level = level, cause = text);
        }
        text
    }
}
