//! One card of the Guide. Its board plays a short script through the rules, and then rests.

use super::{Topic, TOPICS};
use crate::{
    art::{geometry::Rect, motion::seconds},
    games::ninja::board::{NinjaView, Pointing, Skin},
    rules::{
        game::Game,
        ninja::{Action, Input as Move, Ninja},
        run::Run,
        time::Micros,
    },
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        text::Style,
    },
};

/// Each topic's run, after a line `== name`.
const DEMOS: &str = include_str!("../../../../levels/guide.txt");
/// Seconds from one move to the next.
const BEAT: f32 = 0.65;

#[derive(Clone, Copy, Hash)]
pub enum CardAction {
    Previous,
    Again,
    Next,
}

pub struct GuideCard {
    topics: Vec<Topic>,
    index: usize,
    first_time: bool,
    game: Ninja,
    board: NinjaView,
    /// The moves still to come, last first, and the seconds until the next.
    script: Vec<Move>,
    due: f32,
}

pub fn demo(topic: Topic) -> Run<Ninja> {
    let section = DEMOS.split("== ").find_map(|section| section.strip_prefix(topic.name()));
    let (level, moves) =
        section.and_then(|section| section.split_once("play: ")).expect("each topic has a demo");
    let text = format!("gridtales run 1 ninja\n{level}[inputs]\n{}", moves.replace(", ", "\n"));
    Run::from_text(&text).unwrap_or_else(|_| panic!("a demo is invalid"))
}

impl GuideCard {
    pub fn first_time(topics: Vec<Topic>, skin: Skin) -> Self {
        Self::open(topics, 0, true, skin)
    }

    pub fn browsing(index: usize, skin: Skin) -> Self {
        Self::open(TOPICS.to_vec(), index, false, skin)
    }

    fn open(topics: Vec<Topic>, index: usize, first_time: bool, skin: Skin) -> Self {
        let run = demo(topics[index]);
        let (game, script) = (Ninja::start(run.setup()), run.inputs().iter().rev().copied().collect());
        Self { topics, index, first_time, board: NinjaView::of(&game, skin), game, script, due: 1.6 * BEAT }
    }

    fn draw_board(&self, ui: &mut Ui, rect: Rect) {
        let (level, state) = (self.game.level(), self.game.state());
        let mut pointing = Pointing::default();
        match self.script.last() {
            Some(&Move::Act(Action::Throw(target))) => {
                (pointing.targets, pointing.cursor) = (state.throw_targets(level), Some(target));
            }
            _ if self.topics[self.index] == Topic::Preview => {
                pointing.preview = state.after(level, Action::Wait).ok()
            }
            _ => {}
        }
        self.board.draw(ui, &self.board.camera(&ui.view, rect), &pointing);
    }

    fn fill(&self, form: &mut Form, actions: &Actions<CardAction>) {
        let (lang, topic) = (form.lang, self.topics[self.index]);
        let text = tr!(lang, &format!("ninja.guide.{}.text", topic.name()));
        let (room, wide) = (form.ui.below_header().h, form.width > 560.0);
        if self.first_time && room > 500.0 {
            form.note(&tr!(lang, "ninja.guide.new"));
            form.gap(-GAP);
        }
        form.heading(&topic.title(lang));
        if wide {
            let height = form.ui.text_height(&text, form.width / 2.0, Style::BODY).max(170.0);
            form.custom(height, &|ui, mut rect| {
                ui.text(&text, rect.cut_right(rect.w / 2.0), Style::BODY);
                self.draw_board(ui, rect.inset(GAP, 0.0));
            });
        } else {
            form.custom((room - 330.0).min(form.width * 0.6).max(112.0), &|ui, rect| {
                self.draw_board(ui, rect)
            });
            form.text(&text);
        }
        let last = self.index + 1 == self.topics.len();
        let onward = actions
            .button(tr!(lang, if last { "ninja.guide.got_it" } else { "ninja.next" }), CardAction::Next);
        form.custom(form.ui.view.target, &|ui, mut rect| {
            let mut small = |label, action: CardAction, icon| {
                ui.button(
                    rect.cut_left(rect.h),
                    actions.button(tr!(lang, label), action).icon(icon).icon_only(),
                );
                rect.cut_left(GAP);
            };
            if self.index > 0 {
                small("ninja.previous", CardAction::Previous, "icon_back");
            }
            small("ninja.guide.again", CardAction::Again, "icon_restart");
            ui.button(rect, onward.clone().primary());
        });
    }
}

impl Scene for GuideCard {
    type Action = CardAction;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<CardAction>) {
        ui.dim(0.8);
        let area = ui.below_header();
        ui.sheet(area, if area.h < 500.0 { 760.0 } else { 520.0 }, (0.5, 0.4), &|form| {
            self.fill(form, actions)
        });
        ui.gear(false);
        if !self.script.is_empty() {
            ui.redraw_in(self.due);
        }
    }

    fn tick(&mut self, elapsed: Micros, context: &mut Context) -> Next<CardAction> {
        self.board.pass_time(seconds(elapsed));
        self.due -= seconds(elapsed);
        if self.due <= 0.0 {
            self.due = BEAT;
            if let Some(input) = self.script.pop() {
                let events = self.game.apply(&input);
                self.board.follow(&self.game, &events, context.settings.reduced_motion);
            }
        }
        Next::Stay
    }

    fn choose(&mut self, action: CardAction, context: &mut Context) -> Next<CardAction> {
        let index = match action {
            CardAction::Previous => self.index.saturating_sub(1),
            CardAction::Again => self.index,
            CardAction::Next if self.index + 1 == self.topics.len() => return Next::POP,
            CardAction::Next => self.index + 1,
        };
        *self = Self::open(self.topics.clone(), index, self.first_time, self.board.skin);
        let name = self.topics[index].name();
        let text = tr!(context.lang, &format!("ninja.guide.{name}.text"));
        context.announce(format!("{}. {text}", self.topics[index].title(context.lang)));
        Next::Stay
    }
}
