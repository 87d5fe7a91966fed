//! A step from the menu: a new game, any level, a seed, and the runs to watch.

use super::{next_game, stumps};
use crate::{
    games::forest::{
        board::look::Look, decor::pictures, play::wants_compact, words, ForestTale, BESTS, LEVELS, MOONLIGHT,
        NEW_TRAIL,
    },
    launch::Place,
    playthrough::{
        in_progress,
        records::{best_key, last_key},
    },
    rules::{
        forest::{Forest, Setup},
        game::Game,
        reading,
    },
    scene::{prompt::Prompt, Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, theme::Theme},
};

#[derive(Clone, Hash)]
pub enum LevelsAction {
    /// Whatever comes next, from its start.
    NewGame,
    Level(u32),
    Moonlight,
    AskSeed,
    Seed(String),
    Bests,
}

pub struct Levels {
    /// For the next board chosen; `None` is random.
    seed: Option<u64>,
}

impl Scene for Levels {
    type Action = LevelsAction;

    fn place(&self) -> Option<Place> {
        Some(self.seed.map_or(LEVELS.place(), |seed| LEVELS.of(seed)))
    }

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<LevelsAction>) {
        ui.picture_page(
            &tr!(ui.lang, "forest.levels"),
            pictures::SHEET_WIDTH,
            Look::named("pines").scenery("chase"),
            &|form| self.fill(form, actions),
        );
    }

    fn choose(&mut self, action: LevelsAction, context: &mut Context) -> Next<LevelsAction> {
        match action {
            LevelsAction::NewGame => {
                let next = next_game(&context.save);
                match (next.level(), next.trail_number()) {
                    (Some(level), _) => {
                        if let Some(seed) = self.seed {
                            let setup = Setup::new(seed, level, wants_compact(context.view));
                            in_progress::discard::<Forest>(&mut context.save, &setup);
                        }
                        Next::Choose(LevelsAction::Level(level))
                    }
                    (_, Some(number)) => Next::go(NEW_TRAIL.of(number)),
                    _ => Next::Choose(LevelsAction::Moonlight),
                }
            }
            LevelsAction::Moonlight => {
                Next::go(self.seed.map_or(MOONLIGHT.place(), |seed| MOONLIGHT.of(seed)))
            }
            LevelsAction::Level(level) => Next::push(ForestTale::start(level, self.seed, None, context)),
            LevelsAction::AskSeed => {
                let typed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
                Next::ask(move |actions| {
                    Prompt::number("forest.seed_prompt", &typed, move |text| {
                        actions.bind(LevelsAction::Seed(text))
                    })
                })
            }
            LevelsAction::Seed(text) => {
                match reading::number(&tr!(context.lang, "common.seed"), &text, 0, u64::MAX) {
                    Err(fault) if !text.is_empty() => context.toast(context.lang.explain(&fault)),
                    seed => self.seed = seed.ok(),
                }
                Next::Stay
            }
            LevelsAction::Bests => Next::go(BESTS.place()),
        }
    }
}

impl Levels {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seed }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<LevelsAction>) {
        let lang = form.lang;
        let new_game = actions.button(tr!(lang, "forest.new_game"), LevelsAction::NewGame);
        form.button(
            new_game.detail(words::title(lang, &next_game(form.ui.save))).icon("icon_dice").primary(),
        );
        stumps::fill(form, actions);
        if let Some(seed) = self.seed {
            let moonlight = actions.button(tr!(lang, "forest.moon"), LevelsAction::Moonlight);
            form.button(moonlight.detail(tr!(lang, "forest.seed_note", seed = seed)));
        }
        self.fill_extras(form, actions);
    }

    fn fill_extras(&self, form: &mut Form, actions: &Actions<LevelsAction>) {
        let (lang, save) = (form.lang, form.ui.save);
        let unless = |any: bool| (!any).then(|| tr!(lang, "forest.no_run"));
        let last = actions
            .link(tr!(lang, "common.watch_last"), Place::Watch(last_key(save, Forest::NAME)))
            .icon("icon_film");
        let best = actions.button(tr!(lang, "forest.bests"), LevelsAction::Bests).icon("icon_trophy");
        let seed =
            self.seed.map_or(tr!(lang, "common.seed"), |seed| tr!(lang, "forest.seed_note", seed = seed));
        form.icon_row(vec![
            last.off(unless(save.text(&last_key(save, Forest::NAME)).is_some())),
            best.off(unless(save.keys(&best_key::<Forest>("")).next().is_some())),
            actions.button(seed, LevelsAction::AskSeed).icon("icon_grid"),
        ]);
    }
}
