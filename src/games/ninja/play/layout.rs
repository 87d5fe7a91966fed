//! Where the board, the message and the buttons go. It depends on the window alone, so nothing
//! moves under a finger while a level is played.

use crate::{
    art::geometry::Rect,
    rules::ninja::Level,
    ui::{painter::GAP, view::View},
};

/// Below this many logical pixels across, the window is taken to be held in the hands.
const HANDHELD: f32 = 600.0;
const MESSAGE_HEIGHT: f32 = 72.0;
/// The narrowest column that holds a message or a pad.
const SIDE: f32 = 216.0;
const WIDEST_SIDE: f32 = 260.0;
const WIDEST_TOOLS: f32 = 620.0;
pub const KEY_GAP: f32 = 4.0;
/// From the edge of a side panel to its tools.
pub const PANEL_MARGIN: f32 = 14.0;

/// The room that the outcome's panel would like.
const PANEL: (f32, f32) = (440.0, 530.0);

/// Where a won board and the outcome's panel go, side by side or one above the other.
pub fn board_and_panel(view: &View, level: &Level) -> (Rect, Rect) {
    let mut area = view.below_header();
    if view.is_portrait() {
        let full = area.w * level.tiles.height() as f32 / level.tiles.width() as f32;
        let board = area.cut_top((area.h - PANEL.1).max(0.3 * area.h).min(full + GAP));
        return (board, area);
    }
    area = area.centered(area.w.min(area.h + PANEL.0 + 4.0 * GAP), area.h);
    let panel = area.cut_right(PANEL.0.min(0.62 * area.w));
    (area.inset(GAP, GAP), panel)
}

pub struct Layout {
    pub board: Rect,
    pub message: Rect,
    /// The tools fill this in rows of `columns`.
    pub tools: Rect,
    pub columns: usize,
    /// A cross of arrows round the wait button, where there is room under a thumb.
    pub pad: Option<Rect>,
}

impl Layout {
    /// Whether the message and the tools each have a framed panel beside the board.
    pub fn has_side_panels(&self) -> bool {
        self.columns == 1
    }

    pub fn new(view: &View) -> Self {
        let area = view.below_header();
        if view.is_portrait() {
            Self::portrait(view, area)
        } else {
            Self::landscape(view, area)
        }
    }

    fn portrait(view: &View, mut area: Rect) -> Self {
        let spare = area.h - area.w - MESSAGE_HEIGHT - GAP;
        let three_rows = 3.0 * (view.target + KEY_GAP);
        let height =
            if spare >= three_rows { spare.min(three_rows + 56.0) } else { spare.min(64.0).max(view.target) };
        let margin = if spare >= three_rows + 56.0 { GAP * 2.0 } else { KEY_GAP / 2.0 };
        area.cut_bottom(margin);
        let mut tools =
            area.cut_bottom(height).centered((area.w - margin.min(GAP) * 2.0).min(WIDEST_TOOLS), height);
        let message = area.cut_top((area.h - area.w).clamp(MESSAGE_HEIGHT, 144.0)).inset(GAP, 0.0);
        if spare < three_rows {
            let columns = ((tools.w / view.target) as usize).clamp(1, 7);
            return Self { board: area, message, tools, columns, pad: None };
        }
        let pad = tools.cut_right((tools.w * 0.42).max(three_rows));
        tools.cut_right(GAP);
        Self { board: area, message, tools, columns: 2, pad: Some(pad) }
    }

    fn landscape(view: &View, mut area: Rect) -> Self {
        let (spare, row) = (area.w - area.h, view.target + KEY_GAP);
        if spare < 2.0 * SIDE {
            let mut side = area.cut_right(spare.max(4.0 * row + GAP).min(320.0)).inset(KEY_GAP, KEY_GAP);
            let tools = side.cut_bottom((side.h * 0.4).max(2.0 * row).min(136.0));
            return Self { board: area, message: side.inset(KEY_GAP, 0.0), tools, columns: 4, pad: None };
        }
        let handheld = view.logical_short_side < HANDHELD;
        let width = (spare / 2.0 - if handheld { 0.0 } else { 3.0 * GAP }).clamp(SIDE, WIDEST_SIDE);
        // Thumbs are at the edges; a mouse is wherever the board is.
        area = if handheld { area } else { area.centered(area.w.min(area.h + 2.0 * width + GAP), area.h) };
        let (mut left, mut right) =
            (area.cut_left(width).inset(GAP, GAP), area.cut_right(width).inset(GAP, GAP));
        if handheld {
            let pad = left.cut_bottom((left.h * 0.55).max(3.0 * row));
            let tools = right.cut_bottom(right.h.min(3.0 * 72.0));
            return Self {
                board: area,
                message: left,
                tools,
                columns: 2,
                pad: Some(pad.centered(pad.w.min(210.0), pad.h)),
            };
        }
        let height = right.h.min(7.0 * (row + GAP) + 2.0 * PANEL_MARGIN);
        let tools = right.centered(right.w, height).inset(PANEL_MARGIN, PANEL_MARGIN);
        Self { board: area, message: left.centered(left.w, height), tools, columns: 1, pad: None }
    }
}
