use super::*;

const FILE: &str = r#"format = 1
time_ms = 20000
map = """
R..f~G
.#..-.
B...~H
"""
[numbers]
stun_ms = 1234
[[wolf]]
kind = "pacer"
at = [0, 2]
step_ms = 400
round = [[3, 2], [3, 0], [2, 0], [2, 2]]
"#;

#[test]
fn each_fault_names_its_cause_and_its_line() {
    let cells = ["1, 0", "2, 0", "3, 0", "0, 1", "2, 1", "3, 1", "1, 2", "2, 2"];
    let eight_wolves = cells.map(|at| format!("[[wolf]]\nkind='grey'\nat=[{at}]\nstep_ms=400\n")).concat();
    for (old, new, key, line) in [
        ("format = 1", "format = 2\nmoon = 1", "fault.newer_format", 1),
        ("format = 1", "format = 0", "fault.number", 1),
        ("20000", "600001", "fault.number", 2),
        ("time_ms", "tme_ms", "fault.unknown_word", 2),
        ("R..f~G", "R..f~G.............", "fault.trail.size", 4),
        ("B...~H", "B..~H", "fault.trail.ragged", 6),
        (".#..", ".#x.", "fault.trail.tile", 5),
        (".#..", ".#\u{200B}..", "fault.invisible", 5),
        ("B...", "B..R", "fault.trail.too_many", 6),
        ("R..f", "R...", "fault.trail.missing", 4),
        ("~G", "~.", "fault.trail.missing", 4),
        ("f~G", "f.G", "fault.trail.plank", 5),
        ("-.", "~.", "fault.trail.cut_off", 4),
        ("R..f~G\n.#..-.\nB...~H", "R..f~G\n.#..-.\nB..H~.", "fault.trail.no_way", 4),
        ("1234", "0", "fault.trail.idle_item", 3),
        ("1234", "-1", "fault.number", 9),
        ("stun_ms", "stn_ms", "fault.unknown_word", 9),
        ("pacer", "pacr", "fault.unknown_word", 11),
        ("pacer", "grey", "fault.trail.round", 11),
        ("at = [0, 2]", "at = [1, 1]", "fault.trail.wolf_cell", 12),
        ("at = [0, 2]", "at = [0, 0]", "fault.trail.wolf_cell", 12),
        ("at = [0, 2]", "at = [-2147483648, 99]", "fault.trail.wolf_cell", 12),
        ("= 400", "= 99", "fault.number", 13),
        ("[3, 0]", "[2, 0]", "fault.trail.slanted", 14),
        ("[[3, 2], [3, 0], [2, 0], [2, 2]]", "[[1, 2], [1, 0]]", "fault.trail.round_blocked", 14),
        ("[[3, 2], [3, 0], [2, 0], [2, 2]]", "[]", "fault.trail.corners", 14),
        ("[[wolf]]", &format!("{eight_wolves}[[wolf]]"), "fault.trail.wolves", 43),
    ] {
        let fault = Trail::read(&FILE.replace(old, new)).unwrap_err();
        assert_eq!((fault.key, fault.line), (key, Some(line)), "{new}");
    }
    assert_eq!(
        Trail::read(&(FILE.to_owned() + &"#".repeat(Trail::MOST_BYTES))).unwrap_err().key,
        "fault.too_large"
    );
}

#[test]
fn a_run_holds_its_whole_trail_and_names_its_own_lines() {
    let own = Setup::of_trail(Trail::read(FILE).unwrap().into()).at_speed(70);
    assert_eq!(own.numbers().stun, 1234 * MS);
    for setup in (1..=TRAILS).map(|number| Setup::of_trail(Trail::of_story(number))).chain([own.clone()]) {
        assert_eq!(Setup::read(&setup.write()), Ok(setup));
    }
    let text = Run::<Forest>::heading(&own).replace(".#..", ".#x.");
    let line = text.lines().position(|line| line.contains(".#x.")).unwrap() + 1;
    assert_eq!(Run::<Forest>::from_text(&text).err().unwrap().line, Some(line));
}

#[test]
fn blanks_round_a_map_and_capitals_in_words_change_nothing() {
    let untidy = FILE.replace("\n.#", "\n\n\t  .#").replace("~G", "~G  ").replace("pacer", "Pacer");
    assert_eq!(Trail::read(&untidy), Trail::read(FILE));
}

#[test]
fn each_story_trail_lists_its_present_edition_last() {
    for number in 1..=TRAILS {
        let (editions, now) = (&Trail::built_in(number).editions, Trail::of_story(number).checksum());
        assert_eq!(editions.last(), Some(&now), "add {now} to the end of trail {number}'s editions");
    }
    let released = include_str!("../../../../tests/samples/forest-trail.run");
    assert!(Run::<Forest>::from_text(released).unwrap().setup().trail_number().is_some());
}

#[test]
fn a_file_cannot_claim_a_place_in_the_story() {
    let own = Trail::read(FILE).unwrap();
    let claim = format!("built_in = {{ editions = [{}] }}\n{FILE}", own.checksum());
    assert_eq!(Trail::read(&claim).unwrap().number(), None);
}
