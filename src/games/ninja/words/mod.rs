//! The game's names and short phrases, in the player's language.

mod position;

pub use position::Words;

use crate::{
    rules::{
        grid::{Cell, Dir},
        ninja::{generator::Difficulty, Action, Advice, Hero, Level, Metal, Refusal},
    },
    ui::locale::{tr, Lang},
};

pub fn direction(lang: Lang, dir: Dir) -> String {
    tr!(lang, &format!("ninja.dir.{}", dir.name()))
}

/// Counted from 1, as a screen reader counts a grid's rows and columns.
pub fn place(lang: Lang, cell: Cell) -> String {
    tr!(lang, "ninja.place", column = cell.x + 1, row = cell.y + 1)
}

pub fn key_name(lang: Lang, metal: Metal) -> String {
    tr!(lang, &format!("ninja.key.{}", metal.name()))
}

pub fn hero_name(lang: Lang, hero: Hero) -> String {
    tr!(lang, &format!("ninja.hero.{}", hero.name()))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().map(|first| first.to_uppercase().to_string());
    first.unwrap_or_default() + letters.as_str()
}

/// With a capital and a full stop.
pub fn sentence(text: &str) -> String {
    capitalised(text) + "."
}

/// Of the level with this label, which is shown as `number`.
pub fn built_in_title(lang: Lang, label: &str, number: impl std::fmt::Display) -> String {
    tr!(lang, "ninja.level_named", level = number, name = tr!(lang, &format!("ninja.level.{label}.name")))
}

pub fn difficulty(lang: Lang, difficulty: Difficulty) -> String {
    tr!(lang, &format!("daily.{}", difficulty.name()))
}

/// A level's own name, on one line and short enough for a heading.
pub fn short_name(name: &str) -> String {
    shortened(name, 28)
}

/// A player's own text on one line, cut to `most` letters.
pub fn shortened(text: &str, most: usize) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(most).collect();
    start + if letters.next().is_some() { "…" } else { "" }
}

/// "by" and an author's name, if there is one.
pub fn byline(lang: Lang, author: &str) -> Option<String> {
    Some(short_name(author)).filter(|name| !name.is_empty()).map(|name| tr!(lang, "ninja.by", author = name))
}

pub fn advice(lang: Lang, level: &Level, advice: Advice) -> String {
    let (text, left) = match advice {
        Advice::Play(Action::Step(dir), left) => {
            let key = if level.has_companions() { "together.hint.rabbit" } else { "ninja.hint.step" };
            (tr!(lang, key, way = direction(lang, dir)), left)
        }
        Advice::Play(Action::Red(dir), left) => {
            (tr!(lang, "ninja.hint.red", way = direction(lang, dir)), left)
        }
        Advice::Play(Action::Knight(dir), left) => {
            (tr!(lang, "ninja.hint.knight", way = direction(lang, dir)), left)
        }
        Advice::Play(Action::Wait, left) => (tr!(lang, "ninja.hint.wait"), left),
        Advice::Play(Action::Throw(cell), left) => {
            (tr!(lang, "ninja.hint.throw", place = place(lang, cell)), left)
        }
        Advice::Undo(turns) => return tr!(lang, "ninja.hint.undo", n = turns),
        Advice::Restart => return tr!(lang, "ninja.hint.restart"),
        Advice::Hopeless => return tr!(lang, "ninja.hint.hopeless"),
        Advice::Approach => return tr!(lang, "ninja.hint.approach"),
        Advice::Unknown => return tr!(lang, "ninja.hint.unknown"),
    };
    format!("{text} {}", tr!(lang, "ninja.hint.left", n = left))
}

pub fn refusal_text(lang: Lang, refusal: Refusal) -> String {
    let key = match refusal {
        Refusal::Locked(metal) => return tr!(lang, "ninja.refused.locked", key = key_name(lang, metal)),
        Refusal::Hero(hero) => {
            return sentence(&tr!(lang, "ninja.refused.hero", hero = hero_name(lang, hero)))
        }
        Refusal::Absent(hero) => {
            return sentence(&tr!(lang, "ninja.refused.absent", hero = hero_name(lang, hero)))
        }
        Refusal::Wolf => "ninja.refused.wolf",
        Refusal::KnightAtDoor => "ninja.refused.knight_door",
        Refusal::GameOver => "ninja.refused.over",
        Refusal::Wall => "ninja.refused.wall",
        Refusal::Guard => "ninja.refused.guard",
        Refusal::OneWay => "ninja.refused.one_way",
        Refusal::NoStones => "ninja.refused.no_stones",
        Refusal::OutOfReach => "ninja.refused.reach",
        Refusal::OutOfSight => "ninja.refused.sight",
        Refusal::Unheard => "ninja.refused.unheard",
        Refusal::UndoOff => "ninja.refused.undo_off",
        Refusal::NothingToUndo => "ninja.refused.no_undo",
        Refusal::NothingToRedo => "ninja.refused.no_redo",
    };
    tr!(lang, key)
}
