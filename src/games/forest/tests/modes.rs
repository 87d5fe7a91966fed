//! The trails played through the whole app, what they share with Moonlight, and the screens of both.

use super::*;
use crate::{
    art::geometry::Vec2,
    games::forest::{
        board::look::Look,
        layout::Layout,
        moonlight::scores,
        trails::{ending::TurnPage, map::MapAction::Stop, progress, start::SetOff},
    },
    rules::{
        forest::{bot::Bot, medal_run, Event, TRAILS},
        grid::Dir,
        time::SECOND,
    },
    save::Save,
    sound::Mood,
    ui::{
        input::Phase,
        keymap::Command,
        locale::Lang,
        pad::{PadButton, PadMaker},
        view::View,
    },
};

pub(super) const MOONLIGHT: &str = "?game=forest&moonlight=1&seed=7";

pub const SCREENS: &[Screen] = &[
    ("forest-trails", |tester| _ = with_trails(tester, 6).press(MenuAction::Trails)),
    ("forest-trail-start", |tester| _ = with_trails(tester, 6).press(MenuAction::Trails).press(Stop(7))),
    ("forest-trail-01", |tester| _ = on_trail(tester, 1, 9)),
    ("forest-trail-05", |tester| _ = on_trail(tester, 5, 6)),
    ("forest-trail-06", |tester| _ = on_trail(tester, 6, 1)),
    ("forest-trail-04", |tester| _ = pass(begin_trail(tester, 4), 300)),
    ("forest-trail-10", |tester| _ = on_trail(tester, 10, 16)),
    ("forest-trail-11", |tester| _ = on_trail(tester, 11, 20)),
    ("forest-trail-12", |tester| _ = on_trail(tester, 12, 4)),
    ("forest-trail-pause", |tester| _ = begin_trail(tester, 12).key(Key::Escape)),
    ("forest-trail-won", |tester| _ = on_trail(tester, 1, 99).key(Key::Enter)),
    ("forest-trail-stranded", |tester| _ = strand(tester).key(Key::Enter)),
    ("forest-trail-cake", |tester| _ = lose_thrice(tester)),
    ("forest-ending", |tester| {
        with_trails(tester, TRAILS).press(MenuAction::Trails).press(Stop(13)).press(TurnPage).press(TurnPage);
    }),
    ("forest-moonlight-menu", |tester| _ = with_scores(tester).press(FOREST).press(MenuAction::Moonlight)),
    ("forest-moonlight-play", |tester| {
        let shaves = |event| matches!(event, Event::Scored { points: 500, .. });
        follow(count_down(tester.open(&format!("{MOONLIGHT}&score=20000"))), &dare(), &|_, event| {
            shaves(event)
        });
    }),
    ("forest-moonlight-four-wolves", |tester| {
        follow(count_down(tester.open(MOONLIGHT)), &dare(), &|game, _| game.wolves.len() == 4);
        assert_eq!(run(tester.key(Key::Escape).key(Key::Escape)).game().wolves.len(), 4);
        count_down(tester);
    }),
    ("forest-moonlight-caught", |tester| {
        let idle = Bot { margin: u64::MAX, pace: 9 * SECOND, ..Bot::careful(0) }.play(Setup::of_moonlight(7));
        follow(count_down(tester.open(MOONLIGHT)), &idle, &|_, event| {
            matches!(event, Event::LifeLost { .. })
        });
    }),
    ("forest-moonlight-over", |tester| _ = lose_moonlight(with_scores(tester), "&score=20000")),
];

/// Plays the inputs of `run` with the keys, until an event that `stops` accepts.
pub(super) fn follow<'t>(
    tester: &'t mut Tester,
    run: &Run<Forest>,
    stops: &dyn Fn(&Forest, Event) -> bool,
) -> &'t mut Tester {
    let mut game = Forest::start(run.setup());
    for &input in run.inputs() {
        let slices = match input {
            Input::Wait(time) => {
                (0..time).step_by(FRAME as usize).map(|at| Input::Wait(FRAME.min(time - at))).collect()
            }
            _ => vec![input],
        };
        for slice in slices {
            let events = game.apply(&slice);
            give(tester, slice);
            if events.iter().any(|&event| stops(&game, event)) {
                return tester;
            }
            wait_out_hit_stop(tester, &events);
        }
    }
    tester
}

