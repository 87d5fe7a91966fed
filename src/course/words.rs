//! The course's days and steps in words.

use crate::{
    rules::{
        course::{self, Position, Skill, Step, Trouble, DAYS},
        maze,
        scroll::mending::Lesson,
    },
    ui::locale::{tr, Lang},
};

/// `part` is `name`, `teach` or `tip`.
pub fn skill_text(lang: Lang, skill: Skill, part: &str) -> String {
    tr!(lang, &format!("scroll.lesson.{}.{part}", skill.name()))
}

/// The keys of a lesson on editing, beside what they do.
pub fn key_rows(lang: Lang, lesson: Lesson) -> Vec<(&'static str, String)> {
    let meaning = |row: usize| skill_text(lang, Skill::Edits(lesson), &format!("key{row}"));
    lesson.keys().iter().copied().zip((1..).map(meaning)).collect()
}

/// `part` is `name`, `vim` for a thing to do in the real editor, or `keys` for what that takes.
pub fn day_text(lang: Lang, day: u32, part: &str) -> String {
    tr!(lang, &format!("course.day.{}.{part}", day.min(DAYS + 1)))
}

pub fn day_title(lang: Lang, day: u32) -> String {
    tr!(lang, "course.day_title", day = day, name = day_text(lang, day, "name"))
}

pub fn position(lang: Lang, Position { day, index }: Position) -> String {
    tr!(lang, "course.position", day = day, step = index + 1, steps = course::outline(day).len())
}

/// A step's name, and a few of its keys, a space apart.
pub fn step(lang: Lang, step: &Step) -> (String, String) {
    match step {
        Step::Maze(number) => {
            let text = |part| tr!(lang, &format!("maze.lesson.{}.{part}", maze::Lesson::name_of(number - 1)));
            (tr!(lang, "course.in_maze", name = text("name")), text("keys"))
        }
        Step::Lesson(skill) => (skill_text(lang, *skill, "name"), skill.keys()),
        Step::Rehearsal => (tr!(lang, "course.rehearsal"), ":wq :q!".into()),
        Step::Drill(focus) | Step::Review(focus) => {
            let name = match focus.trouble {
                Some(Trouble::Avoided) => "course.review.avoided",
                Some(Trouble::Slow) => "course.review.slow",
                None => "course.review",
            };
            let first_key = |skill: &Skill| skill.keys().split(' ').next().unwrap_or_default().to_owned();
            (tr!(lang, name), Vec::from_iter(focus.skills.iter().map(first_key)).join(" "))
        }
        Step::Runes => (tr!(lang, "course.runes"), String::new()),
        Step::Mend => (tr!(lang, "course.mend"), String::new()),
    }
}
