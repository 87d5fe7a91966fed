//! A scroll being mended: the knight, the wounds, what flies off them, and the sounds that go with it.

use super::{
    hud,
    marks::Marks,
    motes::Motes,
    sheet::{Sheet, Stretch},
    words,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{ease_out, shake, wave, Tween},
    },
    games::scroll::{
        knight::{Knight, Pose},
        parchment::{Extent, Parchment},
        runes::{self, Burst},
        view::{self as runes_view, HEAD_START},
        viewport::Viewport,
    },
    playthrough::{replay::Progress, BoardView},
    rules::{
        game::{Game, Status},
        grid::Cell,
        keys::Input,
        scroll::{
            mending::{Edit, Event, Fix, Mending, Setup},
            Syntax,
        },
        vim::buffer::{self, Action, Cause, Failure, Mode},
    },
    scene::Context,
    sound::Effect,
    ui::{locale::Lang, painter::Ui, scenery::Scenery},
};
use std::{cmp::Ordering, rc::Rc};

/// The colours of a longer text are not worth working out again at every change.
const MOST_COLOURED: usize = 100_000;
const FLASH_SECONDS: f32 = 0.22;
const SHAKE_SECONDS: f32 = 0.3;
const STAMP_SECONDS: f32 = 0.2;
const WAVE_SECONDS: f32 = 0.7;
const CHEER_SECONDS: f32 = 0.9;

#[derive(Clone)]
pub struct MendView {
    knight: Knight,
    pub viewport: Viewport,
    syntax: Rc<Syntax>,
    /// Where each wound was last seen.
    places: Vec<Option<Stretch>>,
    motes: Motes,
    bursts: Vec<Burst>,
    slash: Option<(Stretch, Tween)>,
    /// What was just yanked or put.
    flash: Option<((Cell, Cell), Tween)>,
    /// With its strength, in font pixels.
    shake: (Tween, f32),
    /// How many of a swarm have fallen, over the last of them.
    cheer: Option<(usize, Vec2, Tween)>,
    /// The ring of light from a swarm's last place.
    wave: Option<(Vec2, Tween)>,
    stamp: Tween,
}

fn syntax_of(game: &Mending) -> Rc<Syntax> {
    let is_short = game.text().letters().len() <= MOST_COLOURED;
    Rc::new(if is_short { Syntax::new(&game.setup().name, game.text()) } else { Syntax::plain() })
}

/// The scroll keeps its size while the text changes.
fn extent(setup: &Setup) -> Extent {
    match &setup.passage {
        Some(passage) => Extent {
            columns: passage.whole.width().max(passage.wounded.width()) + 3,
            lines: passage.whole.line_count().max(passage.wounded.line_count()) + 1,
        },
        None => Extent { columns: setup.text.width().max(60) + 2, lines: setup.text.line_count().max(24) },
    }
}

/// The candle burns down as the wounds go.
pub fn candlelit(scene: &str, game: &Mending) -> Scenery {
    let wounds = game.passage().map_or(1, |passage| passage.wounds.len());
    runes_view::with_candle(scene, 1.0 - 0.7 * game.stitches().len() as f32 / wounds as f32, game.streak())
}

/// In font pixels.
fn wave_reach(life: Tween) -> f32 {
    260.0 * ease_out(life.progress())
}

fn knight_spot(sheet: &Sheet) -> Vec2 {
    match sheet.game.buffer().mode() {
        Mode::Insert => sheet.caret(sheet.game.at()),
        _ => sheet.spot(sheet.game.at()),
    }
}

impl BoardView<Mending> for MendView {
    fn new(_: &Setup, game: &Mending) -> Self {
        let sheet = Sheet::of(game);
        let mut view = Self {
            knight: Knight::standing(knight_spot(&sheet)),
            viewport: Viewport::default(),
            syntax: syntax_of(game),
            places: vec![None; game.passage().map_or(0, |passage| passage.wounds.len())],
            motes: Motes::default(),
            bursts: Vec::new(),
            slash: None,
            flash: None,
            shake: (Tween::ENDED, 0.0),
            cheer: None,
            wave: None,
            stamp: Tween::ENDED,
        };
        view.note_places(&sheet);
        view
    }

