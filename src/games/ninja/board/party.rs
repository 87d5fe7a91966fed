//! Red, the knight and the wolves on the board: their sprites, their shadows, and where they may go.

use super::{
    marks::{target, Pointing},
    tags::{arrow, ON_EDGE},
    view::{NinjaView, AT_REST, BUMP_TIME},
};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, Glide},
    },
    rules::{
        game::Status,
        grid::{Cell, Dir},
        ninja::{Action, Hero, Level, State},
    },
    ui::painter::Ui,
};

const CHOSEN: Color = Color::ICE;
const HUNT: Color = Color::CORAL;
const SHADOW: Color = Color::LILAC;
/// In cells: how far apart the heroes stand when all are home.
const ABREAST: f32 = 0.5;

/// Where a hero or a wolf is drawn.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub glide: Glide,
    pub facing: Dir,
}

impl Figure {
    pub fn resting(cell: Cell) -> Self {
        Self { glide: Glide::resting(cell), facing: Dir::Down }
    }

    /// Of a sheet named `NAME_down`, `NAME_right` and `NAME_up`, with two frames at rest and two on the move.
    pub fn sprite(&self, name: &str, beat: usize) -> Sprite {
        let side = ["up", "right", "down", "right"][self.facing as usize];
        let frame =
            if self.glide.is_moving() { 2 + (self.glide.progress() > 0.5) as usize } else { beat % 2 };
        Sprite::named(&format!("{name}_{side}")).frame(frame).flipped(self.facing == Dir::Left)
    }
}

pub fn hero_sprite(hero: Hero) -> Sprite {
    Sprite::named(["ninja_down", "red_down", "maze_hero"][hero as usize])
}

/// A hero's cell, which is the gate once that hero is home.
pub fn place_of(level: &Level, state: &State, hero: Hero) -> Cell {
    state.cell_of(hero).unwrap_or(level.goal())
}

/// One cell of a hero's way.
pub struct Footstep {
    pub turn: usize,
    pub hero: Hero,
    pub from: Cell,
    pub dir: Dir,
}

/// Every cell that `actions` take a hero over, from the level's start.
pub fn footsteps(level: &Level, actions: &[Action]) -> Vec<Footstep> {
    let (mut state, mut steps) = (State::start(level), Vec::new());
    for (turn, &action) in actions.iter().enumerate() {
        let Ok(next) = state.after(level, action) else { break };
        if let Some((hero, dir)) = action.movement() {
            let mut from = place_of(level, &state, hero);
            for _ in 0..from.distance(place_of(level, &next, hero)) {
                steps.push(Footstep { turn, hero, from, dir });
                from = from.step(dir);
            }
        }
        state = next;
    }
    steps
}

impl Footstep {
    pub fn color(&self) -> Color {
        [Color::MINT, Color::SALMON, Color::AZURE][self.hero as usize]
    }

    /// In cells: each hero's line lies to one side, so that none hides another.
    pub fn lane(&self) -> Vec2 {
        Vec2::new(1.0, 1.0) * [0.0, -0.25, 0.25][self.hero as usize]
    }
}

/// Stripes, so that a shadow is told from plain darkness without colour.
pub(super) fn hatch(ui: &mut Ui, rect: Rect, color: Color) {
    ui.tinted(Sprite::named("mark_shadow"), rect, color);
}

impl NinjaView {
    /// The shadows that fall now, and those that the moves under consideration would cast.
    pub(super) fn draw_shadows(&self, ui: &mut Ui, camera: &Camera, pointing: &Pointing) {
        if !self.level.has_companions() || self.state.status == Status::Won {
            return;
        }
        let futures = pointing.preview.iter().chain(pointing.choices.iter().map(|choice| &choice.1));
        let coming = Vec::from_iter(futures.flat_map(|next| next.shadows(&self.level).cells()));
        for cell in camera.visible() {
            let rect = camera.rect(cell);
            if self.sight.shadows.contains(cell) {
                ui.fill(rect, Color::PLUM.faded(0.75));
                hatch(ui, rect, SHADOW.faded(0.5));
            } else if coming.contains(&cell) && self.state.lit.contains(cell) {
                hatch(ui, rect, Color::PLUM.faded(0.55));
            }
        }
    }

    /// The frame round the chosen hero or the ring of a lone one, and a shade that shows white fur against the light.
    pub(super) fn draw_footing(&self, ui: &mut Ui, camera: &Camera, hero: Hero, at: Vec2) {
        let (ring, pixel) = (camera.rect(at).moved(0.0, 5.0 * camera.scale), camera.scale);
        let is_lit = self.state.cell_of(hero).is_some_and(|cell| self.state.lit.contains(cell));
        if hero == Hero::Rabbit && is_lit {
            ui.canvas.oval(camera.rect(at), pixel, Color::INK.faded(0.6));
        }
        if self.level.has_companions() {
            if hero == self.chosen && self.state.status == Status::Playing {
                let plate = camera.rect(at);
                // The frame covers the light's rim, so the plate has to show that Red is sheltered.
                ui.fill(plate, if is_lit { Color::GOLD } else { Color::AZURE.faded(0.3) });
                ui.border(plate.inset(-pixel, -pixel), 2.0 * pixel, Color::INK);
                ui.border(plate.inset(-pixel / 2.0, -pixel / 2.0), pixel, CHOSEN);
            }
        } else {
            ui.canvas.oval(ring.centered(18.0 * pixel, 8.0 * pixel), pixel, CHOSEN);
            ui.canvas.oval(ring.centered(14.0 * pixel, 6.0 * pixel), pixel, Color::BLUE);
        }
    }

