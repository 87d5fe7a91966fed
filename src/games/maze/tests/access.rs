use super::*;
use crate::{
    rules::game::Status,
    save::memory::Memory,
    ui::{locale::Lang, view::View},
};

#[test]
fn a_maze_is_won_by_touch_alone_at_any_shape_of_screen() {
    for (width, height, density) in
        [(320.0, 480.0, 1.0), (480.0, 320.0, 2.0), (390.0, 844.0, 3.0), (844.0, 390.0, 1.5)]
    {
        let view = View::new(width * density, height * density, density, [0.0; 4]);
        let mut tester = Tester::with(view, Lang::English, true, Memory::default());
        tester.open(SMALL);
        tester.tap(tester.control(PlayAction::Start).unwrap().rect.center());
        tap_keys(&mut tester, "12");
        tester.tap(tester.control(pad("\u{1b}")).unwrap().rect.center());
        // Turning the phone changes nothing but the layout.
        tester.view = View::new(height * density, width * density, density, [0.0; 4]);
        tap_keys(tester.send([]), &solution(Size::SMALL));
        let won = run(&tester);
        assert_eq!(
            (won.game().status(), won.game().keystrokes()),
            (Status::Won, won.game().par().keystrokes + 3)
        );
    }
}

/// The walk to the objective, and each open way as its key and the distances worth stopping at.
fn listen(tester: &Tester) -> (u32, Vec<(char, Vec<u32>)>) {
    let said = tester.announcements.last().unwrap();
    let numbers =
        |text: &str| -> Vec<u32> { text.split([' ', ',']).filter_map(|word| word.parse().ok()).collect() };
    let sentences = || said.split(['.', '!']).map(str::trim);
    let distance = numbers(sentences().find(|sentence| sentence.contains(" to the ")).unwrap())[0];
    let ways = [("Open up", 'k'), ("Open right", 'l'), ("Open down", 'j'), ("Open left", 'h')].into_iter();
    let open =
        ways.filter_map(|(words, key)| Some((key, numbers(sentences().find(|s| s.starts_with(words))?))));
    (distance, open.collect())
}

#[test]
fn a_maze_is_won_from_the_announcements_alone() {
    let mut tester = Tester::new();
    tester.open(SMALL).type_text(" ");
    let mut tried = 0;
    for _ in 0..600 {
        let (distance, ways) = listen(&tester);
        let (key, stops) = &ways[tried];
        let count = stops.iter().min().unwrap();
        tester.type_text(&format!("{count}{key}"));
        if run(&tester).game().status() == Status::Won {
            tester.wait(1000);
            return assert!(tester.announcements.last().unwrap().starts_with("You escaped!"));
        }
        if tester.announcements.last().unwrap().starts_with("You have the key")
            || listen(&tester).0 < distance
        {
            tried = 0;
        } else {
            tester.type_text(&format!("{count}{}", ['j', 'h', 'k', 'l']["kljh".find(*key).unwrap()]));
            tried += 1;
        }
    }
    panic!("lost at: {:?}", tester.announcements.last());
}

#[test]
fn the_surroundings_say_ways_place_and_bearings() {
    let mut tester = Tester::new();
    lesson(&mut tester, "2");
    tester.type_text(" 20l");
    assert_eq!(
        tester.announcements.last().unwrap(),
        "Wall. 22 to the key. Open left 8, turning at 2. Row 1, column 9. \
         Where the key lies, right 10. 33 to the exit, right 10, down 3."
    );
}
