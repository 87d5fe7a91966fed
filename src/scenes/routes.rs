//! The ways into each part of the program: from a button, an address, a paste or a file.

use super::{context::Request, dialog::Dialog, replay::Viewer, Context, Next, Scene};
use crate::{
    launch::{Launch, Target},
    rules::{fault::Fault, game::Game, ninja::Ninja, reading, run::AnyRun},
    ui::{button::Button, input::Input, locale::tr, sheets::Common},
};

/// Buttons that lead to the same place from any screen. The app answers them unless the scene does.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Go {
    Forest,
    Ninja,
    Maze,
    Daily,
    Editor,
    /// Watches the run that the save holds under this key.
    Watch(String),
    Open,
    Paste,
    PickFile,
}

pub fn go(to: Go, context: &mut Context) -> Next {
    match to {
        Go::Forest => Next::push(super::forest::ForestMenu::default()),
        Go::Ninja => Next::push(super::ninja::NinjaMenu::default()),
        Go::Maze => Next::push(super::maze::MazeMenu::default()),
        Go::Daily => Next::push(super::daily::DailyTale::default()),
        Go::Editor => Next::push(super::editor::Shelf::default()),
        Go::Watch(key) => match AnyRun::from_text(context.save.text(&key).unwrap_or_default()) {
            Ok(run) => Next::push(Viewer::new(&run)),
            Err(fault) => Next::Push(refusal(&tr!(context.lang, "replay.source"), &fault, context)),
        },
        Go::Open => Next::push(open_dialog()),
        Go::Paste | Go::PickFile => {
            context.requests.push(if to == Go::Paste { Request::Paste } else { Request::Open(None) });
            Next::Stay
        }
    }
}

/// The scenes to put on the stack, lowest first.
pub fn open(target: Target, context: &mut Context) -> Vec<Box<dyn Scene>> {
    match target {
        Target::Menu => Vec::new(),
        Target::Forest { level, seed, compact } => super::forest::open(level, seed, compact, context),
        Target::Campaign(number) => super::ninja::open_stage(number),
        Target::Level(level) => super::ninja::open_level(&level),
        Target::Maze { size, seed, time_limit } => super::maze::open(size, seed, time_limit, context),
        Target::Daily { game, date } => super::daily::open(game, date, context),
        Target::Replay(run) => vec![Box::new(Viewer::new(&run))],
        Target::Refused(fault) => vec![refusal(&tr!(context.lang, "open.link"), &fault, context)],
    }
}

/// As [`open`], for a link, code, level or replay that was pasted, picked or dropped.
pub fn open_input(input: &Input, context: &mut Context) -> Vec<Box<dyn Scene>> {
    let (source, text) = match input {
        Input::File { name, bytes } => (name.clone(), reading::decode(bytes)),
        Input::Pasted(text) => (tr!(context.lang, "common.clipboard"), reading::decode(text.as_bytes())),
        _ => return Vec::new(),
    };
    match text.and_then(|text| recognise(&text)) {
        Ok(target) => open(target, context),
        Err(fault) => vec![refusal(&source, &fault, context)],
    }
}

fn recognise(text: &str) -> Result<Target, Fault> {
    if text.trim_start().starts_with("gridtales") {
        return AnyRun::from_text(text).map(Target::Replay);
    }
    if text.lines().any(|line| line.split_once('=').is_some_and(|(name, _)| name.trim() == "map")) {
        return Ninja::read_setup(text).map(Target::Level);
    }
    let address =
        if text.contains(['?', '#']) { text.trim().to_owned() } else { format!("#{}", text.trim()) };
    match Launch::from_address(&address).target {
        Target::Refused(fault) => Err(fault),
        Target::Menu => Err(Fault::new("open.nothing")),
        target => Ok(target),
    }
}

fn refusal(source: &str, fault: &Fault, context: &Context) -> Box<dyn Scene> {
    Box::new(Dialog::message("common.cannot_open", context.explain(source, fault)))
}

fn open_dialog() -> Dialog {
    Dialog::new(|form| {
        form.heading(&tr!(form.lang, "title.open"));
        form.note(&tr!(form.lang, "open.note"));
        form.button(Button::new(tr!(form.lang, "open.paste"), Go::Paste).icon("icon_paste").primary());
        form.button(Button::new(tr!(form.lang, "open.file"), Go::PickFile).icon("icon_import"));
        form.button(Button::new(tr!(form.lang, "common.back"), Common::Back).icon("icon_back"));
    })
}
