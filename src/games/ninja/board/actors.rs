//! The ninja, the guards and the princess.

use super::{
    marks::{badge, bubble, cursor, AIM},
    view::{NinjaView, THROW_TIME},
};
use crate::{
    art::{atlas::Sprite, camera::Camera, color::Color, geometry::Point, motion::arc},
    rules::{
        game::Status,
        grid::{Cell, Dir},
        ninja::{Capture, Cause, Guard, Tier, Tile},
    },
    ui::painter::Ui,
};

const BUMP_TIME: f32 = 0.14;
const CULPRIT: Color = Color::hex(0xff7a6b);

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
    pub(super) fn draw_actors(&self, ui: &mut Ui, camera: &Camera) {
        let (level, state, time) = (&self.level, &self.state, ui.ambient());
        if level.princess.is_some() {
            ui.sprite(Sprite::named("princess").frame((state.ring > 0).into()), camera.rect(level.goal()));
        }
        for index in 0..state.guards.len() {
            self.draw_guard(ui, camera, index, time);
        }
        // An editor's draft may have no start yet.
        if level.tiles[level.start()] == Tile::Start {
            self.draw_ninja(ui, camera, time);
        }
        for index in 0..state.guards.len() {
            self.draw_guard_marks(ui, camera, index);
        }
        if state.is_ducking() {
            bubble(ui, camera, "alert", self.ninja.at() + Point::new(0.0, 0.25));
        }
        // The princess's light is nobody's fault.
        if let Some(Capture { guard: Some(guard), cause, .. }) = self.capture {
            let place = self.guards[guard].at();
            if cause == Cause::Warmth {
                cursor(ui, camera, state.at, CULPRIT);
            }
            cursor(ui, camera, place, CULPRIT);
            bubble(ui, camera, "alert", place);
        }
    }

    fn draw_guard(&self, ui: &mut Ui, camera: &Camera, index: usize, time: f32) {
        let (level, state, glide) = (&self.level, &self.state, &self.guards[index]);
        let (guard, facing) = (&level.guards[index], state.guards[index].facing);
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
        let breath =
            !matches!(guard, Guard::Mirror { .. }) && ((time * 1.6 + index as f32 * 0.7) as u32) % 3 == 2;
        let mut rect = camera.rect(glide.at());
        rect.cut_top(if breath { camera.scale } else { 0.0 });
        ui.sprite(sprite, rect);
    }

    fn draw_guard_marks(&self, ui: &mut Ui, camera: &Camera, index: usize) {
        let (level, state, at) = (&self.level, &self.state, self.guards[index].at());
        let (now, next) = (state.guards[index], self.sight.next.guards[index]);
        if level.guards[index].facing().is_some() {
            // An arrowhead straddles the edge of its cell, clear of the guard's face.
            let mut arrow = |name, at: Point, dir: Dir| {
                let (dx, dy) = dir.offset();
                let rect = camera.rect(at + Point::new(dx as f32, dy as f32) * (3.0 / 16.0));
                ui.sprite(Sprite::named(name).turned(dir as usize), rect);
            };
            arrow("mark_facing", at, now.facing);
            if next.facing != now.facing && state.status == Status::Playing {
                arrow("mark_aim", if next.at == now.at { at } else { next.at.into() }, next.facing);
            }
        }
        if now.distracted > 0 {
            bubble(ui, camera, "question", at);
            badge(ui, camera, camera.rect(at), now.distracted, AIM);
        } else if state.tier(level, index) == Tier::Alerted {
            bubble(ui, camera, "alert", at);
        }
        if let Some(turns) = state.countdown(level, index) {
            badge(ui, camera, camera.rect(at), turns, Color::WHITE);
        }
    }

    fn draw_ninja(&self, ui: &mut Ui, camera: &Camera, time: f32) {
        let (state, hopping) = (&self.state, self.ninja.is_moving());
        let throwing = self.stone.is_some() && self.age < THROW_TIME;
        let (name, frame) = match state.status {
            _ if hopping => (None, 2 + (self.ninja.progress() > 0.5) as usize),
            Status::Won => (Some("ninja_cheer"), 0),
            _ if state.is_ending() => (Some("ninja_cheer"), 0),
            Status::Playing if state.is_ducking() => (Some("ninja_duck"), 0),
            Status::Playing if throwing => (Some("ninja_throw"), 0),
            Status::Playing => (None, (time * 1.6) as usize % 2),
            _ => (Some("ninja_caught"), 0),
        };
        let name = name.unwrap_or(["ninja_down", "ninja_right", "ninja_up"][facing_frame(self.facing)]);
        let mut at = self.ninja.at();
        at.y -= 0.2 * arc(self.ninja.progress());
        if let Some(way) = self.bump {
            at = at + way * (0.18 * arc(self.age / BUMP_TIME));
        }
        // Shoved aside, so that the guard who did it shows.
        if let Some(guard) = state.guard_at(state.at) {
            at = at + Point::from(Cell::default().step(state.guards[guard].facing)) * 0.5;
        }
        if state.status == Status::Won {
            at.y -= 0.3 * arc((self.age - 0.15) / 0.3);
        }
        ui.sprite(Sprite::named(name).frame(frame).flipped(self.facing == Dir::Left), camera.rect(at));
        if let Some(target) = self.stone {
            let part = (self.age / THROW_TIME).min(1.0);
            let place = Point::from(state.at).lerp(target.into(), part) - Point::new(0.0, 0.6 * arc(part));
            ui.sprite(
                Sprite::named("stone"),
                camera.rect(place).centered(camera.cell / 2.0, camera.cell / 2.0),
            );
        }
    }
}
