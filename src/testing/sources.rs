//! The code that ships, read as tokens, for the checks that span all of it.

use proc_macro2::{TokenStream, TokenTree};
use std::path::Path;

pub struct Source {
    /// From `src/`.
    pub name: String,
    /// Without its tests and comments.
    pub text: String,
}

pub fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            let stem = path.file_stem().unwrap().to_string_lossy();
            if ["tests", "testing", "bench"].contains(&&*stem) {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else if name.ends_with(".rs") {
                let text = std::fs::read_to_string(&path).unwrap();
                let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
                let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
                sources.push(Source { name, text: code.join("\n") });
            }
        }
    }
    sources
}

impl Source {
    fn tokens(&self) -> TokenStream {
        self.text.parse().unwrap_or_else(|error| panic!("{}: {error}", self.name))
    }

    /// Its string literals, as written.
    pub fn strings(&self) -> Vec<String> {
        let (mut streams, mut strings) = (vec![self.tokens()], Vec::new());
        while let Some(stream) = streams.pop() {
            for token in stream {
                match token {
                    TokenTree::Group(group) => streams.push(group.stream()),
                    TokenTree::Literal(literal) => strings.extend(
                        literal.to_string().strip_prefix('"').map(|rest| rest[..rest.len() - 1].into()),
                    ),
                    _ => {}
                }
            }
        }
        strings
    }

    /// Its module's path from the crate's root.
    pub fn module(&self) -> Vec<String> {
        let parts = self.name.trim_end_matches(".rs").split('/');
        parts.filter(|part| !["mod", "main"].contains(part)).map(str::to_owned).collect()
    }

    /// Each path in it that begins with `crate` or `super`, from the crate's root.
    pub fn paths(&self) -> Vec<Vec<String>> {
        let mut paths = Vec::new();
        collect_paths(self.tokens(), &[], &mut paths);
        paths.retain(|path| ["crate", "super"].contains(&path[0].as_str()) && path.len() > 1);
        let resolve = |path: Vec<String>| {
            path.into_iter().fold(self.module(), |mut resolved, part| {
                match part.as_str() {
                    "crate" => resolved.clear(),
                    "super" => drop(resolved.pop()),
                    _ => resolved.push(part),
                }
                resolved
            })
        };
        paths.into_iter().map(resolve).collect()
    }
}

/// `prefix` is what stands before the braces of a `use`.
fn collect_paths(stream: TokenStream, prefix: &[String], paths: &mut Vec<Vec<String>>) {
    let (mut path, mut colons) = (Vec::new(), 0);
    for token in stream {
        if matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ':') {
            colons += 1;
            continue;
        }
        if std::mem::take(&mut colons) != 2 && !path.is_empty() {
            paths.push(std::mem::take(&mut path));
        }
        match token {
            TokenTree::Ident(name) if path.is_empty() => path = [prefix, &[name.to_string()]].concat(),
            TokenTree::Ident(name) => path.push(name.to_string()),
            TokenTree::Group(group) => collect_paths(group.stream(), &std::mem::take(&mut path), paths),
            _ => {}
        }
    }
    paths.extend(Some(path).filter(|path| !path.is_empty()));
}

/// Whether `pattern`, as `format!` takes it, could give `name`. Each `{}` stands for text with no dot.
pub fn fits(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else { return pattern == name };
    let (Some(name), Some((_, rest))) = (name.strip_prefix(start), rest.split_once('}')) else {
        return false;
    };
    (0..=name.find('.').unwrap_or(name.len()))
        .any(|length| name.get(length..).is_some_and(|end| fits(rest, end)))
}
