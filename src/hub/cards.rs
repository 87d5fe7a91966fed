//! A card for each game, on the title screen and in the daily tale.

use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::TaleEntry,
    scene::{Actions, Route},
    ui::{
        button::ICON,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
        theme::Theme,
    },
};

const CARD_PADDING: f32 = 3.0 * PIXEL;

/// Below this height a screen of cards is spare.
pub const SHORT: f32 = 620.0;
pub const WIDEST: f32 = 920.0;

pub struct GameCard {
    pub tale: &'static TaleEntry,
    /// These go under the game's name.
    pub words: String,
    pub won: bool,
    pub route: Route,
}

/// The first card that is not won has the focus.
pub fn draw<A>(form: &mut Form, actions: &Actions<A>, cards: &[GameCard]) {
    let count = cards.len();
    let short = form.ui.view.safe.h < SHORT;
    let across = !form.ui.view.is_portrait() || form.width > 700.0;
    let gap = if short { GAP } else { 2.0 * GAP };
    let picture = match (across, short) {
        (true, false) => 192.0,
        (true, true) => {
            (form.ui.view.safe.h - if cards[0].words.is_empty() { 250.0 } else { 320.0 }).clamp(64.0, 128.0)
        }
        (false, false) => 128.0,
        (false, true) => 96.0,
    };
    let card_width = if across {
        (form.width + gap) / count as f32 - gap - 2.0 * CARD_PADDING
    } else {
        form.width - picture - 2.0 * CARD_PADDING
    };
    let texts: Vec<_> =
        cards.iter().map(|card| [tr!(form.lang, card.tale.card.name), card.words.clone()]).collect();
    let first = cards.iter().position(|card| !card.won);
    let styles = [Style::BODY.bold().in_control(), Style::BODY.in_control()].map(|style| {
        if across {
            style.centered()
        } else {
            style
        }
    });
    let text_width = card_width - 2.0 * GAP;
    let height = |ui: &Ui, card: usize, part: usize| match &texts[card][part] {
        text if text.is_empty() => 0.0,
        text => ui.text_height(text, text_width, styles[part]),
    };
    let tallest =
        (0..count).map(|card| height(form.ui, card, 0) + height(form.ui, card, 1)).fold(0.0, f32::max) + GAP;
    let draw = |ui: &mut Ui, index: usize, rect: Rect| {
        let (card, [name, pitch], usual) = (&cards[index].tale.card, &texts[index], ui.theme);
        if !ui.settings.high_contrast {
            ui.theme = Theme { button: card.theme.panel, ..card.theme };
        }
        let button = actions.link(name, cards[index].route.clone()).detail(pitch.clone()).blank();
        let mut face = ui
            .button(rect, if Some(index) == first { button.primary() } else { button })
            .inset(2.0 * PIXEL, PIXEL);
        let frame = if across { face.cut_top(picture) } else { face.cut_left(picture) };
        face.cut_left(if across { 0.0 } else { 2.0 * PIXEL });
        ui.clipped(frame, &mut |ui| (card.picture)(ui, frame));
        ui.border(frame, PIXEL, ui.theme.edge);
        if cards[index].won {
            let badge = Rect::new(frame.x + 2.0 * PIXEL, frame.y + 2.0 * PIXEL, ICON + GAP, ICON + GAP);
            ui.rounded(badge.inset(-PIXEL, -PIXEL), PIXEL, Color::INK);
            ui.rounded(badge, PIXEL, Color::GOLD);
            ui.fitted(Sprite::named("icon_check"), badge.centered(ICON, ICON), Color::INK);
        }
        let mut room = face.centered(text_width, height(ui, index, 0) + height(ui, index, 1));
        ui.text(name, room.cut_top(height(ui, index, 0)), styles[0].color(ui.theme.accent));
        ui.text(pitch, room, styles[1]);
        ui.theme = usual;
    };
    if across {
        let row = |ui: &mut Ui, rect: Rect| {
            (0..count).for_each(|index| draw(ui, index, rect.column(index, count, gap)))
        };
        form.custom(picture + tallest + (gap - GAP) + 7.0 * PIXEL, &row);
    } else {
        form.tiles(count, form.width, tallest.max(picture * 0.75) + 7.0 * PIXEL, &draw);
    }
}
