//! The Night Ninja level editor.
//!
//! `edits` and `document` are the pure model. A `Session` adds the solver's `Analysis` and saving to it,
//! and is shared by the [`Editor`] scene and the panels that open over it. `library` lists the
//! saved levels and packs.

mod analysis;
mod commands;
mod document;
mod edits;
mod export;
mod forms;
mod layout;
mod library;
mod panels;
mod places;
mod properties;
mod resize;
mod row;
mod screen;
mod session;
mod storage;
#[cfg(test)]
pub mod tests;
mod tools;
mod verdicts;

pub use library::{adopt, adopt_pack, MyLevels};
pub use places::{LEVEL, PACK, PICKER};

use crate::{
    art::geometry::Vec2,
    launch::Place,
    rules::{ninja::Draft, time::Micros},
    scene::{Actions, Context, Kind, Next, Scene, Transition},
    sound::{Effect, Tune},
    ui::{
        input::{Input, Key, Press},
        painter::Ui,
        theme::Theme,
    },
};
use commands::{Command, PanelKind};
use document::Mode;
use panels::Panel;
use screen::Screen;
use session::Session;
use std::{cell::RefCell, rc::Rc};
use storage::Destination;
use tools::Tool;

/// What is being held down to make a stroke.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    None,
    Pointer,
    /// Space or Enter, or Shift with the arrows.
    Key(Key),
    /// The pointer drags the view, and was last here.
    View(Vec2),
}

pub struct Editor {
    session: Rc<RefCell<Session>>,
    held: Held,
    /// Whether it has been on screen yet.
    opened: bool,
}

impl Editor {
    fn new(draft: Draft, destination: Destination) -> Self {
        Self {
            session: Rc::new(RefCell::new(Session::new(draft, destination))),
            held: Held::None,
            opened: false,
        }
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Next<Command> {
        let mut session = self.session.borrow_mut();
        session.hovered = None;
        let (stepped, document) = (session.turn > 0, &mut session.document);
        let command = match press.key {
            Key::Letter('z') if press.ctrl && !press.shift => Command::Undo,
            Key::Letter('z' | 'y') if press.ctrl => Command::Redo,
            _ if export::is_save_key(&Input::Press(press)) => Command::Export,
            _ if press.ctrl => return Next::Pass,
            Key::Arrow(dir) => {
                let shifted = Held::Key(Key::Modifier);
                if press.shift && self.held == Held::None {
                    self.held = shifted;
                    document.press(document.cursor);
                } else if !press.shift && self.held == shifted {
                    self.held = Held::None;
                    document.release();
                }
                document.drag(document.cursor.step(dir));
                session.follow_cursor();
                if session.document.draft == session.analysis.draft {
                    session.announce_cursor(context);
                }
                return Next::Stay;
            }
            Key::Space | Key::Enter if press.repeat => return Next::Stay,
            Key::Escape | Key::Back if stepped || document.mode != Mode::Tool => Command::Done,
            Key::Enter if matches!(document.mode, Mode::Drawing(_)) => Command::Done,
            Key::Space | Key::Enter => {
                self.held = Held::Key(press.key);
                document.press(document.cursor);
                return Next::Stay;
            }
            Key::Delete | Key::Backspace => Command::Remove,
            _ if press.text == Some('?') => Command::Show(PanelKind::Help),
            Key::Letter('m') => Command::Move,
            Key::Letter('p') => Command::Draw,
            Key::Letter('x') => Command::Show(PanelKind::Share),
            Key::Letter(letter) => match document.tool.next_with(letter) {
                Some(tool) => Command::SelectTool(tool),
                None => return Next::Pass,
            },
            _ => return Next::Pass,
        };
        drop(session);
        context.play(Effect::MenuMove);
        self.choose(command, context)
    }

    fn point(&mut self, input: &Input, context: &mut Context) -> Next<Command> {
        let session = &mut *self.session.borrow_mut();
        let camera = session.camera(&context.view);
        let document = &mut session.document;
        match (input, self.held) {
            (&Input::Hover(at), _) => session.hovered = camera.cell_at(at),
            (&Input::Down(at), _) => {
                let Some(cell) = camera.cell_at(at) else { return Next::Stay };
                document.press(cell);
                let pans = document.tool == Tool::Select && !document.is_stroking();
                (self.held, session.hovered) = (if pans { Held::View(at) } else { Held::Pointer }, None);
            }
            (&Input::RightDown(at), _) => {
                let Some(cell) = camera.cell_at(at) else { return Next::Stay };
                document.press_to_erase(cell);
                (self.held, session.hovered) = (Held::Pointer, None);
            }
            (&Input::Drag(at), Held::Pointer) => {
                if let Some(cell) = camera.cell_at(at) {
                    document.drag(cell);
                }
            }
            (&Input::Drag(at), Held::View(last)) => {
                // Measured from the view as drawn, so that dragging back from beyond an edge moves it at once.
                let middle = camera.area.center() - camera.rect(Vec2::ZERO).center();
                session.zoom = session.zoom.map(|_| (middle + last - at) * (1.0 / camera.cell));
                self.held = Held::View(at);
            }
            (&Input::Cell(cell), _) if document.draft.tiles.contains(cell) => {
                document.press(cell);
                document.release();
                session.follow_cursor();
            }
            (Input::Release(key), held) if held != Held::Key(*key) => {}
            (Input::Up | Input::FocusLost | Input::Release(_), _) => {
                self.held = Held::None;
                document.release();
            }
            (Input::Pasted(_) | Input::File { .. }, _) => {
                document.release();
                session.after_edit(context);
                return library::import(input, context, Transition::Replace);
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }
}

impl Scene for Editor {
    type Action = Command;

    fn kind(&self) -> Kind {
        Kind::Play(Theme::NINJA, Tune::Ninja)
    }

    fn place(&self) -> Option<Place> {
        Some(LEVEL.of(self.session.borrow().destination.subject()))
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Command>) {
        Screen { session: &self.session.borrow(), actions }.draw(ui);
    }

    fn shown(&mut self, context: &mut Context) -> Next<Command> {
        let mut session = self.session.borrow_mut();
        self.held = Held::None;
        session.has_panel = false;
        if !std::mem::replace(&mut self.opened, true) {
            session.zoom_if_tiny(&context.view);
        }
        session.document.release();
        session.after_edit(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Command> {
        self.session.borrow_mut().tick(context);
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Command> {
        let mode = self.session.borrow().document.mode;
        let next = match *input {
            Input::Press(press) => self.press(press, context),
            _ => self.point(input, context),
        };
        let mut session = self.session.borrow_mut();
        // Edits apply to where the pieces start, so show turn 0.
        if session.turn > 0 && (session.document.is_stroking() || matches!(input, Input::Cell(_))) {
            session.go_to_turn(0);
        }
        session.after_edit(context);
        if session.document.mode != mode {
            context.announce(session.message(context.lang, context.host.touch, &[]).0);
        }
        next
    }

    /// Back or the gear may come in the middle of a stroke, which must be saved first.
    fn hidden(&mut self, context: &mut Context) {
        let mut session = self.session.borrow_mut();
        session.document.release();
        session.after_edit(context);
    }

    fn choose(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        self.adjust(command, 0, context)
    }

    fn adjust(&mut self, command: Command, value: i32, context: &mut Context) -> Next<Command> {
        self.held = Held::None;
        let (next, session) =
            (self.session.borrow_mut().run(command.clone(), value, context), self.session.clone());
        match command {
            Command::Show(kind) => Next::ask(move |editor| Panel { session, kind, editor }),
            _ => next,
        }
    }
}
