//! How a scene asks for one that it cannot import: by a plain value, which the app's router understands.

use crate::rules::daily::Date;

/// Games are named as in commands.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Route {
    Menu(&'static str),
    /// The list of all of a game's games in progress.
    InProgress(&'static str),
    Editor(&'static str),
    Daily,
    DailyChallenge(&'static str, Date),
    /// Goes on with the game in progress that the save holds under this key.
    Continue(String),
    /// As `Continue`, over the game's menu, so that leaving leads there.
    Resume(&'static str, String),
    /// Starts a game with its default options, over its menu.
    Start(&'static str),
    /// Watches the run that the save holds under this key.
    Watch(String),
    /// Watches the run with this text.
    Replay(String),
    /// Starts a game on the board of the run with this text.
    PlayBoard(String),
    /// Offers to open a link, a code or a file.
    Open,
}
