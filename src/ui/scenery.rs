//! Paints the scenes of `assets/scenes/`, which `docs/making/art-and-sound.md` explains.

use super::painter::Ui;
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, scatter},
        scene_file::{Amount, Condition, Layer, Paint, Scene, Span, Spot},
    },
    rules::grid::Cell,
};
use nanoserde::DeBin;
use std::sync::LazyLock;

/// In the order of their names.
static SCENES: LazyLock<Vec<(String, Scene)>> = LazyLock::new(|| {
    DeBin::deserialize_bin(include_bytes!(concat!(env!("OUT_DIR"), "/scenes.bin")))
        .expect("build.rs wrote them")
});

/// In pixels of art: how far beyond the frame's sides a repeated thing may stand and still show.
const OVERHANG: f32 = 56.0;

/// What tells one copy of repeated layers from another.
pub const COPY_VALUES: [&str; 5] = ["index", "row", "along", "dice", "luck"];

fn scene(name: &str) -> &'static Scene {
    let found = SCENES.binary_search_by(|scene| scene.0.as_str().cmp(name));
    &SCENES[found.unwrap_or_else(|_| panic!("no scene is called {name}"))].1
}

/// Where a scene lies on screen.
#[derive(Clone, Copy, Default)]
pub struct Stage {
    /// What the scene fills.
    pub frame: Rect,
    /// The part of the frame that its subject keeps within.
    pub room: Rect,
    /// A part that will be covered. Repeated things that stand in it are not drawn.
    pub hidden: Rect,
    pub origin: Vec2,
    /// Units to a pixel of art.
    pub scale: f32,
}

impl Stage {
    pub fn new(frame: Rect, origin: Vec2, scale: f32) -> Self {
        Self { frame, room: frame, hidden: Rect::default(), origin, scale }
    }

    /// With its origin in the middle of the frame, `horizon` pixels of art above its foot.
    pub fn with_horizon(frame: Rect, scale: f32, horizon: f32) -> Self {
        Self::new(frame, Vec2::new(frame.center().x, frame.bottom() - horizon * scale), scale)
    }

    /// The place so many pixels of art to the right of the origin, and above it.
    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        self.origin + Vec2::new(x.round(), -y.round()) * self.scale
    }

    pub fn moved(&self, x: f32, y: f32) -> Self {
        Self { origin: self.at(x, y), ..*self }
    }

    /// From its bottom left corner.
    fn rect(&self, corner: Vec2, w: f32, h: f32) -> Rect {
        let Vec2 { x, y } = self.at(corner.x, corner.y);
        Rect::new(x, y - h * self.scale, w * self.scale, h * self.scale)
    }

    /// The measures that every scene may name, in pixels of art.
    pub fn anchor(&self, name: &str) -> Option<f32> {
        let Self { frame, room, origin, scale, .. } = *self;
        let units = match name {
            "left" => frame.x - origin.x,
            "right" => frame.right() - origin.x,
            "top" => origin.y - frame.y,
            "bottom" => origin.y - frame.bottom(),
            "width" => frame.w,
            "side" => room.w / 2.0,
            "height" => room.h,
            "pixel" => return Some(scale),
            _ => return None,
        };
        Some(units / scale)
    }
}

