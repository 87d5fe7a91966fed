//! The packs that the player has opened.

use super::{levels::PackLevels, KeptPack};
use crate::{
    games::ninja::pictures,
    scene::{Actions, Context, Kind, Next, Route, Scene},
    sound::Tune,
    ui::{locale::tr, painter::Ui, theme::Theme},
};

#[derive(Default)]
pub struct PackList(Vec<KeptPack>);

impl Scene for PackList {
    /// A pack, by its place in the list.
    type Action = usize;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<usize>) {
        pictures::night(ui);
        let (lang, save) = (ui.lang, ui.save);
        ui.page(&tr!(lang, "ninja.packs"), &|form| {
            for (index, kept) in self.0.iter().enumerate() {
                form.button(
                    actions.button(kept.title(lang), index).detail(kept.detail(lang, save)).icon("icon_grid"),
                );
            }
            form.note(&tr!(lang, "ninja.packs.about"));
            let open = actions.link(tr!(lang, "ninja.packs.open"), Route::Open).icon("icon_import");
            form.button(if self.0.is_empty() { open.primary() } else { open });
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<usize> {
        self.0 = KeptPack::all(&context.save);
        Next::Stay
    }

    fn choose(&mut self, index: usize, _: &mut Context) -> Next<usize> {
        self.0.get(index).map_or(Next::Stay, |kept| Next::push(PackLevels(kept.clone())))
    }
}
