//! What drawing a scene leaves behind besides quads. Hit tests, keyboard focus, the screen reader's
//! mirror and the layout test all read this, so they can't disagree with the picture.

use super::{control::Control, field::Content};
use crate::{
    art::geometry::{Rect, Vec2},
    rules::grid::{Cell, Grid},
};

#[allow(dead_code, reason = "read by the browser's mirror and by tests")]
pub struct Lettering {
    pub text: String,
    /// What its lines cover.
    pub rect: Rect,
    /// Whether it had to be cut short, even at the smallest size, or runs out of the part of the picture that it is in.
    pub cut: bool,
    pub scrolls: bool,
    pub heading: bool,
    /// Whether a control's label already says this.
    pub labels_control: bool,
    /// How many controls were drawn before it, which gives the reading order.
    pub after_controls: usize,
}

/// A board in words.
#[allow(dead_code, reason = "read by the browser's mirror and by tests")]
pub struct Described {
    pub label: String,
    /// The whole board, which may reach beyond the window.
    pub rect: Rect,
    pub cells: Grid<String>,
    pub current: Cell,
}

/// The text field on screen. The input method is on only while there is one.
#[allow(dead_code, reason = "read by the browser's mirror and by tests")]
pub struct FieldOnPage {
    /// Its control, which has its label and place.
    pub id: u32,
    pub text: String,
    pub longest: usize,
    pub content: Content,
    pub focused: bool,
}

#[derive(Clone, Copy)]
pub struct Scrolling {
    pub area: Rect,
    /// How far it can be scrolled.
    pub most: f32,
}

#[derive(Default)]
pub struct Page {
    pub controls: Vec<Control>,
    pub letterings: Vec<Lettering>,
    /// Words and keys that are part of the picture. They are noted only for the layout test.
    pub decor: Vec<Lettering>,
    pub grid: Option<Described>,
    pub field: Option<FieldOnPage>,
    pub scrolling: Option<Scrolling>,
    /// A dialog's panel; a tap anywhere else is a tap outside it.
    pub panel: Option<Rect>,
    /// Whether Ctrl with a letter is Vim's here, and so must be kept from a browser.
    pub takes_ctrl_keys: bool,
    /// Seconds until this picture is out of date; none if it is still.
    pub redraw_in: Option<f32>,
}

impl Page {
    pub fn control(&self, id: u32) -> Option<&Control> {
        self.controls.iter().find(|control| control.id() == id)
    }

    pub fn scrolls_at(&self, point: Vec2) -> bool {
        self.scrolling.is_some_and(|scrolling| scrolling.area.contains(point))
    }

    pub fn most_scroll(&self) -> f32 {
        self.scrolling.map_or(0.0, |scrolling| scrolling.most)
    }

    pub fn control_at(&self, point: Vec2) -> Option<&Control> {
        let hit =
            |control: &&Control| control.rect.contains(point) && (!control.scrolls || self.scrolls_at(point));
        self.controls.iter().rev().find(hit)
    }
}
