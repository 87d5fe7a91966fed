//! Mending: a passage has wounds, and Vim's own commands put them right. With no wounds, it is free editing.

mod cure;
mod edit;
mod lesson;
mod setup;
mod stitch;
mod survey;
#[cfg(test)]
pub mod tests;
mod wound;
mod wounding;

pub use edit::Edit;
pub use lesson::Lesson;
pub use setup::Setup;
pub use stitch::{costliest_habit, Habit, Stitch};
pub use survey::{Fix, Flaw};
pub use wound::{Kind, Passage, Wound};

use super::{Family, Scroll, Text};
use crate::rules::{
    daily::{self, Date},
    fault::Fault,
    game::{Game, Status},
    grid::Cell,
    json::Object,
    keys::{self, key_names, Input, BACKSPACE, ESCAPE},
    options::{Options, Usage},
    time::{Micros, Millis},
    vim::{
        buffer::{self, Action, Buffer, Failure, FileCommand, Mode},
        cursor::Cursor,
    },
};
use cure::{Cure, Healer};
use std::rc::Rc;
use stitch::Work;
use survey::Survey;

pub const SEAL: &str = ":wq\r";
/// The advice for a text that neither typing nor undo can bring back.
const GIVE_UP: &str = ":q!\r";
/// With more things than this begun and left, undo is plainer than putting each right.
const MOST_LOOSE_ENDS: usize = 3;
const MOST_UNDOS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Editor(buffer::Event),
    /// `stitch` is its index, unless the wound had been mended before or the cure tore something.
    Mended {
        wound: usize,
        stitch: Option<usize>,
    },
    /// A command has harmed sound text.
    Torn,
    /// Nothing is left but to seal it.
    Whole,
    /// `:wq` came too soon.
    Unfinished,
    /// The player asks to leave, which is the window's business.
    Quit,
    Sealed,
}

/// How things stood when the last wound was mended. Pars are from here.
#[derive(Clone, Debug)]
struct Mark {
    buffer: Buffer,
    survey: Survey,
}

impl Mark {
    fn of(buffer: &Buffer, survey: &Survey) -> Rc<Self> {
        Rc::new(Self { buffer: buffer.trial(""), survey: survey.clone() })
    }
}

#[derive(Clone, Debug)]
pub struct Mending {
    setup: Setup,
    buffer: Buffer,
    survey: Survey,
    /// The wounds that were left, and the harm, when the last command ended.
    left: Vec<usize>,
    harm: u32,
    /// Free editing has none: it would share the text, which the first change would then have to copy.
    mark: Option<Rc<Mark>>,
    /// The lit wound, and its cure from the mark.
    lit: Option<(usize, Cure)>,
    stitches: Vec<Stitch>,
    work: Work,
    /// The keys of the command in progress that count, and how many of them Backspace would take back.
    command: Vec<char>,
    erasable: usize,
    is_changed: bool,
    is_sealed: bool,
    view_lines: Option<i32>,
    elapsed: Micros,
}

