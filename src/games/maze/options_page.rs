//! The page on which a random maze is chosen, with the best result at that size.

use super::{
    options::{self, Options, TIME_LIMITS},
    records::Category,
    words, MazeTale, MENU,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    playthrough::records::watch_best,
    rules::{
        maze::{Motions, Size},
        reading,
        time::SECOND,
    },
    scene::{prompt::Prompt, Actions, Context, Kind, Next, Scene},
    ui::{
        clock::minutes_and_seconds,
        form::{Form, PictureButton},
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
    },
};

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
        let best =
            watch_best(form.ui, actions, &Category::of_size(options.size(), options.motions).best_key());
        form.links([seed.icon("icon_pencil")].into_iter().chain(best).collect());
    }
}

fn fill_best(form: &mut Form, options: &Options) {
    let (lang, save, category) =
        (form.lang, form.ui.save, Category::of_size(options.size(), options.motions));
    if let Some(best) = category.best(save) {
        form.section(&tr!(lang, "maze.bests", size = words::sides(options.size())));
        form.pair(&tr!(lang, "maze.fewest_keys"), &best.text(lang));
        form.pair(&tr!(lang, "maze.score"), &category.score(save).to_string());
    }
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
            fill_sizes(form, actions, &options);
            self.fill_rules(form, actions, &options);
            let play = actions.button(tr!(lang, "maze.new"), Action::Play).icon("icon_dice");
            form.button(play.key(Key::Letter('n')).primary());
            fill_best(form, &options);
        });
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Play => {
                let seed = self.seed.unwrap_or_else(|| context.fresh_seed());
                return Next::push(MazeTale::start(Options::read(&context.save).setup(seed), context));
            }
            Action::Size(index) => options::keep_size_index(&mut context.save, index),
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
            Action::Rows => options::keep_custom_size(save, Size::new(value, size.columns()).unwrap_or(size)),
            Action::Columns => options::keep_custom_size(save, Size::new(size.rows(), value).unwrap_or(size)),
            Action::TimeLimit => options::keep_time_limit_index(save, value as usize),
            Action::CountsOnly => {
                options::keep_motions(save, if value == 1 { Motions::Counts } else { Motions::All });
            }
            other => return Next::Choose(other),
        }
        Next::Stay
    }
}
