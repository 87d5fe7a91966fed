//! The forest's own menu: go on, choose a level or a seed, or watch a run.

use super::{cast::facing, play::wants_compact, records, scenery::Woods, words, ForestTale};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
        motion::{scatter, wave},
    },
    launch::Target,
    playthrough::{
        records::{best_key, last_key, load},
        SavedGames, TaleEntry,
    },
    rules::{
        forest::{Forest, Setup, TALE_LEVELS},
        game::Game,
        grid::{Cell, Dir},
        reading,
        time::Micros,
    },
    scene::{dialog::Dialog, prompt::Prompt, Actions, Context, Kind, Next, Route, Scene},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        theme::Theme,
    },
};

/// How many of the deepest levels reached are offered, and how many bests are listed.
const DEEP_LEVELS_SHOWN: u32 = 17;
const BESTS_SHOWN: usize = 40;

#[derive(Clone, Hash)]
pub enum MenuAction {
    Play,
    Level(u32),
    AskSeed,
    Seed(String),
    Bests,
    /// The board of the run that is saved under this key.
    Race(String),
}

pub struct ForestMenu {
    /// For the next level chosen; `None` is random.
    seed: Option<u64>,
    saved: SavedGames,
}

impl Scene for ForestMenu {
    type Action = MenuAction;

    fn address(&self) -> Option<String> {
        Some(Target::Menu(Forest::NAME).address())
    }

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn shown(&mut self, context: &mut Context) -> Next<MenuAction> {
        self.saved.refresh(&context.save);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<MenuAction> {
        self.shown(context)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MenuAction>) {
        let (time, lang, reached) = (ui.ambient(), ui.lang, records::reached(ui.save));
        Woods { deep: false }.surround(ui, Rect::default(), PIXEL, time);
        ui.page(&tr!(lang, "forest.name"), &|form| {
            if form.ui.view.safe.h >= 600.0 {
                let scale = if form.width > 500.0 { 2.0 * PIXEL } else { 1.5 * PIXEL };
                form.custom(40.0 * scale, &|ui, rect| {
                    ui.clipped(rect, &mut |ui| chase(ui, rect, ui.whole(scale), time))
                });
                form.note(&tr!(lang, "forest.story"));
            }
            let play = actions
                .button(tr!(lang, "common.play"), MenuAction::Play)
                .detail(words::level(lang, reached));
            let has_saved = self.saved.fill(form, actions);
            form.button(if has_saved { play.icon("icon_dice") } else { play.icon("icon_play").primary() });
            form.section(&tr!(lang, "forest.tale"));
            levels(form, actions, 1, TALE_LEVELS, reached);
            form.section(&tr!(lang, "forest.deep_woods"));
            let first = (TALE_LEVELS + 1).max(reached.saturating_sub(DEEP_LEVELS_SHOWN));
            levels(form, actions, first, reached.max(TALE_LEVELS) + 1, reached);
            form.gap(GAP / 2.0);
            self.extras(form, actions);
        });
    }

    fn choose(&mut self, action: MenuAction, context: &mut Context) -> Next<MenuAction> {
        match action {
            MenuAction::Play => Next::Choose(MenuAction::Level(records::reached(&context.save))),
            MenuAction::Level(level) => Next::push(ForestTale::start(level, self.seed, None, context)),
            MenuAction::Race(key) => {
                Next::go(Route::PlayBoard(context.save.text(&key).unwrap_or_default().into()))
            }
            MenuAction::AskSeed => {
                let typed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
                Next::ask(move |actions| {
                    Prompt::number("forest.seed_prompt", &typed, move |text| {
                        actions.bind(MenuAction::Seed(text))
                    })
                })
            }
            MenuAction::Seed(text) => {
                match reading::number(&tr!(context.lang, "common.seed"), &text, 0, u64::MAX) {
                    Err(fault) if !text.is_empty() => context.toast(context.lang.explain(&fault)),
                    seed => self.seed = seed.ok(),
                }
                Next::Stay
            }
            MenuAction::Bests => bests(context),
        }
    }
}

impl ForestMenu {
    pub fn new() -> Self {
        Self { seed: None, saved: SavedGames::for_menu(TaleEntry::of::<ForestTale>()) }
    }

