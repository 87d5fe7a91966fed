//! One position and its events in words: for the message line, and for screen readers.

use super::{direction, key_name, place, refusal_text, sentence};
use crate::{
    games::ninja::board::{Pointing, Reacher, Sight},
    rules::{
        game::{Game, Status},
        grid::{Cell, Dir},
        ninja::{Action, Capture, Cause, Event, Guard, Level, Ninja, State, Tier, Tile},
    },
    ui::locale::{tr, Lang},
};

pub struct Words<'a> {
    pub lang: Lang,
    pub level: &'a Level,
    pub state: &'a State,
    pub sight: &'a Sight,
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
        let Self { lang, level, state, sight } = *self;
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

    /// What is on a cell now, and every mark that the board always shows there.
    pub fn cell(&self, cell: Cell) -> String {
        let Self { lang, level, state, sight } = *self;
        let mut parts = Vec::new();
        if state.at == cell {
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
            let step = Dir::ALL.into_iter().find(|&dir| state.at.step(dir) == cell).map(Action::Step);
            let way_there = step.or((state.at == cell).then_some(Action::Wait));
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

    /// The four cells beside the ninja; with `preview`, also which moves are fatal.
    pub fn surroundings(&self, preview: bool) -> String {
        let Self { lang, state, .. } = *self;
        let fatal = |action| preview && self.is_fatal(action);
        let mut sentences = Vec::new();
        for dir in Dir::ALL {
            let mut text = format!("{}: {}", direction(lang, dir), self.cell(state.at.step(dir)));
            if fatal(Action::Step(dir)) {
                text = format!("{text}, {}", self.say("ninja.cell.fatal"));
            }
            sentences.push(sentence(&text));
        }
        sentences.extend(fatal(Action::Wait).then(|| self.say("ninja.say.fatal_wait")));
        sentences.join(" ")
    }

    pub fn capture(&self, capture: Capture) -> String {
        let key = match capture.cause {
            _ if self.state.is_ending() => "ninja.caught.princess",
            Cause::Light | Cause::Princess => "ninja.caught.light",
            Cause::Warmth => "ninja.caught.warmth",
            Cause::Wolf(_) => return self.say("ninja.caught.wolf"),
            Cause::Touch => "ninja.caught.touch",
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
            Event::Stepped(_)
            | Event::RedStepped(_)
            | Event::KnightSlid(_)
            | Event::Home(_)
            | Event::HoodLent
            | Event::Dazzled(_)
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
            sentences.push(tr!(self.lang, key, turn = game.turn(), place = place(self.lang, self.state.at)));
            sentences.push(self.surroundings(preview));
        }
        sentences.join(" ")
    }
}
