//! The page before each act, and the pages of the ending.

use super::{CARD, STORY};
use crate::{
    games::ninja::story_page::{Page, TurnPage, ENDING_PAGES},
    launch::Place,
    rules::ninja::together::TogetherLevel,
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        painter::Ui,
    },
};

#[derive(Clone, Copy)]
pub enum Chapter {
    /// The page of this level's act, which leads to the level.
    Before(TogetherLevel),
    /// Counted from 1.
    Ending(usize),
}

impl Chapter {
    pub fn named(name: &str) -> Option<Self> {
        let page = name.strip_prefix("ending.").and_then(|page| page.parse().ok());
        let ending = page.filter(|page| (1..=ENDING_PAGES).contains(page)).map(Self::Ending);
        ending.or_else(|| TogetherLevel::labelled(name).map(Self::Before))
    }

    pub fn address(self) -> Place {
        STORY.of(match self {
            Self::Before(level) => level.label(),
            Self::Ending(page) => format!("ending.{page}"),
        })
    }

    fn page(self, lang: Lang, save: &Save) -> Page {
        match self {
            Self::Before(level) => Page {
                title: tr!(lang, "ninja.act", act = level.act()),
                scene: format!("together_act_{}", level.act()),
                heading: tr!(lang, &format!("together.act.{}.name", level.act())),
                text: tr!(lang, &format!("together.act.{}.story", level.act())),
                button: "ninja.begin",
            },
            Self::Ending(page) => {
                let (title, scene) = (tr!(lang, CARD.name), format!("together_ending_{page}"));
                Page::of_ending(
                    lang,
                    title,
                    scene,
                    page,
                    &format!("together.ending.{page}"),
                    super::total_stars(save),
                )
            }
        }
    }
}

impl Scene for Chapter {
    type Action = TurnPage;

    fn kind(&self) -> Kind {
        Kind::Menu(CARD.theme, if matches!(self, Self::Ending(_)) { Tune::Ending } else { CARD.tune })
    }

    fn place(&self) -> Option<Place> {
        Some(self.address())
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        self.page(ui.lang, ui.save).draw(ui, actions);
    }

    fn shown(&mut self, context: &mut Context) -> Next<TurnPage> {
        self.page(context.lang, &context.save).announce(context);
        Next::Stay
    }

    fn choose(&mut self, _: TurnPage, context: &mut Context) -> Next<TurnPage> {
        match *self {
            Self::Before(level) => Next::replace(super::play(level, context)),
            Self::Ending(ENDING_PAGES) => Next::POP,
            Self::Ending(page) => Next::replace(Self::Ending(page + 1)),
        }
    }
}
