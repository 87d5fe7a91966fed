//! The program's name, as the title screen shows it.

use crate::{
    art::{color::Color, geometry::Rect},
    ui::{locale::tr, painter::Ui, text::Style},
};

/// The name in gold, with a darker lower half and a shadow.
pub fn draw(ui: &mut Ui, rect: Rect) {
    let name = tr!(ui.lang, "title.name");
    let widest = ui.text_width(&name, Style::HEADING.size(8.0)) / 8.0 + 2.0;
    let size = ui.whole((rect.w / widest).min(rect.h / 10.0));
    let style = Style::HEADING.size(size).outlined();
    ui.floating(&mut |ui| _ = ui.text(&name, rect.moved(0.0, size), style.color(Color::INK).decor()));
    ui.text(&name, rect, style.color(Color::LEMON));
    for (from, color) in [(-2.0, Color::GOLD), (1.0, Color::ORANGE)] {
        let lower = Rect { y: (rect.center().y + from * size).floor(), ..rect };
        let shade = Style::HEADING.size(size).color(color).decor();
        ui.floating(&mut |ui| ui.clipped(lower, &mut |ui| _ = ui.text(&name, rect, shade)));
    }
}
