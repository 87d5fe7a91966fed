//! A report of `check` as JSON.

use super::report::Report;
use crate::{
    cli::solve,
    rules::{
        fault::Fault,
        grid::Cell,
        ninja::{Change, Outcome},
    },
    ui::locale::Lang,
};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct InvalidJson<'a> {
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

impl<'a> InvalidJson<'a> {
    pub fn new(level: &'a str, faults: &[Fault], lang: Lang) -> Self {
        let error =
            |fault: &Fault| ErrorJson { line: fault.line, guard: fault.guard, message: lang.explain(fault) };
        Self { level, valid: false, errors: faults.iter().map(error).collect() }
    }
}

#[derive(Serialize)]
pub(super) struct ValidJson<'a> {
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

impl Report {
    pub(super) fn json<'a>(&'a self, argument: &'a str) -> ValidJson<'a> {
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

#[derive(Serialize)]
pub(super) struct TrailJson<'a> {
    pub level: &'a str,
    pub valid: bool,
    pub trail: bool,
}
