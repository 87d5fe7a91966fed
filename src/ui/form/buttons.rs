//! Rows of buttons.

use super::Form;
use crate::ui::{button::Button, painter::GAP};

impl Form<'_, '_> {
    /// A row to itself. A primary button is then the screen's large one, where there is height for that.
    pub fn button(&mut self, button: Button) {
        self.buttons(vec![if self.ui.view.is_low() { button } else { button.alone() }]);
    }

    /// Two buttons, each only as wide as it needs, at the two ends of a row.
    pub fn ends(&mut self, left: Button, right: Button) {
        let [left_width, right_width] = [&left, &right].map(|button| self.ui.button_width(button) + GAP);
        if left_width + right_width + GAP > self.width {
            return self.buttons(vec![left, right]);
        }
        let height = self.ui.button_height(&left, left_width);
        if let Some(mut row) = self.row(height) {
            self.ui.button(row.cut_left(left_width), left);
            self.ui.button(row.cut_right(right_width), right);
        }
    }

    /// Quiet buttons, side by side.
    pub fn links(&mut self, buttons: Vec<Button>) {
        self.buttons(buttons.into_iter().map(Button::quiet).collect());
    }

    /// Side by side, as many to a row as their labels allow.
    pub fn buttons(&mut self, buttons: Vec<Button>) {
        let widest = buttons.iter().map(|button| self.ui.button_width(button)).fold(0.0, f32::max);
        let rows = buttons.len().div_ceil(self.columns(widest));
        let mut rest = buttons.into_iter();
        for rows_left in (1..=rows).rev() {
            let count = rest.len().div_ceil(rows_left);
            let line: Vec<Button> = rest.by_ref().take(count).collect();
            let width = (self.width + GAP) / count as f32 - GAP;
            let height = line.iter().map(|button| self.ui.button_height(button, width)).fold(0.0, f32::max);
            if let Some(rect) = self.row(height) {
                for (index, button) in line.into_iter().enumerate() {
                    self.ui.button(rect.column(index, count, GAP), button);
                }
            }
        }
    }

    /// Quiet buttons in one row, each an icon over its label. Labels too long for that get more rows.
    pub fn icon_row(&mut self, buttons: Vec<Button>) {
        let widths: Vec<f32> =
            buttons.iter().map(|button| self.ui.stacked_width(button).max(self.ui.view.target)).collect();
        let (count, needed) = (buttons.len() as f32, widths.iter().sum::<f32>());
        if needed > self.width {
            return self.links(buttons);
        }
        // They are equally wide if they can be, and otherwise share out what is left over.
        let is_even = widths.iter().all(|width| width * count <= self.width);
        self.custom(self.ui.view.target + 2.0 * GAP, &|ui, rect| {
            let mut row = rect;
            for (button, width) in buttons.iter().zip(&widths) {
                let width = if is_even { rect.w / count } else { width + (rect.w - needed) / count };
                ui.button(row.cut_left(width), button.clone().stacked().quiet());
            }
        });
    }
}
