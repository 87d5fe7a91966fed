//! The panels that every game has: the briefing, the pause and the outcome.

use super::{daily, records, scene::Phase, PlayAction, PlayActions, Playthrough, Tale, Timing};
use crate::{
    art::{color::Color, geometry::Rect, motion::seconds},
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

impl<T: Tale> Playthrough<T> {
    pub(super) fn draw_phase(&self, ui: &mut Ui, actions: &PlayActions<T>) {
        match self.phase {
            // The settings cover a panel as they would a dialog.
            Phase::Paused | Phase::Briefing if ui.state.covered => self.tale.draw(ui, actions, &self.play),
            Phase::Playing => self.draw_play(ui, actions),
            Phase::Briefing => {
                ui.beneath(&mut |ui| self.tale.draw(ui, actions, &self.play));
                let area = ui.titled_header(&tr!(ui.lang, T::CARD.name));
                panel(ui, area, &|form| self.fill_briefing(form, actions));
            }
            Phase::Paused => {
                ui.beneath(&mut |ui| self.tale.draw(ui, actions, &self.play));
                ui.dim(0.6);
                panel(ui, ui.below_header(), &|form| self.fill_pause(form, actions));
                ui.gear(false);
            }
            Phase::Outcome => {
                let area = self.tale.draw_outcome(ui, actions, &self.play);
                if !ui.state.covered {
                    let fits = self.result_fits(ui, area, actions);
                    outcome_panel(ui, area, self.play.is_won(), &|form| {
                        self.fill_outcome(form, actions, fits)
                    });
                }
            }
        }
    }

    fn draw_play(&self, ui: &mut Ui, actions: &PlayActions<T>) {
        self.tale.draw(ui, actions, &self.play);
        if self.play.overtime.is_some() || T::TIMING == Timing::RealTime {
            ui.animate();
        } else if let Some(time) = self.play.ghost(ui).and_then(|ghost| ghost.next_move_in()) {
            ui.redraw_in(seconds(time));
        }
    }

    fn title(&self, ui: &Ui) -> String {
        match self.play.daily {
            Some(date) => daily::title(ui.lang, date),
            None => self.tale.title(ui.lang, self.play.setup()),
        }
    }

    fn best_key(&self) -> Option<String> {
        self.tale.category(self.play.setup()).map(|category| records::best_key::<T::Game>(&category))
    }

    fn fill_briefing(&self, form: &mut Form, actions: &PlayActions<T>) {
        form.heading(&self.title(form.ui));
        self.tale.fill_briefing(form, &self.play);
        let start = PlayAction::Start.button::<T>(form.ui, actions).primary();
        // Start ends the panel, unless it might then be out of view.
        let is_last = form.ui.is_tall();
        if !is_last {
            form.button(start.clone());
        }
        self.tale.fill_briefing_end(form, &self.play);
        if let Some(rank) = self.best_on_board {
            form.note(&tr!(form.lang, "play.your_best", result = self.tale.rank_text(form.lang, rank)));
        }
        if is_last {
            form.gap(GAP);
            form.button(start);
        }
    }

    fn fill_pause(&self, form: &mut Form, actions: &PlayActions<T>) {
        form.heading(&tr!(form.lang, "common.paused"));
        form.gap(-GAP / 2.0);
        form.note(&self.title(form.ui));
        form.button(PlayAction::Resume.button::<T>(form.ui, actions).primary());
        form.buttons(self.tale.pause_buttons(form.ui, actions, &self.play));
        let mut others = Vec::from_iter(T::HELP.map(|_| PlayAction::Help.button::<T>(form.ui, actions)));
        others.extend(self.last_buttons(form.ui, actions));
        others.push(self.tale.leave_button(form.ui, actions));
        form.icon_row(others);
        self.tale.fill_pause(form, &self.play);
    }

    /// To watch the best run, unless this is it, and to share the board.
    fn last_buttons(&self, ui: &Ui, actions: &PlayActions<T>) -> impl Iterator<Item = Button> {
        let best = self.best_key().filter(|key| ui.save.number(key) != self.tale.rank(&self.play));
        let best = best.and_then(|key| records::watch_best(ui, actions, key));
        best.into_iter().chain(self.link.as_ref().map(|_| PlayAction::Share.button::<T>(ui, actions)))
    }

    /// Whether the result leaves the main button in view under it.
    fn result_fits(&self, ui: &mut Ui, area: Rect, actions: &PlayActions<T>) -> bool {
        let head = |form: &mut Form| {
            self.fill_result(form);
            form.button(self.ways_on(form.ui, actions).remove(0).primary());
        };
        let (area, width) = panel_room(ui, area);
        ui.sheet_rect(Rect { h: 2.0 * area.h, ..area }, width, PLACE, &head).h <= area.h - GAP
    }

    fn fill_result(&self, form: &mut Form) {
        let (lang, play) = (form.lang, &self.play);
        self.tale.fill_result(form, play);
        let best = self.best_key().and_then(|key| form.ui.save.number(&key));
        if self.new_best {
            form.award(&tr!(lang, "common.new_best"));
        } else if let Some((best, _)) = best.zip(self.tale.rank(play)).filter(|(best, rank)| best < rank) {
            form.note(&tr!(lang, "play.your_best", result = self.tale.rank_text(lang, best)));
        }
        form.gap(GAP / 2.0);
    }

    /// The main one first. The daily tale has one board, and leads to no other.
    fn ways_on(&self, ui: &Ui, actions: &PlayActions<T>) -> Vec<Button> {
        let button = |action: PlayAction| action.button::<T>(ui, actions);
        match self.play.daily {
            Some(_) if self.play.is_won() => {
                let back = button(PlayAction::Leave).label(tr!(ui.lang, "common.continue")).icon("icon_play");
                vec![back, button(PlayAction::Retry)]
            }
            Some(_) => vec![button(PlayAction::Retry)],
            None => self.tale.outcome_buttons(ui, actions, &self.play),
        }
    }

    fn fill_outcome(&self, form: &mut Form, actions: &PlayActions<T>, result_first: bool) {
        let mut ways_on = self.ways_on(form.ui, actions);
        let (main, leave) = (ways_on.remove(0).primary(), self.tale.leave_button(form.ui, actions));
        let leave = (leave.action() != main.action()).then_some(leave);
        if result_first {
            self.fill_result(form);
            form.button(main);
        } else {
            form.button(main);
            self.fill_result(form);
        }
        form.buttons(ways_on);
        let mut others = vec![PlayAction::Watch.button::<T>(form.ui, actions)];
        others.extend(self.last_buttons(form.ui, actions));
        others.extend(leave);
        form.icon_row(others);
        self.tale.fill_review(form, actions, &self.play);
    }
}
