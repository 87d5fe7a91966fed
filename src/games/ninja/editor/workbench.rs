//! A draft under edit: the tool in hand, the cursor, strokes on the board, undo and redo.
//! A finger, the mouse and the keys all come down to `press`, `drag` and `lift`.

use super::{edits, tools::Tool};
use crate::rules::{
    fault::Fault,
    grid::{Cell, Dir},
    ninja::{Draft, Guard, Kind, Tile, DEFAULT_TRIGGER, MAX_BYTES, MAX_GUARDS},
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
    /// One tile, which follows the drag, on this earlier draft.
    Setting(Tile, Draft),
    /// The piece on a cell of this earlier draft, so that passing over others does them no harm.
    Carrying(Cell, Draft),
    /// A route, or lamps that are switched on or off.
    Drawing(usize, bool),
}

pub struct Workbench {
    pub draft: Draft,
    pub tool: Tool,
    pub cursor: Cell,
    pub mode: Mode,
    /// Why the last edit was not made.
    pub refusal: Option<Fault>,
    stroke: Option<Stroke>,
    /// Lifting turns the piece, unless it is dragged first.
    turn_due: bool,
    /// Whether changes still join the last step of `past`.
    joining: bool,
    past: Vec<Draft>,
    future: Vec<Draft>,
}

