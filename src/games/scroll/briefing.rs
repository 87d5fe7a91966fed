//! What is shown before a scroll starts.

use super::{help, sample::Sample, words};
use crate::{
    rules::scroll::{Family, Mode, Motion, Setup},
    ui::{form::Form, locale::tr, text::Style},
};

pub fn fill_aim(form: &mut Form, setup: &Setup) {
    let (aim, family) = match &setup.mode {
        Mode::Lesson(family) => (words::lesson_text(form.lang, *family, "teach"), Some(*family)),
        Mode::Drill(motions) => {
            (tr!(form.lang, "scroll.aim.drill"), motions.first().map(|motion| motion.family()))
        }
        Mode::Practice => (tr!(form.lang, "scroll.aim"), None),
        Mode::Sprint => (tr!(form.lang, "scroll.aim.sprint"), None),
    };
    form.banner(160.0, &|ui, rect| match family {
        Some(family) => Sample::of(family).draw_with_keys(ui, rect),
        None => ui.picture("study", rect),
    });
    form.styled(&aim, Style::BODY.centered());
}

pub fn fill_keys(form: &mut Form, setup: &Setup) {
    let row = |&motion: &Motion| (motion.keys(), words::meaning(form.lang, motion));
    let rows = match &setup.mode {
        Mode::Lesson(family) => {
            let besides: &[Motion] = match family {
                Family::Line => &[Motion::NextLine, Motion::PreviousLine],
                Family::Rows => &[Motion::JumpBack],
                _ => &[],
            };
            help::family_rows(form.lang, *family).into_iter().chain(besides.iter().map(row)).collect()
        }
        Mode::Drill(motions) => motions.iter().map(row).collect(),
        Mode::Practice | Mode::Sprint => Vec::new(),
    };
    form.key_rows(&rows);
}
