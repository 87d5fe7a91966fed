//! The device tests run again in a child process, with an ALSA configuration of their own.

use std::f64::consts::TAU;
use std::io::Read;
use std::path::Path;
use std::process::{self, Output};
use std::time::{Duration, Instant};

use super::*;
use crate::sound::speaker::{Recording, Speaker, Status, LOOP_UNIT, RATE};

const CHILD: &str = "GRIDTALES_SPEAKER_TEST";

/// A whole number of cycles to the loop, so that it has no seam of its own.
fn tone(cycles: usize, length: usize) -> Vec<[f32; 2]> {
    let at = |frame| (0.5 * (TAU * (cycles * frame) as f64 / length as f64).cos()) as f32;
    (0..length).map(|frame| [at(frame), -at(frame)]).collect()
}

fn record(frames: &[[f32; 2]]) -> Recording {
    let mut recording = Recording::new(RATE, frames.len());
    frames.iter().for_each(|&frame| recording.push(frame));
    recording
}

fn greatest_difference(a: &[[f32; 2]], b: &[[f32; 2]]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

fn start_a_loop() -> Device {
    let mut speaker = Device::open();
    speaker.send(0, Command::Load { recording: record(&tone(90, 3 * LOOP_UNIT)), looped: true });
    speaker.send(0, Command::Play(1.0));
    speaker
}

fn wait_for(speaker: &Device, status: Status) {
    let start = Instant::now();
    while speaker.status() != status {
        assert!(start.elapsed() < Duration::from_secs(60), "still {:?}", speaker.status());
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// In the parent, runs the test `name` in a child and checks that only the test harness spoke.
fn with_alsa(name: &str, configuration: &str, test: fn(&Path)) {
    if let Some(folder) = std::env::var_os(CHILD) {
        return test(Path::new(&folder));
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("alsa.conf"), configuration).unwrap();
    let Output { status, stdout, stderr } = process::Command::new(std::env::current_exe().unwrap())
        .args([&format!("platform::speaker::tests::{name}"), "--exact", "--nocapture", "--quiet"])
        .current_dir(folder.path())
        .env(CHILD, folder.path())
        .env("ALSA_CONFIG_PATH", folder.path().join("alsa.conf"))
        .output()
        .unwrap();
    let stdout = String::from_utf8_lossy(&stdout);
    assert_eq!(String::from_utf8_lossy(&stderr), "");
    assert!(status.success() && stdout.trim().starts_with("running 1 test\n.\ntest result: ok"), "{stdout}");
}

fn falls_silent(_: &Path) {
    let mut speaker = Device::open();
    wait_for(&speaker, Status::Absent);
    speaker.send(0, Command::Load { recording: record(&tone(9, 900)), looped: false });
    for command in [Command::Play(1.0), Command::SetVolume(0.5), Command::Stop, Command::Unload] {
        speaker.send(0, command);
    }
    std::thread::sleep(Duration::from_millis(100));
    assert_eq!(speaker.status(), Status::Absent);
}

#[test]
fn no_device_prints_nothing() {
    with_alsa("no_device_prints_nothing", "", falls_silent);
}

#[test]
fn a_dying_mixer_prints_nothing() {
    // This device opens, then refuses the floating-point samples that quad-snd insists on.
    let device = "pcm.default { type linear slave { pcm { type null } format S16_LE } }";
    with_alsa("a_dying_mixer_prints_nothing", device, falls_silent);
}

#[test]
fn a_loop_reaches_the_device_unbroken() {
    let device = "pcm.default { type file slave.pcm { type null } file \"pipe\" format raw }";
    with_alsa("a_loop_reaches_the_device_unbroken", device, |folder| {
        assert!(process::Command::new("mkfifo").arg(folder.join("pipe")).status().unwrap().success());
        let speaker = start_a_loop();
        wait_for(&speaker, Status::Open);
        assert!(speaker.is_decoded(0));
        let mut pipe = std::io::BufReader::new(std::fs::File::open(folder.join("pipe")).unwrap());
        let mut sample = || {
            let mut bytes = [0; 4];
            pipe.read_exact(&mut bytes).unwrap();
            f32::from_le_bytes(bytes)
        };
        let frames = std::iter::repeat_with(|| [sample(), sample()]).take(100_000_000);
        let three_loops = tone(3 * 90, 3 * 2 * 3 * LOOP_UNIT);
        let heard: Vec<_> = frames.skip_while(|frame| frame[0] == 0.0).take(three_loops.len()).collect();
        assert!(greatest_difference(&heard, &three_loops) < 0.001);
        // Closing the pipe would make the mixer spin on errors until the process ends.
        std::mem::forget(pipe);
    });
}

#[test]
fn doubling_the_rate_keeps_a_tone_pure_across_the_seam() {
    for hertz in [50, 1000, 7000] {
        let doubled = resample::double_rate(&tone(hertz, RATE)).frames();
        assert!(greatest_difference(&doubled, &tone(hertz, 2 * RATE)) < 0.001, "{hertz} Hz");
    }
}

#[test]
fn a_hushed_seam_is_silent_for_one_buffer_and_leaves_the_rest() {
    let (whole, mut hushed) = (tone(440, RATE), tone(440, RATE));
    resample::hush_seam(&mut hushed);
    assert!(hushed[..RATE / 100].iter().chain(hushed.last()).all(|frame| *frame == [0.0; 2]));
    assert_eq!(hushed[RATE / 30..RATE - RATE / 30], whole[RATE / 30..RATE - RATE / 30]);
}

#[test]
#[ignore = "a benchmark"]
fn bench_handing_over_a_tune() {
    let frames = tone(9000, 40 * RATE);
    let milliseconds = |start: Instant| start.elapsed().as_secs_f64() * 1000.0;
    let (mut speaker, recording) = (Device::open(), record(&frames));
    let start = Instant::now();
    speaker.send(0, Command::Load { recording, looped: true });
    println!("sound, handing over 40 s, on the frame: {:.3} ms", milliseconds(start));
    let start = Instant::now();
    std::hint::black_box(resample::double_rate(&frames));
    println!("sound, resampling 40 s, off the frame: {:.1} ms", milliseconds(start));
}
