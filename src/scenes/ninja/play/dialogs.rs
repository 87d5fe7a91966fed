//! The pause, and "level complete".

use super::{progress, story, NinjaPlay};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect, motion::arc},
    rules::{
        ninja::{campaign::Stage, Input as Move, Ninja},
        run::Run,
    },
    scenes::{dialog::Dialog, routes::Go, Context, Next},
    sound::Effect,
    ui::{
        button::Button,
        form::Form,
        input::Key,
        keymap::Command,
        locale::tr,
        painter::{Ui, GAP},
        sheets::{Common, DIALOG_WIDTH},
        text::Style,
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
    Share,
    /// Takes a copy of the level into the editor.
    Edit,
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

/// For a level of the story, buttons for those of its last and best runs that there are; for any
/// other, one that shares it.
fn extras(form: &Form, stage: Option<&Stage>) -> Vec<Button> {
    let Some(stage) = stage else {
        return vec![Button::new(tr!(form.lang, "common.share"), Deed::Share).icon("icon_share")];
    };
    let runs = [("last", "common.watch_last", "icon_film"), ("best", "common.watch_best", "icon_trophy")];
    let mut buttons = Vec::new();
    for (fact, label, icon) in runs {
        let key = progress::key(fact, stage.number);
        if form.ui.save.text(&key).is_some() {
            buttons.push(Button::new(tr!(form.lang, label), Go::Watch(key)).icon(icon));
        }
    }
    buttons
}

/// In a low window, wide enough for a row of buttons.
fn dialog(context: &Context, fill: impl Fn(&mut Form) + 'static) -> Dialog {
    Dialog::new(fill).width(if context.view.safe.h < 480.0 { 800.0 } else { DIALOG_WIDTH })
}

fn retry_button(form: &Form, label: &str) -> Button {
    let key = form.ui.settings.keys.key(Command::Restart);
    Button::new(tr!(form.lang, label), Deed::Retry).icon("icon_restart").key(key)
}

/// The ways out: to the editor, to the menu, or both.
fn exits(form: &Form, editor: Option<(&str, Deed)>) -> Vec<Button> {
    let menu = Button::new(tr!(form.lang, "ninja.leave"), Deed::Leave).icon("icon_home");
    match editor.map(|(label, deed)| (Button::new(tr!(form.lang, label), deed).icon("icon_pencil"), deed)) {
        Some((back, Deed::Leave)) => vec![back.key(Key::Letter('t'))],
        Some((edit, _)) => vec![edit, menu],
        None => vec![menu],
    }
}

impl NinjaPlay {
    /// The locale key of the button that leads to the editor, and its deed; none for a level that the game set.
    fn way_to_editor(&self) -> Option<(&'static str, Deed)> {
        let own = if self.trial { ("editor.back", Deed::Leave) } else { ("editor.edit_copy", Deed::Edit) };
        (self.stage.is_none() && self.on_win.is_none()).then_some(own)
    }

    pub(super) fn victory(&self) -> Victory {
        let mut run = Run::new(self.run.setup().clone());
        self.game().actions().iter().for_each(|&action| drop(run.play(Move::Act(action))));
        Victory { run, turns: self.game().turn(), par: self.par, hinted: self.hinted }
    }

    pub(super) fn pause(&self, context: &Context) -> Dialog {
        let (save, editor) = (&context.save, self.way_to_editor());
        let (stage, skippable) =
            (self.stage, self.stage.is_some_and(|stage| progress::may_skip(save, stage)));
        let fill = move |form: &mut Form| {
            let lang = form.lang;
            form.heading(&tr!(lang, "common.paused"));
            stage.inspect(|stage| form.note(&story::level_title(lang, stage)));
            form.button(Button::new(tr!(lang, "common.resume"), Common::Back).icon("icon_play").primary());
            let guide = Button::new(tr!(lang, "ninja.menu.guide"), Deed::Guide).icon("icon_book");
            let mut buttons = vec![retry_button(form, "common.restart"), guide];
            buttons.extend(extras(form, stage));
            let skip = Button::new(tr!(lang, "ninja.tool.skip"), Deed::Onward).icon("icon_skip");
            buttons.extend(skippable.then_some(skip));
            buttons.extend(exits(form, editor));
            form.buttons(buttons);
        };
        dialog(context, fill).on_back(Deed::Leave)
    }

    /// Saves a win, and gives the dialog that tells of it.
    pub(super) fn complete(&self, victory: Victory, context: &mut Context) -> Next {
        let (stage, editor) = (self.stage, self.way_to_editor());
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
            let mut facts = vec![tr!(lang, "ninja.won.turns", n = victory.turns)];
            facts.extend(victory.par.map(|par| tr!(lang, "ninja.map.par", par = par)));
            let best = stage.and_then(|stage| form.ui.save.number(&progress::key("best", stage.number)));
            facts.extend(
                best.filter(|&best| best < victory.turns as u64)
                    .map(|best| tr!(lang, "ninja.won.best", best = best)),
            );
            let cheer = if improved { tr!(lang, "common.new_best") } else { String::new() };
            form.gap(-GAP);
            form.styled(format!("{}. {cheer}", facts.join(", ")).trim_end(), Style::BODY.centered());

            let retry = retry_button(form, "common.retry");
            if stage.is_some() {
                form.button(
                    Button::new(tr!(lang, "ninja.won.next"), Deed::Onward).icon("icon_play").primary(),
                );
            }
            let mut buttons = vec![if stage.is_some() { retry } else { retry.primary() }];
            buttons.extend(exits(form, editor));
            buttons.extend(extras(form, stage));
            form.buttons(buttons);
        };
        Next::push(dialog(context, fill).on_escape(Deed::Leave).firm())
    }
}
