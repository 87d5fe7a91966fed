//! The maze's menu: what to play, and how it has gone so far.

use super::{
    dungeon,
    help::{self, MazeHelp},
    lessons::{self, MazeLessons},
    records::{self, Shelf, CURRENT, LAST},
    words, MazePlay, MENU,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    rules::{
        game::{Game, Status},
        maze::{Lesson, Maze, Setup, Size, DEFAULT_TIME_LIMIT},
        reading,
        run::Run,
        time::SECOND,
    },
    save::Save,
    scenes::{prompt::Prompt, replay, Context, Kind, Next, Scene},
    ui::{
        button::Button,
        control::Choice,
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
const TIME_LIMIT: &str = "settings.maze_time_limit";
/// In seconds; the last is none.
const TIME_LIMITS: [u32; 11] = [30, 60, 120, 180, 300, DEFAULT_TIME_LIMIT, 900, 1200, 1800, 3600, 0];
const WIDTH: f32 = 680.0;

#[derive(Clone, Copy, Hash)]
enum Action {
    Continue,
    Play,
    Lessons,
    Help,
    /// One of the presets, or the custom size after them.
    Size(usize),
    Rows,
    Columns,
    TimeLimit,
    AskSeed,
    Seed,
}

#[derive(Default)]
pub struct MazeMenu {
    seed: Option<u64>,
    unfinished: Option<Run<Maze>>,
}

/// The presets and then the custom size, with the index of the chosen one.
fn sizes(save: &Save) -> ([Size; 4], usize) {
    let custom = save.text(CUSTOM_SIZE).and_then(|text| Size::parse(text).ok()).or(Size::new(12, 12));
    let sizes = [Size::SMALL, Size::MEDIUM, Size::LARGE, custom.unwrap_or(Size::SMALL)];
    (sizes, save.number(SIZE).unwrap_or(0).min(3) as usize)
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
    fn ways_in(&self, form: &mut Form) {
        let (lang, save) = (form.lang, form.ui.save);
        let mut play =
            Button::new(tr!(lang, "maze.new"), Action::Play).icon("icon_dice").key(Key::Letter('n'));
        if let Some(run) = &self.unfinished {
            let keys = tr!(lang, "maze.keystrokes", n = run.game().keystrokes());
            let resume = Button::new(tr!(lang, "common.continue"), Action::Continue).icon("icon_play");
            let detail = format!("{} · {keys}", words::title(lang, run.setup()));
            form.button(resume.detail(detail).key(Key::Letter('c')).primary());
        } else {
            play = play.primary();
        }
        let done = (0..Lesson::COUNT).filter(|&index| lessons::stars(save, index) > 0).count();
        let progress = if done == 0 { "maze.lessons.none_done" } else { "maze.lessons.done" };
        let learn = Button::new(tr!(lang, "maze.lessons"), Action::Lessons).icon("icon_book");
        let (sizes, chosen) = sizes(save);
        form.buttons(vec![
            play.detail(format!("{} {}", words::size_name(lang, sizes[chosen]), words::sides(sizes[chosen]))),
            learn.detail(tr!(lang, progress, done = done, all = Lesson::COUNT)),
        ]);
    }

    fn options(&self, form: &mut Form) {
        let (lang, save) = (form.lang, form.ui.save);
        let (sizes, chosen) = sizes(save);
        form.section(&tr!(lang, "maze.size"));
        let button = |index: usize| {
            let name = tr!(lang, &format!("maze.size.{}", Size::NAMES.get(index).unwrap_or(&"custom")));
            Button::new(name, Action::Size(index))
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
                form.stepper(&tr!(lang, label), &side.to_string(), side, range, 2, Choice::of(action));
            }
        }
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
            Choice::of(Action::TimeLimit),
        );
        form.gap(GAP / 2.0);
        let seed = self.seed.map_or(tr!(lang, "common.random"), |seed| seed.to_string());
        let seed =
            Button::new(format!("{}: {seed}", tr!(lang, "common.seed")), Action::AskSeed).icon("icon_pencil");
        form.buttons(vec![seed, help::button(lang, Action::Help)]);
        bests(form, size);
    }
}

fn bests(form: &mut Form, size: Size) {
    let (lang, save, shelf) = (form.lang, form.ui.save, Shelf::of_size(size));
    if let Some(best) = shelf.best(save) {
        form.section(&tr!(lang, "maze.bests", size = words::sides(size)));
        let result = format!("{} · {}", words::against_par(lang, best.over_par), words::clock(best.time));
        form.pair(&tr!(lang, "maze.fewest_keys"), &result);
        form.pair(&tr!(lang, "maze.score"), &save.number(&shelf.key("score")).unwrap_or(0).to_string());
        form.gap(GAP / 2.0);
    }
    form.buttons(replay::buttons(form, &[LAST.into(), shelf.key("run")]));
}

impl Scene for MazeMenu {
    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui) {
        dungeon::backdrop(ui);
        let below = ui.titled_header(&tr!(ui.lang, "title.maze"));
        ui.sheet(below, WIDTH, (0.5, 0.3), &|form| {
            if below.h > 560.0 {
                banner(form);
            }
            self.ways_in(form);
            self.options(form);
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next {
        self.unfinished =
            records::load(&context.save, CURRENT).filter(|run| run.game().status() == Status::Playing);
        Next::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next {
        match input {
            Input::Press(press) if press.text == Some('?') => Next::push(MazeHelp),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        let Some(action) = choice.action() else { return Next::Pass };
        let (sizes, chosen) = sizes(&context.save);
        let size = sizes[chosen];
        let mut resize =
            |size: Option<Size>| _ = size.inspect(|size| context.save.put(CUSTOM_SIZE, &size.to_string()));
        match action {
            Action::Rows => resize(Size::new(choice.value, size.columns())),
            Action::Columns => resize(Size::new(size.rows(), choice.value)),
            Action::Continue => {
                return self
                    .unfinished
                    .clone()
                    .map_or(Next::Stay, |run| Next::push(MazePlay::resumed(run, context)));
            }
            Action::Play => {
                let seed = self.seed.unwrap_or_else(|| context.fresh_seed());
                let time_limit = TIME_LIMITS[time_limit_index(&context.save)];
                return Next::push(MazePlay::new(Setup::Random { size, seed, time_limit }, context));
            }
            Action::Lessons => return Next::push(MazeLessons),
            Action::Help => return Next::push(MazeHelp),
            Action::Size(index) => context.save.put(SIZE, &index.to_string()),
            Action::TimeLimit => {
                context.save.put(TIME_LIMIT, &TIME_LIMITS[choice.value as usize].to_string())
            }
            Action::AskSeed => {
                let seed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
                return Next::push(Prompt::number("maze.seed_prompt", &seed, Action::Seed));
            }
            Action::Seed if choice.text.is_empty() => self.seed = None,
            Action::Seed => match reading::number("seed", &choice.text, 0, u64::MAX) {
                Ok(seed) => self.seed = Some(seed),
                Err(fault) => context.toast(context.lang.explain(&fault)),
            },
        }
        Next::Stay
    }
}
