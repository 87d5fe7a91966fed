//! A maze in play: its keys, its keypad and its hints.

mod picture;

use super::{
    briefing, hall,
    keypad::Pad,
    outcome::{self, Outcome},
    records::Category,
    view::MazeView,
    words,
};
use crate::{
    launch::Place,
    playthrough::{
        self,
        typing::{Hint, KeypadSwitch},
        Card, Label, Measure, Panel, Phase, Play, PlayAction, PlayActions, PlayEvent, PlayNext, Rank, Tale,
    },
    rules::{
        checksum::checksum,
        game::Game,
        maze::{self, Allowed, Event, Lesson, Maze, Setup},
        run::Run,
    },
    scene::{AnyScene, Context, Next},
    ui::{
        button::Button,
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

impl From<Pad> for Action {
    fn from(pad: Pad) -> Self {
        Self::Type(pad)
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
        playthrough::start::<Self>(setup, context)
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

    fn choose(&mut self, action: Action, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        match action {
            Action::Type(_) if play.overtime().is_some() => {}
            Action::Type(pad) => self.type_keys(pad.keys(), play, context),
            Action::ToggleDetails => self.outcome.iter_mut().for_each(|outcome| outcome.is_detailed ^= true),
            Action::ToggleKeypad => self.keypad.toggle(context),
            Action::Another => return Next::replace(Self::start(following(play.setup(), context), context)),
            Action::WatchPar => {
                let mut run = Run::<Maze>::new(play.setup().clone());
                run.play(maze::Input::Keys(play.game().par().solution()));
                return Next::go(Place::Replay(run.to_text()));
            }
        }
        Next::Stay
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

impl Tale for MazeTale {
    type Game = Maze;
    type View = MazeView;
    type Action = Action;
    const CARD: Card = super::card::CARD;

    fn new(_: &Place, _: &Setup) -> Self {
        Self::default()
    }

    fn label(&self, lang: Lang, setup: &Setup, maze: &Maze) -> Label {
        let title = words::title(lang, setup);
        // The maze itself, whatever its time limit. A lesson whose map has changed is another maze.
        let ghost = match setup {
            Setup::Random { size, seed, motions: maze::Motions::All, .. } => format!("{size}.{seed}"),
            Setup::Random { size, seed, motions, .. } => format!("{size}.{seed}.{}", motions.name()),
            Setup::Lesson(_) => checksum(&Maze::write_setup(setup)).to_string(),
        };
        Label {
            progress: format!("{title} · {}", tr!(lang, "maze.keystrokes", n = maze.keystrokes())),
            title,
            category: Category::of(setup).map(|category| category.0),
            measure: Measure::OverPar,
            ghost: Some(ghost),
        }
    }

    fn rank(&self, play: &Play<Self>) -> Option<Rank> {
        play.is_won().then(|| Rank::OverPar { keys: play.game().over_par(), time: play.game().elapsed() })
    }

    fn update(
        &mut self,
        event: PlayEvent<Self>,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> PlayNext<Self> {
        match event {
            PlayEvent::Begun(_) => {
                self.hint = Hint::default();
                self.outcome = play.overtime().map(|_| Outcome::of(play));
            }
            PlayEvent::Shown if play.phase() == Phase::Playing => {
                self.keypad.decide(!play.run().inputs().is_empty(), context);
                context.announce(words::surroundings(context.lang, play.game()));
            }
            PlayEvent::Shown => {}
            PlayEvent::Tick(elapsed) => self.hint.tick(elapsed),
            PlayEvent::Ended => {
                self.hint = Hint::new(words::ending(context.lang, play.game()));
                self.outcome = Some(Outcome::of(play));
                if let Some(category) = Category::of(play.setup()).filter(|_| play.is_won()) {
                    category.keep_win(&mut context.save, play.game());
                }
            }
            // Keys that were already on their way must not reach the review.
            PlayEvent::Input(_) if play.overtime().is_some() => {}
            PlayEvent::Input(Input::Press(press)) => return self.press(press, play, context),
            PlayEvent::Input(_) => return Next::Pass,
            PlayEvent::Chosen(action) => return self.choose(action, play, context),
        }
        Next::Stay
    }

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        self.draw_screen(ui, actions, play);
    }

    fn panel<'a>(&'a self, ui: &mut Ui, actions: &'a PlayActions<Self>, play: &'a Play<Self>) -> Panel<'a> {
        let retry = PlayAction::Retry.button::<Self>(ui);
        let another = another_button(ui, actions, play.setup());
        match (play.phase(), &self.outcome) {
            (Phase::Briefing, _) => Panel::default()
                .above(|form| briefing::fill_aim(form, play))
                .below(|form| briefing::fill_keys(form, play)),
            (Phase::Outcome, Some(outcome)) => {
                let mut panel = Panel::with(vec![another, retry]);
                panel.room = Some(outcome.draw(ui, play.game(), &words::title(ui.lang, play.setup())));
                panel
                    .above(|form| outcome::fill_result(form, play))
                    .below(|form| outcome.fill_review(form, actions, play))
            }
            _ => {
                let has_another = play.setup().seed().is_some() && play.daily().is_none();
                Panel::with([retry].into_iter().chain(has_another.then_some(another)).collect()).below(
                    |form| {
                        form.banner(168.0, &|ui, rect| {
                            ui.beneath(&mut |ui| _ = hall::quest(ui, rect, Some(play.game())))
                        })
                    },
                )
            }
        }
    }
}
