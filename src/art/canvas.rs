//! A frame as a list of textured quads, with every edge on a whole device pixel.

use super::{
    atlas::Sprite,
    color::{Color, Palette},
    geometry::{Rect, Vec2},
};

#[derive(Clone, Copy)]
pub struct Quad {
    /// Left and right, then top and bottom, in device pixels.
    pub xs: [f32; 2],
    pub ys: [f32; 2],
    /// The atlas coordinate that changes from left to right, and the one from top to bottom.
    across: [f32; 2],
    down: [f32; 2],
    /// Whether `across` is the atlas's y.
    transposed: bool,
    pub rgba: [u8; 4],
}

impl Quad {
    /// The atlas position at each corner, clockwise from the top left.
    #[inline(always)]
    pub fn corner_texels(&self) -> [[f32; 2]; 4] {
        let ([left, right], [top, bottom]) = (self.across, self.down);
        if self.transposed {
            [[top, left], [top, right], [bottom, right], [bottom, left]]
        } else {
            [[left, top], [right, top], [right, bottom], [left, bottom]]
        }
    }

    /// The part within these limits, which shows the very texels that it did.
    #[inline(always)]
    pub(super) fn cropped(mut self, xs: [f32; 2], ys: [f32; 2]) -> Option<Self> {
        (crop(&mut self.xs, &mut self.across, xs) && crop(&mut self.ys, &mut self.down, ys)).then_some(self)
    }

    /// All that decides its pixels, to be hashed.
    pub(super) fn bits(&self) -> [u64; 5] {
        let pair = |[a, b]: [f32; 2]| u64::from(a.to_bits()) << 32 | u64::from(b.to_bits());
        let look = u64::from(u32::from_le_bytes(self.rgba)) << 1 | u64::from(self.transposed);
        [pair(self.xs), pair(self.ys), pair(self.across), pair(self.down), look]
    }

    /// The atlas position shown at a place in the quad, where each of `x` and `y` is 0 to 1.
    #[cfg(test)]
    pub fn texel(&self, x: f32, y: f32) -> [f32; 2] {
        let [a, b, c, d] = self.corner_texels();
        [0, 1].map(|axis| between([between([a[axis], b[axis]], x), between([d[axis], c[axis]], x)], y))
    }
}

fn between([from, to]: [f32; 2], part: f32) -> f32 {
    from + (to - from) * part
}

/// At a scale such as 1.5, a pixel's centre may lie just between two texels, and rounding would pick one
/// or the other as the quad is cropped. Centres lie half a texel over the span's length apart, so half of
/// that settles each tie and changes nothing else.
#[inline(always)]
fn untied([from, to]: [f32; 2], span: [f32; 2]) -> [f32; 2] {
    let nudge = 0.25 / (span[1] - span[0]);
    [from + nudge, to + nudge]
}

/// Cuts a span and its texture coordinates down to `limits`; false if nothing is left.
#[inline(always)]
fn crop(span: &mut [f32; 2], texels: &mut [f32; 2], limits: [f32; 2]) -> bool {
    // Nearly every quad lies inside, and `max` and `min` are calls in a browser.
    if limits[0] <= span[0] && span[1] <= limits[1] {
        return span[0] < span[1];
    }
    let kept = [span[0].max(limits[0]), span[1].min(limits[1])];
    if kept[0] < kept[1] && kept != *span {
        let part = |edge: f32| (edge - span[0]) / (span[1] - span[0]);
        *texels = [between(*texels, part(kept[0])), between(*texels, part(kept[1]))];
        *span = kept;
    }
    kept[0] < kept[1]
}

pub struct Canvas {
    pub quads: Vec<Quad>,
    /// Device pixels to an interface unit.
    unit: f32,
    /// Nothing is drawn outside this.
    pub clip: Rect,
    pub palette: Palette,
}

impl Canvas {
    /// `quads` is an earlier frame's list, for its memory.
    pub fn new(mut quads: Vec<Quad>, window: Rect, unit: f32) -> Self {
        quads.clear();
        Self { quads, unit, clip: window, palette: Palette::Usual }
    }

    /// Hides all that was drawn so far. Each frame begins so.
    pub fn clear(&mut self, window: Rect, color: Color) {
        self.quads.clear();
        self.fill(window, color);
    }

    /// The nearest device pixel. Casting is much cheaper than `round`, which is a call on most targets.
    #[inline(always)]
    fn pixel(&self, units: f32) -> f32 {
        const KEEP_POSITIVE: f32 = 16_384.0;
        ((units * self.unit + 0.51 + KEEP_POSITIVE) as i32) as f32 - KEEP_POSITIVE
    }

    /// The largest size up to `units` that is a whole number of device pixels, and at least one.
    pub fn whole(&self, units: f32) -> f32 {
        (units * self.unit + 0.01).floor().max(1.0) / self.unit
    }

