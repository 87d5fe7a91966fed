//! How the screen is shared between the maze, the header, the keypad and Vim's two bottom lines.

use super::{Action, MazeTale};
use crate::{
    art::{color::Color, motion::seconds},
    games::maze::{dungeon, hud, keypad, words},
    playthrough::{Play, PlayAction, PlayActions},
    rules::time::SECOND,
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Header,
        text::Style,
    },
};

/// With less height than this the maze needs it all, and a hint borrows the header.
const ROOM_FOR_COMMAND_LINE: f32 = 440.0;

impl MazeTale {
    /// A maze whose clock has stopped is hidden.
    pub(super) fn draw_screen(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        if ui.state.covered {
            dungeon::backdrop(ui);
            self.draw_header(ui, actions, play, None);
        } else {
            self.draw_maze(ui, actions, play);
        }
    }

    fn draw_header(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>, hint: Option<String>) {
        let (Header { mut bar, .. }, lang, target) = (ui.header(), ui.lang, ui.view.target);
        let (maze, clocked) = (play.game(), play.setup().seed().is_some());
        if clocked {
            ui.redraw_in(seconds(SECOND - maze.elapsed() % SECOND));
        }
        let pause = PlayAction::Pause.button::<Self>(ui, actions);
        ui.button(bar.cut_left(target), pause.icon_only());
        if let Some(hint) = hint {
            let style = Style::BODY.size(PIXEL).centered().color(Color::GOLD);
            ui.text(&hint, bar.inset(PIXEL, -PIXEL), style);
            return;
        }
        let shown = self.keypad == Some(true);
        if !ui.state.touch && (bar.w > 280.0 || !shown) {
            let keypad = actions.button(tr!(lang, "maze.keypad"), Action::ToggleKeypad).icon("icon_grid");
            ui.button(bar.cut_right(target), keypad.icon_only().selected(shown));
        }
        hud::counters(ui, bar, maze, clocked);
    }

    fn draw_maze(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        let (maze, lang, mut area) = (play.game(), ui.lang, ui.below_header());
        dungeon::masonry(ui);
        let padded = self.keypad == Some(true) || ui.state.touch;
        if padded {
            keypad::draw(ui, actions, &mut area, maze.board().allowed);
        }
        let mut hint = self.hint.map(|(key, left)| {
            ui.redraw_in(left);
            tr!(lang, key)
        });
        if area.h > ROOM_FOR_COMMAND_LINE {
            let usual = match play.setup().lesson_index() {
                Some(index) => words::lesson_text(lang, index, "tip"),
                None if !maze.board().allowed.line => tr!(lang, "maze.aim.counts"),
                None => tr!(lang, if padded { "maze.aim.short" } else { "maze.legend" }),
            };
            hud::command_line(ui, &mut area, &usual, hint.take());
        }
        self.draw_header(ui, actions, play, hint);
        hud::status_line(ui, &mut area, maze);
        if ui.state.mirrored {
            ui.describe(&words::surroundings(lang, maze));
        }
        let ghost = play.ghost(ui).filter(|_| play.overtime().is_none()).map(|ghost| &ghost.view);
        play.view.draw(ui, area.inset(GAP / 4.0, GAP / 4.0), maze, ghost);
    }
}
