//! Which bits say what. Codes live on in links, so a change here needs a new format.
//! Format 2 is format 1 with the author, the briefing and the tileset after the name.
//! Format 3 is format 2 with a fifth bit in the index of a rare tile, for Red, the knight and wolves.

use super::bits::{Reader, Writer};
use crate::rules::{
    grid::{Cell, Dir, Grid},
    ninja::{Draft, Guard, Kind, Slant, Tile},
};

const SIDE_BITS: u32 = 5;
const KIND_BITS: u32 = 3;
const _: () = assert!(Kind::ALL.len() <= 1 << KIND_BITS, "another kind of guard needs a new format");

/// The oldest format that holds all of `draft`, which gives the shortest code. Ids in the save are checksums of it.
pub fn format_for(draft: &Draft) -> u64 {
    if draft.format() > 1 {
        3
    } else if draft.texts()[1..].iter().all(|text| text.1.is_empty()) {
        1
    } else {
        2
    }
}

fn tile_bits(format: u64) -> u32 {
    4 + u32::from(format >= 3)
}

pub fn write(draft: &Draft, out: &mut Writer) {
    let (tiles, format) = (&draft.tiles, format_for(draft));
    out.fixed(tiles.width() as u32 - 1, SIDE_BITS);
    out.fixed(tiles.height() as u32 - 1, SIDE_BITS);
    // Floor is 0, wall is 10, and the rare tiles are 11 and their index.
    for cell in tiles.cells() {
        match Tile::ALL.iter().position(|&tile| tile == tiles[cell]).unwrap_or(0) as u32 {
            0 => out.flag(false),
            1 => out.fixed(0b10, 2),
            index => {
                out.fixed(0b11, 2);
                out.fixed(index, tile_bits(format));
            }
        }
    }
    out.flag(draft.undo);
    out.flag(draft.preview);
    for number in [draft.stones, draft.warm_turns, draft.princess.unwrap_or(0)] {
        out.number(number.into());
    }
    out.number(draft.guards.len() as u32);
    for guard in &draft.guards {
        write_guard(guard, tiles, out);
    }
    write_text(&draft.name, out);
    if format >= 2 {
        for text in [&draft.author, &draft.briefing, &draft.tileset] {
            write_text(text, out);
        }
    }
}

pub fn read(format: u64, bits: &mut Reader) -> Option<Draft> {
    let (width, height) = (bits.fixed(SIDE_BITS)? as i32 + 1, bits.fixed(SIDE_BITS)? as i32 + 1);
    let mut draft = Draft::new(Grid::new(width, height, Tile::Floor));
    for cell in draft.tiles.cells() {
        if bits.flag()? {
            draft.tiles[cell] = if bits.flag()? {
                *Tile::ALL.get(bits.fixed(tile_bits(format))? as usize)?
            } else {
                Tile::Wall
            };
        }
    }
    (draft.undo, draft.preview) = (bits.flag()?, bits.flag()?);
    (draft.stones, draft.warm_turns, draft.princess) = (byte(bits)?, byte(bits)?, optional(bits)?);
    for _ in 0..byte(bits)? {
        draft.guards.push(read_guard(&draft.tiles, bits)?);
    }
    draft.name = read_text(bits)?;
    if format >= 2 {
        (draft.author, draft.briefing, draft.tileset) =
            (read_text(bits)?, read_text(bits)?, read_text(bits)?);
    }
    (bits.is_spent() && format_for(&draft) <= format).then_some(draft)
}

fn write_text(text: &str, out: &mut Writer) {
    out.number(text.len() as u32);
    for byte in text.bytes() {
        out.fixed(byte.into(), 8);
    }
}

fn read_text(bits: &mut Reader) -> Option<String> {
    let bytes = (0..bits.number()?).map(|_| Some(bits.fixed(8)? as u8)).collect::<Option<_>>()?;
    String::from_utf8(bytes).ok()
}

