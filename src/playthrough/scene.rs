//! The scene in which any game is played, from its briefing to its outcome. It is one scene throughout,
//! so that no key can fall between two.

use super::{
    ghost::Ghost,
    in_progress::{self, Notes},
    records,
    saving::SAVE_LONG_RUN_AFTER,
    BoardView, Play, PlayAction, PlayActions, PlayNext, Setup, Tale, TaleAction, Timing,
};
use crate::{
    art::motion::seconds,
    launch::Target,
    rules::{
        daily::Date,
        fault::Fault,
        game::{Game, GameInput, Status},
        run::Run,
        time::{Micros, MILLISECOND, SECOND},
    },
    scene::{Context, Kind, Next, Route, Rows, Scene},
    ui::{
        input::{Input, Key},
        painter::Ui,
    },
};

/// A clock asks for a frame each second, so a longer gap means that the machine slept.
const LONGEST_TICK: Micros = 3 * SECOND;
/// The most that one frame moves the picture of a real-time game.
const LONGEST_FRAME: Micros = 190 * MILLISECOND;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Briefing,
    /// Also the moment after the end, until the outcome.
    Playing,
    Paused,
    Outcome,
}

pub struct Playthrough<T: Tale> {
    pub(super) tale: T,
    pub(super) play: Play<T>,
    pub(super) phase: Phase,
    /// The rank of the best win on this board before this run.
    pub(super) best_on_board: Option<u64>,
    pub(super) new_best: bool,
    /// The address to share.
    pub(super) link: Option<String>,
    /// Where the save keeps this board's game in progress.
    pub(super) key: String,
    /// The notes and the game's clock when this run was last saved, if it has been.
    pub(super) saved: Option<(Notes, Micros)>,
    /// How long ago the last move was made, unless it has been saved.
    pub(super) unsaved_for: Option<Micros>,
    pub(super) was_playing: bool,
    pub(super) opened_on: Date,
}

impl<T: Tale> Playthrough<T> {
    const FIRST_PHASE: Phase = if T::HAS_BRIEFING { Phase::Briefing } else { Phase::Playing };

    /// Plays this board. If the save has a game in progress on it, that goes on, paused.
    pub fn open(tale: T, setup: Setup<T>, context: &mut Context) -> Self {
        let daily = Some(context.clock.today()).filter(|&today| T::is_daily_board(&setup, today));
        Self::open_on(tale, setup, daily, context)
    }

    pub fn open_daily(tale: T, setup: Setup<T>, date: Date, context: &mut Context) -> Self {
        Self::open_on(tale, setup, Some(date), context)
    }

    /// Goes on with the game that the save holds under `key`.
    pub(super) fn resume(key: &str, context: &mut Context) -> Result<Self, Fault> {
        let (notes, run) = in_progress::load::<T::Game>(&context.save, key)?;
        let (tale, daily) = (T::new(run.setup()), notes.date());
        Ok(Self { key: key.into(), ..Self::of(tale, run, Some(notes), daily, context) })
    }

    fn open_on(tale: T, setup: Setup<T>, daily: Option<Date>, context: &mut Context) -> Self {
        let is_kept = tale.category(&setup).is_some();
        match in_progress::load(&context.save, &in_progress::key::<T::Game>(&setup)) {
            Ok((notes, run)) if is_kept => {
                let daily = daily.or(notes.date());
                Self::of(tale, run, Some(notes), daily, context)
            }
            _ => Self::of(tale, Run::new(T::adapt(setup, context)), None, daily, context),
        }
    }

    fn of(
        mut tale: T,
        run: Run<T::Game>,
        notes: Option<Notes>,
        daily: Option<Date>,
        context: &mut Context,
    ) -> Self {
        let mut play = Play::<T>::new(run, daily, context);
        if let Some(notes) = &notes {
            tale.recall(&notes.screen, play.setup());
            play.helped = notes.helped;
        }
        let mut playthrough = Self {
            key: in_progress::key::<T::Game>(play.setup()),
            phase: if notes.is_some() { Phase::Paused } else { Self::FIRST_PHASE },
            saved: notes.map(|notes| (notes, play.game().clock())),
            tale,
            play,
            link: None,
            opened_on: context.clock.today(),
            best_on_board: None,
            new_best: false,
            unsaved_for: None,
            was_playing: true,
        };
        playthrough.prepare(context);
        playthrough
    }

    fn prepare(&mut self, context: &mut Context) {
        self.was_playing = self.play.game().status() == Status::Playing;
        if T::TIMING != Timing::Turns {
            let best = records::best_on_board(&context.save, &self.tale, self.play.setup());
            self.best_on_board = best.as_ref().map(|best| best.1);
            self.play.ghost = best.map(|best| Ghost::of(&best.0));
            self.move_ghost(context);
        }
        self.tale.prepare(&mut self.play, context);
        self.link = self.find_link();
    }

    fn move_ghost(&mut self, context: &mut Context) {
        let now = self.play.game().clock();
        if let Some(ghost) = &mut self.play.ghost {
            ghost.catch_up(now, context);
        }
    }

    fn retry(&mut self, context: &mut Context) -> PlayNext<T> {
        let fresh =
            Play::new(Run::new(T::adapt(self.play.setup().clone(), context)), self.play.daily, context);
        self.tale.abandon(std::mem::replace(&mut self.play, fresh), context);
        (self.saved, self.new_best) = (None, false);
        self.prepare(context);
        self.enter(Self::FIRST_PHASE, context)
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) -> PlayNext<T> {
        let unchanged = std::mem::replace(&mut self.phase, phase) == phase;
        match self.shown(context) {
            Next::Stay if !unchanged => Next::SWITCH,
            next => next,
        }
    }

