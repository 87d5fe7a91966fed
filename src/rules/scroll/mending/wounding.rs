//! Wounds from a seed. Each is made by undoing an edit that people make.

use super::{
    cure,
    setup::Syllabus,
    survey::Survey,
    wound::{Kind, Passage, Wound},
};
use crate::rules::{
    grid::Cell,
    random::Random,
    scroll::{
        syntax::{Syntax, Token},
        words, Text,
    },
    vim::{
        buffer::{Buffer, Indent},
        cursor::Cursor,
        Editor,
    },
};

/// How often each kind is drawn, in the order of [`Kind::ALL`]. They are set so that the wounds follow 1,959 small
/// changes in five projects' histories, sorted by a script: 28% gaps and strays, 14% words and letters, 12% stains,
/// 11% holes, 5% each cocoons and burns, 3% each blots and slips, and 19% of no one kind.
const WEIGHTS: [usize; Kind::ALL.len()] = [250, 230, 120, 22, 42, 70, 60, 55, 20, 35];
/// In those histories, 23% of one-line changes repeated an earlier one.
const SWARM: usize = 3;
// In letters: the most that a wound leaves to be typed, and how far along its line it may start.
const LONGEST_LINE: usize = 24;
const LONGEST_PHRASE: usize = 14;
const FARTHEST: usize = 72;

/// Each pair is two words that are written for one another.
const MIX_UPS: &str = "true/false True/False min/max left/right start/end first/last push/pop width/height and/or \
    next/prev open/close read/write get/set break/continue let/const AND/OR their/there then/than its/his was/were \
    is/are he/she his/her in/on to/too over/under up/down before/after who/that would/could";
const STALE_NAMES: [&str; 6] = ["tmp", "foo", "data", "thing", "old", "val"];
const FILLERS: [&str; 4] = ["really ", "just ", "quite ", "very "];
const NOTES: [&str; 3] = ["TODO", "XXX FIXME", "[???]"];
const FILLER_LINES: [&str; 3] =
    ["Lorem ipsum dolor sit amet,", "consectetur adipiscing elit,", "sed do eiusmod tempor."];

pub struct Wounder<'a> {
    text: &'a Text,
    syntax: &'a Syntax,
    syllabus: &'a Syllabus,
    editor: Editor,
    indent: Indent,
    random: Random,
    wounds: Vec<Wound>,
    /// The lines that have a wound, or must stay sound for the sake of one.
    taken: Vec<i32>,
    /// The lines beside which no more lines may come or go.
    crowded: Vec<i32>,
}

/// A word or a phrase of the text.
#[derive(Clone)]
struct Piece {
    at: Cell,
    text: String,
}

impl Piece {
    fn becomes(&self, kind: Kind, wrong: impl Into<String>) -> Wound {
        Wound { kind, at: self.at, length: self.text.len() as i32, wrong: wrong.into() }
    }
}

fn added(kind: Kind, at: Cell, wrong: impl Into<String>) -> Wound {
    Wound { kind, at, length: 0, wrong: wrong.into() }
}

impl<'a> Wounder<'a> {
    pub fn new(
        text: &'a Text,
        syntax: &'a Syntax,
        syllabus: &'a Syllabus,
        editor: Editor,
        indent: Indent,
        seed: u64,
    ) -> Self {
        let (random, wounds) = (Random::new(seed, 24), Vec::new());
        Self {
            text,
            syntax,
            syllabus,
            editor,
            indent,
            random,
            wounds,
            taken: Vec::new(),
            crowded: Vec::new(),
        }
    }

    /// As many as the syllabus asks for, or as fit, from the top down.
    pub fn wounds(mut self) -> Vec<Wound> {
        if self.random.below(100) < self.syllabus.swarm_chance() && self.syllabus.count >= SWARM {
            self.add_swarm();
        }
        let mut weights =
            Kind::ALL.map(|kind| if self.syllabus.has(kind) { WEIGHTS[kind as usize] } else { 0 });
        while self.wounds.len() < self.syllabus.count {
            let mut luck = self.random.below(weights.iter().sum());
            let is_drawn = |&weight: &usize| luck.checked_sub(weight).map(|rest| luck = rest).is_none();
            let Some(index) = weights.iter().position(is_drawn) else { break };
            // A kind grows rarer with each use, so that a passage has many kinds.
            weights[index] = if self.add(Kind::ALL[index]) { weights[index].div_ceil(2) } else { 0 };
        }
        self.wounds
    }

