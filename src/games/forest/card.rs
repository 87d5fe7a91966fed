//! What the title screen shows of the game: its picture, the player's progress, and a board in small.

use super::{board::look::Look, records, trails::progress};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap},
    playthrough::{daily::Win, Card, Tally, Thumbnail, Timing},
    rules::{
        daily::Date,
        forest::{Forest, Tile, TALE_LEVELS, TRAILS},
        game::Game,
        time::MILLISECOND,
    },
    save::Save,
    sound::Tune,
    ui::{
        clock::stopwatch,
        locale::{tr, Lang},
        painter::Ui,
        theme::Theme,
    },
};

pub const CARD: Card = Card {
    name: "title.forest",
    pitch: "title.forest.pitch",
    theme: Theme::FOREST,
    tune: Tune::Forest,
    picture,
    emoji: "🌼",
    timing: Timing::RealTime,
    menu: || super::menu::ForestMenu::new().into(),
    screens: super::SCREENS,
    tallies,
    next_level: super::menu::next_level,
    daily_text,
    thumbnail: |board| Thumbnail::of::<Forest>(board, |setup| minimap(&Forest::start(setup))),
};

fn daily_text(lang: Lang, _: Date, win: Option<Win>) -> String {
    let Some(win) = win else { return tr!(lang, "daily.forest") };
    let result = tr!(lang, "daily.home", time = stopwatch(win.score * MILLISECOND));
    if win.helped {
        return tr!(lang, "daily.assisted", result = result);
    }
    result
}

fn picture(ui: &mut Ui, frame: Rect) {
    Look::named("noon").scenery("forest_cover").draw(ui, frame);
}

fn tallies(save: &Save) -> Vec<Tally> {
    let (done, all) = ((records::reached(save) - 1).min(TALE_LEVELS) as usize, TALE_LEVELS as usize);
    let levels =
        Tally { icon: Sprite::named("icon_flag"), tint: Color::LIME, label: "title.levels", done, all };
    let (done, all) = (progress::medal_count(save), 3 * TRAILS as usize);
    vec![
        levels,
        Tally { icon: Sprite::named("medal").frame(2), tint: Color::WHITE, label: "title.medals", done, all },
    ]
}

fn minimap(forest: &Forest) -> Minimap {
    let (board, grass) = (&forest.board, Color::LEAF);
    let tree = |cell| (board.tile(cell) == Tile::Tree).then_some(Color::FIR);
    let color = |cell| tree(cell).or(forest.flowers.contains(&cell).then_some(Color::BLUSH));
    let minimap = Minimap::new(board.width(), board.height(), grass, color)
        .pin(forest.red.at, Sprite::named("red_right"));
    board.house().into_iter().fold(minimap, |minimap, house| minimap.pin(house, Sprite::named("house")))
}
