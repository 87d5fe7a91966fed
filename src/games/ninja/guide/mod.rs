//! The Guide: a card for each guard and tile, with a small board that the real rules play.

mod card;

#[cfg(test)]
pub use card::demo;
pub use card::GuideCard;

use super::{
    board::{guard_sprite, hero_sprite, tile_sprite, Skin},
    pictures, progress,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    rules::{
        grid::{Cell, Dir},
        ninja::{Guard, Hero, Kind as GuardKind, Level, Metal, Tile},
    },
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        painter::{Ui, GAP},
        text::Style,
        theme::Theme,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Light,
    Preview,
    Guard(GuardKind),
    OneWay,
    Door,
    Warm,
    Stone,
    Red,
    Wolf,
    Knight,
}

/// In the order that the stories bring them.
pub const TOPICS: [Topic; 17] = [
    Topic::Light,
    Topic::Guard(GuardKind::Static),
    Topic::Guard(GuardKind::Blinking),
    Topic::Preview,
    Topic::Guard(GuardKind::Rotating),
    Topic::Guard(GuardKind::Patrolling),
    Topic::OneWay,
    Topic::Door,
    Topic::Guard(GuardKind::Suspicion),
    Topic::Guard(GuardKind::Mirror),
    Topic::Warm,
    Topic::Stone,
    Topic::Guard(GuardKind::Sniper),
    Topic::Guard(GuardKind::Chaser),
    Topic::Red,
    Topic::Wolf,
    Topic::Knight,
];

impl Topic {
    /// In the locale files, the save and `levels/guide.txt`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Preview => "preview",
            Self::Guard(kind) => kind.name(),
            Self::OneWay => "one_way",
            Self::Door => "door",
            Self::Warm => "warm",
            Self::Stone => "stone",
            Self::Red => "red",
            Self::Wolf => "wolf",
            Self::Knight => "knight",
        }
    }

    fn title(self, lang: Lang) -> String {
        tr!(lang, &format!("ninja.guide.{}", self.name()))
    }

    fn sprite(self) -> Sprite {
        match self {
            Self::Light => Sprite::named("light"),
            Self::Preview => Sprite::named("mark_next"),
            Self::Guard(kind) => guard_sprite(&Guard::new(kind, Cell::default()), Dir::Down),
            Self::OneWay => Sprite::named("one_way"),
            Self::Door => tile_sprite(Tile::Door(Metal::Gold)).unwrap_or_default(),
            Self::Warm => Sprite::named("warm").frame(1),
            Self::Stone => Sprite::named("stone"),
            Self::Red => hero_sprite(Hero::Red),
            Self::Wolf => Sprite::named("wolf_down"),
            Self::Knight => hero_sprite(Hero::Knight),
        }
    }

    pub fn is_in(self, level: &Level) -> bool {
        let has = |wanted: &dyn Fn(Tile) -> bool| !level.find(wanted).is_empty();
        match self {
            Self::Light => true,
            // It waits for a level on which it helps, so that the first level has only two cards.
            Self::Preview => {
                level.preview && level.guards.iter().any(|guard| guard.kind() != GuardKind::Static)
            }
            Self::Guard(kind) => level.guards.iter().any(|guard| guard.kind() == kind),
            Self::OneWay => has(&|tile| matches!(tile, Tile::OneWay(_))),
            Self::Door => has(&|tile| matches!(tile, Tile::Door(_))),
            Self::Warm => has(&|tile| tile == Tile::Warm),
            Self::Stone => level.stones > 0,
            Self::Red => has(&|tile| tile == Tile::Red),
            Self::Wolf => has(&|tile| tile == Tile::Wolf),
            Self::Knight => has(&|tile| tile == Tile::Knight),
        }
    }

    /// Whether its card speaks to the rabbit alone. Among companions, Red's card says the same.
    fn is_for_one(self) -> bool {
        matches!(self, Self::Light | Self::Preview | Self::Guard(GuardKind::Sniper))
    }

    /// Shadow and Shelter's story has a small level for each of these, which a card would give away.
    pub fn is_taught_by_play(self) -> bool {
        matches!(self, Self::Red | Self::Wolf | Self::Knight)
    }
}

/// What this level has that the player has not been shown, which now counts as shown.
pub fn new_topics(level: &Level, save: &mut Save) -> Vec<Topic> {
    TOPICS
        .into_iter()
        .filter(|topic| !(level.has_companions() && topic.is_for_one()))
        .filter(|topic| topic.is_in(level) && progress::first_sight(save, topic.name()))
        .collect()
}

pub struct Guide;

impl Scene for Guide {
    /// A place in [`TOPICS`].
    type Action = usize;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<usize>) {
        let title = tr!(ui.lang, "ninja.menu.guide");
        ui.picture_page(&title, pictures::LIST_WIDTH, "rooftop", &|form| {
            let style = Style::BODY.centered().in_control();
            let width = if form.ui.settings.large_text { 130.0 } else { 100.0 };
            let height = 48.0 + 2.0 * form.ui.line_height(style).min(24.0) + GAP;
            form.tiles(TOPICS.len(), width, height, &|ui, index, rect| {
                let (topic, title) = (TOPICS[index], TOPICS[index].title(ui.lang));
                let mut face = ui.button(rect, actions.button(&title, index).blank());
                face.cut_top(GAP / 2.0);
                let tint = if topic == Topic::Preview { Color::GOLD } else { Color::WHITE };
                ui.fitted(
                    topic.sprite(),
                    face.cut_top(48.0).inset(0.0, if topic == Topic::Stone { GAP } else { 0.0 }),
                    tint,
                );
                ui.text(&title, face.inset(2.0, -GAP), style);
            });
        });
    }

    fn choose(&mut self, topic: usize, _: &mut Context) -> Next<usize> {
        Next::push(GuideCard::browsing(topic, Skin::of_act(1)))
    }
}
