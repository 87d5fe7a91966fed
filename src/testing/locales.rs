//! Every language has every text, with the same placeholders, in letters that the font has.

use super::structure::sources;
use crate::{art::font, ui::locale::Lang};

fn placeholders(text: &str) -> Vec<&str> {
    let mut names: Vec<_> = text.split('{').skip(1).map(|piece| piece.split('}').next().unwrap()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

#[test]
fn all_languages_have_the_same_keys_once_each_with_the_same_placeholders() {
    for (lang, other) in Lang::ALL.into_iter().map(|lang| (lang, lang.next())) {
        assert!(lang
            .entries()
            .windows(2)
            .all(|pair| pair[0].0 != pair[1].0 || panic!("{} twice", pair[0].0)));
        for &(key, text) in lang.entries() {
            // A singular is optional, and need not show its number.
            let plural = key.strip_suffix(".one").filter(|plural| lang.lookup(plural).is_some());
            let theirs =
                other.lookup(plural.unwrap_or(key)).unwrap_or_else(|| panic!("{} lacks {key}", other.code()));
            let names = |text| {
                placeholders(text)
                    .into_iter()
                    .filter(|&name| plural.is_none() || name != "n")
                    .collect::<Vec<_>>()
            };
            assert_eq!(names(text), names(theirs), "{key}");
        }
    }
}

#[test]
fn the_font_has_every_letter_in_composed_form() {
    for &(key, text) in Lang::ALL.iter().flat_map(|lang| lang.entries()) {
        let lacking =
            text.chars().find(|&letter| !font::has(letter) || ('\u{300}'..='\u{36F}').contains(&letter));
        assert_eq!(lacking, None, "{key}");
    }
}

#[test]
fn every_key_that_the_code_names_has_a_text() {
    let mut seen = 0;
    for (name, text) in sources() {
        for (opening, skipped) in [("tr!(", 1), ("Fault::new(", 0)] {
            for call in text.replace("include_str!", "").split(opening).skip(1) {
                let argument = call.splitn(skipped + 1, ',').nth(skipped).unwrap_or_default().trim_start();
                if let Some((key, _)) = argument.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
                    assert!(Lang::English.lookup(key).is_some(), "{name} names {key}");
                    seen += 1;
                }
            }
        }
    }
    assert!(seen > 50);
}
