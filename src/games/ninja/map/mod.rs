//! The map of the kingdom. The rabbit walks from level to level, and a panel tells of the one it is at.

mod camera;
mod layout;
mod panel;
mod rabbit;
mod scenery;
mod stops;

pub use layout::Stop;

use super::{progress, story, story_card::StoryCard};
use crate::{
    art::{
        geometry::{Rect, Vec2},
        motion::seconds,
    },
    rules::{grid::Dir, ninja::campaign, time::Micros},
    save::Save,
    scene::{Actions, Context, Kind, Next, Scene},
    sound::{Effect, Tune},
    ui::{
        control::{Control, Role},
        input::{Input, Key},
        locale::{tr, Lang},
        painter::Ui,
        theme::Theme,
        view::View,
    },
};
use camera::MapCamera;
use layout::KINGDOM;
use rabbit::Rabbit;

/// The most that one frame moves the rabbit: the first after a rest may have been long.
const LONGEST_FRAME: f32 = 0.05;
/// How quickly the camera returns to the rabbit after a drag, per second.
const RETURN_RATE: f32 = 8.0;

#[derive(Clone, Copy, Hash)]
pub enum MapAction {
    /// Walks there, or plays the level if the rabbit is there already.
    Visit(Stop),
    Play,
    /// Reads the act's card again.
    Story(usize),
}

pub struct LevelMap {
    chosen: Stop,
    rabbit: Rabbit,
    /// How far the map has been dragged from the rabbit, in cells, and whether it is on its way back.
    pan: Vec2,
    returning: bool,
    /// Where the pointer last was, during a drag.
    grip: Option<Vec2>,
    /// Whether Tab has chosen a control since the last walk, so that Enter is for that.
    tabbed: bool,
}

impl LevelMap {
    pub fn new(save: &Save) -> Self {
        let chosen = last_played(save);
        let rabbit = Rabbit::standing(KINGDOM.cell_of(chosen));
        Self { chosen, rabbit, pan: Vec2::ZERO, returning: false, grip: None, tabbed: false }
    }

    fn camera(&self, view: &View) -> MapCamera {
        MapCamera::new(view, panel::split(view).0, self.rabbit.at() + self.pan)
    }

    fn walk_to(&mut self, stop: Stop, context: &mut Context) {
        (self.chosen, self.returning, self.tabbed) = (stop, true, false);
        if context.settings.reduced_motion {
            (self.rabbit, self.pan) = (Rabbit::standing(KINGDOM.cell_of(stop)), Vec2::ZERO);
        } else {
            self.rabbit.walk_to(KINGDOM.cell_of(stop));
        }
    }

    fn steer(&mut self, on_screen: Dir, context: &mut Context) {
        match KINGDOM.stop_toward(self.chosen, camera::kingdom_dir(&context.view, on_screen)) {
            Some(stop) if stop.is_open(&context.save) => {
                self.walk_to(stop, context);
                context.play(Effect::Step);
                context.announce(panel::summary(context.lang, &context.save, stop));
            }
            Some(stop) => {
                context.play(Effect::Refused);
                context.toast(why_locked(context.lang, &context.save, stop));
            }
            None => context.play(Effect::Refused),
        }
    }

    fn drag(&mut self, to: Vec2, view: &View) {
        let Some(from) = self.grip.as_mut().map(|grip| std::mem::replace(grip, to)) else { return };
        // Measured from what is in the middle now, so that dragging past the map's end stores nothing up.
        let map = self.camera(view);
        self.pan = map.place_at(map.camera.area.center() + from - to) - self.rabbit.at();
        self.returning = false;
    }

