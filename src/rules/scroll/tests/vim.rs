//! The rules against the real Vim, which `scripts/test` installs.

use super::*;
use crate::rules::keys::{key_names, BACKSPACE, ENTER, ESCAPE};
use std::{fs, process};

/// Reads `cases.json`, types each item of `keys`, and writes the cursor's cell after each.
const SCRIPT: &str = r#"
let cells = []
for case in json_decode(join(readfile('cases.json')))
  enew!
  call setline(1, case.lines)
  let @/ = ''
  normal! gg0
  " Vim can't be made to forget a find, so it is given one that matches nothing.
  call setcharsearch({'char': '@'})
  for keys in case.keys
    silent! call feedkeys(substitute(keys, "\b", "\<BS>", 'g'), 'ntx')
    call add(cells, (charcol('.') - 1) . ' ' . (line('.') - 1))
  endfor
endfor
call writefile(cells, 'cells.txt')
quit!
"#;

/// A text, and keys with the cell that the rules give after each group of them.
struct Case {
    lines: Vec<String>,
    steps: Vec<(String, Cell)>,
}

impl Case {
    fn on(text: &Text) -> Self {
        Self {
            lines: (0..text.line_count()).map(|y| text.line(y).iter().collect()).collect(),
            steps: Vec::new(),
        }
    }
}

fn assert_vim_agrees(cases: &[Case]) {
    let folder = tempfile::tempdir().unwrap();
    let json = cases.iter().map(|case| {
        serde_json::json!({"lines": case.lines, "keys": case.steps.iter().map(|step| &step.0).collect::<Vec<_>>()})
    });
    fs::write(folder.path().join("cases.json"), serde_json::Value::from_iter(json).to_string()).unwrap();
    fs::write(folder.path().join("script.vim"), SCRIPT).unwrap();
    let mut vim = process::Command::new("vim");
    vim.args(["-u", "NONE", "-N", "-i", "NONE", "-n", "--not-a-term", "--cmd", "set encoding=utf-8"]);
    vim.args(["-S", "script.vim"]).current_dir(&folder).stdin(process::Stdio::null());
    vim.output().expect("Vim must be installed; scripts/test does that");
    let cells = fs::read_to_string(folder.path().join("cells.txt")).unwrap();
    let mut cells = cells.lines();
    let mut differences = Vec::new();
    for case in cases {
        let landed: Vec<&str> = cells.by_ref().take(case.steps.len()).collect();
        let differs =
            |&index: &usize| landed[index] != format!("{} {}", case.steps[index].1.x, case.steps[index].1.y);
        if let Some(index) = (0..case.steps.len()).find(differs) {
            let last = case.steps[index.saturating_sub(3)..=index].iter();
            let last: Vec<_> =
                last.map(|(keys, at)| format!("{} to {} {}", key_names(keys), at.x, at.y)).collect();
            differences.push(format!(
                "{}\n{last:?}, but Vim went to {}",
                case.lines.join("¶\n"),
                landed[index]
            ));
        }
    }
    differences.sort_by_key(String::len);
    assert!(
        differences.is_empty(),
        "{} differ:\n{}",
        differences.len(),
        differences[..differences.len().min(4)].join("\n\n")
    );
}

