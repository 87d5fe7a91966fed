//! JSON objects whose fields come out in the order given, nulls included.

use crate::rules::{
    grid::Cell,
    time::{millis_text, Micros},
};
use nanoserde::{SerJson, SerJsonState};

#[derive(Default)]
pub struct Object {
    fields: String,
}

impl Object {
    pub fn with(mut self, name: &str, value: impl SerJson) -> Self {
        let comma = if self.fields.is_empty() { "" } else { "," };
        self.fields.extend([comma, "\"", name, "\":", &value.serialize_json()]);
        self
    }
}

impl SerJson for Object {
    fn ser_json(&self, _depth: usize, state: &mut SerJsonState) {
        state.out.extend(["{", &self.fields, "}"]);
    }
}

impl SerJson for Cell {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        [self.x, self.y].ser_json(depth, state);
    }
}

/// A time, written as exact milliseconds.
pub struct Millis(pub Micros);

impl SerJson for Millis {
    fn ser_json(&self, _depth: usize, state: &mut SerJsonState) {
        state.out += &millis_text(self.0);
    }
}
