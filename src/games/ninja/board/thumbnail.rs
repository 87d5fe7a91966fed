//! A level in small: in its own tiles for lists, and in plain colours where there is less room.

use super::{
    actors::guard_sprite,
    terrain::{piece_sprite, tile_sprite},
    Skin,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap},
    rules::{
        grid::{Cell, Dir},
        ninja::{Draft, Tile},
    },
    ui::painter::{Ui, PIXEL},
};

/// In units. Smaller cells are drawn as plain colours, under pieces that keep this size.
const SMALLEST_PIECE: f32 = 16.0;

/// In the middle of `rect`, on its act's ground. The draft need not be valid.
pub fn thumbnail(ui: &mut Ui, rect: Rect, draft: &Draft) {
    if rect.overlap(ui.canvas.clip).is_none() {
        return;
    }
    let (skin, tiles) = (Skin::of_level(draft), &draft.tiles);
    ui.rounded(rect, PIXEL, Color::INK);
    let (inside, columns, rows) = (rect.inset(PIXEL, PIXEL), tiles.width() as f32, tiles.height() as f32);
    ui.fill(inside, skin.ground);
    let side = ui.whole((inside.w / columns).min(inside.h / rows));
    let side = if side > 16.0 { ui.whole(side / 8.0) * 8.0 } else { side };
    let board = inside.centered(side * columns, side * rows);
    let place =
        |cell: Cell| Rect::new(board.x + cell.x as f32 * side, board.y + cell.y as f32 * side, side, side);
    let is_wall = |cell| tiles.get(cell) == Some(&Tile::Wall);
    let detailed = side >= SMALLEST_PIECE / 2.0;
    ui.fill(board, skin.floor_color);
    for cell in tiles.cells() {
        match (is_wall(cell), detailed) {
            (true, true) => ui.sprite(skin.wall(cell, !is_wall(cell.step(Dir::Down))), place(cell)),
            (true, false) => ui.fill(place(cell), Color::GREY),
            (false, true) => ui.sprite(skin.floor(cell), place(cell)),
            (false, false) => {}
        }
    }
    let large = |cell| {
        let side = side.max(SMALLEST_PIECE.min(inside.h / 3.0));
        place(cell).centered(side, side).kept_in(inside)
    };
    for cell in tiles.cells().filter(|_| detailed) {
        if let Some(sprite) = tile_sprite(tiles[cell]) {
            ui.sprite(sprite, place(cell));
        }
    }
    for guard in draft.guards.iter().filter(|guard| tiles.contains(guard.at())) {
        ui.sprite(
            guard_sprite(guard, Dir::Down),
            if detailed { large(guard.at()) } else { place(guard.at()) },
        );
    }
    for (cell, sprite) in pieces(draft) {
        ui.sprite(sprite, large(cell));
    }
}

fn pieces(draft: &Draft) -> impl Iterator<Item = (Cell, Sprite)> + '_ {
    draft.tiles.cells().filter_map(|cell| Some((cell, piece_sprite(draft.tiles[cell])?)))
}

/// In colours alone.
pub(super) fn plain_minimap(draft: &Draft) -> Minimap {
    let color = |cell| match draft.tiles[cell] {
        _ if draft.guards.iter().any(|guard| guard.at() == cell) => Some(Color::RED),
        Tile::Floor => None,
        Tile::Warm => Some(Color::TAUPE),
        Tile::Wall => Some(Color::GREY),
        Tile::Start => Some(Color::WHITE),
        Tile::Red => Some(Color::SALMON),
        Tile::Knight => Some(Color::AZURE),
        Tile::Wolf => Some(Color::INK),
        Tile::Goal => Some(Color::MINT),
        _ => Some(Color::GOLD),
    };
    Minimap::new(draft.tiles.width(), draft.tiles.height(), Color::PETROL, color)
}

/// With the heroes, the wolves and the gate pinned on it.
pub fn minimap(draft: &Draft) -> Minimap {
    pieces(draft).fold(plain_minimap(draft), |minimap, (cell, sprite)| minimap.pin(cell, sprite))
}
