//! Vim's keys, for the games that are played by typing: reading them from a press, and showing them.

use super::{
    button::Button,
    form::Form,
    input::{Key, Press},
    locale::{tr, Lang},
    painter::{Ui, GAP, PIXEL},
    text::Style,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        font::mono,
        geometry::{Rect, Vec2},
    },
    rules::keys::{BACKSPACE, ENTER, ESCAPE},
};

/// The keys that have no character, in the order of their signs, with the locale keys of their names.
const SIGNS: [(char, &str); 4] =
    [(ENTER, "key.enter"), (' ', "key.space"), (BACKSPACE, "key.backspace"), (ESCAPE, "key.escape")];
/// The height of a chip, in font pixels.
const CHIP: f32 = 14.0;

impl Press {
    /// The key as Vim would get it.
    pub fn vim_key(&self) -> Option<char> {
        match self.key {
            Key::Letter('c') if self.ctrl => Some(ESCAPE),
            _ if self.ctrl => None,
            Key::Escape => Some(ESCAPE),
            Key::Space => Some(' '),
            Key::Enter => Some(ENTER),
            Key::Backspace => Some(BACKSPACE),
            _ => self.command(),
        }
    }
}

/// Keys for a screen reader, which would otherwise read `fw` as a word.
pub fn spoken(lang: Lang, keys: &str) -> String {
    let name =
        |key: char| SIGNS.iter().find(|sign| sign.0 == key).map_or(key.into(), |sign| tr!(lang, sign.1));
    keys.chars().map(name).collect::<Vec<String>>().join(" ")
}

/// At most `most` keys: a longer run loses its middle.
pub fn abridged(keys: &str, most: usize) -> String {
    let (count, tail) = (keys.chars().count(), most.saturating_sub(1) / 2);
    if count <= most {
        return keys.into();
    }
    let head = keys.chars().take(most.saturating_sub(tail + 1));
    head.chain(['…']).chain(keys.chars().skip(count - tail)).collect()
}

/// As [`abridged`], after each long run of one key has become such as `l×20`.
pub fn tallied(keys: &str, most: usize) -> String {
    let keys: Vec<char> = keys.chars().collect();
    let mut runs = String::new();
    for run in keys.chunk_by(|a, b| a == b) {
        match run.len() {
            0..4 => runs.extend(run),
            count => runs += &format!("{}×{count}·", run[0]),
        }
    }
    abridged(runs.strip_suffix('·').unwrap_or(&runs), most)
}

impl Ui<'_> {
    pub fn keys_width(&self, keys: &str, pixel: f32) -> f32 {
        keys.chars().count() as f32 * mono::WIDTH * pixel
    }

    /// Keys in the fixed-width font, in the middle of `rect`. A screen reader is told nothing.
    pub fn keys(&mut self, keys: &str, rect: Rect, pixel: f32, color: Color) {
        let left = rect.center().x - (self.keys_width(keys, pixel) - pixel) / 2.0;
        let top = rect.center().y - (mono::HEIGHT - 5.5) * pixel;
        for (index, key) in keys.chars().enumerate() {
            let corner = Vec2::new(left + index as f32 * mono::WIDTH * pixel, top);
            match SIGNS.iter().position(|sign| sign.0 == key) {
                Some(frame) => {
                    let place = Rect::new(corner.x, top + 7.0 * pixel, 5.0 * pixel, 7.0 * pixel);
                    self.tinted(Sprite::named("key_signs").frame(frame), place, color);
                }
                None => mono::draw(&mut self.canvas, key.encode_utf8(&mut [0; 4]), corner, pixel, color),
            }
        }
    }

    pub fn chip_width(&self, keys: &str) -> f32 {
        self.keys_width(keys, PIXEL) + 1.5 * GAP
    }

    /// Keys on a dark plate, which is cut from the left of `row`.
    pub fn chip(&mut self, keys: &str, row: &mut Rect, color: Color) {
        let place = row.cut_left(self.chip_width(keys));
        let plate = place.centered(place.w, (CHIP * PIXEL).min(place.h));
        self.rounded(plate, PIXEL, Color::INK);
        self.border(plate, PIXEL, color.faded(0.4));
        self.keys(keys, plate, PIXEL, color);
        row.cut_left(GAP / 2.0);
    }

    /// A chip for each word of `names`, in the middle of `rect`; or the bare keys, if chips would not fit.
    pub fn chips(&mut self, names: &str, rect: Rect, color: Color) {
        let width = names.split(' ').map(|name| self.chip_width(name) + GAP / 2.0).sum::<f32>() - GAP / 2.0;
        let mut row = rect.centered(width, rect.h);
        if width <= rect.w + GAP {
            return names.split(' ').for_each(|name| self.chip(name, &mut row, color));
        }
        let (bare, count) = (names.replace(' ', ""), names.split(' ').count() as f32);
        let gap = (rect.w - self.keys_width(&bare, PIXEL)) / count;
        row = rect;
        for name in names.split(' ') {
            self.keys(name, row.cut_left(self.keys_width(name, PIXEL) + gap), PIXEL, color);
        }
    }

    /// A key of a pad on the screen, in this colour. Returns its face.
    pub fn keypad_key(&mut self, rect: Rect, button: Button, color: Color) -> Rect {
        self.button(rect, button.colored(color).blank().instant())
    }

    /// A key as on a keyboard, in ivory, with its middle at `at`.
    pub fn ivory_key(&mut self, keys: &str, at: Vec2, pixel: f32) {
        let cap = Rect::around(at, self.keys_width(keys, pixel) + 7.0 * pixel, 12.0 * pixel + 4.0 * PIXEL);
        let face = self.raised(cap, Color::IVORY, false);
        self.keys(keys, face, pixel, Color::INK);
    }
}

impl Form<'_, '_> {
    /// A chip for each word of `names`, beside what they do.
    pub fn key_row(&mut self, names: &str, meaning: &str) {
        // The meanings line up, unless that would leave them too little room.
        let own: f32 = names.split(' ').map(|name| self.ui.chip_width(name) + GAP / 2.0).sum();
        let chips_width = own.max(if self.width < 340.0 { 44.0 } else { 68.0 }) + GAP / 2.0;
        let height = self.ui.text_height(meaning, self.width - chips_width, Style::BODY).max(CHIP * PIXEL);
        self.custom(height, &|ui, mut rect| {
            let mut chips = rect.cut_left(chips_width);
            names.split(' ').for_each(|name| ui.chip(name, &mut chips, ui.theme.accent));
            ui.describe(names);
            ui.text(meaning, rect, Style::BODY);
        });
        self.gap(-GAP / 2.0);
    }
}
