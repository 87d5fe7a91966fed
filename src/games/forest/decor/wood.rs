//! Buttons that are things in the woods, in place of slabs.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::forest::board::look::Look,
    ui::{
        control::{ActionId, Control, Role},
        painter::{Ui, PIXEL},
        text::Style,
    },
};

/// What is written on the pale top of a stump.
pub const CARVED: Color = Color::BROWN;

/// A level or a trail on its path.
pub struct Stump {
    pub action: ActionId,
    pub label: String,
    /// Why it is shut, if it is.
    pub off: Option<String>,
    pub look: Look,
}

impl Stump {
    /// `rect` is what can be pressed. Returns the stump's top, which has a lock on it if it is shut.
    pub fn draw(self, ui: &mut Ui, rect: Rect, feet: Vec2, scale: f32) -> Rect {
        let Self { action, label, off, look } = self;
        let is_lit = [ui.focus.hovered, ui.focus.pressed].contains(&Some(action.0));
        let tint = match off {
            Some(_) => look.ground.mixed(Color::PEWTER, 0.65),
            None if is_lit => Color::LEMON,
            None => Color::WHITE,
        };
        ui.standing(Sprite::named("stump"), feet, scale, tint);
        let top = Rect::around(feet - Vec2::new(0.0, 14.0 * scale), 24.0 * scale, 12.0 * scale);
        if off.is_some() {
            ui.fitted(
                Sprite::named("icon_lock"),
                top.centered(12.0 * PIXEL, 12.0 * PIXEL),
                Color::INK.faded(0.55),
            );
        }
        ui.focus_ring(rect, action.0);
        ui.add_control(Control { off, ..Control::new(action, Role::Button, label, rect) });
        top
    }
}

/// Words on a dark plate, in the middle of `rect` or at the end that `style` says. Part of the picture.
pub fn tag(ui: &mut Ui, text: &str, rect: Rect, style: Style) {
    let style = style.decor();
    let words = ui.line_rect(text, rect, style);
    ui.rounded(words.inset(-3.0 * PIXEL, 0.0), PIXEL, Color::INK.faded(0.72));
    ui.text(text, rect, style);
}

/// The sawn end of a log, which is the face of whatever a thumb presses.
pub fn log_end(ui: &mut Ui, rect: Rect, tint: Color) {
    let log = Sprite::named("log_end");
    ui.tinted(log, rect.moved(0.0, 3.0 * PIXEL), Color::INK.faded(0.6));
    ui.tinted(log, rect, tint);
}
