//! `check`: whether levels are valid and solvable, and which of their parts matter.

mod json;
mod report;
mod text;

use super::{
    arguments, complain,
    failure::Failure,
    files::{self, Named},
    json::print as print_json,
    print, Exit,
};
use crate::{
    rules::ninja::{Level, PackLevel},
    ui::locale::Lang,
};
use json::InvalidJson;
use report::Report;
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
        let levels = match files::named(name) {
            Ok(Named::Pack(text)) => files::pack_levels(name, &text),
            Ok(Named::Level(level)) => {
                worst = worst.max(check.valid(level, &source, &argument)?);
                continue;
            }
            Ok(Named::Trail) if options.json => {
                print_json(&json::TrailJson { level: &argument, valid: true, trail: true })?;
                continue;
            }
            Ok(Named::Trail) => {
                print(&crate::rules::reading::visible(&format!("{source}: a valid forest trail")))?;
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
        let time_limit = (max_seconds > 0).then(|| Duration::from_secs(max_seconds.into()));
        let report = Report::new(level, self.options.max_states, time_limit);
        if self.options.json {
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
        if let (Failure::Input { faults, .. }, true) = (failure, self.options.json) {
            print_json(&InvalidJson::new(argument, &faults, self.lang))?;
        }
        Ok(exit)
    }
}
