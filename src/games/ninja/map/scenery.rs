//! Draws the kingdom: its ground, its roads, what stands beside them, and the levels' markers.

use super::layout::{Stop, KINGDOM};
use crate::{
    art::{
        atlas::Sprite,
        camera::{Camera, Subject},
        color::Color,
        geometry::{Point, Rect},
        motion::scatter,
    },
    games::ninja::{
        board::{Skin, IDLE_RATE},
        pictures, progress,
    },
    rules::grid::{Cell, Dir, Grid},
    ui::{painter::Ui, view::View},
};

/// The column at which each act's country begins, and the colour of its ground.
const REGIONS: [(i32, u32); 6] =
    [(i32::MIN, 0x173f3c), (8, 0x1b3a40), (17, 0x2a2946), (26, 0x1d2a52), (33, 0x35203f), (39, 0x412650)];
const ROAD: [Color; 2] = [Color::hex(0x93592f), Color::hex(0xe8c385)];
const TRAIL: Color = Color::hex(0xd0d2e0);
const SCENERY_TINT: Color = Color::hex(0xd4d4e8);
/// In units. Stops are two cells apart, which leaves room for a finger.
const CELL_RANGE: (f32, f32) = (32.0, 64.0);

/// Where the kingdom lies on screen. In a tall window it is turned, so that the road leads up.
#[derive(Clone, Copy)]
pub struct MapCamera {
    pub camera: Camera,
    turned: bool,
}

impl MapCamera {
    /// `focus` is in the kingdom's own cells.
    pub fn new(view: &View, area: Rect, focus: Point) -> Self {
        let (turned, length, breadth) =
            (view.is_portrait(), KINGDOM.symbols.width(), KINGDOM.symbols.height());
        let (columns, rows, room) =
            if turned { (breadth, length, area.w) } else { (length, breadth, area.h) };
        let cell = (room / breadth as f32).clamp(CELL_RANGE.0, CELL_RANGE.1);
        let smallest_cell = ((cell * view.unit / 16.0 + 0.25).floor() * 16.0 / view.unit).max(CELL_RANGE.0);
        let subject = Subject { columns, rows, tile: 16.0, smallest_cell, focus: turn(turned, focus) };
        Self { camera: Camera::new(area, view.unit, subject), turned }
    }

    pub fn rect(&self, at: impl Into<Point>) -> Rect {
        self.camera.rect(turn(self.turned, at.into()))
    }

    /// The place in the kingdom that is shown at `point`.
    pub fn place_at(&self, point: Point) -> Point {
        let Camera { board, cell, .. } = self.camera;
        let (x, y) = ((point.x - board.x) / cell - 0.5, (point.y - board.y) / cell - 0.5);
        if self.turned {
            Point::new(KINGDOM.symbols.width() as f32 - 1.0 - y, x)
        } else {
            Point::new(x, y)
        }
    }

    /// Every cell that shows in `window`, on the map or beyond it, from the top of the screen down.
    fn cells_in(&self, window: Rect) -> Vec<Cell> {
        let side = self.camera.cell;
        let (columns, rows) = ((window.w / side) as i32 + 4, (window.h / side) as i32 + 4);
        let cell_at = |index: i32| {
            let place = self.place_at(Point::new(
                (index % columns - 1) as f32 * side,
                (index / columns - 1) as f32 * side,
            ));
            Cell::new((place.x + 0.501).floor() as i32, (place.y + 0.501).floor() as i32)
        };
        (0..columns * rows).map(cell_at).collect()
    }
}

fn turn(turned: bool, at: Point) -> Point {
    if turned {
        Point::new(at.y, KINGDOM.symbols.width() as f32 - 1.0 - at.x)
    } else {
        at
    }
}

/// The way in the kingdom that an arrow points on screen.
pub fn kingdom_dir(view: &View, on_screen: Dir) -> Dir {
    if view.is_portrait() {
        on_screen.clockwise()
    } else {
        on_screen
    }
}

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
    REGIONS.iter().rposition(|region| x >= region.0).unwrap_or(0)
}

/// Fills the window, but for the levels' markers.
pub fn draw(ui: &mut Ui, map: &MapCamera) {
    let (cells, skins) = (map.cells_in(ui.view.window), [1, 2, 3, 4, 5, 6].map(Skin::of_act));
    let plain = ui.settings.high_contrast;
    if !plain {
        draw_ground(ui, map, &cells);
    }
    draw_ways(ui, map);
    let [tree, peak, lantern] = ["map_tree", "map_peak", "map_lantern"].map(Sprite::named);
    for &cell in cells.iter().filter(|_| !plain) {
        let (rect, luck, pixel) = (map.rect(cell), scatter(cell, 6), map.camera.scale);
        let feet = Point::new(rect.center().x, rect.bottom());
        let jostled =
            rect.moved(((luck / 3 % 5) as f32 - 2.0) * pixel, ((luck / 15 % 3) as f32 - 1.0) * pixel);
        match symbol(cell) {
            b'T' => ui.tinted(
                tree.frame(luck),
                jostled,
                Color::hex(REGIONS[region(cell)].1).mixed(Color::WHITE, 0.72),
            ),
            b'^' => ui.sprite(peak.frame(luck), jostled),
            b',' => ui.sprite(skins[region(cell)].scenery.frame(luck), rect),
            b'#' => ui.tinted(
                skins[3].wall(cell, map.turned || symbol(cell.step(Dir::Down)) != b'#'),
                rect,
                SCENERY_TINT,
            ),
            b'l' => {
                let flame = rect.center() - Point::new(0.0, 2.0 * pixel);
                pictures::halo(ui, flame, 13.0 * pixel, pixel, Color::GOLD.faded(0.06));
                ui.sprite(lantern, rect);
            }
            b'H' => ui.standing(Sprite::named("cottage"), feet, pixel, SCENERY_TINT),
            b'C' => {
                let window = feet - Point::new(0.0, 40.0 * pixel);
                ui.standing(
                    Sprite::named("palace"),
                    feet + Point::new(0.0, 8.0 * pixel),
                    pixel,
                    Color::WHITE,
                );
                pictures::halo(ui, window, 22.0 * pixel, pixel, Color::GOLD.faded(0.1));
            }
            _ => {}
        }
    }
}

