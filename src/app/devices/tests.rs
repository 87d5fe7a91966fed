use crate::{
    rules::grid::Dir,
    scene::context::Request,
    testing::{screens, Tester, MAZE},
    ui::{
        input::{Event, Key},
        keymap::{Command, Keymap},
        pad::{PadButton, PadMaker},
        settings::KEYS_KEY,
        sheets::Common,
    },
};

const fn pad(button: PadButton) -> Key {
    Key::Pad(PadMaker::Xbox, button)
}

/// The inputs of the run in play.
fn inputs(tester: &Tester) -> Vec<&str> {
    tester.recorded().unwrap().lines().skip_while(|line| *line != "[inputs]").skip(1).collect()
}

fn in_ninja_level() -> Tester {
    let mut tester = Tester::new();
    tester.open("?game=ninja&level=1");
    for _ in 0..10 {
        if !tester.app.is_playing() {
            tester.key(pad(PadButton::South));
        }
    }
    assert!(tester.app.is_playing(), "{}", tester.text());
    tester
}

#[test]
fn a_pad_plays_pauses_and_goes_back_and_prompts_follow_the_device() {
    let mut tester = in_ninja_level();
    for button in [PadButton::Direction(Dir::Right), PadButton::South, PadButton::LeftBumper] {
        tester.key(pad(button));
    }
    assert_eq!(inputs(&tester), ["right", "wait", "undo"]);
    let undo_label =
        |tester: &Tester| tester.app.context.settings.keys.key(Command::Undo).label(Default::default());
    assert_eq!(undo_label(&tester), "LB");
    assert_eq!(tester.key(Key::Pad(PadMaker::PlayStation, PadButton::Start)).scene(), "Pause");
    assert_eq!(undo_label(&tester), "L1");
    assert!(tester.key(Key::Escape).app.is_playing());
    assert_eq!(undo_label(&tester), "Z");
    assert_eq!(tester.app.context.keyboard.held(), []);
}

#[test]
fn with_a_pad_no_screen_names_a_key_that_the_pad_lacks() {
    // These teach a keyboard, need one or show one.
    let is_typed = |name: &str| {
        ["course", "maze", "scroll", "mend", "editor", "prompt"].iter().any(|game| name.starts_with(game))
    };
    for (name, reach) in screens::all().into_iter().filter(|screen| !is_typed(screen.0)) {
        let mut tester = Tester::new();
        reach(&mut tester);
        tester.app.follow_device(Some(PadMaker::Xbox));
        let text = tester.send([]).text();
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        assert_eq!(words.find(|word| ["Esc", "Space"].contains(word)), None, "{name}: {text}");
    }
}

#[test]
fn a_pad_does_nothing_to_a_window_in_the_background() {
    let mut tester = Tester::new();
    assert_eq!(tester.send([Event::FocusLost]).key(pad(PadButton::South)).scene(), "Title");
    tester.send([Event::FocusGained]).key(Key::Arrow(Dir::Down));
    assert_ne!(tester.key(pad(PadButton::South)).scene(), "Title");
    assert_eq!(tester.key(pad(PadButton::East)).scene(), "Title");
}

#[test]
fn losing_the_pad_in_use_pauses_the_chase_and_says_why() {
    let mut tester = Tester::new();
    tester.open("?game=forest&seed=7");
    for _ in 0..10 {
        if !tester.app.is_playing() {
            tester.key(pad(PadButton::South)).wait(500);
        }
    }
    tester.key(Key::Arrow(Dir::Up)).send([Event::PadLost]);
    assert!(tester.app.is_playing() && tester.app.toast.is_none(), "{}", tester.text());
    tester.key(pad(PadButton::Direction(Dir::Up))).send([Event::PadLost]).wait(500);
    assert_eq!(tester.scene(), "Pause");
    assert_eq!(tester.app.toast.as_ref().unwrap().0, "The gamepad has disconnected.");
    assert_ne!(tester.key(pad(PadButton::South)).scene(), "Pause");
}

#[test]
fn on_azerty_zqsd_walk_and_undo_takes_the_free_key() {
    let mut tester = in_ninja_level();
    tester.send([Event::WalkKeys(['z', 'd', 's', 'q'])]).type_text("dqw");
    assert_eq!(inputs(&tester), ["right", "left", "undo"]);
    assert_eq!(tester.app.context.settings.keys.walk_label(Default::default()), "ZQSD");
}

#[test]
fn menus_go_by_the_players_own_walking_keys() {
    let focus_after = |keymap: &str, key| {
        let mut tester = Tester::new();
        tester.app.context.save.put(KEYS_KEY, keymap);
        tester.send([]).press(Common::Settings).key(Key::Arrow(Dir::Down)).key(key).app.focused()
    };
    let ijkl = "up=i left=j down=k right=l";
    let [up, down] = [Dir::Up, Dir::Down].map(|dir| focus_after("", Key::Arrow(dir)));
    assert_ne!(up, down);
    assert_eq!([focus_after(ijkl, Key::Letter('i')), focus_after(ijkl, Key::Letter('k'))], [up, down]);
    assert_eq!(focus_after("", Key::Letter('k')), up);
}

#[test]
fn taking_a_key_that_is_in_use_says_where_the_other_action_went() {
    let mut tester = Tester::new();
    tester
        .press(Common::Settings)
        .press_labelled("settings.keys")
        .press_labelled("command.up")
        .type_text("z");
    tester.shows("Undo had that key, and is now on W.");
    tester.press_labelled("keys.vim");
    assert_eq!(tester.app.context.settings.keys, Keymap::vim());
    assert!(!tester.text().contains("is now on"));
}

#[test]
fn one_key_mutes_and_one_asks_for_fullscreen_even_in_the_maze() {
    let mut tester = Tester::new();
    let volumes = tester.app.context.settings.volumes();
    assert_eq!(tester.type_text("m").shows("Sound is off").app.context.settings.volumes(), (0.0, 0.0));
    tester.press(MAZE).open("?game=maze").key(Key::Space).key(Key::Mute).key(Key::Fullscreen);
    assert_eq!(tester.app.context.settings.volumes(), volumes);
    assert!(tester.requests.contains(&Request::ToggleFullscreen));
    assert!(inputs(&tester).iter().all(|input| input.starts_with("wait")));
}
