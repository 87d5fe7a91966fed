//! Valid input, damaged at random: nothing panics or hangs, every refusal can be put into words, and
//! whatever is accepted can be played. `GRIDTALES_CASES` sets how many cases of each kind are tried.

use crate::{
    launch::{self, Launch, Place},
    rules::{
        fault::Fault,
        forest::{self, Forest, Trail},
        game::{Game, GameInput},
        maze::Maze,
        ninja::{campaign, code, Level, Ninja, Pack, Search},
        options::Options,
        random::Random,
        reading,
        registry::{self, PerGame},
        run::{self, Run},
        scroll::{self, mending::Mending, Scroll},
    },
    save::{memory::Memory, Keeper, Save},
    ui::locale::Lang,
};
use std::{fs, panic, path::Path, rc::Rc};

#[rustfmt::skip]
const PIECES: [&str; 47] = [
    "0", "1", "2", "9", "32", "99", "100", "256", "-1", "2147483647", "-2147483648", "4294967296",
    "18446744073709551615", "99999999999999999999", "0x1F", "1e9", "nan", "true", "\"", "'''", "\"\"\"", "\\",
    "[", "]", "[]", "[0, 0]", "{", "=", "#", "%", "&", "\n", "\r", "\0", " ", "@", "X", "G", "~", "ệ", "\u{301}",
    "\u{FEFF}", "[[guard]]", "[inputs]", "R", "K", "W",
];
const FOREST_INPUTS: &str = "up,right,down,left,bomb,cloak,wait 150,wait 99999999999999999";
const MAZE_INPUTS: &str = "keys $,keys 0G,keys 99g,keys .,wait 99999999999999999";
const NINJA_INPUTS: &str =
    "up,right,right,down,down,left,wait,undo,redo,red up,red left,knight down,knight right,throw 1 1,throw 2 0,throw -2147483648 2147483647";
const MENDING_INPUTS: &str =
    "keys dd,keys 3jp,keys wcwx<Esc>,keys .,keys u,keys Vjd,keys 99999999p,keys o<CR>,keys <Esc>>>,keys :wq<CR>,wait 99999999999999999";
const SCROLL_INPUTS: &str =
    "keys w,keys 9999999999e,keys %,keys 3},keys *N,keys /e<CR>n,keys fe;,keys G$,keys ?<BS>,wait 99999999999999999";

/// The files in a folder of the repository whose names end so.
fn samples(folder: &str, ending: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_str().unwrap().ends_with(ending));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn mutate(bytes: &mut Vec<u8>, other: &[u8], random: &mut Random) {
    let at = random.below(bytes.len() + 1);
    // The stretch of bytes of one kind around a place: a number, a word or a line.
    let around = |bytes: &[u8], at: usize, same: fn(&u8) -> bool| {
        at - bytes[..at].iter().rev().take_while(|b| same(b)).count()
            ..at + bytes[at..].iter().take_while(|b| same(b)).count()
    };
    let line: fn(&u8) -> bool = |&byte| byte != b'\n';
    let digit = (at..bytes.len()).find(|&index| bytes[index].is_ascii_digit()).unwrap_or(at);
    let (piece, from) = (random.pick(&PIECES).unwrap().as_bytes(), random.below(other.len()));
    let (range, new) = match random.below(10) {
        0 => (at..bytes.len(), Vec::new()),
        1 => (at..bytes.len().min(at + 1), vec![random.below(256) as u8]),
        2 => (at..bytes.len().min(at + 1), vec![other[from]]),
        3 => (at..at, piece.repeat(1 + random.below(2) * random.below(200))),
        4 => (around(bytes, at, u8::is_ascii_alphanumeric), piece.into()),
        5 => (around(bytes, digit, u8::is_ascii_digit), piece.into()),
        6 => (around(bytes, digit, u8::is_ascii_digit), random.below(13).to_string().into()),
        7 => (
            around(bytes, at, u8::is_ascii_alphabetic),
            other[around(other, from, u8::is_ascii_alphabetic)].into(),
        ),
        8 => (around(bytes, at, line), other[around(other, from, line)].into()),
        _ => (around(bytes, at, line), Vec::new()),
    };
    bytes.splice(range, new);
}

/// Gives `try_case` mutants of `samples`; some must be accepted, and some refused.
fn try_mutants(kind: &str, samples: &[Vec<u8>], try_case: fn(&[u8], &mut Random) -> Result<(), Fault>) {
    let cases = std::env::var("GRIDTALES_CASES").map_or(3_000, |count| count.parse().unwrap());
    let mut accepted = 0;
    for case in 0..cases {
        let mut random = Random::new(case, 0);
        let mut bytes = random.pick(samples).unwrap().clone();
        for _ in 0..=random.below(3) {
            mutate(&mut bytes, random.pick(samples).unwrap(), &mut random);
        }
        let outcome = panic::catch_unwind(|| {
            let outcome = try_case(&bytes, &mut Random::new(case, 1));
            outcome.map_err(|fault| Lang::ALL.map(|lang| lang.explain(&fault))).is_ok()
        });
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("case {case}:\n{}", bytes.escape_ascii())));
    }
    println!("{kind}: {accepted} of {cases} mutants accepted");
    assert!((cases / 50..cases - cases / 50).contains(&accepted));
}

