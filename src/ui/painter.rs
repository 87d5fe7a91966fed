//! What a scene draws with. It has the [`Canvas`]'s methods; text and widgets are in the files beside this one.

use super::{
    clock::Clock,
    control::Control,
    focus::Focus,
    locale::Lang,
    page::{Described, Lettering, Page},
    settings::Settings,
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
    rules::grid::{Cell, Grid},
    save::Save,
};

/// Units to a pixel of the interface's own art.
pub const PIXEL: f32 = 2.0;
/// The usual space between things.
pub const GAP: f32 = 8.0;

const AMBIENT_FRAME: f32 = 1.0 / 15.0;
const ENTRANCE: f32 = 0.16;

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
        Self { canvas, page, view, lang: settings.lang, theme, settings, save, state, focus, scrolls: false }
    }

    /// The largest size up to `units` that is a whole number of device pixels, and at least one.
    pub fn whole(&self, units: f32) -> f32 {
        self.canvas.whole(units)
    }

    /// Asks for the next frame. No frame is drawn unless something asks, or the player acts.
    pub fn animate(&mut self) {
        self.redraw_in(0.0);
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
}
