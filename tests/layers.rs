//! Checks that the folders of `src` depend on each other in one direction only.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A module may use only those that come after it here, so no circle is possible.
const LAYERS: [&str; 17] = [
    "fuzzing",
    "command",
    "http",
    "config",
    "workflows",
    "files",
    "store",
    "tournaments",
    "leagues",
    "analysis",
    "centre",
    "lanes",
    "matches",
    "games",
    "values",
    "scoring",
    "parsing",
];
/// Every module may use this one, and it may use none.
const BOTTOM: &str = "error";

fn rank(module: &str) -> Option<usize> {
    LAYERS.iter().chain([&BOTTOM]).position(|layer| *layer == module)
}

/// The top-level modules that a source file names. `depth` is how many `super::` lead from the file
/// to the crate's root.
fn modules_used(source: &str, depth: usize) -> Vec<String> {
    // Unit tests may use whatever they need to set up a case.
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or(source);
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = String::from_iter(lines.flat_map(|line| [line, "\n"]));
    let code = code.replace(&"super::".repeat(depth), "crate::");
    code.split("crate::").skip(1).flat_map(first_segments).map(module_of).collect()
}

/// The first name of a path, or of each path in a group such as `{games::Play, values::{Name, Time}}`.
fn first_segments(path: &str) -> Vec<&str> {
    fn name(text: &str) -> &str {
        let mut words =
            text.trim_start().split(|next: char| !next.is_alphanumeric() && next != '_');
        words.next().unwrap_or_default()
    }
    if !path.starts_with('{') {
        return vec![name(path)];
    }
    let mut names = Vec::new();
    let mut open_braces = 0;
    for (index, character) in path.char_indices() {
        open_braces += i32::from(character == '{') - i32::from(character == '}');
        if open_braces == 0 {
            break;
        }
        if open_braces == 1 && matches!(character, '{' | ',') {
            names.push(name(&path[index + 1..]));
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// The crate's root exports a few types, which stand for the modules that define them.
fn module_of(name: &str) -> String {
    match name {
        "Error" => "error",
        "Config" => "config",
        "Server" | "StartError" => "http",
        module => module,
    }
    .into()
}

fn rust_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(rust_files(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    Ok(files)
}

/// What is wrong with one file, whose path is relative to `src`.
fn faults(path: &Path, source: &str) -> Vec<String> {
    let module_path = path.with_extension("");
    let parts = Vec::from_iter(module_path.iter().flat_map(|part| part.to_str()));
    if matches!(parts[..], ["lib" | "main"] | [.., "tests"]) {
        return Vec::new();
    }
    let Some(own_rank) = rank(parts[0]) else {
        return vec![format!("{} is not in LAYERS", parts[0])];
    };
    let depth = parts.iter().filter(|part| **part != "mod").count();
    modules_used(source, depth)
        .into_iter()
        .filter(|used| rank(used).is_none_or(|rank| rank < own_rank))
        .map(|used| format!("{} uses {used}, which is not below it", path.display()))
        .collect()
}

#[test]
fn every_folder_uses_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = rust_files(&src).unwrap();
    assert!(files.len() > LAYERS.len());
    let found = Vec::from_iter(files.iter().flat_map(|file| {
        faults(file.strip_prefix(&src).unwrap(), &fs::read_to_string(file).unwrap())
    }));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_way_of_reaching_upwards_is_found() {
    for (path, source) in [
        ("matches/record.rs", "use crate::leagues::Season;"),
        ("matches/record.rs", "use crate::{games::{Play, Stop}, leagues::Season};"),
        ("matches/record.rs", "use crate::{\n    error::Result,\n    leagues,\n};"),
        ("matches/record.rs", "fn week() { crate::leagues::week_of(owner) }"),
        ("matches/record.rs", "use super::super::leagues::Season;"),
        ("matches/mod.rs", "use super::leagues::Season;"),
        ("store/mod.rs", "use crate::Config;"),
        ("error/mod.rs", "use crate::values::Name;"),
        ("clubs/mod.rs", ""),
    ] {
        assert_eq!(faults(Path::new(path), source).len(), 1, "{path}: {source}");
    }
    let allowed =
        "//! See `crate::leagues`.\nuse super::Side;\nuse crate::{games::{Play, Stop}, Error};";
    assert_eq!(faults(Path::new("matches/record.rs"), allowed), [""; 0]);
}
