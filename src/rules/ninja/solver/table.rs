//! The states that a search has found. It grows a page at a time and splits one hash bucket per
//! insert (linear hashing), so that no insert ever stalls to copy or rehash the whole.

use super::packing::{costs_no_more, Packing};

pub const NONE: u32 = u32::MAX;
const PAGE: u32 = 512;

// The words of a node. Node n also holds the head of bucket n, so there are as many of each.
const HEAD: usize = 0;
const NEXT: usize = 1;
const HASH: usize = 2;
/// The turns taken to reach it, or [`NONE`] once a better node has taken its place.
pub const DEPTH: usize = 3;
pub const PARENT: usize = 4;
/// The next node that waits with it to be expanded.
pub const QUEUED: usize = 5;
pub const STATE: usize = 6;

pub struct Table {
    pages: Vec<Vec<u32>>,
    len: u32,
    position_words: usize,
    stride: usize,
}

impl Table {
    pub fn new(packing: &Packing) -> Self {
        Self {
            pages: Vec::new(),
            len: 0,
            position_words: packing.position_words,
            stride: STATE + packing.words,
        }
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn node_bytes(&self) -> usize {
        self.stride * size_of::<u32>()
    }

    #[inline(always)]
    pub fn node(&mut self, id: u32) -> &mut [u32] {
        let start = (id % PAGE) as usize * self.stride;
        &mut self.pages[(id / PAGE) as usize][start..start + self.stride]
    }

    /// Adds `state`, unless the same position was reached as soon and with no higher costs.
    pub fn insert(&mut self, state: &[u32], depth: u32, parent: u32) -> Option<u32> {
        let split = self.position_words;
        let mut hash = 0u64;
        for &word in &state[..split] {
            hash = (hash.rotate_left(29) ^ word as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
        let hash = (hash >> 32) as u32;
        let mut other = if self.len == 0 { NONE } else { self.node(self.bucket(hash))[HEAD] };
        while other != NONE {
            let node = self.node(other);
            other = node[NEXT];
            if node[HASH] != hash || node[STATE..STATE + split] != state[..split] {
                continue;
            }
            let (mut no_better, mut no_worse) = (node[DEPTH] <= depth, depth <= node[DEPTH]);
            for word in split..state.len() {
                no_better &= costs_no_more(node[STATE + word], state[word]);
                no_worse &= costs_no_more(state[word], node[STATE + word]);
            }
            if no_better {
                return None;
            } else if no_worse {
                node[DEPTH] = NONE;
            }
        }
        let id = self.grow();
        let node = self.node(id);
        (node[HASH], node[DEPTH], node[PARENT]) = (hash, depth, parent);
        node[STATE..].copy_from_slice(state);
        self.link(id);
        Some(id)
    }

    #[inline(always)]
    fn bucket(&self, hash: u32) -> u32 {
        let mask = u32::MAX >> self.len.leading_zeros();
        if hash & mask < self.len {
            hash & mask
        } else {
            hash & (mask >> 1)
        }
    }

    fn link(&mut self, id: u32) {
        let hash = self.node(id)[HASH];
        let next = std::mem::replace(&mut self.node(self.bucket(hash))[HEAD], id);
        self.node(id)[NEXT] = next;
    }

    /// Adds a node and its bucket, which takes its share of one older bucket.
    fn grow(&mut self) -> u32 {
        let id = self.len;
        if id.is_multiple_of(PAGE) {
            self.pages.push(vec![NONE; PAGE as usize * self.stride]);
        }
        self.len += 1;
        if id > 0 {
            let mut moving = std::mem::replace(&mut self.node(id - (1 << id.ilog2()))[HEAD], NONE);
            while moving != NONE {
                let next = self.node(moving)[NEXT];
                // Dropping the replaced nodes here keeps the chains short.
                if self.node(moving)[DEPTH] != NONE {
                    self.link(moving);
                }
                moving = next;
            }
        }
        id
    }
}
