//! A bot with a person's limits. It knows no run: it goes by the screen, and by what Granny says of each idea.

use super::*;
use crate::rules::forest::bot::{self, Bot};
use std::collections::VecDeque;

/// How old its picture of the wolves is.
const LAG: Micros = 250 * MS;
/// The least and the most milliseconds between its steps.
const STEP_MS: (i32, i32) = (200, 250);
/// One step in so many goes in a random direction.
const SLIPS: usize = 20;
/// After this long with no flower it takes any that it can reach first, or else leads the wolves elsewhere.
const PATIENCE: Micros = 3 * SECOND;
const GIVES_UP: Micros = 120 * SECOND;
/// How many steps ahead it minds a pacer.
const PACER_STEPS: usize = 5;

pub fn play(setup: &Setup, seed: u64) -> Forest {
    let (mut game, mut random) = (Forest::start(setup), Random::new(seed, 0));
    let mut glimpses = VecDeque::from([(0, game.wolves.clone())]);
    let mut picked_at = 0;
    while game.is_playing() && game.now < GIVES_UP {
        while glimpses.get(1).is_some_and(|&(time, _)| time + LAG <= game.now) {
            glimpses.pop_front();
        }
        let (seen_at, wolves) = glimpses[0].clone();
        let mut picture = Forest { wolves, now: seen_at, ..bot::as_known(&game).into_owned() };
        let waited = game.now - picked_at;
        let lure = (waited > PATIENCE).then(|| {
            let mut dice = Random::new(seed, game.now / PATIENCE);
            Cell::new(dice.between(0, game.board.width() - 1), dice.between(0, game.board.height() - 1))
        });
        let input = match choose(&mut picture, lure) {
            Some(Input::Step(_)) if random.below(SLIPS) == 0 => Some(Input::Step(Dir::ALL[random.below(4)])),
            input => input,
        };
        let flowers = game.flowers.len();
        input.iter().for_each(|input| drop(game.apply(input)));
        if game.flowers.len() < flowers {
            picked_at = game.now;
        }
        let pause = (random.between(STEP_MS.0, STEP_MS.1) as Micros * MS).max(game.red_wait());
        for part in [pause - LAG % pause, LAG % pause] {
            game.apply(&Input::Wait(part));
            glimpses.push_back((game.now, game.wolves.clone()));
        }
    }
    game
}

fn choose(picture: &mut Forest, lure: Option<Cell>) -> Option<Input> {
    let pace = STEP_MS.1 as Micros * MS;
    let bot = Bot { margin: LAG, room: 12, ..Bot::careful(pace) };
    let bot = if lure.is_some() { Bot { margin: 0, room: 3, ..bot } } else { bot };
    let danger = danger(picture);
    shun_stranding_planks(picture);
    let mut wary = picture.clone();
    let asleep = picture.wolves.iter().filter(|wolf| wolf.state == WolfState::Asleep);
    let rings =
        |cell, more| asleep.clone().any(|wolf| within(wolf.at(), cell, picture.tuning.hearing_cells + more));
    for cell in picture.board.cells().filter(|&cell| rings(cell, 0) && cell != picture.red.at) {
        wary.board.tiles[cell] = Tile::Tree;
    }
    let outside = wary.board.distances(wary.red.at, Tile::carries_red);
    let is_near = |cell: Cell| cell.neighbours().iter().any(|&next| outside.at(next).is_some());
    let has_errand = match picture.flowers[..] {
        [] => picture.board.house().is_some_and(is_near),
        _ => picture.flowers.iter().any(|&cell| outside.at(cell).is_some()),
    };
    let has_item_to_fetch =
        picture.cloak.iter().chain(&picture.bombs).any(|&cell| outside.at(cell).is_some());
    if picture.is_invisible() {
        return Bot { uses_items: false, ..bot }.choose_by(picture, &danger, lure);
    }
    if has_errand || has_item_to_fetch || (picture.has_cloak && picture.cloak_cooldown() > 0) {
        return bot.choose_by(&wary, &danger, lure);
    }
    if picture.allows(Input::Cloak) && rings(picture.red.at, 1) {
        return Some(Input::Cloak);
    }
    bot.choose_by(picture, &danger, lure)
}

/// Takes for water each plank of this shore that would leave no way to finish.
fn shun_stranding_planks(picture: &mut Forest) {
    let (board, red) = (picture.board.clone(), picture.red.at);
    let shore = board.distances(red, |tile| tile.carries_red() && tile != Tile::Plank);
    for plank in board.planks() {
        let mut fallen = board.clone();
        fallen.tiles[plank] = Tile::Stream;
        let banks = plank.neighbours().into_iter().filter(|&bank| board.tile(bank).carries_red());
        let strands = |&bank: &Cell| !fallen.can_finish(bank, &picture.flowers);
        if plank == red {
            banks.filter(strands).for_each(|bank| picture.board.tiles[bank] = Tile::Stream);
        } else if let [far] = banks.filter(|&bank| shore.at(bank).is_none()).collect::<Vec<_>>()[..] {
            if strands(&far) {
                picture.board.tiles[plank] = Tile::Stream;
            }
        }
    }
}

/// How soon a wolf could be on each cell, allowing for the age of the picture.
fn danger(picture: &Forest) -> Grid<Micros> {
    let board = &picture.board;
    let mut soonest = Grid::new(board.width(), board.height(), Micros::MAX);
    for (index, wolf) in picture.wolves.iter().enumerate() {
        let mut mark = |cell: Cell, time: Micros| soonest[cell] = soonest[cell].min(time.saturating_sub(LAG));
        mark(wolf.at(), 0);
        let held = picture.stun_left(wolf).max(picture.invisible_left());
        let first = if held > 0 { held + wolf.delay } else { picture.until(wolf.next_step) };
        let pace = picture.pace(index) / board.tile(wolf.at()).drag();
        match wolf.state {
            WolfState::Asleep => {}
            WolfState::Crouching(dir) | WolfState::Charging(dir) => {
                let line = picture.sight_line(wolf.at(), dir).take_while(|&cell| board.is_free(cell));
                line.for_each(|cell| mark(cell, 0));
            }
            WolfState::Pacing => {
                let ahead = wolf.round.iter().cycle().skip(wolf.next_waypoint()).take(PACER_STEPS);
                ahead.zip(0..).for_each(|(&cell, steps)| mark(cell, first + steps * pace));
            }
            _ => {
                let reach = if wolf.kind == WolfKind::Pacer { PACER_STEPS } else { usize::MAX };
                let mut seen = Grid::new(board.width(), board.height(), false);
                let mut queue = VecDeque::from([(wolf.at(), first, 0)]);
                while let Some((cell, leaves, steps)) = queue.pop_front() {
                    for next in cell.neighbours() {
                        if steps < reach && board.is_free(next) && !std::mem::replace(&mut seen[next], true) {
                            mark(next, leaves);
                            queue.push_back((next, leaves + pace * board.tile(next).drag(), steps + 1));
                        }
                    }
                }
            }
        }
    }
    soonest
}
