//! The story's cards: one before each act, and the pages of the ending.

use super::{board::Skin, pictures, progress, story};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::ninja::campaign::{Stage, ACTS},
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

#[derive(Clone, Copy, Hash)]
pub struct TurnPage;

pub enum StoryCard {
    /// With the level that it leads to, unless it is only being read again.
    Act(usize, Option<&'static Stage>),
    /// Counted from 1.
    Ending(usize),
}

impl StoryCard {
    pub fn act(act: usize, then: Option<&'static Stage>) -> Self {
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
        let room = form.ui.below_header().h;
        let style =
            if matches!(self, Self::Ending(ENDING_PAGES)) { Style::BODY.centered() } else { Style::BODY };
        let beside = room < 480.0 && form.width > 560.0;
        if !beside {
            form.custom((room - 310.0).min(form.width * 0.5).max(96.0), &|ui, rect| {
                self.draw_picture(ui, rect)
            });
        }
        if !heading.is_empty() {
            form.heading(&heading);
        }
        if beside {
            let width = form.width * 0.58;
            form.custom(form.ui.text_height(&text, width, style).max(160.0), &|ui, mut rect| {
                ui.text(&text, rect.cut_right(width), style);
                rect.cut_right(2.0 * GAP);
                self.draw_picture(ui, rect);
            });
        } else {
            form.styled(&text, style);
        }
        form.gap(if beside { 0.0 } else { GAP });
        form.button(actions.button(label, TurnPage).primary());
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
        ui.sheet(below, if below.h < 480.0 { 820.0 } else { 760.0 }, (0.5, 0.4), &|form| {
            self.fill(form, actions)
        });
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
            Self::Act(_, Some(stage)) => Next::replace(story::open(stage, context)),
            Self::Ending(page) if page < ENDING_PAGES => Next::replace(Self::Ending(page + 1)),
            _ => Next::POP,
        }
    }
}
