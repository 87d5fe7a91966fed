//! Taking in an exported save. It only adds: nothing that is here is replaced, except by a better score.

use super::{
    format::{self, Condition},
    is_progress, Save, DRAFTS, ERASED, RESET, SETTINGS,
};
use crate::rules::{checksum::checksum, fault::Fault, reading};

/// The export in `text`, without any message round it.
fn find_export(text: &str) -> Option<&str> {
    let export = reading::from_line_beginning(text.trim_start_matches('\u{FEFF}'), format::HEADER)?;
    let after = reading::from_line_beginning(export, "end ").and_then(|closing| closing.split_once('\n'));
    Some(&export[..export.len() - after.map_or(0, |(_, after)| after.len())])
}

impl Save {
    /// Whether `bytes` are meant for [`Save::import`], sound or not.
    pub fn is_export(bytes: &[u8]) -> bool {
        find_export(&String::from_utf8_lossy(bytes)).is_some()
    }

    /// From a damaged export it takes the sound records, and then reports the damage.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let text = String::from_utf8_lossy(bytes);
        let (mut theirs, condition) = format::read(find_export(&text).unwrap_or(&text).as_bytes());
        theirs.records.retain(|key, record| record.is_live() && key != RESET && key != ERASED);
        let outcome = match condition {
            Condition::Newer(found) => return Err(Fault::newer_format(found, format::VERSION)),
            Condition::Damaged if theirs.records.is_empty() => return Err(Fault::new("fault.not_a_save")),
            Condition::Damaged => Err(Fault::new("fault.save_damaged").with("n", theirs.records.len())),
            Condition::Sound => Ok(()),
        };
        // Whoever has played here is used to these settings, the untouched ones too.
        if self.progress().next().is_some() {
            theirs.records.retain(|key, _| !key.starts_with(SETTINGS));
        }
        self.add(theirs);
        outcome
    }

    pub(super) fn add(&mut self, theirs: Self) {
        let reset = self.reset_stamp();
        self.clock = self.clock.max(theirs.clock);
        for (key, record) in theirs.records {
            match self.records.get(&key) {
                Some(ours) if ours.is_live() && !record.beats(ours) => {
                    // Two versions of one level are both kept. Importing again finds the same copy.
                    let copy = format!("{key}-{}", checksum(&record.text));
                    if key.starts_with(DRAFTS) && ours.text != record.text && self.live(&copy).is_none() {
                        self.put(&copy, &record.text);
                    }
                }
                None if record.stamp >= reset || !is_progress(&key) => drop(self.records.insert(key, record)),
                // It counts as new, or other windows would apply their removal or reset to it again.
                _ => self.set(&key, record.rule, &record.text),
            }
        }
        (self.changed, self.needs_rewrite) = (true, true);
    }
}
