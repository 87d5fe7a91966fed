//! Buttons, and the small parts that they and other widgets are made of.

use super::{
    control::{ActionId, Control, Role},
    input::Key,
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::art::{atlas::Sprite, color::Color, geometry::Rect};

pub const ICON: f32 = 12.0 * PIXEL;
const PADDING: f32 = 10.0;
/// The shaded edge below a button's face.
const LIP: f32 = 2.0 * PIXEL;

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

#[derive(Clone)]
pub struct Button {
    control: Control,
    detail: String,
    icon: Option<Sprite>,
    face: Face,
}

impl Button {
    /// A scene gets the id of one of its own actions from its `Actions`.
    pub fn new(label: impl Into<String>, action: impl Into<ActionId>) -> Self {
        let control = Control::new(action.into(), Role::Button, label.into(), Rect::default());
        Self { control, detail: String::new(), icon: None, face: Face::Row }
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

    /// The width that the icon takes from the label.
    fn icon_room(&self) -> f32 {
        if self.icon.is_some() && self.face == Face::Row {
            ICON + GAP
        } else {
            0.0
        }
    }
}

impl Ui<'_> {
    /// The width that shows a button's label on one line.
    pub fn button_width(&self, button: &Button) -> f32 {
        let label = if button.face == Face::IconOnly {
            0.0
        } else {
            self.text_width(&button.control.label, Style::BODY)
        };
        (label + button.icon_room() + 2.0 * PADDING).max(self.view.target)
    }

    /// The width that shows its label under its icon.
    pub fn stacked_width(&self, button: &Button) -> f32 {
        self.text_width(&button.control.label, Style::BODY.size(PIXEL)) + 4.0 * PIXEL
    }

    /// The height that shows all of a button at this width.
    pub fn button_height(&self, button: &Button, width: f32) -> f32 {
        let room = width - 2.0 * PADDING - button.icon_room();
        let height =
            |text: &str| if text.is_empty() { 0.0 } else { self.text_height(text, room, Style::BODY) };
        let content = match button.face {
            Face::Row => height(&button.control.label) + height(&button.detail),
            Face::Stacked => height(&button.control.label) + ICON + PIXEL,
            Face::IconOnly | Face::Blank => 0.0,
        };
        (content + 2.0 * GAP + LIP).max(self.view.target)
    }

    /// Returns the inside of its face.
    pub fn button(&mut self, rect: Rect, button: Button) -> Rect {
        let Button { mut control, detail, icon, face } = button;
        let (id, usable) = (Some(control.id()), control.off.is_none());
        let selected = control.role == Role::Switch(true);
        let bright = control.primary && usable && face != Face::Blank;
        let (mut body, ink) = match (usable, bright) {
            (false, _) => (self.theme.panel.mixed(self.theme.button, 0.4), self.theme.dim.faded(0.55)),
            (true, true) => (self.theme.accent, Color::INK),
            (true, false) => (self.theme.button, if selected { self.theme.accent } else { self.theme.text }),
        };
        if usable && self.focus.hovered == id {
            body = body.mixed(Color::WHITE, 0.12);
        }
        let inside = self.raised(rect, body, usable && (selected || self.focus.pressed == id));
        if selected {
            self.border(rect, PIXEL, self.theme.accent);
        }
        let style = Style::BODY.color(ink).centered().in_control();
        let stacked_fits = inside.h >= ICON + 10.0 * PIXEL
            && self.text_width(&control.label, Style::BODY.size(PIXEL)) <= inside.w - 2.0 * PIXEL;
        match (face, icon) {
            (Face::Blank, _) => {}
            (Face::Stacked, Some(icon)) if stacked_fits => {
                let mut room =
                    inside.centered(inside.w, inside.h.min(ICON + PIXEL + self.line_height(style)));
                self.fitted(icon, room.cut_top(ICON), ink);
                self.text(&control.label, room, style);
            }
            (Face::Stacked | Face::IconOnly, Some(icon)) => {
                control.tipped = true;
                self.fitted(icon, inside.centered(ICON, ICON), ink);
            }
            _ => self.row_face(inside, &control, &detail, icon, ink),
        }
        self.focus_ring(rect, control.id());
        if !detail.is_empty() {
            control.label = format!("{}, {detail}", control.label);
        }
        self.add_control(Control { rect, ..control });
        inside
    }

    fn row_face(&mut self, inside: Rect, control: &Control, detail: &str, icon: Option<Sprite>, ink: Color) {
        let style = Style::BODY.color(ink).in_control();
        let widest = self.text_width(&control.label, style).max(self.text_width(detail, style));
        let snug = icon.is_none() && widest > inside.w - 2.0 * PADDING;
        let mut room = inside.inset(if snug { PIXEL } else { PADDING - PIXEL }, 0.0);
        if let Some(icon) = icon.filter(|_| room.w >= 4.0 * ICON || room.w >= widest + ICON + GAP) {
            self.fitted(icon, room.cut_left(ICON), ink);
            room.cut_left(GAP);
        }
        let style = if icon.is_some() { style } else { style.centered() };
        let key = control.key.filter(|_| !self.state.touch);
        if let Some(name) = key.and_then(|key| self.settings.keys.prompt(key, self.lang)) {
            let width = self.keycap_width(&name);
            if room.w >= widest + width + GAP {
                let centered = icon.is_none() && room.w >= widest + 2.0 * (width + GAP);
                self.keycap(&name, room.cut_right(width), ink.faded(0.7));
                room.cut_left(if centered { width } else { 0.0 });
            }
        }
        if !detail.is_empty() {
            let heights = [&control.label, detail].map(|text| self.text_height(text, room.w, style));
            room = room.centered(room.w, room.h.min(heights[0] + heights[1]));
            let quiet = if ink == self.theme.text { self.theme.dim } else { ink };
            self.text(
                detail,
                room.cut_bottom(room.h * heights[1] / (heights[0] + heights[1])),
                style.color(quiet),
            );
        }
        self.text(&control.label, room, style);
    }

    /// A block with a light top and a shaded lip, which sinks when pressed. Returns its face.
    pub fn raised(&mut self, mut rect: Rect, color: Color, pressed: bool) -> Rect {
        rect.cut_top(if pressed { PIXEL } else { 0.0 });
        self.rounded(rect, PIXEL, if self.settings.high_contrast { Color::WHITE } else { Color::INK });
        let mut face = rect.inset(PIXEL, PIXEL);
        self.fill(face.cut_bottom(if pressed { PIXEL } else { LIP }), color.mixed(Color::INK, 0.45));
        self.fill(face, color);
        self.fill(Rect { h: PIXEL, ..face }, color.mixed(Color::WHITE, 0.2));
        face.cut_top(PIXEL);
        face
    }

    pub fn focus_ring(&mut self, rect: Rect, id: u32) {
        if self.focus.id == Some(id) && !self.state.touch {
            self.border(rect.inset(-PIXEL, -PIXEL), PIXEL, Color::WHITE);
        }
    }

    pub fn keycap_width(&self, name: &str) -> f32 {
        (self.text_width(name, Style::BODY.size(PIXEL)) + 6.0 * PIXEL).max(ICON)
    }

    /// A key's name in a frame, in the middle of `rect`.
    pub fn keycap(&mut self, name: &str, rect: Rect, color: Color) {
        let cap = rect.centered(self.keycap_width(name), 13.0 * PIXEL);
        self.border(cap, PIXEL, color.faded(0.6));
        self.text(name, cap.moved(0.0, PIXEL / 2.0), Style::BODY.size(PIXEL).color(color).centered().decor());
    }

    /// A bar filled to `part`, from 0 to 1.
    pub fn bar(&mut self, rect: Rect, part: f32, color: Color) {
        self.rounded(rect, PIXEL, if self.settings.high_contrast { Color::WHITE } else { Color::INK });
        let mut well = rect.inset(PIXEL, PIXEL);
        self.fill(well, self.theme.button.mixed(Color::INK, 0.3));
        let mut filled = well.cut_left(well.w * part.clamp(0.0, 1.0));
        self.fill(filled.cut_top(PIXEL), color.mixed(Color::WHITE, 0.4));
        self.fill(filled, color);
    }
}
