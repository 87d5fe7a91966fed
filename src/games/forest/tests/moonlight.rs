//! Moonlight's scores and challenges, played through the whole app.

use super::{modes::*, *};
use crate::{
    games::forest::moonlight::{menu::MoonlightAction, scores},
    sound::Effect,
};

#[test]
fn a_lost_night_still_scores_and_its_link_challenges_a_friend_to_the_same_board() {
    let mut tester = Tester::new();
    let lost = run(lose_moonlight(&mut tester, ""));
    let score = lost.game().night.as_ref().unwrap().score;
    assert_eq!(
        (lost.game().status(), scores::ten_best(save(&tester), false)[0].points),
        (Status::Caught, score)
    );
    assert!([Effect::Chain1, Effect::Chain10, Effect::Garland].iter().all(|&effect| tester.heard(effect)));
    let link =
        tester.shows("Number 1 of your ten best!").press(Action::Challenge).copied().unwrap().to_owned();
    assert!(link.ends_with(&format!("{MOONLIGHT}&score={score}")), "{link}");
    lose_moonlight(&mut Tester::new(), &format!("&score={}", score - 1)).shows("You beat your friend");
    lose_moonlight(&mut Tester::new(), &format!("&score={}", score + 30)).shows("30 short");
    lose_moonlight(&mut Tester::new(), &format!("&score={score}")).shows("A tie with your friend");
    assert_eq!(run(tester.key(Key::Letter('r'))).setup(), lost.setup());
    tester.wait(900).key(Key::Escape).press_labelled("common.watch_best");
    assert_eq!(tester.scene(), "Viewer");
    crate::testing::save_keys::assert_all_listed(&tester);
}

#[test]
fn a_challenge_outlives_a_restart() {
    let mut tester = Tester::new();
    follow(count_down(tester.open(&format!("{MOONLIGHT}&score=999"))), &dare(), &|game, _| {
        game.picked() == 3
    });
    let mut again = tester.key(Key::Escape).restarted();
    assert!(again.press(FOREST).key(Key::Enter).app.addresses().last().unwrap().ends_with("score=999"));
}

#[test]
fn passing_a_challenge_on_never_sends_the_friends_score() {
    let mut tester = Tester::new();
    count_down(tester.open(&format!("{MOONLIGHT}&score=99999"))).key(Key::Escape);
    assert!(tester.press(PlayAction::Share).copied().unwrap().ends_with(MOONLIGHT));
    let mut tester = Tester::new();
    let score = run(lose_moonlight(&mut tester, "&score=99999")).game().night.as_ref().unwrap().score;
    let own = format!("{MOONLIGHT}&score={score}");
    assert!(tester.press(Action::Challenge).copied().unwrap().ends_with(&own));
    tester.requests.clear();
    tester.key(Key::Letter('r')).wait(900).key(Key::Escape);
    assert!(tester.press(PlayAction::Share).copied().unwrap().ends_with(&own));
}

#[test]
fn the_table_keeps_the_ten_best_and_assisted_scores_apart() {
    let mut tester = Tester::new();
    let save = &mut with_scores(&mut tester).app.context.save;
    let mut enter =
        |speed, points, when| scores::enter(save, &Setup::of_moonlight(5).at_speed(speed), points, when);
    let places = [enter(100, 500, 20), enter(100, 400, 21), enter(100, 99_999, 22), enter(50, 1, 23)];
    assert_eq!(places, [Some(9), None, Some(1), Some(1)]);
    assert_eq!(save.keys("forest.score.").count(), 11);
    tester.press(FOREST).press(MenuAction::Moonlight).shows("10.  500").press(MoonlightAction::Race(5));
    assert_eq!(run(&tester).setup(), &Setup::of_moonlight(5));
}
