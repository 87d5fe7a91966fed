//! All of one game's games in progress, each to go on with or to throw away, beside the board of the
//! last one as it was left.

use super::cards;
use crate::{
    art::geometry::Rect,
    playthrough::{
        records,
        replay::{Timeline, TimelineMaker},
        SavedGame, SavedGames, TaleEntry, Thumbnail,
    },
    rules::time::Micros,
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene},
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
    /// The keys of the games listed, and their boards.
    thumbnails: Vec<(String, Thumbnail)>,
    /// The last game played, wound to its end, and until then what is making its timeline.
    latest: Option<Timeline>,
    maker: Option<TimelineMaker>,
}

impl InProgress {
    pub fn new(tale: TaleEntry) -> Self {
        Self {
            tale,
            saved: SavedGames::new(tale, usize::MAX),
            thumbnails: Vec::new(),
            latest: None,
            maker: None,
        }
    }

    /// Does this frame's share of that work, and starts it again if the list has changed.
    fn make_pictures(&mut self, context: &mut Context) {
        let (games, tale) = (self.saved.games(), &self.tale);
        if !games.iter().map(|game| &game.key).eq(self.thumbnails.iter().map(|(key, _)| key)) {
            let thumbnail =
                |game: &SavedGame| (game.key.clone(), (tale.card.thumbnail)(tale.origin(&game.notes)));
            self.thumbnails = games.iter().map(thumbnail).collect();
            self.maker =
                records::whole_run(&context.save, &games[0].key).and_then(|run| (tale.replay)(&run)).ok();
        }
        let is_made = context.work(&mut || {
            let Some(maker) = &mut self.maker else {
                return !self.thumbnails.iter_mut().any(|(_, thumbnail)| thumbnail.advance());
            };
            if let Some(mut timeline) = maker() {
                timeline.jump(timeline.length());
                (self.latest, self.maker) = (Some(timeline), None);
            }
            false
        });
        if let Some(timeline) = self.latest.as_mut().filter(|timeline| is_made && !timeline.has_arrived()) {
            timeline.catch_up(context);
        }
    }

    /// A card with the game's board, its name and its bin.
    fn fill_older(
        &self,
        form: &mut Form,
        actions: &Actions<Action>,
        game: &SavedGame,
        thumbnail: &Thumbnail,
    ) {
        let (target, style) = (form.ui.view.target, Style::BODY.in_control());
        let (name, when) = (game.progress(form.lang), last_played(form.ui, game));
        let picture = if form.width < 300.0 { 0.0 } else { THUMBNAIL };
        let room = form.width - picture - target - 3.0 * GAP;
        let heights = [&name, &when].map(|text| form.ui.text_height(text, room, style));
        form.custom((heights[0] + heights[1]).max(THUMBNAIL) + 2.0 * GAP, &|ui, mut card| {
            ui.raised(card, ui.theme.panel.mixed(ui.theme.button, 0.6), false);
            let bin = card.cut_right(target);
            let resume = actions.link(&name, game.place()).detail(when.clone());
            let mut face = ui.button(card, resume.blank().quiet()).moved(0.0, -PIXEL);
            let frame = face.cut_left(picture + 1.5 * GAP).centered(picture, picture);
            if picture > 0.0 {
                ui.well(frame);
                ui.clipped(frame, &mut |ui| {
                    cards::draw_board(ui, frame, &self.tale.card, thumbnail.minimap.as_ref())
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
        for (game, (_, thumbnail)) in older.iter().zip(self.thumbnails.iter().skip(1)) {
            self.fill_older(form, actions, game, thumbnail);
        }
    }
}

fn last_played(ui: &Ui, game: &SavedGame) -> String {
    let (now, lang) = (ui.state.clock, ui.lang);
    match now.today().days().saturating_sub(Clock { now_ms: game.notes.played_at, ..now }.today().days()) {
        // The time is not kept for a game with no move yet, or for one from the first release.
        _ if game.notes.played_at <= 1 => String::new(),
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
        self.tale.card.menu_kind()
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
        if let Some(timeline) = &self.latest {
            ui.beneath(&mut |ui| timeline.playback.draw(ui, board));
        }
        ui.titled_header(&tr!(ui.lang, "play.in_progress"));
        if ui.view.is_portrait() {
            ui.sheet(list, WIDTH, (0.5, 0.5), &fill);
        } else {
            let inside = ui.frame(list.inset(GAP / 2.0, GAP / 2.0));
            ui.form(inside, &|form| {
                if form.ui.is_tall() {
                    form.banner(BANNER, &self.tale.card.picture);
                }
                fill(form);
            });
        }
    }

    fn shown(&mut self, context: &mut Context) -> Next<Action> {
        self.saved.refresh(context);
        if self.saved.games().is_empty() {
            return Next::POP;
        }
        self.make_pictures(context);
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
