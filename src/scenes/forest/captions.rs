//! Words over the board: the countdown, messages, Granny's bubble and lessons.

use super::{
    layout::Layout,
    stage::{self, Stage},
};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Point, Rect},
        motion::{ease_out, seconds},
    },
    rules::forest::{feel, Forest, Wolf, TALE_LEVELS},
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// Seconds.
const MESSAGE_LASTS: f32 = 1.6;
/// Where a message may stand, in parts of the board's height, best first.
const MESSAGE_ROWS: [f32; 8] = [0.2, 0.08, 0.32, 0.68, 0.8, 0.44, 0.56, 0.92];

/// Bold and outlined, as large as `size` if `text` then fits `width`.
fn banner(ui: &Ui, text: &str, size: f32, width: f32) -> Style {
    let style = Style::HEADING.outlined().decor();
    style.size(size.min(4.0 * width / ui.text_width(text, style.size(4.0))))
}

/// Whether `rect` would hide Red or a wolf, wherever they are in their step.
pub fn hides_somebody(rect: Rect, camera: &Camera, game: &Forest) -> bool {
    let mut cells = game.wolves.iter().map(Wolf::at).chain([game.red.at]);
    cells.any(|cell| camera.rect(cell).inset(-camera.cell * 1.1, -camera.cell * 1.1).overlap(rect).is_some())
}

/// The badge and the count stand above and below the centre, where the wolf waits.
/// `count` is 0 for GO, and `part` is how much of its time has passed.
pub fn countdown(ui: &mut Ui, camera: &Camera, level: u32, count: u64, part: f32) {
    let (board, lang) = (camera.board, ui.lang);
    let row = |part: f32| Rect { y: board.y + board.h * part, h: 0.0, ..board };
    let size = (board.w / 128.0).max(3.0).floor();
    if count > 0 {
        let name = tr!(lang, "forest.badge", level = level);
        let style = Style::HEADING.size(size).color(Color::INK);
        let badge = row(0.2).centered(ui.text_width(&name, style) + 10.0 * size, 12.0 * size + 5.0 * PIXEL);
        let face = ui.raised(badge, Color::GOLD, false);
        ui.text(&name, face, style);
        let ready = tr!(lang, if level > TALE_LEVELS { "forest.ready_deep" } else { "forest.ready" });
        let style = banner(ui, &ready, size - 1.0, board.w * 0.94);
        ui.text(&ready, row(0.2).moved(0.0, badge.h / 2.0 + 8.0 * size), style);
    }
    let (text, color) = match count {
        0 => (tr!(lang, "forest.go"), Color::GOLD.faded(2.0 * (1.0 - part))),
        _ => (count.to_string(), Color::WHITE),
    };
    let swell = if ui.settings.reduced_motion { 0.0 } else { 1.0 - ease_out(part * 4.0) };
    let style = banner(ui, &text, size * (2.4 + swell), board.w * 0.8).color(color);
    ui.text(&text, row(0.72), style);
}

pub fn message(ui: &mut Ui, stage: &Stage, camera: &Camera, above: Rect, game: &Forest) {
    let latest =
        stage.latest(&|event| stage::message(event).is_some()).filter(|latest| latest.1 < MESSAGE_LASTS);
    let Some(((key, color), age)) = latest.and_then(|(event, age)| Some((stage::message(event)?, age)))
    else {
        return stage.message_row.set(0);
    };
    let (text, board) = (tr!(ui.lang, key), camera.board);
    let style = banner(ui, &text, (board.w / 128.0).max(3.0), board.w * 0.94);
    let (width, height) = (ui.text_width(&text, style), ui.line_height(style));
    let place = |row: usize| match row {
        0 if above.h >= height => Rect { y: above.bottom() - height, ..board.centered(width, height) },
        _ => {
            Rect { y: board.y + board.h * MESSAGE_ROWS[row] - height / 2.0, ..board.centered(width, height) }
        }
    };
    let mut rows = [stage.message_row.get()].into_iter().chain(0..MESSAGE_ROWS.len());
    if let Some(row) = rows.find(|&row| !hides_somebody(place(row), camera, game)) {
        stage.message_row.set(row);
        let rise = if ui.settings.reduced_motion { 0.0 } else { GAP * (1.0 - ease_out(age * 6.0)) };
        ui.text(&text, place(row).moved(0.0, rise), style.color(color.faded(4.0 * (MESSAGE_LASTS - age))));
    }
}

