//! What is synthesised and played when.

#[cfg(test)]
mod fake;
#[cfg(test)]
mod tests;

use super::{
    arrangement::{arrange, Mood},
    catalogue::{effect_score, EFFECT_COUNT},
    performance::Performance,
    score::Score,
    speaker::{Command, Speaker, Status},
    Effect, Tune,
};

pub(super) const SLICE_BLOCKS: usize = 24;
/// The effects up to this one are made before the first tune, the others after it.
const LAST_URGENT: Effect = Effect::Refused;
/// The tune that plays and the one before it, so that going back to a menu costs nothing.
const TUNES_KEPT: usize = 2;

/// Seconds to ask for frames while the device opens or a tune is decoded.
const PATIENCE: f64 = 4.0;
/// An effect that was not ready is dropped rather than played later than this.
const LATEST: f64 = 0.15;
/// Copies of an effect closer than this would only add up to a louder one.
const CLOSEST: f64 = 0.04;
/// In seconds, as are the next two. The native mixer changes volume only 11 times a second, so a shorter
/// fade would have audible steps.
const FADE: f64 = 0.8;
const LONGEST_FRAME: f64 = 0.05;
const FANFARE: f64 = 1.5;
/// A fanfare has chords of its own, which the tune's would clash with.
const FADED_UNDER_A_FANFARE: f32 = 0.75;

/// A section is made this long before it is due: late enough to follow the play, and in time on a slow machine.
const NOTICE: f64 = 5.0;
/// A section's last notes ring this long into the next. Then it is faded, in case a browser held it back.
const RING: f64 = 2.0;
const RING_FADE: f64 = 0.25;
/// A section that is later than this sets a new beat.
const ON_THE_BEAT: f64 = 0.1;

/// How far a tune has got. It goes on from there when it is next wanted.
#[derive(Clone, Copy, Default)]
struct Bookmark {
    sections_begun: usize,
    /// Of the section that was last made. A loop has no end.
    seconds: Option<f64>,
}

#[derive(Clone, Copy)]
struct Playing {
    tune: Tune,
    slot: usize,
    since: f64,
    /// Until the next section is due.
    seconds: Option<f64>,
}

/// A sound being synthesised, and the speaker's slot for it.
struct Job {
    slot: usize,
    performance: Performance,
}

pub struct Jukebox<S> {
    speaker: Option<S>,
    suspended: bool,
    music_gain: f32,
    effects_gain: f32,
    wanted: Option<Tune>,
    /// With any danger that there has been since the last section was made.
    mood: Mood,
    bookmarks: [Bookmark; Tune::ALL.len()],
    playing: Option<Playing>,
    /// The slot of the section before, while it rings on.
    ringing: Option<usize>,
    /// How much of the playing tune is faded away, from 0 to 1.
    faded: f32,
    /// The slots that have been sent to the speaker, oldest first.
    made: Vec<usize>,
    effect_job: Option<Job>,
    tune_job: Option<Job>,
    /// An effect that was asked for before it was ready, and when.
    overdue: Option<(Effect, f64)>,
    just_played: Vec<(Effect, f64)>,
    waiting_since: f64,
    last_frame: f64,
    last_fanfare: f64,
}

/// The first of its two slots, which its sections take by turns. Effects have the slots before these.
fn slot_of(tune: Tune) -> usize {
    EFFECT_COUNT + 2 * tune as usize
}

/// Loudness grows about as the square root of amplitude.
fn gain_of(slider: f32) -> f32 {
    if slider > 0.0 {
        (slider * slider).min(1.0)
    } else {
        0.0
    }
}

impl<S: Speaker> Jukebox<S> {
    /// Does no work and opens no device. Both volumes start at 0.
    pub fn new() -> Self {
        Self {
            speaker: None,
            suspended: false,
            music_gain: 0.0,
            effects_gain: 0.0,
            wanted: None,
            mood: Mood::default(),
            bookmarks: [Bookmark::default(); Tune::ALL.len()],
            playing: None,
            ringing: None,
            faded: 0.0,
            made: Vec::new(),
            effect_job: None,
            tune_job: None,
            overdue: None,
            just_played: Vec::new(),
            waiting_since: 0.0,
            last_frame: 0.0,
            last_fanfare: 0.0,
        }
    }

    /// False too if the clock has been set back.
    fn is_within(seconds: f64, since: f64) -> bool {
        (0.0..seconds).contains(&(S::now() - since))
    }

