//! A game's picture, layer by layer.

use super::{
    chase::{COUNT, COUNTDOWN, GO_ENDS},
    hud::Hud,
    ForestTale,
};
use crate::{
    art::atlas::Sprite,
    games::forest::{
        board::cast::Cast,
        captions,
        layout::Layout,
        moonlight::scores,
        records,
        signs::{Note, Scoreboard},
        words, Item,
    },
    playthrough::{Play, PlayActions},
    rules::{forest::Forest, grid::Dir},
    ui::{clock::stopwatch, locale::tr, painter::Ui},
};

/// A newcomer to Moonlight is told its aim until so many flowers are picked.
const FIRST_GARLANDS: u64 = 12;

impl ForestTale {
    pub(super) fn draw_level(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        let (setup, game) = (play.setup(), play.game());
        let layout = Layout::new(ui.view, ui.below_header(), game, ui.state.touch);
        let ghost = play.ghost(ui);
        play.view.draw(ui, &layout, game, ghost.map(|ghost| &ghost.game));
        if !ui.state.covered {
            self.draw_advice(ui, &layout, play);
        }
        if !ui.state.covered && game.is_playing() {
            self.draw_countdown(ui, &layout, play);
        }
        self.pad_place.set(layout.pad);
        if let Some(pad) = layout.pad {
            self.chase.pad.draw(ui, pad);
        }
        let rival = match (self.challenge, ghost) {
            (Some(score), _) => Some(tr!(ui.lang, "forest.moon.to_beat", n = score)),
            (None, Some(ghost)) => {
                let so_far = ghost.game.night.as_ref().map(|night| night.score.to_string());
                Some(tr!(
                    ui.lang,
                    "forest.ghost_time",
                    time = so_far.unwrap_or_else(|| stopwatch(ghost.finish))
                ))
            }
            (None, None) => None,
        };
        let bar = Hud { game, under_way: self.is_under_way(play), actions }.draw(ui, &layout);
        Scoreboard::new(ui, setup, game, rival).draw(ui, &layout, bar);
    }

    fn draw_countdown(&self, ui: &mut Ui, layout: &Layout, play: &Play<Self>) {
        let (game, camera) = (play.game(), &layout.camera);
        if self.chase.age < COUNTDOWN {
            let time = if ui.settings.reduced_motion { 0.0 } else { play.view.clock };
            let side = if game.red.at.x < game.board.width() / 2 { Dir::Right } else { Dir::Left };
            Cast { view: &play.view, game, camera, time }.point_at(ui, game.red.at.into(), side);
            // A game that is taken up again may have somebody standing where the badge goes.
            if game.now == 0 {
                let [name, ready] = words::badge(ui.lang, play.setup());
                captions::badge(ui, camera.board, &name, &ready);
            }
        }
        if self.chase.age < GO_ENDS {
            let (count, part) =
                (COUNTDOWN / COUNT - self.chase.age / COUNT, (self.chase.age % COUNT) as f32 / COUNT as f32);
            captions::count(ui, camera, game, count, part);
        }
    }

    /// A lesson or the goal, and Granny. Where they would meet, the lesson comes first and the goal last.
    fn draw_advice(&self, ui: &mut Ui, layout: &Layout, play: &Play<Self>) {
        let game = play.game();
        if let Some(lesson) = lesson(ui, game).filter(|_| game.is_playing()) {
            if !lesson.draw(ui, layout) && self.chase.age >= GO_ENDS {
                lesson.draw_on_board(ui, layout, game);
            }
            // Only a wide window that is not low has room for her beside a lesson.
            if layout.is_tall || layout.note.is_none() || ui.view.is_low() {
                return;
            }
        } else if !captions::granny_has_the_note(&play.view, layout, game) {
            Note::of_goal(ui, game).draw(ui, layout);
        }
        captions::granny(ui, &play.view, layout, game);
    }
}

/// The first control that the player needs now and has never used.
fn lesson(ui: &Ui, game: &Forest) -> Option<Note> {
    let unused = |item: &Item| item.is_held(game) && !records::knows(ui.save, item.name());
    let (picture, text) = match Item::ALL.into_iter().find(unused) {
        _ if !records::knows(ui.save, "move") => ("red_down", words::how_to_move(ui)),
        Some(item) => (item.name(), words::how_to_use(ui, item)),
        None if game.night.is_some() && game.picked() < FIRST_GARLANDS && scores::is_empty(ui.save) => {
            ("flower", tr!(ui.lang, "forest.moon.lesson"))
        }
        None => return None,
    };
    Some(Note { picture: Sprite::named(picture), text })
}
