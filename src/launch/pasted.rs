//! What a pasted text or an opened file is.

use super::{Launch, Target};
use crate::rules::{
    fault::Fault,
    game::Game,
    ninja::{code, Ninja, Pack},
    options::Options,
    reading,
    registry::RulesEntry,
    run,
    scroll::{Scroll, Text},
};
use percent_encoding::percent_decode_str;

/// The replay, level, share code or link in `text`, whatever was written round it.
pub fn recognise(text: &str, games: &[RulesEntry]) -> Result<Target, Fault> {
    if text.trim().is_empty() {
        return Err(Fault::new("fault.empty"));
    }
    let text = unfenced(text);
    if let Some(text) = reading::from_line_beginning(text, "gridtales run ") {
        let game = run::game_of(text, &games.iter().map(|game| game.name).collect::<Vec<_>>())?;
        return (games[game].check_run)(text).map(|()| Target::Replay(text.into()));
    }
    if Pack::is_pack(text) {
        Pack::read_playable(text).map_err(|mut faults| faults.swap_remove(0))?;
        return Ok(Target::Game { game: Ninja::NAME, options: Options::of_file(text) });
    }
    if text.lines().any(|line| line.split_once('=').is_some_and(|(name, _)| name.trim() == "map")) {
        return Ninja::read_setup(text, None)
            .map(|_| Target::Game { game: Ninja::NAME, options: Options::of_file(text) });
    }
    code_or_link(text, games)
}

/// As [`recognise`], but a file that is not meant as anything else is a text to play a scroll on.
pub fn recognise_file(name: &str, text: &str, games: &[RulesEntry]) -> Result<Target, Fault> {
    let fault = match recognise(text, games) {
        Ok(target) => return Ok(target),
        Err(fault) => fault,
    };
    // Source code can look like a broken level or link.
    let could_be_ours =
        !name.contains('.') || [".toml", ".run", ".txt"].iter().any(|ending| name.ends_with(ending));
    if could_be_ours && fault.key != "open.nothing" {
        return Err(fault);
    }
    Text::open(text)?;
    let mut options = Options::of_file(text);
    options.file_name = name.into();
    Ok(Target::Game { game: Scroll::NAME, options })
}

/// What is inside a chat message's block of code, or else the whole text.
fn unfenced(text: &str) -> &str {
    let block = reading::from_line_beginning(text, "```").and_then(|rest| rest.trim_start().split_once('\n'));
    block.and_then(|(_, rest)| rest.split_once("```")).map_or(text, |(inside, _)| inside)
}

/// The first that opens something. Failing that, what is wrong with the first that was meant to.
fn code_or_link(text: &str, games: &[RulesEntry]) -> Result<Target, Fault> {
    let mut first_fault = None;
    if code::is_code(text) {
        match code::read(text) {
            Ok(level) => return Ok(Target::of_level(&level)),
            Err(fault) => first_fault = Some(fault),
        }
    }
    // Slack writes `<link|label>`, and a redirection holds the real link encoded.
    for word in
        text.split(|letter: char| letter.is_whitespace() || letter == '|').filter(|word| word.contains('?'))
    {
        for link in [word, &percent_decode_str(word).decode_utf8_lossy()] {
            let query = link.split('#').next().unwrap_or_default();
            match Launch::from_address_of(query, games).target {
                Target::Title => {}
                Target::Refused(fault) => _ = first_fault.get_or_insert(fault),
                target => return Ok(target),
            }
        }
    }
    Err(first_fault.unwrap_or_else(|| Fault::new("open.nothing")))
}
