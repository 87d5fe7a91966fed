use super::*;
use crate::rules::random::Random;
use std::{collections::HashSet, hint::black_box, time::Instant};

/// The fewest keys that win, found by trying every key in every state, one key at a time. Counts
/// above `largest` are not typed, as they reach past every wall of these small mazes.
fn brute_force(setup: &Setup, largest: u32) -> u32 {
    let mut seen = HashSet::new();
    let mut layer = vec![Maze::start(setup)];
    let mut events = Vec::new();
    while !layer.is_empty() {
        let mut next = Vec::new();
        for maze in &layer {
            for key in "hjkl0123456789^$gG.\u{1b}".chars() {
                let mut maze = maze.clone();
                events.clear();
                maze.press(key, &mut events);
                if maze.status == Status::Won {
                    return maze.keystrokes;
                }
                let too_large =
                    key.is_ascii_digit() && maze.pending().parse().is_ok_and(|n: u32| n > largest);
                if !too_large && seen.insert((maze.spot, maze.typing)) {
                    next.push(maze);
                }
            }
        }
        layer = next;
    }
    panic!("nothing wins");
}

#[track_caller]
fn wins_in_exactly_par(setup: &Setup) -> u32 {
    let mut maze = Maze::start(setup);
    let par = maze.par().clone();
    maze.apply(&Input::Keys(par.solution()));
    assert_eq!((maze.status(), maze.keystrokes()), (Status::Won, par.keystrokes), "{}", setup.to_toml());
    assert_eq!(par.solution().len() as u32, par.keystrokes);
    par.keystrokes
}

#[test]
fn the_solution_wins_in_exactly_par_keys() {
    for seed in 0..20 {
        for (rows, columns) in [(8, 8), (16, 24), (24, 32), (32, 48), (100, 8), (100, 100)] {
            wins_in_exactly_par(&random(rows, columns, seed));
        }
    }
}

#[test]
fn brute_force_finds_nothing_shorter_on_tiny_mazes() {
    for seed in 0..12 {
        let setup = random(8, 8, seed);
        assert_eq!(brute_force(&setup, 10), wins_in_exactly_par(&setup), "seed {seed}");
    }
}

/// Strips two tiles across have loops, long runs, and keys and exits in mid-passage.
#[test]
fn brute_force_agrees_on_open_ground_with_any_motions_held_back() {
    let mut random = Random::new(4, 0);
    let (mut tried, mut with_dot) = (0, 0);
    while tried < 60 {
        let (width, height) = *random.pick(&[(16, 4), (4, 16)]).unwrap();
        let mut tiles = vec!['#'; width * height];
        let mut inside: Vec<usize> =
            (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| y * width + x)).collect();
        random.shuffle(&mut inside);
        for (&index, symbol) in inside.iter().zip("SKE".chars().chain(['.'; 20])) {
            tiles[index] = symbol;
        }
        let map: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
        let motions: Vec<_> =
            ["line", "column", "row", "repeat"].into_iter().filter(|_| random.below(2) == 0).collect();
        let largest = *random.pick(&[0, 3, 4, 9, 15]).unwrap();
        let limits = format!("motions = {motions:?}\nlargest_count = {largest}");
        let Ok(setup) = Setup::from_toml(&lesson_text(&limits, &map.join("\n"))) else { continue };
        assert_eq!(brute_force(&setup, largest + 1), wins_in_exactly_par(&setup), "{}", setup.to_toml());
        let solution = Maze::start(&setup).par().solution();
        with_dot += usize::from(solution.contains('.'));
        tried += 1;
    }
    assert!(with_dot > 0);
}

#[test]
fn brute_force_agrees_on_the_lessons() {
    for setup in (0..Lesson::COUNT).map(Setup::lesson) {
        let board = setup.board();
        let largest = board.width().max(board.height()).min(i32::from(board.allowed.largest_count) + 1);
        assert_eq!(brute_force(&setup, largest as u32), wins_in_exactly_par(&setup), "{}", setup.to_toml());
    }
}

#[test]
fn each_lesson_needs_its_own_motions_for_par() {
    type Without = fn(&mut Allowed);
    let counts: Without = |allowed| allowed.largest_count = 0;
    let line: Without = |allowed| allowed.line = false;
    let column: Without = |allowed| allowed.column = false;
    let row: Without = |allowed| allowed.row = false;
    let repeat: Without = |allowed| allowed.repeat = false;
    let taught: [(&[Without], &[&str]); Lesson::COUNT] = [
        (&[], &["h", "j", "k", "l"]),
        (&[counts], &["6l", "16l"]),
        (&[line], &["0", "$"]),
        (&[column], &["gg", "G"]),
        (&[row], &["4G", "5G", "3G"]),
        (&[repeat], &["8l..", "9h."]),
        (&[counts, line, column, row, repeat], &["6l.", "5G", "gg"]),
    ];
    for (index, (needs, legs)) in taught.into_iter().enumerate() {
        let (setup, name) = (Setup::lesson(index), Lesson::name_of(index));
        assert!(matches!(&setup, Setup::Lesson(lesson) if lesson.index() == Some(index)), "{name}");
        assert_eq!(setup.time_limit(), None);
        let keystrokes = wins_in_exactly_par(&setup);
        for without in needs {
            let mut board = setup.board();
            without(&mut board.allowed);
            assert!(Par::find(&board).keystrokes > keystrokes, "{name} without {:?}", board.allowed);
        }
        let par = Par::find(&setup.board());
        assert!(
            legs.iter().all(|keys| par.legs.iter().any(|leg| leg.keys == *keys)),
            "{name}: {}",
            par.solution()
        );
        assert!(!par.solution().contains('^'), "{name}");
    }
}

#[test]
#[ignore = "benchmark"]
fn bench_maze_generation_and_par() {
    const SEEDS: u64 = 200;
    // 100×160 is larger than a player may ask for: it has ten times the large maze's tiles.
    for (name, rows, columns) in [("large", 32, 48), ("ten times large", 100, 160)] {
        let start = Instant::now();
        let boards: Vec<Board> = (0..SEEDS).map(|seed| carve::carve(rows, columns, seed)).collect();
        let carved = start.elapsed();
        for board in &boards {
            black_box(Par::find(board));
        }
        let each = |time: std::time::Duration| time.as_secs_f64() * 1e3 / SEEDS as f64;
        println!("maze generation, {name}: {:.3} ms", each(carved));
        println!("maze par, {name}: {:.3} ms", each(start.elapsed() - carved));
        let tiles = (boards[0].width() * boards[0].height()) as usize;
        println!("maze par table, {name}: {} KB", tiles * size_of::<super::super::par::Arrivals>() / 1024);
    }
}
