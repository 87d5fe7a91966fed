//! Points and rectangles, in interface units. Layouts are made by cutting rectangles up.

use crate::rules::grid::{Cell, Dir};
pub use macroquad::math::Vec2;

impl From<Cell> for Vec2 {
    fn from(cell: Cell) -> Self {
        Self::new(cell.x as f32, cell.y as f32)
    }
}

/// One step that way.
impl From<Dir> for Vec2 {
    fn from(dir: Dir) -> Self {
        Cell::default().step(dir).into()
    }
}

/// Unlike macroquad's, it leaves out its right and bottom edges, so that no point lies in two neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(center: Vec2, w: f32, h: f32) -> Self {
        Self::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    /// A bar of this thickness from one point to another that is level with it, or straight above or below.
    pub fn between(from: Vec2, to: Vec2, thickness: f32) -> Self {
        let size = (to - from).abs() + thickness;
        Self::around(from.lerp(to, 0.5), size.x, size.y)
    }

    pub fn right(&self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(&self) -> f32 {
        self.y + self.h
    }

    pub fn center(&self) -> Vec2 {
        Vec2::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn overlap(&self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (w, h) = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (w > 0.0 && h > 0.0).then_some(Self::new(x, y, w, h))
    }

    pub fn moved(&self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Smaller by `dx` at the left and right and by `dy` at the top and bottom; larger if negative.
    pub fn inset(&self, dx: f32, dy: f32) -> Self {
        self.centered((self.w - 2.0 * dx).max(0.0), (self.h - 2.0 * dy).max(0.0))
    }

    pub fn centered(&self, w: f32, h: f32) -> Self {
        Self::around(self.center(), w, h)
    }

    /// The same size, moved as little as it takes to lie in `bounds`.
    pub fn kept_in(&self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.h).max(bounds.y);
        Self::new(x, y, self.w, self.h)
    }

    /// Takes a strip off the top, and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height.min(self.h), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let h = height.min(self.h);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width.min(self.w), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let w = width.min(self.w);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// One of `count` equal columns with `gap` between them.
    pub fn column(&self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.w + gap) / count as f32;
        Self { x: self.x + pitch * index as f32, w: pitch - gap, ..*self }
    }

    /// One of `count` equal rows with `gap` between them.
    pub fn row(&self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.h + gap) / count as f32;
        Self { y: self.y + pitch * index as f32, h: pitch - gap, ..*self }
    }
}
