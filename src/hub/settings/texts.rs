//! The player's own texts that this device keeps, and forgetting them.

use super::{settings_sheet, MIDDLE, WIDTH};
use crate::{
    art::{atlas::Sprite, color::Color},
    rules::{reading, time::Micros},
    save::{KeptText, Save, TextId},
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene},
    ui::{
        button::Button,
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        sheets::Common,
        text::Style,
    },
};

const PICTURE: f32 = 16.0 * PIXEL;
/// In letters, of the first line by which a pasted text is known.
const LONGEST_OPENING: usize = 32;

#[derive(Clone, Copy, Hash)]
pub enum Action {
    /// `None` stands for every text.
    AskToForget(Option<TextId>),
    Forget(Option<TextId>),
}

#[derive(Default)]
pub struct TextsPanel {
    /// The last used first, each with a name.
    texts: Vec<KeptText>,
    /// The save's, when they were listed.
    revision: Option<u64>,
}

/// A pasted text has no name, so it goes by how it begins.
fn named(text: KeptText, save: &Save, lang: Lang) -> KeptText {
    let name = if text.name.is_empty() {
        let source = save.own_text(text.id).unwrap_or_default();
        let start: String = source.trim_start().chars().take(LONGEST_OPENING).collect();
        tr!(lang, "texts.opening", start = start.lines().next().unwrap_or_default().replace('\t', " "))
    } else {
        text.name
    };
    KeptText { name: reading::visible(&name), ..text }
}

/// A text's name and size, with `bin` beside them.
fn fill_text(form: &mut Form, text: &KeptText, bin: Option<Button>) {
    let (size, style) = (tr!(form.lang, "texts.size", n = text.id.bytes.div_ceil(1024)), Style::BODY);
    let bin_width = if bin.is_some() { form.ui.view.target } else { 0.0 };
    let width = form.width - PICTURE - bin_width - 3.0 * GAP;
    let [name_height, size_height] =
        [&text.name, &size].map(|words| form.ui.text_height(words, width, style));
    form.custom((name_height + size_height + GAP).max(form.ui.view.target), &|ui, mut row| {
        ui.well(row);
        let picture = row.cut_left(PICTURE + 2.0 * GAP).centered(PICTURE, PICTURE);
        ui.fitted(Sprite::named("document"), picture, Color::WHITE);
        let mut words = row.cut_left(width).centered(width, name_height + size_height);
        ui.text(&text.name, words.cut_top(name_height), style);
        ui.text(&size, words, style.color(ui.theme.dim));
        if let Some(bin) = &bin {
            ui.button(row.cut_right(bin_width).centered(bin_width, bin_width), bin.clone());
        }
    });
}

impl Scene for TextsPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let lang = ui.lang;
        let forget = |label: String, id| actions.button(label, Action::AskToForget(id)).icon("icon_trash");
        settings_sheet(ui, WIDTH, MIDDLE, &|form| {
            form.heading(&tr!(lang, "texts.title"));
            let note = if self.texts.is_empty() { "texts.none" } else { "texts.note" };
            form.illustrated(Sprite::named("chest"), &tr!(lang, note));
            for text in &self.texts {
                let bin = forget(tr!(lang, "texts.forget.named", name = text.name), Some(text.id));
                fill_text(form, text, Some(bin.icon_only().quiet()));
            }
            let back = Button::new(tr!(lang, "common.back"), Common::Back).icon("icon_back").primary();
            if self.texts.len() > 1 {
                form.ends(back, forget(tr!(lang, "texts.forget_all"), None).danger());
            } else {
                form.button(back);
            }
        });
    }

    fn shown(&mut self, Context { save, lang, .. }: &mut Context) -> Next<Action> {
        if self.revision.replace(save.revision()) != Some(save.revision()) {
            self.texts = save.kept_texts().into_iter().map(|text| named(text, save, *lang)).collect();
        }
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Action> {
        self.shown(context)
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::AskToForget(id) => {
                let text = self.texts.iter().find(|text| Some(text.id) == id).cloned();
                let question =
                    if id.is_some() { "texts.forget.question" } else { "texts.forget_all.question" };
                Next::ask(move |actions| {
                    Dialog::confirm(question, "texts.forget", actions.bind(Action::Forget(id)))
                        .about(move |form| text.iter().for_each(|text| fill_text(form, text, None)))
                })
            }
            Action::Forget(id) => {
                for text in self.texts.iter().filter(|text| id.is_none_or(|id| id == text.id)) {
                    context.save.forget_text(text.id);
                }
                self.shown(context)
            }
        }
    }
}
