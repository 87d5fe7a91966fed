//! Before Moonlight: what scores, and the ten best.

use super::scores;
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
    },
    games::forest::{
        board::{look::Look, scenery, sky::sky},
        ForestTale,
    },
    rules::forest::{Mode, Setup},
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, PIXEL},
        sheets::PAGE_WIDTH,
        theme::Theme,
    },
};

#[derive(Clone, Hash)]
pub enum MoonlightAction {
    Play,
    /// The board of the best score, and its ghost.
    Race(u64),
}

pub struct MoonlightMenu {
    /// `None` is random.
    seed: Option<u64>,
    /// For its numbers.
    usual: Setup,
}

impl MoonlightMenu {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seed, usual: Setup::of_moonlight(0) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<MoonlightAction>) {
        let (lang, Mode::Moonlight(numbers)) = (form.lang, &self.usual.mode) else { return };
        form.note(&tr!(lang, "forest.moon.about"));
        form.button(
            actions.button(tr!(lang, "common.play"), MoonlightAction::Play).icon("icon_play").primary(),
        );
        let is_assisted = self.usual.clone().at_speed(form.ui.settings.forest_speed as u32).is_assisted();
        if let Some(best) = scores::ten_best(form.ui.save, is_assisted).first() {
            let race = actions.button(tr!(lang, "forest.race"), MoonlightAction::Race(best.seed));
            form.button(race.detail(tr!(lang, "forest.moon.points", n = best.points)).icon("icon_ghost"));
        }
        for (sprite, key, points) in [
            ("flower", "forest.moon.how.chain", numbers.flower_points),
            ("golden_flower", "forest.moon.how.garland", numbers.garland_points),
            ("wolf_lunge", "forest.moon.how.shave", numbers.shave_points),
            ("bomb", "forest.moon.how.blast", numbers.blast_points[3]),
        ] {
            form.pictured(Sprite::named(sprite), &tr!(lang, key, points = points));
        }
        scores::fill_table(form, false, scores::KEPT, None);
        scores::fill_table(form, true, scores::KEPT, None);
    }
}

impl Scene for MoonlightMenu {
    type Action = MoonlightAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Moonlight1)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MoonlightAction>) {
        let (time, window) = (ui.ambient(), ui.view.window);
        sky(ui, Rect { h: window.h * 0.8, ..window }, 0.0, time);
        ui.standing(
            Sprite::named("moon"),
            Point::new(window.w * 0.87, window.h * 0.3),
            2.0 * PIXEL,
            Color::WHITE,
        );
        scenery::surround(ui, Look::MOONLIT, window.h * 0.75, Rect::default(), time);
        let area = ui.titled_header(&tr!(ui.lang, "forest.moon"));
        ui.sheet(area, PAGE_WIDTH, (0.5, 0.4), &|form| self.fill(form, actions));
    }

    fn choose(&mut self, action: MoonlightAction, context: &mut Context) -> Next<MoonlightAction> {
        let seed = match action {
            MoonlightAction::Play => self.seed.unwrap_or_else(|| context.fresh_seed()),
            MoonlightAction::Race(seed) => seed,
        };
        Next::push(ForestTale::start_on(Setup::of_moonlight(seed), context))
    }
}
