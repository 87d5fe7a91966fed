//! Keys and swipes, as steering and items.

use crate::{
    games::forest::{ForestTale, Item},
    playthrough::Play,
    rules::{
        forest::{Event, Forest, Steering},
        grid::Dir,
    },
    scene::Context,
    ui::input::Input,
};

/// Steering that holds the walking keys which are down already.
pub fn from_held_keys(game: &Forest, context: &Context) -> Steering {
    let mut steering = Steering::default();
    for dir in context.keyboard.held().iter().filter_map(|&key| context.settings.keys.direction(key)) {
        steering.hold(dir, game.now);
    }
    steering
}

/// `None` for an input that is no control. Until the chase is `under_way` nothing steps, but what
/// is still held then sets her off at GO.
pub fn apply(
    input: &Input,
    steering: &mut Steering,
    play: &mut Play<ForestTale>,
    under_way: bool,
    context: &mut Context,
) -> Option<Vec<Event>> {
    let keys = &context.settings.keys;
    let key_is_down = |dir: Dir| context.keyboard.held().iter().any(|&key| keys.direction(key) == Some(dir));
    let dir = match *input {
        Input::Press(press) if !press.ctrl => {
            let item = Item::ALL.into_iter().find(|item| keys.key(item.command()) == press.key);
            match (item, keys.direction(press.key)) {
                (None, None) => return None,
                _ if press.repeat => None,
                (Some(item), _) if under_way && item.is_in(&play.game().numbers) => {
                    return Some(play.apply(item.input(), context))
                }
                (_, dir) => dir,
            }
        }
        Input::Swipe(dir) => Some(dir),
        Input::Steer(dir) => {
            steering.loosen();
            Some(dir)
        }
        Input::Release(key) => {
            if let Some(dir) = keys.direction(key).filter(|&dir| !key_is_down(dir)) {
                steering.release(dir);
            }
            None
        }
        Input::Up => {
            Dir::ALL.into_iter().filter(|&dir| !key_is_down(dir)).for_each(|dir| steering.release(dir));
            None
        }
        _ => return None,
    };
    match dir {
        Some(dir) if under_way => return Some(play.drive(context, |run| steering.press(dir, run))),
        Some(dir) => steering.hold(dir, play.game().now),
        None => {}
    }
    Some(Vec::new())
}
