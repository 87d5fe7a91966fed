//! A save as text: a header, a line per record with its own checksum, and a checksum of it all.

use super::{
    record::{Record, Rule},
    Save,
};
use crate::rules::checksum::{checksum, running_checksum};
use std::fmt::Write;

pub const VERSION: u64 = 1;
/// In bytes. A store need not read more than one byte past this.
pub const LARGEST: usize = 16 << 20;
pub const HEADER: &str = "gridtales save ";
/// About the year 10,000. Stamps are cut to it, so that adding to one never overflows.
pub const LATEST_STAMP: u64 = 1 << 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Sound,
    Damaged,
    Newer(u64),
}

/// `records` are in the order of their keys.
pub fn write<'a>(records: impl IntoIterator<Item = (&'a String, &'a Record)>) -> String {
    let mut text = format!("{HEADER}{VERSION}\n");
    let mut body = String::new();
    for (key, record) in records {
        body.clear();
        escape(key, true, &mut body);
        let _ = match record.rule {
            Rule::Latest => write!(body, " {} set \"", record.stamp),
            Rule::Highest(number) => write!(body, " {} max={number} \"", record.stamp),
            Rule::Lowest(number) => write!(body, " {} min={number} \"", record.stamp),
            Rule::Removed => write!(body, " {} removed \"", record.stamp),
        };
        escape(&record.text, false, &mut body);
        body.push('"');
        let _ = writeln!(text, "{:08x} {body}", checksum(&body));
    }
    close(text)
}

fn close(text: String) -> String {
    format!("{text}end {:08x}\n", checksum(&text))
}

/// Shares the records of a save out among saves of about `largest` bytes at most. A longer record
/// has a part to itself.
pub fn split(save: &str, largest: usize) -> Vec<String> {
    let mut lines = save.split_inclusive('\n');
    let (header, _closing) = (lines.next().unwrap_or_default(), lines.next_back());
    let (mut parts, mut part) = (Vec::new(), header.to_owned());
    for line in lines {
        if part.len() + line.len() > largest && part != header {
            parts.push(close(std::mem::replace(&mut part, header.into())));
        }
        part += line;
    }
    parts.push(close(part));
    parts
}

/// Every record that is sound, and the state of the whole.
pub fn read(bytes: &[u8]) -> (Save, Condition) {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{FEFF}');
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).peekable();
    let version = lines.peek().and_then(|line| line.strip_prefix(HEADER)?.parse().ok());
    let (mut save, mut whole) = (Save::default(), running_checksum());
    let (mut unread, mut closed) = (0_usize, false);
    for line in lines {
        let in_order =
            |(key, _): &(String, Record)| save.records.last_key_value().is_none_or(|last| last.0 < key);
        closed = line.strip_prefix("end ").is_some_and(|sum| is_checksum(sum, whole.clone().finalize()));
        match read_record(line).filter(in_order) {
            Some((key, record)) => {
                save.clock = save.clock.max(record.stamp);
                save.records.insert(key, record);
            }
            None => unread += 1,
        }
        whole.update(line.as_bytes());
        whole.update(b"\n");
    }
    let condition = match version {
        Some(newer) if newer > VERSION => Condition::Newer(newer),
        // Only the header and the closing line are not records.
        Some(VERSION) if closed && unread == 2 => Condition::Sound,
        _ => Condition::Damaged,
    };
    (save, condition)
}

fn is_checksum(hex: &str, sum: u32) -> bool {
    hex.len() == 8 && u64::from_str_radix(hex, 16) == Ok(sum.into())
}

fn read_record(line: &str) -> Option<(String, Record)> {
    let (sum, body) = line.split_once(' ')?;
    if !is_checksum(sum, checksum(body)) {
        return None;
    }
    let (key, rest) = body.split_once(' ')?;
    let (stamp, rest) = rest.split_once(' ')?;
    let (rule, quoted) = rest.split_once(' ')?;
    let rule = match rule.split_once('=').unwrap_or((rule, "")) {
        ("set", "") => Rule::Latest,
        ("max", number) => Rule::Highest(number.parse().ok()?),
        ("min", number) => Rule::Lowest(number.parse().ok()?),
        ("removed", "") => Rule::Removed,
        _ => return None,
    };
    let text = unescape(quoted.strip_prefix('"')?.strip_suffix('"')?)?;
    let stamp = LATEST_STAMP.min(stamp.parse().ok()?);
    Some((unescape(key)?, Record { stamp, rule, text }))
}

fn escape(text: &str, spaces: bool, out: &mut String) {
    for c in text.chars() {
        match c {
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            ' ' if spaces => out.push_str("\\s"),
            _ => out.push(c),
        }
    }
}

fn unescape(text: &str) -> Option<String> {
    let (mut out, mut chars) = (String::with_capacity(text.len()), text.chars());
    while let Some(c) = chars.next() {
        out.push(match c {
            '\\' => match chars.next()? {
                '\\' => '\\',
                'n' => '\n',
                'r' => '\r',
                's' => ' ',
                _ => return None,
            },
            _ => c,
        });
    }
    Some(out)
}
