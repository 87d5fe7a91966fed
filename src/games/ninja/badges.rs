//! Badges: which a win earns, and how they are shown.

use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::{
        game::Game,
        history::History,
        ninja::{Challenge, Event, Ninja},
        run::Run,
    },
    ui::{
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

pub const ICON: f32 = 14.0 * PIXEL;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    Par,
    /// With no undo and no hint.
    Unaided,
    Challenge(Challenge),
}

impl Badge {
    /// Those that a level with this challenge offers.
    pub fn offered(challenge: Option<Challenge>) -> Vec<Self> {
        [Self::Par, Self::Unaided].into_iter().chain(challenge.map(Self::Challenge)).collect()
    }

    /// As in the save and the locale keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Par => "par",
            Self::Unaided => "unaided",
            Self::Challenge(challenge) => challenge.name(),
        }
    }

    pub fn is_earned_by(self, win: &Run<Ninja>, par: usize, hinted: bool) -> bool {
        match self {
            Self::Par => win.game().turn() <= par,
            Self::Unaided => !hinted && !has_undone(win),
            Self::Challenge(challenge) => challenge.is_met_by(win.setup(), &win.history().actions()),
        }
    }

    fn label(self, lang: Lang) -> String {
        tr!(lang, &format!("ninja.badge.{}", self.name()))
    }

    pub fn draw(self, ui: &mut Ui, rect: Rect, earned: bool) {
        let frame = match self {
            Self::Par => 0,
            Self::Unaided => 1,
            Self::Challenge(_) => 2,
        };
        let sprite = Sprite::named(if earned { "badge" } else { "badge_unearned" });
        ui.fitted(sprite.frame(frame), rect, Color::WHITE);
    }
}

/// An undo that was refused does not count.
fn has_undone(run: &Run<Ninja>) -> bool {
    let mut history = History::<Ninja>::new(run.setup());
    run.inputs().iter().any(|input| history.apply(input) == [Event::Undone])
}

/// The badges side by side, each with what it asks for and whether it is earned.
pub fn row(form: &mut Form, badges: &[(Badge, bool)]) {
    let (lang, style) = (form.lang, Style::BODY.size(PIXEL).centered().in_control());
    let width = (form.width + GAP) / badges.len().max(1) as f32 - GAP;
    let heights = badges.iter().map(|(badge, _)| form.ui.text_height(&badge.label(lang), width, style));
    let height = heights.fold(0.0, f32::max);
    form.custom(ICON + height, &|ui, rect| {
        for (index, &(badge, earned)) in badges.iter().enumerate() {
            let (mut place, label) = (rect.column(index, badges.len(), GAP), badge.label(lang));
            badge.draw(ui, place.cut_top(ICON), earned);
            let color = if earned { ui.theme.text } else { ui.theme.dim.faded(0.7) };
            ui.text(&label, Rect { h: ui.text_height(&label, width, style), ..place }, style.color(color));
            ui.describe(&tr!(
                lang,
                if earned { "ninja.badges.earned" } else { "ninja.badges.unearned" },
                badge = label
            ));
        }
    });
}
