//! Strokes, undo and the solver's review, with no screen.

use super::{
    super::{
        edits,
        review::{Review, Verdict},
        tools::TOOLS,
        workbench::{Mode, Workbench},
    },
    *,
};
use crate::{
    rules::{
        ninja::{tests::level_text, Guard, Metal, Tile, MAX_GUARDS},
        random::Random,
    },
    ui::locale::Lang,
};

fn draft(rows: &str, guards: &[&str]) -> Draft {
    Draft::read(&level_text(rows, "", guards)).unwrap()
}

fn stroke(bench: &mut Workbench, tool: Tool, cells: &[(i32, i32)]) {
    bench.tool = tool;
    bench.press(Cell::new(cells[0].0, cells[0].1));
    cells.iter().for_each(|&(x, y)| bench.drag(Cell::new(x, y)));
    bench.lift();
}

fn rows(bench: &Workbench) -> String {
    bench.draft.tiles.rows(|cell| bench.draft.tiles[cell].symbol()).join(" ")
}

fn reviewed(draft: &Draft) -> (Verdict, Vec<String>) {
    let mut review = Review::new(draft);
    while !review.advance() {}
    (review.verdict(), review.remarks(Lang::English).into_iter().map(|remark| remark.text).collect())
}

#[test]
fn a_fast_stroke_leaves_no_gap_spares_the_ends_and_the_guards_and_is_one_undo() {
    let before = draft(".@..X..", &["kind = 'static'; at = [3, 0]"]);
    let mut bench = Workbench::new(before.clone());
    stroke(&mut bench, Tool::Paint(Tile::Wall), &[(0, 0), (6, 0)]);
    assert_eq!(rows(&bench), "#@#.X##");
    bench.travel(true);
    assert_eq!((&bench.draft, bench.can_travel(true)), (&before, false));
    bench.travel(false);
    assert_eq!(rows(&bench), "#@#.X##");
}

#[test]
fn a_stroke_that_begins_on_its_own_tile_takes_only_that_kind_away() {
    let mut bench = Workbench::new(draft("#g#~#@X", &[]));
    stroke(&mut bench, Tool::Paint(Tile::Wall), &[(0, 0), (6, 0)]);
    assert_eq!(rows(&bench), ".g.~.@X");
}

#[test]
fn one_way_tiles_point_along_the_stroke_and_a_key_follows_it() {
    let mut bench = Workbench::new(draft("@... .... ...X", &[]));
    stroke(&mut bench, Tool::Paint(Tile::OneWay(Dir::Right)), &[(3, 0), (2, 0), (2, 2)]);
    stroke(&mut bench, Tool::Paint(Tile::Key(Metal::Gold)), &[(0, 1), (1, 1), (1, 2)]);
    assert_eq!(rows(&bench), "@.v< ..v. .gvX");
}

#[test]
fn a_carried_piece_harms_nothing_that_it_passes_and_never_lands_on_an_end() {
    let mut bench = Workbench::new(draft("@#g.X", &[]));
    stroke(&mut bench, Tool::Paint(Tile::Wall), &[(0, 0), (4, 0)]);
    assert_eq!(rows(&bench), ".#g@X");
}

#[test]
fn a_route_goes_round_walls_closes_into_a_loop_and_can_be_taken_back() {
    let mut bench = Workbench::new(draft("...@ .#.. ...X", &[]));
    let tool = Tool::Place(Kind::Patrolling);
    let path = |bench: &Workbench| match &bench.draft.guards[..] {
        [Guard::Patrolling { path }] => path.iter().map(|cell| (cell.x, cell.y)).collect::<Vec<_>>(),
        guards => panic!("{guards:?}"),
    };
    for cell in [(0, 0), (2, 0), (1, 2), (0, 0)] {
        stroke(&mut bench, tool, &[cell]);
    }
    assert_eq!(path(&bench), [(0, 0), (2, 0), (2, 2), (0, 2), (0, 0)]);
    assert!(bench.draft.build().is_ok());
    stroke(&mut bench, tool, &[(0, 2)]);
    stroke(&mut bench, tool, &[(1, 1)]);
    assert_eq!(path(&bench), [(0, 0), (2, 0), (2, 2), (0, 2)]);
    assert_eq!(bench.refusal.map(|fault| fault.key), Some("editor.no_way"));
}

#[test]
fn a_smaller_board_keeps_its_ends_and_drops_what_falls_off() {
    let guards = ["kind = 'blinking'; at = [1, 0]; cells = [[2, 0], [3, 0]]", "kind = 'static'; at = [3, 0]"];
    let mut bench = Workbench::new(draft("@... ..#X", &guards));
    bench.edit(&|draft| Field::Width.set(draft, 3));
    assert_eq!(bench.draft, draft("@.. ..X", &["kind = 'blinking'; at = [1, 0]; cells = [[2, 0]]"]));
}

