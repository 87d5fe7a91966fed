//! Red, the knight and the wolves, a rule at a time.

use super::*;

const SNIPER: &str = "kind = 'sniper'; at = [0, 0]; facing = 'right'";

fn party(rows: &str, fields: &str, guards: &[&str]) -> Rc<Level> {
    level(rows, &format!("format = 2\n{fields}"), guards)
}

/// The game after the comma-separated `inputs`, and the last one's events.
fn play(level: &Rc<Level>, inputs: &str) -> (Ninja, Vec<Event>) {
    let mut history = History::<Ninja>::new(level);
    let mut events = Vec::new();
    for input in inputs.split(", ") {
        events = history.apply(&Input::parse(input).unwrap());
    }
    (history.game().clone(), events)
}

fn cells(pairs: &[(i32, i32)]) -> Vec<Cell> {
    pairs.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

#[test]
fn a_move_into_a_body_or_by_a_hero_who_is_not_there_is_refused() {
    let level = party("X@RW KG..", "stones = 1", &[]);
    for (inputs, refusal) in [
        ("right", Refusal::Hero(Hero::Red)),
        ("red left", Refusal::Hero(Hero::Rabbit)),
        ("red right", Refusal::Wolf),
        ("knight left", Refusal::Wall),
        ("knight right", Refusal::KnightAtDoor),
        ("knight up, knight down", Refusal::GameOver),
    ] {
        assert_eq!(play(&level, inputs).1, [Event::Refused(refusal)], "{inputs}");
    }
    let level = party("X@R", "stones = 1", &[]);
    for (inputs, hero) in
        [("knight up", Hero::Knight), ("left, right", Hero::Rabbit), ("left, throw 1 0", Hero::Rabbit)]
    {
        assert_eq!(play(&level, inputs).1, [Event::Refused(Refusal::Absent(hero))], "{inputs}");
    }
}

#[test]
fn the_knight_takes_keys_passes_the_gate_and_stops_at_doors_and_one_ways() {
    let level = party("KgXsG.< @...R..", "", &[]);
    let (game, events) = play(&level, "knight right");
    assert_eq!(game.state().cell_of(Hero::Knight), Some(Cell::new(3, 0)));
    assert_eq!(events[1..], [Event::TookKey(Metal::Gold), Event::TookKey(Metal::Silver)]);
    assert_eq!(play(&level, "knight right, red up").1[1..], [Event::OpenedDoor(Metal::Gold)]);
    let (game, _) = play(&level, "knight right, red up, red down, knight right");
    assert_eq!(game.state().cell_of(Hero::Knight), Some(Cell::new(5, 0)));
}

#[test]
fn companions_shade_rays_views_and_glows_but_no_blinking_light() {
    let shadows = |rows, guards: &[&str]| {
        let level = party(rows, "", guards);
        State::start(&level).shadows(&level).cells()
    };
    assert_eq!(shadows("..K.@ R...X", &[SNIPER]), cells(&[(3, 0), (4, 0)]));
    assert_eq!(shadows(".W... R@..X", &[SNIPER]), []);
    let turned = [
        "kind = 'rotating'; at = [0, 0]; facing = 'right'",
        "kind = 'mirror'; at = [1, 0]; slant = 'falling'",
    ];
    assert_eq!(shadows("..@ .R. ..X", &turned), cells(&[(1, 2)]));
    assert_eq!(shadows(".R... .K... @...X", &["kind = 'static'; at = [0, 0]; radius = 1"]), []);
    assert_eq!(
        shadows(".R... .K... ...@X", &["kind = 'static'; at = [0, 0]; radius = 3"]),
        cells(&[(2, 0), (3, 0)])
    );
    assert_eq!(shadows(".R.@X", &["kind = 'blinking'; at = [0, 0]; cells = [[1, 0], [2, 0]]"]), []);
    let watched = party(".R@X", "", &["kind = 'suspicion'; at = [0, 0]"]);
    assert_eq!(play(&watched, "wait, wait").1, [Event::Waited]);
}

#[test]
fn a_capture_names_the_hero_and_the_cause() {
    let caught =
        |level: &Rc<Level>, inputs| play(level, inputs).0.capture().map(|it| (it.hero(), it.cause, it.guard));
    let level = party(".R@X W...", "", &[SNIPER]);
    assert_eq!(caught(&level, "wait, wait"), None);
    assert_eq!(
        caught(&party(".R@X ....", "", &[SNIPER]), "red down"),
        Some((Hero::Rabbit, Cause::Light, Some(0)))
    );
    assert_eq!(caught(&party("W.R.W @...X", "", &[]), "red right"), Some((Hero::Red, Cause::Wolf(1), None)));
    let ducking =
        party(".R@X ....", "", &[SNIPER, "kind = 'blinking'; at = [3, 1]; cells = [[2, 0]]; on = false"]);
    assert_eq!(caught(&ducking, "wait, red down"), Some((Hero::Rabbit, Cause::Light, Some(1))));
}

#[test]
fn a_walker_waits_for_a_body_and_nobody_heeds_a_rabbit_who_is_home() {
    let level = party(".R.. @..X", "", &["kind = 'patrolling'; path = [[2, 0], [0, 0]]"]);
    assert_eq!(play(&level, "wait, wait").0.state().guards, State::start(&level).guards);
    let level =
        party("@X... R....", "", &["kind = 'chaser'; at = [3, 0]", "kind = 'suspicion'; at = [1, 1]"]);
    let (game, events) = play(&level, "right");
    assert_eq!(events, [Event::Stepped(Dir::Right), Event::Home(Hero::Rabbit)]);
    assert_eq!(game.state().guards, State::start(&level).guards);
}

#[test]
fn the_princess_can_be_outwaited_in_a_shadow_and_reached_once_red_is_home() {
    let level = party("@RX ...", "[princess]", &[]);
    let waited = play(&level, &["wait"; 300].join(", ")).0;
    assert_eq!((waited.status(), waited.state().ring), (Status::Playing, 5));
    assert_eq!(play(&level, "wait, red right").1[1..], [Event::Home(Hero::Red), Event::HoodLent]);
    let caught = play(&level, "wait, red down").0;
    assert!(caught.status() == Status::Caught && !caught.state().is_ending());
    let audit = Audit::complete(&level, MAX_STATES);
    assert_eq!((audit.baseline().unwrap().par(), audit.outcome(Change::NoPrincess)), (Some(3), None));
    let mut hint = Hint::new(&replay(&level, &[Action::Wait]), MAX_STATES);
    assert_eq!(hint.advance(u32::MAX), Some(Advice::Play(Action::Red(Dir::Right), 3)));
}

#[test]
fn the_audit_takes_away_shadows_shelter_and_wolves() {
    let audit = Audit::complete(&Level::read(&example("together-shadow.toml")).unwrap(), MAX_STATES);
    assert_eq!(audit.baseline().unwrap().par(), Some(11));
    assert_eq!(audit.outcome(Change::NoShadows), Some(&Outcome::Unsolvable));
    assert_eq!(audit.outcome(Change::NoShelter), Some(&Outcome::Unsolvable));
    assert_eq!(audit.matters(Change::NoWolves), Some(true));
}

#[test]
fn the_cast_has_its_limits_and_needs_format_2() {
    for (rows, fields, key) in [
        ("@XRR", "format = 2", "fault.ninja.second_red"),
        ("@XKK", "format = 2", "fault.ninja.second_knight"),
        ("@XRWWWWW", "format = 2", "fault.ninja.wolves"),
        ("@XKW", "format = 2", "fault.ninja.wolf_without_red"),
        ("@XR", "", "fault.ninja.tile_format"),
        ("@XK", "format = 1", "fault.ninja.tile_format"),
    ] {
        let flaws = Level::read(&level_text(rows, fields, &[])).unwrap_err();
        assert_eq!(
            Vec::from_iter(flaws.iter().map(|flaw| (flaw.fault.key, flaw.fault.line))),
            [(key, Some(2))]
        );
    }
    for line in ["red", "knight up up", "red sideways"] {
        assert!(Input::parse(line).is_err(), "{line}");
    }
    let pack = Pack { levels: vec![party("@XR", "", &[]).draft().clone()], ..Pack::default() };
    assert!(pack.to_toml().starts_with("format = 2\n"));
    assert_eq!(Pack::read_playable(&pack.to_toml()), Ok(pack));
}
