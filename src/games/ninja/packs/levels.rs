//! One pack's levels, all open from the start, with the stars and badges earned on each.

use super::{KeptPack, PackPlace, PACKS};
use crate::{
    art::geometry::Rect,
    games::ninja::{badges, board::thumbnail, editor, pictures, progress, PACK},
    launch::Place,
    rules::ninja::{Challenge, Level},
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        stars::star_row,
        text::Style,
        theme::Theme,
    },
};
use std::rc::Rc;

const THUMBNAIL: f32 = 104.0;
const STARS_WIDTH: f32 = 80.0;

#[derive(Clone, Copy, Hash)]
pub enum PackAction {
    /// By its number, from 1.
    Play(usize),
    PlayNext,
    Edit,
    AskToRemove,
    Remove,
}

pub struct PackLevels(pub(super) KeptPack);

impl PackLevels {
    fn draw_level(
        &self,
        ui: &mut Ui,
        actions: &Actions<PackAction>,
        rect: Rect,
        (place, level): (PackPlace, &Level),
    ) {
        let (lang, save, id) = (ui.lang, ui.save, place.progress_id());
        let (title, stars) = (place.title(lang, level), progress::stars(save, &id));
        let button = actions.button(&title, PackAction::Play(place.number)).detail(tr!(
            lang,
            "ninja.stars",
            n = stars
        ));
        let mut face = ui.button(rect, button.blank()).inset(GAP / 2.0, GAP / 2.0);
        thumbnail(ui, face.cut_top(THUMBNAIL), level);
        let mut row = face.cut_bottom(badges::ICON);
        ui.text(&title, face.inset(0.0, -PIXEL), Style::BODY.in_control().centered());
        star_row(ui, row.cut_left(STARS_WIDTH).centered(STARS_WIDTH, 24.0), stars, false);
        // Which challenge a level offers is known only once it is played.
        let earned = Challenge::ALL
            .into_iter()
            .find(|&challenge| progress::has_badge(save, &id, badges::Badge::Challenge(challenge)));
        let room = (row.w / badges::ICON) as usize;
        for badge in badges::Badge::offered(earned).into_iter().rev().take(room) {
            badge.draw(ui, row.cut_right(badges::ICON), progress::has_badge(save, &id, badge));
        }
    }
}

impl Scene for PackLevels {
    type Action = PackAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn place(&self) -> Option<Place> {
        Some(PACK.of(self.0.id))
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<PackAction>) {
        let (kept, lang) = (&self.0, ui.lang);
        ui.picture_page(&tr!(lang, "ninja.packs"), pictures::LIST_WIDTH, "library", &|form| {
            form.heading(&kept.title(lang));
            form.note(&kept.detail(lang, form.ui.save));
            if let Some((place, level)) = kept.next_level(form.ui.save) {
                let play = actions.button(tr!(lang, "common.play"), PackAction::PlayNext);
                form.button(play.icon("icon_play").detail(place.title(lang, level)).primary());
            }
            let line = form.ui.line_height(Style::BODY);
            let least_width = 6.5 * line;
            let title_height = |(place, level): &(PackPlace, Rc<Level>)| {
                form.ui.text_height(&place.title(lang, level), least_width - 2.0 * GAP, Style::BODY)
            };
            let titles = kept.levels.iter().map(title_height).fold(line, f32::max);
            form.tiles(
                kept.levels.len(),
                least_width,
                THUMBNAIL + titles + badges::ICON + 3.0 * GAP,
                &|ui, index, rect| {
                    let (place, level) = &kept.levels[index];
                    self.draw_level(ui, actions, rect, (*place, level));
                },
            );
            form.links(vec![
                actions.button(tr!(lang, "editor.edit_copy"), PackAction::Edit).icon("icon_pencil"),
                actions.button(tr!(lang, "ninja.packs.remove"), PackAction::AskToRemove).icon("icon_trash"),
            ]);
        });
    }

    fn choose(&mut self, action: PackAction, context: &mut Context) -> Next<PackAction> {
        match action {
            PackAction::Play(number) => self.0.play(number, context).map_or(Next::Stay, Next::push),
            PackAction::PlayNext => self.0.play_next(context).map_or(Next::Stay, Next::push),
            PackAction::Edit => Next::replace(editor::adopt_pack(self.0.pack.clone(), context)),
            PackAction::AskToRemove => Next::ask(|actions| {
                Dialog::confirm(
                    "ninja.packs.remove.ask",
                    "ninja.packs.remove",
                    actions.bind(PackAction::Remove),
                )
            }),
            PackAction::Remove => {
                context.save.remove(&PACKS.of(self.0.id));
                Next::POP
            }
        }
    }
}
