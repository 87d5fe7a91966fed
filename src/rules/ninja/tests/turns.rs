//! Each rule of play on a tiny board.

use super::*;

/// The game after inputs that have commas between them.
fn play(level: &Rc<Level>, inputs: &str) -> (Ninja, Vec<Event>) {
    let (mut history, mut events) = (History::<Ninja>::new(level), Vec::new());
    for line in inputs.split(", ").filter(|line| !line.is_empty()) {
        events = history.apply(&Input::parse(line).unwrap());
    }
    (history.game().clone(), events)
}

/// The board then: `@` ninja, `1` to `9` guards, `*` lit, `w` warm, `#` solid.
fn board(level: &Rc<Level>, inputs: &str) -> String {
    let game = play(level, inputs).0;
    let state = game.state();
    let symbol = |cell| match state.guard_at(cell) {
        Some(guard) => (b'1' + guard as u8).into(),
        None if state.at == cell => '@',
        None if state.lit.contains(cell) => '*',
        None if state.warmth(level, cell) > 0 => 'w',
        None if state.is_solid(level, cell) => '#',
        None => '.',
    };
    level.tiles.rows(symbol).join(" ")
}

fn last_event(level: &Rc<Level>, inputs: &str) -> Event {
    *play(level, inputs).1.last().unwrap()
}

fn caught(cause: Cause, guard: usize) -> Event {
    Event::Caught(Capture { cause, guard: Some(guard) })
}

#[test]
fn a_static_guard_wilts_and_regrows_through_walls() {
    let level = level("@..#..X", "", &["kind = 'static'; at = [4, 0]; regrow = 1"]);
    let boards = ["", "wait", "wait, wait", "wait, wait, wait"].map(|inputs| board(&level, inputs));
    assert_eq!(boards, ["@.*#1**", "@..#1*.", "@..#1..", "@.*#1**"]);
    assert_eq!(play(&level, "wait, wait").0.state().countdown(&level, 0), Some(1));
}

#[test]
fn a_mirror_gives_a_rotating_ray_its_full_range_again_and_stops_others() {
    let mirror = "kind = 'mirror'; at = [2, 2]; slant = 'rising'";
    let guards = [
        "kind = 'rotating'; at = [0, 2]; facing = 'right'",
        mirror,
        "kind = 'sniper'; at = [4, 2]; facing = 'left'",
    ];
    assert_eq!(board(&level("@.... ..... ..... ....X", "", &guards), ""), "@.*.. ..*.. 1*2*3 .....");
}

#[test]
fn a_blinking_light_catches_only_the_ninja_who_stays() {
    let level = level("@..X #.##", "", &["kind = 'blinking'; at = [1, 1]; cells = [[1, 0]]; on = false"]);
    assert_eq!(last_event(&level, "right"), Event::Ducked);
    assert_eq!(last_event(&level, "right, wait"), caught(Cause::Light, 0));
    assert_eq!(last_event(&level, "right, right, right"), Event::Won);
}

#[test]
fn a_patroller_turns_back_without_a_halt_or_walks_its_loop() {
    let places = |path: &str| {
        let level = level("@#.. .#.. X#..", "", &[&format!("kind = 'patrolling'; path = {path}")]);
        level.route(0).iter().map(|cell| format!("{}{} ", cell.x, cell.y)).collect::<String>()
    };
    assert_eq!(places("[[2, 0], [2, 2]]"), "20 21 22 21 ");
    assert_eq!(places("[[2, 0], [3, 0], [3, 1], [2, 1], [2, 0]]"), "20 30 31 21 ");
}

#[test]
fn a_chaser_catches_by_light_or_by_touch_and_goes_home() {
    let level = level("@....X", "", &["kind = 'chaser'; at = [4, 0]; facing = 'right'"]);
    assert_eq!(board(&level, "right"), ".@*1..");
    assert_eq!(last_event(&level, "right, wait"), caught(Cause::Light, 0));
    let beside = super::level("@.X", "", &["kind = 'chaser'; at = [1, 0]"]);
    assert_eq!(last_event(&beside, "wait"), caught(Cause::Touch, 0));
    assert_eq!(last_event(&beside, "right"), Event::Refused(Refusal::Guard));
    let walled = super::level("..@#... X##....", "", &["kind = 'chaser'; at = [5, 0]; facing = 'left'"]);
    assert_eq!(board(&walled, "wait"), "..@#*1. .##....", "with no path it stays");
    let round = super::level(".@#..X .##.## ....##", "", &["kind = 'chaser'; at = [4, 0]; facing = 'right'"]);
    assert_eq!(board(&round, "wait"), ".@#1.. .##.## ....##");
    assert_eq!(board(&round, "wait, left"), "@.#... .##1## ...*##");
    assert_eq!(board(&round, "wait, left, wait"), "@.#1.. .##.## ....##", "too far, so it turns for home");
}

