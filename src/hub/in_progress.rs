//! All of one game's games in progress, each to go on with or to throw away.

use super::cards;
use crate::{
    art::geometry::Rect,
    playthrough::{SavedGame, SavedGames, TaleEntry},
    rules::time::Micros,
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Route, Scene},
    ui::{
        clock::Clock,
        form::Form,
        landscape,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const WIDTH: f32 = 860.0;
/// Of a row for one of the older games.
const LEAST_ROW_WIDTH: f32 = 380.0;
const THUMBNAIL: f32 = 84.0;

#[derive(Clone, Hash)]
pub enum Action {
    AskToDiscard(String),
    Discard(String),
}

pub struct InProgress {
    tale: TaleEntry,
    saved: SavedGames,
}

impl InProgress {
    pub fn new(tale: TaleEntry) -> Self {
        Self { tale, saved: SavedGames::new(tale, usize::MAX) }
    }

    /// The last one played: its board beside the game's picture, over the main button.
    fn fill_latest(&self, form: &mut Form, actions: &Actions<Action>, game: &SavedGame) {
        let (target, height) =
            (form.ui.view.target, (form.ui.view.safe.h * 0.3).min(form.width * 0.55).floor());
        form.custom(height, &|ui, mut rect| {
            if let Some(minimap) = &game.minimap {
                let inside = ui.well(rect.cut_right(height)).inset(PIXEL, PIXEL);
                minimap.draw(&mut ui.canvas, inside);
                rect.cut_right(GAP);
            }
            let inside = ui.well(rect);
            cards::draw_board(ui, inside, &self.tale.card, None);
        });
        let resume = game.button(form.lang, actions).primary().alone();
        form.custom(form.ui.button_height(&resume, form.width - target - GAP), &|ui, mut row| {
            let end = row.cut_right(target + GAP).cut_right(target);
            ui.button(row, resume.clone());
            draw_discard(ui, actions, game, end);
        });
    }

    fn fill_older(&self, form: &mut Form, actions: &Actions<Action>, games: &[SavedGame]) {
        let (lang, target, style) = (form.lang, form.ui.view.target, Style::BODY.in_control());
        let thumbnail = if form.width < 300.0 { THUMBNAIL / 2.0 } else { THUMBNAIL };
        let room = form.width.min(LEAST_ROW_WIDTH) - thumbnail - target - 4.0 * GAP;
        let names = games.iter().map(|game| form.ui.text_height(&game.progress(lang), room, style));
        let line = form.ui.line_height(style);
        let height = (names.fold(0.0, f32::max) + line).max(thumbnail) + 2.0 * GAP;
        form.tiles(games.len(), LEAST_ROW_WIDTH, height, &|ui, index, mut row| {
            let (game, end) = (&games[index], row.cut_right(target + GAP / 2.0).cut_right(target));
            let (name, when) = (game.progress(lang), last_played(ui, game));
            let resume = actions.link(&name, Route::Continue(game.key.clone())).detail(when.clone());
            let mut face = ui.button(row, resume.blank().colored(ui.theme.panel.mixed(ui.theme.button, 0.6)));
            let picture = face.cut_left(thumbnail + 2.0 * GAP).centered(thumbnail, thumbnail);
            let inside = ui.well(picture.inset(-PIXEL, -PIXEL));
            cards::draw_board(ui, inside, &self.tale.card, game.minimap.as_ref());
            face.cut_right(GAP / 2.0);
            let mut words = face.centered(face.w, ui.text_height(&name, face.w, style) + line);
            ui.text(&when, words.cut_bottom(line), style.color(ui.theme.dim).size(PIXEL));
            ui.text(&name, words, style);
            draw_discard(ui, actions, game, end);
        });
    }
}

fn last_played(ui: &Ui, game: &SavedGame) -> String {
    let (now, lang) = (ui.state.clock, ui.lang);
    match now.today().days().saturating_sub(Clock { now_ms: game.played_at, ..now }.today().days()) {
        // The time is not kept for a game with no move yet, or for one from the first release.
        _ if game.played_at <= 1 => String::new(),
        0 => tr!(lang, "play.played.today"),
        days => tr!(lang, "play.played", n = days),
    }
}

fn draw_discard(ui: &mut Ui, actions: &Actions<Action>, game: &SavedGame, rect: Rect) {
    let label = tr!(ui.lang, "play.discard.named", game = game.progress(ui.lang));
    let discard = actions.button(label, Action::AskToDiscard(game.key.clone()));
    ui.button(rect, discard.icon("icon_trash").icon_only().quiet());
}

impl Scene for InProgress {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Menu(self.tale.card.theme, self.tale.card.tune)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        landscape::draw_wallpaper(ui);
        let below = ui.titled_header(&tr!(ui.lang, "play.in_progress"));
        let Some((latest, older)) = self.saved.games().split_first() else { return };
        ui.sheet(below, WIDTH, (0.5, 0.4), &|form| {
            self.fill_latest(form, actions, latest);
            self.fill_older(form, actions, older);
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
