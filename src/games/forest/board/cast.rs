//! Red and her ghost, and what all who stand on the board are drawn with.

use super::effects::CLOAK_COLOR;
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{arc, ease_out, seconds, wave},
    },
    games::forest::view::ForestView,
    rules::{
        forest::{Event, Forest, Input, Walker},
        game::{Game, Status},
        grid::Dir,
        time::{Micros, SECOND},
    },
    ui::{painter::Ui, text::Style},
};

/// Seconds.
const BUMP: f32 = 0.12;
/// How far into the other's cell the step that ends in a catch is shown to go.
pub(super) const POUNCE: f32 = 0.1;
/// On small cells Red and the wolves are drawn larger than their cell, up to this many units a pixel.
const READABLE_SCALE: f32 = 3.0;

const LAMPLIGHT: Color = Color::SCENERY.recolored(Color::LEMON);

pub struct Cast<'a> {
    pub view: &'a ForestView,
    pub game: &'a Forest,
    pub camera: &'a Camera,
    /// Seconds for idle motion; 0 with reduced motion.
    pub time: f32,
}

/// The name of the sprite of `who`, such as `red` or `wolf`, that faces this way once flipped for left.
fn pose(who: &str, dir: Dir) -> String {
    format!("{who}_{}", if dir == Dir::Left { Dir::Right } else { dir }.name())
}

pub fn chevron(dir: Dir) -> Sprite {
    // The sprite points right.
    Sprite::named("icon_chevron").turned(dir as usize + 3)
}

