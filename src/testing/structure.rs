//! Holds the modules to the one-way flow of `docs/architecture.md`.

use std::path::Path;

/// Every Rust file under `src/` that ships: its path from there, and its text without the tests.
pub fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            if name.contains("test") || name.contains("bench") {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else if name.ends_with(".rs") {
                let text = std::fs::read_to_string(&path).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
                sources.push((
                    name,
                    code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
                ));
            }
        }
    }
    sources
}

fn assert_none_mention(folder: &str, wanted: bool, paths: &[&str]) {
    let files: Vec<_> =
        sources().into_iter().filter(|(name, _)| name.starts_with(folder) == wanted).collect();
    assert!(files.len() > 3);
    for ((name, text), path) in files.iter().flat_map(|file| paths.iter().map(move |path| (file, path))) {
        let starts_word = |at: usize| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        assert!(!text.match_indices(path).any(|(at, _)| starts_word(at)), "{name} uses {path}");
    }
}

#[test]
fn the_rules_know_nothing_of_the_rest_nor_of_clocks_or_files() {
    let ours = ["app::", "art::", "cli::", "launch::", "platform::", "save::", "scenes::", "sound::", "ui::"];
    assert_none_mention("rules/", true, &ours);
    assert_none_mention("rules/", true, &["std::time", "Instant", "SystemTime", "fs::", "env::"]);
    // The bridge to serde must name every type, though it reads no float.
    for (name, text) in
        sources().iter().filter(|(name, _)| name.starts_with("rules/") && name != "rules/fields.rs")
    {
        assert!(!text.contains("f32") && !text.contains("f64"), "{name} uses a float");
    }
}

#[test]
fn scenes_and_commands_know_nothing_of_each_other() {
    assert_none_mention("scenes/", true, &["cli::", "app::", "platform::"]);
    assert_none_mention("cli/", true, &["scenes::", "app::"]);
}

#[test]
fn only_the_platform_touches_macroquad_unsafe_code_or_the_target() {
    assert_none_mention("platform/", false, &["macroquad", "quad_snd", "unsafe "]);
    // `main` alone must know whether there is a command line.
    for (name, text) in
        sources().iter().filter(|(name, _)| !name.starts_with("platform/") && name != "main.rs")
    {
        assert!(!text.contains("target_os") && !text.contains("target_arch"), "{name} depends on the target");
    }
}
