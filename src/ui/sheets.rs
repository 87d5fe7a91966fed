//! What screens are built in: panels, frames and ribbons, the header, a full page and a dialog.

use super::{
    button::Button,
    control::ActionId,
    form::Fill,
    locale::tr,
    painter::{Ui, GAP, PIXEL},
    picture_page::PicturePage,
    scenery::Scenery,
    text::Style,
};
use crate::art::{atlas::Sprite, color::Color, geometry::Rect};

/// The usual widths of a dialog and of a page's column; both grow with larger text.
pub const DIALOG_WIDTH: f32 = 440.0;
pub const PAGE_WIDTH: f32 = 620.0;
/// That of a game's menu, which stands beside a picture.
pub const MENU_WIDTH: f32 = 472.0;
const EDGE: f32 = 2.0 * PIXEL;
/// How thick a frame is.
const FRAME: f32 = 5.0 * PIXEL;
/// How far a ribbon's tail sticks out, and how far below the band it hangs.
const TAIL: f32 = 9.0 * PIXEL;
const DROP: f32 = 3.0 * PIXEL;
/// What a ribbon's tails and margins take from its words.
const RIBBON_ENDS: f32 = 2.0 * (TAIL + GAP);

/// Buttons that mean the same on every screen. The app answers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Common {
    Back,
    Settings,
    Language,
    /// These are answered by `Input::Pasted` and `Input::File`.
    Paste,
    PickFile,
}

impl Common {
    pub fn of(id: ActionId) -> Option<Self> {
        let all = [Self::Back, Self::Settings, Self::Language, Self::Paste, Self::PickFile];
        all.into_iter().find(|common| ActionId::of(common) == id)
    }
}

impl From<Common> for ActionId {
    fn from(common: Common) -> Self {
        Self::of(&common)
    }
}

/// The parts of the window that a header leaves.
pub struct Header {
    /// The header's row, left of the gear.
    pub bar: Rect,
    pub below: Rect,
}

struct Sheet {
    /// All of it, with a ribbon that stands above the frame.
    rect: Rect,
    frame: Rect,
    /// Where the form goes, and how tall that is when it is shown whole.
    rows: Rect,
    content: f32,
}

