//! Draws the kingdom: its ground, its roads, and what stands beside them.

use super::{
    camera::MapCamera,
    layout::{Stop, KINGDOM},
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    games::ninja::board::{Skin, IDLE_RATE},
    rules::grid::{Cell, Dir},
    save::Save,
    ui::{
        painter::Ui,
        scenery::{Scenery, Stage},
    },
};
use std::{collections::BTreeSet, sync::LazyLock};

/// The column at which each act's country begins.
const REGIONS: [i32; 6] = [i32::MIN, 8, 17, 26, 33, 39];
const ROAD: [Color; 2] = [Color::BROWN, Color::WHEAT];
const TRAIL: Color = Color::SILVER;
/// The river's bank, its shallows and its middle, each with its width in cells.
const RIVER: [(Color, f32); 3] = [(Color::PETROL, 2.0), (Color::CORNFLOWER, 1.75), (Color::DENIM, 1.5)];
const SCENERY_TINT: Color = Color::SILVER;

/// Beyond the map's edge, what lies at the edge goes on.
fn symbol(cell: Cell) -> u8 {
    let symbols = &KINGDOM.symbols;
    let nearest = Cell::new(cell.x.clamp(0, symbols.width() - 1), cell.y.clamp(0, symbols.height() - 1));
    match symbols[nearest] {
        symbol if nearest == cell || b"~^#".contains(&symbol) => symbol,
        _ if symbols[Cell::new(nearest.x, 0)] == b'#' => b'#',
        _ => b'T',
    }
}

/// From 0. Borders are ragged.
fn region(cell: Cell) -> usize {
    let x = cell.x + (scatter(cell, 5) % 2) as i32;
    REGIONS.iter().rposition(|&start| x >= start).unwrap_or(0)
}

static SKINS: LazyLock<[Skin; 6]> = LazyLock::new(|| [1, 2, 3, 4, 5, 6].map(Skin::of_act));

fn ground(cell: Cell) -> Color {
    SKINS[region(cell)].country
}

/// The river runs on under the bridge.
fn is_water(cell: Cell) -> bool {
    symbol(cell) == b'~' || symbol(cell.step(Dir::Up)) == b'~' && symbol(cell.step(Dir::Down)) == b'~'
}

/// The cells of every way to the stops that `wanted` picks.
fn ways_to(save: &Save, wanted: fn(Stop, &Save) -> bool) -> BTreeSet<Cell> {
    let stops = KINGDOM.stops.iter().filter(|found| wanted(found.0, save));
    let mut ways = BTreeSet::new();
    ways.extend(stops.flat_map(|found| KINGDOM.way_home(found.1)));
    ways
}

/// Fills the window, but for the levels' markers.
pub fn draw(ui: &mut Ui, map: &MapCamera) {
    let (shown, reached) = (ways_to(ui.save, Stop::is_shown), ways_to(ui.save, Stop::is_open));
    let cells = map.cells_in(ui.view.window);
    ui.scenery(&mut |ui| draw_ground(ui, map, &cells));
    draw_ways(ui, map, &shown, &reached);
    ui.scenery(&mut |ui| draw_country(ui, map, &cells, &shown, &reached));
}

/// What stands on the ground, and the mist over the land not yet reached.
fn draw_country(
    ui: &mut Ui,
    map: &MapCamera,
    cells: &[Cell],
    shown: &BTreeSet<Cell>,
    reached: &BTreeSet<Cell>,
) {
    let pixel = map.camera.scale;
    for &cell in cells {
        // Woods and props cover a side path that is not on the map yet.
        let symbol = match symbol(cell) {
            b'o' if !shown.contains(&cell) => b',',
            b'+' if !shown.contains(&cell) && !scatter(cell, 8).is_multiple_of(3) => b'T',
            symbol => symbol,
        };
        draw_scenery(ui, map, cell, symbol);
    }
    let (mist, farthest) = (Sprite::named("mist"), reached.iter().map(|cell| cell.x).max().unwrap_or(0));
    for &cell in cells.iter().filter(|&&cell| cell.x > farthest + 3 && scatter(cell, 9).is_multiple_of(7)) {
        if cell.x < KINGDOM.symbols.width() {
            ui.standing(mist.flipped(cell.y % 2 == 0), map.rect(cell).center(), pixel, TRAIL.faded(0.22));
        }
    }
}

