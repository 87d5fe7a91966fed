//! The message beside the board: the briefing, a lesson, or what just happened.

use super::{buttons::hero_key, layout::Layout, previews, words, words_of, Mode, NinjaTale, Note};
use crate::{
    art::{
        atlas::Sprite,
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::ninja::{board::hero_sprite, pictures::Mood},
    playthrough::Play,
    rules::{
        game::{Game, Status},
        ninja::{Action, Capture, Hero, Level, Ninja, Search, State, Tier, MAX_STATES},
    },
    ui::{
        input::Key,
        keymap::Command,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        scenery::{Scenery, Stage},
        text::Style,
    },
};

/// In letters: what fits beside the board in any window. The pause shows more.
const LONGEST_BRIEFING: usize = 120;
/// The heights of the ninja's portrait over the message, and beside it.
const LARGE_PORTRAIT: f32 = 114.0;
const SMALL_PORTRAIT: f32 = 80.0;
const ALARM: Color = Color::SALMON;

/// Whether light is beside the ninja, and a shortest way to the gate begins with a wait. For a small level.
fn waiting_is_best(game: &Ninja) -> bool {
    let (level, state) = (game.level(), game.state());
    let par_from = |state: &State| Search::onward(level, state, MAX_STATES).finish().par();
    let after_wait = || state.after(level, Action::Wait).ok().filter(|next| next.status == Status::Playing);
    state.at.neighbours().into_iter().any(|cell| state.lit.contains(cell))
        && after_wait().and_then(|next| par_from(&next)).is_some_and(|par| par_from(state) == Some(par + 1))
}

impl NinjaTale {
    /// A built-in level's own, or its maker's with their name.
    pub(super) fn briefing(&self, lang: Lang, level: &Level) -> String {
        if let Some(label) = self.mode.label() {
            return tr!(lang, &format!("ninja.level.{label}.brief"));
        }
        let text = match level.briefing.trim() {
            "" if level.has_companions() => tr!(lang, "together.brief"),
            "" => tr!(lang, "ninja.brief"),
            own => words::shortened(own, LONGEST_BRIEFING),
        };
        words::byline(lang, &level.author).map_or(text.clone(), |author| format!("{author}\n{text}"))
    }

    pub(super) fn note_text(&self, play: &Play<Self>, lang: Lang, note: Note) -> String {
        match note {
            Note::Event(event) => words_of(play, lang).event(event).unwrap_or_default(),
            Note::Text(key) => tr!(lang, key),
            Note::Advice(advice) => words::advice(lang, play.setup(), advice),
        }
    }

    /// The most pressing thing to say, and whether it is news rather than the standing briefing.
    fn message(&self, play: &Play<Self>, ui: &Ui) -> (String, bool) {
        let (lang, words) = (ui.lang, words_of(play, ui.lang));
        let news = match (self.note, self.pointed.and_then(|cell| words.inspect(cell))) {
            _ if play.game().capture().is_some() => {
                play.game().capture().map(|capture| words.capture(capture))
            }
            (Some(note @ Note::Event(_)), _) if self.aim.is_some() => Some(self.note_text(play, lang, note)),
            _ if self.aim.is_some() && ui.state.touch => Some(tr!(lang, "ninja.aim.touch")),
            _ if self.aim.is_some() => {
                let [throw, cancel] = [Key::Enter, Key::Escape]
                    .map(|key| ui.settings.keys.prompt(key, lang).unwrap_or_default());
                Some(tr!(lang, "ninja.aim.keys", throw = throw, cancel = cancel))
            }
            (_, Some(thing)) => Some(thing),
            (note, None) => note.map(|note| self.note_text(play, lang, note)),
        };
        news.or_else(|| self.lesson(play, ui))
            .map_or_else(|| (self.briefing(lang, play.setup()), false), |news| (news, true))
    }

    /// Names each control where the story first needs it, once the briefing has had its turn.
    fn lesson(&self, play: &Play<Self>, ui: &Ui) -> Option<String> {
        let (lang, game) = (ui.lang, play.game());
        if game.level().has_companions() {
            return self.party_lesson(play, ui);
        }
        let key = |command| ui.settings.keys.key(command).label(lang);
        let (level, state) = (game.level(), game.state());
        let is_light_coming =
            play.view.sight.next.lit.cells().into_iter().any(|cell| !state.lit.contains(cell));
        let is_seen = (0..state.guards.len()).any(|guard| state.tier(level, guard) == Tier::Alerted);
        let can_throw = !state.throw_targets(level).is_empty();
        let (name, command) = match (self.mode.story_level()?.number, game.turn()) {
            (1, 0..=1) if ui.state.touch => return Some(tr!(lang, "ninja.teach.touch")),
            (1, 0..=1) => {
                let walk = ui.settings.keys.walk_label(lang);
                return Some(tr!(lang, "ninja.teach.keys", walk = walk));
            }
            (1, 2..=12) if waiting_is_best(game) => ("wait", Command::Wait),
            (1, 2..=12) if previews(play, ui.save) && is_light_coming => {
                return Some(tr!(lang, "ninja.teach.marks"))
            }
            (2, 1..=3) if !previews(play, ui.save) => ("preview", Command::Preview),
            (3, 1..=3) => ("hint", Command::Hint),
            (5, 1..=12) if is_seen && state.keys().is_empty() => ("undo", Command::Undo),
            (7, 1..) if game.state().stones == game.level().stones && can_throw => ("stone", Command::Aim),
            _ if game.state().ring > 0 => return Some(tr!(lang, "ninja.say.princess")),
            _ => return None,
        };
        let control = if ui.state.touch { tr!(lang, &format!("ninja.tool.{name}")) } else { key(command) };
        Some(tr!(lang, &format!("ninja.teach.{name}"), control = control))
    }

    /// What the princess's light does; how to change hero, until that has been done once; and in the second
    /// level, how to look before a move.
    fn party_lesson(&self, play: &Play<Self>, ui: &Ui) -> Option<String> {
        let state = play.game().state();
        if state.ring > 0 && state.cell_of(Hero::Red).is_some() {
            return Some(tr!(ui.lang, "together.teach.princess"));
        }
        let number = if let Mode::Together(level) = self.mode { level.number() } else { 0 };
        let is_untaught = !self.has_changed_hero && number <= 1 && state.heroes().count() > 1;
        let (name, turn) = (if ui.state.touch { "touch" } else { "keys" }, play.game().turn());
        if is_untaught && (number == 1 || turn > 0) {
            return Some(tr!(
                ui.lang,
                &format!("together.teach.hero.{name}"),
                key = hero_key(ui).label(ui.lang)
            ));
        }
        let can_look = previews(play, ui.save) && hero_key(ui) == Key::Tab;
        (number == 2 && (1..=3).contains(&turn) && can_look)
            .then(|| tr!(ui.lang, &format!("together.teach.look.{name}")))
    }

    /// The face of the hero who is chosen or caught, or a small map if the board does not fit.
    fn draw_portrait(&self, play: &Play<Self>, ui: &mut Ui, rect: Rect, camera: &Camera) {
        let inside = ui.well(rect);
        if camera.follows {
            return play.view.draw_locator(ui, camera, inside.inset(PIXEL, PIXEL));
        }
        let other = match play.game().capture().map(Capture::hero) {
            Some(Hero::Red) => Some(Sprite::named("red_caught")),
            Some(_) => None,
            None => Some(play.view.chosen).filter(|&hero| hero != Hero::Rabbit).map(hero_sprite),
        };
        if let Some(sprite) = other {
            return ui.fitted(sprite, inside.inset(PIXEL, PIXEL), Color::WHITE);
        }
        let mood = match play.game().status() {
            _ if self.is_caught(play) => Mood::Dismayed,
            Status::Won => Mood::Glad,
            _ => Mood::Resolute,
        };
        let (scale, feet) = (ui.whole(inside.h / 34.0), Vec2::new(inside.center().x, inside.bottom()));
        Scenery::named("portrait")
            .with("mood", f32::from(mood as u8))
            .draw_on(ui, Stage::new(inside, feet, scale));
    }

    pub(super) fn draw_message(&self, play: &Play<Self>, ui: &mut Ui, layout: &Layout, camera: &Camera) {
        let ((text, news), caught) = (self.message(play, ui), self.is_caught(play));
        let color = if news { ui.theme.text } else { ui.theme.dim };
        let style = Style::BODY.centered().color(if caught { ALARM } else { color });
        let (heading, heading_style) = if caught {
            (tr!(ui.lang, "ninja.caught"), Style::HEADING.color(ALARM))
        } else {
            (self.mode.title(ui.lang, play.setup()), style.bold().color(ui.theme.accent))
        };
        // The header may have the title already.
        let headed = caught || layout.message.h >= 96.0 && !self.header_fits_title(play, ui);
        let heights = |ui: &Ui, width| {
            let above = if headed { ui.text_height(&heading, width, heading_style) } else { 0.0 };
            (above, above + ui.text_height(&text, width, style))
        };
        let mut area = layout.message;
        if layout.has_side_panels() {
            area = ui.frame(area).inset(GAP / 2.0, GAP / 2.0);
            if heights(ui, area.w).1 <= area.h - LARGE_PORTRAIT {
                self.draw_portrait(play, ui, area.cut_top(LARGE_PORTRAIT), camera);
            }
        } else if area.h >= SMALL_PORTRAIT + 4.0 * GAP
            && area.w >= 3.0 * SMALL_PORTRAIT
            && heights(ui, area.w - SMALL_PORTRAIT - 4.0 * GAP).1 <= area.h - 2.0 * GAP
        {
            area = ui.panel(area.inset(0.0, GAP / 2.0).moved(0.0, GAP / 2.0)).inset(GAP / 2.0, 0.0);
            let place = area.cut_left(SMALL_PORTRAIT + GAP).cut_left(SMALL_PORTRAIT);
            area.cut_right(GAP);
            self.draw_portrait(play, ui, place.centered(SMALL_PORTRAIT, SMALL_PORTRAIT), camera);
        } else {
            ui.rounded(area.inset(-GAP / 2.0, 0.0), PIXEL, ui.theme.panel.faded(0.9));
        }
        let (above, both) = heights(ui, area.w);
        if headed && both <= area.h {
            area = area.centered(area.w, both);
            ui.text(&heading, area.cut_top(above), heading_style);
        }
        // The author's line gives way to a briefing that has no room to spare.
        let is_crowded = !news && ui.text_height(&text, area.w, style) > area.h;
        ui.text(text.split_once('\n').filter(|_| is_crowded).map_or(&text, |lines| lines.1), area, style);
    }
}
