//! The panels that every game has: the briefing, the pause and the outcome.

use super::{
    daily,
    records::{self, Board},
    session::Session,
    Card, Label, Phase, PlayAction, Rank, HELP,
};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::game::Status,
    save::{self, Lowest},
    ui::{
        button::Button,
        celebration,
        form::{Fill, Form},
        locale::tr,
        painter::{Ui, GAP},
    },
};

const WIDTH: f32 = 520.0;
/// A low window gets a wider panel, whose buttons then fit in a row.
const LOW_WIDTH: f32 = 800.0;
/// Where a panel goes in the room that it has.
const PLACE: (f32, f32) = (0.5, 0.4);

/// The room for a panel, which rises as it opens, and its width.
fn panel_room(ui: &mut Ui, area: Rect) -> (Rect, f32) {
    (area.moved(0.0, 16.0 * (1.0 - ui.entrance())), if ui.view.is_low() { LOW_WIDTH } else { WIDTH })
}

fn panel(ui: &mut Ui, area: Rect, fill: Fill) {
    let (area, width) = panel_room(ui, area);
    ui.sheet(area, width, PLACE, fill);
}

/// A win has a gold frame, rays and confetti; a loss has a grey ribbon.
fn outcome_panel(ui: &mut Ui, area: Rect, is_won: bool, fill: Fill) {
    let usual = ui.theme;
    if is_won {
        ui.theme.edge = usual.edge.recolored(Color::AMBER);
        let (area, width) = panel_room(ui, area);
        let rect = ui.sheet_rect(area, width, PLACE, fill);
        celebration::confetti(ui, rect);
        ui.sheet_over(area, width, PLACE, celebration::rays, fill);
    } else {
        ui.theme.ribbon = usual.ribbon.recolored(Color::SLATE);
        panel(ui, area, fill);
    }
    ui.theme = usual;
}

type Rows<'a> = Option<Box<dyn Fn(&mut Form) + 'a>>;

/// A game's own part in a panel.
#[derive(Default)]
pub struct Panel<'a> {
    above: Rows<'a>,
    below: Rows<'a>,
    /// After Resume; or an outcome's ways on, the main one first. With none, there is Retry.
    pub buttons: Vec<Button>,
    /// In place of the usual way out.
    pub leave: Option<Button>,
    /// What is left for an outcome whose backdrop the game has drawn. Without it the board is dimmed.
    pub room: Option<Rect>,
}

impl<'a> Panel<'a> {
    pub fn with(buttons: Vec<Button>) -> Self {
        Self { buttons, ..Self::default() }
    }

    /// The rows over the main button: a briefing's aim, or how the run ended.
    pub fn above(self, fill: impl Fn(&mut Form) + 'a) -> Self {
        Self { above: Some(Box::new(fill)), ..self }
    }

    /// More such rows, under those that it has.
    pub fn and_above(mut self, fill: impl Fn(&mut Form) + 'a) -> Self {
        let Some(first) = self.above.take() else { return self };
        self.above(move |form| {
            first(form);
            fill(form);
        })
    }

    pub fn below(self, fill: impl Fn(&mut Form) + 'a) -> Self {
        Self { below: Some(Box::new(fill)), ..self }
    }
}

/// All that one frame of a panel is drawn from.
pub(super) struct Panels<'a> {
    pub card: &'a Card,
    pub session: &'a dyn Session,
    pub board: &'a Board,
    pub own: Panel<'a>,
    pub label: Label,
    pub best_on_board: Option<Rank>,
    pub is_new_best: bool,
}

