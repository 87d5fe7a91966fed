//! The forest's own menu: go on, choose a mode, a level or a seed, or watch a run.

use super::{
    board::{cast::facing, look::Look, scenery},
    moonlight::{menu::MoonlightMenu, scores},
    play::wants_compact,
    records,
    trails::{map::TrailMap, progress, start::TrailStart},
    words, ForestTale,
};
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
        forest::{Forest, Setup, Trail, TALE_LEVELS, TRAILS},
        game::Game,
        grid::{Cell, Dir},
        reading,
        time::Micros,
    },
    save::Save,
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
    /// The menu's main action: whatever comes next.
    Play,
    Trails,
    Moonlight,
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
        scenery::surround(ui, Look::NOON, 0.0, Rect::default(), time);
        ui.page(&tr!(lang, "forest.name"), &|form| {
            if form.ui.view.safe.h >= 600.0 {
                let scale = 1.5 * PIXEL;
                form.custom(40.0 * scale, &|ui, rect| {
                    ui.clipped(rect, &mut |ui| chase(ui, rect, ui.whole(scale), time))
                });
                form.note(&tr!(lang, "forest.story"));
            }
            let play = actions
                .button(tr!(lang, "common.play"), MenuAction::Play)
                .detail(words::title(lang, &next_game(form.ui.save)));
            let has_saved = self.saved.fill(form, actions);
            form.button(if has_saved { play.icon("icon_dice") } else { play.icon("icon_play").primary() });
            modes(form, actions);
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
            MenuAction::Play => {
                let next = next_game(&context.save);
                match (next.level(), next.trail_number()) {
                    (Some(level), _) => Next::Choose(MenuAction::Level(level)),
                    (_, Some(number)) => Next::push(TrailStart::new(number)),
                    _ => Next::Choose(MenuAction::Moonlight),
                }
            }
            MenuAction::Trails => Next::push(TrailMap),
            MenuAction::Moonlight => Next::push(MoonlightMenu::new(self.seed)),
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

/// The tale's three levels, then the trails, and after that Moonlight. A player who has gone on into
/// the Deep Woods, and never set foot on a trail, stays there.
fn next_game(save: &Save) -> Setup {
    let (level, trail) = (records::reached(save), progress::next_trail(save));
    match trail {
        Some(1) if level != TALE_LEVELS + 1 => Setup::new(0, level, false),
        Some(number) => Setup::of_trail(Trail::of_story(number)),
        None => Setup::of_moonlight(0),
    }
}

fn modes(form: &mut Form, actions: &Actions<MenuAction>) {
    let (lang, save) = (form.lang, form.ui.save);
    let medals = tr!(lang, "forest.medals", n = progress::medal_count(save), all = 3 * TRAILS);
    let locked = (!progress::is_open(save, 1)).then(|| tr!(lang, "forest.locked", level = 1));
    let trails = actions
        .button(tr!(lang, "forest.trails"), MenuAction::Trails)
        .detail(locked.clone().unwrap_or(medals));
    let best =
        scores::ten_best(save, false).first().map(|best| tr!(lang, "forest.moon.points", n = best.points));
    let moonlight = actions.button(tr!(lang, "forest.moon"), MenuAction::Moonlight);
    form.buttons(vec![
        trails.icon(if locked.is_some() { "icon_lock" } else { "icon_flag" }).off(locked),
        moonlight.detail(best.unwrap_or_else(|| tr!(lang, "forest.moon.pitch"))).icon("icon_moon"),
    ]);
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
    let mut rows: Vec<(String, Setup, Forest)> = Vec::new();
    for &key in &keys[keys.len().saturating_sub(BESTS_SHOWN)..] {
        rows.extend(
            load::<Forest>(&context.save, key)
                .map(|run| (key.into(), run.setup().clone(), run.game().clone())),
        );
    }
    Next::ask(|actions| {
        Dialog::new(move |form| {
            let (lang, side) = (form.lang, form.ui.view.target);
            form.heading(&tr!(lang, "forest.bests"));
            for (key, setup, game) in &rows {
                let size = setup.level().map(|_| format!(", {0}×{0}", setup.numbers().size));
                let name = words::title(lang, setup) + &size.unwrap_or_default();
                let watch =
                    actions.link(name, Route::Watch(key.clone())).detail(words::result(lang, setup, game));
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
    let look = Look::NOON;
    ui.fill(rect, look.ground);
    for column in 0..(rect.w / tile) as i32 + 3 {
        let (x, luck) = (column as f32 - rolled.fract(), scatter(Cell::new(column + rolled as i32, 0), 4));
        ui.standing(
            Sprite::named("tuft").frame(luck),
            feet(x, 2.0),
            scale,
            look.ground.mixed(look.leaves, 0.5),
        );
        if !luck.is_multiple_of(4) {
            ui.standing(look.tree(luck / 4), feet(x, 0.8), scale, look.leaves);
        }
        if luck.is_multiple_of(3) && x * tile > rect.w * 0.6 + tile / 2.0 {
            ui.standing(Sprite::named("flower").frame(luck / 12), feet(x, 1.8), scale, Color::WHITE);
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
