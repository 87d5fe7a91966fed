//! Puts the page into lines of tab-separated fields, from which `web/src/mirror.js` makes the elements
//! that a screen reader reads. Nothing is sent unless it has changed.

use super::page::{self, News};
use crate::{
    app::App,
    art::geometry::Rect,
    ui::{
        control::{Control, Role},
        field::Content,
        page::{Described, Page},
    },
};
use std::fmt::Write;

#[derive(Default)]
pub struct Mirror {
    screen: String,
    board: String,
    had_field: bool,
    /// Whether the last frame left the elements as they were.
    is_behind: bool,
    /// The next of either is written here, so that a frame allocates nothing.
    draft: String,
}

impl Mirror {
    /// A new screen's elements take milliseconds to make, so after a long frame they wait for the next.
    /// A field never waits, as a phone opens its keyboard only within the tap.
    pub fn update(&mut self, app: &mut App, frame_is_long: bool) {
        self.is_behind = frame_is_long && !self.is_behind && app.page.field.is_none();
        if self.is_behind {
            return page::wake_in(0.0);
        }
        write_board(&mut Lines(&mut self.draft), app.page.grid.as_ref(), app.context.view.unit);
        send_if_changed(News::Board, &mut self.board, &mut self.draft);
        // Sent on every frame that has one, so that the input is put right after a letter that was refused.
        if std::mem::replace(&mut self.had_field, app.page.field.is_some()) || self.had_field {
            write_field(&mut Lines(&mut self.draft), &app.page, app.context.view.unit);
            page::send(News::Field, &self.draft);
            self.draft.clear();
        }
        write_screen(&mut Lines(&mut self.draft), app);
        send_if_changed(News::Screen, &mut self.screen, &mut self.draft);
        for text in app.context.announcements.drain(..) {
            page::send(News::Announcement, &text);
        }
    }
}

fn send_if_changed(news: News, sent: &mut String, draft: &mut String) {
    if sent != draft {
        page::send(news, draft);
        std::mem::swap(sent, draft);
    }
    draft.clear();
}

struct Lines<'a>(&'a mut String);

impl Lines<'_> {
    fn text(&mut self, text: &str) -> &mut Self {
        if text.bytes().any(|byte| byte < b' ') {
            text.chars().for_each(|letter| self.0.push(letter.max(' ')));
        } else {
            self.0.push_str(text);
        }
        self.0.push('\t');
        self
    }

    fn numbers(&mut self, numbers: &[i32]) -> &mut Self {
        numbers.iter().for_each(|number| _ = write!(self.0, "{number}\t"));
        self
    }

    /// In device pixels.
    fn rect(&mut self, Rect { x, y, w, h }: Rect, unit: f32) -> &mut Self {
        self.numbers(&[x, y, w, h].map(|length| (length * unit) as i32))
    }

    fn end(&mut self) {
        self.0.pop();
        self.0.push('\n');
    }
}

fn write_screen(lines: &mut Lines, app: &App) {
    let (page, unit) = (&app.page, app.context.view.unit);
    let focused = app.focused().unwrap_or(0) as i32;
    lines
        .text(app.context.lang.code())
        .numbers(&[app.changes as i32, focused, page.takes_ctrl_keys.into()])
        .end();
    let mut letterings = page.letterings.iter().filter(|lettering| !lettering.labels_control).peekable();
    for index in 0..=page.controls.len() {
        while let Some(lettering) = letterings.next_if(|lettering| lettering.after_controls <= index) {
            let kind = if lettering.heading { "heading" } else { "text" };
            lines.text(kind).text(&lettering.text).rect(lettering.rect, unit).end();
        }
        if let Some(control) = page.controls.get(index) {
            write_control(lines, control, unit);
        }
    }
}

fn write_control(lines: &mut Lines, control: &Control, unit: f32) {
    let (kind, values) = match control.role {
        Role::Field => return,
        Role::Button => ("button", &[][..]),
        Role::Switch(on) => ("switch", &[on.into()][..]),
        Role::Range(range) => ("range", &[range.value, range.low, range.high, range.step][..]),
    };
    lines.text(kind).text(&control.label).rect(control.rect, unit).numbers(&[control.id() as i32]);
    lines.text(control.off.as_deref().unwrap_or_default()).numbers(values).end();
}

fn write_field(lines: &mut Lines, page: &Page, unit: f32) {
    let Some(field) = &page.field else { return };
    let Some(control) = page.control(field.id) else { return };
    let (digits, focused) = (field.content == Content::Digits, field.focused);
    lines.text(&control.label).text(&field.text).rect(control.rect, unit);
    lines.numbers(&[field.id as i32, field.longest as i32, digits.into(), focused.into()]).end();
}

fn write_board(lines: &mut Lines, board: Option<&Described>, unit: f32) {
    let Some(Described { label, rect, cells, current }) = board else { return };
    lines.text(label).numbers(&[cells.width(), current.x, current.y]).rect(*rect, unit).end();
    for cell in cells.cells() {
        lines.text(&cells[cell]);
    }
    lines.end();
}
