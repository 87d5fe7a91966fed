//! What a screen draws with: the [`Canvas`]'s methods, the timing of motion, and the shapes that widgets are made of.

use super::{
    button::ICON,
    clock::Clock,
    control::Control,
    focus::Focus,
    locale::Lang,
    page::{Described, Lettering, Page},
    settings::Settings,
    text::Style,
    theme::Theme,
    view::View,
};
use crate::{
    art::{
        atlas::Sprite,
        canvas::Canvas,
        color::{Color, Palette},
        geometry::{Rect, Vec2},
        motion::ease_out,
    },
    rules::grid::{Cell, Dir, Grid},
    save::Save,
};

/// Units to a pixel of the interface's own art.
pub const PIXEL: f32 = 2.0;
/// The usual space between things.
pub const GAP: f32 = 8.0;
const AMBIENT_FRAME: f32 = 1.0 / 15.0;
const ENTRANCE: f32 = 0.16;
/// In seconds. It divides a second, so that a clock which is redrawn on the beat ticks evenly.
const BEAT: f32 = 0.25;
/// Every second frame of a 60 Hz display.
const MOVING_FRAME: f32 = 0.025;
/// Not 0, which is for work: where painting is dear, a platform may let animation wait a little.
pub const NEXT_FRAME: f32 = 0.001;
/// So long after an input, a beat asks for no frame of its own: the next key will likely bring one.
const LULL: f32 = 0.35;
/// A frame must come after its beat, however the times are rounded.
const MARGIN: f32 = 0.001;
/// The shaded edge below a slab's face.
pub const LIP: f32 = 2.0 * PIXEL;

/// What a picture may depend on, besides its scene and the save.
#[derive(Clone, Copy, Default)]
pub struct DrawState {
    /// Whether the player last used a finger, and so has no use for the names of keys.
    pub touch: bool,
    /// Whether a screen reader's mirror will read the page.
    pub mirrored: bool,
    /// Whether an overlay lies on this scene.
    pub covered: bool,
    /// Seconds since the scene opened.
    pub age: f32,
    /// Seconds of ambient motion so far, and whether it has come to rest.
    pub ambient: f32,
    pub resting: bool,
    /// In seconds.
    pub since_input: f32,
    pub clock: Clock,
    /// Where the button was that opened the scene.
    pub opened_by: Option<Rect>,
}

pub struct Ui<'a> {
    pub canvas: Canvas,
    pub page: Page,
    pub view: View,
    pub lang: Lang,
    pub theme: Theme,
    pub settings: &'a Settings,
    pub save: &'a Save,
    pub state: DrawState,
    pub focus: Focus,
    /// Whether what is drawn now lies in the scrolling part.
    pub(super) scrolls: bool,
    /// The height that the form in hand can spare for a banner, and whether it has asked for one.
    pub(super) banner_room: f32,
    pub(super) wants_banner: bool,
}

/// Passes drawing on to the canvas. `DerefMut` would too, but would forbid `ui.fill(rect, ui.theme.text)`.
macro_rules! draw_on_canvas {
    ($($method:ident($($name:ident: $kind:ty),*);)*) => {
        impl Ui<'_> {
            $(pub fn $method(&mut self, $($name: $kind),*) {
                self.canvas.$method($($name),*);
            })*
        }
    };
}

draw_on_canvas! {
    sprite(sprite: Sprite, rect: Rect);
    tinted(sprite: Sprite, rect: Rect, color: Color);
    fitted(sprite: Sprite, rect: Rect, color: Color);
    standing(sprite: Sprite, feet: Vec2, scale: f32, color: Color);
    fill(rect: Rect, color: Color);
    rounded(rect: Rect, corner: f32, color: Color);
    border(rect: Rect, thickness: f32, color: Color);
}

