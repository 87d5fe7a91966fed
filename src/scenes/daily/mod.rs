//! The daily tale: a day's three challenges, the streak and the calendar.

mod calendar;
pub mod ledger;
#[cfg(test)]
pub mod tests;
pub mod words;

use super::{
    context::Request,
    forest::ForestPlay,
    landscape,
    maze::MazePlay,
    ninja::generated::{Making, Source},
    routes::Go,
    title::{cards, WIDEST},
    Context, Kind, Next, Scene,
};
use crate::{
    art::{atlas::Sprite, color::Color},
    launch::Target,
    rules::{daily::Date, run::GameKind},
    sound::Tune,
    ui::{
        button::{Button, ICON},
        control::Choice,
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        text::Style,
        theme::Theme,
    },
};
use calendar::Calendar;

const KIND: Kind = Kind::Menu(Theme::DUSK, Tune::Title);
const HOUR_MS: u64 = 60 * 60 * 1000;
const EMBER: Color = Color::hex(0xf08a2e);

#[derive(Clone, Copy, Hash)]
enum Action {
    Copy,
    Calendar,
    Today,
}

#[derive(Default)]
pub struct DailyTale {
    /// `None` is today, whenever that is.
    date: Option<Date>,
}

/// The day's screen, and over it the challenge that was asked for, if one was.
pub fn open(game: Option<GameKind>, date: Option<Date>, context: &mut Context) -> Vec<Box<dyn Scene>> {
    let tale = DailyTale { date };
    let play = game.map(|game| challenge(game, tale.date_at(context.now_ms), context));
    let mut scenes: Vec<Box<dyn Scene>> = vec![Box::new(tale)];
    scenes.extend(play);
    scenes
}

/// It goes on from where it was left, if the save has it.
fn challenge(game: GameKind, date: Date, context: &mut Context) -> Box<dyn Scene> {
    ledger::note_opened(&mut context.save, game, date);
    match game {
        GameKind::Forest => Box::new(ForestPlay::daily(date, context)),
        GameKind::Ninja => Box::new(Making::new(Source::Daily(date))),
        GameKind::Maze => Box::new(MazePlay::daily(date, context)),
    }
}

impl DailyTale {
    fn date_at(&self, now_ms: u64) -> Date {
        self.date.unwrap_or(ledger::date_at(now_ms))
    }

    fn fill(&self, form: &mut Form) {
        let (lang, save, now_ms) = (form.lang, form.ui.save, form.ui.mood.now_ms);
        let (date, today) = (self.date_at(now_ms), ledger::date_at(now_ms));
        let (wins, plain) = (ledger::wins(save, date), Style::BODY.centered().outlined());
        form.styled(
            &words::of_day(lang, "daily.date", date, 0),
            Style::HEADING.color(Color::GOLD).outlined(),
        );
        form.gap(-GAP);
        let streak =
            if date == today { words::streak(lang, save, today) } else { tr!(lang, "daily.other_day") };
        let width = form.ui.text_width(&streak, plain).min(form.width - ICON - GAP);
        form.custom(form.ui.text_height(&streak, width, plain), &|ui, rect| {
            let mut row = rect.centered(width + ICON + GAP, rect.h);
            let lit = ledger::is_kept(save, date);
            let flame = row.cut_left(ICON + GAP).centered(ICON, ICON);
            ui.fitted(Sprite::named("icon_flame"), flame, if lit { EMBER } else { ui.theme.edge });
            ui.text(&streak, row, plain);
        });
        let told = |game: GameKind| match wins[game as usize] {
            Some(win) => words::result(lang, game, win),
            None => words::challenge(lang, game, date),
        };
        cards::draw(form, GameKind::ALL.map(told), wins.map(|win| win.is_some()));
        let won = wins.iter().flatten().count();
        let copy = Button::new(tr!(lang, "daily.copy"), Action::Copy).icon("icon_copy");
        let copy = copy.off((won == 0).then(|| tr!(lang, "daily.nothing_won")));
        let mut buttons = vec![
            if won == wins.len() { copy.primary() } else { copy },
            Button::new(tr!(lang, "daily.calendar"), Action::Calendar).icon("icon_calendar"),
        ];
        if date != today {
            buttons.push(Button::new(tr!(lang, "daily.today"), Action::Today).icon("icon_flame"));
        }
        form.buttons(buttons);
        form.plate(&tr!(lang, "daily.next", n = 24 - now_ms / HOUR_MS % 24));
    }
}

impl Scene for DailyTale {
    fn kind(&self) -> Kind {
        KIND
    }

    fn draw(&self, ui: &mut Ui) {
        landscape::draw(ui);
        let below = ui.titled_header(&tr!(ui.lang, "title.daily"));
        ui.high_form(below.centered(below.w.min(WIDEST), below.h), &|form| self.fill(form));
        // The hours left, and at midnight the tale itself, change with no input.
        ui.redraw_in((HOUR_MS - ui.mood.now_ms % HOUR_MS) as f32 / 1000.0);
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        let (date, today) = (self.date_at(context.now_ms), ledger::date_at(context.now_ms));
        match (choice.action(), choice.action(), choice.action::<Date>()) {
            (Some(Go::Forest), ..) => return Next::Push(challenge(GameKind::Forest, date, context)),
            (Some(Go::Ninja), ..) => return Next::Push(challenge(GameKind::Ninja, date, context)),
            (Some(Go::Maze), ..) => return Next::Push(challenge(GameKind::Maze, date, context)),
            (_, Some(Action::Calendar), _) => return Next::push(Calendar::at(date.min(today))),
            (_, Some(Action::Today), _) => self.date = None,
            (_, Some(Action::Copy), _) => {
                let summary = words::summary(context.lang, &context.save, date);
                let link = context.link(&Target::Daily { game: None, date: Some(date) });
                context.requests.push(Request::Copy(summary + &link));
            }
            (.., Some(day)) => self.date = Some(day).filter(|&day| day != today),
            _ => return Next::Pass,
        }
        Next::Stay
    }
}
