mod bench;
mod coach;
mod games;
mod par;
mod texts;
mod vim;

use super::*;
use crate::rules::{game::GameInput, keys::Input, random::Random};

fn game_on(source: &str, seed: u64) -> Scroll {
    Scroll::start(&Setup::own("test", source, seed).unwrap())
}

/// Keys are written as for `sim`.
fn type_keys(game: &mut Scroll, keys: &str) -> Vec<Event> {
    game.apply(&Input::parse(&format!("keys {keys}")).unwrap())
}

/// Types par answers until `runes` are taken.
fn play_par(game: &mut Scroll, runes: usize) {
    while game.finished().len() < runes {
        let (taken, keys) = (game.finished().len(), game.hop().unwrap().best.keys());
        game.apply(&Input::Keys(keys));
        assert_eq!(game.finished().len(), taken + 1, "{:?}", game.hop());
    }
}

/// Runs keys from `cursor`, with no rune to take, and gives the commands that they made.
fn run_keys(text: &Text, cursor: &mut Cursor, keys: &str) -> Vec<Command> {
    let mut typing = Typing::default();
    let typed = keys.chars().map(|key| typing.press(key));
    let commands: Vec<Command> = typed
        .filter_map(|typed| if let Typed::Command(command) = typed { Some(command) } else { None })
        .collect();
    commands.iter().for_each(|command| cursor.run(text, command));
    commands
}

/// A text of up to `most_lines` lines, full of what Vim treats specially.
fn awkward_text(random: &mut Random, most_lines: i32, most_pieces: i32) -> Text {
    const PIECES: &str = r#"a|aa|aba|the|the|x_1|Foo|42|été|Việt|đường|мир|ß|µ|×|«|—|…|“| | | | | | |  |    |,|.|;|-|--|->|?|~|^|$|(|)|(|)|[|]|{|}|()|"|"|'|'('|'"'|'\''|\|\(|\)|\"|/*|*/|//|*|/|#|<"#;
    const STARTS: [&str; 12] = [
        "  ", "    ", "\t", "#if ", "#else", " # endif", "#endif", "#define ", ".PP", ".sh", ".P ", "\u{A0}",
    ];
    let pieces: Vec<&str> = PIECES.split('|').collect();
    loop {
        let mut source = String::new();
        for _ in 0..random.between(2, most_lines) {
            if random.below(5) > 0 {
                source += STARTS.get(random.below(30)).unwrap_or(&"");
                (0..random.between(0, most_pieces)).for_each(|_| source += random.pick(&pieces).unwrap());
            }
            source.push('\n');
        }
        if let Ok(text) = Text::open(&source) {
            return text;
        }
    }
}

/// The built-in code over and over, with its names varied, up to both limits of size.
fn largest_source() -> String {
    let code = ["rust", "python", "javascript", "c"].map(|name| library::source(name).unwrap()).concat();
    let lines = code.lines().cycle().take(20_000).enumerate();
    let mut source: String =
        lines.map(|(n, line)| format!("{line} // see note_{n}, part {} of 97\n", n % 97)).collect();
    source.truncate(MOST_BYTES);
    source
}
