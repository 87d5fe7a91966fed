//! The manual's links and paths lead somewhere, and its examples work.
#![cfg(unix)]

pub mod common;

use common::{feed, read};
use std::{
    fs,
    path::{Path, PathBuf},
};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(ROOT);
    let paths = entries(root.join("docs")).flat_map(entries).chain([root.join("README.md")]);
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split_once(end).expect(end).0)
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    let mut headings = text.lines().filter_map(|line| line.strip_prefix("## "));
    headings.any(|heading| heading.to_lowercase().replace(' ', "-") == anchor)
}

#[test]
fn every_link_leads_to_its_file_and_heading() {
    for (page, text) in pages() {
        for link in between(&text, "](", ")").filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(
                target.exists() && (anchor.is_empty() || has_heading(&target, anchor)),
                "{page:?}: {link}"
            );
        }
    }
}

#[test]
fn every_path_into_the_sources_exists() {
    for (page, text) in pages() {
        for path in text.split('`').filter(|word| word.contains('/') && !word.contains([' ', '\n'])) {
            let is_pattern = path.contains(char::is_uppercase);
            let first = path.split('/').next().filter(|first| !["", ".", "target"].contains(first));
            let bases = ["", "src", "web"].map(|base| Path::new(ROOT).join(base));
            let is_ours = first.is_some_and(|first| bases.iter().any(|base| base.join(first).is_dir()));
            assert!(
                is_pattern || !is_ours || bases.iter().any(|base| base.join(path).exists()),
                "{page:?}: {path}"
            );
        }
    }
}

fn example(page: &str, start: &str) -> String {
    between(&read(page), start, "```").next().expect(page).into()
}

#[test]
fn the_examples_work() {
    let level = example("docs/making/levels.md", "```toml\n");
    let report = feed(&["check", "-", "--json"], level).exits(0).last();
    assert_eq!((report["par"].as_u64(), report["turns_added"].as_u64()), (Some(20), Some(7)));

    let trail = example("docs/making/trails.md", "```toml\n");
    assert_eq!(feed(&["check", "-", "--json"], trail).exits(0).last()["trail"], true);

    let run = example("docs/developing/formats.md", "```text\n");
    assert_eq!(feed(&["replay", "-", "--json"], run).exits(0).last()["status"], "won");
}
