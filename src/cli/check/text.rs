//! A report of `check` as text for people.

use super::report::Report;
use crate::{
    cli::solve,
    rules::{
        ninja::{Change, Outcome, TILESETS},
        reading,
    },
};

impl Report {
    pub(super) fn text(&self, source: &str) -> String {
        let (level, whole) = (&self.level, self.whole());
        let name = if level.name.is_empty() { String::new() } else { format!(" \"{}\"", level.name) };
        let verdict = if self.interrupted {
            format!("no answer: the time ran out at {} states", whole.states)
        } else {
            solve::verdict(&whole.outcome, whole.states)
        };
        let mut lines = vec![reading::visible(&format!("{source}{name}: valid; {verdict}"))];
        if level.princess.is_some() {
            lines.push(
                "  A princess's level is meant to be unsolvable. Its parts are judged without her.".into(),
            );
        }
        for (change, outcome) in self.changes() {
            let result = match outcome {
                Some(Outcome::Solved(moves)) => format!("par {}", moves.len()),
                Some(Outcome::Unsolvable) => "unsolvable".into(),
                Some(Outcome::Limit) => "no answer".into(),
                None => "not tried".into(),
            };
            let matters =
                self.matters(change)
                    .map_or("unknown", |yes| if yes { "matters" } else { "MAKES NO DIFFERENCE" });
            lines.push(format!("  {:<46} {result:<11} {matters}", self.change_text(change)));
        }
        if let Some(turns) = self.audit.turns_added().filter(|_| !level.guards.is_empty()) {
            lines.push(format!("  Turns that the guards add to par: {turns}"));
        }
        if let Some((challenge, turns)) = self.challenge {
            lines
                .push(format!("  Its third badge: {}, in {turns} turns", challenge.name().replace('_', " ")));
        }
        if !level.tileset.is_empty() && level.tileset_index().is_none() {
            let (tileset, known) = (reading::visible(&level.tileset), TILESETS.join(", "));
            lines.push(format!("  There is no tileset \"{tileset}\", so it is drawn as the garden. The tilesets are: {known}"));
        }
        lines.join("\n")
    }

    fn change_text(&self, change: Change) -> String {
        let guard = |index: usize| {
            let guard = &self.level.guards[index];
            format!("guard {} ({} at {})", index + 1, guard.kind().name(), guard.at())
        };
        match change {
            Change::NoPrincess => "without the princess".into(),
            Change::NoGuards => "without any guard".into(),
            Change::NoGuard(index) => format!("without {}", guard(index)),
            Change::WallForGuard(index) => format!("a wall for {}", guard(index)),
            Change::OneStoneFewer => "with one stone fewer".into(),
            Change::NoKey(metal, cell) => format!("without the {} key at {cell}", metal.name()),
            Change::NoOneWays => "floor for the one-way tiles".into(),
            Change::NoWarmTiles => "floor for the warm tiles".into(),
        }
    }
}
