//! Holds the folders to the layers of `docs/developing/architecture.md`.

use super::sources::{sources, Source};

/// Lowest first. A folder imports only from those before it, so there can be no cycle.
const LAYERS: [&[&str]; 12] = [
    &["rules"],
    &["art", "save", "sound"],
    &["ui"],
    &["launch"],
    &["scene"],
    &["playthrough"],
    &["typing"],
    &["course"],
    &["games", "hub"],
    &["app"],
    &["platform"],
    &["cli"],
];

/// Each game counts as a folder of its own, on the screen and in the rules.
fn folder(path: &[String]) -> &[String] {
    let is_game = |name: &str| crate::app::TALES.iter().any(|tale| tale.name() == name);
    &path[..if path.get(1).is_some_and(|name| is_game(name)) { 2 } else { 1 }]
}

fn wrong_imports(source: &Source) -> Vec<String> {
    let (module, mut wrong) = (source.module(), Vec::new());
    let layer = |path: &[String]| LAYERS.iter().position(|layer| layer.contains(&path[0].as_str()));
    for path in source.paths().iter().filter(|path| !module.is_empty() && !path.is_empty()) {
        let (from, to) = (folder(&module), folder(path));
        let is_another_game = from.len() == 2 && to.len() == 2 && from[1] != to[1];
        let names_a_game =
            ["scene", "playthrough", "typing", "hub"].contains(&from[0].as_str()) && to.len() == 2;
        let is_lower = layer(to).zip(layer(from)).is_some_and(|(to, from)| to < from);
        if is_another_game || names_a_game || from[0] != to[0] && !is_lower {
            wrong.push(format!("{} imports {}", source.name, path.join("::")));
        }
    }
    wrong
}

#[test]
fn a_folder_imports_only_from_lower_ones_and_no_game_imports_another() {
    assert_eq!(sources().iter().flat_map(wrong_imports).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_check_sees_through_nested_and_relative_imports() {
    for (name, text, wrong) in [
        ("games/maze/menu.rs", "use crate::{ui::form, games::{maze::words, forest::words}};", 1),
        ("games/maze/play/mod.rs", "use super::{super::ninja::NinjaTale, words};", 1),
        ("games/maze/mod.rs", "fn f() { crate::hub::open::dialog(); }", 1),
        ("hub/title/mod.rs", "use crate::rules::{grid::Cell, maze::Maze};", 1),
        ("sound/jukebox.rs", "use crate::{platform::speaker, rules::time};", 1),
        ("ui/form.rs", "use super::button; use crate::{art, save::Save};", 0),
    ] {
        assert_eq!(wrong_imports(&Source { name: name.into(), text: text.into() }).len(), wrong, "{text}");
    }
}

fn assert_none_mention(is_checked: impl Fn(&str) -> bool, words: &[&str]) {
    let files: Vec<_> = sources().into_iter().filter(|source| is_checked(&source.name)).collect();
    assert!(files.len() > 3);
    for (Source { name, text }, word) in
        files.iter().flat_map(|file| words.iter().map(move |word| (file, word)))
    {
        let starts_word = |at: usize| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        assert!(!text.match_indices(word).any(|(at, _)| starts_word(at)), "{name} uses {word}");
    }
}

#[test]
fn the_rules_know_nothing_of_clocks_files_or_floats() {
    let words = ["std::time", "Instant", "SystemTime", "fs::", "env::", "f32", "f64"];
    assert_none_mention(|name| name.starts_with("rules/"), &words);
}

#[test]
fn colours_are_written_in_the_palette_alone() {
    let is_color = |word: &&str| word.strip_prefix("0x").is_some_and(|digits| digits.len() == 6);
    let draws = |source: &Source| source.text.contains("Color");
    for Source { name, text } in sources().into_iter().filter(draws) {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        assert_eq!(words.filter(is_color).collect::<Vec<_>>(), [""; 0], "{name}");
    }
    assert_none_mention(|name| name != "art/color.rs", &["Color(["]);
}

#[test]
fn only_the_painter_asks_whether_contrast_is_high() {
    let sets_it = |name: &str| name.contains("settings") || name.starts_with("platform/");
    assert_none_mention(
        |name| !sets_it(name) && name != "ui/painter.rs",
        &["high_contrast", "Palette::HighContrast"],
    );
    assert_none_mention(
        |name| !name.starts_with("ui/") && !name.starts_with("art/"),
        &["Palette", "canvas.palette"],
    );
}

#[test]
fn only_the_platform_touches_macroquad_unsafe_code_or_the_target() {
    assert_none_mention(|name| !name.starts_with("platform/"), &["quad_snd", "unsafe "]);
    // The rest take its vector, which needs no window, from `art`.
    assert_none_mention(|name| !name.starts_with("platform/") && name != "art/geometry.rs", &["macroquad"]);
    // `main` alone must know whether there is a command line.
    assert_none_mention(
        |name| !name.starts_with("platform/") && name != "main.rs",
        &["target_os", "target_arch"],
    );
}
