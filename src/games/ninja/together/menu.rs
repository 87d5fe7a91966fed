//! The tale's menu: the way on, its levels, and today's puzzle.

use super::{total_stars, CARD, ENTRY, LEVELS};
use crate::{
    games::ninja::{card::daily_result, GUIDE},
    launch::{Place, TOGETHER},
    playthrough::{daily, SavedGames},
    rules::time::Micros,
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::{Form, PictureButton},
        locale::tr,
        painter::Ui,
        sheets::MENU_WIDTH,
    },
};

pub struct TogetherMenu {
    saved: SavedGames,
}

impl TogetherMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(ENTRY) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<()>) {
        let (lang, save, today) = (form.lang, form.ui.save, form.ui.state.clock.today());
        let (done, all) = total_stars(save);
        let levels = actions.link(tr!(lang, "together.levels"), LEVELS.place());
        let levels = levels.detail(tr!(lang, "title.stars", done = done, all = all));
        let puzzle =
            actions.link(tr!(lang, "title.puzzle"), Place::Daily { game: Some(TOGETHER), date: Some(today) });
        let result = daily::win(save, TOGETHER, today).map(|win| daily_result(lang, win));
        let puzzle = puzzle.detail(result.unwrap_or_else(|| tr!(lang, "together.puzzle")));
        let mut modes = vec![PictureButton::of_scene(levels, "together_levels_card")];
        if self.saved.fill_or_next(form, actions) {
            modes.push(PictureButton::of_scene(puzzle, "together_daily_card"));
        } else {
            form.button(puzzle.icon("icon_calendar").primary());
        }
        form.modes(&modes);
        form.links(vec![actions.link(tr!(lang, "ninja.menu.guide"), GUIDE.place()).icon("icon_book")]);
    }
}

impl Scene for TogetherMenu {
    type Action = ();

    fn kind(&self) -> Kind {
        CARD.menu_kind()
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        let title = tr!(ui.lang, CARD.name);
        ui.picture_page(&title, MENU_WIDTH, "together_menu", &|form| self.fill(form, actions));
    }

    fn shown(&mut self, context: &mut Context) -> Next<()> {
        self.saved.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<()> {
        self.shown(context)
    }
}
