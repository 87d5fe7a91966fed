//! What the title screen and the daily tale show of a game.

use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap},
    rules::run::Run,
    sound::Tune,
    ui::{painter::Ui, theme::Theme},
};

/// How a game appears on the title screen and in the daily tale.
#[derive(Clone, Copy)]
pub struct Card {
    /// Locale keys.
    pub name: &'static str,
    pub pitch: &'static str,
    pub theme: Theme,
    pub tune: Tune,
    pub picture: fn(&mut Ui, Rect),
    /// Marks its line in a copied daily result.
    pub emoji: &'static str,
}

/// How many of something a player has earned, for the game's card.
#[derive(Clone)]
pub struct Tally {
    pub icon: Sprite,
    pub tint: Color,
    /// The locale key of what a screen reader says, with `done` and `all`.
    pub label: &'static str,
    pub done: usize,
    pub all: usize,
}

impl Tally {
    pub fn of_stars(done: usize, all: usize) -> Self {
        Self { icon: Sprite::named("star").frame(1), tint: Color::WHITE, label: "title.stars", done, all }
    }
}

pub type MinimapOf<G> = fn(&Run<G>) -> Minimap;
/// Does under a millisecond of work at each call, until it has the picture.
pub type MinimapMaker = Box<dyn FnMut() -> Option<Minimap>>;
