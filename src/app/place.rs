//! Where the player is, as a browser's history needs it.

use super::App;
use crate::launch::Launch;

impl App {
    /// A page address for each screen in the stack, from the title screen up. A screen with none of
    /// its own has that of the one beneath, so that Back closes it too.
    pub fn place(&self) -> Vec<String> {
        let mut last = String::new();
        let addresses = self.stack.iter().map(|layer| {
            last = layer.scene.address().unwrap_or_else(|| last.clone());
            last.clone()
        });
        addresses.collect()
    }

    /// Goes back to a place that is in the stack, or else opens its last address afresh.
    pub(super) fn return_to(&mut self, place: &[String]) {
        let here = self.place();
        if here.starts_with(place) {
            if place.len() < here.len() {
                self.close_down_to(place.len());
            }
        } else if let Some(address) = place.last().filter(|&address| Some(address) != here.last()) {
            self.close_down_to(1);
            self.open_target(Launch::from_address_of(address, &self.rules()).target);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        testing::Tester,
        ui::{
            input::{Event, Key},
            sheets::Common,
        },
    };

    #[test]
    fn going_back_closes_one_screen_and_going_forward_resumes_the_game_paused() {
        let mut tester = Tester::new();
        tester.open("?game=maze&seed=7").key(Key::Space).type_text("jj");
        let play = tester.app.place();
        assert_eq!(play[..2], ["", "?menu=maze"]);
        assert_eq!(tester.press(Common::Settings).app.place(), [&play[..], &play[2..]].concat());
        for height in [3, 2, 1] {
            assert_eq!(tester.send([Event::Navigate(play[..height].to_vec())]).app.scenes().len(), height);
        }
        assert_eq!(tester.send([Event::Navigate(play.clone())]).scene(), "Pause");
        assert_eq!(tester.app.place(), play);
        tester.key(Key::Escape).shows("2 keys");
    }
}
