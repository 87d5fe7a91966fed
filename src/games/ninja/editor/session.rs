//! One level open in the editor, and what follows from an edit: the solver, saving, sound and words.

use super::{
    analysis::{Analysis, Remark, Verdict},
    commands::Command,
    document::{Document, Mode},
    edits, export,
    layout::Layout,
    properties::Property,
    storage::Destination,
    tools::{Tool, TOOLS},
};
use crate::{
    art::{camera::Camera, geometry::Vec2},
    games::ninja::{
        board::{frame_level, NinjaView, Skin},
        mode::Mode as PlayMode,
        words::{self, Words},
        NinjaTale,
    },
    launch::Place,
    rules::{
        game::Status,
        grid::Cell,
        ninja::{code, Action, Draft, Guard, State, Tile},
    },
    scene::{context::Request, prompt::Prompt, Context, Next},
    sound::Effect,
    ui::{
        locale::{tr, Lang},
        view::View,
    },
};
use std::borrow::Cow;

const LAST_TURN: usize = 999;
/// In units: too small to press with ease.
const TINY_CELL: f32 = 24.0;
/// A board of no more cells than this is always opened whole.
const FEW_CELLS: i32 = 16;

pub struct Session {
    pub document: Document,
    pub analysis: Analysis,
    pub destination: Destination,
    /// The board after `turn` turns.
    pub board: NinjaView,
    pub state: State,
    pub turn: usize,
    pub shows_route: bool,
    /// The middle of the view, in cells, when it is zoomed in.
    pub zoom: Option<Vec2>,
    pub hovered: Option<Cell>,
    /// Whether a panel is open that the board makes way for.
    pub has_panel: bool,
    /// Whether the draft has changed since it was saved.
    unsaved: bool,
    /// Whether the solver has had its share of this frame.
    solver_ran: bool,
    /// What a screen reader last heard from the solver.
    announced: Verdict,
}

impl Session {
    pub fn new(draft: Draft, destination: Destination) -> Self {
        let analysis = Analysis::new(&draft);
        let state = State::start(&analysis.level);
        let (board, document) =
            (NinjaView::still(&analysis.level, &state, Skin::of_level(&draft)), Document::new(draft));
        Self {
            document,
            analysis,
            destination,
            board,
            state,
            turn: 0,
            shows_route: true,
            zoom: None,
            hovered: None,
            has_panel: false,
            unsaved: false,
            solver_ran: false,
            announced: Verdict::Solving,
        }
    }

