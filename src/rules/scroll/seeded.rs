//! The runes that a seed gives on a built-in text, and in every run of format 1. Each is put where some
//! motion is the shortest answer, and the motions take turns.
//!
//! Links, dailies and those runs hold only the seed, so what this gives must never change.

use super::{
    cursor::Cursor,
    motion::{Command, Family, Motion},
    par,
    setup::{Mode, Setup},
    sight,
    text::Text,
    Answer, SIGHT_COLUMNS, SIGHT_LINES,
};
use crate::rules::{grid::Cell, random::Random, vim::Editor};

/// How many routes are drawn for a motion at most.
const DRAWS: usize = 120;
/// No rune is planned to need more keys than this.
const MOST_KEYS: u32 = 4;
/// A rune does not return to the cell of any of this many before it.
const REMEMBERED: usize = 10;

const EVERYDAY: [Motion; 4] = [Motion::Word, Motion::Back, Motion::Down, Motion::Up];

/// The endless series of runes that a setup gives. It never depends on how they are played.
#[derive(Clone, Debug)]
pub struct SeededRunes {
    random: Random,
    /// The cursor of a player who always types the par answer.
    cursor: Cursor,
    /// The motions whose turn is still to come, last first.
    deck: Vec<Motion>,
    recent: Vec<Cell>,
    /// Runes drift down the text, and from its end back up.
    downward: bool,
}

impl SeededRunes {
    pub fn new(setup: &Setup) -> Self {
        let random = Random::new(setup.seed, 0);
        // A seed gives the same runes in either editor.
        let cursor = Cursor { editor: Editor::Vim, ..setup.cursor() };
        Self { random, cursor, deck: Vec::new(), recent: Vec::new(), downward: true }
    }

    pub fn next(&mut self, setup: &Setup) -> Cell {
        let text = &*setup.text;
        // How many motions get a turn before any cell will do, and how many cells are checked against par
        // for each. Lessons and drills insist; elsewhere another motion is as good.
        let (turns, checks) =
            if matches!(setup.mode, Mode::Practice | Mode::Sprint) { (6, 4) } else { (20, 8) };
        let planned = (0..turns).find_map(|_| {
            let motion = self.draw_motion(&setup.mode);
            self.place_for(setup, motion, checks, true)
        });
        // Where the motions on offer lead nowhere, an everyday one takes the cursor somewhere else.
        let planned = planned.or_else(|| {
            let mut everyday = EVERYDAY.into_iter().filter(|motion| motion.family() <= setup.taught());
            everyday.find_map(|motion| self.place_for(setup, motion, checks, false))
        });
        let rune = match planned {
            Some((rune, answer)) => {
                self.cursor =
                    answer.follow(text, &self.cursor).last().expect("the cursor was not on the rune");
                rune
            }
            None => {
                let rune = self.any_cell(text);
                self.cursor = Cursor { place: rune.into(), ..setup.cursor() };
                rune
            }
        };
        self.recent.truncate(REMEMBERED - 1);
        self.recent.insert(0, rune);
        self.downward = rune.y < 3 || (self.downward && rune.y < text.line_count() - 3);
        rune
    }

    fn draw_motion(&mut self, mode: &Mode) -> Motion {
        if self.deck.is_empty() {
            self.deck = match mode {
                Mode::Lesson(family) => family.motions().collect(),
                Mode::Drill(motions) => motions.clone(),
                Mode::Practice | Mode::Sprint => {
                    let families = Family::ALL[Family::Words as usize..].iter();
                    families.map(|family| self.choose(&family.motions().collect::<Vec<_>>())).collect()
                }
            };
            self.random.shuffle(&mut self.deck);
        }
        self.deck.pop().unwrap_or(Motion::Word)
    }

    fn choose(&mut self, motions: &[Motion]) -> Motion {
        motions[self.random.below(motions.len())]
    }

    /// A cell whose par answer uses `motion`, and that answer.
    fn place_for(
        &mut self,
        setup: &Setup,
        motion: Motion,
        checks: usize,
        must_teach: bool,
    ) -> Option<(Cell, Answer)> {
        let (text, taught) = (&*setup.text, setup.taught());
        // Nothing can be repeated until it has been done once.
        let motion = match motion {
            Motion::FindAgain | Motion::FindReversed if self.cursor.find.is_none() => Motion::Find,
            Motion::SearchAgain | Motion::SearchReversed if self.cursor.search.is_none() => Motion::Search,
            motion => motion,
        };
        let mut checked = Vec::new();
        for _ in 0..DRAWS {
            let route = self.draw_route(text, motion, taught);
            let rune = route.follow(text, &self.cursor).last()?.at();
            if checked.contains(&rune) || !self.suits(text, rune) || route.keystrokes() > MOST_KEYS {
                continue;
            }
            let answer = par::best_within(text, &self.cursor, rune, taught, route.keystrokes());
            if let Some(answer) = answer
                .filter(|answer| shows(answer, motion) && (!must_teach || self.teaches(setup, rune, answer)))
            {
                return Some((rune, answer));
            }
            checked.push(rune);
            if checked.len() == checks {
                break;
            }
        }
        None
    }

