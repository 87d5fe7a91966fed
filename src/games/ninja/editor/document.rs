//! A draft under edit, with the selected tool, the cursor, and undo and redo.

use super::{edits, resize::Resizing, tools::Tool};
use crate::rules::{
    fault::Fault,
    grid::{Cell, Dir},
    ninja::{Draft, Guard, Kind, Tile, DEFAULT_TRIGGER, MAX_BYTES, MAX_GUARDS, MAX_WOLVES},
};

const MOST_UNDOS: usize = 500;

/// What the next press on the board is for, if not for the tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Tool,
    /// The route or the lamps of this guard.
    Drawing(usize),
    /// Where the piece on this cell goes.
    Moving(Cell),
}

enum Stroke {
    Painting(Tile),
    Erasing,
    /// One tile that follows the drag. The draft is as it was before the stroke.
    Placing(Tile, Draft),
    /// The piece from this cell. Each step starts from the earlier draft, so pieces passed over are kept.
    Moving(Cell, Draft),
    /// A route, or lamps that are switched on or off.
    Drawing(usize, bool),
}

pub struct Document {
    pub draft: Draft,
    pub tool: Tool,
    pub cursor: Cell,
    pub mode: Mode,
    /// Why the last edit was not made.
    pub refusal: Option<Fault>,
    /// How many pieces are off the board, just after a resize or a shift has put more there.
    pub cut_off: Option<usize>,
    resizing: Option<Resizing>,
    stroke: Option<Stroke>,
    /// A click rotates the piece, but a drag moves it.
    rotate_on_release: bool,
    /// Whether changes still join the last step of `undo_stack`.
    in_undo_step: bool,
    undo_stack: Vec<Draft>,
    redo_stack: Vec<Draft>,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        Self {
            cursor: Cell::new((draft.tiles.width() - 1) / 2, (draft.tiles.height() - 1) / 2),
            draft,
            tool: Tool::Paint(Tile::Wall),
            mode: Mode::Tool,
            refusal: None,
            cut_off: None,
            resizing: None,
            stroke: None,
            rotate_on_release: false,
            in_undo_step: false,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
        }
    }

    /// The cell of the piece that Rotate and Adjust act on.
    pub fn selected_cell(&self) -> Cell {
        match self.mode {
            Mode::Tool => self.cursor,
            Mode::Drawing(guard) => edits::nearest(&self.draft, self.draft.guards[guard].at()),
            Mode::Moving(cell) => cell,
        }
    }

    /// Ends any stroke and mode, with the cursor on the piece that they were for.
    pub fn finish(&mut self) {
        self.release();
        (self.cursor, self.mode) = (self.selected_cell(), Mode::Tool);
    }

    /// Makes one change, as one step for undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.finish();
        self.change(change);
        self.release();
    }

    /// Gives the board another size, and moves all on it by `shift`.
    pub fn resize(&mut self, width: i32, height: i32, shift: Cell) {
        let ongoing = self.resizing.take().filter(|resizing| resizing.led_to(&self.draft));
        let mut resizing = ongoing.unwrap_or_else(|| Resizing::new(&self.draft));
        let before = resizing.cut_off;
        resizing.step(width, height, shift);
        self.edit(|draft| {
            (draft.tiles, draft.guards) = (resizing.result.tiles.clone(), resizing.result.guards.clone())
        });
        self.cut_off = (resizing.cut_off > before).then_some(resizing.cut_off);
        self.resizing = Some(resizing);
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft == self.draft {
            return;
        }
        // A longer text could not be read back.
        if draft.to_toml().len() > MAX_BYTES {
            self.refusal = Some(Fault::new("fault.ninja.too_long").with("most", MAX_BYTES / 1024));
            return;
        }
        let old = std::mem::replace(&mut self.draft, draft);
        if !std::mem::replace(&mut self.in_undo_step, true) {
            self.undo_stack.drain(..self.undo_stack.len().saturating_sub(MOST_UNDOS - 1));
            self.undo_stack.push(old);
            self.redo_stack.clear();
        }
        self.cursor = edits::nearest(&self.draft, self.cursor);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.release();
        if let Some(draft) = self.undo_stack.pop() {
            let undone = self.restore(draft);
            self.redo_stack.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.release();
        if let Some(draft) = self.redo_stack.pop() {
            let earlier = self.restore(draft);
            self.undo_stack.push(earlier);
        }
    }

    /// Returns the draft that this one replaces.
    fn restore(&mut self, draft: Draft) -> Draft {
        // Drawing a route goes on after one of its legs is undone.
        if !matches!(self.mode, Mode::Drawing(_)) || draft.guards.len() != self.draft.guards.len() {
            self.mode = Mode::Tool;
        }
        self.cursor = edits::nearest(&draft, self.cursor);
        std::mem::replace(&mut self.draft, draft)
    }

    pub fn can_rotate(&self) -> bool {
        edits::rotate(&mut self.draft.clone(), self.selected_cell())
    }

    pub fn rotate(&mut self) {
        let cell = self.selected_cell();
        let guard = edits::guard_at(&self.draft, cell);
        self.edit(|draft| _ = edits::rotate(draft, cell));
        // A patroller that is turned round starts from the other end.
        self.cursor = guard.map_or(cell, |guard| edits::nearest(&self.draft, self.draft.guards[guard].at()));
    }

    // Strokes. A finger, the mouse and the keys all come down to `press`, `drag` and `release`.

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

            // With any tool, a guard, a hero, a wolf or the goal is picked up and not covered.
            _ if edits::is_taken(&self.draft, cell) && !self.tool.goes_with(tile, piece) => {
                self.rotate_on_release = piece == Some(self.tool);
                Stroke::Moving(cell, self.draft.clone())
            }
            (_, Tool::Place(kind), _) => return self.place(kind),
            (_, Tool::Paint(Tile::OneWay(_)), Some(Tool::Paint(Tile::OneWay(_)))) => {
                self.rotate_on_release = true;
                Stroke::Painting(tile)
            }
            (_, Tool::Paint(Tile::Wolf), _)
                if self.draft.find(&|tile| tile == Tile::Wolf).len() >= MAX_WOLVES =>
            {
                self.refusal = Some(Fault::new("fault.ninja.wolves").with("most", MAX_WOLVES));
                return;
            }
            (_, Tool::Paint(piece @ (Tile::Start | Tile::Red | Tile::Knight | Tile::Wolf)), _) => {
                Stroke::Placing(piece, self.draft.clone())
            }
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

    /// Begins to erase, whatever the tool is.
    pub fn press_to_erase(&mut self, cell: Cell) {
        self.finish();
        (self.cursor, self.stroke) = (cell, Some(Stroke::Erasing));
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
