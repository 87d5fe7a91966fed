//! The real window, on an X server of its own, played by real key presses.
//! Nothing here sleeps and hopes: it waits for what `--record` shows, however busy the machine is.

use super::{run, Scratch, BINARY};
use serde_json::Value;
use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard},
    thread::sleep,
    time::{Duration, Instant},
};

const CRC_32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

const PATIENCE: Duration = Duration::from_secs(60);
/// A new screen ignores, for a little less than this, the key that was just pressed.
const PRESS_GUARD: Duration = Duration::from_millis(450);
/// Drawing without a graphics card takes a whole core, so one window is open at a time.
static TURN: Mutex<()> = Mutex::new(());

/// A save's text, from its records without their checksums.
pub fn sealed_save(bodies: impl Iterator<Item = String>) -> String {
    let lines: String =
        bodies.map(|body| format!("{:08x} {body}\n", CRC_32.checksum(body.as_bytes()))).collect();
    let text = format!("gridtales save 1\n{lines}");
    format!("{text}end {:08x}\n", CRC_32.checksum(text.as_bytes()))
}

/// Killed when dropped.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
    server: Process,
    display: String,
    pub files: Scratch,
    /// What starts the game.
    pub program: Vec<String>,
    /// For every client.
    pub environment: Vec<(&'static str, String)>,
    _turn: MutexGuard<'static, ()>,
}

impl Default for Desktop {
    fn default() -> Self {
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let files = Scratch::default();
        // The server picks a free display number, and prints it once it is ready.
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 640x480x24 -noreset -nolisten tcp -r -fbdir".split(' '));
        xvfb.arg(files.path(""));
        let mut server = Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().expect("a display").unwrap();
        fs::create_dir(files.path("data")).unwrap();
        Self {
            game: None,
            server,
            display: format!(":{number}"),
            files,
            program: vec![BINARY.into()],
            environment: Vec::new(),
            _turn: turn,
        }
    }
}

impl Desktop {
    /// Runs an X client, such as `xdotool`.
    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.client(program).args(arguments).output().expect(program);
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn start_tool(&self, program: &str, arguments: &[&str]) -> Process {
        Process(self.client(program).args(arguments).stderr(Stdio::null()).spawn().expect(program))
    }

    fn client(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.envs(self.environment.iter().cloned());
        command
    }

    pub fn start_window_manager(&mut self) -> Process {
        let ready = self.files.path("manager is ready");
        let manager = self.start_tool("openbox", &["--sm-disable", "--startup", &format!("touch '{ready}'")]);
        self.wait_for("the window manager", |_| fs::metadata(&ready).ok());
        manager
    }

    /// Starts the game in a small window, which is quick to draw, and gives it the keyboard.
    pub fn open(&mut self, arguments: &[&str]) {
        let window = self.launch(arguments);
        self.tool("xdotool", &["windowsize", &window, "480", "440", "windowfocus", "--sync", &window]);
    }

    pub fn play(&mut self, game: &[&str]) {
        self.open(&[&["play"], game].concat());
    }

    /// Opens the story's first level, past the cards that introduce what is new in it.
    pub fn play_ninja(&mut self) {
        self.play(&["ninja", "1"]);
        // On a card Space turns the page, and in play it waits, which Z takes back.
        let mut undo = Vec::new();
        self.wait_for("the cards to be read", |desktop| {
            undo.push("z");
            desktop.press(&["space"]);
            sleep(PRESS_GUARD);
            desktop.state().filter(|state| state["turn"] != 0)
        });
        self.press(&undo);
        self.wait_for_state("the waits to be undone", |state| state["turn"] == 0);
    }

    /// Starts the game with no sound device. Returns its window.
    pub fn launch(&mut self, arguments: &[&str]) -> String {
        self.kill();
        let mut command = self.client(&self.program[0]);
        command.args(&self.program[1..]).args(arguments).args([
            "--lang",
            "en",
            "--data-dir",
            &self.files.path("data"),
        ]);
        if arguments.first() == Some(&"play") {
            let _ = fs::remove_file(self.files.path("run"));
            command.args(["--record", &self.files.path("run")]);
        }
        command
            .env("ALSA_CONFIG_PATH", self.files.file("no sound devices.conf", ""))
            .env("HOME", self.files.path("data"))
            .env("LP_NUM_THREADS", "0");
        let log = File::create(self.files.path("log")).unwrap();
        command.stdout(log.try_clone().unwrap()).stderr(log);
        self.game = Some(Process(command.spawn().unwrap()));
        self.wait_for("the window", Self::window)
    }