fn draw_ground(ui: &mut Ui, map: &MapCamera, cells: &[Cell]) {
    let (grass, water) = (Sprite::named("map_grass"), Sprite::named("map_water").frame(ui.beat(IDLE_RATE)));
    let is_water = |cell| symbol(cell) == b'~';
    for &cell in cells {
        let (rect, luck) = (map.rect(cell), scatter(cell, 7));
        // The river runs on under the bridge.
        if is_water(cell) || is_water(cell.step(Dir::Up)) && is_water(cell.step(Dir::Down)) {
            ui.sprite(water, rect);
            continue;
        }
        let ground = Color::hex(REGIONS[region(cell)].1);
        ui.fill(rect, if b"T^".contains(&symbol(cell)) { ground.mixed(Color::INK, 0.18) } else { ground });
        if luck % 2 == 0 {
            ui.tinted(grass.frame(luck / 2), rect, Color::WHITE.faded(0.1));
        }
    }
}

/// The road is paved and a trail is stepping stones. Both are faint beyond the last open level.
fn draw_ways(ui: &mut Ui, map: &MapCamera) {
    let (symbols, pixel) = (&KINGDOM.symbols, map.camera.scale);
    let mut reached = Grid::new(symbols.width(), symbols.height(), false);
    for &(_, cell) in KINGDOM.stops.iter().filter(|(stop, _)| stop.is_open(ui.save)) {
        for cell in KINGDOM.way_home(cell) {
            reached[cell] = true;
        }
    }
    for (layer, width) in [8.0, 6.0].into_iter().enumerate() {
        for (cell, toward) in symbols.cells().filter_map(|cell| Some((cell, KINGDOM.homeward(cell)?))) {
            let (from, to) = (map.rect(cell).center(), map.rect(toward).center());
            if b"S=".contains(&symbols[cell]) {
                let (w, h) = ((from.x - to.x).abs() + width * pixel, (from.y - to.y).abs() + width * pixel);
                let color =
                    if reached[cell] { ROAD[layer] } else { ROAD[layer].mixed(Color::hex(0x241c35), 0.68) };
                ui.rounded(Rect::around(from.lerp(to, 0.5), w, h), pixel, color);
            } else {
                for part in [0.0, 1.0 / 3.0, 2.0 / 3.0] {
                    let stone = Rect::around(from.lerp(to, part), 3.0 * pixel, 3.0 * pixel);
                    let color = [Color::INK, TRAIL][layer].faded(if reached[cell] { 1.0 } else { 0.22 });
                    ui.fill(stone.moved(0.0, if layer == 0 { pixel } else { 0.0 }), color);
                }
            }
        }
    }
}

/// A level's disc, which tells whether it is open, won or mastered, and a pip for each of its badges.
pub fn draw_stop(ui: &mut Ui, map: &MapCamera, stop: Stop) {
    let (rect, pixel) = (map.rect(KINGDOM.cell_of(stop)), map.camera.scale);
    let badges = stop.mode().badges(ui.save, stop.mode().challenge());
    let is_ended = stop.mode().par().is_none() && progress::is_finished(ui.save);
    let (open, won) = (stop.is_open(ui.save), is_ended || progress::is_won(ui.save, &stop.label()));
    let frame = match (open, won) {
        (false, _) => 0,
        (true, false) => 1,
        (true, true) => 2 + usize::from(badges.iter().all(|badge| badge.1)),
    };
    ui.sprite(Sprite::named("map_stop").frame(frame), rect);
    let ink = if open { Color::INK } else { Color::hex(0x767494) };
    let glyphs: Vec<Sprite> = match stop {
        Stop::Story(_) => stop
            .label()
            .bytes()
            .map(|digit| Sprite::named("tag_digit").frame((digit - b'0').into()))
            .collect(),
        Stop::Side(level) => vec![Sprite::named("map_letter").frame(level.number() - 1)],
    };
    let left = rect.x
        + (8.0 - 2.0 * glyphs.len() as f32) * pixel
        + if glyphs.len() == 1 { pixel / 2.0 } else { 0.0 };
    for (index, glyph) in glyphs.into_iter().enumerate() {
        ui.tinted(
            glyph,
            Rect::new(left + 4.0 * index as f32 * pixel, rect.y + 5.0 * pixel, 3.0 * pixel, 5.0 * pixel),
            ink,
        );
    }
    if won && !badges.is_empty() {
        let plate = Rect::around(
            rect.center() + Point::new(0.0, 8.0 * pixel),
            (3 * badges.len() + 1) as f32 * pixel,
            4.0 * pixel,
        );
        ui.rounded(plate, pixel, Color::INK);
        for (index, (_, earned)) in badges.iter().enumerate() {
            let pip = plate.inset(pixel, pixel).column(index, badges.len(), pixel);
            ui.fill(pip, if *earned { Color::GOLD } else { Color::hex(0x524d6e) });
        }
    }
}
