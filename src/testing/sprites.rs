//! The sprites that the code names are the sprites that the sheets have.

use super::{
    scenes::Names,
    sources::{fits, sources},
};
use crate::art::atlas::Sprite;

#[test]
fn every_sprite_that_the_code_names_is_drawn() {
    let mut named = Vec::new();
    for source in sources() {
        named.extend(
            source.strings().into_iter().filter(|text| text.starts_with("icon_") && !text.contains('{')),
        );
        for opening in ["Sprite::named(\"", ".icon(\""] {
            named.extend(
                source.text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap().into()),
            );
        }
    }
    assert!(named.len() > 100);
    named.retain(|name| Sprite::all().all(|sprite| sprite.0 != name));
    assert_eq!(named, [""; 0]);
}

#[test]
fn every_sprite_that_is_drawn_is_named_by_the_code_or_a_scene() {
    let strings: Vec<_> = sources().iter().flat_map(|source| source.strings()).collect();
    let is_named = |name: &str| {
        // A pattern counts if it spells out a whole word of the name.
        let fixes_a_word = |pattern: &&String| pattern.split('_').any(|word| !word.contains('{'));
        strings.iter().filter(|text| !text.is_empty()).filter(fixes_a_word).any(|pattern| fits(pattern, name))
    };
    // The code may put a name together from a stem and a pose or a number.
    let has_named_parts = |name: &str| {
        name.rsplit_once('_').is_some_and(|(stem, end)| {
            is_named(stem) && (is_named(end) || is_named(&format!("_{end}")) || end.parse::<u8>().is_ok())
        })
    };
    let in_scenes = Names::of_all().sprites;
    let unused = Sprite::all()
        .map(|sprite| sprite.0)
        .filter(|name| !in_scenes.contains(name) && !is_named(name) && !has_named_parts(name));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}
