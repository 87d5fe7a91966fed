//! A maze in play: what its keys do, and how the screen is shared round it.

use super::{briefing, hall, hud, keypad, layout, records::Category, review::Review, view::MazeView, words};
use crate::{
    art::geometry::Rect,
    course::step,
    launch::Place,
    playthrough::{
        self, Card, Label, Measure, Panel, Phase, Play, PlayActions, PlayEvent, PlayNext, Rank, Tale,
    },
    rules::{
        checksum::checksum,
        course::Record,
        game::Game,
        maze::{self, Allowed, Event, Lesson, Maze, Setup},
        run::Run,
    },
    scene::{AnyScene, Context, Next},
    sound::Mood,
    typing::{
        coach::{self, Message},
        panels, Action, Controls, Cue, Expecting,
    },
    ui::{
        locale::{tr, Lang},
        painter::{Ui, PIXEL},
    },
};

/// With less height than this the maze needs it all, and a hint borrows the header.
const ROOM_FOR_COACH: f32 = 410.0;
/// A status line at least this wide holds the coach's tip too.
const ROOM_FOR_ONE_LINE: f32 = 1100.0;

#[derive(Default)]
pub struct MazeTale {
    controls: Controls,
    review: Option<Review>,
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
            Some(key) if walked => self.controls.set_hint(Some(tr!(lang, key))),
            Some(key) => self.controls.tell(tr!(lang, key), context),
            None => {}
        }
    }

    fn message(&self, ui: &mut Ui, play: &Play<Self>) -> Message {
        let tip = match play.setup().lesson_index() {
            Some(index) => words::lesson_text(ui.lang, index, "tip"),
            None if !play.game().board().allowed.line => tr!(ui.lang, "maze.aim.counts"),
            None if self.controls.shows_keypad(ui) => tr!(ui.lang, "maze.aim.short"),
            None => tr!(ui.lang, "maze.legend"),
        };
        self.controls.hint(ui).unwrap_or(Message::Tip(tip))
    }

    /// Returns the news, if it has found no place for it.
    fn draw_maze(
        &self,
        ui: &mut Ui,
        actions: &PlayActions<Self>,
        play: &Play<Self>,
        mut area: Rect,
    ) -> Option<Message> {
        let (maze, message) = (play.game(), self.message(ui, play));
        let one_line = area.w >= ROOM_FOR_ONE_LINE && !ui.settings.large_text;
        if one_line {
            hud::status_line(ui, &mut area, maze, Some(&message));
        }
        if self.controls.shows_keypad(ui) {
            keypad::draw(ui, actions, &mut area, maze.board().allowed);
        }
        if !one_line {
            hud::status_line(ui, &mut area, maze, None);
        }
        let has_band = layout::band(ui, area, maze).is_some();
        let has_own_line = !one_line && !has_band && area.h > ROOM_FOR_COACH;
        if has_own_line {
            let line = area.cut_bottom(coach::line_height(ui, area.w) + 2.0 * PIXEL);
            ui.fill(line, ui.theme.backdrop);
            message.draw(ui, line);
        }
        if ui.state.mirrored {
            ui.describe(&words::surroundings(ui.lang, maze));
        }
        let ghost = play.ghost(ui).filter(|_| play.overtime().is_none()).map(|ghost| &ghost.view);
        play.view.draw(ui, area, maze, ghost, Some(&message).filter(|_| has_band && !one_line));
        Some(message).filter(|message| message.is_news() && !(one_line || has_band || has_own_line))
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

/// The act rises with the size of the maze.
fn mood(game: &Maze) -> Mood {
    const CELLS_TO_AN_ACT: u32 = 500;
    Mood::against_clock((game.board().area() / CELLS_TO_AN_ACT) as usize, game.time_left())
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
        play.attempt.mood = mood(play.game());
        match self.controls.update(event, play, Expecting::Motion, context) {
            Cue::Begun => self.review = play.overtime().map(|_| Review::of(play)),
            Cue::Started => context.announce(words::surroundings(context.lang, play.game())),
            Cue::Keys(keys) => self.type_keys(keys, play, context),
            Cue::Ended => {
                self.controls.set_hint(Some(words::ending(context.lang, play.game())));
                self.review = Some(Review::of(play));
                if let Some(category) = Category::of(play.setup()).filter(|_| play.is_won()) {
                    category.keep_win(&mut context.save, play.game());
                    let record = || Record::of_keys(play.game().keystrokes(), play.game().par().keystrokes);
                    step::note_win(&play.attempt.origin, &record, context);
                }
            }
            Cue::Another if step::is_one(&play.attempt.origin) => {
                return step::go_on(&play.attempt.origin, context)
            }
            Cue::Another => return Next::replace(Self::start(following(play.setup(), context), context)),
            Cue::WatchPar => {
                let mut run = Run::<Maze>::new(play.setup().clone());
                run.play(maze::Input::Keys(play.game().par().solution()));
                return Next::go(Place::Replay(run.to_text()));
            }
            Cue::Done(next) => return next,
        }
        Next::Stay
    }

    /// A maze whose clock has stopped is hidden.
    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        let area = ui.below_header();
        let news = if ui.state.covered {
            ui.backdrop("maze_backdrop");
            None
        } else {
            self.draw_maze(ui, actions, play, area)
        };
        let (maze, clocked) = (play.game(), play.setup().seed().is_some());
        let mut bar = self.controls.header(ui, clocked.then(|| maze.elapsed()));
        if let Some(news) = news {
            return news.draw(ui, bar.inset(PIXEL, -PIXEL));
        }
        self.controls.keypad_switch(ui, actions, &mut bar);
        hud::counters(ui, bar, maze, clocked);
    }

    fn panel<'a>(&'a self, ui: &mut Ui, actions: &'a PlayActions<Self>, play: &'a Play<Self>) -> Panel<'a> {
        let another = panels::another(ui, actions, next_lesson(play.setup()).is_some(), "maze.new");
        let panel = match (play.phase(), &self.review) {
            (Phase::Briefing, _) => Panel::default()
                .above(|form| briefing::fill_aim(form, play))
                .below(|form| briefing::fill_keys(form, play)),
            (Phase::Outcome, Some(review)) => {
                let room = review.draw(ui, play.game(), &words::title(ui.lang, play.setup()));
                panels::outcome(ui, another, room)
                    .above(|form| Review::verdict(form.lang, play).fill(form))
                    .below(|form| review.fill(form, actions, play, self.controls.is_detailed))
            }
            _ => {
                let has_another = play.setup().seed().is_some() && play.daily().is_none();
                panels::pause(ui, has_another.then_some(another), |ui, rect| {
                    _ = hall::quest(ui, rect, Some(play.game()))
                })
            }
        };
        step::dress(panel, ui, actions, play)
    }
}
