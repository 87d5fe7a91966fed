//! The ten best scores. Each has a key of its own, so that two windows' tables merge.

use crate::{
    art::color::Color,
    rules::forest::Setup,
    save::Save,
    ui::{
        form::Form,
        locale::tr,
        painter::{GAP, PIXEL},
        text::Style,
    },
};
use std::cmp::Reverse;

pub const KEPT: usize = 10;
/// An outcome lists only so many and the new score, so that its last buttons are near.
pub const TOP: usize = 3;

pub struct Score {
    key: String,
    pub points: u64,
    pub seed: u64,
}

/// Scores at a lowered speed have a table of their own.
fn prefix(assisted: bool) -> &'static str {
    if assisted {
        "forest.score.assisted."
    } else {
        "forest.score.full."
    }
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
    let mut scores: Vec<Score> = save.keys(prefix(assisted)).filter_map(score).collect();
    scores.sort_by_key(|score| Reverse(score.points));
    scores
}

pub fn ten_best(save: &Save, assisted: bool) -> Vec<Score> {
    all(save, assisted).into_iter().take(KEPT).collect()
}

pub fn is_empty(save: &Save) -> bool {
    [false, true].into_iter().all(|assisted| save.keys(prefix(assisted)).next().is_none())
}

/// Returns the score's place, from 1, if it is among the ten.
pub fn enter(save: &mut Save, setup: &Setup, points: u64, now_ms: u64) -> Option<usize> {
    if points == 0 {
        return None;
    }
    let key = format!("{}{now_ms:015}.{}", prefix(setup.is_assisted()), setup.seed);
    save.raise(&key, points);
    let scores = all(save, setup.is_assisted());
    scores.iter().skip(KEPT).for_each(|score| save.remove(&score.key));
    scores.iter().take(KEPT).position(|score| score.key == key).map(|index| index + 1)
}

/// The first `rows` of the table, and the score at `place` picked out.
pub fn fill_table(form: &mut Form, assisted: bool, rows: usize, place: Option<usize>) {
    let (lang, theme, scores) = (form.lang, form.ui.theme, ten_best(form.ui.save, assisted));
    if scores.is_empty() {
        return;
    }
    form.section(&tr!(lang, if assisted { "forest.moon.table.assisted" } else { "forest.moon.table" }));
    let line = form.ui.line_height(Style::BODY);
    for (score, number) in
        scores.iter().zip(1..).filter(|&(_, number)| number <= rows || place == Some(number))
    {
        form.custom(line, &|ui, rect| {
            let is_new = place == Some(number);
            ui.rounded(
                rect,
                PIXEL,
                if is_new { theme.accent } else { Color::INK.faded(0.25 * (number % 2) as f32) },
            );
            let (mut row, ink) = (rect.inset(GAP, 0.0), |usual| if is_new { Color::INK } else { usual });
            let text = format!("{number}.  {}", score.points);
            let style = Style::BODY.bold().color(ink(theme.text));
            ui.text(&text, row.cut_left(ui.text_width(&text, style) + GAP), style);
            ui.text(&format!("#{}", score.seed), row, Style::BODY.right().color(ink(theme.dim)));
        });
        form.gap(PIXEL - GAP);
    }
    form.gap(GAP);
}
