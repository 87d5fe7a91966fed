//! The catalogue of screens, which the layout test checks and the capture script pictures.

use super::Tester;
use crate::{
    scenes::{prompt::Prompt, routes::Go},
    ui::{input::Input, sheets::Common},
};

/// A name, and how to get there from the title screen with nothing saved.
pub type Screen = (&'static str, fn(&mut Tester));

const SHARED: &[Screen] = &[
    ("title", |_| {}),
    ("settings", |tester| _ = tester.press(Common::Settings)),
    ("settings-keys", |tester| _ = tester.press(Common::Settings).press_labelled("settings.keys")),
    ("settings-progress", |tester| _ = tester.press(Common::Settings).press_labelled("settings.progress")),
    ("settings-reset", |tester| {
        tester.press(Common::Settings).press_labelled("settings.progress").press_labelled("progress.reset");
    }),
    ("settings-credits", |tester| _ = tester.press(Common::Settings).press_labelled("settings.credits")),
    ("open", |tester| _ = tester.press(Go::Open)),
    ("open-refused", |tester| _ = tester.open("?game=mase")),
    ("open-folder", |tester| {
        let entries =
            ["../", "lantern-walk.toml", "old levels/"].map(|name| (name.into(), name.into())).into();
        tester.give(Input::Folder { path: "Downloads".into(), entries });
    }),
    ("prompt-number", |tester| _ = tester.push(Prompt::number("common.seed", &u64::MAX.to_string(), ()))),
    ("prompt-text", |tester| _ = tester.push(Prompt::text("common.seed", "Lantern Walk", 40, ()))),
];

pub fn all() -> Vec<Screen> {
    use crate::scenes::{daily, editor, forest, maze, ninja, replay};
    let games = [forest::tests::SCREENS, ninja::tests::SCREENS, maze::tests::SCREENS];
    [&[SHARED], &games[..], &[&editor::tests::SCREENS, daily::tests::SCREENS, replay::tests::SCREENS]]
        .concat()
        .concat()
}

/// Those whose names hold the text of the `SCREENS` variable; all, without it.
pub fn chosen() -> Vec<Screen> {
    let wanted = std::env::var("SCREENS").unwrap_or_default();
    all().into_iter().filter(|screen| wanted.split(',').any(|part| screen.0.contains(part))).collect()
}
