//! The forest's own menu: go on, choose a mode, a level or a seed, or watch a run.

mod cards;
mod levels;

use super::{
    board::look::Look, decor::pictures, play::wants_compact, records, trails::progress, words, ForestTale,
    BESTS, MOONLIGHT, NEW_TRAIL, TRAIL, TRAIL_MAP,
};
use crate::{
    launch::Place,
    playthrough::{
        in_progress,
        records::{best_key, last_key},
        SavedGames, TaleEntry,
    },
    rules::{
        forest::{Forest, Setup, Trail, TALE_LEVELS},
        game::Game,
        reading,
        time::Micros,
    },
    save::Save,
    scene::{prompt::Prompt, Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, theme::Theme},
};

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
}

pub struct ForestMenu {
    /// For the next level chosen; `None` is random.
    seed: Option<u64>,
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
                    (Some(level), _) => {
                        if let Some(seed) = self.seed.filter(|_| !self.saved.games().is_empty()) {
                            let setup = Setup::new(seed, level, wants_compact(context.view));
                            in_progress::discard::<Forest>(&mut context.save, &setup);
                        }
                        Next::Choose(MenuAction::Level(level))
                    }
                    (_, Some(number)) => {
                        Next::go(if self.saved.games().is_empty() { TRAIL } else { NEW_TRAIL }.of(number))
                    }
                    _ => Next::Choose(MenuAction::Moonlight),
                }
            }
            MenuAction::Trails => Next::go(TRAIL_MAP.place()),
            MenuAction::Moonlight => Next::go(self.seed.map_or(MOONLIGHT.place(), |seed| MOONLIGHT.of(seed))),
            MenuAction::Level(level) => Next::push(ForestTale::start(level, self.seed, None, context)),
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
            MenuAction::Bests => Next::go(BESTS.place()),
        }
    }
}

impl ForestMenu {
    pub fn new() -> Self {
        Self { seed: None, saved: SavedGames::for_menu(TaleEntry::of::<ForestTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<MenuAction>) {
        let lang = form.lang;
        let next = words::title(lang, &next_game(form.ui.save));
        if self.saved.fill(form, actions) {
            let label = tr!(lang, "forest.new_game", game = next);
            form.links(vec![actions.button(label, MenuAction::Play).icon("icon_dice")]);
        } else {
            let play = actions.button(tr!(lang, "common.play"), MenuAction::Play);
            form.button(play.detail(next).icon("icon_play").primary());
        }
        cards::fill(form, actions);
        levels::fill(form, actions);
        self.fill_extras(form, actions);
    }

    fn fill_extras(&self, form: &mut Form, actions: &Actions<MenuAction>) {
        let (lang, save) = (form.lang, form.ui.save);
        let unless = |any: bool| (!any).then(|| tr!(lang, "forest.no_run"));
        let last = actions
            .link(tr!(lang, "common.watch_last"), Place::Watch(last_key(save, Forest::NAME)))
            .icon("icon_film");
        let best = actions.button(tr!(lang, "forest.bests"), MenuAction::Bests).icon("icon_trophy");
        let seed =
            self.seed.map_or(tr!(lang, "common.seed"), |seed| tr!(lang, "forest.seed_note", seed = seed));
        form.icon_row(vec![
            last.off(unless(save.text(&last_key(save, Forest::NAME)).is_some())),
            best.off(unless(save.keys(&best_key::<Forest>("")).next().is_some())),
            actions.button(seed, MenuAction::AskSeed).icon("icon_grid"),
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
