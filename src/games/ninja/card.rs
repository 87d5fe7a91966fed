//! What the title screen shows of the game: its picture and the player's progress.

use super::progress;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    games::ninja::board::minimap,
    launch::Place,
    playthrough::{daily::Win, Card, Tally, Thumbnail, Timing},
    rules::{
        daily::Date,
        ninja::{
            campaign::LEVELS,
            generator::{Difficulty, Generator},
            Ninja,
        },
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
use std::task::Poll;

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
    daily_text,
    thumbnail,
};

fn daily_text(lang: Lang, date: Date, win: Option<Win>) -> String {
    let Some(win) = win else {
        let difficulty = super::words::difficulty(lang, Difficulty::of_day(date));
        return tr!(lang, "daily.ninja", difficulty = difficulty);
    };
    let result = tr!(lang, if win.score == 0 { "daily.on_par" } else { "daily.turns_over" }, n = win.score);
    if win.helped {
        return tr!(lang, "daily.hinted", result = result);
    }
    result
}

fn thumbnail(board: Place) -> Thumbnail {
    let Some(date) = board.day() else { return Thumbnail::of::<Ninja>(board, |level| minimap(level)) };
    let mut generator = None;
    Thumbnail::new(move || {
        match generator.get_or_insert_with(|| Generator::daily(date)).advance(super::generating::SLICE) {
            Some(made) => Poll::Ready(Some(minimap(&made.level))),
            None => Poll::Pending,
        }
    })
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
