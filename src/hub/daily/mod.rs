//! The daily tale: a day's puzzle and its extras, the streak and the calendar.

mod calendar;
pub(super) mod streak;
#[cfg(test)]
pub mod tests;
mod words;

use super::cards::{self, GameCard, WIDEST};
use crate::{
    launch::Place,
    playthrough::{daily, in_progress, TaleEntry},
    rules::daily::Date,
    scene::{context::Request, Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        clock::HOUR_MS,
        dates,
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        text::Style,
        theme::Theme,
    },
};
use calendar::Calendar;
use std::cmp::Ordering;

const KIND: Kind = Kind::Menu(Theme::DUSK, Tune::Title);

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Copy,
    Calendar,
    Show(Date),
}

pub struct DailyTale {
    tales: &'static [TaleEntry],
    /// `None` is today, whenever that is.
    date: Option<Date>,
}

impl DailyTale {
    pub fn new(tales: &'static [TaleEntry], date: Option<Date>) -> Self {
        Self { tales: TaleEntry::dailies(tales), date }
    }

    fn card(ui: &Ui, tale: &'static TaleEntry, date: Date) -> GameCard {
        let win = daily::win(ui.save, tale.name(), date);
        let mut words = (tale.card.daily_text)(ui.lang, date, win);
        if in_progress::list(ui.save, tale.name()).iter().any(|game| game.1.category == date.to_string()) {
            words = tr!(ui.lang, "daily.in_progress", challenge = words);
        }
        let place = Place::Daily { game: Some(tale.name()), date: Some(date) };
        GameCard { tale, words, tallies: Vec::new(), won: win.is_some(), place, is_main: false }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<Action>) {
        let (lang, save, clock) = (form.lang, form.ui.save, form.ui.state.clock);
        let (today, plain) = (clock.today(), Style::BODY.centered());
        let date = self.date.unwrap_or(today);
        form.heading(&dates::text(lang, "daily.date", date, 0));
        let streak = match date.cmp(&today) {
            Ordering::Less => tr!(lang, "daily.other_day"),
            Ordering::Equal => streak::text(lang, save, today),
            Ordering::Greater => tr!(lang, "daily.future_day"),
        };
        let width = form.ui.text_width(&streak, plain).min(form.width - streak::FLAME_WIDTH);
        form.custom(form.ui.text_height(&streak, width, plain), &|ui, rect| {
            streak::draw(ui, rect.centered(width + streak::FLAME_WIDTH, rect.h), &streak, date, plain);
        });
        if date == today && form.ui.view.safe.h >= 900.0 {
            form.custom(streak::week_height(form.ui), &|ui, rect| streak::draw_week(ui, rect, today));
        }
        let mut cards: Vec<_> = self.tales.iter().map(|tale| Self::card(form.ui, tale, date)).collect();
        let copy = actions.button(tr!(lang, "daily.copy"), Action::Copy).icon("icon_copy");
        let copy = copy.off(cards.iter().all(|card| !card.won).then(|| tr!(lang, "daily.nothing_won")));
        // The main action is the day's puzzle, and once that is won, telling a friend.
        let mut lead = cards.remove(0);
        lead.is_main = !lead.won;
        cards::draw_lead(form, actions, &lead);
        let mut buttons = Vec::new();
        if lead.won {
            form.button(copy.primary());
        } else {
            buttons.push(copy);
        }
        buttons.push(actions.button(tr!(lang, "daily.calendar"), Action::Calendar).icon("icon_calendar"));
        if date != today {
            buttons.push(actions.button(tr!(lang, "daily.today"), Action::Show(today)).icon("icon_flame"));
        }
        // On a phone the extras are a long list, under which these would be out of view.
        let buttons_first = form.ui.view.is_portrait();
        if buttons_first {
            form.icon_row(buttons.clone());
        }
        if !cards.is_empty() {
            form.section(&tr!(lang, "daily.extras"));
            cards::draw(form, actions, &cards);
        }
        if !buttons_first {
            form.icon_row(buttons);
            form.gap(-GAP);
        }
        form.note(&tr!(lang, "daily.next", n = clock.until_midnight_ms.div_ceil(HOUR_MS)));
    }
}

impl Scene for DailyTale {
    type Action = Action;

    fn kind(&self) -> Kind {
        KIND
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        ui.backdrop("dusk");
        let below = ui.titled_header(&tr!(ui.lang, "title.daily"));
        ui.sheet(below, WIDEST, (0.5, 0.3), &|form| self.fill(form, actions));
        // The hours left, and at midnight the tale itself, change with no input.
        ui.redraw_in((ui.state.clock.until_midnight_ms.saturating_sub(1) % HOUR_MS + 1) as f32 / 1000.0);
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        let (today, tales) = (context.clock.today(), self.tales);
        let date = self.date.unwrap_or(today);
        match action {
            Action::Calendar => return Next::ask(move |days| Calendar::at(date.min(today), tales, days)),
            Action::Show(day) => self.date = Some(day).filter(|&day| day != today),
            Action::Copy => {
                let summary = words::summary(context.lang, &context.save, tales, date);
                let link = context.link(&Place::Daily { game: None, date: Some(date) }.address());
                context.requests.push(Request::Copy(summary + &link));
            }
        }
        Next::Stay
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Daily { game: None, date: self.date })
    }
}
