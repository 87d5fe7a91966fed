//! The lit rune, the next one, and the sparks of one that is taken.

use super::parchment::{spot, Parchment};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{ease_out, wave, Tween},
    },
    rules::scroll::Scroll,
    ui::{
        button::ICON,
        painter::{Ui, GAP, PIXEL},
    },
};
use std::cmp::Ordering;

/// Sparks fly out while the knight lands, and then twinkle out over a beat or two.
const FLIGHT_SECONDS: f32 = 0.12;
const BURST_SECONDS: f32 = 0.5;

/// A rune that has been taken, bursting.
#[derive(Clone)]
pub struct Burst {
    at: Vec2,
    /// The hop's keys against its par.
    result: Ordering,
    life: Tween,
}

pub fn draw(ui: &mut Ui, parchment: &Parchment, game: &Scroll) {
    let (text, pixel) = (game.text(), parchment.pixel);
    if let Some(next) = game.next_rune().map(|next| spot(text, next)).filter(|&next| parchment.shows(next)) {
        let outline = parchment.plate(next).inset(0.0, -pixel);
        ui.tinted(Sprite::named("scroll_seal").frame(1), outline, Color::SCROLL_RED.faded(0.7));
    }
    let Some((rune, letter)) = game.target().and_then(|rune| Some((rune, text.get(rune)?))) else { return };
    let at = spot(text, rune);
    if parchment.shows(at) {
        let beat = ui.board_beat();
        seal(ui, parchment.plate(at), beat);
        parchment.letter(ui, letter, at, 1, Color::WHITE);
    }
}

/// An arrow at the edge toward a place that is out of view. One that points up or down has the number of line `y`.
pub fn draw_pointer(ui: &mut Ui, parchment: &Parchment, at: Vec2, y: i32) {
    let (body, toward) = (parchment.body, parchment.plate(at).center());
    let turns = match (toward.y < body.y, toward.y >= body.bottom(), toward.x > body.center().x) {
        (true, ..) => 0,
        (_, true, _) => 2,
        (.., true) => 1,
        (.., false) => 3,
    };
    let (mut tag, line) = (Rect::around(toward, ICON, ICON).kept_in(body), (y + 1).to_string());
    if turns % 2 == 0 {
        // On the roller, where it hides no line.
        let edge =
            if turns == 0 { parchment.paper.y - ICON / 4.0 } else { parchment.paper.bottom() + ICON / 4.0 };
        let width = ICON + ui.keys_width(&line, PIXEL) + GAP;
        tag = Rect { y: edge - ICON / 2.0, ..tag.centered(width, ICON).kept_in(body) };
        tag = tag.kept_in(ui.canvas.clip.inset(PIXEL, PIXEL));
    }
    ui.rounded(tag.inset(-PIXEL, -PIXEL), PIXEL, Color::INK);
    ui.rounded(tag, PIXEL, Color::CRIMSON);
    ui.fitted(Sprite::named("icon_arrow").turned(turns), tag.cut_left(ICON), Color::GOLD);
    if turns % 2 == 0 {
        ui.keys(&line, tag.moved(-PIXEL, 0.0), PIXEL, Color::WHITE);
    }
}

/// The lit rune, without its letter.
pub fn seal(ui: &mut Ui, plate: Rect, beat: usize) {
    let pixel = plate.w / 7.0;
    ui.glow(plate.center(), 15.0 * pixel, Color::TANGERINE.faded(0.18));
    ui.sprite(Sprite::named("scroll_seal"), plate.inset(0.0, -pixel));
    let hover = Vec2::new(plate.center().x, plate.y - (1 + beat / 2 % 2) as f32 * pixel);
    ui.standing(Sprite::named("scroll_rune").frame((beat % 6 == 5).into()), hover, pixel, Color::WHITE);
}

impl Burst {
    pub fn new(at: Vec2, result: Ordering) -> Self {
        Self { at, result, life: Tween::new(BURST_SECONDS) }
    }

    /// Returns whether anything is left of it.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.life.advance(seconds)
    }

    /// A ring of sparks: small and red over par, gold at par, and three rings under it.
    pub fn draw(&self, ui: &mut Ui, parchment: &Parchment) {
        ui.redraw_on_beat();
        if !parchment.shows(self.at) {
            return;
        }
        let (part, center) = (self.life.progress(), parchment.plate(self.at).center());
        let rings: &[(usize, f32, Color)] = match self.result {
            Ordering::Greater => &[(6, 13.0, Color::RED)],
            Ordering::Equal => &[(10, 24.0, Color::ORANGE), (7, 14.0, Color::RED)],
            Ordering::Less => {
                &[(16, 44.0, Color::VIOLET), (12, 30.0, Color::AZURE), (8, 17.0, Color::ORANGE)]
            }
        };
        for &(count, radius, color) in rings {
            for turn in (0..count).map(|spark| spark as f32 / count as f32 + radius / 7.0) {
                let flown = Vec2::new(wave(turn), wave(turn + 0.25))
                    * (radius * (0.75 * ease_out(part * BURST_SECONDS / FLIGHT_SECONDS) + 0.25 * part));
                let at = center + (flown + Vec2::new(0.0, 2.5 + 8.0 * part * part)) * parchment.pixel;
                let spark = Sprite::named("scroll_spark").frame((part * 3.0) as usize);
                ui.standing(spark, at, parchment.pixel, color.faded(3.0 * (1.0 - part)));
            }
        }
    }
}
