//! What stands in for a hidden maze: the panel before it starts, and the pause.

use super::{help, records::Shelf, words};
use crate::{
    rules::maze::{Maze, Setup},
    scenes::dialog::Dialog,
    ui::{
        button::Button,
        form::Form,
        input::Key,
        locale::{tr, Lang},
        painter::GAP,
        text::Style,
    },
};

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Start,
    Pause,
    Resume,
    Retry,
    Another,
    Help,
    Share,
    Quit,
    Keypad,
}

pub fn waiting(form: &mut Form, setup: &Setup, maze: &Maze) {
    let lang = form.lang;
    form.heading(&words::title(lang, setup));
    let mut facts = vec![tr!(lang, "maze.par", n = maze.par().keystrokes)];
    facts.extend(setup.time_limit().map(words::clock));
    facts.extend(setup.seed().map(|seed| tr!(lang, "maze.seed", seed = seed)));
    form.gap(-GAP);
    form.note(&facts.join(" · "));
    let lesson = setup.lesson_index();
    let aim = lesson.map_or(tr!(lang, "maze.aim"), |index| words::lesson_text(lang, index, "teach"));
    form.styled(&aim, Style::BODY.centered());
    form.button(
        Button::new(tr!(lang, "maze.start"), Action::Start).icon("icon_play").key(Key::Space).primary(),
    );
    help::motions(form, maze.board().allowed);
    if let Some(best) = Shelf::of(setup).and_then(|shelf| shelf.best(form.ui.save)) {
        form.note(&tr!(lang, "maze.your_best", result = words::against_par(lang, best.over_par)));
    }
}

pub fn retry(lang: Lang) -> Button {
    Button::new(tr!(lang, "common.retry"), Action::Retry).icon("icon_restart").key(Key::Letter('r'))
}

pub fn another(lang: Lang, label: &str) -> Button {
    Button::new(tr!(lang, label), Action::Another).icon("icon_dice").key(Key::Letter('n'))
}

pub fn share(lang: Lang) -> Button {
    Button::new(tr!(lang, "common.share"), Action::Share).icon("icon_share").key(Key::Letter('s'))
}

pub fn quit(lang: Lang) -> Button {
    Button::new(tr!(lang, "common.menu"), Action::Quit).icon("icon_menu").key(Key::Letter('q'))
}

pub fn pause(setup: &Setup) -> Dialog {
    let setup = setup.clone();
    let fill = move |form: &mut Form| {
        let lang = form.lang;
        form.heading(&tr!(lang, "common.paused"));
        form.gap(-GAP);
        form.note(&words::title(lang, &setup));
        let resume = Button::new(tr!(lang, "common.resume"), Action::Resume).icon("icon_play");
        form.button(resume.key(Key::Letter('p')).primary());
        let mut buttons = vec![retry(lang), help::button(lang, Action::Help), quit(lang)];
        if setup.seed().is_some() {
            buttons.insert(1, another(lang, "maze.new"));
            buttons.insert(2, share(lang));
        }
        form.buttons(buttons);
    };
    Dialog::new(fill).on_back(Action::Quit).on_typed('?', Action::Help).firm()
}
