//! What the next random maze will be like, and the page on which that is chosen.

use super::{records::Category, words, MazeTale, HELP, MENU};
use crate::{
    art::{atlas::Sprite, color::Color},
    playthrough::records::{last_key, watch_best, watch_last},
    rules::{
        game::Game,
        maze::{Maze, Motions, Setup, Size, DEFAULT_TIME_LIMIT},
        reading,
        time::SECOND,
    },
    save::{self, Latest, Save},
    scene::{prompt::Prompt, Actions, Context, Kind, Next, Scene},
    ui::{
        clock::minutes_and_seconds,
        form::{Form, PictureButton},
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
    },
};

/// An index into [`Options::sizes`].
const SIZE: save::Key<Latest> = save::Key::new("settings.maze_size");
const CUSTOM_SIZE: save::Key<Latest> = save::Key::new("settings.maze_custom_size");
const MOTIONS: save::Key<Latest> = save::Key::new("settings.maze_motions");
const TIME_LIMIT: save::Key<Latest> = save::Key::new("settings.maze_time_limit");
/// In seconds; the last is none.
const TIME_LIMITS: [u32; 11] = [30, 60, 120, 180, 300, DEFAULT_TIME_LIMIT, 900, 1200, 1800, 3600, 0];

pub struct Options {
    /// The presets and then the custom size.
    pub sizes: [Size; 4],
    pub size_index: usize,
    pub motions: Motions,
    pub time_limit_index: usize,
}

impl Options {
    pub fn read(save: &Save) -> Self {
        let custom = save.text(&CUSTOM_SIZE).and_then(|text| Size::parse(text).ok()).or(Size::new(12, 12));
        let index = |seconds: u64| TIME_LIMITS.iter().position(|&limit| u64::from(limit) == seconds);
        let time_limit = save.number(&TIME_LIMIT).and_then(index).or(index(DEFAULT_TIME_LIMIT.into()));
        Self {
            sizes: [Size::SMALL, Size::MEDIUM, Size::LARGE, custom.unwrap_or(Size::SMALL)],
            size_index: save.number(&SIZE).unwrap_or(0).min(3) as usize,
            motions: save.text(&MOTIONS).and_then(|name| Motions::parse(name).ok()).unwrap_or(Motions::All),
            time_limit_index: time_limit.unwrap_or(0),
        }
    }

    pub fn size(&self) -> Size {
        self.sizes[self.size_index]
    }

    pub fn is_custom(&self) -> bool {
        self.size_index == Size::PRESETS.len()
    }

    pub fn time_limit(&self) -> u32 {
        TIME_LIMITS[self.time_limit_index]
    }

    pub fn setup(&self, seed: u64) -> Setup {
        Setup::Random { size: self.size(), seed, time_limit: self.time_limit(), motions: self.motions }
    }
}

#[derive(Clone, Hash)]
pub enum Action {
    Play,
    /// One of the presets, or the custom size after them.
    Size(usize),
    CountsOnly,
    Rows,
    Columns,
    TimeLimit,
    AskSeed,
    Seed(String),
}

#[derive(Default)]
pub struct MazeOptions {
    seed: Option<u64>,
}

fn fill_sizes(form: &mut Form, actions: &Actions<Action>, options: &Options) {
    let lang = form.lang;
    let button = |index: usize| {
        let name = tr!(lang, &format!("maze.size.{}", Size::NAMES.get(index).unwrap_or(&"custom")));
        let is_chosen = index == options.size_index;
        let button = actions.button(name, Action::Size(index)).detail(words::sides(options.sizes[index]));
        PictureButton::new(button.selected(is_chosen), move |ui, mut frame| {
            let tint = if is_chosen { Color::WHITE } else { Color::ASH };
            ui.fitted(Sprite::named("maze_size").frame(index), frame.inset(PIXEL, PIXEL), tint);
            if is_chosen {
                let tick = frame.cut_top(24.0).cut_right(24.0);
                ui.fill(tick, ui.theme.accent);
                ui.fitted(Sprite::named("icon_check"), tick, Color::INK);
            }
        })
    };
    let height = if form.width > 500.0 && form.ui.is_tall() { 100.0 } else { 72.0 };
    form.picture_buttons(&[0, 1, 2, 3].map(button), 110.0, height);
    let size = options.size();
    if options.is_custom() {
        for (label, side, action) in
            [("maze.rows", size.rows(), Action::Rows), ("maze.columns", size.columns(), Action::Columns)]
        {
            let range = Size::SHORTEST_SIDE..=Size::LONGEST_SIDE;
            form.stepper(&tr!(lang, label), &side.to_string(), side, range, 2, actions.bind(action));
        }
    }
}

