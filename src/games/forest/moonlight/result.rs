//! Moonlight's part of the outcome.

use crate::{
    art::{color::Color, geometry::Rect},
    games::forest::{board::look::Look, decor::pictures, panels, words, Action, ForestTale},
    playthrough::{Play, PlayAction, PlayActions},
    ui::{
        button::Button,
        form::Form,
        locale::tr,
        painter::{Ui, PIXEL},
        text::Style,
    },
};

pub fn fill(form: &mut Form, tale: &ForestTale, play: &Play<ForestTale>) {
    let (lang, setup, game) = (form.lang, play.setup(), play.game());
    let Some(night) = &game.night else { return };
    form.heading(&words::ending(lang, setup, game));
    let (score, look) =
        (night.score.to_string(), Look::named("moonlit").dawning(f32::from(u8::from(play.is_won()))));
    let is_pictured = pictures::banner(form, look.scenery("moonlight_result"), &|ui, stage| {
        let room = Rect { w: stage.frame.w - 38.0 * stage.scale, ..stage.frame };
        ui.text(&score, room, Style::HEADING.size(3.0 * PIXEL).outlined().color(Color::GOLD));
    });
    if !is_pictured {
        form.styled(&score, Style::HEADING.size(2.0 * PIXEL));
    }
    let counts = [
        ("forest.flowers", night.flowers_picked),
        ("forest.moon.garlands", night.whole_garlands),
        ("forest.moon.shaves", night.close_shaves),
    ];
    form.stats(&counts.map(|(name, count)| (tr!(lang, name), count.to_string())));
    panels::assisted_note(form, setup);
    match tale.challenge {
        Some(theirs) if night.score > theirs => form.note(&tr!(lang, "forest.moon.beaten", n = theirs)),
        Some(theirs) if night.score == theirs => form.note(&tr!(lang, "forest.moon.tied")),
        Some(theirs) => form.note(&tr!(lang, "forest.moon.short", n = theirs - night.score)),
        None => {}
    }
    if let Some(place) = tale.place {
        form.note(&tr!(lang, "forest.moon.place", n = place));
    }
}

pub fn buttons(ui: &Ui, actions: &PlayActions<ForestTale>) -> Vec<Button> {
    let common = |action: PlayAction, label| action.button::<ForestTale>(ui).label(tr!(ui.lang, label));
    vec![
        common(PlayAction::Retry, "forest.moon.again"),
        actions.button(tr!(ui.lang, "forest.new_board"), Action::NewBoard).icon("icon_dice"),
        actions.button(tr!(ui.lang, "forest.moon.challenge"), Action::Challenge).icon("icon_share"),
    ]
}
