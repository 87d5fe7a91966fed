use std::time::{Duration, Instant};

use super::*;
use crate::sound::jukebox::SLICE_BLOCKS;

#[test]
#[ignore = "writes every sound to target/captures/sound"]
fn capture_sounds() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/captures/sound");
    std::fs::create_dir_all(&folder).unwrap();
    println!("\nname         seconds   peak  loudness  seam");
    for take in TAKES.iter() {
        let name = &take.piece.name;
        std::fs::write(folder.join(format!("{name}.wav")), take.piece.record(1000).into_wav()).unwrap();
        let seam = if take.piece.is_looped() { format!("{:.2}", take.seam()) } else { String::new() };
        println!(
            "{name:12} {:7.2} {:6.3} {:9.1}  {seam}",
            take.seconds(),
            peak(&take.frames),
            take.loudness()
        );
    }
}

/// How long each slice takes, reading the score being the first.
fn slice_times(piece: &Piece) -> Vec<Duration> {
    let start = Instant::now();
    let mut performance = Performance::new(piece.score(), piece.is_looped());
    let (mut times, mut finished) = (vec![start.elapsed()], false);
    while !finished {
        let start = Instant::now();
        finished = performance.advance(SLICE_BLOCKS);
        times.push(start.elapsed());
    }
    times
}

#[test]
#[ignore = "a benchmark"]
fn bench_synthesis() {
    let (mut longest, mut slowest_tune, mut effects) = (Duration::ZERO, Duration::ZERO, Duration::ZERO);
    for piece in pieces() {
        // The best of three for each slice leaves out the times when another process had the core.
        let best = |a: Vec<Duration>, b: Vec<Duration>| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect();
        let times = (0..3).map(|_| slice_times(&piece)).reduce(best).unwrap();
        longest = longest.max(*times.iter().max().unwrap());
        match piece.is_tune {
            true => slowest_tune = slowest_tune.max(times.iter().sum()),
            false => effects += times.iter().sum(),
        }
    }
    for (name, time) in [("longest slice", longest), ("slowest tune", slowest_tune), ("all effects", effects)]
    {
        println!("sound, {name}: {:.2} ms", time.as_secs_f64() * 1000.0);
    }
}
