//! A maze in play: its keys, its keypad and its hints.

mod picture;

use super::{
    briefing, hall, help,
    keypad::Pad,
    outcome::{self, Outcome},
    view::MazeView,
    words,
};
use crate::{
    art::geometry::Rect,
    playthrough::{
        typing::{Hint, KeypadSwitch},
        Play, PlayAction, PlayActions, PlayNext, PlayScreen, Playthrough, TaleAction, Timing,
    },
    rules::{
        maze::{self, Allowed, Event, Lesson, Maze, Setup},
        run::Run,
        time::Micros,
    },
    scene::{AnyScene, Context, Next, Route},
    ui::{
        button::Button,
        form::Form,
        input::{Input, Key, Press},
        locale::{tr, Lang},
        painter::Ui,
    },
};

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Type(Pad),
    ToggleKeypad,
    /// A new maze of the same kind, or the next lesson.
    Another,
    WatchPar,
    ToggleDetails,
}

impl From<Pad> for TaleAction<Action> {
    fn from(pad: Pad) -> Self {
        Self::Own(Action::Type(pad))
    }
}

#[derive(Default)]
pub struct MazeTale {
    hint: Hint,
    keypad: KeypadSwitch,
    outcome: Option<Outcome>,
}

impl MazeTale {
    pub(super) fn start(setup: Setup, context: &mut Context) -> Box<dyn AnyScene> {
        Playthrough::open(Self::default(), setup, context).into()
    }

    pub(super) fn review_run(&mut self, play: &Play<Self>, lang: Lang) {
        self.hint = Hint::new(words::ending(lang, play.game()));
        self.outcome = Some(Outcome::of(play));
    }

    fn type_keys(&mut self, keys: String, play: &mut Play<Self>, context: &mut Context) {
        let events = play.apply(maze::Input::Keys(keys), context);
        let (maze, lang) = (play.game(), context.lang);
        let walked = events.iter().any(|event| matches!(event, Event::Walked { .. }));
        if walked && !play.is_won() {
            let bumped =
                events.iter().any(|event| matches!(event, Event::Walked { walk, .. } if walk.bumped));
            let news = events
                .iter()
                .filter_map(|event| hint_for(maze, event))
                .chain(bumped.then_some("maze.say.wall"));
            let news: String = news.map(|key| tr!(lang, key) + " ").collect();
            context.announce(news + &words::surroundings(lang, maze));
        }
        match events.iter().rev().find_map(|event| hint_for(maze, event)) {
            Some(key) if walked => self.hint = Hint::new(tr!(lang, key)),
            Some(key) => self.hint = Hint::announced(tr!(lang, key), context),
            None => {}
        }
    }

    fn press(&mut self, press: &Press, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        match (press.key, press.vim_key()) {
            // Capitals too, for Caps Lock.
            (_, Some('p' | 'P')) => return Next::Pass,
            (_, Some('q' | 'Q')) => return PlayAction::Leave.into(),
            (_, Some(key)) => self.type_keys(key.into(), play, context),
            (Key::Arrow(_), None) => {
                self.hint = Hint::announced(tr!(context.lang, "maze.hint.arrows"), context)
            }
            (_, None) => return Next::Pass,
        }
        Next::Stay
    }
}

fn hint_for(maze: &Maze, event: &Event) -> Option<&'static str> {
    match event {
        Event::Dropped('H' | 'J' | 'K' | 'L') => Some("maze.hint.capitals"),
        Event::Barred(_) if maze.board().allowed == Allowed::COUNTS => Some("maze.hint.counts_only"),
        Event::Barred(_) => Some("maze.hint.barred"),
        Event::ExitLocked => Some("maze.hint.locked"),
        Event::GotKey => Some("maze.hint.got_key"),
        _ => None,
    }
}

fn next_lesson(setup: &Setup) -> Option<usize> {
    setup.lesson_index().map(|index| index + 1).filter(|&next| next < Lesson::COUNT)
}

/// A new maze of the same kind; after a lesson, the next one, and after the last, a small maze.
fn following(setup: &Setup, context: &mut Context) -> Setup {
    let (size, time_limit, motions) = match (setup, next_lesson(setup)) {
        (&Setup::Random { size, time_limit, motions, .. }, _) => (size, time_limit, motions),
        (_, Some(index)) => return Setup::lesson(index),
        _ => (maze::Size::SMALL, maze::DEFAULT_TIME_LIMIT, maze::Motions::All),
    };
    Setup::Random { size, seed: context.fresh_seed(), time_limit, motions }
}

