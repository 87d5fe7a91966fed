//! `sim`: a game played by lines of text.

use super::{complain, failure::Failure, games, json, or_today, Exit};
use crate::{
    launch::Target,
    platform::{file, recorder::Recorder},
    rules::{
        fault::Fault,
        game::{Game, GameInput},
        history::History,
        reading,
        run::{self, Run},
    },
};
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

/// In bytes.
const LONGEST_LINE: usize = 1 << 20;

/// The setup that a command asks for.
pub fn setup<G: Game>(target: &Target) -> Result<G::Setup, Fault> {
    match target {
        Target::Game { options, .. } => G::setup(options, RandomState::new().hash_one(())),
        Target::Daily { date, .. } => Ok(G::daily(or_today(*date))),
        _ => Err(Fault::new("fault.no_level")),
    }
}

pub fn run<G: Game>(target: &Target, record: Option<&Path>) -> Result<Exit, Failure> {
    let setup = &setup::<G>(target)?;
    let mut recording = Recording::start(record)?;
    let mut history = History::<G>::new(setup);
    recording.add(&Run::<G>::heading(setup))?;
    games::print_first_line(history.game(), setup)?;
    let mut source = BufReader::new(file::as_utf8(io::stdin().lock()));
    for number in 1.. {
        let refuse = |fault: Fault| Failure::of("stdin", fault.on_line(number));
        let Some(line) = next_line(&mut source).map_err(refuse)? else { break };
        if line.is_empty() {
            continue;
        }
        let input = G::Input::parse(&line).map_err(refuse)?;
        history.apply(&input);
        history.check_size().map_err(refuse)?;
        // Recorded first, so that whoever sees a state can rely on the file.
        recording.add(&format!("{input}\n"))?;
        json::print(&history.game().fields())?;
    }
    Ok(Exit::Done)
}

/// The next line, trimmed.
fn next_line(source: &mut dyn BufRead) -> Result<Option<String>, Fault> {
    let mut bytes = Vec::new();
    let read = source.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes);
    match read.map_err(|error| file::fault("fault.cannot_read", &error))? {
        0 => return Ok(None),
        length if length > LONGEST_LINE => return Err(reading::too_large(LONGEST_LINE)),
        _ => {}
    }
    let line = reading::utf8(&bytes)?;
    Ok(Some(line.trim_start_matches('\u{FEFF}').trim().into()))
}

struct Recording<'a> {
    file: Option<(&'a Path, Recorder)>,
    length: usize,
}

impl<'a> Recording<'a> {
    fn start(path: Option<&'a Path>) -> Result<Self, Failure> {
        let create = |path: &'a Path| {
            Recorder::create(path)
                .map(|file| (path, file))
                .map_err(|fault| Failure::of(path.display(), fault))
        };
        Ok(Self { file: path.map(create).transpose()?, length: 0 })
    }

    /// Once the file is as long as a replay may be, it is left as a replay of the game so far.
    fn add(&mut self, text: &str) -> Result<(), Failure> {
        let Some((path, recorder)) = &mut self.file else { return Ok(()) };
        self.length += text.len();
        if self.length <= run::LONGEST {
            return recorder.append(text).map_err(|fault| Failure::of(path.display(), fault));
        }
        complain(&format!(
            "{}: recording stops here, at the limit of {} KiB",
            path.display(),
            run::LONGEST >> 10
        ));
        self.file = None;
        Ok(())
    }
}
