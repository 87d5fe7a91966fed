//! The forest's part in the pause, the settings and the outcome.

use super::{words, Action, ForestTale, Item};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::{Play, PlayAction, PlayActions},
    rules::forest::{Forest, Setup, TALE_LEVELS},
    scene::Rows,
    ui::{
        button::Button,
        form::Form,
        keymap::Command,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

/// Below this height a panel leaves out its picture, so that its buttons show without scrolling.
const SHORT: f32 = 560.0;

type Actions = PlayActions<ForestTale>;

fn restart(lang: Lang, actions: &Actions) -> Button {
    actions.button(tr!(lang, "forest.restart"), Action::AskToRestart).icon("icon_restart")
}

pub fn settings_rows(actions: Actions, level: u32, game: &Forest) -> Rows {
    let (flowers, part) = (words::flowers(game), game.picked() as f32 / game.numbers.flowers as f32);
    Box::new(move |form| {
        let place = match level {
            ..=TALE_LEVELS => format!("{level}/{TALE_LEVELS}"),
            _ => tr!(form.lang, "forest.deep_level", level = level),
        };
        form.progress(&tr!(form.lang, "forest.level_name"), &place, level as f32 / TALE_LEVELS as f32);
        form.progress(&tr!(form.lang, "forest.flowers"), &flowers, part);
        form.buttons(vec![
            Button::new(tr!(form.lang, "common.back"), Common::Back).icon("icon_back").primary(),
            restart(form.lang, &actions),
        ]);
    })
}

pub fn pause_buttons(ui: &Ui, actions: &Actions, play: &Play<ForestTale>) -> Vec<Button> {
    let mut buttons = vec![PlayAction::Retry.button::<ForestTale>(ui, actions)];
    if play.daily.is_none() {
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
    form.pictured(Sprite::named("house"), &tr!(lang, "forest.objective", n = game.numbers.flowers));
    form.section(&tr!(lang, "forest.controls"));
    form.pictured(Sprite::named("red_down"), &words::how_to_move(form.ui));
    form.section(&tr!(lang, "forest.items"));
    for item in Item::ALL.into_iter().filter(|item| item.is_in(&game.numbers)) {
        let text = format!("{} {}", words::how_to_use(form.ui, item), words::item_numbers(lang, item, setup));
        form.pictured(Sprite::named(item.name()), &text);
    }
    if !Item::ALL.iter().any(|item| item.is_in(&game.numbers)) {
        form.text(&tr!(lang, "forest.no_items"));
    }
    seed_note(form, setup);
}

pub fn fill_result(form: &mut Form, play: &Play<ForestTale>) {
    let (lang, setup, game) = (form.lang, play.setup(), play.game());
    if play.is_won() {
        picture(form, ["red_cheer", "granny"]);
        form.heading(&tr!(lang, "forest.completed", level = setup.level));
    } else {
        picture(form, ["wolf_howl", "red_caught"]);
        form.styled(&tr!(lang, "forest.game_over"), Style::HEADING.color(Color::hex(0xff7a6b)));
        form.note(&tr!(lang, "forest.caught"));
    }
    form.gap(-GAP / 2.0);
    seed_note(form, setup);
    if !play.is_won() {
        form.pair(&tr!(lang, "forest.flowers"), &words::flowers(game));
    }
    form.pair(&tr!(lang, "common.time"), &words::result(lang, setup, game.now));
    if play.is_won() && play.daily.is_none() {
        next_level_news(form, setup);
    }
}

fn next_level_news(form: &mut Form, setup: &Setup) {
    let next = Setup::new(setup.seed, setup.level + 1, setup.is_compact());
    let is_new = |item: &Item| item.is_in(next.numbers()) && !item.is_in(setup.numbers());
    if let Some(item) = Item::ALL.into_iter().find(is_new) {
        let news = tr!(form.lang, &format!("forest.{}.unlocked", item.name()));
        form.pictured(Sprite::named(item.name()), &news);
    } else if next.numbers().wolves > setup.numbers().wolves {
        let news = if setup.level == TALE_LEVELS { "forest.tale_told" } else { "forest.third_wolf" };
        form.pictured(Sprite::named("wolf_down"), &tr!(form.lang, news));
    }
}

pub fn outcome_buttons(ui: &Ui, actions: &Actions, play: &Play<ForestTale>) -> Vec<Button> {
    let (lang, level) = (ui.lang, play.setup().level);
    let same_board =
        |label, icon| Button::new(tr!(lang, label), PlayAction::Retry.bind::<ForestTale>(actions)).icon(icon);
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

fn picture(form: &mut Form, names: [&str; 2]) {
    if form.ui.view.safe.h >= SHORT {
        let side = 32.0 * PIXEL;
        form.custom(side, &|ui, rect: Rect| {
            let frame = (ui.ambient() * 3.0) as usize;
            for (index, name) in names.into_iter().enumerate() {
                let place = rect.centered(2.0 * side + GAP, side).column(index, 2, GAP);
                ui.sprite(Sprite::named(name).frame(frame), place);
            }
        });
    }
}

fn seed_note(form: &mut Form, setup: &Setup) {
    form.note(&tr!(form.lang, "forest.seed_note", seed = setup.seed));
}
