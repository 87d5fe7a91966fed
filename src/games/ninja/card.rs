//! What the title screen shows of the game: its picture and the player's progress.

use super::progress;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::Tally,
    rules::ninja::campaign::LEVELS,
    save::Save,
    ui::{painter::Ui, scenery::Scenery},
};

pub fn picture(ui: &mut Ui, frame: Rect) {
    Scenery::named("ninja_cover").draw(ui, frame);
}

pub fn tallies(save: &Save) -> Vec<Tally> {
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
