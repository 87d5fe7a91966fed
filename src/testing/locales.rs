//! Every language has every text, with the same placeholders, in letters that the font has.

use super::{
    save_keys,
    sources::{fits, sources},
};
use crate::{art::font, ui::locale::Lang};
use std::collections::{BTreeMap, BTreeSet};

fn placeholders(text: &str) -> Vec<&str> {
    let mut names: Vec<_> = text.split('{').skip(1).map(|piece| piece.split('}').next().unwrap()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

#[test]
fn all_languages_have_the_same_keys_once_each_with_the_same_placeholders() {
    let mut flaws = BTreeSet::new();
    for (lang, other) in Lang::ALL.into_iter().flat_map(|lang| Lang::ALL.map(|other| (lang, other))) {
        let mut seen = BTreeSet::new();
        for (key, text) in lang.entries() {
            if !seen.insert(key) {
                flaws.insert(format!("{} has {key} twice", lang.code()));
            }
            // A singular is optional, and need not show its number.
            let plural = key.strip_suffix(".one").filter(|plural| lang.lookup(plural).is_some());
            let names = |text| {
                let mut names = placeholders(text);
                names.retain(|&name| plural.is_none() || name != "n");
                names
            };
            let key = plural.unwrap_or(key);
            flaws.extend(match other.lookup(key) {
                None => Some(format!("{} lacks {key}", other.code())),
                Some(theirs) => {
                    (names(text) != names(theirs)).then(|| format!("the placeholders of {key} differ"))
                }
            });
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn the_font_has_every_letter_in_composed_form() {
    let mut lacking = BTreeMap::new();
    for (key, text) in Lang::ALL.iter().flat_map(|lang| lang.entries()) {
        let is_lacking = |&letter: &char| !font::has(letter) || ('\u{300}'..='\u{36F}').contains(&letter);
        lacking.extend(text.chars().filter(is_lacking).map(|letter| (letter, key)));
    }
    assert!(lacking.is_empty(), "{lacking:#?}");
}

/// The strings in the code that look like keys: dotted words, the first of which begins some key.
fn dotted_names() -> Vec<(String, String)> {
    let areas: BTreeSet<_> = Lang::English.entries().map(|(key, _)| key.split('.').next().unwrap()).collect();
    let is_dotted = |text: &String| {
        text.split_once('.').is_some_and(|(area, _)| areas.contains(area))
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "._{}".contains(c))
            && ![".txt", ".lock", ".tmp", ".run"].iter().any(|ending| text.ends_with(ending))
    };
    let strings = |source: &super::sources::Source| {
        source
            .strings()
            .into_iter()
            .filter(is_dotted)
            .map(|text| (source.name.clone(), text))
            .collect::<Vec<_>>()
    };
    sources().iter().flat_map(strings).collect()
}

#[test]
fn every_dotted_name_in_the_code_is_a_text_or_a_key_of_the_save() {
    let mut unknown = dotted_names();
    assert!(unknown.len() > 300);
    unknown.retain(|(_, name)| {
        !Lang::English.entries().any(|(key, _)| fits(name, key))
            && !save_keys::could_be(name)
            && !save_keys::could_be(&format!("{name}."))
    });
    assert_eq!(unknown, []);
}

#[test]
fn every_text_is_named_by_the_code() {
    // The patterns of save keys fix so little that they would vouch for any text.
    let is_of_save = |(file, name): &(String, String)| {
        name.contains("}.{")
            && ["progress.rs", "records.rs", "daily.rs"].iter().any(|end| file.ends_with(end))
    };
    let names = dotted_names().into_iter().filter(|name| !is_of_save(name));
    // A last `{}` that touches the one before is an optional ending.
    let names: Vec<_> = names.flat_map(|(_, name)| [name.replace("}{}", "}.{}"), name]).collect();
    let is_named = |key: &str| names.iter().any(|name| fits(name, key));
    let unused = Lang::English.entries().map(|(key, _)| key.trim_end_matches(".one")).filter(|key| {
        // The editor has its own words for some faults.
        !is_named(key)
            && !key
                .strip_prefix("editor.")
                .is_some_and(|fault| fault.starts_with("fault.") && is_named(fault))
    });
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}
