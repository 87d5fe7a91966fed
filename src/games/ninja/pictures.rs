//! Illustrations for the menu and the story, composed from the game's own sprites.

use super::board::{guard_sprite, Skin};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Point, Rect},
        motion::{scatter, wave},
    },
    rules::{
        grid::{Cell, Dir},
        ninja::{Guard, Kind},
    },
    ui::landscape,
    ui::painter::{Ui, PIXEL},
};

const SKY: Color = Color::hex(0x151c42);
const GLOW: Color = Color::hex(0xfff3a6);
/// The guards that each act brings.
const CAST: [&[Kind]; 6] = [
    &[Kind::Static, Kind::Blinking],
    &[Kind::Rotating, Kind::Patrolling],
    &[Kind::Suspicion, Kind::Mirror],
    &[Kind::Patrolling, Kind::Sniper],
    &[Kind::Chaser],
    &[],
];
/// In the order of the frames of `story_prop`.
const ACTS_WITH_PROPS: [usize; 4] = [1, 2, 3, 5];

/// The title's landscape, later in the evening.
pub fn night(ui: &mut Ui) {
    landscape::draw(ui);
    if !ui.settings.high_contrast {
        ui.canvas.fill(ui.view.window, Color::hex(0x0d1440).faded(0.55));
    }
}

pub fn stars(ui: &mut Ui, area: Rect, scale: f32) {
    let time = ui.ambient();
    for star in 0..(area.w * area.h / (scale * scale * 500.0)).min(160.0) as i32 {
        let part = |salt: u32| (scatter(Cell::new(star, 7), salt) % 1000) as f32 / 1000.0;
        let place = Rect::new(area.x + area.w * part(1), area.y + area.h * part(2), scale, scale);
        ui.fill(place, Color::PAPER.faded(0.5 + 0.4 * wave(time * 0.3 + part(3))));
    }
}

/// Her light: diamonds within diamonds, as it spreads on the board.
pub fn radiance(ui: &mut Ui, centre: Point, radius: f32, step: f32, opacity: f32) {
    for (part, color) in
        [(1.0, 0xb83a7a), (0.82, 0xff7a6b), (0.64, 0xffb865), (0.46, 0xffd94a), (0.3, 0xfff3a6)]
    {
        let rows = (radius * part / step) as i32;
        for row in -rows..=rows {
            let strip = Rect::around(
                centre + Point::new(0.0, row as f32 * step),
                (2 * (rows - row.abs()) + 1) as f32 * step,
                step,
            );
            ui.fill(strip, Color::hex(color).faded(opacity));
        }
    }
}

/// Her light swallows the window as `part` goes from 0 to 1.
pub fn dazzle(ui: &mut Ui, camera: &Camera, goal: Cell, part: f32) {
    let window = ui.view.window;
    if !ui.settings.reduced_motion {
        radiance(
            ui,
            camera.rect(goal).center(),
            part * part * 1.5 * (window.w + window.h),
            camera.cell,
            0.35,
        );
        ui.fill(window, GLOW.faded((part - 0.6).max(0.0) / 0.4));
    }
}

/// A framed picture, measured in pixels of art from the middle of its bottom edge.
struct Easel<'u, 'a> {
    ui: &'u mut Ui<'a>,
    rect: Rect,
    scale: f32,
    time: f32,
    /// Half its width, and its height.
    half: f32,
    height: f32,
}

impl Easel<'_, '_> {
    fn paint(ui: &mut Ui, rect: Rect, draw: &dyn Fn(&mut Easel)) {
        let (scale, time) = (ui.whole((rect.h / 62.0).min(rect.w / 112.0).max(2.0)), ui.ambient());
        ui.fill(rect, SKY);
        ui.clipped(rect, &mut |ui| {
            draw(&mut Easel { ui, rect, scale, time, half: rect.w / scale / 2.0, height: rect.h / scale })
        });
        ui.border(rect, PIXEL, Color::INK);
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(self.rect.center().x + x.floor() * self.scale, self.rect.bottom() - y.floor() * self.scale)
    }

    /// With its feet at `x`, `y` above the bottom.
    fn put(&mut self, sprite: Sprite, x: f32, y: f32) {
        self.ui.canvas.standing(sprite, self.point(x, y), self.scale, Color::WHITE);
    }

    fn row(&mut self, y: f32, width: f32, sprite: &dyn Fn(Cell) -> Sprite) {
        let reach = (self.half / width) as i32 + 1;
        for column in -reach..=reach {
            self.put(sprite(Cell::new(column, y as i32)), column as f32 * width, y);
        }
    }

    fn glow(&mut self, x: f32, y: f32, radius: f32, opacity: f32) {
        let (centre, radius) = (self.point(x, y), radius + 2.0 * wave(self.time * 0.25));
        radiance(self.ui, centre, radius * self.scale, 2.0 * self.scale, opacity);
    }

    /// The night sky, and the palace at `x` with its one bright window.
    fn distance(&mut self, x: f32, y: f32, glow: f32) {
        stars(self.ui, self.rect, self.scale);
        self.glow(x, y + 34.0, glow, 0.35);
        self.put(Sprite::named("castle"), x, y);
    }

