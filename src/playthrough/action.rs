//! The buttons that every game has. The playthrough answers them.

use super::{Tale, Timing};
use crate::{
    scene::{Next, Transition},
    ui::{button::Button, control::ActionId, input::Key, keymap::Command, locale::tr, painter::Ui},
};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum PlayAction {
    Start,
    /// Once the run is over, this goes on to the outcome.
    Pause,
    Resume,
    /// The same board, from its start.
    Retry,
    /// The run that has just ended.
    Watch,
    WatchBest,
    Share,
    Help,
    Leave,
}

impl From<PlayAction> for ActionId {
    fn from(action: PlayAction) -> Self {
        Self::of(&action)
    }
}

impl<A> From<PlayAction> for Next<A> {
    fn from(action: PlayAction) -> Self {
        Self::Then(Transition::Press(action.into()))
    }
}

impl PlayAction {
    pub(super) fn of(id: ActionId) -> Option<Self> {
        use PlayAction::*;
        let all = [Start, Pause, Resume, Retry, Watch, WatchBest, Share, Help, Leave];
        all.into_iter().find(|&action| ActionId::from(action) == id)
    }

    /// Its usual button.
    pub fn button<T: Tale>(self, ui: &Ui) -> Button {
        self.button_for(ui, T::CARD.timing)
    }

    pub fn button_for(self, ui: &Ui, timing: Timing) -> Button {
        let vim = |letter| (timing == Timing::Typed).then_some(Key::Letter(letter));
        let (label, icon, key) = match self {
            Self::Start => ("play.start", "icon_play", Some(Key::Space)),
            Self::Pause => ("common.pause", "icon_pause", vim('p').or(Some(Key::Escape))),
            Self::Resume => ("common.resume", "icon_play", vim('p').or(Some(Key::Escape))),
            Self::Retry => {
                ("common.retry", "icon_restart", vim('r').or(Some(ui.settings.keys.key(Command::Restart))))
            }
            Self::Watch => ("play.watch", "icon_film", None),
            Self::WatchBest => ("common.watch_best", "icon_trophy", None),
            Self::Share => ("common.share", "icon_share", vim('s')),
            Self::Help => ("play.help", "icon_help", None),
            Self::Leave => ("common.menu", "icon_home", vim('q')),
        };
        let button = Button::new(tr!(ui.lang, label), self).icon(icon);
        match key {
            Some(key) => button.key(key),
            None => button,
        }
    }
}
