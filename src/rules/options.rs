//! Named options. A command line and a page's address both come down to these.

use super::{fault::Fault, reading};

/// What a game takes on the command line and in an address.
#[derive(Clone, Copy)]
pub struct Usage {
    pub options: &'static [OptionSpec],
    /// Its `sim` inputs, for `--help`.
    pub inputs: &'static str,
}

/// An option that a game takes.
#[derive(Clone, Copy)]
pub struct OptionSpec {
    pub name: &'static str,
    /// What `--help` calls its value; `None` for a switch.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl OptionSpec {
    pub const SEED: Self =
        Self { name: "seed", value: Some("N"), help: "the same seed gives the same board [default: random]" };
}

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Options {
    /// In the order given.
    values: Vec<(&'static str, String)>,
    /// The text of the file to play, for a game that takes one. No address has it.
    pub file: Option<String>,
    pub file_name: String,
}

impl Options {
    pub fn of_file(text: impl Into<String>) -> Self {
        Self { file: Some(text.into()), ..Self::default() }
    }

    pub fn with_file(self, name: &str, text: impl Into<String>) -> Self {
        Self { file: Some(text.into()), file_name: name.into(), ..self }
    }

    /// The player's own text, in options that a setup gave. It is private: no link or export has it.
    pub fn own_text(&self) -> Option<&str> {
        self.file.as_deref()
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub fn with_any(self, name: &'static str, value: Option<impl ToString>) -> Self {
        value.into_iter().fold(self, |options, value| options.with(name, value))
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.values.iter().map(|value| (value.0, value.1.as_str()))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + '_ {
        self.values.iter().map(|value| value.0)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|value| value.0 == name).map(|value| value.1.as_str())
    }

    pub fn number(&self, name: &str, low: u64, high: u64) -> Result<Option<u64>, Fault> {
        self.get(name).map(|text| reading::number(name, text, low, high)).transpose()
    }

    /// The seed that was given, or else `fresh`.
    pub fn seed(&self, fresh: u64) -> Result<u64, Fault> {
        Ok(self.number("seed", 0, u64::MAX)?.unwrap_or(fresh))
    }

    /// A switch that is given with no value is on.
    pub fn switch(&self, name: &str) -> Result<Option<bool>, Fault> {
        let words = ["1", "0", "true", "false", "yes", "no"];
        self.get(name)
            .map(|value| Ok(value.is_empty() || reading::one_of(value, &words)? % 2 == 0))
            .transpose()
    }

    /// As in an address, after its `?`.
    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.values).finish()
    }
}