impl Panels<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        if self.own.room.is_none() {
            ui.beneath(&mut |ui| self.session.draw(ui));
        }
        match self.session.attempt().phase {
            Phase::Briefing => {
                let area = ui.titled_header(&tr!(ui.lang, self.card.name));
                panel(ui, area, &|form| self.fill_briefing(form));
            }
            Phase::Playing | Phase::Paused => {
                ui.dim(0.6);
                panel(ui, ui.below_header(), &|form| self.fill_pause(form));
                ui.gear(false);
            }
            Phase::Outcome => {
                let area = self.own.room.unwrap_or_else(|| {
                    ui.dim(0.6);
                    ui.gear(false).below
                });
                if !ui.state.covered {
                    let fits = self.result_fits(ui, area);
                    outcome_panel(ui, area, self.is_won(), &|form| self.fill_outcome(form, fits));
                }
            }
        }
    }

    fn is_won(&self) -> bool {
        self.session.standing().status == Status::Won
    }

    fn button(&self, ui: &Ui, action: PlayAction) -> Button {
        action.button_for(ui, self.card.timing)
    }

    fn own_buttons(&self, ui: &Ui) -> Vec<Button> {
        match &self.own.buttons[..] {
            [] => vec![self.button(ui, PlayAction::Retry)],
            buttons => buttons.to_vec(),
        }
    }

    fn leave_button(&self, ui: &Ui) -> Button {
        self.own.leave.clone().unwrap_or_else(|| self.button(ui, PlayAction::Leave))
    }

    fn title(&self, ui: &Ui) -> String {
        self.session
            .attempt()
            .origin
            .day()
            .map_or(self.label.title.clone(), |date| daily::title(ui.lang, date))
    }

    fn best_key(&self) -> Option<save::Key<Lowest>> {
        self.label.category.as_ref().map(|category| self.board.best_key(category))
    }

    fn fill_briefing(&self, form: &mut Form) {
        form.heading(&self.title(form.ui));
        self.own.above.iter().for_each(|fill| fill(form));
        let start = self.button(form.ui, PlayAction::Start).primary();
        // Start ends the panel, unless it might then be out of view.
        let is_last = form.ui.is_tall();
        if !is_last {
            form.button(start.clone());
        }
        self.own.below.iter().for_each(|fill| fill(form));
        if let Some(rank) = self.best_on_board {
            form.note(&tr!(form.lang, "play.your_best", result = rank.text(form.lang)));
        }
        if is_last {
            form.gap(GAP);
            form.button(start);
        }
    }

    fn fill_pause(&self, form: &mut Form) {
        form.heading(&tr!(form.lang, "common.paused"));
        form.gap(-GAP / 2.0);
        form.note(&self.title(form.ui));
        form.button(self.button(form.ui, PlayAction::Resume).primary());
        form.buttons(self.own_buttons(form.ui));
        let mut others =
            Vec::from_iter(self.card.screen(HELP).map(|_| self.button(form.ui, PlayAction::Help)));
        others.extend(self.last_buttons(form.ui));
        others.push(self.leave_button(form.ui));
        form.icon_row(others);
        self.own.below.iter().for_each(|fill| fill(form));
    }

    /// To watch the best run, unless this is it, and to share the board.
    fn last_buttons(&self, ui: &Ui) -> impl Iterator<Item = Button> {
        let rank = self.session.rank().map(Rank::number);
        let best =
            self.best_key().filter(|key| ui.save.number(key) != rank && records::has_run(ui.save, key));
        let share = self.session.attempt().link.as_ref().map(|_| self.button(ui, PlayAction::Share));
        best.map(|_| self.button(ui, PlayAction::WatchBest)).into_iter().chain(share)
    }

    /// Whether the result leaves the main button in view under it.
    fn result_fits(&self, ui: &mut Ui, area: Rect) -> bool {
        let head = |form: &mut Form| {
            self.fill_result(form);
            form.button(self.ways_on(form.ui).remove(0).primary());
        };
        let (area, width) = panel_room(ui, area);
        ui.sheet_rect(Rect { h: 2.0 * area.h, ..area }, width, PLACE, &head).h <= area.h - GAP
    }

    fn fill_result(&self, form: &mut Form) {
        let lang = form.lang;
        if let Some(fill) = &self.own.above {
            fill(form);
        } else {
            form.heading(&tr!(lang, if self.is_won() { "play.won" } else { "play.lost" }));
            form.note(&self.session.status_text(lang));
        }
        let best = self.best_key().and_then(|key| form.ui.save.number(&key));
        if self.is_new_best {
            form.award(&tr!(lang, "common.new_best"));
        } else if let Some(best) =
            best.filter(|&best| self.session.rank().is_some_and(|rank| best < rank.number()))
        {
            form.note(&tr!(lang, "play.your_best", result = self.label.measure.read(best).text(lang)));
        }
        form.gap(GAP / 2.0);
    }

    /// The main one first. The daily tale has one board, and leads to no other.
    fn ways_on(&self, ui: &Ui) -> Vec<Button> {
        let retry = self.button(ui, PlayAction::Retry);
        match self.session.attempt().origin.day() {
            Some(_) if self.is_won() => {
                let back = self.button(ui, PlayAction::Leave).label(tr!(ui.lang, "common.continue"));
                vec![back.icon("icon_play"), retry]
            }
            Some(_) => vec![retry],
            None => self.own_buttons(ui),
        }
    }

    fn fill_outcome(&self, form: &mut Form, result_first: bool) {
        let mut ways_on = self.ways_on(form.ui);
        let (main, leave) = (ways_on.remove(0).primary(), self.leave_button(form.ui));
        let leave = (leave.action() != main.action()).then_some(leave);
        if result_first {
            self.fill_result(form);
            form.button(main);
        } else {
            form.button(main);
            self.fill_result(form);
        }
        form.buttons(ways_on);
        let mut others = vec![self.button(form.ui, PlayAction::Watch)];
        others.extend(self.last_buttons(form.ui));
        others.extend(leave);
        form.icon_row(others);
        self.own.below.iter().for_each(|fill| fill(form));
    }
}
