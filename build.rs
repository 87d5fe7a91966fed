//! Reads the palettes and the scenes, so that a mistake in them fails the build. Copies `assets/` and `levels/`
//! to where `embedded!` reads them, without their comments, which would add 15 KB to the page.

// For the code that nanoserde derives.
#![allow(clippy::question_mark)]

#[path = "src/art/scene_file.rs"]
mod scene_file;

use nanoserde::{DeRon, SerBin};
use scene_file::{Framing, Scene};
use std::{collections::BTreeMap, env, fs, io, path::Path};

type Rgba = [u8; 4];

#[derive(DeRon)]
struct SceneFile {
    /// For those of its scenes that have none.
    framing: Option<Framing>,
    scenes: BTreeMap<String, Scene>,
}

/// In these, a line that begins with `# ` is a comment. In a font or a scroll's text, it is not.
const COMMENTED: [&str; 10] = [
    "assets/locales",
    "assets/sprites",
    "assets/tunes",
    "levels/course.toml",
    "levels/forest",
    "levels/forest.toml",
    "levels/maze",
    "levels/moonlight.toml",
    "levels/ninja",
    "levels/trails.toml",
];

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("palette.rs"), palette())?;
    fs::write(Path::new(&out).join("scenes.bin"), scenes())?;
    for folder in ["assets", "levels"] {
        println!("cargo:rerun-if-changed={folder}");
        let copy_of_folder = Path::new(&out).join(folder);
        if copy_of_folder.exists() {
            fs::remove_dir_all(copy_of_folder)?;
        }
        copy(Path::new(folder), Path::new(&out))?;
    }
    Ok(())
}

fn copy(path: &Path, out: &Path) -> io::Result<()> {
    if path.is_dir() {
        fs::create_dir(out.join(path))?;
        return fs::read_dir(path)?.try_for_each(|entry| copy(&entry?.path(), out));
    }
    let is_commented = COMMENTED.iter().any(|commented| path.starts_with(commented));
    let bytes = fs::read(path)?;
    // A comment leaves its line end, so that a fault in a file names the right line.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let kept = lines.map(|line| if is_commented && line.starts_with(b"# ") { b"\n" } else { line });
    fs::write(out.join(path), kept.collect::<Vec<_>>().concat())
}

/// In the order of their names.
fn scenes() -> Vec<u8> {
    let mut scenes = BTreeMap::new();
    let paths = fs::read_dir("assets/scenes").expect("there are scenes").flatten().map(|entry| entry.path());
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")) {
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let file = SceneFile::deserialize_ron(&text)
            .unwrap_or_else(|error| panic!("{}, line {}: {:?}", path.display(), error.line + 1, error.msg));
        for (name, mut scene) in file.scenes {
            scene.framing = scene.framing.or(file.framing.clone());
            assert!(scenes.insert(name.clone(), scene).is_none(), "two scenes are called {name}");
        }
    }
    Vec::from_iter(scenes).serialize_bin()
}

/// The words of each line that is neither blank nor a comment.
fn rows(path: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

fn value(row: &[String], known: &[(&str, Rgba)]) -> Option<Rgba> {
    let text = row.get(1)?;
    let (name, percent) = text.split_once('@').unwrap_or((text, "100"));
    let [r, g, b, a] = match known.iter().find(|color| color.0 == name) {
        Some(color) => color.1,
        None if name.len() == 6 => (u32::from_str_radix(name, 16).ok()? << 8 | 0xff).to_be_bytes(),
        None if name.len() == 8 => u32::from_str_radix(name, 16).ok()?.to_be_bytes(),
        None => return None,
    };
    Some([r, g, b, u8::try_from(u32::from(a) * percent.parse::<u32>().ok()? / 100).ok()?])
}

/// The Rust that `art/color.rs` includes.
fn palette() -> String {
    let (usual, contrast) = (rows("assets/palette.txt"), rows("assets/palette_contrast.txt"));
    let read = |row: &[String], known: &[(&str, Rgba)]| {
        value(row, known).unwrap_or_else(|| panic!("the palette's line `{}` gives no colour", row.join(" ")))
    };
    let (mut known, mut symbols) = (Vec::new(), Vec::new());
    for row in &usual {
        let rgba = read(row, &known);
        known.push((row[0].as_str(), rgba));
        symbols.extend(row.get(2).map(|symbol| (symbol.as_bytes()[0], rgba)));
    }
    for row in &contrast {
        assert!(known.iter().any(|color| color.0 == row[0]), "palette.txt has no colour called {}", row[0]);
    }
    known.sort();

    let (mut constants, mut names) = (String::new(), String::new());
    for &(name, rgba) in &known {
        let changed = contrast.iter().find(|row| row[0] == name).map_or(rgba, |row| read(row, &known));
        constants += &format!("pub const {}: Self = Self([{rgba:?}, {changed:?}]);\n", name.to_uppercase());
        names += &format!("({name:?}, Color::{}),\n", name.to_uppercase());
    }
    format!(
        "impl Color {{\n{constants}}}\n\
         pub const NAMED: &[(&str, Color)] = &[\n{names}];\n\
         pub const SYMBOLS: &[(u8, [u8; 4])] = &{symbols:?};\n"
    )
}
