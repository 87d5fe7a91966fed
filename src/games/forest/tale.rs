//! The forest as a whole: its card, and how its results are ranked and kept.

use super::{card, menu::ForestMenu, records, words, ForestTale};
use crate::{
    playthrough::{daily::Win, in_progress, Card, Play, Tale},
    rules::{
        daily::Date,
        fault::Fault,
        forest::{Forest, Setup},
        options::Options,
        registry::Playable,
        run::Run,
        time::MILLISECOND,
    },
    save::Save,
    scene::{AnyScene, Context},
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        theme::Theme,
    },
};

impl Tale for ForestTale {
    const CARD: Card = Card {
        name: "title.forest",
        pitch: "title.forest.pitch",
        theme: Theme::FOREST,
        tune: Tune::Forest,
        picture: card::picture,
        emoji: "🌼",
    };

    fn new(_: &Setup) -> Self {
        Self::default()
    }

    fn menu() -> Box<dyn AnyScene> {
        ForestMenu::new().into()
    }

    fn title(&self, lang: Lang, setup: &Setup) -> String {
        words::level(lang, setup.level)
    }

    fn progress(&self, lang: Lang, run: &Run<Forest>) -> String {
        format!("{}, {}", self.title(lang, run.setup()), words::flowers(run.game()))
    }

    fn category(&self, setup: &Setup) -> Option<String> {
        Some(records::category(setup))
    }

    fn rank(&self, play: &Play<Self>) -> Option<u64> {
        play.is_won().then_some(play.game().now)
    }

    fn rank_text(&self, _: Lang, time: u64) -> String {
        words::clock(time)
    }

    fn finished(&mut self, play: &Play<Self>, context: &mut Context) {
        if play.is_won() && play.daily.is_none() {
            records::pass(&mut context.save, play.setup().level);
        }
    }

    fn ghost_name(setup: &Setup) -> String {
        format!("{}.{}", setup.seed, records::category(setup))
    }

    /// Without `compact`, the window decides the size of the board.
    fn open(options: &Options, context: &mut Context) -> Result<Box<dyn AnyScene>, Fault> {
        let setup = Forest::setup(options, context.fresh_seed())?;
        Ok(Self::start(setup.level, Some(setup.seed), options.switch("compact")?, context))
    }

    fn daily_score(&self, play: &Play<Self>) -> Option<u64> {
        self.rank(play).map(|time| time / MILLISECOND)
    }

    fn daily_text(lang: Lang, _: Date, win: Option<Win>) -> String {
        let Some(win) = win else { return tr!(lang, "daily.forest") };
        let result = tr!(lang, "daily.home", time = words::clock(win.score * MILLISECOND));
        if win.helped {
            return tr!(lang, "daily.assisted", result = result);
        }
        result
    }

    fn upgrade_save(save: &mut Save) {
        for key in records::FIRST_RELEASE_GAMES {
            in_progress::adopt_run::<Self>(save, key);
        }
    }
}