    /// The lines that are free and not blank, in any order, but code before comments.
    fn free_lines(&mut self) -> Vec<i32> {
        let is_written = |y: i32| self.text.indent(y) < self.text.length(y);
        let mut lines =
            Vec::from_iter((0..self.text.line_count()).filter(|y| !self.taken.contains(y) && is_written(*y)));
        self.random.shuffle(&mut lines);
        let (comments, code): (Vec<i32>, _) =
            lines.iter().partition(|&&y| self.token(self.text.first_non_blank(y)) == Token::Comment);
        [code, comments].concat()
    }

    fn add(&mut self, kind: Kind) -> bool {
        const MOST_REFUSALS: usize = 6;
        let mut refusals = 0;
        for y in self.free_lines() {
            match self.make(kind, y) {
                Some(wound) if self.is_curable(&wound) => {
                    self.keep(wound);
                    return true;
                }
                Some(_) if refusals == MOST_REFUSALS => break,
                refused => refusals += usize::from(refused.is_some()),
            }
        }
        false
    }

    fn keep(&mut self, wound: Wound) {
        let y = wound.at.y;
        match wound.kind {
            // The line that is opened or copied takes after its neighbours.
            Kind::Gap => self.taken.extend(y - 1..=y + 1),
            Kind::Stray => self.crowded.extend(y.min(y + wound.length) - 1..=y.max(y + wound.length) + 1),
            _ => {}
        }
        self.crowded.extend((y - 1..=y + 1).filter(|_| !wound.kind.is_in_line()));
        self.taken.push(y);
        self.wounds.insert(self.wounds.partition_point(|other| other.at < wound.at), wound);
    }

    fn is_curable(&self, wound: &Wound) -> bool {
        Passage::new(self.text.clone(), vec![wound.clone()], self.editor).is_ok_and(|passage| {
            let place = passage.wounded.nearest(wound.at).into();
            let buffer = Buffer::new(
                &passage.wounded,
                Cursor { place, editor: self.editor, ..Cursor::default() },
                self.indent,
            );
            let (survey, healer) = (Survey::new(&passage, &passage.wounded), self.syllabus.healer());
            healer.cure(&buffer, &Vec::from_iter(&survey.flaws), None).is_some()
        })
    }

    fn make(&mut self, kind: Kind, y: i32) -> Option<Wound> {
        match kind {
            Kind::Gap | Kind::Stray | Kind::Stain if self.crowded.contains(&y) => None,
            Kind::Gap => self.gap(y),
            Kind::Stray => self.stray(y),
            Kind::Stain => self.stain(y),
            Kind::Word => self.wrong_word(y),
            Kind::Letter => self.wrong_letter(y),
            Kind::Hole => self.hole(y),
            Kind::Cocoon => self.cocoon(y),
            Kind::Burn => self.burn(y),
            Kind::Blot => self.blot(y),
            Kind::Slip => self.slip(y),
        }
    }

    fn token(&self, cell: Cell) -> Token {
        self.syntax.token(self.text, cell)
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        self.random.pick(choices).cloned()
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.random.below(chances) == 0
    }

    /// The letters from `start` to `end` of line `y`, if any keyboard can type them and they are in easy reach.
    fn piece(&self, y: i32, start: usize, end: usize) -> Option<Piece> {
        let line = self.text.span(y);
        let text = (start <= FARTHEST && end <= line.len())
            .then(|| self.text.spell(line.start + start..line.start + end))?;
        text.chars()
            .all(|letter| matches!(letter, ' '..='~'))
            .then(|| Piece { at: Cell::new(start as i32, y), text })
    }

    /// The plain words of a line that stand by themselves, and not as the `t` of `don't` or the `n` of `\n` does.
    fn words(&self, y: i32) -> Vec<Piece> {
        let line = self.text.line(y);
        let is_joined = |x: usize| !self.syntax.is_code() && matches!(line.get(x), Some('\'' | '’' | '-'));
        let starts =
            (0..line.len().min(FARTHEST)).filter(|&x| words::starts_word(self.text, Cell::new(x as i32, y)));
        let words = starts.filter_map(|x| {
            let end = x + words::word_at(self.text, Cell::new(x as i32, y))?.1.len();
            let stands_alone = !is_joined(end) && (x == 0 || !(is_joined(x - 1) || line[x - 1] == '\\'));
            self.piece(y, x, end).filter(|word| stands_alone && word.text.len() <= LONGEST_PHRASE)
        });
        words.collect()
    }

