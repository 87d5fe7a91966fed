//! Motions against the real editors.

use super::{
    judge::{assert_agrees, assert_rarely_differs, Case, Step},
    *,
};
use crate::rules::{
    grid::Cell,
    keys::{BACKSPACE, CTRL_U, CTRL_W, DOWN, ENTER, ESCAPE, UP},
    vim::{motion::Motion, Editor, Window},
};
use std::ops::Range;

pub fn random_count(random: &mut Random) -> String {
    match random.below(12) {
        0..=2 => random.between(1, 4).to_string(),
        3 => random.between(5, 120).to_string(),
        _ => String::new(),
    }
}

pub fn random_motion(random: &mut Random) -> Motion {
    let motions = if random.below(3) == 0 { Motion::EXTRA } else { Motion::ALL };
    if random.below(12) == 0 {
        Motion::Bracket
    } else {
        *random.pick(motions).unwrap()
    }
}

/// The keys of one motion, with a count and an argument. A search holds nothing that Vim reads as a pattern.
pub fn random_keys(random: &mut Random, motion: Motion, text: &Text, at: Cell) -> String {
    let count = if motion == Motion::LineStart { String::new() } else { random_count(random) };
    let y = if motion.takes_letter() { at.y } else { random.between(0, text.line_count() - 1) };
    let span = text.span(y);
    let start = span.start + random.below(span.len());
    let keys = count + motion.keys();
    if motion.takes_letter() {
        let letter = text.spell(start..start + 1).chars().find(|&letter| letter != '\n').unwrap_or('Z');
        return format!("{keys}{}", [ESCAPE, 'Z'].get(random.below(24)).unwrap_or(&letter));
    }
    if !motion.takes_pattern() {
        return keys;
    }
    let piece = text.spell(start..span.end.min(start + random.below(5)));
    let piece: String = piece.chars().take_while(|&letter| !"\\/?.*[^$~\t".contains(letter)).collect();
    keys + &match random.below(24) {
        0 => format!("the{ESCAPE}"),
        1 => format!("thx{BACKSPACE}e{ENTER}"),
        2 => BACKSPACE.into(),
        3 => format!("Z{ENTER}"),
        4 => format!("a the, {CTRL_W}{CTRL_W}{BACKSPACE}{ENTER}"),
        5 => format!("Z{CTRL_U}a{ENTER}"),
        6 => format!("th{UP}{ENTER}"),
        7 => format!("a{UP}{UP}{DOWN}{ENTER}"),
        _ => format!("{piece}{ENTER}"),
    }
}

fn case_of(text: &Text, editor: Editor, height: i32, mut next: impl FnMut(Cell) -> Option<String>) -> Case {
    let (mut window, mut typing) =
        (Window::new(text, Cursor { editor, ..Cursor::default() }), Typing::default());
    window.resize(text, height);
    let mut case = Case { height, ..Case::on(text) };
    while let Some(keys) = next(window.at()) {
        for key in keys.chars() {
            if let Typed::Command(command) = typing.press(key) {
                window.run(text, &command);
                typing.note(command.motion, &window.cursor);
            }
        }
        case.steps.push(Step { keys, at: window.at(), top: Some(window.view(text).start), text: None });
    }
    case
}

fn random_cases(editor: Editor, seeds: Range<u64>) -> impl Iterator<Item = Case> {
    seeds.map(move |seed| {
        let mut random = Random::new(seed, 0);
        let source = match seed % 6 {
            0 => random.pick(&SAMPLES).unwrap().to_string(),
            1 => awkward_source(&mut random, 60, 3, &[]),
            2 | 3 => awkward_source(&mut random, 14, 16, &FAR_PIECES),
            _ => awkward_source(&mut random, 14, 16, &[]),
        };
        let (text, mut left) = (Text::new(&source, editor).unwrap(), 0..100);
        case_of(&text, editor, random.between(5, 24), |at| {
            let motion = random_motion(&mut random);
            left.next().map(|_| random_keys(&mut random, motion, &text, at))
        })
    })
}

#[test]
fn thirty_thousand_random_motions_land_where_vims_do() {
    assert_agrees(Editor::Vim, &Vec::from_iter(random_cases(Editor::Vim, 0..300)));
}

#[test]
fn thirty_thousand_random_motions_land_where_neovims_do() {
    assert_agrees(Editor::Neovim, &Vec::from_iter(random_cases(Editor::Neovim, 0..300)));
}

/// The editors miss a few matches of letters with marks, which the game finds.
#[test]
#[ignore = "for scripts/soak"]
fn a_million_random_motions_hardly_ever_differ() {
    for editor in Editor::ALL {
        assert_rarely_differs(editor, random_cases(editor, 300..10_300), 15);
    }
}

fn assert_both_agree(source: &str, keys: &[&str]) {
    for editor in Editor::ALL {
        let (text, mut keys) = (Text::new(source, editor).unwrap(), keys.iter());
        assert_agrees(editor, &[case_of(&text, editor, 23, |_| keys.next().map(|keys| keys.to_string()))]);
    }
}

#[test]
fn percent_agrees_from_every_cell() {
    for editor in Editor::ALL {
        let cases = (0..60).map(|seed| {
            let text = Text::new(&awkward_source(&mut Random::new(seed, 1), 10, 14, &[]), editor).unwrap();
            let mut keys =
                text.cells_from(0).map(|Cell { x, y }| format!("{}G0{}%", y + 1, "l".repeat(x as usize)));
            case_of(&text, editor, 23, |_| keys.next())
        });
        assert_agrees(editor, &cases.collect::<Vec<_>>());
    }
}

#[test]
fn a_text_of_one_line_agrees() {
    let keys: Vec<_> = "} { 0 2} w j k 2$ G 9w 9b 9e 9ge * # % 50% gg".split(' ').collect();
    assert_both_agree("  one (line), and nothing after it", &keys);
}

#[test]
fn up_brings_back_the_word_of_a_star() {
    let again = format!("/{UP}{UP}{ENTER}");
    assert_both_agree("an and an ant an", &["*", "/t\r", "0", &again, "g*", "n"]);
}

/// Each is set before a ruler, so that `j` shows its width, `l` its letters and `w` its kind.
#[test]
fn the_letters_of_many_scripts_have_their_widths_and_kinds() {
    let blocks =
        [0xA0..0x530, 0x5D0..0x5F5, 0x621..0x670, 0x904..0x970, 0xE01..0xE3B, 0xE3F..0xE5C, 0x1EA0..0x1EFA];
    let more = [
        0x2000..0x2028,
        0x2190..0x2200,
        0x2500..0x2600,
        0x3000..0x302E,
        0x3030..0x3097,
        0xFF01..0xFF9E,
        0x1F600..0x1F650,
    ];
    let letters: Vec<char> = blocks.into_iter().chain(more).flatten().filter_map(char::from_u32).collect();
    let source: String = letters.iter().map(|letter| format!("a{letter}b,\n0123456789\n")).collect();
    let keys = letters.iter().flat_map(|_| ["w", "0f,", "j", "+"]);
    assert_both_agree(&source, &keys.collect::<Vec<_>>());
}
