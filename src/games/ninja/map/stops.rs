//! The levels' markers on the map.

use super::{
    camera::MapCamera,
    layout::{Stop, KINGDOM},
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::ninja::progress,
    rules::ninja::campaign,
    ui::{
        painter::Ui,
        scenery::{Scenery, Stage},
    },
};

const SILHOUETTE: Color = Color::IRON;

/// A marker tells whether its level is open, won or mastered. `visited` leaves its top to the rabbit.
pub fn draw(ui: &mut Ui, map: &MapCamera, stop: Stop, visited: bool) {
    let (middle, pixel, save) = (map.rect(KINGDOM.cell_of(stop)).center(), map.camera.scale, ui.save);
    let below = |pixels: f32| middle + Vec2::new(0.0, pixels * pixel);
    let (mode, label) = (stop.mode(), stop.label());
    let is_ended = mode.par().is_none() && progress::is_finished(save);
    let (open, won) = (stop.is_open(save), is_ended || progress::is_won(save, &label));
    let frame = match (open, won) {
        (false, _) => 0,
        (true, false) => 1,
        (true, true) => 2 + usize::from(mode.badges(save, mode.challenge()).iter().all(|badge| badge.1)),
    };
    match stop {
        Stop::Story(number) => {
            if open && !won {
                Scenery::named("map_beacon").draw_on(ui, Stage::new(ui.view.window, middle, pixel));
            }
            ui.standing(Sprite::named("map_plinth").frame(frame), below(10.0), pixel, Color::WHITE);
            if !visited {
                let tint = if open { Color::WHITE } else { SILHOUETTE };
                ui.standing(
                    Sprite::named(&campaign::LEVELS[number - 1].built_in().emblem),
                    below(2.0),
                    pixel,
                    tint,
                );
            }
            let plate = Rect::around(below(6.5), (4 * label.len() + 3) as f32 * pixel, 7.0 * pixel);
            ui.rounded(plate, pixel, Color::INK);
            let digits = label.bytes().map(|digit| Sprite::named("tag_digit").frame((digit - b'0').into()));
            let ink = if open { Color::PAPER } else { Color::GREY };
            draw_row(ui, digits.collect(), below(9.0), 4.0 * pixel, pixel, ink);
        }
        Stop::Side(_) if !open => {
            ui.fitted(Sprite::named("stone"), Rect::around(middle, 8.0 * pixel, 8.0 * pixel), Color::STEEL);
        }
        Stop::Side(level) => {
            ui.standing(Sprite::named("map_stop").frame(frame), below(8.0), pixel, Color::WHITE);
            ui.standing(Sprite::named("map_letter").frame(level.number() - 1), below(2.0), pixel, Color::INK);
        }
    }
    if won && !is_ended {
        let earned = progress::stars(save, &label);
        let stars = (0..3).map(|star| Sprite::named("map_star").frame((star < earned).into()));
        let feet = below(if matches!(stop, Stop::Story(_)) { 17.0 } else { 12.0 });
        draw_row(ui, stars.collect(), feet, 7.0 * pixel, pixel, Color::WHITE);
    }
}

/// Side by side, centred on `feet`.
fn draw_row(ui: &mut Ui, sprites: Vec<Sprite>, feet: Vec2, pitch: f32, pixel: f32, color: Color) {
    let left = feet.x - (sprites.len() - 1) as f32 * pitch / 2.0;
    for (index, sprite) in sprites.into_iter().enumerate() {
        ui.standing(sprite, Vec2::new(left + index as f32 * pitch, feet.y), pixel, color);
    }
}