    /// The words that someone chose: no keyword, and no number.
    fn names(&self, y: i32) -> Vec<Piece> {
        let is_name = |word: &Piece| {
            word.text.len() >= 3
                && !word.text.starts_with(|letter: char| letter.is_ascii_digit())
                && self.token(word.at) != Token::Keyword
        };
        self.words(y).into_iter().filter(is_name).collect()
    }

    fn of_all_lines(&self, pieces: impl Fn(&Self, i32) -> Vec<Piece>) -> Vec<Piece> {
        (0..self.text.line_count()).flat_map(|y| pieces(self, y)).collect()
    }

    fn blanks(&self, y: i32) -> String {
        self.text.line(y)[..self.text.indent(y) as usize].iter().collect()
    }

    fn gap(&mut self, y: i32) -> Option<Wound> {
        let (line, lines) = (self.text.line(y), 0..self.text.line_count());
        let typed = self.piece(y, self.text.indent(y) as usize, line.len())?.text;
        let has_model = [y - 1, y + 1]
            .iter()
            .any(|other| lines.contains(other) && cure::is_nearly(self.text.line(*other), line));
        // An opened line takes its indent from a neighbour.
        let has_indent =
            [y - 1, y + 1].iter().any(|other| lines.contains(other) && self.blanks(*other) == self.blanks(y));
        let is_easy = (typed.len() <= LONGEST_LINE && has_indent) || has_model;
        let has_room = lines.len() > 2 && !self.taken.contains(&(y - 1)) && !self.taken.contains(&(y + 1));
        (is_easy && has_room && typed.contains(char::is_alphabetic) && !typed.ends_with(' '))
            .then(|| added(Kind::Gap, Cell::new(0, y), ""))
    }

    /// It stays in its paragraph.
    fn stray(&mut self, y: i32) -> Option<Wound> {
        let (text, length) = (self.text, self.pick(&[-3, -2, -1, 1, 1, 2, 3])?);
        let is_passable = |other: i32| {
            (0..text.line_count()).contains(&other)
                && text.length(other) > 0
                && !self.crowded.contains(&other)
        };
        let is_unique = (0..text.line_count()).all(|other| other == y || text.line(other) != text.line(y));
        let says_something = text.line(y).iter().filter(|letter| letter.is_alphanumeric()).count() >= 3;
        (is_unique && says_something && (y.min(y + length)..=y.max(y + length)).all(is_passable))
            .then(|| Wound { length, ..added(Kind::Stray, Cell::new(0, y), "") })
    }

    /// Notes, filler, debugging and old code that was commented out.
    fn stain(&mut self, y: i32) -> Option<Wound> {
        let (blanks, starts_paragraph) = (self.blanks(y), y > 0 && self.text.length(y - 1) == 0);
        let count = if starts_paragraph { 2 } else { self.pick(&[1, 1, 1, 2, 2, 3])? };
        let lines = match self.syntax.comment_mark() {
            Some(mark) if count > 1 => {
                let old = (y..self.text.line_count()).take(count).map(|y| self.text.written_line(y));
                let old = old.take_while(|line| !line.trim().is_empty());
                old.map(|line| format!("{blanks}{mark} {}", line.trim())).collect()
            }
            Some(mark) => vec![self.debugging(y).unwrap_or(format!("{blanks}{mark} TODO"))],
            None if count > 1 => FILLER_LINES[..count].iter().map(|line| blanks.clone() + line).collect(),
            None => vec![blanks + self.pick(&NOTES)?],
        };
        let wrong = lines.join("\n") + if starts_paragraph { "\n" } else { "" };
        let is_new = |line: &String| !self.text.source().lines().any(|sound| sound == line);
        lines.iter().all(is_new).then(|| added(Kind::Stain, Cell::new(0, y), wrong))
    }

    /// A line that prints a name, if a statement could stand above line `y`.
    fn debugging(&mut self, y: i32) -> Option<String> {
        let name = self.pick(&self.names(y)).filter(|name| self.token(name.at) == Token::Plain)?;
        self.statement(y, &name.text)
    }

