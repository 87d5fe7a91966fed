//! `check`: whether levels are valid and solvable, and which of their parts matter.

use super::{
    arguments,
    files::{self, Named},
    output::{complain, print, print_json, Exit, Failure, Progress},
    solve,
};
use crate::{
    rules::{
        fault::Fault,
        json::Object,
        ninja::{Audit, Challenge, ChallengeSearch, Change, Finding, Level, Outcome, TILESETS},
        reading,
    },
    ui::locale::Lang,
};
use std::{ffi::OsStr, rc::Rc, time::Duration};

pub struct Check {
    pub search: arguments::Search,
    pub max_seconds: u32,
    pub lang: Lang,
}

impl Check {
    /// Checks what one argument names. Bad input is reported, and is no failure: other levels may follow.
    pub fn run(&self, name: &OsStr) -> Result<Exit, Failure> {
        let (source, argument) = (files::short_name(name), name.to_string_lossy());
        match files::named(name) {
            Ok(Named::Level(level)) => self.valid(level, &source, &argument),
            Ok(Named::Pack(text)) => self.pack(name, &text),
            Ok(Named::Trail) if self.search.json => {
                print_json(&json_head(&argument, true).with("trail", &true)).map(|()| Exit::Done)
            }
            Ok(Named::Trail) => {
                print(&reading::visible(&format!("{source}: a valid forest trail"))).map(|()| Exit::Done)
            }
            Err(failure) => self.invalid(failure, &argument),
        }
    }

    /// Each level is called `FILE#N`, by which other commands take it.
    fn pack(&self, file: &OsStr, text: &str) -> Result<Exit, Failure> {
        let levels = match files::pack_levels(file, text) {
            Ok(levels) => levels,
            Err(failure) => return self.invalid(failure, &file.to_string_lossy()),
        };
        let (source, mut worst) = (files::short_name(file), Exit::Done);
        for (level, number) in levels.into_iter().zip(1..) {
            let name = format!("{source}#{number}");
            worst = worst.max(match level {
                Ok(level) => self.valid(level, &name, &name)?,
                Err(faults) => self.invalid(Failure::all(&source, faults), &name)?,
            });
        }
        Ok(worst)
    }

    fn valid(&self, level: Rc<Level>, source: &str, argument: &str) -> Result<Exit, Failure> {
        let max_seconds = self.max_seconds;
        let time_limit = (max_seconds > 0).then(|| Duration::from_secs(max_seconds.into()));
        let report = Report::new(level, self.search.max_states, time_limit);
        if self.search.json {
            print_json(&report.json(argument))?;
        } else {
            print(&report.text(source))?;
        }
        if report.exit() == Exit::Limit && report.reached_state_limit() {
            complain(&format!("{source}: a search reached its limit; raise it with --max-states"));
        }
        if report.interrupted {
            complain(&format!(
                "{source}: stopped after {max_seconds} s with no answer; allow longer with --max-seconds"
            ));
        } else if let untried @ 1.. = report.untried() {
            complain(&format!(
                "{source}: stopped after {max_seconds} s with {untried} of its changes not tried; allow longer with --max-seconds"
            ));
        }
        Ok(report.exit())
    }

    fn invalid(&self, failure: Failure, argument: &str) -> Result<Exit, Failure> {
        let exit = failure.report(self.lang);
        if let (Failure::Input { faults, .. }, true) = (failure, self.search.json) {
            let error = |fault: &Fault| {
                Object::new()
                    .with("line", &fault.line)
                    .with("guard", &fault.guard)
                    .with("message", &self.lang.explain(fault))
            };
            print_json(
                &json_head(argument, false).with("errors", &Vec::from_iter(faults.iter().map(error))),
            )?;
        }
        Ok(exit)
    }
}

fn json_head(argument: &str, valid: bool) -> Object {
    Object::new().with("level", argument).with("valid", &valid)
}

/// The searches that judge one valid level, and what they come to.
struct Report {
    level: Rc<Level>,
    audit: Audit,
    /// The third badge that it offers, and the fewest turns that earn it.
    challenge: Option<(Challenge, usize)>,
    /// Whether the time ran out before the level itself had an answer.
    interrupted: bool,
}

impl Report {
    /// All the searches share `time_limit`: first the level itself, then its changes, then its challenge.
    fn new(level: Rc<Level>, max_states: usize, time_limit: Option<Duration>) -> Self {
        let changes = Change::all(&level);
        let searches = 1 + usize::from(level.ends_in_light()) + changes.len();
        let (mut audit, mut progress) = (Audit::new(&level, &changes, max_states), Progress::start());
        let is_late = |progress: &Progress| time_limit.is_some_and(|limit| progress.elapsed() >= limit);
        // Without a par to compare them with, the other searches would only take time.
        while !audit.advance(solve::SLICE) && !is_late(&progress) && audit.baseline() != Some(&Outcome::Limit)
        {
            progress.show(|| format!("search {} of {searches}", audit.findings().len() + 1));
        }
        let interrupted = audit.findings().is_empty();
        if interrupted {
            audit.give_up_search();
        }
        let mut challenge = None;
        if let Outcome::Solved(moves) = &audit.findings()[0].outcome {
            let mut search = ChallengeSearch::new(&level, moves);
            while !is_late(&progress) {
                if search.advance(solve::SLICE) {
                    challenge = search.finish().map(|(challenge, moves)| (challenge, moves.len()));
                    break;
                }
            }
        }
        Self { level, audit, challenge, interrupted }
    }

