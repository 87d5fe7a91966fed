//! The forest's part in the pause, the settings and the outcome.

use super::{
    board::{
        effects::DANGER_COLOR,
        wolves::{Figure, Pose},
    },
    trails::progress,
    words, Action, ForestTale, Item,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
    },
    playthrough::{Play, PlayAction, PlayActions},
    rules::{
        forest::{Forest, Mode, Setup, TALE_LEVELS},
        game::{Game, Status},
        grid::Dir,
    },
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
    let (picked, all) = (game.picked(), game.numbers.flowers);
    Box::new(move |form| {
        let place = match level {
            ..=TALE_LEVELS => format!("{level}/{TALE_LEVELS}"),
            _ => tr!(form.lang, "forest.deep_level", level = level),
        };
        form.progress(&tr!(form.lang, "forest.level_name"), &place, level as f32 / TALE_LEVELS as f32);
        form.progress(
            &tr!(form.lang, "forest.flowers"),
            &format!("{picked}/{all}"),
            picked as f32 / all as f32,
        );
        form.buttons(vec![
            Button::new(tr!(form.lang, "common.back"), Common::Back).icon("icon_back").primary(),
            restart(form.lang, &actions),
        ]);
    })
}

pub fn pause_buttons(ui: &Ui, actions: &Actions, play: &Play<ForestTale>) -> Vec<Button> {
    let mut buttons = vec![PlayAction::Retry.button::<ForestTale>(ui, actions)];
    if play.daily.is_none() && !matches!(play.setup().mode, Mode::Trail(_)) {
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
    form.pictured(
        Sprite::named(if game.night.is_some() { "flower" } else { "house" }),
        &words::objective(lang, setup),
    );
    if let Some(number) = setup.trail_number() {
        form.pictured(Sprite::named("granny"), &words::of_trail(lang, number, "before"));
    }
    if let Some(golden) = game.golden {
        let place = words::bearing(lang, game, golden);
        form.custom(-GAP, &|ui, _| ui.describe(&tr!(lang, "forest.say.golden_at", place = place)));
    }
    form.section(&tr!(lang, "forest.controls"));
    form.pictured(Sprite::named("red_down"), &words::how_to_move(form.ui));
    form.section(&tr!(lang, "forest.items"));
    for item in Item::ALL.into_iter().filter(|item| item.is_in(&game.numbers)) {
        let text = format!("{} {}", words::how_to_use(form.ui, item), words::item_numbers(lang, item, setup));
        form.pictured(Sprite::named(item.name()), &text);
    }
    if game.has_cake || game.cake.is_some() {
        form.pictured(Sprite::named("cake"), &tr!(lang, "forest.cake.about"));
    } else if !Item::ALL.iter().any(|item| item.is_in(&game.numbers)) {
        form.text(&tr!(lang, "forest.no_items"));
    }
    seed_note(form, setup);
}

/// A picture of how the game ended, a heading, and the cause of a loss.
pub fn fill_ending(form: &mut Form, setup: &Setup, game: &Forest) {
    picture(form, game);
    let color = if game.status() == Status::Won { form.ui.theme.accent } else { DANGER_COLOR };
    form.styled(&words::ending(form.lang, setup, game), Style::HEADING.color(color));
    if let Some(cause) = words::cause(form.lang, game) {
        form.note(&cause);
    }
}

pub fn fill_result(form: &mut Form, play: &Play<ForestTale>, level: u32) {
    let (lang, setup, game) = (form.lang, play.setup(), play.game());
    fill_ending(form, setup, game);
    form.gap(-GAP / 2.0);
    seed_note(form, setup);
    if !play.is_won() {
        form.pair(&tr!(lang, "forest.flowers"), &words::tally(lang, game));
    }
    form.pair(&tr!(lang, "common.time"), &words::result(lang, setup, game));
    if play.is_won() && play.daily.is_none() {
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

/// Red with Granny, or with the wolf that caught her.
fn picture(form: &mut Form, game: &Forest) {
    if form.ui.view.safe.h < SHORT {
        return;
    }
    let scale = 2.0 * PIXEL;
    form.custom(16.0 * scale, &|ui, rect: Rect| {
        let frame = (ui.ambient() * 3.0) as usize;
        let feet = |side: f32| Point::new(rect.center().x + side * 9.0 * scale, rect.bottom());
        let stand = |ui: &mut Ui, name, side| {
            ui.standing(Sprite::named(name).frame(frame), feet(side), scale, Color::WHITE)
        };
        if game.status() == Status::Won {
            stand(ui, "red_cheer", -1.0);
            stand(ui, "granny", 1.0);
        } else if let Some(wolf) = game.catcher() {
            Figure::new(wolf.kind, Pose::Lunging, Dir::Right).draw(ui, feet(-1.0), scale);
            stand(ui, "red_caught", 1.0);
        } else {
            stand(ui, "red_caught", 0.0);
        }
    });
}

pub fn seed_note(form: &mut Form, setup: &Setup) {
    if !matches!(setup.mode, Mode::Trail(_)) {
        form.note(&tr!(form.lang, "forest.seed_note", seed = setup.seed));
    }
}
