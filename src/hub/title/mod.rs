//! The title screen: a card for each game.

use super::cards::{self, GameCard, SHORT, WIDEST};
use crate::{
    art::{color::Color, geometry::Rect},
    launch::Target,
    playthrough::TaleEntry,
    scene::{Actions, Kind, Route, Scene},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        landscape,
        locale::tr,
        painter::{Ui, GAP},
        sheets::Common,
        text::Style,
        theme::Theme,
    },
};

pub struct Title {
    tales: &'static [TaleEntry],
}

impl Title {
    pub fn new(tales: &'static [TaleEntry]) -> Self {
        Self { tales }
    }
}

impl Scene for Title {
    type Action = ();

    fn address(&self) -> Option<String> {
        Some(Target::Title.address())
    }

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::DUSK, Tune::Title)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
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
            let card = |tale: &'static TaleEntry| {
                let words = if short { String::new() } else { tr!(lang, tale.card.pitch) };
                GameCard { tale, words, won: false, route: Route::Menu(tale.name()) }
            };
            cards::draw(form, actions, &self.tales.iter().map(card).collect::<Vec<_>>());
            form.gap(if short { 0.0 } else { GAP });
            extras(form, actions, self.tales);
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

fn extras(form: &mut Form, actions: &Actions<()>, tales: &[TaleEntry]) {
    let link = |label, icon, route| actions.link(tr!(form.lang, label), route).icon(icon);
    let mut buttons = vec![link("title.daily", "icon_calendar", Route::Daily)];
    let editors = tales.iter().filter(|tale| tale.editor.is_some());
    buttons.extend(editors.map(|tale| link("title.editor", "icon_pencil", Route::Editor(tale.name()))));
    buttons.push(link("title.open", "icon_paste", Route::Open));
    let width = (form.width + GAP) / buttons.len() as f32 - GAP;
    let buttons: Vec<_> =
        buttons.into_iter().map(|button| if width < 200.0 { button.stacked() } else { button }).collect();
    let height = buttons.iter().map(|button| form.ui.button_height(button, width)).fold(0.0, f32::max);
    form.custom(height, &|ui, rect| {
        let row = rect.centered(rect.w.min(680.0), rect.h);
        for (index, button) in buttons.iter().enumerate() {
            ui.button(row.column(index, buttons.len(), GAP), button.clone());
        }
    });
}
