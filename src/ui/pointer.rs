//! Turns the mouse and fingers into presses, scrolling, taps and swipes.

use super::{
    control::Role,
    focus::Focus,
    input::{Input, Phase, Tool},
    page::Page,
};
use crate::{art::geometry::Vec2, rules::grid::Dir};

/// In units: how far a pointer goes before it has swiped, and before it scrolls.
const SWIPE: f32 = 20.0;
const SLOP: f32 = 10.0;

pub enum Gesture {
    /// A control was used, at this distance from the window's left.
    Used(u32, f32),
    ForScene(Input),
}

/// What a pointer took hold of when it went down.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    /// A control that waits for the release, or bare ground in the scrolling part.
    Waiting(Option<u32>),
    Sliding(u32),
    Scrolling,
    /// The scene's own ground, and the way it last swiped.
    Scene(Option<Dir>),
    /// The scene's ground, while another pointer steers there. It takes over only by swiping.
    Standby,
    Spent,
}

#[derive(Clone, Copy)]
struct Contact {
    tool: Tool,
    grip: Grip,
    /// Where movement is measured from.
    anchor: Vec2,
}

#[derive(Default)]
pub struct Pointers {
    contacts: Vec<Contact>,
    right_is_held: bool,
}

impl Pointers {
    /// `at` is in units.
    pub fn follow(
        &mut self,
        tool: Tool,
        phase: Phase,
        at: Vec2,
        page: &Page,
        focus: &mut Focus,
    ) -> Vec<Gesture> {
        if tool == Tool::RightButton || tool == Tool::Mouse && self.right_is_held && phase != Phase::Down {
            return self.follow_right_button(phase, at, page).map(Gesture::ForScene).into_iter().collect();
        }
        self.right_is_held = false;
        let mut gestures = Vec::new();
        let under = page.control_at(at).map(|control| control.id());
        focus.hovered = under.filter(|_| tool == Tool::Mouse);
        let known = self.contacts.iter().position(|contact| contact.tool == tool);
        let known = known.map(|index| self.contacts.swap_remove(index));
        match (phase, known) {
            (Phase::Down, _) => {
                // A release outside the window may never have been reported.
                if known.is_some_and(|contact| matches!(contact.grip, Grip::Scene(_))) {
                    gestures.push(Gesture::ForScene(Input::Up));
                }
                let grip = self.take_hold(at, page, &mut gestures);
                focus.pressed = under;
                self.contacts.push(Contact { tool, grip, anchor: at });
            }
            (Phase::Move, Some(mut contact)) => {
                self.take_over(&mut contact, at, &mut gestures);
                contact.move_to(at, page, focus, &mut gestures);
                self.contacts.push(contact);
            }
            (Phase::Move, None) if tool == Tool::Mouse => gestures.push(Gesture::ForScene(Input::Hover(at))),
            (Phase::Up | Phase::Cancel, Some(mut contact)) => {
                let lifted = phase == Phase::Up;
                if lifted {
                    self.take_over(&mut contact, at, &mut gestures);
                    contact.move_to(at, page, focus, &mut gestures);
                }
                focus.pressed = None;
                match contact.grip {
                    Grip::Waiting(Some(id)) if lifted && under == Some(id) => {
                        gestures.push(Gesture::Used(id, at.x))
                    }
                    Grip::Standby if lifted => gestures.push(Gesture::ForScene(Input::Tap(contact.anchor))),
                    Grip::Scene(swiped) => {
                        gestures.push(Gesture::ForScene(Input::Up));
                        if lifted && swiped.is_none() {
                            gestures.push(Gesture::ForScene(Input::Tap(contact.anchor)));
                        }
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        gestures
    }

    fn follow_right_button(&mut self, phase: Phase, at: Vec2, page: &Page) -> Option<Input> {
        match phase {
            Phase::Down => {
                self.right_is_held = self.contacts.is_empty() && page.control_at(at).is_none();
                self.right_is_held.then_some(Input::RightDown(at))
            }
            Phase::Move => self.right_is_held.then_some(Input::Drag(at)),
            Phase::Up | Phase::Cancel => std::mem::take(&mut self.right_is_held).then_some(Input::Up),
        }
    }

    fn take_hold(&mut self, at: Vec2, page: &Page, gestures: &mut Vec<Gesture>) -> Grip {
        let control = page.control_at(at);
        let on_field = control.is_some_and(|control| control.role == Role::Field);
        match control.filter(|_| !on_field) {
            Some(control) if control.instant && !(control.scrolls && page.most_scroll() > 0.0) => {
                gestures.push(Gesture::Used(control.id(), at.x));
                Grip::Spent
            }
            Some(control) => Grip::Waiting(Some(control.id())),
            None if !on_field && page.scrolls_at(at) && page.most_scroll() > 0.0 => Grip::Waiting(None),
            None if self.contacts.iter().any(|contact| matches!(contact.grip, Grip::Scene(Some(_)))) => {
                Grip::Standby
            }
            None => self.take_scene(at, gestures),
        }
    }

    /// The scene follows one pointer: the newest, so that thumbs can take turns.
    fn take_scene(&mut self, at: Vec2, gestures: &mut Vec<Gesture>) -> Grip {
        for older in self.contacts.iter_mut().filter(|contact| matches!(contact.grip, Grip::Scene(_))) {
            older.grip = Grip::Spent;
            gestures.push(Gesture::ForScene(Input::Up));
        }
        gestures.push(Gesture::ForScene(Input::Down(at)));
        Grip::Scene(None)
    }

    fn take_over(&mut self, contact: &mut Contact, at: Vec2, gestures: &mut Vec<Gesture>) {
        if contact.grip == Grip::Standby && (at - contact.anchor).length() >= SWIPE {
            contact.grip = self.take_scene(contact.anchor, gestures);
        }
    }

    /// Lets go of everything, so that a press never ends on another screen than it began on.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

impl Contact {
    fn move_to(&mut self, at: Vec2, page: &Page, focus: &mut Focus, gestures: &mut Vec<Gesture>) {
        let moved = at - self.anchor;
        let sideways = moved.x.abs() >= moved.y.abs();
        if let Grip::Waiting(id) = self.grip {
            let slides = |id: &u32| matches!(page.control(*id).map(|c| c.role), Some(Role::Range(range)) if range.slides);
            match id.filter(slides) {
                Some(id) if sideways && moved.length() > SLOP / 2.0 => self.grip = Grip::Sliding(id),
                _ if !sideways
                    && moved.length() > SLOP
                    && page.most_scroll() > 0.0
                    && page.scrolls_at(self.anchor) =>
                {
                    self.grip = Grip::Scrolling;
                    focus.pressed = None;
                }
                _ => {}
            }
        }
        match self.grip {
            Grip::Sliding(id) => gestures.push(Gesture::Used(id, at.x)),
            Grip::Scrolling => {
                focus.scroll_by(-moved.y, page);
                self.anchor = at;
            }
            Grip::Scene(last) => {
                gestures.push(Gesture::ForScene(Input::Drag(at)));
                if moved.length() >= SWIPE {
                    let dir = match (sideways, moved.x > 0.0, moved.y > 0.0) {
                        (true, true, _) => Dir::Right,
                        (true, false, _) => Dir::Left,
                        (false, _, true) => Dir::Down,
                        (false, _, false) => Dir::Up,
                    };
                    if last != Some(dir) {
                        gestures.push(Gesture::ForScene(if last.is_none() {
                            Input::Swipe(dir)
                        } else {
                            Input::Steer(dir)
                        }));
                    }
                    (self.grip, self.anchor) = (Grip::Scene(Some(dir)), at);
                }
            }
            Grip::Waiting(_) | Grip::Standby | Grip::Spent => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_finger_ends_the_steering_only_by_swiping() {
        let (mut pointers, mut focus, page) = (Pointers::default(), Focus::default(), Page::default());
        let mut finger = |id, phase, x| -> Vec<Input> {
            let gestures = pointers.follow(Tool::Finger(id), phase, Vec2::new(x, 0.0), &page, &mut focus);
            let input = |gesture| if let Gesture::ForScene(input) = gesture { Some(input) } else { None };
            gestures.into_iter().filter_map(input).collect()
        };
        finger(1, Phase::Down, 100.0);
        assert!(finger(1, Phase::Move, 150.0).contains(&Input::Swipe(Dir::Right)));
        let tap = [finger(2, Phase::Down, 300.0), finger(2, Phase::Up, 302.0)].concat();
        assert_eq!(tap, [Input::Tap(Vec2::new(300.0, 0.0))]);
        assert!(finger(1, Phase::Move, 100.0).contains(&Input::Steer(Dir::Left)));

        finger(3, Phase::Down, 300.0);
        let swipe = finger(3, Phase::Move, 350.0);
        assert_eq!([swipe.first(), swipe.last()], [Some(&Input::Up), Some(&Input::Swipe(Dir::Right))]);
        assert_eq!(finger(1, Phase::Up, 100.0), []);
    }
}
