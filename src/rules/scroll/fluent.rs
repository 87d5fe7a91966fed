//! The fluent answer: the route that costs a practised person the least typing, looking and counting.
//!
//! Such a person first gets to the line, then looks again and moves along it. So a route is one way to
//! *arrive* on the line, and then a few moves in it. Only moves that aim at something in plain sight are
//! tried, and every one is run by the real motions before it is believed.

use super::{cursor::Cursor, words, Answer, Command, Family, Mode, Motion, Text};
use crate::rules::{
    grid::Cell,
    vim::{Editor, Window},
};

/// What is taken to be on the screen, each way from the cursor.
pub const SCREEN_LINES: i32 = 12;
pub const SCREEN_COLUMNS: i32 = 60;

// Efforts, in tenths of a key.
const KEY: u32 = 10;
/// Choosing a move, as against pressing the same key again.
const CHOICE: u32 = 7;
/// Checking where `;` or `n` has landed. It is paid once more for each link of a chain.
const CHECK: u32 = 5;
/// Seeing that a jump would serve from some other place near the cursor.
const DETOUR: u32 = 10;
/// Going past the goal and coming back.
const OVERSHOOT: u32 = 8;
/// Knowing a line's number or a word's spelling when it is off the screen.
const UNSEEN: u32 = 12;
/// What a route is let off for using a motion that is being learnt. It is less than any move costs.
const FAVOUR: u32 = 14;

const MOST_MOVES_IN_LINE: usize = 3;
const MOST_REPEATS: usize = 3;
/// A search has this many letters, unless the word has fewer or its start comes up on the way.
const SEARCH_LETTERS: usize = 3;
const MOST_SEARCH_LETTERS: usize = 10;

/// A fluent way from `from` to any cell of the text, with nothing that is taught after `taught`.
/// It lands in Vim and in Neovim, and types only ASCII.
pub fn route(text: &Text, from: &Cursor, to: Cell, taught: Family) -> Answer {
    Answer(Planner { text, to, taught, favoured: &[] }.cheapest(from).commands)
}

/// The same in a game, where Ctrl+O may lead back there, and a lesson or a drill favours its own motions.
pub fn answer(text: &Text, from: &Window, to: Cell, mode: &Mode, taught: Family) -> Answer {
    let all = Motion::ALL.iter().chain(Motion::EXTRA).copied();
    let favoured = match mode {
        Mode::Lesson(family) => all.filter(|motion| motion.family() == *family).collect(),
        Mode::Drill(motions) => motions.clone(),
        _ => Vec::new(),
    };
    let route = Planner { text, to, taught, favoured: &favoured }.cheapest(&from.cursor);
    let back = plain(Motion::JumpBack);
    let is_an_end = route.commands == [plain(Motion::Top)] || route.commands == [plain(Motion::Bottom)];
    if back.needs() <= taught && !is_an_end && !is_on_screen(from.at(), to) {
        let [vim, neovim] = Editor::ALL.map(|editor| {
            let mut window = from.clone();
            window.cursor.editor = editor;
            (1..=MOST_REPEATS).find(|_| {
                window.run(text, &back);
                window.at() == to
            })
        });
        let is_easier = |&times: &usize| (KEY + CHECK) * times as u32 <= route.effort;
        if let Some(times) = vim.filter(|_| vim == neovim).filter(is_easier) {
            return Answer(vec![back; times]);
        }
    }
    Answer(route.commands)
}

pub fn is_on_screen(from: Cell, to: Cell) -> bool {
    (to.y - from.y).abs() <= SCREEN_LINES && (to.x - from.x).abs() <= SCREEN_COLUMNS
}

#[derive(Clone)]
struct Route {
    cursor: Cursor,
    commands: Vec<Command>,
    effort: u32,
    moves_in_line: usize,
}

impl Route {
    fn at(&self) -> Cell {
        self.cursor.at()
    }
}

#[derive(Clone, Copy)]
struct Planner<'a> {
    text: &'a Text,
    to: Cell,
    taught: Family,
    favoured: &'a [Motion],
}

