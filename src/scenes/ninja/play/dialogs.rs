//! The pause, and "level complete".

use super::{progress, story, NinjaPlay, Source};
use crate::{
    rules::{
        game::{Game, Status},
        ninja::{Input as Move, Ninja},
        run::Run,
    },
    scenes::{dialog::Dialog, replay, Context, Next},
    sound::Effect,
    ui::{
        button::Button,
        form::Form,
        input::Key,
        keymap::Command,
        locale::tr,
        painter::GAP,
        sheets::{Common, DIALOG_WIDTH},
        stars::star_row,
        text::Style,
    },
};

/// What the play screen's dialogs may answer.
#[derive(Clone, Copy, Hash)]
pub enum Deed {
    Pause,
    Retry,
    /// To the next level, or back to the daily tale.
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

/// Buttons for those of the last and the best run that there are, and one that shares the level.
fn extras(form: &Form, runs: &[String; 2], shared: bool) -> Vec<Button> {
    let mut buttons = replay::buttons(form, runs);
    if shared {
        buttons.push(Button::new(tr!(form.lang, "common.share"), Deed::Share).icon("icon_share"));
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
        (self.stage.is_none() && self.source.is_none()).then_some(own)
    }

    pub(super) fn victory(&self) -> Victory {
        let mut run = Run::new(self.run.setup().clone());
        self.game().actions().iter().for_each(|&action| drop(run.play(Move::Act(action))));
        Victory { run, turns: self.game().turn(), par: self.par, hinted: self.hinted }
    }

    pub(super) fn pause(&self, context: &Context) -> Dialog {
        let (save, editor, mut runs) = (&context.save, self.way_to_editor(), self.run_keys());
        // Outside the story the last run may be another level's.
        if self.stage.is_none() && self.game().status() == Status::Playing {
            runs[0].clear();
        }
        let (stage, skippable) =
            (self.stage, self.stage.is_some_and(|stage| progress::may_skip(save, stage)));
        let fill = move |form: &mut Form| {
            let lang = form.lang;
            form.heading(&tr!(lang, "common.paused"));
            stage.inspect(|stage| form.note(&story::level_title(lang, stage)));
            form.button(Button::new(tr!(lang, "common.resume"), Common::Back).icon("icon_play").primary());
            let guide = Button::new(tr!(lang, "ninja.menu.guide"), Deed::Guide).icon("icon_book");
            let mut buttons = vec![retry_button(form, "common.restart"), guide];
            buttons.extend(extras(form, &runs, stage.is_none()));
            let skip = Button::new(tr!(lang, "ninja.tool.skip"), Deed::Onward).icon("icon_skip");
            buttons.extend(skippable.then_some(skip));
            buttons.extend(exits(form, editor));
            form.buttons(buttons);
        };
        dialog(context, fill).on_back(Deed::Leave)
    }

    /// Saves a win, and gives the dialog that tells of it.
    pub(super) fn complete(&self, victory: Victory, context: &mut Context) -> Next {
        let (stage, editor, runs) = (self.stage, self.way_to_editor(), self.run_keys());
        let had_best = context.save.number(&runs[1]).is_some();
        let leads_on = stage.is_some() || self.source.is_some();
        let improved = leads_on
            && context.save.lower_with(&runs[1], victory.turns as u64, &victory.run.to_text())
            && had_best;
        stage.inspect(|stage| story::keep_win(&mut context.save, stage, &victory));
        self.source.inspect(|source| source.keep_win(&victory, context));
        let onward =
            if matches!(self.source, Some(Source::Daily(_))) { "common.continue" } else { "ninja.won.next" };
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
            let best = form.ui.save.number(&runs[1]);
            facts.extend(
                best.filter(|&best| best < victory.turns as u64)
                    .map(|best| tr!(lang, "ninja.won.best", best = best)),
            );
            let cheer = if improved { tr!(lang, "common.new_best") } else { String::new() };
            form.gap(-GAP);
            form.styled(format!("{}. {cheer}", facts.join(", ")).trim_end(), Style::BODY.centered());

            let retry = retry_button(form, "common.retry");
            if leads_on {
                form.button(Button::new(tr!(lang, onward), Deed::Onward).icon("icon_play").primary());
            }
            let mut buttons = vec![if leads_on { retry } else { retry.primary() }];
            buttons.extend(exits(form, editor));
            buttons.extend(extras(form, &runs, stage.is_none()));
            form.buttons(buttons);
        };
        Next::push(dialog(context, fill).on_escape(Deed::Leave).firm())
    }
}
