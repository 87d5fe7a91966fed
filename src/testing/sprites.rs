//! The sprites that the code names are the sprites that the sheets have.

use super::sources::sources;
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
