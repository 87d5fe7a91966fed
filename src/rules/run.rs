//! A run is a setup plus inputs. It is the game in play, the saved game, the replay and the ghost.

use super::{fault::Fault, game::Game, reading};

pub const FORMAT: u64 = 1;
/// The longest text that is read as a run, in bytes: about six hours of the forest.
pub const LONGEST: usize = 2 << 20;
const DIVIDER: &str = "[inputs]";

/// Which of the games called `names` a run is of.
pub fn game_of(text: &str, names: &[&str]) -> Result<usize, Fault> {
    let (index, name) = title_line(text)?;
    reading::one_of(name, names).map_err(|fault| fault.on_line(index + 1))
}

#[derive(Clone)]
pub struct Run<G: Game> {
    setup: G::Setup,
    inputs: Vec<G::Input>,
    game: G,
}

impl<G: Game> Run<G> {
    pub fn new(setup: G::Setup) -> Self {
        Self { game: G::start(&setup), setup, inputs: Vec::new() }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn inputs(&self) -> &[G::Input] {
        &self.inputs
    }

    /// The state after every input so far.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Applies and keeps `input`. Waits in a row are kept as one, since slicing time changes nothing.
    pub fn play(&mut self, input: G::Input) -> Vec<G::Event> {
        let events = self.game.apply(&input);
        let waits = self.inputs.last().and_then(G::as_wait).zip(G::as_wait(&input));
        match waits.and_then(|(earlier, now)| G::wait(earlier.saturating_add(now))) {
            Some(joined) => *self.inputs.last_mut().expect("there was an earlier wait") = joined,
            None => self.inputs.push(input),
        }
        events
    }

    /// All of the text that comes before the first input.
    pub fn heading(setup: &G::Setup) -> String {
        format!("gridtales run {FORMAT} {}\n{}\n{DIVIDER}\n", G::NAME, G::write_setup(setup).trim_end())
    }

    pub fn to_text(&self) -> String {
        self.inputs.iter().fold(Self::heading(&self.setup), |text, input| text + &input.to_string() + "\n")
    }

    pub fn from_text(text: &str) -> Result<Self, Fault> {
        let (first, name) = title_line(text)?;
        reading::one_of(name, &[G::NAME]).map_err(|fault| fault.on_line(first + 1))?;
        let lines: Vec<&str> = text.lines().collect();
        // The last one, because a level's name may hold any line.
        let divider = lines.iter().rposition(|line| line.trim().eq_ignore_ascii_case(DIVIDER));
        let divider = divider.ok_or_else(|| Fault::new("fault.run_cut"))?;
        let setup = G::read_setup(&lines[first + 1..divider].join("\n"))
            .map_err(|fault| fault.after_lines(first + 1))?;
        let mut run = Self::new(setup);
        for (index, line) in lines.iter().enumerate().skip(divider + 1) {
            if !line.trim().is_empty() {
                let is_open_ended = index + 1 == lines.len() && !text.ends_with('\n');
                let input = G::parse_input(line.trim()).map_err(|fault| {
                    if is_open_ended {
                        cut_or(fault, line.trim())
                    } else {
                        fault
                    }
                });
                run.play(input.map_err(|fault| fault.on_line(index + 1))?);
                run.game.check_size().map_err(|fault| fault.on_line(index + 1))?;
            }
        }
        Ok(run)
    }
}

/// The fault of a last line with no line end: it was cut short, unless it begins with a mistyped word.
fn cut_or(fault: Fault, line: &str) -> Fault {
    let is_typo =
        fault.value("words").is_some_and(|words| !words.split(", ").any(|word| word.starts_with(line)));
    if is_typo {
        fault
    } else {
        Fault::new("fault.run_cut_in_line").with("text", line)
    }
}

/// The index of a run's first line, and the name of the game that it gives.
fn title_line(text: &str) -> Result<(usize, &str), Fault> {
    if text.len() > LONGEST {
        return Err(reading::too_large(LONGEST));
    }
    let first = text.lines().enumerate().find(|(_, line)| !line.trim().is_empty());
    let (index, line) = first.ok_or_else(|| Fault::new("fault.empty"))?;
    let fault = match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        [program, run, format, name] if [program, run].join(" ").eq_ignore_ascii_case("gridtales run") => {
            match format.parse::<u64>() {
                Ok(FORMAT) => return Ok((index, name)),
                Ok(newer) if newer > FORMAT => Fault::newer_format(newer, FORMAT),
                _ => Fault::new("fault.not_a_run"),
            }
        }
        _ => Fault::new("fault.not_a_run"),
    };
    Err(fault.on_line(index + 1))
}
