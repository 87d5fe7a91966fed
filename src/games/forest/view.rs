//! The picture of a game: a state of the rules, and the effects of its recent events.

use super::{
    board::{
        backdrop,
        cast::Cast,
        dark,
        effects::{self, hit_stop},
        ground::{self, Terrain},
        look::Look,
    },
    captions,
    layout::Layout,
    signs::Note,
    sounds, words,
};
use crate::{
    art::{
        camera::Camera,
        geometry::{Rect, Vec2},
        motion::{seconds, shake},
        particles::Particles,
    },
    playthrough::{replay::Progress, BoardView},
    rules::{
        forest::{feel, Event, Forest, Input, Setup, WolfKind},
        game::{Game, Status},
        grid::Cell,
    },
    scene::Context,
    ui::{
        clock::stopwatch,
        locale::{tr, Lang},
        painter::Ui,
    },
};

/// Seconds for which an event is remembered: longer than any effect.
const MEMORY: f32 = 5.0;

#[derive(Clone)]
pub struct ForestView {
    pub(super) look: Look,
    /// Seconds, which go on after the rules' time has stopped.
    pub(super) clock: f32,
    /// Seconds of hit-stop that are left.
    frozen: f32,
    /// Oldest first, each with its age.
    recent: Vec<(Event, f32)>,
    fallen_planks: Vec<Cell>,
    /// Granny's words, as a locale key, and their age.
    pub(super) speech: Option<(&'static str, f32)>,
    /// Seconds since the game ended.
    pub(super) overtime: f32,
    /// The row that the message took last, which it keeps while nobody comes near.
    pub(super) message_row: std::cell::Cell<usize>,
    particles: Particles,
}

pub fn granny_line(event: Event, game: &Forest) -> Option<&'static str> {
    game.board.house()?;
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
            look: Look::of(setup),
            clock: 0.0,
            frozen: 0.0,
            recent: Vec::new(),
            fallen_planks: Vec::new(),
            speech: None,
            overtime: 0.0,
            message_row: Default::default(),
            particles: Particles::default(),
        }
    }

    fn observe(&mut self, _: &Input, events: &[Event], game: &Forest, context: &mut Context) {
        for &event in events {
            self.recent.push((event, 0.0));
            self.frozen = self.frozen.max(seconds(hit_stop(event)));
            self.speech = granny_line(event, game).map(|line| (line, 0.0)).or(self.speech);
            if let Some((at, burst)) = effects::burst(event, game, self.look) {
                self.particles.burst(at, burst);
            }
            if let Event::PlankFell(cell) = event {
                self.fallen_planks.push(cell);
            }
            sounds::sound(event, game, context);
        }
    }

    fn advance(&mut self, passed: f32, game: &Forest, _: &mut Context) {
        if self.overtime >= MEMORY {
            return;
        }
        self.overtime = if game.is_playing() { 0.0 } else { self.overtime + passed };
        let thawed = (passed - self.frozen).max(0.0);
        self.frozen = (self.frozen - passed).max(0.0);
        self.clock += thawed;
        self.recent.retain_mut(|(_, age)| {
            *age += thawed;
            *age < MEMORY
        });
        let speech = self.speech.map(|(line, age)| (line, age + passed));
        self.speech = speech.filter(|speech| speech.1 < seconds(feel().bubble));
        self.particles.advance(thawed);
    }

    fn draw_replay(&self, ui: &mut Ui, area: Rect, game: &Forest, _: Progress<Forest>) {
        let layout = Layout::new(ui.view, area, game, false);
        self.draw(ui, &layout, game, None);
        Note::of_goal(ui, game).draw(ui, &layout);
        captions::granny(ui, self, &layout, game);
        if self.overtime > 0.0 && self.overtime < MEMORY {
            ui.animate();
        }
    }

    fn status(&self, lang: Lang, setup: &Setup, game: &Forest) -> String {
        let (tally, time) = (words::tally(lang, game), stopwatch(game.now));
        let status = match game.night {
            Some(_) => format!("{tally} · {time}"),
            None => tr!(lang, "replay.flowers", flowers = tally, time = time),
        };
        if setup.is_assisted() {
            return format!("{status} · {}%", setup.speed);
        }
        status
    }

    fn describe(&self, lang: Lang, setup: &Setup, game: &Forest) -> String {
        match game.status() {
            Status::Playing => format!("{} {}", words::next_goal(lang, game), words::wolves(lang, game)),
            _ => format!(
                "{} {}",
                words::ending(lang, setup, game),
                words::cause(lang, game).unwrap_or_default()
            ),
        }
    }
}

