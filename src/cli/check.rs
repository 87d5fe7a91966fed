//! `check`: whether levels are valid and solvable, and which of their parts matter.

mod text;

use super::{
    arguments, complain,
    failure::Failure,
    files::{self, Named},
    json, print,
    progress::Progress,
    solve, Exit,
};
use crate::{
    rules::{
        fault::Fault,
        grid::Cell,
        ninja::{Audit, Challenge, ChallengeSearch, Change, Finding, Level, Outcome, PackLevel},
    },
    ui::locale::Lang,
};
use serde::Serialize;
use std::{ffi::OsString, rc::Rc, time::Duration};

pub fn run(
    names: &[OsString],
    options: &arguments::Search,
    max_seconds: u32,
    lang: Lang,
) -> Result<Exit, Failure> {
    let check = Check { options, max_seconds, lang };
    let mut worst = Exit::Done;
    for name in names {
        let (source, argument) = (files::short_name(name), name.to_string_lossy());
        let levels = match files::level_or_pack(name) {
            Ok(Named::Pack(text)) => files::pack_levels(&source, &text),
            Ok(Named::Level(level)) => {
                worst = worst.max(check.valid(level, &source, &argument)?);
                continue;
            }
            Err(failure) => Err(failure),
        };
        match levels {
            Ok(levels) => worst = worst.max(check.pack(levels, &source)?),
            Err(failure) => worst = worst.max(check.invalid(failure, &argument)?),
        }
    }
    Ok(worst)
}

struct Check<'a> {
    options: &'a arguments::Search,
    max_seconds: u32,
    lang: Lang,
}

impl Check<'_> {
    /// Each level is called `FILE#N`, by which other commands take it.
    fn pack(&self, levels: Vec<PackLevel>, file: &str) -> Result<Exit, Failure> {
        let mut worst = Exit::Done;
        for (index, level) in levels.into_iter().enumerate() {
            let name = format!("{file}#{}", index + 1);
            worst = worst.max(match level {
                Ok(level) => self.valid(level, &name, &name)?,
                Err(faults) => self.invalid(Failure::all(file, faults), &name)?,
            });
        }
        Ok(worst)
    }

    fn valid(&self, level: Rc<Level>, source: &str, argument: &str) -> Result<Exit, Failure> {
        let max_seconds = self.max_seconds;
        let report = Report::new(level, self.options.max_states, max_seconds);
        if self.options.json {
            json::print(&report.json(argument))?;
        } else {
            print(&report.text(source))?;
        }
        if report.exit() == Exit::Limit && report.reached_state_limit() {
            complain(&format!("{source}: a search reached its limit; raise it with --max-states"));
        }
        if let untried @ 1.. = report.untried() {
            complain(&format!(
                "{source}: stopped after {max_seconds} s with {untried} of its changes not tried; allow longer with --max-seconds"
            ));
        }
        Ok(report.exit())
    }

    fn invalid(&self, failure: Failure, argument: &str) -> Result<Exit, Failure> {
        let exit = failure.report(self.lang);
        if let (Failure::Input { faults, .. }, true) = (failure, self.options.json) {
            let errors = faults.iter().map(|fault| ErrorJson::new(fault, self.lang)).collect();
            json::print(&InvalidJson { level: argument, valid: false, errors })?;
        }
        Ok(exit)
    }
}

#[derive(Serialize)]
struct InvalidJson<'a> {
    level: &'a str,
    valid: bool,
    errors: Vec<ErrorJson>,
}

#[derive(Serialize)]
struct ErrorJson {
    line: Option<usize>,
    guard: Option<usize>,
    message: String,
}

impl ErrorJson {
    fn new(fault: &Fault, lang: Lang) -> Self {
        Self { line: fault.line, guard: fault.guard, message: lang.explain(fault) }
    }
}

#[derive(Serialize)]
struct ValidJson<'a> {
    level: &'a str,
    valid: bool,
    name: &'a str,
    #[serde(flatten)]
    answer: solve::Answer,
    princess: bool,
    turns_added: Option<usize>,
    idle_guards: Vec<usize>,
    changes: Vec<ResultJson>,
    challenge: Option<ChallengeJson>,
}

#[derive(Serialize)]
struct ChallengeJson {
    name: &'static str,
    turns: usize,
}

