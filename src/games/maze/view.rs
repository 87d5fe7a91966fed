//! A maze in motion: its tiles, the hero catching up with the rules, and the sounds that go with it.

use super::{
    hall, hud,
    layout::{self, Band},
    map::{self, Map},
    rulers,
    runner::Runner,
    tiles::{self, Tiles, DAYLIGHT, GLOW, TILE},
    words,
};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::Rect,
        motion::Tween,
        particles::{Burst, Particles},
    },
    playthrough::{replay::Progress, BoardView},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir, Grid},
        maze::{Command, Event, Input, Maze, Motion, Setup, Spot},
    },
    scene::Context,
    sound::Effect,
    typing::{coach::Message, trail},
    ui::{
        clock::minutes_and_seconds,
        locale::Lang,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const TRAIL_SECONDS: f32 = 0.4;
const TRAIL_TILES: usize = 24;
/// With less height than this a replay has no status line.
const ROOM_FOR_STATUS: f32 = 320.0;
/// The hero sets off in the very frame of the key.
const HEAD_START: f32 = 0.025;

#[derive(Clone)]
pub struct MazeView {
    tiles: Tiles,
    map: Map,
    hero: Runner,
    /// Where the key is until the hero's picture gets there, which is later than the rules do.
    key: Option<Cell>,
    exit: Cell,
    trodden: Grid<bool>,
    /// Tiles just left, with the seconds since.
    trail: Vec<(Cell, Tween)>,
    particles: Particles,
}

impl BoardView<Maze> for MazeView {
    fn new(_: &Setup, maze: &Maze) -> Self {
        let board = maze.board();
        Self {
            tiles: Tiles::of(board),
            map: Map::new(board, maze.at()),
            hero: Runner::standing(maze.at()),
            key: (!maze.has_key()).then_some(board.key),
            exit: board.exit,
            trodden: Grid::new(board.width(), board.height(), false),
            trail: Vec::new(),
            particles: Particles::default(),
        }
    }

    fn observe(&mut self, _: &Input, events: &[Event], maze: &Maze, context: &mut Context) {
        for event in events {
            if let Event::Walked { walk, .. } = event {
                self.hero.follow(walk);
                self.map.stop_at(walk.to.at);
            }
            context.play(match event {
                Event::Walked { walk, .. } if walk.bumped => Effect::Bump,
                Event::Walked { walk, .. } if walk.tiles() > 1 => Effect::Glide,
                Event::Walked { .. } | Event::Pending | Event::Dropped(_) => Effect::Type,
                Event::Barred(_) => Effect::Refused,
                Event::GotKey => Effect::MazeKey,
                Event::ExitLocked => Effect::Locked,
                Event::Won => Effect::Victory,
                Event::TimeRanOut => Effect::Timeout,
            });
        }
        if !events.is_empty() {
            self.advance(HEAD_START, maze, context);
        }
    }

    fn advance(&mut self, seconds: f32, _: &Maze, context: &mut Context) {
        let seconds = if context.settings.reduced_motion { 1.0 } else { seconds };
        self.hero.advance(seconds, &mut |tile| {
            self.trodden[tile] = true;
            self.trail.push((tile, Tween::new(TRAIL_SECONDS)));
            if self.key.take_if(|key| *key == tile).is_some() {
                self.particles.burst(tile, Burst { speed: 7.0, ..Burst::specks(22, Color::GOLD) });
            } else if tile == self.exit && self.key.is_none() {
                for color in [Color::GOLD, GLOW, Color::PAPER] {
                    self.particles.burst(tile, Burst { speed: 12.0, life: 0.8, ..Burst::specks(24, color) });
                }
            }
        });
        self.trail.drain(..self.trail.len().saturating_sub(TRAIL_TILES));
        self.trail.retain_mut(|(_, fade)| fade.advance(seconds));
        self.particles.advance(seconds);
    }

    fn draw_replay(&self, ui: &mut Ui, mut area: Rect, maze: &Maze, progress: Progress<Maze>) {
        trail::draw(ui, &mut area, progress.moves, progress.made);
        if area.h > ROOM_FOR_STATUS {
            hud::status_line(ui, &mut area, maze, None);
        }
        self.draw(ui, area, maze, None, None);
    }

    fn status(&self, lang: Lang, _: &Setup, maze: &Maze) -> String {
        match maze.elapsed() {
            0 => words::keys_and_par(lang, maze),
            time => format!("{} · {}", words::keys_and_par(lang, maze), minutes_and_seconds(time)),
        }
    }

    fn describe(&self, lang: Lang, _: &Setup, maze: &Maze) -> String {
        match maze.status() {
            Status::Playing => words::surroundings(lang, maze),
            _ => format!("{} {}", words::ending(lang, maze), words::keys_and_par(lang, maze)),
        }
    }
}

impl MazeView {
    /// Fills `area` with the maze, its margins, the wall round it, and a map if it does not fit.
    /// The `message` is shown only if there is a band for it.
    pub fn draw(
        &self,
        ui: &mut Ui,
        mut area: Rect,
        maze: &Maze,
        ghost: Option<&Self>,
        message: Option<&Message>,
    ) {
        let (mut overview, board, beat) = (None, maze.board(), ui.board_beat());
        match layout::band(ui, area, maze) {
            Some(Band::Overview(height)) => overview = Some(area.cut_top(height)),
            Some(Band::Hall(height)) => {
                let band = area.cut_top(height);
                ui.clipped(band, &mut |ui| {
                    let helmet = hall::quest(ui, band, Some(maze));
                    message
                        .inspect(|message| ui.speech(&message.text(ui.lang), band, helmet, message.paper()));
                });
            }
            None => {}
        }
        let (camera, seen) = layout::camera(ui, area, maze, self.hero.at(), overview.is_some());
        let absolute = board.allowed.row && area.right() - seen.right() >= rulers::SIDE - 0.5;
        let plate = rulers::plate(seen, absolute).inset(-2.0 * PIXEL, -2.0 * PIXEL);
        ui.clipped(area, &mut |ui| {
            if plate.w < area.w || plate.h < area.h {
                hall::surround(ui, area, plate, ui.whole(camera.cell / tiles::TILE).max(1.0));
            }
            ui.fill(plate, ui.theme.backdrop);
            ui.border(plate.inset(-PIXEL, -PIXEL), PIXEL, ui.theme.button);
        });
        rulers::draw(ui, &camera, seen, maze, absolute);
        ui.clipped(seen, &mut |ui| {
            self.tiles.draw(ui, &camera, beat);
            self.draw_guides(ui, &camera, maze);
            tiles::landmarks(ui, &camera, board, self.key.is_some(), self.key.is_none(), beat);
            if let Some(ghost) = ghost {
                ghost.draw_as_ghost(ui, &camera);
            }
            self.draw_hero(ui, &camera, &maze.pending(), beat);
        });
        let mut specks = camera;
        specks.scale = 2.0 * pixel(ui, &camera);
        ui.clipped(area, &mut |ui| self.particles.draw(&mut ui.canvas, &specks));
        let place = match overview {
            Some(band) => Some(hud::overview(ui, band, message)),
            None => camera.follows.then(|| map::corner(&camera, seen, board, self.hero.at())),
        };
        if let Some(place) = place {
            self.map.draw(ui, place, (&camera, seen), board, self.hero.at(), self.key.is_none());
            rulers::draw_far_turnings(ui, &camera, seen, maze);
        }
        if self.hero.is_moving() || self.particles.is_moving() {
            ui.redraw_moving();
        } else if !self.trail.is_empty() {
            ui.redraw_on_beat();
        }
    }

    /// Footprints, the passages that the hero stands in, and where a pending count would lead.
    fn draw_guides(&self, ui: &mut Ui, camera: &Camera, maze: &Maze) {
        let (board, from) = (maze.board(), Spot { at: maze.at(), has_key: false });
        let dot = 2.0 * pixel(ui, camera);
        for cell in camera.visible().filter(|&cell| self.trodden[cell]) {
            ui.fill(camera.rect(cell).centered(dot, dot), GLOW.faded(0.8));
        }
        let count = maze.pending().parse().ok();
        for dir in Dir::ALL {
            let stop = |count| board.walk(from, Command::new(Motion::Step(dir), Some(count))).to.at;
            let end = stop(u16::MAX);
            if end != from.at {
                map::trace(ui, camera, &[from.at.step(dir), end], camera.cell / 3.0, Color::GOLD.faded(0.13));
                if let Some(count) = count {
                    ui.border(camera.rect(stop(count)), dot, Color::GOLD);
                }
            }
        }
        for &(tile, fade) in &self.trail {
            let left = 1.0 - fade.progress();
            let side = camera.cell * (0.2 + 0.5 * left);
            ui.fill(camera.rect(tile).centered(side, side), GLOW.faded(0.6 * left));
        }
    }

    fn sprite(&self, blinks: bool) -> Sprite {
        Sprite::named("maze_hero").frame(self.hero.frame().max(blinks.into())).flipped(self.hero.faces_left)
    }

    fn draw_as_ghost(&self, ui: &mut Ui, camera: &Camera) {
        if self.hero.is_moving() {
            ui.redraw_moving();
        }
        let tile = camera.rect(self.hero.at());
        ui.rounded(tile, pixel(ui, camera), DAYLIGHT.faded(0.3));
        ui.tinted(self.sprite(false), tiles::figure_rect(ui, tile), DAYLIGHT.faded(0.65));
    }

    /// The knight stands in Vim's cursor, in a pool of light.
    fn draw_hero(&self, ui: &mut Ui, camera: &Camera, pending: &str, beat: usize) {
        let (tile, edge) = (camera.rect(self.hero.at() + self.hero.lurch()), pixel(ui, camera).max(PIXEL));
        let rect = tiles::figure_rect(ui, tile);
        ui.glow(tile.center(), (2.2 * tile.w).max(44.0), Color::LEMON.faded(0.085));
        let cursor = tile.inset(-edge, -edge);
        ui.fill(tile, Color::INK);
        ui.border(cursor, edge, Color::LEMON);
        ui.sprite(self.sprite(beat % 12 == 11), rect);
        if !pending.is_empty() {
            let style = Style::BODY.size(PIXEL).decor().centered().color(Color::INK);
            let width = ui.text_width(pending, style) + GAP;
            let tag = Rect::new(rect.right() + PIXEL, rect.y - 22.0, width, 20.0).kept_in(ui.canvas.clip);
            ui.rounded(tag, PIXEL, Color::GOLD);
            ui.text(pending, tag.moved(0.0, 1.0), style);
        }
    }
}

/// A pixel of the board's art, as a whole number of the device's.
fn pixel(ui: &Ui, camera: &Camera) -> f32 {
    ui.whole(camera.cell / TILE)
}