/// A bubble with her face in it. It keeps off the board where there is room, and turns
/// see-through when it would hide somebody.
pub fn granny(ui: &mut Ui, stage: &Stage, camera: &Camera, game: &Forest) {
    let Some((line, age)) = stage.speech else { return };
    let text = tr!(ui.lang, line, n = game.flowers.len());
    let (bounds, house) = (ui.below_header().inset(GAP / 2.0, GAP / 2.0), camera.rect(game.board.house()));
    let (face, style) = (16.0 * PIXEL, Style::BODY.size(PIXEL).decor());
    let lines: Vec<&str> = text.lines().collect();
    let width = lines.iter().map(|line| ui.text_width(line, style)).fold(0.0, f32::max) + face + 3.0 * GAP;
    let height = (lines.len() as f32 * ui.line_height(style)).max(face) + 1.5 * GAP;
    let tip = Point::new(house.center().x, house.y - 7.0 * camera.scale);
    let rect = Rect::new(tip.x - 2.0 * GAP, tip.y - 4.0 * PIXEL - height, width, height).kept_in(bounds);
    let in_the_way = game.is_playing() && hides_somebody(rect, camera, game);
    let opacity =
        (8.0 * age).min(4.0 * (seconds(feel().bubble) - age)).min(if in_the_way { 0.3 } else { 1.0 });
    let [ink, paper] = [Color::INK, Color::PAPER].map(|color| color.faded(opacity));
    ui.border(rect, PIXEL, ink);
    ui.fill(rect.inset(PIXEL, PIXEL), paper);
    for row in 0..4 {
        let y = rect.bottom() + (row as f32 - 0.5) * PIXEL;
        let strip = Rect::around(Point::new(tip.x, y), (8 - 2 * row) as f32 * PIXEL, PIXEL);
        ui.fill(strip, ink);
        ui.fill(strip.inset(PIXEL, 0.0), paper);
    }
    let mut inside = rect.inset(GAP, 0.75 * GAP);
    let waving = if ui.settings.reduced_motion { 0 } else { (age * 4.0) as usize };
    ui.fitted(Sprite::named("granny").frame(waving), inside.cut_left(face), Color::WHITE.faded(opacity));
    inside.cut_left(GAP);
    for (index, line) in lines.iter().enumerate() {
        ui.text(line, inside.row(index, lines.len(), 0.0), style.color(ink));
    }
}

/// A control that the player has yet to use: on a sign beside the board, or else along its foot
/// while nobody is there.
pub fn lesson(ui: &mut Ui, layout: &Layout, game: &Forest, picture: Sprite, text: &str) {
    let (board, style) = (layout.camera.board, Style::BODY.centered());
    let Some(aside) = layout.aside else {
        let style = style.size(PIXEL).outlined();
        let mut room = board.inset(GAP, GAP / 2.0);
        let foot = room.cut_bottom(ui.text_height(text, room.w, style));
        if !hides_somebody(foot, &layout.camera, game) {
            ui.text(text, foot, style);
        }
        return;
    };
    let (side, padding, width) = (16.0 * PIXEL, 1.5 * GAP, aside.w.min(380.0));
    let upright = aside.h > aside.w / 2.0;
    let text_width = width - 2.0 * padding - if upright { 0.0 } else { side + GAP };
    let height = ui.text_height(text, text_width, style) + 2.0 * padding + if upright { side } else { 0.0 };
    let sign = aside.centered(width, height.min(aside.h));
    ui.panel(sign);
    let mut inside = sign.inset(padding, GAP);
    ui.fitted(
        picture,
        if upright { inside.cut_top(side) } else { inside.cut_left(side + GAP) },
        Color::WHITE,
    );
    ui.text(text, inside, style);
}
