//! A month of past days, each with what was won. Choosing one answers with its date.

use super::{streak::EMBER, Action, KIND};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::{
        daily::{self, Win},
        TaleEntry,
    },
    rules::daily::Date,
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        dates,
        form::{Form, MARGIN},
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const WIDEST: f32 = 640.0;

#[derive(Clone, Copy, Hash)]
pub enum CalendarAction {
    Earlier,
    Later,
    Day(Date),
}

pub struct Calendar {
    /// The month's first day, in days since 1970.
    first: u32,
    chosen: Date,
    tales: &'static [TaleEntry],
    /// The actions of the daily tale's screen, which it answers.
    answers: Actions<Action>,
}

fn first_of_month(date: Date) -> u32 {
    date.days() + 1 - date.day()
}

impl Calendar {
    pub fn at(date: Date, tales: &'static [TaleEntry], answers: Actions<Action>) -> Self {
        Self { first: first_of_month(date), chosen: date, tales, answers }
    }

    fn fill(&self, form: &mut Form, actions: &Actions<CalendarAction>) {
        let (lang, target, first) = (form.lang, form.ui.view.target, Date::from_days(self.first));
        let (today, plain) = (form.ui.state.clock.today(), Style::BODY.centered().color(form.ui.theme.dim));
        let month = dates::text(lang, "daily.month", first, 0);
        let height = form.ui.ribbon_height(&month, form.width - 2.0 * target).max(target);
        form.custom(height, &|ui, mut row| {
            let untold = |is_last: bool| is_last.then(|| tr!(lang, "daily.untold"));
            let arrow = Sprite::named("icon_chevron");
            let earlier = actions
                .button(tr!(lang, "daily.earlier"), CalendarAction::Earlier)
                .sprite(arrow.flipped(true));
            ui.button(
                row.cut_left(target),
                earlier.icon_only().quiet().key(Key::PageUp).off(untold(self.first == 0)),
            );
            let later = actions
                .button(tr!(lang, "daily.later"), CalendarAction::Later)
                .sprite(arrow)
                .key(Key::PageDown);
            ui.button(
                row.cut_right(target),
                later.icon_only().quiet().off(untold(self.first >= first_of_month(today))),
            );
            ui.ribbon(&month, row);
        });
        form.custom(10.0 * PIXEL, &|ui, row| {
            for weekday in 0..7 {
                let name = dates::short_weekday(lang, weekday);
                ui.text(&name, row.column(weekday as usize, 7, 0.0), plain.size(PIXEL).decor());
            }
        });
        let (skipped, gap) = (first.weekday(), ((form.width - 7.0 * target) / 6.0).clamp(0.0, GAP / 2.0));
        let weeks = (skipped + first.month_length()).div_ceil(7) as usize;
        let height = if form.ui.view.safe.h < 560.0 { target + gap } else { target + 2.5 * GAP };
        form.custom(weeks as f32 * height, &|ui, rect| {
            for day in 0..first.month_length() {
                let place = (skipped + day) as usize;
                let cell = rect.row(place / 7, weeks, gap).column(place % 7, 7, gap);
                self.draw_day(ui, actions, cell, Date::from_days(self.first + day), today);
            }
        });
        self.fill_figures(form, today);
        form.note(&tr!(lang, "daily.legend"));
    }

    fn fill_figures(&self, form: &mut Form, today: Date) {
        let (lang, save) = (form.lang, form.ui.save);
        let days = self.first..self.first + Date::from_days(self.first).month_length();
        let wins_on = |day| self.tales.iter().filter_map(move |tale| daily::win(save, tale.name(), day));
        let streak = daily::streak(save, today);
        form.stats(&[
            (tr!(lang, "daily.stat.streak"), streak.to_string()),
            (tr!(lang, "daily.stat.longest"), daily::longest_streak(save).max(streak).to_string()),
            (tr!(lang, "daily.stat.month"), days.map(Date::from_days).flat_map(wins_on).count().to_string()),
        ]);
    }

    fn draw_day(&self, ui: &mut Ui, actions: &Actions<CalendarAction>, cell: Rect, date: Date, today: Date) {
        let (number, style) = (date.day().to_string(), Style::BODY.size(PIXEL).centered().decor());
        if date > today {
            ui.well(cell);
            ui.text(&number, cell, style.color(ui.theme.edge));
            return;
        }
        let wins: Vec<_> = self.tales.iter().map(|tale| daily::win(ui.save, tale.name(), date)).collect();
        let kept = daily::is_kept(ui.save, date);
        let key = if kept { "daily.day.on_time" } else { "daily.day" };
        let button = actions
            .button(dates::text(ui.lang, key, date, wins.iter().flatten().count()), CalendarAction::Day(date))
            .blank();
        let button = button.colored(if kept { EMBER } else { Color::IVORY });
        let mut face = ui.button(cell, if date == self.chosen { button.primary() } else { button });
        let ink = Color::SLAB_TEXT;
        if kept {
            ui.border(cell, PIXEL, Color::KEPT_DAY);
        }
        self.draw_wins(ui, face.cut_bottom(9.0 * PIXEL), &wins, ink);
        let style = if kept { style.bold() } else { style }.color(ink);
        if kept && face.w >= 60.0 {
            ui.fitted(Sprite::named("icon_flame"), face.cut_left(14.0 * PIXEL), Color::LEMON);
        }
        ui.text(&number, face, style);
        if date == today {
            ui.border(cell, PIXEL, ui.theme.accent);
        }
    }

    /// A gem in each game's colour for a win, and a dot for the rest.
    fn draw_wins(&self, ui: &mut Ui, rect: Rect, wins: &[Option<Win>], ink: Color) {
        let side = ((rect.w / wins.len() as f32 / PIXEL).floor() * PIXEL).min(6.0 * PIXEL);
        let row = rect.centered(side * wins.len() as f32, side);
        for (index, (win, tale)) in wins.iter().zip(self.tales).enumerate() {
            let place = row.column(index, wins.len(), 0.0);
            if win.is_some() {
                ui.rounded(place, PIXEL, ink);
                ui.fill(place.inset(PIXEL, PIXEL), tale.card.theme.accent);
            } else {
                ui.fill(place.centered(PIXEL, PIXEL), ink.faded(0.4));
            }
        }
    }
}

impl Scene for Calendar {
    type Action = CalendarAction;

    fn kind(&self) -> Kind {
        KIND
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<CalendarAction>) {
        ui.backdrop("dusk");
        let below = ui.titled_header(&tr!(ui.lang, "daily.calendar"));
        let least = 7.0 * ui.view.target + 2.0 * MARGIN;
        if below.w >= least + 3.0 * GAP {
            ui.sheet(below, WIDEST, (0.5, 0.3), &|form| self.fill(form, actions));
        } else {
            // Seven targets only just cross the narrowest window, so the frame and the margins give way.
            ui.fill(below, ui.theme.panel);
            ui.form(below.centered(least.max(below.w), below.h), &|form| self.fill(form, actions));
        }
    }

    fn choose(&mut self, action: CalendarAction, _: &mut Context) -> Next<CalendarAction> {
        let day = match action {
            CalendarAction::Earlier => self.first.saturating_sub(1),
            CalendarAction::Later => self.first + 31,
            CalendarAction::Day(date) => return Next::answer(self.answers.bind(Action::Show(date))),
        };
        self.first = first_of_month(Date::from_days(day));
        Next::Stay
    }
}
