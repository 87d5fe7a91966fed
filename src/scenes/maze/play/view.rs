//! How the screen is shared between the maze, the header, the keypad and Vim's two bottom lines.

use super::{MazePlay, Phase};
use crate::{
    art::{color::Color, motion::seconds},
    rules::time::SECOND,
    scenes::maze::{
        dungeon, hud, keypad,
        panels::{self, Action},
        words,
    },
    ui::{
        button::Button,
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Header,
        text::Style,
    },
};

const WAITING_WIDTH: f32 = 520.0;
/// With less height than this the maze needs it all, and a hint borrows the header.
const ROOM_FOR_COMMAND_LINE: f32 = 440.0;

impl MazePlay {
    pub(super) fn draw_phase(&self, ui: &mut Ui) {
        if self.phase == Phase::Waiting {
            dungeon::backdrop(ui);
            let below = ui.titled_header(&tr!(ui.lang, "title.maze"));
            ui.sheet(below, WAITING_WIDTH, (0.5, 0.4), &|form| {
                panels::waiting(form, self.run.setup(), self.run.game())
            });
        } else if ui.mood.covered {
            dungeon::backdrop(ui);
            self.draw_header(ui, None);
        } else {
            self.draw_maze(ui);
        }
        if matches!(self.phase, Phase::Over { .. }) {
            ui.animate();
        }
    }

    fn draw_header(&self, ui: &mut Ui, hint: Option<String>) {
        let (Header { mut bar, .. }, lang, target) = (ui.header(), ui.lang, ui.view.target);
        let (maze, clocked) = (self.run.game(), self.run.setup().seed().is_some());
        if clocked {
            ui.redraw_in(seconds(SECOND - maze.elapsed() % SECOND));
        }
        let pause = Button::new(tr!(lang, "common.pause"), Action::Pause).icon("icon_pause");
        ui.button(bar.cut_left(target), pause.icon_only().key(Key::Letter('p')));
        if let Some(hint) = hint {
            let style = Style::BODY.size(PIXEL).centered().color(Color::GOLD);
            ui.text(&hint, bar.inset(PIXEL, -PIXEL), style);
            return;
        }
        if !ui.mood.touch && (bar.w > 280.0 || !self.keypad) {
            let keypad = Button::new(tr!(lang, "maze.keypad"), Action::Keypad).icon("icon_grid");
            ui.button(bar.cut_right(target), keypad.icon_only().selected(self.keypad));
        }
        hud::counters(ui, bar, maze, clocked);
    }

    fn draw_maze(&self, ui: &mut Ui) {
        let (maze, lang, mut area) = (self.run.game(), ui.lang, ui.below_header());
        dungeon::masonry(ui);
        let padded = self.keypad || ui.mood.touch;
        if padded {
            keypad::draw(ui, &mut area, maze.board().allowed);
        }
        let mut hint = self.hint.map(|(key, left)| {
            ui.redraw_in(left);
            tr!(lang, key)
        });
        if area.h > ROOM_FOR_COMMAND_LINE {
            let usual = match self.run.setup().lesson_index() {
                Some(index) => words::lesson_text(lang, index, "tip"),
                None => tr!(lang, if padded { "maze.aim.short" } else { "maze.legend" }),
            };
            hud::command_line(ui, &mut area, &usual, hint.take());
        }
        self.draw_header(ui, hint);
        hud::status_line(ui, &mut area, maze);
        if ui.mood.mirrored {
            ui.describe(&words::surroundings(lang, maze));
        }
        let ghost = self.ghost.as_ref().filter(|_| ui.settings.ghosts && self.phase == Phase::Running);
        self.stage.draw(ui, area.inset(GAP / 4.0, GAP / 4.0), maze, ghost);
    }
}
