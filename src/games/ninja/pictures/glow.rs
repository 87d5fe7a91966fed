//! Discs of light, in whole pixels of art.

use crate::{
    art::{
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::grid::Cell,
    ui::painter::Ui,
};

/// Each ring of her light, by its part of the radius.
const RINGS: [(f32, Color); 5] = [
    (1.0, Color::MAGENTA),
    (0.82, Color::CORAL),
    (0.64, Color::APRICOT),
    (0.46, Color::GOLD),
    (0.3, Color::LEMON),
];

/// An ellipse whose outline steps by `pixel`. Rows of one width are drawn together.
pub fn oval(ui: &mut Ui, bounds: Rect, pixel: f32, color: Color) {
    let rows = (bounds.h / pixel).round();
    let half_width = |row: f32| {
        let height = 2.0 * (row + 0.5) / rows - 1.0;
        (bounds.w / 2.0 / pixel * (1.0 - height * height).sqrt()).round() * pixel
    };
    let widths: Vec<f32> = (0..rows as i32).map(|row| half_width(row as f32)).collect();
    let (middle, mut y) = (bounds.center().x, bounds.y);
    for run in widths.chunk_by(|a, b| a == b) {
        let height = run.len() as f32 * pixel;
        ui.fill(Rect::new(middle - run[0], y, 2.0 * run[0], height), color);
        y += height;
    }
}

fn disc(ui: &mut Ui, centre: Vec2, radius: f32, pixel: f32, color: Color) {
    let side = 2.0 * (radius / pixel).round() * pixel;
    oval(ui, Rect::around(centre, side, side), pixel, color);
}

/// A lamp's light, brighter toward its middle.
pub fn halo(ui: &mut Ui, centre: Vec2, radius: f32, pixel: f32, color: Color) {
    for part in [1.0, 0.74, 0.5] {
        disc(ui, centre, radius * part, pixel, color);
    }
}

/// The princess's light, from pink at its edge to white gold.
pub fn radiance(ui: &mut Ui, centre: Vec2, radius: f32, pixel: f32, opacity: f32) {
    // Three thin steps to each ring, so that none shows as a hard band.
    for (part, color) in RINGS {
        for step in [0.0, 0.06, 0.12] {
            disc(ui, centre, radius * (part - step), pixel, color.faded(opacity * 0.4));
        }
    }
}

/// Her light swallows the window as `part` goes from 0 to 1.
pub fn dazzle(ui: &mut Ui, camera: &Camera, goal: Cell, part: f32) {
    let window = ui.view.window;
    if !ui.settings.reduced_motion {
        let radius = part * part * 1.5 * (window.w + window.h);
        radiance(ui, camera.rect(goal).center(), radius, camera.cell / 2.0, 0.35);
        ui.fill(window, Color::LEMON.faded((part - 0.6).max(0.0) / 0.4));
    }
}