impl ForestView {
    pub fn greet(&mut self) {
        self.speech = Some(("forest.granny.start", 0.0));
    }

    /// The latest event that `wanted` accepts, with its age.
    pub(super) fn latest(&self, wanted: &dyn Fn(Event) -> bool) -> Option<(Event, f32)> {
        self.recent.iter().rfind(|recent| wanted(recent.0)).copied()
    }

    /// The wolf that has just cost a life and where it came from, for as long as the picture stands still.
    pub(super) fn lost_life(&self) -> Option<(WolfKind, Cell)> {
        match self.latest(&|event| matches!(event, Event::LifeLost { .. })) {
            Some((Event::LifeLost { by, from }, 0.0)) => Some((by, from)),
            _ => None,
        }
    }

    /// Fills the window.
    pub fn draw(&self, ui: &mut Ui, layout: &Layout, game: &Forest, ghost: Option<&Forest>) {
        let calm = ui.settings.reduced_motion;
        let time = if calm { 0.0 } else { self.clock };
        backdrop::draw(ui, layout, self.look, game);
        let camera = layout.camera.moved(if calm { Vec2::ZERO } else { self.jolt() * layout.camera.cell });
        self.draw_board(ui, &Cast { view: self, game, camera: &camera, time }, ghost);
        backdrop::draw_moon(ui, layout, game);
        if !ui.state.covered {
            self.draw_points(ui, &camera);
            captions::end_card(ui, self, layout, game);
            captions::message(ui, self, layout, game);
        }
    }

    /// How far the board is shaken, in cells.
    fn jolt(&self) -> Vec2 {
        let shakes = |&(event, age): &(Event, f32)| match event {
            Event::Blast { .. } | Event::Caught | Event::LifeLost { .. } => shake(age, 0.6, 0.25),
            Event::Crashed(_) | Event::CakeEaten(_) => shake(age, 0.25, 0.08),
            _ => Vec2::ZERO,
        };
        self.recent.iter().map(shakes).fold(Vec2::ZERO, |sum, shake| sum + shake)
    }

    fn blasts(&self) -> impl Iterator<Item = (Cell, f32)> + '_ {
        self.recent.iter().filter_map(|&(event, age)| match event {
            Event::Blast { at, .. } => Some((at, age)),
            _ => None,
        })
    }

    fn draw_board(&self, ui: &mut Ui, cast: &Cast, ghost: Option<&Forest>) {
        let (&Cast { game, camera, time, .. }, look, red) = (cast, self.look, cast.red_place());
        let terrain = Terrain { board: &game.board, fallen: &self.fallen_planks, camera, look, time };
        ground::ground(ui, look, camera, &game.board);
        terrain.draw(ui);
        self.blasts().for_each(|(at, age)| effects::draw_scorch(ui, camera, at, age));
        cast.draw_warnings(ui);
        ground::trees(ui, look, camera, &game.board);
        cast.draw_items(ui);
        dark::darkness(ui, camera, game);
        ui.clipped(camera.board, &mut |ui| cast.draw_red_glow(ui));
        cast.draw_goals(ui);
        self.blasts().for_each(|(at, age)| effects::draw_fire(ui, camera, game, at, age));
        if !ui.settings.reduced_motion {
            self.particles.draw(&mut ui.canvas, camera);
        }
        if let Some(ghost) = ghost.filter(|ghost| ghost.is_playing()) {
            cast.draw_ghost(ui, ghost);
        }
        cast.draw_wolves(ui);
        if let Some((kind, from)) = self.lost_life() {
            dark::spotlight(ui, camera, red, 1.0);
            cast.draw_pounce(ui, kind, from);
        } else if game.status() == Status::Caught {
            dark::spotlight(ui, camera, red, (self.overtime * 8.0).min(1.0));
        }
        cast.draw_red(ui);
        if red.distance(game.red.at.into()) < 0.4 {
            terrain.cover(ui, game.red.at);
        }
        if let Some(night) = &game.night {
            effects::draw_fuse(ui, camera, game, night, red);
        }
    }

    fn draw_points(&self, ui: &mut Ui, camera: &Camera) {
        for &(event, age) in &self.recent {
            if let Event::Scored { at, points, feat } = event {
                effects::draw_pop(ui, camera, at, (points, feat), age);
            }
        }
    }
}
