//! The wolves. Each kind has its own outline, and each thing that it may be doing has its own pose.

use super::cast::{Cast, POUNCE};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::seconds,
    },
    rules::{
        forest::{feel, Event, Wolf, WolfKind, WolfState},
        grid::{Cell, Dir},
    },
    ui::painter::Ui,
};

/// Seconds. A wolf lands well before its next step, so that the cell it holds is never in doubt.
const LEAP: f32 = 0.18;
/// It gathers itself for this long before a leap.
const GATHER: f32 = 0.1;
const HOWL: f32 = 0.45;
/// A hunting wolf bares its teeth within so many steps of Red.
const REACH: i32 = 2;
const RIM: Color = Color::TANGERINE;

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    /// With the frame of a four-frame walk.
    Walking(usize),
    Lunging,
    Crouching,
    Howling,
    Stunned(usize),
    Asleep(usize),
}

/// The sprite of a wolf in a pose, as the coat or kind that it begins with, the rest of its name, and its frame.
fn body(kind: WolfKind, pose: Pose, dir: Dir) -> (&'static str, &'static str, usize) {
    let coat = match (kind, pose) {
        (_, Pose::Asleep(frame)) => return ("sleeper", "_asleep", frame),
        (WolfKind::Pacer, Pose::Walking(frame)) => return ("pacer", "", frame % 2),
        (WolfKind::Pacer, Pose::Stunned(_)) => return ("pacer", "", 3),
        (WolfKind::Pacer, _) => return ("pacer", "", 2),
        (WolfKind::Charger, Pose::Walking(frame)) => return ("charger", "", frame % 2),
        (WolfKind::Charger, Pose::Crouching) => return ("charger", "", 2),
        (WolfKind::Charger, Pose::Stunned(_)) => return ("charger", "", 4),
        (WolfKind::Charger, _) => return ("charger", "", 3),
        (WolfKind::Grey, _) => "wolf",
        (WolfKind::Brown, _) => "brown",
        (WolfKind::Sleeper, _) => "sleeper",
    };
    match (pose, dir) {
        (Pose::Walking(frame), Dir::Up) => (coat, "_up", frame),
        (Pose::Walking(frame), Dir::Down) => (coat, "_down", frame),
        (Pose::Walking(frame), _) => (coat, "_right", frame),
        (Pose::Stunned(frame), _) => (coat, "_stunned", frame),
        (Pose::Howling, _) => (coat, "_howl", 0),
        (_, Dir::Up | Dir::Down) => (coat, "_lunge", 1),
        _ => (coat, "_lunge", 0),
    }
}

#[derive(Clone, Copy)]
pub struct Figure {
    kind: WolfKind,
    pose: Pose,
    dir: Dir,
    /// 1, or less to squash it.
    height: f32,
    /// A wolf that can catch Red has an amber rim.
    is_dangerous: bool,
}

impl Figure {
    pub fn new(kind: WolfKind, pose: Pose, dir: Dir) -> Self {
        Self { kind, pose, dir, height: 1.0, is_dangerous: false }
    }

    pub fn draw(self, ui: &mut Ui, feet: Vec2, scale: f32) {
        let Self { kind, pose, dir, height, .. } = self;
        let (coat, rest, frame) = body(kind, pose, dir);
        let sprite = |name: &str| Sprite::named(name).frame(frame).flipped(dir == Dir::Left);
        let body = sprite(&format!("{coat}{rest}"));
        let (w, h) = (body.width() * scale * (1.5 - height / 2.0), body.height() * scale * height);
        let rect = Rect::new(feet.x - w / 2.0, feet.y - h, w, h);
        if self.is_dangerous {
            // The three coats of one shape share its rim.
            let rim = sprite(&format!("{}{rest}_rim", if rest.is_empty() { coat } else { "wolf" }));
            for (dx, dy) in Dir::ALL.map(Dir::offset) {
                ui.tinted(rim, rect.moved(dx as f32 * scale, dy as f32 * scale), RIM);
            }
        }
        ui.sprite(body, rect);
        let hat = match (kind, pose) {
            (WolfKind::Brown, _) => sprite("sprig"),
            (WolfKind::Sleeper, Pose::Asleep(_)) => return,
            (WolfKind::Sleeper, _) => sprite("nightcap"),
            _ => return,
        };
        let brow = if matches!(pose, Pose::Stunned(_) | Pose::Howling) { 7.0 } else { 4.0 };
        ui.standing(hat, feet + Vec2::new(0.0, brow * scale - h), scale, Color::WHITE);
    }
}

impl Cast<'_> {
    /// Whether Red can see more of it than its eyes.
    pub(super) fn is_in_view(&self, wolf: &Wolf) -> bool {
        self.game.seen.is_none() || self.game.is_in_sight(wolf.at())
    }

    pub(super) fn wolf_stride(&self, wolf: &Wolf) -> (Dir, usize, Vec2) {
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
    pub(super) fn is_hunting(&self, wolf: &Wolf) -> bool {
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
}
