//! Reads a font's drawings into the atlas. `assets/fonts/pixel.txt` describes the format.

use crate::art::atlas::{Packer, Sprite};

#[derive(Clone, Copy)]
pub struct Glyph {
    pub fill: Sprite,
    /// The fill, grown by a pixel on every side.
    pub outline: Sprite,
}

/// One character as its font file draws it.
pub(super) struct Drawing {
    pub glyph: Glyph,
    pub width: i32,
    /// The first and last rows with ink, counted down from the top of the capitals.
    pub top: i32,
    pub bottom: i32,
    /// Its pixels, from the left of its first row with ink, row by row.
    pub ink: Vec<(i32, i32)>,
}

impl Drawing {
    fn new(rows: &[&str], raised: usize, packer: &mut Packer) -> Self {
        let blank_above = rows.iter().take_while(|row| !row.contains('#')).count();
        let blank_below = rows.iter().rev().take_while(|row| !row.contains('#')).count();
        let rows = &rows[blank_above..rows.len() - blank_below];
        let (width, height) = (rows[0].len(), rows.len());
        let inked = |x: usize, y: usize| rows.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#');
        let near_ink = |x: usize, y: usize| {
            (x.saturating_sub(2)..=x).any(|x| (y.saturating_sub(2)..=y).any(|y| inked(x, y)))
        };
        let white = |on: bool| [255, 255, 255, if on { 255 } else { 0 }];
        let glyph = Glyph {
            fill: packer.add(width, height, 1, &|x, y| white(inked(x, y))),
            outline: packer.add(width + 2, height + 2, 1, &|x, y| white(near_ink(x, y))),
        };
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let ink = pixels.filter(|&(x, y)| inked(x, y)).map(|(x, y)| (x as i32, y as i32)).collect();
        let top = blank_above as i32 - raised as i32;
        Self { glyph, width: width as i32, top, bottom: top + height as i32 - 1, ink }
    }
}

/// Every character of a font file. The files are part of the program, so a malformed one panics.
pub(super) fn read(source: &str, packer: &mut Packer) -> Vec<(char, Drawing)> {
    let mut drawings = Vec::new();
    for block in source.split("\n=").skip(1) {
        let mut lines = block.lines().filter(|line| !line.starts_with("//"));
        let (carets, names) = lines.next().and_then(|line| line.split_once(' ')).expect("a block's names");
        let rows: Vec<Vec<&str>> = lines.map(|line| line.split(' ').collect()).collect();
        for (column, name) in names.split(' ').enumerate() {
            let code_point = || u32::from_str_radix(name, 16).ok().and_then(char::from_u32);
            let character = name.parse().ok().or_else(code_point).expect("a character or its code point");
            let rows: Vec<&str> = rows.iter().map(|row| row[column]).collect();
            drawings.push((character, Drawing::new(&rows, carets.len(), packer)));
        }
    }
    drawings
}
