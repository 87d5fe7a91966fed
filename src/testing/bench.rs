//! What it costs to build a frame of each screen.

use super::{screens, Tester};
use std::time::Instant;

/// The median microseconds to update and draw the present screen, and its number of quads.
fn frame_cost(tester: &mut Tester) -> (u128, usize) {
    tester.app.context.host.mirrored = false;
    let mut times = [0; 201].map(|_| {
        let start = Instant::now();
        tester.send([]);
        start.elapsed().as_micros()
    });
    times.sort_unstable();
    (times[times.len() / 2], tester.app.quads.len())
}

#[test]
#[ignore = "a benchmark"]
fn bench_frames() {
    let mut costs = Vec::new();
    for (name, reach) in screens::chosen() {
        let mut tester = Tester::new();
        reach(&mut tester);
        costs.push((frame_cost(tester.finish_work().wait(210)), name));
    }
    costs.sort_unstable();
    for ((micros, quads), name) in costs.iter().rev().take(3) {
        println!("frame of {name}: {micros} us, {quads} quads");
    }
    let ((_, most), name) = costs.iter().max_by_key(|cost| cost.0 .1).unwrap();
    println!("most quads: {most}, in {name}");
    for size in ["large", "100x100"] {
        let mut tester = Tester::new();
        tester.open(&format!("?game=maze&size={size}&seed=7")).finish_work().type_text(" $G").wait(1000);
        let (micros, quads) = frame_cost(&mut tester);
        println!("frame of a {size} maze: {micros} us, {quads} quads");
    }
}
