//! The page that shows which motions this player uses, and which they miss.

use super::{
    hud::{BETTER, WASTE},
    menu::drill_button,
    records, room, words, ScrollTale, MENU,
};
use crate::{
    rules::scroll::{library, Mode, Motion, Tally},
    scene::{Actions, Context, Kind, Next, Scene},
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

impl Scene for ScrollSkills {
    type Action = Drill;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Drill>) {
        room::backdrop(ui);
        let (lang, skills) = (ui.lang, records::skills(ui.save));
        let missed = skills.most_missed();
        ui.page(&tr!(lang, "scroll.skills"), &|form| {
            form.note(&tr!(
                lang,
                if skills.0.is_empty() { "scroll.skills.none" } else { "scroll.skills.note" }
            ));
            if !missed.is_empty() {
                form.section(&tr!(lang, "scroll.skills.missed"));
                missed.iter().for_each(|&motion| row(form, motion, skills.of(motion)));
            }
            form.button(drill_button(lang, &skills, actions.bind(Drill)).primary());
            for (&motion, &tally) in skills.0.iter().filter(|(motion, _)| !missed.contains(motion)) {
                row(form, motion, tally);
            }
        });
    }

    fn choose(&mut self, _: Drill, context: &mut Context) -> Next<Drill> {
        let mode = Mode::Drill(records::skills(&context.save).drill());
        Next::push(ScrollTale::start(library::by_seed(context.fresh_seed(), mode), context))
    }
}
