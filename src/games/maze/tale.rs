//! The maze as a whole: its card, and how its results are ranked and kept.

use super::{
    card,
    menu::MazeMenu,
    records::{self, Category},
    words, MazeTale,
};
use crate::{
    playthrough::{daily::Win, in_progress, Card, MinimapOf, Play, Tale, Tally},
    rules::{
        checksum::checksum,
        daily::Date,
        game::Game,
        maze::{Maze, Motions, Setup},
        run::Run,
    },
    save::Save,
    scene::{AnyScene, Context},
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        theme::Theme,
    },
};

impl Tale for MazeTale {
    const MINIMAP: Option<MinimapOf<Maze>> = Some(|run| card::minimap(&run.setup().board()));
    const CARD: Card = Card {
        name: "title.maze",
        pitch: "title.maze.pitch",
        theme: Theme::MAZE,
        tune: Tune::Maze,
        picture: card::picture,
        emoji: "🗝️",
    };

    fn new(_: &Setup) -> Self {
        Self::default()
    }

    fn tallies(save: &Save) -> Vec<Tally> {
        card::tallies(save)
    }

    fn menu() -> Box<dyn AnyScene> {
        MazeMenu::new().into()
    }

    fn title(&self, lang: Lang, setup: &Setup) -> String {
        words::title(lang, setup)
    }

    fn progress(&self, lang: Lang, run: &Run<Maze>) -> String {
        let keys = tr!(lang, "maze.keystrokes", n = run.game().keystrokes());
        format!("{} · {keys}", words::title(lang, run.setup()))
    }

    fn category(&self, setup: &Setup) -> Option<String> {
        Category::of(setup).map(|category| category.0)
    }

    fn rank(&self, play: &Play<Self>) -> Option<u64> {
        play.is_won().then(|| records::Win::rank(play.game()))
    }

    fn rank_text(&self, lang: Lang, rank: u64) -> String {
        words::win(lang, records::Win::of_rank(rank))
    }

    fn finished(&mut self, play: &Play<Self>, context: &mut Context) {
        self.review_run(play, context.lang);
        if let Some(category) = Category::of(play.setup()).filter(|_| play.is_won()) {
            category.keep_win(&mut context.save, play.game());
        }
    }

    /// The maze itself, whatever its time limit. A lesson whose map has changed is another maze.
    fn ghost_name(setup: &Setup) -> String {
        match setup {
            Setup::Random { size, seed, motions: Motions::All, .. } => format!("{size}.{seed}"),
            Setup::Random { size, seed, motions, .. } => format!("{size}.{seed}.{}", motions.name()),
            Setup::Lesson(_) => checksum(&Maze::write_setup(setup)).to_string(),
        }
    }

    fn daily_score(&self, play: &Play<Self>) -> Option<u64> {
        play.is_won().then(|| play.game().over_par().into())
    }

    fn daily_text(lang: Lang, _: Date, win: Option<Win>) -> String {
        match win.map(|win| win.score) {
            None => tr!(lang, "daily.maze"),
            Some(0) => tr!(lang, "maze.on_par"),
            Some(keys) => tr!(lang, "daily.keys_over", n = keys),
        }
    }

    fn upgrade_save(save: &mut Save) {
        records::adopt_best_runs(save);
        for key in records::FIRST_RELEASE_GAMES {
            in_progress::adopt_run::<Self>(save, key);
        }
    }
}
