//! The story's cards: one before each act, and the pages of the ending.

use super::{board::Skin, pictures, progress, story};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::ninja::campaign::{StoryLevel, ACTS},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP},
        text::Style,
        theme::Theme,
    },
};

/// Three of story, and one of farewell.
pub const ENDING_PAGES: usize = 4;
/// Seconds that her light takes to ebb from the ending's first page.
const AFTERGLOW: f32 = 1.5;
const WIDTH: f32 = 760.0;
const LOW: f32 = 480.0;
/// A picture's height over its width, at most.
const TALLEST: f32 = 0.75;

#[derive(Clone, Copy, Hash)]
pub struct TurnPage;

pub enum StoryCard {
    /// With the level that it leads to, unless it is only being read again.
    Act(usize, Option<&'static StoryLevel>),
    /// Counted from 1.
    Ending(usize),
}

impl StoryCard {
    pub fn act(act: usize, then: Option<&'static StoryLevel>) -> Self {
        Self::Act(act, then)
    }

    pub fn ending() -> Self {
        Self::Ending(1)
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

    fn draw_picture(&self, ui: &mut Ui, rect: Rect) {
        match *self {
            Self::Act(act, _) => pictures::act(ui, rect, act),
            Self::Ending(page) => pictures::ending(ui, rect, page),
        }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<TurnPage>) {
        let [heading, text, label] = self.words(form.lang, form.ui.save);
        if !heading.is_empty() {
            form.heading(&heading);
        }
        let is_farewell = matches!(self, Self::Ending(ENDING_PAGES));
        form.styled(&text, if is_farewell { Style::BODY.centered() } else { Style::BODY });
        form.button(actions.button(label, TurnPage).primary());
    }

    /// The picture runs from edge to edge over the words, or beside them in a low window. Returns the
    /// room for each.
    fn split(&self, ui: &mut Ui, actions: &Actions<TurnPage>, mut area: Rect) -> (Rect, Rect) {
        if area.h < LOW && !ui.view.is_portrait() {
            let picture = area.cut_left(0.45 * area.w);
            return (picture.centered(picture.w, picture.h.min(TALLEST * picture.w)), area);
        }
        let words =
            ui.form_height(WIDTH.min(area.w) - 3.0 * GAP, &|form| self.fill(form, actions)) + 3.0 * GAP;
        let picture = (area.h - words).min(TALLEST * area.w).max(96.0);
        area = area.centered(area.w, area.h.min(picture + words));
        (area.cut_top(picture), area)
    }
}

impl Scene for StoryCard {
    type Action = TurnPage;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, if matches!(self, Self::Ending(_)) { Tune::Ending } else { Tune::Ninja })
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        let (act, title) = match *self {
            Self::Act(act, _) => (act, tr!(ui.lang, "ninja.act", act = act)),
            Self::Ending(_) => (ACTS, tr!(ui.lang, "ninja.title")),
        };
        if !ui.settings.high_contrast {
            ui.canvas.clear(ui.view.window, Skin::of_act(act).ground);
            pictures::stars(ui, ui.view.window, 2.0);
        }
        let below = ui.titled_header(&title);
        let (picture, words) = self.split(ui, actions, below);
        self.draw_picture(ui, picture);
        ui.sheet(words, WIDTH, (0.5, 0.5), &|form| self.fill(form, actions));
        if matches!(self, Self::Ending(1)) && ui.state.age < AFTERGLOW && !ui.settings.reduced_motion {
            let glow = Color::hex(0xfff3a6).faded(1.0 - ui.state.age / AFTERGLOW);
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
