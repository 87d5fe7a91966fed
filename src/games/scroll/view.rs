//! A scroll in motion: the knight, the runes, the coach's marks, and the sounds that go with them.

use super::{
    hud,
    knight::{Knight, Leap},
    parchment::Parchment,
    room::{self, Flame},
    words,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
        motion::{ease_out, wave, Glide},
    },
    playthrough::{replay::Progress, BoardView},
    rules::{
        grid::Cell,
        keys::Input,
        scroll::{Event, Hop, Scroll, Setup, RUNES, SPRINT_TIME},
    },
    scene::Context,
    sound::Effect,
    ui::{locale::Lang, painter::Ui},
};
use std::{cell, cmp::Ordering};

const BURST_SECONDS: f32 = 0.6;
const SCROLL_SECONDS: f32 = 0.2;
/// From this many hops at par in a row, the runes ring higher.
const LONG_STREAK: usize = 3;
/// The knight sets off in the very frame of the key.
const HEAD_START: f32 = 0.012;
const BETTER_WAY: Color = Color::hex(0x2f8040);

/// A rune that has been taken, bursting.
#[derive(Clone)]
struct Burst {
    at: Cell,
    /// The hop's keys against its par.
    result: Ordering,
    /// In seconds; negative until the knight has landed.
    age: f32,
}

#[derive(Clone)]
pub struct ScrollView {
    knight: Knight,
    bursts: Vec<Burst>,
    /// The cell that the view is scrolling to have at its top left. Only drawing knows how much is in view.
    origin: cell::Cell<Option<(Cell, Glide)>>,
}

impl BoardView<Scroll> for ScrollView {
    fn new(_: &Setup, game: &Scroll) -> Self {
        Self { knight: Knight::standing(game.at()), bursts: Vec::new(), origin: None.into() }
    }

    fn observe(&mut self, _: &Input, events: &[Event], game: &Scroll, context: &mut Context) {
        for event in events {
            let effect = match *event {
                Event::Moved { from, to, .. } if from == to => {
                    self.knight.bump();
                    Effect::Bump
                }
                Event::Moved { from, to, .. } => {
                    self.knight.leap_to(to);
                    if from.distance(to) > 1 {
                        Effect::Leap
                    } else {
                        Effect::Type
                    }
                }
                Event::Took(index) => {
                    let hop = &game.finished()[index];
                    let result = hop.keystrokes.cmp(&hop.par());
                    self.bursts.push(Burst { at: hop.rune, result, age: -self.knight.flight_left() / 2.0 });
                    match result {
                        Ordering::Less => Effect::UnderPar,
                        Ordering::Equal if game.streak() >= LONG_STREAK => Effect::RuneStreak,
                        Ordering::Equal => Effect::RuneAtPar,
                        Ordering::Greater => Effect::Rune,
                    }
                }
                Event::Pending | Event::Dropped(_) => Effect::Type,
                Event::Barred(_) => Effect::Refused,
                Event::Won => Effect::ScrollDone,
                Event::OverPar => continue,
            };
            context.play(effect);
        }
        self.advance(HEAD_START, game, context);
    }

    fn advance(&mut self, seconds: f32, _: &Scroll, context: &mut Context) {
        let seconds = if context.settings.reduced_motion { 1.0 } else { seconds };
        self.knight.advance(seconds);
        self.bursts.retain_mut(|burst| {
            burst.age += seconds;
            burst.age < BURST_SECONDS
        });
        if let Some((_, glide)) = self.origin.get_mut() {
            glide.advance(seconds);
        }
    }

    fn draw_replay(&self, ui: &mut Ui, mut area: Rect, game: &Scroll, _: Progress<Scroll>) {
        room::shelves(ui, ui.view.window, room::scale(ui));
        hud::replay_line(ui, &mut area, game);
        self.draw(ui, area, game, None);
    }

    fn status(&self, lang: Lang, _: &Setup, game: &Scroll) -> String {
        format!("{} · {}", words::runes(lang, game), words::keys_and_par(lang, game))
    }

    fn describe(&self, lang: Lang, setup: &Setup, game: &Scroll) -> String {
        match game.hop() {
            Some(_) => words::surroundings(lang, game),
            None => format!("{} {}", words::ending(lang, game), self.status(lang, setup, game)),
        }
    }
}

