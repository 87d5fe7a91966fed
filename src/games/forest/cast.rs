//! What moves or can be picked up: flowers, items, the house, Red and the wolves.

use super::view::{flower_kind, ForestView, CLOAK_COLOR};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Point, Rect},
        motion::{arc, ease_out, seconds, wave},
    },
    rules::{
        forest::{feel, Event, Forest, Input, Walker, Wolf},
        game::{Game, Status},
        grid::Dir,
        time::{Micros, SECOND},
    },
    ui::{painter::Ui, text::Style},
};

/// Seconds. A wolf lands well before its next step, so that the cell it holds is never in doubt.
const WOLF_LEAP: f32 = 0.18;
const HOWL: f32 = 0.45;
const BUMP: f32 = 0.12;
/// The last few flowers glint, so that nobody hunts for them.
const FEW_FLOWERS: usize = 3;
/// How far into the other's cell the step that ends in a catch is shown to go.
const POUNCE: f32 = 0.4;

pub struct Cast<'a> {
    pub view: &'a ForestView,
    pub game: &'a Forest,
    pub camera: &'a Camera,
    /// Seconds for idle motion; 0 with reduced motion.
    pub time: f32,
}

/// `who` is `red` or `wolf`.
pub fn facing(who: &str, dir: Dir) -> Sprite {
    let view = if dir == Dir::Left { Dir::Right } else { dir };
    Sprite::named(&format!("{who}_{}", view.name())).flipped(dir == Dir::Left)
}

