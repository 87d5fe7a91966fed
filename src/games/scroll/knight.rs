//! The knight, who catches up with the cursor in leaps and bears its letter on her shield.

use super::parchment::Parchment;
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, ease_out, Tween},
    },
    ui::painter::Ui,
};

/// A line is as far as this many columns.
const LINE_IN_COLUMNS: f32 = 3.0;
const TRAIL_SECONDS: f32 = 0.35;
const BUMP_SECONDS: f32 = 0.09;
pub const TRAIL: Color = Color::BLUE;

/// The curve from one place to another, in columns and lines.
#[derive(Clone, Copy)]
pub struct Leap {
    pub from: Vec2,
    pub to: Vec2,
}

impl Leap {
    /// In columns.
    fn length(self) -> f32 {
        let way = self.to - self.from;
        Vec2::new(way.x, way.y * LINE_IN_COLUMNS).length()
    }

    fn seconds(self) -> f32 {
        (0.075 + self.length() * 0.004).min(0.12)
    }

    fn at(self, part: f32) -> Vec2 {
        let height = (0.1 + self.length() * 0.045).min(1.1);
        self.from.lerp(self.to, part) - Vec2::new(0.0, height * arc(part))
    }

    /// Dots along the curve, up to `part` of the way.
    pub fn draw(self, ui: &mut Ui, parchment: &Parchment, part: f32, color: Color) {
        let dots = (self.length() * 1.4).clamp(3.0, 60.0) as usize;
        for along in (1..dots).map(|dot| dot as f32 / dots as f32).take_while(|&along| along <= part) {
            let plate = parchment.plate(self.at(along));
            let above = Vec2::new(plate.center().x, plate.y - parchment.pixel);
            ui.fill(Rect::around(above, parchment.pixel, parchment.pixel), color);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Ready,
    /// With her sword over her head, while an operator is pending.
    Raised,
    /// Above a caret, with a quill.
    Writing,
}

#[derive(Clone)]
pub struct Knight {
    leap: Leap,
    flight: Tween,
    /// The dots behind her, which fade once she has landed.
    trail: Tween,
    /// After a motion that went nowhere.
    bump: Tween,
    faces_left: bool,
}

impl Knight {
    pub fn standing(spot: Vec2) -> Self {
        Self {
            leap: Leap { from: spot, to: spot },
            flight: Tween::ENDED,
            trail: Tween::ENDED,
            bump: Tween::ENDED,
            faces_left: false,
        }
    }

    pub fn leap_to(&mut self, to: Vec2) {
        let from = self.at();
        if to.x != self.leap.to.x {
            self.faces_left = to.x < self.leap.to.x;
        }
        self.leap = Leap { from, to };
        (self.flight, self.trail) =
            (Tween::new(self.leap.seconds()), Tween::new(self.leap.seconds() + TRAIL_SECONDS));
    }

    /// With no leap, as when the text moves under her.
    pub fn put_at(&mut self, spot: Vec2) {
        if spot != self.leap.to {
            *self = Self { faces_left: self.faces_left, ..Self::standing(spot) };
        }
    }

    pub fn bump(&mut self) {
        self.bump = Tween::new(BUMP_SECONDS);
    }

    pub fn advance(&mut self, seconds: f32) {
        for tween in [&mut self.flight, &mut self.trail, &mut self.bump] {
            tween.advance(seconds);
        }
    }

    fn progress(&self) -> f32 {
        ease_out(self.flight.progress())
    }

    pub fn is_moving(&self) -> bool {
        self.flight.is_running() || self.bump.is_running()
    }

    pub fn at(&self) -> Vec2 {
        self.leap.at(self.progress()) + Vec2::new(0.2 * arc(self.bump.progress()), 0.0)
    }

    /// `letter` is the one under the cursor.
    pub fn draw(&self, ui: &mut Ui, parchment: &Parchment, letter: Option<char>, pose: Pose) {
        if self.trail.is_running() {
            let fade = (1.0 - self.trail.progress()) * (1.0 + self.leap.seconds() / TRAIL_SECONDS);
            self.leap.draw(ui, parchment, self.progress(), TRAIL.faded(fade));
            ui.redraw_on_beat();
        }
        let is_flying = self.progress() < 1.0;
        let frame = if is_flying { 2 } else { usize::from(ui.board_beat() % 12 == 11) };
        let (plate, pixel) = (parchment.plate(self.at()), parchment.pixel);
        match pose {
            Pose::Ready => figure(ui, plate, frame, self.faces_left, Color::WHITE),
            Pose::Raised => {
                let sprite =
                    Sprite::named("mend_knight_raised").frame(ui.board_beat() % 2).flipped(self.faces_left);
                ui.standing(
                    sprite,
                    Vec2::new(plate.center().x, plate.bottom() + 2.0 * pixel),
                    pixel,
                    Color::WHITE,
                );
            }
            Pose::Writing => {
                let caret = Rect { w: pixel, ..plate.inset(0.0, -pixel) };
                ui.fill(caret, Color::MEND_CARET);
                ui.fill(Rect::new(caret.x - pixel, caret.bottom(), 3.0 * pixel, pixel), Color::MEND_CARET);
                // She dips the quill with each letter.
                let sprite = Sprite::named("mend_knight_writing").frame(self.at().x as usize % 2);
                return ui.standing(sprite, Vec2::new(plate.x - 3.0 * pixel, plate.y), pixel, Color::WHITE);
            }
        }
        if let Some(letter) = letter.filter(|letter| !letter.is_whitespace() && self.progress() > 0.8) {
            parchment.letter(ui, letter, self.at(), 1, Color::WHITE);
        }
    }

    pub fn draw_ghost(&self, ui: &mut Ui, parchment: &Parchment) {
        figure(ui, parchment.plate(self.at()), 0, self.faces_left, Color::ICE.faded(0.3));
    }
}

/// The knight, with her shield on `plate`.
pub fn figure(ui: &mut Ui, plate: Rect, frame: usize, faces_left: bool, tint: Color) {
    let pixel = plate.w / 7.0;
    let feet = Vec2::new(plate.center().x, plate.bottom() + 2.0 * pixel);
    ui.standing(Sprite::named("scroll_knight").frame(frame).flipped(faces_left), feet, pixel, tint);
}
