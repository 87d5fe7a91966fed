use super::*;
use crate::rules::{
    grid::{Cell, Grid},
    ninja::{self, campaign, tests::random_level, Draft, Guard, State, Tile},
    random::Random,
};

/// Every tile, every kind of guard, and no field at its default.
const SAMPLE: &str = r#"
name = "Lối đi 7"
stones = 2
undo = false
preview = false
warm_turns = 2
map = """
@..#gsc.
^>v<GSC~
........
........
.......X
"""
princess = { trigger = 3 }
guard = [
  { kind = "static", at = [3, 2], radius = 1, regrow = 4 },
  { kind = "rotating", at = [4, 2], facing = "left", range = 5 },
  { kind = "blinking", at = [5, 2], cells = [[6, 2], [5, 1]], on = false },
  { kind = "blinking", at = [7, 2], cells = [[0, 3], [1, 3], [2, 3], [3, 3], [4, 3], [5, 3], [6, 3]] },
  { kind = "patrolling", path = [[0, 3], [2, 3], [2, 2]] },
  { kind = "mirror", at = [1, 4], slant = "falling" },
  { kind = "chaser", at = [2, 4], facing = "up", radius = 6 },
  { kind = "sniper", at = [3, 4], facing = "right" },
  { kind = "suspicion", at = [5, 4], range = 2, forgets = 99 },
]
"#;
const SAMPLE_CODE: &str =
    "GT1-OTItNdnXfnu_HPwAAAMxsgoJopUzJUaxqXwAAAP4AbDaSkOxB9G-VgZBiZw3ci0kGJItJAbgUr4ErQ";

fn refusal(text: &str) -> &'static str {
    read(text).unwrap_err().key
}

#[test]
fn format_1_stays_as_it_is() {
    let level = Level::read(SAMPLE).unwrap();
    assert_eq!(write(&level), SAMPLE_CODE);
    assert_eq!(read(SAMPLE_CODE), Ok(level));
}

#[test]
fn format_2_stays_as_it_is() {
    let sample = |file| {
        std::fs::read_to_string(format!("{}/tests/samples/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let level = ninja::Pack::read(&sample("pack.toml")).unwrap().build().unwrap().remove(0);
    assert!(level.texts().iter().all(|text| !text.1.is_empty()));
    assert_eq!(write(&level), sample("code-2.txt").trim());
    assert_eq!(read(&sample("code-2.txt")), Ok(level));
}

#[test]
fn companions_call_for_format_3_which_stays_as_it_is() {
    let level = Level::read(include_str!("../../../../tests/examples/together-knight.toml")).unwrap();
    let code = include_str!("../../../../tests/samples/code-3.txt").trim();
    assert!(code.starts_with("GT3-"));
    assert_eq!((write(&level).as_str(), read(code)), (code, Ok(level)));
    for seed in 0..200 {
        let level = ninja::tests::random_party_level(&mut Random::new(seed, 0), 12, 4);
        assert_eq!(read(&write(&level)), Ok(level.clone()));
        assert_eq!(Level::read(&level.to_toml()), Ok(level));
    }
}

#[test]
fn any_one_of_the_new_texts_calls_for_format_2() {
    for field in ["author", "briefing", "tileset"] {
        let level = Level::read(&format!("{field} = 'Thỏ'{SAMPLE}")).unwrap();
        let code = write(&level);
        assert!(code.starts_with("GT2-"), "{code}");
        assert_eq!(refusal(&code.replacen("GT2", "GT1", 1)), "fault.code.damaged");
        assert_eq!(read(&code), Ok(level));
    }
}

#[test]
fn levels_come_back_from_their_codes() {
    let mut random = Random::new(1, 0);
    let random_levels = (0..600).map(|round| random_level(&mut random, 4 + round % 29));
    for level in random_levels.chain(campaign::LEVELS.iter().map(campaign::StoryLevel::level)) {
        let code = write(&level);
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)), "{code}");
        assert_eq!(read(&code), Ok(level));
    }
}

#[test]
fn a_crowded_13_by_13_level_fits_in_500_characters() {
    let mut draft = Draft::new(Grid::new(13, 13, Tile::Floor));
    for cell in draft.tiles.cells() {
        draft.tiles[cell] = [Tile::Warm, Tile::Wall][(cell.y % 2) as usize];
    }
    (draft.tiles[Cell::new(0, 0)], draft.tiles[Cell::new(12, 12)]) = (Tile::Start, Tile::Goal);
    draft.name = "Khu vườn của công chúa cà rốt".into();
    // A blinking guard of many cells is the longest kind, short of a route with over twenty corners.
    let blinker =
        |x| Guard::Blinking { at: Cell::new(x, 2), cells: draft.tiles.cells().skip(1).collect(), on: true };
    draft.guards = (0..10).map(blinker).collect();
    let level = draft.build().unwrap();
    let code = write(&level);
    assert!(code.len() <= 500, "{}", code.len());
    assert_eq!(read(&code), Ok(level));
}