    fn whole(&self) -> &Finding {
        &self.audit.findings()[0]
    }

    /// Each change to report, and its outcome if there was time to try it.
    fn changes(&self) -> impl Iterator<Item = (Change, Option<&Outcome>)> {
        let compared = self.audit.baseline() != Some(&Outcome::Limit);
        let others = if compared { Change::all(&self.level) } else { Vec::new() };
        let princess = self.level.ends_in_light().then_some(Change::NoPrincess);
        princess.into_iter().chain(others).map(|change| (change, self.audit.outcome(change)))
    }

    fn untried(&self) -> usize {
        self.changes().filter(|(_, outcome)| outcome.is_none()).count()
    }

    fn reached_state_limit(&self) -> bool {
        !self.interrupted && self.audit.findings().iter().any(|finding| finding.outcome == Outcome::Limit)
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
        if self.whole().outcome == Outcome::Unsolvable && !self.level.ends_in_light() {
            Exit::Unsolvable
        } else if self.interrupted || self.reached_state_limit() || self.untried() > 0 {
            Exit::Limit
        } else {
            Exit::Done
        }
    }

    fn text(&self, source: &str) -> String {
        let (level, whole) = (&self.level, self.whole());
        let name = if level.name.is_empty() { String::new() } else { format!(" \"{}\"", level.name) };
        let verdict = if self.interrupted {
            format!("no answer: the time ran out at {} states", whole.states)
        } else {
            solve::verdict(&whole.outcome, whole.states)
        };
        let mut lines = vec![reading::visible(&format!("{source}{name}: valid; {verdict}"))];
        if level.ends_in_light() {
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
            Change::NoShadows => "with companions who cast no shadow".into(),
            Change::NoShelter => "with wolves that pay light no heed".into(),
            Change::NoWolves => "without any wolf".into(),
            Change::NoWolf(cell) => format!("without the wolf at {cell}"),
        }
    }

    fn json(&self, argument: &str) -> Object {
        let changes = self.changes().map(|(change, outcome)| {
            self.change_json(change)
                .with("solvable", &outcome.and_then(solve::solvable))
                .with("par", &outcome.and_then(Outcome::par))
                .with("matters", &self.matters(change))
                .with("tried", &outcome.is_some())
        });
        let challenge = self
            .challenge
            .map(|(challenge, turns)| Object::new().with("name", challenge.name()).with("turns", &turns));
        let head = json_head(argument, true).with("name", &self.level.name);
        solve::with_answer(head, &self.whole().outcome, self.whole().states)
            .with("princess", &self.level.princess.is_some())
            .with("turns_added", &self.audit.turns_added())
            .with("idle_guards", &self.idle_guards())
            .with("changes", &Vec::from_iter(changes))
            .with("challenge", &challenge)
    }

    fn change_json(&self, change: Change) -> Object {
        let named = |name: &str| Object::new().with("change", name);
        let of_guard = |name, index: usize| {
            let guard = &self.level.guards[index];
            named(name).with("guard", &(index + 1)).with("kind", guard.kind().name()).with("at", &guard.at())
        };
        match change {
            Change::NoPrincess => named("no_princess"),
            Change::NoGuards => named("no_guards"),
            Change::NoGuard(index) => of_guard("no_guard", index),
            Change::WallForGuard(index) => of_guard("wall_for_guard", index),
            Change::OneStoneFewer => named("one_stone_fewer"),
            Change::NoKey(metal, at) => named("no_key").with("metal", metal.name()).with("at", &at),
            Change::NoOneWays => named("no_one_ways"),
            Change::NoWarmTiles => named("no_warm_tiles"),
            Change::NoShadows => named("no_shadows"),
            Change::NoShelter => named("no_shelter"),
            Change::NoWolves => named("no_wolves"),
            Change::NoWolf(at) => named("no_wolf").with("at", &at),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ninja::MAX_STATES;

    #[test]
    fn the_time_limit_stops_the_levels_own_search_and_proves_nothing() {
        let plain = include_str!("../../tests/examples/big.toml");
        for text in [plain, &format!("{plain}\n[princess]\n")] {
            let report = Report::new(Level::read(text).unwrap(), MAX_STATES, Some(Duration::ZERO));
            assert_eq!((report.exit(), report.reached_state_limit()), (Exit::Limit, false));
            let json = report.json("big").value();
            assert!(json["solvable"].is_null() && json["par"].is_null(), "{json}");
            assert!((1..=solve::SLICE as usize).contains(&report.whole().states), "{json}");
            assert!(report.text("big").contains("no answer: the time ran out"));
        }
    }
}
