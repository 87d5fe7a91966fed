//! The ninja, the guards and the princess.

use super::{
    marks::{alert, Pointing},
    view::{NinjaView, BUMP_TIME, THROW_TIME},
    IDLE_RATE,
};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Vec2, motion::arc},
    rules::{
        game::Status,
        grid::Dir,
        ninja::{Guard, GuardState, Tile},
    },
    ui::painter::Ui,
};

const RING: Color = Color::ICE;

/// Of down, right and up, the frame that shows `facing`.
fn facing_frame(facing: Dir) -> usize {
    [2, 1, 0, 1][facing as usize]
}

/// A guard as a level places it, facing that way if it faces any.
pub fn guard_sprite(guard: &Guard, facing: Dir) -> Sprite {
    let sprite = Sprite::named(&format!("guard_{}", guard.kind().name()));
    match guard {
        Guard::Static { .. } | Guard::Suspicion { .. } => sprite,
        Guard::Blinking { on, .. } => sprite.frame(!on as usize),
        Guard::Mirror { slant, .. } => sprite.frame(*slant as usize),
        _ => sprite.frame(facing_frame(facing)).flipped(facing == Dir::Left),
    }
}

impl NinjaView {
    pub(super) fn draw_actors(&self, ui: &mut Ui, camera: &Camera, pointing: &Pointing) {
        let (level, state, beat) = (&self.level, &self.state, ui.beat(IDLE_RATE));
        if level.princess.is_some() {
            ui.sprite(Sprite::named("princess").frame((state.ring > 0).into()), camera.rect(level.goal()));
        }
        for index in 0..state.guards.len() {
            self.draw_guard(ui, camera, index, beat, pointing);
        }
        // An editor's draft may have no start yet.
        if level.tiles[level.start()] == Tile::Start {
            self.draw_ninja(ui, camera, beat);
        }
        for index in 0..state.guards.len() {
            self.draw_guard_marks(ui, camera, index, pointing);
        }
        // The preview has a mark of its own for staying there.
        if state.is_ducking() && pointing.preview.is_none() {
            alert(ui, camera, self.ninja.at());
        }
    }

    fn draw_guard(&self, ui: &mut Ui, camera: &Camera, index: usize, beat: usize, pointing: &Pointing) {
        let (level, state, glide) = (&self.level, &self.state, &self.guards[index]);
        let (guard, now) = (&level.guards[index], state.guards[index]);
        let facing = pointing.facing_after_throw(state, index).unwrap_or(now.facing);
        let sprite = guard_sprite(guard, facing);
        let sprite = match *guard {
            Guard::Static { radius, .. } => match state.radius(level, index) {
                0 => sprite.frame(2),
                now => sprite.frame((now < radius).into()),
            },
            Guard::Blinking { .. } => sprite.frame(!state.is_blinking_on(level, index) as usize),
            Guard::Suspicion { .. } => sprite.frame(state.tier(level, index) as usize),
            _ if glide.is_moving() => sprite.frame(facing_frame(facing) + 3),
            _ => sprite,
        };
        // Each breathes in its own time. A mirror must keep its slant.
        let breath = !matches!(guard, Guard::Mirror { .. }) && (beat + index) % 3 == 2;
        let mut rect = camera.rect(glide.at());
        // Walkers on one cell stand shoulder to shoulder, so that each shows.
        let sharing = |others: &[GuardState]| others.iter().any(|other| other.at == now.at);
        let aside =
            i32::from(sharing(&state.guards[..index])) - i32::from(sharing(&state.guards[index + 1..]));
        rect = rect.moved(3.0 * aside as f32 * camera.scale, 1.5 * aside as f32 * camera.scale);
        rect.cut_top(if breath { camera.scale } else { 0.0 });
        ui.sprite(sprite, rect);
    }

    fn draw_ninja(&self, ui: &mut Ui, camera: &Camera, beat: usize) {
        let (state, hopping) = (&self.state, self.ninja.is_moving());
        let throwing = self.stone.is_some() && self.age < THROW_TIME;
        let (name, frame) = match state.status {
            _ if hopping => (None, 2 + (self.ninja.progress() > 0.5) as usize),
            Status::Won => (Some("ninja_cheer"), 0),
            _ if state.is_ending() => (Some("ninja_cheer"), 0),
            Status::Playing if state.is_ducking() => (Some("ninja_duck"), 0),
            Status::Playing if throwing => (Some("ninja_throw"), 0),
            Status::Playing => (None, beat % 2),
            _ => (Some("ninja_caught"), 0),
        };
        let name = name.unwrap_or(["ninja_down", "ninja_right", "ninja_up"][facing_frame(self.facing)]);
        let mut at = self.ninja.at();
        at.y -= 0.2 * arc(self.ninja.progress());
        if let Some(way) = self.bump {
            at += way * (0.18 * arc(self.age / BUMP_TIME));
        }
        // Shoved aside, so that the guard who did it shows.
        if let Some(guard) = state.guard_at(state.at) {
            at += Vec2::from(state.guards[guard].facing) * 0.5;
        }
        if state.status == Status::Won {
            at.y -= 0.3 * arc((self.age - 0.15) / 0.3);
        }
        // A ring leads the eye to the ninja. White fur is lost against the light without a shadow behind it.
        let (ring, pixel) = (camera.rect(at).moved(0.0, 5.0 * camera.scale), camera.scale);
        if state.lit.contains(state.at) {
            ui.canvas.oval(camera.rect(at), pixel, Color::INK.faded(0.6));
        }
        ui.canvas.oval(ring.centered(18.0 * pixel, 8.0 * pixel), pixel, RING);
        ui.canvas.oval(ring.centered(14.0 * pixel, 6.0 * pixel), pixel, Color::BLUE);
        ui.sprite(Sprite::named(name).frame(frame).flipped(self.facing == Dir::Left), camera.rect(at));
        if let Some(target) = self.stone {
            let part = (self.age / THROW_TIME).min(1.0);
            let place = Vec2::from(state.at).lerp(target.into(), part) - Vec2::new(0.0, 0.6 * arc(part));
            ui.sprite(
                Sprite::named("stone"),
                camera.rect(place).centered(camera.cell / 2.0, camera.cell / 2.0),
            );
        }
    }
}
