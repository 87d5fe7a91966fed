//! The par run, played back key by key under a tape of its keys.

use super::{dungeon, hud, stage::Stage, words, MENU};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, motion::seconds},
    rules::{
        game::Game,
        grid::Dir,
        maze::{self, Maze, Setup},
        time::Micros,
    },
    scenes::{Context, Kind, Next, Scene},
    ui::{
        button::Button,
        control::Choice,
        input::{Input, Key},
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const SECONDS_A_KEY: f32 = 0.45;
const CAP: f32 = 32.0;

#[derive(Clone, Copy, Hash)]
enum Action {
    Back,
    Toggle,
    Forward,
}

pub struct ParRun {
    start: Maze,
    keys: String,
    /// After the keys played so far, which are as many as its keystrokes.
    maze: Maze,
    stage: Stage,
    /// Seconds to the next key, unless it is paused.
    next_in: Option<f32>,
}

impl ParRun {
    pub fn new(setup: &Setup) -> Self {
        let start = Maze::start(setup);
        let (keys, stage) = (start.par().solution(), Stage::new(&start));
        Self { maze: start.clone(), start, keys, stage, next_in: Some(2.0 * SECONDS_A_KEY) }
    }

    fn played(&self) -> usize {
        self.maze.keystrokes() as usize
    }

    fn step(&mut self, context: &mut Context) {
        let Some(key) = self.keys.get(self.played()..self.played() + 1) else { return };
        let events = self.maze.apply(&maze::Input::Keys(key.into()));
        self.stage.follow(&events, context);
        if self.next_in.is_none() {
            context.announce(format!("{key}. {}", words::surroundings(context.lang, &self.maze)));
        }
    }

    fn rewind_to(&mut self, played: usize) {
        self.maze = self.start.clone();
        self.maze.apply(&maze::Input::Keys(self.keys[..played].into()));
        self.stage = Stage::new(&self.maze);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let was_playing = self.next_in.take().is_some();
        match action {
            Action::Back => self.rewind_to(self.played().saturating_sub(1)),
            Action::Forward => self.step(context),
            Action::Toggle if was_playing => {}
            Action::Toggle => {
                if self.played() == self.keys.len() {
                    self.rewind_to(0);
                }
                self.next_in = Some(SECONDS_A_KEY);
            }
        }
        Next::Stay
    }

    /// The key just played is in the middle, lit.
    fn draw_tape(&self, ui: &mut Ui, tape: Rect) {
        let (played, reach) = (self.played() as i32, (tape.w / CAP / 2.0 - 0.5) as i32);
        ui.describe(&self.keys);
        for offset in -reach..=reach {
            let index = usize::try_from(played - 1 + offset).ok();
            let Some(key) = index.and_then(|index| self.keys.get(index..index + 1)) else { continue };
            let cap = tape.centered(CAP - PIXEL, 36.0).moved(offset as f32 * CAP, 0.0);
            let (body, ink) = match offset {
                0 => (Color::GOLD, Color::INK),
                1.. => (ui.theme.button, ui.theme.text),
                _ => (ui.theme.panel, ui.theme.dim),
            };
            let face = ui.raised(cap, body, offset <= 0);
            ui.text(key, face, Style::BODY.size(PIXEL).centered().decor().color(ink));
        }
    }
}

impl Scene for ParRun {
    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui) {
        dungeon::masonry(ui);
        let (lang, target) = (ui.lang, ui.view.target);
        let mut area =
            ui.titled_header(&tr!(lang, "maze.par_run", done = self.played(), par = self.keys.len()));
        let mut tape = area.cut_bottom(target + GAP).inset(GAP / 2.0, GAP / 2.0);
        let buttons = if ui.view.is_portrait() {
            std::mem::replace(&mut tape, area.cut_bottom(target)).centered(240.0, target)
        } else {
            tape.cut_left(3.0 * (target + GAP))
        };
        let (label, icon) = if self.next_in.is_some() {
            ("common.pause", "icon_pause")
        } else {
            ("common.play", "icon_play")
        };
        let step = Sprite::named("icon_step");
        let controls = [
            Button::new(tr!(lang, "maze.key_back"), Action::Back)
                .sprite(step.flipped(true))
                .key(Key::Letter('h'))
                .instant(),
            Button::new(tr!(lang, label), Action::Toggle).icon(icon).key(Key::Space).primary(),
            Button::new(tr!(lang, "maze.key_forward"), Action::Forward)
                .sprite(step)
                .key(Key::Letter('l'))
                .instant(),
        ];
        for (index, button) in controls.into_iter().enumerate() {
            ui.button(buttons.column(index, 3, GAP), button.icon_only());
        }
        self.draw_tape(ui, tape);
        hud::status_line(ui, &mut area, &self.maze);
        self.stage.draw(ui, area.inset(GAP / 4.0, GAP / 4.0), &self.maze, None);
        self.next_in.inspect(|&wait| ui.redraw_in(wait));
    }

    fn tick(&mut self, elapsed: Micros, context: &mut Context) -> Next {
        self.stage.advance(seconds(elapsed), context);
        self.next_in = self.next_in.map(|wait| wait - seconds(elapsed));
        if self.next_in.is_some_and(|wait| wait <= 0.0) {
            self.step(context);
            self.next_in = (self.played() < self.keys.len()).then_some(SECONDS_A_KEY);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        match (input, input.key()) {
            (_, Some(Key::Arrow(Dir::Left))) => self.act(Action::Back, context),
            (_, Some(Key::Arrow(Dir::Right))) => self.act(Action::Forward, context),
            (_, Some(Key::Letter('q'))) => Next::Pop,
            (Input::FocusLost, _) if self.next_in.is_some() => self.act(Action::Toggle, context),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        choice.action().map_or(Next::Pass, |action| self.act(action, context))
    }
}
