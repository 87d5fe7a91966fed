//! A board's picture: the state, and the motion that follows its events. The rules never wait for it.

use super::{
    light,
    marks::{self, Pointing},
    party::{place_of, Figure},
    sight::Sight,
    sounds::effects,
    tags::Tag,
    terrain::{tile_sprite, Skin},
    IDLE_RATE,
};
use crate::{
    art::{
        camera::Camera,
        color::Color,
        geometry::{Rect, Vec2},
        motion::{shake, Glide},
        particles::{Burst, Particles},
    },
    games::ninja::{mode::Mode, words::Words},
    playthrough::{replay::Progress, BoardView},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir},
        ninja::{
            campaign, together::TogetherLevel, Action, Capture, Cause, CellSet, Event, Hero, Input, Level,
            Ninja, State, Tile,
        },
    },
    scene::Context,
    sound::Effect,
    ui::{
        locale::{tr, Lang},
        painter::{Ui, GAP},
    },
};
use std::rc::Rc;

const STEP_TIME: f32 = 0.13;
/// What each further cell adds to a slide, and the most that one takes.
const SLIDE_TIME: (f32, f32) = (0.04, 0.25);
pub(super) const THROW_TIME: f32 = 0.22;
pub(super) const BUMP_TIME: f32 = 0.14;
const SHAKE_TIME: f32 = 0.3;
/// By now everything that an event starts has ended, but for particles.
pub(super) const AT_REST: f32 = 0.5;

#[derive(Clone)]
pub struct NinjaView {
    pub skin: Skin,
    pub sight: Sight,
    /// Whom the arrows move: whoever moved last, until the player chooses another.
    pub chosen: Hero,
    pub(super) level: Rc<Level>,
    pub(super) state: State,
    pub(super) capture: Option<Capture>,
    pub(super) heroes: [Figure; 3],
    pub(super) wolves: Vec<Figure>,
    /// The hero who has just gone home.
    pub(super) leaving: Option<Hero>,
    pub(super) guards: Vec<Glide>,
    /// Seconds since the last events.
    pub(super) age: f32,
    /// Which way the chosen hero leans after a wait or a refused step.
    pub(super) bump: Option<Vec2>,
    /// Where this turn's stone went.
    pub(super) stone: Option<Cell>,
    /// The moves made so far, which are drawn once they have won.
    pub(super) route: Vec<Action>,
    was_lit: CellSet,
    particles: Particles,
}

impl BoardView<Ninja> for NinjaView {
    fn new(level: &Rc<Level>, game: &Ninja) -> Self {
        // A replay has no origin, so a story level is known by its map.
        let story =
            campaign::find(level).map(Mode::Story).or_else(|| TogetherLevel::find(level).map(Mode::Together));
        Self::of(game, story.unwrap_or(Mode::Shared).skin(level))
    }

    fn observe(&mut self, input: &Input, events: &[Event], game: &Ninja, context: &mut Context) {
        let calm = context.settings.reduced_motion;
        self.follow(game, events, calm);
        effects(events, calm).into_iter().for_each(|effect| context.play(effect));
        if let (Input::Act(action), true) = (*input, game.refused()) {
            action.movement().into_iter().for_each(|(hero, dir)| self.lean(hero, dir));
        }
    }

    fn advance(&mut self, seconds: f32, _: &Ninja, context: &mut Context) {
        if let Some(effect) = self.pass_time(seconds) {
            context.play(effect);
        }
    }

    fn draw_replay(&self, ui: &mut Ui, area: Rect, _: &Ninja, _: Progress<Ninja>) {
        let camera = self.camera(&ui.view, area.inset(GAP / 2.0, GAP / 2.0));
        self.skin.draw_grounds(ui, &camera);
        self.draw(ui, &camera, &Pointing::default());
    }

    fn status(&self, lang: Lang, _: &Rc<Level>, game: &Ninja) -> String {
        let key = match game.status() {
            Status::Playing => "replay.turn",
            Status::Won => "replay.turn.won",
            _ => "replay.turn.caught",
        };
        tr!(lang, key, turn = game.turn())
    }

    fn describe(&self, lang: Lang, level: &Rc<Level>, game: &Ninja) -> String {
        let words = Words { lang, level, state: game.state(), sight: &self.sight, hero: self.chosen };
        let around = game.capture().map_or_else(|| words.surroundings(false), |how| words.capture(how));
        format!("{}. {around}", words.whereabouts())
    }
}

