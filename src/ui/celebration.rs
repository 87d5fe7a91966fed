//! What a win is greeted with: rays behind the result, and one shower of confetti.

use super::painter::{Ui, PIXEL};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{ease_out, scatter, wave},
    },
    rules::grid::Cell,
};
use std::f32::consts::TAU;

const COLORS: [Color; 6] = [Color::GOLD, Color::PINK, Color::MINT, Color::ICE, Color::CORAL, Color::PAPER];
const PIECES: i32 = 110;
const SHOWER_SECONDS: f32 = 2.2;
const RAYS: usize = 12;
/// How far down a panel the rays reach.
const GLOW_HEIGHT: f32 = 190.0;

/// A number from 0 to 1 that is the same on every frame.
fn chance(piece: i32, salt: u32) -> f32 {
    (scatter(Cell::new(piece, 7), salt) % 1000) as f32 / 1000.0
}

/// Rays that fan out from the top of a panel, with glints among them. They stand still.
pub fn rays(ui: &mut Ui, inside: Rect) {
    if !ui.shows_scenery() {
        return;
    }
    let (area, step) = (Rect { h: inside.h.min(GLOW_HEIGHT), ..inside }, 2.0 * PIXEL);
    let middle = area.center().x;
    ui.clipped(area, &mut |ui| {
        for row in 0..(area.h / step) as usize {
            let depth = row as f32 * step;
            let light = ui.theme.panel.mixed(ui.theme.button.mixed(ui.theme.dim, 0.3), 1.0 - depth / area.h);
            let edge = |half: usize| {
                let angle = (half as f32 + 0.5) / (2 * RAYS) as f32 * TAU / 2.0 - TAU / 4.0;
                middle + ((depth + 24.0) * angle.tan() / PIXEL).round() * PIXEL
            };
            for ray in 0..RAYS {
                let (left, right) = (edge(2 * ray), edge(2 * ray + 1));
                ui.fill(Rect::new(left, area.y + depth, right - left, step), light);
            }
        }
    });
    let glint = Sprite::named("glint");
    for (index, (x, y)) in [(10.0, 34.0), (30.0, 58.0), (8.0, 78.0)].into_iter().enumerate() {
        for x in [area.x + x + 8.0, area.right() - x - 8.0] {
            let place = Rect::around(Vec2::new(x, area.y + y), 7.0 * PIXEL, 7.0 * PIXEL);
            ui.tinted(glint.frame(index.min(1)), place, Color::LEMON.faded(0.8));
        }
    }
}

/// Confetti that bursts from behind the top of `panel` as the screen opens, and flutters down.
pub fn confetti(ui: &mut Ui, panel: Rect) {
    let age = ui.state.age;
    if ui.settings.reduced_motion || age >= SHOWER_SECONDS {
        return;
    }
    ui.animate();
    let (thrown, fade) = (ease_out(age / 0.6), (SHOWER_SECONDS - age) * 2.0);
    for piece in 0..PIECES {
        let (across, spin) = (chance(piece, 1) * 2.0 - 1.0, wave(age * 2.5 + chance(piece, 2)));
        let x = panel.center().x + across * (panel.w * 0.25 + thrown * (panel.w * 0.25 + 220.0)) + 6.0 * spin;
        let fall = age * age * (35.0 + 50.0 * chance(piece, 3));
        let y = panel.y + 20.0 - thrown * (200.0 * chance(piece, 4) + 10.0) + fall;
        let (w, h) = if spin > 0.0 { (4.0, 2.0) } else { (2.0, 3.0) };
        let color = COLORS[piece as usize % COLORS.len()];
        ui.fill(Rect::new(x, y, w * PIXEL, h * PIXEL), Color::SCENERY.recolored(color).faded(fade));
    }
}
