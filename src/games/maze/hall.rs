//! The dungeon's hall, seen from the side: round a board, behind the menus, and as a picture of the quest.

use super::tiles::{DAYLIGHT, GLOW};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    rules::maze::Maze,
    ui::painter::Ui,
};

/// In pixels of art: how far into the paving feet stand, and a pillar's width.
const FOOTING: f32 = 3.0;
const PILLAR: f32 = 16.0;
const SHADOW: Color = Color::ASH;

/// How far the knight has come.
#[derive(Clone, Copy, Default)]
pub struct Quest {
    pub has_key: bool,
    /// From 0 to 1: of the way to the key, or with it to the gate.
    pub part: f32,
}

impl Quest {
    pub fn of(maze: &Maze) -> Self {
        let board = maze.board();
        let (left, whole) = match maze.to_key() {
            Some(left) => (left, board.to_key.at(board.entrance)),
            None => (maze.to_exit(), board.to_exit.at(board.key)),
        };
        Self { has_key: maze.has_key(), part: 1.0 - left as f32 / whole.unwrap_or(0).max(1) as f32 }
    }
}

pub struct Hall {
    area: Rect,
    /// Units to a pixel of art.
    pub scale: f32,
    /// Where feet stand.
    ground: f32,
    beat: usize,
}

impl Hall {
    /// Draws the bare wall and the paving over all of `area`.
    pub fn draw(ui: &mut Ui, area: Rect, scale: f32) -> Self {
        let (scale, mut wall) = (ui.whole(scale), area);
        ui.floor(&mut wall, Sprite::named("maze_paving"), scale);
        bricks(ui, wall, scale);
        Self { area, scale, ground: wall.bottom() + FOOTING * scale, beat: ui.board_beat() }
    }

    /// `across` is from 0 at the left to 1 at the right, and `up` is in pixels of art.
    pub fn place(&self, across: f32, up: f32) -> Vec2 {
        let x = (self.area.w * across / self.scale).round() * self.scale;
        Vec2::new(self.area.x + x, self.ground - up * self.scale)
    }

    pub fn stand(&self, ui: &mut Ui, sprite: Sprite, across: f32, up: f32) {
        ui.standing(sprite, self.place(across, up), self.scale, Color::WHITE);
    }

    pub fn pillar(&self, ui: &mut Ui, across: f32) {
        let (side, pillar) = (PILLAR * self.scale, Sprite::named("maze_pillar"));
        let count = ((self.ground - self.area.y) / side).ceil() as usize;
        for level in 0..count {
            let frame = if level == 0 { 2 } else { 3 * usize::from(level % 5 == 3) };
            self.stand(ui, pillar.frame(frame), across, level as f32 * PILLAR - 1.0);
        }
        let top = Vec2::new(self.place(across, 0.0).x, self.area.y + side);
        ui.standing(pillar.frame(1), top, self.scale, Color::WHITE);
    }

    pub fn sconce(&self, ui: &mut Ui, across: f32, up: f32) {
        ui.glow(self.place(across, up + 15.0), 26.0 * self.scale, GLOW.faded(0.07));
        self.stand(ui, Sprite::named("maze_sconce").frame(self.beat + (across * 7.0) as usize), across, up);
    }

    pub fn gate(&self, ui: &mut Ui, across: f32, is_open: bool) {
        if is_open {
            ui.glow(self.place(across, 16.0), 30.0 * self.scale, DAYLIGHT.faded(0.1));
        }
        self.stand(ui, Sprite::named("maze_gate").frame(is_open.into()), across, 2.0);
    }

    pub fn knight(&self, ui: &mut Ui, across: f32) {
        self.stand(ui, Sprite::named("maze_hero_large").frame((self.beat % 12 == 11).into()), across, -1.0);
    }

    pub fn key(&self, ui: &mut Ui, across: f32, up: f32) {
        let up = up + (self.beat / 2 % 2) as f32;
        ui.glow(self.place(across, up + 8.0), 13.0 * self.scale, Color::GOLD.faded(0.12));
        self.stand(ui, Sprite::named("maze_key").frame((self.beat % 6 == 5).into()), across, up);
    }

    fn banner(&self, ui: &mut Ui, letter: usize, across: f32, up: f32) {
        self.stand(ui, Sprite::named("maze_banner").frame(letter), across, up);
    }

    /// In pixels of art.
    fn headroom(&self) -> f32 {
        ((self.ground - self.area.y) / self.scale).floor()
    }

    fn width(&self) -> f32 {
        self.area.w / self.scale
    }
}

