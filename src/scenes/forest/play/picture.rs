//! A level's picture, layer by layer.

use super::{ForestPlay, COUNT, COUNTDOWN, GO_ENDS};
use crate::{
    art::atlas::Sprite,
    rules::grid::Dir,
    scenes::forest::{captions, cast::Cast, hud::Hud, layout::Layout, records, words, Item},
    ui::painter::Ui,
};

impl ForestPlay {
    pub(super) fn draw_level(&self, ui: &mut Ui) {
        let (setup, game) = (self.run.setup(), self.run.game());
        let has_items = Item::ALL.iter().any(|item| item.is_in(&game.numbers));
        let layout = Layout::new(ui.view, ui.below_header(), game.board.size(), ui.mood.touch && has_items);
        let ghost = self.ghost.as_ref().filter(|_| ui.settings.ghosts);
        self.stage.draw(ui, &layout, game, ghost.map(|ghost| &ghost.game));
        if !ui.mood.covered && game.is_playing() {
            self.draw_countdown(ui, &layout);
            self.draw_lesson(ui, &layout);
        }
        let to_beat = ghost.map(|ghost| ghost.finish);
        Hud { setup, game, under_way: self.is_under_way(), to_beat }.draw(ui, &layout);
        ui.animate();
    }

    fn draw_countdown(&self, ui: &mut Ui, layout: &Layout) {
        let (game, camera) = (self.run.game(), &layout.camera);
        if self.age < COUNTDOWN {
            let time = if ui.settings.reduced_motion { 0.0 } else { self.stage.clock };
            let side = if game.red.at.x < game.board.size() / 2 { Dir::Right } else { Dir::Left };
            Cast { stage: &self.stage, game, camera, time }.point_at(ui, game.red.at.into(), side);
            // A game that is taken up again may have somebody standing where the badge goes.
            if game.now == 0 {
                captions::badge(ui, camera.board, self.run.setup().level);
            }
        }
        if self.age < GO_ENDS {
            let (count, part) =
                (COUNTDOWN / COUNT - self.age / COUNT, (self.age % COUNT) as f32 / COUNT as f32);
            captions::count(ui, camera, game, count, part);
        }
    }

    /// The first control that the player needs now and has never used.
    fn draw_lesson(&self, ui: &mut Ui, layout: &Layout) {
        let game = self.run.game();
        let unused = |item: &Item| item.is_held(game) && !records::knows(ui.save, item.name());
        let (picture, text) = match Item::ALL.into_iter().find(unused) {
            _ if !records::knows(ui.save, "move") => ("red_down", words::how_to_move(ui)),
            Some(item) => (item.name(), words::how_to_use(ui, item)),
            None => return,
        };
        captions::lesson(ui, layout, game, Sprite::named(picture), &text);
    }
}
