//! Exports and imports. An import only adds: nothing that is here is replaced, except by a better score.

use super::{
    format::{self, Condition, LARGEST},
    reset::{is_about_reset, is_erasable},
    Save, TextId, DRAFTS, PLAYING, SETTINGS,
};
use crate::rules::{checksum::checksum, fault::Fault, reading};

/// In bytes. It leaves room for longer line ends, and for a message round the export.
const LARGEST_PART: usize = LARGEST - (1 << 20);

/// How many records there are of each kind that a player would tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    /// Bests, stars, unlocks and all else that was won.
    pub results: usize,
    pub games: usize,
    pub levels: usize,
    pub settings: usize,
}

impl Counts {
    fn count(&mut self, key: &str) {
        *match key {
            _ if key.starts_with(SETTINGS) => &mut self.settings,
            _ if key.starts_with(DRAFTS) => &mut self.levels,
            _ if key.contains(PLAYING) => &mut self.games,
            _ => &mut self.results,
        } += 1;
    }
}

/// What an import did. Records that were here already are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    pub taken: Counts,
    /// What differs from a record here, which stayed.
    pub left: Counts,
    /// Whether the export was cut or garbled, so that some of it could not be read.
    pub is_damaged: bool,
}

/// The export in `text`, without any message round it.
fn find_export(text: &str) -> Option<&str> {
    let export = reading::from_line_beginning(text.trim_start_matches('\u{FEFF}'), format::HEADER)?;
    let after = reading::from_line_beginning(export, "end ").and_then(|closing| closing.split_once('\n'));
    Some(&export[..export.len() - after.map_or(0, |(_, after)| after.len())])
}

impl Save {
    /// For another device. It has nothing of the player's own texts, nor what a reset erased.
    pub fn export(&self) -> String {
        let is_public = |key: &str| !is_about_reset(key) && TextId::owning(key).is_none();
        format::write(self.records.iter().filter(|(key, _)| is_public(key)))
    }

    /// The export as several, where one would be too large to import or longer than `room` bytes. Each can be
    /// imported by itself.
    pub fn export_in_parts(&self, room: Option<usize>) -> Vec<String> {
        format::split(&self.export(), room.unwrap_or(LARGEST_PART))
    }

    /// From a damaged export it takes the sound records. After a fault, nothing has changed.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Fault> {
        let text = String::from_utf8_lossy(bytes);
        let export = find_export(&text);
        let (theirs, condition) = format::read(export.unwrap_or(&text).as_bytes());
        match condition {
            Condition::Newer(found) => return Err(Fault::newer_format(found, format::VERSION)),
            Condition::Damaged if theirs.records.is_empty() => {
                return Err(Fault::new(if export.is_some() {
                    "fault.save_damaged"
                } else {
                    "fault.not_a_save"
                }))
            }
            _ => {}
        }
        let imported = self.add(theirs.subset(&|key| !is_about_reset(key)));
        Ok(Imported { is_damaged: condition == Condition::Damaged, ..imported })
    }

    pub(super) fn add(&mut self, theirs: Self) -> Imported {
        let (mut imported, reset) = (Imported::default(), self.reset_stamp());
        // Whoever has played here is used to these settings, the untouched ones too.
        let has_played = self.keys("").any(|key| is_erasable(key) && !is_about_reset(key));
        self.clock = self.clock.max(theirs.clock);
        for (mut key, record) in theirs.records {
            // Two versions of one level are both kept. Importing again finds the same copy.
            if key.starts_with(DRAFTS) && self.text(&key).is_some_and(|ours| ours != record.text) {
                key = format!("{key}-{}", checksum(&record.text));
            }
            let ours = self.live(&key);
            if ours.is_some_and(|ours| ours.rule == record.rule && ours.text == record.text) {
                continue;
            }
            if ours.map_or(has_played && key.starts_with(SETTINGS), |ours| !record.beats(ours)) {
                imported.left.count(&key);
                continue;
            }
            imported.taken.count(&key);
            if self.records.contains_key(&key) || record.stamp < reset && is_erasable(&key) {
                // It counts as new, or other windows would apply their removal or reset to it again.
                self.set(&key, record.rule, &record.text);
            } else {
                self.records.insert(key, record);
            }
        }
        self.revision += 1;
        self.arrivals += 1;
        (self.changed, self.needs_rewrite) = (true, true);
        imported
    }
}
