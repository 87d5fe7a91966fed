//! The picture on the game's card.

use super::{knight::figure, parchment::roller, runes::seal};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        font::mono,
        geometry::{Rect, Vec2},
    },
    playthrough::{daily::Win, Card, Measure, Tally, Thumbnail, Timing},
    rules::daily::Date,
    save::Save,
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        painter::Ui,
        scenery::Scenery,
        theme::Theme,
    },
};

pub const CARD: Card = Card {
    name: "scroll.name",
    pitch: "scroll.pitch",
    theme: Theme::SCROLL,
    tune: Tune::Scroll,
    picture,
    emoji: "📜",
    timing: Timing::Typed,
    menu: || super::menu::ScrollMenu::new().into(),
    screens: super::SCREENS,
    tallies,
    next_level: |lang, save| super::lessons::LIST.next_level(lang, save, super::LESSONS.place()),
    daily_text,
    thumbnail: |_| Thumbnail::default(),
};

fn tallies(save: &Save) -> Vec<Tally> {
    let (icon, done) = (Sprite::named("scroll_rune"), super::lessons::LIST.done(save));
    vec![Tally { icon, tint: Color::WHITE, label: "scroll.name", done, all: super::lessons::LIST.count }]
}

fn daily_text(lang: Lang, _: Date, win: Option<Win>) -> String {
    win.map_or(tr!(lang, "scroll.daily"), |win| Measure::AgainstShortest.read(win.score << 32).headline(lang))
}

/// Motions rather than words, so that it suits every language.
const LINE: &str = "w b $";
const KNIGHT: usize = 0;
const RUNE: usize = 4;

fn picture(ui: &mut Ui, frame: Rect) {
    ui.clipped(frame, &mut |ui| {
        let pixel = Scenery::named("scroll_cover").draw(ui, frame).scale;
        let paper = frame.centered(40.0 * pixel, 28.0 * pixel).moved(-8.0 * pixel, 0.0);
        ui.fill(paper, Color::PARCHMENT);
        for y in [paper.y - 8.0 * pixel, paper.bottom()] {
            roller(ui, Rect { y, h: 8.0 * pixel, ..paper }, pixel);
        }

        for (index, letter) in LINE.chars().enumerate() {
            let corner =
                Vec2::new(paper.x, paper.y) + Vec2::new(6.0 + index as f32 * mono::WIDTH, 7.0) * pixel;
            let plate = Rect::new(corner.x - pixel, corner.y + 5.0 * pixel, 7.0 * pixel, 11.0 * pixel);
            match index {
                KNIGHT => figure(ui, plate, 0, false, Color::WHITE),
                RUNE => seal(ui, plate, 0),
                _ => {}
            }
            let ink = if matches!(index, KNIGHT | RUNE) { Color::WHITE } else { Color::COCOA };
            mono::draw(&mut ui.canvas, &letter.to_string(), corner, pixel, ink);
        }
    });
}
