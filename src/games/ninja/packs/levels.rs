//! One pack's levels, all open from the start, with the stars and badges earned on each.

use super::{key, KeptPack, PackPlace};
use crate::{
    art::geometry::Rect,
    games::ninja::{badges, card, editor, pictures, progress},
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

const THUMBNAIL: f32 = 56.0;
const STARS_WIDTH: f32 = 80.0;

#[derive(Clone, Copy, Hash)]
pub enum PackAction {
    /// By its number, from 1.
    Play(usize),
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
        let next = self.0.levels.iter().find(|(place, _)| !progress::is_won(save, &place.progress_id()));
        let is_next = next.is_some_and(|next| next.0 == place);
        let button = actions.button(&title, PackAction::Play(place.number)).detail(tr!(
            lang,
            "ninja.stars",
            n = stars
        ));
        let mut face = ui
            .button(rect, if is_next { button.blank().primary() } else { button.blank() })
            .inset(2.0 * PIXEL, 0.0);
        card::minimap(level).draw(&mut ui.canvas, face.cut_left(THUMBNAIL).centered(THUMBNAIL, THUMBNAIL));
        face.cut_left(GAP);
        let mut row = face.cut_bottom(badges::ICON + PIXEL);
        ui.text(
            &title,
            face,
            Style::BODY.in_control().color(if is_next { ui.theme.accent } else { ui.theme.text }),
        );
        star_row(ui, row.cut_left(STARS_WIDTH).centered(STARS_WIDTH, 24.0), stars, false);
        // Which challenge a level offers is known only once it is played.
        let earned = Challenge::ALL
            .into_iter()
            .find(|&challenge| progress::has_badge(save, &id, badges::Badge::Challenge(challenge)));
        for badge in badges::Badge::offered(earned).into_iter().rev() {
            badge.draw(ui, row.cut_right(badges::ICON + PIXEL), progress::has_badge(save, &id, badge));
        }
    }
}

impl Scene for PackLevels {
    type Action = PackAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<PackAction>) {
        pictures::night(ui);
        let (kept, lang) = (&self.0, ui.lang);
        let below = ui.titled_header(&tr!(lang, "ninja.packs"));
        ui.sheet(below, 860.0, (0.5, 0.3), &|form| {
            form.heading(&kept.title(lang));
            form.note(&kept.detail(lang, form.ui.save));
            let line = form.ui.line_height(Style::BODY);
            form.tiles(
                kept.levels.len(),
                16.0 * line,
                2.0 * line + badges::ICON + 2.0 * GAP,
                &|ui, index, rect| {
                    let (place, level) = &kept.levels[index];
                    self.draw_level(ui, actions, rect, (*place, level));
                },
            );
            form.buttons(vec![
                actions.button(tr!(lang, "editor.edit_copy"), PackAction::Edit).icon("icon_pencil"),
                actions.button(tr!(lang, "ninja.packs.remove"), PackAction::AskToRemove).icon("icon_trash"),
            ]);
        });
    }

    fn choose(&mut self, action: PackAction, context: &mut Context) -> Next<PackAction> {
        match action {
            PackAction::Play(number) => self.0.play(number, context).map_or(Next::Stay, Next::push),
            PackAction::Edit => Next::replace(editor::adopt_pack(self.0.pack.clone(), context)),
            PackAction::AskToRemove => Next::ask(|actions| {
                Dialog::confirm(
                    "ninja.packs.remove.ask",
                    "ninja.packs.remove",
                    actions.bind(PackAction::Remove),
                )
            }),
            PackAction::Remove => {
                context.save.remove(&key(self.0.id));
                Next::POP
            }
        }
    }
}
