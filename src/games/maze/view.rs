//! A maze in motion: its tiles, the hero catching up with the rules, and the sounds that go with it.

use super::{
    dungeon::{self, Tiles, GLOW, TILE},
    hud,
    plan::{self, Plan},
    rulers,
    runner::Runner,
    tape, words,
};
use crate::{
    art::{
        atlas::Sprite,
        camera::{Camera, Subject},
        color::Color,
        geometry::Rect,
        particles::{Burst, Particles},
    },
    playthrough::{replay::Progress, BoardView},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir, Grid},
        maze::{Board, Command, Event, Input, Maze, Motion, Setup, Spot},
    },
    scene::Context,
    sound::Effect,
    ui::{
        locale::Lang,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// In units: a maze is shown whole down to the first size of tile, and followed at the second or more.
const READABLE: f32 = 11.0;
const COMFORTABLE: f32 = 16.0;
/// A following view zooms in until it holds about this many tiles, and the map leaves out the walls
/// of a maze with more passages than this, so that no maze costs more to draw than the large one.
const MOST_TILES: f32 = 850.0;
const MOST_PASSAGES: usize = 320;
const MAP_STOPS: usize = 200;
const WALKED: Color = Color::hex(0x9fdcf7);
const TRAIL_SECONDS: f32 = 0.28;
/// What only fades needs few frames.
const TRAIL_FRAME: f32 = 0.04;
const TRAIL_TILES: usize = 24;
/// With less height than this a replay has no status line.
const ROOM_FOR_STATUS: f32 = 320.0;
/// The hero sets off in the very frame of the key.
const HEAD_START: f32 = 0.012;

#[derive(Clone)]
pub struct MazeView {
    tiles: Tiles,
    plan: Plan,
    hero: Runner,
    /// Where the key is until the hero's picture gets there, which is later than the rules do.
    key: Option<Cell>,
    exit: Cell,
    trodden: Grid<bool>,
    /// Only the last few, since the replay viewer keeps many copies of a view.
    stops: Vec<Cell>,
    /// Tiles just left, with the seconds since.
    trail: Vec<(Cell, f32)>,
    particles: Particles,
}

impl BoardView<Maze> for MazeView {
    fn new(_: &Setup, maze: &Maze) -> Self {
        let board = maze.board();
        Self {
            tiles: Tiles::of(board),
            plan: Plan::of(board),
            hero: Runner::standing(maze.at()),
            key: (!maze.has_key()).then_some(board.key),
            exit: board.exit,
            trodden: Grid::new(board.width(), board.height(), false),
            stops: vec![maze.at()],
            trail: Vec::new(),
            particles: Particles::default(),
        }
    }

    fn observe(&mut self, _: &Input, events: &[Event], maze: &Maze, context: &mut Context) {
        for event in events {
            if let Event::Walked { walk, .. } = event {
                self.hero.follow(walk);
                self.stops.push(walk.to.at);
                self.stops.drain(..self.stops.len().saturating_sub(MAP_STOPS));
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
            self.trail.push((tile, 0.0));
            if self.key.take_if(|key| *key == tile).is_some() {
                self.particles.burst(tile, Burst { speed: 7.0, ..Burst::specks(22, Color::GOLD) });
            } else if tile == self.exit && self.key.is_none() {
                for color in [Color::GOLD, GLOW, Color::PAPER] {
                    self.particles.burst(tile, Burst { speed: 12.0, life: 0.8, ..Burst::specks(24, color) });
                }
            }
        });
        self.trail.drain(..self.trail.len().saturating_sub(TRAIL_TILES));
        self.trail.retain_mut(|(_, age)| {
            *age += seconds;
            *age < TRAIL_SECONDS
        });
        self.particles.advance(seconds);
    }

    fn draw_replay(&self, ui: &mut Ui, mut area: Rect, maze: &Maze, progress: Progress<Maze>) {
        dungeon::masonry(ui);
        tape::draw(ui, area.cut_bottom(tape::HEIGHT), progress);
        if area.h > ROOM_FOR_STATUS {
            hud::status_line(ui, &mut area, maze);
        }
        self.draw(ui, area.inset(GAP / 4.0, GAP / 4.0), maze, None);
    }

    fn status(&self, lang: Lang, _: &Setup, maze: &Maze) -> String {
        match maze.elapsed() {
            0 => words::keys_and_par(lang, maze),
            time => format!("{} · {}", words::keys_and_par(lang, maze), words::clock(time)),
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
    fn camera(&self, ui: &Ui, area: Rect, board: &Board) -> Camera {
        let (columns, rows, focus) = (board.width(), board.height(), self.hero.at());
        let view = |smallest_cell| {
            Camera::new(area, ui.view.unit, Subject { columns, rows, tile: TILE, smallest_cell, focus })
        };
        let whole = view(READABLE);
        if whole.follows {
            view((area.w * area.h / MOST_TILES).sqrt().max(COMFORTABLE))
        } else {
            whole
        }
    }

    /// Fills `area` with the maze, its margins, and a map if it does not fit.
    pub fn draw(&self, ui: &mut Ui, mut area: Rect, maze: &Maze, ghost: Option<&Self>) {
        let margins = rulers::margins(area);
        area.cut_left(margins.0);
        area.cut_top(margins.1);
        // A lesson that needs the rows' own numbers keeps room for them on any screen.
        let allowed = maze.board().allowed;
        let mut board_area = area;
        board_area.cut_right(if allowed.row && maze.is_lesson() { margins.0 } else { 0.0 });
        let camera = self.camera(ui, board_area, maze.board());
        let seen = camera.board.overlap(board_area).unwrap_or(board_area);
        rulers::draw(
            ui,
            &camera,
            seen,
            maze,
            margins,
            allowed.row && area.right() - seen.right() >= margins.0 - 0.5,
        );
        ui.clipped(seen, &mut |ui| {
            let time = ui.ambient();
            self.tiles.draw(ui, &camera, (time * 6.0) as usize);
            self.draw_guides(ui, &camera, maze);
            landmarks(ui, &camera, maze.board(), self.key.is_some(), self.key.is_none(), time);
            if let Some(ghost) = ghost {
                ghost.draw_as_ghost(ui, &camera);
            }
            self.draw_hero(ui, &camera, &maze.pending(), time);
        });
        ui.clipped(area, &mut |ui| self.particles.draw(&mut ui.canvas, &camera));
        if camera.follows {
            self.draw_map(ui, &camera, seen, maze.board());
        }
        if self.hero.is_moving() || self.particles.is_moving() {
            ui.animate();
        } else if !self.trail.is_empty() {
            ui.redraw_in(TRAIL_FRAME);
        }
    }

    /// Footprints, the passages that the hero stands in, and where a pending count would lead.
    fn draw_guides(&self, ui: &mut Ui, camera: &Camera, maze: &Maze) {
        let (board, from) = (maze.board(), Spot { at: maze.at(), has_key: false });
        for cell in camera.visible().filter(|&cell| self.trodden[cell]) {
            ui.fill(camera.rect(cell).inset(camera.scale * 3.0, camera.scale * 3.0), GLOW.faded(0.55));
        }
        let count = maze.pending().parse().ok();
        for dir in Dir::ALL {
            let stop = |count| board.walk(from, Command::new(Motion::Step(dir), Some(count))).to.at;
            let end = stop(u16::MAX);
            if end != from.at {
                plan::trace(ui, camera, &[from.at.step(dir), end], camera.cell, GLOW.faded(0.13));
                if let Some(count) = count {
                    ui.border(camera.rect(stop(count)), camera.scale, Color::GOLD);
                }
            }
        }
        for &(tile, age) in &self.trail {
            let left = 1.0 - age / TRAIL_SECONDS;
            let side = camera.cell * (0.4 + 0.6 * left);
            ui.fill(camera.rect(tile).centered(side, side), GLOW.faded(0.6 * left));
        }
    }

    fn draw_as_ghost(&self, ui: &mut Ui, camera: &Camera) {
        if self.hero.is_moving() {
            ui.animate();
        }
        let sprite = Sprite::named("maze_hero").frame(self.hero.frame()).flipped(self.hero.faces_left);
        let rect = camera.rect(self.hero.at());
        ui.rounded(rect.inset(-camera.scale, -camera.scale), camera.scale, WALKED.faded(0.35));
        ui.tinted(sprite, rect, WALKED.faded(0.65));
    }

    fn draw_hero(&self, ui: &mut Ui, camera: &Camera, pending: &str, time: f32) {
        let rect = camera.rect(self.hero.at() + self.hero.lurch());
        let halo = if ui.settings.high_contrast { Color::GOLD } else { GLOW };
        ui.rounded(rect.inset(-2.0 * camera.scale, -2.0 * camera.scale), camera.scale, halo.faded(0.3));
        ui.border(rect.inset(-camera.scale, -camera.scale), camera.scale, halo);
        ui.fill(rect, Color::INK);
        let blinks = (time * 6.0) as usize % 20 == 19 && !ui.state.resting;
        let frame = self.hero.frame().max(blinks.into());
        ui.sprite(Sprite::named("maze_hero").frame(frame).flipped(self.hero.faces_left), rect);
        if !pending.is_empty() {
            let style = Style::BODY.size(PIXEL).decor().centered().color(Color::INK);
            let width = ui.text_width(pending, style) + GAP;
            let tag = Rect::new(rect.right() + PIXEL, rect.y - 22.0, width, 20.0).kept_in(ui.canvas.clip);
            ui.rounded(tag, PIXEL, Color::GOLD);
            ui.text(pending, tag.moved(0.0, 1.0), style);
        }
    }

    /// In the first corner that the hero is not near.
    fn draw_map(&self, ui: &mut Ui, camera: &Camera, seen: Rect, board: &Board) {
        let (side, mut map) = ((seen.w.min(seen.h) * 0.36).min(210.0), *camera);
        let fitting = side / board.width().max(board.height()) as f32;
        map.cell = ui.whole(fitting).min(fitting);
        let (w, h) = (board.width() as f32 * map.cell, board.height() as f32 * map.cell);
        let corners = [(1.0, 0.0), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(across, down)| {
            Rect::new(seen.x + seen.w * across - w / 2.0, seen.y + seen.h * down - h / 2.0, w, h)
                .kept_in(seen.inset(GAP, GAP))
        });
        let hero = camera.rect(self.hero.at()).inset(-2.0 * camera.cell, -2.0 * camera.cell);
        map.board = corners.into_iter().find(|corner| corner.overlap(hero).is_none()).unwrap_or(corners[0]);
        ui.panel(map.board.inset(-2.0 * PIXEL, -2.0 * PIXEL));
        if self.plan.passages() <= MOST_PASSAGES && map.cell * ui.view.unit >= 0.99 {
            self.plan.draw(ui, &map);
        }
        plan::trace(ui, &map, &self.stops, ui.whole(map.cell), WALKED);
        let shrink = map.cell / camera.cell;
        let window = Rect { w: seen.w * shrink, h: seen.h * shrink, ..map.board };
        let window = window.moved((seen.x - camera.board.x) * shrink, (seen.y - camera.board.y) * shrink);
        ui.border(window, 1.0, Color::PAPER);
        let exit = Sprite::named("maze_exit").frame(self.key.is_none().into());
        let key = self.key.map(|key| (Sprite::named("maze_key"), key.into()));
        let marks =
            [Some((exit, board.exit.into())), key, Some((Sprite::named("maze_hero"), self.hero.at()))];
        for (sprite, at) in marks.into_iter().flatten() {
            let side = ui.whole(side / 100.0).max(1.0) * TILE;
            let rect = map.rect(at).centered(side, side);
            ui.fill(rect, Color::INK);
            ui.sprite(sprite, rect);
        }
    }
}

/// The entrance, the exit, and perhaps the key. `time` is ambient.
pub fn landmarks(ui: &mut Ui, camera: &Camera, board: &Board, with_key: bool, unlocked: bool, time: f32) {
    let side = camera.cell.max(TILE);
    let [entrance, exit, key] =
        [board.entrance, board.exit, board.key].map(|cell| camera.rect(cell).centered(side, side));
    let (wanted, glow) = if with_key { (key, Color::GOLD) } else { (exit, Color::hex(0x9fdcf7)) };
    let pixel = side / TILE;
    for (reach, opacity) in [(5.0, 0.16), (2.0, 0.3)] {
        ui.rounded(wanted.inset(-reach * pixel, -reach * pixel), 2.0 * pixel, glow.faded(opacity));
    }
    ui.sprite(Sprite::named("maze_entrance"), entrance);
    ui.sprite(Sprite::named("maze_exit").frame(unlocked.into()), exit);
    if with_key {
        ui.fill(key, dungeon::floor_color(ui));
        ui.sprite(Sprite::named("maze_key").frame(((time * 4.0) as usize % 6 == 5).into()), key);
    }
}
