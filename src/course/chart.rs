//! Keys against par, and the time for a task, over the last days.

use crate::{
    art::geometry::Rect,
    rules::course::{Record, DAYS},
    typing::coach::{BETTER, WASTE},
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const HEIGHT: f32 = 104.0;
const LABEL: f32 = 22.0;

struct Bar {
    day: u32,
    value: f32,
}

/// For each of the last seven days that has any, one sum over another.
fn bars(records: &[Record], part: fn(&Record) -> (u32, u32)) -> Vec<Bar> {
    let days = records.chunk_by(|a, b| a.position.day == b.position.day).filter_map(|records| {
        let parts = records.iter().map(part);
        let (over, under) =
            parts.fold((0.0, 0.0), |sum, part| (sum.0 + part.0 as f32, sum.1 + part.1 as f32));
        (under > 0.0).then(|| Bar { day: records[0].position.day, value: over / under })
    });
    let mut bars = Vec::from_iter(days);
    bars.split_off(bars.len().saturating_sub(DAYS as usize))
}

pub fn fill(form: &mut Form, records: &[Record]) {
    let keys = bars(records, |record| (record.keys, record.par));
    let millis = bars(records, |record| (record.millis, record.tasks));
    if keys.is_empty() {
        return form.note(&tr!(form.lang, "course.chart.none"));
    }
    form.section(&tr!(form.lang, "course.chart.keys"));
    form.custom(HEIGHT, &|ui, rect| {
        draw(ui, rect, &keys, Some(1.0), |ratio| format!("{}%", (100.0 * ratio).round() as u32))
    });
    form.section(&tr!(form.lang, "course.chart.time"));
    let seconds = |millis: f32| {
        let tenths = (millis / 100.0).round() as u32;
        format!("{}.{}", tenths / 10, tenths % 10)
    };
    form.custom(HEIGHT, &|ui, rect| draw(ui, rect, &millis, None, seconds));
}

/// What a bar has over `par` is red, and lies above a line.
fn draw(ui: &mut Ui, rect: Rect, bars: &[Bar], par: Option<f32>, text: fn(f32) -> String) {
    let (mut plot, style) = (rect, Style::BODY.size(PIXEL).centered().decor());
    let days = plot.cut_bottom(LABEL);
    let highest = bars.iter().map(|bar| bar.value).fold(par.unwrap_or(1.0), f32::max);
    let level = |value: f32| plot.bottom() - ((plot.h - LABEL) * value / highest).round();
    ui.fill(Rect { h: PIXEL, ..days }, ui.theme.edge);
    let first = bars.first().map_or(1, |bar| bar.day);
    for slot in 0..DAYS as usize {
        let later = |slot| bars.last().map_or(first, |last| last.day) + (slot + 1 - bars.len()) as u32;
        let day = bars.get(slot).map_or_else(|| later(slot), |bar| bar.day);
        ui.text(
            &day.to_string(),
            days.column(slot, DAYS as usize, 0.0).moved(0.0, PIXEL),
            style.color(ui.theme.dim),
        );
        let column = plot.column(slot, DAYS as usize, 0.0);
        if let Some(y) = par.map(level) {
            ui.fill(Rect { y, h: PIXEL / 2.0, ..column }, ui.theme.dim);
        }
        let Some(bar) = bars.get(slot) else { continue };
        let up_to =
            |value| Rect { y: level(value), h: plot.bottom() - level(value), ..column.inset(GAP, 0.0) };
        ui.fill(up_to(bar.value), if par.is_some() { WASTE } else { ui.theme.accent });
        if let Some(par) = par {
            ui.fill(up_to(bar.value.min(par)), BETTER);
        }
        ui.text(&text(bar.value), Rect { y: level(bar.value) - LABEL, h: LABEL, ..column }, style);
        ui.describe(&tr!(ui.lang, "course.day_title", day = day, name = text(bar.value)));
    }
}