    fn show_outcome(&mut self, context: &mut Context) -> PlayNext<T> {
        match self.tale.epilogue(&self.play) {
            Some(scene) => Next::replace(scene),
            None => self.enter(Phase::Outcome, context),
        }
    }

    /// A daily challenge is shared as its day.
    pub(super) fn find_link(&self) -> Option<String> {
        let game = T::Game::NAME;
        let daily = self.play.daily.map(|date| Target::Daily { game: Some(game), date: Some(date) });
        let board = || self.tale.link(&self.play).map(|options| Target::Game { game, options });
        daily.or_else(board).map(|target| target.address())
    }

    fn act(&mut self, action: PlayAction, context: &mut Context) -> PlayNext<T> {
        match action {
            PlayAction::Start | PlayAction::Resume => self.enter(Phase::Playing, context),
            PlayAction::Pause if self.play.overtime.is_some() => self.show_outcome(context),
            PlayAction::Pause => {
                self.hold(context);
                self.enter(Phase::Paused, context)
            }
            PlayAction::Retry => self.retry(context),
            PlayAction::Watch => Next::go(Route::Replay(self.play.text().into())),
            PlayAction::Share => {
                if let Some(link) = &self.link {
                    context.share(link);
                }
                Next::Stay
            }
            PlayAction::Help => T::HELP.map_or(Next::Pass, |help| Next::push(help())),
            PlayAction::Leave => Next::POP,
        }
    }
}

impl<T: Tale> Scene for Playthrough<T> {
    type Action = TaleAction<T::Action>;

    fn kind(&self) -> Kind {
        let tune = self.tale.tune(&self.play).unwrap_or(T::CARD.tune);
        match self.phase {
            Phase::Playing => Kind::Play(T::CARD.theme, tune),
            _ => Kind::Menu(T::CARD.theme, tune),
        }
    }

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<T>) {
        self.draw_phase(ui, actions);
        if self.phase == Phase::Playing && T::TIMING != Timing::RealTime && self.unsaved_for.is_some() {
            ui.redraw_in(seconds(SAVE_LONG_RUN_AFTER));
        }
    }

    fn shown(&mut self, context: &mut Context) -> PlayNext<T> {
        let next = match self.phase {
            Phase::Playing => self.tale.take_control(&mut self.play, context),
            Phase::Outcome => {
                context.announce(self.play.view.describe(context.lang, self.play.setup(), self.play.game()));
                Next::Stay
            }
            _ => Next::Stay,
        };
        context.record(self.play.text());
        self.play.changed = false;
        next
    }

    fn hidden(&mut self, context: &mut Context) {
        self.hold(context);
    }

    fn tick(&mut self, elapsed: Micros, context: &mut Context) -> PlayNext<T> {
        if self.phase != Phase::Playing {
            return Next::Stay;
        }
        let passed =
            seconds(if T::TIMING == Timing::RealTime { elapsed.min(LONGEST_FRAME) } else { elapsed });
        self.play.advance_view(passed, context);
        self.unsaved_for = self.unsaved_for.map(|time| time.saturating_add(elapsed));
        self.play.overtime = self.play.overtime.map(|seconds| seconds + passed);
        if T::TIMING == Timing::Clocked && self.play.overtime.is_none() && elapsed > 0 {
            if let Some(wait) = GameInput::wait(elapsed.min(LONGEST_TICK)) {
                self.play.apply(wait, context);
            }
        }
        let next = self.tale.tick(elapsed, &mut self.play, context);
        self.move_ghost(context);
        self.settle(context);
        match self.play.overtime {
            Some(seconds) if seconds >= self.tale.ending_seconds(&self.play) => self.show_outcome(context),
            _ => next,
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> PlayNext<T> {
        if self.phase == Phase::Playing {
            let next = self.tale.input(input, &mut self.play, context);
            self.settle(context);
            if !matches!(next, Next::Pass) {
                return next;
            }
        }
        match self.common_action(input, context) {
            Some(action) => action.into(),
            // A held Esc must not pause and resume by turns.
            None if matches!(input, Input::Press(press) if press.repeat && press.key == Key::Escape) => {
                Next::Stay
            }
            None => Next::Pass,
        }
    }

    fn choose(&mut self, action: Self::Action, context: &mut Context) -> PlayNext<T> {
        match action {
            TaleAction::Common(action) => self.act(action, context),
            TaleAction::Own(action) => {
                let next = self.tale.choose(action, &mut self.play, context);
                self.settle(context);
                next
            }
        }
    }

    fn settings_rows(&self, actions: PlayActions<T>) -> Option<Rows> {
        self.tale.settings_rows(actions, &self.play)
    }

    fn address(&self) -> Option<String> {
        let own = Target::Continue { game: T::Game::NAME, key: self.key.clone() };
        let is_kept = self.tale.category(self.play.setup()).is_some();
        is_kept.then(|| self.link.clone().unwrap_or_else(|| own.address()))
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::Paused => "Pause",
            Phase::Outcome => "Outcome",
            _ => crate::scene::short_type_name::<T>(),
        }
    }
}
