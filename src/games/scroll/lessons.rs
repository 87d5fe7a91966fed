//! The lessons, as sealed scrolls on a shelf.

use super::{
    records,
    sample::{self, Sample},
    words, ScrollTale, MENU,
};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::scroll::{library, Family},
    typing::lessons::LessonList,
    ui::{
        painter::{Ui, PIXEL},
        scenery::Scenery,
        stars::star_row,
    },
};

const STARS_HEIGHT: f32 = 26.0;

pub const LIST: LessonList = LessonList {
    title: "scroll.lessons",
    note: "scroll.lessons.note",
    invitation: "scroll.lessons.none_done",
    kind: MENU,
    backdrop: "scroll_backdrop",
    count: Family::ALL.len(),
    name: |lang, index| words::lesson_text(lang, Family::ALL[index], "name"),
    keys: |_, index| words::family_keys(Family::ALL[index]),
    stars: |save, index| records::lesson_stars(save, Family::ALL[index]),
    picture: draw_scroll,
    picture_height: sample::HEIGHT * PIXEL + STARS_HEIGHT,
    start: |index, context| {
        ScrollTale::start(library::lesson(Family::ALL[index], context.lang.code()), context)
    },
};

/// A scroll that has been read lies open. The next is lit, and later ones are in shadow.
fn draw_scroll(ui: &mut Ui, mut frame: Rect, index: usize, is_next: bool) {
    let family = Family::ALL[index];
    let stars = records::lesson_stars(ui.save, family);
    star_row(ui, frame.cut_bottom(STARS_HEIGHT), stars as usize, false);
    if stars > 0 {
        return Sample::of(family).draw(ui, frame);
    }
    let stage = Scenery::named("sealed_scroll").with("next", is_next.into()).draw(ui, frame);
    let keys = words::family_keys(family);
    let seal = Rect::around(stage.at(0.0, 11.0), 0.0, 0.0);
    ui.keys(keys.split(' ').next().unwrap_or_default(), seal, 3.0, Color::PAPER);
}
