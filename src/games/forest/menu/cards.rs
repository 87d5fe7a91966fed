//! The picture cards that lead to the trails and to Moonlight.

use super::MenuAction;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    games::forest::{board::look::Look, decor::pictures, moonlight::scores, trails::progress},
    rules::forest::TRAILS,
    scene::Actions,
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        scenery::Scenery,
        text::Style,
    },
};

struct Card {
    action: MenuAction,
    name: String,
    detail: String,
    /// Whether `detail` says why it is shut.
    is_shut: bool,
    scenery: Scenery,
}

pub fn fill(form: &mut Form, actions: &Actions<MenuAction>) {
    let (lang, save) = (form.lang, form.ui.save);
    let is_shut = !progress::is_open(save, 1);
    let medals = tr!(lang, "forest.medals", n = progress::medal_count(save), all = 3 * TRAILS);
    let best = scores::ten_best(save, false).first().map(|best| tr!(lang, "rank.points", n = best.points));
    let cards = [
        Card {
            action: MenuAction::Trails,
            name: tr!(lang, "forest.trails"),
            detail: if is_shut { tr!(lang, "forest.locked", level = 1) } else { medals },
            is_shut,
            scenery: Look::named("pines").scenery("trails_card"),
        },
        Card {
            action: MenuAction::Moonlight,
            name: tr!(lang, "forest.moon"),
            detail: best.unwrap_or_else(|| tr!(lang, "forest.moon.pitch")),
            is_shut: false,
            scenery: Look::named("moonlit").scenery("moonlight_card"),
        },
    ];
    let width = (form.width - GAP) / 2.0 - GAP;
    let detail =
        cards.iter().map(|card| form.ui.text_height(&card.detail, width, Style::BODY)).fold(0.0, f32::max);
    let picture = if form.ui.view.is_low() { 0.0 } else { 38.0 * PIXEL };
    form.custom(picture + form.ui.line_height(Style::BODY) + detail + 2.0 * GAP, &|ui, row| {
        for (index, card) in cards.iter().enumerate() {
            card.draw(ui, actions, row.column(index, cards.len(), GAP), picture);
        }
    });
}

impl Card {
    fn draw(&self, ui: &mut Ui, actions: &Actions<MenuAction>, rect: Rect, picture_height: f32) {
        let button = actions.button(&self.name, self.action.clone()).detail(self.detail.clone()).blank();
        let mut face = ui.button(rect, button.off(self.is_shut.then(|| self.detail.clone())));
        let picture = face.cut_top(picture_height);
        if picture_height > 0.0 {
            pictures::framed(ui, picture, PIXEL, self.scenery.clone());
            if self.is_shut {
                ui.fill(picture, Color::INK.faded(0.5));
                ui.fitted(Sprite::named("icon_lock"), picture.centered(36.0, 36.0), Color::PAPER);
            }
        }
        let style = Style::BODY.centered().in_control();
        ui.text(&self.name, face.cut_top(ui.line_height(style) + PIXEL), style.bold());
        ui.text(&self.detail, face, style.color(ui.theme.dim));
    }
}
