//! The maze's menu: what to play, and how it has gone so far.

use super::{
    dungeon,
    help::MazeHelp,
    lessons::{self, MazeLessons},
    records::Category,
    words, MazeTale, MENU,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    launch::Target,
    playthrough::{records, SavedGames, TaleEntry},
    rules::{
        game::Game,
        maze::{Lesson, Maze, Motions, Setup, Size, DEFAULT_TIME_LIMIT},
        reading,
        time::{Micros, SECOND},
    },
    save::Save,
    scene::{prompt::Prompt, Actions, Context, Kind, Next, Route, Scene},
    ui::{
        form::Form,
        input::{Input, Key},
        locale::tr,
        painter::{Ui, GAP},
        text::Style,
    },
};

/// Keys in the save. The first holds an index into [`sizes`].
const SIZE: &str = "settings.maze_size";
const CUSTOM_SIZE: &str = "settings.maze_custom_size";
const MOTIONS: &str = "settings.maze_motions";
const TIME_LIMIT: &str = "settings.maze_time_limit";
/// In seconds; the last is none.
const TIME_LIMITS: [u32; 11] = [30, 60, 120, 180, 300, DEFAULT_TIME_LIMIT, 900, 1200, 1800, 3600, 0];
const WIDTH: f32 = 680.0;

#[derive(Clone, Hash)]
pub enum Action {
    Play,
    Lessons,
    Help,
    /// One of the presets, or the custom size after them.
    Size(usize),
    Motions(Motions),
    Rows,
    Columns,
    TimeLimit,
    AskSeed,
    Seed(String),
}

pub struct MazeMenu {
    seed: Option<u64>,
    saved: SavedGames,
}

/// The presets and then the custom size, with the index of the chosen one.
fn sizes(save: &Save) -> ([Size; 4], usize) {
    let custom = save.text(CUSTOM_SIZE).and_then(|text| Size::parse(text).ok()).or(Size::new(12, 12));
    let sizes = [Size::SMALL, Size::MEDIUM, Size::LARGE, custom.unwrap_or(Size::SMALL)];
    (sizes, save.number(SIZE).unwrap_or(0).min(3) as usize)
}

fn motions(save: &Save) -> Motions {
    save.text(MOTIONS).and_then(|name| Motions::parse(name).ok()).unwrap_or(Motions::All)
}

fn time_limit_index(save: &Save) -> usize {
    let index = |seconds: u64| TIME_LIMITS.iter().position(|&limit| u64::from(limit) == seconds);
    save.number(TIME_LIMIT).and_then(index).or(index(DEFAULT_TIME_LIMIT.into())).unwrap_or(0)
}

fn banner(form: &mut Form) {
    let (pitch, side) = (tr!(form.lang, "maze.pitch"), 64.0);
    let height = form.ui.text_height(&pitch, form.width - side - 2.0 * GAP, Style::BODY).max(side);
    form.custom(height, &|ui, mut rect| {
        ui.fitted(Sprite::named("maze_hero_large"), rect.cut_left(side), Color::WHITE);
        rect.cut_left(2.0 * GAP);
        ui.text(&pitch, rect, Style::BODY.color(ui.theme.dim));
    });
}

impl MazeMenu {
    pub fn new() -> Self {
        Self { seed: None, saved: SavedGames::for_menu(TaleEntry::of::<MazeTale>()) }
    }

    fn ways_in(&self, form: &mut Form, actions: &Actions<Action>) {
        let (lang, save) = (form.lang, form.ui.save);
        let mut play =
            actions.button(tr!(lang, "maze.new"), Action::Play).icon("icon_dice").key(Key::Letter('n'));
        if !self.saved.fill(form, actions) {
            play = play.primary();
        }
        // Whoever came to learn the editor should meet its real motions first.
        let scrolls = actions.link(tr!(lang, "scroll.name"), Route::Menu("scroll")).icon("icon_book");
        form.button(scrolls.detail(tr!(lang, "scroll.invitation")));
        let done = (0..Lesson::COUNT).filter(|&index| lessons::stars(save, index) > 0).count();
        let progress = if done == 0 { "maze.lessons.none_done" } else { "maze.lessons.done" };
        let learn = actions.button(tr!(lang, "maze.lessons"), Action::Lessons).icon("icon_flag");
        let (sizes, chosen) = sizes(save);
        form.buttons(vec![
            play.detail(format!("{} {}", words::size_name(lang, sizes[chosen]), words::sides(sizes[chosen]))),
            learn.detail(tr!(lang, progress, done = done, all = Lesson::COUNT)),
        ]);
    }

