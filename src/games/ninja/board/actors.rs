//! The ninja, the guards and the princess.

use super::{
    marks::{alert, Pointing},
    view::{NinjaView, AT_REST, THROW_TIME},
    IDLE_RATE,
};
use crate::{
    art::{atlas::Sprite, camera::Camera, geometry::Vec2, motion::arc},
    rules::{
        game::Status,
        grid::Dir,
        ninja::{Guard, GuardState, Hero, Tile},
    },
    ui::painter::Ui,
};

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
            let princess =
                Sprite::named(if state.is_home(Hero::Red) { "princess_hooded" } else { "princess" });
            // She steps back, so that those who have reached her don't hide her.
            let back = if state.status == Status::Won { 0.7 * self.age / AT_REST } else { 0.0 };
            let at = Vec2::from(level.goal()) - Vec2::new(0.0, back);
            ui.sprite(princess.frame((state.ring > 0).into()), camera.rect(at));
        }
        for index in 0..state.guards.len() {
            self.draw_guard(ui, camera, index, beat, pointing);
        }
        self.draw_wolves(ui, camera, beat);
        self.draw_companions(ui, camera, beat);
        // An editor's draft may have no start yet.
        if level.tiles[level.start()] == Tile::Start {
            self.draw_ninja(ui, camera, beat);
        }
        for index in 0..state.guards.len() {
            self.draw_guard_marks(ui, camera, index, pointing);
        }
        // The preview has a mark of its own for staying there.
        if state.is_ducking() && pointing.preview.is_none() {
            alert(ui, camera, self.heroes[Hero::Rabbit as usize].glide.at());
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
        let (state, figure) = (&self.state, self.heroes[Hero::Rabbit as usize]);
        let throwing = self.stone.is_some() && self.age < THROW_TIME;
        let pose = match state.status {
            _ if figure.glide.is_moving() || self.hunter().is_some() => None,
            Status::Won => Some("ninja_cheer"),
            _ if state.is_ending() => Some("ninja_cheer"),
            Status::Playing if state.is_ducking() => Some("ninja_duck"),
            Status::Playing if throwing => Some("ninja_throw"),
            Status::Playing => None,
            _ => Some("ninja_caught"),
        };
        let posed = pose.map(|name| Sprite::named(name).flipped(figure.facing == Dir::Left));
        let (mut at, tint) = self.stance(Hero::Rabbit);
        // Shoved aside, so that the guard who did it shows.
        if let Some(guard) = state.cell_of(Hero::Rabbit).and_then(|cell| state.guard_at(cell)) {
            at += Vec2::from(state.guards[guard].facing) * 0.5;
        }
        self.draw_footing(ui, camera, Hero::Rabbit, at);
        ui.tinted(posed.unwrap_or_else(|| figure.sprite("ninja", beat)), camera.rect(at), tint);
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
