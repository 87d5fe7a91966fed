//! How a text differs from the whole passage: which wounds are left, where they now are, and what is torn.
//!
//! The text's lines are aligned with the passage's rows at the least cost, as a diff does. So it goes by the
//! text alone, whatever commands made it.

use super::wound::{Passage, Row};
use crate::rules::{grid::Cell, vim::text::Text};

/// A text that has grown past either is not aligned. It is one tear.
const MOST_LINES: i32 = 250;
const MOST_LETTERS: usize = 30_000;

// Costs. A tear outweighs all the wounds, and a line that is hardly like its row outweighs a lost one.
const WOUND: u32 = 1;
const TEAR: u32 = 10_000;
const LOST_LINE: u32 = TEAR + 200;
const UNLIKE: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Fix {
    /// So many letters are to become `right`.
    Rewrite { length: i32, right: String },
    /// This line is to come above the flaw's.
    Add(String),
    /// So many lines are to go.
    Remove(i32),
}

/// One difference from the whole passage.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub at: Cell,
    pub fix: Fix,
    pub wound: Option<usize>,
    /// Whether it is harm to sound text, which may have swallowed a wound.
    pub is_tear: bool,
    /// Whether the player has changed its line.
    pub(super) is_touched: bool,
}

impl Flaw {
    /// The text with this put right.
    pub(super) fn fixed(&self, text: &Text) -> String {
        let start = text.offset(self.at) as usize;
        let (end, new) = match &self.fix {
            Fix::Rewrite { length, right } => (start + *length as usize, right.clone()),
            Fix::Add(line) => (start, format!("{line}\n")),
            Fix::Remove(lines) => (text.span(self.at.y + lines - 1).end + 1, String::new()),
        };
        text.spell(0..start) + &new + &text.spell(end..text.letters().len())
    }

    /// The least that turns line `y` of `text` into line `goal_y` of `goal`.
    pub(super) fn between(text: &Text, y: i32, goal: &Text, goal_y: i32) -> Self {
        let (line, goal_line) = (text.line(y), goal.line(goal_y));
        // Lines that look the same differ in their marks.
        let (before, after) = if line == goal_line { (0, 0) } else { common_ends(line, goal_line) };
        let span = goal.span(goal_y);
        let right = goal.spell(span.start + before..span.end - after);
        let fix = Fix::Rewrite { length: (line.len() - before - after) as i32, right };
        Self::tear(Cell::new(before as i32, y), fix)
    }

    fn tear(at: Cell, fix: Fix) -> Self {
        Self { at, fix, wound: None, is_tear: true, is_touched: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    /// In the order of their lines.
    pub flaws: Vec<Flaw>,
    /// It rises with each line that is torn, and with how badly.
    pub harm: u32,
    /// Whether the text is too large to be surveyed.
    pub is_overgrown: bool,
}

impl Survey {
    pub fn new(passage: &Passage, text: &Text) -> Self {
        if text.line_count() > MOST_LINES || text.letters().len() > MOST_LETTERS {
            return Self { flaws: Vec::new(), harm: u32::MAX, is_overgrown: true };
        }
        let written = |text: &Text| Vec::from_iter((0..text.line_count()).map(|y| text.written_line(y)));
        let (lines, whole, wounded) = (written(text), written(&passage.whole), written(&passage.wounded));
        Aligner { passage, text, lines, whole, wounded }.survey()
    }

    pub fn of(&self, wound: usize) -> impl Iterator<Item = &Flaw> {
        self.flaws.iter().filter(move |flaw| flaw.wound == Some(wound))
    }

    fn add(&mut self, flaw: Flaw) {
        match (self.flaws.last_mut(), &flaw.fix) {
            (Some(Flaw { at, fix: Fix::Remove(lines), wound, .. }), Fix::Remove(_))
                if *wound == flaw.wound && at.y + *lines == flaw.at.y =>
            {
                *lines += 1
            }
            _ => self.flaws.push(flaw),
        }
    }
}

struct Aligner<'a> {
    passage: &'a Passage,
    text: &'a Text,
    // The lines of the three texts, as they are written.
    lines: Vec<String>,
    whole: Vec<String>,
    wounded: Vec<String>,
}

impl Aligner<'_> {
    fn survey(&self) -> Survey {
        let (rows, lines) = (&self.passage.rows, self.lines.len());
        // The least cost of the rows and the lines from each pair on.
        let mut costs = vec![vec![0; lines + 1]; rows.len() + 1];
        let ways = |costs: &[Vec<u32>], index: usize, y: usize| {
            let row = rows.get(index);
            [
                row.filter(|_| y < lines).map(|&row| self.cost(row, y) + costs[index + 1][y + 1]),
                row.map(|&row| self.cost_of_absence(row) + costs[index + 1][y]),
                (y < lines).then(|| LOST_LINE + costs[index][y + 1]),
            ]
        };
        for index in (0..=rows.len()).rev() {
            for y in (0..=lines).rev() {
                costs[index][y] = ways(&costs, index, y).into_iter().flatten().min().unwrap_or(0);
            }
        }
        let (mut survey, mut index, mut y) = (Survey::default(), 0, 0);
        while let Some(way) = ways(&costs, index, y).iter().position(|&cost| cost == Some(costs[index][y])) {
            let (at, before) = (Cell::new(0, y as i32), costs[index][y]);
            match way {
                0 => self.flaws(rows[index], y).into_iter().for_each(|flaw| survey.add(flaw)),
                1 => survey.flaws.extend(rows[index].whole.map(|whole| {
                    let (fix, is_tear) =
                        (Fix::Add(self.whole[whole as usize].clone()), rows[index].wounded.is_some());
                    Flaw { at, fix, wound: rows[index].wound, is_tear, is_touched: is_tear }
                })),
                _ => survey.add(Flaw::tear(at, Fix::Remove(1))),
            }
            (index, y) = (index + usize::from(way != 2), y + usize::from(way != 1));
            survey.harm += Some(before - costs[index][y]).filter(|&cost| cost >= TEAR).unwrap_or(0);
        }
        survey
    }

