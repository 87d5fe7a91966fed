//! Words over the board: the countdown, messages, Granny's bubble and lessons.

use super::{
    board::{cast::chevron, effects},
    layout::Layout,
    view::ForestView,
};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Point, Rect},
        motion::{ease_out, seconds},
    },
    rules::{
        forest::{feel, Forest, Wolf},
        grid::Dir,
    },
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

/// Outlined, and as large as `size` if `text` then fits `width`.
fn banner(ui: &Ui, text: &str, size: f32, width: f32) -> Style {
    let style = Style::BODY.centered().outlined().decor();
    style.size(size.min(4.0 * width / ui.text_width(text, style.size(4.0))))
}

fn banner_size(board: Rect) -> f32 {
    (board.w / 128.0).max(3.0).floor()
}

/// Whether `rect` would hide Red or a wolf, wherever they are in their step.
fn hides_somebody(rect: Rect, camera: &Camera, game: &Forest) -> bool {
    let mut cells = game.wolves.iter().map(Wolf::at).chain([game.red.at]);
    cells.any(|cell| camera.rect(cell).inset(-camera.cell * 1.1, -camera.cell * 1.1).overlap(rect).is_some())
}

/// It stands above the centre, where somebody usually starts.
pub fn badge(ui: &mut Ui, board: Rect, name: &str, ready: &str) {
    let (size, row) = (banner_size(board), Rect { y: board.y + board.h * 0.2, h: 0.0, ..board });
    let style = Style::HEADING.size(size).color(Color::INK);
    let badge = row.centered(ui.text_width(name, style) + 10.0 * size, 12.0 * size + 5.0 * PIXEL);
    let face = ui.raised(badge, Color::GOLD, false);
    ui.text(name, face, style);
    let style = banner(ui, ready, size.min(4.0), board.w * 0.94);
    ui.text(ready, row.moved(0.0, badge.h / 2.0 + 8.0 * size), style);
}

/// `count` is 0 for GO, and `part` is how much of its time has passed.
pub fn count(ui: &mut Ui, camera: &Camera, game: &Forest, count: u64, part: f32) {
    let (text, color) = match count {
        0 => (tr!(ui.lang, "forest.go"), Color::GOLD),
        _ => (count.to_string(), Color::WHITE),
    };
    let (board, swell) =
        (camera.board, if ui.settings.reduced_motion { 0.0 } else { 1.0 - ease_out(part * 4.0) });
    let style =
        banner(ui, &text, banner_size(board) * (2.2 + 0.8 * swell), board.w * 0.6).bold().color(color);
    let size = Point::new(ui.text_width(&text, style), banner_size(board) * 20.0);
    let rows = [0.76, 0.24]
        .map(|row| Rect::around(Point::new(board.center().x, board.y + board.h * row), size.x, size.y));
    let upper = hides_somebody(rows[0], camera, game);
    ui.text(&text, rows[usize::from(upper)], style);
}

/// The row and place for a message of this size that hide nobody, keeping to `row` if it can.
pub fn clear_place(layout: &Layout, game: &Forest, size: Point, row: usize) -> Option<(usize, Rect)> {
    let (board, above) = (layout.camera.board, layout.above);
    let place = |row: usize| {
        let y = match row {
            0 if above.h >= 2.0 * size.y => above.bottom() - size.y / 2.0,
            _ => board.y + board.h * MESSAGE_ROWS[row],
        };
        (row, Rect::around(Point::new(board.center().x, y), size.x, size.y))
    };
    let mut places = [row].into_iter().chain(0..MESSAGE_ROWS.len()).map(place);
    places.find(|place| !hides_somebody(place.1, &layout.camera, game))
}

pub fn message(ui: &mut Ui, view: &ForestView, layout: &Layout, game: &Forest) {
    let latest =
        view.latest(&|event| effects::message(event).is_some()).filter(|latest| latest.1 < MESSAGE_LASTS);
    let Some((key, color)) = latest.and_then(|latest| effects::message(latest.0)) else {
        return view.message_row.set(0);
    };
    let (text, board) = (tr!(ui.lang, key), layout.camera.board);
    let style = banner(ui, &text, banner_size(board), board.w * 0.94).color(color);
    let size = Point::new(ui.text_width(&text, style), ui.line_height(style));
    if let Some((row, place)) = clear_place(layout, game, size, view.message_row.get()) {
        view.message_row.set(row);
        ui.text(&text, place, style);
    }
}

