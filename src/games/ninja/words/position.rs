//! One position and its events in words: for the message line, and for screen readers.

use super::{direction, hero_name, key_name, place, refusal_text, sentence};
use crate::{
    games::ninja::board::{place_of, Pointing, Reacher, Sight},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir},
        ninja::{Action, Capture, Cause, Event, Guard, Hero, Level, Ninja, State, Tier, Tile},
    },
    ui::locale::{tr, Lang},
};

pub struct Words<'a> {
    pub lang: Lang,
    pub level: &'a Level,
    pub state: &'a State,
    pub sight: &'a Sight,
    /// The chosen one.
    pub hero: Hero,
}

impl Words<'_> {
    fn say(&self, key: &str) -> String {
        tr!(self.lang, key)
    }

    pub fn name(&self, guard: usize) -> String {
        self.say(&format!("ninja.guard.{}", self.level.guards[guard].kind().name()))
    }

    /// All that the board shows of a guard, and its numbers.
    fn guard(&self, index: usize) -> String {
        let Self { lang, level, state, sight, .. } = *self;
        let (guard, now, next) = (&level.guards[index], state.guards[index], sight.next.guards[index]);
        let mut parts = vec![self.name(index)];
        if guard.facing().is_some() {
            parts.push(tr!(lang, "ninja.is.facing", way = direction(lang, now.facing)));
        }
        if next.facing != now.facing {
            parts.push(tr!(lang, "ninja.is.turning", way = direction(lang, next.facing)));
        }
        let mut count = |key, n: u8| parts.push(tr!(lang, key, n = n));
        if now.distracted > 0 {
            count("ninja.is.distracted", now.distracted);
        }
        match *guard {
            Guard::Static { radius, regrow, .. } => {
                let left = state.radius(level, index);
                count("ninja.is.radius", left);
                if let Some(regrow) = regrow {
                    let turns = state.countdown(level, index).unwrap_or(left + regrow);
                    parts.push(tr!(lang, "ninja.is.regrowing", radius = radius, n = turns));
                }
            }
            Guard::Rotating { range, .. } => count("ninja.is.range", range),
            Guard::Chaser { radius, .. } => count("ninja.is.radius", radius),
            Guard::Blinking { .. } => {
                parts.push(self.say(if state.is_blinking_on(level, index) {
                    "ninja.is.on"
                } else {
                    "ninja.is.off"
                }));
            }
            Guard::Mirror { slant, .. } => parts.push(self.say(&format!("ninja.is.{}", slant.name()))),
            Guard::Suspicion { forgets, .. } => {
                let tier = match state.tier(level, index) {
                    Tier::Calm => "ninja.is.calm",
                    Tier::Alerted => "ninja.is.alerted",
                    Tier::Firing => "ninja.is.firing",
                };
                parts.push(self.say(tier));
                parts.push(match state.countdown(level, index).or(forgets) {
                    Some(turns) => tr!(lang, "ninja.is.forgetting", n = turns),
                    None => self.say("ninja.is.unforgetting"),
                });
            }
            Guard::Patrolling { .. } | Guard::Sniper { .. } => {}
        }
        parts.join(", ")
    }

    fn companion(&self, hero: Hero) -> String {
        let mut parts = vec![hero_name(self.lang, hero)];
        parts.extend((hero == self.hero).then(|| self.say("together.is.chosen")));
        parts.extend(
            (hero == Hero::Rabbit && self.state.is_ducking()).then(|| self.say("together.is.ducking")),
        );
        parts.join(", ")
    }

    /// Whether it is dazzled, and what it does if all wait.
    fn wolf(&self, index: usize) -> String {
        let from = self.state.wolves()[index];
        let step = self.sight.after_wait.as_ref().and_then(|next| Dir::toward(from, next.wolves()[index]));
        let mut parts = vec![self.say("together.wolf")];
        parts.extend(self.state.is_dazzled(index).then(|| self.say("together.is.dazzled")));
        parts.extend(step.map(|dir| tr!(self.lang, "together.is.stepping", way = direction(self.lang, dir))));
        parts.join(", ")
    }

    fn at(&self) -> Cell {
        place_of(self.level, self.state, self.hero)
    }

    /// The chosen hero's place; with companions, also that hero's name.
    pub fn whereabouts(&self) -> String {
        let here = place(self.lang, self.at());
        if !self.level.has_companions() {
            return here;
        }
        tr!(self.lang, "together.at", who = hero_name(self.lang, self.hero), place = here)
    }

    /// Where the other heroes and the wolves are, a sentence for each.
    pub fn others(&self) -> Vec<String> {
        let heroes = self.state.heroes().filter(|&hero| hero != self.hero);
        let heroes = heroes.map(|hero| (self.companion(hero), place_of(self.level, self.state, hero)));
        let wolves = self.state.wolves().iter().enumerate().map(|(index, &cell)| (self.wolf(index), cell));
        let tell =
            |(who, cell)| sentence(&tr!(self.lang, "together.at", who = who, place = place(self.lang, cell)));
        heroes.chain(wolves).map(tell).collect()
    }

    /// What is on a cell now, and every mark that the board always shows there.
    pub fn cell(&self, cell: Cell) -> String {
        let Self { lang, level, state, sight, .. } = *self;
        let mut parts = Vec::new();
        if level.has_companions() {
            parts.extend(state.hero_at(cell).map(|hero| self.companion(hero)));
            parts.extend(state.wolf_at(cell).map(|wolf| self.wolf(wolf)));
        } else if state.at == cell {
            parts.push(self.say(if state.is_ducking() { "ninja.cell.ducking" } else { "ninja.cell.you" }));
        }
        parts.extend(
            (0..state.guards.len())
                .filter(|&guard| state.guards[guard].at == cell)
                .map(|guard| self.guard(guard)),
        );
        let tile = state.tile(level, cell);
        match tile {
            Tile::Floor | Tile::Start | Tile::Red | Tile::Knight | Tile::Wolf if !parts.is_empty() => {}
            Tile::Floor | Tile::Start | Tile::Red | Tile::Knight | Tile::Wolf => {
                parts.push(self.say("ninja.cell.floor"))
            }
            Tile::Wall => return self.say("ninja.cell.wall"),
            Tile::Goal if level.princess.is_some() => parts.push(self.say("ninja.cell.princess")),
            Tile::Goal => parts.push(self.say("ninja.cell.goal")),
            Tile::Key(metal) => parts.push(key_name(lang, metal)),
            Tile::Door(metal) => parts.push(self.say(&format!("ninja.door.{}", metal.name()))),
            Tile::OneWay(dir) => parts.push(tr!(lang, "ninja.cell.one_way", way = direction(lang, dir))),
            Tile::Warm => parts.push(match state.warmth(level, cell) {
                0 => self.say("ninja.cell.plate"),
                turns => tr!(lang, "ninja.cell.warm", n = turns),
            }),
        }
        let within = |of| sight.reaches.iter().any(|reach| reach.of == of && reach.contains(cell));
        let lit = state.lit.contains(cell);
        let marks = [
            (lit, "ninja.cell.lit"),
            (sight.shadows.contains(cell), "together.cell.shadow"),
            (sight.aimed.contains(cell) && !lit, "ninja.cell.aimed"),
            (sight.watched.contains(cell), "ninja.cell.watched"),
            (sight.routes.contains(cell), "ninja.cell.route"),
            (within(Reacher::Chaser), "ninja.cell.chased"),
            (within(Reacher::Regrowth) && !lit, "ninja.cell.regrowth"),
            (within(Reacher::Princess), "ninja.cell.waking"),
        ];
        parts.extend(marks.iter().filter(|mark| mark.0).map(|mark| self.say(mark.1)));
        parts.join(", ")
    }

    /// What pointing at a cell tells a player who can see it; nothing for bare floor or a wall.
    pub fn inspect(&self, cell: Cell) -> Option<String> {
        let text = self.state.guard_at(cell).map_or_else(|| self.cell(cell), |guard| self.guard(guard));
        let plain =
            ["ninja.cell.floor", "ninja.cell.wall", "ninja.cell.you"].iter().any(|key| self.say(key) == text);
        (!plain).then(|| sentence(&text.split(", ").take(4).collect::<Vec<_>>().join(", ")))
    }

    /// [`Words::cell`], and the marks of the preview, aiming and a hint.
    pub fn marked_cell(&self, cell: Cell, pointing: &Pointing) -> String {
        let Self { lang, level, state, .. } = *self;
        let mut parts = vec![self.cell(cell)];
        if let Some(next) = &pointing.preview {
            match (state.lit.contains(cell), next.lit.contains(cell)) {
                (false, true) if self.sight.aimed.contains(cell) => {}
                (false, true) => parts.push(self.say("ninja.cell.aimed")),
                _ if next.warmth(level, cell) > 0 => parts.push(self.say("ninja.cell.next_warm")),
                (true, false) => parts.push(self.say("ninja.cell.next_dark")),
                _ => {}
            }
            let comer = next.guard_at(cell).filter(|&guard| state.guards[guard].at != cell);
            parts.extend(comer.map(|guard| tr!(lang, "ninja.cell.next_guard", guard = self.name(guard))));
            let wolf_comes = next.wolf_at(cell).is_some() && state.wolf_at(cell).is_none();
            parts.extend(wolf_comes.then(|| self.say("together.cell.next_wolf")));
            let step =
                Dir::ALL.into_iter().find(|&dir| self.at().step(dir) == cell).map(|dir| self.hero.go(dir));
            let way_there = step.or((self.at() == cell).then_some(Action::Wait));
            parts.extend(
                way_there.filter(|&action| self.is_fatal(action)).map(|_| self.say("ninja.cell.fatal")),
            );
        }
        parts.extend(pointing.targets.contains(&cell).then(|| self.say("ninja.cell.target")));
        parts.join(", ")
    }

    fn is_fatal(&self, action: Action) -> bool {
        self.state.after(self.level, action).is_ok_and(|next| next.status == Status::Caught)
    }

    /// Where a move leaves the knight, and how many more cells it would put in shadow.
    fn forecast(&self, dir: Dir) -> Vec<String> {
        let Self { lang, level, state, hero, .. } = *self;
        let Some(next) = state.after(level, hero.go(dir)).ok().filter(|_| hero != Hero::Rabbit) else {
            return Vec::new();
        };
        let stop = place(lang, place_of(level, &next, hero));
        let is_new = |cell: &Cell| !self.sight.shadows.contains(*cell);
        let shaded = next.shadows(level).cells().into_iter().filter(is_new).count();
        let slide = (hero == Hero::Knight).then(|| tr!(lang, "together.slides_to", place = stop));
        slide.into_iter().chain((shaded > 0).then(|| tr!(lang, "together.shades", n = shaded))).collect()
    }

    /// The four cells beside the chosen hero; with `preview`, also what each move leads to.
    pub fn surroundings(&self, preview: bool) -> String {
        let lang = self.lang;
        let fatal = |action| preview && self.is_fatal(action);
        let mut sentences = Vec::new();
        for dir in Dir::ALL {
            let mut text = format!("{}: {}", direction(lang, dir), self.cell(self.at().step(dir)));
            for part in self.forecast(dir).into_iter().filter(|_| preview) {
                text = format!("{text}, {part}");
            }
            if fatal(self.hero.go(dir)) {
                text = format!("{text}, {}", self.say("ninja.cell.fatal"));
            }
            sentences.push(sentence(&text));
        }
        sentences.extend(fatal(Action::Wait).then(|| self.say("ninja.say.fatal_wait")));
        sentences.join(" ")
    }

    pub fn capture(&self, capture: Capture) -> String {
        let is_alone = !self.level.has_companions();
        let key = match capture.cause {
            _ if self.state.is_ending() => "ninja.caught.princess",
            Cause::Princess => "together.caught.princess",
            Cause::Light if is_alone => "ninja.caught.light",
            Cause::Light => "together.caught.light",
            Cause::Warmth => "ninja.caught.warmth",
            Cause::Wolf(_) => "ninja.caught.wolf",
            Cause::Touch if is_alone => "ninja.caught.touch",
            Cause::Touch => "together.caught.touch",
        };
        tr!(self.lang, key, guard = capture.guard.map(|guard| self.name(guard)).unwrap_or_default())
    }

    /// An event that is worth a message; plain moves are not.
    pub fn event(&self, event: Event) -> Option<String> {
        let lang = self.lang;
        let of_guard = |key, guard| sentence(&tr!(lang, key, guard = self.name(guard)));
        Some(match event {
            Event::Refused(refusal) => refusal_text(lang, refusal),
            Event::TookKey(metal) => tr!(lang, "ninja.say.key", key = key_name(lang, metal)),
            Event::OpenedDoor(_) => self.say("ninja.say.door"),
            Event::Distracted(guard) => of_guard("ninja.say.distracted", guard),
            Event::Alerted(guard) => of_guard("ninja.say.alerted", guard),
            Event::Calmed(guard) => of_guard("ninja.say.calmed", guard),
            Event::PrincessWoke => self.say("ninja.say.princess"),
            Event::Ducked => self.say("ninja.say.ducked"),
            Event::Caught(capture) => self.capture(capture),
            Event::Home(hero) => sentence(&tr!(lang, "together.say.home", hero = hero_name(lang, hero))),
            Event::HoodLent => self.say("together.say.hood"),
            Event::Dazzled(_) => self.say("together.say.dazzled"),
            Event::Stepped(_)
            | Event::RedStepped(_)
            | Event::KnightSlid(_)
            | Event::Waited
            | Event::Threw(_)
            | Event::Fired(_)
            | Event::Won
            | Event::Undone => return None,
        })
    }

    /// What a screen reader says after an input.
    pub fn report(&self, game: &Ninja, events: &[Event], preview: bool) -> String {
        let mut sentences: Vec<String> = events.iter().filter_map(|&event| self.event(event)).collect();
        if !game.refused() && game.status() == Status::Playing {
            let key = if events == [Event::Undone] { "ninja.say.undone" } else { "ninja.say.turn" };
            sentences.push(tr!(self.lang, key, turn = game.turn(), place = self.whereabouts()));
            sentences.push(self.surroundings(preview));
            sentences.extend(self.others());
        }
        sentences.join(" ")
    }
}
