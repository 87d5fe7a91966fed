//! A typed game's part in the pause and the outcome.

use super::Action;
use crate::{
    art::geometry::Rect,
    playthrough::{Panel, PlayAction, Timing},
    scene::Actions,
    ui::{button::Button, input::Key, locale::tr, painter::Ui},
};

/// The way to the next lesson, if there is one; or else to another board, under `label`.
pub fn another(ui: &Ui, actions: &Actions<Action>, has_next_lesson: bool, label: &str) -> Button {
    let (label, icon) =
        if has_next_lesson { ("typing.next_lesson", "icon_skip") } else { (label, "icon_dice") };
    actions.button(tr!(ui.lang, label), Action::Another).icon(icon).key(Key::Letter('n'))
}

pub fn pause<'a>(ui: &Ui, another: Option<Button>, picture: impl Fn(&mut Ui, Rect) + 'a) -> Panel<'a> {
    let buttons = [PlayAction::Retry.button_for(ui, Timing::Typed)].into_iter().chain(another).collect();
    Panel::with(buttons)
        .below(move |form| form.banner(168.0, &|ui, rect| ui.beneath(&mut |ui| picture(ui, rect))))
}

/// `room` is what the game's own picture of the run has left.
pub fn outcome<'a>(ui: &Ui, another: Button, room: Rect) -> Panel<'a> {
    let mut panel = Panel::with(vec![another, PlayAction::Retry.button_for(ui, Timing::Typed)]);
    panel.room = Some(room);
    panel
}
