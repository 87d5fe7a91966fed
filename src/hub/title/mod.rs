//! The title screen: what to do next, a card for each game with the progress in it, and today's daily tale.

mod daily_strip;
mod logo;
#[cfg(test)]
pub mod tests;

use super::{
    cards::{self, Emphasis, GameCard, WIDEST},
    main_button::MainButton,
};
use crate::{
    art::geometry::Rect,
    course,
    launch::{Place, EDITOR},
    playthrough::{SavedGame, SavedGames, TaleEntry, Tally},
    rules::time::Micros,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{
        button::Button,
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP},
        sheets::Common,
        text::Style,
        theme::Theme,
    },
};
use daily_strip::DailyStrip;

/// The header's buttons have labels in a window this wide.
const ROOM_FOR_LABELS: f32 = 700.0;
/// How much of the landscape's foot the cards try to leave in view.
const MEADOW: f32 = 110.0;

/// What the save holds of one game.
struct Standing {
    tale: &'static TaleEntry,
    in_progress: SavedGames,
    /// None until something has been earned.
    tallies: Vec<Tally>,
}

pub struct Title {
    games: Vec<Standing>,
    /// The save's revision that the tallies are of.
    revision: Option<u64>,
    daily: DailyStrip,
}

impl Title {
    pub fn new(tales: &'static [TaleEntry]) -> Self {
        let standing = |tale| Standing { tale, in_progress: SavedGames::new(*tale, 1), tallies: Vec::new() };
        Self {
            games: tales.iter().map(standing).collect(),
            revision: None,
            daily: DailyStrip::new(&tales[0]),
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.games.iter_mut().for_each(|game| game.in_progress.refresh(context));
        let save = &context.save;
        if self.revision.replace(save.revision()) == Some(save.revision()) {
            return;
        }
        for game in &mut self.games {
            game.tallies = (game.tale.card.tallies)(save);
            if game.tallies.iter().all(|tally| tally.done == 0) {
                game.tallies.clear();
            }
        }
    }

    fn last_played(&self) -> Option<(&'static TaleEntry, &SavedGame)> {
        let latest =
            self.games.iter().filter_map(|game| Some((game.tale, game.in_progress.games().first()?)));
        latest.max_by_key(|(_, saved)| saved.notes.order)
    }

    /// A game's own, and those of the games that its menu leads to.
    fn tallies_of(&self, game: &Standing) -> Vec<Tally> {
        let parts = self.games.iter().filter(|part| part.tale.part_of == Some(game.tale.name()));
        [game].into_iter().chain(parts).flat_map(|game| game.tallies.clone()).collect()
    }

    fn is_newcomer(&self) -> bool {
        self.last_played().is_none() && self.games.iter().all(|game| game.tallies.is_empty())
    }

    fn continue_button(&self, lang: Lang, actions: &Actions<()>) -> Option<MainButton> {
        let (tale, saved) = self.last_played()?;
        let (detail, action) = (saved.progress(lang), actions.way_to(saved.place()));
        Some(MainButton { tale, detail, action })
    }

    /// Returns what the buttons leave of the bar.
    fn draw_header(&self, ui: &mut Ui, actions: &Actions<()>, mut bar: Rect) -> Rect {
        let (lang, roomy) = (ui.lang, !cards::is_cramped(&ui.view));
        let labelled = roomy && bar.w >= ROOM_FOR_LABELS;
        let sized = |ui: &Ui, button: Button, labelled: bool| {
            let button = if labelled { button } else { button.icon_only() };
            (if labelled { ui.button_width(&button) } else { ui.view.target }, button)
        };
        let language = Button::new(lang.next().own_name(), Common::Language).icon("icon_globe");
        let (width, language) = sized(ui, language, roomy);
        ui.button(bar.cut_left(width), language);
        let link = |label, icon, place| actions.link(tr!(lang, label), place).icon(icon);
        let editors = self.games.iter().filter_map(|game| game.tale.card.screen(EDITOR));
        let editors = editors.map(|editor| link("title.editor", "icon_pencil", editor.place()));
        let course = roomy.then(|| course_button(lang, actions));
        let buttons =
            course.into_iter().chain(editors).chain([link("title.open", "icon_paste", Place::open())]);
        let buttons: Vec<_> = buttons.map(|button| sized(ui, button, labelled)).collect();
        let mut row = bar.cut_right(buttons.iter().map(|(width, _)| width + GAP / 2.0).sum());
        for (width, button) in buttons {
            ui.button(row.cut_left(width + GAP / 2.0).cut_right(width), button);
        }
        bar
    }

    fn fill(&self, form: &mut Form, actions: &Actions<()>) {
        let (lang, cramped) = (form.lang, cards::is_cramped(&form.ui.view));
        let space = if form.ui.view.safe.h < 900.0 { 0.0 } else { GAP };
        let main = self.continue_button(lang, actions);
        if !cramped {
            form.gap(-GAP);
            form.custom((form.width / 7.0).min(100.0) + GAP, &logo::draw);
            if self.last_played().is_none() {
                form.gap(-GAP);
                form.styled(&tr!(lang, "title.tagline"), Style::BODY.centered().outlined());
            }
            form.gap(space);
        }
        if let Some(button) = &main {
            button.fill(form);
            form.gap(space);
        }
        let card = |game: &Standing| GameCard {
            tale: game.tale,
            words: if cramped || !self.tallies_of(game).is_empty() {
                String::new()
            } else {
                tr!(lang, game.tale.card.pitch)
            },
            tallies: self.tallies_of(game),
            won: false,
            place: Place::Menu(game.tale.name()),
            emphasis: Emphasis::None,
        };
        let mut others =
            Vec::from_iter(self.games.iter().filter(|game| game.tale.part_of.is_none()).map(card));
        let mut lead = others.remove(0);
        // On a small phone Continue takes the room of its sentence.
        if !(cramped && form.ui.view.is_portrait() && main.is_some()) {
            lead.words = tr!(lang, lead.tale.card.pitch);
        }
        if self.is_newcomer() {
            // Straight into the tale, past its menu.
            lead.place = Place::Game { game: lead.tale.name(), options: Default::default() };
            lead.emphasis = Emphasis::Main;
        } else if main.is_none() {
            lead.emphasis = Emphasis::Focus;
        }
        cards::draw_lead(form, actions, &lead);
        form.gap(space);
        cards::draw(form, actions, &others);
        form.gap(space);
        self.daily.fill(form, actions);
        // A small window's header has no room for it.
        if cramped {
            form.button(course_button(lang, actions));
        }
    }
}

fn course_button(lang: Lang, actions: &Actions<()>) -> Button {
    actions.link(tr!(lang, "course.learn"), course::TODAY.place()).icon("icon_keyboard")
}

impl Scene for Title {
    type Action = ();

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::DUSK, Tune::Title)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        ui.backdrop("dusk");
        let header = ui.gear(false);
        let spare = self.draw_header(ui, actions, header.bar);
        if cards::is_cramped(&ui.view) {
            logo::draw(ui, spare.inset(GAP / 2.0, -GAP / 2.0));
        }
        let mut area = header.below.centered(header.below.w.min(WIDEST), header.below.h);
        let fill = |form: &mut Form| self.fill(form, actions);
        let spare = area.h - ui.form_height(area.w, &fill) - MEADOW;
        area.cut_top((spare.max(0.0) * 0.3).floor());
        ui.form(area, &fill);
    }

    fn shown(&mut self, context: &mut Context) -> Next<()> {
        self.refresh(context);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<()> {
        self.daily.advance(context);
        self.shown(context)
    }
}
