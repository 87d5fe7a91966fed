//! Little Red Riding Hood Adventures: a chase in real time, as seeded levels, drawn trails and Moonlight.

mod actors;
mod board;
#[cfg(test)]
pub mod bot;
mod input;
mod night;
mod numbers;
mod route;
mod setup;
mod steering;
#[cfg(test)]
mod tests;
mod trail;
mod trail_map;

#[cfg(test)]
pub use self::tests::story::medal_run;
pub use self::{
    actors::{Walker, Wolf, WolfKind, WolfState},
    board::{Board, Tile},
    input::{Event, Feat, Input},
    night::{Garland, Night, PACK},
    numbers::{feel, Numbers, Tuning},
    setup::{Mode, Setup, FULL_SPEED, LAST_LEVEL, TALE_LEVELS},
    steering::Steering,
    trail::{Medals, Trail, TRAILS},
};
use super::{
    daily::{self, Date},
    fault::Fault,
    game::{Game, Status},
    grid::{Cell, Dir, Grid},
    json::Object,
    options::{Options, Usage},
    random::Random,
    time::{Micros, Millis, MILLISECOND},
};
use numbers::NightNumbers;
use route::Route;
use std::rc::Rc;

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

    fn on_trail(setup: &Setup, trail: &Trail, random: Random) -> Self {
        let map = trail.map.clone();
        Self {
            wolves: trail.wolves.clone(),
            flowers: map.flowers,
            bombs: map.bombs,
            berries: map.berries,
            cloak: map.cloak,
            cake: map.cake,
            has_cake: setup.cake,
            golden: Some(map.golden),
            seen: trail.dark.then(|| Grid::new(map.board.width(), map.board.height(), false)),
            deadline: Some(trail::TIME_LIMIT),
            ..Self::empty(setup, map.board, map.red, random)
        }
    }

    fn by_moonlight(
        setup: &Setup,
        numbers: &Rc<NightNumbers>,
        mut random: Random,
        item_random: Random,
    ) -> Self {
        let size = numbers.size as i32;
        let middle = Cell::new(size / 2, size / 2);
        let starts = [&night::dens(size)[..], &[middle]].concat();
        let board = Board::new(Grid::new(size, size, Tile::Grass)).planted(
            numbers.trees as usize,
            &starts,
            &mut random,
        );
        let (bomb_every, bombs_on_board) = (numbers.bomb_every, numbers.bombs_on_board);
        let mut game = Self {
            numbers: Numbers { bomb_every, bombs_on_board, ..setup.numbers.clone() },
            night: Some(Night::new(numbers.clone(), random)),
            deadline: Some(numbers.length),
            bomb_due: setup.numbers.has_bombs().then_some(bomb_every),
            ..Self::empty(setup, board, middle, item_random)
        };
        game.pass_night(&mut Vec::new());
        game.open_garlands(&mut Vec::new());
        game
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

    /// What a game on this trail has earned: nothing, until it is won.
    pub fn medals(&self, trail: &Trail) -> Medals {
        let house = self.status == Status::Won;
        [house, house && self.now <= trail.time, house && self.has_golden]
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

    // Red

    /// The one test of whether an input would be taken, for the rules, the buttons and the bots.
    pub fn allows(&self, input: Input) -> bool {
        match input {
            Input::Wait(_) => true,
            _ if !self.is_playing() => false,
            Input::Step(dir) => self.red_wait() == 0 && !self.blocks(dir),
            Input::Bomb => self.held_bombs > 0 && self.bomb_cooldown() == 0,
            Input::Cloak => self.has_cloak && self.cloak_cooldown() == 0,
        }
    }

    /// Whether something stands in Red's way. A wolf that would catch her does not.
    pub fn blocks(&self, dir: Dir) -> bool {
        let next = self.red.at.step(dir);
        match self.board.tile(next) {
            Tile::House => !self.flowers.is_empty(),
            tile if !tile.carries_red() => true,
            _ => self.wolf_at(next).is_some_and(|wolf| wolf.is_stunned() || self.is_invisible()),
        }
    }

    /// The time from her last step to her next.
    pub fn red_pace(&self) -> Micros {
        match self.red.heading {
            Some(_) => self.red_ready - self.red.stepped_at,
            None => self.numbers.red_step,
        }
    }

    fn step_red(&mut self, dir: Dir, events: &mut Vec<Event>) {
        let (from, to) = (self.red.at, self.red.at.step(dir));
        let wolf = self.wolves.iter().position(|wolf| wolf.at() == to);
        if wolf.is_some_and(|wolf| self.survives(wolf, events)) {
            return;
        }
        self.red.step(dir, self.now);
        events.push(Event::Stepped);
        if wolf.is_some() {
            self.end(Status::Caught, Event::Caught, events);
        } else if self.board.tile(to) == Tile::House {
            self.end(Status::Won, Event::Won, events);
        } else {
            self.pick_up(to, events);
            self.leave(from, events);
            self.look_around();
            self.alert_wolves(events);
        }
        let step = if self.berry_left() > 0 { self.tuning.berry_step } else { self.numbers.red_step };
        self.red_ready = self.now + step * self.board.tile(to).drag();
    }

    /// Red and this wolf are about to meet. Returns whether the cake or a spare life keeps them apart.
    fn survives(&mut self, wolf: usize, events: &mut Vec<Event>) -> bool {
        if std::mem::take(&mut self.has_cake) {
            self.wolves[wolf].stun(self.now + self.tuning.cake_stun);
            events.push(Event::CakeEaten(self.wolves[wolf].at()));
            return true;
        }
        self.lose_life(wolf, events)
    }

    fn pick_up(&mut self, at: Cell, events: &mut Vec<Event>) {
        let take_from = |cells: &mut Vec<Cell>| cells.binary_search(&at).map(|i| cells.remove(i)).is_ok();
        let take = |cell: &mut Option<Cell>| cell.take_if(|cell| *cell == at).is_some();
        if take_from(&mut self.flowers) {
            events.push(Event::FlowerPicked(at));
            if self.night.as_mut().is_some_and(|night| night.score_flower(at, self.now, events)) {
                self.open_garlands(events);
            }
            if self.flowers.is_empty() && self.board.house().is_some() {
                events.push(Event::HouseOpened);
            }
        } else if take_from(&mut self.bombs) {
            self.held_bombs += 1;
            events.push(Event::BombPicked(at));
        } else if take_from(&mut self.berries) {
            self.quick_until = self.now + self.tuning.berry;
            events.push(Event::BerryPicked(at));
        } else if take(&mut self.cloak) {
            self.has_cloak = true;
            events.push(Event::CloakPicked(at));
        } else if take(&mut self.golden) {
            self.has_golden = true;
            events.push(Event::GoldenPicked(at));
        } else if !self.has_cake && take(&mut self.cake) {
            self.has_cake = true;
            events.push(Event::CakePicked(at));
        }
    }

    fn leave(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if let Some(night) = &mut self.night {
            night.note_footprint(cell, self.now);
        }
        if self.board.tile(cell) == Tile::Plank {
            self.board.tiles[cell] = Tile::Stream;
            events.push(Event::PlankFell(cell));
            if !self.board.can_finish(self.red.at, &self.flowers) {
                self.stranded = true;
                self.end(Status::Timeout, Event::Stranded, events);
            }
        }
    }

    fn use_bomb(&mut self, events: &mut Vec<Event>) {
        self.held_bombs -= 1;
        self.bomb_ready = self.now + self.numbers.bomb_cooldown;
        let (at, mut stunned) = (self.red.at, 0);
        for wolf in &mut self.wolves {
            if within(wolf.at(), at, self.numbers.blast_cells) {
                wolf.stun(self.now + self.numbers.stun);
                stunned += 1;
            }
        }
        events.push(Event::Blast { at, hit: stunned > 0 });
        self.wake_sleepers(self.tuning.bomb_hearing_cells, events);
        if let Some(night) = self.night.as_mut().filter(|_| stunned > 0) {
            night.score_blast(at, stunned, events);
        }
    }

    fn use_cloak(&mut self, events: &mut Vec<Event>) {
        self.invisible_until = Some(self.now + self.numbers.cloak);
        self.cloak_ready = self.now + self.numbers.cloak_cooldown;
        for wolf in &mut self.wolves {
            if matches!(wolf.state, WolfState::Crouching(_) | WolfState::Charging(_)) {
                wolf.state = WolfState::Hunting;
            }
        }
        events.push(Event::Vanished);
    }

    // Time

    /// Jumps from one due instant to the next. However long `time` is, this soon ends: a level's
    /// wolves always have a path to a Red who stands still, and the other modes have a deadline.
    fn pass(&mut self, time: Micros, events: &mut Vec<Event>) {
        let end = self.now.saturating_add(time);
        while self.is_playing() && self.now < end {
            self.now = self.next_due().min(end);
            if self.deadline == Some(self.now) {
                return match self.night {
                    Some(_) => self.end(Status::Won, Event::Won, events),
                    None => self.end(Status::Timeout, Event::TimeUp, events),
                };
            }
            self.end_timers(events);
            self.pass_night(events);
            self.step_wolves(events);
            if self.is_playing() {
                self.drop_items(events);
            }
        }
    }

    /// The next instant at which anything changes by itself.
    fn next_due(&self) -> Micros {
        let night = self.night.as_ref().and_then(|night| night.next_due());
        let timers = [self.invisible_until, self.bomb_due, self.cloak_due, self.deadline, night];
        let awake = self.wolves.iter().filter(|wolf| wolf.state != WolfState::Asleep);
        let wolves = awake.map(|wolf| wolf.stunned_until.or(self.invisible_until).unwrap_or(wolf.next_step));
        timers.into_iter().flatten().chain(wolves).min().unwrap_or(Micros::MAX)
    }

    fn end_timers(&mut self, events: &mut Vec<Event>) {
        let now = self.now;
        let reappears = self.invisible_until.take_if(|end| *end == now).is_some();
        if reappears {
            events.push(Event::Reappeared);
        }
        let mut stirred = reappears;
        for wolf in &mut self.wolves {
            let wakes = wolf.stunned_until.take_if(|end| *end == now).is_some();
            if wakes && wolf.state == WolfState::Dazed {
                wolf.state = WolfState::Hunting;
            } else if wakes {
                events.push(Event::WolfWoke(wolf.at()));
                if wolf.rage < self.numbers.wake_limit {
                    wolf.rage += 1;
                    wolf.delay = wolf.delay * self.numbers.wake_percent / 100;
                }
            }
            if wakes || reappears {
                wolf.next_step = now + wolf.delay;
                stirred = true;
            }
        }
        if stirred {
            self.alert_wolves(events);
        }
    }

    fn drop_items(&mut self, events: &mut Vec<Event>) {
        let now = self.now;
        if self.bomb_due == Some(now) {
            self.bomb_due = Some(now + self.numbers.bomb_every);
            let wanted = (self.bombs.len() as u64) < self.numbers.bombs_on_board;
            if let Some(cell) = wanted.then(|| self.empty_spot()).flatten() {
                self.bombs.insert(self.bombs.partition_point(|&bomb| bomb < cell), cell);
                events.push(Event::BombAppeared(cell));
            }
        }
        if self.cloak_due.take_if(|due| *due == now).is_some() {
            self.cloak = self.empty_spot();
            events.extend(self.cloak.map(Event::CloakAppeared));
        }
    }

    fn empty_spot(&mut self) -> Option<Cell> {
        let mut spots = self.board.spots.clone();
        spots.retain(|&cell| {
            let holds_something =
                self.flowers.contains(&cell) || self.bombs.contains(&cell) || self.cloak == Some(cell);
            !holds_something && cell != self.red.at && self.wolf_at(cell).is_none()
        });
        self.item_random.pick(&spots).copied()
    }

    // The wolves

    fn step_wolves(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.wolves.len() {
            let wolf = &self.wolves[index];
            if wolf.next_step == self.now && wolf.is_up() && !self.is_invisible() && self.is_playing() {
                self.step_wolf(index, events);
                self.alert_wolves(events);
            }
        }
    }

    fn step_wolf(&mut self, index: usize, events: &mut Vec<Event>) {
        let wolf = &mut self.wolves[index];
        let at = wolf.at();
        match wolf.state {
            WolfState::Crouching(dir) => wolf.state = WolfState::Charging(dir),
            WolfState::Pacing => wolf.waypoint = wolf.next_waypoint(),
            _ => {}
        }
        let dir = self.heading(index);
        if let (WolfState::Charging(line), None) = (self.wolves[index].state, dir) {
            return self.crash(index, at.step(line), events);
        }
        let catches = dir.is_some_and(|dir| at.step(dir) == self.red.at);
        if catches && self.survives(index, events) {
            return;
        }
        if let Some(dir) = dir {
            self.wolves[index].walker.step(dir, self.now);
        }
        self.wolves[index].next_step = self.now + self.pace(index);
        if catches {
            self.end(Status::Caught, Event::Caught, events);
        } else if let (Some(night), Some(_)) = (&mut self.night, dir) {
            night.score_close_shave(self.wolves[index].at(), self.now, events);
        }
    }

    /// The time from a wolf's step to its next.
    fn pace(&self, index: usize) -> Micros {
        let wolf = &self.wolves[index];
        let delay = match (wolf.kind, wolf.state) {
            (_, WolfState::Charging(_)) => self.tuning.charge_step,
            (WolfKind::Pacer, WolfState::Hunting) => wolf.delay * self.tuning.pacer_hunt_percent / 100,
            _ => wolf.delay,
        };
        delay * self.board.tile(wolf.at()).drag()
    }

    /// A charge dazes the charger, and any wolf that it ran into.
    fn crash(&mut self, index: usize, into: Cell, events: &mut Vec<Event>) {
        let (at, until) = (self.wolves[index].at(), self.now + self.tuning.daze);
        for wolf in &mut self.wolves {
            if [at, into].contains(&wolf.at()) && !wolf.is_stunned() {
                (wolf.state, wolf.stunned_until) = (WolfState::Dazed, Some(until));
            }
        }
        events.push(Event::Crashed(at));
    }

    /// Where a wolf would step now. Wolves never share a cell: one takes an equally short way round another, or waits behind it.
    pub fn heading(&self, index: usize) -> Option<Dir> {
        let wolf = &self.wolves[index];
        let at = wolf.at();
        let taken = |cell| !self.board.is_free(cell) || self.wolf_at(cell).is_some();
        let toward = |goal| Route::find(&self.board, at, goal)?.first_step(&taken);
        match wolf.state {
            WolfState::Asleep | WolfState::Dazed => None,
            WolfState::Crouching(dir) | WolfState::Charging(dir) => (!taken(at.step(dir))).then_some(dir),
            WolfState::Pacing => toward(wolf.round[wolf.next_waypoint()]),
            WolfState::Searching => toward(wolf.last_seen),
            WolfState::Hunting => {
                let chase = Route::find(&self.board, at, self.red.at)?;
                let lurks = wolf.kind == WolfKind::Brown
                    && chase.steps() > self.numbers.ambush_cells as i32
                    && self.now - self.red.stepped_at < self.numbers.ambush_patience;
                lurks.then(|| toward(self.ahead_of_red())).flatten().or_else(|| chase.first_step(&taken))
            }
        }
    }

    fn ahead_of_red(&self) -> Cell {
        let mut aim = self.red.at;
        for _ in 0..self.numbers.ambush_cells {
            aim = self
                .red
                .heading
                .map(|dir| aim.step(dir))
                .filter(|&next| self.board.is_free(next))
                .unwrap_or(aim);
        }
        aim
    }

    // Sight and hearing

    /// Whether `cell` lies in the disc that Red sees on a dark trail.
    pub fn is_in_sight(&self, cell: Cell) -> bool {
        let (dx, dy, radius) =
            (cell.x - self.red.at.x, cell.y - self.red.at.y, self.tuning.sight_cells as i32);
        dx * dx + dy * dy <= radius * (radius + 1)
    }

    fn look_around(&mut self) {
        if let Some(mut seen) = self.seen.take() {
            for cell in seen.cells().filter(|&cell| self.is_in_sight(cell)) {
                seen[cell] = true;
            }
            self.seen = Some(seen);
        }
    }

    /// The cells that can be seen from `from` in one direction, nearest first.
    pub fn sight_line(&self, from: Cell, dir: Dir) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(Some(from.step(dir)), move |cell| Some(cell.step(dir)))
            .take_while(|&cell| !self.board.tile(cell).blocks_sight())
    }

    fn is_hidden_from(&self, wolf: &Wolf) -> bool {
        self.board.tile(self.red.at) == Tile::TallGrass
            && !within(wolf.at(), self.red.at, self.tuning.grass_cells)
    }

    /// The way to Red, if nothing stands between them along a row or column.
    fn line_to_red(&self, wolf: &Wolf) -> Option<Dir> {
        let (at, red) = (wolf.at(), self.red.at);
        let dir = Dir::toward(at, red).filter(|_| at.x == red.x || at.y == red.y)?;
        self.sight_line(at, dir).any(|cell| cell == red).then_some(dir)
    }

    /// Wakes the sleepers that are within `cells` of Red.
    fn wake_sleepers(&mut self, cells: u64, events: &mut Vec<Event>) {
        for wolf in &mut self.wolves {
            if wolf.state == WolfState::Asleep && within(wolf.at(), self.red.at, cells) {
                wolf.state = WolfState::Hunting;
                wolf.next_step = self.now + self.tuning.waking;
                wolf.last_seen = self.red.at;
                events.push(Event::WolfWoke(wolf.at()));
            }
        }
    }

    /// Lets each wolf react to where Red is now. Calling it twice changes nothing more.
    fn alert_wolves(&mut self, events: &mut Vec<Event>) {
        if self.is_invisible() || !self.is_playing() {
            return;
        }
        self.wake_sleepers(self.tuning.hearing_cells, events);
        for index in 0..self.wolves.len() {
            let wolf = &self.wolves[index];
            if wolf.is_up() && !matches!(wolf.state, WolfState::Crouching(_) | WolfState::Charging(_)) {
                self.alert_wolf(index, events);
            }
        }
    }

    fn alert_wolf(&mut self, index: usize, events: &mut Vec<Event>) {
        let hidden = self.is_hidden_from(&self.wolves[index]);
        let line = self.line_to_red(&self.wolves[index]).filter(|_| !hidden);
        let wolf = &mut self.wolves[index];
        if !hidden {
            wolf.last_seen = self.red.at;
        }
        wolf.state = match (wolf.kind, line) {
            (WolfKind::Pacer, None) => WolfState::Pacing,
            (WolfKind::Pacer, Some(_)) if wolf.state == WolfState::Pacing => {
                let hunting_delay = wolf.delay * self.tuning.pacer_hunt_percent / 100;
                wolf.next_step = wolf.next_step.min(self.now + hunting_delay);
                events.push(Event::Spotted(wolf.at()));
                WolfState::Hunting
            }
            (WolfKind::Charger, Some(dir)) => {
                wolf.next_step = self.now + self.tuning.crouch;
                events.push(Event::Crouched(wolf.at()));
                WolfState::Crouching(dir)
            }
            _ if hidden => WolfState::Searching,
            _ => WolfState::Hunting,
        };
    }

    // Moonlight

    /// Breaks the chain and brings in a wolf, when either is due.
    fn pass_night(&mut self, events: &mut Vec<Event>) {
        let (now, index) = (self.now, self.wolves.len());
        let Some(night) = &mut self.night else { return };
        night.break_chain_if_due(now, events);
        if night.take_due_wolf(now, index) {
            let (delay, regroup) = (night.numbers.wolf_steps()[index], night.numbers.regroup);
            let den = self.farthest_den();
            self.wolves.push(Wolf { next_step: now + regroup, ..Wolf::new(PACK[index], den, delay) });
            events.push(Event::WolfJoined(den));
            self.alert_wolves(events);
        }
    }

    /// Spends a life on a catch by this wolf. Returns whether the game goes on.
    fn lose_life(&mut self, wolf: usize, events: &mut Vec<Event>) -> bool {
        let Some(night) = &mut self.night else { return false };
        night.lose_life();
        if night.lives == 0 {
            return false;
        }
        events.push(Event::LifeLost { by: self.wolves[wolf].kind, from: self.wolves[wolf].at() });
        let next_step = self.now + night.numbers.regroup;
        for wolf in std::mem::take(&mut self.wolves) {
            let walker = Walker::new(self.farthest_den());
            self.wolves.push(Wolf {
                walker,
                next_step,
                state: WolfState::Hunting,
                stunned_until: None,
                ..wolf
            });
        }
        self.alert_wolves(events);
        true
    }

    /// Of those that no wolf stands on.
    fn farthest_den(&self) -> Cell {
        let empty = night::dens(self.board.width()).into_iter().filter(|&den| self.wolf_at(den).is_none());
        empty.max_by_key(|den| den.distance(self.red.at)).expect("there are more dens than wolves")
    }

    fn open_garlands(&mut self, events: &mut Vec<Event>) {
        if let Some(night) = &mut self.night {
            night.open_garlands(&self.board, self.red.at, &self.bombs, &mut self.flowers, events);
        }
    }
}

