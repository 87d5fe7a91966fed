//! How to play, a page at a time: the controls, the wolves, and what scores in Moonlight.

use super::{
    board::{
        look::Look,
        wolves::{Figure, Pose},
    },
    decor::pictures::SHEET_WIDTH,
    moonlight, words, Item,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Vec2},
    launch::Place,
    rules::{forest::WolfKind, grid::Dir},
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
        theme::Theme,
    },
};

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum ForestHelp {
    Controls,
    Wolves,
    Moonlight,
}

#[derive(Clone, Hash)]
pub struct TurnPage;

/// Words beside a figure, which `draw` stands at a place and a scale.
fn figure_row(form: &mut Form, text: &str, draw: &dyn Fn(&mut Ui, Vec2, f32)) {
    let scale = form.ui.whole(if form.ui.view.is_low() {
        PIXEL
    } else if form.width > 400.0 {
        2.0 * PIXEL
    } else {
        1.5 * PIXEL
    });
    let side = 20.0 * scale;
    form.custom(
        form.ui.text_height(text, form.width - side - GAP, Style::BODY).max(side),
        &|ui, mut rect| {
            draw(ui, rect.cut_left(side).center() + Vec2::new(0.0, 9.0 * scale), scale);
            rect.cut_left(GAP);
            ui.text(text, rect, Style::BODY);
        },
    );
}

fn row(form: &mut Form, sprite: Sprite, text: &str) {
    figure_row(form, text, &|ui, feet, scale| ui.standing(sprite, feet, scale, Color::WHITE));
}

fn fill_controls(form: &mut Form) {
    row(form, Sprite::named("red_down"), &words::how_to_move(form.ui));
    for item in Item::ALL {
        row(form, Sprite::named(item.name()), &words::how_to_use(form.ui, item));
    }
    row(form, Sprite::named("cake"), &tr!(form.lang, "forest.cake.about"));
}

fn fill_wolves(form: &mut Form) {
    for kind in WolfKind::ALL {
        let (text, figure) = (
            tr!(form.lang, &format!("forest.help.{}", kind.name())),
            Figure::new(kind, Pose::Walking(0), Dir::Right),
        );
        figure_row(form, &text, &|ui, feet, scale| figure.draw(ui, feet, scale));
    }
}

fn fill_moonlight(form: &mut Form) {
    for (sprite, name, points) in moonlight::feats() {
        row(
            form,
            Sprite::named(sprite),
            &tr!(form.lang, &format!("forest.moon.how.{name}"), points = points),
        );
    }
}

impl ForestHelp {
    const PAGES: [(Self, &str); 3] =
        [(Self::Controls, ""), (Self::Wolves, "wolves"), (Self::Moonlight, "moonlight")];

    pub fn named(name: &str) -> Self {
        Self::PAGES.into_iter().find(|page| page.1 == name).map_or(Self::Controls, |page| page.0)
    }
}

impl Scene for ForestHelp {
    type Action = TurnPage;

    fn place(&self) -> Option<Place> {
        Some(super::HELP.of(Self::PAGES[*self as usize].1))
    }

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        let (heading, look, scene, rows): (_, _, _, fn(&mut Form)) = match self {
            Self::Controls => ("forest.controls", "noon", "chase", fill_controls),
            Self::Wolves => ("forest.help.wolves", "dusk", "pack", fill_wolves),
            Self::Moonlight => ("forest.moon", "moonlit", "moonlight", fill_moonlight),
        };
        let onward = if *self == Self::Moonlight { "common.ok" } else { "forest.help.next" };
        ui.picture_page(&tr!(ui.lang, "play.help"), SHEET_WIDTH, Look::named(look).scenery(scene), &|form| {
            form.heading(&tr!(form.lang, heading));
            rows(form);
            form.button(actions.button(tr!(form.lang, onward), TurnPage).primary());
        });
    }

    fn choose(&mut self, _: TurnPage, _: &mut Context) -> Next<TurnPage> {
        *self = match self {
            Self::Controls => Self::Wolves,
            Self::Wolves => Self::Moonlight,
            Self::Moonlight => return Next::POP,
        };
        Next::SWITCH
    }
}
