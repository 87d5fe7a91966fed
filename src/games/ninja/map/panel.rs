//! The map's panel: the chosen level's name, stars and badges, and the button that plays it.

use super::{MapAction, Stop};
use crate::{
    art::geometry::Rect,
    games::ninja::{badges, progress, story},
    rules::ninja::campaign,
    save::Save,
    scene::Actions,
    ui::{
        form::Form,
        input::Key,
        keymap::Command,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        stars::star_row,
        text::Style,
        view::View,
    },
};

/// Its size below the map, and beside it in a low window.
const HEIGHT: f32 = 244.0;
const WIDTH: f32 = 330.0;
const WIDEST: f32 = 540.0;
const STORY_WIDTH: f32 = 144.0;
const STARS_WIDTH: f32 = 80.0;

fn is_below(view: &View) -> bool {
    view.is_portrait() || view.safe.h >= 720.0
}

/// The map's part of the window, and the panel's.
pub fn split(view: &View) -> (Rect, Rect) {
    let mut map = view.below_header();
    let panel = if is_below(view) {
        map.cut_bottom(HEIGHT.min(map.h / 2.0))
    } else {
        map.cut_right(WIDTH.min(map.w * 0.6))
    };
    (map, panel)
}

fn title(lang: Lang, stop: Stop) -> String {
    match stop {
        Stop::Story(number) => story::level_title(lang, &campaign::LEVELS[number - 1]),
        Stop::Side(level) => story::side_title(lang, level),
    }
}

/// The best win against par, or what there is to say without one.
fn record(lang: Lang, save: &Save, stop: Stop) -> String {
    let passed = matches!(stop, Stop::Story(number) if progress::is_passed(save, number));
    match (progress::best(save, &stop.label()), stop.mode().par(), passed) {
        (Some(best), Some(par), _) => tr!(lang, "ninja.map.best", best = best, par = par),
        (_, Some(_), true) => tr!(lang, "ninja.map.skipped"),
        (_, Some(par), false) => tr!(lang, "ninja.map.par", par = par),
        (_, None, true) => tr!(lang, "ninja.map.done"),
        (_, None, false) => String::new(),
    }
}

/// For a screen reader. A locked level keeps its name to itself.
pub fn summary(lang: Lang, save: &Save, stop: Stop) -> String {
    if !stop.is_open(save) {
        return tr!(lang, "ninja.level", level = stop.label());
    }
    let stars = progress::stars(save, &stop.label());
    let mut parts = vec![title(lang, stop)];
    parts.extend((stars > 0).then(|| tr!(lang, "ninja.stars", n = stars)));
    parts.extend(Some(record(lang, save, stop)).filter(|record| !record.is_empty()));
    parts.join(", ")
}

pub fn draw(ui: &mut Ui, actions: &Actions<MapAction>, stop: Stop) {
    let (area, place) = (split(&ui.view).1, if is_below(&ui.view) { 1.0 } else { 0.5 });
    ui.sheet(area, WIDEST, (0.5, place), &|form| fill(form, actions, stop));
}

fn fill(form: &mut Form, actions: &Actions<MapAction>, stop: Stop) {
    let (lang, save, mode) = (form.lang, form.ui.save, stop.mode());
    let (place, act) = match stop {
        Stop::Story(number) => {
            let act = campaign::LEVELS[number - 1].act();
            (tr!(lang, &format!("ninja.act.{act}.name")), Some(act))
        }
        Stop::Side(level) => (story::path_name(lang, level.path()), None),
    };
    let (title, style) = (title(lang, stop), Style::BODY.bold().centered().color(form.ui.theme.accent));
    let in_full = format!("{place} · {title}");
    form.styled(if form.ui.text_width(&in_full, style) <= form.width { &in_full } else { &title }, style);
    form.gap(-GAP / 2.0);
    form.custom(24.0, &|ui, rect| {
        let (record, style) = (record(lang, save, stop), Style::BODY.size(PIXEL).color(ui.theme.dim));
        let stars_width = if mode.par().is_some() { STARS_WIDTH + GAP } else { 0.0 };
        let mut row =
            rect.centered((stars_width + ui.text_width(&record, style) + PIXEL).min(rect.w), rect.h);
        if mode.par().is_some() {
            star_row(ui, row.cut_left(STARS_WIDTH), progress::stars(save, &stop.label()), false);
        }
        ui.text(&record, row, style.right());
    });
    if mode.par().is_some() {
        badges::row(form, &mode.badges(save, mode.challenge()));
    }
    form.custom(form.ui.view.target, &|ui, mut rect| {
        // It is wide enough to show its key, where one is in use.
        let width = if ui.state.touch { ui.view.target } else { STORY_WIDTH.min(rect.w / 2.0) };
        let story_button = act.map(|act| (act, rect.cut_right(width + GAP).cut_right(width)));
        let play = actions.button(tr!(lang, "common.play"), MapAction::Play);
        ui.button(rect, play.icon("icon_play").key(Key::Enter).primary());
        if let Some((act, rect)) = story_button {
            let story =
                actions.button(tr!(lang, "ninja.act", act = act), MapAction::Story(act)).icon("icon_book");
            let label = tr!(lang, "ninja.map.story", act = act, name = place);
            let story = if width < STORY_WIDTH { story.label(label).icon_only() } else { story };
            // Arrows walk the road and never reach it, so it borrows a key that a gamepad has too.
            ui.button(rect, story.key(ui.settings.keys.key(Command::Aim)));
        }
    });
}