#[derive(Serialize)]
struct ResultJson {
    #[serde(flatten)]
    change: ChangeJson,
    solvable: Option<bool>,
    par: Option<usize>,
    matters: Option<bool>,
    tried: bool,
}

#[derive(Serialize)]
#[serde(tag = "change", rename_all = "snake_case")]
enum ChangeJson {
    NoPrincess,
    NoGuards,
    NoGuard(GuardJson),
    WallForGuard(GuardJson),
    OneStoneFewer,
    NoKey { metal: &'static str, at: Cell },
    NoOneWays,
    NoWarmTiles,
}

#[derive(Serialize)]
struct GuardJson {
    guard: usize,
    kind: &'static str,
    at: Cell,
}

struct Report {
    level: Rc<Level>,
    audit: Audit,
    /// The third badge that it offers, and the fewest turns that earn it.
    challenge: Option<(Challenge, usize)>,
}

impl Report {
    /// The level itself is always solved. Its changes get what is left of `max_seconds`.
    fn new(level: Rc<Level>, max_states: usize, max_seconds: u32) -> Self {
        let changes = Change::all(&level);
        let searches = 1 + usize::from(level.princess.is_some()) + changes.len();
        let (mut audit, mut progress) = (Audit::new(&level, &changes, max_states), Progress::start());
        let is_late = |progress: &Progress| {
            max_seconds > 0 && progress.elapsed() >= Duration::from_secs(max_seconds.into())
        };
        while !audit.advance(solve::SLICE) {
            let late = is_late(&progress);
            // Without a par to compare them with, the other searches would only take time.
            if audit.baseline().is_some_and(|baseline| late || *baseline == Outcome::Limit) {
                break;
            }
            progress.show(|| format!("search {} of {searches}", audit.findings().len() + 1));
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
        Self { level, audit, challenge }
    }

    fn whole(&self) -> &Finding {
        &self.audit.findings()[0]
    }

    /// Each change to report, and its outcome if there was time to try it.
    fn changes(&self) -> impl Iterator<Item = (Change, Option<&Outcome>)> {
        let compared = self.audit.baseline() != Some(&Outcome::Limit);
        let others = if compared { Change::all(&self.level) } else { Vec::new() };
        let princess = self.level.princess.map(|_| Change::NoPrincess);
        princess.into_iter().chain(others).map(|change| (change, self.audit.outcome(change)))
    }

    fn untried(&self) -> usize {
        self.changes().filter(|(_, outcome)| outcome.is_none()).count()
    }

    fn reached_state_limit(&self) -> bool {
        self.audit.findings().iter().any(|finding| finding.outcome == Outcome::Limit)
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
        } else if self.reached_state_limit() || self.untried() > 0 {
            Exit::Limit
        } else {
            Exit::Done
        }
    }

    fn json<'a>(&'a self, argument: &'a str) -> ValidJson<'a> {
        let changes = self.changes().map(|(change, outcome)| ResultJson {
            change: self.change_json(change),
            solvable: outcome.and_then(solve::solvable),
            par: outcome.and_then(Outcome::par),
            matters: self.matters(change),
            tried: outcome.is_some(),
        });
        ValidJson {
            level: argument,
            valid: true,
            name: &self.level.name,
            answer: solve::Answer::new(&self.whole().outcome, self.whole().states),
            princess: self.level.princess.is_some(),
            turns_added: self.audit.turns_added(),
            idle_guards: self.idle_guards(),
            changes: changes.collect(),
            challenge: self
                .challenge
                .map(|(challenge, turns)| ChallengeJson { name: challenge.name(), turns }),
        }
    }

    fn change_json(&self, change: Change) -> ChangeJson {
        let guard = |index: usize| {
            let guard = &self.level.guards[index];
            GuardJson { guard: index + 1, kind: guard.kind().name(), at: guard.at() }
        };
        match change {
            Change::NoPrincess => ChangeJson::NoPrincess,
            Change::NoGuards => ChangeJson::NoGuards,
            Change::NoGuard(index) => ChangeJson::NoGuard(guard(index)),
            Change::WallForGuard(index) => ChangeJson::WallForGuard(guard(index)),
            Change::OneStoneFewer => ChangeJson::OneStoneFewer,
            Change::NoKey(metal, at) => ChangeJson::NoKey { metal: metal.name(), at },
            Change::NoOneWays => ChangeJson::NoOneWays,
            Change::NoWarmTiles => ChangeJson::NoWarmTiles,
        }
    }
}
