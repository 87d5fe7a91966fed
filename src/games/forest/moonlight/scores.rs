//! The ten best scores. Each has a key of its own, so that two windows' tables merge.

use crate::{
    art::{color::Color, geometry::Rect},
    rules::forest::Setup,
    save::{Highest, Key, Save},
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};
use std::cmp::Reverse;

pub const KEPT: usize = 10;
/// Of each step of the podium, from left to right: its place, its height in lines, and its metal.
const PODIUM: [(usize, f32, Color); 3] =
    [(2, 1.5, Color::SILVER), (1, 2.0, Color::GOLD), (3, 1.2, Color::TAN)];

pub struct Score {
    key: String,
    pub points: u64,
    pub seed: u64,
}

/// Scores at a lowered speed have a table of their own.
fn table(assisted: bool) -> Key<Highest> {
    Key::new("forest.score").of(if assisted { "assisted" } else { "full" })
}

/// Best first; of equals, the earlier.
fn all(save: &Save, assisted: bool) -> Vec<Score> {
    let score = |key: &str| {
        Some(Score {
            key: key.into(),
            points: save.number(key)?,
            seed: key.rsplit('.').next()?.parse().ok()?,
        })
    };
    let mut scores: Vec<Score> = save.keys(&table(assisted).of("")).filter_map(score).collect();
    scores.sort_by_cached_key(|score| Reverse(score.points));
    scores
}

pub fn ten_best(save: &Save, assisted: bool) -> Vec<Score> {
    all(save, assisted).into_iter().take(KEPT).collect()
}

/// The player's best among the ten on this board, at full speed.
pub fn best_on(save: &Save, seed: u64) -> Option<u64> {
    all(save, false).iter().find(|score| score.seed == seed).map(|score| score.points)
}

pub fn is_empty(save: &Save) -> bool {
    [false, true].into_iter().all(|assisted| save.keys(&table(assisted).of("")).next().is_none())
}

/// Returns the score's place, from 1, if it is among the ten.
pub fn enter(save: &mut Save, setup: &Setup, points: u64, now_ms: u64) -> Option<usize> {
    if points == 0 {
        return None;
    }
    let key = table(setup.is_assisted()).of(format_args!("{now_ms:015}")).of(setup.seed);
    save.raise(key.clone(), points);
    let scores = all(save, setup.is_assisted());
    scores.iter().skip(KEPT).for_each(|score| save.remove(&score.key));
    scores.iter().take(KEPT).position(|score| score.key == *key).map(|index| index + 1)
}

/// The best three on a podium, and the rest in columns under it.
pub fn fill_table(form: &mut Form, assisted: bool) {
    let (lang, scores) = (form.lang, ten_best(form.ui.save, assisted));
    if scores.is_empty() {
        return;
    }
    form.section(&tr!(lang, if assisted { "forest.moon.table.assisted" } else { "forest.moon.table" }));
    let line = form.ui.line_height(Style::BODY);
    form.custom(3.0 * line + GAP, &|ui, rect| draw_podium(ui, rect, &scores));
    let rest = scores.get(PODIUM.len()..).unwrap_or_default();
    form.tiles(rest.len(), 4.4 * line, line - GAP / 2.0, &|ui, index, rect| {
        let text = format!("{}.  {}", PODIUM.len() + index + 1, rest[index].points);
        ui.text(&text, rect.inset(0.0, -GAP / 4.0), Style::BODY.centered().color(ui.theme.dim));
    });
}

fn draw_podium(ui: &mut Ui, rect: Rect, scores: &[Score]) {
    let line = ui.line_height(Style::BODY);
    for (column, (place, height, metal)) in PODIUM.into_iter().enumerate() {
        let (mut room, score) = (rect.column(column, PODIUM.len(), PIXEL), scores.get(place - 1));
        let step = room.cut_bottom((height * line).round() + GAP / 2.0);
        let face = ui.raised(step, ui.theme.button.mixed(Color::COBALT, 0.85), false);
        ui.fill(Rect { h: 2.0 * PIXEL, ..step.inset(PIXEL, PIXEL) }, metal);
        ui.text(
            &place.to_string(),
            face.moved(0.0, PIXEL),
            Style::BODY.bold().centered().color(metal).decor(),
        );
        if let Some(score) = score {
            let style = Style::BODY.centered().bold().color(metal).decor();
            ui.text(&score.points.to_string(), room.cut_bottom(line), style);
        }
    }
    for (score, place) in scores.iter().zip(1..=PODIUM.len()) {
        ui.describe(&format!("{place}.  {}", score.points));
    }
}
