//! Scrolls as a whole: its card, and how its results are ranked and kept.

use super::{
    card,
    menu::ScrollMenu,
    play::GUIDED_HOPS,
    records::{self, Rank},
    words, ScrollTale,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    playthrough::{daily::Win, Card, Play, Tale, Tally},
    rules::{
        daily::Date,
        run::Run,
        scroll::{Family, Mode, Scroll, Setup},
    },
    save::Save,
    scene::{AnyScene, Context},
    sound::Tune,
    ui::{
        clock::minutes_and_seconds,
        locale::{tr, Lang},
        theme::Theme,
    },
};

/// A best and a ghost each hold their whole text, so a text of more bytes than this gets neither.
const LONGEST_RANKED: usize = 32 << 10;

impl Tale for ScrollTale {
    const CARD: Card = Card {
        name: "scroll.name",
        pitch: "scroll.pitch",
        theme: Theme::SCROLL,
        tune: Tune::Scroll,
        picture: card::picture,
        emoji: "📜",
    };
    const PART_OF: Option<&'static str> = Some("maze");

    fn new(setup: &Setup) -> Self {
        Self::of(setup.mode == Mode::Sprint)
    }

    fn menu() -> Box<dyn AnyScene> {
        ScrollMenu::new().into()
    }

    fn tallies(save: &Save) -> Vec<Tally> {
        let (icon, done) = (Sprite::named("scroll_rune"), records::lessons_done(save));
        vec![Tally { icon, tint: Color::WHITE, label: "scroll.name", done, all: Family::ALL.len() }]
    }

    fn title(&self, lang: Lang, setup: &Setup) -> String {
        words::title(lang, setup)
    }

    fn progress(&self, lang: Lang, run: &Run<Scroll>) -> String {
        format!("{} · {}", words::title(lang, run.setup()), words::runes(lang, run.game()))
    }

    fn category(&self, setup: &Setup) -> Option<String> {
        Some(records::category(setup))
    }

    fn rank(&self, play: &Play<Self>) -> Option<u64> {
        let counts = !play.game().finished().is_empty() && play.setup().text.source().len() <= LONGEST_RANKED;
        (play.is_won() && counts).then(|| Rank::of(play.game()).0)
    }

    fn rank_text(&self, lang: Lang, rank: u64) -> String {
        let rank = Rank(rank);
        if self.is_sprint {
            tr!(lang, "scroll.runes", n = rank.runes())
        } else {
            format!("{} · {}", words::against_par(lang, rank.over_par()), minutes_and_seconds(rank.time()))
        }
    }

    fn finished(&mut self, play: &Play<Self>, context: &mut Context) {
        let mut hops = play.game().finished();
        if let Some(family) = play.setup().lesson() {
            records::keep_stars(&mut context.save, family, play.game());
            // Their answers were on the screen.
            hops = &hops[GUIDED_HOPS..];
        }
        records::add_to_skills(&mut context.save, hops);
    }

    fn daily_score(&self, play: &Play<Self>) -> Option<u64> {
        play.is_won().then(|| Rank::of(play.game()).0 >> 32)
    }

    fn daily_text(lang: Lang, _: Date, win: Option<Win>) -> String {
        win.map_or(tr!(lang, "scroll.daily"), |win| {
            words::against_par(lang, Rank(win.score << 32).over_par())
        })
    }
}
