//! The woods seen from the side: sky, a line of trees and a meadow, for a picture to stand its actors in.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, scatter},
    },
    games::forest::board::{
        look::Look,
        scenery::tile,
        wolves::{Figure, Pose},
    },
    rules::{
        forest::WolfKind,
        grid::{Cell, Dir},
    },
    ui::painter::Ui,
};

const SKY_BANDS: usize = 5;
const MOONLIGHT: Color = Color::LEMON;

/// Places in it are in pixels of art from the middle of the horizon, with y going down.
#[derive(Clone, Copy)]
pub struct Vista {
    pub frame: Rect,
    pub origin: Vec2,
    /// Units to a pixel of art.
    pub scale: f32,
    pub look: Look,
}

impl Vista {
    /// With `meadow` pixels of art between the horizon and the foot of the frame.
    pub fn framed(frame: Rect, scale: f32, meadow: f32, look: Look) -> Self {
        Self { frame, origin: Vec2::new(frame.center().x, frame.bottom() - meadow * scale), scale, look }
    }

    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        self.origin + Vec2::new(x.round(), y.round()) * self.scale
    }

    /// The frame, in its own pixels.
    pub fn bounds(&self) -> Rect {
        let (Rect { x, y, w, h }, scale) = (self.frame, self.scale);
        Rect::new((x - self.origin.x) / scale, (y - self.origin.y) / scale, w / scale, h / scale)
    }

    /// The whole width between two heights.
    fn band(&self, top: f32, bottom: f32) -> Rect {
        let y = self.at(0.0, top).y;
        Rect { y, h: (self.at(0.0, bottom).y - y).max(0.0), ..self.frame }
    }

    /// A row of a sprite that tiles sideways, with its foot at `y`.
    fn strip(&self, ui: &mut Ui, sprite: Sprite, x: f32, y: f32, color: Color) {
        let top = y - sprite.height();
        tile(ui, sprite, self.band(top, y), self.at(x, top), self.scale, color);
    }

    pub fn put(&self, ui: &mut Ui, sprite: Sprite, x: f32, y: f32, color: Color) {
        // A sprite of odd width would otherwise straddle the pixels of the rest.
        let feet = self.at(x, y) + Vec2::new(sprite.width() % 2.0 * self.scale / 2.0, 0.0);
        ui.standing(sprite, feet, self.scale, color);
    }

    pub fn actor(&self, ui: &mut Ui, sprite: Sprite, x: f32, y: f32) {
        self.put(ui, sprite, x, y, Color::WHITE);
    }

    pub fn wolf(&self, ui: &mut Ui, (kind, pose, dir): (WolfKind, Pose, Dir), x: f32, y: f32) {
        Figure::new(kind, pose, dir).draw(ui, self.at(x, y), self.scale);
    }

    /// Bands of colour, with stars or clouds.
    pub fn sky(&self, ui: &mut Ui) {
        if ui.settings.high_contrast {
            return ui.fill(self.frame, ui.theme.backdrop);
        }
        let (bounds, [zenith, horizon]) = (self.bounds(), self.look.sky);
        let edge =
            |band: usize| ((bounds.y - 1.0) * (1.0 - band as f32 / SKY_BANDS as f32).powf(0.9)).round();
        for band in 0..SKY_BANDS {
            let color = zenith.mixed(horizon, (band as f32 / (SKY_BANDS - 2) as f32).min(1.0).powf(1.4));
            ui.fill(self.band(edge(band), edge(band + 1)), color);
            if band > 0 {
                self.strip(ui, Sprite::named("dither"), 0.0, edge(band), color);
            }
        }
        let open = (-bounds.y - 24.0).max(1.0);
        let count = if self.look.is_night { bounds.w * open / 230.0 } else { bounds.w / 60.0 }.ceil();
        for index in 0..count as i32 {
            let luck = |salt| (scatter(Cell::new(index, 0), salt) % 1000) as f32 / 1000.0;
            let (x, y) = (bounds.x + bounds.w * (index as f32 + luck(6)) / count, bounds.y + open * luck(7));
            if !self.look.is_night {
                let cloud = Sprite::named("day_cloud").flipped(index % 2 == 1);
                self.put(ui, cloud, x, (y + 12.0).min(-26.0), Color::WHITE.mixed(horizon, 0.35));
            } else if index % 11 == 5 {
                self.put(ui, Sprite::named("sparkle").frame(0), x, y, MOONLIGHT);
            } else {
                let corner = self.at(x, y);
                ui.fill(
                    Rect::new(corner.x, corner.y, self.scale, self.scale),
                    Color::PAPER.faded(0.25 + 0.6 * luck(8)),
                );
            }
        }
    }

    /// Rings of light, `width` pixels across, round a place.
    pub fn glow(&self, ui: &mut Ui, x: f32, y: f32, width: f32) {
        for side in [1.0, 0.75].map(|part| part * width * self.scale) {
            ui.tinted(Sprite::named("disc"), Rect::around(self.at(x, y), side, side), MOONLIGHT.faded(0.09));
        }
    }

    /// With its middle at a place.
    pub fn moon(&self, ui: &mut Ui, x: f32, y: f32) {
        self.glow(ui, x, y, 48.0);
        self.actor(ui, Sprite::named("moon"), x, y + 12.0);
    }

    /// Distant trees, and the clearing before them.
    pub fn land(&self, ui: &mut Ui) {
        if !ui.settings.high_contrast {
            let haze = self.look.leaves.mixed(Color::INK, 0.25).mixed(self.look.sky[1], 0.55);
            self.strip(ui, Sprite::named("treeline").flipped(true), 37.0, -7.0, haze);
        }
        self.clearing(ui);
    }

    /// A line of trees, and the meadow before it.
    pub fn clearing(&self, ui: &mut Ui) {
        if ui.settings.high_contrast {
            return;
        }
        let (look, trees, foot) = (self.look, Sprite::named("treeline"), self.bounds().bottom() + 1.0);
        let near = look.leaves.mixed(Color::INK, 0.25);
        self.strip(ui, trees, 0.0, 2.0, near);
        ui.fill(self.band(2.0, 9.0), look.shaded(0.3));
        self.strip(ui, Sprite::named("verge"), 0.0, 2.0, look.shaded(0.3));
        ui.fill(self.band(9.0, foot), look.ground);
        self.strip(ui, Sprite::named("dither"), 0.0, 9.0, look.ground);
        self.meadow(ui);
    }

    fn meadow(&self, ui: &mut Ui) {
        const PLOT: Vec2 = Vec2::new(15.0, 10.0);
        let (bounds, look) = (self.bounds(), self.look);
        let [moss, tuft, bud, toadstool] = ["moss", "tuft", "bud", "toadstool"].map(Sprite::named);
        for row in 1..=(bounds.bottom() / PLOT.y) as i32 {
            for column in (bounds.x / PLOT.x) as i32 - 1..=(bounds.right() / PLOT.x) as i32 {
                let luck = scatter(Cell::new(column, row), 9);
                let (x, y) =
                    (column as f32 * PLOT.x + (luck % 11) as f32, row as f32 * PLOT.y + (luck % 7) as f32);
                match luck / 77 % 24 {
                    0..=9 => self.put(ui, tuft.frame(luck), x, y + 8.0, look.shaded(0.35)),
                    10 | 11 => self.put(ui, moss.frame(luck), x, y + 20.0, look.tall_grass.faded(0.16)),
                    12 | 13 => self.put(ui, bud.frame(luck), x, y, look.light.mixed(look.ground, 0.25)),
                    14 => self.put(ui, toadstool.frame(luck), x, y, look.light),
                    _ => {}
                }
            }
        }
    }

    /// A path across the whole frame.
    pub fn path(&self, ui: &mut Ui, top: f32, bottom: f32) {
        if ui.settings.high_contrast {
            return;
        }
        let (earth, verge) = (self.look.earth(), Sprite::named("verge"));
        ui.fill(self.band(top, bottom), earth);
        ui.fill(self.band(top, top + 2.0), earth.mixed(Color::INK, 0.15));
        let grit = Sprite::named("mud");
        self.strip(ui, grit.frame(1), 5.0, bottom + 1.0, Color::WHITE.faded(0.14));
        self.strip(ui, verge.turned(2), 0.0, top + 2.0, self.look.ground);
        self.strip(ui, verge, 11.0, bottom + 1.0, self.look.ground);
    }

    pub fn oak(&self, ui: &mut Ui, x: f32, y: f32) {
        self.put(ui, Sprite::named("trunk"), x, y, self.look.light);
        self.put(ui, Sprite::named("oak_crown"), x, y - 14.0, self.look.leaves);
    }

    pub fn fir(&self, ui: &mut Ui, x: f32, y: f32) {
        self.put(ui, Sprite::named("trunk"), x, y, self.look.light);
        self.put(ui, Sprite::named("fir_crown"), x, y - 6.0, self.look.leaves.mixed(Color::JADE, 0.3));
    }

    pub fn bush(&self, ui: &mut Ui, x: f32, y: f32) {
        self.put(ui, Sprite::named("bush"), x, y, self.look.leaves);
    }

    pub fn cottage(&self, ui: &mut Ui, x: f32, y: f32) {
        if self.look.is_night {
            self.glow(ui, x, y - 8.0, 64.0);
        }
        self.actor(ui, Sprite::named("cottage"), x, y);
    }

    /// Large trees along the horizon, from `x` on both sides out to the frame.
    pub fn grove(&self, ui: &mut Ui, x: f32) {
        let bounds = self.bounds();
        for side in [-1.0, 1.0] {
            let reach = if side < 0.0 { -bounds.x } else { bounds.right() };
            for index in (0..((reach + 26.0 - x) / 31.0).ceil() as i32).rev() {
                let luck = scatter(Cell::new(index, side as i32), 2);
                let (x, y) = (side * (x + index as f32 * 31.0), 8.0 + (luck % 6) as f32);
                if (index + i32::from(side > 0.0)) % 2 == 0 {
                    self.oak(ui, x, y);
                } else {
                    self.fir(ui, x, y + 3.0);
                }
            }
        }
    }

    /// Dark bushes along the foot of the frame.
    pub fn foreground(&self, ui: &mut Ui) {
        let (bounds, bush) = (self.bounds(), Sprite::named("bush"));
        for (rise, darkness, shift) in [(0.0, 0.3, 0.0), (6.0, 0.55, 9.0)] {
            for index in -1..=(bounds.w / 18.0) as i32 + 1 {
                let y = bounds.bottom() + 1.0 + rise + (scatter(Cell::new(index, 0), 3) % 4) as f32;
                let tint = self.look.leaves.mixed(Color::INK, darkness);
                self.put(ui, bush.flipped(index % 2 == 0), bounds.x + shift + index as f32 * 18.0, y, tint);
            }
        }
    }

    /// The place `part` of the way along a string that hangs between two others.
    pub fn along_string(from: Vec2, to: Vec2, sag: f32, part: f32) -> Vec2 {
        from.lerp(to, part) + Vec2::new(0.0, sag * arc(part))
    }

    /// A string between two places, with flowers on the first `sewn` part of it.
    pub fn garland(&self, ui: &mut Ui, from: Vec2, to: Vec2, sag: f32, sewn: f32) {
        let (length, bud) = ((to.x - from.x) as usize, Sprite::named("bud"));
        let place = |pixel: usize| Self::along_string(from, to, sag, pixel as f32 / length as f32);
        for pixel in (0..=length).step_by(2) {
            let corner = self.at(place(pixel).x, place(pixel).y);
            ui.fill(
                Rect::new(corner.x, corner.y, 2.0 * self.scale, self.scale),
                Color::FIR.mixed(self.look.tall_grass, if self.look.is_night { 0.7 } else { 0.0 }),
            );
        }
        for (index, pixel) in (4..=length).step_by(8).enumerate() {
            if pixel as f32 <= sewn * length as f32 {
                self.actor(ui, bud.frame(index), place(pixel).x, place(pixel).y + 4.0);
            }
        }
    }
}
