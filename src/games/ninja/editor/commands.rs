//! What the editor's buttons and keys can ask for.

use super::properties::{Property, TextProperty};
use crate::{
    rules::grid::{Cell, Dir},
    scene::Actions,
    ui::{
        button::Button,
        locale::{tr, Lang},
    },
};

#[derive(Clone, PartialEq, Hash)]
pub enum Command {
    /// By its place in `TOOLS`.
    SelectTool(usize),
    Show(PanelKind),
    Set(Property),
    Shift(Dir),
    /// The remark with this number, which is about this cell.
    GoToRemark(usize, Cell),
    Undo,
    Redo,
    Rotate,
    Move,
    Draw,
    Clear,
    Done,
    Remove,
    PreviousTurn,
    NextTurn,
    Zoom,
    /// By its place in the list of tilesets.
    Tileset(usize),
    Route,
    Test,
    AskText(TextProperty),
    SetText(TextProperty, String),
    CopyLink,
    CopyCode,
    Export,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum PanelKind {
    /// The palette, where the dock has no room for it.
    Pieces,
    /// The piece under the cursor.
    Piece,
    Report,
    Level,
    Share,
    Help,
}

impl PanelKind {
    /// Whether it stands beside the board, which shows what each change does.
    pub fn is_narrow(self) -> bool {
        !matches!(self, Self::Pieces | Self::Help)
    }
}

pub fn button(actions: &Actions<Command>, lang: Lang, label: &str, icon: &str, command: Command) -> Button {
    actions.button(tr!(lang, label), command).icon(icon)
}
