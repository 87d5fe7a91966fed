//! What a scene's controls mean. A control carries only an id, which this turns back into a typed action.

use super::Route;
use crate::ui::{button::Button, control::ActionId};
use std::{cell::RefCell, hash::Hash, rc::Rc};

#[derive(Clone)]
pub(super) enum Binding<A> {
    Action(A),
    Route(Route),
}

/// Clones share one table, which is how an overlay answers the scene that asked. It is sorted by
/// id; a map for each scene's type would add 10 KB to the page.
pub struct Actions<A>(Rc<RefCell<Table<A>>>);

type Table<A> = Vec<(ActionId, Binding<A>)>;

impl<A> Actions<A> {
    /// The id for a control that sends `action` to the scene's `choose`.
    pub fn bind(&self, action: impl Into<A> + Hash) -> ActionId {
        self.bind_as(ActionId::of(&action), action.into())
    }

    pub fn bind_as(&self, id: ActionId, action: A) -> ActionId {
        self.insert(id, Binding::Action(action))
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
        self.insert(ActionId::of(&route), Binding::Route(route))
    }

    fn insert(&self, id: ActionId, binding: Binding<A>) -> ActionId {
        let table = &mut *self.0.borrow_mut();
        match table.binary_search_by_key(&id, |entry| entry.0) {
            Ok(index) => table[index].1 = binding,
            Err(index) => table.insert(index, (id, binding)),
        }
        id
    }

    pub(super) fn get(&self, id: ActionId) -> Option<Binding<A>>
    where
        A: Clone,
    {
        self.0.borrow().iter().find(|entry| entry.0 == id).map(|entry| entry.1.clone())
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
