//! What each kind of wound looks like. Whatever is to be typed is in blue, and whatever is to go is struck out.

use super::sheet::{split_indent, Sheet, Stretch};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::scatter,
    },
    games::scroll::parchment::Parchment,
    rules::{
        grid::Cell,
        scroll::mending::{Fix, Flaw, Kind},
    },
    ui::painter::Ui,
};

/// How far a tag is above its line, in rows.
const TAG_RISE: f32 = 2.0 / 3.0;
const LONGEST_SHOWN: usize = 200;

pub fn moth(is_of_swarm: bool) -> Sprite {
    if is_of_swarm {
        Sprite::named("mend_swarm_moth")
    } else {
        Sprite::named("mend_moth")
    }
}

pub struct Marks<'a> {
    pub sheet: &'a Sheet<'a>,
    pub parchment: &'a Parchment,
    pub beat: usize,
}

impl Marks<'_> {
    fn is_lit(&self, flaw: &Flaw) -> bool {
        flaw.wound.is_some() && flaw.wound == self.sheet.game.lit()
    }

    fn is_of_swarm(&self, flaw: &Flaw) -> bool {
        flaw.wound.zip(self.sheet.game.passage()).is_some_and(|(wound, passage)| passage.is_in_swarm(wound))
    }

    /// Each line of a flaw.
    fn rects(&self, flaw: &Flaw) -> Vec<Rect> {
        let stretches: Vec<Stretch> = match flaw.fix {
            Fix::Remove(lines) => (flaw.at.y..flaw.at.y + lines).map(|y| self.sheet.line(y)).collect(),
            _ => vec![self.sheet.stretch_of(flaw)],
        };
        stretches.into_iter().map(|stretch| stretch.rect(self.parchment)).collect()
    }

    /// What lies under the letters.
    pub fn draw_under(&self, ui: &mut Ui) {
        let pixel = self.parchment.pixel;
        if let Some(lit) = self.sheet.lit_flaw() {
            for rect in self.rects(lit) {
                for (reach, opacity) in [(8.0, 0.25), (5.5, 0.4), (3.0, 0.6)] {
                    ui.scenery(&mut |ui| {
                        ui.rounded(
                            rect.inset(-reach * pixel, -reach * pixel * 0.8),
                            2.0 * pixel,
                            Color::GOLD.faded(opacity),
                        )
                    });
                }
            }
        }
        for flaw in self.sheet.game.flaws() {
            for rect in self.rects(flaw) {
                self.draw_ground(ui, flaw, rect);
            }
        }
        if let Some(lit) = self.sheet.lit_flaw() {
            self.draw_marker(ui, &self.rects(lit));
        }
    }

    fn draw_ground(&self, ui: &mut Ui, flaw: &Flaw, rect: Rect) {
        let (pixel, kind) = (self.parchment.pixel, self.sheet.kind(flaw));
        match (kind, &flaw.fix) {
            (Some(Kind::Slip), _) => {}
            (_, Fix::Add(_)) if self.sheet.stray_line(flaw).is_some() => {}
            (_, Fix::Add(_) | Fix::Rewrite { length: 0, .. }) => {
                ui.fill(rect, Color::MEND_HOLE);
                self.dashed_border(
                    ui,
                    rect,
                    if kind.is_some() { Color::MEND_WANTED } else { Color::MEND_TEAR },
                );
            }
            (None, _) => ui.fill(rect, Color::MEND_TEAR.faded(0.22)),
            (Some(Kind::Stray), _) => {
                ui.rounded(rect.inset(-pixel, 0.0), pixel, Color::MEND_THREAD.faded(0.2))
            }
            (Some(Kind::Stain), _) => {
                self.puddle(
                    ui,
                    rect.inset(-5.0 * pixel, -3.0 * pixel),
                    flaw.wound,
                    Color::MEND_STAIN.faded(0.3),
                );
                self.puddle(ui, rect.inset(-2.0 * pixel, 0.0), None, Color::MEND_STAIN.faded(0.22));
            }
            (Some(Kind::Blot), _) => self.puddle(ui, rect.inset(0.0, -pixel), flaw.wound, Color::MEND_INK),
            (Some(Kind::Cocoon), _) => {
                ui.rounded(rect.inset(0.0, -pixel), 2.0 * pixel, Color::MEND_SILK_EDGE);
                ui.rounded(rect.inset(pixel, 0.0), pixel, Color::MEND_SILK);
                for (step, thread) in (0..(rect.w / pixel / 6.0) as usize)
                    .flat_map(|thread| (0..5).map(move |step| (step, thread)))
                {
                    let at = Vec2::new((6 * thread + 1 + step) as f32, (9 - 2 * step) as f32) * pixel;
                    ui.fill(
                        Rect::new(rect.x + at.x, rect.y + at.y, pixel, 2.0 * pixel),
                        Color::MEND_SILK_EDGE.faded(0.3),
                    );
                }
            }
            (Some(Kind::Burn), _) => {
                let mut scorch = Rect { w: rect.w + 3.0 * pixel, ..rect.inset(0.0, -pixel) };
                for color in [Color::ORANGE.faded(0.3), Color::RUST.faded(0.2), Color::SIENNA.faded(0.2)] {
                    self.puddle(ui, scorch, flaw.wound, color);
                    scorch.cut_left((rect.w / 3.0 / pixel).round() * pixel);
                }
                let edge = Vec2::new(rect.right() + 5.0 * pixel, rect.bottom() + 2.0 * pixel);
                ui.standing(Sprite::named("mend_embers").frame(self.beat % 2), edge, pixel, Color::WHITE);
            }
            _ => {
                ui.fill(
                    rect,
                    if self.is_of_swarm(flaw) { Color::MAGENTA } else { Color::MEND_STAIN }.faded(0.25),
                );
                self.zigzag(
                    ui,
                    rect,
                    if self.is_of_swarm(flaw) { Color::MAGENTA } else { Color::MEND_STAIN },
                );
            }
        }
    }

    /// What lies over the letters. A tag keeps clear of the knight, who is at `knight`.
    pub fn draw_over(&self, ui: &mut Ui, knight: Vec2) {
        let pixel = self.parchment.pixel;
        for flaw in self.sheet.game.flaws() {
            let (stretch, kind) = (self.sheet.stretch_of(flaw), self.sheet.kind(flaw));
            let rect = stretch.rect(self.parchment);
            match (&flaw.fix, kind) {
                (Fix::Rewrite { right, length }, Some(Kind::Slip)) => {
                    self.draw_slip(ui, flaw, *length, right)
                }
                (Fix::Add(line), _) => match self.sheet.stray_line(flaw) {
                    Some(stray) => self.draw_thread(ui, self.sheet.stretch_of(stray), stretch),
                    None => self.wanted(ui, split_indent(line).1, stretch.at, false),
                },
                (Fix::Rewrite { length: 0, right }, _) => self.wanted(ui, right, stretch.at, true),
                (Fix::Remove(_), Some(Kind::Stray)) => {}
                (Fix::Remove(_), _) => {
                    self.rects(flaw).into_iter().for_each(|rect| self.strike(ui, rect, kind))
                }
                (Fix::Rewrite { length, right }, _) if right.is_empty() => {
                    for x in (flaw.at.x..flaw.at.x + length).filter(|_| kind == Some(Kind::Blot)) {
                        let cell = Cell::new(x, flaw.at.y);
                        self.parchment.letter(
                            ui,
                            self.sheet.text.get(cell).unwrap_or(' '),
                            self.sheet.spot(cell),
                            1,
                            Color::SALMON,
                        );
                    }
                    self.strike(ui, rect, kind);
                }
                (Fix::Rewrite { right, .. }, _) => self.draw_tag(ui, right, stretch, knight),
            }
            if kind.is_none() {
                self.zigzag(ui, rect, Color::MEND_TEAR);
            }
            if let Some(sprite) = self.emblem(flaw) {
                let is_at_end = matches!(flaw.fix, Fix::Remove(_)) && kind.is_some();
                let feet = if is_at_end {
                    Vec2::new(rect.right() + 9.0 * pixel, rect.bottom())
                } else {
                    Vec2::new(rect.x + 3.5 * pixel, rect.y + pixel)
                };
                ui.standing(sprite, feet, pixel, Color::WHITE);
            }
        }
    }

    /// What sits on a flaw, if anything does.
    fn emblem(&self, flaw: &Flaw) -> Option<Sprite> {
        let phase = self.beat + flaw.wound.unwrap_or(0) * 3;
        let wings = if self.is_lit(flaw) { phase % 2 } else { usize::from(phase.is_multiple_of(8)) };
        Some(match (self.sheet.kind(flaw), &flaw.fix) {
            (None, _) => Sprite::named("mend_tear"),
            _ if self.is_of_swarm(flaw) => moth(true).frame(wings),
            (Some(Kind::Stain), _) => Sprite::named("mend_ring"),
            (_, Fix::Rewrite { length: 0, .. }) => return None,
            (Some(Kind::Word | Kind::Letter), _) => moth(false).frame(wings),
            (Some(Kind::Cocoon), _) => Sprite::named("mend_cocoon"),
            (Some(Kind::Blot), _) => Sprite::named("mend_splash"),
            (Some(Kind::Burn), _) => Sprite::named("mend_flame").frame(phase % 2),
            _ => return None,
        })
    }

    /// A line under the lit wound and up its sides, which shows without colour and covers no letter.
    fn draw_marker(&self, ui: &mut Ui, rects: &[Rect]) {
        let pixel = self.parchment.pixel;
        let (left, right) = rects
            .iter()
            .fold((f32::MAX, f32::MIN), |(left, right), rect| (left.min(rect.x), right.max(rect.right())));
        let all = Rect::new(left, rects[0].y, right - left, rects[rects.len() - 1].bottom() - rects[0].y);
        let mut frame = all.inset(-2.0 * pixel, -((2 + self.beat / 2 % 2) as f32) * pixel);
        ui.fill(frame.cut_bottom(pixel), Color::SCROLL_RED);
        let mut sides = frame.cut_bottom(if rects.len() > 1 { frame.h } else { 3.0 * pixel });
        for side in [sides.cut_left(pixel), sides.cut_right(pixel)] {
            ui.fill(side, Color::SCROLL_RED);
        }
    }

    /// Letters that are to be typed. Where a blank could be overlooked, it has a dot.
    fn wanted(&self, ui: &mut Ui, letters: &str, at: Vec2, shows_blanks: bool) {
        let count = letters.chars().count();
        for (index, letter) in letters.chars().take(LONGEST_SHOWN).enumerate() {
            let at = at + Vec2::new(index as f32, 0.0);
            if letter == ' ' && shows_blanks && (index == 0 || index == count - 1) {
                let (plate, pixel) = (self.parchment.plate(at), self.parchment.pixel);
                ui.fill(
                    Rect::new(plate.x + 3.0 * pixel, plate.y + 5.0 * pixel, pixel, pixel),
                    Color::MEND_WANTED,
                );
            }
            self.parchment.letter(ui, letter, at, 1, Color::MEND_WANTED);
        }
    }

    /// What the letters are to become, between their line and the one above.
    fn draw_tag(&self, ui: &mut Ui, right: &str, wrong: Stretch, knight: Vec2) {
        let (columns, pixel) = (right.chars().count() as f32, self.parchment.pixel);
        // The moth has the wound's first column, and the knight her own.
        let taken = if (knight.y - wrong.at.y).abs() < 0.5 { knight.x } else { f32::MIN };
        let mut x = wrong.at.x + 1.8;
        if (x - 2.0..x + columns + 1.0).contains(&taken) {
            x = taken + 2.0;
        }
        let edge = self.parchment.origin.x + self.parchment.columns as f32;
        if x + columns > edge && wrong.at.x < edge {
            x = (wrong.at.x - 1.8 - columns).max(self.parchment.origin.x);
        }
        let at = Vec2::new(x, wrong.at.y - TAG_RISE);
        let plate = self.parchment.stretch(at, columns).inset(-pixel, 0.0);
        ui.rounded(plate, pixel, Color::MEND_WANTED.faded(0.6));
        ui.fill(plate.inset(pixel, ui.whole(pixel / 2.0)), Color::MEND_HOLE);
        self.wanted(ui, right, at, true);
    }

    /// From the end of a stray line to the place between two others where it belongs.
    fn draw_thread(&self, ui: &mut Ui, line: Stretch, place: Stretch) {
        let (pixel, body) = (self.parchment.pixel, self.parchment.body);
        let (from, to) = (line.rect(self.parchment), place.rect(self.parchment));
        let rows = line.at.y.min(place.at.y)..=line.at.y.max(place.at.y);
        let passed = self
            .sheet
            .lines_in(self.parchment)
            .map(|y| self.sheet.line(y))
            .filter(|other| rows.contains(&other.at.y));
        let widest = passed.map(|other| other.rect(self.parchment).right()).fold(from.right(), f32::max);
        let (x, start, end) =
            ((widest + 8.0 * pixel).min(body.right() - pixel), from.y + 5.0 * pixel, to.y + 5.0 * pixel);
        let (needle, color) = (Sprite::named("mend_needle"), Color::MEND_THREAD);
        ui.fill(Rect::new(from.right(), start, (x - from.right()).max(0.0), pixel), color);
        ui.fill(Rect::new(x, start.min(end), pixel, (start - end).abs() + pixel), color);
        ui.fill(Rect::new(from.right(), start - pixel, 3.0 * pixel, 3.0 * pixel), color);
        let eye = to.x.max(body.x) + needle.width() * pixel;
        self.dashes(ui, Rect::new(eye, end, x - eye, pixel), color);
        ui.standing(
            needle,
            Vec2::new(eye - needle.width() * pixel / 2.0, end + 3.0 * pixel),
            pixel,
            Color::WHITE,
        );
    }

    /// A plumb line where the text should begin, and arrows toward it.
    fn draw_slip(&self, ui: &mut Ui, flaw: &Flaw, length: i32, right: &str) {
        let (text, pixel, y) = (self.sheet.text, self.parchment.pixel, flaw.at.y);
        let line = text.line(y);
        let mended = String::from_iter(
            line[..flaw.at.x as usize]
                .iter()
                .copied()
                .chain(right.chars())
                .chain(line[(flaw.at.x + length) as usize..].iter().copied()),
        );
        let (found, wanted) = (self.sheet.line(y), split_indent(&mended).0 as f32);
        let (rect, post) = (found.rect(self.parchment), self.parchment.plate(Vec2::new(wanted, found.at.y)));
        ui.fill(Rect { w: pixel, ..post.inset(0.0, -3.0 * pixel) }, Color::MEND_WANTED);
        self.dashes(ui, Rect { y: rect.bottom(), h: pixel, ..rect }, Color::MEND_WANTED);
        let (is_back, sway) =
            (wanted < found.at.x, (self.beat % 2) as f32 * f32::from(u8::from(self.is_lit(flaw))) * pixel);
        let feet = if is_back {
            Vec2::new((post.x + rect.x) / 2.0, rect.bottom() - pixel)
        } else {
            Vec2::new((post.x + rect.x) / 2.0, rect.y)
        };
        ui.standing(
            Sprite::named("mend_nudge").flipped(is_back),
            feet + Vec2::new(sway, 0.0),
            pixel,
            Color::MEND_WANTED,
        );
    }

    fn strike(&self, ui: &mut Ui, rect: Rect, kind: Option<Kind>) {
        let color = if kind == Some(Kind::Blot) { Color::SCARLET } else { Color::SCROLL_RED };
        let pixel = self.parchment.pixel;
        ui.fill(Rect { y: rect.y + 5.0 * pixel, h: ui.whole(pixel / 2.0), ..rect.inset(-pixel, 0.0) }, color);
    }

    /// A patch with uneven edges.
    fn puddle(&self, ui: &mut Ui, rect: Rect, salt: Option<usize>, color: Color) {
        let (pixel, mut rest) = (self.parchment.pixel, rect);
        let strips = (rect.w / pixel / 3.0).ceil().min(3.0 * LONGEST_SHOWN as f32) as i32;
        for strip in 0..strips {
            let luck = scatter(Cell::new(strip / 2, salt.map_or(-1, |salt| salt as i32)), 5);
            let taper = if strips > 3 && (strip == 0 || strip == strips - 1) { 2 } else { 0 };
            let mut slice = rest.cut_left((3.0 * pixel).min(rest.w));
            slice.cut_top((luck % 2 + taper) as f32 * pixel);
            slice.cut_bottom((luck / 2 % 2 + taper) as f32 * pixel);
            ui.fill(slice, color);
        }
    }

    /// Along the foot of `rect`.
    fn zigzag(&self, ui: &mut Ui, rect: Rect, color: Color) {
        let pixel = self.parchment.pixel;
        for step in 0..((rect.w / pixel) as usize).min(6 * LONGEST_SHOWN) {
            let down = [0.0, 1.0, 0.0, -1.0][step % 4];
            ui.fill(
                Rect::new(rect.x + step as f32 * pixel, rect.bottom() + down * pixel, pixel, pixel),
                color,
            );
        }
    }

    fn dashes(&self, ui: &mut Ui, mut line: Rect, color: Color) {
        let pixel = self.parchment.pixel;
        for _ in 0..((line.w / pixel / 4.0).ceil() as usize).min(2 * LONGEST_SHOWN) {
            ui.fill(line.cut_left((2.0 * pixel).min(line.w)), color);
            line.cut_left((2.0 * pixel).min(line.w));
        }
    }

    fn dashed_border(&self, ui: &mut Ui, rect: Rect, color: Color) {
        let thin = ui.whole(self.parchment.pixel / 2.0);
        for y in [rect.y - thin, rect.bottom()] {
            self.dashes(ui, Rect { y, h: thin, ..rect }, color);
        }
    }
}
