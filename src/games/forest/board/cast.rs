//! Draws all that stands on the board: Red and her ghost, the wolves and their warnings, the items and the house.

use super::{
    effects::CLOAK_COLOR,
    ground::{around, is_gusty},
    wolves::{Figure, Pose},
};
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
        forest::{feel, Event, Forest, Garland, Input, Walker, Wolf, WolfKind, WolfState},
        game::{Game, Status},
        grid::{Cell, Dir},
        time::{Micros, SECOND},
    },
    ui::{painter::Ui, text::Style},
};

/// Seconds.
const BUMP: f32 = 0.12;
/// How far into the other's cell the step that ends in a catch is shown to go.
const POUNCE: f32 = 0.1;
/// On small cells Red and the wolves are drawn larger than their cell, up to this many units a pixel.
const READABLE_SCALE: f32 = 3.0;
const LAMPLIGHT: Color = Color::SCENERY.recolored(Color::LEMON);
/// Seconds. A wolf lands well before its next step, so that the cell it holds is never in doubt.
const LEAP: f32 = 0.18;
/// It gathers itself for this long before a leap.
const GATHER: f32 = 0.1;
const HOWL: f32 = 0.45;
/// A hunting wolf bares its teeth within so many steps of Red.
const REACH: i32 = 2;
const CHARGE: Color = Color::ORANGE;
/// A shadow creeps in so many steps, and the frames between them repaint nothing.
const CREEP_STEPS: f32 = 4.0;
/// The last few flowers glint, so that nobody hunts for them.
const FEW_FLOWERS: usize = 3;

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

fn chevron(dir: Dir) -> Sprite {
    // The sprite points right.
    Sprite::named("icon_chevron").turned(dir as usize + 3)
}

