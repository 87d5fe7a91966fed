//! The wolves. Each kind has its own outline, and each thing that it may be doing has its own pose.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    rules::{forest::WolfKind, grid::Dir},
    ui::painter::Ui,
};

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
    pub kind: WolfKind,
    pub pose: Pose,
    pub dir: Dir,
    /// 1, or less to squash it.
    pub height: f32,
    /// A wolf that can catch Red has an amber rim.
    pub is_dangerous: bool,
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
            ui.outline(rim, rect, scale, RIM);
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
