//! A beam search for a quick run that wins a trail with its golden flower, at a person's pace.

use super::*;
use crate::rules::paths::Distances;
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

/// The least time between two steps of a run.
pub const PACE: Micros = 250 * MS;
/// Of the lines of play that have Red on one cell with the same things picked up, so many are kept.
const ALIKE: usize = 3;
/// The beam has room for at least so many plans.
const PLANS: usize = 4;
/// In steps: what an unused bomb or the cloak is worth, and what a woken sleeper costs.
const ITEM_WORTH: u64 = 12;
const WAKING_COSTS: u64 = 25;

/// The inputs so far, last first.
struct History(Vec<Input>, Option<Rc<History>>);

struct Line {
    game: Forest,
    history: Option<Rc<History>>,
}

pub struct Search {
    /// How many lines of play are kept at each step.
    pub width: usize,
    pub uses_items: bool,
}

impl Search {
    pub fn run(&self, setup: &Setup) -> Option<Run<Forest>> {
        let game = Forest::start(setup);
        let mut estimate = Estimate::new(&game);
        let mut lines = vec![Line { game, history: None }];
        for _ in 0..90 * SECOND / PACE {
            let mut next: Vec<Line> = lines.iter().flat_map(|line| self.continuations(line)).collect();
            if let Some(won) =
                next.iter().filter(|line| !line.game.is_playing()).min_by_key(|line| line.game.now)
            {
                let history = std::iter::successors(won.history.as_deref(), |history| history.1.as_deref());
                let mut run = Run::new(setup.clone());
                for inputs in history.collect::<Vec<_>>().into_iter().rev() {
                    inputs.0.iter().for_each(|&input| drop(run.play(input)));
                }
                return Some(run);
            }
            next.sort_by_cached_key(|line| estimate.cost(&line.game));
            lines = self.varied(next);
        }
        None
    }

    /// The first of `lines`, but not too many with the same plan, or the search would never pay for a detour.
    fn varied(&self, mut lines: Vec<Line>) -> Vec<Line> {
        let (mut seen, mut by_plan, mut by_place) = (BTreeSet::new(), BTreeMap::new(), BTreeMap::new());
        lines.retain(|Line { game, .. }| {
            let plan = (game.has_golden, game.held_bombs, game.has_cloak, game.is_invisible(), woken(game));
            let place = (plan, game.red.at, game.flowers.len());
            let wolves: Vec<Cell> = game.wolves.iter().map(Wolf::at).collect();
            let counts: [&mut usize; 2] =
                [by_plan.entry(plan).or_default(), by_place.entry(place).or_default()];
            let kept = *counts[0] < self.width / PLANS
                && *counts[1] < ALIKE
                && seen.insert((place, wolves, game.flowers.clone()));
            counts.into_iter().for_each(|count| *count += usize::from(kept));
            kept
        });
        lines.truncate(self.width);
        lines
    }

    /// What one more step, or standing still, can lead to without losing the cake or the golden flower.
    fn continuations(&self, line: &Line) -> Vec<Line> {
        let items = [Input::Bomb, Input::Cloak].into_iter();
        let items = items.filter(|&item| self.uses_items && line.game.allows(item)).map(Some).chain([None]);
        let steps =
            Dir::ALL.into_iter().filter(|&dir| !line.game.blocks(dir)).map(|dir| Some(Input::Step(dir)));
        let steps: Vec<Option<Input>> = steps.chain([None]).collect();
        let play = |item: Option<Input>, step: Option<Input>| {
            let (mut game, mut inputs) = (line.game.clone(), Vec::from_iter(item.into_iter().chain(step)));
            let mut events: Vec<Event> = inputs.iter().flat_map(|input| game.apply(input)).collect();
            if game.is_playing() {
                inputs.push(Input::Wait(PACE.max(game.red_wait())));
                events.extend(game.apply(&inputs[inputs.len() - 1]));
            }
            let spoils = |event: &Event| match event {
                Event::Caught | Event::Stranded | Event::CakeEaten(_) | Event::Refused(_) => true,
                Event::Blast { hit, .. } => !hit,
                Event::Won => !game.has_golden,
                Event::PlankFell(_) => !game.board.can_finish(game.red.at, &wanted(&game)),
                _ => false,
            };
            let spoilt = events.iter().any(spoils);
            (!spoilt).then(|| Line { game, history: Some(Rc::new(History(inputs, line.history.clone()))) })
        };
        items.flat_map(|item| steps.iter().filter_map(move |&step| play(item, step))).collect()
    }
}

fn woken(game: &Forest) -> u64 {
    let is_woken = |wolf: &&Wolf| wolf.kind == WolfKind::Sleeper && wolf.state != WolfState::Asleep;
    game.wolves.iter().filter(is_woken).count() as u64
}

fn wanted(game: &Forest) -> Vec<Cell> {
    game.flowers.iter().copied().chain(game.golden).collect()
}

/// Guesses the length of the walk that is left from the shortest tree that joins its flowers and the house.
struct Estimate {
    distances: BTreeMap<Cell, Distances>,
    trees: BTreeMap<Vec<Cell>, u64>,
}

impl Estimate {
    fn new(game: &Forest) -> Self {
        let cells = wanted(game).into_iter().chain(game.board.house());
        let distances = cells.map(|cell| (cell, game.board.distances(cell, Tile::carries_red))).collect();
        Self { distances, trees: BTreeMap::new() }
    }

    fn cost(&mut self, game: &Forest) -> Micros {
        let (wanted, house) = (wanted(game), game.board.house().unwrap());
        let steps = |from: Cell, to: Cell| u64::from(self.distances[&from].at(to).unwrap());
        let nearest = wanted.iter().map(|&cell| steps(cell, game.red.at)).min();
        let nearest = nearest.unwrap_or_else(|| steps(house, game.red.at));
        let tree = *self.trees.entry(wanted).or_insert_with_key(|wanted| {
            let mut outside: Vec<(u64, Cell)> =
                wanted.iter().map(|&cell| (steps(house, cell), cell)).collect();
            let mut length = 0;
            while let Some(index) = (0..outside.len()).min_by_key(|&index| outside[index]) {
                let (edge, joined) = outside.swap_remove(index);
                length += edge;
                outside.iter_mut().for_each(|(edge, cell)| *edge = steps(joined, *cell).min(*edge));
            }
            length
        });
        let unheld = u64::from(game.held_bombs == 0) + u64::from(!game.has_cloak);
        let cooling = game.cloak_cooldown() / 4;
        game.now
            + cooling
            + (nearest + tree * 3 / 2 + woken(game) * WAKING_COSTS + unheld * ITEM_WORTH) * PACE
    }
}
