//! Lessons: small designed mazes, untimed, that may hold some motions back.

use super::{
    board::Board,
    motion::{Allowed, LARGEST_COUNT},
};
use crate::rules::{
    fault::Fault,
    fields::{Document, Field, Table, Writer},
    grid::{Cell, Grid},
};
use std::sync::LazyLock;

macro_rules! lessons {
    ($($name:literal)*) => {
        [$(($name, embedded!("levels/maze/", $name, ".toml"))),*]
    };
}

/// Each lesson's name and file, in teaching order.
const LESSONS: [(&str, &str); 7] = lessons!("steps" "counts" "line" "column" "row" "repeat" "together");
pub const FIELDS: [&str; 5] = ["lesson", "motions", "largest_count", "map", "built_in"];
const MOTIONS: [&str; 4] = ["line", "column", "row", "repeat"];
/// The entrance, the key and the exit.
const MARKS: [char; 3] = ['S', 'K', 'E'];
/// A lesson may be one open room, where par costs far more than in a maze of that size.
const LONGEST_SIDE: usize = 41;
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    name: String,
    board: Board,
}

impl Lesson {
    pub const COUNT: usize = LESSONS.len();

    /// The name of a built-in lesson, counted from 0.
    pub fn name_of(index: usize) -> &'static str {
        LESSONS[index].0
    }

    pub(super) fn built_in(index: usize) -> Self {
        Document::parse(LESSONS[index].1).and_then(|file| Self::read(file.root())).expect("the tests read it")
    }

    /// The keys that stand for a built-in lesson on the map.
    pub fn emblem(index: usize) -> &'static str {
        static EMBLEMS: LazyLock<[String; Lesson::COUNT]> = LazyLock::new(|| {
            let emblem =
                |file: Document| Ok(file.root().need("built_in")?.table()?.need("emblem")?.text()?.into());
            LESSONS.map(|(_, text)| Document::parse(text).and_then(emblem).expect("the tests read it"))
        });
        &EMBLEMS[index]
    }

    /// Which built-in lesson has this one's name.
    pub fn index(&self) -> Option<usize> {
        LESSONS.iter().position(|lesson| lesson.0 == self.name)
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn read(file: Table) -> Result<Self, Fault> {
        let name = file.need("lesson")?.text()?;
        if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            return Err(Fault::new("fault.maze_name").with("text", name).with("most", LONGEST_NAME));
        }
        let mut listed = [false; MOTIONS.len()];
        for word in file.list("motions")? {
            listed[word.one_of(&MOTIONS)?] = true;
        }
        let [line, column, row, repeat] = listed;
        let largest_count =
            file.get("largest_count").map_or(Ok(0), Field::count)?.min(LARGEST_COUNT.into()) as u16;
        let board =
            read_map(file.need("map")?.text()?, Allowed { largest_count, line, column, row, repeat })?;
        Ok(Self { name: name.into(), board })
    }

    pub(super) fn write(&self, file: &mut Writer) {
        let Board { entrance, key, exit, allowed, .. } = self.board;
        let motions = MOTIONS.into_iter().zip([allowed.line, allowed.column, allowed.row, allowed.repeat]);
        let mut rows = self.board.rows();
        for (cell, mark) in [entrance, key, exit].into_iter().zip(MARKS) {
            let x = cell.x as usize;
            rows[cell.y as usize].replace_range(x..x + 1, &mark.to_string());
        }
        file.text("lesson", &self.name);
        file.value(
            "motions",
            motions.filter_map(|(word, listed)| listed.then_some(word)).collect::<Vec<_>>(),
        );
        file.value("largest_count", allowed.largest_count);
        file.map("map", &rows);
    }
}

fn read_map(map: &str, allowed: Allowed) -> Result<Board, Fault> {
    let rows: Vec<&str> = map.split_whitespace().take(LONGEST_SIDE + 1).collect();
    let width = rows.first().map_or(0, |row| row.chars().count());
    if width.max(rows.len()) > LONGEST_SIDE || rows.iter().any(|row| row.chars().count() != width) {
        return Err(Fault::new("fault.maze_shape").with("most", LONGEST_SIDE));
    }
    let mut open = Grid::new(width as i32, rows.len() as i32, false);
    let mut marked = [Cell::default(); MARKS.len()];
    let mut found = [0; MARKS.len()];
    for (cell, symbol) in open.cells().zip(rows.concat().chars()) {
        open[cell] = symbol != '#';
        if let Some(mark) = MARKS.iter().position(|&mark| mark == symbol) {
            marked[mark] = cell;
            found[mark] += 1;
        } else if !matches!(symbol, '#' | '.') {
            return Err(Fault::new("fault.maze_symbol").with("symbol", symbol));
        }
        if open[cell] && !cell.neighbours().into_iter().all(|next| open.contains(next)) {
            return Err(Fault::new("fault.maze_wall"));
        }
    }
    if found != [1; MARKS.len()] {
        return Err(Fault::new("fault.maze_marks"));
    }
    let board = Board::new(open, marked, allowed);
    match board.to_key.at(board.entrance).and(board.to_exit.at(board.entrance)) {
        Some(_) => Ok(board),
        None => Err(Fault::new("fault.maze_cut_off")),
    }
}
