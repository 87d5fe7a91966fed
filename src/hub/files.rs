//! Picks a file, where the platform has no picker of its own.

use crate::{
    art::{atlas::Sprite, color::Color},
    scene::{context::Request, dialog::Owl, Actions, Context, Kind, Next, Scene, Transition},
    ui::{
        button::Button,
        form::Form,
        input::Input,
        locale::tr,
        painter::{Ui, GAP},
        sheets::{Common, PAGE_WIDTH},
        text::Style,
    },
};

/// What the platform calls the entry that leads up.
const PARENT: &str = "../";
const TILE_WIDTH: f32 = 160.0;
const PICTURE: f32 = 64.0;

/// With two lines for the name.
fn tile_height(ui: &Ui) -> f32 {
    PICTURE + 2.0 * ui.line_height(Style::BODY) + 2.5 * GAP
}

#[derive(Clone, Hash)]
pub struct Open(String);

/// The app pushes this for an `Input::Folder`. The scene beneath gets the `Input::File`.
pub struct FilePicker {
    pub path: String,
    pub entries: Vec<(String, String)>,
}

impl FilePicker {
    /// The folder's path, after the button that leads to its parent.
    fn fill_path(&self, form: &mut Form, actions: &Actions<Open>, parent: Option<&String>) {
        let (target, style) = (form.ui.view.target, Style::BODY.color(form.ui.theme.dim));
        let width = form.width - target - 3.0 * GAP;
        form.custom(target.max(form.ui.text_height(&self.path, width, style) + GAP), &|ui, mut row| {
            if let Some(parent) = parent {
                let up = actions.button(tr!(ui.lang, "files.up"), Open(parent.clone()));
                ui.button(row.cut_left(target), up.sprite(Sprite::named("icon_back").turned(1)).icon_only());
                row.cut_left(GAP);
            }
            ui.well(row);
            ui.text(&self.path, row.inset(GAP, 0.0), style);
        });
    }
}

impl Scene for FilePicker {
    type Action = Open;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Open>) {
        ui.dim_for_dialog();
        ui.sheet(ui.view.safe, PAGE_WIDTH, (0.5, 0.4), &|form| {
            form.heading(&tr!(form.lang, "files.heading"));
            let (up, entries): (Vec<_>, Vec<_>) = self.entries.iter().partition(|entry| entry.0 == PARENT);
            self.fill_path(form, actions, up.first().map(|entry| &entry.1));
            let (folder, document) = (Sprite::named("folder"), Sprite::named("document"));
            form.tiles(entries.len(), TILE_WIDTH, tile_height(form.ui), &|ui, index, rect| {
                let (name, path) = entries[index];
                let (name, icon) =
                    name.strip_suffix('/').map_or((&name[..], document), |name| (name, folder));
                let button = actions.button(&entries[index].0, Open(path.clone())).blank();
                let button = if icon == folder { button.quiet() } else { button };
                let mut face =
                    ui.button(rect, if index == 0 { button.primary() } else { button }).inset(GAP / 2.0, 0.0);
                ui.fitted(icon, face.cut_top(PICTURE + GAP).cut_bottom(PICTURE), Color::WHITE);
                ui.text(name, face, Style::BODY.centered().in_control());
            });
            if entries.is_empty() {
                form.illustrated(Owl::Puzzled.sprite(), &tr!(form.lang, "files.none"));
            }
            form.links(vec![Button::new(tr!(form.lang, "common.cancel"), Common::Back).icon("icon_close")]);
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Open> {
        match input {
            Input::File { .. } | Input::Folder { .. } => Next::Then(Transition::Forward(input.clone())),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, Open(path): Open, context: &mut Context) -> Next<Open> {
        context.requests.push(Request::Open(Some(path)));
        Next::Stay
    }
}
