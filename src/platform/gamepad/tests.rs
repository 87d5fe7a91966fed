use super::{Layout::*, *};
use crate::ui::pad::PadButton::{self, *};

const fn key(button: PadButton) -> Key {
    Key::Pad(PadMaker::Xbox, button)
}

fn strokes(buttons: &[PadButton]) -> Vec<Event> {
    buttons.iter().flat_map(|&button| [press(key(button), false), Event::Release(key(button))]).collect()
}

fn state(layout: Layout, buttons: u32, first_axes: &[i8]) -> Option<PadState> {
    let axes = std::array::from_fn(|axis| first_axes.get(axis).copied().unwrap_or(0));
    Some(PadState { vendor: MICROSOFT, layout, buttons, axes })
}

fn heard(reports: impl IntoIterator<Item = PadReport>) -> Vec<Event> {
    let (mut reader, mut events) = (PadReader::default(), Vec::new());
    reports.into_iter().for_each(|report| reader.follow(report, 0, &mut events));
    events
}

fn heard_from(layout: Layout, states: &[(u32, &[i8])]) -> Vec<Event> {
    heard(states.iter().map(|&(buttons, axes)| (0, state(layout, buttons, axes))))
}

#[test]
fn a_wavering_stick_presses_once_for_each_way_that_it_is_meant() {
    let sticks = [[0, 0], [5, 0], [6, 0], [5, 0], [7, 7], [6, 7], [7, 6], [0, 9], [0, 0]];
    let events = heard(sticks.map(|stick| (0, state(Standard, 0, &stick))));
    assert_eq!(events, strokes(&[Direction(Dir::Right), Direction(Dir::Down)]));
}

#[test]
fn only_a_held_direction_repeats_or_asks_for_frames() {
    let (mut reader, mut events) = (PadReader::default(), Vec::new());
    for buttons in [0, 1] {
        reader.follow((0, Some(PadState { vendor: 0x054C, buttons, ..PadState::default() })), 0, &mut events);
    }
    assert_eq!(reader.repeat(FIRST_REPEAT, &mut events), None);
    assert_eq!(events, [press(Key::Pad(PadMaker::PlayStation, South), false)]);

    reader.follow((0, state(Standard, 1 << 12, &[])), 0, &mut events);
    events.clear();
    assert_eq!(reader.repeat(1, &mut events), Some(FIRST_REPEAT - 1));
    assert_eq!(reader.repeat(FIRST_REPEAT, &mut events), Some(NEXT_REPEAT));
    assert_eq!(events, [press(key(Direction(Dir::Up)), true)]);
    reader.follow((0, None), FIRST_REPEAT, &mut events);
    assert_eq!(reader.repeat(Micros::MAX, &mut events), None);
}

#[test]
fn a_device_that_does_not_rest_at_zero_presses_nothing() {
    for layout in [Standard, TriggerAxes, LinuxXbox, Unknown] {
        assert_eq!(heard_from(layout, &[(0b101, &[-10; 8]), (0b101, &[-9; 8]), (0b101, &[-10; 8])]), []);
        assert_eq!(heard_from(layout, &[(0, &[10; 8]), (0, &[9; 8])]), []);
    }
    // A pedal reads as zero until it moves, and is then trodden and let go.
    assert_eq!(heard([0, 10, 0, -10, 0, 10].map(|pedal| (0, state(Unknown, 0, &[0, pedal])))), []);
    // The button of a wheel works, and does not wake its pedal.
    let wheel: [(u32, &[i8]); 5] =
        [(0, &[0, 10]), (1, &[0, 10]), (1, &[0, 0]), (0, &[0, -10]), (0, &[0, 10])];
    assert_eq!(heard_from(Unknown, &wheel), strokes(&[South]));
}

#[test]
fn what_was_held_at_first_works_once_it_is_let_go() {
    let states: [(u32, &[i8]); 5] = [(1, &[10]), (0, &[]), (1, &[]), (0, &[10]), (0, &[])];
    for layout in [Standard, Unknown] {
        assert_eq!(heard_from(layout, &states), strokes(&[South, Direction(Dir::Right)]));
    }
}

#[test]
fn a_pad_plays_beside_a_stuck_device_and_only_its_own_going_is_told() {
    let (stuck, pad) =
        (|lean| (0, state(Unknown, 1, &[lean, lean])), |buttons| (1, state(Standard, buttons, &[])));
    let reports = [stuck(-10), pad(0), pad(1), stuck(-9), (0, None), pad(0), pad(2), (1, None)];
    // It comes back with the press that woke it.
    let events = heard(reports.into_iter().chain([pad(1), pad(0), pad(4), pad(0)]));
    assert_eq!(events, [strokes(&[South, East]), vec![Event::PadLost], strokes(&[West])].concat());
}

#[test]
fn a_second_pad_takes_over_from_one_that_is_held() {
    let pad = |number, buttons| (number, state(Standard, buttons, &[]));
    let events = heard([pad(0, 0), pad(1, 0), pad(0, 1), pad(1, 1), pad(1, 0), pad(0, 0), (0, None)]);
    assert_eq!(events, strokes(&[South, South]));
}

#[test]
fn firefox_on_linux_has_every_button_of_an_xbox_pad() {
    let tap = |layout, buttons, (axis, lean): (usize, i8), rest: [i8; 8]| {
        let mut axes = rest;
        axes[axis] = lean;
        heard_from(layout, &[(0, &[]), (0, &rest), (buttons, &axes), (0, &rest)])
    };
    let rest = [0, 0, -10, 0, 0, -10, 0, 0];
    for (bit, button) in [South, East, West, North, LeftBumper, RightBumper, Select, Start].iter().enumerate()
    {
        assert_eq!(tap(LinuxXbox, 1 << bit, (0, 0), rest), strokes(&[*button]));
    }
    // The Guide button and the sticks' clicks.
    assert_eq!(tap(LinuxXbox, 0b111 << 8, (0, 0), rest), []);
    for (axis, button) in [
        ((2, 10), LeftTrigger),
        ((5, 10), RightTrigger),
        ((6, -10), Direction(Dir::Left)),
        ((6, 10), Direction(Dir::Right)),
        ((7, -10), Direction(Dir::Up)),
        ((7, 10), Direction(Dir::Down)),
    ] {
        assert_eq!(tap(LinuxXbox, 0, axis, rest), strokes(&[button]));
    }
    let rest = [0, 0, 0, 0, -10, -10, 0, 0];
    for (buttons, axis, button) in
        [(8, (0, 0), West), (4, (0, 0), North), (0, (4, 10), LeftTrigger), (0, (5, 10), RightTrigger)]
    {
        assert_eq!(tap(TriggerAxes, buttons, axis, rest), strokes(&[button]));
    }
}
