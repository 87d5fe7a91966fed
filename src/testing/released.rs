//! A save made by playing each release opens whole: all that it holds shows on some screen.
//! The second release's player went on from the first one's save.

use super::Tester;
use crate::{
    rules::grid::Dir,
    save::{memory::Memory, Save},
    ui::{
        input::{Event, Key},
        keymap::Keymap,
        locale::Lang,
        settings::Setting,
    },
};

const FIRST: &str = include_str!("../../tests/samples/played-save-1.txt");
const SECOND: &str = include_str!("../../tests/samples/played-save-2.txt");
/// The first with origins in its notes, and with its player's text in a file of its own.
const THIRD: &str = include_str!("../../tests/samples/played-save-3.txt");
const TEXT: &str = include_str!("../../tests/samples/text.txt");
const TEXT_ID: &str = "5ae336d4-101";
/// 1 January 2027, just after the second was made.
const NOW_MS: u64 = 1_798_809_000_000;

fn at(save: &str, address: &str) -> Tester {
    let mut tester = Tester::new();
    (tester.store, tester.now_ms) = (Memory::holding(save), NOW_MS);
    // What the first start moves must still be there at the next.
    let mut tester = tester.restarted().open("").restarted();
    tester.open(address);
    tester
}

#[track_caller]
fn shows(tester: &mut Tester, texts: &[&str]) {
    for text in texts {
        tester.shows(text);
    }
}

/// Presses the first control whose label has these words.
#[track_caller]
fn press<'t>(tester: &'t mut Tester, words: &str) -> &'t mut Tester {
    let control = tester.app.page.controls.iter().find(|control| control.label.contains(words));
    let id = control.unwrap_or_else(|| panic!("no {words:?} on: {}", tester.text())).id();
    tester.send([Event::Activate(id)]).finish_work()
}

/// Whether the game on the screen has had the inputs of the run that the sample holds under `key`.
#[track_caller]
fn is_playing(tester: &mut Tester, save: &str, key: &str) {
    let inputs = |run: &str| run.split("[inputs]").last().unwrap().to_owned();
    let record = save.lines().find(|line| line.split(' ').nth(1) == Some(key)).unwrap();
    let stored = inputs(record).trim_end_matches('"').replace("\\n", "\n");
    assert_eq!(inputs(tester.shows("Paused").recorded().unwrap()), stored);
}

#[test]
fn the_forests_unlocks_bests_and_last_run_appear() {
    for (save, last) in [(FIRST, "Level 7"), (SECOND, "Moonlight")] {
        let tester = &mut at(save, "?menu=forest&screen=levels");
        shows(tester, &["Level 1, 0:27.1", "Level 3, 0:27.7"]);
        let is_open = |level| tester.app.page.controls.iter().any(|c| c.label == level && c.off.is_none());
        assert_eq!(["Level 4", "Level 5"].map(is_open), [true, false]);
        shows(tester.press_labelled("common.watch_last"), &[last, "Timeline"]);
        tester.key(Key::Escape).press_labelled("forest.bests");
        for best in ["Level 1, 20×20", "Level 3, 20×20"] {
            press(tester, &format!("Watch: {best}")).shows("Timeline").key(Key::Escape);
        }
    }
}

#[test]
fn a_trails_medals_and_a_moonlight_score_appear() {
    let tester = &mut at(SECOND, "?menu=forest");
    tester.press_labelled("forest.trails").shows("1. Over the Brook, 3 of 3 medals").key(Key::Escape);
    tester.press_labelled("forest.moon").shows("1.  60").key(Key::Escape);
    shows(tester.press_labelled("forest.levels").press_labelled("forest.bests"), &["60 points", "0:34.0"]);
    for best in ["Watch: Moonlight", "Watch: 1. Over the Brook"] {
        press(tester, best).shows("Timeline").key(Key::Escape);
    }
}

