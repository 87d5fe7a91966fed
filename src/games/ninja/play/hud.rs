//! The play screen's picture: the board and the header.

use super::{
    buttons,
    layout::{self, Layout},
    previews, words, words_of, Mode, NinjaTale, Note, DAZZLE_TIME,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    games::ninja::board::{dazzle, place_of, tile_sprite, Pointing},
    playthrough::{Play, PlayAction, PlayActions},
    rules::{
        game::{Game, Status},
        grid::Dir,
        ninja::{Action, Advice, Metal, Tile},
    },
    save::Save,
    ui::{
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

/// With this many guards, only the marks near the ninja or the pointer are drawn.
const CROWD: usize = 5;

impl NinjaTale {
    pub(super) fn draw_all(&self, play: &Play<Self>, ui: &mut Ui, actions: &PlayActions<Self>) {
        let layout = Layout::new(&ui.view);
        let (camera, pointing) = (self.camera_in(play, ui.view), self.pointing(play, ui.save));
        play.view.skin.draw_grounds(ui, &camera);
        play.view.draw(ui, &camera, &pointing);
        self.draw_header(play, ui);
        self.draw_message(play, ui, &layout, &camera);
        buttons::draw_deck(ui, &layout);
        let (words, tiles) = (words_of(play, ui.lang), &play.setup().tiles);
        let (label, size) = (tr!(ui.lang, "ninja.board"), (tiles.width(), tiles.height()));
        ui.describe_grid(
            &label,
            camera.board,
            size,
            place_of(words.level, words.state, words.hero),
            &|cell| words.marked_cell(cell, &pointing),
        );
        if self.is_caught(play) {
            self.draw_retry(play, ui, actions, &layout);
        } else {
            self.draw_tools(play, ui, actions, &layout);
        }
        if let Some(pad) = layout.pad {
            self.draw_pad(play, ui, actions, pad);
        }
        if let Some(seconds) = play.overtime().filter(|_| words.state.is_ending()) {
            dazzle(ui, &camera, words.level.goal(), seconds / DAZZLE_TIME);
        }
    }

    /// The whole board with the route that won. Returns the room beside it, for the outcome's panel.
    pub(super) fn draw_won_board(&self, play: &Play<Self>, ui: &mut Ui) -> Rect {
        let (board, panel) = layout::board_and_panel(&ui.view, play.setup());
        let camera = play.view.overview(&ui.view, board);
        play.view.skin.draw_grounds(ui, &camera);
        play.view.draw(ui, &camera, &Pointing::default());
        let (bar, style) = (ui.header().bar, Style::BODY.size(PIXEL).bold().color(ui.theme.accent));
        ui.text(&self.mode.title(ui.lang, play.setup()), bar.inset(GAP, 0.0), style);
        panel
    }

    pub(super) fn is_caught(&self, play: &Play<Self>) -> bool {
        play.game().status() == Status::Caught && play.overtime().is_none()
    }

    pub(super) fn pointing(&self, play: &Play<Self>, save: &Save) -> Pointing {
        let (level, state) = (play.setup(), play.game().state());
        let action = self.aim.or(self.pointed).and_then(|cell| self.action_at(play, cell));
        let after = |action| state.after(level, action).ok().filter(|_| previews(play, save));
        let choice = |dir| Some((dir, after(play.view.chosen.go(dir))?));
        let offers_choices = level.has_companions() && matches!(action, None | Some(Action::Wait));
        let is_crowded = level.guards.len() >= CROWD && !level.has_companions();
        Pointing {
            choices: Dir::ALL.into_iter().filter(|_| offers_choices).filter_map(choice).collect(),
            preview: action.and_then(after).or_else(|| after(Action::Wait)),
            targets: self.aim.map(|_| state.throw_targets(level)).unwrap_or_default(),
            listeners: self.aim.map(|target| state.listeners(level, target)).unwrap_or_default(),
            cursor: self.aim.or(self.pointed),
            attention: [Some(state.at), self.aim.or(self.pointed)]
                .into_iter()
                .flatten()
                .filter(|_| is_crowded)
                .collect(),
            hint: match self.note {
                Some(Note::Advice(Advice::Play(action, _))) => Some(action),
                _ => None,
            },
        }
    }

    pub(super) fn header_fits_title(&self, play: &Play<Self>, ui: &Ui) -> bool {
        ui.text_width(&self.mode.title(ui.lang, play.setup()), Style::BODY.size(PIXEL).bold())
            <= ui.view.safe.w - 2.0 * ui.view.target - 300.0
    }

    fn draw_header(&self, play: &Play<Self>, ui: &mut Ui) {
        let (lang, level, state, turn) = (ui.lang, play.setup(), play.game().state(), play.game().turn());
        let mut bar = ui.header().bar;
        let pause = match self.mode {
            Mode::Test => super::panels::back_to_editor(ui).icon("icon_back"),
            _ => PlayAction::Pause.button::<Self>(ui),
        };
        ui.button(bar.cut_left(ui.view.target), pause.icon_only().key(Key::Escape));
        bar.cut_left(GAP);
        let style = Style::BODY.size(PIXEL);
        // A key that is not held yet shows as its shadow.
        let mut facts = vec![match self.targets.par {
            Some(par) => tr!(lang, "ninja.turns_par", turn = turn, par = par),
            None => tr!(lang, "ninja.turns", turn = turn),
        }];
        for metal in Metal::ALL
            .into_iter()
            .rev()
            .filter(|&metal| !level.find(&|tile| tile == Tile::Key(metal)).is_empty())
        {
            let (slot, held) = (bar.cut_right(22.0).centered(32.0, 32.0), state.holds(metal));
            let color = if held { Color::WHITE } else { Color::GREY.faded(0.75) };
            if let Some(key) = tile_sprite(Tile::Key(metal)) {
                ui.tinted(key, slot, color);
            }
            facts.extend(held.then(|| words::key_name(lang, metal)));
        }
        if level.stones > 0 {
            ui.text(&state.stones.to_string(), bar.cut_right(14.0), style.decor());
            ui.fitted(Sprite::named("stone"), bar.cut_right(26.0), Color::WHITE);
            facts.push(tr!(lang, "ninja.stones", n = state.stones));
        }
        bar.cut_right(GAP);
        let wordy = self.header_fits_title(play, ui);
        if wordy {
            let title = self.mode.title(lang, play.setup());
            ui.text(
                &title,
                bar.cut_left(ui.text_width(&title, style.bold()) + 1.0),
                style.bold().color(ui.theme.accent),
            );
        }
        let short = self.targets.par.map_or_else(|| turn.to_string(), |par| format!("{turn}/{par}"));
        let count = if ui.text_width(&facts[0], style) + GAP <= bar.w { &facts[0] } else { &short };
        let over = self.targets.par.is_some_and(|par| turn > par);
        let style = style.decor().color(if over { ui.theme.dim } else { ui.theme.text });
        ui.text(count, bar, if wordy { style.right() } else { style });
        ui.describe(&facts.join(", "));
    }
}
