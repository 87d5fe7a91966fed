//! What the save holds of mending, besides what it holds of every game: the edits used and missed.

use crate::{
    games::scroll,
    rules::scroll::{
        mending::{Edit, Setup, Stitch},
        Tally,
    },
    save::{Highest, Key, Save},
};

const DUE: Key<Highest> = Key::new("mend.due");
const USED: Key<Highest> = Key::new("mend.used");
pub const PRACTICE: &str = "practice";

pub fn category(setup: &Setup) -> String {
    if let Some(lesson) = setup.lesson() {
        return format!("lesson.{}", lesson.name());
    }
    let mode = match setup.passage {
        None => "edit",
        Some(_) if setup.syllabus == Default::default() => PRACTICE,
        Some(_) => "drill",
    };
    if setup.is_own {
        format!("own.{mode}")
    } else {
        mode.into()
    }
}

pub fn tally(save: &Save, edit: Edit) -> Tally {
    scroll::records::tally(save, [DUE, USED].map(|key| key.of(edit.name())))
}

/// A stitch at par is itself a best answer, even if the game would have shown another.
pub fn add_to_skills(save: &mut Save, stitches: &[Stitch]) {
    for edit in Edit::ALL {
        let was_best = |stitch: &&Stitch| {
            if stitch.over_par() == 0 {
                stitch.work.uses(edit)
            } else {
                stitch.cure.edits.contains(&edit)
            }
        };
        let due = Vec::from_iter(stitches.iter().filter(was_best));
        if !due.is_empty() {
            let (before, used) =
                (tally(save, edit), due.iter().filter(|stitch| stitch.work.uses(edit)).count());
            save.raise(DUE.of(edit.name()), u64::from(before.best) + due.len() as u64);
            save.raise(USED.of(edit.name()), u64::from(before.used) + used as u64);
        }
    }
}
