//! A card for each game, on the title screen and in the daily tale.

use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, minimap::Minimap},
    launch::Place,
    playthrough::{Card, TaleEntry, Tally},
    scene::Actions,
    ui::{
        button::ICON,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
        theme::Theme,
        view::View,
    },
};

pub const WIDEST: f32 = 920.0;

/// What a button's edges take from its width and its height.
const EDGES: (f32, f32) = (6.0 * PIXEL, 7.0 * PIXEL);
const BAR: f32 = 5.0 * PIXEL;

/// Whether a screen of cards must do with small pictures and few words.
pub fn is_cramped(view: &View) -> bool {
    view.safe.h < 780.0
}

/// Whether cards lie one under another.
fn is_a_list(form: &Form) -> bool {
    form.ui.view.is_portrait() && form.width <= 700.0
}

pub struct GameCard {
    pub tale: &'static TaleEntry,
    /// These go under the game's name.
    pub words: String,
    pub tallies: Vec<Tally>,
    pub won: bool,
    pub place: Place,
    /// Whether it is the screen's main button.
    pub is_main: bool,
}

/// What all the cards of a screen share.
struct Layout {
    /// Whether they stand side by side, each with its picture on top.
    across: bool,
    /// The picture's height if so, and otherwise its width.
    picture: f32,
    text_width: f32,
    name: Style,
    text: Style,
    /// Whether progress is given in figures, as well as by a bar.
    has_counts: bool,
}

/// The card that a screen leads with: across its whole width, and with the largest picture.
pub fn draw_lead<A: 'static>(form: &mut Form, actions: &Actions<A>, card: &GameCard) {
    let (cramped, is_wide) = (is_cramped(&form.ui.view), form.width >= 600.0);
    let picture = (form.width * if is_wide { 0.19 } else { 0.17 }).floor() * PIXEL;
    let text = Style::BODY.in_control();
    let name = if is_wide { Style::HEADING.left().in_control() } else { text.bold() };
    let text_width = form.width - picture - EDGES.0 - 3.0 * GAP;
    let layout = Layout { across: false, picture, text_width, name, text, has_counts: is_wide && !cramped };
    let height = card.heights(form.ui, &layout).iter().sum::<f32>() + GAP;
    let least = if cramped { 80.0 } else { 132.0 };
    form.custom(height.max(least) + EDGES.1, &|ui, rect| card.draw(ui, actions, rect, &layout));
}

pub fn draw<A: 'static>(form: &mut Form, actions: &Actions<A>, cards: &[GameCard]) {
    let (view, count) = (form.ui.view, cards.len());
    if count == 0 {
        return;
    }
    let (cramped, across) = (is_cramped(&view), !is_a_list(form));
    let gap = if cramped { GAP } else { 2.0 * GAP };
    let picture = match (across, cramped) {
        (true, false) => (view.safe.h - 700.0).min(176.0),
        (true, true) => (view.safe.h - 540.0).clamp(64.0, 144.0),
        (false, _) => 88.0,
    };
    let beside = if across { (form.width + gap) / count as f32 - gap } else { form.width - picture };
    let text = if across { Style::BODY.centered() } else { Style::BODY }.in_control();
    let (text_width, has_counts) = (beside - EDGES.0 - 2.0 * GAP, across);
    let layout = Layout { across, picture, text_width, name: text.bold(), text, has_counts };
    let tallest =
        cards.iter().map(|card| card.heights(form.ui, &layout).iter().sum()).fold(0.0, f32::max) + GAP;
    if across {
        form.custom(picture + tallest + gap - GAP + EDGES.1, &|ui, row| {
            for (index, card) in cards.iter().enumerate() {
                card.draw(ui, actions, row.column(index, count, gap), &layout);
            }
        });
    } else {
        let least = picture * if cramped { 0.75 } else { 1.0 } - GAP;
        for card in cards {
            let height = card.heights(form.ui, &layout).iter().sum::<f32>() + GAP;
            form.custom(height.max(least) + EDGES.1, &|ui, rect| card.draw(ui, actions, rect, &layout));
        }
    }
}

/// A board in small, or the game's own picture if there is none.
pub fn draw_board(ui: &mut Ui, rect: Rect, card: &Card, minimap: Option<&Minimap>) {
    match minimap {
        Some(minimap) => minimap.draw(&mut ui.canvas, rect),
        None => ui.clipped(rect, &mut |ui| (card.picture)(ui, rect)),
    }
}

/// Marks a picture's challenge as won.
pub fn draw_check(ui: &mut Ui, picture: Rect) {
    draw_badge(ui, picture, "icon_check");
}

fn draw_badge(ui: &mut Ui, picture: Rect, icon: &str) {
    let badge = Rect::new(picture.x + PIXEL, picture.y + PIXEL, ICON + PIXEL, ICON + PIXEL);
    ui.rounded(badge.inset(-PIXEL, -PIXEL), PIXEL, Color::INK);
    ui.rounded(badge, PIXEL, Color::GOLD);
    ui.fitted(Sprite::named(icon), badge.centered(ICON, ICON), Color::INK);
}

