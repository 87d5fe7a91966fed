//! Shadow and Shelter's card, menu and story. Its levels are played on Night Ninja's screens.

mod levels;
mod menu;
mod story;

use super::{card, generating, mode::Mode, progress, words, NinjaTale};
use crate::{
    art::{atlas::Sprite, color::Color},
    launch::{Place, TOGETHER},
    playthrough::{daily::Win, Card, NextLevel, TaleEntry, Tally},
    rules::{
        daily::Date,
        ninja::together::{TogetherLevel, LEVELS_IN_AN_ACT},
    },
    save::Save,
    scene::{AnyScene, Context, Screen},
    sound::Tune,
    ui::{
        locale::{tr, Lang},
        scenery::Scenery,
        theme::Theme,
    },
};
use story::Chapter;

/// How many levels are open and not yet won, so that one hard level blocks nobody.
const OPEN_AHEAD: usize = 3;

pub const ENTRY: TaleEntry = TaleEntry::of::<NinjaTale>().retold(TOGETHER, CARD);

const STORY: Screen = Screen::new(TOGETHER, "story", |name, _| Some(Chapter::named(name)?.into()));

const LEVELS: Screen = Screen::new(TOGETHER, "levels", |_, _| Some(levels::TogetherLevels.into()));

const CARD: Card = Card {
    name: "title.together",
    pitch: "title.together.pitch",
    theme: Theme::TOGETHER,
    tune: Tune::Together,
    picture: |ui, frame| _ = Scenery::named("together_cover").draw(ui, frame),
    emoji: "🌗",
    menu: || menu::TogetherMenu::new().into(),
    screens: &[STORY, LEVELS],
    tallies,
    next_level,
    daily_text,
    thumbnail: generating::thumbnail,
    ..card::CARD
};

fn daily_text(lang: Lang, date: Date, win: Option<Win>) -> String {
    let mood = ["gentle", "gentle", "tricky", "tricky", "hard", "hard", "tricky"][date.weekday() as usize];
    win.map_or_else(|| tr!(lang, &format!("together.daily.{mood}")), |win| card::daily_result(lang, win))
}

fn tallies(save: &Save) -> Vec<Tally> {
    let (done, all) =
        (TogetherLevel::all().filter(|&level| stars(save, level) > 0).count(), TogetherLevel::all().count());
    let (earned, most) = total_stars(save);
    vec![
        Tally { icon: Sprite::named("icon_flag"), tint: Color::LILAC, label: "title.levels", done, all },
        Tally::of_stars(earned, most),
    ]
}

fn next_level(lang: Lang, save: &Save) -> Option<NextLevel> {
    let place = Place::Game { game: TOGETHER, options: Default::default() };
    unwon(save).next().map(|level| NextLevel { title: level_title(lang, level), place })
}

fn stars(save: &Save, level: TogetherLevel) -> usize {
    progress::stars(save, &level.label())
}

/// Those earned, and all that there are.
fn total_stars(save: &Save) -> (usize, usize) {
    TogetherLevel::all().fold((0, 0), |(earned, all), level| (earned + stars(save, level), all + 3))
}

fn unwon(save: &Save) -> impl Iterator<Item = TogetherLevel> + '_ {
    TogetherLevel::all().filter(|&level| stars(save, level) == 0)
}

fn is_open(save: &Save, level: TogetherLevel) -> bool {
    stars(save, level) > 0 || unwon(save).take(OPEN_AHEAD).any(|open| open == level)
}

pub fn level_title(lang: Lang, level: TogetherLevel) -> String {
    words::built_in_title(lang, &level.label(), level.number())
}

fn play(level: TogetherLevel, context: &mut Context) -> Box<dyn AnyScene> {
    NinjaTale::start(Mode::Together(level), level.level(), None, context)
}

/// A level, after its act's page if it opens the act or that page has not been seen.
fn open(level: TogetherLevel, context: &mut Context) -> Box<dyn AnyScene> {
    let is_unread = progress::first_sight(&mut context.save, &format!("together{}", level.act()));
    if is_unread || level.number() % LEVELS_IN_AN_ACT == 1 {
        return Chapter::Before(level).into();
    }
    play(level, context)
}

/// The first level not yet won; the ending, if there is none.
pub fn open_next(context: &mut Context) -> Box<dyn AnyScene> {
    let next = unwon(&context.save).next();
    next.map_or_else(|| Chapter::Ending(1).into(), |level| open(level, context))
}

/// What follows a win.
pub fn after(level: TogetherLevel, context: &mut Context) -> Box<dyn AnyScene> {
    level.next().map_or_else(|| Chapter::Ending(1).into(), |next| open(next, context))
}
