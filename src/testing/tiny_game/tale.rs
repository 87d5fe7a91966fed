//! Stride's screens. In a real game this is `src/games/stride/`, and its words are in the locale files.

use super::rules::{self, Stride};
use crate::{
    art::{color::Color, geometry::Rect},
    launch::Place,
    playthrough::{
        self, replay::Progress, BoardView, Card, Label, Measure, Play, PlayActions, PlayEvent, PlayNext,
        Rank, SavedGames, Tale, TaleEntry, Thumbnail, Timing, HELP,
    },
    scene::{Actions, Context, Kind, Next, Scene, Screen},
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

const RULES: Screen = Screen::new("stride", HELP, |_, _| Some(StrideRules.into()));

impl Tale for StrideTale {
    type Game = Stride;
    type View = StrideView;
    type Action = ();
    const CARD: Card = Card {
        name: "common.play",
        pitch: "common.play",
        theme: Theme::DUSK,
        tune: Tune::Title,
        picture: |ui, frame| ui.fill(frame, Color::GOLD),
        emoji: "👣",
        timing: Timing::Clocked,
        menu: || StrideMenu(SavedGames::for_menu(TaleEntry::of::<Self>())).into(),
        screens: &[RULES],
        tallies: |_| Vec::new(),
        next_level: |_, _| None,
        daily_text: |_, _, win| win.map_or("A path".into(), |win| format!("{} ms", win.score)),
        thumbnail: |_| Thumbnail::default(),
    };

    fn new(_: &Place, _: &u64) -> Self {
        Self
    }

    fn label(&self, _: Lang, seed: &u64, game: &Stride) -> Label {
        let (title, progress) =
            (format!("Path {seed}"), format!("Path {seed} · {} of {}", game.at, game.goal));
        Label { title, progress, category: Some("all".into()), measure: Measure::Time, ghost: None }
    }

    fn rank(&self, play: &Play<Self>) -> Option<Rank> {
        play.is_won().then_some(Rank::Time(play.game().clock))
    }

    fn update(
        &mut self,
        event: PlayEvent<Self>,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> PlayNext<Self> {
        let PlayEvent::Input(Input::Press(press)) = event else { return Next::Pass };
        let Some(length @ 1..) = press.text.and_then(|key| key.to_digit(10)) else { return Next::Pass };
        play.apply(rules::Input::Step(length.into()), context);
        Next::Stay
    }

    fn draw(&self, ui: &mut Ui, _: &PlayActions<Self>, play: &Play<Self>) {
        let area = ui.header().below;
        if let Some(ghost) = play.ghost(ui) {
            draw_walker(ui, area, &ghost.game, Color::PAPER);
        }
        draw_walker(ui, area, play.game(), Color::GOLD);
    }
}

struct StrideRules;

impl Scene for StrideRules {
    type Action = ();

    fn kind(&self) -> Kind {
        StrideTale::CARD.menu_kind()
    }

    fn draw(&self, ui: &mut Ui, _: &Actions<()>) {
        ui.backdrop("dusk");
        ui.page("Rules", &|form| form.text("Type how far to step, and don't overshoot."));
    }
}

struct StrideMenu(SavedGames);

impl Scene for StrideMenu {
    type Action = ();

    fn kind(&self) -> Kind {
        StrideTale::CARD.menu_kind()
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        ui.page("Stride", &|form| {
            self.0.fill(form, actions);
            form.button(actions.button("New path", ()));
            form.button(actions.link("Rules", RULES.place()));
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<()> {
        self.0.refresh(context);
        Next::Stay
    }

    fn choose(&mut self, (): (), context: &mut Context) -> Next<()> {
        Next::push(playthrough::start::<StrideTale>(context.fresh_seed(), context))
    }
}
