//! The end of the trails' story: the garland is hung, and the wolves come to see it.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
        motion::{arc, wave},
    },
    games::forest::board::{
        look::Look,
        sky::sky,
        wolves::{Figure, Pose},
    },
    rules::{forest::WolfKind, grid::Dir},
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{form::Form, locale::tr, painter::Ui, sheets::PAGE_WIDTH, theme::Theme},
};

const PAGES: usize = 3;
/// The picture's size, in pixels of art.
const SIZE: (f32, f32) = (160.0, 100.0);
const GARLAND_FLOWERS: usize = 13;

#[derive(Clone, Hash)]
pub struct TurnPage;

#[derive(Default)]
pub struct Ending {
    page: usize,
}

impl Ending {
    fn draw_picture(&self, ui: &mut Ui, area: Rect) {
        let (time, window, look) = (ui.ambient(), ui.view.window, Look::MOONLIT);
        let scale = ui.whole((area.w / SIZE.0).min(area.h / SIZE.1));
        let foot = area.centered(0.0, SIZE.1 * scale).bottom();
        // From the middle of the picture's foot, with y going up.
        let at = |x: f32, y: f32| Point::new(area.center().x + x * scale, foot - y * scale);
        let stand = |ui: &mut Ui, sprite, feet| ui.standing(sprite, feet, scale, Color::WHITE);
        let (horizon, beat) = (at(0.0, 30.0).y, (time * 3.0) as usize);
        sky(ui, Rect { h: horizon, ..window }, 0.0, time);
        stand(ui, Sprite::named("moon"), at(5.0, 62.0 + 6.0 * self.page as f32));
        ui.fill(Rect { y: horizon, ..window }, look.ground);
        let trees = (window.w / scale / 26.0) as i32 + 1;
        for tree in -trees..=trees {
            let shade = look.leaves.mixed(Color::INK, 0.2);
            ui.standing(look.tree(tree.unsigned_abs() as usize), at(13.0 * tree as f32, 27.0), scale, shade);
        }
        ui.standing(look.tree(0), at(58.0, 18.0), 3.0 * scale, look.leaves.mixed(look.ground, 0.3));
        ui.standing(Sprite::named("house").frame(1), at(-60.0, 18.0), 2.0 * scale, Color::WHITE);
        for index in 0..GARLAND_FLOWERS {
            let part = index as f32 / (GARLAND_FLOWERS - 1) as f32;
            let height = 52.0 + 8.0 * part - arc(part) * (16.0 + wave(time / 3.0));
            let flower = if index % 6 == 0 {
                Sprite::named("golden_flower")
            } else {
                Sprite::named("flower").frame(index)
            };
            stand(ui, flower, at(-48.0 + 104.0 * part, height));
        }
        stand(ui, Sprite::named("granny").frame(beat), at(-48.0, 6.0));
        stand(ui, Sprite::named("red_cheer").frame(beat), at(-31.0, 4.0));
        let sings = self.page + 1 == PAGES;
        if sings {
            stand(ui, Sprite::named("cake"), at(-14.0, 2.0));
        }
        for (index, kind) in WolfKind::ALL.into_iter().enumerate().filter(|_| self.page > 0) {
            let howls = sings && index < 3 && (beat / 3 + index) % 3 > 0;
            let pose = if howls { Pose::Howling } else { Pose::Walking(0) };
            let feet = at(5.0 + 16.0 * index as f32, 3.0 + (index % 2) as f32 * 7.0);
            Figure::new(kind, pose, Dir::Left).draw(ui, feet, scale);
        }
    }
}

impl Scene for Ending {
    type Action = TurnPage;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Ending)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<TurnPage>) {
        let fill = |form: &mut Form| {
            form.text(&tr!(form.lang, &format!("forest.ending.{}", self.page + 1)));
            let label = if self.page + 1 < PAGES { "common.continue" } else { "forest.ending.end" };
            form.button(actions.button(tr!(form.lang, label), TurnPage).primary());
        };
        let area = ui.below_header();
        let panel = ui.sheet_rect(area, PAGE_WIDTH, (0.5, 1.0), &fill);
        self.draw_picture(ui, Rect { h: panel.y - area.y, ..area });
        ui.titled_header(&tr!(ui.lang, "forest.ending.title"));
        ui.sheet(area, PAGE_WIDTH, (0.5, 1.0), &fill);
    }

    fn choose(&mut self, _: TurnPage, _: &mut Context) -> Next<TurnPage> {
        if self.page + 1 == PAGES {
            return Next::POP;
        }
        self.page += 1;
        Next::SWITCH
    }
}
