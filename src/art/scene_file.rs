//! What a file in `assets/scenes/` says. `build.rs` reads each file's RON with these types and writes it in
//! nanoserde's binary form, so a mistake fails the build and the program starts sooner.

// For the code that nanoserde derives.
#![allow(clippy::question_mark)]

use nanoserde::{DeBin, DeRon, DeRonErr, DeRonState, SerBin};
use std::str::Chars;

/// In pixels of art: to the right, and up.
pub type Spot = (Amount, Amount);
/// From one amount to another.
pub type Span = (Amount, Amount);

#[derive(DeRon, SerBin, DeBin)]
pub struct Scene {
    /// Without one, it has its file's.
    pub framing: Option<Framing>,
    /// Defaults, which hold unless whoever uses the scene has set the same name.
    #[nserde(default)]
    pub values: Vec<(String, Amount)>,
    #[nserde(default)]
    pub colors: Vec<(String, Paint)>,
    #[nserde(default)]
    pub layers: Vec<Layer>,
}

/// How a scene is scaled and placed in the room that it is given.
#[derive(Clone, DeRon, SerBin, DeBin)]
pub struct Framing {
    /// The pixels of art that the room should hold, across and up.
    pub fit: Option<(f32, f32)>,
    /// The same for the whole frame.
    pub frame_fit: Option<(f32, f32)>,
    /// The least and the most units to a pixel of art.
    pub scale: (f32, f32),
    /// How far above the room's foot the origin is.
    pub horizon: Option<Amount>,
}

#[derive(DeRon, SerBin, DeBin)]
pub enum Layer {
    /// A sprite that stands on `at`, flipped if `flip` is odd. The frames of `play` and the offsets of `path` go
    /// round at `rate` beats a second, or else on the boards' shared beat.
    Sprite {
        name: String,
        at: Option<Spot>,
        frame: Option<Amount>,
        flip: Option<Amount>,
        tint: Option<Paint>,
        shadow: Option<bool>,
        play: Option<Vec<u8>>,
        path: Option<Vec<(f32, f32)>>,
        rate: Option<f32>,
    },
    /// A row of a sprite, across the frame unless `x` is given, and more rows `up_to` a height. Each tile is one of
    /// the frames in `variants`.
    Tiles {
        name: String,
        x: Option<Span>,
        y: Amount,
        up_to: Option<Amount>,
        shift: Option<Amount>,
        variants: Option<Vec<u8>>,
        flip: Option<bool>,
        turns: Option<u8>,
        tint: Option<Paint>,
    },
    /// A band, across the frame unless `x` is given.
    Fill {
        x: Option<Span>,
        y: Span,
        color: Paint,
    },
    Oval {
        at: Option<Spot>,
        radii: Spot,
        color: Paint,
    },
    /// Rings of light at these parts of the radius. High contrast leaves it out.
    Glow {
        at: Option<Spot>,
        radius: Amount,
        rings: Option<Vec<f32>>,
        color: Paint,
    },
    /// Another scene.
    Use(String),
    /// Another scene, moved.
    Put(String, Spot),
    /// Copies on a grid, across the frame unless `x` is given. `drift` is in pixels a second.
    Repeat {
        x: Option<Span>,
        y: Option<Span>,
        every: Spot,
        jitter: Option<Spot>,
        drift: Option<f32>,
        layers: Vec<Layer>,
    },
    /// Copies along a line.
    Along {
        from: Spot,
        to: Spot,
        sag: Option<Amount>,
        every: f32,
        layers: Vec<Layer>,
    },
    When(Condition, Vec<Layer>),
    Either(Condition, Vec<Layer>, Vec<Layer>),
    /// One of the layers, counting from 0 and wrapping round.
    Pick(Amount, Vec<Layer>),
    /// Layers that high contrast leaves out.
    Scenery(Vec<Layer>),
}

/// A number, or a sum such as `"50% height - 14, 28..52"`, which may end with its limits. Words side by side
/// are multiplied. Besides a scene's `values`, it may name:
///
/// - `left`, `right`, `top` and `bottom`, the frame's edges from the present origin, and the frame's `width`;
/// - `side` and `height`, which are half the room's width and its height, and `pixel`, the units to a pixel of art;
/// - `index` and `row`, which copy this is, and `along`, from 0 to 1 over an `Along` or a `Repeat`'s rows;
/// - `dice`, a whole number, and `luck`, from 0 to 1, which differ between copies and never change.
#[derive(Clone, SerBin, DeBin)]
pub struct Amount {
    /// Each is a number times the values that it names.
    pub terms: Vec<(f32, Vec<String>)>,
    pub least: Option<f32>,
    pub most: Option<f32>,
}

