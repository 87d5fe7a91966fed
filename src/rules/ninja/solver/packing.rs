//! A state that is still in play, in a few words, for the solver's table.
//!
//! The first words hold the *position*. The rest hold the *costs*, a byte each: stones used, and
//! how long each suspicion guard stays alert. With the same position and no higher cost, the ninja can
//! make all the same moves and is caught no sooner, so the solver keeps only the cheaper state.

use crate::rules::{
    game::Status,
    grid::{Cell, Dir},
    ninja::{Guard, Level, State},
};

const COORDINATE: u32 = 5;

/// How one level's states are packed.
#[derive(Clone, Debug)]
pub struct Packing {
    /// For each guard, the width of its phase in the position.
    phase_bits: Vec<u32>,
    heat_bits: u32,
    pub position_words: usize,
    pub words: usize,
}

fn bits_for(largest: u32) -> u32 {
    u32::BITS - largest.leading_zeros()
}

/// Whether each byte of `low` is at most the same byte of `high`. Costs are below 128.
#[inline(always)]
pub fn costs_no_more(low: u32, high: u32) -> bool {
    const TOPS: u32 = 0x8080_8080;
    ((high | TOPS) - low) & TOPS == TOPS
}

impl Packing {
    pub fn new(level: &Level) -> Self {
        let phase_bits = |(guard, route): (&Guard, &Vec<Cell>)| match *guard {
            Guard::Static { radius, regrow, .. } => bits_for(radius as u32 + regrow.unwrap_or(0) as u32),
            Guard::Blinking { .. } => 1,
            _ => bits_for(route.len() as u32),
        };
        let mut packing = Self {
            phase_bits: level.guards.iter().zip(&level.routes).map(phase_bits).collect(),
            heat_bits: bits_for(level.warm_turns as u32 + 1),
            position_words: 0,
            words: 0,
        };
        let mut sample = Vec::new();
        packing.position_words = packing.pack(level, &State::start(level), &mut sample);
        packing.words = sample.len();
        packing
    }

    /// Appends the state to `words`. Returns their length at the end of its position.
    pub fn pack(&self, level: &Level, state: &State, words: &mut Vec<u32>) -> usize {
        let mut out = Writer { words, pending: 0, bits: 0 };
        out.put_cell(state.at);
        out.put(state.keys.into(), 3);
        out.put(state.opened.into(), level.doors.len() as u32);
        out.put(state.ring.into(), 7);
        for (index, now) in state.guards.iter().enumerate() {
            let guard = &level.guards[index];
            if !matches!(guard, Guard::Suspicion { .. }) {
                out.put(now.phase, self.phase_bits[index]);
            }
            if guard.kind().hears_stones() {
                out.put(now.facing as u32 | (now.distracted as u32) << 2, 4);
            }
            if matches!(guard, Guard::Chaser { .. }) {
                out.put_cell(now.at);
            }
        }
        for &heat in &state.heat {
            out.put(heat.into(), self.heat_bits);
        }
        if level.has_companions() {
            // A hero who is home is written as on the gate, where nobody else stays.
            for (cell, start) in state.party.companions.iter().zip(level.party.companions) {
                if start.is_some() {
                    out.put_cell(cell.unwrap_or(level.goal()));
                }
            }
            state.wolves().iter().for_each(|&wolf| out.put_cell(wolf));
        }
        out.end_word();
        let position_end = out.words.len();
        out.put((level.stones - state.stones).into(), 8);
        for (index, now) in state.guards.iter().enumerate() {
            if matches!(level.guards[index], Guard::Suspicion { .. }) {
                out.put(now.phase, 8);
            }
        }
        out.end_word();
        position_end
    }

    /// Makes `state`, any state of this level, the one that was packed.
    pub fn unpack(&self, level: &Level, words: &[u32], state: &mut State) {
        let mut position = Reader { words, pending: 0, bits: 0 };
        let mut costs = Reader { words: &words[self.position_words..], pending: 0, bits: 0 };
        state.status = Status::Playing;
        state.at = position.take_cell();
        state.keys = position.take(3) as u8;
        state.opened = position.take(level.doors.len() as u32) as u16;
        state.ring = position.take(7) as u8;
        state.stones = level.stones - costs.take(8) as u8;
        for (index, now) in state.guards.iter_mut().enumerate() {
            let guard = &level.guards[index];
            now.phase = match guard {
                Guard::Suspicion { .. } => costs.take(8),
                _ => position.take(self.phase_bits[index]),
            };
            if guard.kind().hears_stones() {
                now.facing = Dir::ALL[position.take(2) as usize];
                now.distracted = position.take(2) as u8;
            }
            match guard {
                Guard::Chaser { .. } => now.at = position.take_cell(),
                Guard::Patrolling { .. } => now.at = level.routes[index][now.phase as usize],
                _ => {}
            }
        }
        for heat in &mut state.heat {
            *heat = position.take(self.heat_bits) as u8;
        }
        if level.has_companions() {
            state.party = level.party;
            for cell in state.party.companions.iter_mut().flatten() {
                *cell = position.take_cell();
            }
            state.party.wolves_mut().fill_with(|| position.take_cell());
            state.go_home(level);
        }
        state.relight(level, &state.clear_cells(level));
    }
}

struct Writer<'a> {
    words: &'a mut Vec<u32>,
    pending: u64,
    bits: u32,
}

impl Writer<'_> {
    #[inline(always)]
    fn put(&mut self, value: u32, bits: u32) {
        self.pending |= (value as u64) << self.bits;
        self.bits += bits;
        if self.bits >= 32 {
            self.words.push(self.pending as u32);
            self.pending >>= 32;
            self.bits -= 32;
        }
    }

    #[inline(always)]
    fn put_cell(&mut self, cell: Cell) {
        self.put((cell.x | cell.y << COORDINATE) as u32, 2 * COORDINATE);
    }

    #[inline(always)]
    fn end_word(&mut self) {
        self.put(0, (32 - self.bits) % 32);
    }
}

struct Reader<'a> {
    words: &'a [u32],
    pending: u64,
    bits: u32,
}

impl Reader<'_> {
    #[inline(always)]
    fn take(&mut self, bits: u32) -> u32 {
        if self.bits < bits {
            self.pending |= (self.words[0] as u64) << self.bits;
            self.words = &self.words[1..];
            self.bits += 32;
        }
        let value = self.pending & ((1 << bits) - 1);
        self.pending >>= bits;
        self.bits -= bits;
        value as u32
    }

    fn take_cell(&mut self) -> Cell {
        Cell::new(self.take(COORDINATE) as i32, self.take(COORDINATE) as i32)
    }
}
