//! Reading, writing and refusing level files.

use super::*;

/// Each flaw as "key line guard cell suggestion", with the parts that it has.
fn flaws(text: &str) -> Vec<String> {
    let describe = |flaw: Flaw| {
        let Flaw { fault, cell, .. } = flaw;
        let parts = [
            fault.key.rsplit('.').next().map(str::to_owned),
            fault.line.map(|line| format!("line {line}")),
            fault.guard.map(|guard| format!("guard {guard}")),
            cell.map(|cell| format!("{},{}", cell.x, cell.y)),
            fault.suggestion.clone(),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    Level::read(text).unwrap_err().into_iter().map(describe).collect()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = example("big.toml");
    let indented: String = clean.lines().map(|line| format!(" \t{line}  \n\n")).collect();
    let shouted =
        clean.replace("rotating", "Rotating").replace("\"left\"", "\"LEFT\"").replace("rising", "Rising");
    let windows = format!("\u{FEFF}{}", clean.trim_end().replace('\n', "\r\n"));
    for text in [indented, shouted, windows] {
        assert_eq!(Level::read(&text), Ok(Level::read(&clean).unwrap()));
    }
}

#[test]
fn each_fault_of_a_map_names_its_line() {
    let doors = format!("@X. {}", ["GGG"; 6].join(" "));
    for (rows, fields, expected) in [
        ("..X", "", &["no_start line 1"][..]),
        ("@.. ..@", "", &["second_start line 3 2,1", "no_goal line 1"]),
        ("@X XX", "", &["second_goal line 3 0,1", "second_goal line 3 1,1"]),
        ("@.X  ..", "", &["ragged line 4"]),
        ("@.x ?.V", "", &["tile line 2 X", "tile line 3", "tile line 3 v"]),
        ("@.X .\u{200B}..", "", &["invisible line 3"]),
        ("", "", &["size line 1"]),
        (&format!("@X{}", ".".repeat(31)), "", &["size line 1"]),
        (&format!("@ X{}", " .".repeat(31)), "", &["size line 1"]),
        (&doors, "", &["doors line 8 1,6", "doors line 8 2,6"]),
        ("@X", "stones = 10\nwarm_turns = 0", &["number line 4", "number line 5"]),
        ("@X", "stones = -1\nundo = 'no'\nname = 3", &["text line 6", "number line 4", "switch line 5"]),
        ("@X", "stoens = 1\nUndo = true", &["unknown_field line 5 undo", "unknown_field line 4 stones"]),
        ("@X", "[princess]\ntrigger = 100", &["number line 5"]),
        ("@X", "princess = true\n[guard]", &["princess line 4", "guard_list line 5"]),
        ("@X", "format = 3\nlasers = 1", &["newer_format line 4"]),
        ("@X", "format = 0", &["number line 4"]),
        ("@X", "stones = ", &["toml line 4"]),
        ("@X", &"#".repeat(MAX_BYTES), &["too_long"]),
    ] {
        assert_eq!(flaws(&level_text(rows, fields, &[])), expected, "{rows}");
    }
    assert_eq!(flaws(" \n"), ["empty"]);
    assert_eq!(flaws("name = 'x'"), ["missing line 1"]);
    assert_eq!(flaws("\nmap = \"@.\\n?X\""), ["tile line 2"]);
}

#[test]
fn each_fault_of_a_guard_names_the_guard() {
    let mirror = "kind = 'mirror'; at = [2, 1]; slant = 'rising'";
    for (guard, expected) in [
        ("kind = 'rotateing'", "unknown_word line 12 guard 2 rotating"),
        ("knid = 'static'; at = [1, 0]", "unknown_field line 12 guard 2 kind"),
        ("kind = 'sniper'; at = [1, 0]", "missing line 11 guard 2"),
        ("kind = 'sniper'; at = [1, 0]; facing = 'lfet'", "unknown_word line 14 guard 2 left"),
        ("kind = 'sniper'; at = [1, 0]; facing = 'left'", "start_lit line 12 guard 2 0,0"),
        ("kind = 'chaser'; at = [1, 0]; cells = []", "unknown_field line 14 guard 2"),
        ("kind = 'chaser'; at = [1, 0]; radius = 0", "number line 14 guard 2 1,0"),
        ("kind = 'suspicion'; at = [1, 0]; forgets = 1000", "number line 14 guard 2"),
        ("kind = 'chaser'; at = [1, 0, 0]", "cell line 13 guard 2"),
        ("kind = 'chaser'; at = [1]", "cell line 13 guard 2"),
        ("kind = 'chaser'; at = [1, 9999999999]", "cell line 13 guard 2"),
        ("kind = 'chaser'; at = [-1, 0]", "off_board line 13 guard 2 -1,0"),
        ("kind = 'chaser'; at = [0, 0]", "not_floor line 13 guard 2 0,0"),
        ("kind = 'chaser'; at = [2, 1]", "shared_cell line 13 guard 2 2,1"),
        ("kind = 'blinking'; at = [1, 0]; cells = [1, 1]", "cells line 14 guard 2"),
        ("kind = 'blinking'; at = [1, 0]; cells = [[4, 0]]", "off_board line 14 guard 2 4,0"),
        ("kind = 'patrolling'; path = []", "short_path line 13 guard 2"),
        ("kind = 'patrolling'; path = [[1, 0], [1, 0]]", "same_corner line 13 guard 2 1,0"),
        ("kind = 'patrolling'; path = [[1, 0], [0, 1]]", "slanted line 13 guard 2 0,1"),
        ("kind = 'patrolling'; path = [[1, 0], [3, 0]]", "route_blocked line 13 guard 2 2,0"),
        ("kind = 'patrolling'; path = [[1, 1], [1, 2]]", "route_blocked line 13 guard 2 1,2"),
        ("kind = 'patrolling'; path = [[1, 1], [3, 1]]", "route_blocked line 13 guard 2 2,1"),
    ] {
        assert_eq!(flaws(&level_text("@.#. .... .G.X", "", &[mirror, guard])), [expected], "{guard}");
    }
}

#[test]
fn the_thirty_third_guard_is_one_too_many() {
    let mut draft = Draft::new(Grid::new(MAX_SIDE, 3, Tile::Floor));
    (draft.tiles[Cell::new(0, 0)], draft.tiles[Cell::new(1, 0)]) = (Tile::Start, Tile::Goal);
    draft.guards = (0..MAX_SIDE).map(|x| Guard::new(Kind::Mirror, Cell::new(x, 1))).collect();
    assert!(draft.build().is_ok());
    draft.guards.push(Guard::new(Kind::Mirror, Cell::new(0, 2)));
    assert_eq!(flaws(&draft.to_toml()), ["guards line 169 guard 33 0,2"]);
}

#[test]
fn a_draft_reads_back_as_written_even_when_invalid() {
    for seed in 0..200 {
        let mut draft = random_level(&mut Random::new(seed, 3), 9).draft().clone();
        assert_eq!(Draft::read(&draft.to_toml()).as_ref(), Ok(&draft));
        draft.name = "Đêm \"\"\" \\ \n[inputs]\n\u{7F}\u{0}".into();
        (draft.undo, draft.preview, draft.stones) = (seed % 2 == 0, seed % 3 == 0, 200);
        draft.guards.extend(Kind::ALL.map(|kind| Guard::new(kind, Cell::new(40, -1))));
        assert_eq!(Draft::read(&draft.to_toml()).as_ref(), Ok(&draft));
        assert!(draft.build().unwrap_err().len() > 8);
    }
}

/// Damages valid files at random. What is accepted must be playable; what is refused must say where.
fn damage(cases: u64) {
    let pieces =
        ["0", "-1", "99", "255", "4294967296", "[", "]", "\"", "\n", "[[guard]]\n", "@", "G", "é", "\0", "."];
    let mut accepted = 0;
    for seed in 0..cases {
        let random = &mut Random::new(seed, 4);
        let mut text: Vec<String> = random_level(random, 5).to_toml().chars().map(String::from).collect();
        for _ in 0..random.between(1, 3) {
            let digits: Vec<usize> = (0..text.len()).filter(|&at| text[at].parse::<u8>().is_ok()).collect();
            let (anywhere, piece) = (random.below(text.len()), random.pick(&pieces).unwrap().to_string());
            match random.below(4) {
                0 => text[anywhere].clear(),
                1 => text[anywhere] = piece,
                2 => text[*random.pick(&digits).unwrap_or(&0)] = piece,
                _ => text[*random.pick(&digits).unwrap_or(&0)] = random.below(6).to_string(),
            }
        }
        match Level::read(&text.concat()) {
            Ok(level) => {
                accepted += 1;
                assert_eq!(Level::read(&level.to_toml()).as_ref(), Ok(&level));
                if let Outcome::Solved(moves) = Search::new(&level, 300).finish() {
                    assert_eq!(replay(&level, &moves).game().status(), Status::Won);
                }
            }
            Err(flaws) => {
                let placed = |flaw: &Flaw| flaw.fault.line.is_some() || flaw.fault.key == "fault.not_text";
                assert!(!flaws.is_empty() && flaws.iter().all(placed), "{flaws:?}");
            }
        }
    }
    assert!(accepted > cases / 20);
}

#[test]
fn a_damaged_file_is_refused_or_playable() {
    damage(3000);
}

#[test]
#[ignore = "a million cases"]
fn million_damaged_levels() {
    damage(1_000_000);
}
