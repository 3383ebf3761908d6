//! Makes Cargo notice edits to the embedded files, and fingerprints the program for rebuilds.

use std::{error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["src", "data", "templates", "static", "starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    for entry in walkdir::WalkDir::new("src").sort_by(|a, b| a.file_name().cmp(b.file_name())) {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "rs") {
            // Git may check the same source out with either line ending.
            hasher.update(fs::read_to_string(entry.path())?.replace('\r', "").as_bytes());
        }
    }
    println!("cargo::rustc-env=GPUSPEC_SOURCE_HASH={:016x}", hasher.digest());
    Ok(())
}