fn count_of(tally: &Tally) -> String {
    format!("{}/{}", tally.done, tally.all)
}

impl GameCard {
    /// Of the name, the words and the tallies.
    fn heights(&self, ui: &Ui, layout: &Layout) -> [f32; 3] {
        let name = ui.text_height(&tr!(ui.lang, self.tale.card.name), layout.text_width, layout.name);
        let words = if self.words.is_empty() {
            0.0
        } else {
            ui.text_height(&self.words, layout.text_width, layout.text)
        };
        let rows = self.tally_rows(ui, layout).len() as f32;
        [name, words, if self.tallies.is_empty() { 0.0 } else { rows * tally_height(ui) + BAR + 2.0 * PIXEL }]
    }

    /// As many to a row as fit.
    fn tally_rows(&self, ui: &Ui, layout: &Layout) -> std::slice::Chunks<'_, Tally> {
        let widest = self.tallies.iter().map(|tally| tally_width(ui, tally)).fold(0.0, f32::max);
        let counted = if layout.has_counts { &self.tallies[..] } else { &[] };
        counted.chunks((((layout.text_width + GAP) / (widest + GAP)) as usize).max(1))
    }

    fn draw<A: 'static>(&self, ui: &mut Ui, actions: &Actions<A>, rect: Rect, layout: &Layout) {
        let (card, lang, usual) = (&self.tale.card, ui.lang, ui.theme);
        let is_main = self.is_main;
        if !is_main {
            ui.theme = Theme {
                button: usual.button.recolored(card.theme.panel.mixed(card.theme.button, 0.15)),
                ..card.theme
            };
        }
        let name = tr!(lang, card.name);
        let tallies =
            self.tallies.iter().map(|tally| tr!(lang, tally.label, done = tally.done, all = tally.all));
        let said: Vec<_> =
            [self.words.clone()].into_iter().chain(tallies).filter(|s| !s.is_empty()).collect();
        let button = actions.link(&name, self.place.clone()).detail(said.join(", "));
        let button = if is_main { button.primary().alone() } else { button };
        let mut face = ui.button(rect, button.blank()).inset(2.0 * PIXEL, PIXEL);
        let frame = if layout.across { face.cut_top(layout.picture) } else { face.cut_left(layout.picture) };
        ui.clipped(frame, &mut |ui| (card.picture)(ui, frame));
        ui.border(frame, PIXEL, ui.theme.edge);
        if self.won {
            draw_check(ui, frame.inset(PIXEL, PIXEL));
        }
        let [name_height, words_height, tallies_height] = self.heights(ui, layout);
        let mut room = face.centered(layout.text_width, face.h - GAP);
        // At the foot, so that the bars of cards side by side line up.
        self.draw_tallies(ui, room.cut_bottom(tallies_height), layout);
        room = room.centered(room.w, name_height + words_height);
        let [name_ink, ink] = if is_main { [Color::INK; 2] } else { [ui.theme.accent, ui.theme.text] };
        ui.text(&name, room.cut_top(name_height), layout.name.color(name_ink));
        ui.text(&self.words, room, layout.text.color(ink));
        if is_main {
            draw_badge(ui, frame.inset(PIXEL, PIXEL), "icon_play");
        }
        ui.theme = usual;
    }

    fn draw_tallies(&self, ui: &mut Ui, mut room: Rect, layout: &Layout) {
        if self.tallies.is_empty() {
            return;
        }
        for tallies in self.tally_rows(ui, layout) {
            let mut row = room.cut_top(tally_height(ui));
            let used: f32 = tallies.iter().map(|tally| tally_width(ui, tally)).sum();
            let gap = ((row.w - used) / (tallies.len() - 1).max(1) as f32).min(3.0 * GAP);
            if layout.across {
                row = row.centered(used + gap * (tallies.len() - 1) as f32, row.h);
            }
            for tally in tallies {
                let mut place = row.cut_left(tally_width(ui, tally));
                row.cut_left(gap);
                let icon =
                    place.cut_left(ICON).centered(tally.icon.width() * PIXEL, tally.icon.height() * PIXEL);
                ui.tinted(tally.icon, icon, tally.tint);
                ui.text(&count_of(tally), place, Style::BODY.right().in_control());
            }
        }
        let (done, all) =
            self.tallies.iter().fold((0, 0), |sum, tally| (sum.0 + tally.done, sum.1 + tally.all));
        ui.bar(room.cut_bottom(BAR), done as f32 / all.max(1) as f32, ui.theme.accent);
    }
}

fn tally_width(ui: &Ui, tally: &Tally) -> f32 {
    ICON + 2.0 * PIXEL + ui.text_width(&count_of(tally), Style::BODY)
}

fn tally_height(ui: &Ui) -> f32 {
    ui.line_height(Style::BODY) + 2.0 * PIXEL
}
