//! Scrolls' menu: the course, and then the lessons, practice and Mending.

use super::{
    lessons,
    own_text::{self, Purpose},
    practice::{emblem, TextChoice},
    ScrollTale, HELP, LESSONS, MENU, OWN_TEXT, PRACTICE,
};
use crate::{
    course,
    launch::Place,
    playthrough::{SavedGames, TaleEntry},
    rules::{
        game::Game,
        scroll::{mending::Mending, Mode},
        time::Micros,
    },
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::{Form, PictureButton},
        input::{Input, Key},
        locale::tr,
        painter::Ui,
        sheets::MENU_WIDTH,
    },
};

pub struct ScrollMenu {
    saved: SavedGames,
}

impl ScrollMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<ScrollTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<()>) {
        let lang = form.lang;
        let mut links = course::lead_menu(form, actions, &self.saved);
        let mode = |label, detail, place, picture| {
            PictureButton::new(
                actions.link(tr!(lang, label), place).detail(tr!(lang, detail)),
                emblem(picture),
            )
        };
        form.modes(&[
            PictureButton::new(
                lessons::LIST.button(form.ui, actions, LESSONS.place()),
                emblem("scroll_books"),
            ),
            mode("scroll.practice", "scroll.practice.pitch", PRACTICE.place(), "scroll_roll"),
            mode("mend.name", "mend.detail", Place::Menu(Mending::NAME), "mend_moth_large"),
        ]);
        links.push(actions.link(tr!(lang, "scroll.own"), OWN_TEXT.place()).icon("icon_import"));
        form.links(links);
    }
}

impl Scene for ScrollMenu {
    type Action = ();

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        ui.picture_page(&tr!(ui.lang, "scroll.name"), MENU_WIDTH, "scroll_menu", &|form| {
            self.fill(form, actions)
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<()> {
        self.saved.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<()> {
        self.shown(context)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<()> {
        match input {
            Input::Press(press) if press.command() == Some('?') => Next::go(HELP.place()),
            _ if input.key() == Some(Key::Letter('n')) => TextChoice::default().play(Mode::Practice, context),
            _ => own_text::open(input, Purpose::Runes, context),
        }
    }
}
