//! The settings, which drop from the gear on every screen.

mod keys;
mod progress;

use super::{dialog::Dialog, Context, Kind, Next, Scene};
use crate::{
    sound::Effect,
    ui::{
        button::Button,
        control::Choice,
        form::{Fill, Form},
        locale::tr,
        painter::Ui,
        settings::{Setting, FOREST_SPEEDS, VOLUMES},
        sheets::{Common, DIALOG_WIDTH},
    },
};

#[derive(Clone, Copy, Hash)]
enum Action {
    Keys,
    Progress,
    Credits,
}

pub struct SettingsPanel {
    lead: Box<dyn Fn(&mut Form)>,
}

impl SettingsPanel {
    /// `lead` puts a game's own rows first. Their buttons close the panel, and answer that game.
    pub fn new(lead: impl Fn(&mut Form) + 'static) -> Self {
        Self { lead: Box::new(lead) }
    }
}

/// A panel that hangs from the gear. The pages under the settings all look like this.
fn drop_down(ui: &mut Ui, fill: Fill) {
    let fall = 16.0 * (1.0 - ui.entrance());
    ui.sheet(ui.below_header().moved(0.0, -fall), DIALOG_WIDTH, (1.0, 0.0), fill);
    ui.gear(true);
}

impl Scene for SettingsPanel {
    fn kind(&self) -> Kind {
        Kind::Overlay
    }

    fn draw(&self, ui: &mut Ui) {
        ui.dim(0.45);
        let (lang, now) = (ui.lang, *ui.settings);
        let switch = |form: &mut Form, setting: Setting, on| {
            form.switch(&tr!(lang, setting.key()), on, Choice::of(setting))
        };
        let slider = |form: &mut Form, setting: Setting, value, range| {
            form.slider(&tr!(lang, setting.key()), value, range, 5, Choice::of(setting));
        };
        drop_down(ui, &|form| {
            form.heading(&tr!(lang, "common.settings"));
            (self.lead)(form);
            form.section(&tr!(lang, "settings.sound"));
            slider(form, Setting::MusicVolume, now.music_volume, VOLUMES);
            slider(form, Setting::EffectsVolume, now.effects_volume, VOLUMES);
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
            form.buttons(vec![
                Button::new(tr!(lang.next(), "language.name"), Common::Language).icon("icon_globe"),
                Button::new(tr!(lang, "settings.keys"), Action::Keys).icon("icon_keyboard"),
                Button::new(tr!(lang, "settings.progress"), Action::Progress).icon("icon_flag"),
                Button::new(tr!(lang, "settings.credits"), Action::Credits).icon("icon_book"),
            ]);
        });
    }

    fn choose(&mut self, choice: &Choice, context: &mut Context) -> Next {
        if let Some(setting) = choice.action::<Setting>() {
            context.save.put(setting.key(), &choice.value.to_string());
            match setting {
                Setting::MusicVolume => context.save.put(Setting::MusicMuted.key(), "0"),
                Setting::EffectsVolume => {
                    context.save.put(Setting::EffectsOn.key(), "1");
                    context.play(Effect::Flower);
                }
                _ => {}
            }
            return Next::Stay;
        }
        match (choice.action(), choice.action()) {
            (Some(Action::Keys), _) => Next::push(keys::KeysPanel::default()),
            (Some(Action::Progress), _) => Next::push(progress::ProgressPanel),
            (Some(Action::Credits), _) => {
                let text = tr!(context.lang, "credits.text", version = env!("CARGO_PKG_VERSION"));
                Next::push(Dialog::message("settings.credits", text))
            }
            (_, Some(Common::Settings)) => Next::Pop,
            (_, Some(_)) => Next::Pass,
            (None, None) => Next::Answer(choice.clone()),
        }
    }
}

/// On a page under the settings, the gear closes them all.
fn close_by_gear(choice: &Choice) -> Next {
    match choice.action() {
        Some(Common::Settings) => Next::Answer(choice.clone()),
        _ => Next::Pass,
    }
}
