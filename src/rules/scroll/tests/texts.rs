use super::*;

const WORDS: &str = "Enough words to make a scroll,\n\tand an indented line.\n";

fn lines(source: &str) -> Vec<String> {
    let text = Text::open(source).unwrap();
    (0..text.line_count()).map(|y| text.line(y).iter().collect()).collect()
}

#[test]
fn line_ends_and_a_byte_order_mark_make_no_difference() {
    let plain = ["Enough words to make a scroll,", "\tand an indented line."];
    for source in [WORDS, WORDS.trim_end(), &WORDS.replace('\n', "\r\n"), &WORDS.replace('\n', "\r")] {
        assert_eq!(lines(source), plain);
        assert_eq!(lines(&format!("\u{FEFF}{source}")), plain);
    }
}

#[test]
fn an_accent_written_after_its_letter_shares_its_cell() {
    assert_eq!(
        lines("Tie\u{302}\u{301}ng Vie\u{323}\u{302}t and q\u{301} and more words")[0],
        "Tiếng Việt and q and more words"
    );
}

#[test]
fn a_text_that_cannot_be_played_says_why() {
    for (source, key) in [
        (String::new(), "fault.scroll_short"),
        ("nineteen\t letters  only\n\n".into(), "fault.scroll_short"),
        (format!("{WORDS}\0"), "fault.scroll_binary"),
        ("ab\u{1}\u{2}\u{7f}".repeat(30), "fault.scroll_binary"),
        ("word\n".repeat(20_001), "fault.scroll_lines"),
        ("x".repeat(MOST_BYTES + 1), "fault.too_large"),
        ("漢字".repeat(30), "fault.scroll_letters"),
    ] {
        assert_eq!(Text::open(&source).unwrap_err().key, key);
    }
}

#[test]
fn the_largest_texts_play() {
    for source in [largest_source(), largest_source().replace('\n', " ")] {
        let mut game = game_on(&source, 1);
        play_shortest(&mut game, 3);
        type_keys(&mut game, "G$999999999999n");
        let way_back = game.shortest().unwrap().keys();
        let taken = game.finished().len();
        game.apply(&Input::Keys(way_back));
        assert_eq!(game.finished().len(), taken + 1);
    }
}
