//! The forest's own menu: go on, or choose a mode.

pub mod levels;
mod stumps;

use super::{
    board::look::Look, decor::pictures, moonlight::scores, records, trails::progress, words, ForestTale,
    LEVELS, MOONLIGHT, TRAIL, TRAIL_MAP,
};
use crate::{
    launch::Place,
    playthrough::{NextLevel, SavedGames, TaleEntry},
    rules::{
        forest::{Forest, Setup, Trail, TALE_LEVELS, TRAILS},
        game::Game,
        options::Options,
        time::Micros,
    },
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::{Form, PictureButton},
        locale::{tr, Lang},
        painter::Ui,
        theme::Theme,
    },
};

#[derive(Clone, Hash)]
pub enum MenuAction {
    /// The menu's main action: whatever comes next.
    Play,
    Trails,
    Moonlight,
    Levels,
}

pub struct ForestMenu {
    saved: SavedGames,
}

impl Scene for ForestMenu {
    type Action = MenuAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn shown(&mut self, context: &mut Context) -> Next<MenuAction> {
        self.saved.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<MenuAction> {
        self.shown(context)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MenuAction>) {
        ui.picture_page(
            &tr!(ui.lang, "forest.name"),
            pictures::SHEET_WIDTH,
            Look::named("noon").scenery("chase"),
            &|form| self.fill(form, actions),
        );
    }

    fn choose(&mut self, action: MenuAction, context: &mut Context) -> Next<MenuAction> {
        match action {
            MenuAction::Play => {
                let next = next_game(&context.save);
                match (next.level(), next.trail_number()) {
                    (Some(level), _) => Next::push(ForestTale::start(level, None, None, context)),
                    (_, Some(number)) => Next::go(TRAIL.of(number)),
                    _ => Next::Choose(MenuAction::Moonlight),
                }
            }
            MenuAction::Trails => Next::go(TRAIL_MAP.place()),
            MenuAction::Moonlight => Next::go(MOONLIGHT.place()),
            MenuAction::Levels => Next::go(LEVELS.place()),
        }
    }
}

impl ForestMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<ForestTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<MenuAction>) {
        let lang = form.lang;
        if !self.saved.fill(form, actions) {
            let play = actions.button(tr!(lang, "common.play"), MenuAction::Play);
            form.button(
                play.detail(words::title(lang, &next_game(form.ui.save))).icon("icon_play").primary(),
            );
        }
        fill_modes(form, actions);
        form.links(vec![actions.button(tr!(lang, "forest.levels"), MenuAction::Levels).icon("icon_flag")]);
    }
}

fn fill_modes(form: &mut Form, actions: &Actions<MenuAction>) {
    let (lang, save) = (form.lang, form.ui.save);
    let locked = (!progress::is_open(save, 1)).then(|| tr!(lang, "forest.locked", level = 1));
    let medals = tr!(lang, "forest.medals", n = progress::medal_count(save), all = 3 * TRAILS);
    let trails = actions.button(tr!(lang, "forest.trails"), MenuAction::Trails);
    let trails = trails.detail(locked.clone().unwrap_or(medals)).off(locked);
    let best = scores::ten_best(save, false).first().map(|best| tr!(lang, "rank.points", n = best.points));
    let moonlight = actions.button(tr!(lang, "forest.moon"), MenuAction::Moonlight);
    let moonlight = moonlight.detail(best.unwrap_or_else(|| tr!(lang, "forest.moon.pitch")));
    form.modes(&[
        PictureButton::of_scene(trails, Look::named("pines").scenery("trails_card")),
        PictureButton::of_scene(moonlight, Look::named("moonlit").scenery("moonlight_card")),
    ]);
}

pub fn next_level(lang: Lang, save: &Save) -> Option<NextLevel> {
    let next = next_game(save);
    let level = |level| Place::Game { game: Forest::NAME, options: Options::default().with("level", level) };
    let place = next.level().map(level).or(next.trail_number().map(|number| TRAIL.of(number)))?;
    Some(NextLevel { title: words::title(lang, &next), place })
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