    pub fn window(&self) -> Option<String> {
        let found = self.tool("xdotool", &["search", "--onlyvisible", "--name", "^Gridtales$"]);
        found.lines().next().map(str::to_owned)
    }

    /// Ends the game with no warning, and sees that it had printed nothing.
    pub fn kill(&mut self) {
        if self.game.take().is_some() {
            assert_eq!(self.log(), "");
            self.wait_for("the window to go", |desktop| desktop.window().is_none().then_some(()));
        }
    }

    /// Stops the game while `act` runs, so that all of its events are waiting together.
    pub fn while_stopped(&self, act: impl FnOnce()) {
        let game = self.game.as_ref().unwrap().0.id();
        self.tool("sh", &["-c", &format!("kill -STOP {game}")]);
        act();
        self.tool("sh", &["-c", &format!("kill -CONT {game}")]);
    }

    /// The screen's pixels.
    pub fn picture(&self) -> Vec<u8> {
        let mut file = fs::read(self.files.path("Xvfb_screen0")).unwrap();
        file.split_off(file.len() - 640 * 480 * 4)
    }

    /// Nanoseconds, over all of the game's threads.
    pub fn processor_time(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.game.as_ref().unwrap().0.id())).unwrap();
        let times =
            threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        times.map(|times| times.split(' ').next().unwrap().parse::<u64>().unwrap()).sum()
    }

    /// Waits until the game has done nothing at all for a while.
    pub fn wait_for_rest(&mut self) {
        self.wait_for("the game to rest", |desktop| {
            let before = desktop.processor_time();
            sleep(Duration::from_millis(300));
            (desktop.processor_time() == before).then_some(())
        });
    }

    /// A file of the game's under `/proc`.
    pub fn process_file(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.game.as_ref().unwrap().0.id())).unwrap()
    }

    fn log(&self) -> String {
        fs::read_to_string(self.files.path("log")).unwrap_or_default()
    }

    /// Presses keys by their X names or codes, with no pause between.
    pub fn press(&self, keys: &[&str]) {
        self.tool("xdotool", &[&["key", "--delay", "0"], keys].concat());
    }

    pub fn type_text(&self, text: &str) {
        self.tool("xdotool", &["type", "--delay", "0", "--", text]);
    }

    /// The game as `--record` has it so far.
    pub fn state(&self) -> Option<Value> {
        run(&["replay", &self.files.path("run"), "--json"]).states().pop()
    }

    pub fn recorded(&self) -> String {
        fs::read_to_string(self.files.path("run")).unwrap_or_default()
    }

    /// The recorded run's lines of input.
    pub fn inputs(&self) -> Vec<String> {
        self.recorded().lines().skip_while(|line| *line != "[inputs]").skip(1).map(String::from).collect()
    }

    /// All the keys of a recorded maze.
    pub fn typed(&self) -> String {
        self.inputs().iter().filter_map(|line| line.strip_prefix("keys ")).collect()
    }

    /// The run that the save holds under the first key that begins with `key`.
    pub fn saved_run(&self, key: &str) -> Option<String> {
        let read = |name| fs::read_to_string(self.files.path(name)).unwrap_or_default();
        let save = read("data/save.recent.txt") + &read("data/save.txt");
        let line =
            save.lines().find(|line| line.split(' ').nth(1).is_some_and(|name| name.starts_with(key)))?;
        Some(line[line.find("gridtales run")?..line.len() - 1].replace("\\n", "\n"))
    }

    pub fn saved_state(&self, key: &str) -> Option<Value> {
        run(&["replay", &self.files.file("saved run", self.saved_run(key)?), "--json"]).states().pop()
    }

    /// Makes a save of these keys and values, which are in order.
    pub fn prepare_save(&self, records: &[(&str, &str)]) {
        let bodies = records.iter().map(|(key, text)| format!("{key} 1 set \"{text}\""));
        self.files.file("data/save.txt", sealed_save(bodies));
    }

    #[track_caller]
    pub fn wait_for_size(&mut self, size: &str) {
        self.wait_for(size, |desktop| {
            desktop.tool("xdotool", &["getwindowgeometry", &desktop.window()?]).contains(size).then_some(())
        });
    }

    #[track_caller]
    pub fn wait_for_state(&mut self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        self.wait_for(what, |desktop| desktop.state().filter(&wanted))
    }

    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            let ended = self
                .game
                .iter_mut()
                .chain([&mut self.server])
                .find_map(|process| process.0.try_wait().unwrap());
            let failed = ended.is_some() || start.elapsed() > PATIENCE;
            assert!(!failed, "waited in vain for {what} ({ended:?})\n{}\n{}", self.log(), self.recorded());
            sleep(Duration::from_millis(10));
        }
    }
}
