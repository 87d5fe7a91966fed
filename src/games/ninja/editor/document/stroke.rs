//! Strokes on the board. A finger, the mouse and the keys all come down to `press`, `drag` and `release`.

use super::{Document, Mode};
use crate::{
    games::ninja::editor::{edits, tools::Tool},
    rules::{
        fault::Fault,
        grid::{Cell, Dir},
        ninja::{Draft, Guard, Kind, Tile, DEFAULT_TRIGGER, MAX_GUARDS},
    },
};

pub(super) enum Stroke {
    Painting(Tile),
    Erasing,
    /// One tile that follows the drag. The draft is as it was before the stroke.
    Placing(Tile, Draft),
    /// The piece from this cell. Each step starts from the earlier draft, so pieces passed over are kept.
    Moving(Cell, Draft),
    /// A route, or lamps that are switched on or off.
    Drawing(usize, bool),
}

impl Document {
    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn press(&mut self, cell: Cell) {
        self.release();
        self.cursor = cell;
        let (piece, tile) = (edits::piece_at(&self.draft, cell), self.draft.tiles[cell]);
        let stroke = match (self.mode, self.tool, piece) {
            (Mode::Moving(from), ..) => {
                self.mode = Mode::Tool;
                Stroke::Moving(from, self.draft.clone())
            }
            (Mode::Drawing(guard), ..) => {
                let lit = matches!(&self.draft.guards[guard], Guard::Blinking { cells, .. } if cells.contains(&cell));
                Stroke::Drawing(guard, !lit)
            }
            (_, Tool::Select, None | Some(Tool::Paint(Tile::Wall))) => return,
            (_, Tool::Select, _) => Stroke::Moving(cell, self.draft.clone()),
            (_, Tool::Erase, _) => Stroke::Erasing,

            // With any tool, a guard, the start or the goal is picked up and not covered.
            _ if edits::is_taken(&self.draft, cell) && !self.tool.goes_with(tile, piece) => {
                self.rotate_on_release = piece == Some(self.tool);
                Stroke::Moving(cell, self.draft.clone())
            }
            (_, Tool::Place(kind), _) => return self.place(kind),
            (_, Tool::Paint(Tile::OneWay(_)), Some(Tool::Paint(Tile::OneWay(_)))) => {
                self.rotate_on_release = true;
                Stroke::Painting(tile)
            }
            (_, Tool::Paint(Tile::Start), _) => Stroke::Placing(Tile::Start, self.draft.clone()),
            (_, tool @ (Tool::Princess | Tool::Paint(Tile::Goal)), _) => {
                let princess =
                    (tool == Tool::Princess).then(|| self.draft.princess.unwrap_or(DEFAULT_TRIGGER));
                Stroke::Placing(Tile::Goal, Draft { princess, ..self.draft.clone() })
            }
            (_, Tool::Paint(paint @ (Tile::Key(_) | Tile::Door(_))), _) if paint != tile => {
                Stroke::Placing(paint, self.draft.clone())
            }
            (_, Tool::Paint(paint), _) => Stroke::Painting(if paint == tile { Tile::Floor } else { paint }),
        };
        self.stroke = Some(stroke);
        self.apply_stroke();
    }

    fn place(&mut self, kind: Kind) {
        let (cell, index) = (self.cursor, self.draft.guards.len());
        if index >= MAX_GUARDS {
            self.refusal = Some(Fault::new("fault.ninja.guards").with("most", MAX_GUARDS));
            return;
        }
        self.change(|draft| {
            if draft.tiles[cell] == Tile::Wall {
                draft.tiles[cell] = Tile::Floor;
            }
            draft.guards.push(Guard::new(kind, cell));
        });
        if self.draft.guards.len() == index {
            return;
        }
        if matches!(kind, Kind::Patrolling | Kind::Blinking) {
            (self.mode, self.stroke) = (Mode::Drawing(index), Some(Stroke::Drawing(index, true)));
        } else {
            self.stroke = Some(Stroke::Moving(cell, self.draft.clone()));
        }
    }

    /// Goes on to `to` cell by cell, so that a fast stroke leaves no gaps. With no stroke, only the
    /// cursor moves.
    pub fn drag(&mut self, to: Cell) {
        let to = edits::nearest(&self.draft, to);
        while let Some(dir) = Dir::toward(self.cursor, to) {
            if let Some(Stroke::Painting(Tile::OneWay(way))) = &mut self.stroke {
                *way = dir;
                self.apply_stroke();
            }
            (self.cursor, self.rotate_on_release) = (self.cursor.step(dir), false);
            self.apply_stroke();
        }
    }

    /// Applies the stroke at the cursor.
    fn apply_stroke(&mut self) {
        let (Some(stroke), cell) = (self.stroke.take(), self.cursor) else { return };
        let (mut blocked, tool) = (false, self.tool);
        self.change(|draft| match stroke {
            // A stroke that began by taking a tile away takes only more of the same.
            Stroke::Painting(Tile::Floor) if tool != Tool::Paint(draft.tiles[cell]) => {}
            Stroke::Painting(tile) => {
                let under_guard = tile.is_plain() && draft.tiles[cell].is_plain();
                if under_guard || !edits::is_taken(draft, cell) {
                    draft.tiles[cell] = tile;
                }
            }
            Stroke::Placing(tile, ref before)
                if edits::is_taken(before, cell) && before.tiles[cell] != tile => {}
            Stroke::Moving(from, ref before) if edits::is_taken(before, cell) && from != cell => {}
            Stroke::Erasing => edits::erase(draft, cell),
            Stroke::Placing(tile, ref before) => {
                *draft = before.clone();
                edits::paint(draft, cell, tile);
            }
            Stroke::Moving(from, ref before) => {
                *draft = before.clone();
                if from != cell {
                    edits::move_piece(draft, from, cell);
                }
            }
            Stroke::Drawing(guard, on) => match &mut draft.guards[guard] {
                Guard::Blinking { cells, .. } if !on => cells.retain(|&lamp| lamp != cell),
                Guard::Blinking { cells, at, .. } if cell != *at && !cells.contains(&cell) => {
                    cells.push(cell)
                }
                Guard::Patrolling { .. } => blocked = !edits::extend_route(draft, guard, cell),
                _ => {}
            },
        });
        if blocked {
            self.refusal = Some(Fault::new("editor.no_way"));
        }
        self.stroke = Some(stroke);
    }

    pub fn release(&mut self) {
        self.stroke = None;
        if std::mem::take(&mut self.in_undo_step) && self.undo_stack.last() == Some(&self.draft) {
            self.undo_stack.pop();
        }
        if std::mem::take(&mut self.rotate_on_release) {
            self.rotate();
        }
    }
}