    /// Two rows of an act's floor, before as many rows of its wall.
    fn room(&mut self, act: usize, walls: usize) {
        let skin = Skin::of_act(act);
        for row in 0..walls {
            self.row(20.0 + 16.0 * row as f32, 16.0, &|cell| skin.wall(cell, row == 0));
        }
        if walls > 1 {
            self.ui.fill(self.rect, Color::INK.faded(0.55));
            self.row(38.0, 44.0, &|_| Sprite::named("story_window"));
        }
        self.row(4.0, 16.0, &|cell| skin.floor(cell));
        self.row(-12.0, 16.0, &|cell| skin.floor(cell));
    }

    fn guard(&mut self, kind: Kind, facing: Dir, x: f32, y: f32) {
        self.put(guard_sprite(&Guard::new(kind, Cell::default()), facing), x, y);
    }

    fn frame(&self, name: &str) -> Sprite {
        Sprite::named(name).frame((self.time * 1.6) as usize % 2)
    }
}

/// The menu's picture: the ninja, and the guards between her and the palace.
pub fn lineup(ui: &mut Ui, rect: Rect) {
    Easel::paint(ui, rect, &|easel| {
        easel.distance(easel.half - 26.0, (easel.height - 52.0).min(10.0), 16.0);
        easel.row(-16.0, 96.0, &|_| Sprite::named("hills_near"));
        easel.put(Sprite::named("ninja_large"), 22.0 - easel.half, 1.0);
        for (index, kind) in
            [Kind::Static, Kind::Blinking, Kind::Patrolling, Kind::Chaser].into_iter().enumerate()
        {
            easel.guard(kind, Dir::Down, easel.half - 66.0 + 18.0 * index as f32, 1.0);
        }
    });
}

pub fn act(ui: &mut Ui, rect: Rect, act: usize) {
    Easel::paint(ui, rect, &|easel| {
        let (skin, outdoors) = (Skin::of_act(act), matches!(act, 1 | 2 | 4));
        if outdoors {
            // The palace rises as the ninja comes nearer.
            easel.put(Sprite::named("moon"), 20.0 - easel.half, easel.height - 22.0);
            easel.distance(easel.half - 34.0, easel.height - 66.0 + 4.0 * act as f32, 6.0 + 4.0 * act as f32);
        }
        easel.room(act, if outdoors { 1 } else { 5 });
        easel.put(skin.scenery, 8.0 - easel.half, 12.0);
        easel.put(skin.scenery.frame(2), easel.half - 9.0, 12.0);
        if let Some(prop) = ACTS_WITH_PROPS.iter().position(|&other| other == act) {
            easel.put(Sprite::named("story_prop").frame(prop), -12.0, 4.0);
        }
        for (index, &kind) in CAST[act - 1].iter().enumerate() {
            easel.guard(kind, Dir::Left, 14.0 + 22.0 * index as f32, 4.0);
        }
        if CAST[act - 1].is_empty() {
            easel.glow(32.0, 22.0, 26.0, 0.45);
            easel.put(Sprite::named("door_gold"), 32.0, 20.0);
        }
        easel.put(easel.frame("ninja_right"), -32.0, 4.0);
    });
}

/// Pages count from 1.
pub fn ending(ui: &mut Ui, rect: Rect, page: usize) {
    Easel::paint(ui, rect, &|easel| match page {
        1 => {
            easel.room(6, 5);
            easel.glow(26.0, 22.0, 96.0, 0.7);
            easel.put(Sprite::named("ninja_large"), -30.0, 3.0);
            easel.put(Sprite::named("princess_large"), 26.0, 6.0);
        }
        2 => {
            easel.room(6, 5);
            easel.glow(28.0, 14.0, 46.0, 0.55);
            easel.put(Sprite::named("princess").frame(1), 28.0, 6.0);
            easel.put(easel.frame("ninja_right"), -28.0, 5.0);
        }
        3 => {
            stars(easel.ui, easel.rect, easel.scale);
            easel.put(Sprite::named("moon"), 20.0 - easel.half, easel.height - 28.0);
            easel.row(0.0, 16.0, &|cell| Skin::of_act(6).wall(cell, false));
            easel.glow(20.0, 20.0, 36.0, 0.5);
            easel.put(Sprite::named("princess").frame(1), 20.0, 13.0);
            easel.put(easel.frame("ninja_sit"), -20.0, 12.0);
        }
        _ => {
            easel.distance(0.0, (easel.height - 52.0).min(12.0), 44.0);
            easel.row(-14.0, 96.0, &|_| Sprite::named("hills_near"));
            for (index, kind) in Kind::ALL.into_iter().enumerate() {
                let pitch = (easel.half / 4.0).min(18.0);
                easel.guard(
                    kind,
                    Dir::Down,
                    (index as f32 - 3.5) * pitch,
                    1.0 + wave(easel.time * 0.8 + index as f32 / 8.0).max(0.0) * 2.5,
                );
            }
        }
    });
}
