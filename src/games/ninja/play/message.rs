//! The message beside the board: the briefing, a lesson, or what just happened.

use super::{layout::Layout, previews, words, words_of, NinjaTale, Note};
use crate::{
    art::{atlas::Sprite, color::Color},
    playthrough::Play,
    rules::{
        game::{Game, Status},
        ninja::Level,
    },
    ui::{
        input::Key,
        keymap::Command,
        locale::{tr, Lang},
        painter::{Ui, GAP},
        text::Style,
    },
};

/// In letters: what fits beside the board in any window. The pause shows more.
const LONGEST_BRIEFING: usize = 120;
const ALARM: Color = Color::hex(0xff9d91);

impl NinjaTale {
    /// A built-in level's own, or its maker's with their name.
    pub(super) fn briefing(&self, lang: Lang, level: &Level) -> String {
        if let Some(label) = self.mode.label() {
            return tr!(lang, &format!("ninja.level.{label}.brief"));
        }
        let text = match level.briefing.trim() {
            "" => tr!(lang, "ninja.brief"),
            own => words::shortened(own, LONGEST_BRIEFING),
        };
        words::byline(lang, &level.author).map_or(text.clone(), |author| format!("{author}\n{text}"))
    }

    pub(super) fn note_text(&self, play: &Play<Self>, lang: Lang, note: Note) -> String {
        match note {
            Note::Event(event) => words_of(play, lang).event(event).unwrap_or_default(),
            Note::Text(key) => tr!(lang, key),
            Note::Advice(advice) => words::advice(lang, advice),
        }
    }

    /// The most pressing thing to say, and whether it is news rather than the standing briefing.
    fn message(&self, play: &Play<Self>, ui: &Ui) -> (String, bool) {
        let (lang, words) = (ui.lang, words_of(play, ui.lang));
        let news = match (self.note, self.pointed.and_then(|cell| words.inspect(cell))) {
            _ if play.game().capture().is_some() => {
                play.game().capture().map(|capture| words.capture(capture))
            }
            (Some(note @ Note::Event(_)), _) if self.aim.is_some() => Some(self.note_text(play, lang, note)),
            _ if self.aim.is_some() && ui.state.touch => Some(tr!(lang, "ninja.aim.touch")),
            _ if self.aim.is_some() => {
                let [throw, cancel] = [Key::Enter, Key::Escape]
                    .map(|key| ui.settings.keys.prompt(key, lang).unwrap_or_default());
                Some(tr!(lang, "ninja.aim.keys", throw = throw, cancel = cancel))
            }
            (_, Some(thing)) => Some(thing),
            (note, None) => note.map(|note| self.note_text(play, lang, note)),
        };
        news.or_else(|| self.lesson(play, ui))
            .map_or_else(|| (self.briefing(lang, play.setup()), false), |news| (news, true))
    }

    /// Names each control where the story first needs it, once the briefing has had its turn.
    fn lesson(&self, play: &Play<Self>, ui: &Ui) -> Option<String> {
        let (lang, game) = (ui.lang, play.game());
        let key = |command| ui.settings.keys.key(command).label(lang);
        let (name, command) = match (self.mode.story_level()?.number, game.turn()) {
            (1, 0..=1) if ui.state.touch => return Some(tr!(lang, "ninja.teach.touch")),
            (1, 0..=1) => {
                let walk = ui.settings.keys.walk_label(lang);
                return Some(tr!(lang, "ninja.teach.keys", walk = walk));
            }
            (1, 2..=4) if previews(play, ui.save) => return Some(tr!(lang, "ninja.teach.marks")),
            (1, 5..=7) => ("wait", Command::Wait),
            (2, 1..=3) if !previews(play, ui.save) => ("preview", Command::Preview),
            (3, 1..=3) => ("hint", Command::Hint),
            (5, 1..=3) => ("undo", Command::Undo),
            (7, 1..) if game.state().stones == game.level().stones => ("stone", Command::Aim),
            _ if game.state().ring > 0 => return Some(tr!(lang, "ninja.say.princess")),
            _ => return None,
        };
        let control = if ui.state.touch { tr!(lang, &format!("ninja.tool.{name}")) } else { key(command) };
        Some(tr!(lang, &format!("ninja.teach.{name}"), control = control))
    }

    pub(super) fn draw_message(&self, play: &Play<Self>, ui: &mut Ui, layout: &Layout) {
        let mut area = layout.message;
        if layout.columns == 1 {
            area = ui.panel(area).inset(GAP, GAP);
            let face = if self.is_caught(play) {
                "ninja_caught"
            } else if play.game().status() == Status::Won {
                "ninja_cheer"
            } else {
                "ninja_down"
            };
            if !ui.settings.large_text {
                area.cut_top(GAP);
                ui.fitted(Sprite::named(face), area.cut_top(96.0), Color::WHITE);
            }
        }
        let ((text, news), caught) = (self.message(play, ui), self.is_caught(play));
        let style = Style::BODY.centered().outlined().color(if news { ui.theme.text } else { ui.theme.dim });
        let heading =
            if caught { tr!(ui.lang, "ninja.caught") } else { self.mode.title(ui.lang, play.setup()) };
        let heading_style =
            if caught { Style::HEADING.color(ALARM) } else { style.bold().color(ui.theme.accent) };
        let [above, below] = [(&heading, heading_style), (&text, style)]
            .map(|(text, style)| ui.text_height(text, area.w, style));
        // The header has the title too, so here it is only shown where any message would fit under it.
        let roomy = !caught && area.h >= 96.0 && !self.header_fits_title(play, ui) && above + below <= area.h;
        if roomy || caught && above + below <= area.h {
            area = area.centered(area.w, above + below);
            ui.text(&heading, area.cut_top(above), heading_style.outlined());
        }
        ui.text(&text, area, if caught { style.color(ALARM) } else { style });
    }
}
