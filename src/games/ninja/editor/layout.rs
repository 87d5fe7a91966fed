//! Where the board, the line of advice and the dock go.

use super::tools::{FIRST_PIECE, TOOLS};
use crate::{
    art::geometry::Rect,
    rules::{grid::Grid, ninja::Tile},
    ui::{painter::GAP, view::View},
};

/// Between the dock's buttons.
pub const BUTTON_GAP: f32 = 2.0;
/// The height that the piece's numbers and the solver's report need, to stay open below the buttons.
pub const ROOM_FOR_FORM: f32 = 200.0;
/// The window that a framed dock needs, and the width that it takes.
const ROOM_FOR_FRAME: (f32, f32) = (1180.0, 660.0);
const FRAMED_WIDTH: f32 = 480.0;
const ROOM_FOR_ADVICE: f32 = 76.0;
/// The buttons' widths in columns, apart from the tools.
const OTHER_COLUMNS: usize = 8;

pub struct Layout {
    pub board: Rect,
    pub message: Rect,
    pub dock: Rect,
    pub columns: usize,
    /// Whether every tool has a button, or the pieces share one.
    pub palette: bool,
    /// Whether the dock has room for a frame and large pieces.
    pub framed: bool,
    /// Whether a panel has the dock's place.
    pub panel_in_dock: bool,
}

impl Layout {
    /// The board makes way for an open panel if there is room for both.
    pub fn new(view: &View, tiles: &Grid<Tile>, panel: bool) -> Self {
        let (mut board, pitch) = (view.below_header(), view.target + BUTTON_GAP);
        let height =
            |columns: usize, tools: usize| (tools + OTHER_COLUMNS).div_ceil(columns) as f32 * pitch + GAP;
        let (columns, palette, panel_in_dock, dock);
        let mut message = None;
        let framed = !view.is_portrait() && board.w >= ROOM_FOR_FRAME.0 && board.h >= ROOM_FOR_FRAME.1;
        if view.is_portrait() {
            columns = if board.w - GAP + BUTTON_GAP >= 8.0 * pitch { 8 } else { 6 };
            palette = board.h - height(columns, TOOLS.len()) >= 440.0;
            panel_in_dock = panel && board.h >= 560.0;
            let buttons = height(columns, if palette { TOOLS.len() } else { 2 * FIRST_PIECE });
            let full_board = board.w * tiles.height() as f32 / tiles.width() as f32;
            let sheet = (board.h - full_board).clamp(0.54 * board.h, 0.7 * board.h).floor();
            dock = board.cut_bottom(if panel_in_dock { sheet } else { buttons });
            message = panel_in_dock.then(Rect::default);
        } else {
            columns = [4, 6, 8][usize::from(board.w >= 640.0) + usize::from(board.w >= 960.0)];
            palette = columns > 4 && board.h >= height(columns, TOOLS.len());
            panel_in_dock = panel && board.w >= 700.0;
            let roomy = columns == 8 || panel_in_dock;
            let width = if roomy { 8.0 * (pitch + 4.0) } else { columns as f32 * pitch } + GAP;
            dock = board.cut_right(if framed { FRAMED_WIDTH } else { width });
            // In a low window the board needs all the height, and the dock has some to spare.
            let spare = dock.h - height(columns, TOOLS.len());
            if palette && (ROOM_FOR_ADVICE..ROOM_FOR_FORM).contains(&spare) {
                message = Some({ dock }.cut_bottom(spare));
            }
        }
        // A tall window has height to spare, which the advice shares with a small map.
        let advice =
            (board.h - board.w).clamp(if board.w < 400.0 || framed { 66.0 } else { 48.0 }, ROOM_FOR_ADVICE);
        let message = message.unwrap_or_else(|| board.cut_bottom(advice));
        Self { board, message, dock, columns, palette, framed, panel_in_dock }
    }
}
