//! Today's daily tale on the title screen: a small picture of each board, and the streak.

use crate::{
    art::{color::Color, geometry::Rect},
    hub::{cards, daily::streak},
    launch::Place,
    playthrough::{daily, TaleEntry, Thumbnail},
    rules::daily::Date,
    scene::{Actions, Context},
    ui::{
        button::Button,
        dates,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// Narrower than this, the words go over the pictures.
const WIDE: f32 = 620.0;
/// The week is shown if it can have this much beside the words.
const WEEK_WIDTH: f32 = 250.0;
const LEAST_WORDS_WIDTH: f32 = 220.0;
const PADDING: (f32, f32) = (3.0 * GAP, 2.5 * GAP);

struct Board {
    tale: &'static TaleEntry,
    thumbnail: Thumbnail,
}

pub struct DailyStrip {
    date: Option<Date>,
    boards: Vec<Board>,
}

impl DailyStrip {
    pub fn new(tales: &'static [TaleEntry]) -> Self {
        Self {
            date: None,
            boards: tales.iter().map(|tale| Board { tale, thumbnail: Thumbnail::default() }).collect(),
        }
    }

    /// Makes the day's pictures, a little in each frame. The first frame is left for showing the screen.
    pub fn advance(&mut self, context: &mut Context) {
        let today = context.clock.today();
        if self.date.replace(today) != Some(today) {
            for board in &mut self.boards {
                let challenge = Place::Daily { game: Some(board.tale.name()), date: Some(today) };
                board.thumbnail = (board.tale.card.thumbnail)(challenge);
            }
            context.busy = true;
            return;
        }
        context.work(&mut || !self.boards.iter_mut().any(|board| board.thumbnail.advance()));
    }

    pub fn fill<A: 'static>(&self, form: &mut Form, actions: &Actions<A>) {
        let (lang, save, today) = (form.lang, form.ui.save, form.ui.state.clock.today());
        let (title, streak) =
            (dates::text(lang, "title.daily.dated", today, 0), streak::text(lang, save, today));
        let won =
            self.boards.iter().filter(|board| daily::win(save, board.tale.name(), today).is_some()).count();
        let state = tr!(lang, "title.daily.state", won = won, all = self.boards.len(), streak = streak);
        let button = actions.link(&title, Place::Daily { game: None, date: None }).detail(state).blank();
        let pictures = if cards::is_cramped(&form.ui.view) { 60.0 } else { 84.0 };
        if form.width >= WIDE {
            self.fill_wide(form, button, &title, &streak, pictures);
        } else {
            self.fill_narrow(form, button, &title, pictures);
        }
    }

    /// The words, the week and the pictures side by side.
    fn fill_wide(&self, form: &mut Form, button: Button, title: &str, streak: &str, picture: f32) {
        let (today, pictures) = (form.ui.state.clock.today(), self.boards.len() as f32 * (picture + GAP));
        let spare = form.width - PADDING.0 - pictures;
        let has_week = spare >= WEEK_WIDTH + LEAST_WORDS_WIDTH && !form.ui.settings.large_text;
        let width = spare - if has_week { WEEK_WIDTH + GAP } else { 0.0 };
        let heights = [
            form.ui.text_height(title, width, title_style(form.ui)) + GAP / 2.0,
            form.ui.text_height(streak, width - streak::FLAME_WIDTH, Style::BODY),
        ];
        let height = (heights[0] + heights[1]).max(picture).max(streak::week_height(form.ui));
        form.custom(height + PADDING.1, &|ui, rect| {
            let mut room = draw_plate(ui, rect, button.clone());
            self.draw_boards(
                ui,
                room.cut_right(pictures).cut_right(pictures - GAP).centered(pictures - GAP, picture),
            );
            if has_week {
                streak::draw_week(ui, room.cut_right(WEEK_WIDTH + GAP).cut_right(WEEK_WIDTH), today);
            }
            room = room.centered(room.w, heights[0] + heights[1]);
            ui.text(title, room.cut_top(heights[0]), title_style(ui));
            streak::draw(ui, room, streak, today, Style::BODY.in_control());
        });
    }

    /// The title and the streak's length over the pictures.
    fn fill_narrow(&self, form: &mut Form, button: Button, title: &str, picture: f32) {
        let today = form.ui.state.clock.today();
        let days = daily::streak(form.ui.save, today).to_string();
        let flame = streak::FLAME_WIDTH + form.ui.text_width(&days, Style::BODY);
        let line = form.ui.text_height(title, form.width - PADDING.0 - flame, title_style(form.ui));
        form.custom(line + GAP / 2.0 + picture + PADDING.1, &|ui, rect| {
            let mut room = draw_plate(ui, rect, button.clone());
            self.draw_boards(ui, room.cut_bottom(picture));
            let mut row = room.cut_top(line);
            streak::draw(ui, row.cut_right(flame), &days, today, Style::BODY.in_control());
            ui.text(title, row, title_style(ui));
        });
    }

    fn draw_boards(&self, ui: &mut Ui, row: Rect) {
        for (index, board) in self.boards.iter().enumerate() {
            board.draw(ui, row.column(index, self.boards.len(), GAP), ui.state.clock.today());
        }
    }
}

fn title_style(ui: &Ui) -> Style {
    Style::BODY.bold().color(ui.theme.accent).in_control()
}

/// A button as dark as the cards. Returns the room on it.
fn draw_plate(ui: &mut Ui, rect: Rect, button: Button) -> Rect {
    let face = ui.button(rect, button.colored(ui.theme.panel.mixed(ui.theme.button, 0.4)));
    face.centered(rect.w - PADDING.0, rect.h - PADDING.1)
}

impl Board {
    fn draw(&self, ui: &mut Ui, frame: Rect, date: Date) {
        let (card, inside) = (self.tale.card, frame.inset(PIXEL, PIXEL));
        ui.fill(inside, card.theme.backdrop.mixed(Color::INK, 0.3));
        cards::draw_board(ui, inside, &card, self.thumbnail.minimap.as_ref());
        ui.border(frame, PIXEL, card.theme.edge);
        if daily::win(ui.save, self.tale.name(), date).is_some() {
            cards::draw_check(ui, frame);
        }
    }
}
