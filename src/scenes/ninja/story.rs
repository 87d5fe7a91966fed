//! Ways into the story's levels, and what winning one earns.

use super::{
    play::{NinjaPlay, Victory},
    progress::{self, key},
    tale::Tale,
};
use crate::{
    rules::ninja::campaign::Stage,
    save::Save,
    scenes::Scene,
    ui::locale::{tr, Lang},
};

pub fn level_title(lang: Lang, stage: &Stage) -> String {
    let name = tr!(lang, &format!("ninja.level.{}.name", stage.number));
    tr!(lang, "ninja.level_named", level = stage.number, name = name)
}

/// A level as the story leads to it: after its act's card, the first time.
pub(super) fn open(stage: &'static Stage, save: &mut Save) -> Box<dyn Scene> {
    if progress::first_sight(save, &format!("act{}", stage.act())) {
        return Box::new(Tale::act(stage.act(), Some(stage)));
    }
    let unfinished = NinjaPlay::resumed(save).filter(|play| play.stage() == Some(stage));
    Box::new(unfinished.unwrap_or_else(|| NinjaPlay::story(stage)).with_cards())
}

pub(super) fn keep_win(save: &mut Save, stage: &Stage, victory: &Victory) {
    progress::pass(save, stage.number);
    save.raise(&key("stars", stage.number), victory.stars().unwrap_or(1) as u64);
}