/// A scene, with the values and colours that the game has set in it.
#[derive(Clone)]
pub struct Scenery {
    scene: &'static Scene,
    stage: Stage,
    /// In place of the one that its framing gives.
    scale: Option<f32>,
    /// The last of a name is the one that holds.
    values: Vec<(&'static str, f32)>,
    colors: Vec<(&'static str, Color)>,
}

impl From<&str> for Scenery {
    fn from(name: &str) -> Self {
        Self::named(name)
    }
}

impl Scenery {
    pub fn named(name: &str) -> Self {
        Self {
            scene: scene(name),
            stage: Stage::default(),
            scale: None,
            values: Vec::new(),
            colors: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: f32) -> Self {
        self.values.push((name, value));
        self
    }

    pub fn at_scale(self, scale: f32) -> Self {
        Self { scale: Some(scale), ..self }
    }

    pub fn colored(mut self, name: &'static str, color: Color) -> Self {
        self.colors.push((name, color));
        self
    }

    /// With the scene's own values and colours set, for the game to read.
    pub fn with_defaults(mut self) -> Self {
        self.set_defaults(self.scene);
        self
    }

    pub fn value(&self, name: &str) -> f32 {
        let set = || self.values.iter().rfind(|value| value.0 == name).map(|value| value.1);
        let found = self.stage.anchor(name).or_else(set);
        debug_assert!(found.is_some(), "no value is called {name}");
        found.unwrap_or(0.0)
    }

    pub fn color(&self, name: &str) -> Color {
        let set = self.colors.iter().rfind(|color| color.0 == name).map(|color| color.1);
        let found = set.or_else(|| Color::named(name));
        debug_assert!(found.is_some(), "no colour is called {name}");
        found.unwrap_or(Color::WHITE)
    }

    /// Fills `frame`, at the scale that the scene's framing gives.
    pub fn draw(self, ui: &mut Ui, frame: Rect) -> Stage {
        self.draw_around(ui, frame, frame)
    }

    /// Fills `frame`, with its subject in `room`.
    pub fn draw_around(mut self, ui: &mut Ui, frame: Rect, room: Rect) -> Stage {
        let framing = self.scene.framing.as_ref().expect("a scene that is drawn by itself has a framing");
        let scale_for =
            |fit: Option<(f32, f32)>, rect: Rect| fit.map_or(f32::MAX, |(w, h)| (rect.w / w).min(rect.h / h));
        let fitting = scale_for(framing.fit, room).min(scale_for(framing.frame_fit, frame));
        let scale = self.scale.unwrap_or(ui.whole(fitting.min(framing.scale.1).max(framing.scale.0)));
        self.stage = Stage { room, ..Stage::new(frame, Vec2::ZERO, scale) };
        let horizon = self.amount_or_zero(&framing.horizon).round();
        let origin = Vec2::new(room.center().x, room.bottom() - horizon * scale);
        let stage = Stage { origin: (origin * ui.view.unit).floor() / ui.view.unit, ..self.stage };
        self.draw_on(ui, stage);
        stage
    }

    pub fn draw_on(mut self, ui: &mut Ui, stage: Stage) {
        self.stage = stage;
        self.values.extend(COPY_VALUES.map(|name| (name, 0.0)));
        ui.clipped(stage.frame, &mut |ui| self.put(ui, self.scene, Vec2::ZERO));
    }

    fn set_defaults(&mut self, scene: &'static Scene) {
        for (name, amount) in &scene.values {
            if self.values.iter().all(|value| value.0 != name) {
                self.values.push((name, self.amount(amount)));
            }
        }
        for (name, paint) in &scene.colors {
            if self.colors.iter().all(|color| color.0 != name) {
                self.colors.push((name, self.paint(paint)));
            }
        }
    }

    fn amount(&self, amount: &Amount) -> f32 {
        let term = |(factor, names): &(f32, Vec<String>)| {
            names.iter().fold(*factor, |term, name| term * self.value(name))
        };
        let sum: f32 = amount.terms.iter().map(term).sum();
        let sum = amount.least.map_or(sum, |least| sum.max(least));
        amount.most.map_or(sum, |most| sum.min(most))
    }

    fn amount_or_zero(&self, amount: &Option<Amount>) -> f32 {
        amount.as_ref().map_or(0.0, |amount| self.amount(amount))
    }

    fn pair(&self, (x, y): &Spot) -> Vec2 {
        Vec2::new(self.amount(x), self.amount(y))
    }

    fn pair_or_zero(&self, spot: &Option<Spot>) -> Vec2 {
        spot.as_ref().map_or(Vec2::ZERO, |spot| self.pair(spot))
    }

    /// In whole pixels. Without a span, it is right across the frame.
    fn across(&self, span: &Option<Span>) -> [f32; 2] {
        let whole_frame = || Vec2::new(self.value("left") - 1.0, self.value("right") + 1.0);
        span.as_ref().map_or_else(whole_frame, |span| self.pair(span)).round().into()
    }

    fn paint(&self, paint: &Paint) -> Color {
        let mix = |color: Color, (part, name): &(f32, String)| color.mixed(self.color(name), *part);
        let color = paint.mixed.iter().fold(self.color(&paint.base), mix);
        paint.opacity.as_ref().map_or(color, |percent| color.faded(self.amount(percent) / 100.0))
    }

    fn tint(&self, tint: &Option<Paint>) -> Color {
        tint.as_ref().map_or(Color::WHITE, |tint| self.paint(tint))
    }

    fn holds(&self, condition: &Condition) -> bool {
        condition.comparisons.iter().all(|(more, less)| self.amount(more) > self.amount(less))
    }

    /// Draws with the origin moved. Whatever `draw` sets is forgotten afterwards.
    fn moved(&mut self, by: Vec2, draw: &mut dyn FnMut(&mut Self)) {
        let (stage, values, colors) = (self.stage, self.values.len(), self.colors.len());
        self.stage = stage.moved(by.x, by.y);
        draw(self);
        self.stage = stage;
        self.values.truncate(values);
        self.colors.truncate(colors);
    }

    fn put(&mut self, ui: &mut Ui, scene: &'static Scene, at: Vec2) {
        self.moved(at, &mut |this| {
            this.set_defaults(scene);
            this.layers(ui, &scene.layers);
        });
    }

    fn layers(&mut self, ui: &mut Ui, layers: &'static [Layer]) {
        for layer in layers {
            self.layer(ui, layer);
        }
    }

    fn layer(&mut self, ui: &mut Ui, layer: &'static Layer) {
        let stage = self.stage;
        match layer {
            Layer::Sprite { name, at, frame, flip, tint, shadow, play, path, rate } => {
                let (mut feet, mut frame) = (self.pair_or_zero(at), self.amount_or_zero(frame) as usize);
                if play.is_some() || path.is_some() {
                    let beat = if let Some(rate) = *rate { ui.beat(rate) } else { ui.board_beat() };
                    let beat = beat + self.value("index").abs() as usize;
                    frame += play.as_ref().map_or(0, |frames| frames[beat % frames.len()].into());
                    feet += path.as_ref().map_or(Vec2::ZERO, |steps| steps[beat % steps.len()].into());
                }
                let sprite =
                    Sprite::named(name).frame(frame).flipped(self.amount_or_zero(flip) as i32 % 2 != 0);
                let (w, h) = (sprite.width(), sprite.height());
                if *shadow == Some(true) {
                    self.oval(ui, feet + Vec2::Y, Vec2::new(w * 0.42, 2.0).floor(), Color::INK.faded(0.4));
                }
                let corner = feet.round() - Vec2::new((w / 2.0).floor(), 0.0);
                ui.tinted(sprite, stage.rect(corner, w, h), self.tint(tint));
            }
            Layer::Tiles { name, x, y, up_to, shift, variants, flip, turns, tint } => {
                let sprite =
                    Sprite::named(name).flipped(*flip == Some(true)).turned(turns.unwrap_or(0).into());
                let (w, h, tint) = (sprite.width(), sprite.height(), self.tint(tint));
                let ([mut left, right], foot) = (self.across(x), self.amount(y).round());
                if x.is_none() {
                    left -= (left - self.amount_or_zero(shift).round()).rem_euclid(w);
                }
                let rows = up_to.as_ref().map_or(1.0, |top| (self.amount(top) - foot) / h);
                let first_in_frame = ((self.value("bottom") - foot) / h).max(0.0);
                for row in first_in_frame as i32..rows.ceil() as i32 {
                    for column in 0..((right - left) / w).ceil() as i32 {
                        let dice = scatter(Cell::new(column, row), 7);
                        let frame = variants.as_ref().map_or(0, |frames| frames[dice % frames.len()]);
                        let corner = Vec2::new(left + column as f32 * w, foot + row as f32 * h);
                        ui.tinted(sprite.frame(frame.into()), stage.rect(corner, w, h), tint);
                    }
                }
            }
            Layer::Fill { x, y, color } => {
                let ([left, right], [foot, top]) = (self.across(x), self.pair(y).round().into());
                ui.fill(stage.rect(Vec2::new(left, foot), right - left, top - foot), self.paint(color));
            }
            Layer::Oval { at, radii, color } => {
                self.oval(ui, self.pair_or_zero(at), self.pair(radii), self.paint(color))
            }
            Layer::Glow { at, radius, rings, color } => {
                let color = Color::SCENERY.recolored(self.paint(color));
                for part in rings.as_deref().unwrap_or(&[1.0, 0.74, 0.5]) {
                    self.oval(ui, self.pair_or_zero(at), Vec2::splat(part * self.amount(radius)), color);
                }
            }
            Layer::Use(name) => self.put(ui, scene(name), Vec2::ZERO),
            Layer::Put(name, at) => self.put(ui, scene(name), self.pair(at)),
            Layer::Repeat { x, y, every, jitter, drift, layers } => {
                let (every, jitter) = (self.pair(every), self.pair_or_zero(jitter));
                let columns = match x {
                    None if every.x > 0.0 => {
                        self.all_across(every.x, drift.map_or(0.0, |speed| speed * ui.ambient()))
                    }
                    _ => steps(self.pair_or_zero(x), every.x),
                };
                let rows = steps(self.pair_or_zero(y), every.y);
                for &(row, y) in &rows {
                    for &(index, x) in &columns {
                        let dice =
                            |salt| scatter(Cell::new(index, row), salt + every.x as u32 + y.abs() as u32);
                        let at =
                            Vec2::new(x, y) + jitter * Vec2::new(fraction(dice(1000)), fraction(dice(2000)));
                        self.copy(
                            ui,
                            layers,
                            at,
                            Cell::new(index, row),
                            row as f32 / rows.len() as f32,
                            dice(0),
                        );
                    }
                }
            }
            Layer::Along { from, to, sag, every, layers } => {
                let (from, to, sag) = (self.pair(from), self.pair(to), self.amount_or_zero(sag));
                let length = (to - from).abs().max_element().max(1.0);
                for (index, distance) in steps(Vec2::new(0.0, length), *every) {
                    let (along, copy) = (distance / length, Cell::new(index, 0));
                    let at = from.lerp(to, along) - Vec2::new(0.0, sag * arc(along));
                    self.copy(ui, layers, at, copy, along, scatter(copy, 0));
                }
            }
            Layer::When(condition, layers) => {
                self.layers(ui, if self.holds(condition) { layers } else { &[] })
            }
            Layer::Either(condition, yes, no) => {
                self.layers(ui, if self.holds(condition) { yes } else { no })
            }
            Layer::Pick(which, layers) => {
                self.layer(ui, &layers[(self.amount(which) as i32).rem_euclid(layers.len() as i32) as usize]);
            }
            Layer::Scenery(layers) => ui.scenery(&mut |ui| self.layers(ui, layers)),
        }
    }

    fn oval(&self, ui: &mut Ui, center: Vec2, radii: Vec2, color: Color) {
        let size = 2.0 * radii.round() * self.stage.scale;
        ui.canvas.oval(
            Rect::around(self.stage.at(center.x, center.y), size.x, size.y),
            self.stage.scale,
            color,
        );
    }

    /// Each multiple of `pitch` that may show, with its number. They have drifted right by `drift`.
    fn all_across(&self, pitch: f32, drift: f32) -> Vec<(i32, f32)> {
        let [first, last] = [self.value("left") - OVERHANG, self.value("right") + OVERHANG]
            .map(|x| ((x - drift) / pitch) as i32);
        (first..=last).map(|index| (index, index as f32 * pitch + drift)).collect()
    }

    /// One copy of repeated layers, with the values that tell it from the others.
    fn copy(&mut self, ui: &mut Ui, layers: &'static [Layer], at: Vec2, copy: Cell, along: f32, dice: usize) {
        if self.stage.hidden.contains(self.stage.at(at.x, at.y)) {
            return;
        }
        self.moved(at, &mut |this| {
            let values = [copy.x as f32, copy.y as f32, along, (dice / 1000) as f32, fraction(dice)];
            this.values.extend(COPY_VALUES.into_iter().zip(values));
            this.layers(ui, layers);
        });
    }
}

/// The places `pitch` apart from the start of a span toward its end, each with its number.
fn steps(span: Vec2, pitch: f32) -> Vec<(i32, f32)> {
    let [from, to] = span.into();
    let last = if pitch > 0.0 { ((to - from).abs() / pitch) as i32 } else { 0 };
    (0..=last).map(|index| (index, from + index as f32 * pitch.copysign(to - from))).collect()
}

/// From 0 to 1.
fn fraction(dice: usize) -> f32 {
    (dice % 1000) as f32 / 1000.0
}

#[cfg(test)]
pub fn all_scenes() -> &'static [(String, Scene)] {
    &SCENES
}
