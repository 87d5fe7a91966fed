//! A run's moves. There may be two million, but few different ones, so each takes four bytes.

use std::{collections::HashMap, fmt::Display};

pub(super) struct Moves<I> {
    distinct: Vec<I>,
    /// For a move's text, its index in `distinct`.
    indices: HashMap<String, u32>,
    order: Vec<u32>,
}

impl<I: Display> Moves<I> {
    pub fn new() -> Self {
        Self { distinct: Vec::new(), indices: HashMap::new(), order: Vec::new() }
    }

    pub fn extend(&mut self, moves: impl IntoIterator<Item = I>) {
        for input in moves {
            let index = self.indices.entry(input.to_string()).or_insert_with(|| {
                self.distinct.push(input);
                self.distinct.len() as u32 - 1
            });
            self.order.push(*index);
        }
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn get(&self, index: usize) -> &I {
        &self.distinct[self.order[index] as usize]
    }
}
