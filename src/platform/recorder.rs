//! `--record`: a run's text, written as play goes, so that the file is always a whole replay.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    path::Path,
};

pub struct Recorder {
    file: File,
    /// What `show` last left in the file.
    shown: Vec<u8>,
}

impl Recorder {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { file: File::create(path)?, shown: Vec::new() })
    }

    /// For `sim`, which only ever adds to its run.
    pub fn append(&mut self, text: &str) -> io::Result<()> {
        self.file.write_all(text.as_bytes())
    }

    /// For the window, whose last wait grows and whose runs restart: makes the file hold `text`,
    /// all of `Run::to_text`, by writing only what differs.
    pub fn show(&mut self, text: &str) -> io::Result<()> {
        let same = self.shown.iter().zip(text.bytes()).take_while(|(old, new)| *old == new).count();
        if same < self.shown.len() {
            self.file.seek(SeekFrom::Start(same as u64))?;
        }
        // Blank lines cover a longer old text until it is cut off, in case the game is killed between.
        let mut tail = text.as_bytes()[same..].to_vec();
        tail.resize(self.shown.len().max(text.len()) - same, b'\n');
        self.file.write_all(&tail)?;
        if text.len() < self.shown.len() {
            self.file.set_len(text.len() as u64)?;
            self.file.seek(SeekFrom::End(0))?;
        }
        self.shown = text.into();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_follows_the_text_as_it_grows_changes_and_restarts() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run");
        let mut recorder = Recorder::create(&path).unwrap();
        for text in
            ["a\n", "a\nwait 99.5\n", "a\nwait 116\n", "a\nwait 116\n", "a\nwait 116\nup\n", "b\n", "b\nup\n"]
        {
            recorder.show(text).unwrap();
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}
