//! `sim`: a game played by lines of text.

use super::{
    complain,
    failure::{cannot, Failure},
    files, json, or_today,
    states::{self, Described},
    Exit,
};
use crate::{
    launch::Target,
    platform::{folder::as_utf8, recorder::Recorder},
    rules::{
        daily,
        fault::Fault,
        forest::{self, Forest},
        maze::{self, Maze},
        ninja::Ninja,
        reading,
        run::{self, GameKind, Run},
    },
};
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

/// In bytes.
const LONGEST_LINE: usize = 1 << 20;

pub fn run(target: Target, record: Option<&Path>) -> Result<Exit, Failure> {
    let or_random = |seed: Option<u64>| seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    match target {
        Target::Forest { level, seed, compact } => {
            play::<Forest>(&forest::Setup::new(or_random(seed), level, compact == Some(true)), record)
        }
        Target::Maze { size, seed, time_limit } => {
            play::<Maze>(&maze::Setup::Random { size, seed: or_random(seed), time_limit }, record)
        }
        Target::Daily { game: Some(GameKind::Forest), date } => {
            play::<Forest>(&daily::forest(or_today(date)), record)
        }
        Target::Daily { game: Some(GameKind::Maze), date } => {
            play::<Maze>(&daily::maze(or_today(date)), record)
        }
        other => play::<Ninja>(&files::level_of(other)?, record),
    }
}

fn play<G: Described>(setup: &G::Setup, record: Option<&Path>) -> Result<Exit, Failure> {
    let mut recording = Recording::start(record)?;
    let mut game = G::start(setup);
    recording.add(&Run::<G>::heading(setup))?;
    json::print(&states::first_line(&game, setup))?;
    let mut source = BufReader::new(as_utf8(io::stdin().lock()));
    for number in 1.. {
        let refuse = |fault: Fault| Failure::of("stdin", fault.on_line(number));
        let Some(line) = next_line(&mut source).map_err(refuse)? else { break };
        if line.is_empty() {
            continue;
        }
        let input = G::parse_input(&line).map_err(refuse)?;
        game.apply(&input);
        game.check_size().map_err(refuse)?;
        // Recorded first, so that whoever sees a state can rely on the file.
        recording.add(&format!("{input}\n"))?;
        json::print(&game.fields())?;
    }
    Ok(Exit::Done)
}

/// The next line, trimmed.
fn next_line(source: &mut dyn BufRead) -> Result<Option<String>, Fault> {
    let mut bytes = Vec::new();
    let read = source.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes);
    match read.map_err(|error| cannot("fault.cannot_read", &error))? {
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
        let create =
            |path| Recorder::create(path).map(|file| (path, file)).map_err(|error| unwritable(path, error));
        Ok(Self { file: path.map(create).transpose()?, length: 0 })
    }

    /// Once the file is as long as a replay may be, it is left as a replay of the game so far.
    fn add(&mut self, text: &str) -> Result<(), Failure> {
        let Some((path, recorder)) = &mut self.file else { return Ok(()) };
        self.length += text.len();
        if self.length <= run::LONGEST {
            return recorder.append(text).map_err(|error| unwritable(path, error));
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

fn unwritable(path: &Path, error: io::Error) -> Failure {
    Failure::of(path.display(), cannot("fault.cannot_write", &error))
}
