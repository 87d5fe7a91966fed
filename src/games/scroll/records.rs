//! What the save holds of scrolls, besides what it holds of every game: stars, and the motions used and missed.

use crate::{
    playthrough::Measure,
    rules::scroll::{Family, Hop, Mode, Motion, Scroll, Setup, Skills, Tally},
    save::{Highest, Key, Save},
};

const STARS: Key<Highest> = Key::new("scroll.stars");
const DUE: Key<Highest> = Key::new("scroll.due");
const USED: Key<Highest> = Key::new("scroll.used");

/// Bests go by the shortest answers, which never change, so that old and new ones can be compared.
pub fn over_shortest(game: &Scroll) -> i64 {
    i64::from(game.keystrokes()) - i64::from(game.shortest_par())
}

pub fn measure(mode: &Mode) -> Measure {
    if *mode == Mode::Sprint {
        Measure::Runes
    } else {
        Measure::AgainstShortest
    }
}

pub fn category(setup: &Setup) -> String {
    match setup.mode {
        Mode::Lesson(family) => format!("lesson.{}", family.name()),
        _ if setup.is_built_in() => setup.mode.name().into(),
        _ => format!("own.{}", setup.mode.name()),
    }
}

pub fn lesson_stars(save: &Save, family: Family) -> u64 {
    save.number(&STARS.of(family.name())).unwrap_or(0).min(3)
}

pub fn keep_stars(save: &mut Save, family: Family, game: &Scroll) {
    save.raise(STARS.of(family.name()), game.stars());
}

fn tally_keys(motion: Motion) -> [Key<Highest>; 2] {
    let name = format!("{motion:?}").to_lowercase();
    [DUE.of(&name), USED.of(&name)]
}

pub fn skills(save: &Save) -> Skills {
    let tally = |motion| {
        let [best, used] =
            tally_keys(motion).map(|key| save.number(&key).unwrap_or(0).min(u32::MAX.into()) as u32);
        (motion, Tally { best, used: used.min(best) })
    };
    Skills(Motion::ALL.iter().copied().map(tally).filter(|(_, tally)| tally.best > 0).collect())
}

pub fn add_to_skills(save: &mut Save, hops: &[Hop]) {
    let mut skills = skills(save);
    hops.iter().for_each(|hop| skills.add(hop));
    for (motion, tally) in skills.0 {
        for (key, count) in tally_keys(motion).into_iter().zip([tally.best, tally.used]) {
            save.raise(key, count.into());
        }
    }
}
