//! The title screen: a card for each game.

pub mod cards;
mod diorama;

use super::{landscape, routes::Go, Kind, Scene};
use crate::{
    art::{color::Color, geometry::Rect},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        sheets::Common,
        text::Style,
        theme::Theme,
    },
};

pub const WIDEST: f32 = 920.0;
/// Below this height the title is spare: a small logo, and no pitches.
const SHORT: f32 = 620.0;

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
            let pitches = ["title.forest.pitch", "title.ninja.pitch", "title.maze.pitch"];
            cards::draw(
                form,
                pitches.map(|key| if short { String::new() } else { tr!(lang, key) }),
                [false; 3],
            );
            form.gap(if short { 0.0 } else { GAP });
            extras(form);
        };
        ui.high_form(area, &fill);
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
