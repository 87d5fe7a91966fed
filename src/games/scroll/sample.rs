//! Each lesson as a picture on a slip of parchment: one leap, or a line before and after an edit.

use super::{
    knight::{self, Leap},
    parchment::Parchment,
    runes,
};
use crate::{
    art::{color::Color, geometry::Rect},
    rules::{
        course::Skill,
        grid::Cell,
        scroll::{mending::Lesson, Family},
    },
    ui::painter::Ui,
};

/// In pixels of the text: the least size of a slip.
pub const WIDTH: f32 = 72.0;
pub const HEIGHT: f32 = 44.0;

/// Its text is of no one language.
pub struct Sample {
    pub lines: [&'static str; 2],
    pub from: Cell,
    pub keys: &'static str,
    pub to: Cell,
}

impl Sample {
    pub fn of(family: Family) -> Self {
        let (lines, from, keys, to) = match family {
            Family::Steps => (["do re mi fa", "sol la si"], (0, 0), "lll", (3, 0)),
            Family::Counts => (["abcdef ghij", "klm nop"], (0, 0), "3l", (3, 0)),
            Family::Words => (["tic tac toe", "ping pong"], (0, 0), "w", (4, 0)),
            Family::WordEnds => (["abracadabra", "hocus pocus"], (0, 0), "e", (10, 0)),
            Family::BigWords => (["x.y-z(1) ok", "a+b = c"], (0, 0), "W", (9, 0)),
            Family::Line => (["1 2 3 4 5 6", "7 8 9"], (2, 0), "$", (10, 0)),
            Family::Find => (["zig zag max", "hop hop"], (0, 0), "fx", (10, 0)),
            Family::Till => (["f(alpha, b)", "g(beta)"], (0, 0), "t,", (6, 0)),
            Family::Repeat => (["o la la la", "ha ha"], (0, 0), "fl;", (5, 0)),
            Family::Paragraphs => (["ding dong", ""], (7, 0), "}", (0, 1)),
            Family::Rows => (["I. alpha", "II. beta"], (7, 0), "2G", (0, 1)),
            Family::Brackets => (["(a * (b+c))", "[1, 2]"], (0, 0), "%", (10, 0)),
            Family::Search => (["pi rho tau", "phi chi psi"], (0, 0), "/ps\r", (8, 1)),
            Family::Star => (["sum = 0", "n = 2 * sum"], (0, 0), "*", (8, 1)),
        };
        Self { lines, from: Cell::new(from.0, from.1), keys, to: Cell::new(to.0, to.1) }
    }

    pub fn of_skill(skill: Skill) -> Self {
        let lesson = match skill {
            Skill::Motions(family) => return Self::of(family),
            Skill::Edits(lesson) => lesson,
        };
        let (lines, x, keys) = match lesson {
            Lesson::Erase => (["do r#e mi", "do re mi"], 4, "x"),
            Lesson::Insert => (["do e mi", "do re mi"], 3, "i"),
            Lesson::Append => (["do re m", "do re mi"], 6, "a"),
            Lesson::Open => (["do re mi", "fa sol"], 3, "o"),
            Lesson::Delete => (["do la re mi", "do re mi"], 3, "dw"),
            Lesson::Change => (["do sol mi", "do re mi"], 3, "cw"),
            Lesson::Objects => (["do (sol la)", "do (re)"], 6, "ci("),
            Lesson::Put => (["do re mi", "do re mi"], 3, "yyp"),
            Lesson::Touches => (["do ra mi", "do re mi"], 4, "re"),
            Lesson::Dot => (["do re re re", "do re"], 3, "dw."),
        };
        Self { lines, from: Cell::new(x, 0), keys, to: Cell::new(x, 0) }
    }

    /// Fills `paper`, with the text as large as fits.
    pub fn draw(&self, ui: &mut Ui, paper: Rect) {
        let slip = Parchment::slip(paper, ui.whole((paper.w / WIDTH).min(paper.h / HEIGHT)), (11, 2));
        slip.draw_sheet(ui);
        let letters = (0..)
            .zip(self.lines)
            .flat_map(|(y, line)| (0..).zip(line.chars()).map(move |(x, letter)| (Cell::new(x, y), letter)));
        let is_edit = self.from == self.to;
        let ink = |cell: Cell| if is_edit && cell.y > 0 { Color::MEND_WANTED } else { Color::SCROLL_TEXT };
        letters.clone().for_each(|(cell, letter)| slip.letter(ui, letter, cell, 1, ink(cell)));
        if !is_edit {
            Leap { from: self.from.into(), to: self.to.into() }.draw(ui, &slip, 1.0, knight::TRAIL);
            runes::seal(ui, slip.plate(self.to), 0);
        }
        knight::figure(ui, slip.plate(self.from), 0, self.to.x < self.from.x, Color::WHITE);
        for (cell, letter) in letters.filter(|(cell, _)| [self.from, self.to].contains(cell)) {
            slip.letter(ui, letter, cell, 1, Color::WHITE);
        }
    }

    /// Beside the keys that make the leap or the edit.
    pub fn draw_with_keys(&self, ui: &mut Ui, mut rect: Rect) {
        let keys = rect.cut_left(ui.keys_width(self.keys, 3.0).max(40.0) + 44.0);
        ui.fill(keys, ui.theme.button);
        ui.ivory_key(self.keys, keys.center(), 3.0);
        self.draw(ui, rect);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        game::Game,
        keys::Input,
        scroll::{
            mending::{self, Mending},
            Scroll, Setup,
        },
    };

    #[test]
    fn every_edit_gives_the_second_line_of_its_sample() {
        let typed = ["", "r", "i", "fa sol", "", "re", "re", "", "", ""];
        for (lesson, typed) in Lesson::ALL.into_iter().zip(typed) {
            let Sample { lines, from, keys, .. } = Sample::of_skill(Skill::Edits(lesson));
            let mut game = Mending::start(&mending::Setup::free("", lines[0], Default::default()).unwrap());
            game.apply(&Input::Keys(format!("{}l{keys}{typed}", from.x)));
            assert_eq!(game.text().source().lines().last(), Some(lines[1]), "{keys}");
        }
    }

    #[test]
    fn every_sample_lands_where_the_rules_do() {
        for family in Family::ALL {
            let Sample { lines, from, keys, to } = Sample::of(family);
            let text = format!("{}\n{}\nand enough words to play on", lines[0], lines[1]);
            let mut game = Scroll::start(&Setup::own("", &text, 1).unwrap());
            game.apply(&Input::Keys(format!("{}G0{}", from.y + 1, "l".repeat(from.x as usize))));
            assert_eq!(game.at(), from);
            game.apply(&Input::Keys(keys.into()));
            assert_eq!(game.at(), to, "{keys}");
        }
    }
}
