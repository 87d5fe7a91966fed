//! A panel over another scene: a question, a message or a short list.

use super::{Actions, Context, Kind, Rows, Scene};
use crate::{
    art::{atlas::Sprite, geometry::Rect},
    rules::fault::Fault,
    ui::{
        button::Button,
        control::ActionId,
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        sheets::{Common, DIALOG_WIDTH},
    },
};

const PLACE: (f32, f32) = (0.5, 0.4);
/// How far below its place the panel starts as it opens.
const RISE: f32 = 16.0;

/// The frames of the owl who speaks in dialogs.
pub enum Owl {
    Reading,
    Puzzled,
    Alarmed,
}

impl Owl {
    pub fn sprite(self) -> Sprite {
        Sprite::named("owl").frame(self as usize)
    }
}

fn ok(form: &Form) -> Button {
    Button::new(tr!(form.lang, "common.ok"), Common::Back).primary()
}

/// Esc or a tap outside closes it. So does a button that the scene beneath has bound, which answers it.
pub struct Dialog {
    fill: Rows,
    /// Whether it has an answer that destroys something.
    destructive: bool,
}

impl Dialog {
    /// `fill` runs on each frame, so that it follows the language.
    pub fn new(fill: impl Fn(&mut Form) + 'static) -> Self {
        Self { fill: Box::new(fill), destructive: false }
    }

    /// Tells the player something, under the heading with this locale key.
    pub fn message(heading: &'static str, text: String) -> Self {
        Self::new(move |form| {
            form.heading(&tr!(form.lang, heading));
            let (first, rest) = text.split_once("\n\n").unwrap_or((&text, ""));
            form.illustrated(Owl::Reading.sprite(), first);
            if !rest.is_empty() {
                form.inset(rest);
            }
            form.button(ok(form));
        })
    }

    /// Says why the file, link or code called `source` won't open.
    pub fn refusal(source: &str, fault: &Fault, context: &Context) -> Self {
        let cause = context.explain(source, fault);
        Self::new(move |form| {
            form.heading(&tr!(form.lang, "common.cannot_open"));
            form.illustrated(Owl::Puzzled.sprite(), &tr!(form.lang, "common.cannot_open.note"));
            form.inset(&cause);
            form.button(ok(form));
        })
    }

    /// Asks before something is thrown away. `question` and `yes` are locale keys.
    pub fn confirm(question: &'static str, yes: &'static str, action: ActionId) -> Self {
        let fill = move |form: &mut Form| {
            form.illustrated(Owl::Alarmed.sprite(), &tr!(form.lang, question));
            form.buttons(vec![
                Button::new(tr!(form.lang, "common.cancel"), Common::Back).primary(),
                Button::new(tr!(form.lang, yes), action).icon("icon_warning").danger(),
            ]);
        };
        Self { destructive: true, ..Self::new(fill) }
    }

    /// Shows what it asks about, above the question.
    pub fn about(self, subject: impl Fn(&mut Form) + 'static) -> Self {
        let fill = move |form: &mut Form| {
            subject(form);
            (self.fill)(form);
        };
        Self { fill: Box::new(fill), destructive: self.destructive }
    }

    /// The room for the panel, such that its buttons do not lie where the button that asked was.
    fn area(&self, ui: &mut Ui) -> Rect {
        let area = ui.below_header();
        let Some(asker) = ui.state.opened_by.filter(|_| self.destructive) else { return area };
        let usual = ui.sheet_rect(area, DIALOG_WIDTH, PLACE, &*self.fill);
        let buttons = { usual }.cut_bottom(2.0 * (ui.view.target + 2.0 * GAP));
        if buttons.inset(0.0, -RISE).overlap(asker).is_none() {
            return area;
        }
        let above = Rect { h: asker.y - RISE - area.y, ..area };
        let below = Rect { y: asker.bottom(), h: area.bottom() - asker.bottom(), ..area };
        if above.h > below.h {
            above
        } else {
            below
        }
    }
}

impl Scene for Dialog {
    type Action = ();

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, _: &Actions<()>) {
        ui.dim_for_dialog();
        let area = self.area(ui).moved(0.0, RISE * (1.0 - ui.entrance()));
        ui.sheet(area, DIALOG_WIDTH, PLACE, &*self.fill);
        ui.gear(false);
    }
}
