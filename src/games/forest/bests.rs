//! The best run of each level, trail and mode, to race or to watch.

use super::{board::look::Look, decor::pictures, words};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    launch::Place,
    playthrough::{self, records::best_key},
    rules::{
        forest::{Forest, Setup},
        run::Run,
    },
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
        theme::Theme,
    },
};

const MOST_SHOWN: usize = 40;

struct Best {
    key: String,
    setup: Setup,
    game: Forest,
}

/// Races the run that is saved under this key. The main button is told apart from its row's.
#[derive(Clone, Hash)]
pub struct Race {
    key: String,
    is_main: bool,
}

pub struct Bests(Vec<Best>);

impl Best {
    fn name(&self, ui: &Ui) -> String {
        let size = self.setup.level().map(|_| format!(", {0}×{0}", self.setup.numbers().size));
        words::title(ui.lang, &self.setup) + &size.unwrap_or_default()
    }

    fn fill_row(&self, form: &mut Form, actions: &Actions<Race>) {
        let (lang, side) = (form.lang, form.ui.view.target);
        let (name, result) = (self.name(form.ui), words::result(lang, &self.setup, &self.game));
        let picture = if form.width >= 300.0 { side + GAP } else { 0.0 };
        let width = form.width - picture - 2.0 * side - 3.0 * GAP;
        let heights = [&name, &result].map(|text| form.ui.text_height(text, width, Style::BODY));
        form.custom((heights[0] + heights[1]).max(side) + GAP, &|ui, row| {
            ui.well(row);
            let mut row = row.inset(GAP / 2.0, GAP / 2.0);
            if picture > 0.0 {
                self.draw_picture(ui, row.cut_left(picture));
            }
            let label = |verb| format!("{}: {name}", tr!(lang, verb));
            let race = actions.button(label("forest.race"), Race { key: self.key.clone(), is_main: false });
            let watch = actions.link(label("play.watch"), Place::Watch(self.key.clone()));
            let mut ends = row.cut_right(2.0 * side + GAP / 2.0).centered(2.0 * side + GAP / 2.0, side);
            let mut words = row.inset(GAP / 2.0, 0.0).moved(GAP / 4.0, 0.0);
            ui.text(&name, words.cut_top(heights[0]), Style::BODY);
            ui.text(&result, words, Style::BODY.color(ui.theme.accent));
            ui.button(ends.cut_left(side), watch.icon("icon_film").icon_only().quiet());
            ui.button(ends.cut_right(side), race.icon("icon_ghost").icon_only().quiet());
        });
        form.gap(-GAP / 2.0);
    }

    fn draw_picture(&self, ui: &mut Ui, rect: Rect) {
        let stage = pictures::framed(ui, rect, PIXEL / 2.0, Look::of(&self.setup).scenery("woods"));
        let emblem = if self.game.night.is_some() { "wolf_howl" } else { "red_cheer" };
        ui.standing(Sprite::named(emblem), stage.at(0.0, -10.0), PIXEL, Color::WHITE);
    }
}

impl Bests {
    pub fn new(save: &Save) -> Self {
        let keys: Vec<&str> = save.keys(&best_key::<Forest>("")).collect();
        let best = |&key: &&str| {
            let run = Run::<Forest>::from_text(save.text(key)?).ok()?;
            Some(Best { key: key.into(), setup: run.setup().clone(), game: run.game().clone() })
        };
        Self(keys[keys.len().saturating_sub(MOST_SHOWN)..].iter().filter_map(best).collect())
    }

    fn fill(&self, form: &mut Form, actions: &Actions<Race>) {
        let Some(furthest) = self.0.last() else { return form.note(&tr!(form.lang, "forest.no_run")) };
        let race =
            actions.button(tr!(form.lang, "forest.race"), Race { key: furthest.key.clone(), is_main: true });
        form.button(race.detail(furthest.name(form.ui)).icon("icon_ghost").primary());
        self.0.iter().for_each(|best| best.fill_row(form, actions));
    }
}

impl Scene for Bests {
    type Action = Race;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn shown(&mut self, context: &mut Context) -> Next<Race> {
        *self = Self::new(&context.save);
        Next::Stay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Race>) {
        ui.picture_page(
            &tr!(ui.lang, "forest.bests"),
            pictures::SHEET_WIDTH,
            Look::named("pines").scenery("race"),
            &|form| self.fill(form, actions),
        );
    }

    fn choose(&mut self, Race { key, .. }: Race, context: &mut Context) -> Next<Race> {
        let setup = self.0.iter().find(|best| best.key == key).map(|best| best.setup.clone());
        setup.map_or(Next::Stay, |setup| Next::push(playthrough::start::<super::ForestTale>(setup, context)))
    }
}
