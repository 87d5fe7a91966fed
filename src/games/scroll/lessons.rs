//! The lessons, each with a picture of its motion. All are open from the start, since some players know Vim already.

use super::{
    records, room,
    sample::{self, Sample},
    words, ScrollTale, MENU,
};
use crate::{
    art::geometry::Rect,
    rules::scroll::{library, Family},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::PictureButton,
        locale::tr,
        painter::{Ui, PIXEL},
        stars::star_row,
    },
};

const WIDTH: f32 = 1020.0;
const STARS_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Open(Family),
    OpenNext,
}

pub struct ScrollLessons;

fn next(save: &Save) -> Family {
    records::next_lesson(save).unwrap_or(Family::Steps)
}

impl Scene for ScrollLessons {
    type Action = Action;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        room::backdrop(ui);
        let (lang, save) = (ui.lang, ui.save);
        let cards = Family::ALL.map(|family| {
            let stars = records::lesson_stars(save, family);
            let button = actions.button(words::lesson_title(lang, family), Action::Open(family));
            let picture = move |ui: &mut Ui, mut frame: Rect| {
                star_row(ui, frame.cut_bottom(STARS_HEIGHT), stars as usize, false);
                Sample::of(family).draw(ui, frame);
            };
            PictureButton::new(button.detail(tr!(lang, "common.stars", n = stars)), picture)
                .keys(words::family_keys(family))
        });
        let below = ui.titled_header(&tr!(lang, "scroll.lessons"));
        ui.sheet(below, WIDTH, (0.5, 0.3), &|form| {
            let start = actions.button(tr!(lang, "play.start"), Action::OpenNext).icon("icon_play");
            form.button(start.detail(words::lesson_title(lang, next(save))).primary());
            let least_width = if form.width > 500.0 { 180.0 } else { 156.0 };
            form.picture_buttons(&cards, least_width, sample::HEIGHT * PIXEL + STARS_HEIGHT);
            form.note(&tr!(lang, "scroll.lessons.note"));
        });
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        let family = match action {
            Action::Open(family) => family,
            Action::OpenNext => next(&context.save),
        };
        Next::push(ScrollTale::start(library::lesson(family, context.lang.code()), context))
    }
}
