//! The viewer's picture: the game, a header, and the buttons and timeline along the bottom.

use super::{Action, Viewer, NOTCHES, SPEEDS};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::grid::Dir,
    scene::Actions,
    ui::{
        button::Button,
        control::{Control, Range, Role},
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

const WIDEST: f32 = 1000.0;
/// An upright window narrower than this gives the timeline a row of its own.
const ONE_ROW: f32 = 600.0;

impl Viewer {
    pub(super) fn draw_all(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let (mut area, target) = (ui.below_header(), ui.view.target);
        let stacked = ui.view.is_portrait() && area.w < ONE_ROW;
        let tall = target + if ui.view.is_low() { 0.0 } else { 1.5 * GAP };
        let controls = if stacked { tall + target + GAP } else { tall } + 1.5 * GAP;
        let width = area.w.min(WIDEST) - 2.0 * GAP;
        let notice = self.notice(ui);
        let style = Style::BODY.size(PIXEL).centered().color(ui.theme.accent);
        let notice_height =
            notice.as_ref().map_or(0.0, |text| ui.text_height(text, width, style) + GAP / 2.0);
        let bar = area.cut_bottom(controls + notice_height);
        self.timeline.playback.draw(ui, area);
        self.draw_header(ui, actions);
        ui.footer(bar.y);
        let mut row = bar.centered(width, bar.h - 1.5 * GAP).moved(0.0, PIXEL);
        if let Some(text) = notice {
            ui.text(&text, row.cut_top(notice_height), style);
        }
        let buttons = if stacked {
            row.cut_bottom(tall)
        } else {
            row.cut_left(4.0 * (target + GAP / 2.0) + if bar.w < ONE_ROW { 0.0 } else { 2.0 * target })
        };
        self.draw_buttons(ui, actions, buttons);
        row.cut_left(if stacked { 0.0 } else { GAP });
        self.draw_timeline(ui, actions, row.centered(row.w, target));
        if self.playing {
            ui.animate();
        }
    }

    /// That the run stops short. In a low window the timeline says so, at its end.
    fn notice(&self, ui: &Ui) -> Option<String> {
        (!self.timeline.is_finished && !ui.view.is_low()).then(|| tr!(ui.lang, "replay.unfinished"))
    }

    fn draw_header(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let (mut bar, lang, target) = (ui.header().bar, ui.lang, ui.view.target);
        let back = Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back");
        ui.button(bar.cut_left(target), back.icon_only());
        let export = actions.button(tr!(lang, "replay.export"), Action::AskToExport).icon("icon_export");
        ui.button(bar.cut_right(target), export.icon_only().quiet().key(Key::Letter('e')));
        bar.cut_right(GAP / 2.0);
        let play = actions.button(tr!(lang, "replay.play_board"), Action::PlayBoard).icon("icon_flag");
        let (play, width) = match ui.button_width(&play) {
            width if bar.w > 3.0 * width => (play, width),
            _ => (play.icon_only(), target),
        };
        ui.button(bar.cut_right(width), play);
        let title = self.timeline.playback.title(lang);
        ui.text(&title, bar.inset(GAP / 2.0, -GAP / 2.0), Style::HEADING.size(3.0));
    }

    fn draw_buttons(&self, ui: &mut Ui, actions: &Actions<Action>, mut row: Rect) {
        let (lang, step) = (ui.lang, Sprite::named("icon_step"));
        let (label, icon) = match (self.playing, self.timeline.is_at_end()) {
            (true, _) => ("common.pause", "icon_pause"),
            (false, true) => ("replay.again", "icon_restart"),
            (false, false) => ("replay.play", "icon_play"),
        };
        let back = actions.button(tr!(lang, "replay.step_back"), Action::StepBack).sprite(step.flipped(true));
        let on = actions.button(tr!(lang, "replay.step_on"), Action::StepOn).sprite(step);
        let toggle = actions.button(tr!(lang, label), Action::Toggle).icon(icon).key(Key::Space).primary();
        // Play takes all the width that the three others can spare.
        let side = (row.w / 5.5).max(ui.view.target).floor();
        let speed = actions.button(self.speed_label(lang), Action::Speed).icon_only().blank();
        let (left, speed_place, right) = (row.cut_left(side), row.cut_right(side), row.cut_right(side));
        ui.button(left, back.key(Key::Arrow(Dir::Left)).instant().icon_only().quiet());
        ui.button(row.inset(GAP / 2.0, 0.0), toggle.icon_only());
        ui.button(right, on.key(Key::Arrow(Dir::Right)).instant().icon_only().quiet());
        let face = ui.button(speed_place.centered(side, ui.view.target), speed.key(Key::Letter('s')));
        ui.text(SPEEDS[self.speed].1, face, Style::BODY.size(PIXEL).centered().decor());
    }

    fn draw_timeline(&self, ui: &mut Ui, actions: &Actions<Action>, rect: Rect) {
        let (status, action) = (self.timeline.status(ui.lang), actions.bind(Action::Scrub));
        let mut room = rect.inset(GAP, 0.0);
        let track = room.cut_bottom(10.0 * PIXEL);
        let ink = if self.timeline.has_arrived() { ui.theme.text } else { ui.theme.dim };
        let style = Style::BODY.size(PIXEL).centered().decor().color(ink);
        // A narrow timeline leaves out the middle parts: the last may say that the run stops short.
        let mut parts = Vec::from_iter(status.split(" · "));
        while parts.len() > 2 && ui.text_width(&parts.join(" · "), style) > room.w {
            parts.remove(parts.len() - 2);
        }
        ui.text(&ui.shortened(&parts.join(" · "), room.w, style), room, style);
        let part = self.timeline.place() as f32 / self.timeline.length() as f32;
        ui.bar(track.centered(track.w, 7.0 * PIXEL), part, ui.theme.accent);
        for tenth in 1..10 {
            let mark = Rect { x: track.x + track.w * tenth as f32 / 10.0, w: 0.0, ..track };
            ui.fill(mark.centered(PIXEL, 5.0 * PIXEL), Color::INK.faded(0.45));
        }
        let knob = Rect { x: track.x + track.w * part, w: 0.0, ..track }.centered(7.0 * PIXEL, track.h);
        ui.raised(knob, if ui.focus.id == Some(action.0) { Color::WHITE } else { ui.theme.dim }, false);
        ui.focus_ring(rect, action.0);
        let range =
            Range { value: self.notch() as i32, low: 0, high: NOTCHES as i32, step: 1, track, slides: true };
        // A label that changed on every frame would be read out without end.
        let label = tr!(ui.lang, "replay.timeline");
        ui.add_control(Control::new(action, Role::Range(range), label, rect));
        if !self.playing {
            ui.describe(&status);
        }
    }
}