/// Whether two cells are at most `cells` apart in x and in y, as blasts and hearing are measured.
fn within(a: Cell, b: Cell, cells: u64) -> bool {
    u64::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))) <= cells
}

impl Game for Forest {
    const NAME: &'static str = "forest";
    const USAGE: Usage = setup::USAGE;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn setup(options: &Options, fresh_seed: u64) -> Result<Setup, Fault> {
        Setup::from_options(options, fresh_seed)
    }

    fn options(setup: &Setup) -> Option<Options> {
        setup.options()
    }

    /// The tale's last level, which has both items, on the full board whatever the screen.
    fn daily(date: Date) -> Setup {
        Setup::new(daily::seed(date, 0), TALE_LEVELS, false)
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
        let is_level = self.deadline.is_none();
        let wolf = |wolf: &Wolf| {
            let fields = Object::new()
                .with("at", &wolf.at())
                .with("delay_ms", &Millis(wolf.delay))
                .with("stunned_ms", &Millis(self.stun_left(wolf)));
            if is_level {
                return fields;
            }
            fields.with("kind", wolf.kind.name()).with("state", wolf.state.name())
        };
        let mut line = Object::new()
            .with("status", self.status().name())
            .with("at", &self.red.at)
            .with("ms", &Millis(self.now))
            .with("refused", &self.refused)
            .with("wolves", &Vec::from_iter(self.wolves.iter().map(wolf)))
            .with("flowers", &self.flowers)
            .with("bombs", &self.bombs)
            .with("cloak", &self.cloak)
            .with("held_bombs", &self.held_bombs)
            .with("has_cloak", &self.has_cloak)
            .with("bomb_cooldown_ms", &Millis(self.bomb_cooldown()))
            .with("cloak_cooldown_ms", &Millis(self.cloak_cooldown()))
            .with("invisible_ms", &Millis(self.invisible_left()));
        if let Some(night) = &self.night {
            line = line
                .with("score", &night.score)
                .with("chain", &night.chain)
                .with("lives", &night.lives)
                .with("chain_ms", &Millis(night.chain_left(self.now)))
                .with(
                    "garlands",
                    &Vec::from_iter(night.garlands.iter().map(|garland| garland.cells.clone())),
                );
        } else if !is_level {
            line = line
                .with("golden", &self.golden)
                .with("has_golden", &self.has_golden)
                .with("cake", &self.cake)
                .with("has_cake", &self.has_cake)
                .with("berries", &self.berries)
                .with("berry_ms", &Millis(self.berry_left()))
                .with("planks", &self.board.planks())
                .with("stranded", &self.stranded);
        }
        let Some(setup) = first else { return line };
        let map = self.board.rows();
        match &setup.mode {
            Mode::Trail(trail) => {
                line.with("map", &map).with("time_ms", &Millis(trail.time)).with("dark", &trail.dark)
            }
            _ => line.with("seed", &setup.seed.to_string()).with("map", &map),
        }
    }

    fn clock(&self) -> Micros {
        self.now
    }
}
