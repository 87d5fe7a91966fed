//! What the panels hold. A large window also shows the piece's form and the report below the palette.

use super::{
    analysis::{Remark, Verdict},
    commands::{button, Command, PanelKind},
    document::Mode,
    edits,
    properties::{Property, TextProperty},
    row,
    session::Session,
    tools::{Tool, FIRST_PIECE, TOOLS},
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    games::ninja::{board::Skin, pictures::Mood, words},
    rules::{
        grid::{Cell, Dir},
        ninja::{Guard, Kind, Tile, TILESETS},
    },
    scene::Actions,
    ui::{
        button::Button,
        form::Form,
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

/// The side of a picture that leads a form.
const PORTRAIT: f32 = 36.0 * PIXEL;
const SWATCH: f32 = 16.0 * PIXEL;
pub const BADGE: f32 = 13.0 * PIXEL;
const PIECE: f32 = 16.0 * PIXEL;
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

pub struct Forms<'a> {
    pub session: &'a Session,
    pub actions: &'a Actions<Command>,
}

impl Forms<'_> {
    pub fn fill_level(&self, form: &mut Form) {
        let (lang, draft) = (form.lang, &self.session.document.draft);
        let text_button = |property: TextProperty, if_empty| {
            let ask = button(self.actions, lang, property.label(), "icon_pencil", Command::AskText(property));
            ask.detail(row::title(property.get(draft), if_empty, lang))
        };
        form.button(text_button(TextProperty::Name, "ninja.custom"));
        self.fill_tilesets(form);
        self.property_row(form, "editor.width", Property::Width, draft.tiles.width());
        self.property_row(form, "editor.height", Property::Height, draft.tiles.height());
        form.section(&tr!(lang, "editor.rules"));
        for (label, property, value) in [
            ("editor.stones", Property::Stones, draft.stones.into()),
            ("editor.warm_turns", Property::WarmTurns, draft.warm_turns.into()),
            ("editor.allow_undo", Property::Undo, draft.undo.into()),
            ("editor.allow_preview", Property::Preview, draft.preview.into()),
        ] {
            self.property_row(form, label, property, value);
        }
        form.section(tr!(lang, "editor.shift", way = "").trim());
        let shift = |dir| {
            let label = tr!(lang, "editor.shift", way = words::direction(lang, dir));
            let arrow = Sprite::named("icon_arrow").turned(dir as usize);
            self.actions.button(label, Command::Shift(dir)).sprite(arrow).icon_only()
        };
        form.buttons([Dir::Left, Dir::Up, Dir::Down, Dir::Right].map(shift).into());
        form.rule();
        form.button(text_button(TextProperty::Author, "editor.not_set"));
        form.button(text_button(TextProperty::Briefing, "editor.not_set"));
        form.links(vec![
            button(self.actions, lang, "common.share", "icon_share", Command::Show(PanelKind::Share)),
            button(self.actions, lang, "editor.help", "icon_help", Command::Show(PanelKind::Help)),
        ]);
    }

    /// Each as a piece of its wall over its floor.
    fn fill_tilesets(&self, form: &mut Form) {
        let (lang, chosen) = (form.lang, self.session.document.draft.tileset_index().unwrap_or(0));
        let name = |index: usize| tr!(lang, &format!("editor.tileset.{}", TILESETS[index]));
        form.section(&format!("{}: {}", tr!(lang, "editor.tileset"), name(chosen)));
        form.tiles(TILESETS.len(), form.ui.view.target, 2.0 * SWATCH + 8.0 * PIXEL, &|ui, index, rect| {
            let pick = self.actions.button(name(index), Command::Tileset(index)).selected(index == chosen);
            let swatch = ui.button(rect, pick.icon_only().blank()).centered(SWATCH, 2.0 * SWATCH);
            let (skin, wall) = (Skin::of_act(index + 1), Rect { h: SWATCH, ..swatch });
            ui.sprite(skin.wall(Cell::default(), true), wall);
            ui.sprite(skin.floor(Cell::default()), wall.moved(0.0, SWATCH));
            ui.sprite(skin.scenery, wall.moved(0.0, SWATCH - PIXEL));
        });
    }

    /// `buttons` come before the piece's own.
    pub fn fill_piece(&self, form: &mut Form, piece: Tool, mut buttons: Vec<Button>) {
        let (lang, draft, cell) =
            (form.lang, &self.session.document.draft, self.session.document.selected_cell());
        if let Some(description) = piece.description() {
            pictured(
                form,
                piece.sprite(),
                PORTRAIT,
                &tr!(lang, &description),
                Style::BODY.color(form.ui.theme.dim),
            );
        }
        let keyed = |label, icon, command, key| button(self.actions, lang, label, icon, command).key(key);
        if let Some(index) = edits::guard_at(draft, cell) {
            let (guard, numbers) = (&draft.guards[index], draft.guards[index].numbers());
            if let Some((name, reach)) = numbers.first() {
                self.property_row(form, &format!("editor.{name}"), Property::Reach(index), (*reach).into());
            }
            let timer = numbers.get(1).map_or(0, |timer| timer.1.into());
            if let Guard::Blinking { on, .. } = guard {
                self.property_row(form, "editor.starts_lit", Property::Lit(index), (*on).into());
            }
            match guard {
                Guard::Static { .. } => {
                    self.property_row(form, "editor.regrow", Property::Timer(index), timer)
                }
                Guard::Suspicion { .. } => {
                    self.property_row(form, "editor.forgets", Property::Timer(index), timer)
                }
                Guard::Patrolling { .. } | Guard::Blinking { .. } => {
                    let label = if guard.kind() == Kind::Blinking { "editor.lamps" } else { "editor.route" };
                    let drawing = self.session.document.mode == Mode::Drawing(index);
                    buttons
                        .push(keyed(label, "icon_pencil", Command::Draw, Key::Letter('p')).selected(drawing));
                    buttons.push(button(self.actions, lang, "editor.clear", "icon_eraser", Command::Clear));
                }
                _ => {}
            }
        } else if let (Tool::Princess, Some(trigger)) = (piece, draft.princess) {
            self.property_row(form, "editor.trigger", Property::Trigger, trigger.into());
        }
        buttons.push(keyed("editor.move", "icon_hand", Command::Move, Key::Letter('m')));
        buttons.push(keyed("editor.remove", "icon_trash", Command::Remove, Key::Delete));
        form.links(buttons);
    }

    pub fn fill_pieces(&self, form: &mut Form) {
        // With room, each piece stands large above its name.
        let roomy = !form.ui.view.is_low() && !form.ui.settings.large_text && form.width >= 500.0;
        let lines = 2.0 * form.ui.line_height(Style::BODY) + GAP;
        let (width, height) = match (roomy, form.ui.settings.large_text) {
            (true, _) => (105.0, lines + 26.0 * PIXEL),
            (false, large) => (if large { 250.0 } else { 150.0 }, lines.max(form.ui.view.target)),
        };
        form.tiles(TOOLS.len() - FIRST_PIECE, width, height, &|ui, index, rect| {
            let (tool, key, _) = TOOLS[index + FIRST_PIECE];
            let name = tool.name(ui.lang);
            let button =
                self.actions.button(&name, Command::SelectTool(index + FIRST_PIECE)).key(Key::Letter(key));
            let mut face = ui.button(rect, button.selected(tool == self.session.document.tool).blank());
            let picture = if roomy { face.cut_top(24.0 * PIXEL) } else { face.cut_left(22.0 * PIXEL) };
            ui.fitted(tool.sprite(), picture, Color::WHITE);
            let style = Style::BODY.in_control();
            ui.text(&name, face, if roomy { style.centered() } else { style });
        });
    }

    pub fn fill_report(&self, form: &mut Form, remarks: &[Remark]) {
        let (lang, verdict) = (form.lang, self.session.analysis.verdict());
        let mut text = verdict.text(lang, true);
        if let Some(turns) = self.session.analysis.turns_added() {
            if turns > 0 {
                text = text + " " + &tr!(lang, "editor.added_turns", n = turns);
            }
            if self.session.analysis.done && remarks.is_empty() {
                text = text + " " + &tr!(lang, "editor.all_matter");
            }
        }
        fill_verdict(form, verdict, &text);
        if !self.session.analysis.route().is_empty() {
            form.switch(
                &tr!(lang, "editor.show_route"),
                self.session.shows_route,
                self.actions.bind(Command::Route),
            );
        }
        for (index, remark) in remarks.iter().enumerate() {
            let go =
                remark.cell.map(|cell| self.actions.button(&remark.text, Command::GoToRemark(index, cell)));
            fill_remark(form, index, remark, go);
        }
        if !self.session.analysis.done && verdict != Verdict::Solving {
            form.note(&tr!(lang, "editor.auditing"));
        }
    }

    pub fn fill_share(&self, form: &mut Form) {
        let (lang, verdict) = (form.lang, self.session.analysis.verdict());
        fill_verdict(form, verdict, &verdict.text(lang, true));
        let copy = |label, icon, command| {
            button(self.actions, lang, label, icon, command).off(self.session.why_unplayable(lang))
        };
        form.button(copy("editor.copy_link", "icon_share", Command::CopyLink).primary());
        form.links(vec![
            copy("editor.copy_code", "icon_copy", Command::CopyCode),
            button(self.actions, lang, "editor.export", "icon_export", Command::Export),
        ]);
        form.gap(-GAP);
        form.links(vec![
            Button::new(tr!(lang, "editor.paste"), Common::Paste).icon("icon_paste"),
            Button::new(tr!(lang, "editor.open"), Common::PickFile).icon("icon_import"),
        ]);
    }

    fn property_row(&self, form: &mut Form, label: &str, property: Property, value: i32) {
        let (label, action, (low, high)) =
            (tr!(form.lang, label), self.actions.bind(Command::Set(property)), property.bounds());
        let shown = if value == 0 && property != Property::Stones {
            tr!(form.lang, "editor.never")
        } else {
            value.to_string()
        };
        if high == 1 {
            form.switch(&label, value == 1, action);
        } else {
            form.stepper(&label, &shown, value, low..=high, 1, action);
        }
    }
}

