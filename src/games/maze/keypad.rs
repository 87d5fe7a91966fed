//! The keys on screen, for a finger or a mouse. Each jump to a wall lies beside its single step.

use super::MazeTale;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::PlayActions,
    rules::maze::{Allowed, ESCAPE},
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        scenery::Scenery,
    },
};

const ROOMY: [&str; 4] = ["1 2 3 4 5 Esc", "6 7 8 9 .", "0 G gg $", "h j k l"];
const SQUAT: [&str; 3] = ["1 2 3 4 5 6 7", "0 G gg $ 8 9", "h j k l . Esc"];
const DIGITS: [&str; 4] = ["1 2 3", "4 5 6", "7 8 9", "Esc ."];
const MOTIONS_WIDE: [&str; 2] = ["0 G gg $", "h j k l"];
const MOTIONS_TALL: [&str; 4] = ["0 h", "G j", "gg k", "$ l"];

/// A key of the pad.
#[derive(Clone, Copy, Hash)]
pub struct Pad(pub &'static str);

impl Pad {
    pub fn keys(self) -> String {
        match self.0 {
            "Esc" => ESCAPE.into(),
            keys => keys.into(),
        }
    }

    /// The locale key of what it does, the way that it points, and whether a lesson has it.
    fn meaning(self, allowed: Allowed) -> (Option<&'static str>, Option<usize>, bool) {
        let (meaning, dir, usable) = match self.0 {
            "k" => ("maze.pad.up", Some(0), true),
            "l" => ("maze.pad.right", Some(1), true),
            "j" => ("maze.pad.down", Some(2), true),
            "h" => ("maze.pad.left", Some(3), true),
            "gg" => ("maze.pad.top", Some(0), allowed.column),
            "$" => ("maze.pad.line_end", Some(1), allowed.line),
            "G" => ("maze.pad.bottom", Some(2), allowed.column),
            "0" => ("maze.pad.line_start", Some(3), allowed.line || allowed.largest_count > 9),
            "." => ("maze.pad.repeat", None, allowed.repeat),
            "Esc" => ("maze.pad.escape", None, allowed.largest_count > 0),
            _ => return (None, None, allowed.largest_count > 0),
        };
        (Some(meaning), dir, usable)
    }
}

/// The rows that have a key which the lesson allows.
fn taught(rows: &[&'static str], allowed: Allowed) -> Vec<&'static str> {
    rows.iter().copied().filter(|row| row.split(' ').any(|name| Pad(name).meaning(allowed).2)).collect()
}

/// Draws the pad along the bottom of `area`, or at its two sides, and takes that room from it.
pub fn draw(ui: &mut Ui, actions: &PlayActions<MazeTale>, area: &mut Rect, allowed: Allowed) {
    let target = ui.view.target;
    if ui.view.is_portrait() {
        let roomy = area.h > 560.0 || area.w < 7.0 * target;
        let rows = taught(if roomy { &ROOMY } else { &SQUAT }, allowed);
        let key = target + if area.h <= 700.0 { 0.0 } else { 48.0 / rows.len() as f32 };
        let margin = if roomy { GAP } else { 0.0 };
        let tray = area.cut_bottom(key * rows.len() as f32 + margin);
        ui.fill(tray, ui.theme.panel);
        return block(
            ui,
            actions,
            tray.centered(tray.w.min(480.0) - margin, tray.h - margin),
            &rows,
            allowed,
        );
    }
    let key = if area.w > 1000.0 { target + 4.0 } else { target };
    let motions: &[&str] = if area.w > 780.0 { &MOTIONS_WIDE } else { &MOTIONS_TALL };
    for (rows, is_left) in [(taught(&DIGITS, allowed), true), (taught(motions, allowed), false)] {
        let Some(columns) = rows.iter().map(|row| row.split(' ').count()).max() else { continue };
        let width = columns as f32 * key + GAP;
        let side = if is_left { area.cut_left(width) } else { area.cut_right(width) };

        let height = ((key + 16.0) * rows.len() as f32).min(side.h - GAP);
        Scenery::named("hall_behind_keys").with("lit", side.h - height - 240.0).draw(ui, side);
        block(ui, actions, side.inset(GAP / 2.0, GAP / 2.0).cut_bottom(height), &rows, allowed);
    }
}

fn block(ui: &mut Ui, actions: &PlayActions<MazeTale>, area: Rect, rows: &[&'static str], allowed: Allowed) {
    for (y, row) in rows.iter().enumerate() {
        let (line, columns) = (area.row(y, rows.len(), 0.0), row.split(' ').count());
        for (x, name) in row.split(' ').enumerate() {
            key(ui, actions, line.column(x, columns, 0.0), Pad(name), allowed);
        }
    }
}

/// Steps are the brightest, runs to a wall come next, and digits are dark.
fn key(ui: &mut Ui, actions: &PlayActions<MazeTale>, rect: Rect, pad: Pad, allowed: Allowed) {
    let ((meaning, dir, usable), name, theme) = (pad.meaning(allowed), pad.0, ui.theme);
    let label = meaning.map_or(name.to_owned(), |meaning| format!("{name}, {}", tr!(ui.lang, meaning)));
    let is_step = "hjkl".contains(name);
    let (body, ink) = match dir {
        _ if !usable => (theme.panel.mixed(theme.button, 0.25), theme.text.faded(0.25)),
        Some(_) if is_step => (theme.accent, Color::INK),
        Some(_) => (theme.button.mixed(theme.edge, 0.3), theme.text),
        None => (theme.button.mixed(theme.backdrop, 0.2), theme.text),
    };
    let mut face = ui.keypad_key(rect, actions.button(label, pad), body);
    let is_run = !is_step && (name != "0" || allowed.line);
    if let Some(dir) = dir.filter(|_| is_step || is_run) {
        let icon = if is_step {
            Sprite::named("icon_arrow").turned(dir)
        } else {
            Sprite::named("icon_skip").turned(dir + 3)
        };
        let side = if face.w > 80.0 { 24.0 } else { 12.0 };
        let corner =
            if face.w > face.h.min(72.0) + GAP { face.cut_right(side + 12.0) } else { face.cut_bottom(14.0) };
        ui.fitted(icon, corner.centered(side, side), ink.faded(0.55));
    }
    ui.keys(name, face, if name.len() < 3 && face.h > 36.0 { 3.0 } else { PIXEL }, ink);
}