    fn observe(&mut self, _: &Input, events: &[Event], game: &Mending, context: &mut Context) {
        let (sheet, mut outcome) = (Sheet::of(game), None);
        // A key has one sound, which is that of the first thing that it did, and its outcome has another.
        let mut sound = None;
        let is_repeat = events
            .iter()
            .any(|event| matches!(event, Event::Editor(buffer::Event::Done { action: Action::Repeat, .. })));
        for event in events {
            match event {
                Event::Editor(event) => sound = sound.or(self.follow_editor(event, &sheet)),
                Event::Mended { wound, stitch } => {
                    outcome = Some(self.celebrate(*wound, *stitch, is_repeat, game))
                }
                Event::Torn => (self.shake, outcome) = ((Tween::new(SHAKE_SECONDS), 1.5), Some(Effect::Rip)),
                Event::Whole => {
                    let near = (game.at().y - 4).max(0)..sheet.text.line_count().min(game.at().y + 5);
                    near.for_each(|y| self.motes.sparkle(sheet.line(y)));
                }
                Event::Unfinished => outcome = Some(Effect::Refused),
                Event::Sealed => (self.stamp, outcome) = (Tween::new(STAMP_SECONDS), Some(Effect::Seal)),
                Event::Quit => {}
            }
        }
        if events.iter().any(|event| matches!(event, Event::Editor(buffer::Event::Changed { .. }))) {
            self.syntax = syntax_of(game);
        }
        sound.into_iter().chain(outcome).for_each(|effect| context.play(effect));
        self.note_places(&sheet);
        let is_motion = events.iter().any(|event| {
            matches!(
                event,
                Event::Editor(buffer::Event::Done { action: Action::Move(..) | Action::GoToLine(_), .. })
            )
        });
        match knight_spot(&sheet) {
            spot if is_motion && sound != Some(Effect::Bump) => self.knight.leap_to(spot),
            spot => self.knight.put_at(spot),
        }
        self.advance(HEAD_START, game, context);
    }

    fn advance(&mut self, seconds: f32, _: &Mending, context: &mut Context) {
        let seconds = if context.settings.reduced_motion { 9.0 } else { seconds };
        self.knight.advance(seconds);
        self.viewport.advance(seconds);
        self.motes.advance(seconds);
        self.bursts.retain_mut(|burst| burst.advance(seconds));
        self.slash.take_if(|slash| !slash.1.advance(seconds));
        self.flash.take_if(|flash| !flash.1.advance(seconds));
        self.cheer.take_if(|cheer| !cheer.2.advance(seconds));
        self.wave.take_if(|wave| !wave.1.advance(seconds));
        if self.stamp.is_running() && !self.stamp.advance(seconds) {
            self.shake = (Tween::new(SHAKE_SECONDS), 3.0);
        }
        self.shake.0.advance(seconds);
    }

    fn draw_replay(&self, ui: &mut Ui, mut area: Rect, game: &Mending, progress: Progress<Mending>) {
        runes_view::draw_replay_lines(
            ui,
            &mut area,
            progress.moves,
            progress.made,
            hud::coached_stitch(game).map(hud::could_be),
        );
        self.draw(ui, area, game, None);
    }

    fn status(&self, lang: Lang, _: &Setup, game: &Mending) -> String {
        match game.passage() {
            Some(_) => format!("{} · {}", words::progress(lang, game), words::keys_and_par(lang, game)),
            None => words::progress(lang, game),
        }
    }

    fn describe(&self, lang: Lang, setup: &Setup, game: &Mending) -> String {
        match game.status() {
            Status::Playing => words::surroundings(lang, game),
            _ => self.status(lang, setup, game),
        }
    }
}

impl MendView {
    fn note_places(&mut self, sheet: &Sheet) {
        for flaw in sheet.game.flaws() {
            if let Some(wound) = flaw.wound {
                self.places[wound] = Some(sheet.stretch_of(flaw));
            }
        }
    }

