//! Today's daily tale on the title screen: a small picture of its board, and the streak.

use crate::{
    art::{color::Color, geometry::Rect},
    hub::{cards, daily::streak},
    launch::Place,
    playthrough::{daily, TaleEntry, Thumbnail},
    rules::daily::Date,
    scene::{Actions, Context},
    ui::{
        dates,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// The week is shown if it can have this much beside the words.
const WEEK_WIDTH: f32 = 250.0;
const LEAST_WORDS_WIDTH: f32 = 260.0;
const PADDING: (f32, f32) = (2.5 * GAP, 2.5 * GAP);
const PICTURE: (f32, f32) = (88.0, 64.0);

pub struct DailyStrip {
    tale: &'static TaleEntry,
    date: Option<Date>,
    thumbnail: Thumbnail,
}

impl DailyStrip {
    pub fn new(tale: &'static TaleEntry) -> Self {
        Self { tale, date: None, thumbnail: Thumbnail::default() }
    }

    /// Makes the day's picture, a little in each frame. The first frame is left for showing the screen.
    pub fn advance(&mut self, context: &mut Context) {
        let today = context.clock.today();
        if self.date.replace(today) != Some(today) {
            let puzzle = Place::Daily { game: Some(self.tale.name()), date: Some(today) };
            (self.thumbnail, context.busy) = ((self.tale.card.thumbnail)(puzzle), true);
            return;
        }
        context.work(&mut || !self.thumbnail.advance());
    }

    pub fn fill<A: 'static>(&self, form: &mut Form, actions: &Actions<A>) {
        let (lang, save, today) = (form.lang, form.ui.save, form.ui.state.clock.today());
        let (title, streak) =
            (dates::text(lang, "title.daily.dated", today, 0), streak::text(lang, save, today));
        let is_won = daily::win(save, self.tale.name(), today).is_some();
        let state = if is_won { tr!(lang, "title.daily.won", streak = streak) } else { streak.clone() };
        let button = actions.link(&title, Place::Daily { game: None, date: None }).detail(state).blank();
        let spare = form.width - PADDING.0 - PICTURE.0 - GAP;
        let has_week = spare >= WEEK_WIDTH + LEAST_WORDS_WIDTH && !form.ui.settings.large_text;
        let width = spare - if has_week { WEEK_WIDTH + GAP } else { 0.0 };
        let (plain, bold) =
            (Style::BODY.in_control(), Style::BODY.in_control().bold().color(form.ui.theme.accent));
        let heights = [
            form.ui.text_height(&title, width, bold),
            form.ui.text_height(&streak, width - streak::FLAME_WIDTH, plain),
        ];
        form.custom((heights[0] + heights[1]).max(PICTURE.1) + PADDING.1, &|ui, rect| {
            let face = ui.button(rect, button.clone().colored(ui.theme.panel.mixed(ui.theme.button, 0.4)));
            let mut room = face.centered(rect.w - PADDING.0, rect.h - PADDING.1);
            self.draw_board(ui, room.cut_left(PICTURE.0 + GAP).cut_left(PICTURE.0), is_won);
            if has_week {
                streak::draw_week(ui, room.cut_right(WEEK_WIDTH + GAP).cut_right(WEEK_WIDTH), today);
            }
            room = room.centered(room.w, heights[0] + heights[1]);
            ui.text(&title, room.cut_top(heights[0]), bold);
            streak::draw(ui, room, &streak, today, plain);
        });
    }

    fn draw_board(&self, ui: &mut Ui, frame: Rect, is_won: bool) {
        let (card, inside) = (self.tale.card, frame.inset(PIXEL, PIXEL));
        ui.fill(inside, card.theme.backdrop.mixed(Color::INK, 0.3));
        cards::draw_board(ui, inside, &card, self.thumbnail.minimap.as_ref());
        ui.border(frame, PIXEL, card.theme.edge);
        if is_won {
            cards::draw_check(ui, frame);
        }
    }
}
