//! Reads the sprite sheets in `assets/sprites/`.

use super::color::SYMBOLS;

macro_rules! sheets {
    ($($name:literal)*) => {
        concat!($(embedded!("assets/sprites/", $name, ".txt"), "\n"),*)
    };
}

const SHEETS: &str = sheets!("icons" "frames" "dialogs" "title" "forest" "forest_scenery" "forest_tiles" "forest_trails" "ninja" "ninja_tiles" "ninja_map" "ninja_scenes" "maze" "maze_hall" "scroll" "scroll_room" "mending");

/// The colour of each ASCII character; transparent where it has none.
pub type Colors = [[u8; 4]; 128];

/// A sprite as its sheet gives it: frames side by side, one space apart.
#[derive(Clone)]
pub struct Drawing {
    pub name: &'static str,
    pub rows: Vec<&'static str>,
    /// Pairs such as `R>B`, for a recoloured copy.
    swaps: &'static str,
}

impl Drawing {
    pub fn colors(&self, palette: &Colors) -> Colors {
        let mut colors = *palette;
        for swap in self.swaps.split_ascii_whitespace() {
            if let [from, b'>', to] = *swap.as_bytes() {
                colors[usize::from(from)] = palette[usize::from(to)];
            }
        }
        colors
    }
}

/// The lines that are neither blank nor comments.
fn content(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().filter(|line| !line.is_empty() && *line != "#" && !line.starts_with("# "))
}

pub fn palette() -> Colors {
    let mut palette = [[0; 4]; 128];
    for &(symbol, rgba) in SYMBOLS {
        palette[usize::from(symbol)] = rgba;
    }
    palette
}

pub fn drawings() -> Vec<Drawing> {
    let mut drawings: Vec<Drawing> = Vec::new();
    for line in content(SHEETS) {
        let Some((name, copy)) = line.strip_prefix('[').and_then(|line| line.split_once(']')) else {
            drawings.last_mut().expect("a sheet begins with a name").rows.push(line);
            continue;
        };
        let copy = copy.trim_start_matches([' ', '=']);
        let (source, swaps) = copy.split_once(' ').unwrap_or((copy, ""));
        let rows = drawings.iter().find(|drawing| drawing.name == source).map(|source| source.rows.clone());
        drawings.push(Drawing { name, rows: rows.unwrap_or_default(), swaps });
    }
    drawings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_rectangular_uniquely_named_and_in_the_palette() {
        let (drawings, palette) = (drawings(), palette());
        for Drawing { name, rows, .. } in &drawings {
            assert_eq!(drawings.iter().filter(|other| other.name == *name).count(), 1, "{name}");
            assert!(!rows.is_empty(), "{name} has no rows");
            let width = rows[0].split(' ').next().unwrap().len();
            for row in rows {
                assert_eq!(row.len(), rows[0].len(), "{name}: {row}");
                assert!(row.split(' ').all(|frame| frame.len() == width), "{name}: {row}");
                let known = |symbol: u8| b". ".contains(&symbol) || palette[usize::from(symbol)][3] > 0;
                assert!(row.bytes().all(known), "{name}: {row}");
            }
        }
    }
}
