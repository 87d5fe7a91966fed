//! Ways into the story's levels.

use super::{mode::Mode, progress, story_card::StoryCard, NinjaTale};
use crate::{
    playthrough::Playthrough,
    rules::ninja::campaign::Stage,
    scene::{AnyScene, Context},
    ui::locale::{tr, Lang},
};

pub fn level_title(lang: Lang, stage: &Stage) -> String {
    let name = tr!(lang, &format!("ninja.level.{}.name", stage.number));
    tr!(lang, "ninja.level_named", level = stage.number, name = name)
}

/// A level as the story leads to it: after its act's card, the first time.
pub(super) fn open(stage: &'static Stage, context: &mut Context) -> Box<dyn AnyScene> {
    if progress::first_sight(&mut context.save, &format!("act{}", stage.act())) {
        return StoryCard::act(stage.act(), Some(stage)).into();
    }
    Playthrough::open(NinjaTale::in_mode(Mode::Story(stage), None).with_cards(), stage.level(), context)
        .into()
}
