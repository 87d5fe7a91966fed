//! The help pages: the rules, and every motion.

use super::{
    sample::{self, Sample},
    words, MENU,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::scroll::{Family, Motion},
    scene::help::{Help, HelpPages, BROWSER_PAGE},
    ui::{
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const WIDTH: f32 = 980.0;
const SLIP_HEIGHT: f32 = sample::HEIGHT * PIXEL;
/// The room for a motion's keys.
const KEYS_WIDTH: f32 = 44.0;

pub fn scene(tab: &str) -> Help {
    Help::new(
        tab,
        HelpPages {
            screen: &super::HELP,
            kind: MENU,
            backdrop: "scroll_backdrop",
            width: WIDTH,
            pages: &[
                ("scroll.help.motions", fill_motions),
                ("scroll.help.more", fill_more_keys),
                ("scroll.help.rules", fill_rules),
                BROWSER_PAGE,
            ],
        },
    )
}

/// The keys of each of a family's motions, with what it does.
pub fn family_rows(lang: Lang, family: Family) -> Vec<(&'static str, String)> {
    match family {
        Family::Counts => vec![("3l", tr!(lang, "scroll.count"))],
        _ => family.motions().map(|motion| (motion.keys(), words::meaning(lang, motion))).collect(),
    }
}

fn row_height(ui: &Ui, meaning: &str, card_width: f32) -> f32 {
    ui.text_height(meaning, card_width - KEYS_WIDTH - 2.0 * GAP, Style::BODY)
}

/// A page of parchment: a leap, then the family's keys.
fn draw_family(ui: &mut Ui, family: Family, card: Rect) {
    let (sample, mut room) = (Sample::of(family), card);
    ui.pebble(card, Color::SCROLL_PAPER);
    let mut top = room.cut_top(SLIP_HEIGHT + GAP).inset(GAP / 2.0, GAP / 2.0);
    ui.ivory_key(sample.keys, top.cut_left(76.0).center(), PIXEL);
    sample.draw(ui, top);
    room = room.inset(GAP, 0.0);
    for (keys, meaning) in family_rows(ui.lang, family) {
        let mut row = room.cut_top(row_height(ui, &meaning, card.w));
        ui.keys(keys, row.cut_left(KEYS_WIDTH), PIXEL, Color::SCROLL_RED);
        ui.describe(keys);
        ui.text(&meaning, row, Style::BODY.color(Color::SCROLL_TEXT));
    }
}

fn fill_motions(form: &mut Form) {
    let height = |ui: &Ui, index: usize, width: f32| {
        let rows = family_rows(ui.lang, Family::ALL[index]);
        SLIP_HEIGHT + 2.0 * GAP + rows.iter().map(|row| row_height(ui, &row.1, width)).sum::<f32>()
    };
    form.grid(Family::ALL.len(), 280.0, &height, &|ui, index, card| {
        draw_family(ui, Family::ALL[index], card)
    });
}

fn fill_more_keys(form: &mut Form) {
    let lang = form.lang;
    let motions = Motion::EXTRA.iter().filter(|motion| motion.family() != Family::Steps);
    let motions = Vec::from_iter(motions.map(|&motion| (motion.keys(), words::meaning(lang, motion))));
    form.side_by_side(400.0, &|form| form.key_rows(&motions), &|form| {
        form.key_rows(&[
            ("\u{1b}", tr!(lang, "scroll.help.escape")),
            ("\u{1a} p", tr!(lang, "scroll.help.pause")),
            (":q\r q", tr!(lang, "scroll.help.quit")),
            (":12\r", tr!(lang, "scroll.help.line")),
        ]);
        form.gap(GAP);
        for note in ["scroll.help.steps", "scroll.help.search", "scroll.help.buttons"] {
            form.text(&tr!(form.lang, note));
        }
    });
}

fn fill_rules(form: &mut Form) {
    const PICTURES: [&str; 4] = ["scroll_target", "scroll_roll", "scroll_hourglass", "scroll_books"];
    form.banner(if form.width > 500.0 { 200.0 } else { 120.0 }, &|ui, rect| {
        Sample::of(Family::Find).draw_with_keys(ui, rect)
    });
    let rules = ["scroll.help.land", "scroll.help.margins", "scroll.help.par", "scroll.help.vim"];
    form.captioned(&rules, &|ui, index, frame| {
        ui.glow(frame.center(), frame.w / 2.0, ui.theme.accent.faded(0.12));
        ui.fitted(Sprite::named(PICTURES[index]), frame.centered(76.0, 60.0), Color::WHITE);
    });
}