    fn follow_editor(&mut self, event: &buffer::Event, sheet: &Sheet) -> Option<Effect> {
        let (buffer, flash) = (sheet.game.buffer(), |cells| Some((cells, Tween::new(1.5 * FLASH_SECONDS))));
        Some(match event {
            buffer::Event::Pending if buffer.operator().is_some() && buffer.pending().len() == 1 => {
                Effect::Unsheathe
            }
            buffer::Event::Changed { cause: Cause::Cut, at, removed, .. } => {
                // The cell may have gone with the text's last line.
                let at = if at.y < sheet.text.line_count() {
                    sheet.caret(*at)
                } else {
                    Vec2::new(0.0, sheet.row(at.y))
                };
                let columns =
                    removed.lines().next().map_or(0, |line| line.chars().count()).clamp(1, 200) as f32;
                self.slash = Some((Stretch { at, columns }, Tween::new(FLASH_SECONDS)));
                self.motes.drop_letters(removed, at);
                Effect::Cut
            }
            buffer::Event::Changed { cause: Cause::Typing | Cause::Replace, .. } => Effect::Quill,
            buffer::Event::Changed { cause, at, inserted, .. } => {
                let (down, last) =
                    (inserted.trim_end_matches('\n').matches('\n').count() as i32, inserted.lines().last());
                let end = Cell::new(
                    last.map_or(0, |line| line.chars().count() as i32) + if down == 0 { at.x } else { 0 },
                    at.y + down,
                );
                self.flash = flash((*at, end)).filter(|_| !inserted.is_empty());
                if matches!(cause, Cause::Undo | Cause::Redo) {
                    Effect::Erase
                } else {
                    Effect::Patch
                }
            }
            buffer::Event::Yanked(region) => {
                let lines = (Cell::new(0, region.start.y), Cell::new(i32::MAX - 1, region.end.y));
                self.flash = flash(if region.is_lines { lines } else { (region.start, region.end) });
                Effect::Paint
            }
            buffer::Event::Done { action: Action::Move(..), from, .. } if from.distance(buffer.at()) > 1 => {
                Effect::Leap
            }
            buffer::Event::Failed { why: Failure::NoEffect, .. } => {
                self.knight.bump();
                Effect::Bump
            }
            buffer::Event::Failed { why: Failure::TooLarge | Failure::LeftOut(_), .. } => Effect::Refused,
            _ => Effect::Type,
        })
    }

    /// A `.` is cheered more than any other cure, and the one that clears a swarm most of all.
    fn celebrate(&mut self, wound: usize, stitch: Option<usize>, is_repeat: bool, game: &Mending) -> Effect {
        let (Some(passage), Some(place), Some(stitch)) = (game.passage(), self.places[wound], stitch) else {
            return Effect::Rune;
        };
        let stitch = &game.stitches()[stitch];
        let fellows =
            Vec::from_iter((0..passage.wounds.len()).filter(|&other| passage.are_one_swarm(wound, other)));
        let fallen = 1 + fellows.iter().filter(|other| !game.left().contains(other)).count();
        let result = stitch.work.keystrokes.cmp(&stitch.par());
        self.motes.sparkle(place);
        if !is_repeat || fellows.is_empty() || !stitch.work.uses(Edit::Repeat) {
            self.motes.scatter_moths(place, 3, !fellows.is_empty());
            self.bursts.push(Burst::new(place.middle(), result));
            return runes_view::chime(result, game.streak());
        }
        let is_cleared = fallen > fellows.len();
        self.wave = is_cleared.then(|| (place.middle(), Tween::new(WAVE_SECONDS)));
        self.cheer = Some((fallen, place.middle(), Tween::new(CHEER_SECONDS)));
        self.shake = (Tween::new(SHAKE_SECONDS), if is_cleared { 3.0 } else { 1.0 });
        self.motes.scatter_moths(place, if is_cleared { 36 } else { 9 }, true);
        self.bursts
            .push(Burst::new(place.middle(), if is_cleared { Ordering::Less } else { Ordering::Equal }));
        for other in fellows.iter().filter_map(|&other| self.places[other]).filter(|_| is_cleared) {
            self.motes.scatter_moths(other, 7, true);
            self.bursts.push(Burst::new(other.middle(), Ordering::Equal));
        }
        if is_cleared {
            Effect::Swarm
        } else {
            Effect::Again
        }
    }

