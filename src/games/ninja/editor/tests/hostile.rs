//! The largest and most crowded levels that a file can hold.

use super::{
    super::analysis::{Analysis, Verdict},
    *,
};
use crate::rules::{
    grid::Grid,
    ninja::{Guard, Metal, Tile, MAX_GUARDS, MAX_SIDE},
};
use std::time::{Duration, Instant};

/// 32 guards on 32×32 with nine stones. Two lamps in a row keep the gate out of reach in a way
/// that the map alone does not show, so the search has to try everything.
fn crowded(floor: Tile, guard: &dyn Fn(Cell, u8) -> Guard) -> Draft {
    let mut draft = Draft { stones: 9, ..Draft::new(Grid::new(MAX_SIDE, MAX_SIDE, floor)) };
    for (x, y, tile) in
        [(0, 0, Tile::Start), (31, 31, Tile::Goal), (31, 30, Tile::Wall), (30, 30, Tile::Floor)]
    {
        draft.tiles[Cell::new(x, y)] = tile;
    }
    draft.guards.push(Guard::Blinking {
        at: Cell::new(30, 30),
        cells: vec![Cell::new(30, 31), Cell::new(29, 31)],
        on: true,
    });
    for index in 0..MAX_GUARDS as i32 - 1 {
        let at = Cell::new(3 + index % 6 * 5 - index / 6 % 2, 3 + index / 6 * 4);
        if !floor.is_plain() {
            draft.tiles[at] = Tile::Floor;
        }
        draft.guards.push(guard(at, index as u8));
    }
    draft
}

pub fn hostile_levels() -> [(&'static str, Draft); 6] {
    let facing = Dir::Right;
    let patrol =
        |at: Cell, n: u8| Guard::Patrolling { path: vec![at, Cell::new(at.x + 1 + n as i32 % 3, at.y)] };
    let sweep = |at: Cell, _| {
        let corners = (1..62).map(|turn| Cell::new((turn + 1) / 2 % 2 * 31, turn / 2));
        Guard::Patrolling { path: [at].into_iter().chain(corners).collect() }
    };
    [
        ("onions", crowded(Tile::Floor, &|at, n| Guard::Suspicion { at, range: 9, forgets: Some(60 + n) })),
        ("chasers", crowded(Tile::Floor, &|at, _| Guard::Chaser { at, facing, radius: 3 })),
        ("warm beams", crowded(Tile::Warm, &|at, _| Guard::Rotating { at, facing, range: 2 })),
        ("patrols", crowded(Tile::Floor, &patrol)),
        (
            "keys",
            crowded(Tile::Key(Metal::Gold), &|at, n| Guard::Static { at, radius: 1, regrow: Some(n + 1) }),
        ),
        ("flaws", crowded(Tile::Door(Metal::Gold), &sweep)),
    ]
}

#[test]
fn a_crowded_level_can_be_edited_while_it_is_being_solved() {
    for (name, draft) in hostile_levels() {
        let tester = &mut Tester::new();
        open(tester, &draft.to_toml()).wait(100);
        let expected = if name == "flaws" { "to fix" } else { "Solving…" };
        assert!(tester.text().contains(expected), "{name}: {}", tester.text());
        assert!(tester.app.page.controls.len() < 100, "{name}");
        assert_eq!(saved(press_cells(tester, &[(1, 1)])).tiles[Cell::new(1, 1)], Tile::Wall);
        assert_eq!(tester.next_frame == Some(0.0), name != "flaws");
    }
}

/// Each time is the least of three rounds, since the work is the same and the machine may be busy.
#[test]
#[ignore = "a benchmark"]
fn bench_editor() {
    for (name, draft) in hostile_levels() {
        let mut verdict = Verdict::Solving;
        let rounds = [(); 3].map(|()| {
            let start = Instant::now();
            let mut analysis = Analysis::new(&draft);
            let mut times = vec![start.elapsed()];
            while analysis.verdict() == Verdict::Solving {
                let start = Instant::now();
                analysis.advance();
                times.push(start.elapsed());
            }
            verdict = analysis.verdict();
            times
        });
        let least = |slice| rounds.iter().map(|times: &Vec<_>| times[slice]).min().unwrap();
        let times: Vec<Duration> = (0..rounds[0].len()).map(least).collect();
        let (slowest, all) = (times[1..].iter().max(), times.iter().sum::<Duration>());
        println!(
            "{name}: checked in {:?}; slowest of {} slices {slowest:?}; {verdict:?} after {all:?}",
            times[0],
            times.len() - 1
        );
    }
}
