//! From keys, taps, swipes and buttons to moves.

use super::{progress, story, words, Deed, NinjaPlay, Note};
use crate::{
    launch::Target,
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir},
        ninja::{campaign, Action, Advice, Event, Hint, Input as Move, Refusal, MAX_STATES},
    },
    scenes::ninja::generated::{Making, Source},
    scenes::{editor, ninja::guide::Guide, Context, Next},
    sound::Effect,
    ui::{
        control::Choice,
        input::{Input, Key, Press},
        keymap::Command,
        locale::tr,
    },
};

pub const TOOLS: [Command; 7] = [
    Command::Wait,
    Command::Aim,
    Command::Undo,
    Command::Redo,
    Command::Preview,
    Command::Hint,
    Command::Restart,
];

/// The target that an arrow leads to. Up and down go to the nearest row, and left and right keep to
/// the row if they can, so that every target can be reached.
pub fn next_target(targets: &[Cell], from: Cell, dir: Dir) -> Option<Cell> {
    let (dx, dy) = dir.offset();
    let ahead = targets.iter().filter(|to| (to.x - from.x) * dx + (to.y - from.y) * dy > 0);
    ahead.min_by_key(|to| 8 * (to.y - from.y).abs() + (to.x - from.x).abs()).copied()
}

impl NinjaPlay {
    /// What pressing this cell would do.
    pub(super) fn action_at(&self, cell: Cell) -> Option<Action> {
        let at = self.game().state().at;
        match at.distance(cell) {
            _ if self.aim.is_some() => Some(Action::Throw(cell)),
            0 => Some(Action::Wait),
            1 => Dir::toward(at, cell).map(Action::Step),
            _ => None,
        }
    }

