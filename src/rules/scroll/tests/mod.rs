pub mod bench;
mod coach;
mod fluent;
mod games;
mod lessons;
mod par;
mod texts;
mod travel;
mod vim;

use super::*;
use crate::rules::vim::{
    cursor::Cursor,
    tests::{awkward_source, run_keys},
};
use crate::rules::{game::GameInput, keys::Input, random::Random};

fn game_on(source: &str, seed: u64) -> Scroll {
    Scroll::start(&Setup::own("test", source, seed).unwrap())
}

/// Keys are written as for `sim`.
fn type_keys(game: &mut Scroll, keys: &str) -> Vec<Event> {
    game.apply(&Input::parse(&format!("keys {keys}")).unwrap())
}

fn all_lessons() -> impl Iterator<Item = Setup> {
    Family::ALL.into_iter().flat_map(|family| library::LANGUAGES.map(|code| library::lesson(family, code)))
}

/// The game once the coach's answer has been typed for every rune.
fn played(setup: &Setup) -> Scroll {
    let mut game = Scroll::start(setup);
    for taken in 1..=RUNES {
        game.apply(&Input::Keys(game.hop().unwrap().fluent.keys()));
        assert_eq!(game.finished().len(), taken, "{:?}", game.hop());
    }
    game
}

/// Types the shortest answers until `runes` are taken.
fn play_shortest(game: &mut Scroll, runes: usize) {
    while game.finished().len() < runes {
        let (taken, keys) = (game.finished().len(), game.hop().unwrap().shortest.keys());
        game.apply(&Input::Keys(keys));
        assert_eq!(game.finished().len(), taken + 1, "{:?}", game.hop());
    }
}

/// A text of up to `most_lines` lines that can be played, full of what Vim treats specially.
fn awkward_text(random: &mut Random, most_lines: i32, most_pieces: i32) -> Text {
    let sources = std::iter::repeat_with(|| awkward_source(random, most_lines, most_pieces, &[]));
    sources.flat_map(|source| Text::open(&source)).next().unwrap()
}

/// The built-in code over and over, with its names varied, up to both limits of size.
pub fn largest_source() -> String {
    let code = ["rust", "python", "javascript", "c"].map(|name| library::source(name).unwrap()).concat();
    let lines = code.lines().cycle().take(20_000).enumerate();
    let mut source: String =
        lines.map(|(n, line)| format!("{line} // see note_{n}, part {} of 97\n", n % 97)).collect();
    source.truncate(MOST_BYTES);
    source
}
