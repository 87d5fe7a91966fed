//! Night Ninja as a whole: its card, and how its results are ranked and kept.

use super::{
    card, editor::MyLevels, generating::Generating, menu::NinjaMenu, mode::Mode, packs, progress, words,
    NinjaTale,
};
use crate::{
    playthrough::{
        daily::{self, Win},
        in_progress::{self, Notes},
        Card, MinimapMaker, MinimapOf, Play, Playthrough, Tale, Tally,
    },
    rules::{
        self,
        daily::Date,
        fault::Fault,
        game::Game,
        ninja::{generator::Difficulty, Input, Level, Ninja, Pack},
        options::Options,
        registry::Playable,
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
    const MINIMAP: Option<MinimapOf<Ninja>> = Some(|run| card::minimap(run.setup()));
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
        let mut generator = crate::rules::daily::ninja(date);
        Some(Box::new(move || {
            generator.advance(super::generating::SLICE).map(|made| card::minimap(&made.level))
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
        for &action in run.game().actions() {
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
            let difficulty = words::difficulty(lang, rules::daily::ninja_difficulty(date));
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
        adopt_game(save, &progress::first_release_game(None), &|_, level| Mode::of(level));
        adopt_game(save, &progress::first_release_game(Some("daily")), &|save, level| {
            let date = daily::last_opened(save, Ninja::NAME).filter(|&date| Ninja::daily(date) == *level);
            date.map_or(Mode::Shared, Mode::Daily)
        });
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let key = progress::first_release_game(Some(difficulty.name()));
            adopt_game(save, &key, &|save, _| Mode::endless(save, difficulty));
        }
    }
}

/// The first release kept a game in progress as a line "LEVEL HINTED", and then the run.
fn adopt_game(save: &mut Save, key: &str, mode: &dyn Fn(&Save, &Rc<Level>) -> Mode) {
    let Some((heading, run)) = save.text(key).and_then(|text| text.split_once('\n')) else { return };
    let (helped, Ok(run)) = (!heading.ends_with(" 0"), Run::<Ninja>::from_text(run)) else { return };
    let mode = mode(save, run.setup());
    let daily = matches!(mode, Mode::Daily(_)).then(|| mode.name());
    in_progress::adopt(
        save,
        key,
        &NinjaTale::in_mode(mode, None),
        &run,
        Notes { helped, daily, ..Notes::default() },
    );
}
