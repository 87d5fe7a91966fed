//! The picture of a level: a state of the rules, and the effects of its recent events.

use super::{captions, cast::Cast, layout::Layout, scenery::Woods, sounds, words};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Point, Rect},
        motion::{scatter, seconds, shake},
        particles::{Burst, Particles},
    },
    playthrough::{replay::Progress, BoardView},
    rules::{
        forest::{feel, Event, Forest, Input, Setup, TALE_LEVELS},
        game::{Game, Status},
        grid::Cell,
    },
    scene::Context,
    ui::{
        locale::{tr, Lang},
        painter::Ui,
    },
};

/// Seconds for which an event is remembered: longer than any effect.
const MEMORY: f32 = 5.0;
pub const CLOAK_COLOR: Color = Color::hex(0xd6a2f0);

#[derive(Clone)]
pub struct ForestView {
    woods: Woods,
    /// Seconds, which go on after the rules' time has stopped.
    pub(super) clock: f32,
    /// Oldest first, each with its age.
    recent: Vec<(Event, f32)>,
    /// Granny's words, as a locale key, and their age.
    pub(super) speech: Option<(&'static str, f32)>,
    /// Seconds since the level ended.
    pub(super) overtime: f32,
    /// The row that the message took last, which it keeps while nobody comes near.
    pub(super) message_row: std::cell::Cell<usize>,
    particles: Particles,
}

/// The locale key and colour of the large message for an event.
pub fn message(event: Event) -> Option<(&'static str, Color)> {
    Some(match event {
        Event::Blast { hit: true, .. } => ("forest.stunned", Color::WHITE),
        Event::Blast { hit: false, .. } => ("forest.missed", Color::GOLD),
        Event::BombPicked(_) => ("forest.bomb.picked", Color::hex(0xffb865)),
        Event::CloakAppeared(_) => ("forest.cloak.appeared", CLOAK_COLOR),
        Event::CloakPicked(_) => ("forest.cloak.picked", CLOAK_COLOR),
        Event::Vanished => ("forest.invisible", CLOAK_COLOR),
        _ => return None,
    })
}

pub fn granny_line(event: Event, game: &Forest) -> Option<&'static str> {
    match event {
        Event::FlowerPicked(_) if game.picked() == game.numbers.flowers.div_ceil(2) => {
            Some("forest.granny.halfway")
        }
        Event::HouseOpened => Some("forest.granny.open"),
        Event::Won => Some("forest.granny.home"),
        _ => None,
    }
}

impl BoardView<Forest> for ForestView {
    fn new(setup: &Setup, _: &Forest) -> Self {
        Self {
            woods: Woods { deep: setup.level > TALE_LEVELS },
            clock: 0.0,
            recent: Vec::new(),
            speech: None,
            overtime: 0.0,
            message_row: Default::default(),
            particles: Particles::default(),
        }
    }

    fn observe(&mut self, _: &Input, events: &[Event], game: &Forest, context: &mut Context) {
        for &event in events {
            self.show(event, game);
            sounds::sound(event, context);
        }
    }

    fn advance(&mut self, passed: f32, game: &Forest, _: &mut Context) {
        if self.overtime >= MEMORY {
            return;
        }
        self.clock += passed;
        self.overtime = if game.is_playing() { 0.0 } else { self.overtime + passed };
        self.recent.retain_mut(|(_, age)| {
            *age += passed;
            *age < MEMORY
        });
        let speech = self.speech.map(|(line, age)| (line, age + passed));
        self.speech = speech.filter(|speech| speech.1 < seconds(feel().bubble));
        self.particles.advance(passed);
    }

    fn draw_replay(&self, ui: &mut Ui, area: Rect, game: &Forest, _: Progress<Forest>) {
        self.draw(ui, &Layout::new(ui.view, area, game.board.size(), false), game, None);
        if self.overtime > 0.0 && self.overtime < MEMORY {
            ui.animate();
        }
    }

    fn status(&self, lang: Lang, setup: &Setup, game: &Forest) -> String {
        let status =
            tr!(lang, "replay.flowers", flowers = words::flowers(game), time = words::clock(game.now));
        if setup.is_assisted() {
            return format!("{status} · {}%", setup.speed);
        }
        status
    }

    fn describe(&self, lang: Lang, setup: &Setup, game: &Forest) -> String {
        match game.status() {
            Status::Playing => format!("{} {}", words::next_goal(lang, game), words::wolves(lang, game)),
            Status::Won => tr!(lang, "forest.completed", level = setup.level),
            _ => tr!(lang, "forest.caught"),
        }
    }
}

impl ForestView {
    pub fn greet(&mut self) {
        self.speech = Some(("forest.granny.start", 0.0));
    }

