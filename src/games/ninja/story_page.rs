//! A page of either story: a picture that fills the window, a few lines, and the button that turns the page.

use crate::{
    scene::{Actions, Context},
    ui::{
        form::Form,
        locale::{tr, Lang},
        painter::Ui,
        picture_page::PicturePage,
        text::Style,
    },
};

/// Three of story, and one of farewell.
pub const ENDING_PAGES: usize = 4;
const WIDTH: f32 = 1000.0;
/// From this width of form on, the story is told in larger letters.
const ROOMY: f32 = 900.0;
/// In a window lower than this the words stand beside the picture.
const LOW: f32 = 480.0;
const FAREWELL_BUTTON: &str = "common.menu";

#[derive(Clone, Copy, Hash)]
pub struct TurnPage;

pub struct Page {
    pub title: String,
    pub scene: String,
    pub heading: String,
    pub text: String,
    /// A locale key.
    pub button: &'static str,
}

impl Page {
    /// `story` is the locale key of its text. The last page has none, and counts the stars.
    pub fn of_ending(
        lang: Lang,
        title: String,
        scene: String,
        number: usize,
        story: &str,
        (stars, most): (usize, usize),
    ) -> Self {
        if number < ENDING_PAGES {
            return Self {
                title,
                scene,
                heading: String::new(),
                text: tr!(lang, story),
                button: "ninja.next",
            };
        }
        let text = tr!(lang, "ninja.end.thanks", stars = stars, most = most);
        Self { title, scene, heading: tr!(lang, "ninja.end"), text, button: FAREWELL_BUTTON }
    }

    pub fn announce(&self, context: &mut Context) {
        context.announce(format!("{}\n{}", self.heading, self.text));
    }

    pub fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        let (area, fill) = (ui.below_header(), |form: &mut Form| self.fill(form, actions));
        let page = if area.h < LOW && !ui.view.is_portrait() {
            PicturePage::beside(ui, area, 0.55 * area.w, &fill)
        } else {
            PicturePage::below(ui, area, WIDTH, &fill)
        };
        page.draw(ui, &self.title, self.scene.as_str().into());
    }

    fn fill(&self, form: &mut Form, actions: &Actions<TurnPage>) {
        if !self.heading.is_empty() {
            form.heading(&self.heading);
        }
        let style = if form.width >= ROOMY { Style::BODY.size(3.0) } else { Style::BODY };
        form.styled(&self.text, if self.button == FAREWELL_BUTTON { style.centered() } else { style });
        form.custom(form.ui.view.target + if form.ui.view.is_low() { 0.0 } else { 12.0 }, &|ui, rect| {
            let button = actions.button(tr!(ui.lang, self.button), TurnPage).primary().alone();
            ui.button(rect.centered(rect.w.min(360.0), rect.h), button);
        });
    }
}
