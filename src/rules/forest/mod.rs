//! Little Red Riding Hood Adventures: a chase in real time, as seeded levels, drawn trails and Moonlight.

mod actors;
mod board;
#[cfg(test)]
pub mod bot;
mod clock;
mod command;
mod input;
mod moonlight;
mod numbers;
mod red;
mod route;
mod senses;
mod setup;
mod steering;
#[cfg(test)]
mod tests;
mod tile;
mod trail;
mod wolves;

#[cfg(test)]
pub use self::tests::story::medal_run;
pub use self::{
    actors::{Walker, Wolf, WolfKind, WolfState},
    board::Board,
    input::{Event, Input},
    moonlight::{Feat, Garland, Night, PACK},
    numbers::{feel, Numbers, Tuning},
    setup::{Mode, Setup, FULL_SPEED, LAST_LEVEL, TALE_LEVELS},
    steering::Steering,
    tile::Tile,
    trail::{Medals, Trail, TRAILS},
};
use super::{
    daily::{self, Date},
    fault::Fault,
    game::{Game, Status},
    grid::{Cell, Grid},
    json::Object,
    options::{Options, Usage},
    random::Random,
    time::{Micros, MILLISECOND},
};

/// One game in play. Its public fields are for reading: only [`Game::apply`] changes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Forest {
    pub numbers: Numbers,
    pub tuning: Tuning,
    pub board: Board,
    /// The time since GO.
    pub now: Micros,
    /// Whether the last input was refused.
    pub refused: bool,
    pub red: Walker,
    pub wolves: Vec<Wolf>,
    /// Those left, in reading order.
    pub flowers: Vec<Cell>,
    /// Those on the board, in reading order.
    pub bombs: Vec<Cell>,
    /// Where it lies, between appearing and being picked up.
    pub cloak: Option<Cell>,
    pub held_bombs: u32,
    pub has_cloak: bool,
    /// Where a trail's golden flower, cake and berries lie, until they are picked up.
    pub golden: Option<Cell>,
    pub cake: Option<Cell>,
    pub berries: Vec<Cell>,
    pub has_golden: bool,
    pub has_cake: bool,
    /// Whether the game ended because fallen planks left no way to finish.
    pub stranded: bool,
    /// On a dark trail, the cells that Red has seen.
    pub seen: Option<Grid<bool>>,
    /// Moonlight's score, lives and garlands.
    pub night: Option<Night>,
    status: Status,
    /// When the game ends by itself. A level needs no limit, since its wolves can always reach Red.
    deadline: Option<Micros>,
    red_ready: Micros,
    quick_until: Micros,
    bomb_ready: Micros,
    cloak_ready: Micros,
    invisible_until: Option<Micros>,
    bomb_due: Option<Micros>,
    cloak_due: Option<Micros>,
    item_random: Random,
}

impl Forest {
    /// Red alone on a board.
    fn empty(setup: &Setup, board: Board, red: Cell, item_random: Random) -> Self {
        Self {
            numbers: setup.numbers.clone(),
            tuning: setup.tuning.clone(),
            board,
            now: 0,
            refused: false,
            red: Walker::new(red),
            wolves: Vec::new(),
            flowers: Vec::new(),
            bombs: Vec::new(),
            cloak: None,
            held_bombs: 0,
            has_cloak: false,
            golden: None,
            cake: None,
            berries: Vec::new(),
            has_golden: false,
            has_cake: false,
            stranded: false,
            seen: None,
            night: None,
            status: Status::Playing,
            deadline: None,
            red_ready: 0,
            quick_until: 0,
            bomb_ready: 0,
            cloak_ready: 0,
            invisible_until: None,
            bomb_due: None,
            cloak_due: None,
            item_random,
        }
    }

