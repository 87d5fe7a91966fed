//! A timer on a thread of its own. miniquad's loop has none: only an event ends its wait.

use std::{
    sync::mpsc::{channel, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

pub struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, settings) = channel();
        thread::spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                let setting = match due.take() {
                    Some(due) => settings.recv_timeout(due.saturating_duration_since(Instant::now())),
                    None => settings.recv().map_err(RecvTimeoutError::from),
                };
                match setting {
                    Ok(setting) => due = setting,
                    Err(RecvTimeoutError::Timeout) => ring(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self(sender)
    }

    /// Replaces the last setting. It rings once.
    pub fn set(&self, due: Option<Instant>) {
        let _ = self.0.send(due);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn it_rings_once_for_its_last_setting_and_never_early() {
        let (bell, rings) = channel();
        let alarm = Alarm::new(move || bell.send(Instant::now()).unwrap());
        alarm.set(Some(Instant::now() + Duration::from_secs(3600)));
        let due = Instant::now() + Duration::from_millis(20);
        alarm.set(Some(due));
        assert!(rings.recv().unwrap() >= due);
        drop(alarm);
        assert!(rings.recv().is_err());
    }
}