impl Cast<'_> {
    pub(super) fn stand(&self, ui: &mut Ui, sprite: Sprite, at: Vec2, color: Color) {
        ui.standing(sprite, self.camera.feet(at), self.camera.scale, color);
    }

    pub(super) fn actor_scale(&self) -> f32 {
        self.camera.scale.max(READABLE_SCALE.min(self.camera.scale * 1.3))
    }

    /// Where Red or a wolf stands. They are wider than a small cell, and must not be cut by the header or the window's edge.
    pub(super) fn actor_feet(&self, ui: &Ui, at: Vec2) -> Vec2 {
        let (feet, margin) = (self.camera.feet(at), 10.0 * self.actor_scale());
        Vec2::new(
            feet.x.min(ui.view.window.w - margin).max(margin),
            feet.y.max(ui.below_header().y + 17.0 * self.actor_scale()),
        )
    }

    pub(super) fn beat(&self, per_second: f32) -> usize {
        (self.time * per_second) as usize
    }

    pub(super) fn glint(&self, ui: &mut Ui, at: Vec2, color: Color) {
        let sparkle = Sprite::named("sparkle").frame([2, 1, 0, 1][self.beat(7.0) % 4]);
        self.stand(ui, sparkle, at + Vec2::new(0.35, -0.65), color);
    }

    /// A soft pool of light, `cells` across.
    pub(super) fn glow(&self, ui: &mut Ui, at: Vec2, cells: f32, color: Color) {
        for side in [1.0, 0.72].map(|part| part * cells * self.camera.cell) {
            ui.tinted(Sprite::named("disc"), self.camera.rect(at).centered(side, side), color);
        }
    }

    /// A bobbing arrow in the cell on the `side` of `at`, pointing at it.
    pub fn point_at(&self, ui: &mut Ui, at: Vec2, side: Dir) {
        let (dx, dy) = side.offset();
        let rect =
            self.camera.rect(at + Vec2::new(dx as f32, dy as f32) * (1.3 + 0.15 * wave(self.time * 2.0)));
        let (arrow, scale) =
            (Sprite::named("icon_arrow").turned(side.opposite() as usize), self.camera.scale);
        let rect = rect.inset(2.0 * scale, 2.0 * scale);
        for (dx, dy) in Dir::ALL.map(Dir::offset) {
            ui.tinted(arrow, rect.moved(dx as f32 * scale, dy as f32 * scale), Color::INK);
        }
        ui.tinted(arrow, rect, Color::GOLD);
    }

    pub fn draw_ghost(&self, ui: &mut Ui, ghost: &Forest) {
        let (dir, frame, at) = self.stride(ghost.red, seconds(ghost.red_pace()), 1.0);
        let shape =
            Sprite::named(&format!("{}_rim", pose("red", dir))).frame(frame).flipped(dir == Dir::Left);
        ui.standing(shape, self.actor_feet(ui, at), self.actor_scale(), Color::GHOST);
        let inset = 3.0 * self.camera.scale;
        let mark = self.camera.rect(at - Vec2::new(0.0, 0.8)).inset(inset, inset);
        ui.tinted(Sprite::named("icon_ghost"), mark, Color::WHITE.faded(0.6));
    }

    /// The facing, frame and place of somebody whose last step takes `length` seconds and goes `reach` of the way.
    pub(super) fn stride(&self, walker: Walker, length: f32, reach: f32) -> (Dir, usize, Vec2) {
        let Some(dir) = walker.heading else { return (Dir::Down, self.beat(2.0) % 2, walker.at.into()) };
        let part = (seconds(self.game.now.saturating_sub(walker.stepped_at)) + self.view.overtime) / length;
        // Half eased: a step answers its key at once, and a run still flows.
        let along = (part.min(1.0) + ease_out(part)) / 2.0 * reach;
        let at = Vec2::from(walker.at.step(dir.opposite())).lerp(walker.at.into(), along);
        let frame =
            if part < 1.4 { 2 + (walker.at.x + walker.at.y) as usize % 2 } else { self.beat(2.0) % 2 };
        let hop = if self.time > 0.0 { 0.1 * arc(part) } else { 0.0 };
        (dir, frame, at - Vec2::new(0.0, hop))
    }

    pub(super) fn red_ran_into_wolf(&self) -> bool {
        self.game.status() == Status::Caught && self.game.red.stepped_at == self.game.now
    }

    fn red_stride(&self) -> (Dir, usize, Vec2) {
        let reach = if self.red_ran_into_wolf() { POUNCE } else { 1.0 };
        self.stride(self.game.red, seconds(self.game.red_pace()), reach)
    }

    pub fn red_place(&self) -> Vec2 {
        self.red_stride().2
    }

    /// The light that she walks in. On a dark trail she has a larger one.
    pub fn draw_red_glow(&self, ui: &mut Ui) {
        self.glow(ui, self.red_place(), 1.9, Color::UNDER_RED);
        if !self.game.is_invisible() && self.game.seen.is_none() {
            self.glow(ui, self.red_place(), 1.9, LAMPLIGHT.faded(0.17));
        }
    }

    pub fn draw_red(&self, ui: &mut Ui) {
        let (game, (mut dir, mut frame, mut at)) = (self.game, self.red_stride());
        let last_try =
            self.view.latest(&|event| matches!(event, Event::Stepped | Event::Refused(Input::Step(_))));
        if let Some((Event::Refused(Input::Step(blocked)), age)) = last_try {
            (dir, frame) = (blocked, 0);
            at += (Vec2::from(game.red.at.step(dir)) - Vec2::from(game.red.at)) * (0.15 * arc(age / BUMP));
        }
        let mut name = pose("red", dir);
        match game.status() {
            Status::Won if self.view.overtime > BUMP => {
                if let Some(house) = game.board.house().map(Vec2::from) {
                    // They stand beside the house, on the side that is on the board.
                    let side = if house.x >= 2.0 { -1.0 } else { 1.0 };
                    let granny = Sprite::named("granny").frame(self.beat(4.0));
                    self.stand(ui, granny, house + Vec2::new(0.85 * side, 0.0), Color::WHITE);
                    at = house + Vec2::new(1.8 * side, 0.0);
                }
                (name, frame) = ("red_cheer".into(), self.beat(5.0));
                at.y -= 0.3 * wave(self.time * 1.25).abs();
            }
            Status::Caught | Status::Timeout => name = "red_caught".into(),
            _ if self.view.lost_life().is_some() => name = "red_caught".into(),
            _ => {}
        }
        let sprite = |name: &str| Sprite::named(name).frame(frame).flipped(dir == Dir::Left);
        let (feet, scale) = (self.actor_feet(ui, at), self.actor_scale());
        let is_cloaked = game.is_invisible() && game.is_playing();
        let rim_color = if is_cloaked || game.berry_left() > 0 {
            CLOAK_COLOR.mixed(Color::WHITE, 0.4)
        } else {
            Color::PAPER
        };
        let rim = sprite(&format!("{name}_rim"));
        for (dx, dy) in Dir::ALL.map(Dir::offset) {
            ui.standing(rim, feet + Vec2::new(dx as f32, dy as f32) * scale, scale, rim_color);
        }
        if !is_cloaked {
            return ui.standing(sprite(&name), feet, scale, Color::WHITE);
        }
        // A veil over the ground's colour covers the rim's inside, so that she seems see-through within a bright outline.
        let shimmer = wave(self.time * 1.5);
        ui.standing(rim, feet, scale, self.view.look.ground.mixed(CLOAK_COLOR, 0.6));
        ui.standing(sprite(&name), feet, scale, CLOAK_COLOR.faded(0.35 + 0.1 * shimmer));
        self.glint(ui, at + Vec2::new(0.35 * (shimmer - 1.0), 0.3), CLOAK_COLOR);
        self.count_down(ui, at, game.invisible_left(), CLOAK_COLOR);
    }

    /// Whole seconds left, over somebody's head; under their feet in the top row.
    pub(super) fn count_down(&self, ui: &mut Ui, at: Vec2, left: Micros, color: Color) {
        let rect: Rect = self.camera.rect(at + Vec2::new(0.0, if at.y < 0.5 { 1.0 } else { -1.0 }));
        let style =
            Style::BODY.size(self.camera.scale.max(2.0)).bold().color(color).outlined().centered().decor();
        ui.text(&left.div_ceil(SECOND).to_string(), rect, style);
    }
}
