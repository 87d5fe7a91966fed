//! The catalogue of screens, which the layout test checks and the capture script pictures.

use super::{sources::sources, Tester, MAZE};
use crate::{
    app::TALES,
    course, games, hub,
    launch::Place,
    rules::{game::Game, maze::Maze, run::Run},
    save::memory::Memory,
    scene::prompt::Prompt,
    ui::{
        control::ActionId,
        input::{Event, Input},
        sheets::Common,
    },
};

use std::collections::BTreeSet;

/// A name, and how to get there from the title screen with nothing saved.
pub type Screen = (&'static str, fn(&mut Tester));

const SHARED: &[Screen] = &[
    ("settings", |tester| _ = tester.press(Common::Settings)),
    ("settings-keys", |tester| _ = tester.press(Common::Settings).press_labelled("settings.keys")),
    ("settings-progress", |tester| _ = tester.press(Common::Settings).press_labelled("settings.progress")),
    ("settings-reset", |tester| {
        tester.press(Common::Settings).press_labelled("settings.progress").press_labelled("progress.reset");
    }),
    ("settings-undo-reset", |tester| {
        tester.app.context.save.raise("forest.level", 2);
        tester.app.context.save.reset();
        tester.press(Common::Settings).press_labelled("settings.progress");
    }),
    ("settings-storage-full", |tester| {
        _ = tester.push(hub::settings::progress::ProgressPanel { storage_is_full: true })
    }),
    ("settings-credits", |tester| _ = tester.press(Common::Settings).press_labelled("settings.credits")),
    ("in-progress", |tester| _ = many_mazes(tester).press_labelled("play.all_in_progress")),
    ("in-progress-menu", |tester| _ = many_mazes(tester)),
    ("loading", |tester| {
        let run = format!(
            "{}keys {}",
            Run::<Maze>::heading(&Maze::setup(&Default::default(), 7).unwrap()),
            "lh".repeat(200)
        );
        tester.single_frame(0, vec![Event::Direct(Input::Pasted(run))]);
    }),
    ("open", |tester| _ = tester.press(Place::open())),
    ("open-refused", |tester| _ = tester.open("?game=mase")),
    ("open-folder", |tester| {
        let entries =
            ["../", "lantern-walk.toml", "old levels/"].map(|name| (name.into(), name.into())).into();
        tester.give(Input::Folder { path: "Downloads".into(), entries });
    }),
    ("prompt-number", |tester| {
        _ = tester.push(Prompt::number("common.seed", &u64::MAX.to_string(), |_| ActionId(1)))
    }),
    ("prompt-text", |tester| {
        _ = tester.push(Prompt::text("common.seed", "Lantern Walk", 40, |_| ActionId(1)))
    }),
];

fn many_mazes(tester: &mut Tester) -> &mut Tester {
    for size in ["small", "medium", "large", "8x8"] {
        tester.open(&format!("?game=maze&size={size}")).type_text(" lq").press(Common::Back).wait(1);
    }
    tester.press(MAZE)
}

/// Each module's screens.
const MODULES: &[&[Screen]] = &[
    SHARED,
    hub::title::tests::SCREENS,
    hub::settings::tests::SCREENS,
    games::forest::tests::SCREENS,
    games::forest::tests::modes::SCREENS,
    games::ninja::tests::SCREENS,
    games::ninja::tests::together::SCREENS,
    &games::ninja::tests::EDITOR_SCREENS,
    games::maze::tests::SCREENS,
    games::scroll::tests::SCREENS,
    games::scroll::mending::tests::SCREENS,
    course::tests::SCREENS,
    hub::daily::tests::SCREENS,
    hub::replay::tests::SCREENS,
];

pub fn all() -> Vec<Screen> {
    MODULES.concat()
}

/// Those whose names hold the text of the `SCREENS` variable; all, without it.
pub fn chosen() -> Vec<Screen> {
    let wanted = std::env::var("SCREENS").unwrap_or_default();
    let mut screens = all();
    screens.retain(|screen| wanted.split(',').any(|part| screen.0.contains(part)));
    assert!(!screens.is_empty(), "no screen is called {wanted}");
    screens
}

/// So a scene can't escape the layout test, the monkey and the captures by being left out of a list.
#[test]
fn the_catalogue_shows_every_scene_and_every_games_play_pause_and_outcome() {
    let mut shown = BTreeSet::new();
    for (name, reach) in all() {
        let mut tester = Tester::new();
        reach(&mut tester);
        shown.insert(tester.scene().to_owned());
        shown.insert(format!("{} of {}", tester.scene(), name.split('-').next().unwrap()));
    }
    let mut wanted = Vec::new();
    for source in sources() {
        for opening in ["\nimpl Scene for ", "\nimpl Tale for "] {
            let names = source.text.split(opening).skip(1).map(|rest| rest.split([' ', '<']).next().unwrap());
            wanted.extend(names.map(str::to_owned));
        }
    }
    assert!(wanted.iter().any(|name| name == "Title"));
    wanted.extend(
        TALES.iter().flat_map(|tale| ["Pause", "Outcome"].map(|phase| format!("{phase} of {}", tale.name()))),
    );
    wanted.retain(|name| !shown.contains(name));
    assert_eq!(wanted, [""; 0]);
}

/// A dialog is not a place: a reload leads to the screen beneath it.
#[test]
fn every_screen_comes_back_after_a_reload_and_after_back_and_forward() {
    const DIALOGS: [&str; 7] =
        ["Dialog", "Prompt", "Panel", "GuideCard", "Calendar", "FilePicker", "OtherEdition"];
    let in_play = |scene: &str| {
        scene.ends_with("Tale") && scene != "DailyTale"
            || ["Pause", "Outcome", "Loading", "Generating"].contains(&scene)
    };
    let screens = |tester: &Tester| -> Vec<_> {
        let scenes = tester.app.scenes().into_iter().filter(|scene| !DIALOGS.contains(scene));
        scenes.map(|scene| if in_play(scene) || scene == "Viewer" { "a board" } else { scene }).collect()
    };
    let mut lost = Vec::new();
    for (name, reach) in all() {
        let mut tester = Tester::new();
        reach(&mut tester);
        let (expected, addresses) = (screens(&tester), tester.app.addresses());
        let again = tester.reloaded();
        assert!(tester.scene() != "Outcome" || again.scene() == "Outcome", "{name}");
        let reloaded = screens(&again);
        tester.send([Event::Navigate(addresses[..1].to_vec())]).send([Event::Navigate(addresses.clone())]);
        if reloaded != expected || screens(&tester) != expected {
            lost.push(format!("{name}: {expected:?} became {reloaded:?} and {:?}", screens(&tester)));
        }
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

/// The page's tests visit each of these addresses with this save.
#[test]
fn the_list_of_places_has_every_menu_and_screen_and_each_opens() {
    let addresses: Vec<_> = include_str!("../../tests/places.txt").lines().collect();
    let mut tester = Tester::new();
    tester.store = Memory::holding(include_str!("../../tests/samples/played-save-2.txt"));
    for address in &addresses {
        let mut again = tester.restarted();
        let here = again.open(address).app.addresses().pop().unwrap();
        assert!(here == *address || address.contains("continue="), "{address} opens {here}");
    }
    let screens =
        TALES.iter().flat_map(|tale| tale.card.screens).chain(hub::SCREENS).map(|screen| screen.place());
    for place in screens.chain(TALES.iter().map(|tale| Place::Menu(tale.name()))) {
        let is_listed =
            addresses.iter().any(|address| address.split("&subject").next() == Some(&place.address()));
        assert!(is_listed, "add {} to tests/places.txt", place.address());
    }
}
