//! One level open in the editor: what each command does, and what follows from an edit.

use super::{
    drafts::{self, Keeping},
    edits::{self, Field},
    panels::Sheet,
    review::{Review, Verdict},
    tools::{skin, Tool, TOOLS},
    workbench::{Mode, Workbench},
};
use crate::{
    art::geometry::Point,
    rules::{
        game::Status,
        grid::{Cell, Dir},
        ninja::{code, Action, Draft, Guard, State},
    },
    scenes::{
        context::Request,
        ninja::{board::Stage, words, words::Words, NinjaPlay},
        prompt::Prompt,
        Context, Next,
    },
    sound::Effect,
    ui::{
        control::Choice,
        locale::{tr, Lang},
    },
};

const LONGEST_NAME: usize = 40;
const LAST_TURN: usize = 999;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Command {
    /// By its place in [`TOOLS`].
    Take(usize),
    Show(Sheet),
    Set(Field),
    Shift(Dir),
    /// The remark with this number, which is about this cell.
    Visit(usize, Cell),
    Undo,
    Redo,
    Turn,
    Move,
    Draw,
    Clear,
    Done,
    Remove,
    Earlier,
    Later,
    Zoom,
    Route,
    Test,
    AskName,
    Name,
    CopyLink,
    CopyCode,
    Export,
}

pub struct Session {
    pub bench: Workbench,
    pub review: Review,
    keeping: Keeping,
    /// The board after `turn` turns.
    pub stage: Stage,
    pub state: State,
    pub turn: usize,
    pub shows_route: bool,
    /// The middle of the view, in cells, when it is zoomed in.
    pub zoom: Option<Point>,
    pub hovered: Option<Cell>,
}

impl Session {
    pub fn new(draft: Draft, keeping: Keeping) -> Self {
        let review = Review::new(&draft);
        let state = State::start(&review.level);
        let (stage, bench) = (Stage::new(&review.level, &state, skin()), Workbench::new(draft));
        Self { bench, review, keeping, stage, state, turn: 0, shows_route: true, zoom: None, hovered: None }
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
        (self.stage, self.state, self.turn) = (Stage::new(level, &state, skin()), state, turn);
    }

    /// Call after anything that may have changed the draft.
    pub fn catch_up(&mut self, context: &mut Context) {
        if let Some(fault) = self.bench.refusal.take() {
            context.play(Effect::Refused);
            context.toast(words::sentence(&context.lang.explain(&fault)));
        }
        if self.bench.draft != self.review.draft {
            self.review = Review::new(&self.bench.draft);
            self.keeping.keep(&self.bench.draft, context);
            self.go_to_turn(0);
            context.play(if self.bench.tool == Tool::Erase { Effect::Erase } else { Effect::Paint });
            self.tell_cursor(context);
        }
        context.busy |= !self.review.done;
    }

    pub fn solve(&mut self, context: &mut Context) {
        let before = self.review.verdict();
        context.work(&mut || self.review.advance());
        if self.review.verdict() != before {
            self.go_to_turn(self.turn);
            context.announce(self.review.verdict().text(context.lang, true));
        }
    }

    /// What is on a cell, with its flaws and remarks.
    pub fn describe(&self, lang: Lang, cell: Cell) -> String {
        let words = Words { lang, level: &self.review.level, state: &self.state, sight: &self.stage.sight };
        words::sentence(&words.cell(cell))
    }

    pub fn tell_cursor(&self, context: &mut Context) {
        let (lang, cell) = (context.lang, self.bench.cursor);
        let mut text =
            format!("{} {}", self.describe(lang, cell), words::sentence(&words::place(lang, cell)));
        for remark in self.review.remarks(lang).iter().filter(|remark| remark.cell == Some(cell)) {
            text = format!("{text} {}", remark.text);
        }
        context.announce(text);
    }

    /// Why the level can't be played or shared yet.
    pub fn hindrance(&self, lang: Lang) -> Option<String> {
        let flawed = matches!(self.review.verdict(), Verdict::Flawed(_));
        flawed.then(|| self.review.remarks(lang).swap_remove(0).text)
    }

    pub fn follow_cursor(&mut self) {
        self.zoom = self.zoom.map(|_| self.bench.cursor.into());
    }

    /// Every command but [`Command::Show`], which needs the scene.
    pub fn obey(&mut self, command: Command, choice: &Choice, context: &mut Context) -> Next {
        let (bench, lang) = (&mut self.bench, context.lang);
        bench.lift();
        let cell = bench.chosen();
        let guard = edits::guard_at(&bench.draft, cell);
        match command {
            Command::Take(index) => {
                bench.settle();
                bench.tool = TOOLS[index].0;
                context.announce(bench.tool.name(lang));
            }
            Command::Set(field) => bench.edit(&|draft| field.set(draft, choice.value)),
            Command::Shift(dir) => bench.edit(&|draft| {
                edits::reframe(draft, draft.tiles.width(), draft.tiles.height(), Cell::default().step(dir))
            }),
            Command::Visit(_, cell) => {
                bench.settle();
                bench.drag(cell);
                self.follow_cursor();
                self.go_to_turn(0);
                self.tell_cursor(context);
            }
            Command::Undo | Command::Redo => bench.travel(command == Command::Undo),
            Command::Turn => bench.turn(),
            Command::Remove => bench.edit(&|draft| edits::erase(draft, cell)),
            Command::Done => bench.settle(),
            Command::Move if edits::piece_at(&bench.draft, cell).is_some() => bench.mode = Mode::Moving(cell),
            Command::Draw | Command::Clear => {
                let drawn = |&guard: &usize| {
                    matches!(bench.draft.guards[guard], Guard::Patrolling { .. } | Guard::Blinking { .. })
                };
                let Some(guard) = guard.filter(drawn) else { return Next::Stay };
                if command == Command::Clear {
                    bench.edit(&|draft| match &mut draft.guards[guard] {
                        Guard::Blinking { cells, .. } => cells.clear(),
                        patroller => *patroller = Guard::new(patroller.kind(), cell),
                    });
                }
                bench.mode = Mode::Drawing(guard);
            }
            Command::Earlier | Command::Later => {
                let turn =
                    if command == Command::Later { self.turn + 1 } else { self.turn.saturating_sub(1) };
                self.go_to_turn(turn.min(LAST_TURN));
                context.play(Effect::Wait);
                context.announce(tr!(lang, "ninja.turns", turn = self.turn));
            }
            Command::Zoom => self.zoom = self.zoom.xor(Some(bench.cursor.into())),
            Command::Route => {
                self.shows_route = !self.shows_route;
                self.go_to_turn(self.turn);
            }
            Command::Test => {
                return bench
                    .draft
                    .build()
                    .map_or(Next::Stay, |level| Next::push(NinjaPlay::new(&level).trial()))
            }
            Command::AskName => {
                return Next::push(Prompt::text(
                    "editor.name",
                    &bench.draft.name,
                    LONGEST_NAME,
                    Command::Name,
                ))
            }
            Command::Name => bench.edit(&|draft| draft.name = choice.text.clone()),
            Command::CopyLink => context.share(&format!("#{}", code::write(&self.review.level))),
            Command::CopyCode => context.requests.push(Request::Copy(code::write(&self.review.level))),
            Command::Export => {
                let (name, text) = (drafts::file_name(&bench.draft), bench.draft.to_toml());
                context.requests.push(Request::Export { name, text });
            }
            Command::Show(_) | Command::Move => {}
        }
        self.catch_up(context);
        Next::Stay
    }
}
