//! `check`: whether levels are valid and solvable, and which of their parts matter.

use super::{arguments, complain, failure::Failure, files, json::Object, print, printable, solve, Exit};
use crate::{
    rules::{
        fault::Fault,
        grid::Cell,
        ninja::{Audit, Change, Finding, Level, Outcome},
    },
    ui::locale::Lang,
};
use nanoserde::SerJson;
use std::{ffi::OsString, rc::Rc};

/// The solver's work between looks at whether it is worth going on.
const SLICE: u32 = 10_000;

pub fn run(names: &[OsString], options: &arguments::Search, lang: Lang) -> Result<Exit, Failure> {
    let mut worst = Exit::Done;
    for name in names {
        let source = files::short_name(name);
        let heading = Object::default().with("level", name.to_string_lossy().into_owned());
        let exit = match files::level(name) {
            Ok(level) => {
                let report = Report::new(level, options.max_states);
                print(&if options.json {
                    report.json(heading).serialize_json()
                } else {
                    report.text(&source)
                })?;
                if report.exit() == Exit::Limit {
                    complain(&format!("{source}: a search reached its limit; raise it with --max-states"));
                }
                report.exit()
            }
            Err(failure) => {
                let exit = failure.report(lang);
                if let (Failure::Input { faults, .. }, true) = (failure, options.json) {
                    let errors: Vec<_> = faults.iter().map(|fault| error_json(fault, lang)).collect();
                    print(&heading.with("valid", false).with("errors", errors).serialize_json())?;
                }
                exit
            }
        };
        worst = worst.max(exit);
    }
    Ok(worst)
}

fn error_json(fault: &Fault, lang: Lang) -> Object {
    Object::default().with("line", fault.line).with("guard", fault.guard).with("message", lang.explain(fault))
}

struct Report {
    level: Rc<Level>,
    audit: Audit,
}

impl Report {
    fn new(level: Rc<Level>, max_states: usize) -> Self {
        let mut audit = Audit::new(&level, &Change::all(&level), max_states);
        // Without a par to compare them with, the other searches would only take time.
        while !audit.advance(SLICE) && audit.baseline() != Some(&Outcome::Limit) {}
        Self { level, audit }
    }

    fn whole(&self) -> &Finding {
        &self.audit.findings()[0]
    }

    fn changes(&self) -> impl Iterator<Item = (Change, &Outcome)> {
        let compared = self.audit.baseline() != Some(&Outcome::Limit);
        let changes = self.audit.findings().iter().filter_map(|found| Some((found.change?, &found.outcome)));
        changes.filter(move |&(change, _)| compared || change == Change::NoPrincess)
    }

    /// Whether a change alters par or solvability. The others are compared with the level without
    /// its princess; she is compared with the level as it is.
    fn matters(&self, change: Change) -> Option<bool> {
        if change != Change::NoPrincess {
            return self.audit.matters(change);
        }
        let (with, without) = (&self.whole().outcome, self.audit.baseline()?);
        solve::solvable(with).and(solve::solvable(without)).map(|_| with.par() != without.par())
    }

    /// Counted from 1.
    fn idle_guards(&self) -> Vec<usize> {
        let idle = |index: &usize| self.matters(Change::NoGuard(*index)) == Some(false);
        (0..self.level.guards.len()).filter(idle).map(|index| index + 1).collect()
    }

    fn exit(&self) -> Exit {
        if self.whole().outcome == Outcome::Unsolvable && self.level.princess.is_none() {
            Exit::Unsolvable
        } else if self.audit.findings().iter().any(|finding| finding.outcome == Outcome::Limit) {
            Exit::Limit
        } else {
            Exit::Done
        }
    }

    fn json(&self, heading: Object) -> Object {
        let heading = heading.with("valid", true).with("name", self.level.name.clone());
        let changes = self.changes().map(|(change, outcome)| {
            self.change_json(change)
                .with("solvable", solve::solvable(outcome))
                .with("par", outcome.par())
                .with("matters", self.matters(change))
        });
        solve::fields(heading, &self.whole().outcome, self.whole().states)
            .with("princess", self.level.princess.is_some())
            .with("turns_added", self.audit.turns_added())
            .with("idle_guards", self.idle_guards())
            .with("changes", changes.collect::<Vec<_>>())
    }

    fn change_json(&self, change: Change) -> Object {
        let named = |name: &str| Object::default().with("change", name.to_owned());
        let of_guard = |name: &str, index: usize| {
            let guard = &self.level.guards[index];
            named(name)
                .with("guard", index + 1)
                .with("kind", guard.kind().name().to_owned())
                .with("at", guard.at())
        };
        match change {
            Change::NoPrincess => named("no_princess"),
            Change::NoGuards => named("no_guards"),
            Change::NoGuard(index) => of_guard("no_guard", index),
            Change::WallForGuard(index) => of_guard("wall_for_guard", index),
            Change::OneStoneFewer => named("one_stone_fewer"),
            Change::NoKey(metal, cell) => {
                named("no_key").with("metal", metal.name().to_owned()).with("at", cell)
            }
            Change::NoOneWays => named("no_one_ways"),
            Change::NoWarmTiles => named("no_warm_tiles"),
        }
    }

    fn text(&self, source: &str) -> String {
        let (level, whole) = (&self.level, self.whole());
        let name = if level.name.is_empty() { String::new() } else { format!(" \"{}\"", level.name) };
        let mut lines = vec![printable(&format!(
            "{source}{name}: valid; {}",
            solve::verdict(&whole.outcome, whole.states)
        ))];
        if level.princess.is_some() {
            lines.push(
                "  A princess's level is meant to be unsolvable. Its parts are judged without her.".into(),
            );
        }
        for (change, outcome) in self.changes() {
            let result = match outcome {
                Outcome::Solved(moves) => format!("par {}", moves.len()),
                Outcome::Unsolvable => "unsolvable".into(),
                Outcome::Limit => "no answer".into(),
            };
            let matters =
                self.matters(change)
                    .map_or("unknown", |yes| if yes { "matters" } else { "MAKES NO DIFFERENCE" });
            lines.push(format!("  {:<46} {result:<11} {matters}", self.change_text(change)));
        }
        if let Some(turns) = self.audit.turns_added().filter(|_| !level.guards.is_empty()) {
            lines.push(format!("  Turns that the guards add to par: {turns}"));
        }
        lines.join("\n")
    }

    fn change_text(&self, change: Change) -> String {
        let place = |cell: Cell| format!("at [{}, {}]", cell.x, cell.y);
        let guard = |index: usize| {
            let guard = &self.level.guards[index];
            format!("guard {} ({} {})", index + 1, guard.kind().name(), place(guard.at()))
        };
        match change {
            Change::NoPrincess => "without the princess".into(),
            Change::NoGuards => "without any guard".into(),
            Change::NoGuard(index) => format!("without {}", guard(index)),
            Change::WallForGuard(index) => format!("a wall for {}", guard(index)),
            Change::OneStoneFewer => "with one stone fewer".into(),
            Change::NoKey(metal, cell) => format!("without the {} key {}", metal.name(), place(cell)),
            Change::NoOneWays => "floor for the one-way tiles".into(),
            Change::NoWarmTiles => "floor for the warm tiles".into(),
        }
    }
}
