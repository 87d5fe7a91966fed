//! The list of lessons. All are open from the start, since some players know Vim already.

use super::{records, room, words, ScrollTale, MENU};
use crate::{
    rules::scroll::{library, Family},
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        locale::tr,
        painter::{Ui, GAP},
        stars::star_row,
        text::Style,
    },
};

const WIDTH: f32 = 860.0;
const STARS_WIDTH: f32 = 88.0;

#[derive(Clone, Copy, Hash)]
pub struct Open(pub Family);

pub struct ScrollLessons;

impl Scene for ScrollLessons {
    type Action = Open;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Open>) {
        room::backdrop(ui);
        let (lang, save) = (ui.lang, ui.save);
        let (next, style) = (records::next_lesson(save).unwrap_or(Family::Steps), Style::BODY.in_control());
        let below = ui.titled_header(&tr!(lang, "scroll.lessons"));
        ui.sheet(below, WIDTH, (0.5, 0.3), &|form| {
            form.note(&tr!(lang, "scroll.lessons.note"));
            let line = form.ui.line_height(style);
            form.tiles(Family::ALL.len(), 14.0 * line, line + 28.0 + 2.0 * GAP, &|ui, index, rect| {
                let family = Family::ALL[index];
                let (name, earned) = (words::lesson_title(lang, family), records::lesson_stars(save, family));
                let button =
                    actions.button(&name, Open(family)).detail(tr!(lang, "scroll.stars", n = earned)).blank();
                let mut face =
                    ui.button(rect, if family == next { button.primary() } else { button }).inset(GAP, 0.0);
                face = face.centered(face.w, line + 28.0);
                ui.text(&name, face.cut_top(line), style);
                star_row(ui, face.cut_right(STARS_WIDTH).centered(STARS_WIDTH, 24.0), earned as usize, false);
                let keys =
                    if family == Family::Counts { "3l 5j".into() } else { words::keys_of(family.motions()) };
                keys.split(' ').for_each(|keys| ui.chip(keys, &mut face, ui.theme.accent));
            });
        });
    }

    fn choose(&mut self, Open(family): Open, context: &mut Context) -> Next<Open> {
        Next::push(ScrollTale::start(library::lesson(family, context.lang.code()), context))
    }
}