#[test]
fn opening_a_door_in_a_snipers_line_is_fatal() {
    let level = level("@gG.. X####", "", &["kind = 'sniper'; at = [4, 0]; facing = 'left'"]);
    let events = play(&level, "right, right").1;
    assert_eq!(events, [Event::Stepped(Dir::Right), Event::OpenedDoor(Metal::Gold), caught(Cause::Light, 0)]);
}

#[test]
fn a_suspicion_guard_fires_the_second_time_unless_it_has_forgotten() {
    let level = level("@..X #.##", "", &["kind = 'suspicion'; at = [1, 1]; forgets = 2"]);
    assert_eq!(last_event(&level, "right"), Event::Alerted(0));
    assert_eq!(play(&level, "right, left, right").1[1..], [Event::Fired(0), caught(Cause::Light, 0)]);
    assert_eq!(last_event(&level, "right, left, wait"), Event::Calmed(0));
    assert_eq!(last_event(&level, "right, left, wait, right"), Event::Alerted(0));
}

#[test]
fn warmth_lasts_and_is_blamed_on_the_guard_that_left_it() {
    let guards =
        ["kind = 'mirror'; at = [3, 1]; slant = 'rising'", "kind = 'rotating'; at = [1, 1]; facing = 'up'"];
    let level = level("@~.X #.#.", "warm_turns = 2", &guards);
    let boards = ["wait", "wait, wait", "wait, wait, wait"].map(|inputs| board(&level, inputs));
    assert_eq!(boards, ["@w.. #2#1", "@w.. #2#1", "@... #2#1"]);
    assert_eq!(last_event(&level, "wait, wait, right"), caught(Cause::Warmth, 1));
}

#[test]
fn a_stone_holds_a_guard_for_three_turns() {
    let level = level(
        "@.... ..... ....X",
        "stones = 1",
        &["kind = 'rotating'; at = [3, 1]; facing = 'down'; range = 1"],
    );
    assert_eq!(play(&level, "throw 2 0").1, [Event::Threw(Cell::new(2, 0)), Event::Distracted(0)]);
    assert_eq!(board(&level, "throw 2 0, wait, wait"), "@.... ..*1. .....");
    assert_eq!(board(&level, "throw 2 0, wait, wait, wait"), "@..*. ...1. .....");
}

#[test]
fn each_refusal_has_its_reason() {
    let level =
        level("@#... ..... <.... G...X", "stones = 1", &["kind = 'rotating'; at = [2, 2]; facing = 'down'"]);
    for (inputs, refusal) in [
        ("up", Refusal::Wall),
        ("down, down", Refusal::OneWay),
        ("down, right, down, down, left", Refusal::Locked(Metal::Gold)),
        ("throw 2 0", Refusal::OutOfSight),
        ("throw 2 1", Refusal::OutOfSight),
        ("throw 0 1", Refusal::Unheard),
        ("throw 0 0", Refusal::OutOfReach),
        ("throw -2147483648 2147483647", Refusal::Wall),
        ("down, throw 2 2", Refusal::Guard),
        ("throw 1 1, throw 1 1", Refusal::NoStones),
        ("undo", Refusal::NothingToUndo),
        ("down, undo, wait, redo", Refusal::NothingToRedo),
    ] {
        assert_eq!(play(&level, inputs).1, [Event::Refused(refusal)], "{inputs}");
    }
    assert_eq!(play(&level, "down, undo, up, redo").0.state().at, Cell::new(0, 1));
    let strict = super::level("@.X", "undo = false", &[]);
    assert_eq!(last_event(&strict, "right, undo"), Event::Refused(Refusal::UndoOff));
}

#[test]
fn the_princess_ends_the_story() {
    let level = level("@....X", "[princess]\ntrigger = 3", &[]);
    assert_eq!(last_event(&level, "right, right"), Event::PrincessWoke);
    let (game, events) = play(&level, "right, right, right");
    assert_eq!(events.last(), Some(&Event::Caught(Capture { cause: Cause::Princess, guard: None })));
    assert!(game.state().is_ending());
}

#[test]
fn inputs_are_read_in_any_case_and_refused_by_name() {
    assert_eq!(Input::parse("THROW  3 4"), Ok(Input::Act(Action::Throw(Cell::new(3, 4)))));
    assert_eq!(Input::parse("rihgt").unwrap_err().suggestion.as_deref(), Some("right"));
    for bad in ["", "throw", "throw 1", "throw 1 2 3", "throw a b", "wait 5", "undo 2"] {
        assert!(Input::parse(bad).is_err(), "{bad}");
    }
}
