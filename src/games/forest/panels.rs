//! The forest's part in the pause, the settings and the outcome.

use super::{
    board::look::Look,
    decor::{
        pictures,
        plates::{self, Plate},
        wood,
    },
    trails::progress,
    words, Action, ForestTale, Item,
};
use crate::{
    art::atlas::Sprite,
    playthrough::{Play, PlayAction, PlayActions},
    rules::forest::{Forest, Mode, Setup, TALE_LEVELS},
    scene::Rows,
    ui::{
        button::Button,
        clock::stopwatch,
        form::Form,
        keymap::Command,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

type Actions = PlayActions<ForestTale>;

fn restart(lang: Lang, actions: &Actions) -> Button {
    actions.button(tr!(lang, "forest.restart"), Action::AskToRestart).icon("icon_restart")
}

pub fn settings_rows(actions: Actions, level: u32, (picked, all): (u64, u64)) -> Rows {
    Box::new(move |form| {
        let place = match level {
            ..=TALE_LEVELS => format!("{level}/{TALE_LEVELS}"),
            _ => level.to_string(),
        };
        let captions = [
            format!("{} {place}", tr!(form.lang, "forest.level_name")),
            format!("{} {picked}/{all}", tr!(form.lang, "forest.flowers")),
        ];
        form.custom(40.0 * PIXEL, &|ui, rect| {
            pictures::framed(ui, rect, PIXEL, pictures::garland(Look::of_level(level), picked, all));
            let (foot, style) =
                (rect.inset(2.0 * GAP, GAP / 2.0).cut_bottom(12.0 * PIXEL), Style::BODY.size(PIXEL));
            wood::tag(ui, &captions[0], foot, style);
            wood::tag(ui, &captions[1], foot, style.right().color(ui.theme.accent));
            ui.describe(&captions.join(". "));
        });
        form.buttons(vec![
            Button::new(tr!(form.lang, "settings.done"), Common::Back).icon("icon_check").primary(),
            restart(form.lang, &actions).quiet(),
        ]);
    })
}

pub fn pause_buttons(ui: &Ui, actions: &Actions, play: &Play<ForestTale>) -> Vec<Button> {
    let mut buttons = vec![PlayAction::Retry.button::<ForestTale>(ui)];
    if play.daily().is_none() && !matches!(play.setup().mode, Mode::Trail(_)) {
        buttons.push(actions.button(tr!(ui.lang, "forest.new_board"), Action::NewBoard).icon("icon_dice"));
    }
    buttons
}

pub fn fill_pause(form: &mut Form, setup: &Setup, game: &Forest) {
    let lang = form.lang;
    form.custom(0.0, &|ui, _| {
        ui.describe(&format!("{} {}", words::next_goal(lang, game), words::wolves(lang, game)))
    });
    form.gap(-GAP);
    match setup.trail_number() {
        Some(number) => form.pictured(Sprite::named("granny"), &words::of_trail(lang, number, "hint")),
        None => form.pictured(Sprite::named("granny"), &words::objective(lang, setup)),
    }
    if let Some(golden) = game.golden {
        let place = words::bearing(lang, game, golden);
        form.custom(-GAP, &|ui, _| ui.describe(&tr!(lang, "forest.say.golden_at", place = place)));
    }
    let items = Item::ALL.into_iter().filter(|item| item.is_in(&game.numbers));
    let mut row = vec![move_plate(form.ui)];
    row.extend(items.map(|item| item_plate(form.ui, item, setup)));
    if row.len() == 1 {
        let [headline, detail] = ["forest.items", "forest.no_items"].map(|key| tr!(lang, key));
        row.push(Plate { sprite: Sprite::named("icon_lock"), headline, detail });
    }
    plates::fill(form, &row);
    seed_note(form, setup);
}

fn move_plate(ui: &Ui) -> Plate {
    let keys = tr!(ui.lang, "forest.plate.arrows", keys = ui.settings.keys.walk_label(ui.lang));
    let headline = if ui.state.touch { tr!(ui.lang, "forest.plate.swipe") } else { keys };
    Plate { sprite: Sprite::named("red_down"), headline, detail: tr!(ui.lang, "forest.plate.move") }
}

fn item_plate(ui: &Ui, item: Item, setup: &Setup) -> Plate {
    let key = ui.settings.keys.key(item.command()).label(ui.lang);
    let headline = if ui.state.touch { tr!(ui.lang, "forest.plate.tap") } else { key };
    Plate { sprite: Sprite::named(item.name()), headline, detail: words::item_numbers(ui.lang, item, setup) }
}

/// A heading, a picture of how the game ended, and the cause of a loss.
pub fn fill_ending(form: &mut Form, setup: &Setup, game: &Forest) {
    form.heading(&words::ending(form.lang, setup, game));
    pictures::banner(form, pictures::ending(Look::of(setup), game), &|_, _| {});
    if let Some(cause) = words::cause(form.lang, game) {
        form.note(&cause);
    }
}

/// The flowers and the time.
pub fn fill_figures(form: &mut Form, setup: &Setup, game: &Forest) {
    let lang = form.lang;
    form.stats(&[
        (tr!(lang, "forest.flowers"), words::tally(lang, game)),
        (tr!(lang, "common.time"), stopwatch(game.now)),
    ]);
    assisted_note(form, setup);
}

pub fn assisted_note(form: &mut Form, setup: &Setup) {
    if let Some(assistance) = words::assistance(form.lang, setup) {
        form.note(&assistance);
    }
}

pub fn fill_result(form: &mut Form, play: &Play<ForestTale>, level: u32) {
    let (lang, setup, game) = (form.lang, play.setup(), play.game());
    fill_ending(form, setup, game);
    fill_figures(form, setup, game);
    if play.is_won() && play.daily().is_none() {
        next_level_news(form, setup, level);
        if level == 1 && progress::next_trail(form.ui.save) == Some(1) {
            form.pictured(Sprite::named("golden_flower"), &tr!(lang, "forest.trail.unlocked"));
        }
    }
}

fn next_level_news(form: &mut Form, setup: &Setup, level: u32) {
    let next = Setup::new(setup.seed, level + 1, setup.is_compact());
    let is_new = |item: &Item| item.is_in(next.numbers()) && !item.is_in(setup.numbers());
    if let Some(item) = Item::ALL.into_iter().find(is_new) {
        let news = tr!(form.lang, &format!("forest.{}.unlocked", item.name()));
        form.pictured(Sprite::named(item.name()), &news);
    } else if next.numbers().wolves > setup.numbers().wolves {
        let news = if level == TALE_LEVELS { "forest.tale_told" } else { "forest.third_wolf" };
        form.pictured(Sprite::named("wolf_down"), &tr!(form.lang, news));
    }
}

pub fn outcome_buttons(ui: &Ui, actions: &Actions, play: &Play<ForestTale>, level: u32) -> Vec<Button> {
    let lang = ui.lang;
    let same_board = |label, icon| Button::new(tr!(lang, label), PlayAction::Retry).icon(icon);
    let new_board = |label| actions.button(tr!(lang, label), Action::NewBoard).icon("icon_dice");
    let onward = |label: String| actions.button(label, Action::NextLevel).icon("icon_play");
    let mut buttons = if !play.is_won() {
        let key = ui.settings.keys.key(Command::Restart);
        vec![new_board("forest.try_again").key(key), same_board("forest.same_board", "icon_undo")]
    } else if level == TALE_LEVELS {
        let deep = onward(tr!(lang, "forest.go_deep"));
        vec![deep, new_board("forest.play_again"), same_board("forest.race", "icon_ghost")]
    } else {
        vec![
            onward(tr!(lang, "forest.continue_to", level = level + 1)),
            same_board("forest.race", "icon_ghost"),
        ]
    };
    buttons.extend((level > 1).then(|| restart(lang, actions)));
    buttons
}

pub fn seed_note(form: &mut Form, setup: &Setup) {
    if !matches!(setup.mode, Mode::Trail(_)) {
        form.note(&tr!(form.lang, "forest.seed_note", seed = setup.seed));
    }
}
