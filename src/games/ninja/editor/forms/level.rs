//! The form of the level as a whole: its board, its rules and its words.

use super::property_row;
use crate::{
    art::{atlas::Sprite, geometry::Rect},
    games::ninja::{
        board::Skin,
        editor::{
            commands::Command,
            library,
            panels::PanelKind,
            properties::{Property, TextProperty},
            screen::button,
            session::Session,
        },
        words,
    },
    rules::{
        grid::{Cell, Dir},
        ninja::TILESETS,
    },
    scene::Actions,
    ui::{form::Form, locale::tr, painter::PIXEL},
};

const SWATCH: f32 = 16.0 * PIXEL;

impl Session {
    pub fn fill_level(&self, form: &mut Form, actions: &Actions<Command>) {
        let (lang, draft) = (form.lang, &self.document.draft);
        let text_button = |property: TextProperty, if_empty| {
            let ask = button(actions, lang, property.label(), "icon_pencil", Command::AskText(property));
            ask.detail(library::title(property.get(draft), if_empty, lang))
        };
        form.button(text_button(TextProperty::Name, "ninja.custom"));
        self.fill_tilesets(form, actions);
        property_row(form, actions, "editor.width", Property::Width, draft.tiles.width());
        property_row(form, actions, "editor.height", Property::Height, draft.tiles.height());
        form.section(&tr!(lang, "editor.rules"));
        for (label, property, value) in [
            ("editor.stones", Property::Stones, draft.stones.into()),
            ("editor.warm_turns", Property::WarmTurns, draft.warm_turns.into()),
            ("editor.allow_undo", Property::Undo, draft.undo.into()),
            ("editor.allow_preview", Property::Preview, draft.preview.into()),
        ] {
            property_row(form, actions, label, property, value);
        }
        form.section(tr!(lang, "editor.shift", way = "").trim());
        let shift = |dir| {
            let label = tr!(lang, "editor.shift", way = words::direction(lang, dir));
            let arrow = Sprite::named("icon_arrow").turned(dir as usize);
            actions.button(label, Command::Shift(dir)).sprite(arrow).icon_only()
        };
        form.buttons([Dir::Left, Dir::Up, Dir::Down, Dir::Right].map(shift).into());
        form.rule();
        form.button(text_button(TextProperty::Author, "editor.not_set"));
        form.button(text_button(TextProperty::Briefing, "editor.not_set"));
        form.links(vec![
            button(actions, lang, "common.share", "icon_share", Command::Show(PanelKind::Share)),
            button(actions, lang, "editor.help", "icon_help", Command::Show(PanelKind::Help)),
        ]);
    }

    /// Each as a piece of its wall over its floor.
    fn fill_tilesets(&self, form: &mut Form, actions: &Actions<Command>) {
        let (lang, chosen) = (form.lang, self.document.draft.tileset_index().unwrap_or(0));
        let name = |index: usize| tr!(lang, &format!("editor.tileset.{}", TILESETS[index]));
        form.section(&format!("{}: {}", tr!(lang, "editor.tileset"), name(chosen)));
        form.tiles(TILESETS.len(), form.ui.view.target, 2.0 * SWATCH + 8.0 * PIXEL, &|ui, index, rect| {
            let pick = actions.button(name(index), Command::Tileset(index)).selected(index == chosen);
            let swatch = ui.button(rect, pick.icon_only().blank()).centered(SWATCH, 2.0 * SWATCH);
            let (skin, wall) = (Skin::of_act(index + 1), Rect { h: SWATCH, ..swatch });
            ui.sprite(skin.wall(Cell::default(), true), wall);
            ui.sprite(skin.floor(Cell::default()), wall.moved(0.0, SWATCH));
            ui.sprite(skin.scenery, wall.moved(0.0, SWATCH - PIXEL));
        });
    }
}
