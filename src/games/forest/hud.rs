//! The header, and the item buttons under the thumbs.

use super::{layout::Layout, words, Action, ForestTale, Item};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::{PlayAction, PlayActions},
    rules::{
        forest::{Forest, Setup},
        time::{Micros, SECOND},
    },
    ui::{
        button::Button,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const METER_WIDTH: f32 = 200.0;
/// The room that the level and the clock each need beside the meter.
const CAPTION_WIDTH: f32 = 100.0;

pub struct Hud<'a> {
    pub setup: &'a Setup,
    pub game: &'a Forest,
    /// From GO until the level ends.
    pub under_way: bool,
    /// The ghost's time.
    pub to_beat: Option<Micros>,
    pub actions: &'a PlayActions<ForestTale>,
}

impl Hud<'_> {
    pub fn draw(&self, ui: &mut Ui, layout: &Layout) {
        let (mut bar, side, lang) = (ui.header().bar, ui.view.target, ui.lang);
        for item in Item::ALL {
            self.slot(ui, bar.cut_left(side), item);
            bar.cut_left(PIXEL);
        }
        self.basket(ui, bar.cut_left(side));
        let pause =
            Button::new(tr!(lang, "common.pause"), PlayAction::Pause.bind::<ForestTale>(self.actions))
                .icon_only();
        let pause =
            pause.icon(if ui.state.covered && self.game.is_playing() { "icon_play" } else { "icon_pause" });
        ui.button(bar.cut_right(side), pause.off((!self.under_way).then(|| tr!(lang, "forest.not_now"))));
        let bar = bar.inset(GAP / 2.0, 0.0);
        let meter = Rect { y: bar.y, ..ui.view.safe.centered(bar.w.min(METER_WIDTH), bar.h) }.kept_in(bar);
        self.meter(ui, meter);

        let (level, style) = (words::level(lang, self.setup.level), Style::BODY.size(PIXEL).decor());
        let time = words::clock(self.game.now);
        let mut extras = Vec::new();
        extras.extend(self.to_beat.map(|time| tr!(lang, "forest.ghost_time", time = words::clock(time))));
        extras
            .extend(self.setup.is_assisted().then(|| tr!(lang, "forest.assisted", speed = self.setup.speed)));
        if meter.x - bar.x >= CAPTION_WIDTH {
            ui.text(
                &level,
                Rect { w: meter.x - bar.x - 2.0 * GAP, ..bar },
                style.right().color(ui.theme.accent),
            );
            let mut right =
                Rect { x: meter.right() + 2.0 * GAP, w: bar.right() - meter.right() - 3.0 * GAP, ..bar };
            ui.text(&time, right.cut_left(CAPTION_WIDTH - 2.0 * GAP), style);
            if extras.iter().all(|extra| ui.text_width(extra, style) <= right.w) {
                for (index, extra) in extras.iter().enumerate() {
                    ui.text(extra, right.row(index, extras.len(), 0.0), style.color(ui.theme.dim));
                }
            }
        } else {
            let (mut room, line) = (layout.above, ui.line_height(style));
            // The foot of the room is the messages'.
            room.cut_bottom(2.0 * line);
            for text in [format!("{level}   {time}")].iter().chain(&extras).take((room.h / line) as usize) {
                ui.text(text, room.cut_top(line), style.centered().outlined());
            }
        }
        for (item, rect) in Item::ALL.into_iter().zip(layout.thumbs.into_iter().flatten()) {
            if item.is_in(&self.game.numbers) {
                // Never off: the notice that says why would cover the board in the middle of a chase.
                let face = ui.button(
                    rect,
                    self.actions.button(self.label(ui, item), Action::Thumb(item)).blank().instant(),
                );
                self.item_face(ui, face, item);
            }
        }
    }

    fn meter(&self, ui: &mut Ui, mut rect: Rect) {
        let (game, full) = (self.game, self.game.flowers.is_empty());
        let color = if full { Color::GOLD } else { Color::hex(0xf277a8) };
        rect.cut_bottom(PIXEL);
        ui.bar(rect.cut_bottom(6.0 * PIXEL), game.picked() as f32 / game.numbers.flowers as f32, color);
        let style = Style::BODY.size(PIXEL).bold().centered().decor();
        ui.text(&words::flowers(game), rect, if full { style.color(Color::GOLD) } else { style });
        ui.describe(&format!("{} {}", tr!(ui.lang, "forest.flowers"), words::flowers(game)));
    }

    fn label(&self, ui: &Ui, item: Item) -> String {
        tr!(ui.lang, &format!("forest.{}.slot", item.name()), n = self.game.held_bombs)
    }

    fn slot(&self, ui: &mut Ui, rect: Rect, item: Item) {
        if !item.is_in(&self.game.numbers) {
            return well(ui, rect, Sprite::named("icon_lock"));
        }
        let reason = match item.is_held(self.game) {
            _ if !self.under_way => Some("forest.not_now"),
            false => Some("forest.not_held"),
            true => Some("forest.cooling").filter(|_| !self.game.allows(item.input())),
        };
        let button = self.actions.button(self.label(ui, item), Action::Slot(item)).blank().instant();
        let face = ui.button(rect, button.off(reason.map(|reason| tr!(ui.lang, reason))));
        self.item_face(ui, face, item);
    }

    fn item_face(&self, ui: &mut Ui, face: Rect, item: Item) {
        let (game, ready) = (self.game, self.under_way && self.game.allows(item.input()));
        let (left, cooldown) = match item {
            Item::Bomb => (game.bomb_cooldown(), game.numbers.bomb_cooldown),
            Item::Cloak => (game.cloak_cooldown(), game.numbers.cloak_cooldown),
        };
        if ready {
            ui.fill(face, Color::hex(0xe8c385));
        }
        ui.fitted(Sprite::named(item.name()), face, Color::WHITE.faded(if ready { 1.0 } else { 0.4 }));
        let (mut room, style) = (face, Style::BODY.size(PIXEL).outlined().decor());
        if left > 0 {
            ui.bar(room.cut_bottom(4.0 * PIXEL), 1.0 - left as f32 / cooldown as f32, ui.theme.accent);
            if item == Item::Cloak {
                ui.text(&left.div_ceil(SECOND).to_string(), room, style.centered());
            }
        }
        if item == Item::Bomb {
            ui.text(
                &game.held_bombs.to_string(),
                room.cut_bottom(9.0 * PIXEL).inset(PIXEL, 0.0),
                style.right(),
            );
        }
    }

    /// The third slot holds the bouquet, which grows as she picks.
    fn basket(&self, ui: &mut Ui, rect: Rect) {
        well(ui, rect, Sprite::named("flower"));
        let stems = (3 * self.game.picked()).div_ceil(self.game.numbers.flowers) as usize;
        for (kind, (dx, dy)) in [(0.0, -2.0), (-4.0, 1.0), (4.0, 1.0)].into_iter().enumerate().take(stems) {
            let place = rect.centered(16.0 * PIXEL, 16.0 * PIXEL).moved(dx * PIXEL, dy * PIXEL);
            ui.sprite(Sprite::named("flower").frame(kind), place);
        }
    }
}

/// A slot that is no button, with a faint `sign` of what it is for.
fn well(ui: &mut Ui, rect: Rect, sign: Sprite) {
    ui.rounded(rect, PIXEL, Color::INK.faded(0.45));
    ui.border(rect, PIXEL, ui.theme.edge.faded(0.35));
    ui.fitted(sign, rect.centered(16.0 * PIXEL, 16.0 * PIXEL), Color::WHITE.faded(0.16));
}
