//! Why a level is being played, and all that follows from that: its name, its look and what a win earns.

use super::{badges::Badge, board::Skin, packs::PackPlace, progress, story, together, words, NinjaTale};
use crate::{
    launch::{Place, SERIES, TOGETHER},
    playthrough::{daily, records, TaleEntry},
    rules::{
        daily::Date,
        ninja::{
            campaign::{self, StoryLevel},
            generator::Difficulty,
            side::SideLevel,
            together::TogetherLevel,
            BuiltIn, Challenge, Level, Ninja,
        },
        options::Options,
    },
    save::Save,
    ui::locale::{tr, Lang},
};
use std::rc::Rc;

/// Categories of which there is no end, so that only the newest bests are kept.
const GENERATED: &str = "generated.";
const SHARED: &str = "shared.";
const BESTS_KEPT: usize = 12;
const TEST: &str = "test";

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Story(&'static StoryLevel),
    /// A level of the story that an address opened before the story had reached it. It unlocks nothing.
    Preview(&'static StoryLevel),
    Side(SideLevel),
    /// The same for a level on a side path. It earns no stars or badges.
    SidePreview(SideLevel),
    Pack(PackPlace),
    Daily(Date),
    /// A level of Shadow and Shelter's story.
    Together(TogetherLevel),
    TogetherDaily(Date),
    /// The level's number, from 1, is its seed: everyone meets the same levels in the same order.
    Endless(Difficulty, u64),
    /// From a file or a link.
    Shared,
    /// The editor's test, of which nothing is kept.
    Test,
}

impl Mode {
    pub fn of(origin: &Place) -> Self {
        let label = origin.option("level").unwrap_or_default();
        let story = || label.parse().ok().and_then(campaign::level).map(Self::Story);
        let series = || Self::of_series(origin.option(SERIES)?);
        let side = || SideLevel::labelled(label).map(Self::Side);
        let together = || TogetherLevel::labelled(label).map(Self::Together);
        let daily = origin.day().map(|date| Self::of_day(origin, date));
        daily.or_else(series).or_else(story).or_else(side).or_else(together).unwrap_or(Self::Shared)
    }

    /// The daily puzzle of the tale that `place` names.
    pub fn of_day(place: &Place, date: Date) -> Self {
        if place.game() == Some(TOGETHER) {
            Self::TogetherDaily(date)
        } else {
            Self::Daily(date)
        }
    }

    /// The tale whose menu it comes from, and under whose name its games are kept.
    pub fn entry(self) -> TaleEntry {
        match self {
            Self::Together(_) | Self::TogetherDaily(_) => together::ENTRY,
            _ => TaleEntry::of::<NinjaTale>(),
        }
    }

    pub fn daily_place(self) -> Option<Place> {
        let (Self::Daily(date) | Self::TogetherDaily(date)) = self else { return None };
        Some(Place::Daily { game: Some(self.entry().name()), date: Some(date) })
    }

    /// What [`Self::of`] makes this mode from.
    pub fn origin(self, level: &Level) -> Place {
        match (self.daily_place(), self.label()) {
            (Some(day), _) => day,
            (_, Some(label)) => {
                Place::Game { game: self.entry().name(), options: Options::default().with("level", label) }
            }
            _ if self == Self::Shared => Place::of_level(level),
            _ => Place::of_level(level).with(SERIES, self.name()),
        }
    }

    /// The first endless level not yet won.
    pub fn endless(save: &Save, difficulty: Difficulty) -> Self {
        Self::Endless(difficulty, progress::endless_won(save, difficulty).saturating_add(1))
    }

    /// A level counts only once the player has reached it, however it was opened.
    pub fn given(self, save: &Save) -> Self {
        match (self, self.story_level()) {
            (_, Some(level)) if progress::is_open(save, level.number) => Self::Story(level),
            (_, Some(level)) => Self::Preview(level),
            (Self::Side(level) | Self::SidePreview(level), _) if progress::is_side_open(save, level) => {
                Self::Side(level)
            }
            (Self::Side(level), _) => Self::SidePreview(level),
            (Self::Endless(difficulty, number), _)
                if number > progress::endless_won(save, difficulty).saturating_add(1) =>
            {
                Self::Shared
            }
            _ => self,
        }
    }

    pub fn story_level(self) -> Option<&'static StoryLevel> {
        match self {
            Self::Story(level) | Self::Preview(level) => Some(level),
            _ => None,
        }
    }

    /// A built-in level's name in addresses and locale keys.
    pub fn label(self) -> Option<String> {
        match self {
            Self::Side(level) | Self::SidePreview(level) => Some(level.label()),
            Self::Together(level) => Some(level.label()),
            _ => self.story_level().map(|level| level.number.to_string()),
        }
    }

    /// What its stars, badges and best are kept under, if they are kept for good.
    pub fn progress_id(self) -> Option<String> {
        match self {
            Self::Story(_) | Self::Side(_) | Self::Together(_) => self.label(),
            Self::Pack(place) => Some(place.progress_id()),
            _ => None,
        }
    }

    /// Only a built-in level's par and challenge are known without a search.
    fn built_in(self) -> Option<&'static BuiltIn> {
        match self {
            Self::Side(level) | Self::SidePreview(level) => Some(level.built_in()),
            Self::Together(level) => Some(level.built_in()),
            _ => self.story_level().map(StoryLevel::built_in),
        }
    }

    pub fn par(self) -> Option<usize> {
        self.built_in()?.par
    }

    pub fn challenge(self) -> Option<Challenge> {
        self.built_in()?.challenge
    }

    /// The badges that it offers, and whether each has been earned.
    pub fn badges(self, save: &Save, challenge: Option<Challenge>) -> Vec<(Badge, bool)> {
        let is_winnable = self.story_level().is_none_or(|level| level.built_in().par.is_some());
        let has_badges = is_winnable && !matches!(self, Self::Together(_));
        let Some(id) = self.progress_id().filter(|_| has_badges) else { return Vec::new() };
        // A win from before there were badges still shows that par was reached.
        let at_par = progress::best(save, &id).zip(self.par()).is_some_and(|(best, par)| best <= par as u64);
        let is_earned = |badge| progress::has_badge(save, &id, badge) || badge == Badge::Par && at_par;
        Badge::offered(challenge).into_iter().map(|badge| (badge, is_earned(badge))).collect()
    }

    /// In an address and in a category, for the modes that have one.
    fn name(self) -> String {
        match self {
            Self::Daily(date) | Self::TogetherDaily(date) => date.to_string(),
            Self::Pack(place) => place.name(),
            Self::Endless(difficulty, number) => format!("{}.{number}", difficulty.name()),
            Self::Test => TEST.into(),
            _ => String::new(),
        }
    }

    fn of_series(name: &str) -> Option<Self> {
        let endless = || {
            let (difficulty, number) = name.split_once('.')?;
            let difficulty = Difficulty::ALL.into_iter().find(|known| known.name() == difficulty)?;
            Some(Self::Endless(difficulty, number.parse().ok()?))
        };
        PackPlace::from_name(name).map(Self::Pack).or_else(endless).or((name == TEST).then_some(Self::Test))
    }

    pub fn title(self, lang: Lang, level: &Level) -> String {
        match self {
            Self::Story(level) | Self::Preview(level) => story::level_title(lang, level),
            Self::Side(level) | Self::SidePreview(level) => story::side_title(lang, level),
            Self::Pack(place) => place.title(lang, level),
            Self::Shared | Self::Test if level.name.trim().is_empty() => tr!(lang, "ninja.custom"),
            Self::Shared | Self::Test => words::short_name(&level.name),
            Self::Together(level) => together::level_title(lang, level),
            Self::Daily(_) | Self::TogetherDaily(_) | Self::Endless(..) => self.generated_title(lang),
        }
    }

    /// A generated level has its title before it has been made.
    pub fn generated_title(self, lang: Lang) -> String {
        match self {
            Self::Daily(date) | Self::TogetherDaily(date) => daily::title(lang, date),
            Self::Endless(difficulty, number) => {
                tr!(lang, "daily.endless.level", name = words::difficulty(lang, difficulty), n = number)
            }
            _ => String::new(),
        }
    }

    /// A generated level borrows the look of an act of the story.
    pub fn skin(self, level: &Level) -> Skin {
        match self {
            Self::Story(level) | Self::Preview(level) => Skin::of_act(level.built_in().tileset + 1),
            Self::Daily(date) => Skin::of_act(date.days() as usize % campaign::ACTS + 1),
            Self::Together(level) => Skin::of_wood(level.act()),
            Self::TogetherDaily(date) => Skin::of_wood(date.days() as usize),
            Self::Endless(Difficulty::Expert, number) => Skin::of_act(3 + (number % 4) as usize),
            Self::Endless(difficulty, number) => {
                Skin::of_act(2 * difficulty as usize + 2 - (number % 2) as usize)
            }
            Self::Side(_) | Self::SidePreview(_) | Self::Pack(_) | Self::Shared | Self::Test => {
                Skin::of_level(level)
            }
        }
    }

    pub fn category(self, level: &Rc<Level>) -> Option<String> {
        match self {
            Self::Side(level) => Some(progress::best_category(&level.label())),
            Self::Story(_) | Self::Pack(_) | Self::Together(_) => self.progress_id(),
            Self::Preview(_) | Self::SidePreview(_) => {
                Some(format!("{SHARED}{}", progress::best_category(&self.label()?)))
            }
            Self::Daily(_) | Self::TogetherDaily(_) | Self::Endless(..) => {
                Some(format!("{GENERATED}{}", self.name()))
            }
            Self::Shared => Some(format!("{SHARED}{}", records::board_id::<Ninja>(level))),
            Self::Test => None,
        }
    }

    pub fn keep_win(self, save: &mut Save, stars: usize, badges: &[Badge]) {
        if let Some(id) = self.progress_id() {
            progress::keep_win(
                save,
                &id,
                stars,
                if matches!(self, Self::Together(_)) { &[] } else { badges },
            );
        }
        match self {
            Self::Story(level) => progress::pass(save, level.number),
            Self::Endless(difficulty, number) => progress::pass_endless(save, difficulty, number),
            _ => {}
        }
        // This win is still to be added.
        for category in [GENERATED, SHARED] {
            save.keep_newest(&records::bests(self.entry().name()).of(category), BESTS_KEPT - 1);
        }
    }

    /// Whether a win leads on to another level.
    pub fn has_next(self, save: &Save) -> bool {
        match self {
            Self::Story(_) | Self::Together(_) | Self::Endless(..) => true,
            Self::Side(level) if SideLevel::detour_after(level.path().opened_by).is_some() => true,
            Self::Side(level) => level.next().is_some_and(|next| progress::is_side_open(save, next)),
            Self::Pack(place) => place.number < place.count,
            _ => false,
        }
    }

    /// The side level that a win offers before the next of the story, until it is won.
    pub fn detour(self, save: &Save) -> Option<SideLevel> {
        let Self::Story(level) = self else { return None };
        SideLevel::detour_after(level.number).filter(|side| !progress::is_won(save, &side.label()))
    }

    /// The level of the story that may be given up for the next.
    pub fn skippable(self, save: &Save) -> Option<&'static StoryLevel> {
        match self {
            Self::Story(level) if progress::may_skip(save, level) => Some(level),
            _ => None,
        }
    }

    pub fn count_failure(self, save: &mut Save) {
        if let Self::Story(level) = self {
            progress::count_failure(save, level);
        }
    }
}
