//! Scrolls' menu: the lessons first, then the ways to practise.

use super::{
    card, help::ScrollHelp, lessons::ScrollLessons, records, room, skills::ScrollSkills, words, ScrollTale,
    MENU,
};
use crate::{
    launch::Target,
    playthrough::{
        records::{best_key, last_key, watch_last},
        SavedGames, Tale, TaleEntry,
    },
    rules::{
        game::Game,
        reading,
        scroll::{library, Family, Mode, Scroll, Setup, Skills},
        time::Micros,
    },
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene},
    ui::{
        button::Button,
        control::ActionId,
        form::Form,
        input::{Input, Key},
        locale::{tr, Lang},
        painter::{Ui, GAP},
        sheets::Common,
        text::Style,
    },
};

const WIDTH: f32 = 680.0;

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Lessons,
    Practice,
    Sprint,
    Drill,
    Text,
    Skills,
    Help,
}

pub struct ScrollMenu {
    saved: SavedGames,
    /// 0 for any text, or else one more than an index into the library.
    text: usize,
}

pub fn drill_button(lang: Lang, skills: &Skills, action: ActionId) -> Button {
    let detail = if skills.most_missed().is_empty() { "scroll.drill.usual" } else { "scroll.drill.detail" };
    let keys = words::keys_of(skills.drill());
    Button::new(tr!(lang, "scroll.drill"), action).icon("icon_flame").detail(tr!(lang, detail, keys = keys))
}

fn banner(form: &mut Form) {
    let pitch = tr!(form.lang, "scroll.pitch");
    form.custom(96.0, &|ui, mut rect| {
        if rect.w > 560.0 {
            ui.text(
                &pitch,
                rect.cut_right(rect.w * 0.66).inset(2.0 * GAP, 0.0),
                Style::BODY.size(2.0).color(ui.theme.dim),
            );
        }
        card::picture(ui, rect);
    });
}

impl ScrollMenu {
    pub fn new() -> Self {
        Self { saved: SavedGames::for_menu(TaleEntry::of::<ScrollTale>()), text: 0 }
    }

    fn text_name(&self) -> Option<&'static str> {
        library::names().get(self.text.checked_sub(1)?).copied()
    }

    fn fill_modes(&self, form: &mut Form, actions: &Actions<Action>) {
        let (lang, save) = (form.lang, form.ui.save);
        let has_saved = self.saved.fill(form, actions);
        let done = records::lessons_done(save);
        let progress = if done == 0 { "scroll.lessons.none_done" } else { "scroll.lessons.done" };
        let lessons = actions.button(tr!(lang, "scroll.lessons"), Action::Lessons).icon("icon_book");
        let lessons = lessons.detail(tr!(lang, progress, done = done, all = Family::ALL.len()));
        form.button(if has_saved { lessons } else { lessons.primary() });
        let mode = |mode: Mode, action: Action, icon: &str| {
            let best = save.number(&best_key::<Scroll>(mode.name()));
            let best = best.map(|rank| ScrollTale::of(mode == Mode::Sprint).rank_text(lang, rank));
            let (name, detail) = match mode {
                Mode::Sprint => ("scroll.sprint", "scroll.sprint.detail"),
                _ => ("scroll.practice", "scroll.practice.detail"),
            };
            let detail = best.map_or(tr!(lang, detail), |best| tr!(lang, "scroll.best", result = best));
            actions.button(tr!(lang, name), action).icon(icon).detail(detail)
        };
        form.buttons(vec![
            mode(Mode::Practice, Action::Practice, "icon_dice").key(Key::Letter('n')),
            mode(Mode::Sprint, Action::Sprint, "icon_clock"),
        ]);
        form.buttons(vec![
            drill_button(lang, &records::skills(save), actions.bind(Action::Drill)),
            actions.button(tr!(lang, "scroll.skills"), Action::Skills).icon("icon_trophy"),
        ]);
        let (shown, texts) =
            (words::text_name(lang, self.text_name().unwrap_or("any")), library::names().len() as i32);
        form.stepper(
            &tr!(lang, "scroll.text"),
            &shown,
            self.text as i32,
            0..=texts,
            1,
            actions.bind(Action::Text),
        );
    }

    fn play(&self, mode: Mode, context: &mut Context) -> Next<Action> {
        let setup =
            library::open(self.text_name(), context.fresh_seed(), mode).expect("the library named it");
        Next::push(ScrollTale::start(setup, context))
    }
}

/// `name` is empty for what was pasted.
fn open_own(name: &str, bytes: &[u8], context: &mut Context) -> Next<Action> {
    let seed = context.fresh_seed();
    match reading::decode(bytes).and_then(|text| Setup::own(name, &text, seed)) {
        Ok(setup) => Next::push(ScrollTale::start(setup, context)),
        Err(fault) => {
            let source = if name.is_empty() { tr!(context.lang, "common.clipboard") } else { name.into() };
            Next::push(Dialog::refusal(&source, &fault, context))
        }
    }
}

impl Scene for ScrollMenu {
    type Action = Action;

    fn address(&self) -> Option<String> {
        Some(Target::Menu(Scroll::NAME).address())
    }

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        room::backdrop(ui);
        let lang = ui.lang;
        let below = ui.titled_header(&tr!(lang, "scroll.name"));
        ui.sheet(below, WIDTH, (0.5, 0.3), &|form| {
            if below.h > 560.0 {
                banner(form);
            }
            self.fill_modes(form, actions);
            form.section(&tr!(lang, "scroll.own"));
            form.styled(&tr!(lang, "scroll.own.note"), Style::BODY.color(form.ui.theme.dim));
            form.buttons(vec![
                Button::new(tr!(lang, "scroll.own.file"), Common::PickFile).icon("icon_import"),
                Button::new(tr!(lang, "scroll.own.paste"), Common::Paste).icon("icon_paste"),
            ]);
            let help = actions.button(tr!(lang, "scroll.help"), Action::Help).icon("icon_help");
            form.buttons(
                [help].into_iter().chain(watch_last(form.ui, actions, last_key::<Scroll>())).collect(),
            );
        });
    }

    fn shown(&mut self, context: &mut Context) -> Next<Action> {
        self.saved.refresh(&context.save);
        Next::Stay
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<Action> {
        self.shown(context)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<Action> {
        match input {
            Input::Press(press) if press.command() == Some('?') => Next::push(ScrollHelp),
            // A link is one word, and a run or a save says what it is. The app opens those.
            Input::Pasted(text) if text.split_whitespace().nth(1).is_none() && text.contains(['?', '#']) => {
                Next::Pass
            }
            Input::File { bytes, .. } if bytes.starts_with(b"gridtales ") => Next::Pass,
            Input::Pasted(text) => open_own("", text.as_bytes(), context),
            Input::File { name, bytes } => open_own(name, bytes, context),
            _ => Next::Pass,
        }
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Lessons => Next::push(ScrollLessons),
            Action::Practice => self.play(Mode::Practice, context),
            Action::Sprint => self.play(Mode::Sprint, context),
            Action::Drill => self.play(Mode::Drill(records::skills(&context.save).drill()), context),
            Action::Skills => Next::push(ScrollSkills),
            Action::Help => Next::push(ScrollHelp),
            Action::Text => Next::Stay,
        }
    }

    fn adjust(&mut self, action: Action, value: i32, _: &mut Context) -> Next<Action> {
        if !matches!(action, Action::Text) {
            return Next::Choose(action);
        }
        self.text = value as usize;
        Next::Stay
    }
}
