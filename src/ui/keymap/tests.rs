use super::*;
use crate::rules::random::Random;

#[test]
fn taking_a_key_that_is_in_use_swaps_the_two() {
    let mut keys = Keymap::default();
    assert_eq!(keys.bind(Command::Up, Key::Letter('z')), Some(vec![Command::Undo]));
    assert_eq!(keys.direction(Key::Letter('z')), Some(Dir::Up));
    assert_eq!(keys.key(Command::Undo), Key::Letter('w'));
    assert_eq!(keys.bind(Command::Up, Key::Escape), None);
}

#[test]
fn walking_goes_by_place_on_any_layout_and_every_other_command_keeps_a_key() {
    // AZERTY, Dvorak, Colemak and bépo.
    for walk_keys in [['z', 'd', 's', 'q'], [',', 'e', 'o', 'a'], ['w', 's', 'r', 'a'], ['é', 'i', 'u', 'a']]
    {
        let keys = Keymap::default().on_layout(walk_keys);
        assert_eq!(walk_keys.map(|key| keys.direction(Key::Letter(key))), Dir::ALL.map(Some));
        assert_eq!(Keymap::from_text(&keys.to_text()), keys);
        assert_eq!(Keymap::vim().on_layout(walk_keys).walk_label(Lang::English), "HJKL");
    }
}

#[test]
fn no_remapping_leaves_two_commands_of_one_game_on_one_key() {
    let (mut random, mut keys) = (Random::new(1, 0), Keymap::default());
    let choices: Vec<Key> = "wasdcevzyhr1".chars().map(Key::Letter).chain([Key::Space]).collect();
    for _ in 0..2000 {
        let (command, key) = (random.pick(&Command::ALL).unwrap().0, *random.pick(&choices).unwrap());
        keys.bind(command, key);
        assert_eq!(keys.key(command), key);
        assert!(Command::ALL.iter().all(|&(each, ..)| !keys.clashes(each, keys.symbols[each as usize])));
        assert_eq!(Keymap::from_text(&keys.to_text()), keys);
    }
}