    fn extras(&self, form: &mut Form, actions: &Actions<MenuAction>) {
        let (lang, save) = (form.lang, form.ui.save);
        let unless = |any: bool| (!any).then(|| tr!(lang, "forest.no_run"));
        let last = actions
            .link(tr!(lang, "common.watch_last"), Route::Watch(last_key::<Forest>()))
            .icon("icon_film");
        let best = actions.button(tr!(lang, "forest.bests"), MenuAction::Bests).icon("icon_trophy");
        let seed = self.seed.map_or(tr!(lang, "common.random"), |seed| seed.to_string());
        form.buttons(vec![
            last.off(unless(save.text(&last_key::<Forest>()).is_some())),
            best.off(unless(save.keys(&best_key::<Forest>("")).next().is_some())),
            actions.button(tr!(lang, "common.seed"), MenuAction::AskSeed).detail(seed).icon("icon_grid"),
        ]);
    }
}

/// A tile for each level, with its best time on the board that this window would get. In brackets,
/// it is of another size or speed.
fn levels(form: &mut Form, actions: &Actions<MenuAction>, first: u32, last: u32, reached: u32) {
    let large = form.ui.settings.large_text;
    let (width, height) = if large { (120.0, 90.0) } else { (84.0, 64.0) };
    form.tiles((last + 1 - first) as usize, f32::max(width, form.width / 6.5), height, &|ui, index, rect| {
        let (level, lang) = (first + index as u32, ui.lang);
        let setup = Setup::new(0, level, wants_compact(ui.view)).at_speed(ui.settings.forest_speed as u32);
        let button = actions.button(words::level(lang, level), MenuAction::Level(level));
        ui.button(
            rect,
            match records::best(ui.save, &setup) {
                _ if level > reached => button.icon("icon_lock").stacked().off(Some(tr!(
                    lang,
                    "forest.locked",
                    level = level - 1
                ))),
                Some(time) => button.detail(words::clock(time)),
                None => match records::best_of_level(ui.save, level) {
                    Some(time) => button.detail(format!("({})", words::clock(time))),
                    None => button,
                },
            },
        );
    });
}

fn bests(context: &Context) -> Next<MenuAction> {
    let keys: Vec<&str> = context.save.keys(&best_key::<Forest>("")).collect();
    let mut rows: Vec<(String, Setup, Micros)> = Vec::new();
    for &key in &keys[keys.len().saturating_sub(BESTS_SHOWN)..] {
        rows.extend(
            load::<Forest>(&context.save, key).map(|run| (key.into(), run.setup().clone(), run.game().now)),
        );
    }
    Next::ask(|actions| {
        Dialog::new(move |form| {
            let (lang, side) = (form.lang, form.ui.view.target);
            form.heading(&tr!(lang, "forest.bests"));
            for (key, setup, time) in &rows {
                let name = format!("{}, {1}×{1}", words::level(lang, setup.level), setup.numbers().size);
                let watch =
                    actions.link(name, Route::Watch(key.clone())).detail(words::result(lang, setup, *time));
                let watch = watch.icon("icon_film");
                form.custom(form.ui.button_height(&watch, form.width - side - GAP), &|ui, mut rect| {
                    let race = actions
                        .button(tr!(lang, "forest.race"), MenuAction::Race(key.clone()))
                        .icon("icon_ghost");
                    let end = rect.cut_right(side + GAP).cut_right(side);
                    ui.button(rect, watch.clone());
                    ui.button(end, race.icon_only());
                });
            }
            form.button(Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back"));
        })
    })
}

/// Red and the wolf run on the spot while the forest rolls by.
fn chase(ui: &mut Ui, rect: Rect, scale: f32, time: f32) {
    let (tile, rolled) = (16.0 * scale, time * 2.0);
    let feet = |x: f32, row: f32| Point::new(rect.x + x * tile, rect.bottom() - (2.0 - row) * tile);
    for (row, name) in [(0.0, "grass"), (1.0, "grass"), (2.0, "grass"), (0.8, "tree"), (1.8, "flower")] {
        for column in 0..(rect.w / tile) as i32 + 3 {
            let x = column as f32 - rolled.fract();
            let luck = scatter(Cell::new(column + rolled as i32, row as i32), name.len() as u32);
            let grows = match name {
                "tree" => !luck.is_multiple_of(4),
                "flower" => luck.is_multiple_of(3) && x * tile > rect.w * 0.6 + tile / 2.0,
                _ => true,
            };
            if grows {
                ui.standing(Sprite::named(name).frame(luck / 12), feet(x, row), scale, Color::WHITE);
            }
        }
    }
    let (red, frame) = (rect.w * 0.6 / tile, 2 + (time * 7.0) as usize % 2);
    ui.standing(
        facing("wolf", Dir::Right).frame(frame),
        feet(red - 2.3 + 0.4 * wave(time / 3.0), 1.8),
        scale,
        Color::WHITE,
    );
    ui.standing(facing("red", Dir::Right).frame(frame), feet(red, 1.8), scale, Color::WHITE);
    ui.border(rect, PIXEL, Color::INK);
}