fn begin_trail(tester: &mut Tester, number: u32) -> &mut Tester {
    count_down(tester.open(&format!("?game=forest&trail={number}")))
}

/// So many seconds into the run that earns its medals.
fn on_trail(tester: &mut Tester, number: u32, seconds: u64) -> &mut Tester {
    pass(
        follow(begin_trail(tester, number), &medal_run(number), &|game, _| game.now >= seconds * SECOND),
        150,
    )
}

/// On the menu of a player who has won level 1 and so many trails.
fn with_trails(tester: &mut Tester, won: u32) -> &mut Tester {
    let save = &mut tester.app.context.save;
    records::pass(save, 1);
    (1..=won).for_each(|number| progress::award(save, number, [true, number % 2 == 1, number % 3 != 0]));
    tester.press(FOREST)
}

pub(super) fn with_scores(tester: &mut Tester) -> &mut Tester {
    for game in 1..=9 {
        scores::enter(
            &mut tester.app.context.save,
            &Setup::of_moonlight(game * 7919),
            game * game * 410,
            game,
        );
    }
    tester
}

/// Spends both planks of trail 8's first island, and leaves its flowers behind.
fn strand(tester: &mut Tester) -> &mut Tester {
    let (right, down) = (Dir::Right, Dir::Down);
    begin_trail(tester, 8);
    for (dir, steps) in [(down, 1), (right, 1), (down, 3), (Dir::Up, 1), (right, 3), (Dir::Up, 2), (right, 3)]
    {
        (0..steps).for_each(|_| _ = pass(tester.key(Key::Arrow(dir)), 150));
    }
    tester
}

/// Stands still until she is caught, and goes on to the outcome.
fn lose(tester: &mut Tester) -> &mut Tester {
    while tester.scene() != "Outcome" {
        pass(tester, 1500);
    }
    tester
}

fn lose_thrice(tester: &mut Tester) -> &mut Tester {
    begin_trail(tester, 1);
    for _ in 0..2 {
        assert!(lose(tester).control(Action::RetryWithCake(true)).is_none());
        tester.press(PlayAction::Retry);
    }
    lose(tester)
}

pub(super) fn dare() -> Run<Forest> {
    Bot::daring(250 * MILLISECOND).play(Setup::of_moonlight(7))
}

/// Picks twelve flowers, stands still until the end, and goes on to the outcome.
pub(super) fn lose_moonlight<'t>(tester: &'t mut Tester, more: &str) -> &'t mut Tester {
    follow(count_down(tester.open(&format!("{MOONLIGHT}{more}"))), &dare(), &|game, _| game.picked() == 12);
    lose(tester)
}

pub(super) fn save(tester: &Tester) -> &Save {
    &tester.app.context.save
}

#[test]
fn the_trails_open_after_level_1_and_each_win_earns_its_medals_and_opens_the_next() {
    let mut tester = Tester::new();
    assert!(tester.press(FOREST).control(MenuAction::Trails).unwrap().off.is_some());
    win(&mut tester, 1).press(PlayAction::Leave).press(MenuAction::Trails);
    assert_eq!([2, 3].map(|number| tester.control(Stop(number)).unwrap().off.is_none()), [true, false]);
    tester.key(Key::Enter).shows("Wolves hate wet paws").press(SetOff);
    follow(count_down(&mut tester), &medal_run(1), &|_, _| false).key(Key::Enter).shows("SAFE HOME!");
    assert_eq!(progress::medals(save(&tester), 1), [true; 3]);
    assert_eq!(tester.key(Key::Enter).shows("2. Hollow Logs").scene(), "TrailStart");
    let mut again = tester.restarted();
    again.press(FOREST).shows("3 of 36 medals").shows("Play, 2. Hollow Logs");
}

#[test]
fn every_medal_run_can_be_played_with_the_keys_and_the_twelfth_leads_to_the_ending() {
    let mut tester = Tester::new();
    with_trails(&mut tester, 0).press(MenuAction::Trails).press(Stop(1));
    for number in 1..=TRAILS {
        follow(count_down(tester.press(SetOff)), &medal_run(number), &|_, _| false);
        assert_eq!(progress::medals(save(&tester), number), [true; 3], "trail {number}");
        tester.key(Key::Enter).key(Key::Enter);
    }
    assert_eq!(tester.scene(), "Ending");
    assert_eq!(tester.key(Key::Enter).key(Key::Enter).key(Key::Enter).shows("36 of 36").scene(), "TrailMap");
    crate::testing::save_keys::assert_all_listed(&tester);
}

