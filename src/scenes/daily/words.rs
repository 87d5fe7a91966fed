//! Dates, results and streaks in words.

use super::ledger::{self, Win};
use crate::{
    rules::{
        daily::{self, Date},
        ninja::generator::Difficulty,
        run::GameKind,
        time::MILLISECOND,
    },
    save::Save,
    scenes::forest,
    ui::locale::{tr, Lang},
};

/// One of the comma-separated names under `key`.
pub fn listed(lang: Lang, key: &str, index: u32) -> String {
    tr!(lang, key).split(", ").nth(index as usize).unwrap_or_default().to_owned()
}

/// The text of `key`, which may name any part of the date, and `n`.
pub fn of_day(lang: Lang, key: &str, date: Date, n: usize) -> String {
    let (weekday, month) =
        (listed(lang, "daily.weekdays", date.weekday()), listed(lang, "daily.months", date.month() - 1));
    tr!(lang, key, weekday = weekday, day = date.day(), month = month, year = date.year(), n = n)
}

pub fn difficulty(lang: Lang, difficulty: Difficulty) -> String {
    tr!(lang, &format!("daily.{}", difficulty.name()))
}

/// What a challenge is, before it has been won.
pub fn challenge(lang: Lang, game: GameKind, date: Date) -> String {
    match game {
        GameKind::Ninja => {
            tr!(lang, "daily.ninja", difficulty = difficulty(lang, daily::ninja_difficulty(date)))
        }
        _ => tr!(lang, &format!("daily.{}", game.name())),
    }
}

/// It gives nothing of the board away, not even par.
pub fn result(lang: Lang, game: GameKind, win: Win) -> String {
    let result = match (game, win.score) {
        (GameKind::Forest, ms) => tr!(lang, "daily.home", time = forest::clock(ms * MILLISECOND)),
        (_, 0) => tr!(lang, "maze.on_par"),
        (GameKind::Ninja, n) => tr!(lang, "daily.turns_over", n = n),
        (GameKind::Maze, n) => tr!(lang, "daily.keys_over", n = n),
    };
    match (win.helped, game) {
        (false, _) => result,
        (true, GameKind::Forest) => tr!(lang, "daily.assisted", result = result),
        (true, _) => tr!(lang, "daily.hinted", result = result),
    }
}

pub fn streak(lang: Lang, save: &Save, today: Date) -> String {
    let (days, longest) = (ledger::streak(save, today), ledger::longest_streak(save));
    let streak = tr!(lang, "daily.streak", n = days);
    match days {
        0 => tr!(lang, "daily.no_streak"),
        _ if !ledger::is_kept(save, today) => tr!(lang, "daily.streak.at_stake", streak = streak),
        _ if longest > days => tr!(lang, "daily.streak.longest", streak = streak, longest = longest),
        _ => streak,
    }
}

/// A day's results, to paste to a friend. The address follows it.
pub fn summary(lang: Lang, save: &Save, date: Date) -> String {
    let mut text = tr!(lang, "daily.copied", date = date) + "\n";
    for (game, win) in GameKind::ALL.into_iter().zip(ledger::wins(save, date)) {
        let result = win.map_or("–".into(), |win| result(lang, game, win));
        text += &format!("{} {result}\n", ["🌼", "🥷", "🗝️"][game as usize]);
    }
    if ledger::is_kept(save, date) {
        text += &format!("🔥 {}\n", tr!(lang, "daily.streak", n = ledger::streak(save, date)));
    }
    text
}
