//! What each of the editor's buttons and keys does.

use super::{drafts, edits, fields::Field, panels::Sheet, session::Session, tools::TOOLS, workbench::Mode};
use crate::{
    games::ninja::{mode::Mode as PlayMode, NinjaTale},
    launch::Target,
    playthrough::Playthrough,
    rules::{
        grid::{Cell, Dir},
        ninja::{code, Guard},
    },
    scene::{context::Request, prompt::Prompt, Context, Next},
    sound::Effect,
    ui::locale::tr,
};

const LONGEST_NAME: usize = 40;
const LAST_TURN: usize = 999;

#[derive(Clone, PartialEq, Hash)]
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
    Name(String),
    CopyLink,
    CopyCode,
    Export,
}

impl Session {
    /// `value` is for [`Command::Set`]. For [`Command::Show`], the scene must then open the panel.
    pub fn obey(&mut self, command: Command, value: i32, context: &mut Context) -> Next<Command> {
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
            Command::Set(field) => bench.edit(&|draft| field.set(draft, value)),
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
                if let Ok(level) = bench.draft.build() {
                    next = Next::push(Playthrough::open(
                        NinjaTale::in_mode(PlayMode::Test, None),
                        level,
                        context,
                    ));
                }
            }
            Command::AskName => {
                let name = bench.draft.name.clone();
                next = Next::ask(move |actions| {
                    Prompt::text("editor.name", &name, LONGEST_NAME, move |name| {
                        actions.bind(Command::Name(name))
                    })
                });
            }
            Command::Name(name) => bench.edit(&|draft| draft.name = name.clone()),
            Command::CopyLink => context.share(&Target::of_level(&self.review.level).address()),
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