/// A colour such as `"leaves + 25% ink@60"`: a name, what is mixed into it, and its opacity in percent.
#[derive(Clone, SerBin, DeBin)]
pub struct Paint {
    pub base: String,
    pub mixed: Vec<(f32, String)>,
    pub opacity: Option<Amount>,
}

/// Such as `"width > 200 and night"`. It holds if each first amount exceeds its second.
#[derive(Clone, SerBin, DeBin)]
pub struct Condition {
    pub comparisons: Vec<(Amount, Amount)>,
}

fn number(word: &str) -> Option<f32> {
    let (digits, unit) = word.strip_suffix('%').map_or((word, 1.0), |digits| (digits, 0.01));
    Some(digits.parse::<f32>().ok()? * unit)
}

fn name(word: &str) -> Option<String> {
    let is_name =
        word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then(|| word.to_owned())
}

impl Amount {
    fn parse(text: &str) -> Option<Self> {
        let (sum, limits) = text.split_once(", ").unwrap_or((text, ".."));
        let (least, most) = limits.split_once("..")?;
        let limit = |word: &str| if word.is_empty() { Some(None) } else { number(word).map(Some) };
        let mut terms = Vec::new();
        for term in sum.replace(" - ", " + -").split(" + ") {
            let (mut factor, term) = term.strip_prefix('-').map_or((1.0, term), |rest| (-1.0, rest));
            let mut names = Vec::new();
            for word in term.split(' ') {
                match number(word) {
                    Some(number) => factor *= number,
                    None => names.push(name(word)?),
                }
            }
            terms.push((factor, names));
        }
        Some(Self { terms, least: limit(least)?, most: limit(most)? })
    }
}

impl Paint {
    fn parse(text: &str) -> Option<Self> {
        let (mixture, opacity) = match text.split_once('@') {
            Some((mixture, opacity)) => (mixture, Some(Amount::parse(opacity)?)),
            None => (text, None),
        };
        let mut parts = mixture.split(" + ");
        let base = name(parts.next()?)?;
        let mixed =
            parts.map(|part| part.split_once(' ').and_then(|(share, color)| number(share).zip(name(color))));
        Some(Self { base, mixed: mixed.collect::<Option<_>>()?, opacity })
    }
}

impl Condition {
    fn parse(text: &str) -> Option<Self> {
        let comparisons = text.split(" and ").map(|part| {
            let less = part.split_once(" < ").map(|(less, more)| (more, less));
            let (more, less) = less.or(part.split_once(" > ")).unwrap_or((part, "0"));
            Amount::parse(more).zip(Amount::parse(less))
        });
        Some(Self { comparisons: comparisons.collect::<Option<_>>()? })
    }
}

/// Reads a string or a number, and parses its text.
fn parsed<T>(state: &mut DeRonState, input: &mut Chars, parse: fn(&str) -> Option<T>) -> Result<T, DeRonErr> {
    let text = state.as_f64().map(|number| number.to_string()).or_else(|_| state.as_string())?;
    let value = parse(&text).ok_or_else(|| state.err_parse(&text))?;
    state.next_tok(input)?;
    Ok(value)
}

impl DeRon for Amount {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Self, DeRonErr> {
        parsed(state, input, Self::parse)
    }
}

impl DeRon for Paint {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Self, DeRonErr> {
        parsed(state, input, Self::parse)
    }
}

impl DeRon for Condition {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Self, DeRonErr> {
        parsed(state, input, Self::parse)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_a_sum_of_products_within_limits() {
        let Amount { terms, least, most } = Amount::parse("-50% wax top - 14 + side, ..52").unwrap();
        let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
        assert_eq!(terms, [(-0.5, names(&["wax", "top"])), (-14.0, names(&[])), (1.0, names(&["side"]))]);
        assert_eq!((least, most), (None, Some(52.0)));
    }

    #[test]
    fn a_mistake_names_its_line() {
        for wrong in [
            "y: (0, \"top-3\"), color: \"ink\"",
            "y: (0, 1), color: \"ink + gold\"",
            "y: (0, \"top, 3\"), color: \"ink\"",
        ] {
            let error =
                Scene::deserialize_ron(&format!("(layers: [\nFill({wrong}),\n])")).err().expect(wrong);
            assert_eq!(error.line, 1, "{wrong}");
        }
    }
}
