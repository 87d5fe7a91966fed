//! The scenes that the menus and the outcomes show in their vistas.

use super::vista::Vista;
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::forest::board::{cast::facing, look::Look, wolves::Pose},
    rules::{
        forest::{Forest, WolfKind},
        game::{Game, Status},
        grid::Dir,
    },
    ui::{
        form::Form,
        painter::{Ui, PIXEL},
    },
};

/// Below this height a panel leaves out its picture, so that its buttons show without scrolling.
const SHORT: f32 = 620.0;

/// Draws all of a vista.
pub type Picture = fn(&mut Ui, &Vista);

/// A small picture with an edge, which `draw` fills.
pub fn framed(ui: &mut Ui, rect: Rect, scale: f32, look: Look, draw: &dyn Fn(&mut Ui, &Vista)) {
    let vista = Vista::framed(rect, ui.whole(scale), 14.0, look);
    ui.clipped(rect.inset(PIXEL, PIXEL), &mut |ui| draw(ui, &vista));
    ui.border(rect, PIXEL, Color::INK);
}

/// A picture across a panel. Returns whether the window has room for one.
pub fn banner(form: &mut Form, look: Look, draw: &dyn Fn(&mut Ui, &Vista)) -> bool {
    let (fits, scale) = (form.ui.view.safe.h >= SHORT, 1.5 * PIXEL);
    if fits {
        form.custom(48.0 * scale, &|ui, rect| framed(ui, rect, scale, look, draw));
    }
    fits
}

/// What frames a picture that fills the window, where the meadow is deep enough for it.
pub fn outskirts(ui: &mut Ui, vista: &Vista) {
    let bounds = vista.bounds();
    if bounds.bottom() > 70.0 && bounds.w > 200.0 {
        vista.bush(ui, -52.0, 58.0);
        vista.bush(ui, 66.0, 52.0);
        vista.fir(ui, bounds.x + 26.0, bounds.bottom() - 6.0);
        vista.oak(ui, bounds.x + 2.0, bounds.bottom() + 2.0);
    }
    vista.foreground(ui);
}

/// Red runs for the cottage, with the wolf behind her.
pub fn chase(ui: &mut Ui, vista: &Vista) {
    let beat = ui.beat(6.0);
    vista.sky(ui);
    vista.land(ui);
    vista.grove(ui, 62.0);
    vista.path(ui, 16.0, 30.0);
    vista.cottage(ui, 34.0, 16.0);
    vista.bush(ui, -30.0, 11.0);
    vista.actor(ui, Sprite::named("granny").frame(beat / 2), 46.0, 23.0);
    vista.wolf(
        ui,
        (WolfKind::Grey, Pose::Walking(2 + beat % 2), Dir::Right),
        -36.0,
        27.0 - (beat % 2) as f32,
    );
    vista.put(ui, Sprite::named("puff").frame(beat), -18.0, 27.0, Color::WHITE.faded(0.7));
    vista.actor(ui, facing("red", Dir::Right).frame(2 + beat % 2), -6.0, 26.0 + (beat % 2) as f32);
    vista.actor(ui, Sprite::named("butterfly").frame(beat), -14.0, -6.0 - (beat / 2 % 3) as f32);
    for (kind, (x, y)) in [(8.0, 17.0), (-52.0, 42.0), (14.0, 44.0), (26.0, 41.0)].into_iter().enumerate() {
        vista.actor(ui, Sprite::named("flower").frame(kind + 1), x, y);
    }
    outskirts(ui, vista);
}

/// As much of the chase as a small frame has room for: Red, then the wolf, then the cottage.
pub fn cover(ui: &mut Ui, vista: &Vista) {
    let (bounds, beat) = (vista.bounds(), ui.beat(6.0));
    let (has_wolf, has_cottage) = (bounds.w >= 42.0, bounds.w >= 80.0 && bounds.h >= 44.0);
    let feet = bounds.bottom() - 4.0;
    vista.sky(ui);
    vista.land(ui);
    vista.path(ui, feet - 9.0, feet + 2.0);
    vista.oak(ui, bounds.x - 4.0, feet - 8.0);
    if has_cottage {
        vista.cottage(ui, 26.0, feet - 8.0);
        vista.actor(ui, Sprite::named("flower").frame(1), 10.0, feet + 3.0);
    }
    let red = if has_cottage { -6.0 } else { 11.0 * f32::from(has_wolf) };
    if has_wolf {
        let pose = (WolfKind::Grey, Pose::Walking(2 + beat % 2), Dir::Right);
        vista.wolf(ui, pose, red - 22.0, feet - (beat % 2) as f32);
    }
    vista.actor(ui, facing("red", Dir::Right).frame(2 + beat % 2), red, feet - 1.0 + (beat % 2) as f32);
}

/// A wolf on its crag at `x`, howling against the moon.
pub fn howl(ui: &mut Ui, vista: &Vista, x: f32, foot: f32) {
    // The trees are sunk to the foot of the crag, to keep them clear of the moon.
    let sunk = Vista { origin: vista.at(0.0, foot - 2.0), ..*vista };
    sunk.sky(ui);
    vista.moon(ui, x - 9.0, foot - 33.0);
    sunk.clearing(ui);
    vista.put(ui, Sprite::named("crag"), x, foot, vista.look.light);
    vista.wolf(ui, (WolfKind::Grey, Pose::Howling, Dir::Left), x - 9.0, foot - 22.0);
}

