//! From keys, taps, swipes and buttons to moves.

use super::{previews, progress, words, words_of, Mode, NinjaAction, NinjaTale, Note};
use crate::{
    games::ninja::{board::place_of, editor, generating::Generating, packs, story, together, GUIDE},
    playthrough::{Play, PlayAction, PlayNext},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir},
        ninja::{campaign, Action, Advice, Event, Hero, Hint, Input as Move, Refusal, MAX_STATES},
    },
    scene::{dialog::Dialog, Context, Next},
    sound::Effect,
    ui::{
        input::{Input, Key, Press},
        keymap::Command,
        locale::tr,
        pad::PadButton,
    },
};

/// The bumpers are undo and redo.
pub const HERO_BUTTON: PadButton = PadButton::LeftTrigger;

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

impl NinjaTale {
    /// What pressing this cell would do.
    pub(super) fn action_at(&self, play: &Play<Self>, cell: Cell) -> Option<Action> {
        let (level, state, hero) = (play.setup(), play.game().state(), play.view.chosen);
        let at = place_of(level, state, hero);
        let slides_over = |dir: &Dir| {
            let stop = state.after(level, hero.go(*dir)).map_or(at, |next| place_of(level, &next, hero));
            at.distance(cell) + cell.distance(stop) == at.distance(stop)
        };
        match at.distance(cell) {
            _ if self.aim.is_some() => Some(Action::Throw(cell)),
            0 => Some(Action::Wait),
            _ if state.hero_at(cell).is_some() => None,
            1 => Dir::toward(at, cell).map(|dir| hero.go(dir)),
            _ => Dir::toward(at, cell).filter(slides_over).map(|dir| hero.go(dir)),
        }
    }

    fn choose_hero(&mut self, play: &mut Play<Self>, hero: Hero, context: &mut Context) {
        (play.view.chosen, self.aim, self.pointed, self.looked_at) = (hero, None, None, None);
        self.has_changed_hero = true;
        let words = words_of(play, context.lang);
        let around = words.surroundings(previews(play, &context.save));
        context.play(Effect::MenuMove);
        context.announce(format!("{} {around}", words::sentence(&words.whereabouts())));
    }

