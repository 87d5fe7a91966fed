//! The help pages: the rules, and every motion.

use super::{
    room,
    sample::{self, Sample},
    words, MENU,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::scroll::Family,
    scene::help::{Help, HelpPages},
    ui::{
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const WIDTH: f32 = 980.0;
const SLIP_HEIGHT: f32 = sample::HEIGHT * PIXEL;
/// The room for a motion's keys, and for a rule's picture.
const KEYS_WIDTH: f32 = 44.0;
const PICTURE_WIDTH: f32 = 60.0;

pub fn scene() -> Help {
    Help::new(HelpPages {
        kind: MENU,
        backdrop: room::backdrop,
        width: WIDTH,
        pages: &[("scroll.help.motions", fill_motions), ("scroll.help.rules", fill_rules)],
    })
}

/// The keys of each of a family's motions, with what it does.
pub fn family_rows(lang: Lang, family: Family) -> Vec<(&'static str, String)> {
    match family {
        Family::Counts => vec![("5j", tr!(lang, "scroll.count"))],
        _ => family.motions().map(|motion| (motion.keys(), words::meaning(lang, motion))).collect(),
    }
}

fn row_height(ui: &Ui, meaning: &str, card_width: f32) -> f32 {
    ui.text_height(meaning, card_width - KEYS_WIDTH - 2.0 * GAP, Style::BODY).max(15.0 * PIXEL)
}

fn draw_family(ui: &mut Ui, family: Family, card: Rect) {
    ui.well(card);
    let mut room = card;
    Sample::of(family).draw_with_keys(ui, room.cut_top(SLIP_HEIGHT));
    room = room.inset(GAP, GAP / 2.0);
    for (keys, meaning) in family_rows(ui.lang, family) {
        let mut row = room.cut_top(row_height(ui, &meaning, card.w));
        ui.chip(keys, &mut row.cut_left(KEYS_WIDTH), ui.theme.accent);
        ui.describe(keys);
        ui.text(&meaning, row, Style::BODY);
    }
}

fn fill_motions(form: &mut Form) {
    let height = |ui: &Ui, index: usize, width: f32| {
        let rows = family_rows(ui.lang, Family::ALL[index]);
        SLIP_HEIGHT + GAP + rows.iter().map(|row| row_height(ui, &row.1, width)).sum::<f32>()
    };
    form.grid(Family::ALL.len(), 280.0, &height, &|ui, index, card| {
        draw_family(ui, Family::ALL[index], card)
    });
    form.key_row("Esc", &tr!(form.lang, "scroll.help.escape"));
    form.key_row("p q", &tr!(form.lang, "scroll.help.pause"));
}

fn fill_rules(form: &mut Form) {
    const RULES: [(&str, &str); 4] = [
        ("scroll_target", "scroll.help.land"),
        ("scroll_roll", "scroll.help.margins"),
        ("scroll_hourglass", "scroll.help.par"),
        ("scroll_books", "scroll.help.vim"),
    ];
    form.banner(if form.width > 500.0 { 200.0 } else { 120.0 }, &|ui, rect| {
        Sample::of(Family::Find).draw_with_keys(ui, rect)
    });
    let height = |ui: &Ui, index: usize, width: f32| {
        ui.text_height(&tr!(ui.lang, RULES[index].1), width - PICTURE_WIDTH - GAP, Style::BODY).max(40.0)
            + GAP
    };
    form.grid(RULES.len(), 400.0, &height, &|ui, index, mut card| {
        ui.well(card);
        ui.fitted(
            Sprite::named(RULES[index].0),
            card.cut_left(PICTURE_WIDTH).centered(48.0, 40.0),
            Color::WHITE,
        );
        card.cut_right(GAP);
        ui.text(&tr!(ui.lang, RULES[index].1), card, Style::BODY);
    });
    form.section(&tr!(form.lang, "play.vimium.title"));
    form.styled(&tr!(form.lang, "play.vimium"), Style::BODY.color(form.ui.theme.dim));
}
