//! The ways into each part of the program: from a button, an address, a paste or a file.

use super::App;
use crate::{
    hub::{daily::DailyTale, in_progress::InProgress, open, replay::Viewer, settings::progress},
    launch::{self, Around, Content, Target},
    playthrough::TaleEntry,
    rules::{daily::Date, fault::Fault, reading, registry::RulesEntry, run},
    scene::{dialog::Dialog, AnyScene, Route, Transition},
    ui::{input::Input, locale::tr},
};

impl App {
    pub(super) fn go(&mut self, route: Route) {
        let saved = |app: &Self, key: &str| app.context.save.text(key).unwrap_or_default().to_owned();
        let scene = match route {
            Route::Menu(game) => self.tale(game).map(|tale| (tale.menu)()),
            Route::InProgress(game) => self.tale(game).map(|&tale| InProgress::new(tale).into()),
            Route::Editor(game) => self.tale(game).and_then(|tale| tale.editor).map(|editor| editor()),
            Route::Daily => Some(DailyTale::new(self.tales, None).into()),
            Route::DailyChallenge(game, date) => {
                self.tale(game).map(|tale| (tale.open_daily)(date, &mut self.context))
            }
            Route::Continue(key) => self.tales.iter().find_map(|tale| (tale.resume)(&key, &mut self.context)),
            Route::Resume(game, key) => return self.open_target(Target::Continue { game, key }),
            Route::Start(game) => {
                return self.open_target(Target::Game { game, options: Default::default() })
            }
            Route::Watch(key) => return self.go(Route::Replay(saved(self, &key))),
            Route::Replay(text) => Some(self.with_run(&text, |tale, _| Ok(Viewer::new(tale, &text)?.into()))),
            Route::PlayBoard(text) => {
                Some(self.with_run(&text, |tale, app| (tale.open_board_of)(&text, &mut app.context)))
            }
            Route::Open => Some(open::dialog().into()),
        };
        if let Some(scene) = scene {
            self.follow(Transition::Push(scene));
        }
    }

    /// A game opens over its menu, and a challenge over the daily tale, so that leaving leads there.
    pub(super) fn open_target(&mut self, target: Target) {
        match target {
            Target::Title => {}
            Target::Menu(game) => self.go(Route::Menu(game)),
            Target::Editor(game) => self.go(Route::Editor(game)),
            Target::Continue { game, key } => {
                self.go(Route::Menu(game));
                self.go(Route::Continue(key));
            }
            Target::Game { game, options } => {
                self.go(Route::Menu(game));
                match self.tale(game).map(|tale| (tale.open)(&options, &mut self.context)) {
                    Some(Ok(scene)) => self.follow(Transition::Push(scene)),
                    Some(Err(fault)) => self.open_target(Target::Refused(fault)),
                    None => {}
                }
            }
            Target::Daily { game, date } => self.open_daily(game, date),
            Target::Replay(text) => self.go(Route::Replay(text)),
            Target::Refused(fault) => self.refuse(&tr!(self.context.lang, "open.link"), &fault),
        }
    }

    /// For a link, code, level, replay or exported save that was pasted, picked or dropped.
    pub(super) fn open_input(&mut self, input: &Input) {
        let (source, bytes) = match input {
            Input::File { name, bytes } => (name.clone(), &bytes[..]),
            Input::Pasted(text) => (tr!(self.context.lang, "common.clipboard"), text.as_bytes()),
            _ => return,
        };
        let (text, games) = (reading::with_plain_line_ends(&String::from_utf8_lossy(bytes)), self.rules());
        let is_file = matches!(input, Input::File { .. });
        let content = Content::of(&text, if is_file { Around::Message } else { Around::Anything }, &games);
        if matches!(content, Content::Save) {
            let account = progress::import(&source, bytes, &mut self.context);
            return self.follow(Transition::Push(account.into()));
        }
        let target = reading::utf8(bytes).and_then(|_| match content {
            // A stray paste must not start a scroll on whatever was last copied.
            Content::Text if is_file => launch::scroll_target(&source, &text),
            content => content.target(&games),
        });
        match target {
            Ok(target) => self.open_target(target),
            Err(fault) => self.refuse(&source, &fault),
        }
    }

    /// The rules of the games that this app has.
    pub fn rules(&self) -> Vec<RulesEntry> {
        self.tales.iter().map(|tale| tale.rules).collect()
    }

    fn open_daily(&mut self, game: Option<&'static str>, date: Option<Date>) {
        self.follow(Transition::Push(DailyTale::new(self.tales, date).into()));
        if let Some(game) = game {
            self.go(Route::DailyChallenge(game, date.unwrap_or(self.context.clock.today())));
        }
    }

    fn tale(&self, game: &str) -> Option<&'static TaleEntry> {
        self.tales.iter().find(|tale| tale.name() == game)
    }

    /// What `open` makes of a run with the tale that it is of, or a message that says why it can't.
    fn with_run(
        &mut self,
        text: &str,
        open: impl FnOnce(&'static TaleEntry, &mut Self) -> Result<Box<dyn AnyScene>, Fault>,
    ) -> Box<dyn AnyScene> {
        let (tales, names) = (self.tales, self.tales.iter().map(TaleEntry::name).collect::<Vec<_>>());
        run::game_of(text, &names).and_then(|index| open(&tales[index], self)).unwrap_or_else(|fault| {
            Dialog::refusal(&tr!(self.context.lang, "replay.source"), &fault, &self.context).into()
        })
    }

    fn refuse(&mut self, source: &str, fault: &Fault) {
        self.follow(Transition::Push(Dialog::refusal(source, fault, &self.context).into()));
    }
}
