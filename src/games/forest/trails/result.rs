//! A trail's medals, and its part of the outcome.

use super::progress::{self, MEDAL_NAMES};
use crate::{
    art::atlas::Sprite,
    games::forest::{panels, words, Action, ForestTale},
    playthrough::{Play, PlayAction, PlayActions},
    rules::forest::{Medals, Trail, TRAILS},
    ui::{
        button::Button,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

pub fn medal_sprite(index: usize, earned: bool) -> Sprite {
    Sprite::named(if earned { "medal" } else { "medal_empty" }).frame(index)
}

/// A row for each medal, with what it asks for.
pub fn fill_medals(form: &mut Form, trail: &Trail, medals: Medals) {
    for (index, (name, earned)) in MEDAL_NAMES.into_iter().zip(medals).enumerate() {
        let goal = tr!(form.lang, &format!("forest.medal.{name}"), time = words::whole_clock(trail.time));
        let (side, theme) = (16.0 * PIXEL, form.ui.theme);
        let style = Style::BODY.color(if earned { theme.accent } else { theme.text });
        form.custom(form.ui.text_height(&goal, form.width - side - GAP, style).max(side), &|ui, mut rect| {
            ui.sprite(medal_sprite(index, earned), rect.cut_left(side).centered(side, side));
            rect.cut_left(GAP);
            ui.text(&goal, rect, style);
            if earned {
                ui.describe(&tr!(ui.lang, "forest.medal.earned"));
            }
        });
        form.gap(-GAP / 2.0);
    }
    form.gap(GAP / 2.0);
}

pub fn fill(form: &mut Form, play: &Play<ForestTale>, trail: &Trail) {
    let (lang, setup, game) = (form.lang, play.setup(), play.game());
    panels::fill_ending(form, setup, game);
    if !play.is_won() {
        return form.pair(&tr!(lang, "forest.flowers"), &words::tally(lang, game));
    }
    if let Some(number) = trail.number() {
        form.note(&words::of_trail(lang, number, "after"));
    }
    fill_medals(form, trail, trail.medals(game));
    form.pair(&tr!(lang, "common.time"), &words::result(lang, setup, game));
}

pub fn buttons(ui: &Ui, actions: &PlayActions<ForestTale>, play: &Play<ForestTale>) -> Vec<Button> {
    let number =
        play.setup().trail_number().filter(|&number| play.is_won() && progress::is_open(ui.save, number + 1));
    let label =
        number.map(|number| if number < TRAILS { "forest.trail.next" } else { "forest.trail.ending" });
    let onward = label.map(|label| actions.button(tr!(ui.lang, label), Action::NextLevel).icon("icon_play"));
    onward.into_iter().chain([PlayAction::Retry.button::<ForestTale>(ui, actions)]).collect()
}
