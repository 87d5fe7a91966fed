//! Lets the activity's thread wait until the game's has paused, saved and gone silent.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Shown,
    /// No frame has heard of it yet.
    Leaving,
    InLastFrame,
    Hidden,
}

pub struct Visibility {
    state: Mutex<State>,
    settled: Condvar,
}

impl Visibility {
    pub const fn new() -> Self {
        Self { state: Mutex::new(State::Shown), settled: Condvar::new() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn advance(&self, from: State, to: State) -> bool {
        let mut state = self.state();
        let due = *state == from;
        if due {
            *state = to;
        }
        due
    }

    pub fn is_hidden(&self) -> bool {
        *self.state() != State::Shown
    }

    pub fn set_hidden(&self, hidden: bool) {
        *self.state() = if hidden { State::Leaving } else { State::Shown };
    }

    /// Returns at once if the game is shown.
    pub fn wait_for_last_frame(&self, patience: Duration) {
        let owed = |state: &mut State| matches!(state, State::Leaving | State::InLastFrame);
        drop(self.settled.wait_timeout_while(self.state(), patience, owed));
    }

    /// Returns whether this is the frame that must pause.
    pub fn begin_frame(&self) -> bool {
        self.advance(State::Leaving, State::InLastFrame)
    }

    pub fn end_frame(&self) {
        if self.advance(State::InLastFrame, State::Hidden) {
            self.settled.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_waits_for_a_whole_frame_that_began_after_it() {
        let visibility = Visibility::new();
        assert!(!visibility.begin_frame());
        visibility.set_hidden(true);
        std::thread::scope(|scope| {
            let pausing = scope.spawn(|| visibility.wait_for_last_frame(Duration::MAX));
            visibility.end_frame();
            assert!(visibility.begin_frame() && visibility.is_hidden());
            std::thread::sleep(Duration::from_millis(20));
            assert!(!pausing.is_finished());
            visibility.end_frame();
        });
        assert!(!visibility.begin_frame() && visibility.is_hidden());
        visibility.set_hidden(false);
        visibility.wait_for_last_frame(Duration::MAX);
        assert!(!visibility.is_hidden());
    }

    /// Nothing else notices a mismatch until a phone does.
    #[test]
    fn each_native_method_is_exported_under_the_name_of_the_package() {
        let manifest = include_str!("../../../Cargo.toml");
        let package = manifest.lines().find_map(|line| line.strip_prefix("package_name = ")).unwrap();
        let prefix = format!("fn Java_{}_MainActivity_", package.trim_matches('"').replace('.', "_"));
        let names = |text: &'static str, before: &str| -> Vec<&str> {
            text.split(before).skip(1).map(|rest| rest.split('(').next().unwrap()).collect()
        };
        let declared = names(include_str!("MainActivity.java"), "static native void ");
        assert_eq!(declared.len(), 7);
        assert_eq!(declared, names(include_str!("activity.rs"), &prefix));
    }
}
