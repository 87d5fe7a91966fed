//! What each of the editor's buttons and keys does.

use super::{drafts, edits, fields::Field, panels::Sheet, session::Session, tools::TOOLS, workbench::Mode};
use crate::{
    launch::Target,
    rules::{
        grid::{Cell, Dir},
        ninja::{code, Guard},
    },
    scenes::{context::Request, ninja::NinjaPlay, prompt::Prompt, Context, Next},
    sound::Effect,
    ui::{control::Choice, locale::tr},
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

impl Session {
    /// For [`Command::Show`], the scene must then open the panel.
    pub fn obey(&mut self, command: Command, choice: &Choice, context: &mut Context) -> Next {
        let (bench, lang) = (&mut self.bench, context.lang);
        bench.lift();
        let cell = bench.chosen();
        let guard = edits::guard_at(&bench.draft, cell);
        let mut next = Next::Stay;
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
            Command::Done => {
                bench.settle();
                self.go_to_turn(0);
            }
            Command::Draw if matches!(bench.mode, Mode::Drawing(_)) => bench.settle(),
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
                if !self.route().is_empty() {
                    self.zoom = self.zoom.map(|_| self.state.at.into());
                }
                context.play(Effect::Wait);
                context.announce(tr!(lang, "ninja.turns", turn = self.turn));
            }
            Command::Zoom => self.zoom = self.zoom.xor(Some(bench.cursor.into())),
            Command::Route => {
                self.shows_route = !self.shows_route;
                self.go_to_turn(self.turn);
            }
            Command::Test => {
                next = bench.draft.build().map_or(next, |level| Next::push(NinjaPlay::new(&level).trial()))
            }
            Command::AskName => {
                next = Next::push(Prompt::text("editor.name", &bench.draft.name, LONGEST_NAME, Command::Name))
            }
            Command::Name => bench.edit(&|draft| draft.name = choice.text.clone()),
            Command::CopyLink => context.share(&Target::Level(self.review.level.clone())),
            Command::CopyCode => context.requests.push(Request::Copy(code::write(&self.review.level))),
            Command::Export => {
                let (name, text) = (drafts::file_name(&bench.draft), bench.draft.to_toml());
                context.requests.push(Request::Export { name, text });
            }
            Command::Move => context.toast(tr!(lang, "editor.no_piece")),
            Command::Show(sheet) => self.has_panel = sheet.is_narrow(),
        }
        self.catch_up(context);
        next
    }
}
