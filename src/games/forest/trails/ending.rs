//! The end of the trails' story: the garland is hung, and the wolves come to see it.

use crate::{
    games::forest::{board::look::Look, decor::pictures::SHEET_WIDTH},
    launch::Place,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, picture_page::PicturePage, sheets::PAGE_WIDTH, theme::Theme},
};

const PAGES: usize = 3;

#[derive(Clone, Hash)]
pub struct TurnPage;

#[derive(Default)]
pub struct Ending {
    page: usize,
}

impl Ending {
    /// Pages are counted from 1.
    pub fn at(page: &str) -> Self {
        Self { page: page.parse().unwrap_or(1).clamp(1, PAGES) - 1 }
    }
}

impl Scene for Ending {
    type Action = TurnPage;

    fn place(&self) -> Option<Place> {
        Some(crate::games::forest::ENDING.of(self.page + 1))
    }

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Ending)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        let fill = |form: &mut Form| {
            form.text(&tr!(form.lang, &format!("forest.ending.{}", self.page + 1)));
            let label = if self.page + 1 < PAGES { "common.continue" } else { "forest.ending.end" };
            form.button(actions.button(tr!(form.lang, label), TurnPage).primary());
        };
        let (area, title) = (ui.below_header(), tr!(ui.lang, "forest.ending.title"));
        let page = if ui.view.is_low() {
            PicturePage::beside(ui, area, SHEET_WIDTH, &fill)
        } else {
            PicturePage::below(ui, area, PAGE_WIDTH, &fill)
        };
        page.draw(ui, &title, Look::named("moonlit").scenery("midsummer").with("page", self.page as f32));
    }

    fn choose(&mut self, _: TurnPage, _: &mut Context) -> Next<TurnPage> {
        if self.page + 1 == PAGES {
            return Next::POP;
        }
        self.page += 1;
        Next::SWITCH
    }
}
