//! The packs that the player has opened.

use super::{kept_ids, levels::PackLevels, KeptPack};
use crate::{
    games::ninja::{board::thumbnail, pictures},
    launch::Place,
    rules::time::Micros,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
        theme::Theme,
    },
};

const COVER: f32 = 88.0;
const BAR: f32 = 6.0 * PIXEL;

/// A `usize` is a pack's place in the list.
#[derive(Clone, Copy, Hash)]
pub enum ListAction {
    Show(usize),
    /// Its first level that is not won.
    PlayNext(usize),
}

#[derive(Default)]
pub struct PackList {
    /// By name.
    packs: Vec<KeptPack>,
    /// The ids of those that are still to be read, the next one last.
    unread: Vec<u32>,
}

/// A pack's cover, its name, and a bar of how much of it is won.
fn fill_pack(form: &mut Form, actions: &Actions<ListAction>, index: usize, kept: &KeptPack) {
    let (lang, save, theme) = (form.lang, form.ui.save, form.ui.theme);
    let (title, detail, width) = (kept.title(lang), kept.detail(lang, save), form.width - COVER - 4.0 * GAP);
    let styles = [Style::BODY.in_control().bold(), Style::BODY.in_control().color(theme.dim)];
    let heights =
        [form.ui.text_height(&title, width, styles[0]), form.ui.text_height(&detail, width, styles[1])];
    let content = heights[0] + heights[1] + BAR + PIXEL;
    form.custom(content.max(COVER) + 3.0 * GAP, &|ui, rect| {
        let button = actions.button(&title, ListAction::Show(index)).detail(detail.clone());
        let mut face = ui.button(rect, button.blank()).inset(GAP / 2.0, 0.0);
        if let Some((_, level)) = kept.next_level(save).or(kept.levels.first()) {
            thumbnail(ui, face.cut_left(COVER + GAP).centered(COVER, COVER), level);
        }
        let mut room = face.centered(width, content);
        ui.text(&title, room.cut_top(heights[0]), styles[0]);
        ui.text(&detail, room.cut_top(heights[1]), styles[1]);
        ui.bar(room.cut_bottom(BAR), kept.won(save) as f32 / kept.levels.len().max(1) as f32, theme.accent);
    });
}

impl Scene for PackList {
    type Action = ListAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<ListAction>) {
        let (lang, save) = (ui.lang, ui.save);
        let next =
            self.packs.iter().enumerate().find_map(|(index, kept)| Some((index, kept.next_level(save)?)));
        ui.picture_page(&tr!(lang, "ninja.packs"), pictures::LIST_WIDTH, "library", &|form| {
            let open = actions.link(tr!(lang, "ninja.packs.open"), Place::open()).icon("icon_import");
            if let Some((index, (place, level))) = next {
                let play = actions.button(tr!(lang, "common.play"), ListAction::PlayNext(index));
                form.button(play.icon("icon_play").detail(place.title(lang, level)).primary());
            }
            for (index, kept) in self.packs.iter().enumerate() {
                fill_pack(form, actions, index, kept);
            }
            form.note(&tr!(lang, "ninja.packs.about"));
            form.button(if next.is_none() { open.primary() } else { open.quiet() });
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<ListAction> {
        let ids = kept_ids(&context.save);
        self.packs.retain(|kept| ids.contains(&kept.id));
        self.unread =
            ids.into_iter().rev().filter(|&id| self.packs.iter().all(|kept| kept.id != id)).collect();
        self.tick(0, context)
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<ListAction> {
        context.work_with(&mut |context| {
            if let Some(kept) = self.unread.pop().and_then(|id| KeptPack::load(&context.save, id)) {
                let name = kept.pack.name.to_lowercase();
                let place = self.packs.partition_point(|other| other.pack.name.to_lowercase() <= name);
                self.packs.insert(place, kept);
            }
            self.unread.is_empty()
        });
        Next::Stay
    }

    fn choose(&mut self, action: ListAction, context: &mut Context) -> Next<ListAction> {
        match action {
            ListAction::Show(index) => {
                self.packs.get(index).map_or(Next::Stay, |kept| Next::push(PackLevels(kept.clone())))
            }
            ListAction::PlayNext(index) => {
                self.packs.get(index).and_then(|kept| kept.play_next(context)).map_or(Next::Stay, Next::push)
            }
        }
    }
}
