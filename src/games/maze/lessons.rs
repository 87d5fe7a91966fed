//! The list of lessons. All are open from the start, since some players know Vim already.

use super::{dungeon, records::Category, words, MazeTale, MENU};
use crate::{
    rules::maze::Lesson,
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        input::{Input, Key},
        locale::tr,
        painter::{Ui, GAP},
        stars::star_row,
        text::Style,
    },
};

#[derive(Clone, Copy, Hash)]
pub struct Open(usize);

pub struct MazeLessons;

pub fn stars(save: &Save, index: usize) -> u64 {
    Category::of_lesson(index).stars(save)
}

impl Scene for MazeLessons {
    type Action = Open;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Open>) {
        dungeon::backdrop(ui);
        let (lang, save) = (ui.lang, ui.save);
        let next = (0..Lesson::COUNT).find(|&index| stars(save, index) == 0).unwrap_or(0);
        ui.page(&tr!(lang, "maze.lessons"), &|form| {
            form.note(&tr!(lang, "maze.lessons.note"));
            let (stars_width, style) =
                (if form.width > 400.0 { 108.0 } else { 60.0 }, Style::BODY.in_control());
            for index in 0..Lesson::COUNT {
                let name = format!("{}. {}", index + 1, words::lesson_text(lang, index, "name"));
                let (keys, earned) = (words::lesson_text(lang, index, "keys"), stars(save, index));
                let room = form.width - stars_width - 4.0 * GAP;
                let heights = [&name, &keys].map(|text| form.ui.text_height(text, room, style));
                form.custom(heights[0] + heights[1] + 2.0 * GAP, &|ui, rect| {
                    let button = actions
                        .button(&name, Open(index))
                        .detail(tr!(lang, "maze.stars", n = earned))
                        .blank();
                    let mut face = ui
                        .button(rect, if index == next { button.primary() } else { button })
                        .inset(GAP, 0.0);
                    star_row(
                        ui,
                        face.cut_right(stars_width).centered(stars_width, 24.0),
                        earned as usize,
                        false,
                    );
                    face = face.centered(face.w, heights[0] + heights[1]);
                    ui.text(&name, face.cut_top(heights[0]), style);
                    ui.text(&keys, face, style.color(ui.theme.accent));
                });
            }
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Open> {
        match input.key() {
            Some(Key::Letter('q')) => Next::POP,
            Some(Key::Letter(digit @ '1'..='9')) if (digit as usize - '1' as usize) < Lesson::COUNT => {
                Next::Choose(Open(digit as usize - '1' as usize))
            }
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, Open(index): Open, context: &mut Context) -> Next<Open> {
        Next::push(MazeTale::start(Lesson::setup(index), context))
    }
}
