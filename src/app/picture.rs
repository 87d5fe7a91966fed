//! Draws the stack, and over it the tip, the toast and the fade between screens.

use super::App;
use crate::{
    art::{canvas::Canvas, color::Color, geometry::Rect},
    ui::{
        focus::Focus,
        painter::{DrawState, Ui, GAP, PIXEL},
        text::Style,
    },
};

const FADE: f32 = 0.2;

impl App {
    /// Several inputs may come in one frame, and each must meet the controls that the last one left.
    pub(super) fn refresh_page(&mut self) {
        if self.page_is_stale {
            self.draw();
        }
    }

    pub(super) fn draw(&mut self) {
        for text in std::mem::take(&mut self.context.toasts) {
            self.toast = Some((text.clone(), 2.0 + text.chars().count() as f32 * 0.06));
            self.context.announce(text);
        }
        self.paint();
        let (top, menu) = (self.stack.len() - 1, !self.is_playing());
        if self.stack[top].focus.settle(&self.page, menu) {
            self.paint();
        }
        self.page_is_stale = false;
    }

    fn paint(&mut self) {
        let (first, theme, _) = self.base();
        let (context, top) = (&self.context, self.stack.len() - 1);
        let view = context.view;
        let canvas = Canvas::new(std::mem::take(&mut self.quads), view.window, view.unit);
        let state = DrawState {
            touch: self.touch,
            mirrored: context.host.mirrored,
            ambient: self.ambient,
            resting: self.is_resting(),
            since_input: self.since_input,
            clock: context.clock,
            ..DrawState::default()
        };
        let mut ui = Ui::new(canvas, view, theme, &context.settings, &context.save, state);
        ui.canvas.clear(view.window, ui.theme.backdrop);
        // Overlays hide each other: only the top one is drawn.
        if first < top {
            ui.focus = Focus::unfocused(self.stack[first].focus.scroll);
            ui.beneath(&mut |ui| self.stack[first].scene.draw(ui));
        }
        let layer = &self.stack[top];
        (ui.state.age, ui.state.opened_by, ui.focus) = (layer.age, layer.opened_by, layer.focus);
        layer.scene.draw(&mut ui);

        let letterings = ui.page.letterings.len();
        self.draw_tip(&mut ui);
        if let Some((text, left)) = &self.toast {
            if self.is_playing() {
                draw_toast_in_header(&mut ui, text);
            } else {
                ui.bubble(text, Rect { h: 0.0, ..ui.below_header() }.moved(0.0, -GAP / 2.0));
            }
            ui.redraw_in(*left);
        }
        ui.page.letterings.truncate(letterings);
        if self.since_cut < FADE && !context.settings.reduced_motion {
            ui.fill(view.window, Color::INK.faded(0.9 * (1.0 - self.since_cut / FADE)));
            ui.animate();
        }
        (self.quads, self.page) = (ui.canvas.quads, ui.page);
    }

    /// Names the button under the mouse, or with the focus, if it shows only an icon.
    fn draw_tip(&self, ui: &mut Ui) {
        let id = ui.focus.hovered.or(ui.focus.id.filter(|_| ui.focus.by_key));
        let Some(control) =
            id.and_then(|id| ui.page.control(id)).filter(|control| control.tipped && !self.touch)
        else {
            return;
        };
        let text = match control.key.and_then(|key| ui.settings.keys.prompt(key, ui.lang)) {
            Some(key) => format!("{} ({key})", control.label),
            None => control.label.clone(),
        };
        ui.bubble(&text, control.rect);
    }
}

/// In play a toast covers the header, and never the board.
fn draw_toast_in_header(ui: &mut Ui, text: &str) {
    let (safe, style) = (ui.view.safe, Style::BODY.size(PIXEL).centered());
    let band = Rect { h: ui.below_header().y - safe.y, ..safe };
    let width = (ui.text_width(text, style) + 4.0 * GAP).min(band.w);
    let inside = ui.panel(band.centered(width, band.h));
    ui.text(text, inside.inset(PIXEL, -PIXEL), style);
}
