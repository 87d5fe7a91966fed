//! Vim's keys, for the games that are played by typing: reading them from a press, and showing them.

use super::{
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
    rules::keys::{BACKSPACE, DOWN, ENTER, ESCAPE, UP},
};

/// The keys that are shown as signs, in the order of those, with the locale keys of their names.
const SIGNS: [(char, &str); 3] = [(ENTER, "key.enter"), (' ', "key.space"), (BACKSPACE, "key.backspace")];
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

/// The name of a key that has neither a character nor a sign.
pub fn name(lang: Lang, key: char) -> Option<String> {
    match key {
        ENTER | BACKSPACE => None,
        ESCAPE => Some(tr!(lang, "key.escape")),
        UP => Some("↑".into()),
        DOWN => Some("↓".into()),
        '\u{1}'..='\u{1a}' => Some(format!("Ctrl+{}", char::from(key as u8 | 0x40))),
        _ => None,
    }
}

/// Keys for a screen reader, which would otherwise read `fw` as a word.
pub fn spoken(lang: Lang, keys: &str) -> String {
    let sign = |key: char| SIGNS.iter().find(|sign| sign.0 == key).map(|sign| tr!(lang, sign.1));
    let said = |key: char| sign(key).or_else(|| name(lang, key)).unwrap_or(key.into());
    keys.chars().map(said).collect::<Vec<String>>().join(" ")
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

/// With each long run of one key written as `l×20`.
pub fn tallied(keys: &str) -> String {
    let keys: Vec<char> = keys.chars().collect();
    let mut runs = String::new();
    for run in keys.chunk_by(|a, b| a == b) {
        match run.len() {
            0..4 => runs.extend(run),
            count => runs += &format!("{}×{count}·", run[0]),
        }
    }
    runs.strip_suffix('·').unwrap_or(&runs).into()
}

impl Ui<'_> {
    pub fn keys_width(&self, keys: &str, pixel: f32) -> f32 {
        keys.chars().map(|key| self.key_cells(key)).sum::<usize>() as f32 * mono::WIDTH * pixel
    }

    /// A name has a frame, which takes one more cell.
    fn key_cells(&self, key: char) -> usize {
        name(self.lang, key).map_or(1, |name| name.chars().count() + 1)
    }

    /// As many of `keys` as a chip of this width holds.
    pub fn keys_to_fit(&self, keys: &str, width: f32) -> String {
        let mut shorter = (1..=(width / mono::WIDTH / PIXEL) as usize).rev().map(|most| abridged(keys, most));
        shorter.find(|keys| self.chip_width(keys) <= width).unwrap_or_else(|| abridged(keys, 1))
    }

    /// Keys in the fixed-width font, in the middle of `rect`. A screen reader is told nothing.
    pub fn keys(&mut self, keys: &str, rect: Rect, pixel: f32, color: Color) {
        let left = rect.center().x - (self.keys_width(keys, pixel) - pixel) / 2.0;
        let mut corner = Vec2::new(left, rect.center().y - (mono::HEIGHT - 5.5) * pixel);
        self.note_decor(
            keys,
            Rect::new(left, corner.y + 7.0 * pixel, 2.0 * (rect.center().x - left), 7.0 * pixel),
        );
        for key in keys.chars() {
            let width = self.key_cells(key) as f32 * mono::WIDTH * pixel;
            if let Some(frame) = SIGNS.iter().position(|sign| sign.0 == key) {
                let place = Rect::new(corner.x, corner.y + 7.0 * pixel, 5.0 * pixel, 7.0 * pixel);
                self.tinted(Sprite::named("key_signs").frame(frame), place, color);
            } else if let Some(name) = name(self.lang, key) {
                let frame = Rect::new(corner.x, corner.y + 5.0 * pixel, width - pixel, 10.0 * pixel);
                self.rounded(frame, pixel, color.faded(0.22));
                mono::draw(&mut self.canvas, &name, corner + Vec2::new(3.0 * pixel, 0.0), pixel, color);
            } else {
                mono::draw(&mut self.canvas, key.encode_utf8(&mut [0; 4]), corner, pixel, color);
            }
            corner.x += width;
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

    /// A key as on a keyboard, in ivory, with its middle at `at`.
    pub fn ivory_key(&mut self, keys: &str, at: Vec2, pixel: f32) {
        let cap = Rect::around(at, self.keys_width(keys, pixel) + 7.0 * pixel, 12.0 * pixel + 4.0 * PIXEL);
        let face = self.raised(cap, Color::IVORY, false);
        self.keys(keys, face, pixel, Color::INK);
    }
}

impl Form<'_, '_> {
    /// In each row, a chip for each word of its keys, beside what they do.
    pub fn key_rows(&mut self, rows: &[(&str, String)]) {
        let width =
            |names: &str| names.split(' ').map(|name| self.ui.chip_width(name) + GAP / 2.0).sum::<f32>();
        let widths: Vec<f32> = rows.iter().map(|row| width(row.0)).collect();
        // The meanings line up, unless that would leave them too little room.
        let shared = widths.iter().copied().fold(0.0, f32::max).min(self.width * 0.34);
        for ((names, meaning), own) in rows.iter().zip(widths) {
            let chips_width = own.max(shared) + GAP / 2.0;
            let height =
                self.ui.text_height(meaning, self.width - chips_width, Style::BODY).max(CHIP * PIXEL);
            self.custom(height, &|ui, mut rect| {
                let mut chips = rect.cut_left(chips_width);
                names.split(' ').for_each(|name| ui.chip(name, &mut chips, ui.theme.accent));
                ui.describe(&Vec::from_iter(names.split(' ').map(|name| spoken(ui.lang, name))).join(", "));
                ui.text(meaning, rect, Style::BODY);
            });
            self.gap(-GAP / 2.0);
        }
    }
}
