//! What a scene's controls mean. A control carries only an id, which this turns back into a typed action.

use super::Route;
use crate::ui::{button::Button, control::ActionId};
use std::{cell::RefCell, collections::BTreeMap, hash::Hash, rc::Rc};

#[derive(Clone)]
pub(super) enum Binding<A> {
    Action(A),
    Route(Route),
}

/// Clones share one table, which is how an overlay answers the scene that asked.
pub struct Actions<A>(Rc<RefCell<BTreeMap<ActionId, Binding<A>>>>);

impl<A> Actions<A> {
    /// The id for a control that sends `action` to the scene's `choose`.
    pub fn bind(&self, action: impl Into<A> + Hash) -> ActionId {
        self.bind_as(ActionId::of(&action), action.into())
    }

    pub fn bind_as(&self, id: ActionId, action: A) -> ActionId {
        self.0.borrow_mut().insert(id, Binding::Action(action));
        id
    }

    pub fn button(&self, label: impl Into<String>, action: impl Into<A> + Hash) -> Button {
        Button::new(label, self.bind(action))
    }

    /// A button that leads to another part of the program, with no word to the scene.
    pub fn link(&self, label: impl Into<String>, route: Route) -> Button {
        Button::new(label, self.route(route))
    }

    /// The id for a control that leads to `route`.
    pub fn route(&self, route: Route) -> ActionId {
        let id = ActionId::of(&route);
        self.0.borrow_mut().insert(id, Binding::Route(route));
        id
    }

    pub(super) fn get(&self, id: ActionId) -> Option<Binding<A>>
    where
        A: Clone,
    {
        self.0.borrow().get(&id).cloned()
    }
}

impl<A> Default for Actions<A> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<A> Clone for Actions<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
