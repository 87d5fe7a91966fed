//! The settings, which drop from the gear on every screen.

mod keys;
pub mod progress;
#[cfg(test)]
pub mod tests;
pub mod texts;

use crate::{
    launch::KEPT_TEXTS,
    scene::{context::Request, dialog::Dialog, Actions, Context, Kind, Next, Rows, Scene, Screen},
    sound::Effect,
    ui::{
        button::Button,
        form::{Fill, Form, SwitchTile},
        input::Key,
        locale::tr,
        painter::{Ui, GAP, PIXEL},
        settings::{Setting, FOREST_SPEEDS, VOLUMES},
        sheets::Common,
    },
};

pub const SETTINGS: Screen = Screen::of_hub("settings", |_, _| Some(SettingsPanel::new(None).into()));
pub const KEYS: Screen = Screen::of_hub("keys", |_, _| Some(keys::KeysPanel::default().into()));
pub const TEXTS: Screen = Screen::of_hub(KEPT_TEXTS, |_, _| Some(texts::TextsPanel::default().into()));
pub const PROGRESS: Screen =
    Screen::of_hub("progress", |_, _| Some(progress::ProgressPanel::default().into()));

/// Where the settings go in the window, and where the pages under them do.
const UNDER_GEAR: (f32, f32) = (1.0, 0.0);
const MIDDLE: (f32, f32) = (0.5, 0.2);
const WIDTH: f32 = 520.0;
/// A window this large has the settings in two columns, all in view.
const ROOMY: (f32, f32) = (980.0, 640.0);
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

/// The settings and the pages under them all look like this.
fn settings_sheet(ui: &mut Ui, width: f32, place: (f32, f32), fill: Fill) {
    ui.dim_for_dialog();
    let fall = 16.0 * (1.0 - ui.entrance());
    ui.sheet(ui.below_header().moved(0.0, -fall), width, place, fill);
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

/// The settings whose stored value says that something is off. Their tiles are lit when it is on.
fn is_inverted(setting: Setting) -> bool {
    matches!(setting, Setting::Muted | Setting::MusicMuted)
}

/// Each is an icon, a setting and its stored value.
fn switches(form: &mut Form, actions: &Actions<Action>, settings: &[(&'static str, Setting, bool)]) {
    let tile = |&(icon, setting, value): &(_, Setting, bool)| SwitchTile {
        icon,
        label: tr!(form.lang, setting.key()),
        on: value != is_inverted(setting),
        action: actions.bind(setting),
    };
    let tiles: Vec<_> = settings.iter().map(tile).collect();
    form.switch_tiles(&tiles);
}

fn slider(form: &mut Form, actions: &Actions<Action>, icon: &str, setting: Setting, value: i32) {
    let label = tr!(form.lang, setting.key());
    let range = if matches!(setting, Setting::ForestSpeed) { FOREST_SPEEDS } else { VOLUMES };
    form.with_icon(icon).slider(&label, value, range, 5, actions.bind(setting));
}

fn fill_sound(form: &mut Form, actions: &Actions<Action>) {
    let now = *form.ui.settings;
    form.section(&tr!(form.lang, "settings.sound"));
    switches(
        form,
        actions,
        &[
            (if now.muted { "icon_mute" } else { "icon_speaker" }, Setting::Muted, now.muted),
            ("icon_note", Setting::MusicMuted, now.music_muted),
            ("icon_bell", Setting::EffectsOn, now.effects_on),
        ],
    );
    slider(form, actions, "icon_note", Setting::MusicVolume, now.music_volume);
    slider(form, actions, "icon_bell", Setting::EffectsVolume, now.effects_volume);
}

fn fill_comfort(form: &mut Form, actions: &Actions<Action>) {
    let now = *form.ui.settings;
    form.section(&tr!(form.lang, "settings.comfort"));
    switches(
        form,
        actions,
        &[
            ("icon_letters", Setting::LargeText, now.large_text),
            ("icon_contrast", Setting::HighContrast, now.high_contrast),
            ("icon_eye", Setting::ReducedMotion, now.reduced_motion),
            ("icon_ghost", Setting::Ghosts, now.ghosts),
        ],
    );
    slider(form, actions, "icon_clock", Setting::ForestSpeed, now.forest_speed);
    if now.forest_speed < *FOREST_SPEEDS.end() {
        form.note(&tr!(form.lang, "settings.assisted"));
    }
}

/// The pages under the settings, and what the window can do.
fn fill_links(form: &mut Form, actions: &Actions<Action>, in_one_row: bool, done: Option<Button>) {
    let (lang, now) = (form.lang, *form.ui.settings);
    let link = |label, icon, action: Action| actions.button(tr!(lang, label), action).icon(icon);
    let mut pages = vec![
        Button::new(lang.next().own_name(), Common::Language).icon("icon_globe"),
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
    match done {
        Some(done) if window.is_empty() => form.button(done),
        _ => form.buttons(window.into_iter().map(Button::quiet).chain(done).collect()),
    }
}

impl Scene for SettingsPanel {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<Action>) {
        let is_roomy = ui.view.safe.w >= ROOMY.0 && ui.view.safe.h >= ROOMY.1 && !ui.settings.large_text;
        let ends_with_done = ui.is_tall() || is_roomy;
        settings_sheet(ui, if is_roomy { ROOMY.0 } else { WIDTH }, UNDER_GEAR, &|form| {
            if ends_with_done || self.game_rows.is_some() {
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
            // A game's rows have their own way back to it.
            let done = (ends_with_done && self.game_rows.is_none()).then(|| done_button(form));
            fill_links(form, actions, is_roomy, done);
        });
    }

    fn choose(&mut self, action: Action, context: &mut Context) -> Next<Action> {
        match action {
            Action::Change(_) => Next::Pass,
            Action::Keys => Next::go(KEYS.place()),
            Action::Progress => Next::go(PROGRESS.place()),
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
        let value = if is_inverted(setting) { 1 - value } else { value };
        setting.store(value, &mut context.save);
        if matches!(setting, Setting::MusicVolume | Setting::EffectsVolume) && context.settings.muted {
            Setting::Muted.store(0, &mut context.save);
        }
        match setting {
            Setting::MusicVolume => Setting::MusicMuted.store(0, &mut context.save),
            Setting::EffectsVolume => {
                Setting::EffectsOn.store(1, &mut context.save);
                context.play(Effect::Flower);
            }
            _ => {}
        }
        Next::Stay
    }
}
