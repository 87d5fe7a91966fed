//! The keys on screen, for a finger or a mouse. After `f`, `t` or `/` they are the characters in sight.

use super::{parchment::Inks, play::Action, words, ScrollTale};
use crate::{
    art::{color::Color, geometry::Rect},
    playthrough::PlayActions,
    rules::{
        keys::{BACKSPACE, ENTER, ESCAPE},
        scroll::{Family, Motion, Scroll, SIGHT_COLUMNS, SIGHT_LINES},
    },
    ui::{
        keys,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
    },
};
use std::collections::BTreeSet;

/// From the bottom row up, so that the keys used most are nearest the thumb and on the first page.
const MOTIONS: &str =
    "h j k l b w e  0 ^ $ f F t T  1 2 3 4 5 6 7  8 9 ; , / n \u{1b}  ? N * # % { }  gg G ge gE B W E";
const COLUMNS: usize = 7;
/// The share of an upright screen that the pad may take.
const MOST_HEIGHT: f32 = 0.38;

/// The keys that the lesson has taught. Counts need `0` before it is a motion.
fn motion_keys(taught: Family) -> Vec<String> {
    let family =
        |name: &str| Motion::from_keys(name).filter(|_| name != "0").map_or(Family::Counts, Motion::family);
    let names = MOTIONS.split(' ').filter(|name| !name.is_empty() && family(name) <= taught);
    names.map(String::from).collect()
}

/// What may follow a find, in the cursor's line, or what may come next in a search. Small letters come first.
fn letter_keys(game: &Scroll, motion: Motion, typed: &str) -> Vec<String> {
    let (text, at, typed) = (game.text(), game.at(), typed.chars().collect::<Vec<_>>());
    let reach = if motion.takes_letter() { 0 } else { SIGHT_LINES };
    let (left, right) = match motion {
        Motion::Find | Motion::Till => (at.x + 1, at.x + 2 * SIGHT_COLUMNS),
        Motion::FindBack | Motion::TillBack => (at.x - 2 * SIGHT_COLUMNS, at.x - 1),
        _ => (at.x - 2 * SIGHT_COLUMNS, at.x + 2 * SIGHT_COLUMNS),
    };
    let mut letters = BTreeSet::new();
    for y in (at.y - reach).max(0)..=(at.y + reach).min(text.line_count() - 1) {
        let line = text.line(y);
        let columns = left.max(0) as usize..line.len().min((right + 1) as usize);
        let next = columns.filter_map(|x| line[x..].strip_prefix(&typed[..])?.first());
        letters.extend(
            next.filter(|letter| !letter.is_control()).map(|&letter| (!letter.is_ascii_lowercase(), letter)),
        );
    }
    letters.into_iter().map(|(_, letter)| letter.into()).collect()
}

/// Draws the pad along the bottom of `area`, or at its right, and takes that room from it.
pub fn draw(ui: &mut Ui, actions: &PlayActions<ScrollTale>, area: &mut Rect, game: &Scroll, page: usize) {
    let (motions, key) = (motion_keys(game.setup().taught()), ui.view.target);
    let upright = ui.view.is_portrait();
    let (width, height) = if upright { (area.w, area.h * MOST_HEIGHT) } else { (area.w * 0.42, area.h) };
    let columns = ((width / key) as usize).clamp(4, COLUMNS).min(motions.len());
    let rows = motions.len().div_ceil(columns).min(((height / key) as usize).max(2));
    let (w, h) =
        (columns as f32 * key, rows as f32 * (key + if rows < 3 { 24.0 / rows as f32 } else { 0.0 }));
    let mut room = if upright { area.cut_bottom(h) } else { area.cut_right(w + GAP) };
    ui.fill(room, ui.theme.panel);
    let pad = room.cut_bottom(h).centered(if upright { width.min(480.0) } else { w }, h);

    // These stay on every page.
    let (fixed, mut others): (Vec<String>, _) = match game.awaited() {
        Some((motion, typed)) => {
            let edits = if motion.takes_pattern() { &[ESCAPE, BACKSPACE, ENTER][..] } else { &[ESCAPE] };
            (edits.iter().map(char::to_string).collect(), letter_keys(game, motion, typed))
        }
        None => (Vec::new(), motions),
    };
    let (slots, is_command) = (rows * columns, game.awaited().is_none());
    if !is_command && others.len() <= slots - columns {
        return draw_few_letters(ui, actions, pad, (rows, columns), &others, &fixed);
    }
    let is_paged = fixed.len() + others.len() > slots;
    if is_paged {
        let pages: Vec<_> = others.chunks(slots - fixed.len() - 1).collect();
        others = pages[page % pages.len()].to_vec();
    }
    let place = |slot: usize| {
        let row = if is_command { rows - 1 - slot / columns } else { slot / columns };
        pad.row(row, rows, 0.0).column(slot % columns, columns, 0.0)
    };
    let first_fixed = slots - fixed.len();
    for (slot, keys) in others.iter().enumerate().chain((first_fixed..).zip(&fixed)) {
        key_button(ui, actions, place(slot), keys, is_command);
    }
    if is_paged {
        let more = actions.button(tr!(ui.lang, "scroll.more_keys"), Action::NextPage).icon("icon_chevron");
        ui.button(place(first_fixed - 1), more.icon_only().instant());
    }
}

