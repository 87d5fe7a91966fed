//! A game as a table of functions, which is how the app and the hub know it.

use super::{
    daily::Win, in_progress, replay::Timeline, Card, MinimapMaker, Playthrough, SavedGame, Tale, Tally,
};
use crate::{
    rules::{daily::Date, fault::Fault, game::Game, options::Options, registry::RulesEntry, run::Run},
    save::Save,
    scene::{dialog::Dialog, AnyScene, Context},
    ui::locale::{tr, Lang},
};

type Opened = Result<Box<dyn AnyScene>, Fault>;

#[derive(Clone, Copy)]
pub struct TaleEntry {
    pub rules: RulesEntry,
    pub card: Card,
    pub part_of: Option<&'static str>,
    pub menu: fn() -> Box<dyn AnyScene>,
    pub editor: Option<fn() -> Box<dyn AnyScene>>,
    pub open: fn(&Options, &mut Context) -> Opened,
    pub open_daily: fn(Date, &mut Context) -> Box<dyn AnyScene>,
    /// From the text of a run.
    pub open_board_of: fn(&str, &mut Context) -> Opened,
    pub replay: fn(&str) -> Result<Timeline, Fault>,
    /// From the key of a game in progress; `None` if this game has none there.
    pub resume: fn(&str, &mut Context) -> Option<Box<dyn AnyScene>>,
    /// What Continue shows of the game in progress under a key.
    pub saved_game: fn(&Save, &str) -> Option<SavedGame>,
    pub daily_text: fn(Lang, Date, Option<Win>) -> String,
    pub daily_minimap: fn(Date) -> Option<MinimapMaker>,
    pub tallies: fn(&Save) -> Vec<Tally>,
    pub upgrade_save: fn(&mut Save),
}

impl TaleEntry {
    pub const fn of<T: Tale>() -> Self {
        Self {
            rules: RulesEntry::of::<T::Game>(),
            card: T::CARD,
            part_of: T::PART_OF,
            menu: T::menu,
            editor: T::EDITOR,
            open: T::open,
            open_daily: T::open_daily,
            open_board_of: open_board_of::<T>,
            replay: Timeline::of::<T>,
            resume: resume::<T>,
            saved_game: SavedGame::load::<T>,
            daily_text: T::daily_text,
            daily_minimap: T::daily_minimap,
            tallies: T::tallies,
            upgrade_save: T::upgrade_save,
        }
    }

    /// As in commands, addresses and save keys.
    pub fn name(&self) -> &'static str {
        self.rules.name
    }
}

fn open_board_of<T: Tale>(run: &str, context: &mut Context) -> Opened {
    let setup = Run::<T::Game>::from_text(run)?.setup().clone();
    Ok(Playthrough::open(T::new(&setup), setup, context).into())
}

fn resume<T: Tale>(key: &str, context: &mut Context) -> Option<Box<dyn AnyScene>> {
    context.save.text(key).filter(|_| key.starts_with(&in_progress::prefix(T::Game::NAME)))?;
    Some(match Playthrough::<T>::resume(key, context) {
        Ok(playthrough) => playthrough.into(),
        Err(fault) => Dialog::refusal(&tr!(context.lang, "play.saved_game"), &fault, context).into(),
    })
}