    pub(super) fn take_input(
        &mut self,
        play: &mut Play<Self>,
        input: &Input,
        context: &mut Context,
    ) -> PlayNext<Self> {
        let camera = self.camera_in(play, context.view);
        let cell_at = |point| camera.cell_at(point);
        match *input {
            Input::Press(press) if !press.ctrl => return self.press(play, press, context),
            Input::Tap(_) if play.is_won() => return PlayAction::Pause.into(),
            Input::Hover(point) | Input::Down(point) => self.point_at(play, cell_at(point)),
            Input::Tap(point) => self.tap(play, cell_at(point), context),
            Input::Cell(cell) => self.tap(play, Some(cell), context),
            Input::Swipe(dir) => self.steer(play, dir, context),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn press(&mut self, play: &mut Play<Self>, press: Press, context: &mut Context) -> PlayNext<Self> {
        let (keys, key) = (context.settings.keys, press.key);
        let tool = TOOLS.into_iter().find(|&tool| keys.key(tool) == key);
        let is_over = play.overtime().is_some();
        let has_company = play.setup().has_companions() && play.game().status() == Status::Playing;
        match (key, keys.direction(key), tool) {
            // Shift+Tab still reaches the buttons.
            (Key::Tab | Key::Pad(_, HERO_BUTTON), ..) if has_company && !press.shift => {
                if !press.repeat {
                    self.choose_hero(play, play.view.next_hero(), context);
                }
            }
            (Key::Arrow(dir), ..) if press.shift && self.aim.is_none() => self.look(play, dir, context),
            (_, Some(dir), _) => self.steer(play, dir, context),
            (Key::Pad(_, PadButton::South), ..) if self.aim.is_some() => self.tap(play, self.aim, context),
            // A held key stops at a restart, which takes a new press to undo.
            (.., Some(Command::Undo)) if press.repeat && play.game().turn() == 0 => {}
            (.., Some(tool @ (Command::Wait | Command::Undo | Command::Redo))) => {
                self.command(play, tool, context)
            }
            _ if press.repeat => {}
            (.., Some(Command::Aim)) | (Key::Enter, ..) if self.aim.is_some() => {
                self.tap(play, self.aim, context)
            }
            (.., Some(tool)) => return Next::Choose(tool.into()),
            _ if is_over => return Next::Pass,
            (Key::Enter, ..) if play.game().status() == Status::Caught => return PlayAction::Retry.into(),
            (Key::Escape | Key::Back, ..) if self.aim.is_some() => self.stop_aiming(context),
            (Key::Escape | Key::Back | Key::Letter('t'), ..) if self.mode == Mode::Test => return Next::POP,
            _ => return Next::Pass,
        }
        Next::Stay
    }

    pub(super) fn act(
        &mut self,
        play: &mut Play<Self>,
        action: NinjaAction,
        context: &mut Context,
    ) -> PlayNext<Self> {
        match (action, self.mode) {
            (NinjaAction::Do(Command::Restart), _) if self.ends_story(play).is_none() => {
                PlayAction::Retry.into()
            }
            (NinjaAction::Do(Command::Hint), _) if self.hint_needs_consent(play) => Next::ask(|actions| {
                Dialog::confirm("ninja.hint.ask", "ninja.hint.accept", actions.bind(NinjaAction::AcceptHints))
            }),
            (NinjaAction::AcceptHints, _) => {
                self.hints_accepted = true;
                Next::Choose(Command::Hint.into())
            }
            (NinjaAction::Do(command), _) => {
                self.command(play, command, context);
                Next::Stay
            }
            (NinjaAction::NextHero, _) => {
                self.choose_hero(play, play.view.next_hero(), context);
                Next::Stay
            }
            (NinjaAction::Onward, Mode::Together(level)) => Next::replace(together::after(level, context)),
            (NinjaAction::Guide, _) => Next::go(GUIDE.place()),
            (NinjaAction::Edit, _) => Next::replace(editor::adopt(play.setup().draft().clone(), context)),
            (NinjaAction::Onward, Mode::Endless(difficulty, number)) => {
                Next::replace(Generating::new(Mode::Endless(difficulty, number.saturating_add(1))))
            }
            (NinjaAction::Onward, Mode::Story(level)) => {
                progress::pass(&mut context.save, level.number);
                let next = campaign::level(level.number + 1);
                next.map_or(Next::POP, |next| Next::replace(story::open(next, context)))
            }
            (NinjaAction::Onward, Mode::Side(level)) if self.mode.has_next(&context.save) => {
                story::after_side(level, context).map_or(Next::POP, Next::replace)
            }
            (NinjaAction::Detour, mode) => mode
                .detour(&context.save)
                .map_or(Next::Stay, |side| Next::replace(story::open_side(side, context))),
            (NinjaAction::Onward, Mode::Pack(place)) => {
                packs::play_next(place, context).map_or(Next::POP, Next::replace)
            }
            (NinjaAction::Onward, _) => Next::POP,
        }
    }

    /// A hint costs the third star, so the first one on a level is asked about, where there are stars.
    fn hint_needs_consent(&self, play: &Play<Self>) -> bool {
        let has_stars = self.mode != Mode::Test && !play.setup().ends_in_light();
        has_stars && !self.hints_accepted && !play.attempt.helped && play.game().status() == Status::Playing
    }

    fn command(&mut self, play: &mut Play<Self>, command: Command, context: &mut Context) {
        let playing = play.game().status() == Status::Playing;
        match command {
            _ if play.overtime().is_some() => {}
            Command::Undo => self.undo(play, context),
            _ if !playing => {}
            Command::Redo => self.make_move(play, Move::Redo, context),
            Command::Wait => self.make_move(play, Move::Act(Action::Wait), context),
            Command::Aim if self.aim.is_some() => self.stop_aiming(context),
            Command::Aim => self.start_aiming(play, context),
            Command::Preview if !play.setup().preview => {
                self.refuse(play, Note::Text("ninja.refused.preview_off"), context)
            }
            Command::Preview => {
                let on = !previews(play, &context.save);
                context.save.put(progress::PREVIEW, if on { "1" } else { "0" });
                context.play(Effect::MenuMove);
                self.say(
                    play,
                    Note::Text(if on { "ninja.preview.on" } else { "ninja.preview.off" }),
                    context,
                );
            }
            Command::Hint if self.hint.is_none() => {
                (self.aim, self.pointed) = (None, None);
                self.hint = Some(Hint::new(play.run().history(), MAX_STATES));
                self.note = Some(Note::Text("ninja.hint.thinking"));
                // Several keys may come in one frame, and only the tick may spend its time.
                context.busy = true;
            }
            Command::Up | Command::Right | Command::Down | Command::Left => {
                self.steer(play, Dir::ALL[command as usize], context)
            }
            _ => {}
        }
    }

    pub(super) fn say(&mut self, play: &Play<Self>, note: Note, context: &mut Context) {
        self.note = Some(note);
        context.announce(self.note_text(play, context.lang, note));
    }

    fn refuse(&mut self, play: &Play<Self>, note: Note, context: &mut Context) {
        context.play(Effect::Refused);
        self.say(play, note, context);
    }

    fn throw_targets(&self, play: &Play<Self>) -> Vec<Cell> {
        play.game().state().throw_targets(play.setup())
    }

    fn steer(&mut self, play: &mut Play<Self>, dir: Dir, context: &mut Context) {
        self.pointed = None;
        if let Some(cursor) = self.aim {
            if let Some(target) = next_target(&self.throw_targets(play), cursor, dir) {
                self.aim_at(play, target, context);
            }
        } else if play.game().status() == Status::Playing {
            self.make_move(play, Move::Act(play.view.chosen.go(dir)), context);
        }
    }

    /// Moves the pointer by a cell, to preview a step or to look round without taking a turn.
    fn look(&mut self, play: &Play<Self>, dir: Dir, context: &mut Context) {
        let here = place_of(play.setup(), play.game().state(), play.view.chosen);
        // With companions, another arrow tries another move.
        let is_trying = |cell: &Cell| {
            play.setup().has_companions() && cell.distance(here) == 1 && *cell != here.step(dir)
        };
        let cell = self.pointed.filter(|cell| !is_trying(cell)).unwrap_or(here).step(dir);
        if !play.setup().tiles.contains(cell) {
            return context.play(Effect::Refused);
        }
        (self.pointed, self.looked_at) = (Some(cell), Some(cell));
        context.announce(words::sentence(
            &words_of(play, context.lang).marked_cell(cell, &self.pointing(play, &context.save)),
        ));
    }

    fn point_at(&mut self, play: &Play<Self>, cell: Option<Cell>) {
        match self.aim {
            Some(cursor) => {
                self.aim = cell.filter(|cell| self.throw_targets(play).contains(cell)).or(Some(cursor))
            }
            None => self.pointed = cell,
        }
    }

    fn tap(&mut self, play: &mut Play<Self>, cell: Option<Cell>, context: &mut Context) {
        let playing = play.game().status() == Status::Playing;
        let other =
            cell.and_then(|cell| play.game().state().hero_at(cell)).filter(|&hero| hero != play.view.chosen);
        if let Some(hero) = other.filter(|_| playing && self.aim.is_none()) {
            return self.choose_hero(play, hero, context);
        }
        match cell.map(|cell| (cell, self.action_at(play, cell))) {
            None if self.aim.is_some() => self.stop_aiming(context),
            None => {}
            Some((cell, _)) if self.aim.is_some() && cell == play.game().state().at => {
                self.stop_aiming(context)
            }
            Some((_, Some(action))) if playing => self.make_move(play, Move::Act(action), context),
            Some((cell, _)) => {
                (self.pointed, self.looked_at) = (Some(cell), Some(cell));
                context.announce(words::sentence(&words_of(play, context.lang).cell(cell)));
            }
        }
    }

    fn start_aiming(&mut self, play: &mut Play<Self>, context: &mut Context) {
        let state = play.game().state();
        let advised = match self.note {
            Some(Note::Advice(Advice::Play(Action::Throw(target), _))) => Some(target),
            _ => None,
        };
        match advised.or(self.throw_targets(play).into_iter().min_by_key(|target| target.distance(state.at)))
        {
            Some(target) => {
                play.view.chosen = Hero::Rabbit;
                self.aim_at(play, target, context);
            }
            None if state.stones == 0 => {
                self.refuse(play, Note::Event(Event::Refused(Refusal::NoStones)), context)
            }
            None => self.refuse(play, Note::Text("ninja.aim.none"), context),
        }
    }

    fn aim_at(&mut self, play: &Play<Self>, target: Cell, context: &mut Context) {
        (self.aim, self.pointed, self.hint) = (Some(target), None, None);
        self.note = self.note.filter(|note| matches!(note, Note::Advice(_)));
        let (lang, words) = (context.lang, words_of(play, context.lang));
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
