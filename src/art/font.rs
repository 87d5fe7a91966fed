//! The pixel font. Accents are separate glyphs, so composed and decomposed text look the same.

use super::atlas::{atlas, Packer, Sprite};

const SOURCE: &str = include_str!("../../assets/fonts/pixel.txt");

/// In font pixels: from one line of text to the next, and from a line's top to its capitals'.
pub const LINE_HEIGHT: f32 = 12.0;
const CAPITALS_TOP: i32 = 2;
const BASELINE: i32 = CAPITALS_TOP + 7;
const SPACE_WIDTH: i32 = 2;

const HORN: char = '\u{31B}';
const HOOK: char = '\u{309}';
const DOT_BELOW: char = '\u{323}';

/// Each accented letter is the letter in the same place of the second string, plus the mark.
const ACCENTED: [(char, &str, &str); 9] = [
    ('\u{302}', "âêôîû", "aeoiu"),
    ('\u{306}', "ă", "a"),
    (HORN, "ơư", "ou"),
    ('\u{308}', "äëïöü", "aeiou"),
    ('\u{300}', "àằầèềìòồờùừỳ", VOWELS),
    ('\u{301}', "áắấéếíóốớúứý", VOWELS),
    ('\u{303}', "ãẵẫẽễĩõỗỡũữỹñ", VOWELS),
    (HOOK, "ảẳẩẻểỉỏổởủửỷ", VOWELS),
    (DOT_BELOW, "ạặậẹệịọộợụựỵ", VOWELS),
];
const VOWELS: &str = "aăâeêioôơuưyn";

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    pub fill: Sprite,
    /// The fill, grown by a pixel on every side.
    pub outline: Sprite,
    /// The first row with ink.
    top: i32,
}

/// A base character and up to two marks, lowest first.
type Letter = (char, [Option<char>; 2]);

pub struct Font {
    /// Both are sorted by character.
    glyphs: Vec<(char, Glyph)>,
    accented: Vec<(char, Letter)>,
}

fn insert<T>(table: &mut Vec<(char, T)>, key: char, value: T) {
    table.insert(table.partition_point(|entry| entry.0 < key), (key, value));
}

fn find<T: Copy>(table: &[(char, T)], key: char) -> Option<T> {
    table.binary_search_by_key(&key, |entry| entry.0).ok().map(|index| table[index].1)
}

fn is_mark(c: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&c)
}

/// The capital of a letter in [`ACCENTED`]; this spares the download Unicode's case tables.
fn capital(c: char) -> char {
    char::from_u32(c as u32 - if c < '\u{100}' { 32 } else { 1 }).unwrap_or(c)
}

fn with_mark((base, marks): Letter, mark: char) -> Letter {
    (base, if marks[0].is_none() { [Some(mark), None] } else { [marks[0], Some(mark)] })
}

impl Font {
    pub(super) fn load(packer: &mut Packer) -> Self {
        let mut font = Self { glyphs: Vec::new(), accented: Vec::new() };
        for block in SOURCE.split("\n= ").skip(1) {
            let mut lines = block.lines().filter(|line| !line.starts_with("//"));
            let names = lines.next().unwrap_or_default();
            let rows: Vec<&[u8]> = lines.map(str::as_bytes).collect();
            let mut left = 0;
            for name in names.split(' ') {
                let code = u32::from_str_radix(name, 16).ok().filter(|_| name.len() == 4);
                let character = code.and_then(char::from_u32).or(name.chars().next()).unwrap_or_default();
                let width = rows[0][left..].iter().take_while(|&&symbol| symbol != b' ').count();
                let ink =
                    |x: usize, y: usize| x < width && rows.get(y).is_some_and(|row| row[left + x] == b'#');
                let near_ink =
                    |x: usize, y: usize| (0..9).any(|i| ink(x.wrapping_sub(i % 3), y.wrapping_sub(i / 3)));
                let white = |on: bool| [255, 255, 255, 255 * u8::from(on)];
                let glyph = Glyph {
                    fill: packer.add(width, rows.len(), 1, &|x, y| white(ink(x, y))),
                    outline: packer.add(width + 2, rows.len() + 2, 1, &|x, y| white(near_ink(x, y))),
                    top: (0..rows.len()).position(|y| (0..width).any(|x| ink(x, y))).unwrap_or(0) as i32,
                };
                insert(&mut font.glyphs, character, glyph);
                left += width + 1;
            }
        }
        for (mark, letters, bases) in ACCENTED {
            for (letter, base) in letters.chars().zip(bases.chars()) {
                let (base, marks) = with_mark(font.letter(base), mark);
                insert(&mut font.accented, letter, (base, marks));
                insert(&mut font.accented, capital(letter), (capital(base), marks));
            }
        }
        font
    }

