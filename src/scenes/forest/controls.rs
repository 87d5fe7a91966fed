//! Keys and swipes, as steering and items.

use super::Item;
use crate::{
    rules::{
        forest::{Event, Forest, Steering},
        grid::Dir,
        run::Run,
    },
    scenes::Context,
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
    run: &mut Run<Forest>,
    under_way: bool,
    context: &Context,
) -> Option<Vec<Event>> {
    let keys = &context.settings.keys;
    let key_is_down = |dir: Dir| context.keyboard.held().iter().any(|&key| keys.direction(key) == Some(dir));
    let dir = match *input {
        Input::Press(press) if !press.ctrl => {
            let item = Item::ALL.into_iter().find(|item| keys.key(item.command()) == press.key);
            match (item, keys.direction(press.key)) {
                (None, None) => return None,
                _ if press.repeat => None,
                (Some(item), _) if under_way && item.is_in(&run.game().numbers) => {
                    return Some(run.play(item.input()))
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
            keys.direction(key).filter(|&dir| !key_is_down(dir)).inspect(|&dir| steering.release(dir));
            None
        }
        Input::Up => {
            Dir::ALL.into_iter().filter(|&dir| !key_is_down(dir)).for_each(|dir| steering.release(dir));
            None
        }
        _ => return None,
    };
    match dir {
        Some(dir) if under_way => return Some(steering.press(dir, run)),
        Some(dir) => steering.hold(dir, run.game().now),
        None => {}
    }
    Some(Vec::new())
}
