//! A game's help, as pages behind a row of tabs.

use super::{Actions, Context, Kind, Next, Scene, Screen};
use crate::{
    launch::Place,
    ui::{form::Form, input::Input, locale::tr, painter::Ui},
};

pub struct HelpPages {
    pub screen: &'static Screen,
    pub kind: Kind,
    /// A scene's name.
    pub backdrop: &'static str,
    pub width: f32,
    pub pages: &'static [HelpPage],
}

/// The locale key of its tab, and its rows.
pub type HelpPage = (&'static str, fn(&mut Form));

/// For games whose keys a browser's extension may take.
pub const BROWSER_PAGE: HelpPage = ("play.vimium.tab", |form| {
    form.section(&tr!(form.lang, "play.vimium.title"));
    form.text(&tr!(form.lang, "play.vimium"));
});

/// The index of a page.
#[derive(Clone, Copy, Hash, PartialEq)]
pub struct Tab(pub usize);

pub struct Help {
    pages: HelpPages,
    open: Tab,
}

impl Help {
    /// `tab` is counted from 1.
    pub fn new(tab: &str, pages: HelpPages) -> Self {
        Self { open: Tab(tab.parse().unwrap_or(1).clamp(1, pages.pages.len()) - 1), pages }
    }
}

impl Scene for Help {
    type Action = Tab;

    fn kind(&self) -> Kind {
        self.pages.kind
    }

    fn place(&self) -> Option<Place> {
        Some(self.pages.screen.of(self.open.0 + 1))
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Tab>) {
        let (HelpPages { backdrop, width, pages, .. }, lang) = (&self.pages, ui.lang);
        ui.backdrop(backdrop);
        let below = ui.titled_header(&tr!(lang, "play.help"));
        let tab = |(index, page): (usize, &HelpPage)| {
            actions.button(tr!(lang, page.0), Tab(index)).selected(Tab(index) == self.open)
        };
        // At the top, so that the tabs stay where they are whatever the page's height.
        ui.sheet(below, *width, (0.5, 0.0), &|form| {
            form.buttons(pages.iter().enumerate().map(tab).collect());
            pages[self.open.0].1(form);
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Tab> {
        match input {
            Input::Press(press) if matches!(press.vim_key(), Some('?' | 'q' | 'Q')) => Next::POP,
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, tab: Tab, _: &mut Context) -> Next<Tab> {
        self.open = tab;
        Next::Stay
    }
}
