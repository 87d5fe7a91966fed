//! The lessons, as a row of gates.

use super::{records::Category, words, MazeTale, MENU};
use crate::{
    art::geometry::Rect,
    rules::maze::{Lesson, Setup},
    typing::lessons::LessonList,
    ui::{painter::Ui, scenery::Scenery, stars::star_row},
};

pub const LIST: LessonList = LessonList {
    title: "maze.lessons",
    note: "maze.lessons.note",
    invitation: "maze.lessons.none_done",
    kind: MENU,
    backdrop: "maze_backdrop",
    count: Lesson::COUNT,
    name: |lang, index| words::lesson_text(lang, index, "name"),
    keys: |lang, index| words::lesson_text(lang, index, "keys"),
    stars: |save, index| Category::of_lesson(index).stars(save),
    picture: draw_gate,
    picture_height: 128.0,
    start: |index, context| MazeTale::start(Setup::lesson(index), context),
};

/// A gate that has been passed stands open, the knight waits at the next one, and later ones are in shadow.
fn draw_gate(ui: &mut Ui, mut frame: Rect, index: usize, is_next: bool) {
    let (stars, emblem) = (Category::of_lesson(index).stars(ui.save), Lesson::emblem(index));
    let scenery = Scenery::named("lesson_gate").with("open", (stars > 0).into()).with("next", is_next.into());
    let stage = scenery.draw(ui, frame);
    if stars == 0 {
        ui.ivory_key(emblem, stage.at(if is_next { 0.2 * frame.w / stage.scale } else { 0.0 }, 18.0), 3.0);
    }
    star_row(ui, frame.cut_top(28.0), stars as usize, false);
}
