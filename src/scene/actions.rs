//! What a scene's controls mean. A control carries only an id, which this turns back into a typed action.

use super::{Next, Transition};
use crate::{
    launch::Place,
    ui::{button::Button, control::ActionId},
};
use std::{any::Any, cell::RefCell, collections::HashMap, hash::Hash, marker::PhantomData, rc::Rc};

/// Clones share one table, which is how an overlay answers the scene that asked.
pub struct Actions<A> {
    /// Each value is an `A` or a [`Place`].
    table: Rc<RefCell<HashMap<ActionId, Rc<dyn Any>>>>,
    action: PhantomData<A>,
}

impl<A: 'static> Actions<A> {
    /// The id for a control that sends `action` to the scene's `choose`.
    pub fn bind(&self, action: impl Into<A> + Hash) -> ActionId {
        self.insert(ActionId::of(&action), Rc::new(action.into()))
    }

    pub fn button(&self, label: impl Into<String>, action: impl Into<A> + Hash) -> Button {
        Button::new(label, self.bind(action))
    }

    /// A button that leads to another place, with no word to the scene.
    pub fn link(&self, label: impl Into<String>, place: Place) -> Button {
        Button::new(label, self.way_to(place))
    }

    /// The id for a control that leads to `place`.
    pub fn way_to(&self, place: Place) -> ActionId {
        self.insert(ActionId::of(&place), Rc::new(place))
    }

    fn insert(&self, id: ActionId, meaning: Rc<dyn Any>) -> ActionId {
        self.table.borrow_mut().insert(id, meaning);
        id
    }
}

impl<A: Clone + 'static> Actions<A> {
    /// What using the control with this id asks for.
    pub fn meaning(&self, id: ActionId) -> Next<A> {
        let Some(meaning) = self.table.borrow().get(&id).cloned() else { return Next::Pass };
        match meaning.downcast_ref::<Place>() {
            Some(place) => Next::go(place.clone()),
            None => meaning.downcast_ref().cloned().map_or(Next::Pass, Next::Choose),
        }
    }

    /// Turns a scene's answer into the app's. `None` if the scene had no use for what it was told.
    pub fn follow(&self, mut next: Next<A>, mut choose: impl FnMut(A) -> Next<A>) -> Option<Transition> {
        loop {
            match next {
                Next::Choose(action) => next = choose(action),
                Next::Pass => return None,
                Next::Stay => return Some(Transition::Stay),
                Next::Ask(question) => return Some(question(self.clone())),
                Next::Then(transition) => return Some(transition),
            }
        }
    }
}

impl<A> Default for Actions<A> {
    fn default() -> Self {
        Self { table: Rc::default(), action: PhantomData }
    }
}

impl<A> Clone for Actions<A> {
    fn clone(&self) -> Self {
        Self { table: self.table.clone(), action: PhantomData }
    }
}