#[test]
fn the_mazes_bests_stars_and_runs_appear() {
    for save in [FIRST, SECOND] {
        let tester = &mut at(save, "?menu=maze");
        shows(tester.shows("7 of 7 done").press_labelled("maze.options"), &["39 over par · 0:45"]);
        shows(tester.press_labelled("common.watch_last"), &["Small 16×24", "Timeline"]);
        tester.key(Key::Escape).shows("947");
        shows(tester.press_labelled("common.watch_best"), &["Small 16×24", "Timeline"]);
        let text = tester.key(Key::Escape).key(Key::Escape).press_labelled("maze.lessons").text();
        let stars: Vec<_> =
            text.split(" star").filter_map(|part| part.chars().last()?.to_digit(10)).collect();
        assert_eq!(stars, [1, 1, 3, 3, 3, 2, 2]);
        tester.type_text("1").shows("Your best: 40 over par");
    }
}

#[test]
fn the_ninjas_stars_and_bests_appear() {
    for save in [FIRST, SECOND] {
        let tester = &mut at(save, "?menu=ninja");
        // The map shows only the levels near the rabbit.
        let mut text = tester.shows("23 of 33").press_labelled("ninja.menu.levels").text();
        for level in ["4. No Way Back", "6. Mirrors", "7. ", "8. "].iter().filter(|_| save == SECOND) {
            text += &press(tester, level).wait(1000).text();
        }
        for _ in 0..7 {
            text += &tester.key(Key::Arrow(Dir::Left)).wait(1000).text();
        }
        for (stars, best) in [(3, 17), (3, 21), (3, 36), (3, 34), (3, 38), (3, 33), (2, 43), (3, 39)] {
            assert!(text.contains(&format!("{stars} stars, {best} / par")), "{best} in {text}");
        }
        for run in ["common.watch_last", "common.watch_best"] {
            at(save, "?game=ninja&level=7").key(Key::Escape).press_labelled(run).shows("Timeline");
        }
    }
}

#[test]
fn a_side_levels_badges_and_a_packs_progress_appear() {
    let tester = &mut at(SECOND, "?menu=ninja");
    let side_level = ["4a. Cornered, 3 stars, 11 / par", "earned: Par.", "earned: No undo, no hint."];
    shows(tester.shows("9 badges").press_labelled("ninja.menu.levels"), &side_level);
    tester.key(Key::Escape).press_labelled("ninja.extras").press_labelled("ninja.packs");
    shows(
        press(tester, "Ngõ đèn lồng, by Gridtales · 1 of 2 won"),
        &["First light, 3 stars", "Hòn sỏi, 0 stars"],
    );
}

#[test]
fn the_scrolls_stars_bests_and_motions_appear() {
    let tester = &mut at(SECOND, "?menu=scroll");
    shows(tester.press_labelled("scroll.lessons"), &["First steps, 3 stars", "Counts, 3 stars"]);
    tester.key(Key::Escape).press_labelled("scroll.practice");
    tester.shows("Practice, Best: The shortest").press_labelled("common.watch_last").shows("Timeline");
    shows(
        tester.key(Key::Escape).press_labelled("scroll.skills"),
        &["down: 13 of 13", "a letter ahead: 2 of 2"],
    );
}

#[test]
fn the_daily_result_and_the_streak_appear() {
    shows(&mut at(SECOND, "?daily"), &["1-day streak · longest 1", "Scrolls, The shortest"]);
}