/// The keys of one command, as the game and as Vim must be given them: there a search is made literal.
fn random_keys(random: &mut Random, text: &Text, at: Cell) -> (String, String) {
    let motion = if random.below(10) == 0 { Motion::Bracket } else { *random.pick(Motion::ALL).unwrap() };
    let count = match random.below(12) {
        _ if motion == Motion::LineStart => String::new(),
        0..=2 => random.between(1, 4).to_string(),
        3 => random.between(5, 120).to_string(),
        _ => String::new(),
    };
    let y = if motion.takes_letter() { at.y } else { random.between(0, text.line_count() - 1) };
    let (line, length) = (text.line(y), if motion.takes_letter() { 1 } else { random.below(5) });
    let mut argument: String = line[random.below(line.len())..].iter().take(length).collect();
    if (argument.is_empty() && motion.takes_letter()) || random.below(12) == 0 {
        argument = "Z".into();
    }
    let start = count + motion.keys();
    let same = |keys: String| (keys.clone(), keys);
    match random.below(30) {
        0 if motion.takes_letter() || motion.takes_pattern() => same(format!("{start}{ESCAPE}")),
        1 if motion.takes_pattern() => same(format!("{start}the{ESCAPE}")),
        2 if motion.takes_pattern() => same(format!("{start}thx{BACKSPACE}e{ENTER}")),
        3 if motion.takes_pattern() => same(format!("{start}{BACKSPACE}")),
        _ if motion.takes_pattern() && !argument.is_empty() => {
            let literal: String =
                argument.chars().map(|letter| format!("\\%d{}\\%(\\)", letter as u32)).collect();
            (format!("{start}{argument}{ENTER}"), format!("{start}{literal}{ENTER}"))
        }
        _ if motion.takes_pattern() => same(format!("{start}{ENTER}")),
        _ if motion.takes_letter() => same(start + &argument),
        _ => same(start),
    }
}

fn compare_random_motions(texts: std::ops::Range<u64>) {
    let cases = texts.map(|seed| {
        let mut random = Random::new(seed, 0);
        let text = awkward_text(&mut random, 14, 16);
        let (mut case, mut cursor) = (Case::on(&text), Cursor::default());
        for _ in 0..100 {
            let (ours, vims) = random_keys(&mut random, &text, cursor.at());
            run_keys(&text, &mut cursor, &ours);
            case.steps.push((vims, cursor.at()));
        }
        case
    });
    assert_vim_agrees(&cases.collect::<Vec<_>>());
}

#[test]
fn thirty_thousand_random_motions_land_where_vims_do() {
    compare_random_motions(0..300);
}

#[test]
#[ignore = "for scripts/soak"]
fn a_million_random_motions_land_where_vims_do() {
    compare_random_motions(300..10_300);
}

#[test]
fn percent_agrees_with_vim_from_every_cell() {
    let cases = (0..60).map(|seed| {
        let text = awkward_text(&mut Random::new(seed, 1), 10, 14);
        let (mut case, mut cursor) = (Case::on(&text), Cursor::default());
        for Cell { x, y } in text.cells_from(0) {
            let keys = format!("{}G0{}%", y + 1, if x > 0 { format!("{x}l") } else { String::new() });
            run_keys(&text, &mut cursor, &keys);
            case.steps.push((keys, cursor.at()));
        }
        case
    });
    assert_vim_agrees(&cases.collect::<Vec<_>>());
}

#[test]
fn a_text_of_one_line_agrees_with_vim() {
    let text = Text::open("  one (line), and nothing after it").unwrap();
    let (mut case, mut cursor) = (Case::on(&text), Cursor::default());
    for keys in "} 0 2} w j k 2$ G 9w 9b 9e 9ge * # % 50% gg".split(' ') {
        run_keys(&text, &mut cursor, keys);
        case.steps.push((keys.into(), cursor.at()));
    }
    assert_vim_agrees(&[case]);
}

#[test]
fn par_answers_typed_into_vim_land_on_their_runes() {
    let lessons = Family::ALL
        .into_iter()
        .flat_map(|family| library::LANGUAGES.map(|code| library::lesson(family, code)));
    let practice = library::names().map(|name| library::open(Some(name), 5, Mode::Practice).unwrap());
    let awkward =
        (0..30).map(|seed| Setup::own("", awkward_text(&mut Random::new(seed, 2), 30, 16).source(), seed));
    let cases = lessons.chain(practice).chain(awkward.flatten()).map(|setup| {
        let mut game = Scroll::start(&setup);
        play_par(&mut game, RUNES);
        let steps = game.finished().iter().map(|hop| (hop.best.keys(), hop.rune)).collect();
        Case { steps, ..Case::on(&setup.text) }
    });
    assert_vim_agrees(&cases.collect::<Vec<_>>());
}