    /// `value` is for [`Command::Set`]. For [`Command::Show`], the scene must then open the panel.
    pub fn run(&mut self, command: Command, value: i32, context: &mut Context) -> Next<Command> {
        let (document, lang) = (&mut self.document, context.lang);
        document.release();
        let cell = document.selected_cell();
        let guard = edits::guard_at(&document.draft, cell);
        let mut next = Next::Stay;
        match command {
            Command::SelectTool(index) => {
                document.finish();
                document.tool = TOOLS[index].0;
                context.announce(document.tool.name(lang));
            }
            Command::Set(property) => property.set(document, value),
            Command::Shift(dir) => {
                let tiles = &document.draft.tiles;
                document.resize(tiles.width(), tiles.height(), Cell::default().step(dir));
            }
            Command::GoToRemark(_, cell) => {
                document.finish();
                document.drag(cell);
                self.follow_cursor();
                self.go_to_turn(0);
                self.announce_cursor(context);
            }
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Rotate => document.rotate(),
            Command::Remove => document.edit(|draft| edits::erase(draft, cell)),
            Command::Done => {
                document.finish();
                self.go_to_turn(0);
            }
            Command::Draw if matches!(document.mode, Mode::Drawing(_)) => document.finish(),
            Command::Move if edits::piece_at(&document.draft, cell).is_some() => {
                document.mode = Mode::Moving(cell)
            }
            Command::Draw | Command::Clear => {
                let drawn = |&guard: &usize| {
                    matches!(document.draft.guards[guard], Guard::Patrolling { .. } | Guard::Blinking { .. })
                };
                let Some(guard) = guard.filter(drawn) else { return Next::Stay };
                if command == Command::Clear {
                    document.edit(|draft| match &mut draft.guards[guard] {
                        Guard::Blinking { cells, .. } => cells.clear(),
                        patroller => *patroller = Guard::new(patroller.kind(), cell),
                    });
                }
                document.mode = Mode::Drawing(guard);
            }
            Command::PreviousTurn | Command::NextTurn => {
                let turn =
                    if command == Command::NextTurn { self.turn + 1 } else { self.turn.saturating_sub(1) };
                self.go_to_turn(turn.min(LAST_TURN));
                if !self.route().is_empty() {
                    self.zoom = self.zoom.map(|_| self.state.at.into());
                }
                context.play(Effect::Wait);
                context.announce(tr!(lang, "ninja.turns", turn = self.turn));
            }
            Command::Tileset(index) => Property::Tileset.set(document, index as i32),
            Command::Zoom => self.zoom = self.zoom.xor(Some(document.cursor.into())),
            Command::Route => {
                self.shows_route = !self.shows_route;
                self.go_to_turn(self.turn);
            }
            Command::Test => {
                if let Ok(level) = document.draft.build() {
                    next = Next::push(NinjaTale::start(PlayMode::Test, level, None, context));
                }
            }
            Command::AskText(property) => {
                let text = property.get(&document.draft).to_owned();
                next = Next::ask(move |actions| {
                    let answer = move |text| actions.bind(Command::SetText(property, text));
                    Prompt::text(property.label(), &text, property.longest(), answer)
                });
            }
            Command::SetText(property, text) => document.edit(|draft| property.set(draft, &text)),
            Command::CopyLink => context.share(&Place::of_level(&self.analysis.level).address()),
            Command::CopyCode => context.requests.push(Request::Copy(code::write(&self.analysis.level))),
            Command::Export => {
                export::as_file(&document.draft.name, "level", document.draft.to_toml(), context)
            }
            Command::Move => context.toast(tr!(lang, "editor.no_piece")),
            Command::Show(kind) => self.has_panel = kind.is_narrow(),
        }
        self.after_edit(context);
        next
    }

    pub fn route(&self) -> &[Action] {
        if self.shows_route {
            self.analysis.route()
        } else {
            &[]
        }
    }

    /// The ninja follows the route that is shown, and otherwise waits unseen.
    pub fn go_to_turn(&mut self, turn: usize) {
        let level = &self.analysis.level;
        let mut state = State::start(level);
        for index in 0..turn {
            let next = state.after(level, self.route().get(index).copied().unwrap_or(Action::Wait)).ok();
            state =
                next.filter(|next| next.status != Status::Caught).unwrap_or_else(|| state.guards_next(level));
        }
        (self.board, self.state, self.turn) =
            (NinjaView::still(level, &state, Skin::of_level(level)), state, turn);
    }

    /// Call after anything that may have changed the draft.
    pub fn after_edit(&mut self, context: &mut Context) {
        if let Some(fault) = self.document.refusal.take() {
            context.play(Effect::Refused);
            context.toast(words::sentence(&context.lang.explain(&fault)));
        }
        if let Some(count) = self.document.cut_off.take() {
            context.toast(tr!(context.lang, "editor.cut_off", n = count));
        }
        if self.document.draft != self.analysis.draft {
            self.analysis = Analysis::new(&self.document.draft);
            self.unsaved = true;
            self.go_to_turn(0);
            context.play(if self.document.tool == Tool::Erase { Effect::Erase } else { Effect::Paint });
            self.announce_cursor(context);
            // Most levels are solved within this frame, so their route never flickers.
            self.solve(context);
        }
        if !self.document.is_stroking() && std::mem::take(&mut self.unsaved) {
            self.destination.write(&self.document.draft, context);
        }
        context.busy |= !self.analysis.done;
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.solver_ran = false;
        self.solve(context);
    }

    fn solve(&mut self, context: &mut Context) {
        let before = self.analysis.verdict();
        if !self.analysis.done && !std::mem::replace(&mut self.solver_ran, true) {
            context.work(&mut || self.analysis.advance());
        }
        let verdict = self.analysis.verdict();
        if verdict != before && self.turn > 0 {
            self.go_to_turn(self.turn);
        }
        if verdict != Verdict::Solving && std::mem::replace(&mut self.announced, verdict) != verdict {
            context.announce(verdict.text(context.lang, true));
        }
    }

