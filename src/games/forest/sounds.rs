//! What the forest's events sound like, and what a screen reader is told of them.

use super::{view, words};
use crate::{
    rules::forest::{Event, Forest, Input},
    scene::Context,
    sound::Effect,
    ui::locale::tr,
};

/// In cells.
const WOLF_IS_NEAR: i32 = 3;

pub fn wolf_is_near(game: &Forest) -> bool {
    game.wolves.iter().any(|wolf| !wolf.is_stunned() && wolf.at().distance(game.red.at) <= WOLF_IS_NEAR)
}

pub fn sound(event: Event, context: &mut Context) {
    let effect = match event {
        Event::Stepped => Effect::Footstep,
        Event::Refused(Input::Step(_)) | Event::Refused(Input::Wait(_)) => return,
        Event::Refused(_) => Effect::Refused,
        Event::FlowerPicked(_) => Effect::Flower,
        Event::HouseOpened => Effect::HouseOpens,
        Event::Won => Effect::Win,
        Event::Caught => Effect::Caught,
        Event::BombAppeared(_) | Event::CloakAppeared(_) => Effect::ItemAppears,
        Event::BombPicked(_) | Event::CloakPicked(_) => Effect::Item,
        Event::Blast { .. } => {
            [Effect::Explosion1, Effect::Explosion2, Effect::Explosion3][context.cosmetic().below(3)]
        }
        Event::WolfWoke(_) => Effect::Howl,
        Event::Vanished | Event::Reappeared => Effect::Cloak,
    };
    context.play(effect);
}

pub fn announce(event: Event, game: &Forest, context: &mut Context) {
    let lang = context.lang;
    let text = match event {
        Event::FlowerPicked(_) => format!("{}. {}", words::flowers(game), words::next_goal(lang, game)),
        Event::BombAppeared(at) => tr!(lang, "forest.say.bomb_at", place = words::bearing(lang, game, at)),
        Event::CloakAppeared(at) => tr!(lang, "forest.say.cloak_at", place = words::bearing(lang, game, at)),
        Event::Refused(Input::Step(_)) => tr!(lang, "forest.say.blocked"),
        Event::WolfWoke(_) => tr!(lang, "forest.say.woke"),
        Event::Reappeared => tr!(lang, "forest.say.reappeared"),
        Event::Caught => tr!(lang, "forest.caught"),
        _ => match view::message(event).map(|message| message.0).or(view::granny_line(event, game)) {
            Some(key) => tr!(lang, key),
            None => return,
        },
    };
    context.announce(text);
}
