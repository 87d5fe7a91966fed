//! What an event throws into the air, says in large letters and does to the clock, and Moonlight's points as they pop up.

use super::look::Look;
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{ease_out, seconds},
        particles::Burst,
    },
    rules::{
        forest::{feel, Event, Feat, Forest, Night},
        grid::Cell,
        time::{Micros, MILLISECOND},
    },
    ui::{
        locale::tr,
        painter::{Ui, PIXEL},
        text::Style,
    },
};

pub const CLOAK_COLOR: Color = Color::LILAC;
pub const DANGER_COLOR: Color = Color::CORAL;
/// Of each kind of flower.
const PETALS: [Color; 4] = [Color::PAPER, Color::PINK, Color::LILAC, Color::AZURE];

/// How long everything stands still after an event, so that it is felt.
pub fn hit_stop(event: Event) -> Micros {
    MILLISECOND
        * match event {
            Event::Blast { hit: true, .. } => 90,
            Event::CakeEaten(_) | Event::Caught => 250,
            Event::LifeLost { .. } => 700,
            _ => 0,
        }
}

/// The locale key and colour of the large message for an event.
pub fn message(event: Event) -> Option<(&'static str, Color)> {
    Some(match event {
        Event::Blast { hit: true, .. } => ("forest.stunned", Color::WHITE),
        Event::Blast { hit: false, .. } => ("forest.missed", Color::GOLD),
        Event::BombPicked(_) => ("forest.bomb.picked", Color::APRICOT),
        Event::CloakAppeared(_) => ("forest.cloak.appeared", CLOAK_COLOR),
        Event::CloakPicked(_) => ("forest.cloak.picked", CLOAK_COLOR),
        Event::Vanished => ("forest.invisible", CLOAK_COLOR),
        Event::GoldenPicked(_) => ("forest.golden.picked", Color::GOLD),
        Event::BerryPicked(_) => ("forest.berry.picked", CLOAK_COLOR),
        Event::CakePicked(_) => ("forest.cake.picked", Color::WHITE),
        Event::CakeEaten(_) => ("forest.cake.eaten", Color::WHITE),
        Event::Stranded => ("forest.stranded", DANGER_COLOR),
        Event::WolfJoined(_) => ("forest.moon.wolf_joins", DANGER_COLOR),
        _ => return None,
    })
}

/// Where the particles of an event start, and what they are.
pub fn burst(event: Event, game: &Forest, look: Look) -> Option<(Vec2, Burst)> {
    let sparkles = |count, color| Burst {
        sprite: Some((Sprite::named("sparkle"), 3)),
        gravity: 0.0,
        ..Burst::specks(count, color)
    };
    let dust = |count, speed| Burst {
        sprite: Some((Sprite::named("puff"), 3)),
        speed,
        gravity: -1.0,
        ..Burst::specks(count, Color::WHITE.faded(0.7))
    };
    let (red, house) = (game.red.at, game.board.house().unwrap_or(game.red.at));
    let (at, burst) = match event {
        Event::Stepped => {
            let left = game.red.heading.map_or(red, |dir| red.step(dir.opposite()));
            let trace = if game.berry_left() > 0 { sparkles(3, CLOAK_COLOR) } else { dust(1, 0.4) };
            return Some((Vec2::from(left) + Vec2::new(0.0, 0.3), Burst { life: 0.3, ..trace }));
        }
        Event::FlowerPicked(at) => (at, Burst::specks(10, PETALS[look.flower_kind(at)])),
        Event::BombAppeared(at) | Event::WolfWoke(at) | Event::WolfJoined(at) => (at, dust(5, 2.0)),
        Event::BombPicked(at) | Event::CakePicked(at) | Event::GarlandOpened(at) => {
            (at, sparkles(6, Color::GOLD))
        }
        Event::CloakAppeared(at) | Event::CloakPicked(at) | Event::BerryPicked(at) => {
            (at, sparkles(12, CLOAK_COLOR))
        }
        Event::Vanished | Event::Reappeared => (red, sparkles(12, CLOAK_COLOR)),
        Event::Blast { at, .. } => {
            let leaves = Some((Sprite::named("leaf"), 6));
            (at, Burst { sprite: leaves, speed: 6.0, life: 0.9, ..Burst::specks(18, Color::WHITE) })
        }
        Event::HouseOpened => (house, sparkles(14, Color::GOLD)),
        Event::GoldenPicked(at) | Event::Scored { at, feat: Feat::Garland, .. } => {
            (at, sparkles(16, Color::GOLD))
        }
        Event::Scored { at, feat: Feat::CloseShave, .. } => {
            (at, Burst { speed: 6.0, ..sparkles(10, Color::WHITE) })
        }
        Event::Won => (house, Burst { speed: 7.0, life: 1.3, gravity: 2.0, ..sparkles(40, Color::GOLD) }),
        Event::Caught | Event::LifeLost { .. } => (red, dust(10, 3.5)),
        Event::Crashed(at) => (at, dust(8, 3.0)),
        Event::CakeEaten(at) => (at, Burst::specks(24, Color::BLUSH)),
        Event::PlankFell(at) => (at, Burst { speed: 4.0, gravity: 9.0, ..Burst::specks(20, Color::ICE) }),
        _ => return None,
    };
    Some((at.into(), burst))
}

