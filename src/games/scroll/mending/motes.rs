//! What flies off a scroll: cut letters, startled moths and sparks.

use super::{marks, sheet::Stretch};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::Vec2,
        motion::{wave, Tween},
    },
    games::scroll::parchment::Parchment,
    rules::random::Random,
    ui::painter::Ui,
};

const MOST: usize = 240;

#[derive(Clone, Copy)]
enum Look {
    Letter(char),
    Moth { is_of_swarm: bool },
    Spark,
}

/// It goes by columns and rows, and a row is as far as three columns.
#[derive(Clone)]
struct Mote {
    look: Look,
    at: Vec2,
    velocity: Vec2,
    life: Tween,
}

#[derive(Clone)]
pub struct Motes {
    live: Vec<Mote>,
    random: Random,
}

impl Default for Motes {
    fn default() -> Self {
        Self { live: Vec::new(), random: Random::new(0, 0) }
    }
}

impl Motes {
    /// From -1 to 1.
    fn luck(&mut self) -> f32 {
        self.random.between(-100, 100) as f32 / 100.0
    }

    fn add(&mut self, look: Look, at: Vec2, velocity: Vec2, seconds: f32) {
        let life = Tween::new(seconds * (1.0 + 0.25 * self.luck()));
        if self.live.len() < MOST {
            self.live.push(Mote { look, at, velocity, life });
        }
    }

    /// Lines that began at `at` tumble down.
    pub fn drop_letters(&mut self, letters: &str, at: Vec2) {
        for (row, line) in letters.split('\n').take(4).enumerate() {
            let start = Vec2::new(if row == 0 { at.x } else { 0.0 }, at.y + row as f32);
            for (column, letter) in
                line.chars().take(60).enumerate().filter(|(_, letter)| !letter.is_whitespace())
            {
                let velocity = Vec2::new(2.0 + 5.0 * self.luck(), -2.5 + self.luck());
                self.add(Look::Letter(letter), start + Vec2::new(column as f32, 0.0), velocity, 0.45);
            }
        }
    }

    pub fn scatter_moths(&mut self, from: Stretch, count: usize, is_of_swarm: bool) {
        for index in 0..count {
            // They fan out upward, and the more there are, the farther they go.
            let turn = 0.6 * (index as f32 + 0.5) / count as f32 - 0.3;
            let speed = (15.0 + 0.5 * count as f32) * (1.0 + 0.55 * self.luck());
            let (velocity, start) = (Vec2::new(wave(turn), -wave(turn + 0.25) / 3.0) * speed, from.middle());
            self.add(Look::Moth { is_of_swarm }, start + Vec2::new(turn * from.columns, 0.0), velocity, 1.1);
        }
    }

    pub fn sparkle(&mut self, over: Stretch) {
        for column in (0..over.columns.min(60.0) as usize).step_by(3) {
            let velocity = Vec2::new(2.0 * self.luck(), -1.2 + 0.8 * self.luck());
            self.add(Look::Spark, over.at + Vec2::new(column as f32, 0.3), velocity, 0.55);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.live.retain_mut(|mote| {
            if matches!(mote.look, Look::Letter(_)) {
                mote.velocity.y += 26.0 * seconds;
            }
            mote.at += mote.velocity * seconds;
            mote.life.advance(seconds)
        });
    }

    pub fn draw(&self, ui: &mut Ui, parchment: &Parchment) {
        for Mote { look, at, life, velocity } in &self.live {
            let (part, pixel) = (life.progress(), parchment.pixel);
            let (feet, opacity) = (parchment.plate(*at).center(), 3.0 * (1.0 - part));
            match *look {
                Look::Letter(letter) => {
                    parchment.letter(ui, letter, *at, 1, Color::SCROLL_RED.faded(opacity / 2.0))
                }
                Look::Spark => ui.standing(
                    Sprite::named("scroll_spark").frame((part * 3.0) as usize),
                    feet,
                    pixel,
                    Color::ORANGE.faded(opacity),
                ),
                Look::Moth { is_of_swarm } => {
                    let flutter = Vec2::new(wave(part * 2.5 + velocity.x), wave(part * 4.0 + velocity.y))
                        * (4.0 * pixel);
                    let wings = (part * 14.0 + velocity.x.abs()) as usize % 2;
                    ui.standing(
                        marks::moth(is_of_swarm).frame(wings),
                        feet + flutter,
                        pixel,
                        Color::WHITE.faded(opacity),
                    );
                }
            }
            ui.redraw_moving();
        }
    }
}
