mod bench;
mod buffer;
mod edits;
pub mod judge;
mod motions;

use super::{
    cursor::Cursor,
    motion::Command,
    text::Text,
    typing::{Typed, Typing},
};
use crate::rules::random::Random;

/// Wide letters, marks, emoji and scripts that are written without spaces.
const FAR_PIECES: [&str; 24] = [
    "\t",
    "\t",
    "漢字",
    "日本語を",
    "カタカナ",
    "ひらがな",
    "。",
    "「",
    "　",
    "한글",
    "ที่นี่",
    "น้ำ",
    "ภาษาไทย",
    "भारती",
    "e\u{301}",
    "Vie\u{323}\u{302}t",
    "😀",
    "👍🏽",
    "❤️",
    "🇻🇳",
    "👨‍👩‍👧",
    "ｆｕｌｌ",
    "x²⁴",
    "سلام",
];

/// Real texts to be judged on: Go, a Makefile, Japanese, Thai and emoji.
pub const SAMPLES: [&str; 5] = [
    include_str!("../../../../tests/samples/texts/queue.go"),
    include_str!("../../../../tests/samples/texts/Makefile"),
    include_str!("../../../../tests/samples/texts/japanese.txt"),
    include_str!("../../../../tests/samples/texts/thai.txt"),
    include_str!("../../../../tests/samples/texts/emoji.txt"),
];

/// Runs keys from `cursor`, and gives the commands that they made.
pub fn run_keys(text: &Text, cursor: &mut Cursor, keys: &str) -> Vec<Command> {
    let mut typing = Typing::default();
    let typed = keys.chars().map(|key| typing.press(key));
    let commands: Vec<Command> = typed
        .filter_map(|typed| if let Typed::Command(command) = typed { Some(command) } else { None })
        .collect();
    commands.iter().for_each(|command| cursor.run(text, command));
    commands
}

/// A text of up to `most_lines` lines, full of what Vim treats specially, and of the pieces in `more`.
pub fn awkward_source(random: &mut Random, most_lines: i32, most_pieces: i32, more: &[&str]) -> String {
    const PIECES: &str = r#"a|aa|aba|the|the|x_1|Foo|42|été|Việt|đường|мир|ß|µ|×|«|—|…|“| | | | | | |  |    |,|.|;|-|--|->|?|~|^|$|(|)|(|)|[|]|{|}|()|"|"|'|'('|'"'|'\''|\|\(|\)|\"|/*|*/|//|*|/|#|<"#;
    const STARTS: [&str; 12] = [
        "  ", "    ", "\t", "#if ", "#else", " # endif", "#endif", "#define ", ".PP", ".sh", ".P ", "\u{A0}",
    ];
    let pieces: Vec<&str> = PIECES.split('|').chain(more.iter().copied()).collect();
    let mut source = String::new();
    for _ in 0..random.between(2, most_lines) {
        if random.below(5) > 0 {
            source += STARTS.get(random.below(30)).unwrap_or(&"");
            (0..random.between(0, most_pieces)).for_each(|_| source += random.pick(&pieces).unwrap());
        }
        source.push('\n');
    }
    source
}