impl Cast<'_> {
    fn stand(&self, ui: &mut Ui, sprite: Sprite, at: Vec2, color: Color) {
        ui.standing(sprite, self.camera.feet(at), self.camera.scale, color);
    }

    fn actor_scale(&self) -> f32 {
        self.camera.scale.max(READABLE_SCALE.min(self.camera.scale * 1.3))
    }

    /// Where Red or a wolf stands. They are wider than a small cell, and must not be cut by the header or the window's edge.
    fn actor_feet(&self, ui: &Ui, at: Vec2) -> Vec2 {
        let (feet, margin) = (self.camera.feet(at), 10.0 * self.actor_scale());
        Vec2::new(
            feet.x.min(ui.view.window.w - margin).max(margin),
            feet.y.max(ui.below_header().y + 17.0 * self.actor_scale()),
        )
    }

    fn beat(&self, per_second: f32) -> usize {
        (self.time * per_second) as usize
    }

    fn glint(&self, ui: &mut Ui, at: Vec2, color: Color) {
        let sparkle = Sprite::named("sparkle").frame([2, 1, 0, 1][self.beat(7.0) % 4]);
        self.stand(ui, sparkle, at + Vec2::new(0.35, -0.65), color);
    }

    /// A soft pool of light, `cells` across.
    fn glow(&self, ui: &mut Ui, at: Vec2, cells: f32, color: Color) {
        for side in [1.0, 0.72].map(|part| part * cells * self.camera.cell) {
            ui.tinted(Sprite::named("disc"), self.camera.rect(at).centered(side, side), color);
        }
    }

    /// A bobbing arrow in the cell on the `side` of `at`, pointing at it.
    pub fn point_at(&self, ui: &mut Ui, at: Vec2, side: Dir) {
        let rect = self.camera.rect(at + Vec2::from(side) * (1.3 + 0.15 * wave(self.time * 2.0)));
        let (arrow, scale) =
            (Sprite::named("icon_arrow").turned(side.opposite() as usize), self.camera.scale);
        let rect = rect.inset(2.0 * scale, 2.0 * scale);
        ui.outline(arrow, rect, scale, Color::INK);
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
    fn stride(&self, walker: Walker, length: f32, reach: f32) -> (Dir, usize, Vec2) {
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

    fn red_ran_into_wolf(&self) -> bool {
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
            at += Vec2::from(dir) * (0.15 * arc(age / BUMP));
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
        for dir in Dir::ALL {
            ui.standing(rim, feet + Vec2::from(dir) * scale, scale, rim_color);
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
    fn count_down(&self, ui: &mut Ui, at: Vec2, left: Micros, color: Color) {
        let rect: Rect = self.camera.rect(at + Vec2::new(0.0, if at.y < 0.5 { 1.0 } else { -1.0 }));
        let style =
            Style::BODY.size(self.camera.scale.max(2.0)).bold().color(color).outlined().centered().decor();
        ui.text(&left.div_ceil(SECOND).to_string(), rect, style);
    }

    /// Whether Red can see more of it than its eyes.
    fn is_in_view(&self, wolf: &Wolf) -> bool {
        self.game.seen.is_none() || self.game.is_in_sight(wolf.at())
    }

    fn wolf_stride(&self, wolf: &Wolf) -> (Dir, usize, Vec2) {
        let pounces = wolf.at() == self.game.red.at && !self.red_ran_into_wolf();
        let leap = match wolf.state {
            WolfState::Charging(_) => seconds(self.game.tuning.charge_step),
            _ => LEAP.min(seconds(wolf.delay)),
        };
        self.stride(wolf.walker, leap, if pounces { POUNCE } else { 1.0 })
    }

    pub fn draw_wolves(&self, ui: &mut Ui) {
        for wolf in &self.game.wolves {
            let at = self.wolf_stride(wolf).2;
            if self.is_in_view(wolf) {
                self.draw_body(ui, wolf, at);
                self.draw_overhead(ui, wolf, at);
            } else {
                let eyes = Sprite::named("eyes").frame(usize::from(!wolf.is_up()));
                ui.standing(eyes, self.camera.rect(at).center(), 1.3 * self.actor_scale(), Color::WHITE);
            }
        }
    }

    /// The wolf that has just cost a life, where it pounced: the rules have sent it home already.
    pub fn draw_pounce(&self, ui: &mut Ui, kind: WolfKind, from: Cell) {
        let (red, dir) = (self.game.red.at, Dir::toward(from, self.game.red.at).unwrap_or(Dir::Down));
        let feet = self.camera.feet(Vec2::from(from).lerp(red.into(), POUNCE));
        Figure { kind, pose: Pose::Lunging, dir, height: 1.0, is_dangerous: true }.draw(
            ui,
            feet,
            1.3 * self.actor_scale(),
        );
        let over = Vec2::from(red) + Vec2::new(0.0, if red.y < 2 { 1.5 } else { -1.3 });
        ui.standing(
            Sprite::named("heart").frame(2),
            self.camera.feet(over),
            1.3 * self.actor_scale(),
            Color::WHITE,
        );
    }

    fn draw_body(&self, ui: &mut Ui, wolf: &Wolf, at: Vec2) {
        let (game, (heading, frame, _)) = (self.game, self.wolf_stride(wolf));
        let to_red = Dir::toward(wolf.at(), game.red.at).unwrap_or(heading);
        let woke = self
            .view
            .latest(&|event| event == Event::WolfWoke(wolf.at()) || event == Event::WolfJoined(wolf.at()));
        let side = if game.red.at.x < wolf.at().x { Dir::Left } else { Dir::Right };
        let (pose, dir) = match wolf.state {
            _ if wolf.at() == game.red.at => (Pose::Lunging, heading),
            _ if wolf.is_stunned() => (Pose::Stunned(self.beat(4.0)), Dir::Down),
            WolfState::Asleep => (Pose::Asleep(self.beat(1.0)), Dir::Right),
            _ if game.is_invisible() => {
                let turns = (game.numbers.cloak - game.invisible_left()) / feel().look;
                (Pose::Walking(0), [Dir::Left, Dir::Right][turns as usize % 2])
            }
            WolfState::Crouching(dir) => (Pose::Crouching, dir),
            WolfState::Charging(dir) => (Pose::Lunging, dir),
            _ if woke.is_some_and(|(_, age)| age < HOWL) => (Pose::Howling, side),
            WolfState::Hunting
                if wolf.kind == WolfKind::Pacer || wolf.at().distance(game.red.at) <= REACH =>
            {
                (Pose::Lunging, to_red)
            }
            _ => (Pose::Walking(frame), heading),
        };
        let gathers = self.time > 0.0
            && self.is_hunting(wolf)
            && seconds(wolf.next_step.saturating_sub(game.now)) < GATHER;
        let scale = self.actor_scale() * if wolf.at() == game.red.at { 1.3 } else { 1.0 };
        let feet = self.actor_feet(ui, at);
        let (height, is_dangerous) = (if gathers { 0.86 } else { 1.0 }, wolf.is_up() && !game.is_invisible());
        Figure { kind: wolf.kind, pose, dir, height, is_dangerous }.draw(ui, feet, scale);
    }

    /// Whether it is about to step, and would catch Red.
    fn is_hunting(&self, wolf: &Wolf) -> bool {
        wolf.is_up() && !self.game.is_invisible() && self.game.is_playing()
    }

    fn draw_overhead(&self, ui: &mut Ui, wolf: &Wolf, at: Vec2) {
        let (sign, rise) = match wolf.state {
            _ if wolf.is_stunned() => {
                self.count_down(ui, at, self.game.stun_left(wolf), Color::WHITE);
                (Sprite::named("dizzy").frame(self.beat(6.0)), Vec2::new(0.0, 0.7))
            }
            WolfState::Asleep => {
                (Sprite::named("snore"), Vec2::new(-0.45, 0.8 + 0.3 * (self.time / 2.0).fract()))
            }
            _ if self.game.is_invisible() => (Sprite::named("question"), Vec2::new(0.0, 0.95)),
            WolfState::Searching => (Sprite::named("question"), Vec2::new(0.0, 0.95)),
            WolfState::Crouching(_) => (Sprite::named("alarm"), Vec2::new(0.0, 0.9)),
            WolfState::Hunting if wolf.kind == WolfKind::Pacer => {
                (Sprite::named("alarm"), Vec2::new(0.0, 1.3))
            }
            _ => return,
        };
        self.stand(ui, sign, at - rise, Color::WHITE);
    }

    pub fn draw_warnings(&self, ui: &mut Ui) {
        for (index, wolf) in self.game.wolves.iter().enumerate() {
            self.draw_round(ui, wolf);
            match wolf.state {
                WolfState::Asleep => self.draw_hearing(ui, wolf.at()),
                _ if !self.is_hunting(wolf) || !self.is_in_view(wolf) => {}
                WolfState::Crouching(dir) | WolfState::Charging(dir) => self.draw_line(ui, wolf, dir),
                _ => {
                    if wolf.kind == WolfKind::Pacer {
                        self.draw_lantern_light(ui, wolf.at());
                    }
                    self.draw_shadow(ui, wolf, self.game.heading(index));
                }
            }
        }
    }

    fn paw(&self, ui: &mut Ui, at: Vec2, dir: Dir, size: f32, color: Color) {
        let (paw, scale) = (Sprite::named("paw").turned(dir as usize), size * self.camera.scale);
        ui.tinted(paw, self.camera.rect(at).centered(paw.width() * scale, paw.height() * scale), color);
    }

    /// A wolf that can catch her has a shadow, which creeps over the cell that it will leap to.
    fn draw_shadow(&self, ui: &mut Ui, wolf: &Wolf, heading: Option<Dir>) {
        let (at, cell) = (self.wolf_stride(wolf).2, self.camera.cell);
        let next = heading.map_or(wolf.at(), |dir| wolf.at().step(dir));
        let part = 1.0 - seconds(wolf.next_step - self.game.now) / seconds(wolf.delay);
        let part = (part * CREEP_STEPS).ceil() / CREEP_STEPS;
        let [from, to] =
            [at, at.lerp(next.into(), part.clamp(0.0, 1.0))].map(|at| self.camera.rect(at).center());
        let middle = from.lerp(to, 0.5) + Vec2::new(0.0, 0.2 * cell);
        let shadow =
            Rect::around(middle, (to.x - from.x).abs() + 1.2 * cell, (to.y - from.y).abs() + 0.8 * cell);
        ui.tinted(Sprite::named("disc"), shadow, Color::INK.faded(0.5));
        if let Some(dir) = heading {
            self.paw(ui, next.into(), dir, 1.5, Color::INK.faded(0.35 + 0.5 * part.max(0.0)));
        }
    }

    /// Flattened grass on the cells where Red would wake a sleeper.
    fn draw_hearing(&self, ui: &mut Ui, at: Cell) {
        let (reach, edge) = (self.game.tuning.hearing_cells as i32, Sprite::named("trodden"));
        let (color, inset) = (Color::WOLF_MARK.recolored(Color::VANILLA), -reach as f32 * self.camera.cell);
        ui.clipped(self.camera.board, &mut |ui| {
            ui.fill(self.camera.rect(at).inset(inset, inset), color.faded(0.2));
            for dir in Dir::ALL {
                let (dx, dy) = dir.offset();
                for along in -reach..=reach {
                    let cell = Cell::new(at.x + dx * reach + dy * along, at.y + dy * reach + dx * along);
                    ui.tinted(edge.turned(dir as usize), self.camera.rect(cell), color.faded(0.8));
                }
            }
        });
    }

    fn draw_round(&self, ui: &mut Ui, wolf: &Wolf) {
        for (&cell, &next) in wolf.round.iter().zip(wolf.round.iter().cycle().skip(1)) {
            if let Some(dir) = Dir::toward(cell, next) {
                self.paw(ui, cell.into(), dir, 1.0, Color::INK.faded(0.22));
            }
        }
    }

    /// The cells on which a pacer would see her.
    fn draw_lantern_light(&self, ui: &mut Ui, at: Cell) {
        let (color, scale) = (Color::WOLF_MARK, self.camera.scale);
        for dir in Dir::ALL {
            let (dx, dy) = dir.offset();
            let beam = |cell, inset: f32| {
                self.camera.rect(cell).inset(dy.abs() as f32 * inset, dx.abs() as f32 * inset)
            };
            for cell in self.game.sight_line(at, dir) {
                let lane = beam(cell, 2.0 * scale);
                ui.fill(lane, color.faded(0.24));
                for edge in around(lane, beam(cell, 3.0 * scale)) {
                    ui.fill(edge, color.faded(0.8));
                }
                ui.tinted(chevron(dir), lane.centered(8.0 * scale, 8.0 * scale), color.faded(0.7));
            }
        }
    }

    /// The cells that a charger is about to run through.
    fn draw_line(&self, ui: &mut Ui, wolf: &Wolf, dir: Dir) {
        let (line, scale) = (self.game.sight_line(wolf.at(), dir), self.camera.scale);
        for cell in line.take_while(|&cell| self.game.board.is_free(cell)) {
            let rect = self.camera.rect(cell);
            ui.fill(rect, CHARGE.faded(0.45));
            ui.tinted(chevron(dir), rect.inset(2.0 * scale, 2.0 * scale), Color::INK.faded(0.7));
        }
    }

    /// These hide in the dark.
    pub fn draw_items(&self, ui: &mut Ui) {
        let game = self.game;
        for &cell in &game.bombs {
            self.stand(ui, Sprite::named("bomb").frame(self.beat(6.0)), cell.into(), Color::WHITE);
        }
        for &cell in &game.berries {
            self.stand(ui, Sprite::named("berry"), cell.into(), Color::WHITE);
        }
        for (cell, name, color) in [(game.cloak, "cloak", CLOAK_COLOR), (game.cake, "cake", Color::WHITE)] {
            if let Some(cell) = cell {
                let afloat = Vec2::from(cell) - Vec2::new(0.0, 0.07 + 0.07 * wave(self.time));
                self.stand(ui, Sprite::named(name), afloat, Color::WHITE);
                self.glint(ui, afloat, color);
            }
        }
    }

    /// The flowers and the house, which show even in the dark.
    pub fn draw_goals(&self, ui: &mut Ui) {
        let (game, poses) = (self.game, [Sprite::named("flower"), Sprite::named("flower_sway")]);
        let garlands = game.night.as_ref().map_or(&[][..], |night| &night.garlands);
        garlands.iter().for_each(|garland| self.draw_vine(ui, garland));
        for &cell in &game.flowers {
            // Nothing may be as bright as Red, least of all a flower that she cannot see yet.
            let is_far = game.seen.is_some() && !game.is_in_sight(cell);
            let tint = Color::WHITE.mixed(self.view.look.ground, if is_far { 0.45 } else { 0.12 });
            if self.view.look.is_night {
                let halo = self.camera.rect(Vec2::from(cell) - Vec2::new(0.0, 0.15));
                ui.tinted(Sprite::named("disc"), halo, Color::PAPER.faded(0.13));
            }
            // A garland's flowers are all of one kind.
            let first = garlands
                .iter()
                .rfind(|garland| garland.cells.contains(&cell))
                .map_or(cell, |garland| garland.cells[0]);
            self.stand(
                ui,
                poses[usize::from(is_gusty(cell, self.time))].frame(self.view.look.flower_kind(first)),
                cell.into(),
                tint,
            );
            if game.flowers.len() <= FEW_FLOWERS {
                self.glint(ui, cell.into(), Color::WHITE);
            }
        }
        if let Some(cell) = game.golden {
            self.glow(ui, cell.into(), 1.5, Color::GOLD.faded(0.16));
            self.stand(ui, Sprite::named("golden_flower"), cell.into(), Color::WHITE);
            self.glint(ui, cell.into(), Color::GOLD);
        }
        if let Some(house) = game.board.house() {
            self.draw_house(ui, house);
        }
    }

    /// It is gold for as long as the garland can still be picked in order.
    fn draw_vine(&self, ui: &mut Ui, garland: &Garland) {
        let color = if garland.is_in_order() { Color::OCHRE } else { Color::GREEN };
        let stem = |cell: Cell| self.camera.rect(cell).center() + Vec2::new(0.0, self.camera.cell / 4.0);
        for pair in
            garland.cells.windows(2).filter(|pair| pair.iter().all(|cell| self.game.flowers.contains(cell)))
        {
            ui.fill(Rect::between(stem(pair[0]), stem(pair[1]), 2.0 * self.camera.scale), color);
        }
    }

    fn draw_house(&self, ui: &mut Ui, house: Cell) {
        let open = self.game.flowers.is_empty();
        self.stand(ui, Sprite::named("house").frame(open.into()), house.into(), Color::WHITE);
        if open && self.game.is_playing() {
            self.glint(ui, house.into(), Color::GOLD);
            if let Some(door) = Dir::ALL.into_iter().find(|&dir| self.game.board.is_free(house.step(dir))) {
                self.point_at(ui, house.into(), door);
            }
        }
    }
}
