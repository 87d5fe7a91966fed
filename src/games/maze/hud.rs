//! What is live round a maze: the clock, the count of keys, and the walks that are left.

use super::{map::Pin, tiles::DAYLIGHT, words};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::maze::Maze,
    typing::{coach::Message, hud},
    ui::{
        button::ICON,
        clock::minutes_and_seconds,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const LAST_SECONDS: u64 = 30;

/// The time and the keystrokes against par, in the header. A lesson has no clock.
pub fn counters(ui: &mut Ui, mut bar: Rect, maze: &Maze, clocked: bool) {
    bar = bar.centered(bar.w.min(900.0), bar.h);
    if let Some(left) = maze.time_left() {
        hud::countdown(ui, bar.cut_left(bar.w * 0.43), left, LAST_SECONDS);
    } else if clocked {
        let time = minutes_and_seconds(maze.elapsed());
        let said = tr!(ui.lang, "maze.time_taken", time = time);
        hud::counter(ui, bar.cut_left(bar.w * 0.43), ("icon_clock", ui.theme.accent), &time, &said);
    }
    let brief = format!("{}/{}", maze.keystrokes(), maze.par().keystrokes);
    hud::counter(ui, bar, ("icon_keyboard", ui.theme.accent), &brief, &words::keys_and_par(ui.lang, maze));
}

/// Takes a line off the bottom of `area` for the objective, the two walks and the pending keys.
/// A wide one has room for a `message` too.
pub fn status_line(ui: &mut Ui, area: &mut Rect, maze: &Maze, message: Option<&Message>) {
    let (line, lang, style) = (area.cut_bottom(hud::status_height(ui)), ui.lang, Style::BODY.size(PIXEL));
    let message_width = message.map_or(0.0, |message| ui.text_width(&message.text(lang), style) + 3.0 * GAP);
    let wide = line.w > (message_width + 720.0).max(900.0);
    let objective = match (maze.has_key(), line.w > 420.0) {
        (false, true) => "maze.find_key",
        (true, true) => "maze.reach_exit",
        (false, false) => "maze.find_key.short",
        (true, false) => "maze.reach_exit.short",
    };
    let color = if maze.has_key() { DAYLIGHT } else { Color::GOLD };
    let mut line = hud::status_line(ui, line, (&tr!(lang, objective), color), (maze.at().y, maze.at().x));
    let walks = [
        (Pin::Key.sprite(), "maze.to_key", maze.to_key()),
        (Pin::exit(maze.has_key()).sprite(), "maze.to_exit", Some(maze.to_exit())),
    ];
    for (sprite, key, tiles) in walks {
        ui.fitted(sprite, line.cut_left(8.0 * PIXEL), Color::WHITE);
        line.cut_left(GAP / 2.0);
        match tiles.map(|tiles| if wide { tr!(lang, key, n = tiles) } else { tiles.to_string() }) {
            Some(text) => _ = ui.text(&text, line.cut_left(ui.text_width(&text, style)), style.in_control()),
            None => ui.fitted(Sprite::named("icon_check"), line.cut_left(ICON), ui.theme.accent),
        }
        line.cut_left(if wide { 3.0 * GAP } else { 1.5 * GAP });
    }
    if let Some(message) = message {
        message.draw(ui, line.cut_right(message_width));
    }
    hud::pending(ui, line, &maze.pending());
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
