//! The screen that waits while a level is generated.

use super::{board::minimap, mode::Mode, NinjaTale};
use crate::{
    launch::Place,
    playthrough::Thumbnail,
    rules::{
        ninja::{
            generator::{Generated, Generator},
            together::Daily,
            Ninja,
        },
        time::Micros,
    },
    scene::{Actions, Context, Kind, Next, Scene},
    ui::{form::Form, locale::tr, painter::Ui, picture_page::PicturePage, sheets::MENU_WIDTH, text::Style},
};
use std::task::Poll;

/// The generator's work in one slice: well under a millisecond.
const SLICE: u32 = 500;

/// Does about so much work, and gives the level once there is one.
type Maker = Box<dyn FnMut(u32) -> Option<Generated>>;

/// What makes a daily or an endless level.
fn maker(mode: Mode) -> Maker {
    let mut generator = match mode {
        Mode::TogetherDaily(date) => {
            let mut daily = Daily::new(date);
            return Box::new(move |work| daily.advance(work).cloned());
        }
        Mode::Daily(date) => Generator::daily(date),
        Mode::Endless(difficulty, number) => Generator::new(number, difficulty),
        _ => unreachable!("no other level is generated"),
    };
    Box::new(move |work| generator.advance(work).cloned())
}

/// A day's board is made a slice at a time.
pub fn thumbnail(board: Place) -> Thumbnail {
    let Some(date) = board.day() else { return Thumbnail::of::<Ninja>(board, |level| minimap(level)) };
    let mut maker = maker(Mode::of_day(&board, date));
    Thumbnail::new(move || maker(SLICE).map_or(Poll::Pending, |made| Poll::Ready(Some(minimap(&made.level)))))
}

/// Gives way to the level as soon as there is one.
pub struct Generating {
    mode: Mode,
    maker: Maker,
}

impl Generating {
    /// `mode` is a daily or an endless one.
    pub fn new(mode: Mode) -> Self {
        Self { mode, maker: maker(mode) }
    }
}

impl Scene for Generating {
    type Action = ();

    fn kind(&self) -> Kind {
        self.mode.entry().card.menu_kind()
    }

    fn place(&self) -> Option<Place> {
        self.mode.daily_place()
    }

    fn draw(&self, ui: &mut Ui, _: &Actions<()>) {
        let (title, text) = (self.mode.generated_title(ui.lang), tr!(ui.lang, "daily.making"));
        let fill = |form: &mut Form| form.styled(&text, Style::BODY.bold().centered());
        PicturePage::below(ui, ui.below_header(), MENU_WIDTH, &fill).draw(
            ui,
            &title,
            "guards_marching".into(),
        );
        ui.animate();
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<()> {
        // Opening the level gets a frame of its own.
        if let Some(made) = (self.maker)(0) {
            return Next::replace(NinjaTale::start(self.mode, made.level, Some(made.par), context));
        }
        context.work(&mut || (self.maker)(SLICE).is_some());
        context.busy = true;
        Next::Stay
    }
}
