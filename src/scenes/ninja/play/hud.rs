//! The play screen's picture: the board, the header, the message line and the buttons.

use super::{
    controls::TOOLS,
    layout::{Layout, KEY_GAP},
    progress, words, Deed, NinjaPlay, Note, DAZZLE_TIME,
};
use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    rules::{
        game::{Game, Status},
        grid::Dir,
        ninja::{Action, Advice, Metal, Refusal, Tile},
    },
    save::Save,
    scenes::ninja::{
        board::{tile_sprite, Pointing},
        pictures,
    },
    ui::{
        button::Button,
        control::Choice,
        input::Key,
        keymap::Command,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const RETRY_HEIGHT: f32 = 204.0;
const ALARM: Color = Color::hex(0xff9d91);

impl NinjaPlay {
    pub(super) fn draw_all(&self, ui: &mut Ui) {
        let layout = Layout::new(&ui.view);
        let (camera, pointing) = (self.camera_in(ui.view), self.pointing(ui.save));
        let taken = [layout.message, layout.tools, layout.pad.unwrap_or_default()];
        self.board.skin.grounds(ui, &camera, &taken);
        self.board.draw(ui, &camera, &pointing);
        self.draw_header(ui);
        self.draw_message(ui, &layout);
        let (words, tiles) = (self.words(ui.lang), &self.run.setup().tiles);
        let (label, size) = (tr!(ui.lang, "ninja.board"), (tiles.width(), tiles.height()));
        ui.describe_grid(&label, camera.board, size, words.state.at, &|cell| {
            words.marked_cell(cell, &pointing)
        });
        if self.is_caught() {
            self.draw_retry(ui, &layout);
        } else {
            self.draw_tools(ui, &layout);
        }
        layout.pad.inspect(|&pad| self.draw_pad(ui, pad));
        if let Some((_, left)) = self.finale {
            ui.animate();
            if words.state.is_ending() {
                pictures::dazzle(ui, &camera, words.level.goal(), 1.0 - left / DAZZLE_TIME);
            }
        }
    }

    fn is_caught(&self) -> bool {
        self.game().status() == Status::Caught && self.finale.is_none()
    }

    pub(super) fn pointing(&self, save: &Save) -> Pointing {
        let (level, state) = (self.run.setup(), self.game().state());
        let action = self.aim.or(self.pointed).and_then(|cell| self.action_at(cell));
        let after = |action| state.after(level, action).ok().filter(|_| self.previews(save));
        Pointing {
            preview: action.and_then(after).or_else(|| after(Action::Wait)),
            targets: self.aim.map(|_| state.throw_targets(level)).unwrap_or_default(),
            listeners: self.aim.map(|target| state.listeners(level, target)).unwrap_or_default(),
            cursor: self.aim.or(self.pointed),
            hint: match self.note {
                Some(Note::Advice(Advice::Play(action, _))) => Some(action),
                _ => None,
            },
        }
    }

    pub(super) fn briefing(&self, lang: Lang) -> String {
        match self.stage {
            Some(stage) => tr!(lang, &format!("ninja.level.{}.brief", stage.number)),
            None => tr!(lang, "ninja.brief"),
        }
    }

    pub(super) fn note_text(&self, lang: Lang, note: Note) -> String {
        match note {
            Note::Event(event) => self.words(lang).event(event).unwrap_or_default(),
            Note::Text(key) => tr!(lang, key),
            Note::Advice(advice) => words::advice(lang, advice),
        }
    }

    /// The most pressing thing to say, and whether it is news rather than the standing briefing.
    fn message(&self, ui: &Ui) -> (String, bool) {
        let (lang, words) = (ui.lang, self.words(ui.lang));
        let key = |command| ui.settings.keys.key(command).label(lang);
        let news = match (self.note, self.pointed.and_then(|cell| words.inspect(cell))) {
            _ if self.game().capture().is_some() => {
                self.game().capture().map(|capture| words.capture(capture))
            }
            (Some(note @ Note::Event(_)), _) if self.aim.is_some() => Some(self.note_text(lang, note)),
            _ if self.aim.is_some() && ui.mood.touch => Some(tr!(lang, "ninja.aim.touch")),
            _ if self.aim.is_some() => Some(tr!(lang, "ninja.aim.keys", aim = key(Command::Aim))),
            (_, Some(thing)) => Some(thing),
            (note, None) => note.map(|note| self.note_text(lang, note)),
        };
        news.or_else(|| self.lesson(ui)).map_or_else(|| (self.briefing(lang), false), |news| (news, true))
    }

    /// Names each control where the story first needs it, once the briefing has had its turn.
    fn lesson(&self, ui: &Ui) -> Option<String> {
        let (lang, game) = (ui.lang, self.game());
        let key = |command| ui.settings.keys.key(command).label(lang);
        let (name, command) = match (self.stage?.number, game.turn()) {
            (1, 0..=1) if ui.mood.touch => return Some(tr!(lang, "ninja.teach.touch")),
            (1, 0..=1) => {
                let walk = [Command::Up, Command::Left, Command::Down, Command::Right].map(key).concat();
                return Some(tr!(lang, "ninja.teach.keys", walk = walk));
            }
            (1, 5..=7) => ("wait", Command::Wait),
            (2, 1..=3) if !self.previews(ui.save) => ("preview", Command::Preview),
            (3, 1..=3) => ("hint", Command::Hint),
            (5, 1..=3) => ("undo", Command::Undo),
            (7, 1..) if game.state().stones == game.level().stones => ("stone", Command::Aim),
            _ if game.state().ring > 0 => return Some(tr!(lang, "ninja.say.princess")),
            _ => return None,
        };
        let control = if ui.mood.touch { tr!(lang, &format!("ninja.tool.{name}")) } else { key(command) };
        Some(tr!(lang, &format!("ninja.teach.{name}"), control = control))
    }

    fn draw_message(&self, ui: &mut Ui, layout: &Layout) {
        let mut area = layout.message;
        if layout.columns == 1 {
            area = ui.panel(area).inset(GAP, GAP);
            let face = if self.is_caught() {
                "ninja_caught"
            } else if self.game().status() == Status::Won {
                "ninja_cheer"
            } else {
                "ninja_down"
            };
            if !ui.settings.large_text {
                area.cut_top(GAP);
                ui.fitted(Sprite::named(face), area.cut_top(96.0), Color::WHITE);
            }
        }
        let ((text, news), caught) = (self.message(ui), self.is_caught());
        let style = Style::BODY.centered().outlined().color(if news { ui.theme.text } else { ui.theme.dim });
        let heading = if caught { tr!(ui.lang, "ninja.caught") } else { self.title(ui.lang) };
        let heading_style =
            if caught { Style::HEADING.color(ALARM) } else { style.bold().color(ui.theme.accent) };
        let [above, below] = [(&heading, heading_style), (&text, style)]
            .map(|(text, style)| ui.text_height(text, area.w, style));
        // The header has the title too, so here it is only shown where any message would fit under it.
        let roomy = !caught && area.h >= 96.0 && !self.header_fits_title(ui) && above + below <= area.h;
        if roomy || caught && above + below <= area.h {
            area = area.centered(area.w, above + below);
            ui.text(&heading, area.cut_top(above), heading_style.outlined());
        }
        ui.text(&text, area, if caught { style.color(ALARM) } else { style });
    }

    fn header_fits_title(&self, ui: &Ui) -> bool {
        ui.text_width(&self.title(ui.lang), Style::BODY.size(PIXEL).bold())
            <= ui.view.safe.w - 2.0 * ui.view.target - 300.0
    }

    fn draw_header(&self, ui: &mut Ui) {
        let (lang, level, state, turn) = (ui.lang, self.run.setup(), self.game().state(), self.game().turn());
        let mut bar = ui.header().bar;
        let (label, icon, deed) = match self.trial {
            true => ("editor.back", "icon_back", Deed::Leave),
            false => ("common.pause", "icon_pause", Deed::Pause),
        };
        let pause = Button::new(tr!(lang, label), deed).icon(icon).icon_only();
        ui.button(bar.cut_left(ui.view.target), pause.key(Key::Escape));
        bar.cut_left(GAP);
        let style = Style::BODY.size(PIXEL);
        // A key that is not held yet shows as its shadow.
        let mut facts = vec![match self.par {
            Some(par) => tr!(lang, "ninja.turns_par", turn = turn, par = par),
            None => tr!(lang, "ninja.turns", turn = turn),
        }];
        for metal in Metal::ALL
            .into_iter()
            .rev()
            .filter(|&metal| !level.find(&|tile| tile == Tile::Key(metal)).is_empty())
        {
            let (slot, held) = (bar.cut_right(22.0).centered(32.0, 32.0), state.holds(metal));
            let color = if held { Color::WHITE } else { Color::hex(0x767494).faded(0.75) };
            tile_sprite(Tile::Key(metal)).inspect(|&key| ui.tinted(key, slot, color));
            facts.extend(held.then(|| words::key_name(lang, metal)));
        }
        if level.stones > 0 {
            ui.text(&state.stones.to_string(), bar.cut_right(14.0), style.decor());
            ui.fitted(Sprite::named("stone"), bar.cut_right(26.0), Color::WHITE);
            facts.push(tr!(lang, "ninja.stones", n = state.stones));
        }
        bar.cut_right(GAP);
        let wordy = self.header_fits_title(ui);
        if wordy {
            let title = self.title(lang);
            ui.text(
                &title,
                bar.cut_left(ui.text_width(&title, style.bold()) + 1.0),
                style.bold().color(ui.theme.accent),
            );
        }
        let short = self.par.map_or_else(|| turn.to_string(), |par| format!("{turn}/{par}"));
        let count = if ui.text_width(&facts[0], style) + GAP <= bar.w { &facts[0] } else { &short };
        let over = self.par.is_some_and(|par| turn > par);
        let style = style.decor().color(if over { ui.theme.dim } else { ui.theme.text });
        ui.text(count, bar, if wordy { style.right() } else { style });
        ui.describe(&facts.join(", "));
    }

    fn tool(&self, ui: &Ui, command: Command) -> (Button, bool) {
        let (lang, game, level) = (ui.lang, self.game(), self.run.setup());
        let refusal = |refused: bool, refusal| refused.then(|| words::refusal_text(lang, refusal));
        let no_undo = refusal(!level.undo, Refusal::UndoOff);
        let no_preview = (!level.preview).then(|| tr!(lang, "ninja.refused.preview_off"));
        let (name, icon, banned, idle) = match command {
            Command::Wait => ("wait", "icon_wait", None, None),
            Command::Aim => {
                ("stone", "icon_stone", None, refusal(game.state().stones == 0, Refusal::NoStones))
            }
            Command::Undo => {
                ("undo", "icon_undo", no_undo, refusal(!game.can_undo(), Refusal::NothingToUndo))
            }
            Command::Redo => {
                ("redo", "icon_redo", no_undo, refusal(!game.can_redo(), Refusal::NothingToRedo))
            }
            Command::Preview => ("preview", "icon_eye", no_preview, None),
            Command::Hint => ("hint", "icon_hint", None, None),
            _ => ("restart", "icon_restart", None, None),
        };
        let is_banned = banned.is_some();
        let label = tr!(lang, &format!("ninja.{}.{name}", if is_banned { "off" } else { "tool" }));
        let button =
            Button::new(label, command).icon(icon).key(ui.settings.keys.key(command)).off(banned.or(idle));
        let button = match command {
            Command::Aim if self.aim.is_some() => button.selected(true),
            Command::Preview if level.preview => button.selected(self.previews(ui.save)),
            _ => button,
        };
        // A restart waits for the finger to lift, so that a brush of the thumb costs nothing.
        (if command == Command::Restart { button } else { button.instant() }, is_banned)
    }

    fn draw_tools(&self, ui: &mut Ui, layout: &Layout) {
        let Layout { tools: area, columns, pad, .. } = *layout;
        let tools: &[Command] = match pad {
            Some(_) => &[
                Command::Restart,
                Command::Hint,
                Command::Preview,
                Command::Aim,
                Command::Undo,
                Command::Redo,
            ],
            None if columns == 6 => &TOOLS[..6],
            None => &TOOLS,
        };
        let rows = tools.len().div_ceil(columns);
        let gap =
            if columns == 1 { GAP } else { (area.w / columns as f32 - ui.view.target).max(0.0).min(KEY_GAP) };
        for (index, &command) in tools.iter().enumerate() {
            let rect = area.row(index / columns, rows, gap).column(index % columns, columns, gap);
            let (button, banned) = self.tool(ui, command);
            ui.button(rect, if columns == 1 { button } else { button.stacked() });
            if banned {
                ui.sprite(Sprite::named("mark_fatal"), Rect::new(rect.right() - 32.0, rect.y, 32.0, 32.0));
            }
        }
    }

    /// Once the ninja is caught it stays, greyed, so that a thumb still tapping presses nothing else.
    fn draw_pad(&self, ui: &mut Ui, pad: Rect) {
        let off = self.game().capture().map(|capture| self.words(ui.lang).capture(capture));
        let place = |(dx, dy): (i32, i32)| {
            pad.row((dy + 1) as usize, 3, KEY_GAP).column((dx + 1) as usize, 3, KEY_GAP)
        };
        for dir in Dir::ALL {
            let label = tr!(ui.lang, "ninja.tool.step", way = words::direction(ui.lang, dir));
            let arrow = Button::new(label, Command::ALL[dir as usize].0)
                .sprite(Sprite::named("icon_arrow").turned(dir as usize));
            ui.button(place(dir.offset()), arrow.icon_only().instant().off(off.clone()));
        }
        ui.button(place((0, 0)), self.tool(ui, Command::Wait).0.stacked().off(off));
    }

    /// Takes the tools' place, so that the board stays in view.
    fn draw_retry(&self, ui: &mut Ui, layout: &Layout) {
        let (lang, area) = (ui.lang, layout.tools);
        let across = area.h < 3.0 * ui.view.target + 2.0 * KEY_GAP;
        let button = |label, icon, choice| {
            let button = Button::choosing(tr!(lang, label), choice);
            if across {
                button
            } else {
                button.icon(icon)
            }
        };
        let key = |command| ui.settings.keys.key(command);
        // Undo is where the hand was, so that one tap too many loses nothing.
        let mut buttons = Vec::new();
        let undo = button("ninja.tool.undo", "icon_undo", Choice::of(Command::Undo)).key(key(Command::Undo));
        buttons.extend(self.game().can_undo().then_some(undo));
        buttons.push(
            button("common.retry", "icon_restart", Choice::of(Deed::Retry))
                .key(key(Command::Restart))
                .primary(),
        );
        if self.stage.is_some_and(|stage| progress::may_skip(ui.save, stage)) {
            buttons.push(button("ninja.tool.skip", "icon_skip", Choice::of(Deed::Onward)));
        }
        let (count, stack) = (buttons.len(), area.centered(area.w, area.h.min(RETRY_HEIGHT)));
        for (index, button) in buttons.into_iter().enumerate() {
            let row = if layout.pad.is_some() { 2 - index } else { index };
            ui.button(
                if across { area.column(index, count, KEY_GAP) } else { stack.row(row, 3, KEY_GAP) },
                button,
            );
        }
    }
}
