//! The pause, and "level complete".

use super::{progress, story, NinjaPlay};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, motion::arc},
    rules::{
        ninja::{Input as Move, Ninja},
        run::Run,
    },
    save::Save,
    scenes::{dialog::Dialog, routes::Go, Context, Next},
    sound::Effect,
    ui::{
        button::Button,
        form::Form,
        keymap::Command,
        locale::tr,
        painter::{Ui, GAP},
        sheets::Common,
    },
};

/// What the play screen's dialogs may answer.
#[derive(Clone, Copy, Hash)]
pub enum Deed {
    Pause,
    Retry,
    /// To the story's next level.
    Onward,
    Guide,
    Leave,
}

#[derive(Clone)]
pub struct Victory {
    /// The winning moves alone, without what was undone or refused.
    pub run: Run<Ninja>,
    pub turns: usize,
    /// `None` if the search for it has not ended.
    pub par: Option<usize>,
    pub hinted: bool,
}

impl Victory {
    pub fn stars(&self) -> Option<usize> {
        self.par.map(|par| progress::stars_for(self.turns, par, self.hinted))
    }
}

/// Three stars side by side in the middle of `rect`, the first `earned` of them gold.
pub fn star_row(ui: &mut Ui, rect: Rect, earned: usize, popping: bool) {
    let side = ui.whole(rect.h / 12.0) * 12.0;
    let row = rect.centered(3.25 * side, side);
    for index in 0..3 {
        let age = if popping && !ui.settings.reduced_motion {
            (ui.mood.age - 0.1 - 0.2 * index as f32) / 0.25
        } else {
            1.0
        };
        let (place, shown) = (row.column(index, 3, side / 8.0), index < earned && age > 0.0);
        let swell = if shown { -side / 4.0 * arc(age) } else { 0.0 };
        ui.tinted(Sprite::named("star").frame(shown.into()), place.inset(swell, swell), Color::WHITE);
        if age < 1.0 {
            ui.animate();
        }
    }
}

/// Buttons for a level's last and best runs, for those that there are.
fn watch_buttons(form: &mut Form, number: usize) {
    let runs = [("last", "common.watch_last", "icon_film"), ("best", "common.watch_best", "icon_trophy")];
    let mut buttons = Vec::new();
    for (fact, label, icon) in runs {
        let key = progress::key(fact, number);
        if form.ui.save.text(&key).is_some() {
            buttons.push(Button::new(tr!(form.lang, label), Go::Watch(key)).icon(icon));
        }
    }
    form.buttons(buttons);
}

fn retry_button(form: &Form, label: &str) -> Button {
    let key = form.ui.settings.keys.key(Command::Restart);
    Button::new(tr!(form.lang, label), Deed::Retry).icon("icon_restart").key(key)
}

fn menu_button(form: &Form) -> Button {
    Button::new(tr!(form.lang, "ninja.leave"), Deed::Leave).icon("icon_home")
}

impl NinjaPlay {
    pub(super) fn victory(&self) -> Victory {
        let mut run = Run::new(self.run.setup().clone());
        self.game().actions().iter().for_each(|&action| drop(run.play(Move::Act(action))));
        Victory { run, turns: self.game().turn(), par: self.par, hinted: self.hinted }
    }

    pub(super) fn pause(&self, save: &Save) -> Dialog {
        let (stage, skippable) =
            (self.stage, self.stage.is_some_and(|stage| progress::may_skip(save, stage)));
        let fill = move |form: &mut Form| {
            let lang = form.lang;
            form.heading(&tr!(lang, "common.paused"));
            stage.inspect(|stage| form.note(&story::level_title(lang, stage)));
            form.button(Button::new(tr!(lang, "common.resume"), Common::Back).icon("icon_play").primary());
            let guide = Button::new(tr!(lang, "ninja.menu.guide"), Deed::Guide).icon("icon_book");
            form.buttons(vec![retry_button(form, "common.restart"), guide]);
            stage.inspect(|stage| watch_buttons(form, stage.number));
            let skip = Button::new(tr!(lang, "ninja.tool.skip"), Deed::Onward).icon("icon_skip");
            form.buttons(skippable.then_some(skip).into_iter().chain([menu_button(form)]).collect());
        };
        Dialog::new(fill).on_back(Deed::Leave)
    }

    /// Saves a win, and gives the dialog that tells of it.
    pub(super) fn complete(&self, victory: Victory, context: &mut Context) -> Next {
        let stage = self.stage;
        let improved = stage.is_some_and(|stage| story::keep_win(&mut context.save, stage, &victory));
        if victory.stars() == Some(3) {
            context.play(Effect::Star);
        }
        let fill = move |form: &mut Form| {
            let lang = form.lang;
            form.heading(&tr!(lang, "ninja.won"));
            if let Some((stars, par)) = victory.stars().zip(victory.par) {
                form.custom(48.0, &|ui, rect| {
                    star_row(ui, rect, stars, true);
                    ui.describe(&tr!(lang, "ninja.stars", n = stars));
                });
                form.note(&match stars {
                    3 => tr!(lang, "ninja.won.perfect"),
                    2 if victory.hinted => tr!(lang, "ninja.won.hinted"),
                    2 => tr!(lang, "ninja.won.slow", n = par),
                    _ => tr!(lang, "ninja.won.slow", n = progress::two_star_turns(par)),
                });
            }
            let turns = victory.turns;
            form.pair(
                &tr!(lang, "ninja.won.turns"),
                &victory.par.map_or(turns.to_string(), |par| format!("{turns} / {par}")),
            );
            if let Some(best) =
                stage.and_then(|stage| form.ui.save.number(&progress::key("best", stage.number)))
            {
                form.pair(
                    &tr!(lang, if improved { "common.new_best" } else { "ninja.won.best" }),
                    &best.to_string(),
                );
            }
            form.gap(GAP / 2.0);
            let retry = retry_button(form, "common.retry");
            if stage.is_some() {
                form.button(
                    Button::new(tr!(lang, "ninja.won.next"), Deed::Onward).icon("icon_play").primary(),
                );
            }
            form.buttons(vec![if stage.is_some() { retry } else { retry.primary() }, menu_button(form)]);
            stage.inspect(|stage| watch_buttons(form, stage.number));
        };
        Next::push(Dialog::new(fill).on_escape(Deed::Leave).firm())
    }
}
