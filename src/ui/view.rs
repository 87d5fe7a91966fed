//! The window's size, and the interface unit that layouts are written in.
//!
//! A unit is about a logical pixel, and more in a very large window. It is always a multiple of half
//! a device pixel, so that text and icons, drawn at two units to a pixel of art, stay sharp.

use crate::art::geometry::Rect;

/// Layouts must work down to this many units, either way round.
const SMALLEST: (f32, f32) = (320.0, 480.0);
/// A window larger than this is zoomed rather than given more room.
const ROOMY: (f32, f32) = (700.0, 1200.0);
/// The side of the smallest touch target, in logical pixels.
const TARGET: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Device pixels to a unit.
    pub unit: f32,
    /// The whole window, for backdrops.
    pub window: Rect,
    /// The part clear of notches and system bars, for all else.
    pub safe: Rect,
    /// The shorter side of the window, in logical pixels.
    pub logical_short_side: f32,
    /// The least width and height of anything that is pressed.
    pub target: f32,
}

impl View {
    /// Sizes are in device pixels; `insets` go clockwise from the top.
    pub fn new(width: f32, height: f32, density: f32, insets: [f32; 4]) -> Self {
        let (short, long) = (width.min(height), width.max(height));
        let halves = |size: (f32, f32)| ((short / size.0).min(long / size.1) * 2.0).floor() / 2.0;
        let unit = ((density * 2.0).round() / 2.0).max(halves(ROOMY)).min(halves(SMALLEST)).max(1.0);
        let window = Rect::new(0.0, 0.0, width / unit, height / unit);
        let mut safe = window;
        safe.cut_top(insets[0] / unit);
        safe.cut_right(insets[1] / unit);
        safe.cut_bottom(insets[2] / unit);
        safe.cut_left(insets[3] / unit);
        let target = (TARGET * density / unit / 2.0).ceil().clamp(TARGET / 2.0, 32.0) * 2.0;
        Self { unit, window, safe, logical_short_side: short / density, target }
    }

    /// The safe part of the window that lies below the header.
    pub fn below_header(&self) -> Rect {
        let mut below = self.safe;
        below.cut_top(self.target + super::painter::GAP);
        below
    }

    /// Whether height is scarce, as on a phone that lies on its side.
    pub fn is_low(&self) -> bool {
        self.safe.h < 500.0
    }

    pub fn is_portrait(&self) -> bool {
        self.safe.h > self.safe.w
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_has_room_for_the_layouts_and_targets_stay_large_enough() {
        for (width, height) in
            [(320.0, 480.0), (360.0, 640.0), (844.0, 390.0), (1280.0, 800.0), (3840.0, 2160.0)]
        {
            for density in [1.0, 1.25, 1.5, 2.0, 2.625, 2.75, 3.0] {
                let view = View::new(width * density, height * density, density, [0.0; 4]);
                let Rect { w, h, .. } = view.window;
                assert!(w.min(h) >= 320.0 && w.max(h) >= 480.0, "{view:?}");
                assert!(view.target * view.unit / density >= 44.0, "{view:?}");
                assert_eq!((view.unit * 2.0).fract(), 0.0);
            }
        }
    }

    #[test]
    fn a_4k_window_is_zoomed() {
        assert_eq!(View::new(3840.0, 2160.0, 1.0, [0.0; 4]).window, Rect::new(0.0, 0.0, 1280.0, 720.0));
    }
}
