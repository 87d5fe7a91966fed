//! What becomes of a kept pack when another edition of it is opened.

use super::{keep, kept_ids, read, KeptPack, PACKS};
use crate::{
    rules::ninja::Pack,
    scene::{dialog::Owl, Actions, AnyScene, Context, Kind, Next, Scene},
    ui::{
        button::Button,
        locale::tr,
        painter::Ui,
        sheets::{Common, DIALOG_WIDTH},
    },
};

/// Keeps a playable pack and gives the list of its levels. It replaces a kept edition unasked only if it is a later one.
pub fn open(pack: &Pack, context: &mut Context) -> Box<dyn AnyScene> {
    let edition =
        |id| Some(KeptPack::new(id, read(&context.save, id).filter(|kept| kept.is_edition_of(pack))?));
    let editions = Vec::from_iter(kept_ids(&context.save).into_iter().filter_map(edition));
    if let Some(same) = editions.iter().find(|kept| kept.pack == *pack) {
        return same.clone().list();
    }
    match editions.into_iter().max_by_key(|kept| kept.pack.edition) {
        Some(kept) if !pack.supersedes(&kept.pack) => OtherEdition { opened: pack.clone(), kept }.into(),
        Some(kept) => replace(&kept, pack, context),
        None => keep(pack, context),
    }
}

fn replace(kept: &KeptPack, pack: &Pack, context: &mut Context) -> Box<dyn AnyScene> {
    context.save.remove(&PACKS.of(kept.id));
    keep(pack, context)
}

#[derive(Clone, Copy, Hash)]
enum EditionAction {
    KeepBoth,
    Replace,
}

struct OtherEdition {
    opened: Pack,
    kept: KeptPack,
}

impl Scene for OtherEdition {
    type Action = EditionAction;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<EditionAction>) {
        let (lang, is_older) = (ui.lang, self.opened.edition < self.kept.pack.edition);
        let question = if is_older { "ninja.packs.older" } else { "ninja.packs.differs" };
        ui.dim_for_dialog();
        ui.sheet(ui.below_header(), DIALOG_WIDTH, (0.5, 0.4), &|form| {
            form.illustrated(Owl::Puzzled.sprite(), &tr!(lang, question, name = self.kept.title(lang)));
            form.button(
                actions.button(tr!(lang, "ninja.packs.keep_both"), EditionAction::KeepBoth).primary(),
            );
            form.ends(
                Button::new(tr!(lang, "common.cancel"), Common::Back).quiet(),
                actions.button(tr!(lang, "ninja.packs.replace"), EditionAction::Replace).danger(),
            );
        });
    }

    fn choose(&mut self, action: EditionAction, context: &mut Context) -> Next<EditionAction> {
        Next::replace(match action {
            EditionAction::KeepBoth => keep(&self.opened, context),
            EditionAction::Replace => replace(&self.kept, &self.opened, context),
        })
    }
}
