//! The help pages: motions, rules and the score.

use super::{
    diagram::DIAGRAMS,
    hall::{self, Quest},
    outcome, words, MENU,
};
use crate::{
    art::atlas::Sprite,
    rules::{
        maze::{Score, Size},
        time::SECOND,
    },
    scene::help::{Help, HelpPages},
    ui::{form::Form, locale::tr, painter::GAP, text::Style},
};

const WIDTH: f32 = 760.0;

pub fn scene() -> Help {
    Help::new(HelpPages {
        kind: MENU,
        backdrop: hall::backdrop,
        width: WIDTH,
        pages: &[
            ("maze.help.motions", fill_motions),
            ("maze.help.rules", fill_rules),
            ("maze.score", fill_score),
        ],
    })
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
