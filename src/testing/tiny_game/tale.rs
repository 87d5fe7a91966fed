//! Stride's screens. In a real game this is `src/games/stride/`, and its words are in the locale files.

use super::rules::{self, Stride};
use crate::{
    art::{color::Color, geometry::Rect},
    playthrough::{
        replay::Progress, BoardView, Card, Play, PlayActions, PlayNext, PlayScreen, Playthrough, SavedGames,
        Tale, TaleEntry, Timing,
    },
    scene::{Actions, AnyScene, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{input::Input, locale::Lang, painter::Ui, theme::Theme},
};

#[derive(Clone)]
pub struct StrideView;

fn draw_walker(ui: &mut Ui, area: Rect, game: &Stride, color: Color) {
    ui.fill(
        area.centered(area.w, 32.0).column(game.at.min(game.goal) as usize, game.goal as usize + 1, 4.0),
        color,
    );
}

impl BoardView<Stride> for StrideView {
    fn new(_: &u64, _: &Stride) -> Self {
        Self
    }

    fn draw_replay(&self, ui: &mut Ui, area: Rect, game: &Stride, _: Progress<Stride>) {
        draw_walker(ui, area, game, Color::GOLD);
    }

    fn status(&self, _: Lang, _: &u64, game: &Stride) -> String {
        format!("{} of {}", game.at, game.goal)
    }
}

pub struct StrideTale;

impl PlayScreen for StrideTale {
    type Game = Stride;
    type View = StrideView;
    type Action = ();

    const TIMING: Timing = Timing::Clocked;

    fn draw(&self, ui: &mut Ui, _: &PlayActions<Self>, play: &Play<Self>) {
        let area = ui.header().below;
        if let Some(ghost) = play.ghost(ui) {
            draw_walker(ui, area, &ghost.game, Color::PAPER);
        }
        draw_walker(ui, area, play.game(), Color::GOLD);
    }

    fn input(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let Input::Press(press) = input else { return Next::Pass };
        let Some(length @ 1..) = press.text.and_then(|key| key.to_digit(10)) else { return Next::Pass };
        play.apply(rules::Input::Step(length.into()), context);
        Next::Stay
    }
}

impl Tale for StrideTale {
    const CARD: Card = Card {
        name: "common.play",
        pitch: "common.play",
        theme: Theme::DUSK,
        tune: Tune::Title,
        picture: |ui, frame| ui.fill(frame, Color::GOLD),
        emoji: "👣",
    };

    fn new(_: &u64) -> Self {
        Self
    }

    fn menu() -> Box<dyn AnyScene> {
        StrideMenu(SavedGames::for_menu(TaleEntry::of::<Self>())).into()
    }

    fn title(&self, _: Lang, seed: &u64) -> String {
        format!("Path {seed}")
    }

    fn category(&self, _: &u64) -> Option<String> {
        Some("all".into())
    }

    fn rank(&self, play: &Play<Self>) -> Option<u64> {
        play.is_won().then_some(play.game().clock)
    }

    fn rank_text(&self, _: Lang, time: u64) -> String {
        format!("{} ms", time / 1000)
    }
}

struct StrideMenu(SavedGames);

impl Scene for StrideMenu {
    type Action = ();

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::DUSK, Tune::Title)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        ui.page("Stride", &|form| {
            self.0.fill(form, actions);
            form.button(actions.button("New path", ()));
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<()> {
        self.0.refresh(&context.save);
        Next::Stay
    }

    fn choose(&mut self, (): (), context: &mut Context) -> Next<()> {
        Next::push(Playthrough::open(StrideTale, context.fresh_seed(), context))
    }
}
