//! Levels coming and going: the save's `draft.` records, files and codes.

use super::Editor;
use crate::{
    games::ninja::words,
    rules::{
        fault::Fault,
        ninja::{code, Draft},
        reading,
    },
    scene::{dialog::Dialog, AnyScene, Context, Next, Transition},
    ui::{
        input::Input,
        locale::{tr, Lang},
    },
};

pub const PREFIX: &str = "draft.";

/// A key that no other window or device has. Later keys sort later.
pub fn fresh_key(context: &mut Context) -> String {
    let luck = context.fresh_seed();
    format!("{PREFIX}{}-{luck}", context.clock.now_ms)
}

/// Where a level under edit is kept. Each sitting writes under a key of its own, so that neither another
/// window nor an import can overwrite it.
#[derive(Default)]
pub struct Keeping {
    /// The record that it was opened from, and that record's text.
    origin: Option<(String, String)>,
    own: Option<String>,
}

impl Keeping {
    pub fn of(key: &str, text: &str) -> Self {
        Self { origin: Some((key.into(), text.into())), own: None }
    }

    pub fn keep(&mut self, draft: &Draft, context: &mut Context) {
        if let Some((key, _)) = self.origin.take().filter(|(key, text)| context.save.text(key) == Some(text))
        {
            context.save.remove(&key);
        }
        let key = self.own.get_or_insert_with(|| fresh_key(context));
        context.save.put(key, &draft.to_toml());
    }
}

pub fn title(draft: &Draft, lang: Lang) -> String {
    if draft.name.trim().is_empty() {
        tr!(lang, "ninja.custom")
    } else {
        words::short_name(&draft.name)
    }
}

/// The level's name, as far as any file system takes it.
pub fn file_name(draft: &Draft) -> String {
    let mut name = String::new();
    for letter in draft.name.chars().take(40) {
        if letter.is_alphanumeric() {
            name.push(letter.to_ascii_lowercase());
        } else if !name.ends_with('-') {
            name.push('-');
        }
    }
    let name = name.trim_matches('-');
    format!("{}.toml", if name.is_empty() { "level" } else { name })
}

/// The level in a file's text, a code or a link.
fn read(text: &str) -> Result<Draft, Fault> {
    match Draft::read(text) {
        Ok(draft) => Ok(draft),
        Err(mut flaws) if !code::is_code(text) && (text.contains("map") || text.trim().contains('\n')) => {
            Err(flaws.swap_remove(0).fault)
        }
        Err(_) => code::read(text).map(|level| level.draft().clone()),
    }
}

/// The editor, on a level from elsewhere. It joins the player's own, unless it is among them already.
pub fn adopt(draft: Draft, context: &mut Context) -> Box<dyn AnyScene> {
    let text = draft.to_toml();
    let known = context.save.keys(PREFIX).find(|key| context.save.text(key) == Some(&text));
    let mut keeping = known.map_or_else(Keeping::default, |key| Keeping::of(key, &text));
    if known.is_none() {
        keeping.keep(&draft, context);
        context.toast(tr!(context.lang, "editor.added"));
    }
    Editor::new(draft, keeping).into()
}

/// Opens a pasted or picked level as a new one of the player's; `go` pushes or replaces.
pub fn import<A>(input: &Input, context: &mut Context, go: fn(Box<dyn AnyScene>) -> Transition) -> Next<A> {
    let (source, bytes) = match input {
        Input::File { name, bytes } => (name.clone(), &bytes[..]),
        Input::Pasted(text) => (tr!(context.lang, "common.clipboard"), text.as_bytes()),
        _ => return Next::Pass,
    };
    match reading::decode(bytes).and_then(|text| read(&text)) {
        Ok(draft) => Next::Then(go(adopt(draft, context))),
        Err(fault) => Next::push(Dialog::refusal(&source, &fault, context)),
    }
}