    /// Stretches a sprite over `rect`, multiplied by `color`.
    pub fn tinted(&mut self, sprite: Sprite, rect: Rect, color: Color) {
        let rgba = color.rgba(self.palette);
        if rgba[3] == 0 {
            return;
        }
        let left = f32::from(sprite.x + sprite.w * u16::from(sprite.frame));
        let (right, top) = (left + f32::from(sprite.w), f32::from(sprite.y));
        let bottom = top + f32::from(sprite.h);
        let (left, right) = if sprite.flipped { (right, left) } else { (left, right) };
        let (across, down) = match sprite.quarter_turns {
            0 => ([left, right], [top, bottom]),
            1 => ([bottom, top], [left, right]),
            2 => ([right, left], [bottom, top]),
            _ => ([top, bottom], [right, left]),
        };
        let xs = [self.pixel(rect.x), self.pixel(rect.right())];
        let ys = [self.pixel(rect.y), self.pixel(rect.bottom())];
        let (across, down) = (untied(across, xs), untied(down, ys));
        let quad = Quad { xs, ys, across, down, transposed: sprite.quarter_turns % 2 == 1, rgba };
        let clip = self.clip;
        let clip_xs = [self.pixel(clip.x), self.pixel(clip.right())];
        let clip_ys = [self.pixel(clip.y), self.pixel(clip.bottom())];
        if let Some(quad) = quad.cropped(clip_xs, clip_ys) {
            self.quads.push(quad);
        }
    }

    pub fn sprite(&mut self, sprite: Sprite, rect: Rect) {
        self.tinted(sprite, rect, Color::WHITE);
    }

    /// Draws a sprite in the middle of `rect`, as large as whole pixels allow.
    pub fn fitted(&mut self, sprite: Sprite, rect: Rect, color: Color) {
        let scale = self.whole((rect.w / sprite.width()).min(rect.h / sprite.height()));
        self.tinted(sprite, rect.centered(sprite.width() * scale, sprite.height() * scale), color);
    }

    /// Draws a sprite with the middle of its bottom edge at `feet`, `scale` units to a pixel of art.
    pub fn standing(&mut self, sprite: Sprite, feet: Vec2, scale: f32, color: Color) {
        let (w, h) = (sprite.width() * scale, sprite.height() * scale);
        self.tinted(sprite, Rect::new(feet.x - w / 2.0, feet.y - h, w, h), color);
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.tinted(Sprite::SOLID, rect, color);
    }

    /// A filled rectangle with a square of `corner` cut from each corner.
    pub fn rounded(&mut self, mut rect: Rect, corner: f32, color: Color) {
        self.fill(rect.cut_top(corner).inset(corner, 0.0), color);
        self.fill(rect.cut_bottom(corner).inset(corner, 0.0), color);
        self.fill(rect, color);
    }

    /// An ellipse whose outline steps by `pixel`. Rows of one width are drawn together.
    pub fn oval(&mut self, bounds: Rect, pixel: f32, color: Color) {
        let rows = (bounds.h / pixel).round();
        let half_width = |row: f32| {
            let height = 2.0 * (row + 0.5) / rows - 1.0;
            (bounds.w / 2.0 / pixel * (1.0 - height * height).sqrt()).round() * pixel
        };
        let widths: Vec<f32> = (0..rows as i32).map(|row| half_width(row as f32)).collect();
        let (middle, mut y) = (bounds.center().x, bounds.y);
        for run in widths.chunk_by(|a, b| a == b) {
            let height = run.len() as f32 * pixel;
            self.fill(Rect::new(middle - run[0], y, 2.0 * run[0], height), color);
            y += height;
        }
    }

    /// A line of `thickness` just inside `rect`, with its corners left out.
    pub fn border(&mut self, mut rect: Rect, thickness: f32, color: Color) {
        self.fill(rect.cut_top(thickness).inset(thickness, 0.0), color);
        self.fill(rect.cut_bottom(thickness).inset(thickness, 0.0), color);
        self.fill(rect.cut_left(thickness), color);
        self.fill(rect.cut_right(thickness), color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_meet_without_seams_at_any_density() {
        for unit in [1.0, 1.5, 2.5, 3.0] {
            let row = Rect::new(0.3, 0.0, 317.0, 10.0);
            let mut canvas = Canvas::new(Vec::new(), Rect::new(0.0, 0.0, 400.0, 400.0), unit);
            (0..15).for_each(|index| canvas.fill(row.column(index, 15, 0.0), Color::WHITE));
            assert_eq!(canvas.quads.len(), 15);
            assert!(canvas
                .quads
                .windows(2)
                .all(|pair| pair[0].xs[1] == pair[1].xs[0] && pair[0].xs[1].fract() == 0.0));
        }
    }

    #[test]
    fn clipping_cuts_the_picture_instead_of_squeezing_it() {
        let sprite = Sprite::named("icon_play");
        let mut canvas = Canvas::new(Vec::new(), Rect::new(0.0, 0.0, 12.0, 100.0), 1.0);
        canvas.sprite(sprite, Rect::new(0.0, 0.0, 24.0, 24.0));
        canvas.sprite(sprite, Rect::new(12.0, 0.0, 24.0, 24.0));
        let [quad] = canvas.quads[..] else { panic!("the second lies outside") };
        let texels = quad.texel(1.0, 0.0)[0] - quad.texel(0.0, 0.0)[0];
        assert!((texels - sprite.width() / 2.0).abs() < 0.001, "{texels}");
    }
}
