//! The game's own menu.

use super::{
    endless::Endless, guide::Guide, map::LevelMap, pictures, progress, story, tale::Tale, NinjaPlay,
};
use crate::{
    rules::ninja::campaign,
    scenes::{routes::Go, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        button::Button,
        control::Choice,
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        sheets::DIALOG_WIDTH,
        theme::Theme,
    },
};

#[derive(Clone, Copy, Hash)]
enum Item {
    Resume,
    Level(usize),
    Map,
    Guide,
    Settings,
    Ending,
    Endless,
}

#[derive(Default)]
pub struct NinjaMenu {
    /// The game in progress.
    unfinished: Option<NinjaPlay>,
}

impl NinjaMenu {
    fn fill(&self, form: &mut Form) {
        let (lang, save) = (form.lang, form.ui.save);
        let room = form.ui.below_header().h;
        if room > 452.0 {
            form.custom((room - 452.0).max(72.0).min(192.0), &|ui, rect| pictures::lineup(ui, rect));
            form.note(&tr!(lang, "ninja.subtitle"));
        }
        let onward = |label, item| Button::new(tr!(lang, label), item).icon("icon_play").primary();
        let next = progress::next_stage(save);
        if let Some(play) = &self.unfinished {
            let detail = tr!(lang, "ninja.level_turn", level = play.title(lang), turn = play.game().turn());
            form.button(onward("common.continue", Item::Resume).detail(detail));
        } else if let Some(stage) = next {
            let label = if stage.number == 1 { "common.play" } else { "common.continue" };
            form.button(onward(label, Item::Level(stage.number)).detail(story::level_title(lang, stage)));
        }
        let (stars, most) = progress::total_stars(save);
        let map = Button::new(tr!(lang, "ninja.menu.levels"), Item::Map).icon("icon_grid");
        let map = map.detail(tr!(lang, "ninja.menu.stars", stars = stars, most = most));
        form.button(if next.is_none() && self.unfinished.is_none() { map.primary() } else { map });
        let locked = (!progress::is_finished(save)).then(|| tr!(lang, "daily.endless.locked"));
        let icon = if locked.is_some() { "icon_lock" } else { "icon_infinity" };
        form.button(Button::new(tr!(lang, "daily.endless"), Item::Endless).icon(icon).off(locked));
        if progress::is_finished(save) {
            form.button(Button::new(tr!(lang, "ninja.menu.ending"), Item::Ending).icon("icon_film"));
        }
        form.button(Button::new(tr!(lang, "title.editor"), Go::Editor).icon("icon_pencil"));
        form.buttons(vec![
            Button::new(tr!(lang, "ninja.menu.guide"), Item::Guide).icon("icon_book"),
            Button::new(tr!(lang, "common.settings"), Item::Settings).icon("icon_gear"),
        ]);
    }
}

impl Scene for NinjaMenu {
    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui) {
        pictures::night(ui);
        let below = ui.titled_header(&tr!(ui.lang, "ninja.title"));
        ui.sheet(below.inset(GAP / 2.0, 0.0), DIALOG_WIDTH, (0.5, 0.35), &|form| self.fill(form));
    }

    fn shown(&mut self, context: &mut Context) -> Next {
        self.unfinished = NinjaPlay::resumed(&context.save);
        Next::Stay
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        match choice.action() {
            None => Next::Pass,
            Some(Item::Resume) => self.unfinished.take().map_or(Next::Stay, |play| Next::push(play.paused())),
            Some(Item::Level(number)) => campaign::stage(number)
                .map_or(Next::Stay, |stage| Next::Push(story::open(stage, &mut context.save))),
            Some(Item::Map) => Next::push(LevelMap::new()),
            Some(Item::Guide) => Next::push(Guide),
            Some(Item::Settings) => Next::push(crate::scenes::settings::SettingsPanel::new(|_| {})),
            Some(Item::Endless) => Next::push(Endless),
            Some(Item::Ending) => Next::push(Tale::ending()),
        }
    }
}