impl NinjaView {
    /// A still picture of any state.
    pub fn still(level: &Rc<Level>, state: &State, skin: Skin) -> Self {
        Self {
            skin,
            sight: Sight::of(level, state),
            level: level.clone(),
            state: state.clone(),
            capture: None,
            chosen: state.heroes().next().unwrap_or(Hero::Rabbit),
            heroes: Hero::ALL.map(|hero| Figure::resting(place_of(level, state, hero))),
            wolves: state.wolves().iter().copied().map(Figure::resting).collect(),
            leaving: None,
            guards: state.guards.iter().map(|guard| Glide::resting(guard.at)).collect(),
            age: AT_REST,
            bump: None,
            stone: None,
            route: Vec::new(),
            was_lit: state.lit,
            particles: Particles::default(),
        }
    }

    pub fn of(game: &Ninja, skin: Skin) -> Self {
        Self { capture: game.capture(), ..Self::still(game.level(), game.state(), skin) }
    }

    /// Moves on to the game as it is after `events`. With `calm`, for reduced motion, it jumps there.
    pub fn follow(&mut self, game: &Ninja, events: &[Event], calm: bool) {
        let state = game.state();
        let before = std::mem::replace(&mut self.state, state.clone());
        (self.sight, self.capture, self.was_lit) =
            (Sight::of(&self.level, state), game.capture(), before.lit);
        self.route.truncate(game.turn());
        (self.age, self.bump, self.stone, self.leaving) = (0.0, None, None, None);
        let send = |glide: &mut Glide, from: Cell, to: Cell| {
            if calm || glide.at() == to.into() {
                *glide = Glide::resting(to);
            } else {
                let further = (from.distance(to) - 1).max(0) as f32;
                glide.go(to, (STEP_TIME + SLIDE_TIME.0 * further).min(SLIDE_TIME.1));
            }
        };
        for (glide, (was, now)) in self.guards.iter_mut().zip(before.guards.iter().zip(&state.guards)) {
            send(glide, was.at, now.at);
        }
        for (wolf, (&was, &now)) in self.wolves.iter_mut().zip(before.wolves().iter().zip(state.wolves())) {
            wolf.facing = Dir::toward(was, now).unwrap_or(wolf.facing);
            send(&mut wolf.glide, was, now);
        }
        for hero in Hero::ALL {
            let [was, now] = [&before, state].map(|state| place_of(&self.level, state, hero));
            send(&mut self.heroes[hero as usize].glide, was, now);
            if was != now {
                self.chosen = hero;
            }
        }
        if state.is_home(self.chosen) {
            self.chosen = self.next_hero();
        }
        for &event in events {
            self.act_out(event);
        }
        if calm {
            (self.age, self.particles) = (AT_REST, Particles::default());
        }
    }

    /// The next hero on the board after the chosen one, who stays chosen if there is no other.
    pub fn next_hero(&self) -> Hero {
        let later = self.state.heroes().find(|&hero| hero as usize > self.chosen as usize);
        later.or(self.state.heroes().next()).unwrap_or(self.chosen)
    }

    /// Where the chosen hero is drawn.
    pub(super) fn focus(&self) -> Vec2 {
        self.heroes[self.chosen as usize].glide.at()
    }

    /// Leans a hero toward a step that was refused.
    fn lean(&mut self, hero: Hero, dir: Dir) {
        if self.state.cell_of(hero).is_some() {
            (self.chosen, self.heroes[hero as usize].facing, self.bump) = (hero, dir, Some(dir.into()));
        }
    }

    fn act_out(&mut self, event: Event) {
        let action = match event {
            Event::Stepped(dir) => Some(Action::Step(dir)),
            Event::RedStepped(dir) => Some(Action::Red(dir)),
            Event::KnightSlid(dir) => Some(Action::Knight(dir)),
            Event::Waited => Some(Action::Wait),
            Event::Threw(target) => Some(Action::Throw(target)),
            _ => None,
        };
        self.route.extend(action);
        if let Some((hero, dir)) = action.and_then(Action::movement) {
            self.heroes[hero as usize].facing = dir;
        }
        let at = place_of(&self.level, &self.state, self.chosen);
        let mut specks = |at: Cell, count, rgb| self.particles.burst(at, Burst::specks(count, rgb));
        match event {
            Event::KnightSlid(_) => {
                specks(place_of(&self.level, &self.state, Hero::Knight), 6, Color::SILVER)
            }
            Event::Waited => self.bump = Some(Vec2::new(0.0, -0.7)),
            Event::Threw(target) => {
                let facing = if target.x < self.state.at.x { Dir::Left } else { Dir::Right };
                (self.heroes[Hero::Rabbit as usize].facing, self.stone) = (facing, Some(target));
            }
            Event::Home(hero) => {
                specks(self.level.goal(), 14, Color::MINT);
                self.leaving = Some(hero);
            }
            Event::Dazzled(wolf) => specks(self.state.wolves()[wolf], 8, Color::LEMON),
            Event::TookKey(metal) => {
                specks(at, 14, [Color::GOLD, Color::SILVER, Color::ORANGE][metal as usize])
            }
            Event::OpenedDoor(_) => specks(at, 14, Color::TAN),
            Event::PrincessWoke => specks(self.level.goal(), 30, Color::LEMON),
            Event::Caught(capture) if capture.cause != Cause::Princess => {
                specks(place_of(&self.level, &self.state, capture.hero()), 10, Color::CORAL)
            }
            Event::Won => specks(at, 36, Color::LIME),
            _ => {}
        }
    }