    fn show(&mut self, event: Event, game: &Forest) {
        self.recent.push((event, 0.0));
        self.speech = granny_line(event, game).map(|line| (line, 0.0)).or(self.speech);
        let sparkles = |count, color| Burst {
            sprite: Some((Sprite::named("sparkle"), 3)),
            gravity: 0.0,
            ..Burst::specks(count, color)
        };
        let dust = |count, speed| Burst {
            sprite: Some((Sprite::named("puff"), 3)),
            speed,
            gravity: -1.0,
            ..Burst::specks(count, Color::WHITE.faded(0.7))
        };
        let (red, house) = (game.red.at, game.board.house());
        let (at, burst) = match event {
            Event::Stepped => {
                let left = game.red.heading.map_or(red, |dir| red.step(dir.opposite()));
                return self
                    .particles
                    .burst(Point::from(left) + Point::new(0.0, 0.3), Burst { life: 0.3, ..dust(1, 0.4) });
            }
            Event::FlowerPicked(at) => (at, Burst::specks(10, petal_color(at))),
            Event::BombAppeared(at) | Event::WolfWoke(at) => (at, dust(5, 2.0)),
            Event::BombPicked(at) => (at, sparkles(6, Color::GOLD)),
            Event::CloakAppeared(at) | Event::CloakPicked(at) => (at, sparkles(12, CLOAK_COLOR)),
            Event::Vanished | Event::Reappeared => (red, sparkles(12, CLOAK_COLOR)),
            Event::Blast { at, .. } => {
                let leaves = Some((Sprite::named("leaf"), 6));
                (at, Burst { sprite: leaves, speed: 6.0, life: 0.9, ..Burst::specks(18, Color::WHITE) })
            }
            Event::HouseOpened => (house, sparkles(14, Color::GOLD)),
            Event::Won => (house, Burst { speed: 7.0, life: 1.3, gravity: 2.0, ..sparkles(40, Color::GOLD) }),
            Event::Caught => (red, dust(10, 3.5)),
            Event::Refused(_) => return,
        };
        self.particles.burst(at, burst);
    }

    /// The latest event that `wanted` accepts, with its age.
    pub(super) fn latest(&self, wanted: &dyn Fn(Event) -> bool) -> Option<(Event, f32)> {
        self.recent.iter().rfind(|recent| wanted(recent.0)).copied()
    }

    /// Fills the window.
    pub fn draw(&self, ui: &mut Ui, layout: &Layout, game: &Forest, ghost: Option<&Forest>) {
        let (camera, calm) = (&layout.camera, ui.settings.reduced_motion);
        let time = if calm { 0.0 } else { self.clock };
        let jolt =
            self.latest(&|event| matches!(event, Event::Blast { .. } | Event::Caught)).filter(|_| !calm);
        let shaken =
            camera.moved(jolt.map_or(Point::default(), |(_, age)| shake(age, 0.6, camera.cell * 0.25)));
        self.woods.surround(ui, camera.board, camera.scale, time);
        self.woods.ground(ui, &shaken, &game.board);
        self.draw_blasts(ui, &shaken, game, false);
        self.woods.trees(ui, &shaken, &game.board);
        let cast = Cast { view: self, game, camera: &shaken, time };
        cast.draw_things(ui);
        self.draw_blasts(ui, &shaken, game, true);
        if !calm {
            self.particles.draw(&mut ui.canvas, &shaken);
        }
        cast.draw_actors(ui, ghost);
        if !ui.state.covered {
            captions::granny(ui, self, layout, game);
            captions::message(ui, self, layout, game);
        }
    }

    /// The scorch marks on the ground, or the fire in the air.
    fn draw_blasts(&self, ui: &mut Ui, camera: &Camera, game: &Forest, in_the_air: bool) {
        for &(event, age) in &self.recent {
            let Event::Blast { at, .. } = event else { continue };
            let (rect, part) = (camera.rect(at), age / seconds(feel().blast));
            if !in_the_air {
                let left = 1.0 - age / seconds(feel().scorch);
                ui.tinted(
                    Sprite::named("scorch"),
                    rect.inset(-rect.w / 2.0, -rect.h / 2.0),
                    Color::WHITE.faded(left),
                );
            } else if part < 1.0 {
                // The square is the blast's true reach, so that a miss explains itself.
                let reach = game.numbers.blast_cells as f32 * camera.cell;
                let square = rect.inset(-reach, -reach).overlap(camera.board).unwrap_or(rect);
                ui.border(square, 2.0 * camera.scale, Color::GOLD.faded(1.5 * (1.0 - part)));
                let calm = ui.settings.reduced_motion;
                if !calm {
                    ui.fill(square, Color::hex(0xffb865).faded(0.4 * (1.0 - part)));
                }
                let fire = Sprite::named("blast").frame(if calm { 3 } else { (part.sqrt() * 5.0) as usize });
                ui.tinted(
                    fire,
                    rect.inset(-1.5 * rect.w, -1.5 * rect.h),
                    Color::WHITE.faded(2.5 * (1.0 - part)),
                );
            }
        }
    }
}

/// Which of the four flowers grows on a cell.
pub fn flower_kind(cell: Cell) -> usize {
    scatter(cell, 2) % 4
}

fn petal_color(cell: Cell) -> Color {
    Color::hex([0xfbf7ee, 0xf277a8, 0xffd94a, 0x4f9be8][flower_kind(cell)])
}
