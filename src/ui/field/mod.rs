//! A text field: its picture, and the pointer on it. In a browser, a real input lies on top and does
//! the editing, so that input methods and a phone's keyboard work.

mod line;

pub use line::{Content, Line};

use super::{
    control::{ActionId, Control, Role},
    input::Input,
    page::FieldOnPage,
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::art::{color::Color, geometry::Rect};
use std::cell::RefCell;

const DOUBLE_CLICK_MS: u64 = 400;

/// How the field was last drawn.
#[derive(Default)]
struct Layout {
    rect: Rect,
    /// Each place for the caret, and its x on screen.
    stops: Vec<(usize, f32)>,
    scroll: f32,
    focused: bool,
}

pub struct TextField {
    pub line: Line,
    layout: RefCell<Layout>,
    dragging: bool,
    /// When and where the pointer last went down on it.
    last_click: Option<(u64, usize)>,
}

impl TextField {
    pub fn new(line: Line) -> Self {
        Self { line, layout: RefCell::default(), dragging: false, last_click: None }
    }

    /// It keeps the keys until they have moved the focus to something else.
    pub fn has_focus(&self) -> bool {
        self.layout.borrow().focused
    }

    /// Places the caret, or selects by a drag or a double click. Returns whether the input was for it.
    pub fn point(&mut self, input: &Input, now_ms: u64) -> bool {
        let layout = self.layout.get_mut();
        // The text may have been edited since it was drawn.
        let stops = layout.stops.iter().filter(|stop| self.line.text().is_char_boundary(stop.0));
        let nearest =
            |x: f32| stops.min_by(|a, b| (a.1 - x).abs().total_cmp(&(b.1 - x).abs())).map_or(0, |s| s.0);
        match *input {
            Input::Down(at) if layout.rect.contains(at) => {
                let stop = nearest(at.x);
                self.line.move_to(stop, false);
                let last = self.last_click.replace((now_ms, stop));
                self.dragging = !last
                    .is_some_and(|(then, there)| there == stop && now_ms.abs_diff(then) < DOUBLE_CLICK_MS);
                if !self.dragging {
                    self.line.select_word();
                }
            }
            Input::Drag(at) if self.dragging => self.line.move_to(nearest(at.x), true),
            Input::Up => self.dragging = false,
            _ => return false,
        }
        true
    }

    /// Enter in the field sends `action`.
    pub fn draw(&self, ui: &mut Ui, rect: Rect, label: &str, action: ActionId) {
        let (text, inside) = (self.line.text(), rect.inset(GAP + PIXEL, PIXEL));
        let focused = !ui.focus.by_key || ui.focus.id == Some(action.0);
        let layout = &mut *self.layout.borrow_mut();
        (layout.rect, layout.focused) = (rect, focused);
        self.lay_out(ui, inside, layout);
        let x_of =
            |offset: usize| layout.stops.iter().find(|stop| stop.0 >= offset).map_or(inside.x, |s| s.1);
        let (selection, pixel) = (self.line.selection(), ui.font_pixel(Style::BODY));
        let row = inside.centered(inside.w, ui.line_height(Style::BODY) + pixel);
        let caret = Rect { x: x_of(self.line.caret()) - pixel, w: pixel, ..row };

        ui.rounded(rect, PIXEL, Color::INK);
        ui.border(rect, PIXEL, if focused { ui.theme.accent } else { ui.theme.edge });
        ui.clipped(inside.inset(-pixel, 0.0), &mut |ui| {
            let (left, right) = (x_of(selection.start), x_of(selection.end));
            ui.fill(
                Rect { x: left - pixel / 2.0, w: right - left, ..row },
                ui.theme.accent.mixed(Color::INK, 0.62),
            );
            ui.floating(&mut |ui| _ = ui.text(text, Rect { x: x_of(0), ..inside }, Style::BODY.decor()));
            if focused && selection.is_empty() {
                ui.fill(caret, ui.theme.accent);
            }
        });
        ui.add_control(Control {
            primary: true,
            ..Control::new(action, Role::Field, label.to_owned(), rect)
        });
        let (text, longest, content) = (text.to_owned(), self.line.longest, self.line.content);
        ui.page.field = Some(FieldOnPage { id: action.0, text, longest, content, focused });
    }

    /// Measures the letters, and scrolls no further than it takes to show the caret.
    fn lay_out(&self, ui: &Ui, inside: Rect, layout: &mut Layout) {
        let (mut start, mut width, mut caret) = (0, 0.0, 0.0);
        layout.stops.clear();
        for stop in self.line.stops() {
            if stop > 0 {
                width +=
                    ui.text_width(&self.line.text()[start..stop], Style::BODY) + ui.font_pixel(Style::BODY);
            }
            if start < self.line.caret() {
                caret = width;
            }
            layout.stops.push((stop, width));
            start = stop;
        }
        layout.scroll = layout.scroll.min(width - inside.w).clamp(caret - inside.w, caret).max(0.0);
        layout.stops.iter_mut().for_each(|stop| stop.1 += inside.x - layout.scroll);
    }
}
