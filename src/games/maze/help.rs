//! The help pages: motions, rules and the score.

use super::{diagram::DIAGRAMS, MENU};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Vec2},
    scene::help::{Help, HelpPages, BROWSER_PAGE},
    ui::{form::Form, locale::tr, painter::GAP, scenery::Scenery, text::Style},
};

const WIDTH: f32 = 780.0;

pub fn scene(tab: &str) -> Help {
    Help::new(
        tab,
        HelpPages {
            screen: &super::HELP,
            kind: MENU,
            backdrop: "maze_backdrop",
            width: WIDTH,
            pages: &[
                ("maze.help.motions", fill_motions),
                ("maze.help.rules", fill_rules),
                ("maze.score", fill_score),
                BROWSER_PAGE,
            ],
        },
    )
}

fn fill_motions(form: &mut Form) {
    let (lang, style) = (form.lang, Style::BODY.centered());
    let side = if form.width > 600.0 { 192.0 } else { 144.0 };
    let meaning = |index: usize| tr!(lang, DIAGRAMS[index].meaning);
    form.grid(
        DIAGRAMS.len(),
        side + GAP,
        &|ui, index, width| side + GAP + ui.text_height(&meaning(index), width - 2.0 * GAP, style),
        &|ui, index, mut rect| {
            DIAGRAMS[index].draw(ui, rect.cut_top(side + GAP).centered(side, side));
            rect = rect.inset(GAP, 0.0);
            ui.describe(DIAGRAMS[index].keys);
            ui.text(&meaning(index), rect.cut_top(ui.text_height(&meaning(index), rect.w, style)), style);
        },
    );
    let others = [("^", "maze.keys.caret"), ("\u{1b}", "maze.keys.escape"), ("p q", "maze.keys.pause")];
    form.key_rows(&others.map(|(keys, meaning)| (keys, tr!(lang, meaning))));
}

fn fill_rules(form: &mut Form) {
    let rules = ["maze.help.walls", "maze.help.key", "maze.help.exit", "maze.help.margins", "maze.help.par"];
    form.captioned(&rules, &|ui, index, frame| {
        Scenery::named("maze_rule").with("rule", index as f32).draw(ui, frame);
        if rules[index] == "maze.help.margins" {
            ui.ivory_key("6l", frame.center() - Vec2::new(0.0, GAP), 3.0);
        }
    });
}

/// The score as a sum, a card to each term.
fn fill_score(form: &mut Form) {
    const TERMS: [(&str, &str); 4] =
        [("icon_trophy", "1000"), ("scroll_hourglass", "−1"), ("icon_keyboard", "−1"), ("maze_size", "×")];
    form.captioned(
        &["maze.help.start", "maze.help.time", "maze.help.keys", "maze.help.size"],
        &|ui, index, frame| {
            ui.picture("maze_bricks", frame);
            ui.glow(frame.center(), frame.w / 2.0, Color::GOLD.faded(0.08));
            let mut room = frame.centered(frame.w, frame.h.min(92.0));
            ui.text(
                TERMS[index].1,
                room.cut_bottom(32.0),
                Style::HEADING.size(3.0).color(Color::GOLD).outlined().decor(),
            );
            ui.fitted(
                Sprite::named(TERMS[index].0),
                room,
                if index == 0 { Color::GOLD } else { Color::WHITE },
            );
        },
    );
}
