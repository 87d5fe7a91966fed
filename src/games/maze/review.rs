//! The end of a maze: the result, the player's route over the best one, and where keys were wasted.

use super::{
    map::{self, Plan},
    records,
    tiles::{self, Tiles, TILE},
    words, MazeTale,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::{rank::against_par, Play, PlayActions},
    rules::maze::{self, Maze, Score, Stretch},
    typing::{
        coach::WASTE,
        review::{self, Row, Verdict},
    },
    ui::{
        clock::minutes_and_seconds,
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const PANEL_WIDTH: f32 = 480.0;
const BADGE: f32 = 24.0;
const BEST: Color = Color::AZURE;
const YOURS: Color = Color::PAPER;
/// A maze with more tiles is drawn as a plan, which costs far less.
const MOST_TILES: i32 = 2000;

pub struct Review {
    routes: maze::Review,
    tiles: Tiles,
    plan: Plan,
}

impl Review {
    pub fn of(play: &Play<MazeTale>) -> Self {
        let board = play.game().board();
        Self { routes: maze::Review::of(play.run()), tiles: Tiles::of(board), plan: Plan::of(board) }
    }

    pub fn verdict(lang: Lang, play: &Play<MazeTale>) -> Verdict {
        let maze = play.game();
        let mut remarks = vec![match (maze.score(), maze.to_key()) {
            (Some(_), _) => against_par(lang, maze.over_par().into()),
            (None, Some(tiles)) => tr!(lang, "maze.to_key", n = tiles),
            (None, None) => tr!(lang, "maze.to_exit", n = maze.to_exit()),
        }];
        if let Some(score) = maze.score().filter(|_| !maze.is_lesson()) {
            remarks.push(minutes_and_seconds(maze.elapsed()));
            remarks.push(format!("{} {}", tr!(lang, "maze.score"), score.points));
        }
        Verdict {
            heading: words::ending(lang, maze),
            stars: play.is_won().then(|| records::stars(maze)),
            figure: Sprite::named("maze_hero_large").frame(if play.is_won() { 2 } else { 3 }),
            headline: words::keys_and_par(lang, maze),
            remarks,
        }
    }

    /// The worst stretch, or in detail all of them and the parts of the score.
    pub fn fill(
        &self,
        form: &mut Form,
        actions: &PlayActions<MazeTale>,
        play: &Play<MazeTale>,
        is_detailed: bool,
    ) {
        let row = |(index, stretch): (usize, &Stretch)| Row {
            picture: Box::new(move |ui, rect| badge(ui, rect.centered(BADGE, BADGE), index)),
            typed: stretch.typed.clone(),
            better: stretch.better.clone(),
            over_par: stretch.wasted() as i64,
        };
        let worst = self.routes.worst.iter().take(if is_detailed { usize::MAX } else { 1 });
        let rows: Vec<_> = worst.enumerate().map(row).collect();
        if !rows.is_empty() {
            form.section(&tr!(form.lang, "maze.advice"));
        }
        review::fill_table(form, BADGE, &rows);
        review::fill_links(form, actions, "maze.details", is_detailed);
        if let Some(score) = play.game().score().filter(|_| is_detailed && !play.game().is_lesson()) {
            score_parts(form, score);
            form.gap(GAP / 2.0);
        }
    }

    /// Draws the routes, and returns the room beside or below them.
    pub fn draw(&self, ui: &mut Ui, maze: &Maze, title: &str) -> Rect {
        ui.backdrop("maze_wall");
        let (mut area, board) = (ui.titled_header(title), maze.board());
        let picture = if ui.view.is_portrait() {
            let snug = area.w * board.height() as f32 / board.width() as f32 + 4.0 * GAP;
            area.cut_top(snug.min(area.h * 0.32))
        } else {
            let panel = PANEL_WIDTH * if ui.settings.large_text { 1.3 } else { 1.0 };
            area.cut_left((area.w - panel - 2.0 * GAP).max(area.w * 0.36))
        };
        self.draw_routes(ui, picture.inset(GAP, GAP / 2.0), maze);
        area
    }

    fn draw_routes(&self, ui: &mut Ui, mut area: Rect, maze: &Maze) {
        let (board, review) = (maze.board(), &self.routes);
        let legend_rows = if legend_width(ui, &LEGEND) <= area.w + 2.0 * GAP { 1 } else { LEGEND.len() };
        area.cut_bottom(legend_rows as f32 * LEGEND_ROW + GAP / 2.0);
        let mut camera = map::whole_view(ui, area, board, TILE / 8.0);
        if camera.cell * ui.view.unit >= 11.0 && board.width() * board.height() <= MOST_TILES {
            self.tiles.draw(ui, &camera, 0);
        } else {
            camera = map::whole_view(ui, area, board, 1.0);
            self.plan.draw(ui, &camera);
        }
        ui.border(camera.board.inset(-PIXEL, -PIXEL), PIXEL, Color::INK);
        let thin = ui.whole(camera.cell / 6.0);
        map::trace(ui, &camera, &review.best_route, camera.cell * 0.45, BEST);
        map::trace(ui, &camera, &review.route, thin, YOURS);
        for stretch in &review.worst {
            map::trace(ui, &camera, &review.route[stretch.stops.clone()], thin * 2.0, WASTE);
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
        let line = Rect::new(area.x, camera.board.bottom() + GAP / 2.0, area.w, LEGEND_ROW);
        for (row, entries) in LEGEND.chunks(LEGEND.len() / legend_rows).enumerate() {
            legend(ui, line.moved(0.0, row as f32 * LEGEND_ROW), entries);
        }
    }
}

/// The number of a stretch, counted from 0, as both the picture and the advice show it.
fn badge(ui: &mut Ui, rect: Rect, index: usize) {
    ui.rounded(rect, PIXEL, Color::INK);
    ui.rounded(rect.inset(PIXEL, PIXEL), PIXEL, WASTE);
    let style = Style::BODY.size(PIXEL).centered().bold().decor().color(Color::INK);
    ui.text(&(index + 1).to_string(), rect.moved(0.0, 1.0), style);
}

/// A kind of route: its name's locale key, its colour and its thickness.
type LegendEntry = (&'static str, Color, f32);

const LEGEND: [LegendEntry; 3] = [
    ("maze.route.best", BEST, 12.0),
    ("maze.route.yours", YOURS, PIXEL),
    ("maze.route.waste", WASTE, 3.0 * PIXEL),
];
const LEGEND_ROW: f32 = 12.0 * PIXEL;
const SWATCH: f32 = 12.0;

fn legend_width(ui: &Ui, entries: &[LegendEntry]) -> f32 {
    let words = |key| ui.text_width(&tr!(ui.lang, key), Style::BODY.size(PIXEL));
    entries.iter().map(|entry| SWATCH + words(entry.0) + 2.0 * GAP).sum()
}

fn legend(ui: &mut Ui, line: Rect, entries: &[LegendEntry]) {
    let mut line = line.centered(legend_width(ui, entries), line.h);
    for &(key, color, thickness) in entries {
        let mut place = line.cut_left(legend_width(ui, &[(key, color, thickness)]));
        ui.fill(place.cut_left(SWATCH + GAP).centered(SWATCH, thickness), color);
        ui.text(&tr!(ui.lang, key), place, Style::BODY.size(PIXEL).decor());
    }
}

fn score_parts(form: &mut Form, score: Score) {
    let lang = form.lang;
    let cost = |tenths| String::from(if tenths > 0 { "−" } else { "" }) + &words::decimal(lang, tenths, 1);
    let rows = [
        ("maze.score.time", cost(score.time_tenths)),
        ("maze.score.keys", cost(score.keystroke_tenths)),
        ("maze.score.size", format!("×{}", words::decimal(lang, score.factor_hundredths, 2))),
        ("maze.score", score.points.to_string()),
    ];
    let is_wide = form.width > 380.0 && !form.ui.settings.large_text;
    for row in rows.map(|(name, value)| (tr!(lang, name), value)).chunks(if is_wide { 4 } else { 2 }) {
        form.stats(row);
    }
}
