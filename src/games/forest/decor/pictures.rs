//! Where the woods' scenes go in menus and panels.

use crate::{
    art::{color::Color, geometry::Rect},
    games::forest::board::look::Look,
    rules::{
        forest::Forest,
        game::{Game, Status},
    },
    ui::{
        form::Form,
        painter::{Ui, PIXEL},
        scenery::{Scenery, Stage},
    },
};

pub const SHEET_WIDTH: f32 = 500.0;

/// A small picture with an edge.
pub fn framed(ui: &mut Ui, rect: Rect, scale: f32, scenery: Scenery) -> Stage {
    let stage = Stage::with_horizon(rect, ui.whole(scale), 14.0);
    scenery.draw_on(ui, stage);
    ui.border(rect, PIXEL, Color::INK);
    stage
}

/// A picture across a panel, with whatever `draw_over` adds. Returns whether the panel has room for one.
pub fn banner(form: &mut Form, scenery: Scenery, draw_over: &dyn Fn(&mut Ui, Stage)) -> bool {
    let Some(height) = form.banner_height(72.0 * PIXEL) else { return false };
    let scale = if height >= 66.0 * PIXEL { 1.5 * PIXEL } else { PIXEL };
    form.custom(height, &|ui, rect| {
        let stage = framed(ui, rect, scale, scenery.clone());
        draw_over(ui, stage);
    });
    true
}

/// How a game ended. One that is lost ends at dusk.
pub fn ending(look: Look, game: &Forest) -> Scenery {
    let dusk = Look::named("dusk");
    match game.catcher() {
        _ if game.status() == Status::Won => look.scenery("home"),
        _ if game.stranded => dusk.scenery("stranded"),
        Some(wolf) => dusk.scenery("caught").with("wolf", f32::from(wolf.kind as u8)),
        None => dusk.scenery("out_of_time"),
    }
}

/// The garland between two trees, with a flower for each that has been picked.
pub fn garland(look: Look, picked: u64, all: u64) -> Scenery {
    look.scenery("garland_between_trees").with("sewn", picked as f32 / all as f32)
}
