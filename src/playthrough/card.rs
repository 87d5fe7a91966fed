//! What the title screen, the daily tale and the playthrough know of a game without playing it.

use super::daily::Win;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap},
    launch::Place,
    rules::{daily::Date, game::Game},
    save::Save,
    scene::{AnyScene, Kind, Screen},
    sound::Tune,
    ui::{locale::Lang, painter::Ui, theme::Theme},
};
use std::task::Poll;

/// The name of the screen that a game's briefing and pause offer, if it has one.
pub const HELP: &str = "help";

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
    pub timing: Timing,
    pub menu: fn() -> Box<dyn AnyScene>,
    pub screens: &'static [Screen],
    /// Up to three counts of progress, which take the pitch's place once any is above 0.
    pub tallies: fn(&Save) -> Vec<Tally>,
    /// What this player has still to win, unless that is nothing.
    pub next_level: fn(Lang, &Save) -> Option<NextLevel>,
    /// A day's result once it is won, and before that what the challenge is. It gives nothing of the board away.
    pub daily_text: fn(Lang, Date, Option<Win>) -> String,
    pub thumbnail: fn(Place) -> Thumbnail,
}

impl Card {
    pub fn menu_kind(&self) -> Kind {
        Kind::Menu(self.theme, self.tune)
    }

    pub fn screen(&self, name: &str) -> Option<&'static Screen> {
        self.screens.iter().find(|screen| screen.name == name)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// There is no clock, and so no ghost.
    Turns,
    /// A clock runs, which the playthrough feeds, but only the player moves.
    Clocked,
    /// Clocked, and played with Vim's keys: a briefing comes first, and the panels go by `p`, `q` and `s`.
    Typed,
    /// Things move by themselves. The game feeds its own clock, on each tick.
    RealTime,
}

pub struct NextLevel {
    pub title: String,
    pub place: Place,
}

/// How many of something a player has earned.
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

/// A small picture of a board, made a slice at a time. Until there is one, the card's picture stands in.
#[derive(Default)]
pub struct Thumbnail {
    maker: Option<Box<dyn FnMut() -> Poll<Option<Minimap>>>>,
    pub minimap: Option<Minimap>,
}

impl Thumbnail {
    /// `maker` does under a millisecond of work at each call.
    pub fn new(maker: impl FnMut() -> Poll<Option<Minimap>> + 'static) -> Self {
        Self { maker: Some(Box::new(maker)), minimap: None }
    }

    /// For a game whose boards are quick to make.
    pub fn of<G: Game>(board: Place, picture: fn(&G::Setup) -> Minimap) -> Self {
        Self::new(move || Poll::Ready(board.setup::<G>(0).ok().as_ref().map(picture)))
    }

    /// Does one slice, and returns whether there was one to do.
    pub fn advance(&mut self) -> bool {
        let Some(maker) = &mut self.maker else { return false };
        if let Poll::Ready(minimap) = maker() {
            *self = Self { maker: None, minimap };
        }
        true
    }
}