    fn statement(&self, y: i32, printed: &str) -> Option<String> {
        let (line, above) =
            (self.text.line(y), self.text.line(y.checked_sub(1).filter(|&above| above >= 0)?));
        let is_inside = self.text.indent(y) > 0
            && line.last() != Some(&',')
            && !matches!(above.last(), Some(',' | '(' | '['));
        let starts_well = self.text.get(self.text.first_non_blank(y)).is_some_and(char::is_alphabetic);
        let is_code = matches!(self.token(self.text.first_non_blank(y)), Token::Plain | Token::Keyword);
        let does_something = line.contains(&'=') || line.contains(&'(');
        // Go and JSON are coloured as JavaScript is, but have no semicolons and no `console`.
        let suits = |print: &String| {
            !print.ends_with(';')
                || self.text.source().contains(
                    ";
",
                )
        };
        let print = self.syntax.print_statement(printed).filter(suits)?;
        (is_inside && starts_well && is_code && does_something).then(|| self.blanks(y) + &print)
    }

    fn wrong_word(&mut self, y: i32) -> Option<Wound> {
        let mix_ups = self.words(y).into_iter().filter_map(|word| {
            let mut pairs = MIX_UPS.split_whitespace().filter_map(|pair| pair.split_once('/'));
            let other =
                pairs.find_map(|(a, b)| (word.text == a).then_some(b).or((word.text == b).then_some(a)))?;
            Some(word.becomes(Kind::Word, other))
        });
        if let Some(wound) = self.pick(&Vec::from_iter(mix_ups)).filter(|_| self.one_in(2)) {
            return Some(wound);
        }
        let word = self.pick(&self.names(y))?;
        let shape = |word: &Piece| {
            (
                word.text.starts_with(char::is_uppercase),
                word.text.ends_with(char::is_uppercase),
                self.token(word.at),
            )
        };
        let mut others = self.of_all_lines(Self::names);
        others.retain(|other| {
            other.text != word.text
                && other.text.len().abs_diff(word.text.len()) <= 2
                && shape(other) == shape(&word)
        });
        Some(word.becomes(Kind::Word, self.pick(&others)?.text))
    }

    fn wrong_letter(&mut self, y: i32) -> Option<Wound> {
        let (line, mut slips, mut typos) = (self.text.line(y), Vec::new(), Vec::new());
        for (x, &letter) in line.iter().enumerate() {
            let Some(piece) = self.piece(y, x, x + 1) else { continue };
            let (before, after) = (x.checked_sub(1).map(|x| line[x]), line.get(x + 1).copied());
            let is_in_word = |letter: Option<char>| letter.is_some_and(words::is_in_word);
            let next_in =
                |ring: &str| ring.find(letter).map(|index| &ring[index + 1..index + 2]).map(String::from);
            let slip = match letter {
                'A'..='Z' if !is_in_word(before) && after.is_some_and(char::is_lowercase) => {
                    Some(letter.to_ascii_lowercase().into())
                }
                '0'..='9' if !is_in_word(after) && !before.is_some_and(char::is_alphabetic) => {
                    next_in("01234567898")
                }
                '<' | '>' | '+' | '-'
                    if self.syntax.is_code() && before == Some(' ') && after == Some(' ') =>
                {
                    next_in("<><+-+")
                }
                _ => None,
            };
            slips.extend(slip.map(|wrong| piece.becomes(Kind::Letter, wrong)));
            if is_in_word(before) && is_in_word(after) && letter.is_ascii_lowercase() {
                typos.extend(next_in("aeiouimnm").map(|wrong| piece.becomes(Kind::Letter, wrong)));
                let swapped = self
                    .piece(y, x, x + 2)
                    .filter(|_| after.is_some_and(|next| next != letter && next.is_lowercase()));
                typos.extend(
                    swapped
                        .filter(|_| x % 3 == 0)
                        .map(|pair| pair.becomes(Kind::Letter, String::from_iter(pair.text.chars().rev()))),
                );
            }
        }
        let choices = if slips.is_empty() || self.one_in(3) { typos } else { slips };
        self.pick(&choices)
    }

    /// A word, an argument, or the end of the line.
    fn hole(&mut self, y: i32) -> Option<Wound> {
        let (line, words) = (self.text.line(y), self.words(y));
        let mut inner = Vec::new();
        for word in &words {
            let (start, end) = (word.at.x as usize, word.at.x as usize + word.text.len());
            let is_first = start == self.text.indent(y) as usize;
            if matches!(line[end..], [' ', next, ..] if next.is_alphabetic())
                && (is_first || line[start - 1] == ' ')
            {
                inner.extend(self.piece(y, start, end + 1));
            } else if line[..start].ends_with(&[',', ' ']) && matches!(line.get(end), Some(')' | ']')) {
                inner.extend(self.piece(y, start - 2, end));
            }
        }
        let last_word = line
            .iter()
            .rposition(|&letter| letter == ' ')
            .filter(|&x| x > self.text.indent(y) as usize && line[x - 1] != ' ');
        let tail = last_word
            .and_then(|x| self.piece(y, x, line.len()))
            .filter(|tail| (2..=10).contains(&tail.text.len()));
        let ends = Vec::from_iter(tail.into_iter().chain(self.last_mark(y)));
        let choices = if inner.is_empty() || self.one_in(3) { ends } else { inner };
        Some(self.pick(&choices)?.becomes(Kind::Hole, ""))
    }

