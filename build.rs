//! Makes Cargo notice edits to the embedded files, fingerprints the program for incremental site
//! builds, and sets how it is linked.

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
    // minify-html's table of entities is 10 MB of pointers. In a position-independent program the
    // loader rewrites them all at each start, which takes a quarter of a query's time.
    if std::env::var("TARGET")?.ends_with("-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    Ok(())
}
