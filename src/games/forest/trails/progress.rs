//! Medals, and which trails they have opened.

use crate::{
    games::forest::records,
    rules::forest::{Medals, TRAILS},
    save::{Highest, Key, Save},
};

/// In the order of [`Medals`], and of the frames of the `medal` sprite.
pub const MEDAL_NAMES: [&str; 3] = ["house", "time", "golden"];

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

/// A trail that was won from an address stays open, but opens no other. The ending is trail 13.
pub fn is_open(save: &Save, number: u32) -> bool {
    match next_trail(save) {
        Some(1) if number == 1 => records::reached(save) > 1,
        next => next.is_none_or(|next| number == next) || is_won(save, number),
    }
}
