//! Buttons, in three weights: the main one, plain ones and quiet ones.

mod drawing;

use super::{
    control::{ActionId, Control, Role},
    input::Key,
    painter::{GAP, PIXEL},
};
use crate::art::{atlas::Sprite, color::Color, geometry::Rect};

pub const ICON: f32 = 12.0 * PIXEL;

#[derive(Clone, Copy, PartialEq)]
enum Face {
    /// The icon, the label and the key in a row.
    Row,
    /// The icon over the label.
    Stacked,
    IconOnly,
    /// The scene draws it.
    Blank,
}

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Quiet,
    Plain,
    /// Tall, with large lettering.
    Large,
}

#[derive(Clone)]
pub struct Button {
    control: Control,
    detail: String,
    icon: Option<Sprite>,
    face: Face,
    weight: Weight,
    /// In place of the theme's.
    color: Option<Color>,
}

impl Button {
    /// A scene gets the id of one of its own actions from its `Actions`.
    pub fn new(label: impl Into<String>, action: impl Into<ActionId>) -> Self {
        let control = Control::new(action.into(), Role::Button, label.into(), Rect::default());
        Self {
            control,
            detail: String::new(),
            icon: None,
            face: Face::Row,
            weight: Weight::Plain,
            color: None,
        }
    }

    pub fn action(&self) -> ActionId {
        self.control.action
    }

    pub fn label(mut self, label: String) -> Self {
        self.control.label = label;
        self
    }

    /// A white sprite, such as `icon_play`, which takes the label's colour.
    pub fn icon(self, name: &str) -> Self {
        self.sprite(Sprite::named(name))
    }

    pub fn sprite(mut self, sprite: Sprite) -> Self {
        self.icon = Some(sprite);
        self
    }

    /// A second, quieter line.
    pub fn detail(mut self, detail: String) -> Self {
        self.detail = detail;
        self
    }

    /// Shows only the icon; the label is for screen readers and the tip.
    pub fn icon_only(mut self) -> Self {
        self.control.tipped = true;
        self.face = Face::IconOnly;
        self
    }

    /// The icon over the label; only the icon, if there is no room for both.
    pub fn stacked(mut self) -> Self {
        self.face = Face::Stacked;
        self
    }

    /// Draws no icon or label: the scene fills the face that [`Ui::button`] returns.
    pub fn blank(mut self) -> Self {
        self.face = Face::Blank;
        self
    }

    /// A key that presses it, which is shown on it where there is room.
    pub fn key(mut self, key: Key) -> Self {
        self.control.key = Some(key);
        self
    }

    /// Stands out, and has the focus when the screen opens.
    pub fn primary(mut self) -> Self {
        self.control.primary = true;
        self
    }

    /// With no slab under it, for what is seldom wanted.
    pub fn quiet(mut self) -> Self {
        self.weight = Weight::Quiet;
        self
    }

    /// A slab of this colour, with dark or light lettering to suit. High contrast overrules it.
    pub fn colored(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }

    /// Red, for what throws something away.
    pub fn danger(self) -> Self {
        self.colored(Color::CRIMSON)
    }

    /// Large if it is the primary one. A form does this to a button that has a row to itself.
    pub fn alone(mut self) -> Self {
        if self.control.primary && self.face == Face::Row {
            self.weight = Weight::Large;
        }
        self
    }

    /// For play: acts on the way down, makes no sound of its own, and its key repeats.
    pub fn instant(mut self) -> Self {
        self.control.instant = true;
        self
    }

    /// Shows as on or off, like one of several options.
    pub fn selected(mut self, on: bool) -> Self {
        self.control.role = Role::Switch(on);
        self
    }

    /// With a reason it is greyed, and pressing it only tells the player that reason.
    pub fn off(mut self, reason: Option<String>) -> Self {
        self.control.off = reason;
        self
    }

    /// Its label and its detail.
    pub(super) fn words(&self) -> (&str, &str) {
        (&self.control.label, &self.detail)
    }

    /// The width that the icon takes from the label.
    fn icon_room(&self) -> f32 {
        if self.icon.is_some() && self.face == Face::Row {
            ICON + GAP
        } else {
            0.0
        }
    }
}
