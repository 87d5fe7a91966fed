//! What all games have in common, so that runs, `sim` and replays are written once.

use super::{fault::Fault, time::Micros};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Playing,
    Won,
    Caught,
    Timeout,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["playing", "won", "caught", "timeout"][self as usize]
    }
}

pub trait Game: Clone {
    /// As in commands, addresses and runs.
    const NAME: &'static str;
    /// All that a game is played with. A setup that exists is valid.
    type Setup: Clone;
    /// Displays as the `sim` line that [`Game::parse_input`] reads.
    type Input: Clone + Display;
    /// What an input caused, for the picture and the sound to follow.
    type Event;

    fn start(setup: &Self::Setup) -> Self;
    fn apply(&mut self, input: &Self::Input) -> Vec<Self::Event>;
    fn status(&self) -> Status;

    /// Reads one trimmed, non-empty `sim` line.
    fn parse_input(line: &str) -> Result<Self::Input, Fault>;
    /// The setup as TOML.
    fn write_setup(setup: &Self::Setup) -> String;
    fn read_setup(toml: &str) -> Result<Self::Setup, Fault>;

    /// For those who feed it inputs from a file: refuses a game that has grown too large to keep.
    fn check_size(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// The time played, in a game that has a clock.
    fn clock(&self) -> Micros {
        0
    }

    /// The moves that a replay shows one by one, where one input can hold several.
    fn split_input(input: &Self::Input) -> Vec<Self::Input> {
        vec![input.clone()]
    }

    /// The time that `input` lets pass, if that is all it does.
    fn as_wait(_input: &Self::Input) -> Option<Micros> {
        None
    }

    /// The input that lets `time` pass, in a game that has a clock.
    fn wait(_time: Micros) -> Option<Self::Input> {
        None
    }
}