    /// Where a hero is drawn, and how solidly. One who is home fades into the gate, and all come out to cheer.
    pub(super) fn stance(&self, hero: Hero) -> (Vec2, Color) {
        let (glide, won) = (self.heroes[hero as usize].glide, self.state.status == Status::Won);
        let (mut at, mut opacity) = (glide.at(), 1.0);
        if hero != Hero::Knight {
            at.y -= 0.2 * arc(glide.progress());
        }
        if let Some(way) = self.bump.filter(|_| hero == self.chosen) {
            at += way * (0.18 * arc(self.age / BUMP_TIME));
        }
        if won {
            at.x += [0.0, -ABREAST, ABREAST][hero as usize] * self.age / AT_REST;
            at.y -= 0.3 * arc((self.age - 0.15) / 0.3);
        } else if self.state.is_home(hero) {
            let gone =
                if self.leaving == Some(hero) { (2.0 * self.age / AT_REST - 1.0).max(0.0) } else { 1.0 };
            (at.y, opacity) = (at.y - 0.4 * gone, 1.0 - gone);
        }
        (at, Color::WHITE.faded(opacity))
    }

    pub(super) fn draw_companions(&self, ui: &mut Ui, camera: &Camera, beat: usize) {
        for hero in [Hero::Red, Hero::Knight].into_iter().filter(|&hero| self.level.start_of(hero).is_some())
        {
            let (figure, (at, tint)) = (self.heroes[hero as usize], self.stance(hero));
            let sprite = match hero {
                Hero::Red if self.hunter().is_some() => Sprite::named("red_caught"),
                Hero::Red if self.state.status == Status::Won => Sprite::named("red_cheer"),
                Hero::Red => figure.sprite("red", beat),
                _ => hero_sprite(hero)
                    .frame(if figure.glide.is_moving() { 2 } else { 0 })
                    .flipped(figure.facing == Dir::Left),
            };
            self.draw_footing(ui, camera, hero, at);
            ui.tinted(sprite, camera.rect(at), tint);
        }
    }

    /// The wolf that has caught Red.
    pub(super) fn hunter(&self) -> Option<usize> {
        self.state.wolf_at(self.state.cell_of(Hero::Red)?)
    }

    pub(super) fn draw_wolves(&self, ui: &mut Ui, camera: &Camera, beat: usize) {
        for (index, wolf) in self.wolves.iter().enumerate() {
            let mut at = wolf.glide.at();
            // It stops short, so that Red shows.
            if self.hunter() == Some(index) {
                at += Vec2::from(wolf.facing) * (-0.6 * wolf.glide.progress());
            }
            let rect = camera.rect(at);
            if self.state.is_dazzled(index) {
                ui.sprite(Sprite::named("wolf_stunned").frame(beat % 2), rect);
                ui.sprite(Sprite::named("dizzy").frame(beat % 2), Rect { h: rect.h / 2.0, ..rect });
            } else {
                ui.sprite(wolf.sprite("wolf", beat + index), rect);
            }
        }
    }

    /// The way a wolf steps after the previewed action, or else after a wait.
    pub fn wolf_step(&self, index: usize, pointing: &Pointing) -> Option<Dir> {
        let next = pointing.preview.as_ref().or(self.sight.after_wait.as_ref())?;
        Dir::toward(self.state.wolves()[index], next.wolves()[index])
    }

    /// Over the actors: each wolf's next step, where the chosen hero can go, and the targets that the party hides.
    pub(super) fn draw_party_marks(&self, ui: &mut Ui, camera: &Camera, pointing: &Pointing) {
        if !self.level.has_companions() || self.state.status != Status::Playing {
            return;
        }
        for (index, wolf) in self.wolves.iter().enumerate() {
            if let Some(dir) = self.wolf_step(index, pointing) {
                arrow(ui, camera, wolf.glide.at(), dir, ON_EDGE + 0.15, HUNT);
            }
        }
        for &cell in &pointing.targets {
            if self.state.hero_at(cell).is_some() || self.state.wolf_at(cell).is_some() {
                target(ui, camera, cell);
            }
        }
        for (dir, next) in &pointing.choices {
            let cell = place_of(&self.level, next, self.chosen);
            if next.status == Status::Caught {
                // The cross is in its sprite's corner.
                let inward = 3.5 * camera.scale;
                ui.sprite(Sprite::named("mark_fatal"), camera.rect(cell).moved(-inward, inward));
            } else {
                let chevron = Sprite::named("mark_trail").turned(*dir as usize);
                let size = (chevron.width() * camera.scale, chevron.height() * camera.scale);
                ui.tinted(chevron, camera.rect(cell).centered(size.0, size.1), CHOSEN.faded(0.8));
            }
        }
    }
}
