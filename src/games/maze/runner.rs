//! A figure that runs, tile by tile, after a position that the rules have already reached.

use crate::{
    art::{
        geometry::Vec2,
        motion::{arc, Tween},
    },
    rules::{
        grid::{Cell, Dir},
        maze::Walk,
    },
};
use std::collections::VecDeque;

/// How long a single step takes, and how long any run does.
const STEP_SECONDS: f32 = 0.05;
const RUN_SECONDS: f32 = 0.085;
const BUMP_SECONDS: f32 = 0.09;
/// In tiles.
const BUMP_DEPTH: f32 = 0.3;

#[derive(Clone)]
pub struct Runner {
    /// The tile that it last stood on, and how far it has got toward the next.
    tile: Cell,
    part: f32,
    ahead: VecDeque<Cell>,
    seconds_left: f32,
    /// The wall that it will hit on arriving.
    bump: Option<(Dir, Tween)>,
    pub faces_left: bool,
}

impl Runner {
    pub fn standing(tile: Cell) -> Self {
        Self { tile, part: 0.0, ahead: VecDeque::new(), seconds_left: 0.0, bump: None, faces_left: false }
    }

    pub fn follow(&mut self, walk: &Walk) {
        let mut tile = walk.from.at;
        while tile != walk.to.at {
            tile = tile.step(walk.dir);
            self.ahead.push_back(tile);
        }
        self.seconds_left = if self.ahead.len() > 1 { RUN_SECONDS } else { STEP_SECONDS };
        self.bump = walk.bumped.then_some((walk.dir, Tween::new(BUMP_SECONDS)));
        self.faces_left = walk.dir == Dir::Left || (self.faces_left && walk.dir != Dir::Right);
    }

    /// Calls `entered` for each tile that it reaches.
    pub fn advance(&mut self, seconds: f32, entered: &mut dyn FnMut(Cell)) {
        // It eases out: the way still to go falls with the square of the time that is left.
        let left = (self.seconds_left - seconds).max(0.0);
        let (tiles, kept) = (self.ahead.len() as f32, (left / self.seconds_left.max(f32::EPSILON)).powi(2));
        (self.part, self.seconds_left) = (tiles - (tiles - self.part) * kept, left);
        while let Some(&next) = self.ahead.front().filter(|_| self.part >= 1.0) {
            self.ahead.pop_front();
            (self.tile, self.part) = (next, self.part - 1.0);
            entered(next);
        }
        if self.ahead.is_empty() {
            self.part = 0.0;
            self.bump.take_if(|(_, tween)| !tween.advance(seconds));
        }
    }

    /// Where it is along its path, which is what a camera should follow.
    pub fn at(&self) -> Vec2 {
        Vec2::from(self.tile).lerp(self.ahead.front().copied().unwrap_or(self.tile).into(), self.part)
    }

    /// How far a bump throws it, in tiles.
    pub fn lurch(&self) -> Vec2 {
        let Some((dir, tween)) = self.bump else { return Vec2::ZERO };
        Vec2::from(dir) * (BUMP_DEPTH * arc(tween.progress()))
    }

    /// The frame of `maze_hero` to show.
    pub fn frame(&self) -> usize {
        if self.ahead.is_empty() {
            usize::from(self.bump.is_some())
        } else {
            2 + (self.tile.x + self.tile.y) as usize / 2 % 2
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.ahead.is_empty() || self.bump.is_some()
    }
}
