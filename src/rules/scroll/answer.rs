//! A way to a rune.

use super::{cursor::Cursor, Command, Motion, Text};

/// The commands of one route.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer(pub Vec<Command>);

impl Answer {
    pub fn keys(&self) -> String {
        self.0.iter().map(Command::to_string).collect()
    }

    pub fn keystrokes(&self) -> u32 {
        self.keys().chars().count() as u32
    }

    pub fn uses(&self, motion: Motion) -> bool {
        self.0.iter().any(|command| command.motion == motion)
    }

    /// The cursor after each command.
    pub fn follow<'a>(&'a self, text: &'a Text, from: &Cursor) -> impl Iterator<Item = Cursor> + 'a {
        self.0.iter().scan(from.clone(), |cursor, command| {
            cursor.run(text, command);
            Some(cursor.clone())
        })
    }
}