fn draw_scenery(ui: &mut Ui, map: &MapCamera, cell: Cell, what: u8) {
    let (rect, luck, pixel) = (map.rect(cell), scatter(cell, 6), map.camera.scale);
    let feet = Vec2::new(rect.center().x, rect.bottom());
    let stage = Stage::new(ui.view.window, feet, pixel);
    let jostled = rect.moved(((luck / 3 % 5) as f32 - 2.0) * pixel, ((luck / 15 % 3) as f32 - 1.0) * pixel);
    match what {
        b'T' => {
            ui.tinted(Sprite::named("map_tree").frame(luck), jostled, ground(cell).mixed(Color::WHITE, 0.85))
        }
        b'^' => ui.sprite(Sprite::named("map_peak").frame(luck), jostled),
        b',' => ui.sprite(SKINS[region(cell)].scenery.frame(luck), rect),
        b'#' if [Dir::Up, Dir::Down].iter().any(|&dir| symbol(cell.step(dir)) == b'=') => {
            ui.standing(Sprite::named("map_tower"), feet + Vec2::new(0.0, 2.0 * pixel), pixel, Color::WHITE)
        }
        b'#' => {
            let front = map.turned || symbol(cell.step(Dir::Down)) != b'#';
            ui.tinted(SKINS[3].wall(cell, front), rect, SCENERY_TINT)
        }
        b'=' if is_water(cell) => {
            let (long, short) = (32.0 * pixel, 18.0 * pixel);
            let deck = if map.turned { rect.centered(short, long) } else { rect.centered(long, short) };
            ui.sprite(Sprite::named("map_bridge").turned(map.turned.into()), deck);
        }
        b'l' => Scenery::named("map_lantern").draw_on(ui, stage),
        b'H' => ui.standing(Sprite::named("cottage"), feet, pixel, Color::WHITE),
        b'C' => Scenery::named("map_palace").draw_on(ui, stage),
        _ => {}
    }
}

fn draw_ground(ui: &mut Ui, map: &MapCamera, cells: &[Cell]) {
    let [grass, patch, ripples] = ["map_grass", "map_patch", "map_water"].map(Sprite::named);
    let spread = |ui: &mut Ui, cell, width: f32, color| {
        ui.tinted(patch, map.rect(cell).centered(width * map.camera.cell, width * map.camera.cell), color);
    };
    for &cell in cells {
        ui.fill(map.rect(cell), ground(cell));
    }
    for &cell in
        cells.iter().filter(|cell| cell.neighbours().into_iter().any(|next| region(next) != region(**cell)))
    {
        spread(ui, cell, 1.75, ground(cell));
    }
    for &cell in cells {
        let luck = scatter(cell, 7);
        if luck.is_multiple_of(5) {
            spread(ui, cell, 1.75, ground(cell).mixed(Color::INK, 0.14));
        }
        if luck.is_multiple_of(2) {
            ui.tinted(grass.frame(luck / 2), map.rect(cell), Color::WHITE.faded(0.16));
        }
    }
    let (river, beat) = (|| cells.iter().copied().filter(|&cell| is_water(cell)), ui.beat(IDLE_RATE));
    for (color, width) in RIVER {
        river().for_each(|cell| spread(ui, cell, width, color));
    }
    river().for_each(|cell| ui.sprite(ripples.frame(beat + scatter(cell, 7) % 2), map.rect(cell)));
}

/// The road is paved and a trail is stepping stones. Both are faint beyond the last open level.
fn draw_ways(ui: &mut Ui, map: &MapCamera, shown: &BTreeSet<Cell>, reached: &BTreeSet<Cell>) {
    let pixel = map.camera.scale;
    for (layer, width) in [10.0, 8.0].into_iter().enumerate() {
        for (cell, toward) in shown.iter().filter_map(|&cell| Some((cell, KINGDOM.homeward(cell)?))) {
            let (from, to) = (map.rect(cell).center(), map.rect(toward).center());
            let faint = if reached.contains(&cell) { 0.0 } else { 0.6 };
            if b"S=".contains(&symbol(cell)) {
                let [edge, color] = [0, layer].map(|layer| ROAD[layer].mixed(Color::IRON, faint));
                let stretch = Rect::between(from, to, width * pixel);
                ui.rounded(stretch.inset(pixel, 0.0), pixel, color);
                ui.rounded(stretch.inset(0.0, pixel), pixel, color);
                for (part, aside) in [(0.3, -2.0), (0.5, 2.0), (0.7, -1.0)] {
                    let cobble = Rect::around(from.lerp(to, part), 2.0 * pixel, pixel);
                    ui.fill(cobble.moved(aside * pixel, aside * pixel), color.mixed(edge, 0.3));
                }
            } else {
                for part in [0.25, 0.75] {
                    let stone = Rect::around(from.lerp(to, part), 5.0 * pixel, 4.0 * pixel);
                    let color = [Color::INK, TRAIL][layer].mixed(ground(cell), faint + 0.15);
                    ui.rounded(stone.moved(0.0, if layer == 0 { pixel } else { 0.0 }), pixel, color);
                }
            }
        }
    }
}
