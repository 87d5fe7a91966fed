//! The keys on screen, for a finger or a mouse. After `f`, `t` or `/` they are the characters in sight.

use super::{play::Action, words, ScrollTale};
use crate::{
    art::geometry::Rect,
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
    let (w, h) = (columns as f32 * key, rows as f32 * (key + if rows < 3 { 12.0 } else { 0.0 }));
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
    let slots = rows * columns;
    let is_paged = fixed.len() + others.len() > slots;
    if is_paged {
        let pages: Vec<_> = others.chunks(slots - fixed.len() - 1).collect();
        others = pages[page % pages.len()].to_vec();
    }
    let from_top = game.awaited().is_some();
    let place = |slot: usize| {
        let row = if from_top { slot / columns } else { rows - 1 - slot / columns };
        pad.row(row, rows, 0.0).column(slot % columns, columns, 0.0)
    };
    let first_fixed = slots - fixed.len();
    for (slot, keys) in others.iter().enumerate().chain((first_fixed..).zip(&fixed)) {
        key_button(ui, actions, place(slot), keys, !from_top);
    }
    if is_paged {
        let more = actions.button(tr!(ui.lang, "scroll.more_keys"), Action::NextPage).icon("icon_chevron");
        ui.button(place(first_fixed - 1), more.icon_only().instant());
    }
}

fn key_button(ui: &mut Ui, actions: &PlayActions<ScrollTale>, rect: Rect, keys: &str, is_command: bool) {
    let (motion, usual) = (Motion::from_keys(keys).filter(|_| is_command), ui.theme);
    let mut label = keys::spoken(ui.lang, keys);
    match motion {
        Some(motion) => label += &format!(", {}", words::meaning(ui.lang, motion)),
        None => ui.theme.button = usual.button.mixed(usual.backdrop, 0.45),
    }
    let face = ui.button(rect, actions.button(label, Action::Type(keys.into())).blank().instant());
    ui.theme = usual;
    let ink = if motion.is_some() || keys.starts_with(ENTER) { usual.accent } else { usual.text };
    let arrow = motion.and_then(|motion| ['←', '↓', '↑', '→'].get(motion as usize));
    if keys.starts_with(ESCAPE) {
        ui.keys(&tr!(ui.lang, "key.escape"), face, ui.whole(1.5), ink);
    } else if let Some(arrow) = arrow.filter(|_| face.w > 64.0) {
        ui.keys(&format!("{keys}{arrow}"), face, PIXEL, ink);
    } else {
        ui.keys(keys, face, PIXEL, ink);
    }
}
