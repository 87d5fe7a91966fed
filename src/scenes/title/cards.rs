//! A card for each game, on the title screen and in the daily tale.

use super::{diorama, SHORT};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    scenes::routes::Go,
    ui::{
        button::{Button, ICON},
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
        theme::Theme,
    },
};

const CARD_PADDING: f32 = 3.0 * PIXEL;

struct Card {
    game: Go,
    name: &'static str,
    theme: Theme,
    picture: fn(&mut Ui, Rect),
}

const CARDS: [Card; 3] = [
    Card { game: Go::Forest, name: "title.forest", theme: Theme::FOREST, picture: diorama::forest },
    Card { game: Go::Ninja, name: "title.ninja", theme: Theme::NINJA, picture: diorama::ninja },
    Card { game: Go::Maze, name: "title.maze", theme: Theme::MAZE, picture: diorama::maze },
];

/// `words` go under the games' names. The first card that is not `won` has the focus.
pub fn draw(form: &mut Form, words: [String; 3], won: [bool; 3]) {
    let short = form.ui.view.safe.h < SHORT;
    let across = !form.ui.view.is_portrait() || form.width > 700.0;
    let gap = if short { GAP } else { 2.0 * GAP };
    let picture = match (across, short) {
        (true, false) => 192.0,
        (true, true) => {
            (form.ui.view.safe.h - if words[0].is_empty() { 250.0 } else { 320.0 }).max(64.0).min(128.0)
        }
        (false, false) => 128.0,
        (false, true) => 96.0,
    };
    let card_width = if across {
        (form.width - 2.0 * gap) / 3.0 - 2.0 * CARD_PADDING
    } else {
        form.width - picture - 2.0 * CARD_PADDING
    };
    let texts = [0, 1, 2].map(|index| [tr!(form.lang, CARDS[index].name), words[index].clone()]);
    let first = won.iter().position(|won| !won);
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
        (0..3).map(|card| height(form.ui, card, 0) + height(form.ui, card, 1)).fold(0.0, f32::max) + GAP;
    let draw = |ui: &mut Ui, index: usize, rect: Rect| {
        let (card, [name, pitch], usual) = (&CARDS[index], &texts[index], ui.theme);
        if !ui.settings.high_contrast {
            ui.theme = Theme { button: card.theme.panel, ..card.theme };
        }
        let button = Button::new(name, card.game.clone()).detail(pitch.clone()).blank();
        let mut face = ui
            .button(rect, if Some(index) == first { button.primary() } else { button })
            .inset(2.0 * PIXEL, PIXEL);
        let frame = if across { face.cut_top(picture) } else { face.cut_left(picture) };
        face.cut_left(if across { 0.0 } else { 2.0 * PIXEL });
        ui.clipped(frame, &mut |ui| (card.picture)(ui, frame));
        ui.border(frame, PIXEL, ui.theme.edge);
        if won[index] {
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
        let row =
            |ui: &mut Ui, rect: Rect| (0..3).for_each(|index| draw(ui, index, rect.column(index, 3, gap)));
        form.custom(picture + tallest + (gap - GAP) + 7.0 * PIXEL, &row);
    } else {
        form.tiles(3, form.width, tallest.max(picture * 0.75) + 7.0 * PIXEL, &draw);
    }
}
