//! The help page: motions, rules and the score.

use super::{dungeon, outcome, words, MENU};
use crate::{
    art::atlas::Sprite,
    rules::{
        maze::{Allowed, Score, Size},
        time::SECOND,
    },
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{form::Form, input::Input, locale::tr, painter::Ui},
};

pub struct MazeHelp;

fn keys(form: &mut Form, names: &str, meaning: &str) {
    form.key_row(names, &tr!(form.lang, meaning));
}

/// The motions that are allowed, a row to each kind.
pub fn motions(form: &mut Form, allowed: Allowed) {
    let rows = [
        (true, "h j k l", "maze.keys.steps"),
        (allowed.largest_count > 0, "5j", "maze.keys.counts"),
        (allowed.line, "0 $", "maze.keys.line"),
        (allowed.column, "gg G", "maze.keys.column"),
        (allowed.row, "7G", "maze.keys.row"),
        (allowed.repeat, ".", "maze.keys.repeat"),
    ];
    for (_, names, meaning) in rows.into_iter().filter(|row| row.0) {
        keys(form, names, meaning);
    }
}

impl Scene for MazeHelp {
    type Action = ();

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, _: &Actions<()>) {
        dungeon::backdrop(ui);
        let lang = ui.lang;
        ui.page(&tr!(lang, "maze.help"), &|form| {
            form.section(&tr!(lang, "maze.help.motions"));
            motions(form, Allowed::ALL);
            keys(form, "^", "maze.keys.caret");
            keys(form, "Esc", "maze.keys.escape");
            keys(form, "p q", "maze.keys.pause");
            form.section(&tr!(lang, "maze.help.rules"));
            for (sprite, rule) in [("maze_hero", "walls"), ("maze_key", "key"), ("maze_exit", "exit")] {
                form.pictured(Sprite::named(sprite), &tr!(lang, &format!("maze.help.{rule}")));
            }
            form.text(&tr!(lang, "maze.help.margins"));
            form.section(&tr!(lang, "play.vimium.title"));
            form.text(&tr!(lang, "play.vimium"));
            form.section(&tr!(lang, "maze.score"));
            form.text(&tr!(lang, "maze.help.par"));
            form.text(&tr!(lang, "maze.help.formula"));
            for (size, seconds, keystrokes) in [(Size::SMALL, 60, 80), (Size::LARGE, 180, 200)] {
                let sides = words::sides(size);
                form.section(&tr!(
                    lang,
                    "maze.help.example",
                    size = sides,
                    seconds = seconds,
                    keys = keystrokes
                ));
                let area = (size.rows() * size.columns()) as u32;
                outcome::score_parts(form, Score::new(area, seconds * SECOND, keystrokes));
            }
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<()> {
        match input {
            Input::Press(press) if matches!(press.vim_key(), Some('?' | 'q' | 'Q')) => Next::POP,
            _ => Next::Pass,
        }
    }
}
