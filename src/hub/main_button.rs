//! The title screen's Continue.

use crate::{
    art::{atlas::Sprite, color::Color},
    playthrough::TaleEntry,
    ui::{
        button::{Button, ICON},
        control::ActionId,
        form::Form,
        locale::tr,
        painter::{GAP, PIXEL},
        text::Style,
    },
};

const WIDEST: f32 = 480.0;
const PICTURE: f32 = 64.0;

/// Leads into a game, whose picture it shows.
pub struct MainButton {
    pub tale: &'static TaleEntry,
    /// Where in the game.
    pub detail: String,
    pub action: ActionId,
}

impl MainButton {
    pub fn fill(&self, form: &mut Form) {
        let (label, name) = (tr!(form.lang, "common.continue"), tr!(form.lang, self.tale.card.name));
        let said = format!("{name}, {}", self.detail);
        let button = Button::new(&label, self.action).detail(said).primary().alone().blank();
        let detail = &self.detail;
        let [large, small] =
            [Style::HEADING.left(), Style::BODY].map(|style| style.color(Color::INK).in_control());
        let width = form.width.min(WIDEST);
        let text_width = width - PICTURE - ICON - 5.0 * GAP;
        let heights = [
            form.ui.text_height(&label, text_width, large) - PIXEL,
            form.ui.text_height(detail, text_width, small),
        ];
        form.custom(heights[0] + heights[1] + 2.0 * GAP, &|ui, row| {
            let rect = row.centered(width, row.h);
            let mut face = ui.button(rect, button.clone());
            let frame = face.cut_left(PICTURE + GAP).centered(PICTURE, PICTURE - PIXEL);
            ui.clipped(frame, &mut |ui| (self.tale.card.picture)(ui, frame));
            ui.border(frame, PIXEL, Color::INK);
            ui.fitted(
                Sprite::named("icon_play"),
                face.cut_right(ICON + 2.0 * GAP).centered(ICON, ICON),
                Color::INK,
            );
            let mut room = face.centered(text_width, heights[0] + heights[1]);
            ui.text(&label, room.cut_top(heights[0]), large);
            ui.text(detail, room, small);
        });
    }
}