impl ScrollView {
    pub fn draw(&self, ui: &mut Ui, area: Rect, game: &Scroll, ghost: Option<&Self>) {
        let mut parchment = Parchment::new(ui, area, game.text());
        parchment.origin = self.follow(ui, &parchment, game);
        draw_candle(ui, area, &parchment, game);
        parchment.draw_paper(ui);
        ui.clipped(parchment.paper, &mut |ui| {
            parchment.draw_cursor_line(ui, game.at().y);
            draw_search_matches(ui, &parchment, game);
            if let Some(ghost) = ghost {
                ghost.knight.draw_ghost(ui, &parchment);
            }
            parchment.draw_text(ui, game.text(), game.at().y);
            if let Some(hop) = hud::coached_hop(game) {
                draw_better_way(ui, &parchment, game, hop);
            }
            draw_runes(ui, &parchment, game);
            self.knight.draw(ui, &parchment, game.text().get(game.at()));
        });
        self.bursts
            .iter()
            .filter(|burst| parchment.shows(burst.at))
            .for_each(|burst| burst.draw(ui, &parchment));
        if self.knight.is_moving()
            || !self.bursts.is_empty()
            || ghost.is_some_and(|ghost| ghost.knight.is_moving())
        {
            ui.animate();
        }
    }

    /// Scrolls as little as it takes to show the next rune, the lit one and, above all, the cursor.
    fn follow(&self, ui: &mut Ui, parchment: &Parchment, game: &Scroll) -> Point {
        let (text, before) = (game.text(), self.origin.get());
        let mut origin = before.map_or(Cell::default(), |before| before.0);
        let keep = |first: i32, seen: i32, at: i32, edge: i32| {
            let edge = edge.min((seen - 1) / 4);
            first.clamp(at + edge + 1 - seen, at - edge)
        };
        // Starting from the left edge brings the starts of lines back as soon as there is room for them.
        if game.target().is_some_and(|rune| rune.x.max(game.at().x) < parchment.columns - 4) {
            origin.x = 0;
        }
        let (target, at) = (game.target(), Some(game.at()));
        for (cell, edge) in [(game.next_rune(), 0), (at, 2), (target, 2), (target, 0), (at, 0)] {
            let Some(cell) = cell else { continue };
            origin.x = keep(origin.x, parchment.columns, cell.x, 2 * edge);
            origin.y = keep(origin.y, parchment.lines, cell.y, edge);
        }
        origin.x = origin.x.clamp(0, (text.width() - parchment.columns).max(0));
        origin.y = origin.y.clamp(0, text.line_count() - parchment.lines);
        let mut glide =
            before.filter(|_| !ui.settings.reduced_motion).map_or(Glide::resting(origin), |before| before.1);
        if before.is_some_and(|before| before.0 != origin) {
            glide.go(origin, SCROLL_SECONDS);
        }
        if glide.is_moving() {
            ui.animate();
        }
        self.origin.set(Some((origin, glide)));
        glide.at()
    }
}

/// It burns down as the game goes, and brighter with a streak.
fn draw_candle(ui: &mut Ui, area: Rect, parchment: &Parchment, game: &Scroll) {
    let (scale, spare) = (room::scale(ui), area.right() - parchment.paper.right());
    if spare < (room::CANDLE_WIDTH + 6.0) * scale || area.h < 90.0 * scale {
        return;
    }
    let wax = match game.time_left() {
        Some(left) => left as f32 / SPRINT_TIME as f32,
        None => 1.0 - 0.7 * game.finished().len() as f32 / RUNES as f32,
    };
    let x = parchment.paper.right() + (spare / 2.0).min(26.0 * scale);
    let feet = Point::new(x, room::board_above(ui, area.center().y + 40.0 * scale));
    room::candle(ui, feet, scale, Flame { wax, strength: (game.streak() as f32 / 6.0).min(1.0) });
}

/// While a search is typed its matches light up, as with Vim's `incsearch`.
fn draw_search_matches(ui: &mut Ui, parchment: &Parchment, game: &Scroll) {
    let typed: Vec<char> = game.awaited().map_or(Vec::new(), |(_, typed)| typed.chars().collect());
    for y in parchment.visible_lines(game.text()).filter(|_| !typed.is_empty()) {
        let line = game.text().line(y);
        for x in parchment.visible_columns(game.text(), y).filter(|&x| line[x..].starts_with(&typed)) {
            let mut plate = parchment.plate(Cell::new(x as i32, y));
            plate.w = ui.keys_width(&String::from_iter(&typed), parchment.pixel) + parchment.pixel;
            ui.fill(plate, Color::hex(0xf08a2e).faded(0.45));
        }
    }
}

