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
        painter::{Ui, GAP, PIXEL},
        settings::{Setting, FOREST_SPEEDS, VOLUMES},
        sheets::Common,
    },
};

const WIDTH: f32 = 520.0;
/// A window this large has the settings in two columns, all in view.
const ROOMY: (f32, f32) = (900.0, 640.0);
const COLUMN: f32 = 380.0;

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

fn done_button(form: &Form) -> Button {
    Button::new(tr!(form.lang, "settings.done"), Common::Back).icon("icon_check").primary()
}

/// Done stands beside the heading, where it is in view however short the window.
fn fill_heading_with_done(form: &mut Form) {
    let (title, done) = (tr!(form.lang, "common.settings"), done_button(form));
    let width = form.ui.button_width(&done) + GAP;
    let height = form.ui.ribbon_height(&title, form.width - width - 2.0 * PIXEL);
    form.custom(height.max(form.ui.button_height(&done, width)), &|ui, mut row| {
        let end = row.cut_right(width);
        ui.ribbon(&title, row.inset(PIXEL, 0.0));
        ui.button(end, done.clone());
    });
}

fn switch(form: &mut Form, actions: &Actions<Action>, icon: &str, setting: Setting, on: bool) {
    let label = tr!(form.lang, setting.key());
    form.with_icon(icon).switch(&label, on, actions.bind(setting));
}

fn slider(form: &mut Form, actions: &Actions<Action>, icon: &str, setting: Setting, value: i32) {
    let label = tr!(form.lang, setting.key());
    let range = if matches!(setting, Setting::ForestSpeed) { FOREST_SPEEDS } else { VOLUMES };
    form.with_icon(icon).slider(&label, value, range, 5, actions.bind(setting));
}

fn fill_sound(form: &mut Form, actions: &Actions<Action>) {
    let now = *form.ui.settings;
    form.section(&tr!(form.lang, "settings.sound"));
    slider(form, actions, "icon_note", Setting::MusicVolume, now.music_volume);
    slider(form, actions, "icon_speaker", Setting::EffectsVolume, now.effects_volume);
    switch(form, actions, "icon_mute", Setting::Muted, now.muted);
    switch(form, actions, "icon_note", Setting::MusicMuted, now.music_muted);
    switch(form, actions, "icon_speaker", Setting::EffectsOn, now.effects_on);
}

fn fill_comfort(form: &mut Form, actions: &Actions<Action>) {
    let now = *form.ui.settings;
    form.section(&tr!(form.lang, "settings.comfort"));
    switch(form, actions, "icon_letters", Setting::LargeText, now.large_text);
    switch(form, actions, "icon_contrast", Setting::HighContrast, now.high_contrast);
    switch(form, actions, "icon_eye", Setting::ReducedMotion, now.reduced_motion);
    switch(form, actions, "icon_ghost", Setting::Ghosts, now.ghosts);
    slider(form, actions, "icon_clock", Setting::ForestSpeed, now.forest_speed);
    if now.forest_speed < *FOREST_SPEEDS.end() {
        form.note(&tr!(form.lang, "settings.assisted"));
    }
}

/// The pages under the settings, and what the window can do.
fn fill_links(form: &mut Form, actions: &Actions<Action>, in_one_row: bool) {
    let (lang, now) = (form.lang, *form.ui.settings);
    let link = |label, icon, action: Action| actions.button(tr!(lang, label), action).icon(icon);
    let mut pages = vec![
        Button::new(tr!(lang.next(), "language.name"), Common::Language).icon("icon_globe"),
        link("settings.keys", "icon_keyboard", Action::Keys),
        link("settings.progress", "icon_flag", Action::Progress),
        link("settings.credits", "icon_book", Action::Credits),
    ];
    let fullscreen = link("settings.fullscreen", "icon_zoom", Action::Fullscreen).key(Key::Fullscreen);
    let mut window = Vec::from_iter(now.can_fullscreen.then_some(fullscreen));
    window.extend(now.can_quit.then(|| link("settings.quit", "icon_close", Action::Quit)));
    if in_one_row {
        pages.append(&mut window);
    }
    form.icon_row(pages);
    form.links(window);
}

impl Scene for SettingsPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let is_roomy = ui.view.safe.w >= ROOMY.0 && ui.view.safe.h >= ROOMY.1 && !ui.settings.large_text;
        settings_sheet(ui, if is_roomy { ROOMY.0 } else { WIDTH }, &|form| {
            if is_roomy || self.game_rows.is_some() {
                form.heading(&tr!(form.lang, "common.settings"));
            } else {
                fill_heading_with_done(form);
            }
            if let Some(rows) = &self.game_rows {
                rows(form);
            }
            let column = if is_roomy { COLUMN } else { f32::MAX };
            form.side_by_side(column, &|form| fill_sound(form, actions), &|form| fill_comfort(form, actions));
            form.gap(GAP / 2.0);
            fill_links(form, actions, is_roomy);
            // A game's rows have their own way back to it.
            if is_roomy && self.game_rows.is_none() {
                form.button(done_button(form));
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