impl Mending {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// None in free editing.
    pub fn passage(&self) -> Option<&Passage> {
        self.setup.passage.as_deref()
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn text(&self) -> &Text {
        self.buffer.text()
    }

    pub fn at(&self) -> Cell {
        self.buffer.at()
    }

    /// Every way in which the text now differs from the whole passage.
    pub fn flaws(&self) -> &[Flaw] {
        &self.survey.flaws
    }

    pub fn is_torn(&self) -> bool {
        self.survey.harm > 0
    }

    /// The wounds that are still to be mended, by their indices.
    pub fn left(&self) -> &[usize] {
        &self.left
    }

    pub fn lit(&self) -> Option<usize> {
        self.lit.as_ref().map(|lit| lit.0)
    }

    pub fn is_whole(&self) -> bool {
        self.passage().is_some() && self.left.is_empty() && self.survey == Survey::default()
    }

    pub fn stitches(&self) -> &[Stitch] {
        &self.stitches
    }

    pub fn keystrokes_since_stitch(&self) -> u32 {
        self.work.keystrokes.saturating_add(self.command.len() as u32)
    }

    /// The keys that count: not those that are left out of the game, nor a slip and the Backspace that corrects it.
    pub fn keystrokes(&self) -> u32 {
        let stitched = self.stitches.iter().map(|stitch| stitch.work.keystrokes);
        stitched.fold(self.keystrokes_since_stitch(), u32::saturating_add)
    }

    /// Of the lit wound, or in the end of the seal. A wound that is opened again has no more.
    pub fn next_par(&self) -> u32 {
        match &self.lit {
            _ if self.passage().is_some_and(|passage| passage.wounds.len() == self.stitches.len()) => {
                SEAL.len() as u32
            }
            Some((wound, cure)) if !self.is_stitched(*wound) => cure.keystrokes(),
            _ => 0,
        }
    }

    pub fn par(&self) -> u32 {
        self.stitches.iter().map(Stitch::par).sum::<u32>() + self.next_par()
    }

    /// How many lines the window was last said to show.
    pub fn view_lines(&self) -> Option<i32> {
        self.view_lines
    }

    /// The first line in view in a window of this height, as it is or as a resize would leave it.
    pub fn top_line(&self, lines: i32) -> i32 {
        let mut window = self.buffer.window().clone();
        if self.view_lines != Some(lines) {
            window.resize(self.text(), lines);
            self.lines_to_show().into_iter().for_each(|y| window.reveal(y));
        }
        window.view(self.text()).start
    }

    pub fn stars(&self) -> u64 {
        super::stars(self.keystrokes(), self.par())
    }

    /// How many stitches in a row, up to the last, were at par or under.
    pub fn streak(&self) -> usize {
        self.stitches.iter().rev().take_while(|stitch| stitch.over_par() == 0).count()
    }

    pub fn elapsed(&self) -> Micros {
        self.elapsed
    }

    /// What a fluent person would type next, from any cursor and mode. It is searched for on each call.
    pub fn best(&self) -> Option<String> {
        if self.passage().is_none() || self.is_sealed {
            return None;
        }
        let (pending, mode) = (self.buffer.pending(), self.buffer.mode());
        if mode == Mode::Normal && pending.is_empty() {
            return Some(self.best_in_normal_mode());
        }
        let mut game = self.clone();
        let events = game.apply(&Input::Keys(ESCAPE.into()));
        if events.iter().any(|event| matches!(event, Event::Mended { .. })) {
            return Some(ESCAPE.into());
        }
        let afresh = game.best()?;
        let rest = afresh
            .strip_prefix(&pending)
            .filter(|_| game.buffer.mode() == Mode::Normal && self.buffer.selection().is_none());
        let rest = if mode == Mode::Insert { self.rest_of_typing() } else { rest.map(String::from) };
        let is_shorter = |rest: &String| mode != Mode::Insert || rest.len() <= afresh.len();
        Some(rest.filter(is_shorter).unwrap_or_else(|| format!("{ESCAPE}{afresh}")))
    }

    /// The keys that finish a cure in Insert mode, if the cursor is at its flaw.
    fn rest_of_typing(&self) -> Option<String> {
        let flaw = self.flaws().iter().find(|flaw| flaw.at.y == self.at().y)?;
        let fixed = flaw.fixed(self.text());
        let (before, after) =
            self.text().source().split_at(self.text().spell(0..self.text().offset(self.at()) as usize).len());
        let typed = fixed.strip_suffix(after)?;
        let kept = before.chars().zip(typed.chars()).take_while(|(a, b)| a == b).count();
        let keys = String::from_iter(
            before.chars().skip(kept).map(|_| BACKSPACE).chain(typed.chars().skip(kept)).chain([ESCAPE]),
        );
        (keys.is_ascii() && self.buffer.trial(&keys).text().source() == fixed).then_some(keys)
    }

    /// Whatever is torn or half done comes before the lit wound.
    fn best_in_normal_mode(&self) -> String {
        if self.is_whole() {
            return SEAL.into();
        }
        if let Some(times) = self.undos_that_help() {
            return "u".repeat(times);
        }
        let tears = self.flaws().iter().filter(|flaw| flaw.is_tear).map(|tear| vec![tear]);
        let begun = self
            .left
            .iter()
            .filter(|&&wound| self.is_begun(wound))
            .map(|&wound| Vec::from_iter(self.survey.of(wound)));
        let loose_ends: Vec<Vec<&Flaw>> = tears.chain(begun).collect();
        let cure = |flaws: &[&Flaw]| {
            self.healers().into_iter().find_map(|healer| healer.cure(&self.buffer, flaws, None))
        };
        // A line that has been cut is only in the register, which the next cure may overwrite.
        let is_risky = loose_ends.len() > 1 && self.left.iter().any(|&wound| self.is_half_moved(wound));
        let found = match &loose_ends[..] {
            _ if self.survey.is_overgrown || is_risky || loose_ends.len() > MOST_LOOSE_ENDS => None,
            [] => self.lit().and_then(|wound| self.cure(&self.buffer, &self.survey, wound)),
            [first, others @ ..] => cure(first).filter(|_| others.iter().all(|flaws| cure(flaws).is_some())),
        };
        let can_undo =
            || self.buffer.clone().press('u').iter().any(|event| matches!(event, buffer::Event::Done { .. }));
        let last_resort =
            || loose_ends.first().and_then(|flaws| cure(flaws)).map_or(GIVE_UP.into(), |cure| cure.keys);
        found.map_or_else(|| if can_undo() { "u".into() } else { last_resort() }, |cure| cure.keys)
    }

    /// How many times `u` lessens the harm, if a few do without opening a wound again.
    fn undos_that_help(&self) -> Option<usize> {
        let passage = self.passage().filter(|_| self.is_torn() && !self.survey.is_overgrown)?;
        let mut buffer = self.buffer.clone();
        (1..=MOST_UNDOS).find(|&times| {
            buffer.press('u');
            let survey = Survey::new(passage, buffer.text());
            let reopens = survey
                .flaws
                .iter()
                .filter_map(|flaw| flaw.wound)
                .any(|wound| self.is_stitched(wound) && !self.left.contains(&wound));
            survey.harm < self.survey.harm && (times == 1 || !reopens)
        })
    }

    fn is_stitched(&self, wound: usize) -> bool {
        self.stitches.iter().any(|stitch| stitch.wound == wound)
    }

    fn is_half_moved(&self, wound: usize) -> bool {
        self.passage().is_some_and(|passage| passage.wounds[wound].kind == Kind::Stray)
            && self.survey.of(wound).count() == 1
    }

    fn is_begun(&self, wound: usize) -> bool {
        self.is_half_moved(wound) || self.survey.of(wound).any(|flaw| flaw.is_touched && !flaw.is_tear)
    }

    /// What the syllabus allows, and then anything, for a state that the syllabus did not foresee.
    fn healers(&self) -> Vec<Healer<'_>> {
        let (own, any) = (self.setup.syllabus.healer(), Healer { edits: &Edit::ALL, taught: Family::LAST });
        [own].into_iter().chain((own != any).then_some(any)).collect()
    }

