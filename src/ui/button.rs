//! Buttons, in three weights: the main one, plain ones and quiet ones.

use super::{
    control::{ActionId, Control, Role},
    input::Key,
    painter::{Ui, GAP, LIP, PIXEL},
    text::Style,
};
use crate::art::{
    atlas::Sprite,
    color::{Color, Palette},
    geometry::Rect,
};

pub const ICON: f32 = 12.0 * PIXEL;
const PADDING: f32 = 10.0;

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

    pub(super) fn is_off(&self) -> bool {
        self.control.off.is_some()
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
    pub(super) fn stacked_width(&self, button: &Button) -> f32 {
        self.text_width(&button.control.label, Style::BODY.size(PIXEL)) + 4.0 * PIXEL
    }

    /// The height that shows all of a button at this width.
    pub fn button_height(&self, button: &Button, width: f32) -> f32 {
        let room = width - 2.0 * PADDING - button.icon_room();
        let height =
            |text: &str, style| if text.is_empty() { 0.0 } else { self.text_height(text, room, style) };
        let label = height(&button.control.label, self.label_style(button, room));
        let content = match button.face {
            Face::Row => label + height(&button.detail, Style::BODY),
            Face::Stacked => label + ICON + PIXEL,
            Face::IconOnly | Face::Blank => 0.0,
        };
        let least = self.view.target + if button.weight == Weight::Large { 2.0 * GAP } else { 0.0 };
        (content + 2.0 * GAP + LIP).max(least)
    }

    /// A large button's label is large only if it then fits on one line.
    fn label_style(&self, button: &Button, room: f32) -> Style {
        let large = Style::HEADING.size(3.0).left();
        match button.weight {
            Weight::Large if self.text_width(&button.control.label, large) <= room => large,
            _ => Style::BODY,
        }
    }

    /// Draws what a button's face lies on. Returns the face, and the colour to write on it in.
    fn button_body(&mut self, rect: Rect, button: &Button) -> (Rect, Color) {
        let (control, theme) = (&button.control, self.theme);
        let (id, usable) = (Some(control.id()), control.off.is_none());
        let (selected, hovered) = (control.role == Role::Switch(true), usable && self.focus.hovered == id);
        let sunk = usable && (selected || self.focus.pressed == id);
        let bright =
            control.primary && usable && (button.face != Face::Blank || button.weight == Weight::Large);
        let (body, ink) = match button.color {
            _ if !usable => (theme.panel.mixed(theme.button, 0.4), theme.dim.faded(0.55)),
            _ if bright => (theme.accent, Color::INK),

            _ if selected => (
                theme.button.recolored(theme.button.mixed(theme.accent, 0.28)),
                theme.accent.recolored(theme.text),
            ),
            Some(color) => (theme.button.recolored(color), theme.text.recolored(ink_on(color))),
            None => (theme.button, theme.text),
        };
        // On a bare screen, nothing else would tell a quiet button from a label.
        if button.weight == Weight::Quiet && !bright && !selected && self.shows_scenery() {
            if hovered || sunk {
                self.pebble(rect, theme.button.faded(0.7));
            }
            let face = rect.inset(PIXEL, PIXEL).moved(0.0, if sunk { PIXEL } else { 0.0 });
            return (face, if usable && !hovered { theme.dim } else { ink });
        }
        let body = if hovered { body.mixed(Color::WHITE, 0.12) } else { body };
        let face = self.raised(rect, body, sunk);
        if bright {
            self.gloss(face, body);
        }
        if selected {
            self.border(rect, PIXEL, theme.accent);
        }
        (face, ink)
    }

    /// The shine on a main button's face.
    fn gloss(&mut self, face: Rect, color: Color) {
        let lower = { face }.cut_bottom((face.h * 0.2).floor() * PIXEL);
        self.fill(Rect { h: lower.h - PIXEL, ..lower }, color.mixed(color.shaded(), 0.22));
        self.fill({ lower }.cut_bottom(PIXEL).inset(PIXEL, 0.0), color.mixed(color.shaded(), 0.22));
        let spark = Rect::new(face.x + PIXEL, face.y + PIXEL, 3.0 * PIXEL, PIXEL);
        self.fill(spark, Color::PAPER);
        self.fill(Rect { w: PIXEL, h: 2.0 * PIXEL, ..spark }, Color::PAPER);
    }

    /// Returns the inside of its face.
    pub fn button(&mut self, rect: Rect, button: Button) -> Rect {
        let (inside, ink) = self.button_body(rect, &button);
        let lettering = self.label_style(&button, rect.w - 2.0 * PADDING - button.icon_room());
        let Button { mut control, detail, icon, face, .. } = button;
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
            _ => self.row_face(inside, &control, &detail, icon, (lettering, ink)),
        }
        self.focus_ring(rect, control.id());
        if !detail.is_empty() {
            control.label = format!("{}, {detail}", control.label);
        }
        self.add_control(Control { rect, ..control });
        inside
    }

    fn row_face(
        &mut self,
        inside: Rect,
        control: &Control,
        detail: &str,
        icon: Option<Sprite>,
        (style, ink): (Style, Color),
    ) {
        let [style, small] = [style, Style::BODY].map(|style| style.color(ink).in_control());
        let widest = self.text_width(&control.label, style).max(self.text_width(detail, small));
        let snug = icon.is_none() && widest > inside.w - 2.0 * PADDING;
        let mut room = inside.inset(if snug { PIXEL } else { PADDING - PIXEL }, 0.0);
        let icon = icon.filter(|_| room.w >= 4.0 * ICON || room.w >= widest + ICON + GAP);
        let content = widest + icon.map_or(0.0, |_| ICON + GAP);
        let key = control.key.filter(|_| !self.state.touch);
        if let Some(name) = key.and_then(|key| self.settings.keys.prompt(key, self.lang)) {
            let width = self.keycap_width(&name);
            if room.w >= content + width + GAP {
                let centered = room.w >= content + 2.0 * (width + GAP);
                self.keycap(&name, room.cut_right(width), ink.faded(0.7));
                room.cut_left(if centered { width } else { 0.0 });
            }
        }
        // Two lines beside an icon read as an entry in a list, and keep to the left.
        if detail.is_empty() || control.primary {
            room = room.centered(room.w.min(content + 1.0), room.h);
        }
        if let Some(icon) = icon {
            self.fitted(icon, room.cut_left(ICON), ink);
            room.cut_left(GAP);
        }
        let [style, small] =
            [style, small].map(|style| if icon.is_some() { style } else { style.centered() });
        if !detail.is_empty() {
            let heights =
                [self.text_height(&control.label, room.w, style), self.text_height(detail, room.w, small)];
            room = room.centered(room.w, room.h.min(heights[0] + heights[1]));
            let quiet = if ink == self.theme.text { self.theme.dim } else { ink };
            self.text(
                detail,
                room.cut_bottom(room.h * heights[1] / (heights[0] + heights[1])),
                small.color(quiet),
            );
        }
        self.text(&control.label, room, style);
    }
}

/// The colour of lettering that can be read on `ground`.
fn ink_on(ground: Color) -> Color {
    let [red, green, blue, _] = ground.rgba(Palette::Usual).map(u32::from);
    if 3 * red + 6 * green + blue > 1400 {
        Color::INK
    } else {
        Color::PAPER
    }
}
