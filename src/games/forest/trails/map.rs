//! The trails' menu: a path that winds through the woods to Granny's house.

use super::{ending::Ending, progress, result::medal_sprite, start::TrailStart};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Point, Rect},
        motion::scatter,
    },
    games::forest::{
        board::{look::Look, scenery},
        words,
    },
    rules::{forest::TRAILS, grid::Cell},
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
        theme::Theme,
    },
};

/// The stop after the last trail.
const ENDING: u32 = TRAILS + 1;
const WIDTH: f32 = 1040.0;
const STOP: f32 = 60.0;
const TILE: f32 = 16.0 * PIXEL;
/// What stands for each stop: a sprite and its frame.
const EMBLEMS: [(&str, usize); ENDING as usize] = [
    ("bridge", 0),
    ("log", 0),
    ("cake", 0),
    ("plank", 0),
    ("sleeper_asleep", 0),
    ("tall_grass", 0),
    ("pacer", 0),
    ("charger", 0),
    ("eyes", 0),
    ("cloak", 0),
    ("bomb", 0),
    ("wolf_lunge", 1),
    ("house", 1),
];

/// A trail's number, or [`ENDING`].
#[derive(Clone, Hash)]
pub struct Stop(pub u32);

pub struct TrailMap;

/// The stops go back and forth in rows, like a snake.
struct Route {
    rect: Rect,
    columns: u32,
}

impl Route {
    fn rows(&self) -> u32 {
        ENDING.div_ceil(self.columns)
    }

    /// The room of a stop, with its medals and its name.
    fn plot(&self, number: u32) -> Rect {
        let (row, along) = ((number - 1) / self.columns, (number - 1) % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let inside = self.rect.inset(GAP, 0.0);
        inside.row(row as usize, self.rows() as usize, 0.0).column(
            column as usize,
            self.columns as usize,
            0.0,
        )
    }

    fn stop(&self, number: u32) -> Rect {
        self.plot(number).moved(0.0, TILE).cut_top(STOP).centered(STOP, STOP)
    }

    /// The stretch of path from a stop to the next.
    fn stretch(&self, number: u32) -> Rect {
        let (from, to) = (self.stop(number).center(), self.stop(number + 1).center());
        Rect::around(from.lerp(to, 0.5), (to.x - from.x).abs() + 20.0, (to.y - from.y).abs() + 20.0)
    }

    fn draw_woods(&self, ui: &mut Ui) {
        let rows = self.rows() as usize;
        // The day wears on down the page.
        let look = |row: usize| [Look::NOON, Look::of_trail(5), Look::MOONLIT][(3 * row + 1) / rows % 3];
        for row in 0..rows {
            ui.fill(
                self.rect.row(row, rows, 0.0),
                if ui.settings.high_contrast { Color::INK } else { look(row).ground },
            );
        }
        for number in 1..ENDING {
            let color = Color::hex(if progress::is_open(ui.save, number + 1) { 0xe8c385 } else { 0x93744f });
            ui.rounded(self.stretch(number).inset(-PIXEL, -PIXEL), PIXEL, Color::INK.faded(0.25));
            ui.rounded(self.stretch(number), PIXEL, color);
        }
        for (row, column) in
            (0..rows).flat_map(|row| (0..(self.rect.w / TILE) as usize + 1).map(move |column| (row, column)))
        {
            let (luck, band) =
                (scatter(Cell::new(column as i32, row as i32), 8), self.rect.row(row, rows, 0.0));
            let feet = Point::new(
                band.x + (column as f32 + 0.3) * TILE,
                band.y + TILE * 0.7 + (luck % 4) as f32 * PIXEL,
            );
            if (1..ENDING).all(|number| !self.stretch(number).inset(-TILE / 2.0, 0.0).contains(feet)) {
                ui.standing(look(row).tree(luck / 4), feet, PIXEL, look(row).leaves);
            }
        }
    }

    fn draw_stop(&self, ui: &mut Ui, actions: &Actions<Stop>, number: u32) {
        let (lang, save, stop) = (ui.lang, ui.save, self.stop(number));
        let (open, next) = (progress::is_open(save, number), progress::next_trail(save).unwrap_or(ENDING));
        let medals = progress::medals(save, number);
        let name = match number {
            ENDING => tr!(lang, "forest.trail.ending"),
            _ if open => format!("{number}. {}", words::of_trail(lang, number, "name")),
            _ => tr!(lang, "forest.trail", number = number),
        };
        let mut button = actions.button(&name, Stop(number)).blank();
        button = button.off((!open).then(|| tr!(lang, "forest.trail.locked", number = next)));
        if number != ENDING {
            button = button.detail(tr!(
                lang,
                "forest.medals",
                n = medals.iter().filter(|&&earned| earned).count(),
                all = medals.len()
            ));
        }
        ui.rounded(stop, PIXEL, ui.theme.panel);
        let face = ui.button(stop, if number == next { button.primary() } else { button });
        let (emblem, frame) = EMBLEMS[number as usize - 1];
        if open || number == ENDING {
            let tint = if emblem == "tall_grass" { Look::NOON.tall_grass } else { Color::WHITE };
            ui.fitted(Sprite::named(emblem).frame(frame), face, tint);
        } else {
            ui.fitted(Sprite::named("icon_lock"), face.inset(1.5 * GAP, 1.5 * GAP), ui.theme.dim.faded(0.5));
        }
        if number == next {
            let red = Sprite::named("red_down").frame((ui.ambient() * 2.0) as usize % 2);
            ui.standing(red, Point::new(stop.center().x, stop.y + PIXEL), PIXEL, Color::WHITE);
        }
        let mut plot = self.plot(number);
        plot.cut_top(stop.bottom() - plot.y);
        if open && number != ENDING {
            let row = plot.cut_top(TILE).centered(3.0 * TILE, TILE);
            for (index, earned) in medals.into_iter().enumerate() {
                ui.sprite(medal_sprite(index, earned), row.column(index, 3, 0.0));
            }
        }
        let style = Style::BODY.centered().outlined().in_control();
        let height = ui.text_height(&name, plot.w, style).min(plot.h);
        ui.text(&name, plot.cut_top(height), style);
    }
}

impl Scene for TrailMap {
    type Action = Stop;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Stop>) {
        let time = ui.ambient();
        scenery::surround(ui, Look::NOON, 0.0, Rect::default(), time);
        let area = ui.titled_header(&tr!(ui.lang, "forest.trails"));
        ui.sheet(area, WIDTH, (0.5, 0.4), &|form| {
            let line = form.ui.line_height(Style::BODY);
            let columns = ((form.width / (4.6 * line)) as u32).clamp(2, 5);
            let height = (2.0 * TILE + STOP + 2.0 * line + GAP) * ENDING.div_ceil(columns) as f32;
            form.note(&tr!(
                form.lang,
                "forest.medals",
                n = progress::medal_count(form.ui.save),
                all = 3 * TRAILS
            ));
            form.custom(height, &|ui, rect| {
                let route = Route { rect, columns };
                ui.clipped(rect, &mut |ui| route.draw_woods(ui));
                (1..=ENDING).for_each(|number| route.draw_stop(ui, actions, number));
            });
        });
    }

    fn choose(&mut self, Stop(number): Stop, _: &mut Context) -> Next<Stop> {
        match number {
            ENDING => Next::push(Ending::default()),
            _ => Next::push(TrailStart::new(number)),
        }
    }
}