/// Red follows a garland while the pack wakes.
pub fn moonlight(ui: &mut Ui, vista: &Vista) {
    let beat = ui.beat(3.0);
    howl(ui, vista, 32.0, 5.0);
    vista.grove(ui, 68.0);
    vista.bush(ui, -36.0, 10.0);
    vista.actor(ui, Sprite::named("eyes").frame(usize::from(beat % 9 == 8)), -36.0, 5.0);
    vista.glow(ui, -26.0, 20.0, 36.0);
    vista.actor(ui, facing("red", Dir::Right).frame(beat % 2), -26.0, 28.0);
    for index in 0..4 {
        let name = if index == 3 { "golden_flower" } else { "flower" };
        vista.actor(ui, Sprite::named(name), -6.0 + 14.0 * index as f32, 28.0 + (index % 2) as f32 * 3.0);
    }
    outskirts(ui, vista);
}

/// A game that is lost ends at dusk.
pub fn ending_look(usual: Look, game: &Forest) -> Look {
    if game.status() == Status::Won {
        usual
    } else {
        Look::DUSK
    }
}

/// Red with Granny, with the wolf that caught her, or alone.
pub fn ending(ui: &mut Ui, vista: &Vista, game: &Forest) {
    let beat = ui.beat(3.0);
    vista.sky(ui);
    vista.land(ui);
    vista.grove(ui, 64.0);
    if game.status() == Status::Won {
        vista.cottage(ui, 28.0, 6.0);
        vista.actor(ui, Sprite::named("granny").frame(beat), 2.0, 11.0);
        vista.actor(ui, Sprite::named("red_cheer").frame(beat), -16.0, 11.0 - 2.0 * (beat % 2) as f32);
        return vista.actor(ui, Sprite::named("flower").frame(1), -33.0, 12.0);
    }
    if game.stranded {
        // She stands on the bank, and her plank floats away.
        vista.actor(ui, Sprite::named("red_caught"), -16.0, 11.0);
        for (y, [bank, open]) in [(8.0, [3, 1]), (16.0, [2, 0])] {
            for column in 0..=(vista.bounds().right() / 8.0) as usize + 1 {
                let water = Sprite::named("water").frame(if column == 0 { bank } else { open });
                vista.actor(ui, water, 8.0 * column as f32, y);
            }
        }
        return vista.actor(ui, Sprite::named("plank"), 20.0, 16.0 + (beat / 2 % 2) as f32);
    }
    let red = game.catcher().map_or(0.0, |wolf| {
        vista.wolf(ui, (wolf.kind, Pose::Lunging, Dir::Right), -12.0, 8.0 - (beat % 2) as f32);
        9.0
    });
    vista.actor(ui, Sprite::named("red_caught"), red, 11.0);
    for (kind, (x, y)) in [(15.0, 2.0), (22.0, 10.0), (29.0, 6.0)].into_iter().enumerate() {
        vista.actor(ui, Sprite::named("bud").frame(kind), red + x, y);
    }
}

/// Red gains on her own ghost, under a garland for a finishing line.
pub fn race(ui: &mut Ui, vista: &Vista) {
    let beat = ui.beat(6.0);
    let red = |frame: usize| facing("red", Dir::Right).frame(2 + frame % 2);
    vista.sky(ui);
    vista.land(ui);
    vista.garland(ui, Vec2::new(-48.0, -26.0), Vec2::new(56.0, -26.0), 14.0, 1.0);
    vista.grove(ui, 60.0);
    vista.path(ui, 14.0, 31.0);
    vista.put(ui, Sprite::named("red_right_rim").frame(3 - beat % 2), -18.0, 23.0, Color::GHOST);
    vista.put(ui, Sprite::named("icon_ghost"), -18.0, 5.0, Color::WHITE.faded(0.8));
    vista.actor(ui, red(beat), 4.0, 28.0 + (beat % 2) as f32);
    vista.actor(ui, Sprite::named("granny").frame(beat / 2), 38.0, 17.0);
    outskirts(ui, vista);
}

/// The five kinds of wolf, and Red peeping at them over a bush.
pub fn pack(ui: &mut Ui, vista: &Vista) {
    let beat = ui.beat(2.0);
    vista.sky(ui);
    vista.land(ui);
    vista.grove(ui, 62.0);
    vista.path(ui, 16.0, 30.0);
    vista.actor(ui, Sprite::named("red_down"), -28.0, 3.0 + (beat / 2 % 2) as f32);
    vista.bush(ui, -28.0, 11.0);
    for (index, kind) in WolfKind::ALL.into_iter().enumerate() {
        let pose = if kind == WolfKind::Sleeper { Pose::Asleep(beat) } else { Pose::Walking(beat % 2) };
        vista.wolf(ui, (kind, pose, Dir::Right), 22.0 * index as f32 - 44.0, 26.0 + (index % 2) as f32 * 3.0);
    }
    outskirts(ui, vista);
}

/// The garland hung at `height` between two trees, with the `sewn` part of its flowers.
pub fn garland(ui: &mut Ui, vista: &Vista, height: f32, sewn: f32) {
    let edge = vista.bounds().right();
    vista.sky(ui);
    vista.land(ui);
    vista.garland(ui, Vec2::new(24.0 - edge, height), Vec2::new(edge - 14.0, height), -height / 2.0, sewn);
    vista.oak(ui, 4.0 - edge, 10.0);
    vista.fir(ui, edge - 9.0, 9.0);
}
