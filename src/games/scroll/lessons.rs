//! The lessons, as sealed scrolls on a shelf. All are open from the start, since some players know Vim already.

use super::{
    records,
    sample::{self, Sample},
    words, ScrollTale, MENU,
};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::scroll::{library, Family},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::PictureButton,
        locale::tr,
        painter::{Ui, PIXEL},
        scenery::Scenery,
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

/// The next lesson is lit, and later ones are in shadow.
fn draw_sealed(ui: &mut Ui, frame: Rect, family: Family, is_next: bool) {
    let stage = Scenery::named("sealed_scroll").with("next", is_next.into()).draw(ui, frame);
    let keys = words::family_keys(family);
    let seal = Rect::around(stage.at(0.0, 11.0), 0.0, 0.0);
    ui.keys(keys.split(' ').next().unwrap_or_default(), seal, 3.0, Color::PAPER);
}

impl Scene for ScrollLessons {
    type Action = Action;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        ui.backdrop("scroll_backdrop");
        let (lang, save) = (ui.lang, ui.save);
        let cards = Family::ALL.map(|family| {
            let stars = records::lesson_stars(save, family);
            let button = actions.button(words::lesson_title(lang, family), Action::Open(family));
            let picture = move |ui: &mut Ui, mut frame: Rect| {
                star_row(ui, frame.cut_bottom(STARS_HEIGHT), stars as usize, false);
                if stars > 0 {
                    Sample::of(family).draw(ui, frame);
                } else {
                    draw_sealed(ui, frame, family, family == next(save));
                }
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
