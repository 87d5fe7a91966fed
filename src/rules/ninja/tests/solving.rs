//! The solver and the audit.

use super::*;
use std::time::Instant;

fn big() -> Rc<Level> {
    Level::read(&example("big.toml")).unwrap()
}

fn big_together() -> Rc<Level> {
    Level::read(&example("big-together.toml")).unwrap()
}

/// The largest board with the most guards, warm all over: the largest and dearest states.
fn crowded() -> Rc<Level> {
    let mut draft = Draft::new(Grid::new(MAX_SIDE, MAX_SIDE, Tile::Warm));
    draft.tiles[Cell::new(0, 0)] = Tile::Start;
    draft.tiles[Cell::new(31, 31)] = Tile::Goal;
    (draft.stones, draft.warm_turns, draft.princess) = (MAX_STONES, MAX_NUMBER, Some(1));
    for index in 0..MAX_GUARDS as i32 {
        let at = Cell::new(4 + index % 6 * 5, 3 + index / 6 * 5);
        draft.guards.push(match index % 3 {
            0 => Guard::Chaser { at, facing: Dir::Up, radius: 4 },
            1 => Guard::Patrolling { path: vec![at, Cell::new(at.x, at.y + 1 + index % 2)] },
            _ => Guard::Static { at, radius: 1, regrow: Some(index as u8) },
        });
    }
    draft.build().unwrap()
}

#[test]
fn big_has_par_61() {
    let Outcome::Solved(moves) = Search::new(&big(), MAX_STATES).finish() else { panic!("unsolved") };
    assert_eq!(moves.len(), 61);
    assert_eq!(replay(&big(), &moves).game().status(), Status::Won);
}

#[test]
fn agrees_with_the_oracle_and_every_solution_wins() {
    let (mut solved, mut unsolvable, mut with_stones) = (0, 0, 0);
    for seed in 0..1200 {
        let level = random_level(&mut Random::new(seed, 0), 7);
        let outcome = Search::new(&level, MAX_STATES).finish();
        assert_eq!(outcome.par(), oracle(&level, &State::start(&level), is_won).0, "{}", level.to_toml());
        match outcome {
            Outcome::Solved(moves) => {
                assert_eq!(replay(&level, &moves).game().status(), Status::Won);
                solved += 1;
                with_stones += moves.iter().any(|action| matches!(action, Action::Throw(_))) as u32;
            }
            Outcome::Unsolvable => unsolvable += 1,
            Outcome::Limit => panic!("limit reached in\n{}", level.to_toml()),
        }
    }
    assert!(solved > 200 && unsolvable > 200 && with_stones > 20, "{solved} {unsolvable} {with_stones}");
}

#[test]
fn agrees_with_the_oracle_on_levels_with_companions() {
    let (mut solved, mut unsolvable) = (0, 0);
    for seed in 0..300 {
        let level = random_party_level(&mut Random::new(seed, 3), 4, 2);
        let (start, outcome) = (State::start(&level), Search::new(&level, MAX_STATES).finish());
        assert_eq!(outcome.par(), oracle(&level, &start, is_won).0, "{}", level.to_toml());
        if level.ends_in_light() {
            let wakes = oracle(&level, &start, |next| is_won(next) || next.ring > 0).0;
            assert_eq!(Search::onward(&level, &start, MAX_STATES).finish().par(), wakes);
        }
        match outcome {
            Outcome::Solved(moves) => {
                assert_eq!(replay(&level, &moves).game().status(), Status::Won);
                solved += 1;
            }
            _ => unsolvable += 1,
        }
    }
    assert!(solved > 50 && unsolvable > 50, "{solved} {unsolvable}");
}

#[test]
fn goes_on_from_any_position_to_the_goal_or_the_princess() {
    let mut princesses = 0;
    for seed in 0..500 {
        let random = &mut Random::new(seed, 1);
        let level = random_level(random, 6);
        let mut state = State::start(&level);
        for _ in 0..6 {
            let next = state.after(&level, *random.pick(&every_action(&state)).unwrap());
            state =
                next.ok().filter(|next| next.status == Status::Playing && next.ring == 0).unwrap_or(state);
        }
        let par = Search::onward(&level, &state, MAX_STATES).finish().par();
        assert_eq!(
            par,
            oracle(&level, &state, |next| is_won(next) || next.ring > 0).0,
            "{}",
            level.to_toml()
        );
        princesses += (par.is_some() && level.princess.is_some()) as u32;
    }
    assert!(princesses > 5);
}

#[test]
fn slicing_the_work_changes_nothing() {
    for seed in 0..60 {
        let level = random_level(&mut Random::new(seed, 2), 7);
        let (mut whole, mut sliced) = (Search::new(&level, MAX_STATES), Search::new(&level, MAX_STATES));
        let mut before = sliced.states();
        while sliced.advance(1).is_none() {
            assert!(sliced.states() - before <= 29, "one unit of work expands one state at most");
            before = sliced.states();
        }
        assert_eq!((whole.finish(), whole.states()), (sliced.finish(), sliced.states()));
    }
}

#[test]
fn a_limit_is_not_unsolvable() {
    let mut search = Search::new(&big(), 1000);
    assert_eq!(search.finish(), Outcome::Limit);
    assert!(search.states() < 1030);
    let audit = Audit::complete(&big(), 50);
    assert_eq!(audit.matters(Change::NoGuard(0)), None);
    assert_eq!(audit.turns_added(), None);
}

