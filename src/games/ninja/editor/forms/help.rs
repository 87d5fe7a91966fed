//! The editor's help: a picture and a sentence for each thing to know, and then the keys.

use super::pictured;
use crate::{
    art::atlas::Sprite,
    games::ninja::editor::tools::Tool,
    rules::ninja::{Kind, Tile},
    ui::{
        form::Form,
        input::Key,
        locale::tr,
        painter::{GAP, PIXEL},
        text::Style,
    },
};

const PICTURE: f32 = 24.0 * PIXEL;
/// Each key, and the locale key of what it does.
const KEYS: [(Key, &str); 6] = [
    (Key::Delete, "editor.remove"),
    (Key::Letter('m'), "editor.move"),
    (Key::Letter('p'), "editor.help.draw"),
    (Key::Letter('z'), "editor.undo"),
    (Key::Letter('y'), "editor.redo"),
    (Key::Letter('t'), "editor.test"),
];

pub fn fill(form: &mut Form) {
    let lang = form.lang;
    for (picture, key) in [
        (Tool::Paint(Tile::Wall).sprite(), "editor.help.paint"),
        (Tool::Place(Kind::Rotating).sprite(), "editor.help.guards"),
        (Sprite::named("icon_pencil"), "editor.help.adjust"),
        (Sprite::named("icon_step"), "editor.help.solution"),
        (Sprite::named("icon_help"), "editor.help.idle"),
        (Sprite::named("icon_zoom"), "editor.help.zoom"),
    ] {
        pictured(form, picture, PICTURE, &tr!(lang, key), Style::BODY);
    }
    if form.ui.state.touch {
        return;
    }
    form.note(&tr!(lang, "editor.help.keys"));
    let line = form.ui.line_height(Style::BODY);
    form.tiles(KEYS.len(), 7.5 * line, line + GAP, &|ui, index, mut rect| {
        let (name, does) = (KEYS[index].0.label(lang), tr!(lang, KEYS[index].1));
        ui.keycap(&name, rect.cut_left(PICTURE), ui.theme.accent);
        ui.describe(&name);
        rect.cut_left(GAP / 2.0);
        ui.text(&does, rect, Style::BODY);
    });
}
