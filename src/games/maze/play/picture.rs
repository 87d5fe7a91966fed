//! How the screen is shared between the maze, the header, the keypad and Vim's two bottom lines.

use super::{Action, MazeTale};
use crate::{
    art::color::Color,
    games::maze::{
        hud::{self, Message},
        keypad, layout, words,
    },
    playthrough::{typing, Play, PlayActions},
    ui::{
        locale::tr,
        painter::{Ui, PIXEL},
        text::Style,
    },
};

/// With less height than this the maze needs it all, and a hint borrows the header.
const ROOM_FOR_COMMAND_LINE: f32 = 410.0;
/// A status line at least this wide holds the command line too.
const ROOM_FOR_ONE_LINE: f32 = 1100.0;

impl MazeTale {
    /// A maze whose clock has stopped is hidden.
    pub(super) fn draw_screen(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        if ui.state.covered {
            ui.backdrop("maze_backdrop");
            self.draw_header(ui, actions, play, None);
        } else {
            self.draw_maze(ui, actions, play);
        }
    }

    fn draw_header(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>, hint: Option<&str>) {
        let (maze, clocked) = (play.game(), play.setup().seed().is_some());
        let mut bar = typing::header(ui, clocked.then(|| maze.elapsed()));
        if let Some(hint) = hint {
            let style = Style::BODY.size(PIXEL).centered().color(Color::GOLD);
            ui.text(hint, bar.inset(PIXEL, -PIXEL), style);
            return;
        }
        self.keypad.draw::<Self>(ui, &mut bar, actions, Action::ToggleKeypad);
        hud::counters(ui, bar, maze, clocked);
    }

    fn message(&self, ui: &mut Ui, play: &Play<Self>, padded: bool) -> Message {
        let lang = ui.lang;
        if let Some(hint) = self.hint.text(ui) {
            return Message { text: hint.into(), is_news: true };
        }
        let text = match play.setup().lesson_index() {
            Some(index) => words::lesson_text(lang, index, "tip"),
            None if !play.game().board().allowed.line => tr!(lang, "maze.aim.counts"),
            None => tr!(lang, if padded { "maze.aim.short" } else { "maze.legend" }),
        };
        Message { text, is_news: false }
    }

    fn draw_maze(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        let (maze, mut area) = (play.game(), ui.below_header());
        let padded = self.keypad.shows_keypad(ui);
        let message = self.message(ui, play, padded);
        let one_line = area.w >= ROOM_FOR_ONE_LINE && !ui.settings.large_text;
        if one_line {
            hud::status_line(ui, &mut area, maze, Some(&message).filter(|message| !message.is_news));
        }
        if padded {
            keypad::draw(ui, actions, &mut area, maze.board().allowed);
        }
        if !one_line {
            hud::status_line(ui, &mut area, maze, None);
        }
        let has_band = layout::band(ui, area, maze).is_some();
        let has_command_line = !one_line && !has_band && area.h > ROOM_FOR_COMMAND_LINE;
        if has_command_line {
            hud::command_line(ui, &mut area, &message);
        }
        let is_unsaid = message.is_news && !has_band && !has_command_line;
        self.draw_header(ui, actions, play, (is_unsaid && !one_line).then_some(message.text.as_str()));
        if ui.state.mirrored {
            ui.describe(&words::surroundings(ui.lang, maze));
        }
        let ghost = play.ghost(ui).filter(|_| play.overtime().is_none()).map(|ghost| &ghost.view);
        play.view.draw(ui, area, maze, ghost, Some(&message).filter(|_| has_band));
        if is_unsaid && one_line {
            message.draw_plate(ui, area.cut_bottom(44.0));
        }
    }
}
