//! The story's cards: one before each act, and the pages of the ending.

use super::{progress, story};
use crate::{
    art::color::Color,
    launch::Place,
    rules::ninja::campaign::{self, StoryLevel},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::{tr, Lang},
        painter::Ui,
        picture_page::PicturePage,
        text::Style,
        theme::Theme,
    },
};

/// Three of story, and one of farewell.
pub const ENDING_PAGES: usize = 4;
/// Seconds that her light takes to ebb from the ending's first page.
const AFTERGLOW: f32 = 1.5;
const WIDTH: f32 = 1000.0;
/// From this width of form on, the story is told in larger letters.
const ROOMY: f32 = 900.0;
/// In a window lower than this the words stand beside the picture.
const LOW: f32 = 480.0;

#[derive(Clone, Copy, Hash)]
pub struct TurnPage;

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

    /// The heading, the text and the button's label.
    fn words(&self, lang: Lang, save: &Save) -> [String; 3] {
        match *self {
            Self::Act(act, then) => [
                tr!(lang, &format!("ninja.act.{act}.name")),
                tr!(lang, &format!("ninja.act.{act}.story")),
                tr!(lang, if then.is_some() { "ninja.begin" } else { "common.ok" }),
            ],
            Self::Ending(ENDING_PAGES) => {
                let (stars, most) = progress::total_stars(save);
                [
                    tr!(lang, "ninja.end"),
                    tr!(lang, "ninja.end.thanks", stars = stars, most = most),
                    tr!(lang, "common.menu"),
                ]
            }
            Self::Ending(page) => {
                [String::new(), tr!(lang, &format!("ninja.ending.{page}")), tr!(lang, "ninja.next")]
            }
        }
    }
}

/// A picture that fills the window, with a few lines of story and the button that turns the page.
pub struct Page {
    pub title: String,
    pub scene: String,
    /// The heading, the text and the button's label.
    pub words: [String; 3],
    pub is_farewell: bool,
}

impl Page {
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
        let [heading, text, label] = &self.words;
        if !heading.is_empty() {
            form.heading(heading);
        }
        let style = if form.width >= ROOMY { Style::BODY.size(3.0) } else { Style::BODY };
        form.styled(text, if self.is_farewell { style.centered() } else { style });
        form.custom(form.ui.view.target + if form.ui.view.is_low() { 0.0 } else { 12.0 }, &|ui, rect| {
            ui.button(
                rect.centered(rect.w.min(360.0), rect.h),
                actions.button(label, TurnPage).primary().alone(),
            );
        });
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
        let (title, scene) = match *self {
            Self::Act(act, _) => (tr!(ui.lang, "ninja.act", act = act), format!("act_{act}")),
            Self::Ending(page) => (tr!(ui.lang, "ninja.title"), format!("ending_{page}")),
        };
        let (words, is_farewell) = (self.words(ui.lang, ui.save), matches!(self, Self::Ending(ENDING_PAGES)));
        Page { title, scene, words, is_farewell }.draw(ui, actions);
        if matches!(self, Self::Ending(1)) && ui.state.age < AFTERGLOW && !ui.settings.reduced_motion {
            let glow = Color::LEMON.faded(1.0 - ui.state.age / AFTERGLOW);
            ui.canvas.fill(ui.view.window, glow);
            ui.animate();
        }
    }

    fn shown(&mut self, context: &mut Context) -> Next<TurnPage> {
        let [heading, text, _] = self.words(context.lang, &context.save);
        context.announce(format!("{heading}\n{text}"));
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
