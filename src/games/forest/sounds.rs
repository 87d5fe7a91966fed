//! What the forest's events sound like, and what a screen reader is told of them.

use super::{board::effects, view, words};
use crate::{
    rules::forest::{Event, Feat, Forest, Input, Setup},
    scene::Context,
    sound::{Effect, Mood, Tune},
    ui::locale::tr,
};

/// In cells.
const WOLF_IS_NEAR: i32 = 3;

const CHAIN: [Effect; 10] = [
    Effect::Chain1,
    Effect::Chain2,
    Effect::Chain3,
    Effect::Chain4,
    Effect::Chain5,
    Effect::Chain6,
    Effect::Chain7,
    Effect::Chain8,
    Effect::Chain9,
    Effect::Chain10,
];

pub fn wolf_is_near(game: &Forest) -> bool {
    game.wolves.iter().any(|wolf| !wolf.is_stunned() && wolf.at().distance(game.red.at) <= WOLF_IS_NEAR)
}

/// Moonlight's tune gains parts with each wolf.
pub fn tune(game: &Forest) -> Option<Tune> {
    const BY_WOLVES: [Tune; 4] = [Tune::Moonlight1, Tune::Moonlight2, Tune::Moonlight3, Tune::Moonlight4];
    game.night.as_ref().map(|_| BY_WOLVES[game.wolves.len() - 1])
}

/// Three levels or three trails make an act. Moonlight's wolves bring their own parts, so it has no danger besides.
pub fn mood(setup: &Setup, game: &Forest) -> Mood {
    let number = setup.level().or(setup.trail_number()).unwrap_or(1);
    Mood { act: (number as usize - 1) / 3, danger: game.night.is_none() && wolf_is_near(game) }
}

pub fn sound(event: Event, game: &Forest, context: &mut Context) {
    let effect = match event {
        Event::Stepped => Effect::Footstep,
        Event::Refused(Input::Step(_) | Input::Wait(_)) | Event::GarlandOpened(_) => return,
        Event::Refused(_) => Effect::Refused,
        Event::FlowerPicked(_) if game.night.is_some() => return,
        Event::FlowerPicked(_) => Effect::Flower,
        Event::HouseOpened => Effect::HouseOpens,
        Event::Won => Effect::Win,
        Event::Caught | Event::Stranded | Event::TimeUp | Event::LifeLost { .. } => Effect::Caught,
        Event::BombAppeared(_) | Event::CloakAppeared(_) => Effect::ItemAppears,
        Event::BombPicked(_) | Event::CloakPicked(_) | Event::BerryPicked(_) | Event::CakePicked(_) => {
            Effect::Item
        }
        Event::Blast { .. } => {
            [Effect::Explosion1, Effect::Explosion2, Effect::Explosion3][context.cosmetic().below(3)]
        }
        Event::WolfWoke(_) | Event::WolfJoined(_) => Effect::Howl,
        Event::Vanished | Event::Reappeared => Effect::Cloak,
        Event::GoldenPicked(_) | Event::Scored { feat: Feat::Blast { .. }, .. } => Effect::Golden,
        Event::PlankFell(_) => Effect::Splash,
        Event::Spotted(_) | Event::Crouched(_) => Effect::Growl,
        Event::Crashed(_) | Event::CakeEaten(_) => Effect::Crash,
        Event::Scored { feat: Feat::Flower { chain }, .. } => CHAIN[(chain as usize).min(CHAIN.len()) - 1],
        Event::Scored { feat: Feat::Garland, .. } => Effect::Garland,
        Event::Scored { feat: Feat::CloseShave, .. } => Effect::CloseShave,
        Event::ChainBroken => Effect::ChainBreaks,
    };
    context.play(effect);
}

pub fn announce(event: Event, game: &Forest, context: &mut Context) {
    let lang = context.lang;
    let text = match event {
        Event::FlowerPicked(_) => format!("{}. {}", words::tally(lang, game), words::next_goal(lang, game)),
        Event::BombAppeared(at) => tr!(lang, "forest.say.bomb_at", place = words::bearing(lang, game, at)),
        Event::CloakAppeared(at) => tr!(lang, "forest.say.cloak_at", place = words::bearing(lang, game, at)),
        Event::Refused(Input::Step(_)) => tr!(lang, "forest.say.blocked"),
        Event::WolfWoke(_) => tr!(lang, "forest.say.woke"),
        Event::Reappeared => tr!(lang, "forest.say.reappeared"),
        Event::Caught => tr!(lang, "forest.caught"),
        Event::PlankFell(_) => tr!(lang, "forest.say.plank"),
        Event::Spotted(at) => tr!(lang, "forest.say.spotted", place = words::bearing(lang, game, at)),
        Event::Crouched(at) => tr!(lang, "forest.say.crouched", place = words::bearing(lang, game, at)),
        Event::LifeLost { .. } => {
            tr!(lang, "forest.say.life_lost", n = game.night.as_ref().map_or(0, |night| night.lives))
        }
        Event::Scored { feat: Feat::CloseShave, .. } => tr!(lang, "forest.moon.shave"),
        _ => match effects::message(event).map(|message| message.0).or(view::granny_line(event, game)) {
            Some(key) => tr!(lang, key),
            None => return,
        },
    };
    context.announce(text);
}
