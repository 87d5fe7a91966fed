use super::*;
use crate::rules::{forest::route::Route, paths::Distances};

#[test]
fn the_tale_has_its_stated_numbers() {
    for (level, flowers, step, trees, bomb, cloak) in [
        (1, 20, 500, [60, 40], [0, 0], [0, 0]),
        (2, 25, 400, [60, 40], [5, 5], [0, 0]),
        (3, 30, 350, [66, 44], [4, 7], [8, 40]),
        (4, 30, 350, [66, 44], [4, 7], [8, 40]),
    ] {
        let [full, compact] = [false, true].map(|compact| Numbers::of_level(level, compact));
        assert_eq!([full.size, compact.size], [20, 15]);
        assert_eq!([full.trees, compact.trees], trees);
        assert_eq!((full.flowers, full.wolf_step, full.red_step), (flowers, step * MS, 150 * MS));
        assert_eq!([full.stun, full.bomb_cooldown], bomb.map(|seconds| seconds * SECOND));
        assert_eq!([full.cloak, full.cloak_cooldown], cloak.map(|seconds| seconds * SECOND));
        assert_eq!(Numbers { size: 20, trees: full.trees, ..compact }, full);
    }
    let wolves = [1, 3, 4, 6, 7, LAST_LEVEL].map(|level| Numbers::of_level(level, false).wolves);
    assert_eq!(wolves, [1, 1, 2, 2, 3, 3]);
    let feel = feel();
    assert_eq!((feel.compact_below_px, feel.early_presses, feel.hold), (420, 2, 200 * MS));
    assert_eq!(
        [feel.bubble, feel.blast, feel.scorch, feel.look],
        [3, 1, 3, 5].map(|seconds| seconds * SECOND)
    );
}

#[test]
fn a_thousand_seeds_a_level_and_size_give_valid_boards() {
    for (level, compact) in [1, 2, 3, 4, 7].into_iter().flat_map(|level| [(level, false), (level, true)]) {
        for seed in 0..1000 {
            let game = Forest::start(&Setup::new(seed, level, compact));
            let (board, last) = (&game.board, if compact { 14 } else { 19 });
            assert_eq!(
                board.cells().filter(|&cell| board.tile(cell) == Tile::Tree).count() as u64,
                game.numbers.trees
            );
            assert_eq!(game.flowers.len() as u64, game.numbers.flowers);
            assert!(game.flowers.is_sorted_by(|a, b| a < b));
            assert!(game.flowers.iter().all(|flower| board.spots.contains(flower)));
            assert_eq!((game.red.at, board.house()), (cell(0, 0), Some(cell(last, last))));
            assert_eq!(game.wolves[0].at(), if compact { cell(7, 7) } else { cell(10, 10) });
            assert!(board.is_free(cell(0, 1)) && board.is_free(cell(1, 0)));
            for start in game.wolves.iter().map(Wolf::at).chain([game.red.at]) {
                assert!(board.is_free(start) && !board.spots.contains(&start));
            }
            let distances = board.distances(game.red.at, Tile::carries_wolves);
            assert!(board.cells().all(|cell| board.is_free(cell) == distances.at(cell).is_some()));
            assert!(cell(last, last).neighbours().iter().any(|&door| distances.at(door).is_some()));
            assert_eq!((game.held_bombs, game.has_cloak, game.bombs.len()), (0, false, 0));
        }
    }
}

#[test]
fn things_lie_on_exactly_the_cells_that_no_wolf_can_plug() {
    let mut alleys = 0;
    for seed in 0..40 {
        let game = Forest::start(&Setup::new(seed, 3, seed % 4 > 0));
        let (board, size) = (&game.board, game.board.width());
        let mut expected: Vec<Cell> = board.cells().filter(|&cell| board.is_free(cell)).collect();
        expected.retain(|&cell| cell != game.red.at && game.wolf_at(cell).is_none());
        alleys += expected.len() - board.spots.len();
        for plug in board.cells().filter(|&cell| cell != game.red.at) {
            let reach =
                Distances::flood(size, size, game.red.at, &|cell| board.is_free(cell) && cell != plug);
            expected.retain(|&cell| cell == plug || reach.at(cell).is_some());
        }
        assert_eq!(board.spots, expected, "seed {seed}");
    }
    assert!(alleys > 100);
}

#[test]
fn a_star_agrees_with_a_flood_fill_on_length_and_tie_break() {
    let mut random = Random::new(5, 0);
    for seed in 0..150 {
        let board = Forest::start(&Setup::new(seed, 3, seed % 2 == 0)).board;
        let free: Vec<Cell> = board.cells().filter(|&cell| board.is_free(cell)).collect();
        let goal = *random.pick(&free).unwrap();
        let oracle = board.distances(goal, Tile::carries_wolves);
        for &from in &free {
            let route = Route::find(&board, from, goal).unwrap();
            assert_eq!(Some(route.steps() as u32), oracle.at(from));
            assert_eq!(route.first_step(&|_| false), oracle.step_from(from));
        }
    }
}

/// After a deliberate change, copy the file that the failure names over the catalogue.
#[test]
fn seeds_give_the_boards_and_items_in_the_catalogue() {
    let mut text =
        "R Red, W wolf, f flower, # tree, H house; b the first three bombs, c the cloak.\n".to_owned();
    for (seed, level) in [(0, 1), (7, 1), (7, 2), (7, 3), (7, 4), (u64::MAX, 7)] {
        for compact in [false, true] {
            let mut game = Forest::start(&Setup::new(seed, level, compact));
            text += &format!("\nseed {seed}, level {level}, size {}", game.board.width());
            text += &game.cloak_due.map_or("\n".into(), |due| format!(", cloak at {} ms\n", due / MS));
            game.invisible_until = Some(41 * SECOND);
            play(&mut game, "wait 40000");
            let mut rows = game.board.rows();
            let wolves = game.wolves.iter().map(Wolf::at).collect();
            let cloak = game.cloak.into_iter().collect();
            for (cells, symbol) in [
                (vec![game.red.at], "R"),
                (wolves, "W"),
                (game.flowers, "f"),
                (game.bombs, "b"),
                (cloak, "c"),
            ] {
                for Cell { x, y } in cells {
                    rows[y as usize].replace_range(x as usize..=x as usize, symbol);
                }
            }
            text += &(rows.join("\n") + "\n");
        }
    }
    if text != include_str!("../../../../tests/catalogue/forest.txt") {
        let path = std::env::temp_dir().join("gridtales-forest-catalogue.txt");
        std::fs::write(&path, text).unwrap();
        panic!("seeds no longer give tests/catalogue/forest.txt; they give {}", path.display());
    }
}
