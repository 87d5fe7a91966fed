//! The tale's menu: the way on, and every level with its stars.

use super::{is_open, level_title, stars, story::Chapter, unwon, CARD, ENTRY};
use crate::{
    art::{atlas::Sprite, geometry::Rect},
    games::ninja::{pictures, GUIDE},
    launch::{Place, TOGETHER},
    playthrough::SavedGames,
    rules::{
        ninja::together::{TogetherLevel, LEVELS_IN_AN_ACT},
        time::Micros,
    },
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

pub struct TogetherMenu {
    saved: SavedGames,
}

impl TogetherMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(ENTRY) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<TogetherLevel>) {
        let (lang, save) = (form.lang, form.ui.save);
        let has_saved = self.saved.fill(form, actions);
        match unwon(save).next() {
            _ if has_saved => {}
            Some(level) => {
                // It has an action of its own, as the level's tile has the level's.
                let onward = Place::Game { game: TOGETHER, options: Default::default() };
                let play = actions.link(tr!(lang, "common.play"), onward).detail(level_title(lang, level));
                form.button(play.icon("icon_play").primary());
            }
            None => form.note(&tr!(lang, CARD.pitch)),
        }
        let levels = Vec::from_iter(TogetherLevel::all());
        for act in levels.chunks(LEVELS_IN_AN_ACT) {
            form.section(&tr!(lang, &format!("together.act.{}.name", act[0].act())));
            let (target, is_wide) = (form.ui.view.target, form.width > 520.0);
            let height = if is_wide { 1.5 * target } else { target + GAP };
            form.tiles(act.len(), target, height, &|ui, index, rect| {
                draw_level(ui, actions, rect, act[index])
            });
        }
        let link = |label, icon, place| actions.link(tr!(lang, label), place).icon(icon);
        let mut links = vec![
            link("title.daily", "icon_calendar", Place::Daily { game: None, date: None }),
            link("ninja.menu.guide", "icon_book", GUIDE.place()),
        ];
        if levels.last().is_some_and(|&last| stars(save, last) > 0) {
            links.push(link("ninja.menu.ending", "icon_film", Chapter::Ending(1).address()));
        }
        form.icon_row(links);
    }
}

fn draw_level(ui: &mut Ui, actions: &Actions<TogetherLevel>, rect: Rect, level: TogetherLevel) {
    let (lang, earned) = (ui.lang, stars(ui.save, level));
    let locked = (!is_open(ui.save, level)).then(|| tr!(lang, "together.locked"));
    let button = actions.button(level_title(lang, level), level).detail(tr!(lang, "ninja.stars", n = earned));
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

impl Scene for TogetherMenu {
    type Action = TogetherLevel;

    fn kind(&self) -> Kind {
        CARD.menu_kind()
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TogetherLevel>) {
        let title = tr!(ui.lang, CARD.name);
        ui.picture_page(&title, pictures::LIST_WIDTH + 6.0 * GAP, "together_menu", &|form| {
            self.fill(form, actions)
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<TogetherLevel> {
        self.saved.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<TogetherLevel> {
        self.shown(context)
    }

    fn choose(&mut self, level: TogetherLevel, context: &mut Context) -> Next<TogetherLevel> {
        Next::push(super::open(level, context))
    }
}
