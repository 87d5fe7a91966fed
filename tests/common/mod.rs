//! Running the real binary.

pub mod chase;
pub mod desktop;

use serde_json::Value;
use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
};

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridtales");
/// The caps are on processor time, which a busy machine does not stretch, and on address space.
const CAPS: &str = "ulimit -t 20; ulimit -v 200000; exec \"$0\" \"$@\"";

#[derive(Debug)]
pub struct Ended {
    /// `None` if a signal ended it, as a cap does.
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ended {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.err);
        self
    }

    pub fn states(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    pub fn last(&self) -> Value {
        self.states().pop().expect("a line of JSON")
    }

    #[track_caller]
    pub fn refuses_with(self, words: &[&str]) {
        let err = self.exits(2).err;
        assert!(words.iter().all(|word| err.contains(word)), "{words:?} in {err}");
    }
}

/// The binary, with no display, under caps on memory and time.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", CAPS, BINARY]).args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs it with `chunks` on stdin, for as long as it takes them.
pub fn stream(mut command: Command, chunks: impl Iterator<Item: AsRef<[u8]>> + Send) -> Ended {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || chunks.map(|chunk| stdin.write_all(chunk.as_ref())).find(Result::is_err));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn feed(arguments: &[&str], input: impl AsRef<[u8]>) -> Ended {
    stream(command(arguments), [input.as_ref()].into_iter())
}

pub fn run(arguments: &[&str]) -> Ended {
    feed(arguments, "")
}

/// A file of the repository.
pub fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).expect(path)
}

/// A folder that is removed when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Default for Scratch {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Scratch {
    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

/// The strings of a JSON array, a line each.
pub fn lines(list: &Value) -> String {
    list.as_array().unwrap().iter().map(|item| format!("{}\n", item.as_str().unwrap())).collect()
}
