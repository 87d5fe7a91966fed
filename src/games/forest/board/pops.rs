//! Moonlight's points, which pop up where they are earned, and the chain's fuse under Red.

use crate::{
    art::{
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{ease_out, seconds},
    },
    rules::{
        forest::{Feat, Forest, Night},
        grid::Cell,
    },
    ui::{
        locale::tr,
        painter::{Ui, PIXEL},
        text::Style,
    },
};

/// White for no chain, and gold at its longest.
pub fn chain_color(chain: u64) -> Color {
    Color::WHITE.mixed(Color::GOLD, (chain as f32 / 10.0).min(1.0))
}

/// The part of the chain's time that is left.
pub fn chain_part(game: &Forest, night: &Night) -> f32 {
    seconds(night.chain_left(game.now)) / seconds(night.numbers.chain_lasts)
}

pub fn draw_pop(ui: &mut Ui, camera: &Camera, at: Cell, (points, feat): (u64, Feat), age: f32) {
    // Each feat has its own height, since several may come at once.
    let (name, color, lasts, height) = match feat {
        Feat::Flower { chain } => (String::new(), chain_color(chain), 0.4, 0.8),
        Feat::Garland => (tr!(ui.lang, "forest.moon.garland"), Color::LIME, 0.9, 1.8),
        Feat::CloseShave => (tr!(ui.lang, "forest.moon.shave"), Color::ICE, 1.1, -1.9),
        Feat::Blast { wolves } => (tr!(ui.lang, "forest.moon.blast", n = wolves), Color::APRICOT, 1.2, 2.8),
    };
    let (part, calm) = (age / lasts, ui.settings.reduced_motion);
    if part >= 1.0 {
        return;
    }
    let is_large = points >= 300 && camera.cell >= 30.0;
    let swell = if calm || name.is_empty() { 0.0 } else { 1.0 - ease_out(age / 0.15) };
    let size = PIXEL * (if is_large { 1.5 } else { 1.0 } + swell);
    let style = Style::BODY.size(size).centered().outlined().decor().color(color.faded(4.0 * (1.0 - part)));
    let text = if name.is_empty() { points.to_string() } else { format!("{name} +{points}") };
    let rise = height + if calm { 0.0 } else { 0.5 * ease_out(part) };
    let center = camera.rect(Vec2::from(at) - Vec2::new(0.0, rise)).center();
    let rect = Rect::around(center, ui.text_width(&text, style), ui.line_height(style));
    ui.text(&text, rect.kept_in(camera.board.inset(PIXEL, -camera.cell)), style);
}

/// The eye is on Red, so that is where the chain is seen to run out.
pub fn draw_fuse(ui: &mut Ui, camera: &Camera, game: &Forest, night: &Night, red: Vec2) {
    let part = chain_part(game, night);
    if part > 0.0 && game.is_playing() {
        let fuse = Rect::around(
            camera.feet(red) + Vec2::new(0.0, 4.0 * camera.scale),
            1.2 * camera.cell,
            2.0 * camera.scale,
        );
        ui.fill(fuse.inset(-camera.scale, -camera.scale), Color::INK.faded(0.8));
        ui.fill(Rect { w: fuse.w * part, ..fuse }, chain_color(night.chain));
    }
}
