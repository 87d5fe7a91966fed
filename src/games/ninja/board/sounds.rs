//! What each event sounds like.

use crate::{
    rules::ninja::{Capture, Cause, Event},
    sound::Effect,
};

/// The sounds of one input's events. With `calm` a stone lands at once.
pub(super) fn effects(events: &[Event], calm: bool) -> Vec<Effect> {
    let mut effects = Vec::new();
    for event in events {
        let effect = match event {
            Event::Refused(_) => Effect::Refused,
            Event::Stepped(_) => Effect::Step,
            Event::RedStepped(_) => Effect::Footstep,
            Event::KnightSlid(_) => Effect::Glide,
            Event::Home(_) if events.contains(&Event::Won) => continue,
            Event::Home(_) => Effect::Home,
            Event::HoodLent => Effect::Cloak,
            Event::Dazzled(_) => Effect::Dazzle,
            Event::Caught(Capture { cause: Cause::Wolf(_), .. }) => Effect::Caught,
            Event::Waited => Effect::Wait,
            Event::Threw(_) if calm => Effect::Impact,
            Event::Threw(_) => Effect::Throw,
            Event::TookKey(_) => Effect::Key,
            Event::OpenedDoor(_) => Effect::Door,
            Event::Alerted(_) | Event::Ducked => Effect::Alert,
            Event::Fired(_) => Effect::Fire,
            Event::PrincessWoke | Event::Caught(Capture { cause: Cause::Princess, .. }) => Effect::Princess,
            Event::Caught(_) => Effect::Spotted,
            Event::Won => Effect::Complete,
            Event::Undone => Effect::Undo,
            Event::Distracted(_) | Event::Calmed(_) => continue,
        };
        if !effects.contains(&effect) {
            effects.push(effect);
        }
    }
    effects
}