    fn on_level(
        setup: &Setup,
        board: Board,
        flowers: Vec<Cell>,
        wolves: &[Cell],
        mut random: Random,
    ) -> Self {
        let numbers = &setup.numbers;
        let [earliest, latest] =
            [numbers.cloak_earliest, numbers.cloak_latest].map(|t| (t / MILLISECOND) as i32);
        let cloak_time = random.between(earliest, latest) as Micros * MILLISECOND;
        let wolf = |(index, &at)| match index {
            0 => Wolf::new(WolfKind::Grey, at, numbers.wolf_step),
            _ => Wolf::new(WolfKind::Brown, at, numbers.ambusher_step),
        };
        Self {
            wolves: wolves.iter().enumerate().map(wolf).collect(),
            flowers,
            bomb_due: numbers.has_bombs().then_some(numbers.bomb_every),
            cloak_due: numbers.has_cloak().then_some(cloak_time),
            ..Self::empty(setup, board, board::RED_START, random)
        }
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    pub fn picked(&self) -> u64 {
        match &self.night {
            Some(night) => night.flowers_picked,
            None => self.numbers.flowers - self.flowers.len() as u64,
        }
    }

    pub fn is_invisible(&self) -> bool {
        self.invisible_until.is_some()
    }

    /// How long until Red may step again.
    pub fn red_wait(&self) -> Micros {
        self.until(self.red_ready)
    }

    pub fn bomb_cooldown(&self) -> Micros {
        self.until(self.bomb_ready)
    }

    pub fn cloak_cooldown(&self) -> Micros {
        self.until(self.cloak_ready)
    }

    pub fn invisible_left(&self) -> Micros {
        self.until(self.invisible_until.unwrap_or(0))
    }

    pub fn berry_left(&self) -> Micros {
        self.until(self.quick_until)
    }

    pub fn stun_left(&self, wolf: &Wolf) -> Micros {
        self.until(wolf.stunned_until.unwrap_or(0))
    }

    /// The wolf that ended the game.
    pub fn catcher(&self) -> Option<&Wolf> {
        self.wolf_at(self.red.at)
    }

    fn until(&self, time: Micros) -> Micros {
        time.saturating_sub(self.now)
    }

    fn wolf_at(&self, cell: Cell) -> Option<&Wolf> {
        self.wolves.iter().find(|wolf| wolf.at() == cell)
    }

    fn end(&mut self, status: Status, event: Event, events: &mut Vec<Event>) {
        self.status = status;
        events.push(event);
    }
}

impl Game for Forest {
    const NAME: &'static str = "forest";
    const USAGE: Usage = command::USAGE;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn setup(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        Setup::from_options(options, fresh_seed)
    }

    fn options(setup: &Setup) -> Option<Options> {
        setup.options()
    }

    fn daily(date: Date) -> Setup {
        daily::forest(date)
    }

    fn start(setup: &Setup) -> Self {
        let (mut board_random, item_random) = setup.board_and_item_streams();
        let mut game = match &setup.mode {
            Mode::Level(_) => {
                let (board, flowers) = Board::of_level(&setup.numbers, &mut board_random);
                Self::on_level(setup, board, flowers, &board::wolf_starts(&setup.numbers), item_random)
            }
            Mode::Trail(trail) => Self::on_trail(setup, trail, item_random),
            Mode::Moonlight(numbers) => Self::by_moonlight(setup, numbers, board_random, item_random),
        };
        game.look_around();
        game.alert_wolves(&mut Vec::new());
        game
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.refused = !self.allows(*input);
        match *input {
            _ if self.refused => events.push(Event::Refused(*input)),
            Input::Step(dir) => self.step_red(dir, &mut events),
            Input::Bomb => self.use_bomb(&mut events),
            Input::Cloak => self.use_cloak(&mut events),
            Input::Wait(time) => self.pass(time, &mut events),
        }
        events
    }

    fn status(&self) -> Status {
        self.status
    }

    fn write_setup(setup: &Setup) -> String {
        setup.write()
    }

    fn read_setup(toml: &str, _: Option<&str>) -> Result<Setup, Fault> {
        Setup::read(toml)
    }

    fn sim_line(&self, first: Option<&Setup>) -> Object {
        command::sim_line(self, first)
    }

    fn clock(&self) -> Micros {
        self.now
    }
}
