//! The text of the run in play, which is wanted after every move.

use crate::rules::{game::Game, run::Run};
use std::fmt::Write;

/// It grows by a line or two rather than being written anew for each input. It follows one run, from its start.
#[derive(Default)]
pub(super) struct Journal {
    text: String,
    /// How many inputs will not change, and where in `text` they end. The last input may, as a wait can grow.
    settled_inputs: usize,
    settled_bytes: usize,
}

impl Journal {
    pub fn text<G: Game>(&mut self, run: &Run<G>) -> &str {
        if self.text.is_empty() {
            self.text = Run::<G>::heading(run.setup());
        } else {
            self.text.truncate(self.settled_bytes);
        }
        self.settled_bytes = self.text.len();
        for (index, input) in run.inputs().iter().enumerate().skip(self.settled_inputs) {
            (self.settled_inputs, self.settled_bytes) = (index, self.text.len());
            let _ = writeln!(self.text, "{input}");
        }
        &self.text
    }
}
