//! The list of the files that builds wrote, kept in the output folder. Anybody may have edited it.

use std::{fmt::Write, path::Path};

use crate::project::input;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub path: String,
    pub content_hash: u64,
    /// Zero for a file that has to be rendered to know its content.
    pub recipe: u64,
}

/// Passes over a line that makes no sense, or that names a file which no build writes.
pub fn read(file: &Path) -> Vec<Entry> {
    let is_plain_file = file.symlink_metadata().is_ok_and(|found| found.is_file());
    let bytes = is_plain_file.then(|| input::read_bytes(file, input::REPORT_LIMIT).ok()).flatten().unwrap_or_default();
    let entry = |line: &str| {
        let mut parts = line.splitn(3, ' ');
        let mut hash = || u64::from_str_radix(parts.next()?, 16).ok();
        let (content_hash, recipe) = (hash()?, hash()?);
        Some(Entry { path: parts.next().filter(|path| could_be_ours(path))?.to_owned(), content_hash, recipe })
    };
    input::decode(&bytes).lines().filter_map(entry).collect()
}

pub fn to_text<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let mut text = String::from("# The files that gpuspec wrote here: content hash, recipe hash, path.\n");
    for Entry { path, content_hash, recipe } in entries {
        let _ = writeln!(text, "{content_hash:016x} {recipe:016x} {path}");
    }
    text
}

/// This rules out `..`, `.git` and absolute paths, on every system.
fn could_be_ours(path: &str) -> bool {
    path != "CNAME"
        && !path.contains(['\\', ':'])
        && path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
}
