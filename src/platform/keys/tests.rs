use super::*;

/// The key in a US keyboard's `position`, typing `text`.
fn stroke(position: char, text: char) -> Stroke {
    let (code, shift) = (Some(position.into()), text.is_uppercase());
    Stroke { code, position: Some(position), text: Some(text), shift, ..Stroke::default() }
}

fn presses(strokes: &[Stroke]) -> Vec<Press> {
    let (mut reader, mut events) = (KeyReader::default(), Vec::new());
    strokes.iter().for_each(|&stroke| reader.press(stroke, &mut events));
    events
        .iter()
        .filter_map(|event| if let Event::Press(press) = event { Some(*press) } else { None })
        .collect()
}

fn keys(strokes: &[Stroke]) -> Vec<Key> {
    presses(strokes).iter().map(|press| press.key).collect()
}

#[test]
fn a_latin_key_is_called_by_its_letter_and_any_other_by_its_place() {
    let german = [stroke('y', 'z'), stroke('z', 'Y')];
    let russian = [stroke('w', 'ц'), stroke('h', 'Р')];
    // Hebrew has punctuation where Q is.
    let hebrew = [stroke('a', 'ש'), stroke('q', '/')];
    let french = [stroke('w', 'z'), stroke('2', 'é')];
    let expected: Vec<Key> = "zywhaqz2".chars().map(Key::Letter).collect();
    assert_eq!(keys(&[german, russian, hebrew, french].concat()), expected);
}

#[test]
fn ctrl_with_a_left_bracket_is_escape() {
    let ctrl = |stroke| Stroke { ctrl: true, ..stroke };
    for strokes in [&[ctrl(stroke('[', '['))][..], &[stroke('a', 'ф'), ctrl(stroke('[', 'х'))]] {
        assert_eq!(presses(strokes).last(), Some(&Press::of(Key::Escape)));
    }
}

#[test]
fn space_after_a_dead_key_is_only_the_accent() {
    let space = Stroke { named: Some(Key::Space), text: Some('^'), ..Stroke::default() };
    assert_eq!(
        presses(&[space]).iter().map(|press| (press.key, press.text)).next(),
        Some((Key::Other, Some('^')))
    );
}

#[test]
fn a_release_names_the_key_that_was_pressed_and_only_a_held_key_repeats() {
    let (mut reader, mut events) = (KeyReader::default(), Vec::new());
    let held = Stroke { may_repeat: true, ..stroke('y', 'z') };
    reader.press(held, &mut events);
    reader.press(held, &mut events);
    reader.release('y'.into(), &mut events);
    reader.press(held, &mut events);
    let [Event::Press(first), Event::Press(second), Event::Release(key), Event::Press(third)] = events[..]
    else {
        panic!("{events:?}")
    };
    assert_eq!((first.repeat, second.repeat, key, third.repeat), (false, true, Key::Letter('z'), false));
}

#[test]
fn commands_go_by_place_only_where_the_layout_has_no_latin_letters() {
    let shifted = |stroke| Stroke { shift: true, ..stroke };
    let russian = [stroke('h', 'р'), stroke('g', 'П'), shifted(stroke('4', ';')), stroke('/', '.')];
    let german = [stroke('y', 'z'), shifted(stroke('7', '/'))];
    let presses = presses(&[&russian[..], &german].concat());
    assert_eq!(presses.iter().filter_map(|press| press.command()).collect::<String>(), "hG$/z/");
    assert_eq!(presses.iter().filter_map(|press| press.text).collect::<String>(), "рП;.z/");
}

#[test]
fn the_walking_keys_are_learnt_before_the_press_that_shows_them() {
    let (mut reader, mut events) = (KeyReader::default(), Vec::new());
    // Colemak, then Russian.
    for stroke in [stroke('d', 's'), stroke('s', 'r'), stroke('a', 'a'), stroke('k', 'л')] {
        reader.press(stroke, &mut events);
    }
    let learnt = |event: &Event| {
        if let Event::WalkKeys(keys) = event {
            String::from_iter(keys)
        } else {
            "press".into()
        }
    };
    let expected = ["wsda", "press", "wsra", "press", "press", "wdsa", "press"];
    assert_eq!(events.iter().map(learnt).collect::<Vec<_>>(), expected);
}
