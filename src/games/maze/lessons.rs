//! The lessons, as a row of gates. All can be played from the start, since some players know Vim already.

use super::{records::Category, words, MazeTale, MENU};
use crate::{
    art::geometry::Rect,
    rules::maze::{Lesson, Setup},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::PictureButton,
        input::{Input, Key},
        locale::tr,
        painter::Ui,
        scenery::Scenery,
        stars::star_row,
    },
};

const WIDTH: f32 = 880.0;

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Open(usize),
    OpenNext,
}

pub struct MazeLessons;

pub fn stars(save: &Save, index: usize) -> u64 {
    Category::of_lesson(index).stars(save)
}

/// The first that has not been won, or else the first with the fewest stars.
fn next(save: &Save) -> usize {
    (0..Lesson::COUNT).min_by_key(|&index| stars(save, index)).unwrap_or(0)
}

/// A gate that has been passed stands open, the knight waits at the next one, and later ones are in shadow.
fn draw_gate(ui: &mut Ui, mut frame: Rect, emblem: &str, stars: u64, is_next: bool) {
    let scenery = Scenery::named("lesson_gate").with("open", (stars > 0).into()).with("next", is_next.into());
    let stage = scenery.draw(ui, frame);
    if stars == 0 {
        ui.ivory_key(emblem, stage.at(if is_next { 0.2 * frame.w / stage.scale } else { 0.0 }, 18.0), 3.0);
    }
    star_row(ui, frame.cut_top(28.0), stars as usize, false);
}

impl Scene for MazeLessons {
    type Action = Action;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        ui.backdrop("maze_backdrop");
        let (lang, save, next) = (ui.lang, ui.save, next(ui.save));
        let gate = |index: usize| {
            let stars = stars(save, index);
            let button = actions.button(words::lesson_title(lang, index), Action::Open(index));
            let picture =
                move |ui: &mut Ui, frame| draw_gate(ui, frame, Lesson::emblem(index), stars, index == next);
            PictureButton::new(button.detail(tr!(lang, "common.stars", n = stars)), picture)
                .keys(words::lesson_text(lang, index, "keys"))
        };
        let gates: Vec<_> = (0..Lesson::COUNT).map(gate).collect();
        let below = ui.titled_header(&tr!(lang, "maze.lessons"));
        ui.sheet(below, WIDTH, (0.5, 0.3), &|form| {
            let start = actions.button(tr!(lang, "play.start"), Action::OpenNext).icon("icon_play");
            form.button(start.detail(words::lesson_title(lang, next)).primary());
            form.picture_buttons(&gates, if form.width > 500.0 { 190.0 } else { 150.0 }, 128.0);
            form.note(&tr!(lang, "maze.lessons.note"));
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Action> {
        match input.key() {
            Some(Key::Letter('q')) => Next::POP,
            Some(Key::Letter(digit @ '1'..='9')) if (digit as usize - '1' as usize) < Lesson::COUNT => {
                Next::Choose(Action::Open(digit as usize - '1' as usize))
            }
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        let index = match action {
            Action::Open(index) => index,
            Action::OpenNext => next(&context.save),
        };
        Next::push(MazeTale::start(Setup::lesson(index), context))
    }
}
