//! The keys on screen, for a finger or a mouse. Each jump to a wall lies beside its single step.

use super::MazeTale;
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::PlayActions,
    rules::maze::{Allowed, ESCAPE},
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const ROOMY: [&str; 4] = ["1 2 3 4 5", "6 7 8 9 00", "0 G gg $ Esc", "h j k l ."];
const SQUAT: [&str; 3] = ["1 2 3 4 5 6 7", "0 G gg $ 8 9 00", "h j k l . Esc"];
const DIGITS: [&str; 4] = ["1 2 3", "4 5 6", "7 8 9", "Esc 00 ."];
const MOTIONS_WIDE: [&str; 2] = ["0 G gg $", "h j k l"];
const MOTIONS_TALL: [&str; 4] = ["0 h", "G j", "gg k", "$ l"];

/// A key of the pad. `00` is the zero among the digits, and types the same as the motion `0`.
#[derive(Clone, Copy, Hash)]
pub struct Pad(pub &'static str);

impl Pad {
    pub fn keys(self) -> String {
        match self.0 {
            "Esc" => ESCAPE.into(),
            "00" => "0".into(),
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
            "0" => ("maze.pad.line_start", Some(3), allowed.line),
            "." => ("maze.pad.repeat", None, allowed.repeat),
            "Esc" => ("maze.pad.escape", None, true),
            _ => return (None, None, allowed.largest_count > 0),
        };
        (Some(meaning), dir, usable)
    }
}

/// Draws the pad along the bottom of `area`, or at its two sides, and takes that room from it.
pub fn draw(ui: &mut Ui, actions: &PlayActions<MazeTale>, area: &mut Rect, allowed: Allowed) {
    let target = ui.view.target;
    if ui.view.is_portrait() {
        let roomy = area.h > 560.0 || area.w < 7.0 * target;
        let rows: &[&str] = if roomy { &ROOMY } else { &SQUAT };
        let key = if area.h > 700.0 { target + 12.0 } else { target };
        let pad = area.cut_bottom(key * rows.len() as f32 + if roomy { GAP } else { 0.0 });
        block(
            ui,
            actions,
            pad.centered(pad.w.min(480.0) - if roomy { GAP } else { 0.0 }, key * rows.len() as f32),
            rows,
            allowed,
        );
        return;
    }
    let key = if area.w > 1000.0 { target + 12.0 } else { target };
    let wide = area.w > 780.0;
    let (motions, columns): (&[&str], f32) = if wide { (&MOTIONS_WIDE, 4.0) } else { (&MOTIONS_TALL, 2.0) };
    let sides =
        [(area.cut_left(3.0 * key + GAP), &DIGITS[..]), (area.cut_right(columns * key + GAP), motions)];
    for (side, rows) in sides {
        let height = ((key + 16.0) * rows.len() as f32).min(side.h - GAP);
        block(ui, actions, side.inset(GAP / 2.0, GAP / 2.0).cut_bottom(height), rows, allowed);
    }
}

fn block(ui: &mut Ui, actions: &PlayActions<MazeTale>, area: Rect, rows: &[&'static str], allowed: Allowed) {
    let columns = rows[0].split(' ').count();
    for (y, row) in rows.iter().enumerate() {
        let (line, last) = (area.row(y, rows.len(), 0.0), row.split(' ').count() - 1);
        for (x, name) in row.split(' ').enumerate() {
            let rect = line.column(x, columns, 0.0);
            key(
                ui,
                actions,
                if x == last { Rect { w: line.right() - rect.x, ..rect } } else { rect },
                Pad(name),
                allowed,
            );
        }
    }
}

fn key(ui: &mut Ui, actions: &PlayActions<MazeTale>, rect: Rect, pad: Pad, allowed: Allowed) {
    let (meaning, dir, usable) = pad.meaning(allowed);
    let (name, usual) = (if pad.0 == "00" { "0" } else { pad.0 }, ui.theme);
    let label = meaning.map_or(name.to_owned(), |meaning| format!("{name}, {}", tr!(ui.lang, meaning)));
    if dir.is_none() || !usable {
        ui.theme.button = usual.button.mixed(usual.backdrop, 0.45);
    }
    let mut face = ui.button(rect, actions.button(label, pad).blank().instant());
    ui.theme = usual;
    let ink = if dir.is_some() { usual.accent } else { usual.text }.faded(if usable { 1.0 } else { 0.3 });
    if let Some(dir) = dir {
        let icon = Sprite::named(if "hjkl".contains(name) { "icon_arrow" } else { "icon_skip" });
        let turns = if "hjkl".contains(name) { dir } else { dir + 3 };
        let corner = if face.w > face.h + GAP { face.cut_right(22.0) } else { face.cut_bottom(14.0) };
        ui.fitted(
            icon.turned(turns),
            corner.centered(12.0, 12.0),
            Color::WHITE.faded(if usable { 0.6 } else { 0.2 }),
        );
    }
    let size = if name.len() < 3 && face.h > 36.0 { 3.0 } else { PIXEL };
    ui.text(name, face, Style::BODY.size(size).centered().decor().color(ink));
}
