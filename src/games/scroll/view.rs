//! A scroll in motion: the knight, the runes, the coach's marks, and the sounds that go with them.

use super::{
    hud,
    knight::{Knight, Leap},
    parchment::{spot, Extent, Parchment},
    runes::{self, Burst},
    words,
};
use crate::{
    art::{
        color::Color,
        geometry::{Rect, Vec2},
        motion::Glide,
    },
    playthrough::{replay::Progress, BoardView},
    rules::{
        grid::Cell,
        keys::{resize_key, Input},
        scroll::{Event, Hop, Scroll, Setup, RUNES, SPRINT_TIME},
    },
    scene::Context,
    sound::Effect,
    typing::{hud::status_height, trail},
    ui::{
        locale::Lang,
        painter::{Ui, GAP},
        scenery::Scenery,
    },
};
use std::{cell, cmp::Ordering};

const SCROLL_SECONDS: f32 = 0.095;
/// The least height, beside the scroll's own, in which Pip's desk is drawn over it.
const ROOM_FOR_STUDY: f32 = 104.0;
/// With less height than this a replay has no coach's line.
const ROOM_FOR_COACH: f32 = 200.0;
/// From this many hops at par in a row, the runes ring higher.
const LONG_STREAK: usize = 3;
/// The knight sets off in the very frame of the key.
const HEAD_START: f32 = 0.025;
const BETTER_WAY: Color = Color::GREEN;

#[derive(Clone)]
pub struct ScrollView {
    knight: Knight,
    bursts: Vec<Burst>,
    /// The column and line that the view is scrolling to have at its top left.
    origin: cell::Cell<Option<(Cell, Glide)>>,
    /// How many lines were last drawn. Only drawing knows.
    lines: cell::Cell<Option<i32>>,
}

impl BoardView<Scroll> for ScrollView {
    fn new(_: &Setup, game: &Scroll) -> Self {
        Self {
            knight: Knight::standing(spot(game.text(), game.at())),
            bursts: Vec::new(),
            origin: None.into(),
            lines: None.into(),
        }
    }

