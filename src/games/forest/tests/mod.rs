//! The forest played through the whole app, and its entries in the catalogue of screens.

mod flows;
pub mod modes;
mod moonlight;
mod pictures;

use super::menu::levels::LevelsAction;
pub use super::menu::MenuAction;
use super::{board::effects::hit_stop, play::chase::COUNTDOWN, records, Action, Item};
use crate::{
    playthrough::{
        records::{best_key, last_key},
        PlayAction,
    },
    rules::{
        forest::{self, bot, Forest, Input, Setup},
        game::{Game, Status},
        run::Run,
        time::{Micros, MILLISECOND},
    },
    testing::{Screen, Tester, FOREST},
    ui::{input::Key, sheets::Common},
};

pub const SCREENS: &[Screen] = &[
    ("forest-menu", |tester| _ = tester.press(FOREST)),
    ("forest-menu-later", |tester| _ = later(tester)),
    ("forest-levels", |tester| _ = later(tester).press(MenuAction::Levels)),
    ("forest-bests", |tester| _ = later(tester).press(MenuAction::Levels).press(LevelsAction::Bests)),
    ("forest-seed", |tester| _ = tester.press(FOREST).press(MenuAction::Levels).press(LevelsAction::AskSeed)),
    ("forest-countdown", |tester| _ = tester.open("?game=forest&seed=7").wait(100)),
    ("forest-start", |tester| _ = begin(tester, 1).wait(700)),
    ("forest-bomb", |tester| {
        play_until(begin(tester, 2), &|game| game.held_bombs > 0);
        pass_until(tester, &|game| game.wolves[0].at().distance(game.red.at) <= 3).key(Key::Space);
    }),
    ("forest-cloak", |tester| {
        // With its last flower out of reach, the bot stays to gather items.
        let dawdle = |game: &Forest| {
            let mut endless = game.clone();
            endless.flowers = Vec::from_iter(game.board.house());
            bot::choose(&endless, game.numbers.red_step)
        };
        drive(begin(tester, 4), &dawdle, &|game| game.has_cloak).key(Key::Letter('c'));
        assert!(run(tester).game().is_invisible());
    }),
    ("forest-ghost", |tester| _ = win(tester, 1).press(PlayAction::Retry).wait(4500)),
    ("forest-home", |tester| _ = play_until(begin(tester, 1), &|_| false).wait(300)),
    ("forest-caught", |tester| _ = pass_until(begin(tester, 3), &|_| false)),
    ("forest-deep", |tester| _ = pass(begin(tester, 16), 2400)),
    ("forest-pause", |tester| _ = begin(tester, 1).key(Key::Escape)),
    ("forest-pause-items", |tester| _ = begin(tester, 3).key(Key::Escape)),
    ("forest-help", |tester| _ = begin(tester, 3).key(Key::Escape).press(PlayAction::Help)),
    ("forest-help-wolves", |tester| {
        _ = begin(tester, 3).key(Key::Escape).press(PlayAction::Help).press(super::help::TurnPage)
    }),
    ("forest-settings", |tester| {
        _ = play_until(begin(tester, 2), &|game| game.picked() > 6).press(Common::Settings)
    }),
    ("forest-complete", |tester| _ = win(tester, 1)),
    ("forest-complete-tale", |tester| _ = win(tester, 3)),
    ("forest-game-over", |tester| _ = pass_until(begin(tester, 3), &|_| false).key(Key::Enter)),
];

/// The run as it was last recorded, which is at its last event or pause.
fn run(tester: &Tester) -> Run<Forest> {
    Run::from_text(tester.recorded().expect("a recorded run")).unwrap()
}

/// Nearly the longest frame that counts in full, which keeps these tests quick.
const FRAME: Micros = 150 * MILLISECOND;

fn pass(tester: &mut Tester, millis: u64) -> &mut Tester {
    (0..millis * MILLISECOND / FRAME).for_each(|_| _ = tester.frame(FRAME, Vec::new()));
    tester.frame(millis * MILLISECOND % FRAME, Vec::new())
}

/// Does with the keys and the clock what an input does to the rules.
fn give(tester: &mut Tester, input: Input) {
    match input {
        Input::Step(dir) => tester.key(Key::Arrow(dir)),
        Input::Bomb => tester.key(Key::Space),
        Input::Cloak => tester.key(Key::Letter('c')),
        Input::Wait(time) => tester.frame(time, Vec::new()),
    };
}

fn wait_out_hit_stop(tester: &mut Tester, events: &[forest::Event]) {
    let stop =
        events.iter().filter(|&&event| event != forest::Event::Caught).map(|&event| hit_stop(event)).max();
    if let Some(stop @ 1..) = stop {
        pass(tester, stop / MILLISECOND);
    }
}

pub fn count_down(tester: &mut Tester) -> &mut Tester {
    pass(tester, COUNTDOWN / MILLISECOND)
}

/// At GO.
fn begin(tester: &mut Tester, level: u32) -> &mut Tester {
    count_down(tester.open(&format!("?game=forest&seed=7&level={level}")))
}

/// Plays by `choose` at Red's pace, keeping a game of its own in step, until `done` or the end.
fn drive<'t>(
    tester: &'t mut Tester,
    choose: &dyn Fn(&Forest) -> Option<Input>,
    done: &dyn Fn(&Forest) -> bool,
) -> &'t mut Tester {
    let now = run(tester.key(Key::Escape).key(Key::Escape));
    let (mut game, speed) = (now.game().clone(), u64::from(now.setup().speed));
    let frame = (game.numbers.red_step * 100).div_ceil(speed);
    while game.is_playing() && !done(&game) {
        if let Some(input) = choose(&game) {
            give(tester, input);
            wait_out_hit_stop(tester, &game.apply(&input));
        }
        game.apply(&Input::Wait(frame * speed / 100));
        tester.frame(frame, Vec::new());
    }
    tester
}

pub fn play_until<'t>(tester: &'t mut Tester, done: &dyn Fn(&Forest) -> bool) -> &'t mut Tester {
    drive(tester, &|game| bot::choose(game, game.numbers.red_step), done)
}

pub fn pass_until<'t>(tester: &'t mut Tester, done: &dyn Fn(&Forest) -> bool) -> &'t mut Tester {
    drive(tester, &|_| None, done)
}

/// Ends on the level's panel.
fn win(tester: &mut Tester, level: u32) -> &mut Tester {
    play_until(begin(tester, level), &|_| false);
    assert_eq!(run(tester).game().status(), Status::Won);
    tester.key(Key::Enter)
}

/// The menu of a player with bests and a paused game.
fn later(tester: &mut Tester) -> &mut Tester {
    for level in 1..=4 {
        let compact = super::play::wants_compact(tester.view);
        let won = bot::play(Setup::new(7, level, compact), 150 * MILLISECOND);
        let (save, key) = (&mut tester.app.context.save, best_key::<Forest>(&records::category(won.setup())));
        save.lower(key, won.game().now, &won.to_text());
        records::pass(save, level);
    }
    begin(tester, 5).key(Key::Arrow(crate::rules::grid::Dir::Down)).key(Key::Escape).press(PlayAction::Leave)
}