impl Cast<'_> {
    fn stand(&self, ui: &mut Ui, sprite: Sprite, at: Point, color: Color) {
        ui.standing(sprite, self.camera.feet(at), self.camera.scale, color);
    }

    fn beat(&self, per_second: f32) -> usize {
        (self.time * per_second) as usize
    }

    fn glint(&self, ui: &mut Ui, at: Point, color: Color) {
        let sparkle = Sprite::named("sparkle").frame([2, 1, 0, 1][self.beat(7.0) % 4]);
        self.stand(ui, sparkle, at + Point::new(0.35, -0.65), color);
    }

    /// A bobbing arrow in the cell on the `side` of `at`, pointing at it.
    pub fn point_at(&self, ui: &mut Ui, at: Point, side: Dir) {
        let (dx, dy) = side.offset();
        let rect =
            self.camera.rect(at + Point::new(dx as f32, dy as f32) * (1.3 + 0.15 * wave(self.time * 2.0)));
        let (arrow, scale) =
            (Sprite::named("icon_arrow").turned(side.opposite() as usize), self.camera.scale);
        let rect = rect.inset(2.0 * scale, 2.0 * scale);
        for (dx, dy) in Dir::ALL.map(Dir::offset) {
            ui.tinted(arrow, rect.moved(dx as f32 * scale, dy as f32 * scale), Color::INK);
        }
        ui.tinted(arrow, rect, Color::GOLD);
    }

    pub fn draw_things(&self, ui: &mut Ui) {
        let (game, poses) = (self.game, [Sprite::named("flower"), Sprite::named("flower_sway")]);
        for &cell in &game.flowers {
            let gust = wave(self.time / 2.5 - (cell.x + cell.y) as f32 / 16.0) > 0.5;
            self.stand(ui, poses[usize::from(gust)].frame(flower_kind(cell)), cell.into(), Color::WHITE);
            if game.flowers.len() <= FEW_FLOWERS {
                self.glint(ui, cell.into(), Color::WHITE);
            }
        }
        for &cell in &game.bombs {
            self.stand(ui, Sprite::named("bomb").frame(self.beat(6.0)), cell.into(), Color::WHITE);
        }
        if let Some(cell) = game.cloak {
            let afloat = Point::from(cell) - Point::new(0.0, 0.07 + 0.07 * wave(self.time));
            self.stand(ui, Sprite::named("cloak"), afloat, Color::WHITE);
            self.glint(ui, afloat, CLOAK_COLOR);
        }
        let (house, open) = (game.board.house().into(), game.flowers.is_empty());
        self.stand(ui, Sprite::named("house").frame(open.into()), house, Color::WHITE);
        if open && game.is_playing() {
            self.glint(ui, house, Color::GOLD);
            let from_above = game.board.is_free(game.board.house().step(Dir::Up));
            self.point_at(ui, house, if from_above { Dir::Up } else { Dir::Left });
        }
    }

    pub fn draw_actors(&self, ui: &mut Ui, ghost: Option<&Forest>) {
        if let Some(ghost) = ghost.filter(|ghost| ghost.is_playing()) {
            let (sprite, at) = self.stride("red", ghost.red, seconds(ghost.numbers.red_step), 1.0);
            self.stand(ui, sprite, at, Color::WHITE.faded(0.55));
            let mark = self
                .camera
                .rect(at - Point::new(0.0, 0.85))
                .inset(2.0 * self.camera.scale, 2.0 * self.camera.scale);
            ui.tinted(Sprite::named("icon_ghost"), mark, Color::WHITE.faded(0.8));
        }
        for (index, wolf) in self.game.wolves.iter().enumerate() {
            // The ambushers are brown, so that the wolf which follows can be told from them.
            self.draw_wolf(ui, wolf, if index == 0 { Color::WHITE } else { Color::hex(0xffcfa0) });
        }
        self.draw_red(ui);
    }

    /// The sprite and place of somebody whose last step takes `length` seconds and goes `reach` of the way.
    fn stride(&self, who: &str, walker: Walker, length: f32, reach: f32) -> (Sprite, Point) {
        let Some(dir) = walker.heading else {
            return (facing(who, Dir::Down).frame(self.beat(2.0) % 2), walker.at.into());
        };
        let part = (seconds(self.game.now.saturating_sub(walker.stepped_at)) + self.view.overtime) / length;
        // Half eased: a step answers its key at once, and a run still flows.
        let along = (part.min(1.0) + ease_out(part)) / 2.0 * reach;
        let at = Point::from(walker.at.step(dir.opposite())).lerp(walker.at.into(), along);
        let frame =
            if part < 1.4 { 2 + (walker.at.x + walker.at.y) as usize % 2 } else { self.beat(2.0) % 2 };
        let hop = if self.time > 0.0 { 0.1 * arc(part) } else { 0.0 };
        (facing(who, dir).frame(frame), at - Point::new(0.0, hop))
    }

    fn red_ran_into_wolf(&self) -> bool {
        self.game.status() == Status::Caught && self.game.red.stepped_at == self.game.now
    }

    fn draw_wolf(&self, ui: &mut Ui, wolf: &Wolf, coat: Color) {
        let game = self.game;
        let pounces = wolf.at() == game.red.at && !self.red_ran_into_wolf();
        let (walking, at) = self.stride("wolf", wolf.walker, WOLF_LEAP, if pounces { POUNCE } else { 1.0 });
        let woke = self.view.latest(&|event| event == Event::WolfWoke(wolf.at()));
        let overhead = at - Point::new(0.0, 0.7);
        if !wolf.is_stunned() && !game.is_invisible() && game.is_playing() {
            // A frame on the ground is what the corner of an eye picks up among the trees.
            let (scale, strength) = (self.camera.scale, if ui.settings.high_contrast { 1.0 } else { 0.4 });
            let ground = self.camera.rect(at).inset(-scale, -scale);
            ui.rounded(ground, scale, Color::RED.faded(strength * 0.7));
            ui.border(ground, scale, Color::RED.faded(strength * 2.0));
        }
        if wolf.is_stunned() {
            self.stand(ui, Sprite::named("wolf_stunned").frame(self.beat(4.0)), at, coat);
            self.stand(ui, Sprite::named("dizzy").frame(self.beat(6.0)), overhead, Color::WHITE);
            self.count_down(ui, at, game.stun_left(wolf), Color::WHITE);
        } else if game.is_invisible() {
            let turns = (game.numbers.cloak - game.invisible_left()) / feel().look;
            self.stand(ui, facing("wolf", [Dir::Left, Dir::Right][turns as usize % 2]), at, coat);
            self.stand(ui, Sprite::named("question"), overhead - Point::new(0.0, 0.25), Color::WHITE);
        } else if woke.is_some_and(|(_, age)| age < HOWL) {
            self.stand(ui, Sprite::named("wolf_howl").flipped(game.red.at.x < wolf.at().x), at, coat);
        } else {
            self.stand(ui, walking, at, coat);
        }
    }

    fn draw_red(&self, ui: &mut Ui) {
        let (game, overtime) = (self.game, self.view.overtime);
        let reach = if self.red_ran_into_wolf() { POUNCE } else { 1.0 };
        let (mut sprite, mut at) = self.stride("red", game.red, seconds(game.numbers.red_step), reach);
        let last_try =
            self.view.latest(&|event| matches!(event, Event::Stepped | Event::Refused(Input::Step(_))));
        if let Some((Event::Refused(Input::Step(dir)), age)) = last_try {
            sprite = facing("red", dir);
            at = at + (Point::from(game.red.at.step(dir)) - game.red.at.into()) * (0.15 * arc(age / BUMP));
        }
        match game.status() {
            Status::Caught => sprite = Sprite::named("red_caught"),
            Status::Won if overtime > BUMP => {
                let house = Point::from(game.board.house());
                let granny = Sprite::named("granny").frame(self.beat(4.0));
                self.stand(ui, granny, house + Point::new(0.1, 0.15), Color::WHITE);
                sprite = Sprite::named("red_cheer").frame(self.beat(5.0));
                at = house + Point::new(-0.8, 0.15 - 0.3 * wave(self.time * 1.25).abs());
            }
            _ => {}
        }
        if game.is_invisible() && game.is_playing() {
            let shimmer = wave(self.time * 1.5);
            self.stand(
                ui,
                sprite,
                at,
                Color::WHITE.mixed(CLOAK_COLOR, 0.3 + 0.3 * shimmer).faded(0.5 + 0.1 * shimmer),
            );
            self.glint(ui, at + Point::new(0.35 * (shimmer - 1.0), 0.3), CLOAK_COLOR);
            self.count_down(ui, at, game.invisible_left(), CLOAK_COLOR);
        } else {
            self.stand(ui, sprite, at, Color::WHITE);
        }
    }

    /// Whole seconds left, over somebody's head; under their feet in the top row.
    fn count_down(&self, ui: &mut Ui, at: Point, left: Micros, color: Color) {
        let rect: Rect = self.camera.rect(at + Point::new(0.0, if at.y < 0.5 { 1.0 } else { -1.0 }));
        let style =
            Style::BODY.size(self.camera.scale.max(2.0)).bold().color(color).outlined().centered().decor();
        ui.text(&left.div_ceil(SECOND).to_string(), rect, style);
    }
}
