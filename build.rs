//! Makes Cargo notice edits to the embedded files, fingerprints the program for incremental site
//! builds, parses the stock YAML, and sets how the program is linked.

#[path = "src/profile/yaml.rs"]
mod yaml;

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

use xxhash_rust::xxh3::xxh3_64;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    for folder in ["src", "data", "templates", "static", "starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    println!("cargo::rustc-env=GPUSPEC_SOURCE_HASH={:016x}", xxh3_64(texts("src", "rs")?.concat().as_bytes()));
    write_stock_trees()?;
    // minify-html's table of entities is 10 MB of pointers. In a position-independent program the
    // loader rewrites them all at each start, which slows every command.
    if env::var("TARGET")?.ends_with("-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    Ok(())
}

fn write_stock_trees() -> Result<()> {
    let mut trees = BTreeMap::new();
    for text in texts("data", "yaml")? {
        // A broken file is left for `gpuspec check` to report.
        if let Ok(tree) = yaml::parse(&text) {
            trees.insert(xxh3_64(text.as_bytes()), postcard::to_allocvec(&tree)?);
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("stock-trees"), postcard::to_allocvec(&trees)?)?)
}

/// In path order, and with one line ending, since Git may check a file out with either.
fn texts(folder: &str, extension: &str) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by(|a, b| a.file_name().cmp(b.file_name())) {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|found| found == extension) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).replace("\r\n", "\n"));
        }
    }
    Ok(texts)
}