#[test]
fn an_address_plays_a_later_trail_for_its_medals_and_opens_no_other() {
    let mut tester = Tester::new();
    assert!(on_trail(&mut tester, 5, 99).key(Key::Enter).control(Action::NextLevel).is_none());
    assert_eq!([5, 6].map(|number| progress::is_open(save(&tester), number)), [true, false]);
}

#[test]
fn two_trails_are_open_at_a_time_and_the_ending_needs_them_all() {
    let open_after = |won: &[u32]| {
        let mut save = Save::default();
        records::pass(&mut save, 1);
        won.iter().for_each(|&number| progress::award(&mut save, number, [true; 3]));
        (1..=TRAILS + 1)
            .filter(|number| progress::is_open(&save, *number) && !won.contains(number))
            .collect::<Vec<_>>()
    };
    assert_eq!([open_after(&[]), open_after(&[2, 3]), open_after(&[1, 9])], [[1, 2], [1, 4], [2, 3]]);
    assert_eq!(open_after(&Vec::from_iter(2..=TRAILS)), [1]);
}

#[test]
fn after_three_losses_granny_offers_a_cake_which_is_kept_with_the_run_and_ends_with_the_first_win() {
    let mut tester = Tester::new();
    assert!(!run(lose_thrice(&mut tester).press(Action::RetryWithCake(false))).game().has_cake);
    assert!(run(lose(&mut tester).press(Action::RetryWithCake(true))).game().has_cake);
    count_down(&mut tester).key(Key::Arrow(Dir::Left)).key(Key::Escape);
    assert!(run(tester.restarted().open("?game=forest&trail=1")).game().has_cake);
    follow(pass(tester.press(PlayAction::Retry), 800), &medal_run(1), &|_, _| false).key(Key::Enter);
    assert_eq!(progress::medals(save(tester.shows("with the cake")), 1), [true; 3]);
    assert_eq!(records::best(save(&tester), medal_run(1).setup()), None);
    assert!(!run(tester.press(PlayAction::Retry)).game().has_cake);
    crate::testing::save_keys::assert_all_listed(&tester);
}

#[test]
fn a_run_on_an_earlier_form_of_a_trail_goes_on_there_and_is_no_ghost_on_the_new() {
    let old = Run::<Forest>::from_text(include_str!("../../../../tests/samples/forest-trail.run")).unwrap();
    let (number, mut tester) = (old.setup().trail_number().unwrap(), Tester::new());
    begin_trail(&mut tester, number).key(Key::Arrow(Dir::Right)).key(Key::Escape).press(PlayAction::Leave);
    let stored = &mut tester.app.context.save;
    let key = stored.keys("forest.playing.").next().unwrap().to_owned();
    let notes = stored.text(&key).unwrap().lines().next().unwrap().to_owned();
    stored.put(&key, &format!("{notes}\n{}wait 1\n", Run::<Forest>::heading(old.setup())));
    let mut again = tester.send([]).restarted();
    assert_eq!(run(again.press(FOREST).key(Key::Enter)).setup(), old.setup());
    follow(count_down(again.key(Key::Escape)), &old, &|_, _| false);
    assert_eq!(progress::medals(save(&again), number), [true; 3]);
    assert!(!begin_trail(&mut again.restarted(), number).text().contains("Ghost"));
}

#[test]
fn moonlights_score_and_the_one_to_beat_show_on_real_phones() {
    for (width, height) in [(390.0, 664.0), (393.0, 727.0), (360.0, 560.0)] {
        for (lang, density) in [(Lang::English, 1.0), (Lang::Vietnamese, 2.75), (Lang::English, 3.0)] {
            let view = View::new(width * density, height * density, density, [0.0; 4]);
            let mut tester = Tester::with(view, lang, true, Default::default());
            count_down(tester.send([]).open(&format!("{MOONLIGHT}&score=20000"))).shows("20000").shows("×1");
        }
    }
}

#[test]
fn the_tune_hears_of_the_act_and_of_a_wolf_that_is_near() {
    let mut tester = Tester::new();
    assert_eq!(pass(begin(&mut tester, 4), 150).app.mood(), Mood { act: 1, danger: false });
    assert!(pass_until(&mut tester, &super::super::sounds::wolf_is_near).app.mood().danger);
    assert!(!tester.key(Key::Escape).app.mood().danger);
}

