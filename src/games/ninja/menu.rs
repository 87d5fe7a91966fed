//! The game's own menu, and the page of extras that is a step from it.

use super::{progress, story_card::StoryCard, NinjaTale, ENDLESS, EXTRAS, GUIDE, MAP, MY_LEVELS, PACKS};
use crate::{
    playthrough::{SavedGames, TaleEntry},
    rules::time::Micros,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::{Form, PictureButton},
        locale::tr,
        painter::Ui,
        sheets::MENU_WIDTH,
        theme::Theme,
    },
};

pub struct NinjaMenu {
    saved: SavedGames,
}

impl NinjaMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<NinjaTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<()>) {
        let (lang, save) = (form.lang, form.ui.save);
        if form.ui.below_header().h > 540.0 {
            form.heading(&tr!(lang, "ninja.subtitle"));
        }
        let is_over = !self.saved.fill_or_next(form, actions);
        let ((stars, most), (badges, _)) = (progress::total_stars(save), progress::total_badges(save));
        let map = actions.link(tr!(lang, "ninja.menu.levels"), MAP.place());
        let map = map.detail(tr!(lang, "ninja.menu.stars", stars = stars, most = most, n = badges));
        let locked = (!progress::is_finished(save)).then(|| tr!(lang, "daily.endless.locked"));
        let endless = actions.link(tr!(lang, "daily.endless"), ENDLESS.place());
        let endless = endless.detail(locked.clone().unwrap_or(tr!(lang, "ninja.menu.endless"))).off(locked);
        let second = if is_over {
            form.button(endless.icon("icon_infinity").primary());
            let packs = actions.link(tr!(lang, "ninja.packs"), PACKS.place());
            PictureButton::of_scene(packs.detail(tr!(lang, "ninja.extras.packs")), "packs_card")
        } else {
            PictureButton::of_scene(endless, "endless_card")
        };
        form.modes(&[PictureButton::of_scene(map, "map_card"), second]);
        form.links(vec![actions.link(tr!(lang, "ninja.extras"), EXTRAS.place()).icon("icon_pencil")]);
    }
}

impl Scene for NinjaMenu {
    type Action = ();

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        ui.picture_page(&tr!(ui.lang, "ninja.title"), MENU_WIDTH, "rooftop", &|form| {
            self.fill(form, actions)
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<()> {
        self.saved.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<()> {
        self.shown(context)
    }
}

pub struct NinjaExtras;

impl Scene for NinjaExtras {
    type Action = ();

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        let lang = ui.lang;
        let link = |label, detail, icon, place| {
            actions.link(tr!(lang, label), place).detail(tr!(lang, detail)).icon(icon)
        };
        ui.picture_page(&tr!(lang, "ninja.extras.title"), MENU_WIDTH, "workshop", &|form| {
            form.button(
                link("title.editor", "ninja.extras.editor", "icon_pencil", MY_LEVELS.place()).primary(),
            );
            form.button(link("ninja.packs", "ninja.extras.packs", "icon_import", PACKS.place()));
            form.button(link("ninja.menu.guide", "ninja.extras.guide", "icon_book", GUIDE.place()));
            if progress::is_finished(form.ui.save) {
                let ending = actions.link(tr!(lang, "ninja.menu.ending"), StoryCard::Ending(1).address());
                form.links(vec![ending.icon("icon_film")]);
            }
        });
    }
}
