//! The stack of scenes and one frame of it: time, then inputs in order, then the picture.
//! It has no window; `platform` feeds it events and shows its quads.

mod devices;
mod dispatch;
mod migrations;
mod picture;
mod press_guard;
mod router;
mod stack;
mod tales;
#[cfg(test)]
mod tests;

pub use tales::TALES;

use crate::{
    art::{canvas::Quad, geometry::Rect, motion::seconds},
    hub::{settings::progress::ProgressPanel, title::Title},
    launch::Place,
    playthrough::{daily, TaleEntry},
    rules::time::Micros,
    save::{Keeper, Store},
    scene::{context::Host, Context, Message, Transition},
    sound::{Mood, Tune},
    ui::{clock::Clock, input::Event, locale::tr, page::Page, pointer::Pointers, view::View},
};
use press_guard::PressGuard;
use stack::Layer;

/// Seconds without input after which ambient motion comes to rest.
const AMBIENT_LASTS: f32 = 10.0;
/// The most time that counts in a frame in which the window lost the focus, which may have been long ago.
const LONGEST_UNSEEN: Micros = 50_000;

/// What the platform hands over for a frame.
pub struct Frame {
    pub view: View,
    /// Since the last frame.
    pub elapsed: Micros,
    pub clock: Clock,
    pub events: Vec<Event>,
}

pub struct App {
    pub context: Context,
    /// The last picture, and the top scene's part in it.
    pub quads: Vec<Quad>,
    pub page: Page,
    /// Never empty: the title screen lies at the bottom.
    stack: Vec<Layer>,
    /// How often the stack has changed.
    pub changes: u32,
    tales: &'static [TaleEntry],
    keeper: Keeper,
    /// How often records had come from elsewhere when the save was last upgraded.
    upgraded_at: Option<u64>,
    /// Whether the store has filled up, and the player is still to be offered an export.
    export_due: bool,
    guard: PressGuard,
    /// The control that is being pressed, while its action is carried out.
    pressing: Option<Rect>,
    pointers: Pointers,
    /// Whether something has happened since `page` was drawn.
    page_is_stale: bool,
    touch: bool,
    /// Whether the window has lost the focus.
    unfocused: bool,
    /// These are in seconds.
    ambient: f32,
    since_input: f32,
    since_cut: f32,
    toast: Option<(String, f32)>,
}

impl App {
    pub fn new(store: Box<dyn Store>, host: Host, view: View) -> Self {
        Self::with_tales(TALES, store, host, view)
    }

    pub fn with_tales(tales: &'static [TaleEntry], store: Box<dyn Store>, host: Host, view: View) -> Self {
        let (keeper, save) = Keeper::open(store);
        Self {
            touch: host.touch,
            context: Context::new(save, host, view),
            quads: Vec::new(),
            page: Page::default(),
            stack: vec![Layer { age: f32::MAX, ..Layer::new(Title::new(tales).into(), Some(Place::Title)) }],
            changes: 0,
            tales,
            keeper,
            upgraded_at: None,
            export_due: false,
            guard: PressGuard::default(),
            pressing: None,
            pointers: Pointers::default(),
            page_is_stale: true,
            unfocused: false,
            ambient: 0.0,
            since_input: 0.0,
            since_cut: f32::MAX,
            toast: None,
        }
    }

    /// Goes straight to what the command line or the address asked for, with no fade.
    pub fn open(&mut self, place: Place, clock: Clock) {
        self.context.clock = clock;
        self.upgrade_save();
        self.context.begin_event();
        self.follow_link(place);
        self.since_cut = f32::MAX;
    }

    /// Returns the seconds until the next frame is needed, if one is.
    pub fn frame(&mut self, Frame { view, elapsed, clock, events }: Frame) -> Option<f32> {
        (self.context.view, self.context.busy) = (view, false);
        self.context.clock = clock;
        self.page_is_stale = true;
        self.keeper.catch_up(&mut self.context.save, clock.now_ms);
        daily::excuse_skipped_day(&mut self.context.save, clock);
        self.upgrade_save();
        let unseen = events.contains(&Event::FocusLost);
        self.pass_time(if unseen { elapsed.min(LONGEST_UNSEEN) } else { elapsed });
        for event in events {
            self.dispatch(event);
        }
        self.upgrade_save();
        self.keep_save(unseen);
        self.draw();
        if self.context.busy {
            return Some(0.0);
        }
        self.page.redraw_in
    }

    /// `leaving` is for a window that may never get another frame.
    fn keep_save(&mut self, leaving: bool) {
        let (save, now_ms) = (&mut self.context.save, self.context.clock.now_ms);
        if leaving {
            self.keeper.refresh(save, now_ms);
        } else {
            self.keeper.sync(save, now_ms);
        }
        self.context.reread_settings();
        if let Some(notice) = self.keeper.take_notice() {
            self.export_due |= notice == Keeper::FULL;
            if notice != Keeper::FULL || self.is_playing() {
                self.context.toast(tr!(self.context.lang, notice));
            }
        }
        if !self.is_playing() && std::mem::take(&mut self.export_due) {
            self.follow(Transition::Push(ProgressPanel { storage_is_full: true }.into()));
        }
    }

    pub fn tune(&self) -> Tune {
        self.base().2
    }

    pub fn mood(&self) -> Mood {
        self.stack[self.base().0].scene.mood()
    }

    /// The control that has the keyboard's focus.
    pub fn focused(&self) -> Option<u32> {
        self.top().focus.id
    }

    fn pass_time(&mut self, elapsed: Micros) {
        let passed = seconds(elapsed);
        if !self.is_resting() {
            self.ambient += passed.min(0.2);
        }
        self.since_input += passed;
        self.since_cut += passed;
        self.stack.iter_mut().for_each(|layer| layer.age += passed);
        self.toast =
            self.toast.take().map(|(text, left)| (text, left - passed)).filter(|toast| toast.1 > 0.0);
        self.guard.pass_time(passed);
        let changes = self.changes;
        self.context.begin_event();
        self.update(Message::Tick(elapsed));
        if changes != self.changes && !self.is_playing() {
            self.guard.raise(true);
        }
    }

    fn is_resting(&self) -> bool {
        self.since_input >= AMBIENT_LASTS || self.context.settings.reduced_motion
    }

    /// Another window or an import may bring an earlier version's records at any time.
    fn upgrade_save(&mut self) {
        let arrivals = self.context.save.arrivals();
        if self.upgraded_at.replace(arrivals) != Some(arrivals) {
            migrations::upgrade(self.tales, &mut self.context);
        }
    }
}

#[cfg(test)]
impl App {
    pub fn set_touch(&mut self, touch: bool) {
        self.touch = touch;
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|toast| toast.0.as_str())
    }

    /// As if the player had taken a moment to look at the screen.
    pub fn lower_guard(&mut self) {
        self.guard.lower();
    }
}