    /// Lets time pass. Gives the sound of a stone that has just landed.
    pub fn pass_time(&mut self, seconds: f32) -> Option<Effect> {
        let landed = self.stone.filter(|_| self.age < THROW_TIME && self.age + seconds >= THROW_TIME);
        self.age = (self.age + seconds).min(AT_REST);
        let figures = self.heroes.iter_mut().chain(&mut self.wolves).map(|figure| &mut figure.glide);
        figures.chain(&mut self.guards).for_each(|glide| glide.advance(seconds));
        self.particles.advance(seconds);
        self.particles.burst(landed?, Burst { speed: 2.0, ..Burst::specks(8, Color::SILVER) });
        Some(Effect::Impact)
    }

    pub fn is_moving(&self) -> bool {
        let lasts = match (self.state.status, self.stone) {
            _ if self.leaving.is_some() => AT_REST,
            (Status::Playing, None) => STEP_TIME.max(BUMP_TIME),
            (Status::Playing, Some(_)) => THROW_TIME,
            _ => AT_REST,
        };
        self.age < lasts || self.heroes[Hero::Knight as usize].glide.is_moving() || self.particles.is_moving()
    }

    /// Draws the board, within the camera's area. [`Skin::draw_grounds`] fills the window behind it.
    pub fn draw(&self, ui: &mut Ui, camera: &Camera, pointing: &Pointing) {
        if self.is_moving() {
            ui.animate();
        }
        let shaken = self.capture.is_some_and(|capture| capture.cause != Cause::Princess);
        let camera =
            &camera.moved(shake(self.age, SHAKE_TIME, if shaken { 2.0 * camera.scale } else { 0.0 }));
        let (level, state) = (&self.level, &self.state);
        ui.clipped(camera.area, &mut |ui| {
            self.skin.masonry(ui, camera, &|cell| level.tiles.get(cell) == Some(&Tile::Wall));
            self.draw_light(ui, camera);
            self.draw_shadows(ui, camera, pointing);
            self.draw_tiles(ui, camera);
            if state.status != Status::Won {
                marks::reaches(ui, camera, level, state, &self.sight, pointing);
            }
            match &pointing.preview {
                Some(next) => marks::next_light(ui, camera, level, state, next, pointing),
                None if state.status != Status::Playing => {}
                None => marks::aims(ui, camera, state, &self.sight, pointing),
            }
            marks::targets(ui, camera, pointing);
            self.draw_warmth_tags(ui, camera);
            self.draw_route(ui, camera);
            self.draw_actors(ui, camera, pointing);
            self.draw_beacons(ui, camera);
            self.draw_capture(ui, camera);
            self.draw_party_marks(ui, camera, pointing);
            marks::pointing(ui, camera, level, state, pointing);
            self.draw_throw_arrows(ui, camera, pointing);
            self.particles.draw(&mut ui.canvas, camera);
        });
    }

    fn draw_light(&self, ui: &mut Ui, camera: &Camera) {
        if self.age < STEP_TIME {
            light::draw_fading(ui, camera, &self.skin, &self.was_lit, 1.0 - self.age / STEP_TIME);
        }
        light::draw(ui, camera, &self.skin, &self.state);
    }

    fn draw_tiles(&self, ui: &mut Ui, camera: &Camera) {
        let (level, state, beat) = (&self.level, &self.state, ui.beat(IDLE_RATE));
        for cell in camera.visible() {
            let (tile, warmth) = (state.tile(level, cell), state.warmth(level, cell));
            let frame = if tile == Tile::Warm { warmth.min(1).into() } else { beat };
            // What lies flat is washed out by the light.
            let washed = matches!(tile, Tile::Warm | Tile::Start) && state.lit.contains(cell);
            let cold = tile == Tile::Warm && warmth == 0;
            if let Some(sprite) = tile_sprite(tile) {
                ui.tinted(
                    sprite.frame(frame),
                    camera.rect(cell),
                    Color::WHITE.faded(if washed {
                        0.25
                    } else if cold {
                        0.55
                    } else {
                        1.0
                    }),
                );
            }
        }
    }

    fn draw_warmth_tags(&self, ui: &mut Ui, camera: &Camera) {
        for cell in self.state.warm_cells(&self.level) {
            Tag::Warm(self.state.warmth(&self.level, cell)).draw(ui, camera, camera.rect(cell), false);
        }
    }
}
