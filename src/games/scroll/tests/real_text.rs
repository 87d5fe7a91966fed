use super::*;
use crate::{
    games::scroll::{keypad, parchment::spot, records},
    rules::{
        grid::{Cell, Dir},
        keys::ctrl,
        scroll::{library, Mode, Setup, Text, RUNES},
        vim::Editor,
    },
    save::memory::Memory,
    ui::{locale::Lang, view::View},
};

fn press_ctrl(tester: &mut Tester, letter: char) -> &mut Tester {
    type_keys(tester, &ctrl(letter).to_string())
}

#[test]
fn the_keypad_has_every_key_of_every_answer() {
    let (long, mut setups) = (long_code(), Vec::new());
    for seed in 0..8 {
        for (name, source) in
            [("a.go", GO), ("Makefile", MAKEFILE), ("", JAPANESE), ("", EMOJI), ("a.rs", &long)]
        {
            setups.push(Setup::own(name, source, seed).unwrap());
        }
        setups.extend(library::names().map(|name| library::open(Some(name), seed, Mode::Practice).unwrap()));
    }
    setups.extend(
        Family::ALL.into_iter().flat_map(|family| ["en", "vi"].map(|story| library::lesson(family, story))),
    );
    for setup in setups {
        let (pad, mut game) = (keypad::motion_keys(Lang::English, setup.taught()), Scroll::start(&setup));
        let has = |keys: &str| pad.iter().any(|key| key.keys == keys);
        while let Some(hop) = game.hop().cloned() {
            for command in &hop.fluent.0 {
                let (count, places) =
                    (command.count.map(|count| count.to_string()).unwrap_or_default(), [game.at(), hop.rune]);
                assert!(
                    has(command.motion.keys()) && count.chars().all(|digit| has(&digit.to_string())),
                    "{command}"
                );
                for (index, letter) in command.argument.char_indices() {
                    let offered =
                        keypad::next_letters(game.text(), places, command.motion, &command.argument[..index]);
                    assert!(
                        offered.contains(&letter),
                        "{command} in {} with seed {}",
                        setup.name,
                        setup.seed
                    );
                }
                game.apply(&Typed::Keys(command.to_string()));
            }
        }
    }
}

#[test]
fn a_phone_has_the_braces_and_a_readable_escape_on_its_first_page() {
    let mut tester =
        Tester::with(View::new(390.0, 664.0, 1.0, [0.0; 4]), Lang::English, true, Memory::default());
    start(tester.open(CODE));
    for (keys, label) in [
        ("{", "{, empty line above"),
        ("}", "}, empty line below"),
        ("\u{1b}", "Esc"),
        ("\u{f}", "Ctrl+O, back"),
    ] {
        assert!(
            tester.control(Action::Type(keys.into())).is_some_and(|key| key.label.starts_with(label)),
            "{label}"
        );
    }
}

#[test]
fn the_cursor_stands_at_the_end_of_a_tab_and_in_the_middle_of_a_wide_letter() {
    let text = Text::new("a\t日b", Editor::Vim).unwrap();
    assert_eq!([0, 1, 2, 3].map(|x| spot(&text, Cell::new(x, 0)).x), [0.0, 7.0, 8.5, 10.0]);
}

#[test]
fn the_rules_have_the_lines_that_are_drawn_in_a_window_of_any_height() {
    let mut tester = Tester::new();
    open_file(&mut tester, "stock.rs", &long_code());
    let mut heights = Vec::new();
    for height in [800.0, 500.0] {
        tester.view = View::new(1280.0, height, 1.0, [0.0; 4]);
        let top = game(tester.send([]).type_text("900GH")).at().y;
        let played = game(tester.type_text("L"));
        let lines = played.view_lines().unwrap();
        assert_eq!((played.top_line(lines), played.at().y), (top, top + lines - 1));
        assert_eq!(game(press_ctrl(&mut tester, 'd')).top_line(lines), top + lines / 2);
        assert_eq!(game(press_ctrl(&mut tester, 'u')).top_line(lines), top);
        heights.push(lines);
    }
    assert!(heights[0] > heights[1]);
    assert_eq!(tester.recorded().unwrap().matches("<Lines-").count(), 2);
}

