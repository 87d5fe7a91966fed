//! Takes over the games in progress that the first release saved.

use super::{mode::Mode, progress, NinjaTale};
use crate::{
    playthrough::{
        daily,
        in_progress::{self, Notes},
    },
    rules::{
        game::Game,
        ninja::{generator::Difficulty, Level, Ninja},
        run::Run,
    },
    save::Save,
};
use std::rc::Rc;

pub fn adopt_games(save: &mut Save) {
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
