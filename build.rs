//! Copies the texts that the program embeds without their comments, which players need not download.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    for folder in ["assets/locales", "assets/sprites", "assets/tunes", "levels"] {
        println!("cargo::rerun-if-changed={folder}");
        copy_without_comments(Path::new(folder), Path::new(&out))?;
    }
    Ok(())
}

fn copy_without_comments(path: &Path, out: &Path) -> io::Result<()> {
    if path.is_dir() {
        fs::create_dir_all(out.join(path))?;
        return fs::read_dir(path)?.try_for_each(|entry| copy_without_comments(&entry?.path(), out));
    }
    if !path.extension().is_some_and(|extension| extension == "txt" || extension == "toml") {
        return Ok(());
    }
    // A row of a map may begin with `#` too, but never with a space after it.
    let text = fs::read_to_string(path)?;
    let kept = text.lines().filter(|line| *line != "#" && !line.starts_with("# "));
    fs::write(out.join(path), kept.flat_map(|line| [line, "\n"]).collect::<String>())
}
