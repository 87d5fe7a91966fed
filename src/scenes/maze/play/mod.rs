//! A maze from the wait for Space to its end. That is one scene, so that no key can fall between two.

mod view;

use super::{
    ghost::Ghost,
    help::MazeHelp,
    keypad::Pad,
    outcome::MazeOutcome,
    panels::{self, Action},
    records::{self, Journal},
    share,
    stage::Stage,
    words, MENU,
};
use crate::{
    art::motion::seconds,
    rules::{
        daily::{self, Date},
        game::{Game, Status},
        maze::{self, Event, Maze, Setup, ESCAPE},
        run::Run,
        time::{Micros, SECOND},
    },
    scenes::{daily::ledger, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        control::Choice,
        input::{Input, Key, Press},
        locale::tr,
        painter::Ui,
        theme::Theme,
    },
};

/// The clock asks for a frame each second, so a longer gap means that the machine slept.
const LONGEST_TICK: Micros = 3 * SECOND;
/// How often the clock alone is worth saving.
const SAVE_EVERY: Micros = 10 * SECOND;
/// The end stays in view this long, which also swallows keys that were already on their way.
const LINGER_SECONDS: f32 = 0.9;
const HINT_SECONDS: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    /// Goes into the pause as soon as it is on top.
    Pausing,
    Running,
    Over {
        seconds: f32,
        new_best: bool,
    },
}

pub struct MazePlay {
    run: Run<Maze>,
    phase: Phase,
    stage: Stage,
    ghost: Option<Ghost>,
    journal: Journal,
    /// A locale key, and the seconds that it has left.
    hint: Option<(&'static str, f32)>,
    /// For a mouse or a screen reader; a finger always has the keypad.
    keypad: bool,
    has_typed: bool,
}

impl MazePlay {
    pub fn new(setup: Setup, context: &Context) -> Self {
        Self { phase: Phase::Waiting, ..Self::resumed(Run::new(setup), context) }
    }

    /// The day's maze; paused where it was left, if the save has it.
    pub fn daily(date: Date, context: &Context) -> Self {
        let setup = daily::maze(date);
        match records::load(&context.save, records::CURRENT_DAILY).filter(|run| *run.setup() == setup) {
            Some(run) => Self::resumed(run, context),
            None => Self::new(setup, context),
        }
    }

    pub(super) fn resumed(run: Run<Maze>, context: &Context) -> Self {
        let mut ghost = records::ghost(&context.save, run.setup()).map(|best| Ghost::of(&best));
        ghost.iter_mut().for_each(|ghost| ghost.keep_up(run.game().elapsed(), false));
        let is_daily = ledger::date_of_maze(run.setup(), context).is_some();
        let (stage, journal) = (Stage::new(run.game()), Journal::new(run.setup(), is_daily));
        Self {
            run,
            phase: Phase::Pausing,
            stage,
            ghost,
            journal,
            hint: None,
            keypad: false,
            has_typed: false,
        }
    }

    fn apply(&mut self, input: maze::Input, context: &mut Context) {
        let saves_before = self.run.game().elapsed() / SAVE_EVERY;
        let events = self.run.play(input);
        self.stage.follow(&events, context);
        let (maze, lang) = (self.run.game(), context.lang);
        if maze.status() != Status::Playing {
            context.save.remove(self.journal.key);
            ledger::note_maze(&self.run, context);
            self.phase =
                Phase::Over { seconds: 0.0, new_best: records::finish(&mut context.save, &self.run) };
        } else if !events.is_empty() || maze.elapsed() / SAVE_EVERY > saves_before {
            self.journal.keep(&mut context.save, &self.run);
        }
        if events.is_empty() {
            return;
        }
        context.record(&self.run);
        let walked = events.iter().any(|event| matches!(event, Event::Walked { .. }));
        if walked && maze.status() == Status::Playing {
            let bumped =
                events.iter().any(|event| matches!(event, Event::Walked { walk, .. } if walk.bumped));
            let news = events.iter().filter_map(hint_for).chain(bumped.then_some("maze.say.wall"));
            let news: String = news.map(|key| tr!(lang, key) + " ").collect();
            context.announce(news + &words::surroundings(lang, maze));
        }
        match events.iter().rev().find_map(hint_for) {
            Some(key) if walked => self.hint = Some((key, HINT_SECONDS)),
            Some(key) => self.show_hint(key, context),
            None => {}
        }
    }

