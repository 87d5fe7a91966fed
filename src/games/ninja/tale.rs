//! Night Ninja as a whole: its card, and how its results are ranked and kept.

use super::{
    board, card, editor::MyLevels, generating::Generating, menu::NinjaMenu, mode::Mode, packs, progress,
    upgrade, words, NinjaTale,
};
use crate::{
    playthrough::{daily::Win, Card, MinimapMaker, MinimapOf, Play, Playthrough, Tale, Tally},
    rules::{
        self,
        daily::Date,
        fault::Fault,
        game::Game,
        ninja::{Input, Level, Ninja, Pack},
        options::Options,
        run::Run,
    },
    save::Save,
    scene::{AnyScene, Context},
    sound::{Effect, Tune},
    ui::{
        locale::{tr, Lang},
        theme::Theme,
    },
};
use std::rc::Rc;

impl Tale for NinjaTale {
    const MINIMAP: Option<MinimapOf<Ninja>> = Some(|run| board::minimap(run.setup()));
    const CARD: Card = Card {
        name: "title.ninja",
        pitch: "title.ninja.pitch",
        theme: Theme::NINJA,
        tune: Tune::Ninja,
        picture: card::picture,
        emoji: "🥷",
    };
    const EDITOR: Option<fn() -> Box<dyn AnyScene>> = Some(|| MyLevels::default().into());

    fn new(level: &Rc<Level>) -> Self {
        Self::in_mode(Mode::of(level), None)
    }

    fn tallies(save: &Save) -> Vec<Tally> {
        card::tallies(save)
    }

    fn daily_minimap(date: Date) -> Option<MinimapMaker> {
        let mut generator = rules::ninja::generator::Generator::daily(date);
        Some(Box::new(move || {
            generator.advance(super::generating::SLICE).map(|made| board::minimap(&made.level))
        }))
    }

    fn menu() -> Box<dyn AnyScene> {
        NinjaMenu::new().into()
    }

    fn title(&self, lang: Lang, level: &Rc<Level>) -> String {
        self.mode.title(lang, level)
    }

    fn progress(&self, lang: Lang, run: &Run<Ninja>) -> String {
        tr!(lang, "ninja.level_turn", level = self.title(lang, run.setup()), turn = run.game().turn())
    }

    fn category(&self, level: &Rc<Level>) -> Option<String> {
        self.mode.category(level)
    }

    fn rank(&self, play: &Play<Self>) -> Option<u64> {
        play.is_won().then_some(play.game().turn() as u64)
    }

    fn rank_text(&self, lang: Lang, turns: u64) -> String {
        tr!(lang, "ninja.won.turns", n = turns)
    }

    fn finished(&mut self, play: &Play<Self>, context: &mut Context) {
        if play.is_won() {
            context.announce(tr!(context.lang, "ninja.won"));
            self.keep_win(play, &mut context.save);
            if self.stars(play) == Some(3) {
                context.play(Effect::Star);
            }
        } else if let Some(level) = self.ends_story(play) {
            progress::pass(&mut context.save, level.number);
        } else {
            self.mode.count_failure(&mut context.save);
        }
    }

    /// The winning moves alone, without what was undone or refused.
    fn tidy(run: &Run<Ninja>) -> Run<Ninja> {
        let mut tidy = Run::new(run.setup().clone());
        for action in run.history().actions() {
            tidy.play(Input::Act(action));
        }
        tidy
    }

    fn last_run_key(&self) -> String {
        self.mode.last_run_key()
    }

    /// A pack opens at the list of its levels. A level from elsewhere first introduces any new guards.
    fn open(options: &Options, context: &mut Context) -> Result<Box<dyn AnyScene>, Fault> {
        if let Some(text) = options.file.as_deref().filter(|text| Pack::is_pack(text)) {
            let pack = Pack::read_playable(text).map_err(|mut faults| faults.swap_remove(0))?;
            return Ok(packs::open(&pack, context));
        }
        let level = Ninja::setup(options, 0)?;
        let tale = Self::new(&level);
        let tale =
            if tale.mode == Mode::Shared && !level.guards.is_empty() { tale.with_cards() } else { tale };
        Ok(Playthrough::open(tale, level, context).into())
    }

    fn open_daily(date: Date, _: &mut Context) -> Box<dyn AnyScene> {
        Generating::daily(date).into()
    }

    /// Finding out would take generating the day's level.
    fn is_daily_board(_: &Rc<Level>, _: Date) -> bool {
        false
    }

    fn daily_score(&self, play: &Play<Self>) -> Option<u64> {
        Some(self.rank(play)?.saturating_sub(self.sure_par(play.setup())? as u64))
    }

    fn daily_text(lang: Lang, date: Date, win: Option<Win>) -> String {
        let Some(win) = win else {
            let difficulty = words::difficulty(lang, rules::ninja::generator::Difficulty::of_day(date));
            return tr!(lang, "daily.ninja", difficulty = difficulty);
        };
        let result =
            tr!(lang, if win.score == 0 { "daily.on_par" } else { "daily.turns_over" }, n = win.score);
        if win.helped {
            return tr!(lang, "daily.hinted", result = result);
        }
        result
    }

    fn upgrade_save(save: &mut Save) {
        upgrade::adopt_games(save);
    }
}