    /// What is on a cell, with its flaws and remarks.
    pub fn describe(&self, lang: Lang, cell: Cell, remarks: &[Remark]) -> String {
        let (level, mut state) = (&self.analysis.level, Cow::Borrowed(&self.state));
        // A level with no start still has a ninja, who must not be described.
        if cell == state.at && level.tiles[level.start()] != Tile::Start {
            state.to_mut().at = Cell::new(-1, -1);
        }
        let state = &*state;
        let text = words::sentence(
            &Words { lang, level, state, sight: &self.board.sight, hero: self.board.chosen }.cell(cell),
        );
        let about = remarks.iter().filter(|remark| remark.cell == Some(cell));
        about.fold(text, |text, remark| text + " " + &remark.text)
    }

    pub fn announce_cursor(&self, context: &mut Context) {
        let (lang, cell) = (context.lang, self.document.cursor);
        let text = self.describe(lang, cell, &self.analysis.remarks(lang));
        context.announce(format!("{text} {}", words::sentence(&words::place(lang, cell))));
    }

    /// Why the level can't be played or shared yet.
    pub fn why_unplayable(&self, lang: Lang) -> Option<String> {
        let flawed = matches!(self.analysis.verdict(), Verdict::Flawed(_));
        flawed.then(|| self.analysis.remarks(lang).swap_remove(0).text)
    }

    pub fn follow_cursor(&mut self) {
        self.zoom = self.zoom.map(|_| self.document.cursor.into());
    }

    pub fn layout(&self, view: &View) -> Layout {
        Layout::new(view, &self.document.draft.tiles, self.has_panel)
    }

    pub fn camera(&self, view: &View) -> Camera {
        let area = self.layout(view).board;
        let smallest_cell = if self.zoom.is_some() { view.target } else { 1.0 };
        frame_level(&self.document.draft, view, area, smallest_cell, self.zoom.unwrap_or_default())
    }

    /// A board whose cells are too small to press opens zoomed in on its start.
    pub fn zoom_if_tiny(&mut self, view: &View) {
        let tiles = &self.document.draft.tiles;
        if self.camera(view).cell < TINY_CELL && tiles.width().max(tiles.height()) > FEW_CELLS {
            self.document.cursor = self.analysis.level.start();
            self.zoom = Some(self.document.cursor.into());
        }
    }

    /// What to do next, or what is wrong; and whether it is something wrong.
    pub fn message(&self, lang: Lang, touch: bool, remarks: &[Remark]) -> (String, bool) {
        let document = &self.document;
        let here = remarks.iter().find(|remark| remark.cell == Some(self.hovered.unwrap_or(document.cursor)));
        let guard =
            edits::piece_at(&document.draft, document.cursor).filter(|piece| matches!(piece, Tool::Place(_)));
        let key =
            match (document.mode, here.or(remarks.first().filter(|remark| remark.is_flaw)), document.tool) {
                (Mode::Moving(_), ..) => "editor.say.move",
                (Mode::Drawing(guard), ..)
                    if matches!(document.draft.guards[guard], Guard::Blinking { .. }) =>
                {
                    "editor.say.lamps"
                }
                (Mode::Drawing(_), ..) => "editor.say.route",
                _ if self.turn > 0 => return (tr!(lang, "editor.say.turn", turn = self.turn), false),
                (_, Some(remark), _) => return (remark.text.clone(), remark.is_flaw),
                (.., tool) if guard.is_some_and(|guard| tool == guard || tool == Tool::Select) => {
                    return (tr!(lang, "editor.say.piece", tool = guard.unwrap_or(tool).name(lang)), false)
                }
                _ if self.zoom.is_some() => "editor.say.zoomed",
                (.., Tool::Select) => "editor.say.select",
                (.., Tool::Paint(Tile::Wall | Tile::Warm | Tile::OneWay(_)) | Tool::Erase) => {
                    "editor.say.paint"
                }
                _ => "editor.say.place",
            };
        let text = tr!(lang, key, tool = document.tool.name(lang));
        (if touch || self.zoom.is_some() { text } else { text + " " + &tr!(lang, "editor.say.keys") }, false)
    }
}