    /// In a lesson, the new motions must save a key, unless the answer is the find that `;` will repeat, or is
    /// `gg`, which a counted `{` always ties.
    fn teaches(&self, setup: &Setup, rune: Cell, answer: &Answer) -> bool {
        let Some(before) = setup.lesson().and_then(Family::previous) else { return true };
        (setup.lesson() == Some(Family::Repeat) && self.cursor.find.is_none())
            || answer.uses(Motion::Top)
            || par::best_within(&setup.text, &self.cursor, rune, before, answer.keystrokes()).is_none()
    }

    fn suits(&mut self, text: &Text, rune: Cell) -> bool {
        let from = self.cursor.at();
        let against_drift = (rune.y < from.y) == self.downward && rune.y != from.y;
        rune != from
            && (rune.y - from.y).abs() <= SIGHT_LINES
            && (rune.x - from.x).abs() <= SIGHT_COLUMNS
            && !self.recent.contains(&rune)
            && (!against_drift || self.random.below(4) == 0)
            && text.can_hold_rune(rune)
    }

    /// A route that a person might take: perhaps to another line, then `motion`, then perhaps a nudge.
    fn draw_route(&mut self, text: &Text, motion: Motion, taught: Family) -> Answer {
        let counts = taught >= Family::Counts;
        let mut route = Answer::default();
        if self.random.below(3) > 0 {
            let (way, lines) = (self.choose(&[Motion::Down, Motion::Up]), self.random.between(1, 5) as u32);
            route.0.push(Command::new(way, (counts && lines > 1).then_some(lines)));
        }
        let at = route.follow(text, &self.cursor).last().map_or(self.cursor.at(), |cursor| cursor.at());
        let command = self.draw_command(text, at, motion, counts);
        route.0.resize(route.0.len() + if counts { 1 } else { self.random.between(2, 4) as usize }, command);
        if taught == Family::Counts {
            route.0.push(self.draw_command(text, at, Motion::Right, counts));
        }
        // These stop on an empty line, where no rune lies.
        if motion.family() == Family::Paragraphs {
            route.0.push(Command::new(
                self.choose(&[Motion::Down, Motion::Up, Motion::Word, Motion::Back]),
                None,
            ));
        }
        route
    }

    fn draw_command(&mut self, text: &Text, at: Cell, motion: Motion, counts: bool) -> Command {
        let mut command = Command::new(motion, None);
        let nearby = |random: &mut Random, lines: i32| {
            let x = at.x + random.between(-SIGHT_COLUMNS, SIGHT_COLUMNS);
            Cell::new(x, at.y + random.between(-lines, lines))
        };
        if motion.takes_letter() || motion.takes_pattern() {
            let start = nearby(&mut self.random, if motion.takes_letter() { 0 } else { SIGHT_LINES });
            let length = if motion.takes_letter() { 1 } else { self.random.between(1, 2) };
            let piece = (0..length).map(|right| text.get(Cell::new(start.x + right, start.y)).unwrap_or('e'));
            command.argument =
                piece.map(|letter| if sight::is_findable(letter) { letter } else { 'e' }).collect();
        } else if motion == Motion::Bottom && self.random.below(4) > 0 {
            command.count = Some(nearby(&mut self.random, SIGHT_LINES).y.max(0) as u32 + 1);
        } else if counts && motion.family() <= Family::BigWords {
            command.count = Some(self.random.between(1, par::LARGEST_COUNT as i32) as u32).filter(|&n| n > 1);
        }
        command
    }

    /// For texts where no route of a few keys leads anywhere new.
    fn any_cell(&mut self, text: &Text) -> Cell {
        let from = self.cursor.at();
        let cells: Vec<Cell> = text.rune_cells_in_sight(from).collect();
        match self.random.pick(&cells) {
            Some(&cell) if text.can_hold_rune(cell) => cell,
            _ => text.first_rune_cell().expect("the text was checked"),
        }
    }
}

/// Whether an answer is a clear example of `motion`: all else in it is a step, or leaves an empty line.
fn shows(answer: &Answer, motion: Motion) -> bool {
    let helpers = if motion.family() == Family::Paragraphs { Family::Words } else { Family::Steps };
    let is_plain = |command: &Command| {
        if command.motion == motion {
            command.count.is_none() || motion.family() <= Family::BigWords || motion == Motion::Bottom
        } else {
            command.motion.family() <= helpers
        }
    };
    // Par must write five steps as `l4l`, which is no example to follow.
    let splits_a_count =
        |pair: &[Command]| pair[0].motion == pair[1].motion && pair[0].count.or(pair[1].count).is_some();
    answer.uses(motion) && answer.0.iter().all(is_plain) && !answer.0.windows(2).any(splits_a_count)
}
