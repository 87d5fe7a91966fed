//! Strokes, undo and the solver's review, with no screen.

use super::{
    super::{
        analysis::{Analysis, Verdict},
        document::{Document, Mode},
        edits,
        tools::TOOLS,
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

fn stroke(document: &mut Document, tool: Tool, cells: &[(i32, i32)]) {
    document.tool = tool;
    document.press(Cell::new(cells[0].0, cells[0].1));
    cells.iter().for_each(|&(x, y)| document.drag(Cell::new(x, y)));
    document.release();
}

fn rows(document: &Document) -> String {
    document.draft.tiles.rows(|cell| document.draft.tiles[cell].symbol()).join(" ")
}

fn reviewed(draft: &Draft) -> (Verdict, Vec<String>) {
    let mut analysis = Analysis::new(draft);
    while !analysis.advance() {}
    (analysis.verdict(), analysis.remarks(Lang::English).into_iter().map(|remark| remark.text).collect())
}

#[test]
fn a_fast_stroke_leaves_no_gap_spares_the_ends_and_the_guards_and_is_one_undo() {
    let before = draft(".@..X..", &["kind = 'static'; at = [3, 0]"]);
    let mut document = Document::new(before.clone());
    stroke(&mut document, Tool::Paint(Tile::Wall), &[(0, 0), (6, 0)]);
    assert_eq!(rows(&document), "#@#.X##");
    document.undo();
    assert_eq!((&document.draft, document.can_undo()), (&before, false));
    document.redo();
    assert_eq!(rows(&document), "#@#.X##");
}

#[test]
fn a_stroke_that_begins_on_its_own_tile_takes_only_that_kind_away() {
    let mut document = Document::new(draft("#g#~#@X", &[]));
    stroke(&mut document, Tool::Paint(Tile::Wall), &[(0, 0), (6, 0)]);
    assert_eq!(rows(&document), ".g.~.@X");
}

#[test]
fn one_way_tiles_point_along_the_stroke_and_a_key_follows_it() {
    let mut document = Document::new(draft("@... .... ...X", &[]));
    stroke(&mut document, Tool::Paint(Tile::OneWay(Dir::Right)), &[(3, 0), (2, 0), (2, 2)]);
    stroke(&mut document, Tool::Paint(Tile::Key(Metal::Gold)), &[(0, 1), (1, 1), (1, 2)]);
    assert_eq!(rows(&document), "@.v< ..v. .gvX");
}

#[test]
fn a_carried_piece_harms_nothing_that_it_passes_and_never_lands_on_an_end() {
    let mut document = Document::new(draft("@#g.X", &[]));
    stroke(&mut document, Tool::Paint(Tile::Wall), &[(0, 0), (4, 0)]);
    assert_eq!(rows(&document), ".#g@X");
}

#[test]
fn a_route_goes_round_walls_closes_into_a_loop_and_can_be_taken_back() {
    let mut document = Document::new(draft("...@ .#.. ...X", &[]));
    let tool = Tool::Place(Kind::Patrolling);
    let path = |document: &Document| match &document.draft.guards[..] {
        [Guard::Patrolling { path }] => path.iter().map(|cell| (cell.x, cell.y)).collect::<Vec<_>>(),
        guards => panic!("{guards:?}"),
    };
    for cell in [(0, 0), (2, 0), (1, 2), (0, 0)] {
        stroke(&mut document, tool, &[cell]);
    }
    assert_eq!(path(&document), [(0, 0), (2, 0), (2, 2), (0, 2), (0, 0)]);
    assert!(document.draft.build().is_ok());
    stroke(&mut document, tool, &[(0, 2)]);
    stroke(&mut document, tool, &[(1, 1)]);
    assert_eq!(path(&document), [(0, 0), (2, 0), (2, 2), (0, 2)]);
    assert_eq!(document.refusal.map(|fault| fault.key), Some("editor.no_way"));
}

#[test]
fn a_smaller_board_keeps_its_ends_and_drops_what_falls_off() {
    let guards = ["kind = 'blinking'; at = [1, 0]; cells = [[2, 0], [3, 0]]", "kind = 'static'; at = [3, 0]"];
    let mut document = Document::new(draft("@... ..#X", &guards));
    Property::Width.set(&mut document, 3);
    assert_eq!(document.cut_off, Some(3));
    assert_eq!(document.draft, draft("@.. ..X", &["kind = 'blinking'; at = [1, 0]; cells = [[2, 0]]"]));
}

#[test]
fn any_resizes_and_shifts_that_end_where_they_began_lose_nothing() {
    for seed in 0..20 {
        let (mut random, first) =
            (Random::new(seed, 0), Draft::read(&story(1 + seed as usize % 12)).unwrap());
        let (mut document, mut back) = (Document::new(first.clone()), Cell::default());
        for _ in 0..10 {
            let shift = Cell::new(random.between(-2, 2), random.between(-2, 2));
            document.resize(random.between(1, 16), random.between(1, 16), shift);
            back = Cell::new(back.x - shift.x, back.y - shift.y);
        }
        document.resize(first.tiles.width(), first.tiles.height(), back);
        assert_eq!(document.draft, first, "seed {seed}");
    }
}

#[test]
fn one_guard_too_many_is_refused_with_the_reason() {
    let mut document = Document::new(edits::blank());
    (8..=8 + MAX_GUARDS as i32)
        .for_each(|n| stroke(&mut document, Tool::Place(Kind::Mirror), &[(n % 8, n / 8)]));
    assert_eq!(document.draft.guards.len(), MAX_GUARDS);
    assert_eq!(document.refusal.map(|fault| fault.key), Some("fault.ninja.guards"));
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
    assert_eq!(Analysis::new(&draft(&rows, &[path])).verdict(), Verdict::Flawed(64));
}

#[test]
fn a_search_that_gives_up_is_not_called_unsolvable() {
    let mut analysis = Analysis::within(&Draft::read(&story(7)).unwrap(), 20);
    while !analysis.advance() {}
    assert_eq!(analysis.verdict(), Verdict::Limit);
}

#[test]
fn three_heroes_and_four_wolves_are_searched_in_slices_and_called_too_large_at_the_limit() {
    let draft = Draft::read(include_str!("../../../../../tests/examples/big-together.toml")).unwrap();
    let (mut analysis, mut slices) = (Analysis::within(&draft, 5000), 0);
    while !analysis.advance() {
        slices += 1;
    }
    assert!(slices > 5, "{slices}");
    assert!(analysis.verdict().text(Default::default(), true).contains("too large to prove"));
}

#[test]
fn any_edits_leave_a_draft_that_reads_back_and_undo_and_redo_retrace_them() {
    for seed in 0..40 {
        let mut random = Random::new(seed, 0);
        let first = if seed % 2 == 0 { edits::blank() } else { Draft::read(FLAWED).unwrap() };
        let mut document = Document::new(first.clone());
        for _ in 0..120 {
            let (width, height) = (document.draft.tiles.width(), document.draft.tiles.height());
            let cells = [(); 2].map(|()| (random.between(0, width - 1), random.between(0, height - 1)));
            let (guard, value) = (random.below(4), random.between(-1, 10));
            let properties = [
                Property::Width,
                Property::Height,
                Property::Reach(guard),
                Property::Timer(guard),
                Property::Lit(guard),
            ];
            match random.below(16) {
                pick @ 0..=4 if value % 2 == 0 => properties[pick].set(&mut document, value),
                5 => document.resize(width, height, Cell::new(value % 2, -1)),
                6 => document.rotate(),
                7 if value > 2 => document.undo(),
                7 => document.redo(),
                8 => document.mode = Mode::Moving(document.cursor),
                9 => document.finish(),
                pick => stroke(&mut document, TOOLS[random.below(TOOLS.len())].0, &cells[..1 + pick % 2]),
            }
            assert_eq!(Draft::read(&document.draft.to_toml()).as_ref(), Ok(&document.draft), "seed {seed}");
            let analysis = Analysis::new(&document.draft);
            let flaws = analysis.remarks(Lang::Vietnamese);
            assert_eq!(flaws.is_empty(), document.draft.build().is_ok(), "seed {seed}");
            assert!(flaws.iter().flat_map(|flaw| flaw.cell).all(|cell| analysis.flawed.contains(cell)));
        }
        let (last, mut steps) = (document.draft.clone(), 0);
        while document.can_undo() {
            document.undo();
            steps += 1;
        }
        assert_eq!(document.draft, first, "seed {seed}");
        (0..steps).for_each(|_| document.redo());
        assert_eq!(document.draft, last, "seed {seed}");
    }
}
