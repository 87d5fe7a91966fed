//! What the title screen shows of the game: its picture and the player's progress.

use super::{generating::thumbnail, progress};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::{daily::Win, Card, Tally, Timing},
    rules::{
        daily::Date,
        ninja::{campaign::LEVELS, generator::Difficulty},
    },
    save::Save,
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        painter::Ui,
        scenery::Scenery,
        theme::Theme,
    },
};

pub const CARD: Card = Card {
    name: "title.ninja",
    pitch: "title.ninja.pitch",
    theme: Theme::NINJA,
    tune: Tune::Ninja,
    picture,
    emoji: "🥷",
    timing: Timing::Turns,
    menu: || super::menu::NinjaMenu::new().into(),
    screens: super::SCREENS,
    tallies,
    next_level: super::story::next_level,
    daily_text,
    thumbnail,
};

fn daily_text(lang: Lang, date: Date, win: Option<Win>) -> String {
    let difficulty = super::words::difficulty(lang, Difficulty::of_day(date));
    win.map_or_else(|| tr!(lang, "daily.ninja", difficulty = difficulty), |win| daily_result(lang, win))
}

pub fn daily_result(lang: Lang, win: Win) -> String {
    let result = tr!(lang, if win.score == 0 { "daily.on_par" } else { "daily.turns_over" }, n = win.score);
    if win.helped {
        return tr!(lang, "daily.hinted", result = result);
    }
    result
}

fn picture(ui: &mut Ui, frame: Rect) {
    Scenery::named("ninja_cover").draw(ui, frame);
}

fn tallies(save: &Save) -> Vec<Tally> {
    let (done, all) =
        (LEVELS.iter().filter(|entry| progress::is_passed(save, entry.number)).count(), LEVELS.len());
    let (stars, badges) = (progress::total_stars(save), progress::total_badges(save));
    vec![
        Tally { icon: Sprite::named("icon_flag"), tint: Color::ICE, label: "title.levels", done, all },
        Tally::of_stars(stars.0, stars.1),
        Tally {
            icon: Sprite::named("badge"),
            tint: Color::WHITE,
            label: "ninja.badges.count",
            done: badges.0,
            all: badges.1,
        },
    ]
}
