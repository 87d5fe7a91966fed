//! The game's own menu.

use super::{
    pictures, progress, story, story_card::StoryCard, NinjaTale, ENDLESS, GUIDE, MAP, MY_LEVELS, PACKS,
};
use crate::{
    playthrough::{SavedGames, TaleEntry},
    rules::{ninja::campaign, time::Micros},
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, theme::Theme},
};

/// Plays the level of the story with this number.
#[derive(Clone, Copy, Hash)]
pub struct PlayLevel(pub usize);

pub struct NinjaMenu {
    saved: SavedGames,
}

impl NinjaMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<NinjaTale>()) }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<PlayLevel>) {
        let (lang, save) = (form.lang, form.ui.save);
        if form.ui.below_header().h > 452.0 {
            form.heading(&tr!(lang, "ninja.subtitle"));
        }
        let (has_saved, next) = (self.saved.fill(form, actions), progress::next_story_level(save));
        if let Some(entry) = next {
            let label = if entry.number == 1 || has_saved { "common.play" } else { "common.continue" };
            let play = actions.button(tr!(lang, label), PlayLevel(entry.number));
            let play = play.icon("icon_play").detail(story::level_title(lang, entry));
            form.button(if has_saved { play } else { play.primary() });
        }
        let ((stars, most), (badges, _)) = (progress::total_stars(save), progress::total_badges(save));
        let map = actions.link(tr!(lang, "ninja.menu.levels"), MAP.place()).icon("icon_flag");
        let map = map.detail(tr!(lang, "ninja.menu.stars", stars = stars, most = most, n = badges));
        form.button(if next.is_none() && !has_saved { map.primary() } else { map });
        let locked = (!progress::is_finished(save)).then(|| tr!(lang, "daily.endless.locked"));
        let endless = actions.link(tr!(lang, "daily.endless"), ENDLESS.place());
        if locked.is_some() {
            form.button(endless.icon("icon_lock").quiet().off(locked));
        } else {
            let ending = actions
                .link(tr!(lang, "ninja.menu.ending"), StoryCard::Ending(1).address())
                .icon("icon_film");
            form.links(vec![endless.icon("icon_infinity"), ending]);
        }
        form.icon_row(vec![
            actions.link(tr!(lang, "ninja.packs"), PACKS.place()).icon("icon_import"),
            actions.link(tr!(lang, "title.editor"), MY_LEVELS.place()).icon("icon_pencil"),
            actions.link(tr!(lang, "ninja.menu.guide"), GUIDE.place()).icon("icon_book"),
        ]);
    }
}

impl Scene for NinjaMenu {
    type Action = PlayLevel;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<PlayLevel>) {
        ui.picture_page(&tr!(ui.lang, "ninja.title"), pictures::MENU_WIDTH, "rooftop", &|form| {
            self.fill(form, actions)
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<PlayLevel> {
        self.saved.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<PlayLevel> {
        self.shown(context)
    }

    fn choose(&mut self, PlayLevel(number): PlayLevel, context: &mut Context) -> Next<PlayLevel> {
        campaign::level(number).map_or(Next::Stay, |entry| Next::push(story::open(entry, context)))
    }
}
