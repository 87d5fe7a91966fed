//! Moonlight's part of the outcome.

use super::scores;
use crate::{
    games::forest::{panels, words, Action, ForestTale},
    playthrough::{Play, PlayAction, PlayActions},
    ui::{
        button::Button,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

pub fn fill(form: &mut Form, tale: &ForestTale, play: &Play<ForestTale>) {
    let (lang, setup, game) = (form.lang, play.setup(), play.game());
    let Some(night) = &game.night else { return };
    form.heading(&words::ending(lang, setup, game));
    form.styled(&night.score.to_string(), Style::HEADING.size(3.0 * PIXEL));
    if setup.is_assisted() {
        form.note(&tr!(lang, "forest.assisted", speed = setup.speed));
    }
    match tale.challenge {
        Some(theirs) if night.score > theirs => form.note(&tr!(lang, "forest.moon.beaten", n = theirs)),
        Some(theirs) => form.note(&tr!(lang, "forest.moon.short", n = theirs - night.score)),
        None => {}
    }
    if let Some(place) = tale.place {
        form.note(&tr!(lang, "forest.moon.place", n = place));
    }
}

pub fn buttons(ui: &Ui, actions: &PlayActions<ForestTale>) -> Vec<Button> {
    let common =
        |action: PlayAction, label| action.button::<ForestTale>(ui, actions).label(tr!(ui.lang, label));
    vec![
        common(PlayAction::Retry, "forest.moon.again"),
        actions.button(tr!(ui.lang, "forest.new_board"), Action::NewBoard).icon("icon_dice"),
        actions.button(tr!(ui.lang, "forest.moon.challenge"), Action::Challenge).icon("icon_share"),
    ]
}

pub fn fill_review(form: &mut Form, tale: &ForestTale, play: &Play<ForestTale>) {
    let Some(night) = &play.game().night else { return };
    if let Some(cause) = words::cause(form.lang, play.game()) {
        form.note(&cause);
    }
    for (name, count) in [
        ("forest.flowers", night.flowers_picked),
        ("forest.moon.garlands", night.whole_garlands),
        ("forest.moon.shaves", night.close_shaves),
    ] {
        form.pair(&tr!(form.lang, name), &count.to_string());
        form.gap(-GAP / 2.0);
    }
    panels::seed_note(form, play.setup());
    scores::fill_table(form, play.setup().is_assisted(), scores::TOP, tale.place);
}
