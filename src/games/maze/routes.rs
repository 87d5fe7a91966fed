//! The review's picture: the player's route over the best one, with the worst stretches numbered.

use super::{
    plan::{self, Plan},
    tiles::{self, Tiles, TILE},
};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::maze::{Board, Maze, Review},
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const BEST: Color = Color::AZURE;
const YOURS: Color = Color::PAPER;
pub const WASTE: Color = Color::CORAL;
/// A maze with more tiles is drawn as a plan, which costs far less.
const MOST_TILES: i32 = 2000;

pub struct Routes {
    tiles: Tiles,
    plan: Plan,
}

impl Routes {
    pub fn new(board: &Board) -> Self {
        Self { tiles: Tiles::of(board), plan: Plan::of(board) }
    }

    pub fn draw(&self, ui: &mut Ui, mut area: Rect, maze: &Maze, review: &Review) {
        let board = maze.board();
        let key_height = 12.0 * PIXEL + GAP / 2.0;
        area.cut_bottom(key_height);
        let mut camera = plan::whole_view(ui, area, board, TILE / 8.0);
        if camera.cell * ui.view.unit >= 11.0 && board.width() * board.height() <= MOST_TILES {
            self.tiles.draw(ui, &camera, 0);
        } else {
            camera = plan::whole_view(ui, area, board, 1.0);
            self.plan.draw(ui, &camera);
        }
        ui.border(camera.board.inset(-PIXEL, -PIXEL), PIXEL, Color::INK);
        let thin = ui.whole(camera.cell / 6.0);
        plan::trace(ui, &camera, &review.best_route, camera.cell * 0.45, BEST);
        plan::trace(ui, &camera, &review.route, thin, YOURS);
        for stretch in &review.worst {
            plan::trace(ui, &camera, &review.route[stretch.stops.clone()], thin * 2.0, WASTE);
        }
        tiles::landmarks(ui, &camera, board, true, maze.has_key(), 0);
        let mut badges: Vec<Rect> = Vec::new();
        for (index, stretch) in review.worst.iter().enumerate() {
            let stops = &review.route[stretch.stops.clone()];
            let [before, after] =
                [(stops.len() - 1) / 2, stops.len() / 2].map(|stop| camera.rect(stops[stop]).center());
            let mut place = Rect::around(before.lerp(after, 0.5), 22.0, 22.0).kept_in(area);
            let inward = if place.x < area.center().x { GAP } else { -GAP };
            while badges.iter().any(|earlier| earlier.overlap(place).is_some()) {
                place.x += inward;
            }
            badge(ui, place, index);
            badges.push(place);
        }
        legend(ui, Rect::new(area.x, camera.board.bottom() + GAP / 2.0, area.w, 12.0 * PIXEL));
    }
}

/// The number of a stretch, counted from 0, as both the picture and the advice show it.
pub fn badge(ui: &mut Ui, rect: Rect, index: usize) {
    ui.rounded(rect, PIXEL, Color::INK);
    ui.rounded(rect.inset(PIXEL, PIXEL), PIXEL, WASTE);
    let style = Style::BODY.size(PIXEL).centered().bold().decor().color(Color::INK);
    ui.text(&(index + 1).to_string(), rect.moved(0.0, 1.0), style);
}

fn legend(ui: &mut Ui, line: Rect) {
    const SWATCH: f32 = 12.0;
    let style = Style::BODY.size(PIXEL).decor();
    let entries = [
        ("maze.route.best", BEST, 12.0),
        ("maze.route.yours", YOURS, PIXEL),
        ("maze.route.waste", WASTE, 3.0 * PIXEL),
    ];
    let entries = entries.map(|(key, color, thickness)| (tr!(ui.lang, key), color, thickness));
    let spacing = if line.w > 360.0 { 3.0 * GAP } else { 1.5 * GAP };
    let width = |ui: &Ui, text: &str| SWATCH + ui.text_width(text, style) + spacing;
    let mut line = line.centered(entries.iter().map(|entry| width(ui, &entry.0)).sum(), line.h);
    for (text, color, thickness) in entries {
        let mut entry = line.cut_left(width(ui, &text));
        ui.fill(entry.cut_left(SWATCH + GAP).centered(SWATCH, thickness), color);
        ui.text(&text, entry, style);
    }
}
