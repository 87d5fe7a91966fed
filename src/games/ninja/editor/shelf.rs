//! "My levels": the way into the editor.

use super::{
    drafts::{self, Keeping, PREFIX},
    edits,
    review::{BAD, GOOD},
    tools::skin,
    Editor,
};
use crate::{
    art::{color::Color, geometry::Rect},
    games::ninja::pictures,
    launch::Target,
    rules::{
        game::Game,
        ninja::{Draft, Ninja, Tile},
        time::Micros,
    },
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene, Transition},
    sound::Tune,
    ui::{
        button::Button,
        input::{Input, Key},
        locale::tr,
        painter::{Ui, GAP},
        sheets::Common,
        theme::Theme,
    },
};

/// In a level's small picture.
const WALL: Color = Color::hex(0x8b88a6);

#[derive(Clone, Hash)]
pub enum ShelfAction {
    New,
    Edit(String),
    Duplicate(String),
    AskToDelete(String),
    Delete(String),
}

struct Entry {
    key: String,
    text: String,
    /// With whether it is valid; none for a record that this version cannot read.
    draft: Option<(Draft, bool)>,
}

#[derive(Default)]
pub struct Shelf {
    /// The last edited first.
    entries: Vec<Entry>,
}

impl Shelf {
    /// Follows the save, which another window or an import may have changed.
    fn refresh(&mut self, context: &Context) -> Next<ShelfAction> {
        let mut known = std::mem::take(&mut self.entries);
        for key in context.save.keys(PREFIX) {
            let text = context.save.text(key).unwrap_or_default();
            let entry = match known.iter().rposition(|entry| entry.key == key && entry.text == text) {
                Some(index) => known.remove(index),
                None => {
                    let draft = Draft::read(text).ok().map(|draft| (draft.clone(), draft.build().is_ok()));
                    Entry { key: key.into(), text: text.into(), draft }
                }
            };
            self.entries.insert(0, entry);
        }
        Next::Stay
    }
}

fn thumbnail(ui: &mut Ui, rect: Rect, draft: &Draft) {
    let (width, height) = (draft.tiles.width() as f32, draft.tiles.height() as f32);
    let side = (rect.w / width.max(height) * ui.view.unit).floor().max(1.0) / ui.view.unit;
    let board = rect.centered(side * width, side * height);
    ui.fill(board, skin().ground.mixed(GOOD, 0.12));
    for cell in draft.tiles.cells() {
        let color = match draft.tiles[cell] {
            _ if edits::guard_at(draft, cell).is_some() => BAD,
            Tile::Floor => continue,
            Tile::Wall => WALL,
            Tile::Start => Color::WHITE,
            Tile::Goal => GOOD,
            _ => Color::GOLD,
        };
        ui.fill(Rect::new(board.x + cell.x as f32 * side, board.y + cell.y as f32 * side, side, side), color);
    }
}

impl Scene for Shelf {
    type Action = ShelfAction;

    fn address(&self) -> Option<String> {
        Some(Target::Editor(Ninja::NAME).address())
    }

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<ShelfAction>) {
        let (lang, target) = (ui.lang, ui.view.target);
        pictures::night(ui);
        ui.page(&tr!(lang, "editor.my_levels"), &|form| {
            let new = actions.button(tr!(lang, "editor.new"), ShelfAction::New).icon("icon_plus");
            form.button(new.key(Key::Letter('n')).primary());
            form.buttons(vec![
                Button::new(tr!(lang, "open.paste"), Common::Paste).icon("icon_paste"),
                Button::new(tr!(lang, "editor.open"), Common::PickFile).icon("icon_import"),
            ]);
            if self.entries.is_empty() {
                form.note(&tr!(lang, "editor.empty"));
            }
            for Entry { key, draft, .. } in &self.entries {
                let (title, detail) = match draft {
                    Some((draft, valid)) => {
                        let about = if *valid { "editor.about" } else { "editor.about_flawed" };
                        let size = format!("{}×{}", draft.tiles.width(), draft.tiles.height());
                        (drafts::title(draft, lang), tr!(lang, about, size = size, n = draft.guards.len()))
                    }
                    None => (tr!(lang, "common.cannot_open"), String::new()),
                };
                let open = actions.button(&title, ShelfAction::Edit(key.clone())).detail(detail);
                let picture = if form.width > if form.ui.settings.large_text { 440.0 } else { 330.0 } {
                    64.0 + GAP
                } else {
                    0.0
                };
                let height = form.ui.button_height(&open, form.width - picture - 2.0 * target - GAP);
                form.custom(height.max(picture - GAP), &|ui, mut row| {
                    let mut place = row.cut_left(picture);
                    if let Some((draft, _)) =
                        draft.as_ref().filter(|_| place.overlap(ui.canvas.clip).is_some())
                    {
                        thumbnail(ui, place.cut_left(64.0), draft);
                    }
                    let mut small = row.cut_right(2.0 * target + GAP);
                    ui.button(row, open.clone());
                    for (label, icon, action) in [
                        ("editor.duplicate", "icon_copy", ShelfAction::Duplicate(key.clone())),
                        ("editor.delete_level", "icon_trash", ShelfAction::AskToDelete(key.clone())),
                    ] {
                        small.cut_left(GAP / 2.0);
                        let button = actions.button(tr!(lang, label, name = title), action);
                        ui.button(small.cut_left(target), button.icon(icon).icon_only());
                    }
                });
            }
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<ShelfAction> {
        self.refresh(context)
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<ShelfAction> {
        self.refresh(context)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<ShelfAction> {
        drafts::import(input, context, Transition::Push)
    }

    fn choose(&mut self, action: ShelfAction, context: &mut Context) -> Next<ShelfAction> {
        let text_of = |key: &str| context.save.text(key).unwrap_or_default().to_owned();
        match action {
            ShelfAction::New => return Next::push(Editor::new(edits::blank(), Keeping::default())),
            ShelfAction::Edit(key) => {
                let text = text_of(&key);
                return match Draft::read(&text) {
                    Ok(draft) => Next::push(Editor::new(draft, Keeping::of(&key, &text))),
                    Err(flaws) => Next::push(Dialog::refusal(
                        &tr!(context.lang, "editor.level"),
                        &flaws[0].fault,
                        context,
                    )),
                };
            }
            ShelfAction::Duplicate(key) => {
                let (text, copy) = (text_of(&key), drafts::fresh_key(context));
                context.save.put(&copy, &text);
                context.toast(tr!(context.lang, "editor.added"));
            }
            ShelfAction::AskToDelete(key) => {
                return Next::ask(|actions| {
                    Dialog::confirm(
                        "editor.delete_question",
                        "editor.delete",
                        actions.bind(ShelfAction::Delete(key)),
                    )
                })
            }
            ShelfAction::Delete(key) => context.save.remove(&key),
        }
        self.refresh(context)
    }
}
