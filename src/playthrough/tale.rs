//! What a game supplies. `docs/developing.md` walks through it, and most of it has a default.

use super::{
    daily::Win, records, replay::Progress, Card, MinimapMaker, MinimapOf, Play, PlayAction, Playthrough,
    TaleAction, Tally,
};
use crate::{
    art::geometry::Rect,
    rules::{
        daily::Date,
        fault::Fault,
        game::{Game, Status},
        options::Options,
        run::Run,
        time::Micros,
    },
    save::Save,
    scene::{Actions, AnyScene, Context, Next, Rows},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        input::Input,
        locale::{tr, Lang},
        painter::Ui,
    },
};
use std::hash::Hash;

pub type Setup<T> = <<T as PlayScreen>::Game as Game>::Setup;
pub type PlayActions<T> = Actions<TaleAction<<T as PlayScreen>::Action>>;
pub type PlayNext<T> = Next<TaleAction<<T as PlayScreen>::Action>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// There is no clock, and so no ghost.
    Turns,
    /// A clock runs, which the playthrough feeds, but only the player moves.
    Clocked,
    /// Things move by themselves. The game feeds its own clock, in [`PlayScreen::tick`].
    RealTime,
}

/// The picture of a state, and the motion and sound that follow its events. Play, the ghost and the
/// replay viewer each have one.
pub trait BoardView<G: Game>: Clone {
    /// At rest, before any input.
    fn new(setup: &G::Setup, game: &G) -> Self;

    /// `game` is the state after `input`.
    fn observe(&mut self, _input: &G::Input, _events: &[G::Event], _game: &G, _context: &mut Context) {}

    fn advance(&mut self, _seconds: f32, _game: &G, _context: &mut Context) {}

    /// For the replay viewer: fills the window, with the board in `area`.
    fn draw_replay(&self, ui: &mut Ui, area: Rect, game: &G, progress: Progress<G>);

    /// A few words on how the game stands.
    fn status(&self, lang: Lang, setup: &G::Setup, game: &G) -> String;

    /// The board, for a screen reader.
    fn describe(&self, lang: Lang, setup: &G::Setup, game: &G) -> String {
        self.status(lang, setup, game)
    }
}

/// A game's controls and pictures. The value holds what the rules and the view don't: the mode being
/// played, and the state of the controls.
pub trait PlayScreen: Sized + 'static {
    type Game: Game;
    type View: BoardView<Self::Game>;
    /// What its own buttons mean.
    type Action: Clone + Hash;

    const TIMING: Timing;
    /// Whether a panel comes first, and Space starts the game.
    const HAS_BRIEFING: bool = false;
    /// Whether Esc and Enter are keys of play, so that the panels go by `p`, `q` and `s`.
    const VIM_KEYS: bool = false;
    /// Opens its help, which the briefing and the pause then offer.
    const HELP: Option<fn() -> Box<dyn AnyScene>> = None;

    /// Fills the window. Under the pause and the outcome, `ui.state.covered` is set.
    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>);

    /// What it passes on may pause the game: Esc, `p`, Back, or the window losing the focus.
    fn input(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self>;

    fn choose(&mut self, _action: Self::Action, _play: &mut Play<Self>, _: &mut Context) -> PlayNext<Self> {
        Next::Pass
    }

    fn tick(&mut self, _elapsed: Micros, _play: &mut Play<Self>, _: &mut Context) -> PlayNext<Self> {
        Next::Stay
    }

    /// Fits the setup of a new run to the player's settings, without changing its board.
    fn adapt(setup: Setup<Self>, _: &Context) -> Setup<Self> {
        setup
    }

    /// A run is about to be shown: a new one, a retry, or one from the save.
    fn prepare(&mut self, _play: &mut Play<Self>, _: &mut Context) {}

    /// The player is getting the controls: at the start, and after anything that covered the board.
    fn take_control(&mut self, _play: &mut Play<Self>, _: &mut Context) -> PlayNext<Self> {
        Next::Stay
    }

    /// The player has given this run up for a retry.
    fn abandon(&mut self, _play: Play<Self>, _: &mut Context) {}

    /// What Continue must bring back besides the run, such as the mode.
    fn remember(&self) -> String {
        String::new()
    }

    fn recall(&mut self, _remembered: &str, _setup: &Setup<Self>) {}

    /// In place of the card's tune.
    fn tune(&self, _play: &Play<Self>) -> Option<Tune> {
        None
    }

    fn settings_rows(&self, _actions: PlayActions<Self>, _play: &Play<Self>) -> Option<Rows> {
        None
    }

    /// The briefing's rows: those over Start, and those under it.
    fn fill_briefing(&self, _form: &mut Form, _play: &Play<Self>) {}
    fn fill_briefing_end(&self, _form: &mut Form, _play: &Play<Self>) {}

    /// The pause's buttons after Resume. Sharing, the best run, help and leaving follow them.
    fn pause_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, _play: &Play<Self>) -> Vec<Button> {
        vec![PlayAction::Retry.button::<Self>(ui, actions)]
    }

    /// The pause's rows under its buttons.
    fn fill_pause(&self, _form: &mut Form, _play: &Play<Self>) {}

    fn leave_button(&self, ui: &Ui, actions: &PlayActions<Self>) -> Button {
        PlayAction::Leave.button::<Self>(ui, actions)
    }

    /// Whether the run can't go on. A game with undo may go on from a loss.
    fn is_over(&self, play: &Play<Self>) -> bool {
        play.game().status() != Status::Playing
    }

    /// How long the end stays in view before the outcome.
    fn ending_seconds(&self, _play: &Play<Self>) -> f32 {
        0.9
    }

    /// A scene to show in place of the outcome.
    fn epilogue(&self, _play: &Play<Self>) -> Option<Box<dyn AnyScene>> {
        None
    }

    /// Draws what lies behind the outcome's panel, and returns the room that is left for the panel.
    fn draw_outcome(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) -> Rect {
        ui.beneath(&mut |ui| self.draw(ui, actions, play));
        ui.dim(0.6);
        ui.gear(false).below
    }

    /// The top of the outcome's panel: how the run ended.
    fn fill_result(&self, form: &mut Form, play: &Play<Self>) {
        form.heading(&tr!(form.lang, if play.is_won() { "play.won" } else { "play.lost" }));
        form.note(&play.view.status(form.lang, play.setup(), play.game()));
    }

    /// The ways on from the outcome, the main one first. The daily tale has its own.
    fn outcome_buttons(&self, ui: &Ui, actions: &PlayActions<Self>, _play: &Play<Self>) -> Vec<Button> {
        vec![PlayAction::Retry.button::<Self>(ui, actions)]
    }

    /// The outcome's rows under those buttons.
    fn fill_review(&self, _form: &mut Form, _actions: &PlayActions<Self>, _play: &Play<Self>) {}
}

