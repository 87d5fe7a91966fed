//! What the save holds of the course. Where the player is follows from it, so two windows can't disagree.

use crate::{
    rules::{
        course::{self, Position, Record, DAYS},
        options::Options,
    },
    save::{Highest, KeptText, Key, Latest, Lowest, Save, TextId},
    scene::Context,
    ui::clock::Clock,
};

const STEPS: Key<Lowest> = Key::new("course.step");
const SKIPPED: Key<Highest> = Key::new("course.skipped");
const TEXT: Key<Latest> = Key::new("course.text");

/// The zeros keep the keys in the order of their days.
fn key(position: Position) -> Key<Lowest> {
    STEPS.of(format_args!("{:05}-{}", position.day, position.index + 1))
}

fn done(save: &Save) -> Vec<Position> {
    let prefix = STEPS.of("");
    save.keys(&prefix).filter_map(|key| Position::parse(&key[prefix.len()..])).collect()
}

pub fn is_done(save: &Save, position: Position) -> bool {
    save.number(&key(position)).is_some()
}

/// The first step that is still to do, in the latest day that was begun or skipped to.
pub fn next(save: &Save) -> Position {
    let skipped = save.number(&SKIPPED).unwrap_or(0).min(DAYS.into()) as u32;
    let day = done(save).last().map_or(0, |last| last.day).max(skipped + 1);
    let left = Position::of_day(day).find(|&position| !is_done(save, position));
    left.unwrap_or(Position { day: day + 1, index: 0 })
}

pub fn is_begun(save: &Save) -> bool {
    next(save) != Position { day: 1, index: 0 }
}

/// Whether the player is taking the course, and has not finished one of its days today.
pub fn is_due(save: &Save, clock: Clock) -> bool {
    let next = next(save);
    let is_of_today = |position| {
        save.number(&key(position)).is_some_and(|now_ms| Clock { now_ms, ..clock }.today() == clock.today())
    };
    is_begun(save) && (next.index > 0 || !Position::of_day(next.day - 1).any(is_of_today))
}

pub fn records(save: &Save) -> Vec<Record> {
    let read = |position| Record::read(position, save.text(&key(position)).unwrap_or_default());
    done(save).into_iter().map(read).collect()
}

/// Only the first try counts, here or in any other window, since a retry knows the answers.
pub fn keep(position: Position, mut record: Record, context: &mut Context) {
    let save = &mut context.save;
    if position.day > next(save).day || is_done(save, position) {
        return;
    }
    for &skill in course::plan(position.day, &records(save))[position.index].skills() {
        record.tally(skill).is_focus = true;
    }
    save.lower(key(position), context.clock.now_ms, &record.text());
}

pub fn skip(save: &mut Save, days: u32) {
    save.raise(SKIPPED, days.into());
}

/// The kept text that the daily practice is on. Its key is the text's own, and so goes when that is forgotten.
pub fn chosen_text(save: &Save) -> Option<KeptText> {
    let id = TextId::owning(save.keys_by_age(&TEXT.of("")).last()?)?;
    save.kept_texts().into_iter().find(|text| text.id == id)
}

pub fn choose_text(save: &mut Save, id: Option<TextId>) {
    save.keys_by_age(&TEXT.of("")).iter().for_each(|key| save.remove(key));
    if let Some(id) = id {
        save.put(id.mark(TEXT), "1");
    }
}

pub fn chosen_file(save: &Save) -> Option<Options> {
    let text = chosen_text(save)?;
    let mut file = Options::of_file(save.own_text(text.id)?);
    file.file_name = text.name;
    Some(file)
}
