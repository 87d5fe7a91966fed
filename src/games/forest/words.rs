//! Phrases that several of the forest's screens use.

use super::Item;
use crate::{
    rules::{
        forest::{Forest, Mode, Setup, FULL_SPEED},
        game::{Game, Status},
        grid::Cell,
        time::{millis_text, Micros, MILLISECOND, SECOND},
    },
    ui::{
        clock::stopwatch,
        input::Key,
        locale::{tr, Lang},
        painter::Ui,
    },
};

/// As `5` or `0.25`.
fn seconds(time: Micros) -> String {
    millis_text(time / MILLISECOND)
}

/// What marks a run as assisted, if anything does.
pub fn assistance(lang: Lang, setup: &Setup) -> Option<String> {
    let slowed = (setup.speed < FULL_SPEED).then(|| tr!(lang, "forest.assisted", speed = setup.speed));
    slowed.or_else(|| setup.cake.then(|| tr!(lang, "forest.cake.assisted")))
}

/// As `0:35`, for a time in whole seconds.
pub fn whole_clock(time: Micros) -> String {
    let seconds = time.div_ceil(SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The flowers picked, as `15/30`; in Moonlight, the score.
pub fn tally(lang: Lang, game: &Forest) -> String {
    match &game.night {
        Some(night) => tr!(lang, "rank.points", n = night.score),
        None => format!("{}/{}", game.picked(), game.numbers.flowers),
    }
}

pub fn level(lang: Lang, level: u32) -> String {
    tr!(lang, "forest.level", level = level)
}

/// `part` is `name`, `before`, `hint` or `after`.
pub fn of_trail(lang: Lang, number: u32, part: &str) -> String {
    tr!(lang, &format!("forest.trail.{number}.{part}"))
}

pub fn title(lang: Lang, setup: &Setup) -> String {
    match (&setup.mode, setup.trail_number()) {
        (Mode::Level(number), _) => level(lang, *number),
        (Mode::Trail(_), Some(number)) => format!("{number}. {}", of_trail(lang, number, "name")),
        (Mode::Trail(_), None) => tr!(lang, "forest.trail.own"),
        (Mode::Moonlight(_), _) => tr!(lang, "forest.moon"),
    }
}

/// The two lines over the countdown.
pub fn badge(lang: Lang, setup: &Setup) -> [String; 2] {
    let ready = tr!(lang, "forest.ready");
    match (&setup.mode, setup.trail_number()) {
        (Mode::Level(level), _) => [tr!(lang, "forest.badge", level = level), ready],
        (_, Some(number)) => {
            [tr!(lang, "forest.trail.badge", number = number), of_trail(lang, number, "name")]
        }
        _ => [title(lang, setup).to_uppercase(), ready],
    }
}

pub fn objective(lang: Lang, setup: &Setup) -> String {
    let key = match setup.mode {
        Mode::Level(_) => "forest.objective",
        Mode::Trail(_) => "forest.trail.objective",
        Mode::Moonlight(_) => "forest.moon.objective",
    };
    tr!(lang, key, n = setup.numbers().flowers)
}

/// The heading of an ended game.
pub fn ending(lang: Lang, setup: &Setup, game: &Forest) -> String {
    match (game.status(), &setup.mode) {
        (Status::Won, Mode::Level(level)) => tr!(lang, "forest.completed", level = level),
        (Status::Won, Mode::Trail(_)) => tr!(lang, "forest.trail.done"),
        (Status::Won, Mode::Moonlight(_)) => tr!(lang, "forest.moon.dawn"),
        (Status::Timeout, _) if game.stranded => tr!(lang, "forest.stranded"),
        (Status::Timeout, _) => tr!(lang, "forest.time_up"),
        _ => tr!(lang, "forest.game_over"),
    }
}

/// Why a game was lost, with a hint for next time.
pub fn cause(lang: Lang, game: &Forest) -> Option<String> {
    match game.status() {
        Status::Timeout if game.stranded => Some(tr!(lang, "forest.stranded.why")),
        Status::Timeout => Some(tr!(lang, "forest.time_up.why")),
        _ => game.catcher().map(|wolf| tr!(lang, &format!("forest.caught.{}", wolf.kind.name()))),
    }
}

/// The time or the score, with the mark of an assisted run.
pub fn result(lang: Lang, setup: &Setup, game: &Forest) -> String {
    let result = if game.night.is_some() { tally(lang, game) } else { stopwatch(game.now) };
    match setup.is_assisted() {
        true if setup.cake => tr!(lang, "forest.cake.time", time = result),
        true => tr!(lang, "forest.assisted_time", time = result, speed = setup.speed),
        false => result,
    }
}

pub fn how_to_move(ui: &Ui) -> String {
    let keys = ui.settings.keys.walk_label(ui.lang);
    let pause = ui.settings.keys.name(Key::Escape, ui.lang);
    tr!(
        ui.lang,
        if ui.state.touch { "forest.move.touch" } else { "forest.move.keys" },
        keys = keys,
        pause = pause
    )
}

pub fn how_to_use(ui: &Ui, item: Item) -> String {
    let key = ui.settings.keys.key(item.command()).label(ui.lang);
    tr!(
        ui.lang,
        &format!("forest.{}.{}", item.name(), if ui.state.touch { "touch" } else { "keys" }),
        key = key
    )
}

pub fn item_numbers(lang: Lang, item: Item, setup: &Setup) -> String {
    let numbers = setup.numbers();
    let (lasts, cooldown) = match item {
        Item::Bomb => (numbers.stun, numbers.bomb_cooldown),
        Item::Cloak => (numbers.cloak, numbers.cloak_cooldown),
    };
    let key = format!("forest.{}.numbers", item.name());
    tr!(lang, &key, lasts = seconds(lasts), cooldown = seconds(cooldown), cells = numbers.blast_cells)
}

/// Where `to` lies from Red, as `3 right, 2 down`.
pub fn bearing(lang: Lang, game: &Forest, to: Cell) -> String {
    let (dx, dy) = (to.x - game.red.at.x, to.y - game.red.at.y);
    let mut parts = Vec::new();
    for (steps, way) in [(dx, "right"), (-dx, "left"), (dy, "down"), (-dy, "up")] {
        if steps > 0 {
            parts.push(tr!(lang, &format!("forest.way.{way}"), n = steps));
        }
    }
    parts.join(", ")
}

/// The nearest flower, or the house once there is none.
pub fn next_goal(lang: Lang, game: &Forest) -> String {
    let flower = game.flowers.iter().min_by_key(|flower| flower.distance(game.red.at));
    match (flower, game.board.house()) {
        (Some(&flower), _) => tr!(lang, "forest.say.flower_at", place = bearing(lang, game, flower)),
        (None, Some(house)) => tr!(lang, "forest.say.house_at", place = bearing(lang, game, house)),
        (None, None) => String::new(),
    }
}

pub fn wolves(lang: Lang, game: &Forest) -> String {
    let each = game
        .wolves
        .iter()
        .map(|wolf| tr!(lang, "forest.say.wolf_at", place = bearing(lang, game, wolf.at())));
    each.collect::<Vec<_>>().join(" ")
}
