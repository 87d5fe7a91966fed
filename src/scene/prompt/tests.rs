use super::*;
use crate::{
    art::geometry::Vec2,
    testing::Tester,
    ui::input::{Event, Phase},
};

fn asked(text: &str) -> Tester {
    let mut tester = Tester::new();
    tester.push(Prompt::text("common.seed", text, 200, |_| ActionId(1))).wait(1000);
    tester
}

fn typed(tester: &Tester) -> &str {
    &tester.app.page.field.as_ref().unwrap().text
}

fn with_ctrl(tester: &mut Tester, letter: char) -> &mut Tester {
    let key = Key::Letter(letter);
    tester.act([Event::Press(Press { ctrl: true, ..Press::of(key) }), Event::Release(key)])
}

#[test]
fn typing_and_pasting_go_in_at_the_caret_and_any_script_is_kept() {
    let tester = &mut asked("old");
    tester.type_text("Straße 兎").key(Key::Home).give(Input::Pasted("Đêm\nночь".into())).type_text(" ");
    assert_eq!(typed(tester), "Đêm ночь Straße 兎");
    assert_eq!(with_ctrl(with_ctrl(tester, 'a'), 'x').copied(), Some("Đêm ночь Straße 兎"));
    assert_eq!(typed(tester), "");
}

#[test]
fn a_click_places_the_caret_a_drag_selects_and_a_double_click_takes_a_word() {
    let tester = &mut asked("one two");
    let rect = tester.control(Action::Submit).unwrap().rect;
    let (start, end) = (Vec2::new(rect.x + 4.0, rect.center().y), rect.center());
    assert_eq!(typed(tester.tap(start).type_text("1")), "1one two");
    assert_eq!(typed(tester.tap(end).tap(end).type_text("2")), "1one 2");
    tester.act([tester.finger(Phase::Down, start), tester.finger(Phase::Up, end)]);
    assert_eq!(typed(tester.key(Key::Delete)), "");
}

#[test]
fn a_long_text_scrolls_to_keep_the_caret_in_view() {
    let tester = &mut asked(&format!("{}end", "x".repeat(150)));
    let rect = tester.control(Action::Submit).unwrap().rect;
    tester.tap(Vec2::new(rect.right() - 4.0, rect.center().y)).type_text("!");
    assert!(typed(tester).ends_with("end!"));
}

#[test]
fn the_keys_on_screen_can_be_reached_by_arrows_and_enter_finishes_after_a_click_on_one() {
    let tester = &mut asked("");
    let down = Key::Arrow(Dir::Down);
    tester.key(down).key(down).key(Key::Enter).key(Key::Arrow(Dir::Right)).key(Key::Enter);
    assert_eq!(typed(tester).len(), 2);
    let key = tester.control(Action::Type('z')).unwrap().rect.center();
    assert!(typed(tester.tap(key)).ends_with('z'));
    assert!(tester.key(Key::Enter).app.page.field.is_none());
}

#[test]
fn a_tap_outside_loses_nothing() {
    let tester = &mut asked("");
    assert_eq!(typed(tester.type_text("Ao sen").tap(Vec2::new(5.0, 790.0))), "Ao sen");
}