#[test]
fn every_ghost_runs() {
    let board = |address: &str| (address.to_owned(), None, " ".to_owned());
    let mut boards =
        ["?game=forest&level=1&seed=5", "?game=forest&level=3&seed=2", "?game=maze&size=16x24&seed=11"]
            .map(board)
            .to_vec();
    boards.extend((1..=7).map(|lesson| ("?menu=maze".into(), Some("maze.lessons"), format!("{lesson} "))));
    let later = ["?game=forest&moonlight&seed=7", "?game=scroll&text=rust&seed=7"];
    // The trail has been redrawn, so its ghost runs on the board that its best run holds.
    let trail = ("?menu=forest&screen=bests".into(), Some("forest.race"), String::new());
    let later = [boards.clone(), later.map(board).to_vec(), vec![trail]].concat();
    for (save, boards) in [(FIRST, boards), (SECOND, later)] {
        for (address, button, keys) in boards {
            let [haunted, alone] = ["1", "0"].map(|ghosts| {
                let tester = &mut at(save, "");
                tester.app.context.save.put(Setting::Ghosts.key(), ghosts);
                tester.send([]).open(&address);
                button.into_iter().fold(&mut *tester, Tester::press_labelled).type_text(&keys);
                (0..20).for_each(|_| {
                    _ = tester.frame(if address.contains("scroll") { 50_000 } else { 150_000 }, Vec::new())
                });
                tester.app.quads.len()
            });
            assert!(haunted > alone, "{address} {keys}");
        }
    }
}

#[test]
fn every_game_in_progress_continues() {
    for (save, game, label, key) in [
        (FIRST, "maze", "Large 32×48", "maze.current"),
        (FIRST, "ninja", "3. The Weave", "ninja.run"),
        (SECOND, "maze", "Large 32×48", "maze.playing.3505885248"),
        (SECOND, "ninja", "3. The Weave", "ninja.playing.1742499508"),
        (SECOND, "forest", "2. Hollow Logs", "forest.playing.3257879170"),
        (SECOND, "scroll", "Pasted", "scroll.playing.2584651257"),
    ] {
        is_playing(press(&mut at(save, &format!("?menu={game}")), &format!("Continue, {label}")), save, key);
    }
    let tester = &mut at(SECOND, "?menu=scroll");
    press(tester.press_labelled("play.all_in_progress"), "Word by word");
    is_playing(tester, SECOND, "scroll.playing.1549331023");
    for (save, game, key) in [
        (FIRST, "forest", "forest.game.daily"),
        (FIRST, "maze", "maze.current.daily"),
        (SECOND, "forest", "forest.playing.774212099"),
        (SECOND, "maze", "maze.playing.2028954384"),
    ] {
        is_playing(&mut at(save, &format!("?game={game}&daily=2026-12-25")), save, key);
    }
}

#[test]
fn the_draft_opens_in_the_editor() {
    for save in [FIRST, SECOND] {
        let tester = &mut at(save, "");
        tester.press_labelled("title.editor").shows("8×8").press_labelled("ninja.custom");
        assert_eq!(tester.scene(), "Editor");
    }
}

/// Neither sample's player changed a setting, so these are the records that the releases would have stored.
#[test]
fn every_setting_holds() {
    let stored = "music_volume=35,effects_volume=60,muted=1,music_muted=1,effects_on=0,large_text=1,\
        high_contrast=1,reduced_motion=1,forest_speed=70,ghosts=0,maze_size=3,maze_custom_size=12x20,\
        maze_time_limit=120,keys=up=k right=l down=j left=h undo=u hint=i";
    let mut tester = at(SECOND, "");
    for (name, value) in stored.split(',').filter_map(|setting| setting.split_once('=')) {
        tester.app.context.save.put(&format!("settings.{name}"), value);
    }
    let mut tester = tester.send([]).restarted();
    let now = tester.app.context.settings;
    assert_eq!((now.music_volume, now.effects_volume, now.forest_speed), (35, 60, 70));
    assert!(now.muted && now.music_muted && now.large_text && now.high_contrast && now.reduced_motion);
    assert!(!now.effects_on && !now.ghosts && now.keys == Keymap::vim());
    shows(tester.open("?menu=maze").shows("12×20").press_labelled("maze.options"), &["2:00"]);
    tester.app.context.save.put("settings.language", "vi");
    assert_eq!(tester.send([]).restarted().app.context.lang, Lang::Vietnamese);
}

