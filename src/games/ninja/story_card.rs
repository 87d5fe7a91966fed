//! The story's cards: one before each act, and the pages of the ending.

use super::{
    progress, story,
    story_page::{Page, TurnPage, ENDING_PAGES},
};
use crate::{
    art::color::Color,
    launch::Place,
    rules::ninja::campaign::{self, StoryLevel},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        painter::Ui,
        theme::Theme,
    },
};

/// Seconds that her light takes to ebb from the ending's first page.
const AFTERGLOW: f32 = 1.5;

pub enum StoryCard {
    /// With the level that it leads to, unless it is only being read again.
    Act(usize, Option<&'static StoryLevel>),
    /// Counted from 1.
    Ending(usize),
}

impl StoryCard {
    pub fn named(name: &str) -> Option<Self> {
        let (kind, number) = name.split_once('.')?;
        match (kind, number.parse().ok()?) {
            ("act", act @ 1..=campaign::ACTS) => Some(Self::Act(act, None)),
            ("level", number) => campaign::level(number).map(|level| Self::Act(level.act(), Some(level))),
            ("ending", page @ 1..=ENDING_PAGES) => Some(Self::Ending(page)),
            _ => None,
        }
    }

    pub fn address(&self) -> Place {
        super::STORY.of(match self {
            Self::Act(act, None) => format!("act.{act}"),
            Self::Act(_, Some(level)) => format!("level.{}", level.number),
            Self::Ending(page) => format!("ending.{page}"),
        })
    }

    fn page(&self, lang: Lang, save: &Save) -> Page {
        match *self {
            Self::Act(act, then) => Page {
                title: tr!(lang, "ninja.act", act = act),
                scene: format!("act_{act}"),
                heading: tr!(lang, &format!("ninja.act.{act}.name")),
                text: tr!(lang, &format!("ninja.act.{act}.story")),
                button: if then.is_some() { "ninja.begin" } else { "common.ok" },
            },
            Self::Ending(page) => {
                let (title, scene) = (tr!(lang, "ninja.title"), format!("ending_{page}"));
                Page::of_ending(
                    lang,
                    title,
                    scene,
                    page,
                    &format!("ninja.ending.{page}"),
                    progress::total_stars(save),
                )
            }
        }
    }
}

impl Scene for StoryCard {
    type Action = TurnPage;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, if matches!(self, Self::Ending(_)) { Tune::Ending } else { Tune::Ninja })
    }

    fn place(&self) -> Option<Place> {
        Some(self.address())
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        self.page(ui.lang, ui.save).draw(ui, actions);
        if matches!(self, Self::Ending(1)) && ui.state.age < AFTERGLOW && !ui.settings.reduced_motion {
            let glow = Color::LEMON.faded(1.0 - ui.state.age / AFTERGLOW);
            ui.canvas.fill(ui.view.window, glow);
            ui.animate();
        }
    }

    fn shown(&mut self, context: &mut Context) -> Next<TurnPage> {
        self.page(context.lang, &context.save).announce(context);
        Next::Stay
    }

    fn choose(&mut self, _: TurnPage, context: &mut Context) -> Next<TurnPage> {
        match *self {
            Self::Act(_, Some(entry)) => Next::replace(story::open(entry, context)),
            Self::Ending(page) if page < ENDING_PAGES => Next::replace(Self::Ending(page + 1)),
            _ => Next::POP,
        }
    }
}