/// Plays on with some of the comma-separated `inputs`, and sees the run come back from its text.
fn play_on<G: Game>(mut run: Run<G>, inputs: &str, random: &mut Random) {
    let inputs: Vec<_> = inputs.split(',').collect();
    for _ in 0..12 {
        run.play(G::Input::parse(random.pick(&inputs).unwrap()).unwrap());
    }
    let again = Run::<G>::from_text(&run.to_text()).unwrap();
    assert_eq!((again.to_text(), again.game().status()), (run.to_text(), run.game().status()));
}

fn play_level(level: Rc<Level>, random: &mut Random) {
    Search::new(&level, 50).finish();
    play_on(Run::<Ninja>::new(level), NINJA_INPUTS, random);
}

#[test]
fn mutated_levels() {
    try_mutants("levels", &samples("tests/examples", ".toml"), |bytes, random| {
        Ninja::read_setup(&reading::decode(bytes)?, None).map(|level| play_level(level, random))
    });
}

#[test]
fn mutated_trails() {
    try_mutants("trails", &samples("levels/forest", ".toml"), |bytes, random| {
        let setup = forest::Setup::of_trail(Trail::read(&reading::decode(bytes)?)?.into());
        play_on(Run::<Forest>::new(setup), "up,right,down,left,bomb,cloak,wait 150,wait 2000", random);
        Ok(())
    });
}

#[test]
fn mutated_packs() {
    let packs = [
        samples("tests/samples", "pack.toml"),
        samples("tests/samples", "pack-2.toml"),
        samples("levels/ninja/side", "8-chili-walk.toml"),
    ]
    .concat();
    try_mutants("packs", &packs, |bytes, random| {
        let pack =
            Pack::read_playable(&reading::decode(bytes)?).map_err(|mut faults| faults.swap_remove(0))?;
        assert_eq!(Pack::read(&pack.to_toml()).as_ref(), Ok(&pack));
        let level = random.pick(&pack.build().unwrap()).unwrap().clone();
        assert!(code::read(&code::write(&level)).is_ok_and(|shared| shared.texts() == level.texts()));
        play_level(level, random);
        Ok(())
    });
}

struct Replayer {
    name: &'static str,
    play_on: fn(&str, &mut Random) -> Result<(), Fault>,
}

impl PerGame for Replayer {
    fn of<G: Game>() -> Self {
        let play_on = |text: &str, random: &mut Random| {
            let inputs = match G::NAME {
                Forest::NAME => FOREST_INPUTS,
                Ninja::NAME => NINJA_INPUTS,
                Maze::NAME => MAZE_INPUTS,
                Scroll::NAME => SCROLL_INPUTS,
                Mending::NAME => MENDING_INPUTS,
                name => panic!("list here some inputs of {name}, to play on with"),
            };
            Run::<G>::from_text(text).map(|run| play_on(run, inputs, random))
        };
        Self { name: G::NAME, play_on }
    }
}

#[test]
fn mutated_replays() {
    try_mutants("replays", &samples("tests/samples", ".run"), |bytes, random| {
        let text = reading::decode(bytes)?;
        let games = registry::list::<Replayer>();
        let index = run::game_of(&text, &games.iter().map(|game| game.name).collect::<Vec<_>>())?;
        (games[index].play_on)(&text, random)
    });
}

#[test]
fn mutated_scroll_texts() {
    try_mutants("scroll texts", &samples("levels/scroll", "c.txt"), |bytes, random| {
        let setup = scroll::Setup::own("mutant", &reading::decode(bytes)?, random.seed())?;
        play_on(Run::<Scroll>::new(setup), SCROLL_INPUTS, random);
        Ok(())
    });
}

#[test]
fn mutated_texts_to_mend() {
    try_mutants("texts to mend", &samples("levels/scroll", "c.txt"), |bytes, random| {
        let setup = <Mending as Game>::setup(
            &Options::of_file(reading::decode(bytes)?).with("count", 3),
            random.seed(),
        )?;
        play_on(Run::<Mending>::new(setup), MENDING_INPUTS, random);
        Ok(())
    });
}