/// A run on the player's own text, as the second release stored it.
fn old_run(name: &str, lines: &str) -> String {
    let lines: String = lines.lines().map(|line| format!("{line:?},\n")).collect();
    let setup = format!("format = 1\nname = {name:?}\nseed = \"7\"\nmode = \"practice\"\nfirst_line = 1");
    format!("gridtales run 1 scroll\n{setup}\nlines = [\n{lines}]\n[inputs]\nkeys j\n")
}

fn old_game(name: &str, lines: &str) -> String {
    format!("saved=1798808402500&category=own.practice&helped=false&screen=\n{}", old_run(name, lines))
}

/// Starts on a store whose save and backup both hold what `fill` puts there.
fn upgraded(fill: impl FnOnce(&mut Save)) -> Tester {
    let mut old = Save::default();
    fill(&mut old);
    let mut tester = Tester::new();
    tester.store = Memory::holding(&old.as_stored());
    tester.store.0.borrow_mut().previous = Some(old.as_stored().into());
    tester.restarted()
}

#[test]
fn own_texts_leave_the_save_its_backup_and_its_undo() {
    let text = |word: &str| format!("let secret_{word} = tally(otters) + 1;\n").repeat(12);
    let mut tester = upgraded(|save| {
        let mut erased = Save::default();
        erased.put("scroll.playing.9", &old_game("erased.rs", &text("erased")));
        erased.raise("forest.level", 4);
        save.put("reset", "");
        save.put("reset.erased", &erased.export());
        save.put("scroll.playing.1", &old_game("playing.rs", &text("playing")));
        save.put("scroll.last", &old_run("last.rs", &text("last")));
        save.lower("scroll.best.own.practice", 1000 << 32, &old_run("best.rs", &text("best")));
        save.lower("scroll.ghost.2", 1000 << 32, &old_run("ghost.rs", &text("ghost")));
    });
    assert!(!tester.store.saves_mention("secret") && !tester.store.saves_mention("erased.rs"));
    let save = &mut tester.app.context.save;
    save.undo_reset();
    assert!(!save.export().contains(".rs") && save.number("forest.level") == Some(4));
    let mut names: Vec<_> = save.kept_texts().into_iter().map(|text| text.name).collect();
    names.sort_unstable();
    assert_eq!(names, ["best.rs", "ghost.rs", "last.rs", "playing.rs"]);
    tester
        .open("?menu=scroll&screen=practice")
        .press_labelled("common.watch_last")
        .finish_work()
        .shows("last.rs");
    press(tester.key(Key::Escape).key(Key::Escape), "Continue, playing.rs").shows("Paused");
    assert!(tester.recorded().unwrap().contains("secret_playing"));
}

#[test]
fn four_large_texts_full_of_quotes_continue_and_leave_a_small_save() {
    let text = |number: usize| format!("text {number} {}\n", "\"".repeat(92)).repeat(10_400);
    let tester = upgraded(|save| {
        for number in 0..4 {
            save.put(
                &format!("scroll.playing.{number}"),
                &old_game(&format!("{number}.json"), &text(number)),
            );
        }
    });
    assert!(tester.store.0.borrow().current.as_ref().unwrap().len() < 10_000);
    for number in 0..4 {
        let mut again = tester.restarted();
        again.open("?menu=scroll").press_labelled("play.all_in_progress");
        let run = press(&mut again, &format!("{number}.json")).shows("Paused").recorded().unwrap();
        assert!(run.contains(text(number).lines().next().unwrap()) && run.ends_with("keys j\n"));
    }
}

#[test]
fn a_game_with_its_origin_and_one_on_a_kept_text_continue() {
    let mut tester = Tester::new();
    tester.store = Memory::holding(THIRD);
    tester.store.0.borrow_mut().texts.insert(TEXT_ID.into(), TEXT.into());
    for (game, label, key) in [
        ("maze", "Small", "maze.playing.2042594469"),
        ("scroll", "tally.rs", "scroll.playing.282226603.own-5ae336d4-101"),
    ] {
        is_playing(
            press(tester.restarted().open(&format!("?menu={game}")), &format!("Continue, {label}")),
            THIRD,
            key,
        );
    }
}
