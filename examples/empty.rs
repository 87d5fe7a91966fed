//! A macroquad program that draws nothing, against which `scripts/bench` times the page's start.

#[macroquad::main("Empty")]
async fn main() {
    loop {
        macroquad::window::next_frame().await;
    }
}
