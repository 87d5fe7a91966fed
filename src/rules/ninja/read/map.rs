//! Reads a level's `map`.

use super::Reader;
use crate::rules::{
    fault::Fault,
    fields::Field,
    grid::{Cell, Grid},
    ninja::{validate::bad_size, Tile, MAX_SIDE},
    reading,
};

impl Reader {
    pub(super) fn map(&mut self, value: &Field<String>) -> Option<Grid<Tile>> {
        let map = self.value("map", value, "fault.ninja.text")?;
        // TOML drops a line break that follows the opening quotes, so count back from the closing ones.
        let first = value.line(&self.text);
        let top = reading::line_at(&*self.text, value.span.end).checked_sub(map.matches('\n').count());
        let mut rows = Vec::new();
        for (index, row) in map.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty()) {
            let line = top.filter(|&top| top >= first).map_or(first, |top| top + index);
            if let Some(letter) = row.chars().find(|&letter| reading::is_invisible(letter) && letter != '\t')
            {
                self.refuse(0, reading::invisible(letter).with("text", row).on_line(line));
                return None;
            }
            self.row_lines.push(line);
            rows.push(row);
        }
        let width = rows.first().map_or(0, |row| row.chars().count());
        if rows.is_empty() || width.max(rows.len()) > MAX_SIDE as usize {
            self.refuse(value.span.start, bad_size(width, rows.len()));
            return None;
        }
        let mut tiles = Grid::new(width as i32, rows.len() as i32, Tile::Floor);
        for (y, row) in rows.iter().enumerate() {
            let (line, found) = (self.row_lines[y], row.chars().count());
            if found != width {
                let fault = Fault::new("fault.ninja.ragged").with("found", found).with("width", width);
                self.refuse(0, fault.on_line(line));
            }
            for (x, symbol) in row.chars().take(width).enumerate() {
                match Tile::from_symbol(symbol) {
                    Some(tile) => tiles[Cell::new(x as i32, y as i32)] = tile,
                    None => self.refuse(0, unknown_tile(symbol).on_line(line)),
                }
            }
        }
        Some(tiles)
    }
}

fn unknown_tile(symbol: char) -> Fault {
    let other_case = [symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase()];
    let meant = other_case.into_iter().find(|&known| Tile::from_symbol(known).is_some());
    let fault = Fault::new("fault.ninja.tile").with("symbol", symbol).with("symbols", Tile::SYMBOLS);
    fault.suggesting(meant.map(String::from))
}
