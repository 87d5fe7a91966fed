//! Reads one `[[guard]]`.

use super::Reader;
use crate::rules::{
    fault::Fault,
    fields::{Field, Table},
    grid::{Cell, Dir},
    ninja::{Guard, Kind, Slant},
};
use serde::Deserialize;

/// The fields of every kind; [`fields_of`] says which kind takes which.
#[derive(Deserialize)]
pub(super) struct GuardFile {
    kind: Option<Field<String>>,
    at: Option<Field<Cell>>,
    path: Option<Cells>,
    facing: Option<Field<String>>,
    radius: Option<Field<i64>>,
    range: Option<Field<i64>>,
    regrow: Option<Field<i64>>,
    forgets: Option<Field<i64>>,
    cells: Option<Cells>,
    on: Option<Field<bool>>,
    slant: Option<Field<String>>,
}

type Cells = Field<Vec<Field<Cell>>>;

/// A kind's fields, and how many of them, from the first, it must have.
fn fields_of(kind: Kind) -> (&'static [&'static str], usize) {
    match kind {
        Kind::Static => (&["kind", "at", "radius", "regrow"], 2),
        Kind::Rotating => (&["kind", "at", "facing", "range"], 3),
        Kind::Blinking => (&["kind", "at", "cells", "on"], 3),
        Kind::Patrolling => (&["kind", "path"], 2),
        Kind::Mirror => (&["kind", "at", "slant"], 3),
        Kind::Chaser => (&["kind", "at", "facing", "radius"], 2),
        Kind::Sniper => (&["kind", "at", "facing"], 3),
        Kind::Suspicion => (&["kind", "at", "range", "forgets"], 2),
    }
}

impl Reader {
    pub(super) fn one_guard(&mut self, entry: &Field<Table<GuardFile>>) -> Option<Guard> {
        let table = self.value("guard", entry, "fault.ninja.guard_list")?;
        let file = &table.fields;
        if file.kind.is_none() {
            let any = [
                "kind", "at", "path", "facing", "radius", "range", "regrow", "forgets", "cells", "on",
                "slant",
            ];
            self.check_fields(table, entry.span.start, &any, &["kind"]);
        }
        let kind = Kind::ALL[self.word("kind", &file.kind, &Kind::NAMES)?];
        let (fields, needed) = fields_of(kind);
        self.check_fields(table, entry.span.start, fields, &fields[..needed]);
        let at = file.at.as_ref().and_then(|at| self.cell("at", at)).unwrap_or_default();
        let mut guard = Guard::new(kind, at);
        if let Guard::Rotating { facing, .. } | Guard::Chaser { facing, .. } | Guard::Sniper { facing, .. } =
            &mut guard
        {
            *facing = self.word("facing", &file.facing, &Dir::NAMES).map_or(*facing, |index| Dir::ALL[index]);
        }
        match &mut guard {
            Guard::Static { radius, regrow, .. } => {
                *radius = self.number("radius", &file.radius).unwrap_or(*radius);
                *regrow = self.number("regrow", &file.regrow);
            }
            Guard::Rotating { range, .. } => *range = self.number("range", &file.range).unwrap_or(*range),
            Guard::Blinking { cells, on, .. } => {
                (*cells, *on) = (self.cells("cells", &file.cells), self.switch("on", &file.on))
            }
            Guard::Patrolling { path } => *path = self.cells("path", &file.path),
            Guard::Mirror { slant, .. } => {
                *slant = Slant::ALL[self.word("slant", &file.slant, &Slant::NAMES)?]
            }
            Guard::Chaser { radius, .. } => *radius = self.number("radius", &file.radius).unwrap_or(*radius),
            Guard::Sniper { .. } => {}
            Guard::Suspicion { range, forgets, .. } => {
                *range = self.number("range", &file.range).unwrap_or(*range);
                *forgets = self.number("forgets", &file.forgets);
            }
        }
        Some(guard)
    }

    fn cell(&mut self, name: &str, field: &Field<Cell>) -> Option<Cell> {
        // A draft may have cells a little off the board, but far ones would overflow distances.
        let cell = field.value.filter(|cell| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= 999);
        if cell.is_none() {
            self.refuse(field.span.start, Fault::new("fault.ninja.cell").with("field", name));
        }
        cell
    }

    fn cells(&mut self, name: &str, field: &Option<Cells>) -> Vec<Cell> {
        let Some(field) = field else { return Vec::new() };
        let is_list = |item: &Field<Cell>| item.written(&self.text).starts_with('[');
        let Some(items) = field.value.as_ref().filter(|items| items.iter().all(is_list)) else {
            self.refuse(field.span.start, Fault::new("fault.ninja.cells").with("field", name));
            return Vec::new();
        };
        items.iter().filter_map(|item| self.cell(name, item)).collect()
    }
}
