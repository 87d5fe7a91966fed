//! Little Red Riding Hood Adventures: a chase in real time.

mod actors;
mod board;
#[cfg(test)]
pub mod bot;
mod clock;
mod input;
mod numbers;
mod playable;
mod red;
mod route;
mod setup;
mod steering;
#[cfg(test)]
mod tests;

pub use self::{
    actors::{Walker, Wolf},
    board::Board,
    input::{Event, Input},
    numbers::{feel, Numbers},
    setup::{Setup, FULL_SPEED, LAST_LEVEL, TALE_LEVELS},
    steering::Steering,
};
use super::{
    fault::Fault,
    game::{Game, Status},
    grid::Cell,
    random::Random,
    time::{Micros, MILLISECOND},
};

/// One level in play. Its public fields are for reading: only [`Game::apply`] changes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Forest {
    pub numbers: Numbers,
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
    status: Status,
    red_ready: Micros,
    bomb_ready: Micros,
    cloak_ready: Micros,
    invisible_until: Option<Micros>,
    bomb_due: Option<Micros>,
    cloak_due: Option<Micros>,
    item_luck: Random,
}

impl Forest {
    fn on(
        board: Board,
        flowers: Vec<Cell>,
        wolves: &[Cell],
        numbers: Numbers,
        mut item_luck: Random,
    ) -> Self {
        let [earliest, latest] =
            [numbers.cloak_earliest, numbers.cloak_latest].map(|t| (t / MILLISECOND) as i32);
        let cloak_time = item_luck.between(earliest, latest) as Micros * MILLISECOND;
        let delay = |index| if index == 0 { numbers.wolf_step } else { numbers.ambusher_step };
        Self {
            board,
            now: 0,
            refused: false,
            red: Walker::new(board::RED_START),
            wolves: wolves.iter().enumerate().map(|(index, &at)| Wolf::new(at, delay(index))).collect(),
            flowers,
            bombs: Vec::new(),
            cloak: None,
            held_bombs: 0,
            has_cloak: false,
            status: Status::Playing,
            red_ready: 0,
            bomb_ready: 0,
            cloak_ready: 0,
            invisible_until: None,
            bomb_due: numbers.has_bombs().then_some(numbers.bomb_every),
            cloak_due: numbers.has_cloak().then_some(cloak_time),
            item_luck,
            numbers,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    pub fn picked(&self) -> u64 {
        self.numbers.flowers - self.flowers.len() as u64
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

    pub fn stun_left(&self, wolf: &Wolf) -> Micros {
        self.until(wolf.stunned_until.unwrap_or(0))
    }

    fn until(&self, time: Micros) -> Micros {
        time.saturating_sub(self.now)
    }

    fn wolf_at(&self, cell: Cell) -> Option<&Wolf> {
        self.wolves.iter().find(|wolf| wolf.at() == cell)
    }
}

impl Game for Forest {
    const NAME: &'static str = "forest";
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Self {
        let numbers = setup.numbers();
        let (mut board_luck, item_luck) = setup.board_and_item_streams();
        let (board, flowers) = Board::generate(numbers, &mut board_luck);
        Self::on(board, flowers, &board::wolf_starts(numbers), numbers.clone(), item_luck)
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

    fn parse_input(line: &str) -> Result<Input, Fault> {
        Input::parse(line)
    }

    fn write_setup(setup: &Setup) -> String {
        setup.write()
    }

    fn read_setup(toml: &str) -> Result<Setup, Fault> {
        Setup::read(toml)
    }

    fn clock(&self) -> Micros {
        self.now
    }

    fn as_wait(input: &Input) -> Option<Micros> {
        match *input {
            Input::Wait(time) => Some(time),
            _ => None,
        }
    }

    fn wait(time: Micros) -> Option<Input> {
        Some(Input::Wait(time))
    }
}
