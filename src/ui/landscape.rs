//! The dusk landscape behind the title screen and the pages that belong to no one game.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{scatter, wave},
    },
    rules::grid::Cell,
    ui::painter::Ui,
};

/// Each band of sky, and how far down to the horizon it starts.
const SKY: [(Color, f32); 7] = [
    (Color::MIDNIGHT, 0.0),
    (Color::NAVY, 0.3),
    (Color::PLUM, 0.52),
    (Color::PURPLE, 0.68),
    (Color::MAGENTA, 0.8),
    (Color::CORAL, 0.89),
    (Color::APRICOT, 0.95),
];
const FAR_HILLS: Color = Color::PLUM;
const MEADOW: Color = Color::PINE;
/// In pixels of art, from the bottom of the window.
const HORIZON: f32 = 54.0;

pub fn draw(ui: &mut Ui) {
    let window = ui.view.window;
    if ui.settings.high_contrast {
        return;
    }
    let scale = ui.whole((window.h / 260.0).min(window.w / 160.0).max(2.0));
    let (time, horizon) = (ui.ambient(), window.h - HORIZON * scale);
    let snap = |units: f32| (units / scale).floor() * scale;
    for (index, (color, start)) in SKY.into_iter().enumerate() {
        let (top, color) = (snap(horizon * start), color);
        let bottom = SKY.get(index + 1).map_or(snap(horizon) + 24.0 * scale, |next| snap(horizon * next.1));
        ui.fill(Rect { y: top, h: bottom - top, ..window }, color);
        ui.fill(Rect { y: top - 2.0 * scale, h: scale, ..window }, color);
    }
    for star in 0..(window.w * horizon / (scale * scale * 700.0)) as i32 {
        let part = |salt: u32| (scatter(Cell::new(star, 0), salt) % 1000) as f32 / 1000.0;
        let twinkle = 0.6 + 0.4 * wave(time * 0.3 + part(3));
        let at = Rect::new(snap(window.w * part(1)), snap(horizon * 0.66 * part(2)), scale, scale);
        ui.fill(at, Color::PAPER.faded(twinkle * (1.0 - 0.7 * part(2))));
    }
    let stand = |ui: &mut Ui, sprite: Sprite, x: f32, y: f32, opacity: f32| {
        ui.standing(sprite, Vec2::new(snap(x), snap(y)), scale, Color::WHITE.faded(opacity));
    };
    if window.w > 700.0 {
        stand(ui, Sprite::named("moon"), window.w * 0.13, horizon * 0.12 + 36.0 * scale, 1.0);
    }
    for (index, (x, y)) in
        [(0.17, 0.3), (0.84, 0.24), (0.04, 0.74), (0.6, 0.8), (0.97, 0.6)].into_iter().enumerate()
    {
        let lap = window.w + 40.0 * scale;
        let x = (lap * x + time * scale * (1.0 + index as f32 * 0.3)) % lap - 20.0 * scale;
        stand(ui, Sprite::named("cloud").frame(index), x, horizon * y, 0.7);
    }
    // The far hills are laid so that a crest lies under the castle.
    let crest = snap(window.w * 0.9 - 58.0 * scale);
    let top = snap(horizon) - 8.0 * scale;
    stand(ui, Sprite::named("castle"), crest + 58.0 * scale, top + 7.0 * scale, 1.0);
    strip(ui, "hills_far", Vec2::new(crest, top), scale, FAR_HILLS);
    strip(ui, "hills_near", Vec2::new(0.0, top + 16.0 * scale), scale, MEADOW);
    let ground = window.h - 6.0 * scale;
    stand(ui, Sprite::named("cottage"), 40.0 * scale, ground, 1.0);
    stand(ui, Sprite::named("big_tree"), 6.0 * scale, ground + 3.0 * scale, 1.0);
    stand(ui, Sprite::named("big_tree").flipped(true), window.w - 8.0 * scale, ground + 4.0 * scale, 1.0);
}

/// Tiles a sprite across the window through `corner`, and fills all below it.
fn strip(ui: &mut Ui, name: &str, corner: Vec2, scale: f32, below: Color) {
    let (sprite, window) = (Sprite::named(name), ui.view.window);
    let (width, height) = (sprite.width() * scale, sprite.height() * scale);
    let mut x = corner.x - (corner.x / width).ceil() * width;
    while x < window.w {
        ui.sprite(sprite, Rect::new(x, corner.y, width, height));
        x += width;
    }
    ui.fill(Rect { y: corner.y + height, ..window }, below);
}