fn write_guard(guard: &Guard, tiles: &Grid<Tile>, out: &mut Writer) {
    out.fixed(guard.kind() as u32, KIND_BITS);
    write_cell(guard.at(), tiles, out);
    match *guard {
        Guard::Static { radius: reach, regrow: turns, .. }
        | Guard::Suspicion { range: reach, forgets: turns, .. } => {
            out.number(reach.into());
            out.number(turns.unwrap_or(0).into());
        }
        Guard::Rotating { facing, range: reach, .. } | Guard::Chaser { facing, radius: reach, .. } => {
            out.fixed(facing as u32, 2);
            out.number(reach.into());
        }
        Guard::Blinking { ref cells, on, .. } => {
            out.flag(on);
            // Many cells are shorter as a bit for each cell of the board. Their order means nothing.
            let as_mask = cells.len() as u32 * cell_bits(tiles) > area(tiles);
            out.flag(as_mask);
            if as_mask {
                tiles.cells().for_each(|cell| out.flag(cells.contains(&cell)));
            } else {
                write_list(cells, tiles, out);
            }
        }
        Guard::Patrolling { ref path } => write_list(&path[1..], tiles, out),
        Guard::Mirror { slant, .. } => out.fixed(slant as u32, 1),
        Guard::Sniper { facing, .. } => out.fixed(facing as u32, 2),
    }
}

fn read_guard(tiles: &Grid<Tile>, bits: &mut Reader) -> Option<Guard> {
    let (kind, at) = (Kind::ALL[bits.fixed(KIND_BITS)? as usize], read_cell(tiles, bits)?);
    let dir = |bits: &mut Reader| Some(Dir::ALL[bits.fixed(2)? as usize]);
    Some(match kind {
        Kind::Static => Guard::Static { at, radius: byte(bits)?, regrow: optional(bits)? },
        Kind::Suspicion => Guard::Suspicion { at, range: byte(bits)?, forgets: optional(bits)? },
        Kind::Rotating => Guard::Rotating { at, facing: dir(bits)?, range: byte(bits)? },
        Kind::Chaser => Guard::Chaser { at, facing: dir(bits)?, radius: byte(bits)? },
        Kind::Blinking => {
            let (on, mut cells) = (bits.flag()?, Vec::new());
            if bits.flag()? {
                for cell in tiles.cells() {
                    cells.extend(bits.flag()?.then_some(cell));
                }
            } else {
                cells = read_list(cells, tiles, bits)?;
            }
            Guard::Blinking { at, cells, on }
        }
        Kind::Patrolling => Guard::Patrolling { path: read_list(vec![at], tiles, bits)? },
        Kind::Mirror => Guard::Mirror { at, slant: Slant::ALL[bits.fixed(1)? as usize] },
        Kind::Sniper => Guard::Sniper { at, facing: dir(bits)? },
    })
}

fn area(tiles: &Grid<Tile>) -> u32 {
    (tiles.width() * tiles.height()) as u32
}

/// At least one, so that reading a list always uses bits up.
fn cell_bits(tiles: &Grid<Tile>) -> u32 {
    (area(tiles) - 1).max(1).ilog2() + 1
}

fn write_cell(cell: Cell, tiles: &Grid<Tile>, out: &mut Writer) {
    out.fixed((cell.y * tiles.width() + cell.x) as u32, cell_bits(tiles));
}

fn read_cell(tiles: &Grid<Tile>, bits: &mut Reader) -> Option<Cell> {
    let index = bits.fixed(cell_bits(tiles))? as i32;
    Some(Cell::new(index % tiles.width(), index / tiles.width()))
}

fn write_list(cells: &[Cell], tiles: &Grid<Tile>, out: &mut Writer) {
    out.number(cells.len() as u32);
    cells.iter().for_each(|&cell| write_cell(cell, tiles, out));
}

/// Adds a list to `cells`.
fn read_list(mut cells: Vec<Cell>, tiles: &Grid<Tile>, bits: &mut Reader) -> Option<Vec<Cell>> {
    for _ in 0..bits.number()? {
        cells.push(read_cell(tiles, bits)?);
    }
    Some(cells)
}

fn byte(bits: &mut Reader) -> Option<u8> {
    bits.number()?.try_into().ok()
}

/// A number that is at least 1 if it is there, and written as 0 if not.
fn optional(bits: &mut Reader) -> Option<Option<u8>> {
    byte(bits).map(|number| (number > 0).then_some(number))
}
