//! The end of a run: its verdict, and a table of what was typed beside what would have done.

use super::{
    coach::{Message, BETTER, WASTE},
    Action,
};
use crate::{
    art::{atlas::Sprite, geometry::Rect},
    playthrough::rank::against_par,
    scene::Actions,
    ui::{
        form::{Form, Picture},
        input::Key,
        keys,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const ROW: f32 = 32.0;

pub struct Verdict {
    pub heading: String,
    pub stars: Option<u64>,
    pub figure: Sprite,
    pub headline: String,
    pub remarks: Vec<String>,
}

impl Verdict {
    pub fn fill(&self, form: &mut Form) {
        form.heading(&self.heading);
        if let Some(stars) = self.stars {
            form.stars(stars as usize);
        }
        form.verdict(self.figure, &self.headline, &self.remarks.join(" · "));
    }
}

/// A stretch of the run, such as a hop.
pub struct Row<'a> {
    /// Shows where it was.
    pub picture: Picture<'a>,
    pub typed: String,
    pub better: String,
    /// Below 0 if it beat par.
    pub over_par: i64,
}

pub fn fill_table(form: &mut Form, picture_width: f32, rows: &[Row]) {
    if rows.is_empty() {
        return;
    }
    let columns = |mut row: Rect| {
        let picture = row.cut_left(picture_width);
        row.cut_left(GAP);
        [picture, row.cut_left(row.w / 2.0), row]
    };
    form.custom(ROW - 1.5 * GAP, &|ui, rect| {
        for (title, column) in ["typing.review.yours", "typing.review.better"].iter().zip(&columns(rect)[1..])
        {
            ui.text(&tr!(ui.lang, title), *column, Style::BODY.size(PIXEL).decor().color(ui.theme.dim));
        }
    });
    for row in rows {
        form.gap(-GAP / 2.0);
        form.custom(ROW, &|ui, rect| row.draw(ui, columns(rect)));
    }
}

impl Row<'_> {
    fn draw(&self, ui: &mut Ui, [picture, mut yours, mut better]: [Rect; 3]) {
        (self.picture)(ui, picture);
        let typed = ui.keys_to_fit(&keys::tallied(&self.typed), yours.w - GAP / 2.0);
        if self.over_par > 0 {
            ui.chip(&typed, &mut yours, WASTE);
            ui.chip(&ui.keys_to_fit(&self.better, better.w), &mut better, BETTER);
            let (saving, style) = (format!("−{}", self.over_par), Style::BODY.size(PIXEL).right().decor());
            if ui.text_width(&saving, style) <= better.w {
                ui.text(&saving, better, style.color(ui.theme.dim));
            }
            ui.describe(&Message::CouldBe(self.typed.clone(), self.better.clone()).text(ui.lang));
        } else {
            ui.chip(&typed, &mut yours, ui.theme.text);
            let icon = if self.over_par < 0 { "icon_trophy" } else { "icon_check" };
            ui.fitted(Sprite::named(icon), better.cut_left(ROW), BETTER);
            ui.describe(&format!(
                "{}: {}",
                keys::spoken(ui.lang, &self.typed),
                against_par(ui.lang, self.over_par)
            ));
        }
    }
}

/// The switch for the whole review, under the locale key `details`, and the way to the par run.
pub fn fill_links(form: &mut Form, actions: &Actions<Action>, details: &str, is_detailed: bool) {
    let details = actions.button(tr!(form.lang, details), Action::ToggleDetails).icon("icon_menu");
    let watch = actions.button(tr!(form.lang, "typing.watch_par"), Action::WatchPar).icon("icon_eye");
    form.links(vec![details.selected(is_detailed), watch.key(Key::Letter('w'))]);
}
