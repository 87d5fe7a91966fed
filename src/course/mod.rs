//! The seven-day course in Vim. It opens the games' boards by their places, and a board whose series is the
//! course's reports back through [`step`].

mod card;
mod chart;
mod progress;
pub mod step;
mod terminal;
#[cfg(test)]
pub mod tests;
mod today;
mod words;

pub use words::skill_text;

use crate::{
    rules::course::Exercise,
    scene::{Actions, Kind, Screen},
    sound::Tune,
    ui::{button::Button, locale::tr, painter::Ui, theme::Theme},
};
use terminal::Terminal;

const MENU: Kind = Kind::Menu(Theme::SCROLL, Tune::Scroll);

pub const TODAY: Screen = Screen::of_hub("course", |_, _| Some(today::CourseDay::default().into()));
pub const CARD: Screen = Screen::of_hub("course-card", |_, _| Some(card::CourseCard.into()));
pub const REHEARSAL: Screen =
    Screen::of_hub("rehearsal", |task, _| Terminal::open(Exercise::Rehearsal, task));
pub const PLACEMENT: Screen =
    Screen::of_hub("placement", |task, _| Terminal::open(Exercise::Placement, task));

/// A menu's way in, with how far the player has got.
pub fn button<A: 'static>(ui: &Ui, actions: &Actions<A>) -> Button {
    let detail = match progress::next(ui.save) {
        next if (next.day, next.index) == (1, 0) => tr!(ui.lang, "course.invitation"),
        next => words::position(ui.lang, next),
    };
    actions.link(tr!(ui.lang, "course.today"), TODAY.place()).icon("icon_calendar").detail(detail)
}