    fn show_hint(&mut self, key: &'static str, context: &mut Context) {
        self.hint = Some((key, HINT_SECONDS));
        context.announce(tr!(context.lang, key));
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> Next {
        let key = match (press.key, press.text) {
            (_, Some('p')) | (Key::Back, _) => return self.act(Action::Pause, context),
            (_, Some('q')) => return self.act(Action::Quit, context),
            (Key::Arrow(_), _) => {
                self.show_hint("maze.hint.arrows", context);
                return Next::Stay;
            }
            // The Space that started the maze may still be down.
            (Key::Space, _) if press.repeat => return Next::Stay,
            (Key::Escape, _) => ESCAPE,
            (Key::Space, _) => ' ',
            (Key::Enter, _) => '\r',
            (Key::Backspace, _) => '\u{8}',
            (_, Some(typed)) => typed,
            (_, None) => return Next::Pass,
        };
        self.apply(maze::Input::Keys(key.into()), context);
        Next::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        if self.phase == Phase::Running && matches!(action, Action::Pause | Action::Quit) {
            self.journal.keep(&mut context.save, &self.run);
            context.record(&self.run);
        }
        match (action, self.run.setup()) {
            (Action::Start, _) => {
                (self.phase, self.keypad) = (Phase::Running, !self.has_typed);
                self.journal.keep(&mut context.save, &self.run);
                return self.shown(context);
            }
            (Action::Pause, setup) if self.phase == Phase::Running => {
                return Next::push(panels::pause(setup))
            }
            (Action::Pause | Action::Resume, _) => {}
            (Action::Retry, setup) => return Next::replace(Self::new(setup.clone(), context)),
            (Action::Another, setup) => return Next::replace(Self::new(following(setup, context), context)),
            (Action::Help, _) => {
                if self.phase == Phase::Running {
                    self.phase = Phase::Pausing;
                }
                return Next::push(MazeHelp);
            }
            (Action::Share, setup) => {
                share(setup, context);
                self.phase = Phase::Pausing;
            }
            (Action::Quit, _) => return Next::Pop,
            (Action::Keypad, _) => self.keypad = !self.keypad,
        }
        Next::Stay
    }
}

fn hint_for(event: &Event) -> Option<&'static str> {
    match event {
        Event::Dropped('H' | 'J' | 'K' | 'L') => Some("maze.hint.capitals"),
        Event::Barred(_) => Some("maze.hint.barred"),
        Event::ExitLocked => Some("maze.hint.locked"),
        Event::GotKey => Some("maze.hint.got_key"),
        Event::Won => Some("maze.won"),
        Event::TimeRanOut => Some("maze.timeout"),
        _ => None,
    }
}

/// A new maze of the same kind; after a lesson, the next one, and after the last, a small maze.
pub(super) fn following(setup: &Setup, context: &mut Context) -> Setup {
    let (size, time_limit) = match (setup, setup.lesson_index()) {
        (&Setup::Random { size, time_limit, .. }, _) => (size, time_limit),
        (_, Some(index)) if index + 1 < maze::Lesson::COUNT => return maze::Lesson::setup(index + 1),
        _ => (maze::Size::SMALL, maze::DEFAULT_TIME_LIMIT),
    };
    Setup::Random { size, seed: context.fresh_seed(), time_limit }
}

impl Scene for MazePlay {
    fn kind(&self) -> Kind {
        if self.phase == Phase::Waiting {
            MENU
        } else {
            Kind::Play(Theme::MAZE, Tune::Maze)
        }
    }

    fn draw(&self, ui: &mut Ui) {
        self.draw_phase(ui);
    }

    fn shown(&mut self, context: &mut Context) -> Next {
        match self.phase {
            Phase::Pausing => {
                self.phase = Phase::Running;
                return Next::push(panels::pause(self.run.setup()));
            }
            Phase::Running => context.announce(words::surroundings(context.lang, self.run.game())),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, elapsed: Micros, context: &mut Context) -> Next {
        let passed = seconds(elapsed);
        self.stage.advance(passed, context);
        self.hint = self.hint.map(|(key, left)| (key, left - passed)).filter(|hint| hint.1 > 0.0);
        match &mut self.phase {
            Phase::Running => self.apply(maze::Input::Wait(elapsed.min(LONGEST_TICK)), context),
            Phase::Over { seconds, new_best } => {
                *seconds += passed;
                if *seconds >= LINGER_SECONDS {
                    return Next::replace(MazeOutcome::new(&self.run, *new_best, context));
                }
            }
            _ => {}
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(self.run.game().elapsed(), !context.settings.reduced_motion);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        self.has_typed |= matches!(input, Input::Press(_));
        match (self.phase, input) {
            (Phase::Waiting, Input::Press(press)) => match (press.key, press.text) {
                (Key::Space, _) => self.act(Action::Start, context),
                (_, Some('?')) => self.act(Action::Help, context),
                (_, Some('q')) => Next::Pop,
                _ => Next::Pass,
            },
            (Phase::Running, Input::Press(press)) if !press.ctrl => self.press(press, context),
            (Phase::Running, Input::FocusLost) => self.act(Action::Pause, context),
            (Phase::Over { .. }, _) => Next::Stay,
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        if let Some(pad) = choice.action::<Pad>() {
            if self.phase == Phase::Running {
                self.apply(maze::Input::Keys(pad.keys()), context);
            }
            return Next::Stay;
        }
        choice.action().map_or(Next::Pass, |action| self.act(action, context))
    }
}
