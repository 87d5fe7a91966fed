//! What can follow a scroll: the next one, or its par run.

use super::{Action, ScrollTale};
use crate::{
    games::scroll::records,
    playthrough::PlayActions,
    rules::{
        keys::Input as Typed,
        run::Run,
        scroll::{library, Mode, Scroll, Setup, SIGHT_LINES},
    },
    scene::Context,
    ui::{button::Button, input::Key, locale::tr, painter::Ui},
};

pub fn setup(game: &Scroll, context: &mut Context) -> Setup {
    let (setup, seed) = (game.setup(), context.fresh_seed());
    match &setup.mode {
        Mode::Lesson(family) => match family.next() {
            Some(next) => library::lesson(next, context.lang.code()),
            None => library::by_seed(seed, Mode::Practice),
        },
        _ if !setup.is_built_in() => {
            let lowest = game.finished().iter().map(|hop| hop.rune.y).max().unwrap_or(setup.first_line);
            let first_line =
                Some(lowest + SIGHT_LINES).filter(|&line| line + SIGHT_LINES < setup.text.line_count());
            setup.again(seed, first_line).unwrap_or_else(|_| setup.clone())
        }
        Mode::Drill(_) => library::by_seed(seed, Mode::Drill(records::skills(&context.save).drill())),
        mode => library::by_seed(seed, mode.clone()),
    }
}

pub fn button(ui: &Ui, actions: &PlayActions<ScrollTale>, setup: &Setup) -> Button {
    let (label, icon) = match setup.lesson().map(|family| family.next()) {
        Some(Some(_)) => ("scroll.next_lesson", "icon_skip"),
        Some(None) => ("scroll.practice", "icon_dice"),
        None if setup.is_built_in() => ("scroll.next", "icon_dice"),
        None => ("scroll.read_on", "icon_skip"),
    };
    actions.button(tr!(ui.lang, label), Action::Another).icon(icon).key(Key::Letter('n'))
}

/// As many hops as the player finished, each at par.
pub fn par_run(played: &Scroll) -> Run<Scroll> {
    let mut run = Run::<Scroll>::new(played.setup().clone());
    for _ in played.finished() {
        run.play(Typed::Keys(run.game().hop().map(|hop| hop.fluent.keys()).unwrap_or_default()));
    }
    run
}