    fn options(&self, form: &mut Form, actions: &Actions<Action>) {
        let (lang, save) = (form.lang, form.ui.save);
        let (sizes, chosen) = sizes(save);
        form.section(&tr!(lang, "maze.size"));
        let button = |index: usize| {
            let name = tr!(lang, &format!("maze.size.{}", Size::NAMES.get(index).unwrap_or(&"custom")));
            actions
                .button(name, Action::Size(index))
                .detail(words::sides(sizes[index]))
                .selected(index == chosen)
        };
        form.buttons((0..sizes.len()).map(button).collect());
        let size = sizes[chosen];
        if chosen == Size::PRESETS.len() {
            for (label, side, action) in
                [("maze.rows", size.rows(), Action::Rows), ("maze.columns", size.columns(), Action::Columns)]
            {
                let range = Size::SHORTEST_SIDE..=Size::LONGEST_SIDE;
                form.stepper(&tr!(lang, label), &side.to_string(), side, range, 2, actions.bind(action));
            }
        }
        let choice = |choice: Motions| {
            let name = tr!(lang, &format!("maze.motions.{}", choice.name()));
            actions.button(name, Action::Motions(choice)).selected(choice == motions(save))
        };
        form.buttons(Motions::ALL.map(choice).into());
        let index = time_limit_index(save);
        let limit = match TIME_LIMITS[index] {
            0 => tr!(lang, "maze.no_limit"),
            seconds => words::clock(u64::from(seconds) * SECOND),
        };
        let range = 0..=TIME_LIMITS.len() as i32 - 1;
        form.stepper(
            &tr!(lang, "maze.time_limit"),
            &limit,
            index as i32,
            range,
            1,
            actions.bind(Action::TimeLimit),
        );
        form.gap(GAP / 2.0);
        let seed = self.seed.map_or(tr!(lang, "common.random"), |seed| seed.to_string());
        let seed = actions
            .button(format!("{}: {seed}", tr!(lang, "common.seed")), Action::AskSeed)
            .icon("icon_pencil");
        form.buttons(vec![seed, actions.button(tr!(lang, "maze.help"), Action::Help).icon("icon_help")]);
        bests(form, actions, size);
    }
}

fn bests(form: &mut Form, actions: &Actions<Action>, size: Size) {
    let (lang, save, category) = (form.lang, form.ui.save, Category::of_size(size, motions(form.ui.save)));
    if let Some(best) = category.best(save) {
        form.section(&tr!(lang, "maze.bests", size = words::sides(size)));
        let result = format!("{} · {}", words::against_par(lang, best.over_par), words::clock(best.time));
        form.pair(&tr!(lang, "maze.fewest_keys"), &result);
        form.pair(&tr!(lang, "maze.score"), &category.score(save).to_string());
        form.gap(GAP / 2.0);
    }
    let last = records::watch_last(form.ui, actions, records::last_key::<Maze>());
    form.buttons(
        last.into_iter().chain(records::watch_best(form.ui, actions, category.best_key())).collect(),
    );
}

impl Scene for MazeMenu {
    type Action = Action;

    fn address(&self) -> Option<String> {
        Some(Target::Menu(Maze::NAME).address())
    }

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        dungeon::backdrop(ui);
        let below = ui.titled_header(&tr!(ui.lang, "title.maze"));
        ui.sheet(below, WIDTH, (0.5, 0.3), &|form| {
            if below.h > 560.0 {
                banner(form);
            }
            self.ways_in(form, actions);
            self.options(form, actions);
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<Action> {
        self.saved.refresh(&context.save);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Action> {
        self.shown(context)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Action> {
        match input {
            Input::Press(press) if press.text == Some('?') => Next::push(MazeHelp),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Play => {
                let ((sizes, chosen), time_limit) =
                    (sizes(&context.save), TIME_LIMITS[time_limit_index(&context.save)]);
                let seed = self.seed.unwrap_or_else(|| context.fresh_seed());
                return Next::push(MazeTale::start(
                    Setup::Random { size: sizes[chosen], seed, time_limit, motions: motions(&context.save) },
                    context,
                ));
            }
            Action::Lessons => return Next::push(MazeLessons),
            Action::Help => return Next::push(MazeHelp),
            Action::Size(index) => context.save.put(SIZE, &index.to_string()),
            Action::Motions(motions) => context.save.put(MOTIONS, motions.name()),
            Action::AskSeed => {
                let seed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
                return Next::ask(move |actions| {
                    Prompt::number("maze.seed_prompt", &seed, move |text| actions.bind(Action::Seed(text)))
                });
            }
            Action::Seed(text) => match reading::number("seed", &text, 0, u64::MAX) {
                Err(fault) if !text.is_empty() => context.toast(context.lang.explain(&fault)),
                seed => self.seed = seed.ok(),
            },
            Action::Rows | Action::Columns | Action::TimeLimit => {}
        }
        Next::Stay
    }

    fn adjust(&mut self, action: Action, value: i32, context: &mut Context) -> Next<Action> {
        let (sizes, chosen) = sizes(&context.save);
        let resized = match action {
            Action::Rows => Size::new(value, sizes[chosen].columns()),
            Action::Columns => Size::new(sizes[chosen].rows(), value),
            Action::TimeLimit => {
                context.save.put(TIME_LIMIT, &TIME_LIMITS[value as usize].to_string());
                None
            }
            other => return Next::Choose(other),
        };
        if let Some(size) = resized {
            context.save.put(CUSTOM_SIZE, &size.to_string());
        }
        Next::Stay
    }
}