    fn letter(&self, c: char) -> Letter {
        let accented = if c.is_ascii() { None } else { find(&self.accented, c) };
        accented.unwrap_or((c, [None; 2]))
    }

    fn glyph(&self, c: char) -> Glyph {
        // Printable ASCII is complete and sorts first.
        let ascii = c.is_ascii_graphic().then(|| self.glyphs[c as usize - '!' as usize].1);
        ascii.or_else(|| find(&self.glyphs, c)).unwrap_or(self.glyphs[self.glyphs.len() - 1].1)
    }

    /// Places one letter with its left edge at `x`, and returns its width.
    fn set(&self, (base, marks): Letter, x: i32, place: &mut dyn FnMut(Glyph, i32, i32)) -> i32 {
        if base.is_whitespace() {
            return SPACE_WIDTH;
        }
        let marks = marks.into_iter().flatten().filter(|&mark| find(&self.glyphs, mark).is_some());
        let dotless = base == 'i' && marks.clone().any(|mark| mark != DOT_BELOW);
        let glyph = self.glyph(if dotless { 'ı' } else { base });
        let (x, body) = (x + i32::from(dotless), i32::from(glyph.fill.w));
        place(glyph, x, CAPITALS_TOP);
        let (mut width, mut top) = (body + i32::from(dotless), CAPITALS_TOP + glyph.top);
        for (index, mark) in marks.enumerate() {
            let accent = self.glyph(mark);
            let centered = x + (body - i32::from(accent.fill.w) + i32::from(mark != '\u{300}')).div_euclid(2);
            match mark {
                HORN => {
                    place(
                        accent,
                        x + body - i32::from(base.eq_ignore_ascii_case(&'o')),
                        CAPITALS_TOP + glyph.top - 1,
                    );
                    width += 1;
                }
                DOT_BELOW if base == 'y' => place(accent, x + body + 1, BASELINE + 1),
                DOT_BELOW => place(accent, x + (body - 1) / 2, BASELINE + 1),
                _ => {
                    top -= i32::from(accent.fill.h) + i32::from(index == 0 || mark != HOOK || top > 2);
                    place(accent, centered, top);
                }
            }
        }
        width
    }
}

/// Lays one line out, in font pixels from its top left, with `spacing` between letters.
/// Returns its width.
pub fn set_line(text: &str, spacing: i32, place: &mut dyn FnMut(Glyph, i32, i32)) -> i32 {
    let font = &atlas().font;
    let mut characters = text.chars().peekable();
    let mut x = 0;
    while let Some(c) = characters.next() {
        let mut letter = font.letter(c);
        while let Some(mark) = characters.next_if(|&next| is_mark(next)) {
            letter = with_mark(letter, mark);
        }
        x += font.set(letter, x, place) + spacing;
    }
    (x - spacing).max(0)
}

#[cfg(test)]
pub fn has(c: char) -> bool {
    let font = &atlas().font;
    c == ' ' || find(&font.glyphs, font.letter(c).0).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(text: &str) -> Vec<(u16, u16, i32, i32)> {
        let mut glyphs = Vec::new();
        set_line(text, 1, &mut |glyph, x, y| glyphs.push((glyph.fill.x, glyph.fill.y, x, y)));
        glyphs.sort_unstable();
        glyphs
    }

    #[test]
    fn decomposed_vietnamese_looks_like_composed() {
        let decomposed = "Vie\u{323}\u{302}t đu\u{31B}o\u{31B}\u{300}ng A\u{306}\u{301}i\u{303}";
        assert_eq!(placed(decomposed), placed("Việt đường Ắĩ"));
    }

    #[test]
    fn every_letter_has_its_own_look_in_both_cases() {
        let accented = || ACCENTED.iter().flat_map(|entry| entry.1.chars());
        let letters = ('!'..='~').chain(accented()).chain(accented().flat_map(char::to_uppercase));
        let mut seen = vec![placed("\u{FFFD}")];
        for letter in letters {
            let look = placed(&letter.to_string());
            assert!(has(letter) && !seen.contains(&look), "{letter}");
            seen.push(look);
        }
    }

    #[test]
    fn a_letter_that_the_font_lacks_shows_as_a_box() {
        assert!(!has('兎'));
        assert_eq!(placed("兎"), placed("\u{FFFD}"));
    }
}