    fn cure(&self, buffer: &Buffer, survey: &Survey, wound: usize) -> Option<Cure> {
        let passage = self.passage()?;
        let has_fellows = survey
            .flaws
            .iter()
            .filter_map(|flaw| flaw.wound)
            .any(|other| passage.are_one_swarm(wound, other));
        let word = passage.wounds[wound].wrong.trim();
        let quarry = Some(word).filter(|word| {
            has_fellows
                && word.len() > 1
                && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        });
        let flaws = Vec::from_iter(survey.of(wound));
        self.healers().into_iter().find_map(|healer| healer.cure(buffer, &flaws, quarry))
    }

    fn cure_from_mark(&self, wound: usize) -> Cure {
        match &self.lit {
            Some((lit, cure)) if *lit == wound => cure.clone(),
            _ => self
                .mark
                .as_ref()
                .and_then(|mark| self.cure(&mark.buffer, &mark.survey, wound))
                .unwrap_or_default(),
        }
    }

    fn light(&mut self, wound: Option<usize>) {
        self.lit = wound.map(|wound| (wound, self.cure_from_mark(wound)));
    }

    /// One that is half done, or the next of the last one's swarm, or else the nearest, and rather below than above.
    fn next_wound(&self) -> Option<usize> {
        let (passage, here, last) = (self.passage()?, self.at().y, self.stitches.last());
        self.left.iter().copied().min_by_key(|&wound| {
            let down = self.survey.of(wound).next().map_or(0, |flaw| flaw.at.y - here);
            match last.filter(|last| passage.are_one_swarm(last.wound, wound)) {
                _ if self.is_begun(wound) => (0, 0),
                Some(_) => (1, down.rem_euclid(self.text().line_count())),
                None => (2, down.max(-2 * down)),
            }
        })
    }

