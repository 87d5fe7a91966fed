//! How to play, a page at a time: the controls, the wolves, and what scores in Moonlight.

use super::{
    board::{
        look::Look,
        wolves::{Figure, Pose},
    },
    decor::{
        pictures::{self, Picture},
        stage,
    },
    moonlight, words, Item,
};
use crate::{
    art::{atlas::Sprite, geometry::Point},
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

fn wolf_row(form: &mut Form, kind: WolfKind) {
    let (text, side) = (tr!(form.lang, &format!("forest.help.{}", kind.name())), 16.0 * PIXEL);
    let height = form.ui.text_height(&text, form.width - side - GAP, Style::BODY).max(22.0 * PIXEL);
    form.custom(height, &|ui, mut rect| {
        let feet = rect.cut_left(side).center() + Point::new(0.0, side / 2.0);
        Figure::new(kind, Pose::Walking(0), Dir::Right).draw(ui, feet, PIXEL);
        rect.cut_left(GAP);
        ui.text(&text, rect, Style::BODY);
    });
}

fn fill_controls(form: &mut Form) {
    form.pictured(Sprite::named("red_down"), &words::how_to_move(form.ui));
    for item in Item::ALL {
        form.pictured(Sprite::named(item.name()), &words::how_to_use(form.ui, item));
    }
    form.pictured(Sprite::named("cake"), &tr!(form.lang, "forest.cake.about"));
}

fn fill_wolves(form: &mut Form) {
    WolfKind::ALL.into_iter().for_each(|kind| wolf_row(form, kind));
}

fn fill_moonlight(form: &mut Form) {
    for (sprite, name, points) in moonlight::feats() {
        form.pictured(
            Sprite::named(sprite),
            &tr!(form.lang, &format!("forest.moon.how.{name}"), points = points),
        );
    }
}

impl Scene for ForestHelp {
    type Action = TurnPage;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        let (heading, look, picture, rows): (_, _, Picture, fn(&mut Form)) = match self {
            Self::Controls => ("forest.controls", Look::NOON, pictures::chase, fill_controls),
            Self::Wolves => ("forest.help.wolves", Look::DUSK, pictures::pack, fill_wolves),
            Self::Moonlight => ("forest.moon", Look::MOONLIT, pictures::moonlight, fill_moonlight),
        };
        let onward = if *self == Self::Moonlight { "common.ok" } else { "forest.help.next" };
        stage::draw(ui, &tr!(ui.lang, "play.help"), look, &picture, &|form| {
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
