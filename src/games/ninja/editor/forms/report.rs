//! What the solver found, and sharing the level.

use super::{pictured, PORTRAIT};
use crate::{
    art::{color::Color, geometry::Rect},
    games::ninja::{
        editor::{
            analysis::{Remark, Verdict},
            commands::Command,
            screen::button,
            session::Session,
        },
        pictures::Mood,
    },
    scene::Actions,
    ui::{
        button::Button,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

pub const BADGE: f32 = 13.0 * PIXEL;
const PIECE: f32 = 16.0 * PIXEL;

/// The ninja's face at a verdict, beside what there is to say of it.
fn fill_verdict(form: &mut Form, verdict: Verdict, text: &str) {
    let mood = match verdict {
        Verdict::Solved(_) | Verdict::Princess(_) => Mood::Glad,
        Verdict::Flawed(_) | Verdict::Unsolvable => Mood::Dismayed,
        Verdict::Solving | Verdict::Limit => Mood::Resolute,
    };
    pictured(form, mood.portrait(), PORTRAIT, text, Style::BODY.color(verdict.badge().1));
}

/// A flaw's number, the same on the board and on its note; or a question mark for any other remark.
pub fn draw_badge(ui: &mut Ui, rect: Rect, index: usize, remark: &Remark) {
    let (text, color) =
        if remark.is_flaw { ((index + 1).to_string(), Color::RED) } else { ("?".into(), ui.theme.button) };
    ui.pebble(rect, Color::INK);
    ui.rounded(rect.inset(PIXEL, PIXEL), PIXEL, color);
    ui.text(&text, rect.moved(0.0, 1.0), Style::BODY.size(PIXEL).centered().decor().color(Color::WHITE));
}

/// A paper note, with the piece that it is about. With `go`, it is a button that leads there.
fn fill_remark(form: &mut Form, index: usize, remark: &Remark, go: Option<Button>) {
    let style = Style::BODY.in_control().color(Color::SLAB_TEXT);
    let width = form.width - BADGE - PIECE - 4.0 * GAP;
    let height = (form.ui.text_height(&remark.text, width, style) + 2.0 * GAP).max(form.ui.view.target);
    form.custom(height, &|ui, rect| {
        match &go {
            Some(button) => _ = ui.button(rect, button.clone().colored(Color::IVORY).blank()),

            None => ui.pebble(rect.inset(PIXEL, PIXEL), Color::SLAB),
        }
        let mut face = rect.inset(GAP, PIXEL);
        draw_badge(ui, face.cut_left(BADGE + GAP).cut_left(BADGE).centered(BADGE, BADGE), index, remark);
        if let Some(piece) = remark.piece {
            ui.fitted(piece.sprite(), { face }.cut_right(PIECE), Color::WHITE);
        }
        ui.text(&remark.text, face.cut_left(width), style);
    });
    form.gap(-GAP / 2.0);
}

impl Session {
    pub fn fill_report(&self, form: &mut Form, actions: &Actions<Command>, remarks: &[Remark]) {
        let (lang, verdict) = (form.lang, self.analysis.verdict());
        let mut text = verdict.text(lang, true);
        if let Some(turns) = self.analysis.turns_added() {
            if turns > 0 {
                text = text + " " + &tr!(lang, "editor.added_turns", n = turns);
            }
            if self.analysis.done && remarks.is_empty() {
                text = text + " " + &tr!(lang, "editor.all_matter");
            }
        }
        fill_verdict(form, verdict, &text);
        if !self.analysis.route().is_empty() {
            form.switch(&tr!(lang, "editor.show_route"), self.shows_route, actions.bind(Command::Route));
        }
        for (index, remark) in remarks.iter().enumerate() {
            let go = remark.cell.map(|cell| actions.button(&remark.text, Command::GoToRemark(index, cell)));
            fill_remark(form, index, remark, go);
        }
        if !self.analysis.done && verdict != Verdict::Solving {
            form.note(&tr!(lang, "editor.auditing"));
        }
    }

    pub fn fill_share(&self, form: &mut Form, actions: &Actions<Command>) {
        let (lang, verdict) = (form.lang, self.analysis.verdict());
        fill_verdict(form, verdict, &verdict.text(lang, true));
        let copy =
            |label, icon, command| button(actions, lang, label, icon, command).off(self.why_unplayable(lang));
        form.button(copy("editor.copy_link", "icon_share", Command::CopyLink).primary());
        form.links(vec![
            copy("editor.copy_code", "icon_copy", Command::CopyCode),
            button(actions, lang, "editor.export", "icon_export", Command::Export),
        ]);
        form.gap(-GAP);
        form.links(vec![
            Button::new(tr!(lang, "editor.paste"), Common::Paste).icon("icon_paste"),
            Button::new(tr!(lang, "editor.open"), Common::PickFile).icon("icon_import"),
        ]);
    }
}
