//! What each of the editor's buttons and keys does.

use super::{
    document::Mode,
    edits,
    properties::{Property, TextProperty},
    session::Session,
    tools::TOOLS,
    transfer,
};
use crate::{
    games::ninja::{mode::Mode as PlayMode, NinjaTale},
    launch::Place,
    rules::{
        grid::{Cell, Dir},
        ninja::{code, Guard},
    },
    scene::{context::Request, prompt::Prompt, Actions, Context, Next},
    sound::Effect,
    ui::{
        button::Button,
        locale::{tr, Lang},
    },
};

const LAST_TURN: usize = 999;

#[derive(Clone, PartialEq, Hash)]
pub enum Command {
    /// By its place in [`TOOLS`].
    SelectTool(usize),
    Show(PanelKind),
    Set(Property),
    Shift(Dir),
    /// The remark with this number, which is about this cell.
    GoToRemark(usize, Cell),
    Undo,
    Redo,
    Rotate,
    Move,
    Draw,
    Clear,
    Done,
    Remove,
    PreviousTurn,
    NextTurn,
    Zoom,
    /// By its place in the list of tilesets.
    Tileset(usize),
    Route,
    Test,
    AskText(TextProperty),
    SetText(TextProperty, String),
    CopyLink,
    CopyCode,
    Export,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum PanelKind {
    /// The palette, where the dock has no room for it.
    Pieces,
    /// The piece under the cursor.
    Piece,
    Report,
    Level,
    Share,
    Help,
}

impl PanelKind {
    /// Whether it stands beside the board, which shows what each change does.
    pub fn is_narrow(self) -> bool {
        !matches!(self, Self::Pieces | Self::Help)
    }
}

pub fn button(actions: &Actions<Command>, lang: Lang, label: &str, icon: &str, command: Command) -> Button {
    actions.button(tr!(lang, label), command).icon(icon)
}

impl Session {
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
                transfer::export(&document.draft.name, "level", document.draft.to_toml(), context)
            }
            Command::Move => context.toast(tr!(lang, "editor.no_piece")),
            Command::Show(kind) => self.has_panel = kind.is_narrow(),
        }
        self.after_edit(context);
        next
    }
}
