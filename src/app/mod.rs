//! The stack of scenes and one frame of it: time, then inputs in order, then the picture.
//! It has no window; `platform` feeds it events and shows its quads.

mod dispatch;
mod picture;
#[cfg(test)]
mod tests;

use crate::{
    art::{canvas::Quad, motion::seconds},
    launch::Target,
    rules::time::Micros,
    save::{Keeper, Store},
    scenes::{context::Host, routes, title::Title, Context, Kind, Next, Scene},
    sound::Tune,
    ui::{focus::Focus, input::Event, locale::tr, page::Page, pointer::Pointers, theme::Theme, view::View},
};

/// Seconds without input after which ambient motion comes to rest.
const AMBIENT_LASTS: f32 = 10.0;
/// The most time that counts in a frame in which the window lost the focus, which may have been long ago.
const LONGEST_UNSEEN: Micros = 50_000;

/// What the platform hands over for a frame.
pub struct Frame {
    pub view: View,
    /// Since the last frame.
    pub elapsed: Micros,
    /// Milliseconds since 1970, UTC.
    pub now_ms: u64,
    pub events: Vec<Event>,
}

struct Layer {
    scene: Box<dyn Scene>,
    focus: Focus,
    /// Seconds since it opened.
    age: f32,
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
    keeper: Keeper,
    pointers: Pointers,
    /// Whether something has happened since `page` was drawn.
    page_is_stale: bool,
    touch: bool,
    /// These are in seconds.
    ambient: f32,
    since_input: f32,
    since_cut: f32,
    toast: Option<(String, f32)>,
}

impl App {
    pub fn new(store: Box<dyn Store>, host: Host, view: View) -> Self {
        let (keeper, save) = Keeper::open(store);
        Self {
            touch: host.touch,
            context: Context::new(save, host, view),
            quads: Vec::new(),
            page: Page::default(),
            stack: vec![Layer { scene: Box::new(Title), focus: Focus::default(), age: f32::MAX }],
            changes: 0,
            keeper,
            pointers: Pointers::default(),
            page_is_stale: true,
            ambient: 0.0,
            since_input: 0.0,
            since_cut: f32::MAX,
            toast: None,
        }
    }

    /// Goes straight to what the command line or the address asked for, with no fade.
    pub fn open(&mut self, target: Target, now_ms: u64) {
        self.context.now_ms = now_ms;
        for scene in routes::open(target, &mut self.context) {
            self.follow(Next::Push(scene));
        }
        self.since_cut = f32::MAX;
    }

    /// Returns the seconds until the next frame is needed, if one is.
    pub fn frame(&mut self, Frame { view, elapsed, now_ms, events }: Frame) -> Option<f32> {
        (self.context.view, self.context.now_ms, self.context.busy) = (view, now_ms, false);
        self.page_is_stale = true;
        let unseen = events.contains(&Event::FocusLost);
        self.pass_time(if unseen { elapsed.min(LONGEST_UNSEEN) } else { elapsed });
        for event in events {
            self.dispatch(event);
        }
        self.keeper.sync(&mut self.context.save, now_ms);
        self.context.reread_settings();
        if let Some(notice) = self.keeper.take_notice() {
            self.context.toast(tr!(self.context.lang, notice));
        }
        self.draw();
        if self.context.busy {
            return Some(0.0);
        }
        self.page.redraw_in
    }

    pub fn tune(&self) -> Tune {
        self.setting().2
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
        self.update(&mut |scene, context| scene.tick(elapsed, context));
    }

    fn is_resting(&self) -> bool {
        self.since_input >= AMBIENT_LASTS || self.context.settings.reduced_motion
    }

    fn top(&self) -> &Layer {
        &self.stack[self.stack.len() - 1]
    }

    fn focus(&mut self) -> &mut Focus {
        let top = self.stack.len() - 1;
        &mut self.stack[top].focus
    }

    /// The topmost scene that is no overlay: its place in the stack, its theme and its tune.
    fn setting(&self) -> (usize, Theme, Tune) {
        let own = |(index, layer): (usize, &Layer)| match layer.scene.kind() {
            Kind::Menu(theme, tune) | Kind::Play(theme, tune) => Some((index, theme, tune)),
            Kind::Overlay => None,
        };
        self.stack.iter().enumerate().rev().find_map(own).expect("the title screen is no overlay")
    }

    /// Updates the top scene and follows its answer. Returns whether it had a use for the call.
    fn update(&mut self, call: &mut dyn FnMut(&mut dyn Scene, &mut Context) -> Next) -> bool {
        let top = self.stack.len() - 1;
        let next = call(&mut *self.stack[top].scene, &mut self.context);
        self.follow(next)
    }

    fn follow(&mut self, next: Next) -> bool {
        if matches!(next, Next::Pass) {
            return false;
        }
        self.page_is_stale = true;
        if matches!(next, Next::Stay) {
            return true;
        }
        let (top, setting) = (self.stack.len() - 1, self.setting().0);
        let kept = match next {
            Next::Push(_) => top + 1,
            Next::Home => 1,
            _ => top.max(1),
        };
        let focus = self.focus();
        (focus.hovered, focus.pressed) = (None, None);
        self.stack.truncate(kept);
        self.context.keyboard.screen_changed();
        self.pointers.forget();
        let (mut answer, mut forwarded) = (None, None);
        match next {
            Next::Push(scene) | Next::Replace(scene) => {
                self.stack.push(Layer { scene, focus: Focus::default(), age: 0.0 })
            }
            Next::Answer(choice) => answer = Some(choice),
            Next::Forward(input) => forwarded = Some(input),
            _ => {}
        }
        if kept <= setting || self.setting().0 != setting {
            self.since_cut = 0.0;
        }
        // A scene hears the answer first, and is told that it shows only if it then still does.
        self.changes += 1;
        let changes = self.changes;
        answer.inspect(|choice| self.choose(choice));
        forwarded.inspect(|input| self.deliver(input));
        if changes == self.changes {
            self.update(&mut |scene, context| scene.shown(context));
        }
        true
    }
}

#[cfg(test)]
impl App {
    /// The scenes' names, from the bottom up.
    pub fn scenes(&self) -> Vec<&'static str> {
        self.stack.iter().map(|layer| layer.scene.name()).collect()
    }

    pub fn push(&mut self, scene: Box<dyn Scene>) {
        self.follow(Next::Push(scene));
    }

    pub fn set_touch(&mut self, touch: bool) {
        self.touch = touch;
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|toast| toast.0.as_str())
    }
}