/// A game as a whole: its name, its menu, and how its results are ranked and kept.
pub trait Tale: PlayScreen {
    const CARD: Card;
    /// Opens its level editor, which the title screen then offers.
    const EDITOR: Option<fn() -> Box<dyn AnyScene>> = None;
    /// Makes a small picture of a board. Without it, the card's picture stands in.
    const MINIMAP: Option<MinimapOf<Self::Game>> = None;
    /// The game whose menu leads to this one, which then has no card on the title screen.
    const PART_OF: Option<&'static str> = None;

    /// For a board that an address, a replay or the save gave.
    fn new(setup: &Setup<Self>) -> Self;

    fn menu() -> Box<dyn AnyScene>;

    /// Up to three counts of progress, which take the pitch's place on the card once any is above 0.
    fn tallies(_save: &Save) -> Vec<Tally> {
        Vec::new()
    }

    /// What to call the board.
    fn title(&self, lang: Lang, setup: &Setup<Self>) -> String;

    /// How far a game in progress has got, for its Continue button.
    fn progress(&self, lang: Lang, run: &Run<Self::Game>) -> String {
        let status = Self::View::new(run.setup(), run.game()).status(lang, run.setup(), run.game());
        format!("{} · {status}", self.title(lang, run.setup()))
    }

    /// The level, size or mode within which results compare, as a part of a save key. With `None`,
    /// neither a best nor a game in progress is kept.
    fn category(&self, setup: &Setup<Self>) -> Option<String>;

    /// How good an ended run is, the lower the better; `None` if it doesn't count.
    fn rank(&self, play: &Play<Self>) -> Option<u64>;

    fn rank_text(&self, lang: Lang, rank: u64) -> String;

    /// For what the game keeps besides bests, such as stars and unlocks. It is called as a run is won or lost.
    fn finished(&mut self, _play: &Play<Self>, _context: &mut Context) {}

    /// The run to keep as a best.
    fn tidy(run: &Run<Self::Game>) -> Run<Self::Game> {
        run.clone()
    }

    /// Tells one board's ghost from another's, as a part of a save key.
    fn ghost_name(setup: &Setup<Self>) -> String {
        records::board_id::<Self::Game>(setup)
    }

    fn last_run_key(&self) -> String {
        records::last_key::<Self::Game>()
    }

    /// What a link to this board says, if there can be one.
    fn link(&self, play: &Play<Self>) -> Option<Options> {
        Self::Game::options(play.setup()).filter(|options| options.own_text().is_none())
    }

    /// Opens what a command or an address asks for.
    fn open(options: &Options, context: &mut Context) -> Result<Box<dyn AnyScene>, Fault> {
        let setup = Self::Game::setup(options, context.fresh_seed())?;
        Ok(Playthrough::open(Self::new(&setup), setup, context).into())
    }

    fn open_daily(date: Date, context: &mut Context) -> Box<dyn AnyScene> {
        let setup = Self::Game::daily(date);
        Playthrough::open_daily(Self::new(&setup), setup, date, context).into()
    }

    /// The picture of the day's board, for the title screen.
    fn daily_minimap(date: Date) -> Option<MinimapMaker> {
        let minimap = Self::MINIMAP?;
        Some(Box::new(move || Some(minimap(&Run::new(Self::Game::daily(date))))))
    }

    /// So that a day's board counts however it was reached, such as by its seed.
    fn is_daily_board(setup: &Setup<Self>, date: Date) -> bool {
        let id = records::board_id::<Self::Game>;
        id(setup) == id(&Self::Game::daily(date))
    }

    /// A win's score in the daily tale, the lower the better.
    fn daily_score(&self, play: &Play<Self>) -> Option<u64> {
        self.rank(play)
    }

    /// A day's result once it is won, and before that what the challenge is. It gives nothing of the board away.
    fn daily_text(lang: Lang, date: Date, win: Option<Win>) -> String {
        let setup = Self::Game::daily(date);
        let tale = Self::new(&setup);
        win.map_or_else(|| tale.title(lang, &setup), |win| tale.rank_text(lang, win.score))
    }

    /// Moves what an earlier version stored to where it is now looked for.
    fn upgrade_save(_save: &mut Save) {}
}