#[test]
fn being_stranded_is_said_at_once_and_one_key_retries() {
    let mut tester = Tester::new();
    assert!(run(strand(&mut tester)).game().stranded);
    tester.key(Key::Enter).shows("STRANDED!").key(Key::Letter('r'));
    assert!(run(&tester).inputs().is_empty() && run(&tester).setup().trail_number() == Some(8));
}

#[test]
fn game_over_names_the_wolf_that_made_the_catch() {
    let mut tester = Tester::new();
    pass_until(begin(&mut tester, 1), &|_| false).key(Key::Enter).shows("The grey wolf caught you.");
}

#[test]
fn a_trail_in_progress_goes_on_after_a_restart() {
    let mut tester = Tester::new();
    let left = run(on_trail(&mut tester, 9, 8).key(Key::Escape)).game().clone();
    let mut again = tester.restarted();
    assert_eq!(run(again.press(FOREST).shows("9. After Dark").key(Key::Enter)).game(), &left);
}

#[test]
fn a_stun_holds_the_clock_for_a_beat() {
    let mut tester = Tester::new();
    play_until(begin(&mut tester, 2), &|game| game.held_bombs > 0);
    pass_until(&mut tester, &|game| game.wolves[0].at().distance(game.red.at) <= 3).key(Key::Space);
    let blast = run(&tester).game().now;
    assert_eq!(run(pass(&mut tester, 100).key(Key::Escape)).game().now - blast, 10 * MILLISECOND);
}

#[test]
fn the_deep_woods_change_their_look_as_they_deepen() {
    let looks = [3, 4, 7, 10, 13, 16].map(|level| Look::of(&Setup::new(0, level, false)));
    assert!(looks.iter().enumerate().all(|(index, look)| !looks[..index].contains(look)));
}

#[test]
fn on_a_phone_every_board_fills_the_width() {
    let view = View::new(390.0, 844.0, 1.0, [0.0; 4]);
    for setup in [Setup::new(1, 3, false), Setup::new(1, 1, true), Setup::of_moonlight(1)] {
        let layout = Layout::new(view, view.below_header(), &Forest::start(&setup), true);
        assert_eq!((layout.camera.board.w, layout.thumbs.is_some()), (390.0, true));
    }
}

#[test]
fn a_pad_alone_starts_plays_and_retries_both_modes() {
    let pad = |button| Key::Pad(PadMaker::Xbox, button);
    for mode in [MenuAction::Trails, MenuAction::Moonlight] {
        let mut tester = Tester::new();
        with_trails(&mut tester, 0).press(mode);
        while tester.scene() != "ForestTale" {
            tester.key(pad(PadButton::South));
        }
        let start = run(&tester).game().red.at;
        let dir = Dir::ALL.into_iter().find(|&dir| !run(&tester).game().blocks(dir)).unwrap();
        assert_eq!(
            run(count_down(&mut tester).key(pad(PadButton::Direction(dir)))).game().red.at,
            start.step(dir)
        );
        while tester.scene() != "Outcome" {
            pass(&mut tester, 1500);
        }
        let retry = tester.app.context.settings.keys.key(Command::Restart);
        assert!(matches!(retry, Key::Pad(..)) && run(tester.key(retry)).inputs().is_empty());
    }
}

#[test]
fn both_modes_take_swipes_on_a_phone_at_half_speed_and_have_room_for_a_thumb() {
    for (address, (width, height)) in [("?game=forest&trail=5", (390.0, 844.0)), (MOONLIGHT, (320.0, 480.0))]
    {
        let view = View::new(width, height, 1.0, [0.0; 4]);
        let mut tester = Tester::with(view, Default::default(), true, Default::default());
        tester.app.context.save.put("settings.forest_speed", "50");
        let start = run(count_down(tester.send([]).open(address))).game().red.at;
        let swipe = [(Phase::Down, 150.0), (Phase::Up, 190.0)]
            .map(|(phase, x)| tester.finger(phase, Vec2::new(x, 400.0)));
        assert!(tester.send(swipe).control(Action::Thumb(Item::Bomb)).is_some());
        let held = run(pass(&mut tester, 600).key(Key::Escape));
        assert_eq!((held.game().red.at, held.game().now), (start.step(Dir::Right), 300 * MILLISECOND));
        assert!(held.setup().is_assisted());
    }
}
