//! All of one game's games in progress, each to go on with or to throw away, beside the board of the
//! last one as it was left.

use super::cards;
use crate::{
    art::geometry::Rect,
    playthrough::{in_progress, replay::Timeline, SavedGame, SavedGames, TaleEntry},
    rules::time::Micros,
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Route, Scene},
    ui::{
        button::Button,
        clock::Clock,
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const WIDTH: f32 = 460.0;
/// How much of an upright window's height the board takes.
const BOARD_PART: f32 = 0.44;
const BANNER: f32 = 240.0;
const THUMBNAIL: f32 = 64.0;

#[derive(Clone, Hash)]
pub enum Action {
    AskToDiscard(String),
    Discard(String),
}

pub struct InProgress {
    tale: TaleEntry,
    saved: SavedGames,
    /// The key of the last game played, and its run, wound to the end.
    latest: Option<(String, Timeline)>,
}

impl InProgress {
    pub fn new(tale: TaleEntry) -> Self {
        Self { tale, saved: SavedGames::new(tale, usize::MAX), latest: None }
    }

    fn wind_latest(&mut self, key: String, context: &mut Context) {
        if self.latest.as_ref().is_none_or(|latest| latest.0 != key) {
            let timeline = (self.tale.replay)(in_progress::run_text(&context.save, &key)).ok();
            self.latest = timeline.map(|mut timeline| {
                timeline.jump(timeline.length());
                (key, timeline)
            });
        }
        if let Some((_, timeline)) = self.latest.as_mut().filter(|latest| !latest.1.has_arrived()) {
            timeline.catch_up(context);
        }
    }

    /// A card with the game's board, its name and its bin.
    fn fill_older(&self, form: &mut Form, actions: &Actions<Action>, game: &SavedGame) {
        let (target, style) = (form.ui.view.target, Style::BODY.in_control());
        let (name, when) = (game.progress(form.lang), last_played(form.ui, game));
        let picture = if form.width < 300.0 { 0.0 } else { THUMBNAIL };
        let room = form.width - picture - target - 3.0 * GAP;
        let heights = [&name, &when].map(|text| form.ui.text_height(text, room, style));
        form.custom((heights[0] + heights[1]).max(THUMBNAIL) + 2.0 * GAP, &|ui, mut card| {
            ui.raised(card, ui.theme.panel.mixed(ui.theme.button, 0.6), false);
            let bin = card.cut_right(target);
            let resume = actions.link(&name, Route::Continue(game.key.clone())).detail(when.clone());
            let mut face = ui.button(card, resume.blank().quiet()).moved(0.0, -PIXEL);
            let frame = face.cut_left(picture + 1.5 * GAP).centered(picture, picture);
            if picture > 0.0 {
                ui.well(frame);
                ui.clipped(frame, &mut |ui| {
                    cards::draw_board(ui, frame, &self.tale.card, game.minimap.as_ref())
                });
            }
            let mut words = face.centered(room, heights[0] + heights[1]);
            ui.text(&name, words.cut_top(heights[0]), style);
            ui.text(&when, words, style.color(ui.theme.dim));
            ui.button(bin, discard(ui, actions, game).icon_only());
        });
    }

    fn fill(&self, form: &mut Form, actions: &Actions<Action>) {
        let Some((latest, older)) = self.saved.games().split_first() else { return };
        let (resume, target) = (latest.button(form.lang, actions).primary().alone(), form.ui.view.target);
        form.custom(form.ui.button_height(&resume, form.width - target), &|ui, mut row| {
            let bin = row.cut_right(target);
            ui.button(row, resume.clone());
            ui.button(bin, discard(ui, actions, latest).icon_only());
        });
        for game in older {
            self.fill_older(form, actions, game);
        }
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

fn discard(ui: &Ui, actions: &Actions<Action>, game: &SavedGame) -> Button {
    let label = tr!(ui.lang, "play.discard.named", game = game.progress(ui.lang));
    actions.button(label, Action::AskToDiscard(game.key.clone())).icon("icon_trash").quiet()
}

impl Scene for InProgress {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Menu(self.tale.card.theme, self.tale.card.tune)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let fill = |form: &mut Form| self.fill(form, actions);
        let mut board = ui.below_header();
        let list = if ui.view.is_portrait() {
            let room = Rect { h: board.h * (1.0 - BOARD_PART), ..board };
            let height = ui.sheet_rect(room, WIDTH, (0.5, 0.5), &fill).h;
            board.cut_bottom(height + GAP)
        } else {
            board.cut_right((board.w * 0.6).min(WIDTH + 4.0 * GAP))
        };
        if let Some((_, timeline)) = &self.latest {
            ui.beneath(&mut |ui| timeline.playback.draw(ui, board));
        }
        ui.titled_header(&tr!(ui.lang, "play.in_progress"));
        if ui.view.is_portrait() {
            ui.sheet(list, WIDTH, (0.5, 0.5), &fill);
        } else {
            let inside = ui.frame(list.inset(GAP / 2.0, GAP / 2.0));
            ui.form(inside, &|form| {
                form.banner(BANNER, &self.tale.card.picture);
                fill(form);
            });
        }
    }

    fn shown(&mut self, context: &mut Context) -> Next<Action> {
        self.saved.refresh(&context.save);
        let Some(latest) = self.saved.games().first() else { return Next::POP };
        self.wind_latest(latest.key.clone(), context);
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
