//! The forest as a whole: its card, and how its results are ranked and kept.

use super::{card, menu::ForestMenu, moonlight::scores, records, trails::progress, words, ForestTale};
use crate::{
    playthrough::{daily::Win, in_progress, Card, MinimapOf, Play, Playthrough, Tale, Tally},
    rules::{
        daily::Date,
        fault::Fault,
        forest::{Forest, Mode, Setup},
        game::Game,
        options::Options,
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

/// A lower rank is better, so a score ranks by how far it is under this, which none can reach.
const TOP_SCORE: u64 = 1_000_000_000_000_000;

impl Tale for ForestTale {
    const MINIMAP: Option<MinimapOf<Forest>> = Some(|run| card::minimap(run.game()));
    const CARD: Card = Card {
        name: "title.forest",
        pitch: "title.forest.pitch",
        theme: Theme::FOREST,
        tune: Tune::Forest,
        picture: card::picture,
        emoji: "🌼",
    };

    fn new(setup: &Setup) -> Self {
        Self { is_scored: matches!(setup.mode, Mode::Moonlight(_)), ..Self::default() }
    }

    fn tallies(save: &Save) -> Vec<Tally> {
        card::tallies(save)
    }

    fn menu() -> Box<dyn AnyScene> {
        ForestMenu::new().into()
    }

    fn title(&self, lang: Lang, setup: &Setup) -> String {
        words::title(lang, setup)
    }

    fn progress(&self, lang: Lang, run: &Run<Forest>) -> String {
        format!("{}, {}", self.title(lang, run.setup()), words::tally(lang, run.game()))
    }

    fn category(&self, setup: &Setup) -> Option<String> {
        Some(records::category(setup))
    }

    fn rank(&self, play: &Play<Self>) -> Option<u64> {
        match &play.game().night {
            Some(night) => Some(TOP_SCORE - night.score),
            None => play.is_won().then_some(play.game().now),
        }
    }

    fn rank_text(&self, lang: Lang, rank: u64) -> String {
        if self.is_scored {
            return tr!(lang, "forest.moon.points", n = TOP_SCORE.saturating_sub(rank));
        }
        words::clock(rank)
    }

    fn finished(&mut self, play: &Play<Self>, context: &mut Context) {
        let (setup, game, save) = (play.setup(), play.game(), &mut context.save);
        match (&setup.mode, setup.trail_number(), &game.night) {
            (Mode::Level(level), ..) if play.is_won() && play.daily.is_none() => records::pass(save, *level),
            (Mode::Trail(trail), Some(number), _) => progress::award(save, number, game.medals(trail)),
            (.., Some(night)) => self.place = scores::enter(save, setup, night.score, context.clock.now_ms),
            _ => {}
        }
    }

    /// Once Moonlight is over, its link dares a friend to beat the score.
    fn link(&self, play: &Play<Self>) -> Option<Options> {
        let (options, game) = (Forest::options(play.setup())?, play.game());
        let own = game.night.as_ref().filter(|_| !game.is_playing() && !play.setup().is_assisted());
        Some(match own.map(|night| night.score).or(self.challenge) {
            Some(score) => options.with("score", score),
            None => options,
        })
    }

    fn ghost_name(setup: &Setup) -> String {
        format!("{}.{}", setup.seed, records::category(setup))
    }

    /// Without `compact`, the window decides the size of the board.
    fn open(options: &Options, context: &mut Context) -> Result<Box<dyn AnyScene>, Fault> {
        let setup = Forest::setup(options, context.fresh_seed())?;
        if let Some(level) = setup.level() {
            return Ok(Self::start(level, Some(setup.seed), options.switch("compact")?, context));
        }
        let tale = Self { challenge: options.number("score", 0, u64::MAX)?, ..Self::new(&setup) };
        Ok(Playthrough::open(tale, setup, context).into())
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
