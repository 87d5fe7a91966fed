//! Pack files, and the challenges that levels offer.

use super::*;
use crate::rules::fault::Fault;

fn sample() -> String {
    std::fs::read_to_string(format!("{}/tests/samples/pack.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The cause, level and line of each fault.
fn refusals(text: &str) -> Vec<(&'static str, Option<usize>, Option<usize>)> {
    let faults: Vec<Fault> = Pack::read_playable(text).unwrap_err();
    faults.iter().map(|fault| (fault.key, fault.level, fault.line)).collect()
}

#[test]
fn the_sample_reads_and_a_level_without_an_author_takes_the_packs() {
    let pack = Pack::read_playable(&sample()).unwrap();
    assert_eq!((pack.name.as_str(), pack.levels[0].tileset_index()), ("Ngõ đèn lồng", Some(1)));
    let levels = pack.build().unwrap();
    assert_eq!(levels.iter().map(|level| level.author.as_str()).collect::<Vec<_>>(), ["Gridtales", "Thỏ"]);
    assert_eq!(Pack::read_levels(&sample()).unwrap(), levels.into_iter().map(Ok).collect::<Vec<_>>());
}

#[test]
fn any_pack_comes_back_from_its_text_playable_or_not() {
    let mut random = Random::new(3, 0);
    for count in 0..12 {
        let mut levels: Vec<Draft> =
            (0..count).map(|_| random_level(&mut random, 8).draft().clone()).collect();
        if let Some(last) = levels.last_mut() {
            last.briefing = "Two lines,\n[[level]]\nand \"quotes\"".into();
            last.tiles[Cell::new(1, 1)] = Tile::Start;
            assert!(!Pack::is_pack(&last.to_toml()));
        }
        let pack = Pack { name: format!("\\{count}"), levels, edition: count as u32 % 2, ..Pack::default() };
        assert!(Pack::is_pack(&pack.to_toml()));
        assert_eq!(pack.build().unwrap_err()[0].level, Some(count).filter(|&count| count > 0));
        assert_eq!(Pack::read(&pack.to_toml()), Ok(pack));
    }
}

#[test]
fn a_bad_level_is_named_by_number_and_line_and_hides_no_other() {
    for (sound, bad, expected) in [
        ("@....X", "@..?.X", ("fault.ninja.tile", Some(2), Some(26))),
        ("@....X", "@....@", ("fault.ninja.no_goal", Some(2), Some(24))),
        ("at = [2, 1]", "at = [1, 1]", ("fault.ninja.not_floor", Some(1), Some(17))),
        ("stones = 1", "stone = 1", ("fault.ninja.unknown_field", Some(2), Some(23))),
        ("stones = 1", "stones = ", ("fault.toml", Some(2), Some(23))),
        ("tileset = \"hedges\"", "tileset = 2", ("fault.ninja.text", Some(1), Some(8))),
        ("author = \"Gridtales\"", "autor = \"\"", ("fault.ninja.unknown_field", None, Some(3))),
        ("format = 1", "format = 3", ("fault.newer_format", None, Some(1))),
    ] {
        let found = refusals(&sample().replace(sound, bad));
        assert!(found.contains(&expected), "{bad}: {found:?}");
    }
    let levels = Pack::read_levels(&sample().replace("X...", "....")).unwrap();
    assert_eq!((levels[0].is_ok(), levels[1].is_ok()), (false, true));
}

#[test]
fn a_pack_has_from_one_to_a_hundred_levels_and_a_mebibyte() {
    let levels = |count| "[[level]]\nmap = '@X'\n".repeat(count);
    assert_eq!(Pack::read_playable(&levels(100)).unwrap().levels.len(), 100);
    assert_eq!(refusals(&levels(101)), [("fault.pack.levels", None, Some(201))]);
    assert_eq!(refusals("level = []"), [("fault.pack.empty", None, None)]);
    assert_eq!(refusals("[level]\nmap = '@X'"), [("fault.pack.level_list", None, Some(1))]);
    assert_eq!(refusals(&(levels(1) + &"#".repeat(Pack::MAX_BYTES)))[0].0, "fault.too_large");
    let wordy = format!("{}briefing = '{}'", levels(1), "a".repeat(MAX_BYTES));
    assert_eq!(refusals(&wordy)[0].0, "fault.ninja.too_long");
}

/// The challenge that a level offers, and the fewest turns that meet it.
fn offered_challenge(level: &Rc<Level>) -> Option<(Challenge, usize)> {
    let Outcome::Solved(solution) = Search::new(level, MAX_STATES).finish() else { return None };
    let (challenge, moves) = ChallengeSearch::new(level, &solution).finish()?;
    assert!(is_won(replay(level, &moves).game().state()) && challenge.is_met_by(level, &moves));
    Some((challenge, moves.len()))
}

#[test]
fn a_challenge_is_offered_only_if_it_can_be_met_and_costs_turns() {
    let onion = "kind = 'suspicion'; at = [2, 1]; range = 1";
    let corn = "kind = 'blinking'; at = [2, 1]; cells = [[2, 0]]";
    let chaser = "kind = 'chaser'; at = [2, 1]; radius = 1";
    let lamp = "kind = 'rotating'; at = [2, 1]; facing = 'left'; range = 1";
    let two_ways = |top: &str| format!("{top} .#.#. .###. .....");
    for (rows, guard, expected) in [
        (two_ways("@...X"), Some(onion), Some((Challenge::NeverSeen, 10))),
        (two_ways("@...X"), Some(corn), Some((Challenge::NoDucking, 10))),
        (two_ways("@gG.X"), None, Some((Challenge::NoDoors, 10))),
        (two_ways("@.~.X"), None, Some((Challenge::NoWarmTiles, 10))),
        ("@...X ##.##".into(), Some(lamp), Some((Challenge::NoWaiting, 6))),
        // There is no other way; the other way is as short; and the short way is no way.
        ("@...X ##.##".into(), Some(onion), None),
        ("@~ .X".into(), None, None),
        (two_ways("@...X"), Some(chaser), None),
    ] {
        assert_eq!(offered_challenge(&level(&rows, "", guard.as_slice())), expected, "{rows} {guard:?}");
    }
}

/// A breadth-first search over whole states, by only the turns that `challenge` allows.
fn fewest_turns_meeting(level: &Level, challenge: Challenge) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(State::start(level), 0)]);
    while let Some((state, turns)) = queue.pop_front() {
        if is_won(&state) {
            return Some(turns);
        }
        for action in every_action(&state) {
            let next = state.after(level, action).ok().filter(|next| challenge.allows(level, action, next));
            queue.extend(next.filter(|next| seen.insert(next.clone())).map(|next| (next, turns + 1)));
        }
    }
    None
}

