//! What a game supplies to the window. `docs/developing/adding.md` walks through it.

use super::{replay::Progress, Card, Measure, Panel, Play, Rank};
use crate::{
    art::geometry::Rect,
    launch::Place,
    rules::{fault::Fault, game::Game, time::Micros},
    scene::{Actions, AnyScene, Context, Next},
    ui::{input::Input, locale::Lang, painter::Ui},
};
use std::hash::Hash;

pub type Setup<T> = <<T as Tale>::Game as Game>::Setup;
pub type PlayActions<T> = Actions<<T as Tale>::Action>;
pub type PlayNext<T> = Next<<T as Tale>::Action>;

/// A game's controls and screens. The value holds what the rules and the view don't.
pub trait Tale: Sized + 'static {
    type Game: Game;
    type View: BoardView<Self::Game>;
    /// What its own buttons mean.
    type Action: Clone + Hash;
    const CARD: Card;

    /// `origin` is where the board came from.
    fn new(origin: &Place, setup: &Setup<Self>) -> Self;
    fn label(&self, lang: Lang, setup: &Setup<Self>, game: &Self::Game) -> Label;
    /// How good an ended run is; `None` if it doesn't count.
    fn rank(&self, play: &Play<Self>) -> Option<Rank>;
    fn update(
        &mut self,
        event: PlayEvent<Self>,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> PlayNext<Self>;
    /// Fills the window. Under a panel, `ui.state.covered` is set.
    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>);

    /// Its own part in the briefing, the pause or the outcome, whichever `play.phase()` is.
    fn panel<'a>(&'a self, _: &mut Ui, _: &'a PlayActions<Self>, _: &'a Play<Self>) -> Panel<'a> {
        Panel::default()
    }

    /// Opens the board that a command, an address or the daily tale asks for.
    fn open(board: &Place, context: &mut Context) -> Result<Box<dyn AnyScene>, Fault> {
        super::entry::open::<Self>(board, context)
    }
}

/// The picture of a state, and the motion and sound that follow its events. Play, the ghost and the
/// replay viewer each have one.
pub trait BoardView<G: Game>: Clone {
    /// At rest, before any input.
    fn new(setup: &G::Setup, game: &G) -> Self;
    /// For the replay viewer: fills the window, with the board in `area`.
    fn draw_replay(&self, ui: &mut Ui, area: Rect, game: &G, progress: Progress<G>);
    /// A few words on how the game stands.
    fn status(&self, lang: Lang, setup: &G::Setup, game: &G) -> String;

    /// `game` is the state after `input`.
    fn observe(&mut self, _input: &G::Input, _events: &[G::Event], _game: &G, _: &mut Context) {}
    fn advance(&mut self, _seconds: f32, _game: &G, _: &mut Context) {}

    /// The board, for a screen reader.
    fn describe(&self, lang: Lang, setup: &G::Setup, game: &G) -> String {
        self.status(lang, setup, game)
    }
}

pub enum PlayEvent<'a, T: Tale> {
    /// A run is about to be shown: a new one, one from the save, or a retry, which comes with the run given up.
    Begun(Option<Box<Play<T>>>),
    /// `play.phase()` has come into view, for the first time or again.
    Shown,
    Tick(Micros),
    /// What the game passes on may pause it: Esc, `p`, Back, or the window losing the focus.
    Input(&'a Input),
    Chosen(T::Action),
    /// The run has just been won or lost: the time to keep stars and unlocks.
    Ended,
}

/// What a board is called, and what its results are filed under.
pub struct Label {
    pub title: String,
    /// The title and how far the game has got, for its Continue button.
    pub progress: String,
    /// The level, size or mode within which results compare, as a part of a save key. With `None`,
    /// neither a best nor a game in progress is kept.
    pub category: Option<String>,
    pub measure: Measure,
    /// For a game in which several setups share a ghost: their name, as a part of a save key.
    pub ghost: Option<String>,
}
