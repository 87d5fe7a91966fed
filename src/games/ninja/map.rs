//! The level map: a card for each act, with its story and its two levels.

use super::{pictures, progress, story, story_card::StoryCard};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::ninja::{
        campaign::{self, Stage, ACTS, STAGES},
        Level, Tile,
    },
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        stars::star_row,
        text::Style,
        theme::Theme,
    },
};
use std::rc::Rc;

const THUMBNAIL: f32 = 56.0;
const STARS_WIDTH: f32 = 80.0;

#[derive(Clone, Copy, Hash)]
pub enum MapAction {
    Story(usize),
    Level(usize),
}

pub struct LevelMap {
    levels: Vec<Rc<Level>>,
}

impl LevelMap {
    pub fn new() -> Self {
        Self { levels: STAGES.iter().map(Stage::level).collect() }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<MapAction>) {
        let line = form.ui.line_height(Style::BODY);
        let (banner, level) = (line + 40.0, 2.0 * line + 30.0);
        form.tiles(ACTS, line * 15.0, banner + 2.0 * level + GAP, &|ui, index, mut rect| {
            draw_act(ui, actions, rect.cut_top(banner), index + 1);
            for stage in &STAGES[2 * index..2 * index + 2] {
                self.draw_level(ui, actions, rect.cut_top(level), stage);
            }
        });
    }

    fn draw_level(&self, ui: &mut Ui, actions: &Actions<MapAction>, rect: Rect, stage: &Stage) {
        let (lang, save, number) = (ui.lang, ui.save, stage.number);
        let (open, stars) = (progress::is_open(save, number), progress::stars(save, stage));
        let title =
            if open { story::level_title(lang, stage) } else { tr!(lang, "ninja.level", level = number) };
        let record = match (progress::best(save, stage), stage.par, progress::is_passed(save, number)) {
            _ if !open => String::new(),
            (Some(best), Some(par), _) => tr!(lang, "ninja.map.best", best = best, par = par),
            (_, Some(_), true) => tr!(lang, "ninja.map.skipped"),
            (_, Some(par), false) => tr!(lang, "ninja.map.par", par = par),
            (_, None, true) => tr!(lang, "ninja.map.done"),
            (_, None, false) => String::new(),
        };
        let detail = if stars > 0 {
            format!("{}, {record}", tr!(lang, "ninja.stars", n = stars))
        } else {
            record.clone()
        };
        let button = actions.button(&title, MapAction::Level(number)).detail(detail).blank();
        let button = button.off((!open).then(|| tr!(lang, "ninja.map.locked")));
        let is_next = progress::next_stage(save) == Some(stage);
        let mut face = ui
            .button(rect.inset(0.0, PIXEL), if is_next { button.primary() } else { button })
            .inset(PIXEL * 2.0, 0.0);
        let frame = face.cut_left(THUMBNAIL).centered(THUMBNAIL, THUMBNAIL);
        face = face.inset(GAP, 0.0).moved(-PIXEL, 0.0);
        let style = Style::BODY.in_control();
        if !open {
            ui.fitted(Sprite::named("icon_lock"), frame.inset(16.0, 16.0), ui.theme.dim.faded(0.5));
            ui.text(&title, face, style.color(ui.theme.dim.faded(0.7)));
            return;
        }
        thumbnail(ui, frame, &self.levels[number - 1]);
        ui.text(
            &title,
            face.cut_top(face.h / 2.0).inset(0.0, -GAP),
            style.color(if is_next { ui.theme.accent } else { ui.theme.text }),
        );
        if stage.par.is_some() {
            star_row(ui, face.cut_left(STARS_WIDTH).centered(STARS_WIDTH, 24.0), stars, false);
        }
        ui.text(&record, face, style.right().color(ui.theme.dim));
    }
}

fn draw_act(ui: &mut Ui, actions: &Actions<MapAction>, rect: Rect, act: usize) {
    let (lang, open) =
        (ui.lang, progress::is_open(ui.save, 2 * act - 1) || progress::is_open(ui.save, 2 * act));
    let name =
        if open { tr!(lang, &format!("ninja.act.{act}.name")) } else { tr!(lang, "ninja.act", act = act) };
    let button =
        actions.button(tr!(lang, "ninja.map.story", act = act, name = name), MapAction::Story(act)).blank();
    let mut face =
        ui.button(rect.inset(0.0, PIXEL), button.off((!open).then(|| tr!(lang, "ninja.map.locked"))));
    pictures::banner(ui, face, act, open);
    face.cut_right(40.0);
    ui.fitted(
        Sprite::named("icon_book"),
        face.cut_left(40.0).inset(GAP, 0.0),
        ui.theme.text.faded(if open { 1.0 } else { 0.4 }),
    );
    ui.text(
        &name,
        face,
        Style::BODY.bold().outlined().in_control().color(if open { ui.theme.accent } else { ui.theme.dim }),
    );
}

/// The level's walls, start, gate and guards, a few pixels to a cell.
fn thumbnail(ui: &mut Ui, frame: Rect, level: &Level) {
    let side = level.tiles.width().max(level.tiles.height());
    let size = ui.whole((frame.w - 2.0 * PIXEL) / side as f32);
    let board = frame.centered(size * level.tiles.width() as f32, size * level.tiles.height() as f32);
    ui.rounded(frame, PIXEL, Color::INK);
    for cell in level.tiles.cells() {
        let color = match level.tiles[cell] {
            _ if level.guards.iter().any(|guard| guard.at() == cell) => 0xff7a6b,
            Tile::Wall => 0x767494,
            Tile::Start => 0xffffff,
            Tile::Goal => 0x86c653,
            Tile::Key(_) | Tile::Door(_) => 0xffd94a,
            _ => continue,
        };
        ui.fill(
            Rect::new(board.x + cell.x as f32 * size, board.y + cell.y as f32 * size, size, size),
            Color::hex(color),
        );
    }
}

impl Scene for LevelMap {
    type Action = MapAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MapAction>) {
        pictures::night(ui);
        let below = ui.titled_header(&tr!(ui.lang, "ninja.menu.levels"));
        ui.sheet(below, 1180.0, (0.5, 0.35), &|form| self.fill(form, actions));
    }

    fn choose(&mut self, action: MapAction, context: &mut Context) -> Next<MapAction> {
        match action {
            MapAction::Story(act) => Next::push(StoryCard::act(act, None)),
            MapAction::Level(number) => {
                campaign::stage(number).map_or(Next::Stay, |stage| Next::push(story::open(stage, context)))
            }
        }
    }
}
