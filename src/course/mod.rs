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

pub use progress::{is_begun, is_due};
pub use words::{key_rows, skill_text};

use crate::{
    playthrough::SavedGames,
    rules::course::Exercise,
    save::Save,
    scene::{Actions, Kind, Screen},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        locale::{tr, Lang},
        theme::Theme,
    },
};
use terminal::Terminal;

const MENU: Kind = Kind::Menu(Theme::SCROLL, Tune::Scroll);

pub const TODAY: Screen = Screen::of_hub("course", |_, _| Some(today::CourseDay::default().into()));
pub const CARD: Screen = Screen::of_hub("course-card", |_, _| Some(card::CourseCard.into()));
pub const REHEARSAL: Screen =
    Screen::of_hub("rehearsal", |task, _| Terminal::open(Exercise::Rehearsal, task));
pub const PLACEMENT: Screen =
    Screen::of_hub("placement", |task, _| Terminal::open(Exercise::Placement, task));

/// How far the player has got.
pub fn standing(lang: Lang, save: &Save) -> String {
    if is_begun(save) {
        words::position(lang, progress::next(save))
    } else {
        tr!(lang, "course.invitation")
    }
}

/// The main button of a Vim game's menu is Continue, or else the course. Returns the links that go at the
/// menu's foot, which have the course if Continue took its place.
pub fn lead_menu<A: 'static>(form: &mut Form, actions: &Actions<A>, saved: &SavedGames) -> Vec<Button> {
    let today = actions.link(tr!(form.lang, "course.today"), TODAY.place()).icon("icon_calendar");
    if saved.fill(form, actions) {
        return vec![today];
    }
    form.button(today.detail(standing(form.lang, form.ui.save)).primary());
    Vec::new()
}
