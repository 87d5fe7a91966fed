//! Games in progress in the save: one record for each board, which holds a line of notes and the run.

use super::records::Board;
use crate::{
    launch::Place,
    rules::{game::Game, options::Options},
    save::{Key, Latest, Save, TextId},
};

/// How a record's notes begin. `app/migrations.rs` converts those that don't.
pub const FORMAT: &str = "format=2&";
/// A game with fewer moves than this has only been looked at.
const REAL_PLAY: usize = 10;
/// How many games that were only looked at are kept of one level, size or mode.
const MOST_LOOKED_AT: usize = 5;
/// How many games of one tale are kept: of those with real play, and again of the others.
const MOST_IN_A_GAME: usize = 60;

/// A record's first line, written like an address's query. It has all that a list of games shows.
#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    /// The address of the board's origin.
    pub origin: String,
    /// The higher, the later it was played, whatever the clock said. 0 until the player has moved.
    pub order: u64,
    /// In milliseconds since 1970; 0 if that is not known.
    pub played_at: u64,
    pub moves: usize,
    /// A daily challenge's is its date, so that no number of other games crowds it out.
    pub category: String,
    pub helped: bool,
    /// What Continue says, and the code of the language that it is in.
    pub progress: String,
    pub lang: String,
}

impl Notes {
    pub fn read(line: &str) -> Self {
        let mut notes = Self::default();
        for (name, value) in form_urlencoded::parse(line.as_bytes()) {
            match &*name {
                "origin" => notes.origin = value.into(),
                "order" => notes.order = value.parse().unwrap_or(0),
                "saved" => notes.played_at = value.parse().unwrap_or(0),
                "moves" => notes.moves = value.parse().unwrap_or(0),
                "category" => notes.category = value.into(),
                "helped" => notes.helped = value == "true",
                "progress" => notes.progress = value.into(),
                "lang" => notes.lang = value.into(),
                _ => {}
            }
        }
        notes
    }

    pub fn line(&self) -> String {
        let line = Options::default()
            .with("origin", &self.origin)
            .with("order", self.order)
            .with("saved", self.played_at)
            .with("moves", self.moves)
            .with("category", &self.category)
            .with("helped", self.helped)
            .with("progress", &self.progress)
            .with("lang", &self.lang);
        FORMAT.to_owned() + &line.query()
    }

    fn has_real_play(&self) -> bool {
        self.moves >= REAL_PLAY
    }
}

fn games(game: &str) -> Key<Latest> {
    Key::found(game).of("playing")
}

pub fn prefix(game: &str) -> Key<Latest> {
    games(game).of("")
}

pub(super) fn is_of(game: &str, key: &str) -> bool {
    key.starts_with(&*prefix(game))
}

pub fn key(board: &Board) -> Key<Latest> {
    board.key(games(board.game).of(&board.id))
}

/// A board that no link opens is found again by its game in progress.
pub fn place(board: &Board) -> Place {
    board.link.clone().unwrap_or_else(|| Place::saved_game(board.game, &key(board)))
}

/// For New game, which must not bring back the old one on the same board.
pub fn discard<G: Game>(save: &mut Save, setup: &G::Setup) {
    save.remove(&key(&Board::of::<G>(setup)));
}

pub fn notes(save: &Save, key: &str) -> Option<Notes> {
    save.text(key)?.lines().next().map(Notes::read)
}

/// A game's keys with their notes, the last played first.
pub fn list(save: &Save, game: &str) -> Vec<(String, Notes)> {
    let mut games: Vec<(String, Notes)> = Vec::new();
    for key in save.keys(&prefix(game)).filter(|key| TextId::owning(key).is_none_or(|id| save.has_text(id))) {
        // An earlier release's record is left as it was only if it can't be read.
        let Some(notes) = notes(save, key).filter(|notes| !notes.lang.is_empty()) else { continue };
        games.insert(games.partition_point(|other| other.1.order >= notes.order), (key.into(), notes));
    }
    games
}

/// Whether a game in which the player has not moved can be kept without replacing or crowding out another.
pub(super) fn has_room(save: &Save, game: &str, key: &str, category: &str) -> bool {
    let games = list(save, game);
    games.len() < MOST_IN_A_GAME && games.iter().all(|game| game.0 != key && game.1.category != category)
}

/// Makes room only among games like this one, so that looking at boards never costs a game with real play.
pub fn store(save: &mut Save, game: &str, key: &Key<Latest>, new: &Notes, run: &str) {
    let is_real = new.has_real_play();
    let joins_others = notes(save, key).is_none_or(|old| old.has_real_play() != is_real);
    save.put(key.clone(), &format!("{}\n{run}", new.line()));
    if !joins_others {
        return;
    }
    let mut others = list(save, game);
    others.retain(|other| other.0 != **key && other.1.has_real_play() == is_real);
    let alike: Vec<_> = others.iter().filter(|other| !is_real && other.1.category == new.category).collect();
    let dropped = if alike.len() >= MOST_LOOKED_AT {
        alike.into_iter().rev().min_by_key(|other| other.1.moves)
    } else {
        others.get(MOST_IN_A_GAME - 1..).and_then(<[_]>::last)
    };
    if let Some((old, _)) = dropped {
        save.remove(old);
    }
}
