//! Ways into the story's levels and its side paths.

use super::{mode::Mode, progress, story_card::StoryCard, words, NinjaTale};
use crate::{
    launch::{Place, SERIES},
    playthrough::NextLevel,
    rules::{
        game::Game,
        ninja::{
            campaign::{self, StoryLevel},
            side::{SideLevel, SidePath},
            Ninja,
        },
        options::Options,
    },
    save::Save,
    scene::{AnyScene, Context},
    ui::locale::{tr, Lang},
};

/// The series of a story level that is opened as the story leads to it, with its act's card and the Guide's.
pub const IN_ORDER: &str = "story";

pub fn next_level(lang: Lang, save: &Save) -> Option<NextLevel> {
    let entry = progress::next_story_level(save)?;
    let options = Options::default().with("level", entry.number).with(SERIES, IN_ORDER);
    Some(NextLevel { title: level_title(lang, entry), place: Place::Game { game: Ninja::NAME, options } })
}

pub fn level_title(lang: Lang, entry: &StoryLevel) -> String {
    words::built_in_title(lang, &entry.number.to_string(), entry.number)
}

pub fn path_name(lang: Lang, path: &SidePath) -> String {
    tr!(lang, &format!("ninja.side.{}", path.name))
}

pub fn side_title(lang: Lang, level: SideLevel) -> String {
    words::built_in_title(lang, &level.label(), level.label())
}

pub(super) fn open_side(level: SideLevel, context: &mut Context) -> Box<dyn AnyScene> {
    NinjaTale::start(Mode::Side(level), level.level(), None, context)
}

/// The next on its path, or else the story's level after the one that opened the path.
pub(super) fn after_side(level: SideLevel, context: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(match level.next() {
        Some(next) => open_side(next, context),
        None => open(campaign::level(level.path().opened_by + 1)?, context),
    })
}

/// A level as the story leads to it: after its act's card, the first time.
pub(super) fn open(entry: &'static StoryLevel, context: &mut Context) -> Box<dyn AnyScene> {
    if progress::first_sight(&mut context.save, &format!("act{}", entry.act())) {
        return StoryCard::Act(entry.act(), Some(entry)).into();
    }
    NinjaTale::start(Mode::Story(entry), entry.level(), None, context)
}