/// The mark on the ground of a blast that is `age` seconds old.
pub fn draw_scorch(ui: &mut Ui, camera: &Camera, at: Cell, age: f32) {
    let (rect, left) = (camera.rect(at), 1.0 - age / seconds(feel().scorch));
    ui.tinted(Sprite::named("scorch"), rect.inset(-rect.w / 2.0, -rect.h / 2.0), Color::WHITE.faded(left));
}

pub fn draw_fire(ui: &mut Ui, camera: &Camera, game: &Forest, at: Cell, age: f32) {
    let (rect, part, calm) = (camera.rect(at), age / seconds(feel().blast), ui.settings.reduced_motion);
    if part >= 1.0 {
        return;
    }
    // The square is the blast's true reach, so that a miss explains itself.
    let reach = game.numbers.blast_cells as f32 * camera.cell;
    let square = rect.inset(-reach, -reach).overlap(camera.board).unwrap_or(rect);
    if calm {
        ui.border(square, 2.0 * camera.scale, Color::GOLD.faded(1.5 * (1.0 - part)));
    } else {
        ui.rounded(square, 3.0 * camera.scale, Color::APRICOT.faded(0.3 * (1.0 - part)));
        let (puff, count) =
            (Sprite::named("puff").frame(1 + usize::from(part > 0.5)), 2 * (square.w / camera.cell) as usize);
        for along in (0..count).map(|index| index as f32 / count as f32) {
            for (x, y) in [(along, 0.0), (1.0, along), (1.0 - along, 1.0), (0.0, 1.0 - along)] {
                let feet = Vec2::new(square.x + x * square.w, square.y + y * square.h + 4.0 * camera.scale);
                ui.standing(puff, feet, camera.scale, Color::PARCHMENT.faded(2.0 * (1.0 - part)));
            }
        }
    }
    let fire = Sprite::named("blast").frame(if calm { 3 } else { (part.sqrt() * 5.0) as usize });
    ui.tinted(fire, rect.inset(-1.5 * rect.w, -1.5 * rect.h), Color::WHITE.faded(2.5 * (1.0 - part)));
}

/// White for no chain, and gold at its longest.
pub fn chain_color(chain: u64) -> Color {
    Color::WHITE.mixed(Color::GOLD, (chain as f32 / 10.0).min(1.0))
}

/// The part of the chain's time that is left.
pub fn chain_part(game: &Forest, night: &Night) -> f32 {
    seconds(night.chain_left(game.now)) / seconds(night.numbers.chain_lasts)
}

pub fn draw_pop(ui: &mut Ui, camera: &Camera, at: Cell, (points, feat): (u64, Feat), age: f32) {
    // Each feat has its own height, since several may come at once.
    let (name, color, lasts, height) = match feat {
        Feat::Flower { chain } => (String::new(), chain_color(chain), 0.4, 0.8),
        Feat::Garland => (tr!(ui.lang, "forest.moon.garland"), Color::LIME, 0.9, 1.8),
        Feat::CloseShave => (tr!(ui.lang, "forest.moon.shave"), Color::ICE, 1.1, -1.9),
        Feat::Blast { wolves } => (tr!(ui.lang, "forest.moon.blast", n = wolves), Color::APRICOT, 1.2, 2.8),
    };
    let (part, calm) = (age / lasts, ui.settings.reduced_motion);
    if part >= 1.0 {
        return;
    }
    let is_large = points >= 300 && camera.cell >= 30.0;
    let swell = if calm || name.is_empty() { 0.0 } else { 1.0 - ease_out(age / 0.15) };
    let size = PIXEL * (if is_large { 1.5 } else { 1.0 } + swell);
    let style = Style::BODY.size(size).centered().outlined().decor().color(color.faded(4.0 * (1.0 - part)));
    let text = if name.is_empty() { points.to_string() } else { format!("{name} +{points}") };
    let rise = height + if calm { 0.0 } else { 0.5 * ease_out(part) };
    let center = camera.rect(Vec2::from(at) - Vec2::new(0.0, rise)).center();
    let rect = Rect::around(center, ui.text_width(&text, style), ui.line_height(style));
    ui.text(&text, rect.kept_in(camera.board.inset(PIXEL, -camera.cell)), style);
}

/// The eye is on Red, so that is where the chain is seen to run out.
pub fn draw_fuse(ui: &mut Ui, camera: &Camera, game: &Forest, night: &Night, red: Vec2) {
    let part = chain_part(game, night);
    if part > 0.0 && game.is_playing() {
        let fuse = Rect::around(
            camera.feet(red) + Vec2::new(0.0, 4.0 * camera.scale),
            1.2 * camera.cell,
            2.0 * camera.scale,
        );
        ui.fill(fuse.inset(-camera.scale, -camera.scale), Color::INK.faded(0.8));
        ui.fill(Rect { w: fuse.w * part, ..fuse }, chain_color(night.chain));
    }
}