/// The leaps of the par answer, from where the hop began.
fn draw_better_way(ui: &mut Ui, parchment: &Parchment, game: &Scroll, hop: &Hop) {
    let mut from = hop.from.at();
    ui.border(
        parchment.plate(from).inset(0.0, -parchment.pixel),
        ui.whole(parchment.pixel / 2.0),
        BETTER_WAY,
    );
    for to in hop.best.follow(game.text(), &hop.from).map(|cursor| cursor.at()) {
        Leap { from: from.into(), to: to.into() }.draw(ui, parchment, 1.0, BETTER_WAY);
        from = to;
    }
}

fn draw_runes(ui: &mut Ui, parchment: &Parchment, game: &Scroll) {
    let pixel = parchment.pixel;
    if let Some(next) = game.next_rune().filter(|&next| parchment.shows(next)) {
        let outline = parchment.plate(next).inset(0.0, -pixel);
        ui.tinted(Sprite::named("scroll_seal").frame(1), outline, parchment.inks.red.faded(0.7));
    }
    let Some((rune, letter)) = game.target().and_then(|rune| Some((rune, game.text().get(rune)?))) else {
        return;
    };
    if parchment.shows(rune) {
        seal(ui, parchment.plate(rune));
        parchment.letter(ui, letter, rune, Color::WHITE);
    } else {
        let arrow = parchment.plate(rune).centered(24.0, 24.0);
        let kept = arrow.kept_in(parchment.body);
        let turns = match (arrow.y.total_cmp(&kept.y), arrow.x > kept.x) {
            (Ordering::Less, _) => 0,
            (Ordering::Greater, _) => 2,
            (_, true) => 1,
            (_, false) => 3,
        };
        ui.rounded(kept, pixel, Color::hex(0x9e2239));
        ui.fitted(Sprite::named("icon_arrow").turned(turns), kept, Color::GOLD);
    }
}

/// The lit rune, without its letter.
pub fn seal(ui: &mut Ui, plate: Rect) {
    let (pixel, time) = (plate.w / 7.0, ui.ambient());
    for size in [20.0, 27.0 + 2.0 * wave(time * 0.8)] {
        let halo = plate.centered(size * pixel, size * pixel);
        ui.tinted(Sprite::named("scroll_glow"), halo, Color::hex(0xff9a2e).faded(0.16));
    }
    ui.sprite(Sprite::named("scroll_seal"), plate.inset(0.0, -pixel));
    let hover = Point::new(plate.center().x, plate.y - (1.5 + 0.5 * wave(time * 0.8)).round() * pixel);
    ui.standing(
        Sprite::named("scroll_rune").frame(usize::from(time % 1.5 > 1.3)),
        hover,
        pixel,
        Color::WHITE,
    );
}

impl Burst {
    /// A ring of sparks: small and red over par, gold at par, and three rings under it.
    fn draw(&self, ui: &mut Ui, parchment: &Parchment) {
        let (part, center) = (self.age / BURST_SECONDS, parchment.plate(self.at).center());
        let rings: &[(usize, f32, u32)] = match self.result {
            _ if part < 0.0 => &[],
            Ordering::Greater => &[(6, 13.0, 0xdc3c42)],
            Ordering::Equal => &[(10, 24.0, 0xf08a2e), (7, 14.0, 0xdc3c42)],
            Ordering::Less => &[(16, 44.0, 0xa15ccf), (12, 30.0, 0x4f9be8), (8, 17.0, 0xf08a2e)],
        };
        for &(count, radius, color) in rings {
            for turn in (0..count).map(|spark| spark as f32 / count as f32 + radius / 7.0) {
                let flown = Point::new(wave(turn), wave(turn + 0.25)) * (radius * ease_out(part));
                let at = center + (flown + Point::new(0.0, 2.5 + 8.0 * part * part)) * parchment.pixel;
                let spark = Sprite::named("scroll_spark").frame((part * 3.0) as usize);
                ui.standing(spark, at, parchment.pixel, Color::hex(color).faded(3.0 * (1.0 - part)));
            }
        }
    }
}
