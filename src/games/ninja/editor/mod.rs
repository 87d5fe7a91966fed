//! The Night Ninja level editor.
//!
//! `edits` and `workbench` are the pure model. A `Session` adds the solver's `Review` and saving to it,
//! and is shared by the [`Editor`] scene and the panels that open over it.

mod board;
mod commands;
mod dock;
mod drafts;
mod edits;
mod fields;
mod forms;
mod layout;
mod panels;
mod review;
mod screen;
mod session;
mod shelf;
#[cfg(test)]
pub mod tests;
mod tools;
mod workbench;

pub use drafts::adopt;
pub use shelf::Shelf;

use crate::{
    art::geometry::Point,
    rules::{ninja::Draft, time::Micros},
    scene::{Actions, Context, Kind, Next, Scene, Transition},
    sound::{Effect, Tune},
    ui::{
        input::{Input, Key, Press},
        painter::Ui,
        theme::Theme,
    },
};
use commands::Command;
use drafts::Keeping;
use panels::Panel;
use session::Session;
use std::{cell::RefCell, rc::Rc};
use tools::Tool;
use workbench::Mode;

/// What keeps a stroke going.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    None,
    Pointer,
    /// Space or Enter, or Shift with the arrows.
    Key(Key),
    /// The pointer drags the view, and was last here.
    View(Point),
}

pub struct Editor {
    session: Rc<RefCell<Session>>,
    grip: Grip,
}

impl Editor {
    fn new(draft: Draft, keeping: Keeping) -> Self {
        Self { session: Rc::new(RefCell::new(Session::new(draft, keeping))), grip: Grip::None }
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Next<Command> {
        let mut session = self.session.borrow_mut();
        session.hovered = None;
        let (stepped, bench) = (session.turn > 0, &mut session.bench);
        let command = match press.key {
            Key::Letter('z') if press.ctrl && !press.shift => Command::Undo,
            Key::Letter('z' | 'y') if press.ctrl => Command::Redo,
            Key::Letter('s') if press.ctrl && !press.repeat => Command::Export,
            _ if press.ctrl => return Next::Pass,
            Key::Arrow(dir) => {
                let shifted = Grip::Key(Key::Modifier);
                if press.shift && self.grip == Grip::None {
                    self.grip = shifted;
                    bench.press(bench.cursor);
                } else if !press.shift && self.grip == shifted {
                    self.grip = Grip::None;
                    bench.lift();
                }
                bench.drag(bench.cursor.step(dir));
                session.follow_cursor();
                if session.bench.draft == session.review.draft {
                    session.tell_cursor(context);
                }
                return Next::Stay;
            }
            Key::Space | Key::Enter if press.repeat => return Next::Stay,
            Key::Escape | Key::Back if stepped || bench.mode != Mode::Tool => Command::Done,
            Key::Enter if matches!(bench.mode, Mode::Drawing(_)) => Command::Done,
            Key::Space | Key::Enter => {
                self.grip = Grip::Key(press.key);
                bench.press(bench.cursor);
                return Next::Stay;
            }
            Key::Delete | Key::Backspace => Command::Remove,
            _ if press.text == Some('?') => Command::Show(panels::Sheet::Help),
            Key::Letter('m') => Command::Move,
            Key::Letter('p') => Command::Draw,
            Key::Letter('x') => Command::Show(panels::Sheet::Share),
            Key::Letter(letter) => match bench.tool.next_with(letter) {
                Some(tool) => Command::Take(tool),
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
        let bench = &mut session.bench;
        match (input, self.grip) {
            (&Input::Hover(at), _) => session.hovered = camera.cell_at(at),
            (&Input::Down(at), _) => {
                let Some(cell) = camera.cell_at(at) else { return Next::Stay };
                bench.press(cell);
                let pans = bench.tool == Tool::Select && !bench.is_stroking();
                (self.grip, session.hovered) = (if pans { Grip::View(at) } else { Grip::Pointer }, None);
            }
            (&Input::Drag(at), Grip::Pointer) => {
                camera.cell_at(at).into_iter().for_each(|cell| bench.drag(cell))
            }
            (&Input::Drag(at), Grip::View(last)) => {
                // From the middle as it is shown, so that dragging past an edge leaves no slack.
                let middle = camera.area.center() - camera.rect(Point::default()).center();
                session.zoom = session.zoom.map(|_| (middle + last - at) * (1.0 / camera.cell));
                self.grip = Grip::View(at);
            }
            (&Input::Cell(cell), _) if bench.draft.tiles.contains(cell) => {
                bench.press(cell);
                bench.lift();
                session.follow_cursor();
            }
            (Input::Release(key), grip) if grip != Grip::Key(*key) => {}
            (Input::Up | Input::FocusLost | Input::Release(_), _) => {
                self.grip = Grip::None;
                bench.lift();
            }
            (Input::Pasted(_) | Input::File { .. }, _) => {
                bench.lift();
                session.catch_up(context);
                return drafts::import(input, context, Transition::Replace);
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

    fn draw(&self, ui: &mut Ui, actions: &Actions<Command>) {
        self.session.borrow().draw(ui, actions);
    }

    fn shown(&mut self, context: &mut Context) -> Next<Command> {
        let mut session = self.session.borrow_mut();
        self.grip = Grip::None;
        session.has_panel = false;
        session.bench.lift();
        session.catch_up(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Command> {
        self.session.borrow_mut().tick(context);
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Command> {
        let mode = self.session.borrow().bench.mode;
        let next = match *input {
            Input::Press(press) => self.press(press, context),
            _ => self.point(input, context),
        };
        let mut session = self.session.borrow_mut();
        // Pieces are picked up where they start, so that is where they must be seen.
        if session.turn > 0 && (session.bench.is_stroking() || matches!(input, Input::Cell(_))) {
            session.go_to_turn(0);
        }
        session.catch_up(context);
        if session.bench.mode != mode {
            context.announce(session.message(context.lang, context.host.touch, &[]).0);
        }
        next
    }

    /// Back or the gear may come in the middle of a stroke, which must be saved first.
    fn hidden(&mut self, context: &mut Context) {
        let mut session = self.session.borrow_mut();
        session.bench.lift();
        session.catch_up(context);
    }

    fn choose(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        self.adjust(command, 0, context)
    }

    fn adjust(&mut self, command: Command, value: i32, context: &mut Context) -> Next<Command> {
        self.grip = Grip::None;
        let (next, session) =
            (self.session.borrow_mut().obey(command.clone(), value, context), self.session.clone());
        match command {
            Command::Show(sheet) => Next::ask(move |editor| Panel { session, sheet, editor }),
            _ => next,
        }
    }
}