    fn draw_stops(&self, ui: &mut Ui, actions: &Actions<MapAction>, map: &MapCamera) {
        let save = ui.save;
        for &(stop, cell) in KINGDOM.stops.iter().filter(|found| found.0.is_shown(save)) {
            stops::draw(ui, map, stop, stop == self.chosen);
            let rect = map.rect(cell).centered(ui.view.target, ui.view.target);
            let Rect { x, y, .. } = rect.kept_in(map.camera.area);
            if (x - rect.x).abs() + (y - rect.y).abs() < 0.01 {
                let (id, label) =
                    (actions.bind(MapAction::Visit(stop)), panel::summary(ui.lang, ui.save, stop));
                let off = (!stop.is_open(ui.save)).then(|| why_locked(ui.lang, ui.save, stop));
                if self.tabbed {
                    ui.focus_ring(rect, id.0);
                }
                ui.add_control(Control { off, ..Control::new(id, Role::Button, label, rect) });
            }
        }
    }
}

/// Where the rabbit is found: at the last level played if that is open, or else where the story has got to.
fn last_played(save: &Save) -> Stop {
    let last = Stop::all()
        .find(|stop| save.text(&progress::LAST_PLAYED) == Some(&stop.label()) && stop.is_open(save));
    last.unwrap_or(Stop::Story(
        progress::next_story_level(save).map_or(campaign::LEVELS.len(), |next| next.number),
    ))
}

fn why_locked(lang: Lang, save: &Save, stop: Stop) -> String {
    match stop {
        Stop::Side(level) if !progress::is_passed(save, level.path().opened_by) => {
            tr!(lang, "ninja.map.path_locked", level = level.path().opened_by)
        }
        Stop::Side(_) => tr!(lang, "ninja.map.side_locked"),
        Stop::Story(_) => tr!(lang, "ninja.map.locked"),
    }
}

impl Scene for LevelMap {
    type Action = MapAction;

    fn kind(&self) -> Kind {
        Kind::Menu(Theme::NINJA, Tune::Ninja)
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<MapAction>) {
        let map = self.camera(&ui.view);
        scenery::draw(ui, &map);
        self.draw_stops(ui, actions, &map);
        self.rabbit.draw(ui, &map);
        if self.returning {
            ui.animate();
        }
        ui.titled_header(&tr!(ui.lang, "ninja.menu.levels"));
        panel::draw(ui, actions, self.chosen);
    }

    fn hidden(&mut self, context: &mut Context) {
        context.save.put(progress::LAST_PLAYED, &self.chosen.label());
    }

    /// One level may have led on to others.
    fn shown(&mut self, context: &mut Context) -> Next<MapAction> {
        self.walk_to(last_played(&context.save), context);
        Next::Stay
    }

    fn tick(&mut self, elapsed: Micros, _: &mut Context) -> Next<MapAction> {
        let passed = seconds(elapsed).min(LONGEST_FRAME);
        self.rabbit.advance(passed);
        if self.returning {
            self.pan *= 1.0 - RETURN_RATE * passed;
            self.returning = self.pan.length() > 0.01;
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<MapAction> {
        match *input {
            Input::Press(press) if !press.ctrl => {
                match (press.key, context.settings.keys.menu_direction(press.key)) {
                    (_, Some(dir)) => self.steer(dir, context),
                    (Key::Enter | Key::Space, _) if !self.tabbed && !press.repeat => {
                        return Next::Choose(MapAction::Play)
                    }
                    (key, _) => {
                        self.tabbed |= key == Key::Tab;
                        return Next::Pass;
                    }
                }
            }
            Input::Down(point) => self.grip = Some(point),
            Input::Drag(point) => self.drag(point, &context.view),
            Input::Up => self.grip = None,
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn choose(&mut self, action: MapAction, context: &mut Context) -> Next<MapAction> {
        match (action, self.chosen) {
            (MapAction::Visit(stop), chosen) if stop != chosen => {
                self.walk_to(stop, context);
                Next::Stay
            }
            (MapAction::Story(act), _) => Next::push(StoryCard::Act(act, None)),
            (_, Stop::Story(number)) => Next::push(story::open(&campaign::LEVELS[number - 1], context)),
            (_, Stop::Side(level)) => Next::push(story::open_side(level, context)),
        }
    }
}
