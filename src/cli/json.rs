//! Printing JSON.

use super::failure::Failure;
use crate::rules::reading;
use serde::Serialize;

/// Prints one line. JSON allows U+009B and U+202E in a string, but a terminal would obey them.
pub fn print(value: &impl Serialize) -> Result<(), Failure> {
    let mut line = String::new();
    for letter in serde_json::to_string(value).map_err(|error| Failure::Output(error.into()))?.chars() {
        if reading::is_invisible(letter) {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    super::print(&line)
}
