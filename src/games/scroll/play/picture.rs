//! How the screen is shared between the scroll, the header, the keypad and the two bottom lines.

use super::{Action, ScrollTale, STUCK_SECONDS};
use crate::{
    art::{color::Color, geometry::Rect},
    games::scroll::{
        hud::{self, Part},
        keypad, view, words,
    },
    playthrough::{typing, Play, PlayActions},
    rules::scroll::Scroll,
    ui::{
        keys,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// With less height than this the text needs it all, and the coach takes the status line's place.
const ROOM_FOR_TWO_LINES: f32 = 380.0;

impl ScrollTale {
    /// A scroll whose clock has stopped is hidden.
    pub(super) fn draw_screen(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        let (game, mut area) = (play.game(), ui.below_header());
        if ui.state.covered {
            ui.backdrop("scroll_backdrop");
            return self.draw_header(ui, actions, game);
        }
        let padded = self.keypad.shows_keypad(ui);
        if padded {
            keypad::draw(ui, actions, &mut area, game, self.page);
        }
        self.draw_bottom_lines(ui, &mut area, game, padded);
        if ui.state.mirrored {
            ui.describe(&words::surroundings(ui.lang, game));
            let rune = game.target().filter(|rune| rune.y != game.at().y);
            for cell in [game.at()].into_iter().chain(rune) {
                ui.describe(&words::line(ui.lang, game.text(), cell));
            }
        }
        let ghost = play.ghost(ui).filter(|_| play.overtime().is_none()).map(|ghost| &ghost.view);
        view::draw_study(ui, &mut area, game);
        ui.clipped(area, &mut |ui| play.view.draw(ui, area, game, ghost));
        self.draw_header(ui, actions, game);
    }

    fn draw_header(&self, ui: &mut Ui, actions: &PlayActions<Self>, game: &Scroll) {
        let mut bar = typing::header(ui, game.time_left().map(|_| game.elapsed()));
        self.keypad.draw::<Self>(ui, &mut bar, actions, Action::ToggleKeypad);
        hud::counters(ui, bar, game);
    }

    fn draw_bottom_lines(&self, ui: &mut Ui, area: &mut Rect, game: &Scroll, padded: bool) {
        let (style, has_room) = (Style::BODY.size(PIXEL).centered(), area.h > ROOM_FOR_TWO_LINES);
        let lines = if area.w < 700.0 { 2.0 } else { 1.5 };
        let line = area.cut_bottom(ui.line_height(style) * lines + if has_room { GAP } else { 0.0 });
        ui.fill(line, ui.theme.panel);
        if has_room {
            hud::status_line(ui, area, game);
        }
        if self.guide.is_some() && self.idle_seconds < STUCK_SECONDS {
            ui.redraw_in(STUCK_SECONDS - self.idle_seconds);
        }
        let tip = match game.setup().lesson() {
            Some(family) => words::lesson_text(ui.lang, family, "tip"),
            None => {
                tr!(ui.lang, if padded || area.w < 700.0 { "scroll.legend.short" } else { "scroll.legend" })
            }
        };
        let is_typing = !has_room && !game.pending().is_empty();
        if let Some(hint) = self.hint.text(ui) {
            ui.text(hint, line.inset(GAP, 0.0), style.color(Color::GOLD));
        } else if let Some(guide) = self.guide(game).filter(|_| !is_typing) {
            let lead = if game.hop().is_some_and(|hop| hop.keystrokes > 0) {
                "scroll.from_here"
            } else {
                "scroll.try"
            };
            let parts = [Part::Words(tr!(ui.lang, lead)), Part::Keys(keys::abridged(&guide, 9), hud::BETTER)];
            let mut line = line;
            if area.w > 900.0 {
                ui.text(&tip, line.cut_right(line.w / 2.0), Style::BODY.size(PIXEL).color(ui.theme.dim));
                line = line.cut_right(280.0);
            }
            hud::parts(ui, line, &parts);
        } else if let Some(hop) = hud::coached_hop(game).filter(|_| !is_typing) {
            hud::parts(ui, line, &hud::could_be(ui, hop));
        } else if has_room || (game.setup().lesson().is_some() && !is_typing) {
            ui.text(&tip, line.inset(GAP, 0.0), style.color(ui.theme.dim));
        } else {
            hud::status_line(ui, &mut { line }, game);
        }
    }
}