#[test]
fn large_states_stop_at_the_memory_limit_before_the_state_limit() {
    let mut search = Search::new(&crowded(), 300_000);
    assert_eq!(search.finish(), Outcome::Limit);
    // Each is about a kilobyte, and this limit allows 16 MiB.
    assert!((10_000..20_000).contains(&search.states()), "{}", search.states());
}

#[test]
fn the_audit_tells_what_matters() {
    let blinker = "kind = 'blinking'; at = [2, 1]; cells = [[2, 0]]; on = false";
    let level =
        level("@..gG~X ##.##..", "stones = 1", &[blinker, "kind = 'mirror'; at = [5, 1]; slant = 'rising'"]);
    let audit = Audit::complete(&level, MAX_STATES);
    assert_eq!((audit.baseline().unwrap().par(), audit.turns_added()), (Some(7), Some(1)));
    let key = Change::NoKey(Metal::Gold, Cell::new(3, 0));
    let matter: Vec<_> =
        Change::all(&level).into_iter().filter(|&change| audit.matters(change).unwrap()).collect();
    assert_eq!(matter, [Change::NoGuards, Change::NoGuard(0), Change::WallForGuard(0), key]);
    assert_eq!(audit.outcome(key), Some(&Outcome::Unsolvable));
    assert_eq!(audit.findings().len(), 9);

    let mut sliced = Audit::new(&level, &Change::all(&level), MAX_STATES);
    let slices = (0..).take_while(|_| !sliced.advance(5)).count();
    assert!(slices > 9);
    assert_eq!(sliced.findings(), audit.findings());
}

#[test]
fn a_princess_level_is_judged_without_her() {
    let audit = Audit::complete(&Level::read(&example("princess.toml")).unwrap(), MAX_STATES);
    assert_eq!(audit.findings()[0].outcome, Outcome::Unsolvable);
    assert_eq!(audit.baseline().unwrap().par(), Some(7));
}

#[test]
fn a_hint_is_the_next_move_or_says_how_far_to_undo() {
    let advice = |fields: &str, rows: &str, actions: &[Action]| {
        let mut hint = Hint::new(&replay(&level(rows, fields, &[]), actions), MAX_STATES);
        std::iter::repeat_with(|| hint.advance(3)).flatten().next().unwrap()
    };
    let (left, right) = (Action::Step(Dir::Left), Action::Step(Dir::Right));
    assert_eq!(advice("", "X.@.>>..", &[right]), Advice::Play(left, 3));
    for waits in 0..9 {
        let actions = [vec![Action::Wait; 8 - waits], vec![right; 3], vec![Action::Wait; waits]].concat();
        assert_eq!(advice("", "X.@.>...", &actions), Advice::Undo(waits + 1));
    }
    assert_eq!(advice("undo = false", "X.@>.", &[right, right]), Advice::Restart);
    assert_eq!(advice("", "X#@..", &[right]), Advice::Hopeless);
    assert_eq!(advice("[princess]", "@.....X", &[right]), Advice::Play(right, 1));
    assert_eq!(advice("[princess]", "@.....X", &[right, right]), Advice::Approach);
}

fn peak_megabytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("0");
    line.trim().trim_end_matches(" kB").parse::<u64>().unwrap() / 1024
}

fn best_millis(runs: usize, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..runs).map(time).fold(f64::MAX, f64::min)
}

/// Its peak memory is the process's, so it is true only when this is run alone.
#[test]
#[ignore = "a benchmark"]
fn bench_ninja_solver() {
    let mut states = 0;
    let solver = best_millis(5, || {
        let mut search = Search::new(&big(), MAX_STATES);
        assert_eq!(search.finish().par(), Some(61));
        states = search.states();
    });
    println!("ninja solver on big.toml: {solver:.1} ms\nninja solver's states: {states} states");
    println!("ninja solver's peak memory: {} MB", peak_megabytes());
    let plain = best_millis(2, || {
        let (par, kept) = oracle(&big(), &State::start(&big()), is_won);
        assert_eq!(par, Some(61));
        states = kept;
    });
    println!("ninja plain search on big.toml: {plain:.1} ms\nninja plain search's states: {states} states");
    println!("ninja solver's speed-up: {:.1} times", plain / solver);
}

#[test]
#[ignore = "a benchmark"]
fn bench_three_heroes_and_four_wolves() {
    let mut states = 0;
    let solver = best_millis(3, || {
        let mut search = Search::new(&big_together(), MAX_STATES);
        assert!(search.finish().par().is_some());
        states = search.states();
    });
    println!("ninja solver on big-together.toml: {solver:.0} ms, {states} states, {} MB", peak_megabytes());
}

#[test]
#[ignore = "a benchmark"]
fn bench_ninja_slices() {
    for (name, level) in
        [("big.toml", big()), ("big-together.toml", big_together()), ("32x32 with 32 guards", crowded())]
    {
        // The best of three for each slice, so that another process's turn is not counted.
        let mut slices: Vec<f64> = Vec::new();
        for _ in 0..3 {
            let (mut search, mut done, mut index) = (Search::new(&level, MAX_STATES), false, 0);
            while !done {
                slices.resize(slices.len().max(index + 1), f64::MAX);
                slices[index] = slices[index].min(best_millis(1, || done = search.advance(10_000).is_some()));
                index += 1;
            }
        }
        println!(
            "ninja longest slice of 10000 work on {name}: {:.2} ms",
            slices.into_iter().fold(0.0, f64::max)
        );
    }
}
