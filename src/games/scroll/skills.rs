//! The page that shows which motions this player uses, and which they miss.

use super::{menu::drill_button, records, words, ScrollTale, MENU};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::scroll::{library, Mode, Motion, Tally},
    scene::{Actions, Context, Kind, Next, Scene},
    typing::coach::{BETTER, WASTE},
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

#[derive(Clone, Copy, Hash)]
pub struct Drill;

pub struct ScrollSkills;

fn row(form: &mut Form, motion: Motion, tally: Tally) {
    let (meaning, style) = (words::meaning(form.lang, motion), Style::BODY);
    let count = tr!(form.lang, "scroll.skills.tally", used = tally.used, best = tally.best);
    let (chip_width, count_width) = (44.0, form.ui.text_width(&count, style).max(72.0) + GAP);
    let height = form.ui.text_height(&meaning, form.width - chip_width - count_width, style);
    form.custom(height + 5.0 * PIXEL, &|ui, mut rect| {
        ui.chip(motion.keys(), &mut rect.cut_left(chip_width), ui.theme.accent);
        ui.describe(motion.keys());
        let mut bar = rect.cut_bottom(4.0 * PIXEL);
        ui.text(&meaning, rect.cut_left(rect.w - count_width), style);
        ui.text(&count, rect, style.right().color(ui.theme.dim));
        ui.fill(bar.cut_left(bar.w * tally.used as f32 / tally.best as f32), BETTER);
        // Thinner as well as red, so that it reads without colour.
        ui.fill(bar.inset(0.0, 1.5 * PIXEL), WASTE);
    });
}

/// A key that is dark until its motion has been the best answer, over a meter of how often it was then used.
fn draw_key(ui: &mut Ui, mut rect: Rect, motion: Motion, tally: Tally) {
    let (meter, is_known) = (rect.cut_bottom(5.0 * PIXEL), tally.best > 0);
    let face = ui.raised(rect, if is_known { Color::IVORY } else { ui.theme.button }, false);
    ui.keys(motion.keys(), face, PIXEL, if is_known { Color::INK } else { ui.theme.dim });
    let part = tally.used as f32 / tally.best.max(1) as f32;
    ui.bar(meter, part, BETTER);
    if is_known {
        let count = tr!(ui.lang, "scroll.skills.tally", used = tally.used, best = tally.best);
        ui.describe(&format!("{}, {}: {count}", motion.keys(), words::meaning(ui.lang, motion)));
    }
}

impl Scene for ScrollSkills {
    type Action = Drill;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Drill>) {
        ui.backdrop("scroll_backdrop");
        let (lang, skills) = (ui.lang, records::skills(ui.save));
        let missed = skills.most_missed();
        ui.page(&tr!(lang, "scroll.skills"), &|form| {
            form.banner(if missed.is_empty() { 168.0 } else { 112.0 }, &|ui, rect| ui.picture("study", rect));
            form.note(&tr!(
                lang,
                if skills.0.is_empty() { "scroll.skills.none" } else { "scroll.skills.note" }
            ));
            if !missed.is_empty() {
                form.section(&tr!(lang, "scroll.skills.missed"));
                missed.iter().for_each(|&motion| row(form, motion, skills.of(motion)));
            }
            form.gap(GAP / 2.0);
            form.grid(Motion::ALL.len(), 34.0, &|_, _, _| 46.0, &|ui, index, rect| {
                draw_key(ui, rect, Motion::ALL[index], skills.of(Motion::ALL[index]));
            });
            form.button(drill_button(lang, &skills, actions.bind(Drill)).primary());
        });
    }

    fn choose(&mut self, _: Drill, context: &mut Context) -> Next<Drill> {
        let mode = Mode::Drill(records::skills(&context.save).drill());
        Next::push(ScrollTale::start(library::by_seed(context.fresh_seed(), mode), context))
    }
}
