//! A scroll in play: its keys, its keypad and its hints.

mod next;
mod picture;

use super::{
    briefing, hud, records, review,
    view::{self, ScrollView},
    words,
};
use crate::{
    art::motion::seconds,
    launch::Place,
    playthrough::{
        self,
        typing::{Hint, KeypadSwitch},
        Card, Label, Panel, Phase, Play, PlayAction, PlayActions, PlayEvent, PlayNext, Rank, Tale,
    },
    rules::{
        keys::Input as Typed,
        scroll::{Answer, Event, Mode, Scroll, Setup},
    },
    scene::{AnyScene, Context, Next},
    ui::{
        form::Form,
        input::{Input, Key, Press},
        keys,
        locale::{tr, Lang},
        painter::Ui,
    },
};

/// A lesson shows the answers to this many hops, and to any other after this long with no key.
pub const GUIDED_HOPS: usize = 2;
const STUCK_SECONDS: f32 = 9.0;

#[derive(Clone, Hash)]
pub enum Action {
    Type(String),
    NextPage,
    ToggleKeypad,
    /// The next lesson, another text in the same mode, or a later part of the player's own.
    Another,
    WatchPar,
    ToggleAllHops,
}

#[derive(Default)]
pub struct ScrollTale {
    hint: Hint,
    /// In a lesson, the best answer from where the cursor is.
    guide: Option<Answer>,
    idle_seconds: f32,
    keypad: KeypadSwitch,
    page: usize,
    /// Whether the review lists every hop, or only the costliest.
    all_hops: bool,
}

impl ScrollTale {
    pub(super) fn start(setup: Setup, context: &mut Context) -> Box<dyn AnyScene> {
        playthrough::start::<Self>(setup, context)
    }

    fn type_keys(&mut self, keys: String, play: &mut Play<Self>, context: &mut Context) {
        let events = play.apply(Typed::Keys(keys), context);
        let (game, lang) = (play.game(), context.lang);
        (self.page, self.idle_seconds) = (0, 0.0);
        let hint = events.iter().find_map(|event| hint_for(lang, game, event));
        self.hint = hint.clone().map(Hint::new).unwrap_or_default();
        let mut news = Vec::from_iter(hint);
        let took = events.iter().any(|event| matches!(event, Event::Took(_)));
        news.extend(took.then(|| tr!(lang, "scroll.say.took")));
        if let Some(hop) = hud::coached_hop(game).filter(|_| took || events.contains(&Event::OverPar)) {
            let [typed, best] = [&hop.keys, &hop.fluent.keys()].map(|keys| keys::spoken(lang, keys));
            news.push(format!("{typed} {} {best}.", tr!(lang, "scroll.could_be")));
        }
        if events.iter().any(|event| matches!(event, Event::Moved { .. })) {
            self.find_guide(game);
            news.extend(game.hop().map(|_| self.situation(lang, game)));
        }
        if !news.is_empty() {
            context.announce(news.join(" "));
        }
    }

    fn find_guide(&mut self, game: &Scroll) {
        self.guide = game.setup().lesson().and_then(|_| game.fluent());
    }

    /// The keys to show a learner, if it is time to.
    fn guide(&self, game: &Scroll) -> Option<String> {
        let is_due = game.finished().len() < GUIDED_HOPS || self.idle_seconds >= STUCK_SECONDS;
        self.guide.as_ref().filter(|_| is_due).map(Answer::keys)
    }

    fn situation(&self, lang: Lang, game: &Scroll) -> String {
        let guide = self
            .guide(game)
            .map(|keys| format!(" {} {}.", tr!(lang, "scroll.try"), keys::spoken(lang, &keys)));
        words::surroundings(lang, game) + &guide.unwrap_or_default()
    }

    fn choose(&mut self, action: Action, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        match action {
            Action::Type(_) if play.overtime().is_some() => {}
            Action::Type(keys) => self.type_keys(keys, play, context),
            Action::ToggleAllHops => self.all_hops = !self.all_hops,
            Action::NextPage => self.page += 1,
            Action::ToggleKeypad => self.keypad.toggle(context),
            Action::Another => return Next::replace(Self::start(next::setup(play.game(), context), context)),
            Action::WatchPar => return Next::go(Place::Replay(next::par_run(play.game()).to_text())),
        }
        Next::Stay
    }

    fn fill_review(&self, form: &mut Form, actions: &PlayActions<Self>, play: &Play<Self>) {
        if !play.game().finished().is_empty() {
            review::fill_hops(form, play.game(), self.all_hops);
            let all =
                actions.button(tr!(form.lang, "scroll.review"), Action::ToggleAllHops).icon("icon_menu");
            let watch = actions.button(tr!(form.lang, "scroll.watch_par"), Action::WatchPar).icon("icon_eye");
            form.links(vec![all.selected(self.all_hops), watch.key(Key::Letter('w'))]);
        }
    }