    /// The mark that ends a statement or a sentence.
    fn last_mark(&self, y: i32) -> Option<Piece> {
        let line = self.text.line(y);
        let has_one = matches!(line, [.., before, ';' | ',' | '.' | ':'] if !before.is_whitespace());
        has_one.then(|| self.piece(y, line.len() - 1, line.len()))?
    }

    /// What stands inside each pair of quotes, and each innermost pair of brackets.
    fn enclosed(&self, y: i32) -> Vec<Piece> {
        let (line, mut pieces, mut x) = (self.text.line(y), Vec::new(), 0);
        while x < line.len().min(FARTHEST) {
            let is_string = || self.token(Cell::new(x as i32, y)) == Token::String;
            let ends: &[char] = match line[x] {
                '"' => &['"'],
                '\'' if is_string() => &['\''],
                '(' => &[')', '(', '"', '\''],
                '[' => &[']', '[', '"', '\''],
                _ => &[],
            };
            x += 1;
            let end = line[x..].iter().position(|letter| ends.contains(letter)).map(|length| x + length);
            if let Some(end) = end.filter(|&end| line[end] == ends[0]) {
                pieces.extend(
                    self.piece(y, x, end)
                        .filter(|piece| piece.text.len() >= 3 && piece.text.trim() == piece.text),
                );
                x = end + 1;
            }
        }
        pieces
    }

    fn cocoon(&mut self, y: i32) -> Option<Wound> {
        let is_short = |piece: &Piece| piece.text.len() <= LONGEST_PHRASE + 4;
        let piece = self.pick(&Vec::from_iter(self.enclosed(y).into_iter().filter(is_short)))?;
        let opener = |piece: &Piece| self.text.get(Cell::new(piece.at.x - 1, piece.at.y));
        let mut others = self.of_all_lines(Self::enclosed);
        // A single word would be a moth's, and `cw` would mend it.
        let is_phrase =
            |other: &Piece| !other.text.chars().all(words::is_in_word) && other.text.len() <= LONGEST_LINE;
        others
            .retain(|other| opener(other) == opener(&piece) && other.text != piece.text && is_phrase(other));
        let filler = if self.syntax.is_code() { "foo, bar" } else { "lorem ipsum" };
        Some(piece.becomes(Kind::Cocoon, self.pick(&others).map_or(filler.into(), |other| other.text)))
    }

    /// From each word but the first to the line's end.
    fn tails(&self, y: i32) -> Vec<Piece> {
        let line = self.text.line(y);
        let starts = (self.text.indent(y) as usize + 2..line.len())
            .filter(|&x| line[x - 1] == ' ' && line[x].is_alphanumeric());
        starts
            .filter(|x| line.len() - x <= LONGEST_LINE && line.last() != Some(&' '))
            .filter_map(|x| self.piece(y, x, line.len()))
            .collect()
    }

    /// The end of another line stands for this one's, or a remark follows it.
    fn burn(&mut self, y: i32) -> Option<Wound> {
        let mut tails = self.tails(y);
        tails.retain(|tail| (3..=LONGEST_PHRASE).contains(&tail.text.len()));
        let tail = self.pick(&tails)?;
        if let Some(mark) = self.syntax.comment_mark().filter(|_| self.one_in(4)) {
            return Some(added(
                Kind::Burn,
                Cell::new(self.text.length(y), y),
                format!(" {mark} FIXME: why?"),
            ));
        }
        let mut others = self.of_all_lines(Self::tails);
        let first_word =
            |piece: &Piece| piece.text.split(|letter| !words::is_in_word(letter)).next().map(String::from);
        others.retain(|other| {
            self.token(other.at) == self.token(tail.at)
                && other.at.y != y
                && other.text.contains(' ')
                && first_word(other) != first_word(&tail)
        });
        Some(tail.becomes(Kind::Burn, self.pick(&others)?.text))
    }