    fn cost_of_absence(&self, row: Row) -> u32 {
        match (row.whole, row.wounded) {
            (None, _) => 0,
            (_, None) => WOUND,
            _ => LOST_LINE,
        }
    }

    fn is_whole(&self, row: Row, y: usize) -> bool {
        row.whole.is_some_and(|whole| self.whole[whole as usize] == self.lines[y])
    }

    fn is_as_found(&self, row: Row, y: usize) -> bool {
        row.wounded.is_some_and(|wounded| self.wounded[wounded as usize] == self.lines[y])
    }

    /// Of taking line `y` for this row.
    fn cost(&self, row: Row, y: usize) -> u32 {
        match (row.whole, row.wounded) {
            _ if self.is_whole(row, y) => 0,
            _ if self.is_as_found(row, y) => WOUND,
            (Some(_), Some(_)) if self.is_only_wounded(row, y) => 2 * WOUND,
            (Some(_), Some(wounded)) => {
                let (line, found) = (self.text.line(y as i32), self.passage.wounded.line(wounded));
                let ((before, after), longer) =
                    (common_ends(line, found), line.len().max(found.len()).max(1));
                TEAR + (UNLIKE * (longer - before - after) / longer) as u32
            }
            _ => 3 * WOUND,
        }
    }

    /// Whether all that is round the wound in this row is sound.
    fn is_only_wounded(&self, row: Row, y: usize) -> bool {
        let Some(wound) = row.wound.map(|index| &self.passage.wounds[index]) else { return false };
        let (line, whole) = (self.text.line(y as i32), self.passage.whole.line(wound.at.y));
        let (before, after) = (&whole[..wound.at.x as usize], &whole[(wound.at.x + wound.length) as usize..]);
        line.strip_prefix(before).is_some_and(|rest| rest.ends_with(after))
    }

    fn flaws(&self, row: Row, y: usize) -> Vec<Flaw> {
        let (wound, is_touched) = (row.wound, !self.is_as_found(row, y));
        let Some(whole_y) = row.whole else {
            return vec![Flaw {
                at: Cell::new(0, y as i32),
                fix: Fix::Remove(1),
                wound,
                is_tear: false,
                is_touched,
            }];
        };
        if self.is_whole(row, y) {
            return Vec::new();
        }
        let least = Flaw::between(self.text, y as i32, &self.passage.whole, whole_y);
        match wound.zip(row.wounded) {
            Some((index, found_y)) if !is_touched || !self.is_only_wounded(row, y) => {
                self.flaws_round_wound(index, found_y, least, is_touched)
            }
            _ => vec![Flaw { wound, is_tear: wound.is_none(), ..least }],
        }
    }

    /// In a line whose wound is as it was found, or whose sound part is torn. `least` would make it whole.
    fn flaws_round_wound(&self, index: usize, found_y: i32, least: Flaw, is_touched: bool) -> Vec<Flaw> {
        let (Passage { whole, wounded, wounds, .. }, y) = (self.passage, least.at.y);
        let (wound, line, found) = (&wounds[index], self.text.line(y), wounded.line(found_y));
        let (x, after) =
            (wound.at.x as usize, (whole.length(wound.at.y) - wound.at.x - wound.length) as usize);
        let start = whole.offset(wound.at) as usize;
        let length = found.len().saturating_sub(x + after);
        let untouched = |x: usize| Flaw {
            at: Cell::new(x as i32, y),
            fix: Fix::Rewrite {
                length: length as i32,
                right: whole.spell(start..start + wound.length as usize),
            },
            wound: Some(index),
            is_tear: false,
            is_touched: false,
        };
        if !is_touched {
            return vec![untouched(x)];
        }
        let (tear, kept) = (Flaw::between(self.text, y, wounded, found_y), common_ends(line, found));
        let mended = common_ends(line, whole.line(wound.at.y));
        if kept.0 > x + length {
            vec![untouched(x), tear]
        } else if kept.1 > length + after {
            vec![tear, untouched(line.len() - length - after)]
        } else {
            let is_mended = mended.0 > x + wound.length as usize || mended.1 > after + wound.length as usize;
            vec![Flaw { wound: (!is_mended).then_some(index), ..least }]
        }
    }
}

/// How many letters two lines share at their starts, and then at their ends.
pub(super) fn common_ends(a: &[char], b: &[char]) -> (usize, usize) {
    let before = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let ends = a[before..].iter().rev().zip(b[before..].iter().rev());
    (before, ends.take_while(|(a, b)| a == b).count())
}
