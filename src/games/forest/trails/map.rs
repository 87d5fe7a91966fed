//! The trails' menu: a path that winds through the woods to Granny's house.

use super::{progress, result::medal_sprite, route::Route};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::forest::{
        board::look::Look,
        decor::wood::{self, Stump},
        words, TRAIL,
    },
    rules::forest::{Trail, TRAILS},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        form::{Form, MARGIN},
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        sheets::DIALOG_WIDTH,
        text::Style,
        theme::Theme,
    },
};

/// The stop after the last trail.
pub const ENDING: u32 = TRAILS + 1;

#[derive(Clone, Hash)]
pub enum MapAction {
    /// A trail's number, or [`ENDING`].
    Stop(u32),
    /// The main button, for the first stop that is not done.
    Onward,
}

pub struct TrailMap;

fn next_stop(save: &Save) -> u32 {
    progress::next_trail(save).unwrap_or(ENDING)
}

fn name(ui: &Ui, number: u32) -> String {
    match number {
        ENDING => tr!(ui.lang, "forest.trail.ending"),
        _ if progress::is_open(ui.save, number) => {
            format!("{number}. {}", words::of_trail(ui.lang, number, "name"))
        }
        _ => tr!(ui.lang, "forest.trail", number = number),
    }
}

fn draw_stop(ui: &mut Ui, actions: &Actions<MapAction>, route: &Route, number: u32) {
    let (lang, scale, feet) = (ui.lang, route.scale, route.feet(number));
    let (is_open, next, medals) =
        (progress::is_open(ui.save, number), next_stop(ui.save), progress::medals(ui.save, number));
    let (name, earned) = (name(ui, number), medals.iter().filter(|&&earned| earned).count());
    let stump = Stump {
        action: actions.bind(MapAction::Stop(number)),
        label: match number {
            ENDING => name.clone(),
            _ => format!("{name}, {}", tr!(lang, "forest.medals", n = earned, all = medals.len())),
        },
        off: (!is_open).then(|| tr!(lang, "forest.trail.locked", number = next)),
        look: route.look(number),
    };
    let rect = Rect::around(feet - Vec2::new(0.0, 13.0 * scale), 34.0 * scale, 34.0 * scale);
    let top = stump.draw(ui, rect, feet, scale).center() + Vec2::new(0.0, 2.0 * scale);
    if !is_open {
        return;
    }
    let built_in = (number != ENDING).then(|| Trail::built_in(number));
    let (emblem, frame) =
        built_in.map_or(("granny", 0), |built_in| (&built_in.emblem, built_in.emblem_frame));
    let tint = if emblem == "tall_grass" { Look::named("noon").leaves } else { Color::WHITE };
    ui.standing(Sprite::named(emblem).frame(frame), top, scale, tint);
    if number == next {
        let red = Sprite::named("red_down").frame(ui.beat(2.0) % 2);
        ui.standing(red, feet - Vec2::new(21.0 * scale, 0.0), scale, Color::WHITE);
    }
    let mut below = Rect::around(feet, 44.0 * PIXEL, 16.0 * PIXEL).moved(0.0, 5.0 * PIXEL);
    if earned > 0 {
        for (index, earned) in medals.into_iter().enumerate() {
            ui.sprite(medal_sprite(index, earned), below.column(index, 3, -2.0 * PIXEL));
        }
        below.y += 15.0 * PIXEL;
    }
    let style = Style::BODY.size(PIXEL).centered();
    if route.pitch() >= 200.0 {
        wood::tag(
            ui,
            &name,
            Rect { y: below.y.max(rect.bottom() - 3.0 * PIXEL), ..below },
            style.color(if number == next { ui.theme.accent } else { ui.theme.text }),
        );
    } else if number != ENDING {
        wood::tag(
            ui,
            &number.to_string(),
            Rect::around(feet + Vec2::new(12.0, -24.0) * scale, 0.0, 0.0),
            style,
        );
    }
}

impl Scene for TrailMap {
    type Action = MapAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MapAction>) {
        let (lang, area, next) = (ui.lang, ui.below_header(), next_stop(ui.save));
        let medals = tr!(lang, "forest.medals", n = progress::medal_count(ui.save), all = 3 * TRAILS);
        let onward =
            actions.button(name(ui, next), MapAction::Onward).detail(medals).icon("icon_play").primary();
        // In a wide window the last row of stops leaves a corner free for the button.
        let is_wide = area.w >= 1100.0 && area.h >= 600.0 && !ui.settings.large_text;
        let fill = |form: &mut Form| form.button(onward.clone());
        let (mut map, width) = (area, DIALOG_WIDTH.min(area.w));
        let foot = map.cut_bottom(if is_wide { 0.0 } else { ui.form_height(width, &fill) });
        let route = Route::new(ui, map.inset(GAP, MARGIN));
        let scroll = ui.focus.scroll.min(route.rect.h + 2.0 * MARGIN - map.h).max(0.0);
        let route = Route { rect: route.rect.moved(0.0, -scroll), ..route };
        route.draw(ui, next);
        ui.titled_header(&tr!(lang, "forest.trails"));
        ui.form(map, &|form| {
            form.custom(route.rect.h, &|ui, _| {
                (1..=ENDING).for_each(|number| draw_stop(ui, actions, &route, number))
            });
        });
        if is_wide {
            ui.sheet(area.inset(GAP, GAP), DIALOG_WIDTH, (1.0, 1.0), &fill);
        } else {
            ui.footer(foot.y);
            ui.form(foot.centered(width, foot.h), &fill);
        }
    }

    fn choose(&mut self, action: MapAction, context: &mut Context) -> Next<MapAction> {
        match action {
            MapAction::Onward => Next::Choose(MapAction::Stop(next_stop(&context.save))),
            MapAction::Stop(ENDING) => Next::go(super::after(TRAILS)),
            MapAction::Stop(number) => Next::go(TRAIL.of(number)),
        }
    }
}
