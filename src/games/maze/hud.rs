//! What is live round a maze: the clock and the count, and Vim's status line.

use super::{map::Pin, tiles::DAYLIGHT};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::{maze::Maze, time::SECOND},
    ui::{
        button::ICON,
        clock::minutes_and_seconds,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const LAST_SECONDS: u64 = 30;

/// What the player is told: the usual tip, or news of what has just happened.
pub struct Message {
    pub text: String,
    pub is_news: bool,
}

/// The time and the keystrokes against par, in the header. A lesson has no clock.
pub fn counters(ui: &mut Ui, mut bar: Rect, maze: &Maze, clocked: bool) {
    let (lang, (keys, par)) = (ui.lang, (maze.keystrokes(), maze.par().keystrokes));
    let roomy = bar.w > if ui.settings.large_text { 800.0 } else { 520.0 };
    bar = bar.centered(bar.w.min(900.0), bar.h);
    if clocked {
        let left = maze.time_left();
        let urgent = left.is_some_and(|left| left <= LAST_SECONDS * SECOND);
        let time = minutes_and_seconds(left.map_or(maze.elapsed(), |left| left.div_ceil(SECOND) * SECOND));
        let said = tr!(lang, if left.is_some() { "maze.time_left" } else { "maze.time_taken" }, time = time);
        let (icon, ink) = if urgent { ("icon_warning", Color::CORAL) } else { ("icon_clock", ui.theme.text) };
        counter(ui, bar.cut_left(bar.w * 0.43), icon, if roomy { &said } else { &time }, &said, ink);
    }
    let (said, brief) = (tr!(lang, "maze.keys_and_par", n = keys, par = par), format!("{keys}/{par}"));
    counter(ui, bar, "icon_keyboard", if roomy { &said } else { &brief }, &said, ui.theme.text);
}

fn counter(ui: &mut Ui, rect: Rect, icon: &str, shown: &str, said: &str, ink: Color) {
    let style = Style::BODY.color(ink).in_control();
    // Placed as if every digit were a zero, so that it does not shuffle as it counts.
    let steady: String = shown.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let mut room = rect;
    room.cut_left(((rect.w - ui.text_width(&steady, style) - ICON - GAP) / 2.0).max(0.0));
    let tint = if ink == ui.theme.text { ui.theme.accent } else { ink };
    ui.fitted(Sprite::named(icon), room.cut_left(ICON), tint);
    room.cut_left(GAP);
    ui.text(shown, room, style);
    ui.describe(said);
}

/// Takes a line off the bottom of `area` for the objective, the two walks and the pending keys.
/// A wide one has room for a `message` too.
pub fn status_line(ui: &mut Ui, area: &mut Rect, maze: &Maze, message: Option<&Message>) {
    let style = if area.w < 700.0 { Style::BODY.size(PIXEL) } else { Style::BODY };
    let mut line = area.cut_bottom(ui.line_height(style) + GAP);
    let message_width = message.map_or(0.0, |message| ui.text_width(&message.text, style) + 3.0 * GAP);
    let (lang, theme, wide) = (ui.lang, ui.theme, line.w > (message_width + 780.0).max(900.0));
    ui.fill(line, theme.button);
    let objective = match (maze.has_key(), line.w > 420.0) {
        (false, true) => "maze.find_key",
        (true, true) => "maze.reach_exit",
        (false, false) => "maze.find_key.short",
        (true, false) => "maze.reach_exit.short",
    };
    let (objective, padding) = (tr!(lang, objective), if wide { 3.0 * GAP } else { GAP });
    let mode = line.cut_left(ui.text_width(&objective, style.bold()) + padding);
    ui.fill(mode, if maze.has_key() { DAYLIGHT } else { Color::GOLD });
    ui.text(&objective, mode, style.bold().centered().color(Color::INK));
    let walks = [
        (Pin::Key.sprite(), "maze.to_key", maze.to_key()),
        (Pin::exit(maze.has_key()).sprite(), "maze.to_exit", Some(maze.to_exit())),
    ];
    for (sprite, key, tiles) in walks {
        line.cut_left(padding + PIXEL);
        ui.fitted(sprite, line.cut_left(8.0 * PIXEL), Color::WHITE);
        line.cut_left(if wide { GAP } else { GAP / 2.0 });
        let Some(tiles) = tiles else {
            ui.fitted(Sprite::named("icon_check"), line.cut_left(ICON), theme.accent);
            continue;
        };
        let text = if wide { tr!(lang, key, n = tiles) } else { tiles.to_string() };
        let width = ui.text_width(&text, style);
        ui.text(&text, line.cut_left(width), style.in_control());
    }
    if line.w > 260.0 {
        let ruler = line.cut_right(ui.text_width("00,00", style) + 2.0 * GAP);
        ui.fill(ruler, theme.panel);
        ui.text(
            &format!("{},{}", maze.at().y, maze.at().x),
            ruler,
            style.centered().decor().color(theme.dim),
        );
    }
    line.cut_right(padding / 2.0);
    let pending = maze.pending();
    ui.keys(&pending, line.cut_right(ui.keys_width(&pending, PIXEL).max(3.0 * GAP)), PIXEL, Color::GOLD);
    if let Some(message) = message {
        message.draw(ui, line.cut_right(message_width), style);
    }
}

/// Takes Vim's last line off the bottom of `area`.
pub fn command_line(ui: &mut Ui, area: &mut Rect, message: &Message) {
    let style = if area.w < 900.0 { Style::BODY.size(PIXEL) } else { Style::BODY };
    let line = area.cut_bottom(ui.line_height(style) * if area.w < 700.0 { 2.0 } else { 1.0 } + GAP / 2.0);
    ui.fill(line, ui.theme.backdrop);
    message.draw(ui, line, style);
}

impl Message {
    fn draw(&self, ui: &mut Ui, rect: Rect, style: Style) {
        if self.is_news {
            ui.fill(rect, self.paper());
        }
        ui.text(
            &self.text,
            rect.inset(GAP, 0.0),
            style.color(if self.is_news { Color::INK } else { ui.theme.dim }),
        );
    }

    pub fn paper(&self) -> Color {
        if self.is_news {
            Color::GOLD
        } else {
            Color::PAPER
        }
    }

    /// On a plate in the middle of `room`.
    pub fn draw_plate(&self, ui: &mut Ui, room: Rect) {
        let style = Style::BODY.size(PIXEL).centered().color(Color::INK);
        let width = ui.text_width(&self.text, style).min(room.w - 2.0 * GAP);
        let plate =
            room.centered(width + 2.0 * GAP, (ui.text_height(&self.text, width, style) + GAP).min(room.h));
        ui.pebble(plate.inset(-PIXEL, -PIXEL), Color::INK);
        ui.pebble(plate, self.paper());
        ui.text(&self.text, plate.centered(width, plate.h), style);
    }
}

/// Draws the band over a maze that is seen close up, and returns the place in it for the map.
pub fn overview(ui: &mut Ui, band: Rect, message: Option<&Message>) -> Rect {
    ui.picture("maze_bricks", band);
    let mut room = band.inset(GAP, 3.0 * PIXEL);
    if let Some(message) = message {
        message.draw_plate(ui, room.cut_right(room.w * 0.56));
        room.cut_right(GAP);
    }
    room
}
