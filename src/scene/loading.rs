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
    /// Without one, the place is opened in the next frame.
    job: Option<Job>,
}

impl Loading {
    /// The scene itself, if this frame has time to make it.
    pub fn start(kind: Kind, place: Place, mut job: Job, context: &mut Context) -> Box<dyn AnyScene> {
        let scene = (!context.is_out_of_time()).then(|| advance(&mut job, context)).flatten();
        scene.unwrap_or_else(|| Self { kind, place, job: Some(job) }.into())
    }

    /// For work that can't be sliced. It is done at once, unless this frame is out of time.
    pub fn soon(
        kind: Kind,
        place: Place,
        make: impl FnOnce(&mut Context) -> Box<dyn AnyScene> + 'static,
        context: &mut Context,
    ) -> Box<dyn AnyScene> {
        let mut make = Some(make);
        Self::start(kind, place, Box::new(move |context| Some(make.take()?(context))), context)
    }

    pub fn before(kind: Kind, place: Place) -> Self {
        Self { kind, place, job: None }
    }
}

fn advance(job: &mut Job, context: &mut Context) -> Option<Box<dyn AnyScene>> {
    let mut scene = None;
    context.work_with(&mut |context| {
        scene = job(context);
        scene.is_some()
    });
    scene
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
        match &mut self.job {
            Some(job) => advance(job, context).map_or(Next::Stay, Next::replace),
            None => Next::go_instead(self.place.clone()),
        }
    }
}
