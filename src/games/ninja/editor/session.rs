//! One level open in the editor, and what follows from an edit: the solver, saving, sound and words.

use super::{
    drafts::Keeping,
    review::{Remark, Review, Verdict},
    tools::{skin, Tool},
    workbench::Workbench,
};
use crate::{
    art::geometry::Point,
    games::ninja::{board::NinjaView, words, words::Words},
    rules::{
        game::Status,
        grid::Cell,
        ninja::{Action, Draft, State, Tile},
    },
    scene::Context,
    sound::Effect,
    ui::locale::Lang,
};

pub struct Session {
    pub bench: Workbench,
    pub review: Review,
    keeping: Keeping,
    /// The board after `turn` turns.
    pub board: NinjaView,
    pub state: State,
    pub turn: usize,
    pub shows_route: bool,
    /// The middle of the view, in cells, when it is zoomed in.
    pub zoom: Option<Point>,
    pub hovered: Option<Cell>,
    /// Whether a panel is open that the board makes way for.
    pub has_panel: bool,
    /// Whether the draft has changed since it was saved.
    unsaved: bool,
    /// Whether the solver has had its share of this frame.
    worked: bool,
    /// What a screen reader last heard from the solver.
    told: Verdict,
}

impl Session {
    pub fn new(draft: Draft, keeping: Keeping) -> Self {
        let review = Review::new(&draft);
        let state = State::start(&review.level);
        let (board, bench) = (NinjaView::still(&review.level, &state, skin()), Workbench::new(draft));
        Self {
            bench,
            review,
            keeping,
            board,
            state,
            turn: 0,
            shows_route: true,
            zoom: None,
            hovered: None,
            has_panel: false,
            unsaved: false,
            worked: false,
            told: Verdict::Solving,
        }
    }

    pub fn route(&self) -> &[Action] {
        if self.shows_route {
            self.review.route()
        } else {
            &[]
        }
    }

    /// The ninja follows the route that is shown, and otherwise waits unseen.
    pub fn go_to_turn(&mut self, turn: usize) {
        let level = &self.review.level;
        let mut state = State::start(level);
        for index in 0..turn {
            let next = state.after(level, self.route().get(index).copied().unwrap_or(Action::Wait)).ok();
            state =
                next.filter(|next| next.status != Status::Caught).unwrap_or_else(|| state.guards_next(level));
        }
        (self.board, self.state, self.turn) = (NinjaView::still(level, &state, skin()), state, turn);
    }

    /// Call after anything that may have changed the draft.
    pub fn catch_up(&mut self, context: &mut Context) {
        if let Some(fault) = self.bench.refusal.take() {
            context.play(Effect::Refused);
            context.toast(words::sentence(&context.lang.explain(&fault)));
        }
        if self.bench.draft != self.review.draft {
            self.review = Review::new(&self.bench.draft);
            self.unsaved = true;
            self.go_to_turn(0);
            context.play(if self.bench.tool == Tool::Erase { Effect::Erase } else { Effect::Paint });
            self.tell_cursor(context);
            // Most levels are solved within this frame, so their route never flickers.
            self.solve(context);
        }
        if !self.bench.is_stroking() && std::mem::take(&mut self.unsaved) {
            self.keeping.keep(&self.bench.draft, context);
        }
        context.busy |= !self.review.done;
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.worked = false;
        self.solve(context);
    }

    fn solve(&mut self, context: &mut Context) {
        let before = self.review.verdict();
        if !self.review.done && !std::mem::replace(&mut self.worked, true) {
            context.work(&mut || self.review.advance());
        }
        let verdict = self.review.verdict();
        if verdict != before && self.turn > 0 {
            self.go_to_turn(self.turn);
        }
        if verdict != Verdict::Solving && std::mem::replace(&mut self.told, verdict) != verdict {
            context.announce(verdict.text(context.lang, true));
        }
    }

    /// What is on a cell, with its flaws and remarks.
    pub fn describe(&self, lang: Lang, cell: Cell, remarks: &[Remark]) -> String {
        let (level, mut state, absent) = (&self.review.level, &self.state, &mut None);
        if cell == state.at && level.tiles[level.start()] != Tile::Start {
            let nowhere: &mut State = absent.insert(state.clone());
            nowhere.at = Cell::new(-1, -1);
            state = nowhere;
        }
        let text = words::sentence(&Words { lang, level, state, sight: &self.board.sight }.cell(cell));
        let about = remarks.iter().filter(|remark| remark.cell == Some(cell));
        about.fold(text, |text, remark| text + " " + &remark.text)
    }

    pub fn tell_cursor(&self, context: &mut Context) {
        let (lang, cell) = (context.lang, self.bench.cursor);
        let text = self.describe(lang, cell, &self.review.remarks(lang));
        context.announce(format!("{text} {}", words::sentence(&words::place(lang, cell))));
    }

    /// Why the level can't be played or shared yet.
    pub fn hindrance(&self, lang: Lang) -> Option<String> {
        let flawed = matches!(self.review.verdict(), Verdict::Flawed(_));
        flawed.then(|| self.review.remarks(lang).swap_remove(0).text)
    }

    pub fn follow_cursor(&mut self) {
        self.zoom = self.zoom.map(|_| self.bench.cursor.into());
    }
}