impl<'a> Ui<'a> {
    pub fn new(
        mut canvas: Canvas,
        view: View,
        theme: Theme,
        settings: &'a Settings,
        save: &'a Save,
        state: DrawState,
    ) -> Self {
        canvas.palette = if settings.high_contrast { Palette::HighContrast } else { Palette::Usual };
        let (page, focus) = (Page::default(), Focus::default());
        Self {
            canvas,
            page,
            view,
            lang: settings.lang,
            theme,
            settings,
            save,
            state,
            focus,
            scrolls: false,
            banner_room: f32::MAX,
            wants_banner: false,
        }
    }

    /// The largest size up to `units` that is a whole number of device pixels, and at least one.
    pub fn whole(&self, units: f32) -> f32 {
        self.canvas.whole(units)
    }

    /// Asks for the next frame. No frame is drawn unless something asks, or the player acts.
    pub fn animate(&mut self) {
        self.redraw_in(NEXT_FRAME);
    }

    /// Asks for a frame after a while, such as when a clock will next tick.
    pub fn redraw_in(&mut self, seconds: f32) {
        self.page.redraw_in = Some(self.page.redraw_in.map_or(seconds, |sooner| sooner.min(seconds)));
    }

    /// Seconds for idle motion to follow. They stop after ten seconds without input, under an
    /// overlay, and with reduced motion. Reading them asks for the frames that they need.
    pub fn ambient(&mut self) -> f32 {
        if !self.state.resting && !self.state.covered {
            self.redraw_in(AMBIENT_FRAME);
        }
        self.state.ambient
    }

    /// Eases from 0 to 1 as the scene opens.
    pub fn entrance(&mut self) -> f32 {
        if self.settings.reduced_motion || self.state.age >= ENTRANCE {
            return 1.0;
        }
        self.animate();
        ease_out(self.state.age / ENTRANCE)
    }

    /// Draws with nothing showing outside `area`.
    pub fn clipped(&mut self, area: Rect, draw: &mut dyn FnMut(&mut Self)) {
        let outer = self.canvas.clip;
        self.canvas.clip = outer.overlap(area).unwrap_or_default();
        draw(self);
        self.canvas.clip = outer;
    }

    /// Draws what is only there to look at, unless the palette leaves scenery out.
    pub fn scenery(&mut self, draw: &mut dyn FnMut(&mut Self)) {
        if self.shows_scenery() {
            draw(self);
        }
    }

    pub(super) fn shows_scenery(&self) -> bool {
        Color::SCENERY.rgba(self.canvas.palette)[3] > 0
    }

    /// Draws what lies under a panel: it stands still, and none of it can be pressed or read out.
    pub fn beneath(&mut self, draw: &mut dyn FnMut(&mut Self)) {
        let (state, focus, page) = (self.state, self.focus, std::mem::take(&mut self.page));
        self.state = DrawState { covered: true, age: f32::MAX, ..state };
        self.focus = Focus::unfocused(focus.scroll);
        draw(self);
        (self.state, self.focus, self.page) = (state, focus, page);
    }

    /// Makes an area pressable. Widgets call this; so may a scene that draws its own.
    pub fn add_control(&mut self, control: Control) {
        self.page.controls.push(Control { scrolls: self.scrolls, ..control });
    }

    /// Words for a screen reader alone, in place of a picture.
    pub fn describe(&mut self, text: &str) {
        self.note(text, Rect::default(), false);
    }

    /// Draws words that are meant to pass over others or out of view, which the layout test then allows.
    pub fn floating(&mut self, draw: &mut dyn FnMut(&mut Self)) {
        let count = self.page.decor.len();
        draw(self);
        self.page.decor.truncate(count);
    }

    pub(super) fn note_decor(&mut self, text: &str, rect: Rect) {
        if cfg!(test) {
            self.note(text, rect, self.is_clipped(rect));
            self.page.decor.extend(self.page.letterings.pop());
        }
    }