    /// A doubled word or letter, or an argument too many.
    fn blot(&mut self, y: i32) -> Option<Wound> {
        let word = self.pick(&self.words(y)).filter(|word| word.text.len() >= 2)?;
        let [before, after] =
            [-1, word.text.len() as i32].map(|right| self.text.get(Cell::new(word.at.x + right, y)));
        let middle = word.text.len() / 2;
        Some(match (before, after) {
            (Some('('), _) if self.syntax.is_code() => {
                added(Kind::Blot, word.at, format!("{}, ", self.pick(&STALE_NAMES)?))
            }
            (Some(' ') | None, Some(' ')) => added(Kind::Blot, word.at, format!("{} ", word.text)),
            _ => added(Kind::Blot, Cell::new(word.at.x + middle as i32, y), &word.text[middle..=middle]),
        })
    }

    fn slip(&mut self, y: i32) -> Option<Wound> {
        let (columns, step) = (self.text.column(self.text.first_non_blank(y)), self.indent.step());
        let wrong = self.indent.blanks(if columns >= step && self.one_in(2) {
            columns - step
        } else {
            columns + step
        });
        (self.blanks(y) == self.indent.blanks(columns))
            .then(|| Wound { length: self.text.indent(y), ..added(Kind::Slip, Cell::new(0, y), wrong) })
    }

    fn add_swarm(&mut self) {
        let mut kinds = [Kind::Word, Kind::Stain, Kind::Blot, Kind::Hole];
        kinds.rotate_left([0, 0, 0, 0, 1, 3][self.random.below(6)]);
        for kind in kinds.into_iter().filter(|&kind| self.syllabus.has(kind)) {
            let lines = self.free_lines();
            let swarm =
                self.swarm(kind, &lines).filter(|swarm| swarm.iter().all(|wound| self.is_curable(wound)));
            if let Some(swarm) = swarm {
                return swarm.into_iter().for_each(|wound| self.keep(wound));
            }
        }
    }

    fn swarm(&mut self, kind: Kind, lines: &[i32]) -> Option<Vec<Wound>> {
        let (source, is_code) = (self.text.source(), self.syntax.is_code());
        let luck = self.random.below(60);
        let unused = |words: &[&'static str]| {
            words
                .iter()
                .cycle()
                .skip(luck)
                .take(words.len())
                .copied()
                .find(|word| !source.contains(word.trim()))
        };
        let alike = |pieces: &[Piece], model: &Piece| {
            let mut same =
                pieces.iter().filter(|piece| piece.text == model.text).cloned().collect::<Vec<_>>();
            same.dedup_by_key(|piece| piece.at.y);
            (same.len() >= SWARM).then_some(same)
        };
        let mut wounds: Vec<Wound> = match kind {
            // A name that was changed, or a typo that the fingers always make.
            Kind::Word => {
                let names = Vec::from_iter(lines.iter().flat_map(|&y| self.names(y)));
                let same = names.iter().find_map(|name| alike(&names, name))?;
                let mut typo = Vec::from_iter(same[0].text.chars());
                typo.swap(1, 2);
                let typo = Some(String::from_iter(typo)).filter(|typo| !source.contains(typo));
                let wrong = if is_code { unused(&STALE_NAMES).map(String::from) } else { typo }?;
                same.iter().map(|name| name.becomes(kind, &wrong)).collect()
            }
            Kind::Hole => {
                let marks = Vec::from_iter(lines.iter().filter_map(|&y| self.last_mark(y)));
                marks
                    .iter()
                    .find_map(|mark| alike(&marks, mark))?
                    .iter()
                    .map(|mark| mark.becomes(kind, ""))
                    .collect()
            }
            // The fillers are English.
            Kind::Blot if !is_code && source.contains(" the ") => {
                let filler = unused(&FILLERS)?;
                let is_inside = |word: &Piece| {
                    word.text.len() > 3
                        && word.text.starts_with(char::is_lowercase)
                        && self.text.get(Cell::new(word.at.x - 1, word.at.y)) == Some(' ')
                };
                lines
                    .iter()
                    .filter_map(|&y| self.names(y).into_iter().find(is_inside))
                    .map(|word| added(kind, word.at, filler))
                    .collect()
            }
            Kind::Stain => {
                let statements = lines
                    .iter()
                    .filter_map(|&y| Some(added(kind, Cell::new(0, y), self.statement(y, "\"here\"")?)));
                statements.collect()
            }
            _ => return None,
        };
        wounds.truncate(SWARM);
        (wounds.len() == SWARM).then_some(wounds)
    }
}
