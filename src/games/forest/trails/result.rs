//! A trail's medals, and its part of the outcome.

use super::progress::{self, MEDAL_NAMES};
use crate::{
    art::{atlas::Sprite, color::Color},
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

/// A plate for each medal, with what it asks for.
pub fn fill_medals(form: &mut Form, trail: &Trail, medals: Medals) {
    let (lang, side) =
        (form.lang, form.ui.whole(if form.ui.view.is_low() { PIXEL } else { 1.5 * PIXEL }) * 16.0);
    let goals = MEDAL_NAMES
        .map(|name| tr!(lang, &format!("forest.medal.{name}"), time = words::whole_clock(trail.time)));
    let (style, width) = (Style::BODY.centered(), (form.width + GAP) / 3.0 - 1.5 * GAP);
    let words = goals.iter().map(|goal| form.ui.text_height(goal, width, style)).fold(0.0, f32::max);
    form.custom(side + words + 1.5 * GAP, &|ui, row| {
        for (index, (goal, earned)) in goals.iter().zip(medals).enumerate() {
            let plate = row.column(index, goals.len(), GAP);
            ui.well(plate);
            let mut inside = plate.inset(GAP / 4.0, GAP / 2.0);
            ui.fitted(medal_sprite(index, earned), inside.cut_top(side + GAP / 2.0), Color::WHITE);
            ui.text(goal, inside, style.color(if earned { ui.theme.accent } else { ui.theme.text }));
            if earned {
                ui.describe(&tr!(lang, "forest.medal.earned"));
            }
        }
    });
}

pub fn fill(form: &mut Form, play: &Play<ForestTale>, trail: &Trail) {
    let (lang, setup, game) = (form.lang, play.setup(), play.game());
    panels::fill_ending(form, setup, game);
    if !play.is_won() {
        if is_cake_offered(form.ui, play) {
            return form.pictured(Sprite::named("granny"), &tr!(lang, "forest.cake.offer"));
        }
        return panels::fill_figures(form, setup, game);
    }
    if let Some(number) = trail.number() {
        form.note(&words::of_trail(lang, number, "after"));
    }
    fill_medals(form, trail, game.medals(trail));
    form.pair(&tr!(lang, "common.time"), &words::result(lang, setup, game));
}

fn is_cake_offered(ui: &Ui, play: &Play<ForestTale>) -> bool {
    play.setup().trail_number().is_some_and(|number| progress::has_cake_on_offer(ui.save, number))
}

pub fn buttons(ui: &Ui, actions: &PlayActions<ForestTale>, play: &Play<ForestTale>) -> Vec<Button> {
    if is_cake_offered(ui, play) {
        let retry = |label, cake| actions.button(tr!(ui.lang, label), Action::RetryWithCake(cake));
        return vec![
            retry("forest.cake.take", true).icon("icon_play"),
            retry("forest.cake.refuse", false).icon("icon_restart"),
        ];
    }
    let number =
        play.setup().trail_number().filter(|&number| play.is_won() && progress::is_open(ui.save, number + 1));
    let label =
        number.map(|number| if number < TRAILS { "forest.trail.next" } else { "forest.trail.ending" });
    let onward = label.map(|label| actions.button(tr!(ui.lang, label), Action::NextLevel).icon("icon_play"));
    onward.into_iter().chain([PlayAction::Retry.button::<ForestTale>(ui)]).collect()
}
