//! The signs round the board: the clock with the medals, and the note of what to do next.

use super::{
    captions::hides_somebody, decor::wood::tag, layout::Layout, trails::result::medal_sprite, words,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::{
        forest::{Forest, Mode, Setup, PACK},
        game::{Game, Status},
    },
    ui::{
        clock::stopwatch,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const ICON: f32 = 16.0 * PIXEL;

pub struct Scoreboard {
    title: String,
    time: String,
    /// The rival's result, and the mark of an assisted run.
    extras: Vec<String>,
    /// A trail's medals, lit while this run has them or is within their time, each with what it asks for.
    medals: Vec<(Sprite, String)>,
}

impl Scoreboard {
    pub fn new(ui: &Ui, setup: &Setup, game: &Forest, rival: Option<String>) -> Self {
        let lang = ui.lang;
        let time = match &setup.mode {
            Mode::Moonlight(night) => words::whole_clock(night.length - game.now),
            _ => stopwatch(game.now),
        };
        let mut medals = Vec::new();
        if let Mode::Trail(trail) = &setup.mode {
            let gold = format!("{}/1", u8::from(game.has_golden));
            medals = vec![
                (medal_sprite(0, game.flowers.is_empty()), words::tally(lang, game)),
                (medal_sprite(1, game.now <= trail.time), words::whole_clock(trail.time)),
                (medal_sprite(2, game.has_golden), gold),
            ];
        }
        let assisted = words::assistance(lang, setup);
        Self {
            title: words::title(lang, setup),
            time,
            extras: rival.into_iter().chain(assisted).collect(),
            medals,
        }
    }

    /// On a trail, with the time that earns its medal.
    fn time_and_limit(&self) -> String {
        self.medals.get(1).map_or(self.time.clone(), |(_, limit)| format!("{} / {limit}", self.time))
    }

    /// Wherever there is most room. `bar` is what the header has free.
    pub fn draw(&self, ui: &mut Ui, layout: &Layout, bar: Rect) {
        let style = Style::BODY.size(PIXEL).decor();
        let line = ui.line_height(style);
        if let Some(room) = layout.scoreboard {
            self.draw_sign(ui, room);
        } else if layout.above.h >= line + GAP {
            self.draw_tags(ui, layout.above.inset(3.0 * PIXEL, GAP / 2.0));
        } else if bar.w >= ui.text_width("0:00.0", style) {
            let is_roomy = bar.w >= ui.text_width("0:00.0 / 0:00", style) + 2.0 * GAP;
            let (time, rows) = if is_roomy {
                (self.time_and_limit(), 1 + self.extras.len().min(1))
            } else {
                (self.time.clone(), 1)
            };
            for (row, text) in [&time].into_iter().chain(&self.extras).take(rows).enumerate() {
                ui.text(text, bar.row(row, rows, 0.0), style);
            }
        } else if layout.is_tall {
            // Over a note, it keeps to the fence.
            let drop = if layout.note.is_some() { -PIXEL } else { layout.camera.cell };
            let under = Rect { y: layout.camera.board.bottom() + drop, h: line, ..layout.above };
            let (time, extra) = (self.time_and_limit(), self.extras.first());
            // With no note, the thumbs' buttons are at the ends of this row, and the next is free.
            let rows = match extra {
                Some(extra) if layout.note.is_none() && layout.thumbs.is_some() => vec![time, extra.clone()],
                Some(extra) if ui.text_width(&format!("{time}   {extra}"), style) <= under.w => {
                    vec![format!("{time}   {extra}")]
                }
                _ => vec![time],
            };
            for (row, text) in rows.iter().enumerate() {
                tag(ui, text, under.moved(0.0, row as f32 * (line + PIXEL)), style.centered());
            }
            extra.iter().for_each(|extra| ui.describe(extra));
        }
    }

    fn draw_sign(&self, ui: &mut Ui, mut room: Rect) {
        let (small, theme) = (Style::BODY.size(PIXEL).centered(), ui.theme);
        let (clock, line) = (Style::BODY.size(2.0 * PIXEL).decor(), ui.line_height(small));
        let width = room.w - 4.0 * GAP;
        let [title, extras] = [&self.title, &self.extras.join("\n")].map(|text| {
            if text.is_empty() {
                0.0
            } else {
                ui.text_height(text, width, small)
            }
        });
        let medals = if self.medals.is_empty() { 0.0 } else { GAP + ICON + line };
        let sign = room.cut_top(title + ui.line_height(clock) + extras + medals + 4.0 * GAP);
        ui.frame(sign);
        let mut inside = sign.inset(2.0 * GAP, 2.0 * GAP);
        ui.text(&self.title, inside.cut_top(title), small.color(theme.accent));
        // Measured with a fixed digit, so that nothing shifts as the clock runs.
        let digits = ui.text_width(&self.time.replace(char::is_numeric, "0"), clock);
        ui.text(&self.time, inside.cut_top(ui.line_height(clock)).centered(digits, 0.0), clock);
        ui.text(&self.extras.join("\n"), inside.cut_top(extras), small.color(theme.dim));
        inside.cut_top(GAP);
        for (index, (medal, goal)) in self.medals.iter().enumerate() {
            let mut place = inside.column(index, self.medals.len(), 0.0);
            ui.fitted(*medal, place.cut_top(ICON), Color::WHITE);
            ui.text(goal, place, small.decor().color(theme.dim));
        }
    }

    /// In the sky over the board: the name at the left, and the clocks at the right.
    fn draw_tags(&self, ui: &mut Ui, mut room: Rect) {
        let style = Style::BODY.size(PIXEL);
        let line = ui.line_height(style);
        let time = self.time_and_limit();
        let mut row = room.cut_top(line);
        let clock = row.cut_right(ui.text_width(&time.replace(char::is_numeric, "0"), style));
        ui.rounded(clock.inset(-3.0 * PIXEL, 0.0), PIXEL, Color::INK.faded(0.72));
        ui.text(&time, clock, style.decor());
        // With only one row, the score to beat matters more than the name.
        let more_rows = (room.h / (line + PIXEL)) as usize;
        let heading = self.extras.first().filter(|_| more_rows == 0).unwrap_or(&self.title);
        if ui.text_width(heading, style) <= row.w - 2.0 * GAP {
            tag(ui, heading, row, style.color(ui.theme.accent));
            ui.describe(heading);
        }
        for extra in self.extras.iter().take(more_rows) {
            room.cut_top(PIXEL);
            tag(ui, extra, room.cut_top(line), style.right().color(ui.theme.dim));
            ui.describe(extra);
        }
    }
}

pub struct Note {
    pub picture: Sprite,
    pub text: String,
}

impl Note {
    /// What the player is after now, or how the game has ended.
    pub fn of_goal(ui: &Ui, game: &Forest) -> Self {
        let lang = ui.lang;
        let (picture, text) = match &game.night {
            _ if game.status() == Status::Caught => ("wolf_lunge", tr!(lang, "forest.caught")),
            _ if game.status() == Status::Timeout => {
                ("red_caught", words::cause(lang, game).unwrap_or_default())
            }
            Some(_) if !game.is_playing() => ("red_cheer", tr!(lang, "forest.moon.dawn")),
            None if !game.is_playing() => ("red_cheer", tr!(lang, "forest.trail.done")),
            Some(night) if game.wolves.len() < PACK.len() => {
                let left = (game.wolves.len() as u64 * night.numbers.wolf_every).saturating_sub(game.now);
                ("wolf_howl", tr!(lang, "forest.goal.wolf", time = words::whole_clock(left)))
            }
            Some(_) => ("wolf_howl", tr!(lang, "forest.goal.dawn")),
            None if game.flowers.is_empty() => ("house", tr!(lang, "forest.goal.house")),
            None => ("granny", tr!(lang, "forest.goal.flowers", n = game.flowers.len())),
        };
        Self { picture: Sprite::named(picture), text }
    }

    /// On its sign. Returns whether there was room for one.
    pub fn draw(&self, ui: &mut Ui, layout: &Layout) -> bool {
        let Some(mut room) = layout.note else { return false };
        let (side, padding) = if layout.is_tall { (ICON + GAP, GAP) } else { (2.0 * ICON + GAP, 2.0 * GAP) };
        let (width, most) = match layout.is_tall {
            true => (room.w - 2.0 * padding - side, room.h - GAP),
            false => (room.w - 2.0 * padding, room.h - 2.0 * padding - side),
        };
        let styles = [Style::BODY, Style::BODY.size(PIXEL)];
        let Some(style) = styles.into_iter().find(|&style| ui.text_height(&self.text, width, style) <= most)
        else {
            return false;
        };
        if layout.is_tall {
            ui.panel(room);
            let mut inside = room.inset(padding, GAP / 2.0);
            ui.fitted(self.picture, inside.cut_left(side), Color::WHITE);
            ui.text(&self.text, inside, style.centered());
        } else {
            let sign = room.cut_top(ui.text_height(&self.text, width, style) + side + 2.0 * padding);
            ui.frame(sign);
            let mut inside = sign.inset(padding, padding);
            ui.fitted(self.picture, inside.cut_top(side), Color::WHITE);
            ui.text(&self.text, inside, style.centered());
        }
        true
    }

    /// Along the foot of the board, while nobody is there.
    pub fn draw_on_board(&self, ui: &mut Ui, layout: &Layout, game: &Forest) {
        let style = Style::BODY.centered().size(PIXEL).outlined();
        let mut room = layout.camera.board.inset(GAP, GAP / 2.0);
        let foot = room.cut_bottom(ui.text_height(&self.text, room.w, style));
        if !hides_somebody(foot, &layout.camera, game) {
            ui.text(&self.text, foot, style);
        }
    }
}