#[test]
fn mutated_codes() {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let codes = campaign::LEVELS.each_ref().map(|entry| code::write(&entry.level()).into_bytes());
    let codes =
        [&codes[..], &samples("tests/samples", "code-2.txt"), &samples("tests/samples", "code-3.txt")]
            .concat();
    try_mutants("codes", &codes, |bytes, random| {
        let mut text = String::from_utf8_lossy(bytes).into_owned();
        // Most get a right checksum, so that the damage reaches the code behind it.
        if random.below(4) > 0 {
            let mut digits: Vec<u8> = bytes.iter().copied().filter(|byte| DIGITS.contains(byte)).collect();
            digits.truncate(digits.len().saturating_sub(code::CHECKSUM_DIGITS));
            text = code::with_checksum(String::from_utf8(digits).unwrap());
        }
        code::read(&text).map(|level| play_level(level, random))
    });
}

#[test]
fn mutated_addresses() {
    let addresses = [
        "?game=maze&size=16x24&seed=7&time-limit=60&lang=vi",
        "?game=forest&level=3&compact=1",
        "?game=forest&trail=12",
        "?game=forest&moonlight=1&seed=7&score=900",
        "?game=ninja&level=3",
        "?game=scroll&text=rust&seed=7&drill=f+%3B",
        "?game=scroll&mend=1&text=rust&seed=7&wounds=word+swarm",
        "?game=maze&daily=2026-12-25",
    ];
    try_mutants("addresses", &addresses.map(Vec::from), |bytes, _| {
        match Launch::from_address(&String::from_utf8_lossy(bytes)).place {
            Place::Refused(fault) => return Err(fault),
            place => assert_eq!(Launch::from_address(&place.address()).place.address(), place.address()),
        }
        Ok(())
    });
}

#[test]
fn mutated_messages() {
    let code = include_str!("../../tests/samples/code.txt").trim();
    let messages = [
        format!("Try this? https://example.org/?si=abc#{code} and have fun"),
        "Beat me (https://example.org/?game=maze&size=16x24&seed=7). Ready?".into(),
        format!("My best:\n```\n{}```\n", include_str!("../../tests/samples/maze.run")),
    ];
    try_mutants("messages", &messages.map(Vec::from), |bytes, _| {
        let games = registry::list();
        launch::Content::of(&reading::decode(bytes)?, launch::Around::Anything, &games)
            .place(&games)
            .map(drop)
    });
}

#[test]
fn mutated_recent_records() {
    try_mutants("recent records", &samples("tests/samples", "save.txt"), |bytes, random| {
        let bytes = if random.below(2) == 0 { with_sound_checksums(bytes) } else { bytes.into() };
        let (store, mut own) = (Memory::default(), Save::default());
        own.put("draft.mine", "map");
        store.0.borrow_mut().current = Some(own.export().into());
        store.0.borrow_mut().recent = Some(bytes.clone());
        let (mut keeper, save) = Keeper::open(Box::new(store.clone()));
        assert_eq!(save.text("draft.mine"), Some("map"));
        assert_eq!(store.0.borrow().recent.is_some(), keeper.take_notice() == Some("save.newer"));
        own.import(&bytes).map(drop)
    });
}

/// The save with every checksum made right, so that damage gets past them to the code behind.
fn with_sound_checksums(bytes: &[u8]) -> Vec<u8> {
    let mut text = String::new();
    for line in String::from_utf8_lossy(bytes).lines().map(str::trim).filter(|line| !line.is_empty()) {
        text += &match line.split_once(' ') {
            Some(("end", _)) => format!("end {:08x}\n", crate::rules::checksum::checksum(&text)),
            Some((sum, body)) if sum.len() == 8 => {
                format!("{:08x} {body}\n", crate::rules::checksum::checksum(body))
            }
            _ => format!("{line}\n"),
        };
    }
    text.into()
}

#[test]
fn mutated_saves() {
    try_mutants("saves", &samples("tests/samples", "save.txt"), |bytes, random| {
        let bytes = if random.below(2) == 0 { with_sound_checksums(bytes) } else { bytes.into() };
        let store = Memory::default();
        store.0.borrow_mut().current = Some(bytes.clone());
        let (mut keeper, mut save) = Keeper::open(Box::new(store.clone()));
        let notice = keeper.take_notice();
        save.put("settings.lang", "changed");
        keeper.sync(&mut save, 1_800_000_000_000);
        let was_set_aside = store.0.borrow().set_aside.contains(&bytes);
        save.reset();
        save.undo_reset();
        save.reset();
        save.raise("stars", 3);
        keeper.sync(&mut save, 1_800_000_001_000);

        let (mut keeper, again) = Keeper::open(Box::new(store.clone()));
        match notice {
            Some("save.newer") => assert_eq!(store.0.borrow().current.as_ref(), Some(&bytes)),
            _ => {
                assert_eq!((again.text("settings.lang"), again.number("stars")), (Some("changed"), Some(3)));
                assert_eq!(keeper.take_notice(), None);
                assert_eq!(was_set_aside, notice.is_some());
                assert!(store.0.borrow().set_aside.is_empty(), "a reset deletes damaged saves");
            }
        }
        Save::default().import(&bytes).map(drop)
    });
}