fn another_button(ui: &Ui, actions: &PlayActions<MazeTale>, setup: &Setup) -> Button {
    let (label, icon) = if next_lesson(setup).is_some() {
        ("maze.next_lesson", "icon_skip")
    } else {
        ("maze.new", "icon_dice")
    };
    actions.button(tr!(ui.lang, label), Action::Another).icon(icon).key(Key::Letter('n'))
}

impl PlayScreen for MazeTale {
    type Game = Maze;
    type View = MazeView;
    type Action = Action;

    const TIMING: Timing = Timing::Clocked;
    const HAS_BRIEFING: bool = true;
    const VIM_KEYS: bool = true;
    const HELP: Option<fn() -> Box<dyn AnyScene>> = Some(|| help::scene().into());

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        self.draw_screen(ui, actions, play);
    }

    fn prepare(&mut self, _: &mut Play<Self>, _: &mut Context) {
        (self.hint, self.outcome) = (Hint::default(), None);
    }

    fn take_control(&mut self, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        self.keypad.decide(context);
        context.announce(words::surroundings(context.lang, play.game()));
        Next::Stay
    }

    fn tick(&mut self, elapsed: Micros, _: &mut Play<Self>, _: &mut Context) -> PlayNext<Self> {
        self.hint.tick(elapsed);
        Next::Stay
    }

    fn input(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        match input {
            // Keys that were already on their way must not reach the review.
            _ if play.overtime().is_some() => Next::Stay,
            Input::Press(press) => self.press(press, play, context),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, action: Action, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        match action {
            Action::Type(_) if play.overtime().is_some() => {}
            Action::Type(pad) => self.type_keys(pad.keys(), play, context),
            Action::ToggleDetails => self.outcome.iter_mut().for_each(|outcome| outcome.is_detailed ^= true),
            Action::ToggleKeypad => self.keypad.toggle(),
            Action::Another => return Next::replace(Self::start(following(play.setup(), context), context)),
            Action::WatchPar => {
                let mut run = Run::<Maze>::new(play.setup().clone());
                run.play(maze::Input::Keys(play.game().par().solution()));
                return Next::go(Route::Replay(run.to_text()));
            }
        }
        Next::Stay
    }

    fn remember(&self) -> String {
        self.keypad.remember()
    }

    fn recall(&mut self, remembered: &str, _: &Setup) {
        self.keypad = KeypadSwitch::recall(remembered);
    }

    fn fill_briefing(&self, form: &mut Form, play: &Play<Self>) {
        briefing::fill_aim(form, play);
    }

    fn fill_briefing_end(&self, form: &mut Form, play: &Play<Self>) {
        briefing::fill_keys(form, play);
    }

    fn pause_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, play: &Play<Self>) -> Vec<Button> {
        let mut buttons = vec![PlayAction::Retry.button::<Self>(ui, actions)];
        if play.setup().seed().is_some() && play.daily.is_none() {
            buttons.push(another_button(ui, actions, play.setup()));
        }
        buttons
    }

    fn fill_pause(&self, form: &mut Form, play: &Play<Self>) {
        form.banner(168.0, &|ui, rect| ui.beneath(&mut |ui| _ = hall::quest(ui, rect, Some(play.game()))));
    }

    fn draw_outcome(&self, ui: &mut Ui, _: &PlayActions<Self>, play: &Play<Self>) -> Rect {
        self.outcome.as_ref().map_or(ui.below_header(), |outcome| {
            outcome.draw(ui, play.game(), &words::title(ui.lang, play.setup()))
        })
    }

    fn fill_result(&self, form: &mut Form, play: &Play<Self>) {
        outcome::fill_result(form, play);
    }

    fn outcome_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, play: &Play<Self>) -> Vec<Button> {
        vec![another_button(ui, actions, play.setup()), PlayAction::Retry.button::<Self>(ui, actions)]
    }

    fn fill_review(&self, form: &mut Form, actions: &PlayActions<Self>, play: &Play<Self>) {
        if let Some(outcome) = &self.outcome {
            outcome.fill_review(form, actions, play);
        }
    }
}
