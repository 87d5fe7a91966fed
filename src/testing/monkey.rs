//! Random keys, taps, pastes, resizes, focus changes and long frames, from every screen.

use super::{press_of, save_keys, screens, Tester, FRAME};
use crate::{
    art::geometry::Vec2,
    launch::{Around, Content, Place},
    rules::{
        grid::{Cell, Dir},
        random::Random,
        time::SECOND,
    },
    ui::{
        input::{Event, Input, Key, Phase, Press, Tool},
        view::View,
    },
};

const STEPS: usize = 250;
const NAMED_KEYS: [Key; 12] = [
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Tab,
    Key::Backspace,
    Key::Delete,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
    Key::Back,
    Key::Modifier,
];
const PASTES: [&str; 6] =
    ["", "?game=maze&size=8x8", "?game=ninja&level=12", "map = \"@.X\"", "#AAAA", "兎\u{301}\n{x}\\n\u{0}"];

fn random_key(random: &mut Random) -> Press {
    let press = match random.below(4) {
        0 => press_of(NAMED_KEYS[random.below(NAMED_KEYS.len())]),
        1 => press_of(Key::Arrow(Dir::ALL[random.below(4)])),
        2 => press_of(Key::Letter(random.between(b'a'.into(), b'z'.into()) as u8 as char)),
        _ => Press { text: "0123456789$^.G?ờ".chars().nth(random.below(16)), ..Press::of(Key::Other) },
    };
    Press { repeat: random.below(8) == 0, shift: random.below(8) == 0, ctrl: random.below(16) == 0, ..press }
}

fn random_events(random: &mut Random, tester: &Tester) -> Vec<Event> {
    let (window, controls) = (tester.view.window, &tester.app.page.controls);
    let anywhere = Vec2::new(
        random.between(-20, window.w as i32 + 20) as f32,
        random.between(-20, window.h as i32 + 20) as f32,
    );
    let control = random.pick(controls);
    let at = control.filter(|_| random.below(2) == 0).map_or(anywhere, |control| control.rect.center())
        * tester.view.unit;
    let tool = [Tool::Mouse, Tool::RightButton, Tool::Finger(1), Tool::Finger(2)][random.below(4)];
    let press = random_key(random);
    match random.below(40) {
        0..=15 => vec![Event::Press(press), Event::Release(press.key)],
        16..=17 => vec![Event::Press(press)],
        18..=25 => vec![Event::Pointer(tool, Phase::Down, at), Event::Pointer(tool, Phase::Up, at)],
        26..=32 => vec![Event::Pointer(
            tool,
            [Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel][random.below(5)],
            at,
        )],
        33..=34 => control.map(|control| Event::Activate(control.id())).into_iter().collect(),
        35 => vec![Event::Wheel(random.between(-500, 500) as f32)],
        36 => vec![Event::FocusLost],
        37 => vec![Event::FocusGained],
        38 => vec![Event::Direct(Input::Cell(Cell::new(random.between(-1, 14), random.between(-1, 14))))],
        _ => vec![Event::Direct(Input::Pasted(PASTES[random.below(PASTES.len())].to_owned()))],
    }
}

fn rampage(tester: &mut Tester, random: &mut Random) {
    for _ in 0..STEPS {
        if random.below(30) == 0 {
            // Windows smaller than any layout is made for must not panic either.
            let [width, height] =
                [(); 2].map(|()| [1, 90, 320, 480, 844, 1280, 3840][random.below(7)] as f32);
            tester.view = View::new(width, height, [1.0, 1.5, 3.0][random.below(3)], [0.0; 4]);
        }
        let elapsed = [0, FRAME, FRAME, FRAME, 10 * FRAME, 10 * FRAME, SECOND, 700 * SECOND][random.below(8)];
        let events = (0..random.below(4)).flat_map(|_| random_events(random, tester)).collect();
        tester.frame(elapsed, events);
    }
}

/// `MONKEY_ROUNDS` makes it run for longer.
#[test]
fn nothing_panics_runs_stay_readable_and_back_always_leads_to_the_title() {
    let rounds = std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for round in 0..rounds {
        for (name, reach) in screens::chosen() {
            println!("round {round} from {name}");
            let mut random = Random::new(round, crate::rules::checksum::checksum(name).into());
            let mut tester = Tester::new();
            reach(&mut tester);
            rampage(&mut tester, &mut random);
            if let Some(run) = tester.recorded() {
                let games = tester.app.rules();
                assert!(
                    matches!(Content::of(run, Around::Nothing, &games).place(&games), Ok(Place::Replay(_))),
                    "{run}"
                );
            }
            // Whatever was saved along the way must open again.
            let mut again = tester.restarted();
            rampage(&mut again, &mut random);
            for tester in [&mut tester, &mut again] {
                for _ in 0..8 * tester.app.scenes().len() {
                    tester.key(Key::Back).frame(SECOND, Vec::new());
                }
                assert_eq!(tester.app.scenes(), ["Title"]);
                save_keys::assert_all_listed(tester);
            }
        }
    }
}
