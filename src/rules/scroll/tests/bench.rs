use super::*;
use crate::rules::scroll::fluent::route;
use std::time::Instant;

pub fn report(what: &str, mut millis: Vec<f64>) {
    millis.sort_by(f64::total_cmp);
    let at = |percent: usize| millis[(millis.len() - 1) * percent / 100];
    println!("{what}: median {:.2} ms, 99% {:.2} ms, worst {:.2} ms", at(50), at(99), at(100));
}

pub fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// Taking a rune finds the next hop's par and places one more rune.
fn report_hops(what: &str, setups: impl Iterator<Item = Setup>) {
    let (mut pars, mut hops) = (Vec::new(), Vec::new());
    let mut fluent = Vec::new();
    for setup in setups {
        let mut game = Scroll::start(&setup);
        for taken in 1..=RUNES {
            fluent.push(millis(|| game.fluent()));
            pars.push(millis(|| game.shortest()));
            hops.push(millis(|| play_shortest(&mut game, taken)));
        }
    }
    report(&format!("scroll fluent answer, {what}"), fluent);
    report(&format!("scroll shortest answer, {what}"), pars);
    report(&format!("scroll hop, {what}"), hops);
}

/// No game has been at these places, so few of their patterns have been looked up.
fn report_fresh_routes(what: &str, text: &Text) {
    let mut random = Random::new(0, 0);
    let times = (0..500).map(|_| {
        let from = text.cell(random.below(text.letters().len()) as u32);
        let lines = [0, 8, 2000][random.below(3)];
        let to = Cell::new(from.x + random.between(-40, 40), from.y + random.between(-lines, lines));
        let cursor = Cursor { place: text.nearest(from).into(), ..Cursor::default() };
        millis(|| route(text, &cursor, text.nearest(to), Family::LAST))
    });
    report(&format!("scroll fluent route between any two cells, {what}"), times.collect());
}

#[test]
#[ignore = "a benchmark"]
fn bench_scroll_opening_and_par() {
    let source = largest_source();
    report("scroll, opening 1 MiB", (0..9).map(|seed| millis(|| game_on(&source, seed))).collect());
    report_hops("built-in texts", (0..100).map(|seed| library::by_seed(seed, Mode::Practice)));
    let drills =
        (0..3).flat_map(|seed| Motion::ALL.iter().map(move |&motion| (seed, Mode::Drill(vec![motion]))));
    report(
        "scroll, laying a drill on one motion",
        drills.map(|(seed, mode)| millis(|| library::by_seed(seed, mode))).collect(),
    );
    for (what, source) in [("20,000 lines", source.clone()), ("one line of 1 MiB", source.replace('\n', " "))]
    {
        let setup = Setup::own("a.rs", &source, 0).unwrap();
        Scroll::start(&setup);
        report_fresh_routes(what, &setup.text);
        let first_line = |seed: u64| (seed as i32 * 499) % setup.text.line_count();
        report_hops(what, (0..40).map(|seed| setup.again(seed, Some(first_line(seed))).unwrap()));
    }
}
