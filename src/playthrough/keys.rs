//! The keys that every game has.

use super::{scene::Phase, PlayAction, Playthrough, Tale, Timing};
use crate::{
    scene::Context,
    ui::input::{Input, Key},
};

impl<T: Tale> Playthrough<T> {
    /// What an input means that the game had no use for, or that came while a panel was up.
    pub(super) fn common_action(&self, input: &Input, context: &Context) -> Option<PlayAction> {
        let is_over = self.play.overtime.is_some();
        let press = match input {
            // With no clock nothing moves by itself, so only a phone that was put away needs the pause.
            Input::FocusLost if self.phase == Phase::Playing && !is_over => {
                return (T::TIMING != Timing::Turns || context.host.touch).then_some(PlayAction::Pause)
            }
            Input::Press(press) if !press.ctrl && !press.repeat => press,
            _ => return None,
        };
        Some(match (self.phase, press.key, press.command().map(|typed| typed.to_ascii_lowercase())) {
            (Phase::Playing, Key::Enter, _) if is_over => PlayAction::Pause,
            (Phase::Playing, Key::Escape | Key::Back, _) | (Phase::Playing, _, Some('p')) => {
                PlayAction::Pause
            }
            (Phase::Playing, ..) => return None,
            (Phase::Briefing, Key::Space, _) => PlayAction::Start,
            (Phase::Paused, Key::Escape, _) | (Phase::Paused, _, Some('p')) => PlayAction::Resume,
            (_, Key::Back, _) => PlayAction::Leave,
            (.., Some('q')) if T::VIM_KEYS => PlayAction::Leave,
            (.., Some('?')) => PlayAction::Help,
            _ => return None,
        })
    }
}
