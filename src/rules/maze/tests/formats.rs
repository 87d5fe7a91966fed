use super::*;
use crate::rules::random::Random;

#[test]
fn sizes_are_read_as_people_write_them() {
    for text in ["small", "SMALL", " Small ", "16x24", "16X24", "16×24", "16 x 24"] {
        assert_eq!(Size::parse(text), Ok(Size::SMALL), "{text}");
    }
    assert_eq!(["medium", "large"].map(|name| Size::parse(name).unwrap().to_string()), ["24x32", "32x48"]);
    for text in ["6x8", "8x102", "9x10", "10x9", "-8x8", "8x", "8x8x8", "264x8", "99999999999999x8"] {
        assert_eq!(Size::parse(text).unwrap_err().key, "fault.maze_sides", "{text}");
    }
    for text in ["", "16", "huge", "16*24"] {
        assert_eq!(Size::parse(text).unwrap_err().key, "fault.maze_size", "{text}");
    }
    assert_eq!(Size::parse("meduim").unwrap_err().suggestion.as_deref(), Some("medium"));
}

#[test]
fn input_lines_take_any_case_and_vims_key_names() {
    let keys = |text: &str| Ok(Input::Keys(text.into()));
    assert_eq!(Input::parse("KEYS 5G<esc><ESC>"), keys("5G\u{1b}\u{1b}"));
    assert_eq!(Input::parse("keys a b<Space><lt>Esc><Char-9>"), keys("a b <Esc>\t"));
    assert_eq!(Input::parse("keys <<x><é><Char-55296>"), keys("<<x><é><Char-55296>"));
    assert_eq!(Input::parse("keys"), keys(""));
    assert_eq!(Input::parse("Wait  1.5"), Ok(Input::Wait(1500)));
    assert_eq!(Input::parse("wait soon").unwrap_err().key, "fault.millis");
    assert_eq!(Input::parse("kyes l").unwrap_err().suggestion.as_deref(), Some("keys"));
}

#[test]
fn any_keys_survive_being_written_and_trimmed() {
    let pieces =
        [" ", "<", ">", "Esc", "lt", "Space", "\u{1b}", "\n", "\r", "\t", "\u{a0}", "\u{2028}", "é", "l"];
    let mut random = Random::new(2, 0);
    for _ in 0..2000 {
        let input = Input::Keys((0..random.below(6)).map(|_| *random.pick(&pieces).unwrap()).collect());
        let line = input.to_string();
        assert_eq!((line.lines().count(), Input::parse(line.trim())), (1, Ok(input)));
    }
}

fn every_kind_of_setup() -> Vec<Setup> {
    (0..Lesson::COUNT).map(Setup::lesson).chain([random(8, 100, u64::MAX), random(8, 8, 0)]).collect()
}

#[test]
fn a_run_holds_its_whole_setup() {
    for setup in every_kind_of_setup() {
        let run = played(&setup, "2lj 3g");
        let read = Run::<Maze>::from_text(&run.to_text()).unwrap();
        assert_eq!((read.setup(), read.inputs()), (&setup, run.inputs()));
    }
}

#[test]
fn a_bad_setup_is_refused_with_its_cause() {
    let cause = |text: &str| Setup::from_toml(text).unwrap_err().key;
    assert_eq!(cause("format = 2\nportals = 3"), "fault.newer_format");
    assert_eq!(cause("size = \"small\"\nseed = \"1\""), "fault.maze_format");
    assert_eq!(cause("format = 1\nsize = \"small\"\nseed = \"-1\""), "fault.number");
    let typo = Setup::from_toml("format = 1\nsise = \"small\"").unwrap_err();
    assert_eq!((typo.line, typo.suggestion.as_deref()), (Some(2), Some("size")));
    for value in ["-1", "1.5", "true", "\"9\"", "[9]", "9999999999"] {
        let fault = Setup::from_toml(&format!("format = 1\n\ntime_limit = {value}")).unwrap_err();
        assert_eq!(
            (fault.key, fault.line, &*fault.values[0].1),
            ("fault.unfit_value", Some(3), "time_limit")
        );
    }
    assert_eq!(cause("format = 1\nlesson = 'a\"b'"), "fault.maze_name");
    assert_eq!(cause(&lesson_text("motions = [\"jump\"]", "")), "fault.unknown_word");
    for (map, key) in [
        ("#####\n#SKE#\n####", "fault.maze_shape"),
        (&"#".repeat(42), "fault.maze_shape"),
        ("#####\n#SKé#\n#####", "fault.maze_symbol"),
        ("#####\n#SKE.\n#####", "fault.maze_wall"),
        ("", "fault.maze_marks"),
        ("######\n#SKEK#\n######", "fault.maze_marks"),
        ("######\n#SK#E#\n######", "fault.maze_cut_off"),
    ] {
        assert_eq!(cause(&lesson_text("", map)), key, "{map}");
    }
}

#[test]
fn a_mutated_setup_is_refused_or_can_be_won() {
    let cases = std::env::var("GRIDTALES_CASES").map_or(3000, |cases| cases.parse().unwrap());
    let texts: Vec<String> = every_kind_of_setup().iter().map(Setup::to_toml).collect();
    let symbols: Vec<char> = "#.#.#.SKE019x\"\n =é".chars().collect();
    let (mut random, mut accepted) = (Random::new(3, 0), 0);
    for _ in 0..cases {
        let mut text: Vec<char> = random.pick(&texts).unwrap().chars().collect();
        for _ in 0..=random.below(3) {
            let (index, symbol) = (random.below(text.len()), *random.pick(&symbols).unwrap());
            match random.below(6) {
                0 => drop(text.remove(index)),
                1 => text.insert(index, symbol),
                _ => text[index] = symbol,
            }
        }
        if let Ok(setup) = Setup::from_toml(&String::from_iter(text)) {
            let mut maze = Maze::start(&setup);
            maze.apply(&Input::Keys(maze.par().solution()));
            assert_eq!(maze.status(), Status::Won, "{}", setup.to_toml());
            assert_eq!(Setup::from_toml(&setup.to_toml()), Ok(setup));
            accepted += 1;
        }
    }
    assert!(accepted > cases / 50, "only {accepted} were accepted");
}
