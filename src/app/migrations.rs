//! Moves what earlier releases stored to where this one looks. `docs/developing/save-keys.md` lists the old keys.

use crate::{
    launch::{Place, SERIES},
    playthrough::{
        daily,
        in_progress::{self, Notes},
        records::{self, Board},
        TaleEntry,
    },
    rules::{
        daily::Date,
        forest::Forest,
        game::Game,
        maze::Maze,
        ninja::{side::SideLevel, Ninja},
        options::Options,
        run::Script,
        scroll::Scroll,
    },
    save::{Key, Save, TextId},
    scene::Context,
    ui::clock::Clock,
};

pub fn upgrade(tales: &[TaleEntry], context: &mut Context) {
    unpack_erased(&mut context.save);
    join_maze_bests(&mut context.save);
    carry_streak_over(&mut context.save, context.clock);
    let mut held_own_text = Vec::new();
    for tale in tales {
        for (key, old) in old_games(&context.save, tale.name()) {
            let has_own_text = upgrade_game(tale, &key, &old, context);
            held_own_text.extend(has_own_text.then_some(key));
        }
        if tale.name() == Scroll::NAME {
            held_own_text.extend(move_own_texts(tale, &mut context.save));
        }
    }
    if !held_own_text.is_empty() {
        context.save.scrub(&|key, _| held_own_text.iter().any(|old| old == key));
    }
}

fn keys(save: &Save, prefix: &str) -> Vec<String> {
    save.keys(prefix).map(String::from).collect()
}

/// All that a reset erased used to be one record, which held an export.
fn unpack_erased(save: &mut Save) {
    let mut erased = Save::default();
    if save.text("reset.erased").is_some_and(|export| erased.import(export.as_bytes()).is_ok()) {
        save.keep_erased(erased);
    }
}

/// The first release's days were UTC's. East of Greenwich the player's day can be one ahead, so the change
/// may skip a day of a streak that was never broken. Any later win has stored a zone, or `daily.local`.
fn carry_streak_over(save: &mut Save, clock: Clock) {
    let (today, utc) = (clock.today(), Clock { utc_offset_minutes: 0, ..clock }.today());
    let was_alive = !daily::is_kept(save, utc) && daily::streak(save, utc) > 0;
    if today > utc && was_alive && save.text("daily.local").or(save.text(&daily::ZONE)).is_none() {
        save.raise(daily::excused_key(utc), 1);
        save.put(daily::ZONE, &clock.utc_offset_minutes.to_string());
    }
}

/// The first release kept each size's best run apart from its rank.
fn join_maze_bests(save: &mut Save) {
    const RUNS: &str = "maze.run.";
    for old in keys(save, RUNS) {
        let (key, run) =
            (records::best_key::<Maze>(&old[RUNS.len()..]), save.text(&old).unwrap_or_default().to_owned());
        if let Some(rank) =
            save.number(&old).filter(|&rank| save.number(&key).is_none_or(|best| rank <= best))
        {
            save.remove(&key);
            save.lower(key, rank, &run);
        }
        save.remove(&old);
    }
}

/// What was noted of a game in progress before its origin was.
#[derive(Default)]
struct OldGame {
    notes: Notes,
    daily: Option<Date>,
    /// The ninja's mode, or a score to beat in the forest.
    screen: String,
}

fn old_games(save: &Save, game: &str) -> Vec<(String, OldGame)> {
    let mut games = Vec::new();
    for key in keys(save, &in_progress::prefix(game)) {
        let line = save.text(&key).and_then(|record| record.lines().next()).unwrap_or_default();
        if !line.starts_with("format=") {
            let get =
                |name| form_urlencoded::parse(line.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1);
            let (daily, screen) =
                (get("daily").and_then(|day| Date::parse(&day).ok()), get("screen").unwrap_or_default());
            games.push((key, OldGame { notes: Notes::read(line), daily, screen: screen.into() }));
        }
    }
    let first_release = match game {
        Forest::NAME => plain_games::<Forest>(save, "forest.game"),
        Maze::NAME => plain_games::<Maze>(save, "maze.current"),
        Ninja::NAME => ninja_games(save),
        _ => Vec::new(),
    };
    games.into_iter().chain(first_release).collect()
}

/// The day whose challenge the first release opened last, by which it knew a daily board.
fn last_opened(save: &Save, game: &str) -> Option<Date> {
    Date::parse(save.text(&format!("daily.opened.{game}"))?).ok()
}

/// The first release's records that are only a run. A daily board is looked for in the year before the
/// day that was last opened.
fn plain_games<G: Game>(save: &Save, key: &str) -> Vec<(String, OldGame)> {
    let game = |key: String| {
        let board = records::board_id::<G>(&Script::<G>::read(save.text(&key)?, None).ok()?.setup);
        let opened = last_opened(save, G::NAME).map_or(0, Date::days);
        let mut days = (opened.saturating_sub(366)..=opened).rev().map(Date::from_days);
        let daily = days.find(|&date| records::board_id::<G>(&G::daily(date)) == board);
        Some((key, OldGame { daily, ..OldGame::default() }))
    };
    [key.into(), format!("{key}.daily")].into_iter().filter_map(game).collect()
}