    /// Rows that scroll are meant to pass out at the top and the bottom.
    pub(super) fn is_clipped(&self, rect: Rect) -> bool {
        let clip = self.canvas.clip.inset(-0.6, -0.6);
        let is_hidden = self.scrolls && (clip.w < 2.0 || clip.h < 2.0);
        let at_an_end = !self.scrolls && (rect.y < clip.y || rect.bottom() > clip.bottom());
        !is_hidden && (rect.x < clip.x || rect.right() > clip.right() || at_an_end)
    }

    pub(super) fn note(&mut self, text: &str, rect: Rect, cut: bool) -> &mut Lettering {
        let (scrolls, after_controls) = (self.scrolls, self.page.controls.len());
        let text = text.to_owned();
        let letterings = &mut self.page.letterings;
        letterings.push(Lettering {
            text,
            rect,
            cut,
            scrolls,
            heading: false,
            labels_control: false,
            after_controls,
        });
        letterings.last_mut().expect("it was just pushed")
    }

    /// Gives a screen reader a board as a grid of words. Pressing a cell sends `Input::Cell`.
    pub fn describe_grid(
        &mut self,
        label: &str,
        rect: Rect,
        size: (i32, i32),
        current: Cell,
        words: &dyn Fn(Cell) -> String,
    ) {
        if self.state.mirrored && !self.state.covered {
            let mut cells = Grid::new(size.0, size.1, String::new());
            for cell in cells.cells() {
                cells[cell] = words(cell);
            }
            self.page.grid = Some(Described { label: label.to_owned(), rect, cells, current });
        }
    }

    /// Whether idle motion is running. If so, [`Self::board_beat`] brings a frame on each beat.
    pub fn is_beating(&self) -> bool {
        !self.state.resting && !self.state.covered
    }

    /// How many beats of idle motion have passed. It asks for a frame only at the next one.
    pub fn beat(&mut self, per_second: f32) -> usize {
        let beats = self.state.ambient * per_second;
        if self.is_beating() {
            self.redraw_for_beat((1.01 - beats.fract()) / per_second);
        }
        beats as usize
    }

    /// Counts the beats, for choosing frames of idle motion, and asks for the next. It is 0 at rest.
    pub fn board_beat(&mut self) -> usize {
        if !self.is_beating() {
            return 0;
        }
        self.redraw_on_beat();
        (self.state.age / BEAT) as u16 as usize
    }

    /// For what fades, which it does a step to a beat.
    pub fn redraw_on_beat(&mut self) {
        self.redraw_for_beat(BEAT - self.state.age % BEAT + MARGIN);
    }

    fn redraw_for_beat(&mut self, seconds: f32) {
        self.redraw_in(seconds.max(LULL - self.state.since_input));
    }

    /// For a short movement.
    pub fn redraw_moving(&mut self) {
        self.redraw_in(MOVING_FRAME);
    }

    /// A sprite's shape, a `pixel` out on each side. Whatever is drawn over it then has an outline.
    pub fn outline(&mut self, shape: Sprite, rect: Rect, pixel: f32, color: Color) {
        for Vec2 { x, y } in Dir::ALL.map(|dir| Vec2::from(dir) * pixel) {
            self.tinted(shape, rect.moved(x, y), color);
        }
    }

    /// A filled rectangle whose corners are rounded in two steps.
    pub fn pebble(&mut self, mut rect: Rect, color: Color) {
        self.fill(rect.cut_top(PIXEL).inset(2.0 * PIXEL, 0.0), color);
        self.fill(rect.cut_bottom(PIXEL).inset(2.0 * PIXEL, 0.0), color);
        self.rounded(rect, PIXEL, color);
    }

