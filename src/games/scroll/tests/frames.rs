use super::*;

#[test]
fn two_keys_a_second_take_at_most_twelve_frames_a_second() {
    let mut tester = Tester::new();
    start(tester.open(CODE));
    let (mut game, mut at_par) = (game(&tester), String::new());
    for _ in 0..9 {
        let keys = hop_keys(&game, true);
        game.apply(&Typed::Keys(keys.clone()));
        at_par += &keys;
    }
    for keys in [at_par, "wwjbbk".repeat(4), "G$gg".repeat(4)] {
        let mut tester = Tester::new();
        start(tester.open(&format!("{CODE}&sprint"))).wait(500);
        let frames: usize =
            keys.chars().map(|key| 1 + type_keys(&mut tester, &key.to_string()).frames_asked(500)).sum();
        assert!((3 * keys.len()..=6 * keys.len()).contains(&frames), "{frames} frames for {keys}");
    }
}
