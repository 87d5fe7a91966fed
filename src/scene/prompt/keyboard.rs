//! The keys on screen: a typewriter's where there is room, the alphabet where not, and a number pad.

use super::Action;
use crate::{
    art::{color::Color, geometry::Rect},
    scene::Actions,
    ui::{
        button::Button,
        field::Content,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
    },
};

const TYPEWRITER: &[&str] = &["1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ALPHABET: &[&str] = &["abcdefg", "hijklmn", "opqrstu", "vwxyz", "12345", "67890"];
const NARROW_ALPHABET: &[&str] = &["abcdef", "ghijkl", "mnopqr", "stuvwx", "yz1234", "567890"];
const NUMBER_PAD: &[&str] = &["123", "456", "789"];
const DIGIT: Color = Color::SAND;

pub fn fill(form: &mut Form, actions: &Actions<Action>, content: Content) {
    let (lang, target) = (form.lang, form.ui.view.target);
    let key = |symbol: char| {
        actions.button(symbol, Action::Type(symbol)).colored(if symbol.is_ascii_digit() {
            DIGIT
        } else {
            Color::IVORY
        })
    };
    let (rows, middle) = match content {
        Content::Digits => (NUMBER_PAD, key('0')),
        Content::Text => {
            let fits = |rows: &&[&str]| rows[0].len() as f32 * target <= form.width;
            let rows = [TYPEWRITER, ALPHABET].into_iter().find(fits).unwrap_or(NARROW_ALPHABET);
            (rows, actions.button(tr!(lang, "key.space"), Action::Type(' ')).colored(Color::IVORY))
        }
    };
    let pitch = (form.width / rows[0].len() as f32).max(target);
    let (gap, height) =
        ((pitch - target).min(2.0 * PIXEL), target + if form.ui.view.is_low() { 0.0 } else { GAP });
    for row in rows {
        form.custom(height, &|ui, rect| {
            let rect = rect.centered(row.len() as f32 * pitch - gap, rect.h);
            for (index, symbol) in row.chars().enumerate() {
                draw_key(ui, rect.column(index, row.len(), gap), key(symbol));
            }
        });
        form.gap(2.0 * PIXEL - GAP);
    }
    let tool = |label, action, icon| actions.button(tr!(lang, label), action).icon(icon).icon_only();
    form.custom(height, &|ui, rect| {
        let mut rect = rect.inset(gap / 2.0, 0.0);
        let end = pitch * if content == Content::Digits { 1.0 } else { 1.5 };
        draw_key(
            ui,
            rect.cut_left(end).cut_left(end - gap),
            tool("prompt.paste", Action::Paste, "icon_paste"),
        );
        let erase = rect.cut_right(end).cut_right(end - gap);
        draw_key(ui, rect, middle.clone());
        draw_key(ui, erase, tool("prompt.erase", Action::Erase, "icon_erase"));
    });
    form.gap(GAP / 2.0);
}

fn draw_key(ui: &mut Ui, rect: Rect, key: Button) {
    ui.button(rect, key.instant());
}