    /// The lit wound's lines and those round them, the most needed last.
    fn lines_to_show(&self) -> Vec<i32> {
        let flaws = self.lit().into_iter().flat_map(|wound| self.survey.of(wound));
        let lines = flaws.flat_map(|flaw| [-2, 2, 0].map(|down| flaw.at.y + down));
        lines.map(|y| y.clamp(0, self.text().line_count() - 1)).collect()
    }

    fn reveal_lit(&mut self) {
        self.lines_to_show().into_iter().for_each(|y| self.buffer.reveal(y));
    }

    fn press(&mut self, key: char, events: &mut Vec<Event>) {
        if let Some(lines) = keys::as_resize(key) {
            self.view_lines = Some(lines);
            self.buffer.press(key);
            return self.reveal_lit();
        }
        self.count(key);
        let (mut ended, mut is_changed) = (None, false);
        for event in self.buffer.press(key) {
            match &event {
                buffer::Event::Changed { .. } => is_changed = true,
                buffer::Event::Done { action, count, .. } => ended = Some(Some((action.clone(), *count))),
                buffer::Event::Failed { why, .. } => {
                    let is_typing = self.buffer.mode() == Mode::Insert;
                    if matches!(why, Failure::LeftOut(_)) {
                        self.command.truncate(if is_typing {
                            self.command.len().saturating_sub(1)
                        } else {
                            0
                        });
                    }
                    ended = (!is_typing).then_some(None);
                }
                buffer::Event::Pending | buffer::Event::Yanked(_) => {}
            }
            events.push(Event::Editor(event));
        }
        if is_changed {
            self.note_change();
        }
        if let Some(command) = ended {
            self.end_command(command, events);
        }
    }

    fn count(&mut self, key: char) {
        let is_typing = matches!(self.buffer.mode(), Mode::Insert | Mode::Command);
        if is_typing && key == BACKSPACE && self.erasable > 0 {
            self.erasable -= 1;
            self.command.pop();
        } else {
            self.erasable =
                if is_typing && !key.is_control() && !keys::is_special(key) { self.erasable + 1 } else { 0 };
            self.command.push(key);
        }
    }

    /// The wound that is being worked on lights up.
    fn note_change(&mut self) {
        let Some(passage) = self.passage() else { return };
        let survey = Survey::new(passage, self.text());
        let fixes = |survey: &Survey, wound| Vec::from_iter(survey.of(wound).map(|flaw| flaw.fix.clone()));
        let is_worked_on =
            |&wound: &usize| !survey.is_overgrown && fixes(&survey, wound) != fixes(&self.survey, wound);
        let worked_on = self.lit().into_iter().chain(self.left.iter().copied()).find(is_worked_on);
        (self.survey, self.is_changed) = (survey, true);
        self.light(worked_on.or(self.lit()));
    }

    fn end_command(&mut self, command: Option<(Action, Option<u32>)>, events: &mut Vec<Event>) {
        let keys = String::from_iter(std::mem::take(&mut self.command));
        match command {
            Some((Action::File(FileCommand::WriteAndQuit), _)) if self.passage().is_some() => {
                self.work.add(&keys, command);
                self.is_sealed = self.is_whole();
                events.push(if self.is_sealed { Event::Sealed } else { Event::Unfinished });
            }
            // Saving and leaving are good habits, and cost nothing.
            Some((Action::File(FileCommand::Write), _)) => {}
            Some((Action::File(_), _)) => events.push(Event::Quit),
            _ => self.work.add(&keys, command),
        }
        if std::mem::take(&mut self.is_changed) {
            self.take_stock(events);
        }
    }

