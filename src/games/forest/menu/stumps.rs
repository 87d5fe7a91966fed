//! The levels to choose from: stumps along a path, through woods that deepen.

use super::levels::LevelsAction;
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::forest::{
        board::look::Look,
        decor::wood::{self, Stump},
        play::wants_compact,
        records, words,
    },
    rules::forest::{Setup, TALE_LEVELS},
    scene::Actions,
    ui::{
        clock::stopwatch,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// How many of the deepest levels reached are offered.
const DEEP_LEVELS_SHOWN: u32 = 17;
const NARROWEST: f32 = 54.0;
const HEIGHT: f32 = 46.0 * PIXEL;

pub fn fill(form: &mut Form, actions: &Actions<LevelsAction>) {
    let (lang, reached) = (form.lang, records::reached(form.ui.save));
    let deep =
        (TALE_LEVELS + 1).max(reached.saturating_sub(DEEP_LEVELS_SHOWN))..=reached.max(TALE_LEVELS) + 1;
    let levels: Vec<u32> = (1..=TALE_LEVELS).chain(deep).collect();
    form.section(&tr!(lang, if reached > TALE_LEVELS { "forest.deep_woods" } else { "forest.tale" }));
    let most = (form.width / NARROWEST.max(form.ui.view.target)) as usize;
    let columns = levels.len().div_ceil(levels.len().div_ceil(most.max(1)));
    for row in levels.chunks(columns) {
        form.custom(HEIGHT, &|ui, rect| {
            let plot = |index| rect.column(index, row.len(), 0.0);
            for (index, &level) in row.iter().enumerate() {
                ui.clipped(plot(index), &mut |ui| {
                    _ = Look::of_level(level).scenery("level_path").draw(ui, rect)
                });
            }
            ui.border(rect, PIXEL, Color::INK);
            for (index, &level) in row.iter().enumerate() {
                draw_level(ui, actions, plot(index), level, reached);
            }
        });
        form.gap(PIXEL - GAP);
    }
    form.gap(GAP - PIXEL);
}

/// The best time on the board that this window would get. In brackets, it is of another size or speed.
fn best_time(ui: &Ui, level: u32) -> Option<String> {
    let setup = Setup::new(0, level, wants_compact(ui.view)).at_speed(ui.settings.forest_speed as u32);
    let other = || records::best_of_level(ui.save, level).map(|time| format!("({})", stopwatch(time)));
    records::best(ui.save, &setup).map(stopwatch).or_else(other)
}

fn draw_level(ui: &mut Ui, actions: &Actions<LevelsAction>, mut plot: Rect, level: u32, reached: u32) {
    let (lang, time) = (ui.lang, best_time(ui, level).filter(|_| level <= reached));
    let name = words::level(lang, level);
    let stump = Stump {
        action: actions.bind(LevelsAction::Level(level)),
        label: time.as_ref().map_or(name.clone(), |time| format!("{name}, {time}")),
        off: (level > reached).then(|| tr!(lang, "forest.locked", level = level - 1)),
        look: Look::of_level(level),
    };
    let top = stump.draw(ui, plot, Vec2::new(plot.center().x, plot.bottom() - 13.0 * PIXEL), PIXEL);
    if level <= reached {
        ui.text(
            &level.to_string(),
            top.moved(0.0, PIXEL / 2.0),
            Style::BODY.size(PIXEL).bold().centered().color(wood::CARVED).decor(),
        );
    }
    let foot = plot.cut_bottom(14.0 * PIXEL);
    // Under a minute it shows as seconds, to keep clear of its neighbours.
    match time {
        Some(time) => {
            _ = ui.text(
                time.trim_start_matches("0:"),
                foot,
                Style::BODY.size(PIXEL).centered().outlined().decor(),
            )
        }
        None if level == reached => {
            let feet = Vec2::new(top.center().x, foot.bottom() - PIXEL);
            ui.standing(Sprite::named("red_down"), feet, PIXEL, Color::WHITE);
        }
        None => {}
    }
}
