//! What is shown before a maze starts.

use super::{
    diagram::DIAGRAMS,
    hall::{self, Quest},
    words, MazeTale,
};
use crate::{
    playthrough::Play,
    ui::{clock::minutes_and_seconds, form::Form, locale::tr, painter::PIXEL, text::Style},
};

const PICTURE: f32 = 196.0;

pub fn fill_aim(form: &mut Form, play: &Play<MazeTale>) {
    let (lang, setup) = (form.lang, play.setup());
    match setup.lesson_index().and_then(|index| DIAGRAMS.get(index)) {
        Some(diagram) => form.banner(PICTURE, &|ui, rect| {
            hall::surround(ui, rect, rect.centered(rect.h, rect.h));
            diagram.draw(ui, rect.centered(rect.h, rect.h).inset(-PIXEL, 0.0));
        }),
        None => form.banner(132.0, &|ui, rect| _ = hall::quest(ui, rect, Quest::default())),
    }
    let mut facts = vec![tr!(lang, "maze.par", n = play.game().par().keystrokes)];
    facts.extend(setup.time_limit().map(minutes_and_seconds));
    facts.extend(setup.seed().map(|seed| tr!(lang, "maze.seed", seed = seed)));
    let teach = |index| words::lesson_text(lang, index, "teach");
    form.styled(&setup.lesson_index().map_or(tr!(lang, "maze.aim"), teach), Style::BODY.centered());
    form.note(&facts.join(" · "));
}

pub fn fill_keys(form: &mut Form, play: &Play<MazeTale>) {
    let (lang, allowed) = (form.lang, play.game().board().allowed);
    for diagram in DIAGRAMS.iter().filter(|diagram| (diagram.is_allowed)(allowed)) {
        form.key_row(diagram.keys, &tr!(lang, diagram.meaning));
    }
}
