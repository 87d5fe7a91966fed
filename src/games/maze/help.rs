//! The help pages: motions, rules and the score.

use super::{
    diagram::DIAGRAMS,
    hall::{self, Quest},
    outcome, words, MENU,
};
use crate::{
    art::atlas::Sprite,
    rules::{
        maze::{Allowed, Score, Size},
        time::SECOND,
    },
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{
        form::Form,
        input::Input,
        locale::tr,
        painter::{Ui, GAP},
        text::Style,
    },
};

const WIDTH: f32 = 760.0;

#[derive(Clone, Copy, Default, Hash, PartialEq)]
pub enum Tab {
    #[default]
    Motions,
    Rules,
    Score,
}

#[derive(Default)]
pub struct MazeHelp(Tab);

/// The motions that are allowed, a row to each kind.
pub fn motion_rows(form: &mut Form, allowed: Allowed) {
    for diagram in DIAGRAMS.iter().filter(|diagram| (diagram.is_allowed)(allowed)) {
        form.key_row(diagram.keys, &tr!(form.lang, diagram.meaning));
    }
}

fn fill_motions(form: &mut Form) {
    let (lang, style) = (form.lang, Style::BODY.centered());
    let side = if form.width > 600.0 { 192.0 } else { 144.0 };
    let meaning = |index: usize| tr!(lang, DIAGRAMS[index].meaning);
    form.grid(
        DIAGRAMS.len(),
        side + GAP,
        &|ui, index, width| side + GAP + ui.text_height(&meaning(index), width, style),
        &|ui, index, mut rect| {
            DIAGRAMS[index].draw(ui, rect.cut_top(side + GAP).centered(side, side));
            ui.describe(DIAGRAMS[index].keys);
            ui.text(&meaning(index), rect.cut_top(ui.text_height(&meaning(index), rect.w, style)), style);
        },
    );
    for (keys, meaning) in [("^", "maze.keys.caret"), ("Esc", "maze.keys.escape"), ("p q", "maze.keys.pause")]
    {
        form.key_row(keys, &tr!(lang, meaning));
    }
}

fn fill_rules(form: &mut Form) {
    let lang = form.lang;
    form.banner(120.0, &|ui, rect| _ = hall::quest(ui, rect, Quest::default()));
    let rules =
        [("maze_hero", "walls"), ("maze_key", "key"), ("maze_exit", "exit"), ("icon_grid", "margins")];
    for (sprite, rule) in rules {
        form.pictured(Sprite::named(sprite), &tr!(lang, &format!("maze.help.{rule}")));
    }
    form.section(&tr!(lang, "play.vimium.title"));
    form.styled(&tr!(lang, "play.vimium"), Style::BODY.color(form.ui.theme.dim));
}

fn fill_score(form: &mut Form) {
    let lang = form.lang;
    form.banner(120.0, &|ui, rect| _ = hall::quest(ui, rect, Quest { has_key: true, part: 0.5 }));
    form.pictured(Sprite::named("icon_keyboard"), &tr!(lang, "maze.help.par"));
    form.pictured(Sprite::named("icon_trophy"), &tr!(lang, "maze.help.formula"));
    for (size, seconds, keys) in [(Size::SMALL, 60, 80), (Size::LARGE, 180, 200)] {
        form.section(&tr!(
            lang,
            "maze.help.example",
            size = words::sides(size),
            seconds = seconds,
            keys = keys
        ));
        let area = (size.rows() * size.columns()) as u32;
        outcome::score_parts(form, Score::new(area, seconds * SECOND, keys));
    }
}

impl Scene for MazeHelp {
    type Action = Tab;

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Tab>) {
        hall::backdrop(ui);
        let lang = ui.lang;
        let tabs = [
            (Tab::Motions, "maze.help.motions"),
            (Tab::Rules, "maze.help.rules"),
            (Tab::Score, "maze.score"),
        ];
        let below = ui.titled_header(&tr!(lang, "maze.help"));
        ui.sheet(below, WIDTH, (0.5, 0.0), &|form| {
            form.buttons(
                tabs.map(|(tab, name)| actions.button(tr!(lang, name), tab).selected(tab == self.0)).into(),
            );
            match self.0 {
                Tab::Motions => fill_motions(form),
                Tab::Rules => fill_rules(form),
                Tab::Score => fill_score(form),
            }
        });
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Next<Tab> {
        match input {
            Input::Press(press) if matches!(press.vim_key(), Some('?' | 'q' | 'Q')) => Next::POP,
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, tab: Tab, _: &mut Context) -> Next<Tab> {
        self.0 = tab;
        Next::Stay
    }
}
