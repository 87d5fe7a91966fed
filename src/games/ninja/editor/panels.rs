//! The panels that open over the editor.

use super::{
    commands::{button, Command, PanelKind},
    edits, export,
    forms::{self, Forms},
    session::Session,
    tools::Tool,
};
use crate::{
    rules::time::Micros,
    scene::{Actions, Context, Kind, Next, Scene, Transition},
    ui::{
        button::Button,
        input::{Input, Key},
        locale::tr,
        painter::Ui,
        sheets::{Common, DIALOG_WIDTH, PAGE_WIDTH},
    },
};
use std::{cell::RefCell, rc::Rc};

pub struct Panel {
    pub session: Rc<RefCell<Session>>,
    pub kind: PanelKind,
    /// The editor's, for the commands that close the panel.
    pub editor: Actions<Command>,
}

impl Scene for Panel {
    type Action = Command;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Command>) {
        let (session, lang) = (self.session.borrow(), ui.lang);
        let piece = edits::piece_at(&session.document.draft, session.document.selected_cell())
            .unwrap_or(Tool::Select);
        let heading = match self.kind {
            PanelKind::Piece => piece.name(lang),
            PanelKind::Pieces => tr!(lang, "editor.pieces"),
            PanelKind::Report => tr!(lang, "editor.solver"),
            PanelKind::Level => tr!(lang, "editor.level"),
            PanelKind::Share => tr!(lang, "common.share"),
            PanelKind::Help => tr!(lang, "editor.help"),
        };
        let layout = session.layout(&ui.view);
        let area = if layout.panel_in_dock { layout.dock } else { ui.below_header() };
        let width = if self.kind.is_narrow() { DIALOG_WIDTH } else { PAGE_WIDTH };
        let place = match (ui.view.is_portrait(), layout.panel_in_dock) {
            (true, _) => (0.5, 1.0),
            (false, true) => (1.0, 0.3),
            (false, false) => (0.5, 0.5),
        };
        if !layout.panel_in_dock {
            ui.dim_for_dialog();
        }
        let forms = Forms { session: &session, actions };
        ui.sheet(area, width, place, &|form| {
            form.heading(&heading);
            match self.kind {
                PanelKind::Pieces => forms.fill_pieces(form),
                PanelKind::Piece => {
                    let turn = button(actions, lang, "editor.turn", "icon_restart", Command::Rotate)
                        .key(Key::Letter('r'));
                    forms.fill_piece(
                        form,
                        piece,
                        session.document.can_rotate().then_some(turn).into_iter().collect(),
                    );
                }
                PanelKind::Report => forms.fill_report(form, &session.analysis.remarks(lang)),
                PanelKind::Level => forms.fill_level(form),
                PanelKind::Share => forms.fill_share(form),
                PanelKind::Help => forms::fill_help(form),
            }
            form.button(
                Button::new(tr!(lang, "editor.done"), Common::Back).icon("icon_check").key(Key::Escape),
            );
        });
        ui.gear(false);
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Command> {
        self.session.borrow_mut().tick(context);
        Next::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Command> {
        match input {
            _ if export::is_save_key(input) => Next::Choose(Command::Export),
            Input::Pasted(_) | Input::File { .. } => Next::Then(Transition::Forward(input.clone())),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        self.adjust(command, 0, context)
    }

    fn adjust(&mut self, command: Command, value: i32, context: &mut Context) -> Next<Command> {
        use Command::*;
        match command {
            SelectTool(_) | Show(_) | GoToRemark(..) | Move | Draw | Clear | Remove => {
                Next::answer(self.editor.bind(command))
            }
            command => self.session.borrow_mut().run(command, value, context),
        }
    }
}
