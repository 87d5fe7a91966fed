//! The title screen: a card for each game.

mod diorama;

use super::{landscape, routes::Go, Kind, Scene};
use crate::{
    art::{color::Color, geometry::Rect},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
        theme::Theme,
    },
};

struct Card {
    game: Go,
    name: &'static str,
    pitch: &'static str,
    theme: Theme,
    picture: fn(&mut Ui, Rect),
}

const CARDS: [Card; 3] = [
    Card {
        game: Go::Forest,
        name: "title.forest",
        pitch: "title.forest.pitch",
        theme: Theme::FOREST,
        picture: diorama::forest,
    },
    Card {
        game: Go::Ninja,
        name: "title.ninja",
        pitch: "title.ninja.pitch",
        theme: Theme::NINJA,
        picture: diorama::ninja,
    },
    Card {
        game: Go::Maze,
        name: "title.maze",
        pitch: "title.maze.pitch",
        theme: Theme::MAZE,
        picture: diorama::maze,
    },
];

const WIDEST: f32 = 920.0;
/// Below this height the title is spare: a small logo, and no pitches.
const SHORT: f32 = 620.0;
const CARD_PADDING: f32 = 3.0 * PIXEL;

pub struct Title;

impl Scene for Title {
    fn kind(&self) -> Kind {
        Kind::Menu(Theme::DUSK, Tune::Title)
    }

    fn draw(&self, ui: &mut Ui) {
        landscape::draw(ui);
        let (safe, lang) = (ui.view.safe, ui.lang);
        let short = safe.h < SHORT;
        let mut header = ui.gear(false);
        let language = Button::new(tr!(lang.next(), "language.name"), Common::Language).icon("icon_globe");
        let language = if short { language.icon_only() } else { language };
        let width = if short { ui.view.target } else { ui.button_width(&language) };
        ui.button(header.bar.cut_left(width), language);
        if short {
            logo(ui, header.bar.inset(GAP / 2.0, -GAP / 2.0));
        }
        let area = header.below.centered(safe.w.min(WIDEST), header.below.h);
        let fill = |form: &mut Form| {
            if !short {
                form.custom((form.width / 7.0).min(110.0) + GAP, &|ui, rect| logo(ui, rect));
                form.gap(-GAP);
                form.styled(&tr!(lang, "title.tagline"), Style::BODY.centered().outlined());
                form.gap(GAP * 1.5);
            }
            cards(form, short);
            form.gap(if short { 0.0 } else { GAP });
            extras(form);
        };
        let spare = (area.h - ui.form_height(area.w, &fill)).max(0.0);
        let above = ((spare - 110.0).max(0.0) * 0.3).floor();
        ui.form(Rect { y: area.y + above, h: area.h - above, ..area }, &fill);
    }
}

/// The name in gold, with a darker lower half and a shadow.
fn logo(ui: &mut Ui, rect: Rect) {
    let name = tr!(ui.lang, "title.name");
    let widest = ui.text_width(&name, Style::HEADING.size(8.0)) / 8.0 + 2.0;
    let size = ui.whole((rect.w / widest).min(rect.h / 10.0));
    let style = Style::HEADING.size(size).outlined();
    ui.text(&name, rect.moved(0.0, size), style.color(Color::INK).decor());
    ui.text(&name, rect, style.color(Color::hex(0xfff3a6)));
    for (from, color) in [(-2.0, Color::GOLD), (1.0, Color::hex(0xf08a2e))] {
        let lower = Rect { y: (rect.center().y + from * size).floor(), ..rect };
        ui.clipped(lower, &mut |ui| _ = ui.text(&name, rect, Style::HEADING.size(size).color(color).decor()));
    }
}

fn cards(form: &mut Form, short: bool) {
    let across = !form.ui.view.is_portrait() || form.width > 700.0;
    let gap = if short { GAP } else { 2.0 * GAP };
    let picture = match (across, short) {
        (true, false) => 192.0,
        (true, true) => (form.ui.view.safe.h - 250.0).clamp(64.0, 128.0),
        (false, false) => 128.0,
        (false, true) => 96.0,
    };
    let card_width = if across {
        (form.width - 2.0 * gap) / 3.0 - 2.0 * CARD_PADDING
    } else {
        form.width - picture - 2.0 * CARD_PADDING
    };
    let words = |card: &Card| {
        [tr!(form.lang, card.name), if short { String::new() } else { tr!(form.lang, card.pitch) }]
    };
    let texts = CARDS.each_ref().map(words);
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
        let mut face =
            ui.button(rect, if index == 0 { button.primary() } else { button }).inset(2.0 * PIXEL, PIXEL);
        let frame = if across { face.cut_top(picture) } else { face.cut_left(picture) };
        face.cut_left(if across { 0.0 } else { 2.0 * PIXEL });
        ui.clipped(frame, &mut |ui| (card.picture)(ui, frame));
        ui.border(frame, PIXEL, ui.theme.edge);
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

fn extras(form: &mut Form) {
    let buttons = [
        Button::new(tr!(form.lang, "title.daily"), Go::Daily).icon("icon_calendar"),
        Button::new(tr!(form.lang, "title.editor"), Go::Editor).icon("icon_pencil"),
        Button::new(tr!(form.lang, "title.open"), Go::Open).icon("icon_paste"),
    ];
    let third = (form.width - 2.0 * GAP) / 3.0;
    let buttons = buttons.map(|button| if third < 200.0 { button.stacked() } else { button });
    let height = buttons.iter().map(|button| form.ui.button_height(button, third)).fold(0.0, f32::max);
    form.custom(height, &|ui, rect| {
        let row = rect.centered(rect.w.min(680.0), rect.h);
        for (index, button) in buttons.iter().enumerate() {
            ui.button(row.column(index, 3, GAP), button.clone());
        }
    });
}