    /// A slab with a light top and a shaded lip, which sinks when pressed. Returns its face.
    pub fn raised(&mut self, mut rect: Rect, color: Color, pressed: bool) -> Rect {
        rect.cut_top(if pressed { PIXEL } else { 0.0 });
        self.pebble(rect, Color::OUTLINE);
        let mut face = rect.inset(PIXEL, PIXEL);
        self.rounded(face, PIXEL, color.shaded());
        face.cut_bottom(if pressed { PIXEL } else { LIP });
        self.rounded(face, PIXEL, color);
        self.fill(face.cut_top(PIXEL).inset(PIXEL, 0.0), color.mixed(Color::WHITE, 0.25));
        face
    }

    /// A plate sunk into a panel, for a picture, a list or a figure. Returns the inside.
    pub fn well(&mut self, rect: Rect) -> Rect {
        self.rounded(rect, PIXEL, self.theme.panel.mixed(self.theme.edge, 0.3));
        let hollow = Rect { h: rect.h - PIXEL, ..rect };
        self.rounded(hollow, PIXEL, self.theme.panel.mixed(Color::INK, 0.45));
        self.fill(Rect { h: PIXEL, ..hollow.inset(PIXEL, 0.0) }, Color::INK);
        rect.inset(PIXEL, PIXEL)
    }

    pub fn focus_ring(&mut self, rect: Rect, id: u32) {
        if self.focus.id == Some(id) && !self.state.touch {
            self.border(rect.inset(-PIXEL, -PIXEL), PIXEL, Color::WHITE);
        }
    }

    pub fn keycap_width(&self, name: &str) -> f32 {
        (self.text_width(name, Style::BODY.size(PIXEL)) + 6.0 * PIXEL).max(ICON)
    }

    /// A key's name in a frame, in the middle of `rect`.
    pub fn keycap(&mut self, name: &str, rect: Rect, color: Color) {
        let cap = rect.centered(self.keycap_width(name), 13.0 * PIXEL);
        self.border(cap, PIXEL, color.faded(0.6));
        self.text(name, cap.moved(0.0, PIXEL / 2.0), Style::BODY.size(PIXEL).color(color).centered().decor());
    }

    /// A bar filled to `part`, from 0 to 1.
    pub fn bar(&mut self, rect: Rect, part: f32, color: Color) {
        self.rounded(rect, PIXEL, Color::OUTLINE);
        let mut well = rect.inset(PIXEL, PIXEL);
        self.fill(well, self.theme.button.mixed(Color::INK, 0.3));
        let mut filled = well.cut_left(well.w * part.clamp(0.0, 1.0));
        self.fill(filled.cut_top(PIXEL), color.mixed(Color::WHITE, 0.4));
        self.fill(filled, color);
    }

    /// Two discs of light, one inside the other. High contrast has none.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        for side in [2.0 * radius, 1.25 * radius] {
            self.canvas.tinted(
                Sprite::named("halo"),
                Rect::around(center, side, side),
                Color::SCENERY.recolored(color),
            );
        }
    }

    /// A speech bubble within `bounds`, whose tail points down at `speaker`.
    pub fn speech(&mut self, text: &str, bounds: Rect, speaker: Vec2, paper: Color) {
        let (style, bounds) =
            (Style::BODY.size(PIXEL).centered().color(Color::INK), bounds.inset(GAP, GAP / 2.0));
        let width = self.text_width(text, style).min(bounds.w - 3.0 * GAP);
        let height = self.text_height(text, width, style) + GAP + PIXEL;
        let above = Vec2::new(speaker.x, speaker.y - 3.0 * GAP - height / 2.0);
        let bubble = Rect::around(above, width + 3.0 * GAP, height).kept_in(bounds);
        self.pebble(bubble.inset(-PIXEL, -PIXEL), Color::INK);
        self.pebble(bubble, paper);
        for step in 0..5 {
            let row =
                Rect::new(speaker.x, bubble.bottom() + step as f32 * PIXEL, (5 - step) as f32 * PIXEL, PIXEL);
            self.fill(row.inset(-PIXEL, 0.0), Color::INK);
            self.fill(row, paper);
        }
        self.text(text, bubble.centered(width, bubble.h), style);
    }
}