impl MazeOptions {
    fn fill_rules(&self, form: &mut Form, actions: &Actions<Action>, options: &Options) {
        let lang = form.lang;
        let limit = match options.time_limit() {
            0 => tr!(lang, "maze.no_limit"),
            seconds => minutes_and_seconds(u64::from(seconds) * SECOND),
        };
        let (index, range) = (options.time_limit_index as i32, 0..=TIME_LIMITS.len() as i32 - 1);
        form.stepper(&tr!(lang, "maze.time_limit"), &limit, index, range, 1, actions.bind(Action::TimeLimit));
        let counts_only = options.motions == Motions::Counts;
        form.switch(&tr!(lang, "maze.motions.counts"), counts_only, actions.bind(Action::CountsOnly));
        form.gap(GAP / 2.0);
        let seed = self.seed.map_or(tr!(lang, "common.random"), |seed| seed.to_string());
        let seed = actions.button(format!("{}: {seed}", tr!(lang, "common.seed")), Action::AskSeed);
        let help = actions.link(tr!(lang, "play.help"), HELP.place());
        form.links(vec![seed.icon("icon_pencil"), help.icon("icon_help")]);
    }
}

fn fill_best(form: &mut Form, actions: &Actions<Action>, options: &Options) {
    let (lang, save, category) =
        (form.lang, form.ui.save, Category::of_size(options.size(), options.motions));
    if let Some(best) = category.best(save) {
        form.section(&tr!(lang, "maze.bests", size = words::sides(options.size())));
        form.pair(&tr!(lang, "maze.fewest_keys"), &best.text(lang));
        form.pair(&tr!(lang, "maze.score"), &category.score(save).to_string());
    }
    let runs = [
        watch_last(form.ui, actions, &last_key(save, Maze::NAME)),
        watch_best(form.ui, actions, &category.best_key()),
    ];
    form.links(runs.into_iter().flatten().collect());
}

impl Scene for MazeOptions {
    type Action = Action;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        ui.backdrop("maze_backdrop");
        let (lang, options) = (ui.lang, Options::read(ui.save));
        ui.page(&tr!(lang, "maze.options"), &|form| {
            let play = actions.button(tr!(lang, "maze.new"), Action::Play).icon("icon_dice");
            form.button(play.key(Key::Letter('n')).primary());
            fill_sizes(form, actions, &options);
            self.fill_rules(form, actions, &options);
            fill_best(form, actions, &options);
        });
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Play => {
                let seed = self.seed.unwrap_or_else(|| context.fresh_seed());
                return Next::push(MazeTale::start(Options::read(&context.save).setup(seed), context));
            }
            Action::Size(index) => context.save.put(SIZE, &index.to_string()),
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
            Action::Rows | Action::Columns | Action::TimeLimit | Action::CountsOnly => {}
        }
        Next::Stay
    }

    fn adjust(&mut self, action: Action, value: i32, context: &mut Context) -> Next<Action> {
        let (size, save) = (Options::read(&context.save).size(), &mut context.save);
        match action {
            Action::Rows => {
                save.put(CUSTOM_SIZE, &Size::new(value, size.columns()).unwrap_or(size).to_string())
            }
            Action::Columns => {
                save.put(CUSTOM_SIZE, &Size::new(size.rows(), value).unwrap_or(size).to_string())
            }
            Action::TimeLimit => save.put(TIME_LIMIT, &TIME_LIMITS[value as usize].to_string()),
            Action::CountsOnly => {
                save.put(MOTIONS, if value == 1 { Motions::Counts } else { Motions::All }.name());
            }
            other => return Next::Choose(other),
        }
        Next::Stay
    }
}