impl Planner<'_> {
    fn cheapest(self, from: &Cursor) -> Route {
        let start = Route { cursor: from.clone(), commands: Vec::new(), effort: 0, moves_in_line: 0 };
        let mut arrivals = self.by_lines(&start);
        arrivals.extend(self.by_paragraphs(&start));
        arrivals.extend(self.by_line_number(&start));
        arrivals.extend(self.by_next_line(&start));
        arrivals.extend(self.by_remembered_find(&start));
        arrivals.extend(self.by_remembered_search(&start));
        arrivals.extend(self.by_star(&start));
        arrivals.extend(self.by_search(&start));
        arrivals.extend(self.by_bracket(&start));
        self.finish(arrivals).expect("a count of lines and a count of steps reach any cell")
    }

    /// Dijkstra's search along the goal's line, from routes that have arrived on it.
    fn finish(self, mut open: Vec<Route>) -> Option<Route> {
        let is_favoured =
            |route: &Route| route.commands.iter().any(|command| self.favoured.contains(&command.motion));
        let rank = |route: &Route| route.effort + if is_favoured(route) { 0 } else { FAVOUR };
        let mut visited = Vec::new();
        loop {
            let route = open.remove((0..open.len()).min_by_key(|&index| rank(&open[index]))?);
            if route.at() == self.to {
                return Some(route);
            }
            if route.at().y != self.to.y || visited.contains(&route.at().x) {
                continue;
            }
            visited.push(route.at().x);
            open.extend(self.by_steps(&route));
            if route.moves_in_line < MOST_MOVES_IN_LINE {
                open.extend(self.along_line(&route));
            }
        }
    }

    /// `route` and one more move, unless that is untaught, goes nowhere, or leaves the goal.
    fn then(self, route: &Route, commands: &[Command], looking: u32) -> Option<Route> {
        if commands.iter().any(|command| command.needs() > self.taught) {
            return None;
        }
        let cursor = self.run(route.cursor.clone(), commands).filter(|cursor| cursor.at() != route.at())?;
        let keys: u32 = commands.iter().map(keystrokes).sum();
        Some(Route {
            cursor,
            commands: [&route.commands, commands].concat(),
            effort: route.effort + CHOICE + KEY * keys + looking,
            moves_in_line: route.moves_in_line,
        })
    }

    fn run(self, mut cursor: Cursor, commands: &[Command]) -> Option<Cursor> {
        for command in commands {
            let was_there = cursor.at() == self.to;
            cursor.run(self.text, command);
            if was_there && cursor.at() != self.to {
                return None;
            }
        }
        Some(cursor)
    }

    /// Runs `first`, and then `again` as often as it takes to land on `cell`, never passing it or wrapping.
    fn chain(self, route: &Route, first: Command, again: Motion, cell: Cell, looking: u32) -> Option<Route> {
        let mut before = route.at();
        let mut route = self.then(route, &[first], looking)?;
        for link in 1..=MOST_REPEATS as u32 {
            if route.at() == cell || !is_between(before, route.at(), cell) {
                break;
            }
            before = route.at();
            route = self.then(&route, &[plain(again)], CHECK * link * link)?;
            route.effort -= CHOICE;
        }
        (route.at() == cell).then_some(route)
    }

    /// `j` or `k`, with the count that the margin shows. One that it doesn't show is a last resort.
    fn by_lines(self, start: &Route) -> Vec<Route> {
        let down = self.to.y - start.at().y;
        let (motion, lines) = (if down > 0 { Motion::Down } else { Motion::Up }, down.unsigned_abs());
        let commands = match lines {
            0 => return vec![start.clone()],
            _ if lines == 1 || self.taught < Family::Counts => vec![plain(motion); lines as usize],
            _ => vec![Command::new(motion, Some(lines))],
        };
        let subtracting = if down.abs() > SCREEN_LINES { 8 * UNSEEN } else { 0 };
        Vec::from_iter(self.then(start, &commands, subtracting))
    }

    /// To an empty line in sight, and off it. There is no number to read, so it is a little easier than `5j`.
    fn by_paragraphs(self, start: &Route) -> Vec<Route> {
        let motion = if self.to.y > start.at().y { Motion::Paragraph } else { Motion::ParagraphBack };
        let mut routes = Vec::new();
        for times in (1..=2).filter(|_| self.to.y != start.at().y) {
            let Some(mut gap) = self.then(start, &vec![plain(motion); times], 0) else { break };
            if !self.text.line(gap.at().y).is_empty() || (gap.at().y - start.at().y).abs() > SCREEN_LINES {
                break;
            }
            let off = match self.to.y - gap.at().y {
                0 => return vec![gap],
                1 if self.to.x > 0 && self.to == self.text.first_non_blank(self.to.y) => Motion::Word,
                1 => Motion::Down,
                -1 => Motion::Up,
                _ => continue,
            };
            gap.effort -= CHOICE + 1;
            let is_roundabout = (self.to.y - start.at().y).abs() <= if off == Motion::Up { 3 } else { 2 };
            routes.extend(self.then(&gap, &[plain(off)], if is_roundabout { CHECK } else { 0 }));
        }
        routes
    }

    /// Neovim keeps the column after `gg` and `G`, so `^` or `$` follows wherever the editors would part.
    fn by_line_number(self, start: &Route) -> Vec<Route> {
        let (jump, looking) = match self.to.y {
            y if y == start.at().y => return Vec::new(),
            0 => (plain(Motion::Top), 2),
            y if y == self.text.line_count() - 1 => (plain(Motion::Bottom), 4),
            y if (y - start.at().y).abs() <= SCREEN_LINES => return Vec::new(),
            y => (Command::new(Motion::Bottom, Some(y as u32 + 1)), UNSEEN),
        };
        let mut routes = Vec::new();
        for edge in [None, Some(Motion::FirstNonBlank), Some(Motion::LineEnd)] {
            let commands: Vec<Command> = [jump.clone()].into_iter().chain(edge.map(plain)).collect();
            let [vim, neovim] = Editor::ALL.map(|editor| {
                let mut cursor = start.cursor.clone();
                cursor.editor = editor;
                commands.iter().for_each(|command| cursor.run(self.text, command));
                cursor.place
            });
            routes.extend(self.then(start, &commands, looking).filter(|_| vim == neovim));
        }
        routes
    }

    /// One key that lands on the goal in the line above or below.
    fn by_next_line(self, start: &Route) -> Vec<Route> {
        let motions: &[Motion] = match self.to.y - start.at().y {
            1 => &[Motion::Word, Motion::NextLine],
            -1 => &[Motion::Back, Motion::PreviousLine],
            _ => &[],
        };
        let routes = motions.iter().filter_map(|&motion| self.then(start, &[plain(motion)], 4));
        routes.filter(|route| route.at() == self.to).collect()
    }

    /// `;` or `,`, while the cursor is still by the letter, so that the last find is fresh in the mind.
    fn by_remembered_find(self, start: &Route) -> Vec<Route> {
        let Some(find) = start.cursor.find else { return Vec::new() };
        let beside: &[i32] = if find.motion.family() == Family::Till { &[-1, 1] } else { &[0] };
        let is_found =
            |right| self.text.get(Cell::new(start.at().x + right, start.at().y)) == Some(find.letter);
        if !beside.iter().copied().any(is_found) || !is_on_screen(start.at(), self.to) {
            return Vec::new();
        }
        let mut routes = Vec::new();
        for line in self.by_lines(start) {
            for (motion, looking) in [(Motion::FindAgain, 1), (Motion::FindReversed, 3)] {
                routes.extend(self.chain(&line, plain(motion), motion, self.to, looking));
            }
        }
        routes
    }

    /// `n` or `N`, while the cursor is still on a match. After `*`, another `*` does as well.
    fn by_remembered_search(self, start: &Route) -> Vec<Route> {
        let Some(search) = &start.cursor.search else { return Vec::new() };
        let is_match =
            |cell: Cell| self.text.line(cell.y)[cell.x as usize..].starts_with(&search.pattern.letters);
        if search.pattern.whole_word || !is_match(start.at()) || !is_match(self.to) {
            return Vec::new();
        }
        let is_onward = is_after(start.at(), self.to) == search.forward;
        let motion = if is_onward { Motion::SearchAgain } else { Motion::SearchReversed };
        Vec::from_iter(self.chain(start, plain(motion), motion, self.to, self.unseen(start) / 3))
    }

    /// `*` or `#` to the goal's word, from that word under the cursor or elsewhere in its line.
    fn by_star(self, start: &Route) -> Vec<Route> {
        let Some((goal, word)) = words::word_at(self.text, self.to) else { return Vec::new() };
        let is_same =
            |cell| words::word_at(self.text, cell).filter(|other| other.1 == word && other.0 != goal);
        let from = match is_same(start.at()) {
            Some((own, _)) => Some((own, start.clone())),
            None if start.at().y == self.to.y || word.len() < SEARCH_LETTERS => None,
            None => {
                let Cell { x, y } = start.at();
                let near = (x - SCREEN_COLUMNS..=x + SCREEN_COLUMNS).map(|x| Cell::new(x, y));
                let twins = near.filter(|&cell| self.text.get(cell) == Some(word[0])).filter_map(is_same);
                let twin = twins.map(|twin| twin.0).min_by_key(|cell| (cell.x - x).abs());
                let detour = twin.and_then(|twin| Some((twin, self.detour(start, twin)?)));
                detour.filter(|(_, route)| route.moves_in_line == 1)
            }
        };
        Vec::from_iter(from.and_then(|(own, route)| {
            let motion = if is_after(own, goal) { Motion::Star } else { Motion::StarBack };
            self.chain(&route, plain(motion), Motion::SearchAgain, goal, self.unseen(start) / 3)
        }))
    }

    /// A search for the start of the goal's word, typed until the highlight gets there.
    fn by_search(self, start: &Route) -> Vec<Route> {
        let Some((goal, word)) = words::word_at(self.text, self.to) else { return Vec::new() };
        let is_plain = |&x: &usize| self.is_typable(Cell::new(goal.x + x as i32, goal.y));
        let most = (0..word.len().min(MOST_SEARCH_LETTERS)).take_while(is_plain).count();
        // What is off the screen can't be watched, so the word is spelled out.
        let fewest = if self.unseen(start) > 0 { most } else { SEARCH_LETTERS.min(most) };
        let motion = if is_after(start.at(), goal) { Motion::Search } else { Motion::SearchBack };
        let routes = (fewest.max(2)..=most).filter_map(|length| {
            let search = Command { argument: word[..length].iter().collect(), ..plain(motion) };
            let looking = 8 + self.unseen(start) + if length < SEARCH_LETTERS { KEY } else { 0 };
            self.chain(start, search, Motion::SearchAgain, goal, looking)
        });
        routes.collect()
    }

    /// `%` from the goal's partner, or from before it in its line.
    fn by_bracket(self, start: &Route) -> Vec<Route> {
        let jump = [plain(Motion::Bracket)];
        if !self.text.get(self.to).is_some_and(words::is_bracket) || jump[0].needs() > self.taught {
            return Vec::new();
        }
        let partner = words::partner(self.text, self.to).filter(|&cell| is_on_screen(start.at(), cell));
        let Some(partner) = partner else { return Vec::new() };
        // Nobody leaves for a line that is not on the way to a goal in sight.
        let is_aside = (partner.y - start.at().y) * (self.to.y - partner.y) < 0;
        if is_aside && is_on_screen(start.at(), self.to) {
            return Vec::new();
        }
        let mut routes = Vec::new();
        for line in (Self { to: partner, ..self }).by_lines(start) {
            match line.at().x - partner.x {
                0 => routes.extend(self.then(&line, &jump, 0)),
                ..0 => routes.extend(self.then(&line, &jump, 14 + DETOUR * line.commands.len() as u32)),
                _ => {}
            }
        }
        routes.extend(self.detour(start, partner).and_then(|mut route| {
            // A bracket is easier to notice than a word.
            route.effort -= DETOUR / 2;
            self.then(&route, &jump, 0)
        }));
        routes.retain(|route| route.at() == self.to);
        routes
    }

    /// A plain route to the `cell` from which a jump is made.
    fn detour(self, start: &Route, cell: Cell) -> Option<Route> {
        let planner = Self { to: cell, ..self };
        let mut route = planner.finish(planner.by_lines(start))?;
        self.run(start.cursor.clone(), &route.commands)?;
        route.effort += DETOUR;
        Some(route)
    }

    /// `h` or `l` all the way. Beyond four, the letters must be counted one by one.
    fn by_steps(self, route: &Route) -> Option<Route> {
        let right = self.to.x - route.at().x;
        let (motion, steps) = (if right > 0 { Motion::Right } else { Motion::Left }, right.unsigned_abs());
        let tiring = KEY * route.moves_in_line.saturating_sub(1) as u32;
        if steps <= 2 || self.taught < Family::Counts {
            return self.then(route, &vec![plain(motion); steps as usize], tiring + 2 * steps);
        }
        let counting = if steps <= 4 { 11 * (steps - 1) } else { 14 * steps };
        self.then(route, &[Command::new(motion, Some(steps))], tiring + counting)
    }

    /// The moves in the line that may bring the goal nearer.
    fn along_line(self, route: &Route) -> Vec<Route> {
        let mut routes = self.by_words(route);
        routes.extend(self.by_finds(route));
        routes.retain(|next| next.at().y == self.to.y);
        for next in &mut routes {
            next.effort += if is_between(route.at(), next.at(), self.to) { 0 } else { OVERSHOOT };
        }
        // Nobody goes to the line's edge as an afterthought.
        if route.moves_in_line == 0 {
            let edges = [(Motion::LineEnd, 0), (Motion::LineStart, 1), (Motion::FirstNonBlank, 0)];
            let is_indented = self.text.first_non_blank(self.to.y).x > 0;
            let edges = edges.into_iter().filter(|edge| is_indented || edge.0 != Motion::FirstNonBlank);
            routes.extend(edges.filter_map(|(motion, looking)| self.then(route, &[plain(motion)], looking)));
        }
        for next in &mut routes {
            next.effort += KEY * route.moves_in_line.saturating_sub(1) as u32;
            next.moves_in_line += 1;
        }
        routes
    }

    /// A word motion pressed up to three times. A count is for the lessons that have nothing better.
    fn by_words(self, route: &Route) -> Vec<Route> {
        let motions = if self.to.x > route.at().x {
            [(Motion::Word, 1), (Motion::End, 2), (Motion::BigWord, 3), (Motion::BigEnd, 5)]
        } else {
            [(Motion::Back, 1), (Motion::BigBack, 3), (Motion::BackEnd, 2), (Motion::BigBackEnd, 7)]
        };
        let mut routes = Vec::new();
        for (motion, rarity) in motions {
            if route.commands.last().is_some_and(|last| last.motion == motion) {
                continue;
            }
            for times in 1..=if self.taught < Family::Find { 9 } else { MOST_REPEATS as u32 } {
                let commands = match times {
                    ..=3 => vec![plain(motion); times as usize],
                    _ => vec![Command::new(motion, Some(times))],
                };
                let looking = rarity * times + 8 * times.saturating_sub(2).pow(2);
                let Some(next) = self.then(route, &commands, looking) else { break };
                let is_short = next.at() != self.to && is_between(route.at(), next.at(), self.to);
                routes.push(next);
                if !is_short {
                    break;
                }
            }
        }
        routes
    }

    /// A find of the goal's own letter, of the first of its word, or of a mark close by that stands out.
    fn by_finds(self, route: &Route) -> Vec<Route> {
        let (at, to) = (route.at(), self.to);
        let (find, till, step) = if to.x > at.x {
            (Motion::Find, Motion::Till, 1)
        } else {
            (Motion::FindBack, Motion::TillBack, -1)
        };
        let beside = |right: i32| Cell::new(to.x + right, to.y);
        let is_mark = |cell: &Cell| self.text.get(*cell).is_some_and(|letter| letter.is_ascii_punctuation());
        // Each is a motion, the cell whose letter it names, and where it lands.
        let mut aims = vec![(find, to, to)];
        aims.extend(Some(beside(step)).filter(is_mark).map(|mark| (till, mark, to)));
        let word = words::word_at(self.text, to).map(|word| word.0).filter(|&start| start != to);
        let marks = [beside(-1), beside(-2)].into_iter().filter(is_mark);
        aims.extend(word.into_iter().chain(marks).map(|cell| (find, cell, cell)));
        let routes = aims.into_iter().filter_map(|(motion, named, landing)| {
            let distance = (named.x - at.x) * step;
            if !(1..=SCREEN_COLUMNS).contains(&distance) || !self.is_typable(named) {
                return None;
            }
            let looking = self.spotting(named, distance as u32) + if motion == till { 2 } else { 0 };
            let command = Command { argument: self.text.get(named)?.into(), ..plain(motion) };
            self.chain(route, command, Motion::FindAgain, landing, looking)
        });
        routes.collect()
    }

    /// How hard it is to pick out a cell's letter: least for a mark, a digit or a capital, most inside a word.
    fn spotting(self, cell: Cell, distance: u32) -> u32 {
        let is_small = |x| self.text.get(Cell::new(x, cell.y)).is_some_and(char::is_lowercase);
        match (is_small(cell.x - 1), is_small(cell.x)) {
            (_, false) => 1 + distance / 20,
            (false, true) => 3 + distance / 10,
            (true, true) => 6 + distance / 8,
        }
    }

    fn is_typable(self, cell: Cell) -> bool {
        self.text.get(cell).is_some_and(|letter| letter.is_ascii_graphic()) && !self.text.is_marked(cell)
    }

    fn unseen(self, start: &Route) -> u32 {
        if is_on_screen(start.at(), self.to) {
            0
        } else {
            UNSEEN
        }
    }
}

fn plain(motion: Motion) -> Command {
    Command::new(motion, None)
}

fn keystrokes(command: &Command) -> u32 {
    command.to_string().len() as u32
}

/// In reading order.
fn is_after(from: Cell, cell: Cell) -> bool {
    (cell.y, cell.x) > (from.y, from.x)
}

/// Whether `cell` is on the way from `from` to `to`, or is `to`.
fn is_between(from: Cell, cell: Cell, to: Cell) -> bool {
    cell == to || (is_after(from, cell) == is_after(from, to) && is_after(cell, to) == is_after(from, to))
}
