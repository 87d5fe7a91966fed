//! The header, and the item buttons under the thumbs.

use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    games::forest::{board::effects, decor::wood, layout::Layout, words, Action, ForestTale, Item},
    playthrough::{PlayAction, PlayActions},
    rules::{
        forest::{Forest, Night},
        time::SECOND,
    },
    ui::{
        button::Button,
        control::{Control, Role},
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const METER_WIDTH: f32 = 240.0;

pub struct Hud<'a> {
    pub game: &'a Forest,
    /// From GO until the level ends.
    pub under_way: bool,
    pub actions: &'a PlayActions<ForestTale>,
}

impl Hud<'_> {
    /// Returns the part of the header that is left free, right of the meter.
    pub fn draw(&self, ui: &mut Ui, layout: &Layout) -> Rect {
        let (mut bar, side, lang) = (ui.header().bar, ui.view.target, ui.lang);
        self.inventory(ui, bar.cut_left(3.0 * side + 2.0 * PIXEL));
        let pause = Button::new(tr!(lang, "common.pause"), PlayAction::Pause).icon_only();
        let pause =
            pause.icon(if ui.state.covered && self.game.is_playing() { "icon_play" } else { "icon_pause" });
        ui.button(bar.cut_right(side), pause.off((!self.under_way).then(|| tr!(lang, "forest.not_now"))));
        let bar = bar.inset(GAP / 2.0, 0.0);
        let meter = Rect { y: bar.y, ..ui.view.safe.centered(bar.w.min(METER_WIDTH), bar.h) }.kept_in(bar);
        match &self.game.night {
            Some(night) => self.score(ui, meter, night),
            None => self.meter(ui, meter),
        }
        for (item, rect) in Item::ALL.into_iter().zip(layout.thumbs.into_iter().flatten()) {
            if item.is_in(&self.game.numbers) {
                self.thumb(ui, rect, item);
            }
        }
        Rect { x: meter.right() + GAP, w: bar.right() - meter.right() - GAP, ..bar }
    }

    /// Never off: the notice that says why would cover the board in the middle of a chase.
    fn thumb(&self, ui: &mut Ui, rect: Rect, item: Item) {
        let action = self.actions.bind(Action::Thumb(item));
        let face = rect.moved(0.0, if ui.focus.pressed == Some(action.0) { PIXEL } else { 0.0 });
        wood::log_end(ui, face, if self.is_ready(item) { Color::WHITE } else { Color::ASH });
        self.item_face(ui, face.inset(rect.w / 5.0, rect.h / 5.0), item);
        ui.add_control(Control {
            instant: true,
            ..Control::new(action, Role::Button, self.label(ui, item), rect)
        });
    }

    fn is_ready(&self, item: Item) -> bool {
        self.under_way && self.game.allows(item.input())
    }

    fn inventory(&self, ui: &mut Ui, mut rect: Rect) {
        let side = ui.view.target;
        self.slot(ui, rect.cut_left(side), Item::Bomb);
        rect.cut_left(PIXEL);
        if let Some(night) = &self.game.night {
            let lives = night.numbers.lives as usize;
            for life in 0..lives {
                let heart = Sprite::named("heart").frame(usize::from(life as u64 >= night.lives));
                ui.fitted(heart, rect.inset(PIXEL, 0.0).column(life, lives, PIXEL), Color::WHITE);
            }
            return ui.describe(&tr!(ui.lang, "forest.moon.lives", n = night.lives));
        }
        self.slot(ui, rect.cut_left(side), Item::Cloak);
        self.basket(ui, rect.cut_right(side));
    }

    /// The flowers picked, over a bar. The label is left out where it does not fit.
    fn meter(&self, ui: &mut Ui, mut rect: Rect) {
        let (game, label) = (self.game, tr!(ui.lang, "forest.collect"));
        let color = if game.flowers.is_empty() { Color::GOLD } else { Color::PINK };
        let (tally, style) = (words::tally(ui.lang, game), Style::BODY.size(PIXEL).decor());
        ui.bar(rect.cut_bottom(7.0 * PIXEL), game.picked() as f32 / game.numbers.flowers as f32, color);
        if ui.text_width(&format!("{label}  00/00"), style) <= rect.w {
            ui.text(&label, rect, style);
            ui.text(&tally, rect, style.bold().right().color(ui.theme.accent));
        } else {
            ui.text(&tally, rect, style.bold().centered().color(ui.theme.accent));
        }
        ui.describe(&format!("{label} {tally}"));
    }

    /// The score and the chain, over the time that the chain has left.
    fn score(&self, ui: &mut Ui, mut rect: Rect, night: &Night) {
        let (color, size) =
            (effects::chain_color(night.chain), if rect.w >= METER_WIDTH { 1.5 * PIXEL } else { PIXEL });
        ui.bar(rect.cut_bottom(4.0 * PIXEL), effects::chain_part(self.game, night), color);
        let style = Style::BODY.size(size).bold().decor();
        ui.text(&night.score.to_string(), rect, style);
        if rect.w >= 100.0 {
            ui.text(&format!("×{}", night.chain), rect, style.right().color(color));
        }
        let chain = tr!(ui.lang, "forest.moon.chain", n = night.chain);
        ui.describe(&format!("{}. {chain}", words::tally(ui.lang, self.game)));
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
        if self.is_ready(item) {
            ui.fill(face, Color::SAND);
        }
        self.item_face(ui, face, item);
    }

    fn item_face(&self, ui: &mut Ui, face: Rect, item: Item) {
        let (game, ready) = (self.game, self.is_ready(item));
        let (left, cooldown) = match item {
            Item::Bomb => (game.bomb_cooldown(), game.numbers.bomb_cooldown),
            Item::Cloak => (game.cloak_cooldown(), game.numbers.cloak_cooldown),
        };
        ui.fitted(Sprite::named(item.name()), face, Color::WHITE.faded(if ready { 1.0 } else { 0.55 }));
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

    /// The third slot holds Granny's cake, or else the bouquet, which grows as she picks.
    fn basket(&self, ui: &mut Ui, rect: Rect) {
        well(ui, rect, Sprite::named("flower"));
        if self.game.has_cake {
            ui.describe(&tr!(ui.lang, "forest.cake.about"));
            return ui.fitted(Sprite::named("cake"), rect, Color::WHITE);
        }
        let stems = (3 * self.game.picked()).div_ceil(self.game.numbers.flowers) as usize;
        for (kind, (dx, dy)) in [(0.0, -2.0), (-4.0, 1.0), (4.0, 1.0)].into_iter().enumerate().take(stems) {
            let place = rect.centered(16.0 * PIXEL, 16.0 * PIXEL).moved(dx * PIXEL, dy * PIXEL);
            ui.sprite(Sprite::named("flower").frame(kind), place);
        }
        if self.game.has_golden {
            ui.fitted(Sprite::named("golden_flower"), rect, Color::WHITE);
        }
    }
}

/// A slot that is no button, with a faint `sign` of what it is for.
fn well(ui: &mut Ui, rect: Rect, sign: Sprite) {
    ui.rounded(rect, PIXEL, Color::INK.faded(0.45));
    ui.border(rect, PIXEL, ui.theme.edge.faded(0.35));
    ui.fitted(sign, rect.centered(16.0 * PIXEL, 16.0 * PIXEL), Color::WHITE.faded(0.16));
}
