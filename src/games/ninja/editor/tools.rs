//! The palette: what a press on the board does, and how each tool is named and drawn.

use crate::{
    art::atlas::Sprite,
    games::ninja::{
        board::{guard_sprite, piece_sprite, tile_sprite, Skin},
        words,
    },
    rules::{
        grid::{Cell, Dir},
        ninja::{Guard, Kind, Metal, Tile},
    },
    ui::locale::{tr, Lang},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    Erase,
    Paint(Tile),
    Place(Kind),
    Princess,
}

/// Each tool with its key and the locale key of its name. Tools that share a key take turns.
pub const TOOLS: [(Tool, char, &str); 25] = [
    (Tool::Select, 'v', "editor.select"),
    (Tool::Erase, 'e', "editor.erase"),
    (Tool::Paint(Tile::Wall), 'w', "ninja.cell.wall"),
    (Tool::Paint(Tile::Start), 's', "editor.start"),
    (Tool::Paint(Tile::Goal), 'g', "editor.goal"),
    (Tool::Paint(Tile::Warm), 'h', "ninja.guide.warm"),
    (Tool::Paint(Tile::OneWay(Dir::Right)), 'o', "ninja.guide.one_way"),
    (Tool::Princess, '9', "editor.princess"),
    (Tool::Place(Kind::Static), '1', "ninja.guard.static"),
    (Tool::Place(Kind::Rotating), '2', "ninja.guard.rotating"),
    (Tool::Place(Kind::Blinking), '3', "ninja.guard.blinking"),
    (Tool::Place(Kind::Patrolling), '4', "ninja.guard.patrolling"),
    (Tool::Place(Kind::Mirror), '5', "ninja.guard.mirror"),
    (Tool::Place(Kind::Chaser), '6', "ninja.guard.chaser"),
    (Tool::Place(Kind::Sniper), '7', "ninja.guard.sniper"),
    (Tool::Place(Kind::Suspicion), '8', "ninja.guard.suspicion"),
    (Tool::Paint(Tile::Key(Metal::Gold)), 'k', "ninja.key.gold"),
    (Tool::Paint(Tile::Key(Metal::Silver)), 'k', "ninja.key.silver"),
    (Tool::Paint(Tile::Key(Metal::Copper)), 'k', "ninja.key.copper"),
    (Tool::Paint(Tile::Door(Metal::Gold)), 'd', "ninja.door.gold"),
    (Tool::Paint(Tile::Door(Metal::Silver)), 'd', "ninja.door.silver"),
    (Tool::Paint(Tile::Door(Metal::Copper)), 'd', "ninja.door.copper"),
    (Tool::Paint(Tile::Red), 'u', "ninja.guide.red"),
    (Tool::Paint(Tile::Knight), 'u', "ninja.guide.knight"),
    (Tool::Paint(Tile::Wolf), 'u', "ninja.guide.wolf"),
];
/// The tools before this one place nothing.
pub const FIRST_PIECE: usize = 2;

impl Tool {
    /// Its place in [`TOOLS`].
    pub fn index(self) -> usize {
        let listed = match self {
            Self::Paint(Tile::OneWay(_)) => Self::Paint(Tile::OneWay(Dir::Right)),
            tool => tool,
        };
        TOOLS.iter().position(|tool| tool.0 == listed).unwrap_or(0)
    }

    /// The next tool after this one that has `key`.
    pub fn next_with(self, key: char) -> Option<usize> {
        (1..=TOOLS.len()).map(|step| (self.index() + step) % TOOLS.len()).find(|&index| TOOLS[index].1 == key)
    }

    /// Whether it may be used on an occupied cell: a warm tile goes under a guard, and the gate and the
    /// princess replace each other.
    pub fn goes_with(self, tile: Tile, piece: Option<Self>) -> bool {
        match self {
            Self::Paint(Tile::Warm) => tile.is_plain(),
            Self::Princess | Self::Paint(Tile::Goal) => tile == Tile::Goal && piece != Some(self),
            _ => false,
        }
    }

    pub fn name(self, lang: Lang) -> String {
        words::capitalised(&tr!(lang, TOOLS[self.index()].2))
    }

    /// The locale key of what the piece does in play, where that needs saying.
    pub fn description(self) -> Option<String> {
        let topic = match self {
            Self::Place(kind) => kind.name(),
            Self::Paint(Tile::Key(_) | Tile::Door(_)) => "door",
            Self::Paint(Tile::OneWay(_)) => "one_way",
            Self::Paint(Tile::Warm) => "warm",
            Self::Paint(Tile::Red) => "red",
            Self::Paint(Tile::Knight) => "knight",
            Self::Paint(Tile::Wolf) => "wolf",
            Self::Princess => return Some("editor.princess.text".into()),
            _ => return None,
        };
        Some(format!("ninja.guide.{topic}.text"))
    }

    pub fn sprite(self) -> Sprite {
        match self {
            Self::Select => Sprite::named("icon_hand"),
            Self::Erase => Sprite::named("icon_eraser"),
            Self::Princess => Sprite::named("princess"),
            Self::Place(kind) => guard_sprite(&Guard::new(kind, Cell::default()), Dir::Down),
            Self::Paint(tile) => piece_sprite(tile)
                .or(tile_sprite(tile))
                .unwrap_or_else(|| Skin::of_act(1).wall(Cell::default(), true)),
        }
    }
}
