//! Painting only what has changed must give the very picture that painting it all does.

use super::Tester;
use crate::{
    art::damage::Damage,
    rules::{grid::Dir, time::MILLISECOND},
    save::memory::Memory,
    ui::{input::Key, locale::Lang, view::View},
};

const BOARDS: [&str; 5] = [
    "?game=forest&seed=7",
    "?game=forest&trail=9",
    "?game=ninja&level=6",
    "?game=maze&size=large&seed=7",
    "?game=scroll&text=rust&seed=7",
];

#[test]
fn repairs_leave_no_stale_pixel_even_where_art_is_not_scaled_by_a_whole_number() {
    for (board, density) in BOARDS.into_iter().flat_map(|board| [(board, 1.0), (board, 1.5)]) {
        let view = View::new(390.0 * density, 600.0 * density, density, [0.0; 4]);
        let mut tester = Tester::with(view, Lang::English, false, Memory::default());
        tester.open(board).key(Key::Space).wait(3500);
        let (mut damage, mut shown, mut repaired) = (Damage::default(), tester.picture(), 0);
        for frame in 0..24 {
            if frame % 4 == 1 {
                tester.key(Key::Arrow(Dir::ALL[frame / 4 % 4])).type_text("l");
            }
            tester.frame(50 * MILLISECOND, Vec::new());
            let repairs = damage.repairs(&tester.app.quads);
            repaired += repairs.map_or(0, <[_]>::len);
            shown.paint_over(repairs.unwrap_or(&tester.app.quads));
        }
        let whole = tester.picture();
        let stale = shown.pixels.iter().zip(&whole.pixels).filter(|(shown, whole)| shown != whole).count();
        assert!(repaired > 0, "nothing moved on {board}");
        assert_eq!(stale, 0, "on {board} at {density}");
    }
}
