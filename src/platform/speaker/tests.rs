//! The device tests run again in a child process, with an ALSA configuration of their own.

use std::f64::consts::TAU;
use std::io::Read;
use std::path::Path;
use std::process::{self, Output};
use std::time::{Duration, Instant};

use super::*;
use crate::sound::speaker::{Command, Recording, Speaker, Status, LOOP_UNIT, RATE};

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
fn a_device_that_refuses_our_sound_prints_nothing() {
    let device = "pcm.default { type multi slaves.a { pcm { type null } channels 1 } bindings.0 { slave a channel 0 } }";
    with_alsa("a_device_that_refuses_our_sound_prints_nothing", device, falls_silent);
}

/// Makes a pipe the default device. Closing it makes every write fail, as unplugging a card does.
fn plug_in(folder: &Path, name: &str) -> impl Iterator<Item = [f32; 2]> {
    assert!(process::Command::new("mkfifo").arg(folder.join(name)).status().unwrap().success());
    let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file \"{name}\" format raw }}");
    std::fs::write(folder.join("alsa.conf"), device).unwrap();
    let (path, (sender, opened)) = (folder.join(name), std::sync::mpsc::channel());
    std::thread::spawn(move || sender.send(std::fs::File::open(path).unwrap()));
    let mut pipe = std::io::BufReader::new(opened.recv_timeout(Duration::from_secs(60)).unwrap());
    let mut sample = move || {
        let mut bytes = [0; 2];
        pipe.read_exact(&mut bytes).unwrap();
        f32::from(i16::from_le_bytes(bytes)) / 32768.0
    };
    std::iter::repeat_with(move || [sample(), sample()]).take(10_000_000)
}

#[test]
fn a_loop_reaches_the_device_unbroken() {
    with_alsa("a_loop_reaches_the_device_unbroken", "", |folder| {
        let _speaker = start_a_loop();
        let three_loops = tone(3 * 90, 3 * 2 * 3 * LOOP_UNIT);
        let frames = plug_in(folder, "pipe").skip_while(|frame| frame[0] == 0.0);
        let heard: Vec<_> = frames.take(three_loops.len()).collect();
        assert!(greatest_difference(&heard, &three_loops) < 0.001);
    });
}

#[test]
fn the_tune_follows_devices_that_come_and_go_and_missed_effects_do_not() {
    with_alsa("the_tune_follows_devices_that_come_and_go_and_missed_effects_do_not", "", |folder| {
        let open_files = || std::fs::read_dir("/proc/self/fd").unwrap().count();
        let mut speaker = start_a_loop();
        speaker.send(0, Command::SetVolume(0.5));
        speaker.send(1, Command::Load { recording: record(&tone(9, 900)), looped: false });
        wait_for(&speaker, Status::Absent);
        let files_at_first = open_files();
        for device in ["headphones", "speakers"] {
            speaker.send(1, Command::Play(1.0));
            let mut frames = plug_in(folder, device).skip_while(|frame| frame[0] == 0.0);
            let peak = frames.by_ref().take(RATE).map(|frame| frame[0]).fold(0.0, f32::max);
            assert!((peak - 0.25).abs() < 0.001, "{peak} on the {device}");
            assert_eq!(speaker.status(), Status::Open);
            std::fs::write(folder.join("alsa.conf"), "").unwrap();
            drop(frames);
            wait_for(&speaker, Status::Absent);
            assert_eq!(open_files(), files_at_first);
        }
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