#[test]
fn the_keys_that_hands_know_reach_the_rules() {
    let mut tester = Tester::new();
    open_file(&mut tester, "stock.rs", &long_code()).type_text("906G");
    let at = |tester: &mut Tester| game(tester).at();
    assert_eq!(
        at(tester.key(Key::Enter).key(Key::Space).key(Key::Space).key(Key::Backspace)),
        Cell::new(5, 906)
    );
    assert_eq!(at(press_ctrl(tester.type_text("500G"), 'o')).y, 906);
    assert_eq!(at(tester.key(Key::Tab)).y, 499);
    tester.type_text("/total").key(Key::Enter).type_text("/").key(Key::Arrow(Dir::Up));
    assert_eq!(game(press_ctrl(&mut tester, 'h')).pending(), "/tota");
    assert_eq!(game(press_ctrl(&mut tester, 'w')).pending(), "/");
    assert_eq!(tester.key(Key::Escape).key(Key::Escape).scene(), "ScrollTale");
    assert!(tester.app.page.takes_ctrl_keys);
    assert_eq!(press_ctrl(&mut tester, 'z').scene(), "Pause");
    assert!(!tester.app.page.takes_ctrl_keys);
}

#[test]
fn the_command_line_leaves_goes_to_a_line_and_costs_nothing_else() {
    let mut tester = Tester::new();
    type_keys(open_file(&mut tester, "stock.rs", &long_code()), ":set nu\r").shows("only :q");
    type_keys(&mut tester, ":q\u{1b}:120\r");
    assert_eq!((game(&tester).at().y, game(&tester).keystrokes()), (119, 4));
    assert_eq!(type_keys(&mut tester, ":q\r").scene(), "ScrollMenu");
}

#[test]
fn an_errand_is_shown_and_said_with_its_line() {
    let mut tester = Tester::new();
    let line = game(go_to_errand(open_file(&mut tester, "stock.rs", &long_code()))).target().unwrap().y + 1;
    let words = format!("on line {line}.");
    assert!(tester.announcements.last().unwrap().contains(&words));
    tester.wait(4000).shows("Go ").shows(&words);
}

#[test]
fn a_text_goes_on_where_it_was_left_even_after_an_edit_and_shows_its_best() {
    let (mut tester, source) = (Tester::new(), long_code());
    let ended = game(hops(open_file(&mut tester, "stock.rs", &source), &"p".repeat(RUNES)).wait(1000));
    let next = records::next_line(&ended).unwrap();
    assert!(next > ended.setup().first_line);
    let mut tester = tester.restarted();
    open_menu(&mut tester).press(OWN_TEXT.place()).shows(&format!("stock.rs, Line {} · Best: ", next + 1));
    start(tester.press(crate::games::scroll::own_text::Action::Open(crate::save::TextId::of(&source))));
    assert_eq!(game(&tester).at().y, next);
    let mut tester = tester.restarted();
    assert_eq!(game(open_file(&mut tester, "stock.rs", &(source + "// An edit.\n"))).at().y, next);
    assert!(!tester.app.context.save.export().contains("scroll.place"));
}

#[test]
fn a_built_in_text_has_a_best_of_its_own() {
    let mut tester = Tester::new();
    hops(start(tester.open(TALE)), &"p".repeat(RUNES)).wait(1000).press(PlayAction::Leave);
    tester
        .press(PRACTICE.place())
        .shows("Best: ")
        .press(practice::Action::Text)
        .shows("The Ferryman")
        .shows("Best: ");
    assert!(!tester.press(practice::Action::Text).text().contains("Best: "));
}

#[test]
fn the_editor_is_remembered_unless_an_address_names_one() {
    let mut tester = Tester::new();
    open_practice(&mut tester).press(practice::Action::Editor);
    for (address, editor) in [(CODE.to_owned(), Editor::Neovim), (format!("{CODE}&editor=vim"), Editor::Vim)]
    {
        assert_eq!(game(start(tester.restarted().open(&address))).setup().editor, editor);
    }
    assert_eq!(game(start(tester.press(practice::Action::Practice))).setup().editor, Editor::Neovim);
}

#[test]
fn pasted_texts_with_one_licence_are_told_apart_in_every_list() {
    let mut tester = Tester::new();
    open_menu(&mut tester);
    for name in ["first", "second"] {
        let source =
            format!("// The same licence heads both of these files.\nfn {name}() {{\n    work(1, 2);\n}}\n");
        start(tester.give(Input::Pasted(source))).type_text("q");
    }
    for place in [OWN_TEXT.place(), Place::kept_texts()] {
        tester.press(place).shows("Pasted: fn first() {").shows("Pasted: fn second() {");
    }
}
