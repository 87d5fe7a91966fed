//! The buttons that every game has.

use super::{PlayActions, PlayScreen};
use crate::{
    scene::Next,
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
    Share,
    Help,
    Leave,
}

/// An action of a [`super::Playthrough`]: one that every game has, or one of the game's own.
#[derive(Clone, Hash)]
pub enum TaleAction<A> {
    Common(PlayAction),
    Own(A),
}

impl<A> From<A> for TaleAction<A> {
    fn from(action: A) -> Self {
        Self::Own(action)
    }
}

impl<A> From<PlayAction> for Next<TaleAction<A>> {
    fn from(action: PlayAction) -> Self {
        Self::Choose(TaleAction::Common(action))
    }
}

impl PlayAction {
    /// Its usual button.
    pub fn button<T: PlayScreen>(self, ui: &Ui, actions: &PlayActions<T>) -> Button {
        let vim = |letter| T::VIM_KEYS.then_some(Key::Letter(letter));
        let (label, icon, key) = match self {
            Self::Start => ("play.start", "icon_play", Some(Key::Space)),
            Self::Pause => ("common.pause", "icon_pause", vim('p').or(Some(Key::Escape))),
            Self::Resume => ("common.resume", "icon_play", vim('p').or(Some(Key::Escape))),
            Self::Retry => {
                ("common.retry", "icon_restart", vim('r').or(Some(ui.settings.keys.key(Command::Restart))))
            }
            Self::Watch => ("play.watch", "icon_film", None),
            Self::Share => ("common.share", "icon_share", vim('s')),
            Self::Help => ("play.help", "icon_help", None),
            Self::Leave => ("common.menu", "icon_home", vim('q')),
        };
        let button = Button::new(tr!(ui.lang, label), self.bind::<T>(actions)).icon(icon);
        match key {
            Some(key) => button.key(key),
            None => button,
        }
    }

    pub fn bind<T: PlayScreen>(self, actions: &PlayActions<T>) -> ActionId {
        actions.bind_as(ActionId::of(&self), TaleAction::Common(self))
    }
}
