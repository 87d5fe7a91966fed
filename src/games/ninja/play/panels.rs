//! Night Ninja's part in the pause and the outcome.

use super::{progress, Mode, NinjaAction, NinjaTale};
use crate::{
    games::ninja::badges,
    playthrough::{records, Play, PlayAction, PlayActions},
    rules::game::Game,
    ui::{
        button::Button,
        form::Form,
        input::Key,
        locale::tr,
        painter::{Ui, GAP},
        text::Style,
    },
};

fn edit_button(ui: &Ui, actions: &PlayActions<NinjaTale>, mode: Mode) -> Option<Button> {
    let button = || actions.button(tr!(ui.lang, "editor.edit_copy"), NinjaAction::Edit).icon("icon_pencil");
    matches!(mode, Mode::Shared | Mode::Pack(_)).then(button)
}

pub fn pause_buttons(ui: &Ui, actions: &PlayActions<NinjaTale>, mode: Mode) -> Vec<Button> {
    let button = |label, action, icon| actions.button(tr!(ui.lang, label), action).icon(icon);
    let mut buttons = vec![
        PlayAction::Retry.button::<NinjaTale>(ui).label(tr!(ui.lang, "common.restart")),
        button("ninja.menu.guide", NinjaAction::Guide, "icon_book"),
    ];
    buttons
        .extend(mode.skippable(ui.save).map(|_| button("ninja.tool.skip", NinjaAction::Onward, "icon_skip")));
    buttons.extend(edit_button(ui, actions, mode));
    // Outside the story the last run may be another level's.
    buttons.extend(
        mode.story_level().and_then(|level| records::watch_last(ui, actions, &progress::last_run_key(level))),
    );
    buttons
}

pub fn outcome_buttons(ui: &Ui, actions: &PlayActions<NinjaTale>, mode: Mode) -> Vec<Button> {
    let mut buttons = Vec::new();
    if mode.has_next(ui.save) {
        let is_last = matches!(mode, Mode::Together(level) if level.next().is_none());
        let label = tr!(ui.lang, if is_last { "common.continue" } else { "ninja.won.next" });
        buttons.push(actions.button(label, NinjaAction::Onward).icon("icon_play"));
    }
    if mode.detour(ui.save).is_some() {
        buttons.insert(
            0,
            actions.button(tr!(ui.lang, "ninja.won.detour"), NinjaAction::Detour).icon("icon_flame"),
        );
    }
    // At the end of a side path or a pack, the way on is back.
    if buttons.is_empty() && matches!(mode, Mode::Side(_) | Mode::Pack(_)) {
        buttons.push(actions.button(tr!(ui.lang, "common.continue"), NinjaAction::Onward).icon("icon_play"));
    }
    buttons.push(PlayAction::Retry.button::<NinjaTale>(ui));
    buttons.extend(edit_button(ui, actions, mode));
    buttons
}

pub fn fill_badges(form: &mut Form, tale: &NinjaTale) {
    let badges = tale.mode.badges(form.ui.save, tale.targets.challenge);
    if !badges.is_empty() {
        badges::row(form, &badges);
    }
}

/// `stars_and_par` is `None` if the search for par has not ended.
pub fn fill_result(form: &mut Form, play: &Play<NinjaTale>, stars_and_par: Option<(usize, usize)>) {
    let lang = form.lang;
    form.heading(&tr!(lang, "ninja.won"));
    let mut facts = vec![tr!(lang, "rank.turns", n = play.game().turn())];
    if let Some((stars, par)) = stars_and_par {
        form.stars(stars);
        form.note(&match stars {
            3 => tr!(lang, "ninja.won.perfect"),
            2 if play.attempt.helped => tr!(lang, "ninja.won.hinted"),
            2 => tr!(lang, "ninja.won.slow", n = par),
            _ => tr!(lang, "ninja.won.slow", n = progress::two_star_turns(par)),
        });
        facts.push(tr!(lang, "ninja.map.par", par = par));
    }
    form.gap(-GAP);
    form.styled(&facts.join(", "), Style::BODY.centered());
}

pub fn back_to_editor(ui: &Ui) -> Button {
    let leave = PlayAction::Leave.button::<NinjaTale>(ui);
    leave.label(tr!(ui.lang, "editor.back")).icon("icon_pencil").key(Key::Letter('t'))
}
