//! What lies over the floor: the guards' routes, reaches and views, the preview, aiming and hints.

use super::{
    actors::guard_sprite,
    party::{hero_sprite, place_of},
    sight::{Reacher, Sight},
    terrain::tile_sprite,
};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::{
        game::Status,
        grid::{Cell, Dir},
        ninja::{Action, CellSet, Guard, Hero, Level, State, Tile},
    },
    ui::painter::Ui,
};

const ROUTE: Color = Color::LILAC;
pub const CHASE: Color = Color::ORANGE;
const WILT: Color = Color::CORAL;
const ROYAL: Color = Color::BLUSH;
pub const AIM: Color = Color::ICE;
const HINT: Color = Color::MINT;
/// In steps: how near to the player's attention a mark must come to be drawn on a crowded board.
const NEAR: i32 = 3;

/// What the player is considering, drawn over the board.
#[derive(Clone, Default)]
pub struct Pointing {
    /// The state after the previewed action.
    pub preview: Option<State>,
    /// Each move that the chosen hero has, and the state after it, while none is being pointed at.
    pub choices: Vec<(Dir, State)>,
    /// The legal targets, while a stone is being aimed.
    pub targets: Vec<Cell>,
    /// The guards that the stone at the cursor would distract.
    pub listeners: Vec<usize>,
    pub cursor: Option<Cell>,
    pub hint: Option<Action>,
    /// On a crowded board, the cells near which marks are drawn. With none, all are drawn.
    pub attention: Vec<Cell>,
}

impl Pointing {
    /// Whether the player needs a mark that reaches `radius` steps from `cell`.
    fn needs(&self, cell: Cell, radius: i32) -> bool {
        self.attention.is_empty() || self.attention.iter().any(|at| at.distance(cell) <= radius + NEAR)
    }

    /// The way a guard will face, if the stone that is being aimed would distract it.
    pub fn facing_after_throw(&self, state: &State, guard: usize) -> Option<Dir> {
        Dir::toward(state.guards[guard].at, self.cursor.filter(|_| self.listeners.contains(&guard))?)
    }
}

/// Corner brackets round a cell.
pub fn cursor(ui: &mut Ui, camera: &Camera, at: impl Into<Vec2>, color: Color) {
    edged(ui, camera, Sprite::named("mark_cursor"), camera.rect(at), color);
}

/// A white mark over its own shadow, so that it reads on light as well as on floor.
fn edged(ui: &mut Ui, camera: &Camera, mark: Sprite, rect: Rect, color: Color) {
    ui.tinted(mark, rect.moved(0.0, camera.scale), Color::INK.faded(0.8));
    ui.tinted(mark, rect, color);
}

/// Routes, radii and views, under the actors.
pub(super) fn reaches(
    ui: &mut Ui,
    camera: &Camera,
    level: &Level,
    state: &State,
    sight: &Sight,
    pointing: &Pointing,
) {
    let (eye, pixel) = (Sprite::named("mark_eye"), camera.scale);
    // Light is pale and floors are dark, so a mark takes whichever shows.
    let ink =
        |cell, color: Color| if state.lit.contains(cell) { color.mixed(Color::INK, 0.6) } else { color };
    let mut joined = [CellSet::default(); 4];
    for (index, guard) in level.guards.iter().enumerate() {
        let route = level.route(index);
        let route = if route.iter().any(|&cell| pointing.needs(cell, 0)) { route } else { &[] };
        for (&from, &to) in route.iter().zip(route.iter().cycle().skip(1)) {
            if let Some(dir) = Dir::toward(from, to) {
                joined[dir as usize].insert(from);
                joined[dir.opposite() as usize].insert(to);
            }
        }
        if let Guard::Chaser { at: home, .. } = *guard {
            ui.tinted(Sprite::named("mark_home"), camera.rect(home), ink(home, CHASE));
        }
    }
    let reaches = || sight.reaches.iter().filter(|reach| pointing.needs(reach.centre, reach.radius));
    for cell in camera.visible() {
        let rect = camera.rect(cell);
        let open = !state.is_solid(level, cell);
        if open && reaches().any(|reach| reach.of == Reacher::Chaser && reach.contains(cell)) {
            ui.fill(rect, CHASE.faded(0.08));
        }
        let dot = rect.centered(2.0 * pixel, 2.0 * pixel);
        for dir in Dir::ALL {
            let (dx, dy) = dir.offset();
            let (dx, dy) = (dx as f32 * pixel, dy as f32 * pixel);
            if joined[dir as usize].contains(cell) {
                for far in [2.0, 6.0] {
                    ui.fill(dot.moved(dx * far, dy * far), ink(cell, ROUTE));
                }
            }
            for reach in reaches().filter(|reach| reach.contains(cell) && !reach.contains(cell.step(dir))) {
                let (mark, color) = match reach.of {
                    Reacher::Chaser => ("mark_dashes", CHASE),
                    Reacher::Regrowth => ("mark_dots", WILT),
                    Reacher::Princess => ("mark_dots", ROYAL),
                };
                if open && !(reach.of == Reacher::Regrowth && state.lit.contains(cell)) {
                    ui.tinted(Sprite::named(mark).turned(dir as usize), rect, color.faded(0.75));
                }
            }
        }
        if sight.watched.contains(cell) {
            ui.fill(rect, Color::VIOLET.faded(0.22));
            if pointing.needs(cell, 0) {
                ui.tinted(eye, rect, ink(cell, ROUTE).faded(0.65));
            }
        }
        // No mark may hide a key.
        if let key @ Tile::Key(_) = state.tile(level, cell) {
            ui.sprite(tile_sprite(key).unwrap_or_default(), rect);
        }
    }
}