impl Workbench {
    pub fn new(draft: Draft) -> Self {
        Self {
            cursor: Cell::new((draft.tiles.width() - 1) / 2, (draft.tiles.height() - 1) / 2),
            draft,
            tool: Tool::Paint(Tile::Wall),
            mode: Mode::Tool,
            refusal: None,
            stroke: None,
            turn_due: false,
            joining: false,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    /// The cell of the piece that is turned and tuned.
    pub fn chosen(&self) -> Cell {
        match self.mode {
            Mode::Tool => self.cursor,
            Mode::Drawing(guard) => edits::nearest(&self.draft, self.draft.guards[guard].at()),
            Mode::Moving(cell) => cell,
        }
    }

    /// Ends any stroke and mode, with the cursor on the piece that they were for.
    pub fn settle(&mut self) {
        self.lift();
        (self.cursor, self.mode) = (self.chosen(), Mode::Tool);
    }

    /// Makes one change, as one step for undo.
    pub fn edit(&mut self, change: &dyn Fn(&mut Draft)) {
        self.settle();
        self.change(change);
        self.lift();
    }

    fn change(&mut self, change: &dyn Fn(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft == self.draft {
            return;
        }
        // A longer text could not be read back.
        if draft.to_toml().len() > MAX_BYTES {
            return self.refusal = Some(Fault::new("fault.ninja.too_long").with("most", MAX_BYTES / 1024));
        }
        let old = std::mem::replace(&mut self.draft, draft);
        if !std::mem::replace(&mut self.joining, true) {
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS - 1));
            self.past.push(old);
            self.future.clear();
        }
        self.cursor = edits::nearest(&self.draft, self.cursor);
    }

    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.past } else { &self.future }.is_empty()
    }

    /// Undo, or redo.
    pub fn travel(&mut self, back: bool) {
        self.lift();
        let (from, to) =
            if back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let Some(draft) = from.pop() else { return };
        // A route can be drawn on after one of its legs is undone.
        if !matches!(self.mode, Mode::Drawing(_)) || draft.guards.len() != self.draft.guards.len() {
            self.mode = Mode::Tool;
        }
        to.push(std::mem::replace(&mut self.draft, draft));
        self.cursor = edits::nearest(&self.draft, self.cursor);
    }

    pub fn can_turn(&self) -> bool {
        edits::turn(&mut self.draft.clone(), self.chosen())
    }

    pub fn turn(&mut self) {
        let cell = self.chosen();
        let guard = edits::guard_at(&self.draft, cell);
        self.edit(&|draft| _ = edits::turn(draft, cell));
        // A patroller that is turned round starts from the other end.
        self.cursor = guard.map_or(cell, |guard| edits::nearest(&self.draft, self.draft.guards[guard].at()));
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn press(&mut self, cell: Cell) {
        self.lift();
        self.cursor = cell;
        let (piece, tile) = (edits::piece_at(&self.draft, cell), self.draft.tiles[cell]);
        let stroke = match (self.mode, self.tool, piece) {
            (Mode::Moving(from), ..) => {
                self.mode = Mode::Tool;
                Stroke::Carrying(from, self.draft.clone())
            }
            (Mode::Drawing(guard), ..) => {
                let lit = matches!(&self.draft.guards[guard], Guard::Blinking { cells, .. } if cells.contains(&cell));
                Stroke::Drawing(guard, !lit)
            }
            (_, Tool::Select, None | Some(Tool::Paint(Tile::Wall))) => return,
            (_, Tool::Select, _) => Stroke::Carrying(cell, self.draft.clone()),
            (_, Tool::Erase, _) => Stroke::Erasing,

            // Whatever is in hand, a guard, the start or the goal is picked up and not covered.
            _ if edits::is_taken(&self.draft, cell) && !self.tool.goes_with(tile, piece) => {
                self.turn_due = piece == Some(self.tool);
                Stroke::Carrying(cell, self.draft.clone())
            }
            (_, Tool::Place(kind), _) => return self.place(kind),
            (_, Tool::Paint(Tile::OneWay(_)), Some(Tool::Paint(Tile::OneWay(_)))) => {
                self.turn_due = true;
                Stroke::Painting(tile)
            }
            (_, Tool::Paint(Tile::Start), _) => Stroke::Setting(Tile::Start, self.draft.clone()),
            (_, tool @ (Tool::Princess | Tool::Paint(Tile::Goal)), _) => {
                let princess =
                    (tool == Tool::Princess).then(|| self.draft.princess.unwrap_or(DEFAULT_TRIGGER));
                Stroke::Setting(Tile::Goal, Draft { princess, ..self.draft.clone() })
            }
            (_, Tool::Paint(paint @ (Tile::Key(_) | Tile::Door(_))), _) if paint != tile => {
                Stroke::Setting(paint, self.draft.clone())
            }
            (_, Tool::Paint(paint), _) => Stroke::Painting(if paint == tile { Tile::Floor } else { paint }),
        };
        self.stroke = Some(stroke);
        self.dab();
    }

    fn place(&mut self, kind: Kind) {
        let (cell, index) = (self.cursor, self.draft.guards.len());
        if index >= MAX_GUARDS {
            return self.refusal = Some(Fault::new("fault.ninja.guards").with("most", MAX_GUARDS));
        }
        self.change(&|draft| {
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
            self.stroke = Some(Stroke::Carrying(cell, self.draft.clone()));
        }
    }

    /// Goes on to `to` cell by cell, so that a fast stroke leaves no gaps. With no stroke, only the
    /// cursor moves.
    pub fn drag(&mut self, to: Cell) {
        let to = edits::nearest(&self.draft, to);
        while let Some(dir) = Dir::toward(self.cursor, to) {
            if let Some(Stroke::Painting(Tile::OneWay(way))) = &mut self.stroke {
                *way = dir;
                self.dab();
            }
            (self.cursor, self.turn_due) = (self.cursor.step(dir), false);
            self.dab();
        }
    }

    /// Applies the stroke at the cursor.
    fn dab(&mut self) {
        let (Some(stroke), cell) = (self.stroke.take(), self.cursor) else { return };
        let (blocked, tool) = (std::cell::Cell::new(false), self.tool);
        self.change(&|draft| match stroke {
            // A stroke that began by taking a tile away takes only more of the same.
            Stroke::Painting(Tile::Floor) if tool != Tool::Paint(draft.tiles[cell]) => {}
            Stroke::Painting(tile) => {
                let under_guard = tile.is_plain() && draft.tiles[cell].is_plain();
                if under_guard || !edits::is_taken(draft, cell) {
                    draft.tiles[cell] = tile;
                }
            }
            Stroke::Setting(tile, ref before)
                if edits::is_taken(before, cell) && before.tiles[cell] != tile => {}
            Stroke::Carrying(from, ref before) if edits::is_taken(before, cell) && from != cell => {}
            Stroke::Erasing => edits::erase(draft, cell),
            Stroke::Setting(tile, ref before) => {
                *draft = before.clone();
                edits::paint(draft, cell, tile);
            }
            Stroke::Carrying(from, ref before) => {
                *draft = before.clone();
                if from != cell {
                    edits::carry(draft, from, cell);
                }
            }
            Stroke::Drawing(guard, on) => match &mut draft.guards[guard] {
                Guard::Blinking { cells, .. } if !on => cells.retain(|&lamp| lamp != cell),
                Guard::Blinking { cells, at, .. } if cell != *at && !cells.contains(&cell) => {
                    cells.push(cell)
                }
                Guard::Patrolling { .. } => blocked.set(!edits::lead(draft, guard, cell)),
                _ => {}
            },
        });
        if blocked.get() {
            self.refusal = Some(Fault::new("editor.no_way"));
        }
        self.stroke = Some(stroke);
    }

    pub fn lift(&mut self) {
        self.stroke = None;
        if std::mem::take(&mut self.joining) && self.past.last() == Some(&self.draft) {
            self.past.pop();
        }
        if std::mem::take(&mut self.turn_due) {
            self.turn();
        }
    }
}
