//! The maze in the replay viewer, over a tape of the run's keys.

use super::{dungeon, hud, stage::Stage, words};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::{
        game::Game,
        maze::{Input, Maze, Setup},
        run::Run,
        time::{Micros, MILLISECOND, SECOND},
    },
    scenes::{
        replay::{Film, Pace, Reel},
        Context,
    },
    ui::{
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};
use std::rc::Rc;

/// Long thoughts are cut short.
const PACE: Pace = Pace { shortest: 60 * MILLISECOND, longest: 2 * SECOND, stride: None, marks: 128 };
/// For a run in which no time passed, such as the par run.
const TIME_A_KEY: Micros = 450 * MILLISECOND;
const CAP: f32 = 32.0;
/// With less height than this the maze needs it all.
const ROOM_FOR_STATUS: f32 = 320.0;

#[derive(Clone)]
struct MazeReel {
    setup: Setup,
    keys: Rc<Vec<char>>,
    /// After the keys played so far, which are as many as its keystrokes.
    maze: Maze,
    stage: Stage,
}

pub fn film(run: &Run<Maze>) -> Film {
    let (mut keys, mut clocks, mut clock) = (Vec::new(), Vec::new(), 0);
    for input in run.inputs() {
        match input {
            Input::Wait(time) => clock = time.saturating_add(clock),
            Input::Keys(typed) => keys.extend(typed.chars().filter(|key| !matches!(key, 'p' | 'q'))),
        }
        keys.truncate(run.game().keystrokes() as usize);
        clocks.resize(keys.len(), clock);
    }
    let (maze, end) = (Maze::start(run.setup()), run.game().elapsed());
    let reel = MazeReel { setup: run.setup().clone(), keys: keys.into(), stage: Stage::new(&maze), maze };
    Film::new(
        Box::new(reel),
        if end == 0 { Pace { shortest: TIME_A_KEY, ..PACE } } else { PACE },
        &clocks,
        end,
    )
}

impl MazeReel {
    fn apply(&mut self, input: Input, context: &mut Context) {
        self.stage.follow(&self.maze.apply(&input), context);
    }

    /// The key just played is in the middle, lit.
    fn draw_tape(&self, ui: &mut Ui, tape: Rect) {
        let (played, reach) = (self.maze.keystrokes() as i32, (tape.w / CAP / 2.0 - 0.5) as i32);
        for offset in -reach..=reach {
            let index = usize::try_from(played - 1 + offset).ok();
            let Some(&key) = index.and_then(|index| self.keys.get(index)) else { continue };
            let cap = tape.centered(CAP - PIXEL, CAP).moved(offset as f32 * CAP, 0.0);
            let (body, ink) = match offset {
                0 => (Color::GOLD, Color::INK),
                1.. => (ui.theme.button, ui.theme.text),
                _ => (ui.theme.panel, ui.theme.dim),
            };
            let face = ui.raised(cap, body, offset <= 0);
            let sign = if key.is_ascii_graphic() { key } else { '·' };
            ui.text(&sign.to_string(), face, Style::BODY.size(PIXEL).centered().decor().color(ink));
        }
    }
}

impl Reel for MazeReel {
    fn copy(&self) -> Box<dyn Reel> {
        Box::new(self.clone())
    }

    fn wait_until(&mut self, clock: Micros, context: &mut Context) {
        self.apply(Input::Wait(clock - self.maze.elapsed()), context);
    }

    fn make_move(&mut self, index: usize, context: &mut Context) {
        self.apply(Input::Keys(self.keys[index].into()), context);
    }

    fn animate(&mut self, seconds: f32, context: &mut Context) {
        self.stage.advance(seconds, context);
    }

    fn draw(&self, ui: &mut Ui, mut area: Rect) {
        dungeon::masonry(ui);
        self.draw_tape(ui, area.cut_bottom(CAP + GAP / 2.0));
        if area.h > ROOM_FOR_STATUS {
            hud::status_line(ui, &mut area, &self.maze);
        }
        self.stage.draw(ui, area.inset(GAP / 4.0, GAP / 4.0), &self.maze, None);
    }

    fn title(&self, lang: Lang) -> String {
        words::title(lang, &self.setup)
    }

    fn status(&self, lang: Lang) -> String {
        let keys =
            tr!(lang, "maze.keys_and_par", n = self.maze.keystrokes(), par = self.maze.par().keystrokes);
        match self.maze.elapsed() {
            0 => keys,
            time => format!("{keys} · {}", words::clock(time)),
        }
    }

    fn describe(&self, lang: Lang) -> String {
        let last = self.keys[..self.maze.keystrokes() as usize].last().map(|key| format!("{key}. "));
        last.unwrap_or_default() + &words::surroundings(lang, &self.maze)
    }
}
