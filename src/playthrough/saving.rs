//! What a playthrough writes to the save and to `--record`, and when.

use super::{
    daily,
    in_progress::{self, Notes},
    records, Playthrough, Tale, Timing,
};
use crate::{
    rules::{
        game::{Game, Status},
        time::{Micros, MILLISECOND, SECOND},
    },
    scene::Context,
};

/// How often a real-time game is saved, and how often the clock alone is worth saving.
const SAVE_MOVES_EVERY: Micros = SECOND;
const SAVE_CLOCK_EVERY: Micros = 10 * SECOND;
/// A run of this many bytes, such as one that holds a long text, is too slow to save at every key.
/// It is saved once the keys have stopped for a moment.
const LONG_RUN: usize = 64 << 10;
pub(super) const SAVE_LONG_RUN_AFTER: Micros = 400 * MILLISECOND;

impl<T: Tale> Playthrough<T> {
    /// Records, saves and concludes, as what the game has just done calls for.
    pub(super) fn settle(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.play.changed) {
            context.record(self.play.text());
            self.unsaved_for = Some(0);
        }
        let playing = self.play.game().status() == Status::Playing;
        if std::mem::replace(&mut self.was_playing, playing) && !playing {
            self.conclude(context);
        }
        let since = self.play.game().clock().abs_diff(self.saved.as_ref().map_or(0, |saved| saved.1));
        let is_due = self.unsaved_for.is_some_and(|waited| match T::TIMING {
            Timing::RealTime => since >= SAVE_MOVES_EVERY,
            _ => !playing || self.play.text().len() < LONG_RUN || waited >= SAVE_LONG_RUN_AFTER,
        });
        let noted = |(notes, _): &(Notes, _)| {
            notes.helped == self.play.helped && notes.screen == self.tale.remember()
        };
        if is_due || since >= SAVE_CLOCK_EVERY || !self.saved.as_ref().is_none_or(noted) {
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        let (play, game) = (&self.play, T::Game::NAME);
        let Some(category) = in_progress::category(&self.tale, play.setup(), play.daily) else { return };
        let (has_moves, clock) = (in_progress::has_moves(play.run()), play.game().clock());
        self.unsaved_for = None;
        // A run with no input never takes the place of another.
        let may_keep = has_moves
            || self.saved.is_some()
            || (clock > 0 || play.helped) && in_progress::has_room(&context.save, game, &self.key, &category);
        if play.overtime.is_some() || !may_keep {
            return;
        }
        let notes = Notes {
            saved: if has_moves { context.clock.now_ms } else { 0 },
            category,
            daily: play.daily.map(|date| date.to_string()),
            helped: play.helped,
            screen: self.tale.remember(),
        };
        in_progress::store(&mut context.save, game, &self.key, &notes, self.play.text());
        self.saved = Some((notes, clock));
    }

    /// Saves and records all that has happened, as the player looks away.
    pub(super) fn hold(&mut self, context: &mut Context) {
        let is_saved = self.saved.as_ref().is_some_and(|saved| saved.1 == self.play.game().clock());
        if self.unsaved_for.is_some() || !is_saved {
            self.save(context);
        }
        context.record(self.play.text());
    }

    /// The run has just been won or lost. This happens once, however often the outcome is then shown.
    fn conclude(&mut self, context: &mut Context) {
        self.new_best = records::finish(&mut context.save, &self.tale, &self.play);
        if let Some((date, score)) =
            self.play.daily.and_then(|date| Some((date, self.tale.daily_score(&self.play)?)))
        {
            daily::note_win(
                T::Game::NAME,
                date,
                self.opened_on,
                daily::Win { score, helped: self.play.helped },
                context,
            );
        }
        self.tale.finished(&self.play, context);
        self.link = self.find_link();
        if self.tale.is_over(&self.play) {
            self.play.overtime = Some(0.0);
            if self.saved.take().is_some() {
                context.save.remove(&self.key);
            }
        }
    }
}
