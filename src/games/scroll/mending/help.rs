//! The help pages and the briefing: each kind of wound as the game draws it, and the keys.

use super::{marks::Marks, sheet::Sheet, words};
use crate::{
    art::{
        color::Color,
        font::mono,
        geometry::{Rect, Vec2},
    },
    course,
    games::scroll::{
        knight::{Knight, Pose},
        parchment::Parchment,
        sample::Sample,
        MENU,
    },
    rules::{
        course::Skill,
        game::Game,
        grid::Cell,
        scroll::{
            mending::{Edit, Kind, Mending, Setup, Wound},
            Syntax,
        },
        vim::Editor,
    },
    scene::help::{Help, HelpPage, HelpPages, BROWSER_PAGE},
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// Code, so that it suits every language.
const SAMPLE: &str = "a = max(x, y);\nb = a + 1;\n";
const SLIP_HEIGHT: f32 = 54.0 * PIXEL;

/// A wound of the sample, and a cure for it.
fn example(kind: Kind) -> (Wound, &'static str) {
    let (x, y, length, wrong, cure) = match kind {
        Kind::Gap => (0, 1, 0, "", "o"),
        Kind::Stray => (0, 0, 1, "", "ddp"),
        Kind::Stain => (0, 1, 0, "// TODO", "dd"),
        Kind::Word => (4, 0, 3, "min", "cw"),
        Kind::Letter => (8, 1, 1, "2", "r"),
        Kind::Hole => (9, 0, 3, "", "i"),
        Kind::Cocoon => (8, 0, 4, "0, 0", "ci("),
        Kind::Burn => (4, 1, 6, "foo(bar);", "C"),
        Kind::Blot => (4, 1, 0, "a + ", "x"),
        Kind::Slip => (0, 1, 0, "    ", "<<"),
    };
    (Wound { kind, at: Cell::new(x, y), length, wrong: wrong.into() }, cure)
}

/// The sample with these wounds, on a slip of paper.
fn draw_sample(ui: &mut Ui, paper: Rect, pixel: f32, kinds: &[Kind]) -> Parchment {
    let wounds = kinds.iter().map(|&kind| example(kind).0).collect();
    let setup = Setup::free("a.c", SAMPLE, Editor::Vim).and_then(|setup| setup.with_wounds(wounds));
    let game = Mending::start(&setup.expect("the samples are tested"));
    let sheet = Sheet::of(&game);
    let parchment = Parchment::slip(paper, pixel, (17, sheet.rows().ceil() as i32));
    let marks = Marks { sheet: &sheet, parchment: &parchment, beat: 1 };
    ui.clipped(paper, &mut |ui| {
        marks.draw_under(ui);
        sheet.draw_letters(ui, &parchment, &Syntax::plain());
        marks.draw_over(ui, Vec2::new(0.0, -9.0));
    });
    parchment
}

/// Pip with her sword raised, on a scroll that moths have been at.
pub fn draw_cover(ui: &mut Ui, frame: Rect) {
    ui.fill(frame, Color::SCROLL_PAPER);
    let pixel = (frame.w / (22.0 * mono::WIDTH)).min(frame.h / 54.0).floor().max(1.0);
    Parchment::slip(frame, pixel, (1, 1)).draw_sheet(ui);
    let parchment = draw_sample(ui, frame.moved(6.0 * pixel, 2.0 * pixel), pixel, &[Kind::Word, Kind::Blot]);
    Knight::standing(Vec2::new(0.0, 0.5)).draw(ui, &parchment, Some('a'), Pose::Raised);
}

pub fn scene(tab: &str) -> Help {
    const PAGES: &[HelpPage] =
        &[("mend.help.wounds", fill_wounds), ("mend.help.keys", fill_keys), BROWSER_PAGE];
    Help::new(
        tab,
        HelpPages {
            screen: &super::HELP,
            kind: MENU,
            backdrop: "scroll_backdrop",
            width: 980.0,
            pages: PAGES,
        },
    )
}

fn fill_wounds(form: &mut Form) {
    form.styled(&tr!(form.lang, "mend.help.rules"), Style::BODY.centered());
    form.grid(Kind::ALL.len(), 215.0, &|_, _, _| SLIP_HEIGHT + 44.0, &|ui, index, mut card| {
        let kind = Kind::ALL[index];
        ui.pebble(card, Color::SCROLL_PAPER);
        let mut foot = card.cut_bottom(44.0).inset(GAP, GAP / 2.0);
        draw_sample(ui, card, PIXEL, &[kind]);
        ui.chip(example(kind).1, &mut foot, ui.theme.accent);
        ui.describe(example(kind).1);
        ui.text(&words::kind_name(ui.lang, kind), foot, Style::BODY.color(Color::SCROLL_TEXT));
    });
}

fn fill_keys(form: &mut Form) {
    let edits = |form: &mut Form| {
        form.key_rows(&Edit::ALL.map(|edit| (edit.keys(), words::meaning(form.lang, edit))))
    };
    form.side_by_side(400.0, &edits, &|form| {
        fill_basics(form, true);
        let rows = [
            ("\u{12}", "mend.key.redo"),
            ("v V", "mend.key.select"),
            ("J", "mend.key.join"),
            ("\u{1a}", "scroll.help.pause"),
        ];
        form.key_rows(&rows.map(|(keys, meaning)| (keys, tr!(form.lang, meaning))));
        form.gap(GAP);
        for note in ["mend.help.grammar", "mend.help.par", "mend.help.free"] {
            form.text(&tr!(form.lang, note));
        }
    });
}

/// The keys that every scroll needs, whatever has been taught.
fn fill_basics(form: &mut Form, has_seal: bool) {
    let last = if has_seal { (":wq\r", "mend.key.seal") } else { (":q\r", "scroll.help.quit") };
    let rows = [("\u{1b}", "mend.key.escape"), ("u", "mend.key.undo"), last];
    form.key_rows(&rows.map(|(keys, meaning)| (keys, tr!(form.lang, meaning))));
}

pub fn fill_briefing_keys(form: &mut Form, setup: &Setup) {
    match setup.lesson() {
        Some(lesson) => form.key_rows(&course::key_rows(form.lang, lesson)),
        None => fill_basics(form, setup.passage.is_some()),
    }
}

pub fn fill_aim(form: &mut Form, setup: &Setup) {
    if let Some(skill) = setup.lesson().map(Skill::Edits) {
        form.banner(160.0, &|ui, rect| Sample::of_skill(skill).draw_with_keys(ui, rect));
        return form.styled(&course::skill_text(form.lang, skill, "teach"), Style::BODY.centered());
    }
    form.banner(168.0, &|ui, rect| {
        if setup.passage.is_some() {
            draw_cover(ui, rect)
        } else {
            ui.picture("study", rect)
        }
    });
    let aim = tr!(form.lang, if setup.passage.is_some() { "mend.aim" } else { "mend.aim.free" });
    form.styled(&aim, Style::BODY.centered());
}
