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
        let bar = area.cut_bottom(if stacked { 2.0 } else { 1.0 } * (target + GAP));
        self.timeline.playback.draw(ui, area);
        self.draw_header(ui, actions);
        let band = Rect { y: bar.y, ..ui.view.window };
        ui.fill(band, ui.theme.panel);
        ui.fill(Rect { h: PIXEL, ..band }, ui.theme.edge.mixed(ui.theme.panel, 0.4));
        let mut row = bar.centered(bar.w.min(WIDEST) - 2.0 * GAP, bar.h - GAP);
        let buttons = if stacked {
            row.cut_bottom(target)
        } else {
            row.cut_left(4.0 * (target + if bar.w < ONE_ROW { GAP / 2.0 } else { 2.0 * GAP }))
        };
        self.draw_buttons(ui, actions, buttons);
        row.cut_left(if stacked { 0.0 } else { GAP });
        self.draw_timeline(ui, actions, row.centered(row.w, target));
        if self.playing {
            ui.animate();
        }
    }

    fn draw_header(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let (mut bar, lang, target) = (ui.header().bar, ui.lang, ui.view.target);
        let back = Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back");
        ui.button(bar.cut_left(target), back.icon_only());
        let export = actions.button(tr!(lang, "replay.export"), Action::Export).icon("icon_export");
        ui.button(bar.cut_right(target), export.icon_only().key(Key::Letter('e')));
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

    fn draw_buttons(&self, ui: &mut Ui, actions: &Actions<Action>, row: Rect) {
        let (lang, step) = (ui.lang, Sprite::named("icon_step"));
        let (label, icon) = match (self.playing, self.timeline.is_at_end()) {
            (true, _) => ("common.pause", "icon_pause"),
            (false, true) => ("replay.again", "icon_restart"),
            (false, false) => ("replay.play", "icon_play"),
        };
        let back = actions.button(tr!(lang, "replay.step_back"), Action::StepBack).sprite(step.flipped(true));
        let on = actions.button(tr!(lang, "replay.step_on"), Action::StepOn).sprite(step);
        let buttons = [
            back.key(Key::Arrow(Dir::Left)).instant(),
            actions.button(tr!(lang, label), Action::Toggle).icon(icon).key(Key::Space).primary(),
            on.key(Key::Arrow(Dir::Right)).instant(),
        ];
        for (index, button) in buttons.into_iter().enumerate() {
            ui.button(row.column(index, 4, GAP / 2.0), button.icon_only());
        }
        let speed = actions.button(self.speed_label(lang), Action::Speed).icon_only().blank();
        let face = ui.button(row.column(3, 4, GAP / 2.0), speed.key(Key::Letter('s')));
        ui.text(SPEEDS[self.speed].1, face, Style::BODY.size(PIXEL).centered().decor());
    }

    fn draw_timeline(&self, ui: &mut Ui, actions: &Actions<Action>, rect: Rect) {
        let (status, action) = (self.timeline.status(ui.lang), actions.bind(Action::Scrub));
        let mut room = rect.inset(GAP, 0.0);
        let track = room.cut_bottom(10.0 * PIXEL);
        let ink = if self.timeline.has_arrived() { ui.theme.text } else { ui.theme.dim };
        ui.text(&status, room, Style::BODY.size(PIXEL).centered().decor().color(ink));
        let part = self.timeline.place() as f32 / self.timeline.length() as f32;
        ui.bar(track.centered(track.w, 6.0 * PIXEL), part, ui.theme.accent);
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
