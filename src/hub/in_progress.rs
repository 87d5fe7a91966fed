//! All of one game's games in progress, each to go on with or to throw away.

use crate::{
    playthrough::{SavedGames, TaleEntry},
    rules::time::Micros,
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene},
    ui::{
        landscape,
        locale::tr,
        painter::{Ui, GAP},
    },
};

#[derive(Clone, Hash)]
pub enum Action {
    AskToDiscard(String),
    Discard(String),
}

pub struct InProgress {
    kind: Kind,
    saved: SavedGames,
}

impl InProgress {
    pub fn new(tale: TaleEntry) -> Self {
        Self { kind: Kind::Menu(tale.card.theme, tale.card.tune), saved: SavedGames::new(tale, usize::MAX) }
    }
}

impl Scene for InProgress {
    type Action = Action;

    fn kind(&self) -> Kind {
        self.kind
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        landscape::draw(ui);
        let (lang, side) = (ui.lang, ui.view.target);
        ui.page(&tr!(lang, "play.in_progress"), &|form| {
            for game in self.saved.games() {
                let resume = game.button(lang, actions);
                let label = tr!(lang, "play.discard.named", game = game.progress(lang));
                let discard = actions.button(label, Action::AskToDiscard(game.key.clone()));
                form.custom(form.ui.button_height(&resume, form.width - side - GAP), &|ui, mut row| {
                    let end = row.cut_right(side + GAP).cut_right(side);
                    ui.button(row, resume.clone());
                    ui.button(end, discard.clone().icon("icon_trash").icon_only());
                });
            }
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<Action> {
        self.saved.refresh(&context.save);
        if self.saved.games().is_empty() {
            return Next::POP;
        }
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Action> {
        self.shown(context)
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::AskToDiscard(key) => Next::ask(|actions| {
                Dialog::confirm("play.discard.question", "play.discard", actions.bind(Action::Discard(key)))
            }),
            Action::Discard(key) => {
                context.save.remove(&key);
                Next::Stay
            }
        }
    }
}
