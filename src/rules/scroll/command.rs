//! How commands and addresses start this game, and what `sim` prints of it.

use super::{library, setup::parse_motion, Family, Mode, Motion, Scroll, Setup};
use crate::rules::{
    fault::Fault,
    game::Game,
    json::Object,
    keys::key_names,
    options::{OptionSpec, Options, Usage},
    reading,
    time::Millis,
    vim::Editor,
};

/// Refuses options that ask for two different things.
fn at_most_one(options: &Options, names: &[&'static str]) -> Result<(), Fault> {
    let is_given =
        |name: &&&str| if **name == "FILE" { options.file.is_some() } else { options.get(name).is_some() };
    match names.iter().filter(is_given).collect::<Vec<_>>()[..] {
        [first, second, ..] => {
            Err(Fault::new("fault.scroll_options").with("first", first).with("second", second))
        }
        _ => Ok(()),
    }
}

pub(super) const USAGE: Usage = Usage {
    options: &[
        OptionSpec::SEED,
        OptionSpec {
            name: "text",
            value: Some("NAME"),
            help: "a built-in text, such as ferry or rust [default: by the seed]",
        },
        OptionSpec { name: "sprint", value: None, help: "as many runes as fit in 60 seconds" },
        OptionSpec {
            name: "drill",
            value: Some("MOTIONS"),
            help: "runes for these motions, such as 'f t ge'",
        },
        OptionSpec { name: "lesson", value: Some("N"), help: "a lesson, from 1 to 14" },
        OptionSpec {
            name: "story",
            value: Some("LANG"),
            help: "the language of a lesson's text, such as vi [default: en]",
        },
        OptionSpec { name: "editor", value: Some("NAME"), help: "vim or neovim, whose defaults differ a little [default: vim]" },
    ],
    inputs: "keys TEXT (each character is a key; also <Esc>, <CR>, <BS>, <Tab>, <Up>, <Space>, <lt>, <C-o> and the like), wait MS",
};

impl Setup {
    pub(super) fn from_options(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        let editor = reading::one_of(options.get("editor").unwrap_or("vim"), &Editor::NAMES)?;
        Self::for_vim(options, fresh_seed)?.in_editor(Editor::ALL[editor])
    }

    fn for_vim(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        for names in [&["lesson", "sprint", "drill"][..], &["lesson", "text", "FILE"], &["lesson", "seed"]] {
            at_most_one(options, names)?;
        }
        let story =
            library::LANGUAGES[reading::one_of(options.get("story").unwrap_or("en"), &library::LANGUAGES)?];
        if let Some(number) = options.number("lesson", 1, Family::ALL.len() as u64)? {
            return Ok(library::lesson(Family::ALL[number as usize - 1], story));
        }
        let mode = match options.get("drill") {
            Some(motions) => Mode::Drill(motions.split(' ').map(parse_motion).collect::<Result<_, _>>()?),
            None if options.switch("sprint")? == Some(true) => Mode::Sprint,
            None => Mode::Practice,
        };
        let seed = options.seed(fresh_seed)?;
        match &options.file {
            Some(text) => Ok(Setup { mode, ..Setup::own(&options.file_name, text, seed)? }),
            None => library::open(options.get("text"), seed, mode),
        }
    }

    pub(super) fn options(&self) -> Option<Options> {
        let options = self.options_for_vim()?;
        Some(if self.editor == Editor::Vim { options } else { options.with("editor", self.editor.name()) })
    }

    fn options_for_vim(&self) -> Option<Options> {
        let options = Options::default();
        let text = if self.is_own() {
            let mut own = Options::of_file(self.text.source());
            own.file_name = self.name.clone();
            own
        } else {
            options.clone().with("text", &self.name)
        };
        let text = text.with("seed", self.seed);
        match &self.mode {
            Mode::Lesson(family) => {
                let in_vim = Setup { editor: Editor::Vim, ..self.clone() };
                let story =
                    library::LANGUAGES.into_iter().find(|code| library::lesson(*family, code) == in_vim)?;
                Some(options.with("lesson", *family as usize + 1).with("story", story))
            }
            _ if !self.is_own() && self.first_line > 0 => None,
            Mode::Practice => Some(text),
            Mode::Sprint => Some(text.with("sprint", 1)),
            Mode::Drill(motions) => Some(
                text.with("drill", motions.iter().copied().map(Motion::keys).collect::<Vec<_>>().join(" ")),
            ),
        }
    }
}

pub(super) fn sim_line(game: &Scroll, first: Option<&Setup>) -> Object {
    let line = Object::new()
        .with("status", game.status().name())
        .with("at", &game.at())
        .with("ms", &Millis(game.elapsed()))
        .with("keystrokes", &game.keystrokes())
        .with("pending", &game.pending())
        .with("target", &game.target())
        .with("best", &game.best().map(|answer| key_names(&answer.keys())))
        .with("par", &game.par())
        .with("runes", &game.finished().len());
    let Some(setup) = first else { return line };
    let lines = (0..setup.text.line_count()).map(|y| setup.text.written_line(y));
    line.with("seed", &setup.seed.to_string()).with("lines", &Vec::from_iter(lines))
}