    pub(super) fn take_input(&mut self, input: &Input, context: &mut Context) -> Next {
        let camera = self.camera_in(context.view);
        let cell_at = |point| camera.cell_at(point);
        match *input {
            Input::Press(press) if !press.ctrl => return self.press(press, context),
            Input::Tap(_) if self.finale.is_some() && !self.game().state().is_ending() => {
                return self.leave_now()
            }
            Input::Hover(point) | Input::Down(point) => self.point_at(cell_at(point)),
            Input::Tap(point) => self.tap(cell_at(point), context),
            Input::Cell(cell) => self.tap(Some(cell), context),
            Input::Swipe(dir) => self.steer(dir, context),
            // Nothing moves by itself here, so only a phone that was put away needs the pause.
            Input::FocusLost if context.host.touch && self.finale.is_none() => {
                return self.deed(Deed::Pause, context)
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    pub(super) fn take_choice(&mut self, choice: &Choice, context: &mut Context) -> Next {
        if let Some(command) = choice.action() {
            self.command(command, context);
            Next::Stay
        } else if let Some(deed) = choice.action() {
            self.deed(deed, context)
        } else {
            Next::Pass
        }
    }

    /// Goes on to what follows the level, without waiting any longer.
    pub(super) fn leave_now(&mut self) -> Next {
        self.board.advance(f32::MAX);
        self.finale.take().map_or(Next::Stay, |finale| finale.0)
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Next {
        let (keys, key) = (context.settings.keys, press.key);
        let tool = TOOLS.into_iter().find(|&tool| keys.key(tool) == key);
        match (key, keys.direction(key), tool) {
            (Key::Arrow(dir), ..) if press.shift && self.aim.is_none() => self.look(dir, context),
            (_, Some(dir), _) => self.steer(dir, context),
            (.., Some(tool @ (Command::Wait | Command::Undo | Command::Redo))) => self.command(tool, context),
            _ if press.repeat => {}
            (.., Some(Command::Aim)) | (Key::Enter, ..) if self.aim.is_some() => self.tap(self.aim, context),
            (.., Some(tool)) => self.command(tool, context),
            (Key::Enter | Key::Escape | Key::Back, ..) if self.finale.is_some() => return self.leave_now(),
            (Key::Enter, ..) if self.game().status() == Status::Caught => self.restart(context),
            (Key::Escape | Key::Back, ..) if self.aim.is_some() => self.stop_aiming(context),
            (Key::Escape | Key::Back | Key::Letter('t'), ..) if self.trial => return Next::Pop,
            (Key::Escape | Key::Back | Key::Letter('p'), ..) => return self.deed(Deed::Pause, context),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn deed(&mut self, deed: Deed, context: &mut Context) -> Next {
        let following = self.stage.and_then(|stage| campaign::stage(stage.number + 1));
        match deed {
            Deed::Pause if self.finale.is_some() => self.leave_now(),
            Deed::Pause => Next::push(self.pause(context)),
            Deed::Guide => Next::push(Guide),
            Deed::Leave => Next::Pop,
            Deed::Edit => Next::Replace(editor::adopt(self.run.setup().draft().clone(), context)),
            Deed::Share => {
                context.share(&Target::Level(self.run.setup().clone()));
                // The dialog that asked has closed; a won level has nothing else to show.
                match self.game().status() {
                    Status::Won => self.complete(self.victory(), context),
                    _ => Next::Stay,
                }
            }
            Deed::Retry => {
                self.restart(context);
                Next::Stay
            }
            Deed::Onward => {
                self.stage.inspect(|stage| progress::pass(&mut context.save, stage.number));
                self.forget(context);
                if let Some(next) = self.source.and_then(Source::next) {
                    return Next::replace(Making::new(next));
                }
                following.map_or(Next::Pop, |stage| Next::Replace(story::open(stage, &mut context.save)))
            }
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        let playing = self.game().status() == Status::Playing;
        match command {
            Command::Restart if !self.game().state().is_ending() || self.finale.is_none() => {
                self.restart(context)
            }
            _ if self.finale.is_some() => {}
            Command::Undo => self.play(Move::Undo, context),
            _ if !playing => {}
            Command::Redo => self.play(Move::Redo, context),
            Command::Wait => self.play(Move::Act(Action::Wait), context),
            Command::Aim if self.aim.is_some() => self.stop_aiming(context),
            Command::Aim => self.start_aiming(context),
            Command::Preview if !self.run.setup().preview => {
                self.refuse(Note::Text("ninja.refused.preview_off"), context)
            }
            Command::Preview => {
                let on = !self.previews(&context.save);
                context.save.put(progress::PREVIEW, if on { "1" } else { "0" });
                context.play(Effect::MenuMove);
                self.say(Note::Text(if on { "ninja.preview.on" } else { "ninja.preview.off" }), context);
            }
            Command::Hint if self.hint.is_none() => {
                (self.aim, self.pointed) = (None, None);
                self.hint = Some(Hint::new(self.game(), MAX_STATES));
                self.note = Some(Note::Text("ninja.hint.thinking"));
                // Several keys may come in one frame, and only the tick may spend its time.
                context.busy = true;
            }
            Command::Up | Command::Right | Command::Down | Command::Left => {
                self.steer(Dir::ALL[command as usize], context)
            }
            _ => {}
        }
    }

    fn say(&mut self, note: Note, context: &mut Context) {
        self.note = Some(note);
        context.announce(self.note_text(context.lang, note));
    }

    fn refuse(&mut self, note: Note, context: &mut Context) {
        context.play(Effect::Refused);
        self.say(note, context);
    }

    fn targets(&self) -> Vec<Cell> {
        self.game().state().throw_targets(self.run.setup())
    }

    fn steer(&mut self, dir: Dir, context: &mut Context) {
        self.pointed = None;
        if let Some(cursor) = self.aim {
            next_target(&self.targets(), cursor, dir).inspect(|&target| self.aim_at(target, context));
        } else if self.game().status() == Status::Playing {
            self.play(Move::Act(Action::Step(dir)), context);
        }
    }

    /// Moves the pointer by a cell, to preview a step or to look round without taking a turn.
    fn look(&mut self, dir: Dir, context: &mut Context) {
        let cell = self.pointed.unwrap_or(self.game().state().at).step(dir);
        if !self.run.setup().tiles.contains(cell) {
            return context.play(Effect::Refused);
        }
        (self.pointed, self.looked_at) = (Some(cell), Some(cell));
        context.announce(words::sentence(
            &self.words(context.lang).marked_cell(cell, &self.pointing(&context.save)),
        ));
    }

    fn point_at(&mut self, cell: Option<Cell>) {
        match self.aim {
            Some(cursor) => self.aim = cell.filter(|cell| self.targets().contains(cell)).or(Some(cursor)),
            None => self.pointed = cell,
        }
    }

    fn tap(&mut self, cell: Option<Cell>, context: &mut Context) {
        let playing = self.game().status() == Status::Playing;
        match cell.map(|cell| (cell, self.action_at(cell))) {
            None if self.aim.is_some() => self.stop_aiming(context),
            None => {}
            Some((cell, _)) if self.aim.is_some() && cell == self.game().state().at => {
                self.stop_aiming(context)
            }
            Some((_, Some(action))) if playing => self.play(Move::Act(action), context),
            Some((cell, _)) => {
                (self.pointed, self.looked_at) = (Some(cell), Some(cell));
                context.announce(words::sentence(&self.words(context.lang).cell(cell)));
            }
        }
    }

    fn start_aiming(&mut self, context: &mut Context) {
        let state = self.game().state();
        let advised = match self.note {
            Some(Note::Advice(Advice::Play(Action::Throw(target), _))) => Some(target),
            _ => None,
        };
        match advised.or(self.targets().into_iter().min_by_key(|target| target.distance(state.at))) {
            Some(target) => self.aim_at(target, context),
            None if state.stones == 0 => self.refuse(Note::Event(Event::Refused(Refusal::NoStones)), context),
            None => self.refuse(Note::Text("ninja.aim.none"), context),
        }
    }

    fn aim_at(&mut self, target: Cell, context: &mut Context) {
        (self.aim, self.pointed, self.hint) = (Some(target), None, None);
        self.note = self.note.filter(|note| matches!(note, Note::Advice(_)));
        let (lang, words) = (context.lang, self.words(context.lang));
        let listeners = words.state.listeners(words.level, target);
        let guards = listeners.into_iter().map(|guard| words.name(guard)).collect::<Vec<_>>().join(", ");
        context.play(Effect::MenuMove);
        context.announce(tr!(lang, "ninja.aim.target", place = words::place(lang, target), guards = guards));
    }

    fn stop_aiming(&mut self, context: &mut Context) {
        (self.aim, self.note) = (None, self.note.filter(|note| matches!(note, Note::Advice(_))));
        context.play(Effect::MenuBack);
        context.announce(tr!(context.lang, "ninja.aim.cancelled"));
    }
}
