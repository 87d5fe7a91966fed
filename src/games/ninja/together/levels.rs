//! Every level of the tale, with its stars.

use super::{is_open, level_title, stars, story::Chapter, unwon, CARD};
use crate::{
    art::{atlas::Sprite, geometry::Rect},
    games::ninja::pictures,
    rules::ninja::together::{TogetherLevel, LEVELS_IN_AN_ACT},
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        stars::star_row,
        text::Style,
    },
};

/// A star's height, in pixels of art.
const STAR: f32 = 12.0;

pub struct TogetherLevels;

fn fill(form: &mut Form, actions: &Actions<TogetherLevel>) {
    let (lang, save) = (form.lang, form.ui.save);
    let levels = Vec::from_iter(TogetherLevel::all());
    for act in levels.chunks(LEVELS_IN_AN_ACT) {
        form.section(&tr!(lang, &format!("together.act.{}.name", act[0].act())));
        let (target, is_wide) = (form.ui.view.target, form.width > 520.0);
        let height = if is_wide { 1.5 * target } else { target + GAP };
        form.tiles(act.len(), target, height, &|ui, index, rect| draw_level(ui, actions, rect, act[index]));
    }
    if levels.last().is_some_and(|&last| stars(save, last) > 0) {
        let ending = actions.link(tr!(lang, "ninja.menu.ending"), Chapter::Ending(1).address());
        form.links(vec![ending.icon("icon_film")]);
    }
}

fn draw_level(ui: &mut Ui, actions: &Actions<TogetherLevel>, rect: Rect, level: TogetherLevel) {
    let (lang, earned) = (ui.lang, stars(ui.save, level));
    let locked = (!is_open(ui.save, level)).then(|| tr!(lang, "together.locked"));
    let button = actions.button(level_title(lang, level), level).detail(tr!(lang, "ninja.stars", n = earned));
    let button = if unwon(ui.save).next() == Some(level) { button.primary() } else { button };
    let mut face = ui.button(rect, button.blank().off(locked.clone())).inset(0.0, PIXEL);
    if locked.is_some() {
        return ui.fitted(
            Sprite::named("icon_lock"),
            face.centered(STAR * PIXEL, STAR * PIXEL),
            ui.theme.edge.faded(0.5),
        );
    }
    let height = if face.w >= 3.25 * STAR * PIXEL { STAR * PIXEL } else { STAR };
    star_row(ui, face.cut_bottom(height + PIXEL).cut_top(height), earned, false);
    ui.text(&level.number().to_string(), face, Style::BODY.size(PIXEL).bold().centered().decor());
}

impl Scene for TogetherLevels {
    type Action = TogetherLevel;

    fn kind(&self) -> Kind {
        CARD.menu_kind()
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TogetherLevel>) {
        let title = tr!(ui.lang, "together.levels");
        ui.picture_page(&title, pictures::LIST_WIDTH + 6.0 * GAP, "together_menu", &|form| {
            fill(form, actions)
        });
    }

    fn choose(&mut self, level: TogetherLevel, context: &mut Context) -> Next<TogetherLevel> {
        Next::push(super::open(level, context))
    }
}
