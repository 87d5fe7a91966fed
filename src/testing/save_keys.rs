//! The game stores nothing under a key that `docs/developing/save-keys.md` does not list.

use super::Tester;

const DOC: &str = include_str!("../../docs/developing/save-keys.md");

/// The keys in the first column of its tables, in parts. A part in capitals stands for any, and the
/// last such for any number.
fn listed() -> impl Iterator<Item = Vec<&'static str>> {
    let cells = DOC.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(|key| key.split('.').collect())
}

fn is_open(part: &str) -> bool {
    part.chars().all(|letter| letter.is_ascii_uppercase())
}

/// Whether a key, the start of one that ends in a dot, or a `format!` pattern for one, is listed.
pub fn could_be(key: &str) -> bool {
    // Any run's key may end in the mark of the player's own text.
    is_listed(key) || key.split_once(".own-").is_some_and(|(unmarked, _)| is_listed(unmarked))
}

fn is_listed(key: &str) -> bool {
    let parts: Vec<_> = key.split('.').collect();
    listed().any(|listed| {
        let fits = |(ours, theirs): (&&str, &&str)| {
            ours == theirs || is_open(theirs) || ours.is_empty() || ours.contains('{')
        };
        let is_whole = parts.len() >= listed.len() || key.ends_with(['.', '}']);
        let is_too_long = parts.len() > listed.len() && !is_open(listed[listed.len() - 1]);
        parts.iter().zip(&listed).all(fits) && is_whole && !is_too_long
    })
}

#[track_caller]
pub fn assert_all_listed(tester: &Tester) {
    assert_eq!(
        tester.app.context.save.keys("").find(|key| !could_be(key)),
        None,
        "docs/developing/save-keys.md lacks it"
    );
}

#[test]
fn a_mistyped_key_is_not_listed() {
    for key in ["forest.level", "maze.best.size.16x24", "ninja.{fact}.{of}", "maze.run."] {
        assert!(could_be(key), "{key}");
    }
    for key in ["forest.levels", "forest.level.2", "maze.best", "maze.bests.size.16x24", "maze.stras.{}"] {
        assert!(!could_be(key), "{key}");
    }
}