    /// A command has changed the text.
    fn take_stock(&mut self, events: &mut Vec<Event>) {
        let has_torn = self.survey.harm > std::mem::replace(&mut self.harm, self.survey.harm);
        events.extend(has_torn.then_some(Event::Torn));
        let count =
            self.passage().filter(|_| !self.survey.is_overgrown).map_or(0, |passage| passage.wounds.len());
        let (left, mended): (Vec<usize>, Vec<usize>) =
            (0..count).partition(|&wound| self.survey.of(wound).next().is_some());
        let stitched = self.stitches.len();
        for wound in mended {
            // What a tear took with it is not mended until the tear is.
            let stitch = (!has_torn && !self.is_stitched(wound)).then(|| self.add_stitch(wound));
            if stitch.is_some() || (self.left.contains(&wound) && !has_torn) {
                events.push(Event::Mended { wound, stitch });
            }
        }
        if count > 0 {
            self.left = left;
        }
        if self.stitches.len() > stitched {
            (self.mark, self.lit) = (Some(Mark::of(&self.buffer, &self.survey)), None);
        }
        if self.lit().is_none_or(|wound| !self.left.contains(&wound)) {
            self.light(self.next_wound());
            self.reveal_lit();
        }
        events.extend(self.is_whole().then_some(Event::Whole));
    }

    fn add_stitch(&mut self, wound: usize) -> usize {
        let from = self.mark.as_ref().map_or(&self.buffer, |mark| &mark.buffer).window().cursor.clone();
        let cure = self.cure_from_mark(wound);
        self.stitches.push(Stitch { wound, from, cure, work: std::mem::take(&mut self.work) });
        self.stitches.len() - 1
    }
}

impl Game for Mending {
    const NAME: &'static str = "mend";
    const MODE_OF: Option<&'static str> = Some(Scroll::NAME);
    const USAGE: Usage = setup::USAGE;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn setup(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        Setup::from_options(options, fresh_seed)
    }

    fn options(setup: &Setup) -> Option<Options> {
        setup.options()
    }

    fn daily(date: Date) -> Setup {
        Setup::from_options(&Options::default(), daily::seed(date, 4)).expect("the built-in texts are tested")
    }

    fn write_setup(setup: &Setup) -> String {
        setup.to_toml()
    }

    fn read_setup(toml: &str, own_text: Option<&str>) -> Result<Setup, Fault> {
        Setup::from_toml(toml, own_text)
    }

    fn start(setup: &Setup) -> Self {
        let passage = setup.passage.as_deref();
        let (text, y) = passage.map_or((&*setup.text, setup.lines.start), |passage| (&passage.wounded, 0));
        let cursor = Cursor { place: Cell::new(0, y).into(), editor: setup.editor, ..Cursor::default() };
        let (buffer, survey) = (
            Buffer::new(text, cursor, setup.indent),
            passage.map(|passage| Survey::new(passage, text)).unwrap_or_default(),
        );
        let mut game = Self {
            setup: setup.clone(),
            mark: passage.map(|_| Mark::of(&buffer, &survey)),
            buffer,
            survey,
            left: (0..passage.map_or(0, |passage| passage.wounds.len())).collect(),
            harm: 0,
            lit: None,
            stitches: Vec::new(),
            work: Work::default(),
            command: Vec::new(),
            erasable: 0,
            is_changed: false,
            is_sealed: false,
            view_lines: None,
            elapsed: 0,
        };
        game.take_stock(&mut Vec::new());
        game
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        match input {
            Input::Keys(keys) => {
                for key in keys.chars() {
                    if !self.is_sealed {
                        self.press(key, &mut events);
                    }
                }
            }
            Input::Wait(time) if !self.is_sealed => self.elapsed = self.elapsed.saturating_add(*time),
            Input::Wait(_) => {}
        }
        events
    }

    fn status(&self) -> Status {
        if self.is_sealed {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn sim_line(&self, first: Option<&Setup>) -> Object {
        let lines = |text: &Text| Vec::from_iter((0..text.line_count()).map(|y| text.written_line(y)));
        let line = Object::new()
            .with("status", self.status().name())
            .with("at", &self.at())
            .with("ms", &Millis(self.elapsed))
            .with("keystrokes", &self.keystrokes())
            .with("pending", &self.buffer.pending())
            .with("mode", self.buffer.mode().name())
            .with("lines", &lines(self.text()));
        let Some(passage) = self.passage() else { return line };
        let line = line
            .with("wounds", &self.left.len())
            .with("torn", &self.is_torn())
            .with("best", &self.best().map(|keys| key_names(&keys)))
            .with("par", &self.par());
        match first {
            Some(setup) => line.with("seed", &setup.seed.to_string()).with("whole", &lines(&passage.whole)),
            None => line,
        }
    }

    fn clock(&self) -> Micros {
        self.elapsed
    }
}
