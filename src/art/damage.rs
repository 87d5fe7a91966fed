//! Finds what must be painted over the last frame to make it the next.
//!
//! The window is cut into square patches. Each has a hash of the quads that touch it, in order, and is
//! painted again only when that changes. So no scene has to say what it has moved.

use super::canvas::Quad;
use std::ops::Range;

/// The side of a patch, in device pixels.
const PATCH: usize = 32;

#[derive(Default)]
pub struct Damage {
    /// Each patch's hash in the frame on the screen, row by row.
    shown: Vec<u64>,
    repairs: Vec<Quad>,
}

impl Damage {
    /// For when the last frame is no longer on the screen.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// The parts of `frame` that lie in changed patches, or nothing if it is cheaper to paint it all.
    /// Its first quad is the backdrop, which fills the window.
    pub fn repairs(&mut self, frame: &[Quad]) -> Option<&[Quad]> {
        let [columns, rows] = patches_under(frame.first()?).map(|patches| patches.end);
        let hashes = patch_hashes(frame, columns, rows);
        let changed: Vec<bool> =
            hashes.iter().enumerate().map(|(patch, hash)| self.shown.get(patch) != Some(hash)).collect();
        self.shown = hashes;
        let count = changed.iter().filter(|&&changed| changed).count();
        // A repair has one more layer than a whole frame, whose backdrop is only a clear.
        if 3 * count > 2 * changed.len() {
            return None;
        }
        self.repairs.clear();
        if count > 0 {
            let strips: Vec<_> = changed.chunks(columns).map(changed_spans).collect();
            frame.iter().for_each(|quad| self.add_parts(quad, &strips));
        }
        Some(&self.repairs)
    }

    fn add_parts(&mut self, quad: &Quad, strips: &[Vec<[f32; 2]>]) {
        let [_, rows] = patches_under(quad);
        for (row, spans) in strips.iter().enumerate().take(rows.end).skip(rows.start) {
            for &span in spans.iter().filter(|span| span[0] < quad.xs[1] && quad.xs[0] < span[1]) {
                self.repairs.extend(quad.cropped(span, pixels(row..row + 1)));
            }
        }
    }
}

fn patch_hashes(frame: &[Quad], columns: usize, rows: usize) -> Vec<u64> {
    let mut hashes = vec![0; columns * rows];
    for quad in frame {
        let ([across, down], hash) = (patches_under(quad), quad.bits().into_iter().fold(0, mix));
        for row in down.start..down.end.min(rows) {
            for column in across.start..across.end.min(columns) {
                let patch = &mut hashes[row * columns + column];
                *patch = mix(*patch, hash);
            }
        }
    }
    hashes
}

/// One step of a multiplicative hash. It runs some 20,000 times a frame, which is too often for SipHash.
fn mix(hash: u64, word: u64) -> u64 {
    (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
}

/// The columns, then the rows.
fn patches_under(quad: &Quad) -> [Range<usize>; 2] {
    let patches = |[from, to]: [f32; 2]| from as usize / PATCH..(to as usize).div_ceil(PATCH);
    [patches(quad.xs), patches(quad.ys)]
}

fn pixels(patches: Range<usize>) -> [f32; 2] {
    [(patches.start * PATCH) as f32, (patches.end * PATCH) as f32]
}

/// The left and right edge of each run of changed patches in a row.
fn changed_spans(row: &[bool]) -> Vec<[f32; 2]> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for run in row.chunk_by(bool::eq) {
        if run[0] {
            spans.push(pixels(start..start + run.len()));
        }
        start += run.len();
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{canvas::Canvas, color::Color, geometry::Rect};

    fn frame(width: f32, squares: &[(f32, Color)]) -> Vec<Quad> {
        let window = Rect::new(0.0, 0.0, width, 320.0);
        let mut canvas = Canvas::new(Vec::new(), window, 1.0);
        canvas.clear(window, Color::INK);
        squares.iter().for_each(|&(x, color)| canvas.fill(Rect::new(x, 40.0, 8.0, 8.0), color));
        canvas.quads
    }

    /// The left and right edges of the repairs that turn one frame into another.
    fn repairs(before: &[Quad], after: &[Quad]) -> Option<Vec<[f32; 2]>> {
        let mut damage = Damage::default();
        assert!(damage.repairs(before).is_none(), "the first frame is painted whole");
        Some(damage.repairs(after)?.iter().map(|quad| quad.xs).collect())
    }

    #[test]
    fn only_the_patches_that_a_thing_left_and_entered_are_painted() {
        let [here, there] = [4.0, 100.0].map(|x| frame(320.0, &[(x, Color::WHITE), (200.0, Color::WHITE)]));
        assert_eq!(repairs(&here, &here), Some(vec![]));
        assert_eq!(repairs(&here, &there), Some(vec![[0.0, 32.0], [96.0, 128.0], [100.0, 108.0]]));
    }

    #[test]
    fn a_change_of_order_is_a_change() {
        let (light, dark) = ((4.0, Color::WHITE), (6.0, Color::INK));
        let repairs = repairs(&frame(320.0, &[light, dark]), &frame(320.0, &[dark, light]));
        assert_eq!(repairs, Some(vec![[0.0, 32.0], [6.0, 14.0], [4.0, 12.0]]));
    }

    #[test]
    fn a_resized_or_forgotten_frame_is_painted_whole() {
        assert_eq!(repairs(&frame(320.0, &[]), &frame(319.0, &[])), None);
        let mut damage = Damage::default();
        damage.repairs(&frame(320.0, &[]));
        damage.forget();
        assert!(damage.repairs(&frame(320.0, &[])).is_none());
    }
}
