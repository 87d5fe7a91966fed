//! Levels and packs that come from a file, a code or a link, or leave as a file.

use super::{
    library::PackEditor,
    storage::{Destination, OpenPack, Record, PREFIX},
    Editor,
};
use crate::{
    launch::{Around, Content},
    rules::{
        fault::Fault,
        ninja::{Draft, Pack},
        reading, registry,
    },
    scene::{context::Request, dialog::Dialog, AnyScene, Context, Next, Transition},
    ui::{
        input::{Input, Key},
        locale::tr,
    },
};

/// Whether it is Ctrl+S, or Command+S.
pub fn is_save_key(input: &Input) -> bool {
    matches!(input, Input::Press(press) if press.ctrl && !press.repeat && press.key == Key::Letter('s'))
}

/// Gives the player a file, named with as much of `name` as any file system takes.
pub fn export(name: &str, if_unnamed: &str, text: String, context: &mut Context) {
    let start = name.chars().take(40).collect::<String>().to_ascii_lowercase();
    let words: Vec<_> = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = if words.is_empty() { if_unnamed.into() } else { words.join("-") } + ".toml";
    context.requests.push(Request::Export { name, text });
}

/// The player's own record with this text, or else a new one that `write` fills.
fn find_or_add(text: &str, context: &mut Context, write: impl FnOnce(&mut Record, &mut Context)) -> Record {
    if let Some(key) = context.save.keys(PREFIX).find(|key| context.save.text(key) == Some(text)) {
        return Record::opened(key, text);
    }
    let mut record = Record::default();
    write(&mut record, context);
    context.toast(tr!(context.lang, "editor.added"));
    record
}

/// The editor, on a level from elsewhere. It joins the player's own, unless it is among them already.
pub fn adopt(draft: Draft, context: &mut Context) -> Box<dyn AnyScene> {
    let record =
        find_or_add(&draft.to_toml(), context, |record, context| record.write_level(&draft, context));
    Editor::new(draft, Destination::Alone(record)).into()
}

/// As [`adopt`], for a pack. Unless it is the player's own as it stands, theirs is a copy: another pack.
pub fn adopt_pack(pack: Pack, context: &mut Context) -> Box<dyn AnyScene> {
    let (save, text) = (&context.save, pack.to_toml());
    let pack = if save.keys(PREFIX).any(|key| save.text(key) == Some(&text)) { pack } else { pack.copy() };
    let record = find_or_add(&pack.to_toml(), context, |record, context| record.write_pack(&pack, context));
    PackEditor::new(OpenPack { pack, record }).into()
}

/// `None` for what is the app's to open.
fn open(text: &str, context: &mut Context) -> Result<Option<Box<dyn AnyScene>>, Fault> {
    Ok(Some(match Content::of(text, Around::Anything, &registry::list()) {
        Content::Pack(text) => {
            adopt_pack(Pack::read(&text).map_err(|mut faults| faults.swap_remove(0))?, context)
        }
        Content::Level(text) => {
            adopt(Draft::read(&text).map_err(|mut flaws| flaws.swap_remove(0).fault)?, context)
        }
        Content::Code(level) => adopt(level?.draft().clone(), context),
        Content::Text => return Err(Fault::new("open.nothing")),
        Content::Save | Content::Run(_) | Content::Trail(_) | Content::Link(_) => return Ok(None),
    }))
}

/// Opens a pasted or picked level or pack as a new one of the player's; `go` pushes or replaces.
pub fn import<A>(input: &Input, context: &mut Context, go: fn(Box<dyn AnyScene>) -> Transition) -> Next<A> {
    let (source, bytes) = match input {
        Input::File { name, bytes } => (name.clone(), &bytes[..]),
        Input::Pasted(text) => (tr!(context.lang, "common.clipboard"), text.as_bytes()),
        _ => return Next::Pass,
    };
    match reading::decode(bytes).and_then(|text| open(&text, context)) {
        Ok(scene) => scene.map_or(Next::Pass, |scene| Next::Then(go(scene))),
        Err(fault) => Next::push(Dialog::refusal(&source, &fault, context)),
    }
}