    fn observe(&mut self, _: &Input, events: &[Event], game: &Scroll, context: &mut Context) {
        for event in events {
            let effect = match *event {
                Event::Moved { from, to, .. } if from == to => {
                    self.knight.bump();
                    Effect::Bump
                }
                Event::Moved { from, to, .. } => {
                    self.knight.leap_to(spot(game.text(), to));
                    if from.distance(to) > 1 {
                        Effect::Leap
                    } else {
                        Effect::Type
                    }
                }
                Event::Took(index) => {
                    let hop = &game.finished()[index];
                    let result = hop.keystrokes.cmp(&hop.par());
                    self.bursts.push(Burst::new(spot(game.text(), hop.rune), result));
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
        self.bursts.retain_mut(|burst| burst.advance(seconds));
        if let Some((_, glide)) = self.origin.get_mut() {
            glide.advance(seconds);
        }
    }

    fn draw_replay(&self, ui: &mut Ui, mut area: Rect, game: &Scroll, progress: Progress<Scroll>) {
        trail::draw(ui, &mut area, progress.moves, progress.made);
        if area.h > ROOM_FOR_COACH {
            let line = area.cut_bottom(status_height(ui));
            ui.fill(line, ui.theme.panel);
            hud::coached_hop(game).inspect(|hop| hud::could_be(hop).draw(ui, line));
        }
        draw_study(ui, &mut area, game);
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
    /// The key that tells the rules how many lines are in view, unless they know.
    pub fn resize_key(&self, game: &Scroll) -> Option<char> {
        self.lines
            .get()
            .filter(|&lines| game.view_lines() != Some(lines))
            .map(|lines| resize_key(lines as u32))
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, game: &Scroll, ghost: Option<&Self>) {
        let inset = if area.w > 600.0 && area.h > 400.0 { GAP } else { 0.0 };
        let mut parchment = Parchment::new(ui, area.inset(inset, inset), Extent::of(game.text()));
        self.lines.set(Some(parchment.lines));
        parchment.origin = self.follow(ui, &parchment, game);
        candlelit("desk_round_scroll", game).draw_around(
            ui,
            area,
            area.inset(parchment.paper.x - area.x, 0.0),
        );
        parchment.draw_paper(ui);
        ui.clipped(parchment.paper, &mut |ui| {
            parchment.draw_cursor_line(ui, game.at().y);
            draw_search_matches(ui, &parchment, game);
            if let Some(ghost) = ghost {
                ghost.knight.draw_ghost(ui, &parchment);
            }
            ui.glow(
                parchment.plate(self.knight.at()).center(),
                17.0 * parchment.pixel,
                Color::AZURE.faded(0.2),
            );
            parchment.draw_text(ui, game.text(), &game.setup().syntax, game.at().y);
            if let Some(hop) = hud::coached_hop(game) {
                draw_better_way(ui, &parchment, game, hop);
            }
            runes::draw(ui, &parchment, game);
            self.knight.draw(ui, &parchment, game.text().get(game.at()));
        });
        if let Some(rune) =
            game.target().map(|rune| spot(game.text(), rune)).filter(|&rune| !parchment.shows(rune))
        {
            runes::draw_pointer(ui, &parchment, rune);
        }
        self.bursts.iter().for_each(|burst| burst.draw(ui, &parchment));
        if self.knight.is_moving() || ghost.is_some_and(|ghost| ghost.knight.is_moving()) {
            ui.redraw_moving();
        }
    }

    /// The rules say which lines are in view. Sideways it scrolls as little as it takes to show the next rune,
    /// the lit one and, above all, the cursor.
    fn follow(&self, ui: &mut Ui, parchment: &Parchment, game: &Scroll) -> Vec2 {
        let (text, before, columns) = (game.text(), self.origin.get(), parchment.columns);
        let mut origin = Cell::new(before.map_or(0, |before| before.0.x), game.top_line(parchment.lines));
        let column = |cell: Option<Cell>| {
            cell.filter(|cell| (origin.y..origin.y + parchment.lines).contains(&cell.y))
                .map(|cell| spot(text, cell).x.ceil() as i32)
        };
        let [next, target, at] = [game.next_rune(), game.target(), Some(game.at())].map(column);
        // Starting from the left edge brings the starts of lines back as soon as there is room for them.
        if target.max(at) < Some(columns - 4) {
            origin.x = 0;
        }
        let edge = ((columns - 1) / 4).min(4);
        for (column, edge) in [(next, 0), (at, edge), (target, edge), (target, 0), (at, 0)] {
            origin.x = column.map_or(origin.x, |x| origin.x.clamp(x + edge + 1 - columns, x - edge));
        }
        origin.x = origin.x.clamp(0, (text.width() - columns).max(0));
        let mut glide =
            before.filter(|_| !ui.settings.reduced_motion).map_or(Glide::resting(origin), |before| before.1);
        if before.is_some_and(|before| before.0 != origin) {
            glide.go(origin, SCROLL_SECONDS);
        }
        if glide.is_moving() {
            ui.redraw_moving();
        }
        self.origin.set(Some((origin, glide)));
        glide.at()
    }
}

/// The candle burns down as the game goes, and brighter with a streak.
pub fn candlelit(scene: &str, game: &Scroll) -> Scenery {
    let wax = match game.time_left() {
        Some(left) => left as f32 / SPRINT_TIME as f32,
        None => 1.0 - 0.7 * game.finished().len() as f32 / RUNES as f32,
    };
    Scenery::named(scene).with("wax", wax).with("strength", (game.streak() / LONG_STREAK).min(2) as f32 / 2.0)
}

/// Takes the height that a short scroll leaves off the top of an upright `area`, for Pip at her desk.
pub fn draw_study(ui: &mut Ui, area: &mut Rect, game: &Scroll) {
    let spare = (area.h - Parchment::new(ui, *area, Extent::of(game.text())).height()).floor() - 1.0;
    if ui.view.is_portrait() && spare >= ROOM_FOR_STUDY {
        let study = area.cut_top(spare);
        candlelit("study", game).draw(ui, study);
    }
}

/// While a search is typed its matches light up, as with Vim's `incsearch`.
fn draw_search_matches(ui: &mut Ui, parchment: &Parchment, game: &Scroll) {
    let typed: Vec<char> = game.awaited().map_or(Vec::new(), |(_, typed)| typed.chars().collect());
    for y in parchment.visible_lines(game.text()).filter(|_| !typed.is_empty()) {
        let line = game.text().line(y);
        for x in parchment.visible_cells(game.text(), y).filter(|&x| line[x as usize..].starts_with(&typed)) {
            ui.fill(parchment.span(game.text(), y, x..x + typed.len() as i32), Color::ORANGE.faded(0.45));
        }
    }
}

/// The leaps of the par answer, from where the hop began.
fn draw_better_way(ui: &mut Ui, parchment: &Parchment, game: &Scroll, hop: &Hop) {
    let mut from = spot(game.text(), hop.from.at());
    ui.border(
        parchment.plate(from).inset(0.0, -parchment.pixel),
        ui.whole(parchment.pixel / 2.0),
        BETTER_WAY,
    );
    // A cursor alone can't follow Ctrl+O, so the rune ends the way.
    let stops = hop.fluent.follow(game.text(), &hop.from).map(|cursor| cursor.at()).chain([hop.rune]);
    for to in stops.map(|cell| spot(game.text(), cell)) {
        if to != from {
            Leap { from, to }.draw(ui, parchment, 1.0, BETTER_WAY);
        }
        from = to;
    }
}