    fn press(&mut self, press: &Press, play: &mut Play<Self>, context: &mut Context) -> PlayNext<Self> {
        let is_idle = play.game().pending().is_empty();
        // After `f` or `/` the very character counts, even on a layout with no Latin letters.
        let letter = press.text.filter(|_| play.game().awaited().is_some());
        match (press.key, letter.or(press.vim_key())) {
            (_, Some('p' | 'P')) if is_idle => return PlayAction::Pause.into(),
            (_, Some('q' | 'Q')) if is_idle => return PlayAction::Leave.into(),
            (_, Some(key)) => self.type_keys(key.into(), play, context),
            (Key::Arrow(_), None) => {
                self.hint = Hint::announced(tr!(context.lang, "scroll.hint.arrows"), context);
            }
            (_, None) => return Next::Pass,
        }
        Next::Stay
    }
}

fn keep_progress(game: &Scroll, context: &mut Context) {
    let mut hops = game.finished();
    if let Some(family) = game.setup().lesson() {
        records::keep_stars(&mut context.save, family, game);
        // Their answers were on the screen.
        hops = &hops[GUIDED_HOPS..];
    }
    records::add_to_skills(&mut context.save, hops);
}

fn hint_for(lang: Lang, game: &Scroll, event: &Event) -> Option<String> {
    let key = match event {
        Event::Dropped('H' | 'J' | 'K' | 'L') => "scroll.hint.capitals",
        Event::Dropped('.') => "scroll.hint.dot",
        Event::Dropped('i' | 'a' | 'o' | 'x' | 'd' | 'c' | 'y' | 'u' | ':') => "scroll.hint.edit",
        Event::Barred(family) => return Some(tr!(lang, "scroll.hint.barred", number = *family as usize + 1)),
        Event::Moved { command, from, to } if from == to && command.motion.takes_letter() => {
            "scroll.hint.no_letter"
        }
        Event::Moved { command, from, to } if from == to && command.motion.takes_pattern() => {
            "scroll.hint.no_match"
        }
        Event::Took(index) if game.finished()[*index].is_golfed() => "scroll.golfed_hop",
        _ => return None,
    };
    Some(tr!(lang, key))
}

impl Tale for ScrollTale {
    type Game = Scroll;
    type View = ScrollView;
    type Action = Action;
    const CARD: Card = super::card::CARD;

    fn new(_: &Place, _: &Setup) -> Self {
        Self::default()
    }

    fn label(&self, lang: Lang, setup: &Setup, game: &Scroll) -> Label {
        let title = words::title(lang, setup);
        Label {
            progress: format!("{title} · {}", words::runes(lang, game)),
            title,
            category: Some(records::category(setup)),
            measure: records::measure(&setup.mode),
            ghost: None,
        }
    }

    fn rank(&self, play: &Play<Self>) -> Option<Rank> {
        let game = play.game();
        (play.is_won() && !game.finished().is_empty()).then(|| match game.setup().mode {
            Mode::Sprint => Rank::Runes { runes: game.finished().len() as i64, keys: game.keystrokes() },
            _ => Rank::AgainstShortest { keys: records::over_shortest(game), time: game.elapsed() },
        })
    }

    fn update(
        &mut self,
        event: PlayEvent<Self>,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> PlayNext<Self> {
        match event {
            PlayEvent::Begun(_) => {
                (self.hint, self.page, self.idle_seconds) = (Hint::default(), 0, 0.0);
                self.find_guide(play.game());
            }
            PlayEvent::Shown if play.phase() == Phase::Playing => {
                self.keypad.decide(!play.run().inputs().is_empty(), context);
                context.announce(self.situation(context.lang, play.game()));
            }
            PlayEvent::Shown => {}
            PlayEvent::Tick(elapsed) => {
                self.idle_seconds += seconds(elapsed);
                self.hint.tick(elapsed);
            }
            PlayEvent::Ended => keep_progress(play.game(), context),
            // Keys that were already on their way must not reach the review.
            PlayEvent::Input(_) if play.overtime().is_some() => {}
            PlayEvent::Input(Input::Press(press)) => return self.press(press, play, context),
            PlayEvent::Input(_) => return Next::Pass,
            PlayEvent::Chosen(action) => return self.choose(action, play, context),
        }
        Next::Stay
    }

    fn draw(&self, ui: &mut Ui, actions: &PlayActions<Self>, play: &Play<Self>) {
        self.draw_screen(ui, actions, play);
    }

    fn panel<'a>(&'a self, ui: &mut Ui, actions: &'a PlayActions<Self>, play: &'a Play<Self>) -> Panel<'a> {
        let retry = PlayAction::Retry.button::<Self>(ui);
        let another = next::button(ui, actions, play.setup());
        match play.phase() {
            Phase::Briefing => Panel::default()
                .above(|form| briefing::fill_aim(form, play.setup()))
                .below(|form| briefing::fill_keys(form, play.setup())),
            Phase::Outcome => {
                let mut panel = Panel::with(vec![another, retry]);
                panel.room = Some(review::draw_behind(ui, play.game()));
                panel
                    .above(|form| review::fill_result(form, play.game()))
                    .below(|form| self.fill_review(form, actions, play))
            }
            Phase::Playing | Phase::Paused => {
                let has_another = play.setup().lesson().is_none() && play.daily().is_none();
                Panel::with([retry].into_iter().chain(has_another.then_some(another)).collect()).below(
                    |form| {
                        form.banner(168.0, &|ui, rect| {
                            ui.beneath(&mut |ui| _ = view::candlelit("study", play.game()).draw(ui, rect))
                        })
                    },
                )
            }
        }
    }
}