impl Ui<'_> {
    /// Whether a panel has room for pictures as well as its words.
    pub fn is_tall(&self) -> bool {
        self.view.safe.h >= 700.0 && !self.settings.large_text
    }

    /// A panel with a thin edge. Returns the inside.
    pub fn panel(&mut self, rect: Rect) -> Rect {
        self.rounded(rect.moved(0.0, EDGE), EDGE, Color::INK.faded(0.4));
        self.rounded(rect, PIXEL, Color::INK);
        self.fill(rect.inset(PIXEL, PIXEL), self.theme.panel);
        self.border(rect.inset(PIXEL, PIXEL), PIXEL, self.theme.edge);
        rect.inset(EDGE, EDGE)
    }

    /// The row at the top of the window, with the settings gear at its right end.
    pub fn gear(&mut self, open: bool) -> Header {
        let mut below = self.view.safe;
        let mut bar = below.cut_top(self.view.target + GAP).inset(GAP, GAP / 2.0);
        let gear =
            Button::new(tr!(self.lang, "common.settings"), Common::Settings).icon("icon_gear").icon_only();
        self.button(bar.cut_right(self.view.target), if open { gear.selected(true) } else { gear });
        bar.cut_right(GAP / 2.0);
        Header { bar, below }
    }

    /// The part of the window below the header, for drawing a board before the header goes on top.
    pub fn below_header(&self) -> Rect {
        self.view.below_header()
    }

    /// A band across the top of the window, with the gear in it.
    pub fn header(&mut self) -> Header {
        let mut band = Rect { h: self.below_header().y, ..self.view.window };
        self.fill(band, self.theme.panel);
        self.moulding(band.cut_bottom(EDGE));
        self.gear(false)
    }

    /// A band across the bottom of the window, from `top` down.
    pub fn footer(&mut self, top: f32) {
        let band = Rect { y: top, ..self.view.window };
        self.fill(band, self.theme.panel);
        self.moulding(Rect { h: EDGE, ..band });
    }

    /// The edge of a header or a footer.
    fn moulding(&mut self, mut strip: Rect) {
        self.fill(strip.cut_top(PIXEL), self.theme.edge);
        self.fill(strip, self.theme.edge.mixed(Color::INK, 0.6));
    }

    /// A header with a back button and a title. Returns what lies below it.
    pub fn titled_header(&mut self, title: &str) -> Rect {
        let Header { mut bar, below } = self.header();
        let back = Button::new(tr!(self.lang, "common.back"), Common::Back).icon("icon_back").icon_only();
        self.button(bar.cut_left(self.view.target), back);
        bar.cut_left(GAP / 2.0);
        self.text(title, bar.inset(0.0, -GAP / 2.0), Style::HEADING.size(3.0).outlined());
        below
    }

    /// A whole screen: a titled header over a form. Draw any backdrop first.
    pub fn page(&mut self, title: &str, fill: Fill) {
        let below = self.titled_header(title);
        self.sheet(below, PAGE_WIDTH, (0.5, 0.3), fill);
    }

    /// A form on a panel that is as tall as it needs, within `area`. `place` says where it goes
    /// in the spare room, from (0, 0) for the top left to (1, 1). Returns the panel.
    pub fn sheet(&mut self, area: Rect, width: f32, place: (f32, f32), fill: Fill) -> Rect {
        self.sheet_over(area, width, place, |_, _| {}, fill)
    }

    /// A sheet with a picture behind its rows, which `backdrop` draws in the frame's inside.
    pub fn sheet_over(
        &mut self,
        area: Rect,
        width: f32,
        place: (f32, f32),
        backdrop: fn(&mut Ui, Rect),
        fill: Fill,
    ) -> Rect {
        let Sheet { rect, frame, rows, content } = self.measure_sheet(area, width, place, fill);
        let inside = self.frame(frame);
        backdrop(self, inside);
        self.measured_form(rows, content, fill);
        self.page.panel = Some(rect);
        rect
    }

    /// Where [`Self::sheet`] would put its panel.
    pub fn sheet_rect(&mut self, area: Rect, width: f32, place: (f32, f32), fill: Fill) -> Rect {
        self.measure_sheet(area, width, place, fill).rect
    }

    fn measure_sheet(&mut self, area: Rect, width: f32, place: (f32, f32), fill: Fill) -> Sheet {
        let area = area.inset(GAP / 2.0, GAP / 2.0);
        let width = (width * if self.settings.large_text { 1.4 } else { 1.0 }).min(area.w);
        // In a narrow sheet the frame takes some of the form's own margin.
        let side = (((width - 340.0) / 16.0).floor() * PIXEL).clamp(EDGE, FRAME + PIXEL);
        let (content, ribbon) = self.measure_with_banner(width - 2.0 * side, area.h - 2.0 * FRAME, fill);
        // Rows that scroll must stay within the frame, and so must their ribbon.
        let ribbon = ribbon.filter(|_| content + FRAME <= area.h);
        let top = if ribbon.is_some() { 0.0 } else { FRAME };
        let height = (top + content + FRAME).min(area.h);
        let [x, y] =
            [area.x + (area.w - width) * place.0, area.y + (area.h - height) * place.1].map(f32::floor);
        let rect = Rect::new(x, y, width, height);
        let mut frame = rect;
        frame.cut_top(ribbon.map_or(0.0, |height| (height / 4.0).floor() * PIXEL - GAP));
        Sheet {
            rect,
            frame,
            rows: Rect::new(x + side, y + top, width - 2.0 * side, height - top - FRAME),
            content,
        }
    }

    /// A banner gets what the other rows leave of `height`. Only in a large window may it make them scroll.
    fn measure_with_banner(&mut self, width: f32, height: f32, fill: Fill) -> (f32, Option<f32>) {
        let is_large = self.is_tall() && !self.view.is_portrait();
        (self.banner_room, self.wants_banner) = (if is_large { f32::MAX } else { 0.0 }, false);
        let measured = self.measure_form(width, fill);
        if is_large || !self.wants_banner {
            return measured;
        }
        self.banner_room = height - measured.0;
        self.measure_form(width, fill)
    }

    /// Darkens what lies beneath a dialog, so that nothing there outshines its main button.
    pub fn dim_for_dialog(&mut self) {
        self.dim(0.78);
    }

    /// Darkens what lies beneath an overlay.
    pub fn dim(&mut self, darkness: f32) {
        let shade = Color::INK.faded(darkness * self.entrance());
        self.fill(self.view.window, shade);
    }

    /// A few words in a small panel, as near to `near` as the window allows.
    pub fn bubble(&mut self, text: &str, near: Rect) -> Rect {
        let (bounds, style) = (self.view.safe.inset(GAP, GAP), Style::BODY.centered());
        let padding = 2.0 * (EDGE + GAP);
        let width = self.text_width(text, style).min(bounds.w.min(PAGE_WIDTH) - padding);
        let height = self.text_height(text, width, style) + padding - GAP;
        let below = near.bottom() + GAP + height <= bounds.bottom();
        let y = if below { near.bottom() + GAP } else { near.y - GAP - height };
        let rect = Rect { y, ..near.centered(width + padding, height) }.kept_in(bounds);
        let inside = self.panel(rect);
        self.text(text, inside.centered(width, inside.h), style);
        rect
    }

    /// Fills the window with a scene.
    pub fn backdrop(&mut self, scene: &str) {
        self.picture(scene, self.view.window);
    }

    /// Fills `frame` with a scene.
    pub fn picture(&mut self, scene: &str, frame: Rect) {
        Scenery::named(scene).draw(self, frame);
    }

    /// A sheet beside or below a scene's subject. Returns its panel.
    pub fn picture_page(&mut self, title: &str, width: f32, scenery: impl Into<Scenery>, fill: Fill) -> Rect {
        PicturePage::beside(self, self.below_header(), width, fill).draw(self, title, scenery.into())
    }

    /// A panel in a thick frame, with the theme's corners. Returns the inside.
    pub fn frame(&mut self, rect: Rect) -> Rect {
        let (edge, panel) = (self.theme.edge, self.theme.panel);
        self.pebble(Rect { y: rect.bottom() - GAP, h: 2.0 * GAP, ..rect }, Color::INK.faded(0.4));
        let rings = [Color::INK, edge.mixed(Color::PAPER, 0.35), edge, edge.shaded(), Color::INK];
        for (depth, color) in rings.into_iter().enumerate() {
            let ring = rect.inset(depth as f32 * PIXEL, depth as f32 * PIXEL);
            for side in [{ ring }.cut_top(PIXEL), { ring }.cut_bottom(PIXEL)] {
                self.fill(side, color);
            }
            for side in [{ ring }.cut_left(PIXEL), { ring }.cut_right(PIXEL)] {
                self.fill(side, color);
            }
        }
        let inside = rect.inset(FRAME, FRAME);
        self.fill(inside, panel);
        self.fill(Rect { h: 2.0 * PIXEL, ..inside }, panel.mixed(Color::INK, 0.4));
        self.frame_corners(rect);
        inside
    }

    fn frame_corners(&mut self, rect: Rect) {
        let corner = Sprite::named(self.theme.corner);
        let (outer, side) = (rect.inset(-2.0 * PIXEL, -2.0 * PIXEL), corner.width() * PIXEL);
        let (right, bottom) = (outer.right() - side, outer.bottom() - side);
        for (x, y, sprite) in [
            (outer.x, outer.y, corner),
            (right, outer.y, corner.flipped(true)),
            (outer.x, bottom, corner.flipped(true).turned(2)),
            (right, bottom, corner.turned(2)),
        ] {
            self.tinted(sprite, Rect::new(x, y, side, side), Color::SCENERY);
        }
    }

    /// The height of a ribbon that has at most `width`.
    pub fn ribbon_height(&self, text: &str, width: f32) -> f32 {
        self.text_height(text, width - RIBBON_ENDS, self.ribbon_style(text, width)) + 1.5 * GAP + DROP
    }

    /// Words too long for one line are set smaller, and so are all in a low window.
    fn ribbon_style(&self, text: &str, width: f32) -> Style {
        let fits = !self.view.is_low() && self.text_width(text, Style::HEADING) <= width - RIBBON_ENDS;
        if fits { Style::HEADING } else { Style::SMALL_HEADING }.outlined()
    }

    /// A heading on a ribbon with forked tails, in the middle of `rect`.
    pub fn ribbon(&mut self, text: &str, rect: Rect) {
        let (style, color) = (self.ribbon_style(text, rect.w), self.theme.ribbon);
        let words = self.text_width(text, style).min(rect.w - RIBBON_ENDS);
        let width = (words + 8.0 * GAP).max(rect.w * 0.5).min(rect.w - 2.0 * TAIL);
        let band = Rect { y: rect.y, ..rect.centered((width / 4.0).floor() * 4.0, rect.h - DROP) };
        self.ribbon_tails(band, color.mixed(Color::INK, 0.3));
        self.rounded(band, PIXEL, Color::OUTLINE);
        let mut cloth = band.inset(PIXEL, PIXEL);
        self.fill(cloth.cut_top(PIXEL), color.mixed(Color::APRICOT, 0.45));
        self.fill(cloth.cut_bottom(PIXEL), color.mixed(Color::INK, 0.3));
        self.fill(cloth, color);
        self.text(text, band.centered(words + 1.0, band.h).moved(0.0, PIXEL), style);
    }

    fn ribbon_tails(&mut self, band: Rect, color: Color) {
        let rows = (band.h / PIXEL) as i32;
        for row in 0..rows {
            let notch = (5 - (2 * row + 1 - rows).abs() / 4).max(0) as f32 * PIXEL;
            let y = band.y + DROP + row as f32 * PIXEL;
            let length = TAIL - notch + GAP;
            for x in [band.x + GAP - length, band.right() - GAP] {
                let strip = Rect::new(x, y, length, PIXEL);
                self.fill(strip, Color::OUTLINE);
                if (1..rows - 1).contains(&row) {
                    self.fill(strip.inset(PIXEL, 0.0), color);
                }
            }
        }
    }
}
