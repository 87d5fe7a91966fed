use super::*;
use std::time::Instant;

fn report(what: &str, mut millis: Vec<f64>) {
    millis.sort_by(f64::total_cmp);
    let at = |percent: usize| millis[(millis.len() - 1) * percent / 100];
    println!("{what}: median {:.2} ms, 99% {:.2} ms, worst {:.2} ms", at(50), at(99), at(100));
}

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// Taking a rune finds the next hop's par and places one more rune.
fn report_hops(what: &str, setups: impl Iterator<Item = Setup>) {
    let (mut pars, mut hops) = (Vec::new(), Vec::new());
    for setup in setups {
        let mut game = Scroll::start(&setup);
        for taken in 1..=RUNES {
            pars.push(millis(|| game.best()));
            hops.push(millis(|| play_par(&mut game, taken)));
        }
    }
    report(&format!("scroll par, {what}"), pars);
    report(&format!("scroll hop, {what}"), hops);
}

#[test]
#[ignore = "a benchmark"]
fn bench_scroll_opening_and_par() {
    let source = largest_source();
    report("scroll, opening 1 MiB", (0..9).map(|seed| millis(|| game_on(&source, seed))).collect());
    report_hops("built-in texts", (0..100).map(|seed| library::by_seed(seed, Mode::Practice)));
    for (what, source) in [("20,000 lines", source.clone()), ("one line of 1 MiB", source.replace('\n', " "))]
    {
        let setup = Setup::own("", &source, 0).unwrap();
        let first_line = |seed: u64| (seed as i32 * 499) % setup.text.line_count();
        report_hops(what, (0..40).map(|seed| Setup { seed, first_line: first_line(seed), ..setup.clone() }));
    }
}