/// A picture and a sentence for each thing to know, and then the keys.
pub fn fill_help(form: &mut Form) {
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

/// A sprite on a plate that is `side` square, with text beside it. A narrow form has the text alone.
fn pictured(form: &mut Form, sprite: Sprite, side: f32, text: &str, style: Style) {
    let width = form.width - side - GAP;
    if width < 8.0 * form.ui.line_height(style) {
        return form.styled(text, style);
    }
    form.custom(form.ui.text_height(text, width, style).max(side), &|ui, mut row| {
        let plate = row.cut_left(side).centered(side, side);
        ui.well(plate);
        let room = 16.0 * PIXEL * (side / (16.0 * PIXEL)).floor();
        ui.fitted(sprite, plate.centered(room, room), Color::WHITE);
        ui.text(text, row.cut_right(width), style);
    });
}

/// The ninja's face at a verdict, beside what there is to say of it.
fn fill_verdict(form: &mut Form, verdict: Verdict, text: &str) {
    let mood = match verdict {
        Verdict::Solved(_) | Verdict::Princess(_) => Mood::Glad,
        Verdict::Flawed(_) | Verdict::Unsolvable => Mood::Dismayed,
        Verdict::Solving | Verdict::Limit => Mood::Resolute,
    };
    pictured(form, mood.portrait(), PORTRAIT, text, Style::BODY.color(verdict.badge().1));
}

/// A flaw's number, the same on the board and on its note; or a question mark for any other remark.
pub fn draw_badge(ui: &mut Ui, rect: Rect, index: usize, remark: &Remark) {
    let (text, color) =
        if remark.is_flaw { ((index + 1).to_string(), Color::RED) } else { ("?".into(), ui.theme.button) };
    ui.pebble(rect, Color::INK);
    ui.rounded(rect.inset(PIXEL, PIXEL), PIXEL, color);
    ui.text(&text, rect.moved(0.0, 1.0), Style::BODY.size(PIXEL).centered().decor().color(Color::WHITE));
}

/// A paper note, with the piece that it is about. With `go`, it is a button that leads there.
fn fill_remark(form: &mut Form, index: usize, remark: &Remark, go: Option<Button>) {
    let style = Style::BODY.in_control().color(Color::SLAB_TEXT);
    let width = form.width - BADGE - PIECE - 4.0 * GAP;
    let height = (form.ui.text_height(&remark.text, width, style) + 2.0 * GAP).max(form.ui.view.target);
    form.custom(height, &|ui, rect| {
        match &go {
            Some(button) => _ = ui.button(rect, button.clone().colored(Color::IVORY).blank()),

            None => ui.pebble(rect.inset(PIXEL, PIXEL), Color::SLAB),
        }
        let mut face = rect.inset(GAP, PIXEL);
        draw_badge(ui, face.cut_left(BADGE + GAP).cut_left(BADGE).centered(BADGE, BADGE), index, remark);
        if let Some(piece) = remark.piece {
            ui.fitted(piece.sprite(), { face }.cut_right(PIECE), Color::WHITE);
        }
        ui.text(&remark.text, face.cut_left(width), style);
    });
    form.gap(-GAP / 2.0);
}