/// The first release kept one for each mode, as a line "LEVEL HINTED" and then the run.
fn ninja_games(save: &Save) -> Vec<(String, OldGame)> {
    let game = |key: String| {
        let (heading, run) = save.text(&key)?.split_once('\n')?;
        let mut game = OldGame::default();
        game.notes.helped = !heading.ends_with(" 0");
        match key.strip_prefix("ninja.run.") {
            Some("daily") => {
                let level = Script::<Ninja>::read(run, None).ok()?.setup;
                game.daily = last_opened(save, Ninja::NAME).filter(|&date| Ninja::daily(date) == level);
            }
            Some(difficulty) => {
                let won = save.number(&format!("ninja.endless.{difficulty}")).unwrap_or(0);
                game.screen = format!("{difficulty}.{}", won.saturating_add(1));
            }
            None => {}
        }
        Some((key, game))
    };
    keys(save, "ninja.run").into_iter().filter_map(game).collect()
}

impl OldGame {
    /// A built-in level is known by its category, since it may have been retuned since.
    fn origin(&self, board: &Board, key: &str) -> Place {
        let (game, category) = (board.game, self.notes.category.as_str());
        let named = |name, value: &str| Place::Game { game, options: Options::default().with(name, value) };
        let place = board.link.clone().unwrap_or(Place::saved_game(game, key));
        let level = category.trim_start_matches("shared.");
        match (game, category.strip_prefix("trail.")) {
            _ if self.daily.is_some() => Place::Daily { game: Some(game), date: self.daily },
            (Ninja::NAME, _) if !self.screen.is_empty() => place.with(SERIES, &self.screen),
            (Ninja::NAME, _)
                if matches!(level.parse(), Ok(1..=12u32)) || SideLevel::labelled(level).is_some() =>
            {
                named("level", level)
            }
            (Forest::NAME, Some(trail)) => {
                named("trail", trail.trim_end_matches(".assisted").trim_start_matches('0'))
            }
            (Forest::NAME, _) if !self.screen.is_empty() => place.with("score", &self.screen),
            _ => place,
        }
    }
}

/// One that can't be read is left as it is. Returns whether it held the player's own text.
fn upgrade_game(tale: &TaleEntry, old_key: &str, old: &OldGame, context: &mut Context) -> bool {
    let run = records::bare_run(&context.save, old_key).to_owned();
    let Ok((run, board)) = (tale.keep_run)(&run, &mut context.save) else { return false };
    let has_own_text = board.own_text().is_some();
    let stays = old_key.starts_with(&*in_progress::prefix(board.game)) && !has_own_text;
    let key = if stays { Key::found(old_key) } else { in_progress::key(&board) };
    // A game that is there already has been played since.
    if stays || context.save.text(&key).is_none() {
        let mut notes = Notes { origin: old.origin(&board, &key).address(), ..old.notes.clone() };
        context.save.put(key.clone(), &format!("{}\n{run}", notes.line()));
        if let Ok((label, moves)) = tale.review(&key, &notes, context) {
            notes.category = old.daily.map(|date| date.to_string()).or(label.category).unwrap_or_default();
            (notes.moves, notes.order) = (moves, notes.played_at.max(u64::from(moves > 0)));
            (notes.progress, notes.lang) = (label.progress, context.lang.code().into());
            context.save.put(key.clone(), &format!("{}\n{run}", notes.line()));
        }
    }
    if !stays {
        context.save.remove(old_key);
    }
    has_own_text
}

/// Takes the player's own texts out of ended runs. Returns the keys of all that held one.
fn move_own_texts(scrolls: &TaleEntry, save: &mut Save) -> Vec<String> {
    let mut old_keys = ["scroll.last", "scroll.best.own.", "scroll.ghost.", "reset.erased.scroll."]
        .map(|prefix| keys(save, prefix))
        .concat();
    old_keys.retain(|key| {
        let script = || Script::<Scroll>::read(records::bare_run(save, key), None);
        TextId::owning(key).is_none()
            && script().is_ok_and(|script| Board::of::<Scroll>(&script.setup).own_text().is_some())
    });
    // A reset forgets texts, so those that one erased are not kept.
    for key in old_keys.iter().filter(|key| key.starts_with("scroll.")) {
        let (run, rank) = (records::bare_run(save, key).to_owned(), save.number(key));
        let Ok((run, board)) = (scrolls.keep_run)(&run, save) else { continue };
        match rank {
            Some(rank) if key.starts_with("scroll.ghost.") => {
                _ = save.lower(board.ghost_key(None), rank, &run)
            }
            Some(rank) => _ = save.lower(board.key(Key::found(key)), rank, &run),
            None => records::keep_last(save, &board, &run, Notes::default(), false),
        }
    }
    old_keys
}
