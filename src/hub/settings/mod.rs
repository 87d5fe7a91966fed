//! The settings, which the gear opens on every screen.

mod keys;
pub mod progress;

use crate::{
    scene::{context::Request, dialog::Dialog, Actions, Context, Kind, Next, Rows, Scene},
    sound::Effect,
    ui::{
        button::Button,
        form::{Fill, Form},
        input::Key,
        locale::tr,
        painter::{Ui, GAP},
        settings::{Setting, FOREST_SPEEDS, VOLUMES},
        sheets::Common,
        text::Style,
    },
};

const WIDTH: f32 = 520.0;

#[derive(Clone, Copy, Hash)]
pub enum Action {
    Change(Setting),
    Keys,
    Progress,
    Credits,
    Fullscreen,
    Quit,
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Self {
        Self::Change(setting)
    }
}

pub struct SettingsPanel {
    game_rows: Option<Rows>,
}

impl SettingsPanel {
    /// A game's own rows come first. Their buttons close the panel, and answer that game.
    pub fn new(game_rows: Option<Rows>) -> Self {
        Self { game_rows }
    }
}

/// A sheet in the middle of the window. The settings and the pages under them all look like this.
fn settings_sheet(ui: &mut Ui, width: f32, fill: Fill) {
    ui.dim_for_dialog();
    let fall = 16.0 * (1.0 - ui.entrance());
    ui.sheet(ui.below_header().moved(0.0, -fall), width, (0.5, 0.2), fill);
    ui.gear(true);
}

/// Done stands beside the heading, where it is in view however short the window.
fn fill_heading(form: &mut Form) {
    let done = Button::new(tr!(form.lang, "settings.done"), Common::Back).icon("icon_check").primary();
    let width = form.ui.button_width(&done) + GAP;
    form.custom(form.ui.button_height(&done, width), &|ui, mut row| {
        let end = row.cut_right(width);
        ui.text(&tr!(ui.lang, "common.settings"), row, Style::HEADING.left().color(ui.theme.accent));
        ui.button(end, done.clone());
    });
}

impl Scene for SettingsPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let (lang, now) = (ui.lang, *ui.settings);
        let switch = |form: &mut Form, setting: Setting, on| {
            form.switch(&tr!(lang, setting.key()), on, actions.bind(setting))
        };
        let slider = |form: &mut Form, setting: Setting, value, range| {
            form.slider(&tr!(lang, setting.key()), value, range, 5, actions.bind(setting));
        };
        settings_sheet(ui, WIDTH, &|form| {
            match &self.game_rows {
                // A game's rows have their own way back to it.
                Some(rows) => {
                    form.heading(&tr!(lang, "common.settings"));
                    rows(form);
                }
                None => fill_heading(form),
            }
            form.section(&tr!(lang, "settings.sound"));
            slider(form, Setting::MusicVolume, now.music_volume, VOLUMES);
            slider(form, Setting::EffectsVolume, now.effects_volume, VOLUMES);
            switch(form, Setting::Muted, now.muted);
            switch(form, Setting::MusicMuted, now.music_muted);
            switch(form, Setting::EffectsOn, now.effects_on);
            form.section(&tr!(lang, "settings.comfort"));
            switch(form, Setting::LargeText, now.large_text);
            switch(form, Setting::HighContrast, now.high_contrast);
            switch(form, Setting::ReducedMotion, now.reduced_motion);
            switch(form, Setting::Ghosts, now.ghosts);
            slider(form, Setting::ForestSpeed, now.forest_speed, FOREST_SPEEDS);
            if now.forest_speed < *FOREST_SPEEDS.end() {
                form.note(&tr!(lang, "settings.assisted"));
            }
            form.gap(4.0);
            form.icon_row(vec![
                Button::new(tr!(lang.next(), "language.name"), Common::Language).icon("icon_globe"),
                actions.button(tr!(lang, "settings.keys"), Action::Keys).icon("icon_keyboard"),
                actions.button(tr!(lang, "settings.progress"), Action::Progress).icon("icon_flag"),
                actions.button(tr!(lang, "settings.credits"), Action::Credits).icon("icon_book"),
            ]);
            let fullscreen =
                actions.button(tr!(lang, "settings.fullscreen"), Action::Fullscreen).key(Key::Fullscreen);
            let quit = actions.button(tr!(lang, "settings.quit"), Action::Quit).icon("icon_close");
            let offered =
                [now.can_fullscreen.then(|| fullscreen.icon("icon_zoom")), now.can_quit.then_some(quit)];
            if now.can_fullscreen || now.can_quit {
                form.links(offered.into_iter().flatten().collect());
            }
        });
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Change(_) => Next::Pass,
            Action::Keys => Next::push(keys::KeysPanel::default()),
            Action::Progress => Next::push(progress::ProgressPanel::default()),
            Action::Fullscreen => {
                context.requests.push(Request::ToggleFullscreen);
                Next::Stay
            }
            Action::Quit => {
                context.requests.push(Request::Quit);
                Next::Stay
            }
            Action::Credits => {
                let text = tr!(context.lang, "credits.text", version = env!("CARGO_PKG_VERSION"));
                Next::push(Dialog::message("settings.credits", text))
            }
        }
    }

    fn adjust(&mut self, action: Action, value: i32, context: &mut Context) -> Next<Action> {
        let Action::Change(setting) = action else { return Next::Pass };
        context.save.put(setting.key(), &value.to_string());
        if matches!(setting, Setting::MusicVolume | Setting::EffectsVolume) && context.settings.muted {
            context.save.put(Setting::Muted.key(), "0");
        }
        match setting {
            Setting::MusicVolume => context.save.put(Setting::MusicMuted.key(), "0"),
            Setting::EffectsVolume => {
                context.save.put(Setting::EffectsOn.key(), "1");
                context.play(Effect::Flower);
            }
            _ => {}
        }
        Next::Stay
    }
}
