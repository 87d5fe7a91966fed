//! Before Moonlight: what scores, and the ten best.

use super::{feats, scores};
use crate::{
    art::atlas::Sprite,
    games::forest::{
        board::look::Look,
        decor::{
            pictures,
            plates::{self, Plate},
        },
        ForestTale, HELP,
    },
    playthrough,
    rules::forest::Setup,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, theme::Theme},
};

#[derive(Clone, Hash)]
pub enum MoonlightAction {
    Play,
    /// The board of the best score, and its ghost.
    Race(u64),
    Help,
}

pub struct MoonlightMenu {
    /// `None` is random.
    seed: Option<u64>,
}

impl MoonlightMenu {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seed }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<MoonlightAction>) {
        let (lang, save) = (form.lang, form.ui.save);
        let play = actions.button(tr!(lang, "common.play"), MoonlightAction::Play);
        form.button(play.detail(tr!(lang, "forest.moon.about")).icon("icon_play").primary());
        if scores::is_empty(save) || !form.ui.view.is_portrait() || form.ui.view.safe.h >= 760.0 {
            let plate = |(sprite, name, points): (_, _, u64)| Plate {
                sprite: Sprite::named(sprite),
                headline: format!("+{points}"),
                detail: tr!(lang, &format!("forest.moon.feat.{name}")),
            };
            plates::fill(form, &feats().into_iter().map(plate).collect::<Vec<_>>());
        }
        scores::fill_table(form, false);
        scores::fill_table(form, true);
        let is_assisted = Setup::of_moonlight(0).at_speed(form.ui.settings.forest_speed as u32).is_assisted();
        let race = scores::ten_best(save, is_assisted).first().map(|best| {
            actions.button(tr!(lang, "forest.race"), MoonlightAction::Race(best.seed)).icon("icon_ghost")
        });
        let help = actions.button(tr!(lang, "play.help"), MoonlightAction::Help).icon("icon_help");
        form.links(race.into_iter().chain([help]).collect());
    }
}

impl Scene for MoonlightMenu {
    type Action = MoonlightAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Moonlight1)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MoonlightAction>) {
        ui.picture_page(
            &tr!(ui.lang, "forest.moon"),
            pictures::SHEET_WIDTH,
            Look::named("moonlit").scenery("moonlight"),
            &|form| self.fill(form, actions),
        );
    }

    fn choose(&mut self, action: MoonlightAction, context: &mut Context) -> Next<MoonlightAction> {
        let seed = match action {
            MoonlightAction::Play => self.seed.unwrap_or_else(|| context.fresh_seed()),
            MoonlightAction::Race(seed) => seed,
            MoonlightAction::Help => return Next::go(HELP.of("moonlight")),
        };
        Next::push(playthrough::start::<ForestTale>(Setup::of_moonlight(seed), context))
    }
}