    pub fn draw(&self, ui: &mut Ui, mut area: Rect, game: &Mending, ghost: Option<&Self>) {
        let (sheet, extent) = (Sheet::of(game), extent(game.setup()));
        runes_view::draw_study(ui, &mut area, extent, candlelit("study", game));
        let mut parchment = runes_view::draw_desk(ui, area, extent, candlelit("desk_round_scroll", game));
        parchment.origin = self.follow(ui, &parchment, &sheet);
        if self.shake.0.is_running() {
            let thrown = shake(self.shake.0.progress() * SHAKE_SECONDS, SHAKE_SECONDS, self.shake.1);
            parchment.body =
                parchment.body.moved(thrown.x.round() * parchment.pixel, thrown.y.round() * parchment.pixel);
        }
        parchment.draw_paper(ui);
        let marks = Marks { sheet: &sheet, parchment: &parchment, beat: ui.board_beat() };
        let (pose, aura) = match game.buffer().mode() {
            Mode::Insert => (Pose::Writing, Color::LEAF.faded(0.3)),
            _ if game.buffer().operator().is_some() => (Pose::Raised, Color::CORAL.faded(0.4)),
            _ => (Pose::Ready, Color::AZURE.faded(0.2)),
        };
        // A tag or a moth may stand a little way into a margin.
        let page = Rect {
            y: parchment.paper.y,
            h: parchment.paper.h,
            ..parchment.body.inset(-4.0 * parchment.pixel, 0.0)
        };
        ui.clipped(parchment.paper, &mut |ui| {
            parchment.draw_cursor_line(ui, sheet.row(game.at().y));
            ui.glow(parchment.plate(self.knight.at()).center(), 17.0 * parchment.pixel, aura);
            ui.clipped(page, &mut |ui| {
                marks.draw_under(ui);
                self.draw_washes(ui, &parchment, &sheet);
            });
            ghost.inspect(|ghost| ghost.knight.draw_ghost(ui, &parchment));
            sheet.draw_letters(ui, &parchment, &self.syntax);
            sheet.draw_margins(ui, &parchment);
            ui.clipped(page, &mut |ui| marks.draw_over(ui, self.knight.at()));
        });
        self.knight.draw(ui, &parchment, game.text().get(game.at()), pose);
        if let Some((flaw, lit)) = sheet.lit_flaw().map(|flaw| (flaw, sheet.stretch_of(flaw))) {
            if !parchment.shows(lit.at) && !parchment.shows(lit.at + Vec2::new(lit.columns - 1.0, 0.0)) {
                runes::draw_pointer(ui, &parchment, lit.at, flaw.at.y);
            }
        }
        self.draw_effects(ui, &parchment, game);
        if self.knight.is_moving()
            || ghost.is_some_and(|ghost| ghost.knight.is_moving())
            || self.shake.0.is_running()
        {
            ui.redraw_moving();
        }
    }

    /// The rules say which lines are in view, but opened rows may push the cursor or the lit wound out of it.
    fn follow(&self, ui: &mut Ui, parchment: &Parchment, sheet: &Sheet) -> Vec2 {
        let (at, lit) = (knight_spot(sheet), sheet.lit_flaw().map(|flaw| (flaw, sheet.stretch_of(flaw))));
        let first = sheet.game.top_line(parchment.lines);
        let mut top = sheet.row(first - 1) + 1.0;
        let is_due = |y: i32| (first..=first + parchment.lines).contains(&y);
        for row in
            lit.filter(|(flaw, _)| is_due(flaw.at.y)).map(|(_, lit)| lit.at.y).into_iter().chain([at.y])
        {
            top = top.clamp(row + 1.0 - parchment.lines as f32, row);
        }
        top = top.clamp(0.0, sheet.rows() - 1.0);
        let in_line = lit.filter(|(flaw, _)| !matches!(flaw.fix, Fix::Remove(_))).map(|(_, lit)| lit);
        let end = in_line.map(|lit| lit.at + Vec2::new(lit.columns, 0.0));
        self.viewport.follow(ui, parchment, top, [end, in_line.map(|lit| lit.at), Some(at)], i32::MAX)
    }

    /// The selection, what a search matches so far, a swarm's light, and what was just yanked or put.
    fn draw_washes(&self, ui: &mut Ui, parchment: &Parchment, sheet: &Sheet) {
        let buffer = sheet.game.buffer();
        if let Some(selection) = buffer.selection() {
            let (start, end) =
                (selection.anchor.min(selection.cursor), selection.anchor.max(selection.cursor));
            let (left, right) = if selection.is_lines { (0, i32::MAX - 1) } else { (start.x, end.x + 1) };
            sheet.wash(
                ui,
                parchment,
                (Cell::new(left, start.y), Cell::new(right, end.y)),
                Color::MEND_SELECTION,
            );
        }
        let line = buffer.bottom_line().unwrap_or_default();
        for y in sheet.lines_in(parchment) {
            for cells in parchment.matches(sheet.text, y, line.strip_prefix(['/', '?']).unwrap_or_default()) {
                ui.fill(sheet.stretch(y, cells).rect(parchment), Color::SCROLL_MATCH);
            }
        }
        if let Some((at, life)) = self.wave {
            let light = Color::GOLD.faded(0.6 * (1.0 - life.progress()));
            ui.glow(parchment.plate(at).center(), wave_reach(life) * parchment.pixel, light);
        }
        if let Some((cells, fade)) = self.flash {
            sheet.wash(ui, parchment, cells, Color::AMBER.faded(0.7 * (1.0 - fade.progress())));
            ui.redraw_moving();
        }
    }