/// Brick wall over all of `area`.
pub fn bricks(ui: &mut Ui, area: Rect, scale: f32) {
    let bricks = Sprite::named("maze_bricks");
    ui.wall(area, bricks, scale, &|ui, cell, rect| {
        let variant = scatter(cell, 7) % 9;
        ui.tinted(bricks.frame(if variant == 8 { 3 } else { variant % 3 }), rect, SHADOW);
    });
}

/// The knight on the way from the left, past the key, to the gate. Returns the top of the knight's helmet.
pub fn quest(ui: &mut Ui, area: Rect, Quest { has_key, part }: Quest) -> Vec2 {
    let hall = Hall::draw(ui, area, (area.h / 56.0).min(area.w / 120.0).clamp(2.0, 4.0));
    let pixel = 1.0 / hall.width();
    let (start, pedestal, gate) = ((20.0 * pixel).max(0.12), 0.52, (1.0 - 20.0 * pixel).min(0.88));
    let sconces: &[f32] = if hall.width() > 200.0 { &[0.36, 0.68] } else { &[0.38, 0.64] };
    sconces.iter().for_each(|&across| hall.sconce(ui, across, 24.0));
    if hall.width() > 200.0 {
        [0.27, 0.77].into_iter().for_each(|across| hall.pillar(ui, across));
    }
    if hall.headroom() > 80.0 {
        (0..4).for_each(|letter| hall.banner(ui, letter, 0.2 + 0.2 * letter as f32, hall.headroom() - 35.0));
    }
    hall.gate(ui, gate, has_key);
    hall.stand(ui, Sprite::named("maze_pedestal"), pedestal, 0.0);
    let (from, to) = if has_key { (pedestal - 20.0 * pixel, gate) } else { (start, pedestal - 20.0 * pixel) };
    let across = from + (to - from) * part.clamp(0.0, 1.0);
    hall.knight(ui, across);
    if has_key {
        hall.key(ui, across - 14.0 * pixel, 4.0);
    } else {
        hall.key(ui, pedestal, 9.0);
    }
    hall.place(across, 32.0)
}

/// The wall of `area` round `board`, with pillars and torches at the sides if they fit.
pub fn surround(ui: &mut Ui, area: Rect, board: Rect) {
    let hall = Hall::draw(ui, area, if area.w > 900.0 { 4.0 } else { 3.0 });
    let side = (board.x - area.x).min(area.right() - board.right()) / hall.scale;
    if ui.settings.high_contrast || side < PILLAR {
        return;
    }
    let mirrored = |from_edge: f32| [from_edge / hall.width(), 1.0 - from_edge / hall.width()];
    let has_banners = side > 46.0;
    for (index, across) in
        mirrored(if has_banners { side - 12.0 } else { side / 2.0 }).into_iter().enumerate()
    {
        hall.pillar(ui, across);
        hall.sconce(ui, across, (hall.headroom() * 0.55).round());
        if has_banners {
            let across = mirrored((side - 20.0) / 2.0)[index];
            hall.banner(ui, 3 * index, across, (hall.headroom() * 0.6).round());
            hall.stand(ui, Sprite::named("maze_clutter").frame(2 * index), across, 0.0);
        }
    }
}

/// Behind menus, and in place of a hidden maze.
pub fn backdrop(ui: &mut Ui) {
    if ui.settings.high_contrast {
        return;
    }
    let (mut area, is_wide) = (ui.view.window, ui.view.window.w > 900.0);
    area.cut_top(ui.below_header().y);
    let hall = Hall::draw(ui, area, if is_wide { 4.0 } else { 3.0 });
    let (high, clutter) = (hall.headroom() - 36.0, Sprite::named("maze_clutter"));
    for across in if is_wide { [0.015, 0.235, 0.765, 0.985] } else { [-1.0, 0.02, 0.98, 2.0] } {
        hall.pillar(ui, across);
    }
    for (letter, across) in [0.08, 0.16, 0.84, 0.92].into_iter().enumerate().filter(|_| is_wide) {
        hall.banner(ui, letter, across, high);
    }
    for across in if is_wide { [0.12, 0.88] } else { [0.02, 0.98] } {
        hall.sconce(ui, across, (hall.headroom() * 0.42).round());
    }
    if is_wide {
        hall.gate(ui, 0.88, false);
    }
    for (index, across) in if is_wide { [0.06, 0.5, 0.68] } else { [0.2, 0.46, 0.76] }.into_iter().enumerate()
    {
        hall.stand(ui, clutter.frame(index), across, 0.0);
    }
}