    /// Slider positions, from 0 to 1. They apply at once, with no call to `work`.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.effects_gain = gain_of(effects);
        if self.music_gain != gain_of(music) {
            self.music_gain = gain_of(music);
            self.send_music_volume();
        }
    }

    /// In the background even a silent device would use up a phone's battery.
    pub fn suspend(&mut self, suspended: bool) {
        if std::mem::replace(&mut self.suspended, suspended) != suspended {
            self.send(0, Command::Suspend(suspended));
        }
    }

    /// The old tune fades, then the new one starts. Naming the tune that plays changes nothing.
    pub fn set_tune(&mut self, tune: Option<Tune>) {
        self.mood.danger &= self.wanted == tune;
        self.wanted = tune;
    }

    /// It is heard from the next section.
    pub fn set_mood(&mut self, mood: Mood) {
        self.mood = Mood { danger: mood.danger || self.mood.danger, ..mood };
    }

    /// Seconds until `work` has more to do for a tune in sections.
    pub fn next_work_in(&self) -> Option<f32> {
        let Playing { since, seconds, .. } = self.playing?;
        let times = [self.ringing.map(|_| RING), Some(seconds? - NOTICE), seconds];
        times.into_iter().flatten().map(|time| (since + time - S::now()) as f32).find(|&left| left > 0.0)
    }

    pub fn play(&mut self, effect: Effect) {
        self.just_played.retain(|&(_, time)| Self::is_within(CLOSEST, time));
        if self.effects_gain == 0.0 || self.just_played.iter().any(|&(played, _)| played == effect) {
            return;
        }
        if self.is_ready(effect as usize) {
            self.just_played.push((effect, S::now()));
            self.send(effect as usize, Command::Play(self.effects_gain));
            if effect.is_fanfare() {
                self.last_fanfare = S::now();
            }
        } else {
            self.overdue = Some((effect, S::now()));
        }
    }

    /// Call once a frame, after the first is drawn. Synthesises one slice, so that it ends even on a machine
    /// with no time to spare, and more while `keep_going` allows. Returns whether it needs another frame.
    pub fn work(&mut self, keep_going: &mut dyn FnMut() -> bool) -> bool {
        if self.speaker.is_none() && (self.effects_gain > 0.0 || self.audible_tune().is_some()) {
            self.speaker = Some(S::open());
            self.waiting_since = S::now();
            return true;
        }
        match self.speaker.as_ref().map(S::status) {
            Some(Status::Open) => {}
            Some(Status::Opening) => return Self::is_within(PATIENCE, self.waiting_since),
            Some(Status::Absent) | None => return false,
        }
        let wanted_slot = self.audible_tune().map(|tune| self.next_slot(tune));
        self.tune_job.take_if(|job| Some(job.slot) != wanted_slot);
        while let Some((slot, tune)) = self.next_to_make() {
            self.make_slice(slot, tune);
            // A browser copies a finished tune, which takes milliseconds: that gets a frame of its own.
            if !keep_going() || self.tune_job.as_ref().is_some_and(|job| job.performance.is_finished()) {
                break;
            }
        }
        if let Some((effect, asked)) =
            self.overdue.take().filter(|&(_, asked)| Self::is_within(LATEST, asked))
        {
            if self.is_ready(effect as usize) {
                self.play(effect);
            } else {
                self.overdue = Some((effect, asked));
            }
        }
        let changing = self.change_tune();
        changing || self.overdue.is_some() || self.next_to_make().is_some()
    }

    fn audible_tune(&self) -> Option<Tune> {
        self.wanted.filter(|_| self.music_gain > 0.0)
    }

    fn next_slot(&self, tune: Tune) -> usize {
        slot_of(tune) + self.bookmarks[tune as usize].sections_begun % 2
    }

    /// Whether `tune` has nothing playing that will last for so many seconds more.
    fn runs_out(&self, tune: Tune, within: f64) -> bool {
        let Some(playing) = self.playing.filter(|playing| playing.tune == tune) else { return true };
        playing.seconds.is_some_and(|seconds| !Self::is_within(seconds - within, playing.since))
    }

    fn is_ready(&self, slot: usize) -> bool {
        self.made.contains(&slot) && self.speaker.as_ref().is_some_and(|speaker| speaker.is_decoded(slot))
    }

    fn send(&mut self, slot: usize, command: Command) {
        if let Some(speaker) = &mut self.speaker {
            speaker.send(slot, command);
        }
    }

    /// A slot, and the tune that it is for unless it is an effect's.
    fn next_to_make(&self) -> Option<(usize, Option<Tune>)> {
        let is_missing = |slot: &usize| !self.made.contains(slot);
        let overdue = self.overdue.map(|(effect, _)| effect as usize).filter(is_missing);
        let effect =
            overdue.or_else(|| (0..EFFECT_COUNT).find(is_missing)).filter(|_| self.effects_gain > 0.0);
        let tune = self
            .audible_tune()
            .filter(|&tune| self.runs_out(tune, NOTICE) && is_missing(&self.next_slot(tune)));
        match effect {
            Some(slot) if tune.is_none() || overdue.is_some() || slot <= LAST_URGENT as usize => {
                Some((slot, None))
            }
            _ => tune.map(|tune| (self.next_slot(tune), Some(tune))),
        }
    }

    fn make_slice(&mut self, slot: usize, tune: Option<Tune>) {
        let job = if tune.is_some() { &mut self.tune_job } else { &mut self.effect_job };
        if job.as_ref().is_none_or(|job| job.slot != slot) {
            match Score::parse(tune.map_or_else(|| effect_score(slot), Tune::score)) {
                Ok(mut score) => {
                    if let Some(tune) = tune {
                        score = arrange(score, self.mood, self.bookmarks[tune as usize].sections_begun);
                        self.mood.danger = false;
                    }
                    let looped = tune.is_some() && score.section_steps == 0;
                    *job = Some(Job { slot, performance: Performance::new(score, looped) });
                }
                // The tests read every score. Should one be wrong all the same, its slot stays silent.
                Err(_) => self.made.push(slot),
            }
        } else if let Some(job) = job.as_mut().filter(|job| !job.performance.is_finished()) {
            job.performance.advance(SLICE_BLOCKS);
        } else if let Some(job) = job.take() {
            let looped = job.performance.is_looped();
            if let Some(tune) = tune {
                self.bookmarks[tune as usize].seconds = (!looped).then(|| job.performance.seconds());
                self.make_room_for_a_tune();
                self.waiting_since = S::now();
            }
            self.send(slot, Command::Load { recording: job.performance.into_recording(), looped });
            self.made.push(slot);
        }
    }

    fn make_room_for_a_tune(&mut self) {
        let sounding = [self.playing.map(|playing| playing.slot), self.ringing];
        let kept = self.made.iter().filter(|&&slot| slot >= EFFECT_COUNT).count();
        let oldest =
            self.made.iter().position(|&slot| slot >= EFFECT_COUNT && !sounding.contains(&Some(slot)));
        if let Some(at) = oldest.filter(|_| kept >= TUNES_KEPT) {
            self.unload(self.made[at]);
        }
    }

    fn unload(&mut self, slot: usize) {
        self.made.retain(|&made| made != slot);
        self.send(slot, Command::Unload);
    }

    /// Starts and stops tunes without a click, and lowers them under a fanfare. Returns whether there is more to do.
    fn change_tune(&mut self) -> bool {
        let step = ((S::now() - self.last_frame).clamp(0.0, LONGEST_FRAME) / FADE) as f32;
        self.last_frame = S::now();
        let Some(Playing { tune, slot, seconds, .. }) = self.playing else { return self.start_tune() };
        let is_ending_ring = self.end_ring();
        if self.audible_tune() == Some(tune) && self.runs_out(tune, 0.0) && self.ringing.is_none() {
            return self.start_tune() || self.faded > 0.0;
        }
        let goal: f32 = if self.audible_tune() != Some(tune) {
            1.0
        } else if Self::is_within(FANFARE, self.last_fanfare) {
            FADED_UNDER_A_FANFARE
        } else {
            0.0
        };
        if self.faded != goal {
            self.faded = goal.clamp(self.faded - step, self.faded + step);
            self.send_music_volume();
        } else if goal == 1.0 {
            self.playing = None;
            self.send(slot, Command::Stop);
            // A loop is kept, but a section is never heard again.
            for slot in self.ringing.take().into_iter().chain(seconds.map(|_| slot)) {
                self.unload(slot);
            }
        }
        is_ending_ring || goal > 0.0 || self.faded > 0.0
    }

    /// How much is left of the section before, from 1 to 0.
    fn ring(&self) -> f32 {
        let Some(Playing { since, .. }) = self.playing else { return 0.0 };
        ((RING + RING_FADE - (S::now() - since).abs()) / RING_FADE).clamp(0.0, 1.0) as f32
    }

    /// Returns whether it is in the middle of doing so.
    fn end_ring(&mut self) -> bool {
        let Some(slot) = self.ringing.filter(|_| self.ring() < 1.0) else { return false };
        self.send_music_volume();
        if self.ring() == 0.0 {
            self.ringing = None;
            self.send(slot, Command::Stop);
            self.unload(slot);
        }
        true
    }

    /// Returns whether a tune is still worth waiting for.
    fn start_tune(&mut self) -> bool {
        let Some(tune) = self.audible_tune() else { return false };
        let slot = self.next_slot(tune);
        if !self.is_ready(slot) {
            return Self::is_within(PATIENCE, self.waiting_since);
        }
        // A recording begins at a zero crossing, so it needs no fade.
        let bookmark = &mut self.bookmarks[tune as usize];
        bookmark.sections_begun += usize::from(bookmark.seconds.is_some());
        let due = self.playing.and_then(|before| Some(before.since + before.seconds?));
        let since = due.filter(|&due| Self::is_within(ON_THE_BEAT, due)).unwrap_or(S::now());
        let before = self.playing.replace(Playing { tune, slot, since, seconds: bookmark.seconds });
        self.ringing = before.map(|before| before.slot);
        if before.is_none() {
            self.faded = 0.0;
        }
        self.send(slot, Command::Play(self.music_gain * (1.0 - self.faded)));
        false
    }

    fn send_music_volume(&mut self) {
        let gain = self.music_gain * (1.0 - self.faded);
        if let Some(Playing { slot, .. }) = self.playing {
            self.send(slot, Command::SetVolume(gain));
        }
        if let Some(slot) = self.ringing {
            self.send(slot, Command::SetVolume(gain * self.ring()));
        }
    }
}
