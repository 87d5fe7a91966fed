//! The panels over a level: pause, its rows in the settings, level complete and game over.

use super::{records, words, Action, Item};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::{
        forest::{Forest, Setup, TALE_LEVELS},
        run::Run,
    },
    scenes::{dialog::Dialog, routes::Go, settings::SettingsPanel},
    ui::{
        button::Button,
        form::Form,
        input::Key,
        keymap::Command,
        locale::tr,
        painter::{GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

const WIDTH: f32 = 520.0;
/// Below this height a panel leaves out its picture, so that its buttons show without scrolling.
const SHORT: f32 = 560.0;

fn button(form: &Form, label: &str, icon: &str, action: Action) -> Button {
    Button::new(tr!(form.lang, label), action).icon(icon)
}

pub fn settings(run: &Run<Forest>) -> impl Fn() -> SettingsPanel {
    let (level, game) = (run.setup().level, run.game());
    let (flowers, part) = (words::flowers(game), game.picked() as f32 / game.numbers.flowers as f32);
    move || {
        let flowers = flowers.clone();
        SettingsPanel::new(move |form| {
            let place = match level {
                ..=TALE_LEVELS => format!("{level}/{TALE_LEVELS}"),
                _ => tr!(form.lang, "forest.deep_level", level = level),
            };
            form.progress(&tr!(form.lang, "forest.level_name"), &place, level as f32 / TALE_LEVELS as f32);
            form.progress(&tr!(form.lang, "forest.flowers"), &flowers, part);
            // Back has the focus, so that a stray Space or Enter does not throw the game away.
            form.buttons(vec![
                Button::new(tr!(form.lang, "common.back"), Common::Back).icon("icon_back").primary(),
                button(form, "common.restart", "icon_restart", Action::Restart),
            ]);
        })
    }
}

pub fn pause(run: &Run<Forest>) -> Dialog {
    let (setup, game) = (run.setup().clone(), run.game().clone());
    let fill = move |form: &mut Form| {
        let lang = form.lang;
        form.heading(&tr!(lang, "common.paused"));
        form.buttons(vec![
            button(form, "common.resume", "icon_play", Action::Resume).primary().key(Key::Escape),
            button(form, "common.menu", "icon_home", Action::Menu),
        ]);
        form.custom(0.0, &|ui, _| {
            ui.describe(&format!("{} {}", words::next_goal(lang, &game), words::wolves(lang, &game)))
        });
        form.gap(-GAP);
        form.pictured(Sprite::named("house"), &tr!(lang, "forest.objective", n = game.numbers.flowers));
        form.section(&tr!(lang, "forest.controls"));
        form.pictured(Sprite::named("red_down"), &words::how_to_move(form.ui));
        form.section(&tr!(lang, "forest.items"));
        for item in Item::ALL.into_iter().filter(|item| item.is_in(&game.numbers)) {
            let text =
                format!("{} {}", words::how_to_use(form.ui, item), words::item_numbers(lang, item, &setup));
            form.pictured(Sprite::named(item.name()), &text);
        }
        if !Item::ALL.iter().any(|item| item.is_in(&game.numbers)) {
            form.text(&tr!(lang, "forest.no_items"));
        }
        form.buttons(vec![button(form, "forest.new_board", "icon_dice", Action::NewBoard), share(form)]);
        seed_note(form, &setup);
    };
    Dialog::new(fill)
        .width(WIDTH + 100.0)
        .on_escape(Action::Resume)
        .on_back(Action::Menu)
        .settings(settings(run))
}

pub fn complete(run: &Run<Forest>, new_best: bool, is_daily: bool) -> Dialog {
    let (setup, time) = (run.setup().clone(), run.game().now);
    let next = Setup::new(setup.seed, setup.level + 1, setup.is_compact());
    let unlocked =
        Item::ALL.into_iter().find(|item| item.is_in(next.numbers()) && !item.is_in(setup.numbers()));
    ending(run, move |form| {
        let lang = form.lang;
        picture(form, ["red_cheer", "granny"]);
        form.heading(&tr!(lang, "forest.completed", level = setup.level));
        form.pair(&tr!(lang, "common.time"), &words::result(lang, &setup, time));
        match records::best(form.ui.save, &setup) {
            _ if new_best => form.styled(
                &tr!(lang, "common.new_best"),
                Style::BODY.bold().centered().color(form.ui.theme.accent),
            ),
            Some(best) if best < time => form.pair(&tr!(lang, "forest.best"), &words::clock(best)),
            _ => {}
        }
        form.gap(GAP / 2.0);
        let race = button(form, "forest.race", "icon_ghost", Action::SameBoard);
        if is_daily {
            form.button(button(form, "common.continue", "icon_play", Action::Menu).primary());
            return afterwards(form, &setup, race, Action::Menu);
        }
        if let Some(item) = unlocked {
            form.pictured(
                Sprite::named(item.name()),
                &tr!(lang, &format!("forest.{}.unlocked", item.name())),
            );
        } else if next.numbers().wolves > setup.numbers().wolves {
            let news = if setup.level == TALE_LEVELS { "forest.tale_told" } else { "forest.third_wolf" };
            form.pictured(Sprite::named("wolf_down"), &tr!(lang, news));
        }
        let restart = button(form, "common.restart", "icon_restart", Action::Restart);
        if setup.level == TALE_LEVELS {
            form.button(button(form, "forest.go_deep", "icon_play", Action::NextLevel).primary());
            form.buttons(vec![button(form, "forest.play_again", "icon_dice", Action::NewBoard), restart]);
        } else {
            form.buttons(vec![
                button(form, "common.continue", "icon_play", Action::NextLevel).primary(),
                restart,
            ]);
        }
        afterwards(form, &setup, race, Action::NextLevel);
    })
}

pub fn game_over(run: &Run<Forest>, is_daily: bool) -> Dialog {
    let (setup, time, flowers) = (run.setup().clone(), run.game().now, words::flowers(run.game()));
    ending(run, move |form| {
        let lang = form.lang;
        picture(form, ["wolf_howl", "red_caught"]);
        form.styled(&tr!(lang, "forest.game_over"), Style::HEADING.color(Color::hex(0xff7a6b)));
        form.note(&tr!(lang, "forest.caught"));
        form.pair(&tr!(lang, "forest.flowers"), &flowers);
        form.pair(&tr!(lang, "common.time"), &words::result(lang, &setup, time));
        form.gap(GAP / 2.0);
        let retry = form.ui.settings.keys.key(Command::Restart);
        let main = Action::retry(is_daily);
        let icon = if is_daily { "icon_restart" } else { "icon_dice" };
        let mut buttons = vec![button(form, "forest.try_again", icon, main).primary().key(retry)];
        buttons.extend((!is_daily).then(|| button(form, "common.restart", "icon_restart", Action::Restart)));
        form.buttons(buttons);
        afterwards(form, &setup, button(form, "forest.same_board", "icon_undo", Action::SameBoard), main);
    })
}

fn ending(run: &Run<Forest>, fill: impl Fn(&mut Form) + 'static) -> Dialog {
    Dialog::new(fill).width(WIDTH).firm().on_escape(Action::Menu).settings(settings(run))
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

fn share(form: &Form) -> Button {
    button(form, "common.share", "icon_share", Action::Share)
}

/// The quieter things to do with a level that has ended, less the `main` one, which is offered above.
fn afterwards(form: &mut Form, setup: &Setup, again: Button, main: Action) {
    let watch =
        Button::new(tr!(form.lang, "forest.watch"), Go::Watch(records::LAST.into())).icon("icon_film");
    let mut buttons = vec![watch, share(form)];
    if main != Action::SameBoard {
        buttons.insert(0, again);
    }
    if main != Action::Menu {
        buttons.push(button(form, "common.menu", "icon_home", Action::Menu));
    }
    let (narrow, target) = (form.width < 400.0, form.ui.view.target);
    if narrow && form.ui.view.safe.h >= SHORT {
        form.buttons(buttons);
    } else {
        form.custom(if narrow { target } else { target + 2.0 * GAP }, &|ui, rect| {
            for (index, button) in buttons.iter().enumerate() {
                ui.button(rect.column(index, buttons.len(), GAP), button.clone().stacked());
            }
        });
    }
    seed_note(form, setup);
}

fn seed_note(form: &mut Form, setup: &Setup) {
    form.note(&tr!(form.lang, "forest.seed_note", level = setup.level, seed = setup.seed));
}
