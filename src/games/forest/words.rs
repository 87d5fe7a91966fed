//! Phrases that several of the forest's screens use.

use super::Item;
use crate::{
    rules::{
        forest::{Forest, Setup},
        grid::Cell,
        time::{millis_text, Micros, MILLISECOND, SECOND},
    },
    ui::{
        keymap::Command,
        locale::{tr, Lang},
        painter::Ui,
    },
};

/// As `1:05.3`.
pub fn clock(time: Micros) -> String {
    let tenths = time / (SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// As `5` or `0.25`.
fn seconds(time: Micros) -> String {
    millis_text(time / MILLISECOND)
}

pub fn flowers(game: &Forest) -> String {
    format!("{}/{}", game.picked(), game.numbers.flowers)
}

pub fn level(lang: Lang, level: u32) -> String {
    tr!(lang, "forest.level", level = level)
}

/// A time, with the mark of an assisted run.
pub fn result(lang: Lang, setup: &Setup, time: Micros) -> String {
    match setup.is_assisted() {
        true => tr!(lang, "forest.assisted_time", time = clock(time), speed = setup.speed),
        false => clock(time),
    }
}

pub fn how_to_move(ui: &Ui) -> String {
    let walking = [Command::Up, Command::Left, Command::Down, Command::Right];
    let keys = walking.map(|command| ui.settings.keys.key(command).label(ui.lang)).concat();
    tr!(ui.lang, if ui.state.touch { "forest.move.touch" } else { "forest.move.keys" }, keys = keys)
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
    match game.flowers.iter().min_by_key(|flower| flower.distance(game.red.at)) {
        Some(&flower) => tr!(lang, "forest.say.flower_at", place = bearing(lang, game, flower)),
        None => tr!(lang, "forest.say.house_at", place = bearing(lang, game, game.board.house())),
    }
}

pub fn wolves(lang: Lang, game: &Forest) -> String {
    let each = game
        .wolves
        .iter()
        .map(|wolf| tr!(lang, "forest.say.wolf_at", place = bearing(lang, game, wolf.at())));
    each.collect::<Vec<_>>().join(" ")
}
