//! Before a trail: its board to plan on, Granny's advice, and its medals.

use super::{progress, result::fill_medals};
use crate::{
    art::atlas::Sprite,
    games::forest::{
        decor::pictures::SHEET_WIDTH, layout::Layout, records, view::ForestView, words, ForestTale,
    },
    playthrough::{self, in_progress, BoardView},
    rules::{
        forest::{Forest, Setup, Trail, TRAILS},
        game::Game,
    },
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        clock::stopwatch,
        form::Form,
        locale::tr,
        painter::{Ui, GAP},
        picture_page::PicturePage,
        theme::Theme,
    },
};

/// With less room than this, the board is left behind the panel.
const SMALLEST_BOARD: f32 = 200.0;

#[derive(Clone, Hash)]
pub struct SetOff;

pub struct TrailStart {
    number: u32,
    is_new_game: bool,
    setup: Setup,
    game: Forest,
}

impl TrailStart {
    pub fn new(number: &str, is_new_game: bool) -> Option<Self> {
        let number = number.parse().ok().filter(|number| (1..=TRAILS).contains(number))?;
        let setup = Setup::of_trail(Trail::of_story(number));
        Some(Self { number, is_new_game, game: Forest::start(&setup), setup })
    }

    fn fill(&self, form: &mut Form, actions: &Actions<SetOff>) {
        let (lang, save) = (form.lang, form.ui.save);
        form.pictured(Sprite::named("granny"), &words::of_trail(lang, self.number, "before"));
        fill_medals(form, &Trail::of_story(self.number), progress::medals(save, self.number));
        if let Some(time) = records::best_of_trail(save, self.number) {
            form.pair(&tr!(lang, "forest.trail.best"), &stopwatch(time));
        }
        form.button(actions.button(tr!(lang, "forest.trail.go"), SetOff).icon("icon_play").primary());
    }
}

impl Scene for TrailStart {
    type Action = SetOff;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::FOREST, Tune::Forest)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<SetOff>) {
        let fill = |form: &mut Form| self.fill(form, actions);
        let page = PicturePage::beside(ui, ui.below_header(), SHEET_WIDTH, &fill);
        let room = if page.room.w.min(page.room.h) < SMALLEST_BOARD { ui.below_header() } else { page.room };
        // Beside the sheet there is room for the fence too.
        let room = if ui.view.is_portrait() { room } else { room.inset(3.0 * GAP, 3.0 * GAP) };
        let layout = Layout::new(ui.view, room, &self.game, false);
        ForestView::new(&self.setup, &self.game).draw(ui, &layout, &self.game, None);
        page.draw_sheet(ui, &words::title(ui.lang, &self.setup));
    }

    fn choose(&mut self, _: SetOff, context: &mut Context) -> Next<SetOff> {
        if self.is_new_game {
            in_progress::discard::<Forest>(&mut context.save, &self.setup);
        }
        Next::replace(playthrough::start::<ForestTale>(self.setup.clone(), context))
    }
}