    fn draw_effects(&self, ui: &mut Ui, parchment: &Parchment, game: &Mending) {
        let pixel = parchment.pixel;
        if let Some((cut, sweep)) = self.slash {
            // The blade's streak runs along the cut, and its tail catches up.
            let rect = cut.rect(parchment).inset(-8.0 * pixel, 0.0);
            let [tail, head] = [sweep.progress().powi(2), ease_out(3.0 * sweep.progress())]
                .map(|part| rect.x + part * rect.w);
            for (thickness, from, color) in [
                (5.0, 0.45, Color::AZURE),
                (3.0, 0.0, Color::AZURE),
                (3.0, 0.5, Color::WHITE),
                (1.0, 0.0, Color::WHITE),
            ] {
                let left = tail + (head - tail) * from;
                ui.clipped(parchment.paper, &mut |ui| {
                    ui.fill(Rect { x: left, w: head - left, ..rect.centered(0.0, thickness * pixel) }, color)
                });
            }
            ui.redraw_moving();
        }
        if let Some((at, life)) = self.wave {
            let (center, part, reach) =
                (parchment.plate(at).center(), life.progress(), wave_reach(life) * pixel);
            for turn in (0..48).map(|spark| spark as f32 / 48.0) {
                let feet = center + Vec2::new(wave(turn), wave(turn + 0.25)) * reach;
                ui.standing(
                    Sprite::named("scroll_spark"),
                    feet,
                    ui.whole(1.5 * pixel),
                    Color::AMBER.faded(2.0 * (1.0 - part)),
                );
            }
            ui.redraw_moving();
        }
        self.bursts.iter().for_each(|burst| burst.draw(ui, parchment));
        self.motes.draw(ui, parchment);
        if let Some((fallen, at, life)) = self.cheer {
            let rise = Vec2::new(0.0, (16.0 + 14.0 * ease_out(2.0 * life.progress())) * pixel);
            let (words, size) =
                (format!(".×{fallen}"), ui.whole(pixel * if life.progress() < 0.12 { 2.5 } else { 2.0 }));
            let plate = Rect::around(
                parchment.plate(at).center() - rise,
                ui.keys_width(&words, size) + 4.0 * size,
                13.0 * size,
            )
            .kept_in(parchment.paper);
            ui.rounded(plate.inset(-pixel, -pixel), 2.0 * pixel, Color::WINE);
            ui.rounded(plate, 2.0 * pixel, Color::MAGENTA);
            ui.keys(&words, plate, size, Color::LEMON);
            ui.redraw_moving();
        }
        if game.status() == Status::Won {
            let part = self.stamp.progress();
            draw_seal(
                ui,
                parchment.paper.center(),
                ui.whole(2.0 * pixel) * (1.0 + 2.0 * (1.0 - part * part)),
                part,
            );
            if self.stamp.is_running() {
                ui.redraw_moving();
            }
        }
    }
}

/// The wax, with the command that pressed it.
pub fn draw_seal(ui: &mut Ui, center: Vec2, pixel: f32, opacity: f32) {
    let wax = Sprite::named("mend_seal");
    ui.standing(
        wax,
        center + Vec2::new(0.0, (wax.height() - 17.0) * pixel),
        pixel,
        Color::WHITE.faded(opacity),
    );
    let place = Rect::around(center + Vec2::new(-0.5, 0.0) * pixel, 0.0, 0.0);
    ui.floating(&mut |ui| ui.keys(":wq", place, pixel, Color::WINE.faded(opacity)));
    ui.keys(":wq", place.moved(0.0, -pixel), pixel, Color::SALMON.faded(opacity));
}