#[test]
fn the_largest_level_has_a_code_that_can_be_read() {
    let mut draft = ninja::tests::level("@X", "", &[]).draft().clone();
    draft.name = "a".repeat(ninja::MAX_BYTES - 64);
    let level = draft.build().unwrap();
    assert_eq!(read(&write(&level)), Ok(level));
}

#[test]
fn a_code_survives_the_ways_that_people_pass_it_on() {
    let (front, back) = SAMPLE_CODE.split_at(30);
    for text in [
        format!("  {SAMPLE_CODE}\r\n"),
        format!("{front}\r\n    {back}"),
        format!("\u{FEFF}{front}\u{200B}\u{A0}{back}"),
        format!("“{SAMPLE_CODE}”."),
        format!("{SAMPLE_CODE} have fun"),
        format!("Try my level: {SAMPLE_CODE}"),
        format!("Try this? https://example.org/#{SAMPLE_CODE} It's hard & fair"),
        format!("https://example.org/?si=abc#{SAMPLE_CODE}"),
        format!("{front}\u{200D}{back}\u{2060}"),
        format!("> I wrote GT1-oops, but it is {front}\n> {back}\n>\n> Sent from my phone"),
        format!("_{}_", SAMPLE_CODE.replace('_', "\\_")),
        format!("https://example.com/out?to=https%3A%2F%2Fexample.org%2F%23{SAMPLE_CODE}&h=1"),
        format!("遊んで{SAMPLE_CODE}ね"),
        format!("https://example.org/GT9-tales/#{SAMPLE_CODE}"),
        format!("<https://example.org/?game=ninja&lang=vi#code={front}\n{back}>"),
        format!("https://example.org/#level={front}%0A%20{back}&lang=en"),
    ] {
        assert!(is_code(&text), "{text}");
        assert_eq!(read(&text), Level::read(SAMPLE).map_err(|_| Fault::new("")), "{text}");
    }
}

#[test]
fn any_cut_or_changed_digit_is_reported_as_damage() {
    for place in "GT1-".len()..SAMPLE_CODE.len() {
        let (front, back) = SAMPLE_CODE.split_at(place);
        assert_eq!(refusal(front), "fault.code.damaged");
        for other in ["", "A", "_", "é", "AA"].into_iter().filter(|&other| other != &back[..1]) {
            assert_eq!(refusal(&format!("{front}{other}{}", &back[1..])), "fault.code.damaged");
        }
    }
}

#[test]
fn other_refusals_name_their_cause() {
    assert_eq!(refusal(&SAMPLE_CODE.replacen("GT1", &format!("GT{}", FORMAT + 1), 1)), "fault.code.newer");
    assert_eq!(refusal(&(SAMPLE_CODE.to_owned() + &"A".repeat(MAX_BYTES))), "fault.code.too_long");
    for text in ["", "12", "levels/GT1-mine.toml", "https://example.org/?game=ninja"] {
        assert!(!is_code(text), "{text}");
        assert_eq!(refusal(text), "fault.code.none");
    }
}

/// The checksum is made right again, so that the reader itself meets the changes.
fn read_mutants(cases: usize) {
    let (mut random, mut accepted) = (Random::new(2, 0), 0);
    for _ in 0..cases {
        let mut text = SAMPLE_CODE.as_bytes()[..SAMPLE_CODE.len() - CHECKSUM_DIGITS].to_vec();
        for _ in 0..random.between(1, 3) {
            let (place, digit) = (4 + random.below(text.len() - 4), *random.pick(b"AAB_-gQz7").unwrap());
            match random.below(6) {
                0 => text.insert(place, digit),
                1 => drop(text.remove(place)),
                _ => text[place] = digit,
            }
        }
        if let Ok(level) = read(&with_checksum(String::from_utf8(text).unwrap())) {
            accepted += 1;
            assert!(State::start(&level).after(&level, ninja::Action::Wait).is_ok());
            assert_eq!(Level::read(&level.to_toml()), Ok(level));
        }
    }
    assert!(accepted > cases / 100 && accepted < cases / 2, "{accepted} of {cases}");
}

#[test]
fn whatever_a_mutated_code_gives_can_be_played() {
    read_mutants(5_000);
}

#[test]
#[ignore = "long"]
fn a_million_mutated_codes() {
    read_mutants(1_000_000);
}