/// Where blinking and rotating guards will shine next. The preview says more, and takes its place.
pub(super) fn aims(ui: &mut Ui, camera: &Camera, state: &State, sight: &Sight, pointing: &Pointing) {
    let pip = Sprite::named("mark_pip");
    for cell in
        sight.aimed.cells().into_iter().filter(|&cell| !state.lit.contains(cell) && pointing.needs(cell, 1))
    {
        ui.sprite(pip, camera.rect(cell));
    }
}

/// The next turn's light and warmth, under the actors.
pub(super) fn next_light(
    ui: &mut Ui,
    camera: &Camera,
    level: &Level,
    now: &State,
    next: &State,
    pointing: &Pointing,
) {
    let (coming, going) = (Sprite::named("mark_next"), Sprite::named("mark_dark"));
    for cell in camera.visible().filter(|&cell| pointing.needs(cell, 1)) {
        let rect = camera.rect(cell);
        match (now.lit.contains(cell), next.lit.contains(cell)) {
            (false, true) => ui.tinted(coming, rect, Color::GOLD),
            _ if next.warmth(level, cell) > 0 => ui.tinted(Sprite::named("mark_heat"), rect, Color::WHITE),
            (true, false) => ui.tinted(going, rect, Color::UMBER.faded(0.6)),
            _ => {}
        }
    }
    for (index, guard) in next.guards.iter().enumerate() {
        if guard.at != now.guards[index].at && pointing.needs(guard.at, 1) {
            let sprite = guard_sprite(&level.guards[index], guard.facing);
            ui.tinted(sprite, camera.rect(guard.at), Color::WHITE.faded(0.4));
        }
    }
}

/// Where a stone may be thrown, under the actors and their arrows.
pub(super) fn targets(ui: &mut Ui, camera: &Camera, pointing: &Pointing) {
    for &cell in &pointing.targets {
        target(ui, camera, cell);
    }
}

pub(super) fn target(ui: &mut Ui, camera: &Camera, cell: Cell) {
    edged(ui, camera, Sprite::named("mark_target"), camera.rect(cell), AIM.faded(0.7));
}

/// What the player points at, over the actors.
pub(super) fn pointing(ui: &mut Ui, camera: &Camera, level: &Level, state: &State, pointing: &Pointing) {
    if let Some(next) = &pointing.preview {
        for hero in state.heroes().filter(|&hero| next.cell_of(hero) != state.cell_of(hero)) {
            ui.tinted(hero_sprite(hero), camera.rect(place_of(level, next, hero)), Color::WHITE.faded(0.45));
        }
        if next.status == Status::Caught {
            let hunted = next.cell_of(Hero::Red).filter(|&red| next.wolf_at(red).is_some());
            let side = 16.0 * ui.whole(0.75 * camera.scale);
            let corner = camera.rect(hunted.unwrap_or(next.at)).cut_top(side).cut_right(side);
            ui.sprite(Sprite::named("mark_fatal"), corner);
        }
    }
    if let Some(action) = pointing.hint {
        let (cell, icon) = match action {
            Action::Step(dir) | Action::Red(dir) | Action::Knight(dir) => {
                let from = action.movement().and_then(|(hero, _)| state.cell_of(hero)).unwrap_or(state.at);
                (from.step(dir), Sprite::named("mark_go").turned(dir as usize))
            }
            Action::Wait => (
                state.heroes().next().map_or(state.at, |hero| place_of(level, state, hero)),
                Sprite::named("mark_stay"),
            ),
            Action::Throw(cell) => (cell, Sprite::named("mark_target")),
        };
        edged(ui, camera, icon, camera.rect(cell), HINT);
        cursor(ui, camera, cell, HINT);
    }
    if let Some(cell) = pointing.cursor {
        cursor(ui, camera, cell, Color::WHITE);
        if !pointing.targets.is_empty() {
            ui.sprite(
                Sprite::named("stone"),
                camera.rect(cell).centered(camera.cell / 2.0, camera.cell / 2.0),
            );
        }
    }
}

/// A "!" in the top left corner of the cell `at`, where it covers no neighbour.
pub(super) fn alert(ui: &mut Ui, camera: &Camera, at: Vec2) {
    let side = 7.0 * ui.whole(0.85 * camera.scale);
    ui.sprite(Sprite::named("alert"), Rect { w: side, h: side, ..camera.rect(at) });
}
