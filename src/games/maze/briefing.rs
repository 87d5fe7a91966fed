//! What is shown before a maze starts.

use super::{diagram::DIAGRAMS, hall, words, MazeTale};
use crate::{
    art::geometry::Vec2,
    playthrough::Play,
    ui::{
        clock::minutes_and_seconds,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const KEYS_HEIGHT: f32 = 38.0;
const PICTURE: f32 = 196.0;
/// Nobody reads a longer seed off the screen; Share gives it.
const LONGEST_SEED_SHOWN: u64 = u32::MAX as u64;

pub fn fill_aim(form: &mut Form, play: &Play<MazeTale>) {
    let (lang, setup) = (form.lang, play.setup());
    match setup.lesson_index().and_then(|index| DIAGRAMS.get(index)) {
        Some(diagram) => form.banner(PICTURE, &|ui, rect| {
            hall::surround(ui, rect, rect.centered(rect.h, rect.h), 3.0);
            diagram.draw(ui, rect.centered(rect.h, rect.h).inset(-PIXEL, 0.0));
        }),
        None => form.banner(132.0, &|ui, rect| _ = hall::quest(ui, rect, None)),
    }
    let mut facts = vec![tr!(lang, "maze.par", n = play.game().par().keystrokes)];
    facts.extend(setup.time_limit().map(minutes_and_seconds));
    if let Some(seed) = setup.seed() {
        let words = tr!(lang, "maze.seed", seed = seed);
        if seed <= LONGEST_SEED_SHOWN {
            facts.push(words);
        } else {
            form.custom(0.0, &|ui, _| ui.describe(&words));
        }
    }
    let teach = |index| words::lesson_text(lang, index, "teach");
    form.styled(&setup.lesson_index().map_or(tr!(lang, "maze.aim"), teach), Style::BODY.centered());
    form.note(&facts.join(" · "));
}

pub fn fill_keys(form: &mut Form, play: &Play<MazeTale>) {
    let (lang, allowed) = (form.lang, play.game().board().allowed);
    let shown: Vec<_> = DIAGRAMS.iter().filter(|diagram| (diagram.is_allowed)(allowed)).collect();
    let (meaning, style) = (|index: usize| tr!(lang, shown[index].meaning), Style::BODY.centered());
    let height = |ui: &Ui, index, width: f32| {
        KEYS_HEIGHT + ui.text_height(&meaning(index), width - GAP, style) + PIXEL
    };
    form.grid(shown.len(), 140.0, &height, &|ui, index, mut card| {
        ui.well(card);
        let (keys, middle) = (shown[index].keys.split(' '), card.cut_top(KEYS_HEIGHT).center());
        let first = -((keys.clone().count() - 1) as f32) / 2.0;
        let pitch = if shown[index].keys.contains("gg") { 38.0 } else { 30.0 };
        for (place, name) in keys.enumerate() {
            ui.ivory_key(name, middle + Vec2::new((first + place as f32) * pitch, PIXEL), PIXEL);
        }
        ui.describe(shown[index].keys);
        ui.text(&meaning(index), card.inset(GAP / 2.0, 0.0), style);
    });
}
