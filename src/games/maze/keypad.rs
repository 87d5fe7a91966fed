//! The maze's keypad. Each jump to a wall lies beside its single step.

use crate::{
    art::{atlas::Sprite, geometry::Rect},
    rules::maze::{Allowed, ESCAPE},
    scene::Actions,
    typing::{
        keypad::{draw_rows, PadKey, Tone},
        Action,
    },
    ui::{
        locale::{tr, Lang},
        painter::{Ui, GAP},
        scenery::Scenery,
    },
};

const ROOMY: [&str; 4] = ["1 2 3 4 5 Esc", "6 7 8 9 .", "0 G gg $", "h j k l"];
const SQUAT: [&str; 3] = ["1 2 3 4 5 6 7", "0 G gg $ 8 9", "h j k l . Esc"];
const DIGITS: [&str; 4] = ["1 2 3", "4 5 6", "7 8 9", "Esc ."];
const MOTIONS_WIDE: [&str; 2] = ["0 G gg $", "h j k l"];
const MOTIONS_TALL: [&str; 4] = ["0 h", "G j", "gg k", "$ l"];

/// Steps are the brightest, runs to a wall come next, and digits are dark.
fn key(lang: Lang, name: &str, allowed: Allowed) -> PadKey {
    let step =
        |meaning, turns| (Some(meaning), Tone::Main, Some(Sprite::named("icon_arrow").turned(turns)), true);
    let run = |meaning, turns, usable| {
        (Some(meaning), Tone::Plain, Some(Sprite::named("icon_skip").turned(turns)), usable)
    };
    let (meaning, tone, icon, usable) = match name {
        "k" => step("maze.pad.up", 0),
        "l" => step("maze.pad.right", 1),
        "j" => step("maze.pad.down", 2),
        "h" => step("maze.pad.left", 3),
        "gg" => run("maze.pad.top", 3, allowed.column),
        "$" => run("maze.pad.line_end", 0, allowed.line),
        "G" => run("maze.pad.bottom", 1, allowed.column),
        "0" if allowed.line => run("maze.pad.line_start", 2, true),
        "0" => (None, Tone::Dark, None, allowed.largest_count > 9),
        "." => (Some("maze.pad.repeat"), Tone::Dark, None, allowed.repeat),
        "Esc" => (Some("maze.pad.escape"), Tone::Dark, None, allowed.largest_count > 0),
        _ => (None, Tone::Dark, None, allowed.largest_count > 0),
    };
    let key = PadKey::new(name.replace("Esc", &ESCAPE.to_string()), if usable { tone } else { Tone::Faint });
    PadKey { meaning: meaning.map(|meaning| tr!(lang, meaning)), icon, ..key }
}

/// The rows that have a key which the lesson allows.
fn taught(lang: Lang, rows: &[&str], allowed: Allowed) -> Vec<Vec<PadKey>> {
    let rows = rows.iter().map(|row| Vec::from_iter(row.split(' ').map(|name| key(lang, name, allowed))));
    rows.filter(|row| row.iter().any(|key| !matches!(key.tone, Tone::Faint))).collect()
}

/// Draws the pad along the bottom of `area`, or at its two sides, and takes that room from it.
pub fn draw(ui: &mut Ui, actions: &Actions<Action>, area: &mut Rect, allowed: Allowed) {
    let target = ui.view.target;
    if ui.view.is_portrait() {
        let roomy = area.h > 560.0 || area.w < 7.0 * target;
        let rows = taught(ui.lang, if roomy { &ROOMY } else { &SQUAT }, allowed);
        let key = target + if area.h <= 700.0 { 0.0 } else { 48.0 / rows.len() as f32 };
        let margin = if roomy { GAP } else { 0.0 };
        let tray = area.cut_bottom(key * rows.len() as f32 + margin);
        ui.fill(tray, ui.theme.panel);
        return draw_rows(ui, actions, tray.centered(tray.w.min(480.0) - margin, tray.h - margin), &rows);
    }
    let key = if area.w > 1000.0 { target + 4.0 } else { target };
    let motions: &[&str] = if area.w > 780.0 { &MOTIONS_WIDE } else { &MOTIONS_TALL };
    for (rows, is_left) in
        [(taught(ui.lang, &DIGITS, allowed), true), (taught(ui.lang, motions, allowed), false)]
    {
        let Some(columns) = rows.iter().map(Vec::len).max() else { continue };
        let width = columns as f32 * key + GAP;
        let side = if is_left { area.cut_left(width) } else { area.cut_right(width) };

        let height = ((key + 16.0) * rows.len() as f32).min(side.h - GAP);
        Scenery::named("hall_behind_keys").with("lit", side.h - height - 240.0).draw(ui, side);
        draw_rows(ui, actions, side.inset(GAP / 2.0, GAP / 2.0).cut_bottom(height), &rows);
    }
}
