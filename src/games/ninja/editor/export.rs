//! A level or a pack that leaves as a file.

use crate::{
    scene::{context::Request, Context},
    ui::input::{Input, Key},
};

/// Whether it is Ctrl+S, or Command+S.
pub fn is_save_key(input: &Input) -> bool {
    matches!(input, Input::Press(press) if press.ctrl && !press.repeat && press.key == Key::Letter('s'))
}

/// Gives the player a file, named with as much of `name` as any file system takes.
pub fn as_file(name: &str, if_unnamed: &str, text: String, context: &mut Context) {
    let start = name.chars().take(40).collect::<String>().to_ascii_lowercase();
    let words: Vec<_> = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = if words.is_empty() { if_unnamed.into() } else { words.join("-") } + ".toml";
    context.requests.push(Request::Export { name, text });
}