#[test]
fn one_guard_too_many_is_refused_with_the_reason() {
    let mut bench = Workbench::new(edits::blank());
    (8..=8 + MAX_GUARDS as i32)
        .for_each(|n| stroke(&mut bench, Tool::Place(Kind::Mirror), &[(n % 8, n / 8)]));
    assert_eq!(bench.draft.guards.len(), MAX_GUARDS);
    assert_eq!(bench.refusal.map(|fault| fault.key), Some("fault.ninja.guards"));
}

#[test]
fn the_review_tells_solvable_from_unsolvable_and_names_what_does_not_matter() {
    let (needed, idle) = (
        "kind = 'blinking'; at = [0, 2]; cells = [[1, 0]]",
        "kind = 'mirror'; at = [2, 2]; slant = 'rising'",
    );
    let said = |text: &str| vec![text.to_owned()];
    let corridor = "@..X #### ....";
    assert_eq!(reviewed(&draft(corridor, &[needed])), (Verdict::Solved(4), vec![]));
    assert_eq!(
        reviewed(&draft(corridor, &[needed, idle])),
        (Verdict::Solved(4), said("Mirror cucumber: par is the same without it."))
    );
    assert_eq!(
        reviewed(&draft("@.X", &["kind = 'mirror'; at = [1, 0]; slant = 'rising'"])),
        (Verdict::Unsolvable, said("Mirror cucumber: without it there is a solution."))
    );
}

#[test]
fn a_route_through_hundreds_of_walls_has_only_its_first_marked() {
    let rows = format!("@.X{} {}", ".".repeat(29), vec!["#".repeat(32); 4].join(" "));
    let path = "kind = 'patrolling'; path = [[31, 0], [31, 1], [0, 1], [0, 2], [31, 2], [31, 3], [0, 3]]";
    assert_eq!(Review::new(&draft(&rows, &[path])).verdict(), Verdict::Flawed(64));
}

#[test]
fn a_search_that_gives_up_is_not_called_unsolvable() {
    let mut review = Review::within(&Draft::read(&story(7)).unwrap(), 20);
    while !review.advance() {}
    assert_eq!(review.verdict(), Verdict::Limit);
}

#[test]
fn any_edits_leave_a_draft_that_reads_back_and_undo_and_redo_retrace_them() {
    for seed in 0..40 {
        let mut random = Random::new(seed, 0);
        let first = if seed % 2 == 0 { edits::blank() } else { Draft::read(FLAWED).unwrap() };
        let mut bench = Workbench::new(first.clone());
        for _ in 0..120 {
            let (width, height) = (bench.draft.tiles.width(), bench.draft.tiles.height());
            let cells = [(); 2].map(|()| (random.between(0, width - 1), random.between(0, height - 1)));
            let (guard, value) = (random.below(4), random.between(-1, 10));
            let fields =
                [Field::Width, Field::Height, Field::Reach(guard), Field::Timer(guard), Field::Lit(guard)];
            match random.below(16) {
                pick @ 0..=4 if value % 2 == 0 => bench.edit(&|draft| fields[pick].set(draft, value)),
                5 => bench.edit(&|draft| edits::reframe(draft, width, height, Cell::new(value % 2, -1))),
                6 => bench.turn(),
                7 => bench.travel(value > 2),
                8 => bench.mode = Mode::Moving(bench.cursor),
                9 => bench.settle(),
                pick => stroke(&mut bench, TOOLS[random.below(TOOLS.len())].0, &cells[..1 + pick % 2]),
            }
            assert_eq!(Draft::read(&bench.draft.to_toml()).as_ref(), Ok(&bench.draft), "seed {seed}");
            let review = Review::new(&bench.draft);
            let flaws = review.remarks(Lang::Vietnamese);
            assert_eq!(flaws.is_empty(), bench.draft.build().is_ok(), "seed {seed}");
            assert!(flaws.iter().flat_map(|flaw| flaw.cell).all(|cell| review.flawed.contains(cell)));
        }
        let (last, mut steps) = (bench.draft.clone(), 0);
        while bench.can_travel(true) {
            bench.travel(true);
            steps += 1;
        }
        assert_eq!(bench.draft, first, "seed {seed}");
        (0..steps).for_each(|_| bench.travel(false));
        assert_eq!(bench.draft, last, "seed {seed}");
    }
}
