//! Medals, and which trails they have opened.

use crate::{
    games::forest::records,
    rules::forest::{Medals, TRAILS},
    save::{Highest, Key, Save},
};

/// In the order of [`Medals`], and of the frames of the `medal` sprite.
pub const MEDAL_NAMES: [&str; 3] = ["house", "time", "golden"];
const OPEN_AT_ONCE: usize = 2;
const LOSSES_FOR_CAKE: u64 = 3;

fn key(number: u32, medal: &str) -> Key<Highest> {
    Key::new("forest.earned").of(format_args!("{number:02}")).of(medal)
}

/// Each medal is kept, whichever run earned it.
pub fn award(save: &mut Save, number: u32, medals: Medals) {
    for (name, _) in MEDAL_NAMES.into_iter().zip(medals).filter(|&(_, earned)| earned) {
        save.raise(key(number, name), 1);
    }
}

pub fn medals(save: &Save, number: u32) -> Medals {
    MEDAL_NAMES.map(|name| save.number(&key(number, name)).is_some())
}

pub fn medal_count(save: &Save) -> usize {
    (1..=TRAILS).flat_map(|number| medals(save, number)).filter(|&earned| earned).count()
}

fn is_won(save: &Save, number: u32) -> bool {
    medals(save, number)[0]
}

/// The first that has not been won; `None` once the story is over.
pub fn next_trail(save: &Save) -> Option<u32> {
    (1..=TRAILS).find(|&number| !is_won(save, number))
}

/// Those that have been won are open, and so are the first two that have not. The ending, trail 13, needs all twelve.
pub fn is_open(save: &Save, number: u32) -> bool {
    let unwon_before = (1..number).filter(|&earlier| !is_won(save, earlier)).count();
    match number {
        _ if is_won(save, number) => true,
        _ if number > TRAILS => unwon_before == 0,
        _ => unwon_before < OPEN_AT_ONCE && (records::reached(save) > 1 || is_won(save, 1)),
    }
}

fn losses(number: u32) -> Key<Highest> {
    Key::new("forest.losses").of(format_args!("{number:02}"))
}

/// Only as many are counted as the cake needs.
pub fn note_loss(save: &mut Save, number: u32) {
    let count = save.number(&losses(number)).unwrap_or(0).min(LOSSES_FOR_CAKE - 1) + 1;
    save.raise(losses(number), count);
}

/// Granny offers it until the trail is won.
pub fn has_cake_on_offer(save: &Save, number: u32) -> bool {
    !is_won(save, number) && save.number(&losses(number)) >= Some(LOSSES_FOR_CAKE)
}
