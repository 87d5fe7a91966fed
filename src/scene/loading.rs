//! Stands in for a scene that takes more than one frame to make.

use super::{Actions, AnyScene, Context, Kind, Next, Scene};
use crate::{
    launch::Place,
    rules::time::Micros,
    ui::{locale::tr, painter::Ui},
};

/// Does a slice of the work at each call, until it has the scene.
type Job = Box<dyn FnMut(&mut Context) -> Option<Box<dyn AnyScene>>>;

pub struct Loading {
    kind: Kind,
    place: Place,
    job: Job,
}

impl Loading {
    /// The scene itself, if this frame has time to make it.
    pub fn start(kind: Kind, place: Place, job: Job, context: &mut Context) -> Box<dyn AnyScene> {
        let mut loading = Self { kind, place, job };
        loading.advance(context).unwrap_or_else(|| loading.into())
    }

    fn advance(&mut self, context: &mut Context) -> Option<Box<dyn AnyScene>> {
        let mut scene = None;
        context.work_with(&mut |context| {
            scene = (self.job)(context);
            scene.is_some()
        });
        scene
    }
}

impl Scene for Loading {
    type Action = ();

    fn kind(&self) -> Kind {
        self.kind
    }

    fn place(&self) -> Option<Place> {
        Some(self.place.clone())
    }

    fn draw(&self, ui: &mut Ui, _: &Actions<()>) {
        ui.fill(ui.view.window, ui.theme.panel);
        ui.titled_header(&tr!(ui.lang, "common.loading"));
        ui.animate();
    }

    fn tick(&mut self, _: Micros, context: &mut Context) -> Next<()> {
        self.advance(context).map_or(Next::Stay, Next::replace)
    }
}
