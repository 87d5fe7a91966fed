//! The name of a record. Its type says how the record merges, so no record is written by two rules.

use std::{borrow::Cow, fmt::Display, marker::PhantomData, ops::Deref};

/// A setting, a level or a game in progress: between windows, the latest is kept.
#[derive(Clone)]
pub enum Latest {}

/// A score, a count or an unlock: the highest is kept.
#[derive(Clone)]
pub enum Highest {}

/// A rank, with the run that set it: the lowest is kept.
#[derive(Clone)]
pub enum Lowest {}

/// Only a key can write a record. Reading or removing one takes any name, such as one from an address.
#[derive(Clone)]
pub struct Key<Rule>(Cow<'static, str>, PhantomData<Rule>);

impl<Rule> Key<Rule> {
    pub const fn new(name: &'static str) -> Self {
        Self(Cow::Borrowed(name), PhantomData)
    }

    /// For the name of a record that the save already holds.
    pub fn found(name: &str) -> Self {
        Self(Cow::Owned(name.into()), PhantomData)
    }

    /// This key, a dot and `part`. With an empty `part`, it is how all such keys begin.
    pub fn of(&self, part: impl Display) -> Self {
        Self(Cow::Owned(format!("{}.{part}", self.0)), PhantomData)
    }
}

impl<Rule> Deref for Key<Rule> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Tests spell keys out, so that they notice when a stored name changes.
#[cfg(test)]
impl<Rule, Name: AsRef<str> + ?Sized> From<&Name> for Key<Rule> {
    fn from(name: &Name) -> Self {
        Self::found(name.as_ref())
    }
}
