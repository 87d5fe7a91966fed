//! The keys on screen, for a finger or a mouse. After `f`, `t` or `/` they are the characters in sight.

use super::{play::Action, words, ScrollTale};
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
use std::{cmp::Reverse, collections::BTreeSet};

/// From the bottom row up, so that the keys used most are nearest the thumb and on the first page.
const MOTIONS: &str =
    "h j k l b w e  8 9 0 ^ $ f F  1 2 3 4 5 6 7  t T ; , / n \u{1b}  ? N * # % { }  gg G ge gE B W E";
/// Old ivory, which is darker than the parchment.
const KEY: Color = Color::WHEAT;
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
    // A search can be begun in any lesson, and its keys need two rows.
    let least_rows = if game.awaited().is_some() { 2 } else { 1 };
    let rows = motions.len().div_ceil(columns).max(least_rows).min(((height / key) as usize).max(2));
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
    // Where the whole alphabet fits, letters keep their places, and those that lead nowhere are sunk.
    let in_sight = others.clone();
    let mut alphabet: Vec<String> = ('a'..='z').map(String::from).collect();
    alphabet.extend(
        in_sight.iter().filter(|key| !key.starts_with(|letter: char| letter.is_ascii_lowercase())).cloned(),
    );
    if !is_command && alphabet.len() + fixed.len() <= slots {
        others = alphabet;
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
    if is_command {
        sort_digits(&mut others, columns);
    }
    for slot in (others.len()..first_fixed - usize::from(is_paged)).filter(|_| !is_command) {
        ui.well(place(slot).inset(PIXEL, PIXEL));
    }
    for (slot, keys) in others.iter().enumerate().chain((first_fixed..).zip(&fixed)) {
        if slot >= first_fixed || in_sight.contains(keys) {
            key_button(ui, actions, place(slot), keys, is_command);
        } else {
            let socket = ui.well(place(slot).inset(PIXEL, PIXEL));
            ui.keys(keys, socket, PIXEL, ui.theme.dim.faded(0.25));
        }
    }
    if is_paged {
        let more = actions.button(tr!(ui.lang, "scroll.more_keys"), Action::NextPage).icon("icon_chevron");
        ui.button(place(first_fixed - 1), more.icon_only().instant());
    }
}

/// Puts the digits in reading order among the slots that they have, whose rows go from the bottom up.
fn sort_digits(keys: &mut [String], columns: usize) {
    let mut slots: Vec<usize> = (0..keys.len()).filter(|&slot| keys[slot].parse::<u8>().is_ok()).collect();
    let mut digits: Vec<String> = slots.iter().map(|&slot| keys[slot].clone()).collect();
    slots.sort_by_cached_key(|&slot| Reverse((slot / columns) as u64));
    digits.sort_by_cached_key(|digit| "1234567890".find(&digit[..]).map_or(u64::MAX, |place| place as u64));
    slots.into_iter().zip(digits).for_each(|(slot, digit)| keys[slot] = digit);
}

/// Like motions have one colour, along the foot of their keys.
fn family_color(family: Family) -> Color {
    match family {
        Family::Steps | Family::Counts => Color::BLUE,
        Family::Words | Family::WordEnds | Family::BigWords => Color::FIR,
        Family::Find | Family::Till | Family::Repeat => Color::CRIMSON,
        Family::Search | Family::Star => Color::PURPLE,
        Family::Line | Family::Paragraphs | Family::Rows | Family::Brackets => Color::CHESTNUT,
    }
}

fn key_button(ui: &mut Ui, actions: &PlayActions<ScrollTale>, rect: Rect, keys: &str, is_command: bool) {
    let (motion, theme) = (Motion::from_keys(keys).filter(|_| is_command), ui.theme);
    let mut label = keys::spoken(ui.lang, keys);
    label.extend(motion.map(|motion| format!(", {}", words::meaning(ui.lang, motion))));
    let (body, ink) = match motion {
        Some(Motion::LineStart) => (theme.button, theme.accent.recolored(theme.text)),
        Some(_) => (theme.button.recolored(KEY), theme.accent.recolored(Color::INK)),
        None if keys.starts_with(ENTER) => (theme.accent, Color::INK),
        None if is_command || keys.starts_with([ESCAPE, BACKSPACE]) => (theme.button, theme.text),
        None => (KEY, Color::INK),
    };
    let face = ui.keypad_key(rect, actions.button(label, Action::Type(keys.into())), body);
    if let Some(motion) = motion {
        ui.fill({ face }.cut_bottom(PIXEL).inset(4.0 * PIXEL, 0.0), family_color(motion.family()));
    }
    let arrow = motion.and_then(|motion| ['←', '↓', '↑', '→'].get(motion as usize));
    let pixel = (face.w.min(face.h) / 16.0).floor().clamp(PIXEL, 3.0);
    if keys.starts_with(ESCAPE) {
        ui.keys(&tr!(ui.lang, "key.escape"), face, PIXEL, ink);
    } else if let Some(arrow) = arrow.filter(|_| face.w > 64.0) {
        ui.keys(&format!("{keys}{arrow}"), face, pixel, ink);
    } else {
        ui.keys(keys, face, pixel, ink);
    }
}
