//! The editing commands, grouped as they are taught and counted.

use crate::rules::{
    named::named_enum,
    vim::{
        buffer::{Action, Entry, ObjectKind, Operator, Target},
        motion::Motion,
    },
};

named_enum! {
    pub enum Edit {
        Erase = "erase",
        Insert = "insert",
        Append = "append",
        AtEdge = "edge",
        Open = "open",
        Replace = "replace",
        SwapCase = "case",
        Substitute = "substitute",
        DeleteLines = "delete-lines",
        Delete = "delete",
        Change = "change",
        ChangeLines = "change-lines",
        ToEnd = "to-end",
        WordObject = "word",
        Enclosed = "enclosed",
        Paragraph = "paragraph",
        Yank = "yank",
        Put = "put",
        Shift = "shift",
        Repeat = "repeat",
    }
}

impl Edit {
    /// The keys that stand for it.
    pub fn keys(self) -> &'static str {
        const KEYS: [&str; Edit::ALL.len()] = [
            "x", "i", "a", "A", "o", "r", "~", "s", "dd", "dw", "cw", "cc", "C", "ciw", "ci(", "dap", "yy",
            "p", ">>", ".",
        ];
        KEYS[self as usize]
    }

    /// None for what no cure uses, such as a motion, an undo or a selection.
    pub fn of(action: &Action) -> Option<Self> {
        Some(match action {
            Action::Insert(Entry::Before) => Self::Insert,
            Action::Insert(Entry::After) => Self::Append,
            Action::Insert(Entry::LineStart | Entry::LineEnd) => Self::AtEdge,
            Action::Insert(Entry::Above | Entry::Below) => Self::Open,
            Action::Replace(_) => Self::Replace,
            Action::SwapCase => Self::SwapCase,
            Action::Put { .. } => Self::Put,
            Action::Repeat => Self::Repeat,
            Action::Operate(Operator::Yank, _) => Self::Yank,
            Action::Operate(Operator::Indent | Operator::Outdent, _) => Self::Shift,
            Action::Operate(operator, target) => {
                let either = |delete, change| if *operator == Operator::Delete { delete } else { change };
                match target {
                    Target::Lines | Target::Motion(Motion::Down | Motion::Up, _) => {
                        either(Self::DeleteLines, Self::ChangeLines)
                    }
                    Target::Motion(Motion::Left | Motion::Right, _) => either(Self::Erase, Self::Substitute),
                    Target::Motion(Motion::LineEnd, _) => either(Self::Delete, Self::ToEnd),
                    Target::Motion(..) => either(Self::Delete, Self::Change),
                    Target::Object(object) => match object.kind {
                        ObjectKind::Word | ObjectKind::BigWord => Self::WordObject,
                        ObjectKind::Paragraph => Self::Paragraph,
                        ObjectKind::Quotes(_) | ObjectKind::Brackets(..) => Self::Enclosed,
                    },
                    Target::Selection => return None,
                }
            }
            _ => return None,
        })
    }
}