/// The letters grow to fill the pad, over a row of the keys that edit.
fn draw_few_letters(
    ui: &mut Ui,
    actions: &PlayActions<ScrollTale>,
    mut pad: Rect,
    (most_rows, most_columns): (usize, usize),
    letters: &[String],
    edits: &[String],
) {
    let is_sparse = letters.len() <= most_columns;
    let bottom = pad.cut_bottom(if is_sparse { pad.h / 2.0 } else { pad.h / most_rows as f32 });
    let squarest = (letters.len() as f32 * pad.h / pad.w).sqrt().round() as usize;
    let rows = squarest.min(most_rows - 1).max(letters.len().div_ceil(most_columns)).max(1);
    let lines: Vec<_> = letters.chunks(letters.len().div_ceil(rows).max(1)).collect();
    let places = lines.iter().enumerate().map(|(row, keys)| (pad.row(row, lines.len(), 0.0), *keys));
    for (line, keys) in places.chain([(bottom, edits)]) {
        for (column, key) in keys.iter().enumerate() {
            key_button(ui, actions, line.column(column, keys.len(), 0.0), key, false);
        }
    }
}

/// Like motions have one colour, as a shelf's books do.
fn family_color(family: Family) -> Color {
    Color::hex(match family {
        Family::Steps | Family::Counts => 0x2f5db3,
        Family::Words | Family::WordEnds | Family::BigWords => 0x1e5a3a,
        Family::Find | Family::Till | Family::Repeat => 0x9e2239,
        Family::Search | Family::Star => 0x6b3596,
        Family::Line | Family::Paragraphs | Family::Rows | Family::Brackets => 0x93592f,
    })
}

fn key_button(ui: &mut Ui, actions: &PlayActions<ScrollTale>, rect: Rect, keys: &str, is_command: bool) {
    let (motion, theme) = (Motion::from_keys(keys).filter(|_| is_command), ui.theme);
    let mut label = keys::spoken(ui.lang, keys);
    label.extend(motion.map(|motion| format!(", {}", words::meaning(ui.lang, motion))));
    let (body, ink) = match motion {
        Some(_) if ui.settings.high_contrast => (theme.button, theme.accent),
        Some(motion) => (family_color(motion.family()).mixed(theme.panel, 0.35), theme.text),
        None if keys.starts_with(ENTER) => (theme.accent, Color::INK),
        None if is_command || keys.starts_with([ESCAPE, BACKSPACE]) => (theme.button, theme.text),
        None => (Inks::CANDLELIT.paper, Color::INK),
    };
    let face = ui.keypad_key(rect, actions.button(label, Action::Type(keys.into())), body);
    let arrow = motion.and_then(|motion| ['←', '↓', '↑', '→'].get(motion as usize));
    let pixel = (face.w.min(face.h) / 16.0).floor().clamp(PIXEL, 5.0);
    if keys.starts_with(ESCAPE) {
        ui.keys(&tr!(ui.lang, "key.escape"), face, PIXEL, ink);
    } else if let Some(arrow) = arrow.filter(|_| face.w > 64.0) {
        ui.keys(&format!("{keys}{arrow}"), face, pixel, ink);
    } else {
        ui.keys(keys, face, pixel, ink);
    }
}
