use super::*;

/// The percentage of `seeds` boards that the bot wins, and its mean winning time in seconds.
fn record(level: u32, compact: bool, pace_ms: u64, seeds: u64) -> (u64, u64) {
    let runs = (0..seeds).map(|seed| bot::play(Setup::new(seed, level, compact), pace_ms * MS));
    let times: Vec<_> =
        runs.filter(|run| run.game().status() == Status::Won).map(|run| run.game().now).collect();
    let wins = times.len() as u64;
    (wins * 100 / seeds, times.iter().sum::<Micros>() / wins.max(1) / SECOND)
}

#[test]
fn a_careful_bot_at_reds_speed_wins_nine_in_ten_of_each_level_of_the_tale() {
    for level in 1..=TALE_LEVELS {
        let (percent, _) = record(level, false, 150, 100);
        assert!(percent >= 90, "level {level}: {percent}%");
    }
}

#[test]
#[ignore = "a measurement, for tuning levels/forest.toml"]
fn measure_forest_balance() {
    for level in (1..=8).chain([10, 12, 14, 16]) {
        for (size, pace) in [(20, 150), (20, 250), (15, 150), (15, 250)] {
            let (percent, seconds) = record(level, size == 15, pace, 400);
            println!("forest level {level}, size {size}, bot at {pace} ms: {percent} % won, in {seconds} s");
        }
    }
}
