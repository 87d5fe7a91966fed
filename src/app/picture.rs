//! Draws the stack, and over it the tip, the toast and the fade between screens.

use super::App;
use crate::{
    art::{canvas::Canvas, color::Color, geometry::Rect},
    ui::{
        focus::Focus,
        page::Page,
        painter::{Mood, Ui, GAP},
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
        let (first, theme, _) = self.setting();
        let (context, top) = (&self.context, self.stack.len() - 1);
        let view = context.view;
        let canvas = Canvas::new(std::mem::take(&mut self.quads), view.window, view.unit);
        let mood = Mood {
            touch: self.touch,
            mirrored: context.host.mirrored,
            ambient: self.ambient,
            resting: self.is_resting(),
            now_ms: context.now_ms,
            ..Mood::default()
        };
        let mut ui = Ui::new(canvas, view, theme, &context.settings, &context.save, mood);
        ui.canvas.clear(view.window, ui.theme.backdrop);
        // Overlays hide each other: only the top one is drawn.
        if first < top {
            (ui.mood.covered, ui.mood.age) = (true, f32::MAX);
            ui.focus = Focus::unfocused(self.stack[first].focus.scroll);
            self.stack[first].scene.draw(&mut ui);
            // A covered scene is not updated, so whatever it was animating stands still.
            ui.page = Page::default();
        }
        let layer = &self.stack[top];
        (ui.mood.covered, ui.mood.age, ui.focus) = (false, layer.age, layer.focus);
        layer.scene.draw(&mut ui);

        let letterings = ui.page.letterings.len();
        self.draw_tip(&mut ui);
        if let Some((text, left)) = &self.toast {
            ui.bubble(text, Rect { h: 0.0, ..ui.below_header() }.moved(0.0, -GAP / 2.0));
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
        let text = match control.key {
            Some(key) => format!("{} ({})", control.label, key.label(ui.lang)),
            None => control.label.clone(),
        };
        ui.bubble(&text, control.rect);
    }
}
