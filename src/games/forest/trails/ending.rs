//! The end of the trails' story: the garland is hung, and the wolves come to see it.

use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::forest::{
        board::{look::Look, wolves::Pose},
        decor::{pictures, stage, vista::Vista},
    },
    rules::{forest::WolfKind, grid::Dir},
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::Form,
        locale::tr,
        painter::{Ui, PIXEL},
        sheets::PAGE_WIDTH,
        theme::Theme,
    },
};

const PAGES: usize = 3;
/// The pixels of art that the party keeps within, and how many of them lie below the horizon.
const SIZE: Vec2 = Vec2::new(124.0, 124.0);
const MEADOW: f32 = 60.0;
/// From the chimney to the tallest fir.
const GARLAND: [Vec2; 2] = [Vec2::new(-30.0, -19.0), Vec2::new(45.0, -34.0)];
const SAG: f32 = 16.0;
/// Where each wolf sits, from the back row to the front.
const GUESTS: [(WolfKind, f32, f32); 5] = [
    (WolfKind::Pacer, 22.0, 27.0),
    (WolfKind::Grey, 33.0, 40.0),
    (WolfKind::Brown, -36.0, 45.0),
    (WolfKind::Charger, 22.0, 56.0),
    (WolfKind::Sleeper, -18.0, 56.0),
];

#[derive(Clone, Hash)]
pub struct TurnPage;

#[derive(Default)]
pub struct Ending {
    page: usize,
}

impl Ending {
    fn draw_picture(&self, ui: &mut Ui, room: Rect) {
        let scale = ui.whole((room.w / SIZE.x).min(room.h / SIZE.y).max(PIXEL / 2.0));
        let horizon = (room.y + room.h * 0.6).min(room.bottom() - MEADOW * scale);
        let origin = Vec2::new(ui.whole(room.center().x), ui.whole(horizon));
        let vista = Vista { frame: ui.view.window, origin, scale, look: Look::MOONLIT };
        vista.sky(ui);
        vista.moon(ui, 6.0, (vista.bounds().y * 0.45 - 4.0 * self.page as f32).min(-44.0));
        vista.land(ui);
        vista.grove(ui, 74.0);
        vista.fir(ui, 47.0, 18.0);
        vista.cottage(ui, -40.0, 12.0);
        let [from, to] = GARLAND;
        for part in [0.2, 0.5, 0.8] {
            let hook = Vista::along_string(from, to, SAG, part);
            vista.glow(ui, hook.x, hook.y + 8.0, 20.0);
            vista.actor(ui, Sprite::named("lantern"), hook.x, hook.y + 12.0);
        }
        vista.garland(ui, from, to, SAG, 1.0);
        self.draw_party(ui, &vista);
        pictures::outskirts(ui, &vista);
    }

    /// The wolves come on the second page, and sing on the third.
    fn draw_party(&self, ui: &mut Ui, vista: &Vista) {
        let (beat, sings) = (ui.beat(3.0), self.page + 1 == PAGES);
        for (w, h) in [(112.0, 52.0), (88.0, 38.0)] {
            let pool = Rect::around(vista.at(0.0, 38.0), w * vista.scale, h * vista.scale);
            ui.tinted(Sprite::named("disc"), pool, Color::GOLD.faded(0.12));
        }
        vista.actor(ui, Sprite::named("granny").frame(beat), -12.0, 26.0);
        vista.actor(ui, Sprite::named("red_cheer").frame(beat), -28.0, 31.0 - (beat % 2) as f32);
        vista.actor(ui, Sprite::named("table"), 0.0, 44.0);
        vista.actor(ui, Sprite::named(if sings { "cake" } else { "golden_flower" }), 4.0, 34.0);
        for (index, (kind, x, y)) in GUESTS.into_iter().enumerate().filter(|_| self.page > 0) {
            let pose = match kind {
                WolfKind::Sleeper if sings => Pose::Asleep(beat / 3),
                WolfKind::Grey | WolfKind::Brown if sings && (beat / 3 + index) % 3 > 0 => Pose::Howling,
                _ => Pose::Walking(0),
            };
            vista.wolf(ui, (kind, pose, if x > 0.0 { Dir::Left } else { Dir::Right }), x, y);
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
        let (area, title) = (ui.below_header(), tr!(ui.lang, "forest.ending.title"));
        if ui.view.is_low() {
            let (place, room) = stage::divide(ui, &fill);
            self.draw_picture(ui, room);
            return stage::finish(ui, &title, place, &fill);
        }
        let panel = ui.sheet_rect(area, PAGE_WIDTH, (0.5, 1.0), &fill);
        self.draw_picture(ui, Rect { h: panel.y - area.y, ..area });
        ui.titled_header(&title);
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
