//! Words over the board: the countdown, messages, Granny's bubble and the picture at the end.

use super::{board::effects, decor::pictures, layout::Layout, view::ForestView};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{ease_out, seconds},
    },
    rules::forest::{feel, Forest, Wolf},
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// Seconds.
const MESSAGE_LASTS: f32 = 1.6;
const CARD_ARRIVES: f32 = 0.15;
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
pub fn hides_somebody(rect: Rect, camera: &Camera, game: &Forest) -> bool {
    let mut cells = game.wolves.iter().map(Wolf::at).chain([game.red.at]);
    cells.any(|cell| camera.rect(cell).inset(-camera.cell * 1.1, -camera.cell * 1.1).overlap(rect).is_some())
}

/// It stands above the centre, where somebody usually starts.
pub fn badge(ui: &mut Ui, board: Rect, name: &str, ready: &str) {
    let (size, row) = (banner_size(board), Rect { y: board.y + board.h * 0.17, h: 0.0, ..board });
    let style = Style::HEADING.size(size).color(Color::INK);
    let badge = row.centered(ui.text_width(name, style) + 10.0 * size, 12.0 * size + 5.0 * PIXEL);
    let face = ui.raised(badge, Color::GOLD, false);
    ui.text(name, face, style);
    let style = banner(ui, ready, size.min(4.0), board.w * 0.94);
    ui.text(ready, row.moved(0.0, badge.h / 2.0 + 12.0 * size), style);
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
    let size = Vec2::new(ui.text_width(&text, style), banner_size(board) * 20.0);
    let rows = [0.76, 0.24]
        .map(|row| Rect::around(Vec2::new(board.center().x, board.y + board.h * row), size.x, size.y));
    let upper = hides_somebody(rows[0], camera, game);
    ui.text(&text, rows[usize::from(upper)], style);
}

/// The row and place for a message of this size that hide nobody, keeping to `row` if it can.
pub fn clear_place(layout: &Layout, game: &Forest, size: Vec2, row: usize) -> Option<(usize, Rect)> {
    let (board, above) = (layout.camera.board, layout.above);
    let place = |row: usize| {
        let y = match row {
            0 if above.h >= 2.0 * size.y => above.bottom() - size.y / 2.0,
            _ => board.y + board.h * MESSAGE_ROWS[row],
        };
        (row, Rect::around(Vec2::new(board.center().x, y), size.x, size.y))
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
    let size = Vec2::new(ui.text_width(&text, style), ui.line_height(style));
    if let Some((row, place)) = clear_place(layout, game, size, view.message_row.get()) {
        view.message_row.set(row);
        ui.rounded(place.inset(-GAP, -PIXEL), 2.0 * PIXEL, Color::INK.faded(0.6));
        ui.text(&text, place, style);
    }
}

/// On a tall phone she speaks from the note's place, where she hides nothing.
pub fn granny_has_the_note(view: &ForestView, layout: &Layout, game: &Forest) -> bool {
    layout.is_tall && game.is_playing() && view.speech.is_some() && game.board.house().is_some()
}

/// A bubble with her face in it. It keeps off the board where there is room, and turns
/// see-through when it would hide somebody.
pub fn granny(ui: &mut Ui, view: &ForestView, layout: &Layout, game: &Forest) {
    let Some(((line, age), house)) = view.speech.zip(game.board.house()) else { return };
    let text = tr!(ui.lang, line, n = game.numbers.flowers);
    let mut bounds = ui.below_header().inset(GAP / 2.0, GAP / 2.0);
    let (camera, house) = (&layout.camera, layout.camera.rect(house));
    match layout.thumbs {
        Some([_, thumb]) if !layout.is_tall && thumb.x > house.right() => _ = bounds.cut_right(thumb.w + GAP),
        _ => {}
    }
    // The note's sign hangs beside the board's upper half.
    if let Some(sign) = layout.note.filter(|_| !layout.is_tall && house.y < camera.board.center().y) {
        bounds.w = bounds.w.min(sign.x - GAP - bounds.x);
    }
    let (face, style) = (16.0 * PIXEL, Style::BODY.size(PIXEL).decor());
    let lines: Vec<&str> = text.lines().collect();
    let width = lines.iter().map(|line| ui.text_width(line, style)).fold(0.0, f32::max) + face + 3.0 * GAP;
    let height = (lines.len() as f32 * ui.line_height(style)).max(face) + 1.5 * GAP;
    let note = layout.note.filter(|_| granny_has_the_note(view, layout, game));
    let under = note.is_some() || house.y - bounds.y < height + camera.cell;
    let y = if under {
        house.bottom() + 5.0 * PIXEL
    } else {
        house.y - 7.0 * camera.scale - 4.0 * PIXEL - height
    };
    let rect = note.unwrap_or(Rect::new(house.center().x - 2.0 * GAP, y, width, height).kept_in(bounds));
    let in_the_way = note.is_none() && game.is_playing() && hides_somebody(rect, camera, game);
    let opacity =
        (8.0 * age).min(4.0 * (seconds(feel().bubble) - age)).min(if in_the_way { 0.3 } else { 1.0 });
    let opacity = if note.is_some() { 1.0 } else { opacity };
    let [ink, paper] = [Color::INK, Color::PAPER].map(|color| color.faded(opacity));
    ui.border(rect, PIXEL, ink);
    ui.fill(rect.inset(PIXEL, PIXEL), paper);
    let tail = house.center().x.min(rect.right() - 2.0 * GAP).max(rect.x + 2.0 * GAP);
    for row in 0..4 {
        let out = (row as f32 - 0.5) * PIXEL;
        let y = if under { rect.y - out } else { rect.bottom() + out };
        let strip = Rect::around(Vec2::new(tail, y), (8 - 2 * row) as f32 * PIXEL, PIXEL);
        ui.fill(strip, ink);
        ui.fill(strip.inset(PIXEL, 0.0), paper);
    }
    let mut inside = rect.centered(width, height).inset(GAP, 0.75 * GAP);
    let waving = if ui.settings.reduced_motion { 0 } else { (age * 4.0) as usize };
    ui.fitted(Sprite::named("granny").frame(waving), inside.cut_left(face), Color::WHITE.faded(opacity));
    inside.cut_left(GAP);
    for (index, line) in lines.iter().enumerate() {
        ui.text(line, inside.row(index, lines.len(), 0.0), style.color(ink));
    }
}

/// A storybook picture of how the game has ended, clear of Red.
pub fn end_card(ui: &mut Ui, view: &ForestView, layout: &Layout, game: &Forest) {
    // A player who is stranded needs to see the whole board, to see why.
    if game.is_playing() || game.stranded {
        return;
    }
    let board = layout.camera.board;
    let scale = ui.whole((board.w / 128.0).min(board.h / 124.0).min(2.5 * PIXEL));
    let size = Vec2::new((board.w - 2.0 * GAP).min(132.0 * scale), 48.0 * scale + 2.0 * GAP);
    let (middle, red) = (board.centered(size.x, size.y), layout.camera.rect(game.red.at).center());
    let end = Rect { y: if red.y < board.center().y { board.bottom() - size.y } else { board.y }, ..middle };
    let rise = if ui.settings.reduced_motion { 0.0 } else { 1.0 - ease_out(view.overtime / CARD_ARRIVES) };
    let hides_red = middle.inset(-board.w, -2.0 * layout.camera.cell).contains(red);
    let card = if hides_red { end } else { middle }.moved(0.0, 3.0 * GAP * rise);
    let inside = ui.frame(card).inset(PIXEL, PIXEL);
    pictures::framed(ui, inside, scale, pictures::ending(view.look, game));
}