#[test]
fn the_solver_agrees_with_a_plain_search_under_every_challenge() {
    let (mut random, mut changed) = (Random::new(4, 0), [false; Challenge::ALL.len()]);
    for _ in 0..250 {
        let level = random_level(&mut random, 5);
        let par = Search::new(&level, MAX_STATES).finish().par();
        for challenge in Challenge::ALL.into_iter().filter(|_| par.is_some()) {
            let turns = Search::with_challenge(&level, challenge, MAX_STATES).finish().par();
            assert_eq!(
                turns,
                fewest_turns_meeting(&level, challenge),
                "{challenge:?} in\n{}",
                level.to_toml()
            );
            changed[challenge as usize] |= turns != par;
        }
    }
    assert_eq!(changed, [true; Challenge::ALL.len()]);
}

#[test]
fn every_built_in_level_has_the_par_and_the_challenge_that_the_solver_proves() {
    for entry in &campaign::LEVELS {
        assert_eq!(
            offered_challenge(&entry.level()).map(|found| found.0),
            entry.built_in().challenge,
            "{}",
            entry.number
        );
    }
    for side in side::SideLevel::all() {
        let level = side.level();
        assert_eq!(oracle(&level, &State::start(&level), is_won).0, side.built_in().par, "{}", side.label());
        assert_eq!(
            offered_challenge(&level).map(|found| found.0),
            side.built_in().challenge,
            "{}",
            side.label()
        );
        let from_file = &Pack::read_playable(side.path().text).unwrap().build().unwrap()[side.number() - 1];
        assert_eq!(
            (side::SideLevel::find(from_file), side::SideLevel::labelled(&side.label())),
            (Some(side), Some(side))
        );
    }
}
