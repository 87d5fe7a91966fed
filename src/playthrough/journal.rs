//! The text of the run in play, which is wanted after every move.

use crate::rules::{game::Game, run::Run};

/// It grows by a line or two rather than being written anew for each input.
#[derive(Default)]
pub(super) struct Journal {
    text: String,
    /// How many inputs `text` holds. The last input is never among them, as a wait may yet grow.
    settled: usize,
}

impl Journal {
    pub fn text<G: Game>(&mut self, run: &Run<G>) -> String {
        let (heading, inputs) = (Run::<G>::heading(run.setup()), run.inputs());
        let settled = inputs.len().saturating_sub(1);
        self.text.extend(inputs[self.settled..settled].iter().map(|input| format!("{input}\n")));
        self.settled = settled;
        heading + &self.text + &inputs.last().map(|input| format!("{input}\n")).unwrap_or_default()
    }
}