/// A bubble with her face in it. It keeps off the board where there is room, and turns
/// see-through when it would hide somebody.
pub fn granny(ui: &mut Ui, view: &ForestView, layout: &Layout, game: &Forest) {
    let Some(((line, age), house)) = view.speech.zip(game.board.house()) else { return };
    let text = tr!(ui.lang, line, n = game.numbers.flowers);
    let (camera, mut bounds) = (&layout.camera, ui.below_header().inset(GAP / 2.0, GAP / 2.0));
    let house = camera.rect(house);
    match layout.thumbs {
        Some([_, thumb]) if thumb.x > house.right() => _ = bounds.cut_right(thumb.w + GAP),
        _ => {}
    }
    let (face, style) = (16.0 * PIXEL, Style::BODY.size(PIXEL).decor());
    let lines: Vec<&str> = text.lines().collect();
    let width = lines.iter().map(|line| ui.text_width(line, style)).fold(0.0, f32::max) + face + 3.0 * GAP;
    let height = (lines.len() as f32 * ui.line_height(style)).max(face) + 1.5 * GAP;
    // On a tall phone there is no room beside a house in the last row, but plenty under it.
    let off_board = house.bottom() + camera.cell > camera.board.bottom()
        && bounds.bottom() - house.bottom() > 3.0 * height;
    let under = off_board || house.y - bounds.y < height + camera.cell;
    let y = if under {
        house.bottom() + 5.0 * PIXEL
    } else {
        house.y - 7.0 * camera.scale - 4.0 * PIXEL - height
    };
    let rect = Rect::new(house.center().x - 2.0 * GAP, y, width, height).kept_in(bounds);
    let in_the_way = !off_board && game.is_playing() && hides_somebody(rect, camera, game);
    let opacity =
        (8.0 * age).min(4.0 * (seconds(feel().bubble) - age)).min(if in_the_way { 0.3 } else { 1.0 });
    let [ink, paper] = [Color::INK, Color::PAPER].map(|color| color.faded(opacity));
    ui.border(rect, PIXEL, ink);
    ui.fill(rect.inset(PIXEL, PIXEL), paper);
    for row in 0..4 {
        let out = (row as f32 - 0.5) * PIXEL;
        let y = if under { rect.y - out } else { rect.bottom() + out };
        let strip = Rect::around(Point::new(house.center().x, y), (8 - 2 * row) as f32 * PIXEL, PIXEL);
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
    let (side, padding) = (16.0 * PIXEL, 1.5 * GAP);
    let measure = |aside: Rect| {
        let (width, upright) = (aside.w.min(380.0), aside.y < board.bottom());
        let text_width = width - 2.0 * padding - if upright { 0.0 } else { side + GAP };
        let height = ui.text_height(text, text_width, style) + 2.0 * GAP + if upright { side } else { 0.0 };
        (height <= aside.h).then_some((aside, width, height + GAP, upright))
    };
    let Some((aside, width, height, upright)) = layout.aside.and_then(measure) else {
        let style = style.size(PIXEL).outlined();
        let mut room = board.inset(GAP, GAP / 2.0);
        let foot = room.cut_bottom(ui.text_height(text, room.w, style));
        if !hides_somebody(foot, &layout.camera, game) {
            ui.text(text, foot, style);
        }
        return;
    };
    let mut sign = aside.centered(width, height.min(aside.h));
    if !upright {
        sign.y = aside.bottom() - sign.h;
    }
    ui.panel(sign);
    let mut inside = sign.inset(padding, GAP);
    ui.fitted(
        picture,
        if upright { inside.cut_top(side) } else { inside.cut_left(side + GAP) },
        Color::WHITE,
    );
    ui.text(text, inside, style);
}

/// Faint arrows under the board, where a swipe hides nothing.
pub fn swipe_pad(ui: &mut Ui, layout: &Layout) {
    let Some(mut room) = layout.deck.and(layout.aside) else { return };
    // Two lines of words may stand under the board.
    room.cut_top(2.0 * ui.line_height(Style::BODY.size(PIXEL)));
    let side = (room.h / 3.5).min(24.0 * PIXEL);
    for dir in Dir::ALL {
        let (dx, dy) = dir.offset();
        let place = room.centered(side, side).moved(dx as f32 * side, dy as f32 * side);
        ui.fitted(chevron(dir), place, ui.theme.text.faded(0.2));
    }
}
