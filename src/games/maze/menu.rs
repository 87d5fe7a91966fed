//! The maze's menu: the course, a new maze, the lessons, and the way to Scrolls.

use super::{diagram::DIAGRAMS, lessons, options::Options, words, MazeTale, HELP, LESSONS, MENU, OPTIONS};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    course,
    launch::Place,
    playthrough::{SavedGames, TaleEntry},
    rules::time::Micros,
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::{Form, PictureButton},
        input::{Input, Key},
        locale::tr,
        painter::{Ui, PIXEL},
        sheets::MENU_WIDTH,
        theme::Theme,
    },
};

/// Starts a new maze.
#[derive(Clone, Hash)]
pub struct Play;

pub struct MazeMenu {
    saved: SavedGames,
}

fn lessons_picture(ui: &mut Ui, frame: Rect) {
    ui.picture("maze_bricks", frame);
    ui.glow(frame.center(), 80.0, ui.theme.accent.faded(0.08));
    for (index, keys) in DIAGRAMS[0].keys.split(' ').enumerate() {
        let offset =
            Vec2::new((index as f32 - 1.5) * (frame.w / 4.0).min(32.0), [0.0, 10.0, -10.0, 0.0][index]);
        ui.ivory_key(keys, frame.center() + offset, PIXEL);
    }
}

fn scrolls_picture(ui: &mut Ui, frame: Rect) {
    ui.fill(frame, Theme::SCROLL.panel);
    ui.glow(frame.center(), 80.0, Theme::SCROLL.accent.faded(0.12));
    for (name, right) in [("scroll_roll", 28.0), ("scroll_knight_large", -20.0)] {
        ui.standing(Sprite::named(name), frame.center() + Vec2::new(right, 31.0), PIXEL, Color::WHITE);
    }
}

impl MazeMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<MazeTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<Play>) {
        let (lang, size) = (form.lang, Options::read(form.ui.save).size());
        let mut links = course::lead_menu(form, actions, &self.saved);
        let play = actions.button(tr!(lang, "maze.new"), Play).key(Key::Letter('n'));
        let play = play.detail(format!("{} {}", words::size_name(lang, size), words::sides(size)));
        let scrolls = actions.link(tr!(lang, "scroll.name"), Place::Menu("scroll"));
        form.modes(&[
            PictureButton::of_scene(play, "maze_card"),
            PictureButton::new(lessons::LIST.button(form.ui, actions, LESSONS.place()), lessons_picture),
            PictureButton::new(scrolls.detail(tr!(lang, "scroll.invitation")), scrolls_picture),
        ]);
        let options = actions.link(tr!(lang, "maze.options"), OPTIONS.place());
        links.push(options.icon("icon_pencil").key(Key::Letter('o')));
        form.links(links);
    }
}

impl Scene for MazeMenu {
    type Action = Play;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Play>) {
        ui.picture_page(&tr!(ui.lang, "title.maze"), MENU_WIDTH, "maze_menu", &|form| {
            self.fill(form, actions)
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<Play> {
        self.saved.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Play> {
        self.shown(context)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Play> {
        match input {
            Input::Press(press) if press.text == Some('?') => Next::go(HELP.place()),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, _: Play, context: &mut Context) -> Next<Play> {
        Next::push(MazeTale::start(Options::read(&context.save).setup(context.fresh_seed()), context))
    }
}
