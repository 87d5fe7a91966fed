//! The game's own menu.

use super::{
    endless::Endless, guide::Guide, map::LevelMap, packs::PackList, pictures, progress, story,
    story_card::StoryCard, NinjaTale,
};
use crate::{
    launch::Target,
    playthrough::{SavedGames, TaleEntry},
    rules::{
        game::Game,
        ninja::{campaign, Ninja},
        time::Micros,
    },
    scene::{Actions, Context, Kind, Next, Route, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, theme::Theme},
};

#[derive(Clone, Copy, Hash)]
pub enum MenuAction {
    Level(usize),
    Map,
    Guide,
    Ending,
    Endless,
    Packs,
}

pub struct NinjaMenu {
    saved: SavedGames,
}

impl NinjaMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<NinjaTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<MenuAction>) {
        let (lang, save) = (form.lang, form.ui.save);
        if form.ui.below_header().h > 452.0 {
            form.heading(&tr!(lang, "ninja.subtitle"));
        }
        let (has_saved, next) = (self.saved.fill(form, actions), progress::next_story_level(save));
        if let Some(entry) = next {
            let label = if entry.number == 1 || has_saved { "common.play" } else { "common.continue" };
            let play = actions.button(tr!(lang, label), MenuAction::Level(entry.number));
            let play = play.icon("icon_play").detail(story::level_title(lang, entry));
            form.button(if has_saved { play } else { play.primary() });
        }
        let ((stars, most), (badges, _)) = (progress::total_stars(save), progress::total_badges(save));
        let map = actions.button(tr!(lang, "ninja.menu.levels"), MenuAction::Map).icon("icon_flag");
        let map = map.detail(tr!(lang, "ninja.menu.stars", stars = stars, most = most, n = badges));
        form.button(if next.is_none() && !has_saved { map.primary() } else { map });
        let locked = (!progress::is_finished(save)).then(|| tr!(lang, "daily.endless.locked"));
        let endless = actions.button(tr!(lang, "daily.endless"), MenuAction::Endless);
        if locked.is_some() {
            form.button(endless.icon("icon_lock").quiet().off(locked));
        } else {
            let ending = actions.button(tr!(lang, "ninja.menu.ending"), MenuAction::Ending).icon("icon_film");
            form.links(vec![endless.icon("icon_infinity"), ending]);
        }
        form.icon_row(vec![
            actions.button(tr!(lang, "ninja.packs"), MenuAction::Packs).icon("icon_import"),
            actions.link(tr!(lang, "title.editor"), Route::Editor(Ninja::NAME)).icon("icon_pencil"),
            actions.button(tr!(lang, "ninja.menu.guide"), MenuAction::Guide).icon("icon_book"),
        ]);
    }
}

impl Scene for NinjaMenu {
    type Action = MenuAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MenuAction>) {
        ui.picture_page(&tr!(ui.lang, "ninja.title"), pictures::MENU_WIDTH, "rooftop", &|form| {
            self.fill(form, actions)
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<MenuAction> {
        self.saved.refresh(&context.save);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<MenuAction> {
        self.shown(context)
    }

    fn address(&self) -> Option<String> {
        Some(Target::Menu(Ninja::NAME).address())
    }

    fn choose(&mut self, action: MenuAction, context: &mut Context) -> Next<MenuAction> {
        match action {
            MenuAction::Level(number) => {
                campaign::level(number).map_or(Next::Stay, |entry| Next::push(story::open(entry, context)))
            }
            MenuAction::Map => Next::push(LevelMap::new(&context.save)),
            MenuAction::Packs => Next::push(PackList::default()),
            MenuAction::Guide => Next::push(Guide),
            MenuAction::Endless => Next::push(Endless),
            MenuAction::Ending => Next::push(StoryCard::ending()),
        }
    }
}
