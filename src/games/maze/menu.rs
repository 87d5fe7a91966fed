//! The maze's menu: the course, a new maze, the lessons, and the way to Scrolls.

use super::{
    diagram::DIAGRAMS, hall, lessons, options::Options, records::Category, words, MazeTale, HELP, LESSONS,
    MENU, OPTIONS,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    course,
    launch::Place,
    playthrough::{records, SavedGames, TaleEntry},
    rules::{game::Game, maze::Maze, time::Micros},
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::{Form, PictureButton},
        input::{Input, Key},
        locale::tr,
        painter::{Ui, GAP, PIXEL},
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
        let offset = Vec2::new((index as f32 - 1.5) * 32.0, [0.0, 10.0, -10.0, 0.0][index]);
        ui.ivory_key(keys, frame.center() + offset, PIXEL);
    }
}

fn scrolls_picture(ui: &mut Ui, frame: Rect) {
    ui.fill(frame, Theme::SCROLL.panel);
    ui.glow(frame.center(), 80.0, Theme::SCROLL.accent.faded(0.12));
    for (name, right) in [("scroll_roll", 36.0), ("scroll_knight_large", -28.0)] {
        ui.standing(Sprite::named(name), frame.center() + Vec2::new(right, 31.0), PIXEL, Color::WHITE);
    }
}

impl MazeMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<MazeTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<Play>) {
        let (lang, save, options) = (form.lang, form.ui.save, Options::read(form.ui.save));
        let (size, has_saved) = (options.size(), !self.saved.games().is_empty());
        form.banner(if has_saved { 120.0 } else { 168.0 }, &|ui, rect| _ = hall::quest(ui, rect, None));
        if !has_saved && form.ui.is_tall() {
            form.note(&tr!(lang, "maze.pitch"));
        }
        let mut detail = format!("{} {}", words::size_name(lang, size), words::sides(size));
        if let Some(best) = Category::of_size(size, options.motions).best(save) {
            detail += &format!(" · {}", best.text(lang));
        }
        let play = actions.button(tr!(lang, "maze.new"), Play).icon("icon_dice").key(Key::Letter('n'));
        let play = play.detail(detail);
        let has_saved = self.saved.fill(form, actions);
        let today = course::button(form.ui, actions);
        form.button(if has_saved { today } else { today.primary() });
        form.button(play);

        let scrolls = actions.link(tr!(lang, "scroll.name"), Place::Menu("scroll"));
        let cards = [
            PictureButton::new(lessons::LIST.button(form.ui, actions, LESSONS.place()), lessons_picture),
            PictureButton::new(scrolls.detail(tr!(lang, "scroll.invitation")), scrolls_picture),
        ];
        form.picture_buttons(&cards, 130.0, 9.0 * GAP);
        let mut links = vec![
            actions
                .link(tr!(lang, "maze.options"), OPTIONS.place())
                .icon("icon_pencil")
                .key(Key::Letter('o')),
            actions.link(tr!(lang, "play.help"), HELP.place()).icon("icon_help"),
        ];
        links.extend(records::watch_last(form.ui, actions, &records::last_key(save, Maze::NAME)));
        form.icon_row(links);
    }
}

impl Scene for MazeMenu {
    type Action = Play;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Play>) {
        ui.backdrop("maze_backdrop");
        ui.page(&tr!(ui.lang, "title.maze"), &|form| self.fill(form, actions));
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
