//! The lessons, as sealed scrolls on a shelf.

use super::{
    records,
    sample::{self, Sample},
    MendTale, ScrollTale, MENU,
};
use crate::{
    art::{color::Color, geometry::Rect},
    course, playthrough,
    rules::{course::Skill, scroll::library},
    scene::{AnyScene, Context},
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
    count: Skill::COUNT,
    name: |lang, index| course::skill_text(lang, skill(index), "name"),
    keys: |_, index| skill(index).keys(),
    stars: |save, index| records::lesson_stars(save, skill(index)),
    picture: draw_scroll,
    picture_height: sample::HEIGHT * PIXEL + STARS_HEIGHT,
    start,
};

fn skill(index: usize) -> Skill {
    Skill::numbered(index + 1).expect("the list has a lesson for each skill")
}

fn start(index: usize, context: &mut Context) -> Box<dyn AnyScene> {
    let (story, editor) = (context.lang.code(), records::editor(&context.save));
    match skill(index) {
        Skill::Motions(family) => ScrollTale::start(library::lesson(family, story), context),
        Skill::Edits(lesson) => playthrough::start::<MendTale>(lesson.setup(story, editor), context),
    }
}

/// A scroll that has been read lies open. The next is lit, and later ones are in shadow.
fn draw_scroll(ui: &mut Ui, mut frame: Rect, index: usize, is_next: bool) {
    let skill = skill(index);
    let stars = records::lesson_stars(ui.save, skill);
    star_row(ui, frame.cut_bottom(STARS_HEIGHT), stars as usize, false);
    if stars > 0 {
        return Sample::of_skill(skill).draw(ui, frame);
    }
    let stage = Scenery::named("sealed_scroll").with("next", is_next.into()).draw(ui, frame);
    let keys = skill.keys();
    let seal = Rect::around(stage.at(0.0, 11.0), 0.0, 0.0);
    ui.keys(keys.split(' ').next().unwrap_or_default(), seal, 3.0, Color::PAPER);
}
